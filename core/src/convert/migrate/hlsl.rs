//! A `Function` or a `GraphFunction` becomes a `@custom` function with the same body.
//!
//! Embedded in another node, a 1.x function without a return type returns its first `out`, and a 2.0 one does not. So
//! one that other bodies call gets that return type, and its node code stays what it was.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Candidates, file::Writer, proof::Prover, properties::docs};
use crate::{
    body::{PieceKind, pieces},
    custom::calls_in,
    lang::{
        self,
        ast::{Direction, Function, FunctionBody, FunctionKind, Program, TagKind},
        bind::Edit,
        canonical_type,
    },
    source::{Name, Sources, Span},
    syntax::{Dialect, Ident},
};

/// The functions that are to be converted and that a body calls, by path and name.
pub struct Embedded(HashSet<(String, Name)>);

impl Embedded {
    /// `staying` are the other files that include one of the candidates.
    pub fn find(prover: &Prover, candidates: &Candidates, staying: &[String]) -> Self {
        let mut embedded = HashSet::new();
        for path in candidates.keys().chain(staying) {
            let mut sources = Sources::new(prover.files);
            let Ok(file) = sources.load(path) else { continue };
            let program = lang::parse(&mut sources, file, prover.defines, &mut Vec::new());
            let bodies = program.functions().filter_map(Function::custom);
            let called: HashSet<_> = bodies.flat_map(|custom| calls_in(&custom.body)).map(|call| call.name).collect();
            let callees = program.functions().filter(|function| called.contains(&function.name.text));
            embedded.extend(callees.map(|function| key(&sources, function)));
        }
        embedded.retain(|(path, _)| candidates.contains_key(path));
        Self(embedded)
    }

    /// Those of them whose first `out` becomes their return value, by the spans of their names.
    pub fn in_program(&self, sources: &Sources, program: &Program) -> HashSet<Span> {
        let is_void =
            |it: &&Function| it.custom().is_some() && it.dialect() == Dialect::Legacy && it.return_type.is_none();
        let returning = program.functions().filter(is_void).filter(|function| self.0.contains(&key(sources, function)));
        returning.map(|function| function.name.span).collect()
    }
}

fn key(sources: &Sources, function: &Function) -> (String, Name) {
    ((*sources[function.span.file].path).into(), function.name.text.clone())
}

fn first_out(function: &Function) -> Option<usize> {
    function.parameters.iter().position(|parameter| parameter.direction == Direction::Out)
}

/// What 1.x makes of `vec3`, `mix`, `N::F` and `ue.` in a body. 2.0 lifts every `UE.` call out of a body, so a blank
/// keeps it in one that was no `GraphFunction`.
pub fn respellings(ast: &Program, source: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in ast.functions().filter(|it| it.span.file == ast.entry && it.dialect() == Dialect::Legacy) {
        let Some(body) = function.custom().map(|custom| &custom.body) else { continue };
        edits.extend(body.rewrites.iter().map(|it| Edit::at(it.span).text(&body.text[it.range.clone()])));
        let misspelt = body.sites.iter().map(|site| site.span.slice(0..2)).filter(|ue| &source[ue.range()] != "UE");
        edits.extend(misspelt.map(|ue| Edit::at(ue).text("UE")));
        if function.kind == FunctionKind::Function {
            let words = pieces(&body.text).filter(|piece| piece.kind == PieceKind::Word).map(|word| word.range);
            let prefixes =
                words.filter(|word| &body.text[word.clone()] == "UE" && body.text[word.end..].starts_with('.'));
            edits.extend(prefixes.map(|word| Edit::at(body.source_span(word)).text("UE ")));
        }
    }
    edits
}

/// `F(x, a, b)` becomes `a = F(x, b)` where `F` now returns `a`. A swizzle after a `UE.` call is kept out of that call,
/// to which 2.0 would count it.
pub fn reshaped_calls(ast: &Program, source: &str, returning: &HashSet<Span>) -> Vec<Edit> {
    let callees = ast.functions().filter(|function| returning.contains(&function.name.span));
    let callees: HashMap<_, _> = callees.map(|function| (&function.name.text, function)).collect();
    let mut edits = Vec::new();
    for function in ast.functions().filter(|function| function.span.file == ast.entry) {
        let Some(body) = function.custom().map(|custom| &custom.body) else { continue };
        for call in calls_in(body) {
            let callee = callees.get(&call.name).filter(|callee| callee.parameters.len() == call.arguments.len());
            let Some(receiver) = callee.and_then(|callee| first_out(callee)) else { continue };
            let mut arguments = call.arguments;
            let receiver = trimmed(source, arguments.remove(receiver));
            arguments.iter_mut().take(1).for_each(|first| *first = trimmed(source, *first));
            let (open, close) = if call.is_value { ("(", "))") } else { ("", ")") };
            let arguments = arguments.into_iter().map(|argument| Edit::at(call.span).source(argument));
            let head = Edit::at(call.span).text(open).source(receiver).text(" = ").text(&call.name).text("(");
            edits.push(head.joined(arguments, ",").text(close));
        }
        let is_followed = |end: usize| body.text[end..].trim_start_matches([' ', '\t']).starts_with(['.', '[']);
        let followed =
            body.sites.iter().filter(|site| function.dialect() == Dialect::Legacy && is_followed(site.range.end));
        edits.extend(followed.map(|site| Edit::around(site.span, "(", ")")));
    }
    edits
}

