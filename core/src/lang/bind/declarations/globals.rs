//! Uniforms and constants.

use alloc::{format, string::String, vec, vec::Vec};

use super::tags::{Target, description, slider_range, sort_priority, tagged};
use crate::{
    builtins::sampler_types,
    diagnostic::Finding,
    lang::{
        ast::{self, Storage, TagKind},
        bind::{
            Binder, causes,
            expressions::{Destination, Fit, Note, Value},
            names::{OpenFunction, Symbol},
            phrases,
        },
        bound::{Constant, ExprKind, Kind, Parameter, ParameterId, ParameterRole, RegionId, Type},
        lints,
    },
    source::Span,
    syntax::{self, Dialect, ExprId, Ident},
};

#[derive(Debug)]
pub struct Global<'a> {
    pub declaration: &'a ast::Global,
    /// That of an element, for an array.
    pub ty: Type,
    content: Content,
    /// Reported when it is first read.
    deferred: Vec<Finding>,
}

#[derive(Clone, Copy, Debug)]
enum Content {
    Parameter(ParameterId),
    /// A constant whose initialiser has not been reached.
    Pending,
    Constant(Constant),
    /// A matrix, an array or a mistake.
    Nothing(Type, Note),
}

impl<'a> Binder<'a> {
    pub fn declare_global(&mut self, declaration: &'a ast::Global, region: Option<RegionId>) {
        let ast::Global { dialect, storage, variable } = declaration;
        let mut ty = self.resolve_type(&variable.ty, *dialect == Dialect::Legacy);
        self.record_reference(variable.name.span, Some(variable.name.span), ty);
        if let Some(finding) = self.refusal_of(declaration, ty) {
            self.report(finding);
            ty = Type::Error;
        }
        self.check_tags(
            &variable.tags,
            if *storage == Storage::Const { Target::Const(ty) } else { Target::Uniform(ty) },
        );
        let (content, deferred) = match (ty, storage) {
            (Type::Error, _) | (Type::Matrix(..), Storage::Uniform) => (Content::Nothing(ty, Note::None), Vec::new()),
            (Type::Numeric(..) | Type::Matrix(..), Storage::Const) => (Content::Pending, Vec::new()),
            _ => self.deferring(|binder| Content::Parameter(binder.parameter(declaration, ty, region))),
        };
        self.globals.push(Global { declaration, ty, content, deferred });
        self.declare_symbol(&variable.name, Symbol::Global(self.globals.len() - 1));
    }

    fn refusal_of(&self, ast::Global { storage, variable, .. }: &ast::Global, ty: Type) -> Option<Finding> {
        let Ident { text, span } = &variable.name;
        Some(match (ty, variable.value, &variable.dimensions[..]) {
            (Type::Void | Type::Material | Type::Substrate | Type::Struct(_), ..) => {
                causes::type_at_file_scope(variable.ty.span, &self.spell(ty))
            }
            _ if *storage == Storage::Missing => {
                let finding = causes::storage_missing(*span, text);
                let before = &self.sources[span.file].text[..variable.ty.span.start as usize];
                let start = variable.ty.span.at_start();
                if before.trim_end().ends_with("static") {
                    finding.fix(phrases::make_constant(), start, "const ")
                } else {
                    finding.fix(phrases::make_parameter(), start, "uniform ").fix(
                        phrases::make_constant(),
                        start,
                        "static const ",
                    )
                }
            }
            (Type::Texture(_) | Type::Sampler, Some(value), _) => {
                causes::resource_initializer(self.tree[value].span, &self.spell(ty))
            }
            (_, _, [first, ..]) if *storage == Storage::Uniform => causes::uniform_array(first.span),
            _ => return None,
        })
    }

    fn parameter(
        &mut self,
        ast::Global { storage, variable, .. }: &ast::Global,
        ty: Type,
        region: Option<RegionId>,
    ) -> ParameterId {
        let name = &variable.name;
        let tags = &variable.tags;
        let role = match (ty, storage) {
            (Type::Sampler, _) | (_, Storage::Const) => ParameterRole::Constant,
            (Type::BOOL, _) if tags.get(TagKind::Static).is_some() => ParameterRole::Static,
            _ => ParameterRole::Dynamic,
        };
        // The node's own property is written after the default.
        let property = tags.tags.iter().find(|tag| tag.key.text.eq_ignore_ascii_case("Texture"));
        let reference = property.or(tags.get(TagKind::Default));
        let reference = reference.filter(|tag| matches!(ty, Type::Texture(_)) && !tag.value.text.is_empty());
        let wrapper = if role == ParameterRole::Constant || property.is_some() {
            causes::PROPERTY_ASSET
        } else {
            causes::DEFAULT_ASSET
        };
        let asset = reference.and_then(|tag| self.asset(&tag.value.text, tag.value.span, wrapper));
        let has_slider = ty.width() == Some(1) && ty.kind() != Kind::Bool;
        let slot = variable.value.map_or((name.span.at_end(), " = "), |value| (self.tree[value].span, ""));
        let position = self.uniform_count;
        if *storage == Storage::Uniform {
            self.uniform_count += 1;
        }
        self.program.parameters.push(Parameter {
            identifier: name.text.clone(),
            name: tagged(tags, TagKind::Name).map_or(name.text.clone(), Into::into),
            span: name.span,
            ty,
            role,
            default: [0.0; 4],
            default_slot: ty.width().map(|_| slot),
            range: tags.get(TagKind::Slider).filter(|_| has_slider).and_then(slider_range),
            group: tagged(tags, TagKind::Group).map(String::from),
            description: description(tags),
            sort_priority: sort_priority(tags).unwrap_or(position),
            asset,
            sampler_type: tagged(tags, TagKind::Sampler)
                .map(|word| sampler_types().find(word).map_or(word, |found| found.spelling).into()),
            region,
        });
        let id = ParameterId(self.program.parameters.len() as u32 - 1);
        if self.sources.text(variable.ty.span).eq_ignore_ascii_case("TextureObjectParameter") {
            self.untyped_textures.insert(id);
        }
        if role != ParameterRole::Constant {
            self.lint_shared_name(id, variable);
        }
        id
    }

