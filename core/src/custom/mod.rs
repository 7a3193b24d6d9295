//! The `custom` stage.
