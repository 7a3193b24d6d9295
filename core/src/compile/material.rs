//! The stages of a DreamShader source.

use super::Run;

pub(super) fn compile(_run: &mut Run) {}
