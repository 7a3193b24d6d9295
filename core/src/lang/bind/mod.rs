//! Binding.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{ast, bound::Program};
use crate::{diagnostic::Finding, source::Sources};

/// Resolves and checks a parsed program.
pub fn bind(_: &mut Sources, _: &ast::Program, _: &BTreeMap<String, String>, _: &mut Vec<Finding>) -> Program {
    Program::default()
}
