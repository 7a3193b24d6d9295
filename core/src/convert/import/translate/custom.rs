//! Custom nodes as `/// @custom` functions.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashSet;

use super::{Made, Translator, calls::Callee};
use crate::{
    body::{PieceKind, closing_brace, is_identifier, pieces},
    builtins::Math,
    convert::{
        clipboard::{self, elements, field},
        import::{
            losses::Loss,
            names,
            selection::{Node, Selection},
            terms::{Argument, Term, TermId, Ty},
        },
    },
    custom::round_node,
    source::Span,
    syntax::string_literal,
};

/// The lines by which DreamShader marks the code that it writes. It writes them anew.
const MARKERS: [&str; 3] = ["// Begin DreamShader source: ", "// DreamShader custom: ", "// End DreamShader source: "];

/// Each word in the code of a Custom node that a bracket follows, in lower case.
pub fn called_words(selection: &Selection) -> HashSet<String> {
    let mut words = HashSet::new();
    for code in selection.nodes.iter().filter(|node| node.class == "Custom").map(|node| node.text("Code")) {
        let is_called = |end: usize| code[end..].trim_start().starts_with('(');
        let called = pieces(&code).filter(|piece| piece.kind == PieceKind::Word && is_called(piece.range.end));
        words.extend(called.map(|piece| code[piece.range].to_ascii_lowercase()));
    }
    words
}

fn output_type(written: Option<&str>, otherwise: Ty) -> Ty {
    match written.unwrap_or_default().trim_start_matches("CMOT_").as_bytes() {
        [b'F', .., width @ b'1'..=b'4'] => Ty::Float(width - b'0'),
        b"MaterialAttributes" => Ty::Material,
        _ => otherwise,
    }
}

fn field_text(element: &str, key: &str) -> String {
    field(element, key).map(clipboard::text).filter(|text| text != "None").unwrap_or_default()
}

/// The name and type of each output after the first. Unreal passes over one without a name.
fn more_outputs(node: &Node) -> Vec<(String, Ty)> {
    let output = |(_, it)| (field_text(it, "OutputName"), output_type(field(it, "OutputType"), Ty::FLOAT));
    node.expression.elements("AdditionalOutputs").map(output).filter(|(name, _)| !name.is_empty()).collect()
}

/// As Unreal completes it: code without the word `return` is an expression.
fn code(node: &Node) -> String {
    let code = node.get("Code").map_or("1".into(), clipboard::text);
    if code.contains("return") {
        return code;
    }
    let last = pieces(&code).filter(|piece| !matches!(piece.kind, PieceKind::Space | PieceKind::Comment)).last();
    let first = pieces(&code).find(|piece| !matches!(piece.kind, PieceKind::Space | PieceKind::Comment));
    let Some((first, last)) = first.zip(last) else { return code };
    let end = if &code[last.range.clone()] == ";" { "" } else { ";" };
    let before = &code[..first.range.start];
    let after = &code[last.range.end..];
    format!("{before}return {}{end}{after}", &code[first.range.start..last.range.end])
}

