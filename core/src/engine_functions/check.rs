//! Holds the declarations of a source against the engine's functions.
//!
//! DreamShader finds a declared pin by its name, in any letter case, and else by its position. So other names are no
//! fault, as long as they end up at a pin that fits.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashMap;

use super::{
    EngineFunctions, causes,
    declaration::type_name,
    package_in_engine,
    signature::{Pin, Signature},
};
use crate::{
    diagnostic::{Finding, Repair, change_to, nearest},
    lang::{
        ast::{self, TagKind},
        bound::{Body, Direction, Function, Type},
    },
    source::{Name, Sources, Span, line_break, path},
    syntax::Dialect,
};

/// `functions` are those that `program` was bound to. Each gets at most one finding about its pins.
pub fn check(
    engine: &EngineFunctions,
    sources: &Sources,
    program: &ast::Program,
    functions: &[Function],
    findings: &mut Vec<Finding>,
) {
    let written: HashMap<_, _> = program.functions().map(|function| (function.name.span, function)).collect();
    for function in functions {
        let Body::Extern(path) = &function.body else { continue };
        let Some(package) = package_in_engine(path).filter(|_| !engine.all().is_empty()) else { continue };
        let Some(&written) = written.get(&function.span) else { continue };
        let Some(asset) = written.tags.get(TagKind::Asset).map(|tag| tag.value.span) else { continue };
        let moved_to = |finding: Finding, signature: &Signature| {
            let quote = if written.dialect() == Dialect::Legacy { "\"" } else { "" };
            finding.fix(change_to(&signature.path), asset, [quote, &signature.path, quote].concat())
        };
        let name = path::file_name(package);
        let Some(signature) = engine.find_or_namesake(package) else {
            let near = nearest(name, engine.all().iter().map(Signature::name));
            let near = engine.all().iter().filter(|signature| Some(signature.name()) == near);
            findings.push(near.fold(causes::unknown(asset, name), moved_to));
            continue;
        };
        if !signature.path.eq_ignore_ascii_case(package) {
            findings.push(moved_to(causes::other_folder(asset, name, &signature.path), signature));
        }
        let declaration = Declaration::new(function, written, signature, &sources[written.span.file].text);
        findings.extend(declaration.first_fault().map(|fault| declaration.with_fixes(fault)));
    }
}

/// A parameter, or the return value.
struct Declared<'a> {
    identifier: &'a str,
    pin: &'a Name,
    ty: Type,
    span: Span,
}

struct Declaration<'a> {
    written: &'a ast::Function,
    signature: &'a Signature,
    /// Of its whole file.
    text: &'a str,
    inputs: Vec<Declared<'a>>,
    outputs: Vec<Declared<'a>>,
}

impl<'a> Declaration<'a> {
    fn new(function: &'a Function, written: &'a ast::Function, signature: &'a Signature, text: &'a str) -> Self {
        let all_but = |direction| {
            let parameters = function.parameters.iter().zip(&function.variables);
            parameters.filter(move |(parameter, _)| parameter.direction != direction).map(|(parameter, variable)| {
                Declared { identifier: &variable.name, pin: &parameter.pin, ty: variable.ty, span: variable.span }
            })
        };
        let result =
            Declared { identifier: "Result", pin: &function.result_pin, ty: function.result, span: function.span };
        let outputs = Some(result).filter(|result| result.ty != Type::Void).into_iter().chain(all_but(Direction::In));
        Self { written, signature, text, inputs: all_but(Direction::Out).collect(), outputs: outputs.collect() }
    }

    fn first_fault(&self) -> Option<Finding> {
        let Signature { inputs, outputs, export, .. } = self.signature;
        let function = self.signature.name();
        let mut feeders: Vec<Option<&str>> = vec![None; inputs.len()];
        for (position, input) in self.inputs.iter().enumerate() {
            let Some(index) = reached(input, position, inputs) else {
                return Some(causes::no_such_input(input.span, function, input.pin, inputs.len()));
            };
            if let Some(fault) = fault_at(input, index, inputs, feeds) {
                return Some(fault);
            }
            if let Some(other) = feeders[index].replace(input.identifier) {
                return Some(causes::shares_a_pin(input.span, input.identifier, other, &inputs[index].name));
            }
        }
        let fits = if export.is_some() { can_receive } else { |_, _| true };
        self.outputs.iter().enumerate().find_map(|(position, output)| match reached(output, position, outputs) {
            Some(index) => fault_at(output, index, outputs, fits),
            None => Some(causes::no_such_output(output.span, function, output.pin, outputs.len())),
        })
    }

