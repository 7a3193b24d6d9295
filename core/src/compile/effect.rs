//! The stages of an effect.

use super::Run;

pub(super) fn compile(_run: &mut Run) {}
