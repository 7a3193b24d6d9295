//! Declares a function that a fragment calls and never declares, as an asset outside the project. The preview then
//! makes its result a control, and says so.

use alloc::{format, string::String, vec::Vec};

use super::{guess::Guess, items::Item};
use crate::{
    engine_functions::EngineFunctions,
    syntax::{Dialect, Token, TokenKind as T},
};

#[derive(Clone)]
pub struct Callee {
    /// As the calls write it.
    pub name: String,
    /// For a function of the engine, which needs no pins to be guessed.
    known: Option<String>,
    pub pins: Vec<Pin>,
}

#[derive(Clone)]
pub struct Pin {
    name: String,
    pub ty: &'static str,
    is_output: bool,
}

impl Callee {
    pub fn of_engine(name: &str, engine: &EngineFunctions, dialect: Dialect) -> Option<Self> {
        let signature = engine.all().iter().find(|it| it.identifier() == name && !it.outputs.is_empty())?;
        Some(Self { name: name.into(), known: Some(signature.declaration(dialect, name)), pins: Vec::new() })
    }

    /// With a pin for each argument that any call gives, and for each output that one selects.
    pub fn from_calls(name: &str, items: &[Item]) -> Self {
        let leaf = name.rsplit("::").next().unwrap_or(name);
        let mut positional = Vec::<Pin>::new();
        let mut named = Vec::<Pin>::new();
        let mut result = "float";
        for tokens in items.iter().map(|item| &item.tokens) {
            for at in (1..tokens.len()).filter(|&at| tokens[at].kind == T::OpenParen && tokens[at - 1].text == leaf) {
                if at == 2 + name.split("::").count() * 2 && tokens[2].kind == T::Equal {
                    result = vector_type(&tokens[0].text).unwrap_or(result);
                }
                for (position, argument) in arguments(&tokens[at + 1..]).into_iter().enumerate() {
                    match argument {
                        [label, equal, value @ ..] if equal.kind == T::Equal => {
                            let pin = labelled(&label.text, value);
                            named.extend(pin.filter(|pin| named.iter().all(|it| it.name != pin.name)));
                        }
                        _ if position == positional.len() => positional.push(input(format!("In{position}"), argument)),
                        _ => {}
                    }
                }
            }
        }
        positional.push(Pin { name: "Result".into(), ty: result, is_output: true });
        positional.extend(named.into_iter().filter(|pin| pin.name != "Result"));
        positional.iter_mut().filter(|pin| pin.is_output).for_each(|pin| pin.ty = result);
        Self { name: name.into(), known: None, pins: positional }
    }

    /// Every input is optional, since calls may differ in what they give.
    pub fn declaration(&self, dialect: Dialect) -> String {
        if let Some(known) = &self.known {
            return known.clone();
        }
        let name = self.name.replace("::", "_");
        let mut inputs = String::new();
        let mut outputs = String::new();
        let mut result = "";
        for Pin { name, ty, is_output } in &self.pins {
            match (is_output, dialect) {
                (true, Dialect::Legacy) => outputs += &format!(" {ty} {name};"),
                (false, Dialect::Legacy) => inputs += &format!(" opt {ty} {name};"),
                (true, _) => result = ty,
                (false, _) if *ty == Guess::TEXTURE => inputs += &format!(", {ty} {name}"),
                (false, _) => inputs += &format!(", {ty} {name} = 0.0"),
            }
        }
        if dialect == Dialect::Legacy {
            let sections = format!("    Inputs {{{inputs} }}\n    Outputs {{{outputs} }}");
            return format!("VirtualFunction(Name=\"{name}\", Asset=\"/Game/{name}\") {{\n{sections}\n}}");
        }
        format!("/// @asset /Game/{name}\nextern {result} {name}({});", inputs.trim_start_matches(", "))
    }
}

fn vector_type(written: &str) -> Option<&'static str> {
    let width = written.strip_prefix("vec").or(written.strip_prefix("float"))?;
    Guess::NUMBERS.into_iter().find(|ty| ty["float".len()..] == *width)
}

fn input(name: String, value: &[Token]) -> Pin {
    let ty = match value {
        [word] if word.kind == T::Word => Guess::type_named(&word.text),
        _ => "float",
    };
    Pin { name, ty, is_output: false }
}

/// In 1.x, three labels select an output.
fn labelled(label: &str, value: &[Token]) -> Option<Pin> {
    match label.to_ascii_lowercase().as_str() {
        "outputindex" => None,
        "output" | "outputname" => {
            Some(Pin { name: value.first()?.text.trim_matches('"').into(), ty: "float", is_output: true })
        }
        _ => Some(input(label.into(), value)),
    }
}

/// `tokens` start after the `(` of a call.
fn arguments(tokens: &[Token]) -> Vec<&[Token]> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        if depth == 0 && matches!(token.kind, T::Comma | T::CloseParen) && index > start {
            arguments.push(&tokens[start..index]);
            start = index + 1;
        }
        match token.kind {
            T::OpenParen => depth += 1,
            T::CloseParen if depth == 0 => break,
            T::CloseParen => depth -= 1,
            _ => {}
        }
    }
    arguments
}
