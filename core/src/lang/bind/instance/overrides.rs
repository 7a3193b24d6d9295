//! The lines of a `.dsi`: what they say, and how they change the parameters of the parent.

use alloc::{format, string::String, vec, vec::Vec};
use core::iter;
use hashbrown::HashMap;

use crate::{
    diagnostic::{Finding, Repair, change_to, families::dsh},
    lang::{
        ast::{self, Item, Pragma, PragmaKind, Setting, Storage, TagKind, Text},
        bind::{
            Binder, causes,
            declarations::tagged,
            expressions::{Destination, Fit},
            names::{NameTable, Suggestions},
            phrases,
        },
        bound::{Constant, Kind, Parameter, ParameterId, ParameterRole, Program, Type},
        lints,
    },
    source::{Name, Span},
    syntax::Ident,
};

/// Kinds of parameter that only an override can name.
const ASSET_TYPES: [&str; 5] =
    ["Font", "RuntimeVirtualTexture", "SparseVolumeTexture", "TextureCollection", "ParameterCollection"];

const MASK: Type = Type::Numeric(Kind::Bool, 4);

#[derive(Debug, Default)]
pub struct Overrides {
    pub parent: Option<Text>,
    pub settings: Vec<Setting>,
    values: Vec<Override>,
}

#[derive(Debug)]
struct Override {
    /// The name that Unreal shows.
    name: Ident,
    /// `Any` for an asset that is no texture.
    ty: Type,
    type_span: Span,
    is_static: bool,
    value: Option<(Constant, Span)>,
    asset: Option<String>,
}

impl Binder<'_> {
    pub(super) fn read_overrides(&mut self) -> Overrides {
        let mut overrides = Overrides::default();
        let mut first_pragma = None;
        let mut seen: HashMap<Name, Span> = HashMap::new();
        let foreign = causes::foreign_in_instance;
        self.findings.extend(self.ast.imports.first().map(|import| foreign(import.path.span)));
        for item in &self.ast.items {
            let finding = match item {
                Item::Pragma(Pragma { kind: PragmaKind::Instance(settings), span }) => {
                    let first = *first_pragma.get_or_insert(*span);
                    if first == *span {
                        self.instance_pragma(settings, *span, &mut overrides);
                        continue;
                    }
                    causes::second_instance(*span, self.line_of(first, *span)).first_declared_here(first)
                }
                Item::Pragma(Pragma { kind: PragmaKind::Layout(_) | PragmaKind::Region(_), span }) => {
                    causes::layout_in_instance(*span)
                }
                Item::Global(global) if global.storage == Storage::Uniform => {
                    let Some(line) = self.read_override(&global.variable) else { continue };
                    let Ident { text, span } = line.name.clone();
                    let first = *seen.entry(text.clone()).or_insert(span);
                    if first == span {
                        overrides.values.push(line);
                        continue;
                    }
                    causes::key_set_twice(causes::REPEATED_OVERRIDE, span, &text, self.line_of(first, span))
                        .label(first, phrases::first_set_here())
                }
                Item::Pragma(pragma) => foreign(pragma.span),
                Item::Global(global) => foreign(global.variable.name.span),
                Item::Struct(declaration) => foreign(declaration.name.span),
                Item::Function(function) => foreign(function.name.span),
            };
            self.findings.extend(Some(finding).filter(|finding| finding.span.file == self.ast.entry));
        }
        if first_pragma.is_none() {
            self.report(causes::instance_without_pragma(Span::new(self.ast.entry, 0..0)));
        }
        overrides
    }

    fn instance_pragma(&mut self, settings: &[Setting], span: Span, overrides: &mut Overrides) {
        self.check_repeated_keys(&settings.iter().collect::<Vec<_>>(), causes::REPEATED_INSTANCE_SETTING);
        for setting in settings {
            match setting.key.text.to_ascii_lowercase().as_str() {
                "parent" => {
                    overrides.parent = Some(setting.value.clone()).filter(|parent| !parent.text.trim().is_empty())
                }
                "backend" => self.report(causes::backend_overridden(setting.key.span)),
                _ => overrides.settings.push(setting.clone()),
            }
        }
        if overrides.parent.is_none() {
            self.report(causes::parent_missing(span));
        }
    }

    fn read_override(&mut self, variable: &ast::Variable) -> Option<Override> {
        let name = &variable.name;
        let tags = &variable.tags;
        let ty = if ASSET_TYPES.contains(&variable.ty.text.as_str()) {
            Type::Any
        } else {
            self.value_type(&variable.ty, false)
        };
        let is_asset = matches!(ty, Type::Texture(_) | Type::Any);
        let is_static = tags.get(TagKind::Static).is_some();
        for tag in &tags.tags {
            if !matches!(
                (tag.kind, is_asset),
                (TagKind::Name | TagKind::Static | TagKind::Other, _) | (TagKind::Default, true)
            ) {
                self.report(causes::tag_in_instance(tag.key.span, &tag.key.text));
            }
        }
        let shown = Ident { text: tagged(tags, TagKind::Name).map_or(name.text.clone(), Into::into), span: name.span };
        let mut line = Override { name: shown, ty, type_span: variable.ty.span, is_static, value: None, asset: None };
        let finding = match (variable.value, tags.get(TagKind::Default), &variable.dimensions[..]) {
            _ if ty == Type::Error => return None,
            (_, _, [first, ..]) => causes::override_array(first.span),
            _ if is_static && ty != Type::BOOL && ty != MASK => causes::static_override_type(variable.ty.span),
            (None, Some(tag), _) if is_asset => {
                line.asset = self.asset(&tag.value.text, tag.value.span, causes::DEFAULT_ASSET);
                return Some(line);
            }
            _ if is_asset => causes::asset_override_form(name.span, &name.text),
            _ if ty.width().is_none() => causes::override_type(variable.ty.span, &self.spell(ty)),
            (None, ..) => causes::override_without_value(name.span, &name.text),
            (Some(id), ..) => {
                let (value, mut findings) =
                    self.deferring(|binder| binder.initializer(id, ty, Fit::Store, Destination::Named(&name.text)));
                let reads_name = findings.iter().any(|finding| finding.code == causes::UNKNOWN_NAME);
                if !reads_name && (value.is_error() || value.constant().is_some()) {
                    self.findings.append(&mut findings);
                    line.value = Some((value.constant()?, self.tree[id].span));
                    return Some(line);
                }
                causes::override_not_constant(self.tree[id].span)
            }
        };
        self.report(finding);
        None
    }
}

