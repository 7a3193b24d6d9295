//! Lays out a node's code: the wrapper with its members, then the root's block.

use alloc::{format, string::String, vec::Vec};

use super::{
    MappedText,
    callable::Callable,
    closure::Closure,
    library::CustomFunctions,
    names::{Wrapper, member_symbol},
    rewrite::rewrite,
    signature::{MATERIAL, Role},
};
use crate::{
    diagnostic::Finding,
    output::CodeRule,
    source::{Sources, Span},
};

pub fn node_code(
    sources: &Sources,
    library: &CustomFunctions,
    closure: &Closure,
    findings: &mut Vec<Finding>,
) -> MappedText {
    let root = &library[closure.root];
    let Wrapper { ty, variable } = Wrapper::new(root.name());
    let mut writer = Writer { sources, code: MappedText::default() };
    if !closure.members.is_empty() {
        writer.add(&format!("struct {ty}\n{{\n"), root, CodeRule::Wrapper);
        for &id in &closure.members {
            writer.member(&library[id], &rewrite(library, closure, &library[id], "", findings));
        }
        writer.add(&format!("}};\n{ty} {variable};\n\n"), root, CodeRule::Wrapper);
    }
    writer.block(root, Role::Root, &rewrite(library, closure, root, &format!("{variable}."), findings));
    writer.code
}

struct Writer<'a> {
    sources: &'a Sources<'a>,
    code: MappedText,
}

impl Writer<'_> {
    fn add(&mut self, text: &str, made_for: &Callable, rule: CodeRule) {
        self.code.push_generated(text, made_for.function.name.span, rule);
    }

    fn member(&mut self, member: &Callable, body: &MappedText) {
        let signature = &member.signature;
        let first_result = signature.first_result(Role::Member).map(|index| &signature.parameters[index].ty);
        let returned = first_result.or(signature.return_type.as_ref()).map_or("void", |ty| ty);
        let parameters = signature.passed(Role::Member).map(|parameter| match (&parameter.ty, &parameter.name) {
            (ty, name) if parameter.is_output() => format!("out {ty} {name}"),
            (ty, name) if parameter.is_texture() => format!("{ty} {name}, SamplerState {name}Sampler"),
            (ty, name) => format!("{ty} {name}"),
        });
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        self.add(
            &format!("\t{returned} {}({parameters})\n\t{{\n", member_symbol(member.name())),
            member,
            CodeRule::Member,
        );
        for output in signature.passed(Role::Member).filter(|parameter| parameter.is_output()) {
            self.code.push_generated(
                &format!("\t\t{} = ({})0;\n", output.name, output.ty),
                output.span,
                CodeRule::ZeroedOutput,
            );
        }
        self.block(member, Role::Member, body);
        self.add("\t}\n\n", member, CodeRule::Member);
    }

    fn block(&mut self, callable: &Callable, role: Role, body: &MappedText) {
        let indent = if role == Role::Member { "\t\t" } else { "" };
        let first_result = callable.signature.first_result(role).map(|index| &callable.signature.parameters[index]);
        if callable.is_lone_expression() {
            self.add(&format!("{indent}return\n"), callable, CodeRule::LoneExpression);
            self.marked_body(callable, body);
            self.add(&format!("{indent};\n"), callable, CodeRule::LoneExpression);
        } else if let Some(result) = first_result {
            let ty = &result.ty;
            let name = &result.name;
            self.code.push_generated(&format!("{indent}{ty} {name} = ({ty})0;\n"), result.span, CodeRule::FirstResult);
            self.marked_body(callable, body);
            self.code.push_generated(&format!("{indent}return {name};\n"), result.span, CodeRule::FirstResult);
        } else {
            self.marked_body(callable, body);
            if let Some(zero) = fallback_value(callable, role) {
                self.add(&format!("{indent}return {zero};\n"), callable, CodeRule::FallbackReturn);
            }
        }
    }

    fn marked_body(&mut self, callable: &Callable, body: &MappedText) {
        let span = callable.custom.body.span;
        let file = &self.sources[span.file];
        let opening_brace = Span { start: span.start.saturating_sub(1), end: span.start, ..span };
        let path = &file.path;
        let name = callable.name();
        let (line, _) = file.position(opening_brace.start);
        let begin = format!("// Begin DreamShader source: {path}\n// DreamShader custom: {name} line {line}\n");
        self.code.push_generated(&begin, opening_brace, CodeRule::Marker);
        self.code.append_with_line_feeds(body);
        let line_break = if body.as_str().ends_with(['\n', '\r']) { "" } else { "\n" };
        self.code.push_generated(
            &format!("{line_break}// End DreamShader source: {path}\n"),
            span.at_end(),
            CodeRule::Marker,
        );
    }
}

/// What a function without a first result returns after its body, if anything.
fn fallback_value(callable: &Callable, role: Role) -> Option<String> {
    match callable.signature.return_type.as_deref() {
        Some(_) if callable.returns.has_top_level => None,
        Some(MATERIAL) => Some(format!("({MATERIAL})0")),
        None if role == Role::Member => None,
        _ => Some("0.0".into()),
    }
}
