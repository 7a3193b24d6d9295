//! The material graph: lowering, folding, merging and pruning. Knows nothing of node code or of any text output.

mod model;

pub use model::*;
