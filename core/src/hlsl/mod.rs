//! The `hlsl` stage.
