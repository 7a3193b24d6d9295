//! The `standalone` stage.
