//! What is wrong with a custom function in itself, and whose verdict that is.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::{
    callable::Callable,
    causes, phrases,
    signature::{MATERIAL, is_texture},
};
use crate::{
    diagnostic::{Code, Finding, Phrase, Severity},
    lang::ast::Direction,
    source::Span,
};

/// Gathers findings, each once, however many nodes embed the function that has it.
#[derive(Default)]
pub struct Faults {
    fresh: Vec<Finding>,
    seen: HashSet<(Code, Span, Phrase)>,
}

impl Faults {
    pub fn extend(&mut self, findings: Vec<Finding>) {
        let is_new = |finding: &Finding| self.seen.insert((finding.code, finding.span, finding.message.clone()));
        self.fresh.extend(findings.into_iter().filter(is_new));
    }

    /// Those that came since the last call.
    pub fn take(&mut self) -> Vec<Finding> {
        core::mem::take(&mut self.fresh)
    }
}

/// DreamShader builds no node for a function that no graph calls, so it would not report this yet.
pub fn in_unused_function(fault: Finding) -> Finding {
    Finding { severity: Severity::Info, ..fault.reworded(phrases::once_called).wrapped_in(causes::IN_UNUSED_FUNCTION) }
}

pub fn in_function(callable: &Callable) -> Vec<Finding> {
    let mut faults = in_signature(callable);
    let name = callable.name();
    let returns = &callable.returns;
    if callable.signature.return_type.is_none() {
        faults.extend(returns.bare.map(|span| causes::bare_return(span, name)));
    } else if returns.has_code && !returns.has_any && !callable.is_lone_expression() {
        faults.push(causes::no_return(callable.function.name.span, name));
    }
    faults
}

fn in_signature(callable: &Callable) -> Vec<Finding> {
    let signature = &callable.signature;
    let mut faults = Vec::new();
    faults.extend(signature.return_type.as_ref().and_then(|ty| in_type(ty, true, callable.function.name.span)));
    let mut taken = HashSet::new();
    for parameter in &signature.parameters {
        let name = &parameter.name;
        let span = parameter.span;
        if parameter.direction == Direction::InOut {
            faults.push(causes::inout_parameter(span, name));
        }
        faults.extend(in_type(&parameter.ty, parameter.is_output(), span));
        let sampler = parameter.is_texture().then(|| format!("{name}Sampler"));
        if let Some(twice) =
            [name.as_str().into()].into_iter().chain(sampler).find(|name: &String| !taken.insert(name.clone()))
        {
            faults.push(causes::declared_twice(span, &twice));
        }
    }
    faults
}

fn in_type(ty: &str, is_result: bool, span: Span) -> Option<Finding> {
    if ty == "Substrate" {
        return Some(causes::substrate_pin(span));
    }
    let is_resource = is_texture(ty) || ty == "SamplerState";
    (is_result && is_resource).then(|| causes::resource_output(span, ty))
}

/// What is wrong only for the function that the graph calls.
pub fn in_root(root: &Callable) -> impl Iterator<Item = Finding> {
    let materials =
        root.signature.parameters.iter().filter(|parameter| parameter.ty == MATERIAL && !parameter.is_output());
    materials.map(|parameter| causes::material_input(parameter.span, &parameter.name))
}
