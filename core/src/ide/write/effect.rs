//! An effect's values go into the initialisers of its uniforms.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use super::{Change, literal::typed_literal};
use crate::{
    glsl::identity_or_zero,
    hlsl::{self, Module, Variable},
    ide::hlsl::analyze_effect,
    output::TextEdit,
    project::Project,
    source::{FileId, Sources, Span},
    types::Type,
};

pub(super) struct EffectWriter<'a> {
    sources: Sources<'a>,
    module: Module,
}

/// The new values of one variable, each under the way to it: nothing, `.Colour` or `[1].Colour`.
type Values<'a> = Vec<(&'a str, &'a [f64])>;

/// A variable, or a member or an element of one.
struct Part<'a> {
    ty: &'a Type,
    path: String,
    /// Its components in the initialiser, if the variable has a constant one.
    old: Option<&'a [f64]>,
}

impl<'a> EffectWriter<'a> {
    pub fn new(mut sources: Sources<'a>, entry: FileId, project: &Project) -> Self {
        let module = analyze_effect(&mut sources, entry, project).module;
        Self { sources, module }
    }

    pub fn edits(&mut self, changes: &[Change]) -> Option<Vec<TextEdit>> {
        let mut by_variable = BTreeMap::<usize, Values>::new();
        for Change { control, value } in changes {
            let identifier = &control.parameter.identifier;
            let location = &control.parameter.location;
            let file = self.sources.load(&location.file).ok()?;
            let start = self.sources[file].offset(location.start()) as u32;
            let is_declared_there = |it: &Variable| it.name.span.file == file && it.name.span.start == start;
            let variable = self.module.variables.iter().position(is_declared_there)?;
            let path = identifier.find(['.', '[']).map_or("", |start| &identifier[start..]);
            by_variable.entry(variable).or_default().push((path, value));
        }
        let mut edits = Vec::new();
        for (variable, values) in by_variable {
            let Variable { name, ty, value, .. } = &self.module.variables[variable];
            let whole = Part { ty, path: String::new(), old: value.as_deref() };
            self.write(&whole, hlsl::initializer_slot(&self.sources, name.span)?, &values, &mut edits)?;
        }
        Some(edits)
    }

    /// Replaces as little as it can, so that the other members keep their expressions and comments.
    fn write(
        &self,
        part: &Part,
        (span, prefix): (Span, &str),
        values: &Values,
        edits: &mut Vec<TextEdit>,
    ) -> Option<()> {
        if !values.iter().any(|(path, _)| part.holds(path)) {
            return Some(());
        }
        let parts = self.parts(part);
        let elements = hlsl::list_elements(&self.sources, span);
        if parts.is_empty() || parts.len() != elements.len() {
            edits.push(TextEdit::new(self.sources.locate(span), format!("{prefix}{}", self.spell(part, values)?)));
            return Some(());
        }
        parts.iter().zip(elements).try_for_each(|(part, element)| self.write(part, (element, ""), values, edits))
    }

    /// What is not changed keeps the value that the preview draws it with. A texture has no spelling.
    fn spell(&self, part: &Part, values: &Values) -> Option<String> {
        match part.ty {
            Type::Numeric(numeric) => {
                let new = values.iter().find(|(path, _)| *path == part.path).map(|(_, value)| *value);
                let components = new.or(part.old).map_or_else(|| identity_or_zero(*numeric).collect(), Vec::from);
                Some(typed_literal(*numeric, &components))
            }
            Type::Struct(_) | Type::Array(..) => {
                let parts: Option<Vec<_>> = self.parts(part).iter().map(|part| self.spell(part, values)).collect();
                Some(format!("{{ {} }}", parts?.join(", ")))
            }
            _ => None,
        }
    }

    fn parts<'p>(&'p self, whole: &Part<'p>) -> Vec<Part<'p>> {
        let part = |ty: &'p Type, step: String, offset: u64| {
            let range = offset as usize..(offset + self.module.components(ty)) as usize;
            Part { ty, path: whole.path.clone() + &step, old: whole.old.and_then(|old| old.get(range)) }
        };
        match whole.ty {
            Type::Struct(id) => {
                let members = self.module[*id].members.iter();
                members.map(|member| part(&member.ty, format!(".{}", member.name.text), member.offset)).collect()
            }
            Type::Array(element, length) => {
                let size = self.module.components(element);
                (0..u64::from(*length)).map(|index| part(element, format!("[{index}]"), index * size)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Part<'_> {
    fn holds(&self, path: &str) -> bool {
        path.strip_prefix(&self.path).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    }
}
