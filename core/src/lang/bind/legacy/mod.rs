//! What only 1.x allows.
//!
//! The other subjects hold the rules of 2.0, and call into this one where a 1.x body gets more room. Each such use is a
//! [`Leniency`], and can be recorded with the edits that say the same in 2.0: `Color = tint;` takes a wide vector, and
//! becomes `Color = tint.xyz;`. Once the edits are made, a `Graph` is the body of a 2.0 function. The blocks and
//! sections around it are no leniencies: the parser has reworded those.

mod call_edits;
mod calls;
mod edit;
mod names;
mod node_edits;
mod properties;
mod record;
mod shorthands;
mod values;

pub use call_edits::Form;
pub use calls::Selector;
pub use edit::{Edit, Piece};
pub use node_edits::{literal, output_suffix};
pub use properties::Expanded;
pub use record::{Record, Rule};
pub use values::{leading_swizzle, zero_text};
