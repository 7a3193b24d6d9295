//! Names that a body's HLSL does not know, though the file does.
//!
//! The HLSL checker sees a node's code alone, and supposes that an unknown name may be Unreal's. Most often it is one
//! that the writer expected to reach the body: a property, a sibling in a namespace, or `UE`.

use alloc::{format, vec::Vec};
use hashbrown::HashSet;

use super::{causes, phrases};
use crate::{
    body,
    diagnostic::Finding,
    lang::ast::{Function, FunctionKind, Item, Program},
    source::Sources,
};

/// Leaves one finding for each unknown name of a function, and says why the name is out of reach where we can.
pub fn explain_unknown_names(sources: &Sources, program: &Program, findings: &mut Vec<Finding>) {
    let is_unknown_name =
        |finding: &Finding| finding.code == causes::UNKNOWN_HLSL_NAME || finding.code == causes::UNKNOWN_HLSL_FUNCTION;
    if !findings.iter().any(is_unknown_name) {
        return;
    }
    let file = FileScope::new(program);
    let is_about_name =
        |finding: &&Finding| finding.code == causes::CALLEE_LETTER_CASE || finding.code == body::SUBSTRATE_IN_HLSL;
    let explained: HashSet<_> = findings.iter().filter(is_about_name).map(|it| it.span.at_start()).collect();
    let mut seen = HashSet::new();
    findings.retain_mut(|finding| {
        let Some(owner) = file.owner(finding).filter(|_| is_unknown_name(finding)) else { return true };
        let name = sources.text(finding.span);
        if !seen.insert((owner.span, name)) || explained.contains(&finding.span.at_start()) {
            return false;
        }
        file.explain(owner, name, finding);
        true
    });
}

struct FileScope<'a> {
    /// The custom functions, by their place.
    functions: Vec<&'a Function>,
    written_names: HashSet<&'a str>,
    values: HashSet<&'a str>,
}

impl<'a> FileScope<'a> {
    fn new(program: &'a Program) -> Self {
        let mut functions: Vec<_> = program.functions().filter(|function| function.custom().is_some()).collect();
        functions.sort_by_key(|function| (function.span.file, function.span.start));
        let written_names = functions.iter().map(|function| function.written_name().as_str()).collect();
        let mut values = HashSet::new();
        for item in &program.items {
            match item {
                Item::Global(global) => values.extend([global.variable.name.text.as_str()]),
                Item::Function(function) => {
                    let expanded = function.block.iter().flat_map(|block| &block.expanded_properties);
                    values.extend(expanded.map(|property| property.variable.name.text.as_str()));
                }
                _ => {}
            }
        }
        Self { functions, written_names, values }
    }

    fn owner(&self, Finding { span, .. }: &Finding) -> Option<&'a Function> {
        let after = self.functions.partition_point(|it| (it.span.file, it.span.start) <= (span.file, span.start));
        self.functions[..after].last().copied().filter(|function| function.span.contains(*span))
    }

    fn explain(&self, owner: &Function, name: &str, finding: &mut Finding) {
        let sibling = owner.in_namespace().map(|(namespace, _)| format!("{namespace}::{name}"));
        let help = if name == "UE" && owner.kind == FunctionKind::Function {
            phrases::declare_as_graph_function()
        } else if finding.code == causes::UNKNOWN_HLSL_NAME && self.values.contains(name) {
            phrases::pass_as_parameter(name)
        } else if let Some(sibling) = sibling.filter(|sibling| self.written_names.contains(sibling.as_str())) {
            phrases::write_qualified(&sibling)
        } else if owner.custom().is_some_and(|it| it.is_self_contained) && self.written_names.contains(name) {
            phrases::remove_self_contained(name)
        } else {
            return;
        };
        finding.help = Some(help.into());
        finding.fixes.clear();
    }
}
