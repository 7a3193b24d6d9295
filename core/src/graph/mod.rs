//! The material graph: lowering, folding, merging and pruning. Knows nothing of node code or of any text output.

mod builder;
mod causes;
mod describe;
mod flatten;
mod lower;
mod model;
mod phrases;
mod struct_text;
#[cfg(test)]
mod tests;

pub use builder::{only_chooses, view_property_width};
pub use describe::{describe, describe_parameter};
pub use flatten::{CallableGraphs, PARTICLE_SWEEP, TooLarge, asset_key, flatten, key_in_game};
pub use lower::{Lowered, lower};
pub use model::*;
pub use struct_text::{struct_field, struct_list};
