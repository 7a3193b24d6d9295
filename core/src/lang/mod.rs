//! The `lang` stage.