    /// Constants in their order, then the defaults of uniforms, which may read any of them.
    pub fn initialize_globals(&mut self) {
        for storage in [Storage::Const, Storage::Uniform] {
            for index in 0..self.globals.len() {
                let Global { declaration, ty, .. } = self.globals[index];
                if declaration.storage == storage && matches!(ty, Type::Numeric(..) | Type::Matrix(..)) {
                    self.frame = OpenFunction::new(None, declaration.dialect == Dialect::Legacy);
                    self.initialize(index, &declaration.variable, ty);
                }
            }
        }
    }

    fn initialize(&mut self, index: usize, variable: &ast::Variable, ty: Type) {
        let name = &variable.name;
        let value = match variable.value {
            _ if !variable.dimensions.is_empty() => Some(self.array(name, ty, &variable.dimensions, variable.value)),
            Some(value) if matches!(self.globals[index].content, Content::Parameter(_)) => {
                Some(self.default_of_uniform(name, ty, value))
            }
            value => value.map(|value| self.initializer(value, ty, Fit::Store, Destination::Named(&name.text))),
        };
        match (self.globals[index].content, value) {
            (Content::Pending, value) => {
                let is_sound =
                    self.check_constant(name, value.as_ref().filter(|it| variable.value.is_some() || it.is_error()));
                let value = value.filter(|_| is_sound).unwrap_or_default();
                self.globals[index].content =
                    value.constant().map_or(Content::Nothing(value.ty, value.note), Content::Constant);
            }
            (Content::Parameter(id), Some(value)) => match value.constant() {
                Some(Constant { lanes: [red, green, blue, _], width: 3 }) => {
                    self.program[id].default = [red, green, blue, 1.0]
                }
                Some(constant) => self.program[id].default = constant.lanes,
                None if value.is_error() => {}
                None => self.report(causes::default_not_constant(value.span, &name.text)),
            },
            _ => {}
        }
    }

    /// A scalar that is the default of a 2.0 vector is not spread: it only sets the first channel.
    fn default_of_uniform(&mut self, name: &Ident, ty: Type, id: ExprId) -> Value {
        let place = Destination::Named(&name.text);
        if self.frame.is_legacy || matches!(self.tree[id].kind, syntax::ExprKind::List(_)) {
            return self.initializer(id, ty, Fit::Store, place);
        }
        let value = self.operand(id);
        let (Some(red), Some(width @ 2..)) = (value.scalar().filter(|&red| red != 0.0), ty.width()) else {
            return self.initial_value(value, ty, Fit::Store, place);
        };
        let default = Constant { width, ..Constant::scalar(red) };
        let spread = format!("{}({})", self.spell(ty), vec![self.sources.text(value.span); width.into()].join(", "));
        let finding = lints::scalar_default(value.span, &name.text, &lints::literal(default.components()));
        self.report(finding.fix(phrases::write_text(&spread), value.span, spread));
        Value::of_constant(default, ty, value.span)
    }

    /// Unreal has one parameter for each name and kind.
    fn lint_shared_name(&mut self, id: ParameterId, variable: &ast::Variable) {
        let parameter = &self.program[id];
        let kind = (parameter.role == ParameterRole::Static, parameter.ty.width().map(|width| width > 1));
        let first = &self.program[*self.uniform_names.entry((parameter.name.clone(), kind)).or_insert(id)];
        if first.identifier == parameter.identifier {
            return;
        }
        let line = self.line_of(first.span, parameter.span);
        let finding =
            lints::shared_name(parameter.span, &parameter.name, &first.identifier, line).declared_here(first.span);
        let own = &variable.name.text;
        self.report(match variable.tags.get(TagKind::Name).filter(|_| parameter.name != *own) {
            Some(tag) => {
                finding.fix(lints::name_after_identifier(own), self.inside_quotes(tag.value.span), own.as_str())
            }
            None => finding,
        });
    }

    pub fn check_constant(&mut self, Ident { text, span }: &Ident, value: Option<&Value>) -> bool {
        let finding = match value {
            Some(value) if self.is_constant(value) => return true,
            None => causes::constant_without_value(*span, text),
            Some(value) if self.frame.function.is_some() => causes::local_not_constant(value.span, text),
            Some(value) => causes::global_not_constant(value.span, text),
        };
        self.report(finding);
        false
    }

    pub fn read_global(&mut self, index: usize, span: Span) -> Value {
        let global = &mut self.globals[index];
        let ty = global.ty;
        let content = global.content;
        let name = &global.declaration.variable.name;
        let ast::Global { dialect, variable, .. } = global.declaration;
        let note = if *dialect == Dialect::Legacy { Note::None } else { Note::of_declared(&variable.ty.text) };
        self.findings.append(&mut global.deferred);
        self.record_reference(span, Some(name.span), ty);
        match content {
            Content::Parameter(id) => Value::new(ExprKind::Parameter(id), ty, span).noted(note),
            Content::Constant(constant) => Value::of_constant(constant, ty, span),
            Content::Nothing(ty, note) => Value::nothing(ty, span).noted(note),
            Content::Pending => self.refuse(causes::constant_read_early(span, &name.text).declared_here(name.span)),
        }
    }
}