fn is_static(parameter: &Parameter) -> bool {
    parameter.role == ParameterRole::Static
        || (parameter.role == ParameterRole::Node && matches!(parameter.ty, Type::BOOL | MASK))
}

impl Overrides {
    /// Sets the parameters of `material`, and gives each with the line that set it. Unreal has one parameter for each
    /// name and kind, so a line sets all that the source declares under its name and that it fits.
    pub fn apply(&self, material: &mut Program, findings: &mut Vec<Finding>) -> Vec<(ParameterId, Span)> {
        let mut names = NameTable::default();
        // For each parameter, the one before it that has its name.
        let mut namesakes = vec![None; material.parameters.len()];
        for (index, parameter) in material.parameters.iter().enumerate() {
            if parameter.role != ParameterRole::Constant {
                namesakes[index] = names.insert(&parameter.name, ParameterId(index as u32));
            }
        }
        let suggestions = Suggestions::default();
        let mut applied = Vec::new();
        // We cannot see the parent's parameters of the other kinds.
        for line in self.values.iter().filter(|line| line.ty != Type::Any) {
            let Some(last) = names.get(&line.name.text) else {
                findings.push(line.unknown(material, &names, &suggestions));
                continue;
            };
            let named = iter::successors(Some(last), |id| namesakes[id.0 as usize]);
            let fitting: Vec<_> = named.filter(|&id| line.fits(&material[id])).collect();
            match fitting.last() {
                Some(&first) => findings.extend(line.lint_width(&material[first])),
                None => findings.push(line.misfit(material, &material[last])),
            }
            for id in fitting.into_iter().rev() {
                line.set(&mut material[id]);
                applied.push((id, line.name.span));
            }
        }
        applied
    }
}

impl Override {
    fn has_type_of(&self, parameter: &Parameter) -> bool {
        let widths = (self.ty.width(), parameter.ty.width());
        self.ty == parameter.ty
            || matches!(widths, (Some(1), Some(1)) | (Some(2 | 4), Some(2)) | (Some(3 | 4), Some(3 | 4)))
    }

    fn fits(&self, parameter: &Parameter) -> bool {
        self.has_type_of(parameter) && self.is_static == is_static(parameter)
    }

    fn misfit(&self, material: &Program, parameter: &Parameter) -> Finding {
        let Ident { text, span } = &self.name;
        let finding = if !self.has_type_of(parameter) {
            let want = material.type_name(parameter.ty);
            causes::override_misfit(self.type_span, text, &want, &material.type_name(self.ty)).suggest(Some(&want))
        } else if self.is_static {
            causes::override_is_static(*span, text)
        } else {
            causes::override_is_not_static(*span, text)
        };
        finding.declared_here(parameter.span)
    }

    fn unknown(&self, material: &Program, names: &NameTable<ParameterId>, suggestions: &Suggestions) -> Finding {
        let Ident { text, span } = &self.name;
        if let Some(&id) = names.caseless(text).first() {
            let meant = &material[id].name;
            return causes::override_letter_case(*span, meant).suggest(Some(meant)).declared_here(material[id].span);
        }
        let finding = causes::unknown_override(*span, text);
        match material.parameters.iter().take(600).find(|parameter| parameter.identifier == *text) {
            Some(renamed) => finding.help(phrases::name_as_parent_does(&renamed.name)).declared_here(renamed.span),
            None => finding.suggest(suggestions.nearest(text, material.parameters.iter().map(|it| it.name.as_str()))),
        }
    }

    fn lint_width(&self, parameter: &Parameter) -> Option<Finding> {
        let (_, value) = self.value.filter(|_| (self.ty.width(), parameter.ty.width()) == (Some(3), Some(4)))?;
        let alpha = format!(", {})", lints::literal(&parameter.default[3..]));
        let edits =
            vec![(self.type_span, "float4".into()), (value.at_start(), "float4(".into()), (value.at_end(), alpha)];
        let finding = lints::narrow_override(self.type_span, &self.name.text, dsh(7259));
        Some(finding.repair(Repair::Replace { title: change_to("float4"), edits }))
    }

    fn set(&self, parameter: &mut Parameter) {
        parameter.span = self.name.span;
        match self.value {
            Some((constant, span)) => {
                parameter.default[..constant.width.into()].copy_from_slice(constant.components());
                parameter.default_slot = Some((span, ""));
            }
            None => parameter.asset.clone_from(&self.asset),
        }
    }
}
