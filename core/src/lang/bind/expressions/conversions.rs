//! How a value comes to fit a typed place.

use alloc::format;

use super::{
    destination::Destination,
    repairs::wrapping,
    value::{Note, Value},
};
use crate::{
    builtins::PinType,
    diagnostic::{Code, Phrase},
    lang::{
        bind::{Binder, causes, names::pin_type, phrases},
        bound::{ExprKind, Type},
    },
};

/// The kind of place that a value goes to, which decides the code of a misfit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// An initialiser, an assignment, a `return` or a default.
    Store,
    /// A binding in a 1.x `Outputs`, the one place where 1.x cuts nothing off.
    Binding,
    Argument,
    Cast,
    Pin,
}

impl Fit {
    fn code(self) -> Code {
        match self {
            Fit::Store | Fit::Binding => causes::STORE_MISFIT,
            Fit::Argument => causes::OPERAND_MISFIT,
            Fit::Cast => causes::CAST_MISFIT,
            Fit::Pin => causes::PIN_MISFIT,
        }
    }
}

impl Binder<'_> {
    /// Makes a value of an operand. `wanted` picks among the outputs of a node, where one is just that.
    pub fn settle(&mut self, value: Value, wanted: Option<Type>) -> Value {
        match (value.ty, &value.kind) {
            (Type::Void, ExprKind::Node(call)) => {
                self.refuse(causes::output_node_as_value(value.span, &call.class_name))
            }
            (Type::Void, ExprKind::Call(call)) => {
                let function = &self.program[call.function];
                self.refuse(causes::void_call_as_value(value.span, &function.name).declared_here(function.span))
            }
            _ if matches!(value.note, Note::Unselected { .. }) => self.default_output(value, wanted),
            _ if value.note == Note::Selectable => value.noted(Note::None),
            _ => value,
        }
    }

    pub fn convert(&mut self, value: Value, to: Type, fit: Fit, place: Destination) -> Value {
        let has_outputs = matches!(value.note, Note::Unselected { .. });
        let is_colour = value.note == Note::Unselected { is_colour: true };
        let value = self.settle(value, Some(to));
        let from = value.ty;
        let span = value.span;
        match (from, to) {
            (Type::Error, _) | (_, Type::Error) => Value::error(span),
            _ if from == to => value,
            (Type::Numeric(..), Type::Any) => value,
            (Type::Any, Type::Struct(_) | Type::Array | Type::Matrix(..)) => self.misfit(&value, to, fit, place),
            (Type::Any, _) => self.fitted(value, to),
            (Type::Numeric(_, have), Type::Numeric(_, want)) if have == want => self.fitted(value, to),
            (_, Type::Numeric(..)) if has_outputs && !is_colour => self.output_needed(&value, to),
            (_, Type::Numeric(..)) if has_outputs => {
                self.allow_unnamed_output(&value);
                self.convert(value, to, fit, place)
            }
            (Type::Numeric(_, 1), Type::Numeric(..)) => self.fitted(value, to),
            (Type::Numeric(_, have), Type::Numeric(_, want)) if have > want && self.may_cut(fit) => {
                self.allow_cut(&value, to, place);
                self.fitted(value, to)
            }
            (Type::Numeric(_, 1), Type::Matrix(..)) => Value::nothing(to, span),
            (Type::Matrix(_, a, b), Type::Matrix(_, c, d)) if (a, b) == (c, d) => Value::nothing(to, span),
            (Type::Texture(_), Type::Texture(_)) if self.takes_texture_kind(&value, to) => Value { ty: to, ..value },
            _ => self.misfit(&value, to, fit, place),
        }
    }

    /// A node and a 1.x `TextureObjectParameter` give the kind of texture that their asset is, which their use tells us.
    fn takes_texture_kind(&mut self, value: &Value, ty: Type) -> bool {
        let parameter = match &value.kind {
            ExprKind::Node(call) => call.parameter,
            &ExprKind::Parameter(id) if self.untyped_textures.contains(&id) => Some(id),
            _ => return false,
        };
        if let Some(id) = parameter {
            self.program[id].ty = ty;
        }
        true
    }

    fn misfit(&mut self, value: &Value, to: Type, fit: Fit, place: Destination) -> Value {
        let wanted = self.spell(to);
        let found = self.spell(value.ty);
        let finding = causes::misfit(fit.code(), value.span, place.phrase(), &wanted, &found);
        let finding = match (value.ty, to) {
            (Type::Numeric(_, have), Type::Numeric(_, want)) if have > want => {
                self.offer_swizzle(finding, value.span, want)
            }
            (Type::Numeric(_, have), Type::Numeric(_, want)) => {
                let padding = if want == 4 { &", 0.0, 1.0"[usize::from(have - 2) * 5..] } else { ", 0.0" };
                wrapping(finding, value.span, &format!("{wanted}("), &format!("{padding})"))
                    .help(phrases::give_other_components(&wanted, padding))
            }
            (Type::Texture(_), Type::Numeric(..) | Type::Any) => finding.help(self.sampling_help()),
            (Type::Material, Type::Numeric(..) | Type::Any) => finding.help(phrases::read_one_attribute()),
            _ => finding.help(phrases::no_conversion(&wanted, &found)),
        };
        self.refuse(finding)
    }

    pub fn sampling_help(&self) -> Phrase {
        if self.frame.is_legacy {
            phrases::sample_first("SampleTexture2D(Texture, UV)")
        } else {
            phrases::sample_first("Texture.Sample(UV)")
        }
    }

    /// The condition of a branch or a loop.
    pub fn condition(&mut self, value: Value) -> Value {
        let value = self.settle(value, Some(Type::FLOAT));
        match value.ty {
            Type::Error | Type::Numeric(_, 1) => value,
            Type::Any => self.fitted(value, Type::FLOAT),
            ty => {
                // In 1.x a bare condition is an operand of `!= 0`.
                let is_operand = self.frame.is_legacy && ty.width().is_none();
                let code = if is_operand { causes::OPERAND_MISFIT } else { causes::CONDITION_MISFIT };
                self.refuse(causes::wide_condition(code, value.span, &self.spell(ty)))
            }
        }
    }

    /// A value for a node's pin, which takes it as it is. Lowering refuses a struct, or a material in place of a number.
    pub fn connect(&mut self, value: Value, pin: PinType, place: Destination) -> Value {
        let to = pin_type(pin);
        let value = self.settle(value, Some(to));
        match (value.ty, to) {
            (Type::Struct(_) | Type::Matrix(..), _) | (Type::Material, Type::Numeric(..)) => value,
            (Type::Material | Type::Substrate, Type::Any) | (Type::Texture(_), Type::Texture(_)) => value,
            (Type::Any, Type::Numeric(..)) => value,
            (Type::Numeric(_, have), Type::Numeric(_, want)) if have <= want => value,
            (Type::Numeric(..), Type::Numeric(..)) if self.frame.is_legacy => {
                self.allow_cut(&value, to, place);
                value
            }
            _ => self.convert(value, to, Fit::Pin, place),
        }
    }
}
