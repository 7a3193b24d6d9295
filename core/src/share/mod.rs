//! The `share` stage.
