//! The `glsl` stage.
