//! `.member` and `[index]`.

use alloc::string::String;

use super::value::{Note, Value};
use crate::{
    builtins::{ATTRIBUTES, Attribute, AttributeId},
    diagnostic::List,
    lang::{
        bind::{Binder, causes, names::pin_type, phrases},
        bound::{Access, ExprKind, StepKind, StructId, Swizzle, Type},
    },
    source::Span,
    syntax::{ExprId, Ident},
};

/// One to four letters, all of `xyzw` or all of `rgba`, in either case.
pub fn parse_swizzle(letters: &str) -> Option<Swizzle> {
    let component =
        |set: &[u8], letter: u8| set.iter().position(|it| it.eq_ignore_ascii_case(&letter)).map(|at| at as u8);
    let within = |set: &[u8; 4]| letters.bytes().map(|letter| component(set, letter)).collect();
    (1..=4).contains(&letters.len()).then(|| [b"xyzw", b"rgba"].into_iter().find_map(within))?
}

/// As in `UE.HairColor().Color`.
fn names_sole_output(value: &Value, name: &str) -> bool {
    let ExprKind::Node(call) = &value.kind else { return false };
    call.class.is_some_and(|class| matches!(class.outputs, [output] if output.name == name))
}

impl Binder<'_> {
    pub fn member(&mut self, value: Value, name: &Ident, span: Span) -> Value {
        let Ident { text, span: at } = name;
        if text.is_empty() {
            return Value::error(span);
        }
        let value = match value.note {
            Note::Unselected { .. } => return self.named_output(value, name, span),
            Note::Selectable => return self.named_call_output(value, name, span),
            _ if names_sole_output(&value, text) => return value,
            _ => self.settle(value, None),
        };
        let member = match value.ty {
            Type::Error => return Value::error(span),
            Type::Struct(id) => return self.field(value, id, name, span),
            Type::Any if Attribute::find(text).is_some() => {
                let material = self.fitted(value, Type::Material);
                return self.member(material, name, span);
            }
            Type::Numeric(..) | Type::Any => self.swizzle(value, name, span),
            Type::Material => match self.attribute(name) {
                Some((id, ty)) => return self.step(value, StepKind::Access(Access::Attribute(id)), ty, span),
                None => Value::error(span),
            },
            Type::Texture(_) => {
                let finding = causes::member_of_texture(*at, text);
                self.refuse(finding.help(self.sampling_help()))
            }
            Type::Substrate => self.refuse(causes::member_of_substrate(*at, text)),
            ty => self.refuse(causes::type_without_members(*at, &self.spell(ty))),
        };
        self.record_reference(*at, None, member.ty);
        member
    }

    fn swizzle(&mut self, value: Value, Ident { text, span: at }: &Ident, span: Span) -> Value {
        let Some(swizzle) = parse_swizzle(text) else {
            let is_letters = text.bytes().all(|letter| b"xyzwrgba".contains(&letter.to_ascii_lowercase()));
            let finding = match text.len() {
                _ if !is_letters => causes::not_a_swizzle(*at, text, &self.spell(value.ty)),
                5.. => causes::long_swizzle(*at, text),
                _ => {
                    let component = |letter: u8| b"xyzwrgba".iter().position(|it| it.eq_ignore_ascii_case(&letter));
                    let meant: String =
                        text.bytes().filter_map(component).map(|at| char::from(b"xyzw"[at % 4])).collect();
                    causes::mixed_swizzle(*at, text).suggest(Some(&meant)).help(phrases::write_unmixed(&meant))
                }
            };
            return self.refuse(finding);
        };
        let ty = if self.is_scalar_node(&value) { Type::FLOAT } else { value.ty };
        let width = ty.width().unwrap_or(4);
        if let Some(past) = swizzle.components().iter().position(|&component| component >= width) {
            let position = &"xyzw"[..width.into()];
            let colour = &"rgba"[..width.into()];
            return self.refuse(causes::missing_component(*at, &self.spell(ty), &text[past..=past], position, colour));
        }
        self.swizzled(value, swizzle, span)
    }

    fn field(&mut self, value: Value, id: StructId, Ident { text, span: at }: &Ident, span: Span) -> Value {
        let declaration = &self.program[id];
        let Some(index) = self.fields[id.0 as usize].get(text) else {
            let names = || declaration.fields.iter().map(|field| field.name.as_str());
            let finding = causes::unknown_field(*at, &declaration.name, text, List::names(names()));
            return self
                .refuse(finding.declared_here(declaration.span).suggest(self.suggestions.nearest(text, names())));
        };
        let field = &declaration.fields[index as usize];
        let declared = field.span;
        let ty = field.ty;
        self.record_reference(*at, Some(declared), ty);
        self.step(value, StepKind::Access(Access::Field(index)), ty, span)
    }

    pub fn attribute(&mut self, name: &Ident) -> Option<(AttributeId, Type)> {
        let found = Attribute::find(&name.text).filter(|found| found.is_exact || self.frame.is_legacy);
        let Some(found) = found else {
            let near =
                self.suggestions.nearest(&name.text, ATTRIBUTES.iter().flat_map(|attribute| attribute.names.all()));
            let near = near.or_else(|| match name.text.to_ascii_lowercase().as_str() {
                "albedo" | "color" | "colour" | "diffuse" => Some("BaseColor"),
                "alpha" => Some("Opacity"),
                "emission" => Some("EmissiveColor"),
                _ => None,
            });
            self.report(causes::unknown_attribute(name.span, &name.text).suggest(near));
            return None;
        };
        if !found.is_exact {
            self.allow_case(causes::CASE_OF_ENGINE_NAME, name, found.spelling);
        }
        self.record_reference(name.span, None, pin_type(found.item.ty));
        Some((found.id(), pin_type(found.item.ty)))
    }

    pub(super) fn element(&mut self, value: Value, index: ExprId, span: Span) -> Value {
        let index = self.value(index);
        if value.is_error() || index.is_error() {
            return Value::error(span);
        }
        if matches!(value.note, Note::Unselected { .. }) {
            return match index.scalar() {
                Some(number) => self.numbered_output(value, number, index.span),
                None => self.refuse(causes::output_number_not_constant(index.span)),
            };
        }
        let value = self.settle(value, None);
        let width = value.ty.width().unwrap_or(4);
        match (value.ty, index.scalar()) {
            (Type::Error, _) => value,
            (Type::Array, _) => self.array_element(&value, &index, span),
            (Type::Numeric(..) | Type::Any, Some(number)) if (0.0..width.into()).contains(&number) => {
                self.swizzled(value, [number as u8].into_iter().collect(), span)
            }
            (Type::Numeric(..) | Type::Any, Some(number)) => {
                let finding =
                    causes::component_out_of_range(index.span, &self.spell(value.ty), number, usize::from(width - 1));
                self.refuse(finding)
            }
            (Type::Numeric(..) | Type::Any, None) => self.refuse(causes::component_index_not_constant(index.span)),
            (Type::Matrix(..), _) => self.refuse(causes::matrix_row(span)),
            (ty, _) => self.refuse(causes::type_without_index(span, &self.spell(ty))),
        }
    }
}