/// The includes, the defines and the code, one level in.
fn body(node: &Node) -> String {
    let includes = node.expression.elements("IncludeFilePaths").map(|(_, path)| clipboard::text(path));
    let mut lines: Vec<_> =
        includes.filter(|it| !it.trim().is_empty()).map(|path| format!("#include \"{path}\"")).collect();
    for (_, define) in node.expression.elements("AdditionalDefines") {
        let name = field_text(define, "DefineName");
        lines.extend((!name.is_empty()).then(|| format!("#define {name} {}", field_text(define, "DefineValue"))));
    }
    let code = code(node);
    let is_marker = |line: &&str| MARKERS.iter().any(|marker| line.starts_with(marker));
    let own: Vec<_> = names::lines(&code).filter(|line| !is_marker(line)).map(str::trim_end).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = own.iter().filter(|line| !line.is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    lines.extend(
        own.iter().skip_while(|line| line.is_empty()).map(|line| line.get(shared..).unwrap_or_default().into()),
    );
    let indented: Vec<_> =
        lines.iter().map(|line| if line.is_empty() { line.clone() } else { format!("    {line}") }).collect();
    format!("{{\n{}\n}}", indented.join("\n").trim_end())
}

impl Translator<'_> {
    /// The name and value of each input. Unreal passes over one without a name.
    fn custom_inputs(&mut self, node: &Node) -> Vec<(String, TermId)> {
        let mut inputs: Vec<(String, TermId)> = Vec::new();
        for (index, element) in node.expression.elements("Inputs") {
            let name = field_text(element, "InputName");
            if name.is_empty() || inputs.iter().any(|(earlier, _)| *earlier == name) {
                continue;
            }
            let value = match self.wired(node, &format!("Inputs({index}).Input")) {
                Some(value) if matches!(self.ty(value), Ty::Texture(_)) => value,
                Some(value) => self.number(value),
                None => self.missing(node, &name, Ty::FLOAT),
            };
            if let Some(ty) = super::super::guesses::from_name(&name).filter(|ty| name.len() > 1 && ty.is_number()) {
                self.guesses.want(self.draft.terms[value].guess, ty);
            }
            self.draft.terms.suggest(value, &name);
            inputs.push((name, value));
        }
        inputs
    }

    pub(super) fn custom(&mut self, node: &Node) -> Made {
        let body = body(node);
        if closing_brace(&body, 0) != Some(body.len() - 1) {
            return self.custom_in_place(node);
        }
        let inputs = self.custom_inputs(node);
        if let [(_, value)] = inputs[..]
            && node.text("Code") == round_node("float", Span::default()).code.as_str()
        {
            return self.apply(Math::Round, &[value]).into();
        }
        let outputs = more_outputs(node);
        let mut names = inputs.iter().map(|it| &it.0).chain(outputs.iter().map(|it| &it.0));
        if let Some(name) = names.find(|name| !is_identifier(name) || names::is_keyword(name)) {
            self.lose(Loss::Refused, &format!("Custom.{name}"));
            return Made::Outputs(vec![self.draft.terms.scalar(0.0); outputs.len() + 1]);
        }
        let result = output_type(node.get("OutputType"), Ty::Float(3));
        let parameters = inputs.iter().map(|(name, value)| format!("{} {name}", self.ty(*value).name()));
        let parameters: Vec<_> =
            parameters.chain(outputs.iter().map(|(name, ty)| format!("out {} {name}", ty.name()))).collect();
        let title = node.get("Description").map_or("Custom".into(), |_| names::for_tag(&node.text("Description")));
        let write = |name: &str| {
            let tag = if name == title || title.is_empty() { String::new() } else { format!("/// @name {title}\n") };
            format!("/// @custom\n{tag}{} {name}({})\n{body}\n", result.name(), parameters.join(", "))
        };
        let name = self.declare(&names::identifier(&title, "Custom"), write);
        let arguments = inputs.into_iter().map(|(_, value)| (None, value.into())).collect();
        Made::Outputs(self.call_of(&Callee { name, result, receivers: outputs, is_named: false }, arguments))
    }

    /// `UE.Custom(Code = "…")`, which takes any code.
    pub(super) fn custom_in_place(&mut self, node: &Node) -> Made {
        let result = output_type(node.get("OutputType"), Ty::Float(3));
        let mut texts = vec![("Code", code(node)), ("Description", node.text("Description"))];
        for key in ["AdditionalOutputs", "AdditionalDefines", "IncludeFilePaths"] {
            texts.extend(elements::without_wires(node.expression, key).map(|list| (key, list)));
        }
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        let mut arguments: Vec<Argument> =
            texts.map(|(key, text)| (Some(key.into()), string_literal(&text).into())).collect();
        let word =
            if result == Ty::Material { "MaterialAttributes".into() } else { format!("Float{}", result.width()) };
        arguments.push((Some("OutputType".into()), word.into()));
        arguments.extend(self.custom_inputs(node).into_iter().map(|(name, value)| (Some(name), value.into())));
        let types: Vec<_> = [result].into_iter().chain(more_outputs(node).into_iter().map(|(_, ty)| ty)).collect();
        let output = |(position, &ty): (usize, &Ty)| {
            let mut term = Term::call("UE.Custom", arguments.clone(), ty).called("custom");
            term.pieces.extend((types.len() > 1).then(|| format!("[{position}]").into()));
            self.draft.terms.add(Term { needs_variable: true, ..term })
        };
        Made::Outputs(types.iter().enumerate().map(output).collect())
    }
}
