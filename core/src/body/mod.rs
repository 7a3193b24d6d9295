//! The `body` stage.
