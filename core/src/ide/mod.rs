//! The `ide` stage.
