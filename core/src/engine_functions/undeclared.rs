//! Offers the declaration of a function of the engine that is called without one.

use alloc::format;
use hashbrown::HashMap;

use super::{EngineFunctions, causes};
use crate::{
    diagnostic::Finding,
    lang::{
        ast::{FunctionBody, Program},
        bind::is_unknown_function,
    },
    source::{Sources, Span, line_break},
};

/// Adds fixes and help. The findings stay what they are.
pub fn offer_declarations(engine: &EngineFunctions, sources: &Sources, program: &Program, findings: &mut [Finding]) {
    let mut by_identifier = None;
    for finding in findings.iter_mut().filter(|finding| is_unknown_function(finding)) {
        let name = sources.text(finding.span);
        // A mistyped `lerp` is not worth a download.
        if !name.contains(char::is_uppercase) {
            continue;
        }
        let all =
            || engine.all().iter().map(|signature| (signature.identifier(), signature)).collect::<HashMap<_, _>>();
        let Some(signature) = by_identifier.get_or_insert_with(all).get(name) else { continue };
        let caller = program.functions().find(|function| function.span.contains(finding.span));
        let Some(caller) = caller.filter(|caller| matches!(caller.body, FunctionBody::Graph(_))) else { continue };
        if signature.outputs.is_empty() {
            continue;
        }
        let text = &*sources[finding.span.file].text;
        let declaration =
            format!("{}\n\n", signature.declaration(caller.dialect(), name)).replace('\n', line_break(text));
        *finding = finding.clone().fix(causes::declare(name), above_comments(text, caller.header), declaration);
        finding.help.get_or_insert_with(|| causes::needs_declaration(name).into());
    }
}

/// The start of a declaration, or of the comment lines that stand directly above it.
pub fn above_comments(text: &str, header: Span) -> Span {
    let mut lines = text[..header.start as usize].rsplit('\n');
    let Some(indent) = lines.next().filter(|indent| indent.trim().is_empty()) else { return header.at_start() };
    let mut length = indent.len();
    let mut above = indent.len();
    for line in lines.take_while(|line| line.trim().is_empty() || line.trim_start().starts_with("//")) {
        let is_attached = above == length && !line.trim().is_empty();
        length += line.len() + 1;
        // A blank line does not part a `///` block from its declaration.
        if is_attached || line.trim_start().starts_with("///") {
            above = length;
        }
    }
    Span { start: header.start - above as u32, ..header }.at_start()
}
