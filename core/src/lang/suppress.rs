//! Diagnostics that a source turns off.

use alloc::vec::Vec;

use crate::diagnostic::Finding;

#[derive(Debug, Default)]
pub struct Suppressions {}

impl Suppressions {
    /// Removes the findings that are disabled, and returns the errors among them: they do not stop a stage, but are
    /// reported after all when the compile cannot go on and nothing else says why.
    pub fn apply(&self, _findings: &mut Vec<Finding>) -> Vec<Finding> {
        Vec::new()
    }
}
