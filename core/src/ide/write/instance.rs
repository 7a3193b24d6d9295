//! An instance's values go into its own overrides. Its parents are never edited.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Change, is_same, literal::literal};
use crate::{
    body::sanitize,
    lang::{
        self,
        ast::{self, Item, Variable},
        bound::{self, Kind, Parameter, ParameterId, ParameterRole},
    },
    output::TextEdit,
    project::Project,
    source::{FileId, Sources, Span, line_break},
    syntax::{Dialect, Lexer, TokenKind},
    types::{self, Numeric, Scalar},
};

pub(super) struct InstanceWriter<'a> {
    sources: Sources<'a>,
    instance: ast::Program,
    /// With the values that the instance and its parents set.
    material: bound::Program,
    /// Each parameter that the instance overrides, and the name in that override.
    overrides: Vec<(ParameterId, Span)>,
}

impl<'a> InstanceWriter<'a> {
    pub fn new(mut sources: Sources<'a>, entry: FileId, project: &Project) -> Option<Self> {
        let instance = lang::parse(&mut sources, entry, &project.defines, &mut Vec::new());
        let bound = lang::bind::bind(&mut sources, &instance, &project.defines, &mut Vec::new()).instance?;
        Some(Self { sources, instance, material: *bound.material?, overrides: bound.overrides })
    }

    pub fn edits(&self, changes: &[Change]) -> Option<Vec<TextEdit>> {
        let mut edits = Vec::new();
        let mut new_lines = Vec::new();
        let mut retyped = Vec::new();
        for Change { control, value } in changes {
            let is_meant = |it: &Parameter| it.identifier == control.parameter.identifier;
            let index = self.material.parameters.iter().position(is_meant)?;
            let parameter = &self.material.parameters[index];
            let Some(own) = self.override_of(ParameterId(index as u32)) else {
                new_lines.extend(self.new_override(parameter, value));
                continue;
            };
            let text = in_own_type(own, parameter, value).unwrap_or_else(|| {
                retyped.push((own, self.material.type_name(parameter.ty)));
                literal(scalar_of(parameter), value)
            });
            edits.push(self.edit(self.instance.tree[own.value?].span, text));
        }
        let variables: Vec<_> = self.variables().collect();
        for declaration in variables.chunk_by(|a, b| a.ty.span == b.ty.span) {
            let new_type = |it: &Variable| retyped.iter().find(|(own, _)| own.name.span == it.name.span);
            if declaration.iter().any(|variable| new_type(variable).is_some()) {
                let types = declaration.iter().map(|it| new_type(it).map_or(&it.ty.text, |(_, ty)| ty).as_str());
                edits.extend(self.with_types(declaration, &types.collect::<Vec<_>>())?);
            }
        }
        if !new_lines.is_empty() {
            edits.push(self.append(&new_lines));
        }
        Some(edits)
    }

    fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.instance.items.iter().filter_map(|item| match item {
            Item::Global(global) => Some(&global.variable),
            _ => None,
        })
    }

    fn override_of(&self, parameter: ParameterId) -> Option<&Variable> {
        let &(_, name) = self.overrides.iter().find(|(id, _)| *id == parameter)?;
        self.variables().find(|variable| variable.name.span == name)
    }

    /// An override is matched by the name that Unreal shows, which need not be an identifier.
    fn new_override(&self, parameter: &Parameter, value: &[f64]) -> Vec<String> {
        let identifier = sanitize(&parameter.identifier);
        let scalar = scalar_of(parameter);
        let mut lines = Vec::new();
        if parameter.name != identifier {
            lines.push(format!("/// @name {}", parameter.name));
        }
        if scalar == Scalar::Bool && matches!(parameter.role, ParameterRole::Static | ParameterRole::Node) {
            lines.push("/// @static".into());
        }
        let ty = self.material.type_name(parameter.ty);
        lines.push(format!("uniform {ty} {identifier} = {};", literal(scalar, value)));
        lines
    }

    /// Names that shared a type get a declaration each.
    fn with_types(&self, declaration: &[&Variable], types: &[&str]) -> Option<Vec<TextEdit>> {
        let mut edits = vec![self.edit(declaration[0].ty.span, types[0].into())];
        for (previous, ty) in declaration.iter().zip(&types[1..]) {
            let Span { file, end, .. } = previous.span;
            let text = &self.sources[file].text;
            let mut tokens = Lexer::new(text, file, Dialect::Modern).starting_at(end as usize);
            let comma = tokens.find(|token| token.kind == TokenKind::Comma)?.span;
            let gap = if text[comma.end as usize..].starts_with(char::is_whitespace) { "" } else { " " };
            edits.push(self.edit(comma, format!("; uniform {ty}{gap}")));
        }
        Some(edits)
    }

    /// The new lines end as the file's own do.
    fn append(&self, lines: &[String]) -> TextEdit {
        let text = &self.sources[self.instance.entry].text;
        let line_break = line_break(text);
        let lead = if text.ends_with(['\n', '\r']) { "" } else { line_break };
        let end = Span::new(self.instance.entry, text.len()..text.len());
        self.edit(end, format!("{lead}{}{line_break}", lines.join(line_break)))
    }

    fn edit(&self, span: Span, text: String) -> TextEdit {
        TextEdit::new(self.sources.locate(span), text)
    }
}

/// The value in the type that the override is declared with, if that can hold it. A `float3` can override a `float4`
/// and leaves its alpha, and an `int` can override a `float`.
fn in_own_type(own: &Variable, parameter: &Parameter, value: &[f64]) -> Option<String> {
    let Numeric { scalar, shape } = types::builtin(&own.ty.text)?.0.numeric()?;
    let mut channels = parameter.default;
    channels[..value.len()].copy_from_slice(value);
    let (held, left) = channels.split_at_checked(shape.components().into())?;
    let fits = |&number: &f64| match scalar {
        Scalar::Bool => number == 0.0 || number == 1.0,
        Scalar::Int => number == libm::trunc(number),
        Scalar::Uint => number == libm::trunc(number) && number >= 0.0,
        Scalar::Float => true,
    };
    (held.iter().all(fits) && is_same(left, &parameter.default[held.len()..])).then(|| literal(scalar, held))
}

fn scalar_of(parameter: &Parameter) -> Scalar {
    match parameter.ty.kind() {
        Kind::Bool => Scalar::Bool,
        Kind::Int => Scalar::Int,
        Kind::Uint => Scalar::Uint,
        Kind::Half | Kind::Float | Kind::Double => Scalar::Float,
    }
}