/// Without the blanks around it, but for the line break that a comment at its end needs.
fn trimmed(source: &str, span: Span) -> Span {
    let text = &source[span.range()];
    let end = if text.contains("//") { text.len() } else { text.trim_end().len() };
    span.slice((text.len() - text.trim_start().len()).min(end)..end)
}

fn spelled(ty: &Ident) -> Name {
    match canonical_type(&ty.text) {
        Some(name) if name == "VolumeTexture" => "Texture3D".into(),
        name => name.unwrap_or_else(|| ty.text.clone()),
    }
}

impl Writer<'_> {
    /// `namespace` is the head of the latest one.
    pub fn custom(&mut self, function: &Function, namespace: Option<Span>) -> String {
        let FunctionBody::Custom(custom) = &function.body else { return String::new() };
        let before = &self.text.source[..function.span.start as usize];
        let indent = &before[before.trim_end_matches([' ', '\t']).len()..];
        let body = self.text.edited(custom.body.span).replace("\r\n", "\n").replace(&format!("\n{indent}"), "\n");

        let mut parameters: Vec<_> = function.parameters.iter().collect();
        let returned = first_out(function).filter(|_| self.returning.contains(&function.name.span));
        let returned = returned.map(|index| &parameters.remove(index).variable);
        let result =
            returned.map(|variable| &variable.ty).or(function.return_type.as_ref()).map_or("void".into(), spelled);
        let body = match returned {
            Some(variable) => with_result(&body, &result, &variable.name.text),
            None => body,
        };
        let entries =
            super::comments::Entries::new(function.header, parameters.iter().map(|it| it.variable.span).collect());
        let parameters = parameters.iter().map(|parameter| {
            let variable = &parameter.variable;
            let word = if parameter.direction == Direction::Out { "out " } else { "" };
            (variable.span, format!("{word}{} {}", spelled(&variable.ty), variable.name.text))
        });
        let parameters = self.parameter_list(&entries, parameters.collect());

        let leaf = function.node_title().rsplit("::").next().unwrap_or_default();
        let inherited = |key| self.attribute(namespace.filter(|_| function.qualified_name.is_some())?, key);
        let attribute = |key| self.attribute(function.header, key).or_else(|| inherited(key));
        let tags = [
            Some(("custom", String::new())),
            function.qualified_name.as_ref().map(|name| ("name", name.as_str().into())),
            attribute("Generate").map(|name| ("generate", name.replace("{Name}", leaf))),
            attribute("Library").map(|categories| ("library", categories)),
        ];
        let description = function.tags.get(TagKind::Desc).map_or("", |tag| &tag.value.text);
        let docs = docs(description, tags.into_iter().flatten(), "\n/// ");
        let is_beside = !body.contains('\n');
        let gap = if is_beside { " " } else { "\n" };
        format!("{}{docs}{result} {}({parameters}){gap}{{{body}}}", self.above(function.span), function.name.text)
    }
}

/// The body between the declaration of its result and its return. Only a leading `#include` reaches the node.
fn with_result(body: &str, ty: &str, name: &str) -> String {
    let lines: Vec<_> = body.trim_end().split('\n').collect();
    let ty = if ty == "material" { "FMaterialAttributes" } else { ty };
    let is_code = |line: &&&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let indent =
        lines.iter().skip(1).find(is_code).map_or("    ", |line| &line[..line.len() - line.trim_start().len()]);
    let is_leading =
        |line: &&&str| ["//", "#include"].iter().any(|it| line.trim().starts_with(it)) || line.trim().is_empty();
    let leading = &lines[..lines.iter().take_while(is_leading).count()];
    let start =
        leading.iter().rposition(|line| line.trim().starts_with('#')).map_or(leading.len().min(1), |last| last + 1);
    let head = lines[..start].join("\n");
    let tail = lines[start..].join("\n");
    let tail = if start == 0 { format!("{indent}{}", tail.trim_start()) } else { tail };
    format!("{head}\n{indent}{ty} {name} = ({ty})0;\n{tail}\n{indent}return {name};\n")
}