    /// Naming the pins keeps every call as it is, so that comes first.
    fn with_fixes(&self, mut fault: Finding) -> Finding {
        let line_end = line_break(self.text);
        let ast::Function { name, header, span, tags, .. } = self.written;
        let dialect = self.written.dialect();
        let declaration = self.signature.declaration(dialect, &name.text).replace('\n', line_end);
        if dialect == Dialect::Legacy {
            return fault.fix(causes::write_declaration(), *span, declaration);
        }
        if causes::is::reaches_other_pin(&fault) {
            let sides = [(&self.inputs, &self.signature.inputs), (&self.outputs, &self.signature.outputs)];
            let mut lines = String::new();
            for (side, pins) in sides {
                for declared in side {
                    let Some(pin) = meant(declared, pins).map(|index| &pins[index]) else { continue };
                    if pin.can_be_tagged() && !pin.name.eq_ignore_ascii_case(declared.pin) {
                        lines += &format!("/// @pin {} {}{line_end}", declared.identifier, pin.name);
                    }
                }
            }
            if !lines.is_empty() {
                fault = fault.fix(causes::name_the_pins(), header.at_start(), lines);
            }
        }
        let outdated = [TagKind::Asset, TagKind::Pin, TagKind::Static, TagKind::Param];
        let outdated = tags.tags.iter().filter(|tag| outdated.contains(&tag.kind));
        let mut edits: Vec<_> = outdated.map(|tag| (self.extent_of(tag), String::new())).collect();
        edits.push((*header, declaration.trim_end_matches(';').into()));
        fault.repair(Repair::Replace { title: causes::write_declaration(), edits })
    }

    /// With its whole line, if it has one to itself.
    fn extent_of(&self, tag: &ast::Tag) -> Span {
        let own = tag.key.span.to(tag.value.span);
        let before = self.text[..own.start as usize].rsplit('\n').next().unwrap_or_default();
        let after = self.text[own.end as usize..].split_inclusive('\n').next().unwrap_or_default();
        if before.trim() == "///" && after.trim().is_empty() {
            return Span { start: own.start - before.len() as u32, end: own.end + after.len() as u32, ..own };
        }
        own
    }
}

fn named(declared: &Declared, pins: &[Pin]) -> Option<usize> {
    let exact = pins.iter().position(|pin| pin.name == *declared.pin);
    exact.or_else(|| pins.iter().position(|pin| pin.name.eq_ignore_ascii_case(declared.pin)))
}

/// The pin that DreamShader connects.
fn reached(declared: &Declared, position: usize, pins: &[Pin]) -> Option<usize> {
    named(declared, pins).or(Some(position).filter(|&position| position < pins.len()))
}

/// The one pin that a reader would take the name for, as `InputLow` for `Input Low`.
fn meant(declared: &Declared, pins: &[Pin]) -> Option<usize> {
    let letters = |name: &str| -> String {
        name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let wanted = letters(declared.pin);
    let is_like =
        |pin: &Pin| !wanted.is_empty() && (letters(&pin.name) == wanted || letters(&pin.identifier()) == wanted);
    let first = pins.iter().position(is_like).filter(|&first| !pins[first + 1..].iter().any(is_like));
    named(declared, pins).or(first)
}

fn fault_at(declared: &Declared, index: usize, pins: &[Pin], fits: fn(Type, Type) -> bool) -> Option<Finding> {
    let name = declared.identifier;
    let pin = &pins[index];
    if let Some(meant) = meant(declared, pins).filter(|&meant| meant != index) {
        return Some(causes::reaches_other_pin(declared.span, name, &pin.name, &pins[meant].name));
    }
    let is_nameable = !matches!(declared.ty, Type::Struct(_));
    if is_nameable && !fits(declared.ty, pin.ty) {
        return Some(causes::other_type(declared.span, name, &type_name(declared.ty), &pin.name, &type_name(pin.ty)));
    }
    None
}

/// A scalar spreads over a vector's pin.
fn feeds(declared: Type, pin: Type) -> bool {
    match (declared.width(), pin.width()) {
        _ if pin == Type::BOOL => declared == pin,
        (Some(given), Some(wanted)) => given == wanted || given == 1,
        _ => declared == pin,
    }
}

/// The width of an output may follow the inputs, or a switch that adds alpha.
fn can_receive(declared: Type, pin: Type) -> bool {
    match (declared.width(), pin.width()) {
        (Some(taken), Some(given)) => taken == given || taken.min(given) != 2,
        _ => declared == pin,
    }
}
