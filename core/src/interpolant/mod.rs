//! The `interpolant` stage.
