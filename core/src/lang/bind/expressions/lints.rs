//! The lints that follow a value through operations and variables, by its [`Note`].

use alloc::format;
use core::f64::consts::TAU;

use super::{
    repairs::{is_primary, may_copy, wrapping},
    value::{Note, Value},
};
use crate::{
    builtins::Math,
    diagnostic::{Finding, change_to},
    lang::{
        bind::{Binder, causes, phrases},
        bound::{Kind, Place, Type},
        lints,
    },
    source::Span,
};

/// 1 for 2π and 0.5 for π, to three digits.
fn cycles_of(value: &Value) -> Option<f32> {
    let cycles = value.scalar()?.abs() / TAU;
    [1.0, 0.5].into_iter().find(|&exact| (cycles / f64::from(exact) - 1.0).abs() < 0.001)
}

fn is_whole(value: &Value) -> bool {
    match value.constant() {
        Some(constant) => constant.components().iter().all(|&lane| libm::trunc(lane) == lane),
        None => {
            value.ty.kind() < Kind::Half || matches!(value.note, Note::Whole | Note::Flag | Note::IntegerConstructor)
        }
    }
}

fn is_flag(value: &Value) -> bool {
    match value.constant() {
        Some(constant) => constant.components().iter().all(|&lane| lane == 0.0 || lane == 1.0),
        None => value.ty.kind() == Kind::Bool || value.note == Note::Flag,
    }
}

fn is_signed(op: Math, operands: &[Value]) -> bool {
    match op {
        Math::Sin | Math::Cos => true,
        Math::Subtract => operands[1].constant().is_some_and(|centre| centre.components().iter().all(|&it| it > 0.0)),
        Math::Multiply | Math::Divide => operands.iter().filter(|operand| operand.note == Note::Signed).count() == 1,
        _ => false,
    }
}

/// What the lints need to know of the result of an operation.
pub(super) fn note_of(op: Math, operands: &[Value]) -> Note {
    use Math::*;
    let inherited = || operands.iter().map(|operand| operand.note).find(|note| matches!(note, Note::Radians { .. }));
    let scaled = |operand: &Value| Some(Note::Radians { factor: operand.span, cycles: cycles_of(operand)? });
    let is_reciprocal = |operand: &Value| operand.scalar().is_some_and(|it| (it * TAU - 1.0).abs() < 0.005);
    let radians = match op {
        Step => return Note::Flag,
        Multiply | Min | Max if operands.iter().all(is_flag) => return Note::Flag,
        Floor | Ceil | Trunc | Round | Sign => return Note::Whole,
        Multiply if operands.iter().any(is_reciprocal) => None,
        Multiply => operands.iter().find_map(scaled).or_else(inherited),
        Divide if cycles_of(&operands[1]).is_some() || !matches!(operands[1].note, Note::None | Note::Signed) => None,
        Divide => scaled(&operands[0]).or_else(inherited),
        Add | Subtract => inherited(),
        _ => None,
    };
    let keeps_whole = matches!(op, Add | Subtract | Multiply | Fmod | Abs | Min | Max | Clamp);
    match radians {
        Some(radians) => radians,
        None if keeps_whole && operands.iter().all(is_whole) => Note::Whole,
        None if is_signed(op, operands) => Note::Signed,
        None => Note::None,
    }
}

impl Binder<'_> {
    pub(super) fn lint_radians(&mut self, op: Math, angle: &Value) {
        let (Math::Sin | Math::Cos | Math::Tan, Note::Radians { factor, cycles }) = (op, angle.note) else { return };
        let (written, meant) = if cycles == 1.0 { ("2π", "1.0") } else { ("π", "0.5") };
        let name = op.function().name;
        let finding = causes::radians_in_graph(factor, name, written, meant);
        // Elsewhere the factor may serve other code too.
        let can_fix = angle.span.contains(factor) && !self.sources.text(factor).starts_with('-');
        self.report(if can_fix { finding.fix(change_to(meant), factor, meant) } else { finding });
    }

    /// A number that becomes a `bool` stays what it is, which shows once that `bool` is a number again.
    pub(super) fn note_after_conversion(&mut self, value: &Value, to: Type) -> Note {
        match (value.ty, to.kind()) {
            (Type::Numeric(..), Kind::Bool) if !is_flag(value) => Note::Untested(value.span),
            (_, Kind::Bool) => value.note,
            _ if self.lint_untested(value) => Note::None,
            _ => value.note,
        }
    }

    /// Says whether `value`, which is read as a number, is a `bool` that may hold any.
    pub(super) fn lint_untested(&mut self, value: &Value) -> bool {
        let Note::Untested(number) = value.note else { return false };
        let finding = lints::bool_keeps_number(number).label(value.span, lints::read_as_number());
        self.report(self.with_comparison(finding));
        true
    }

    /// An operand of `!`, `&&` or `||` that may be a fraction, as a soft mask is.
    pub(super) fn lint_truth(&mut self, value: &Value, operator: &str) {
        if value.ty.kind() >= Kind::Half && !is_flag(value) {
            self.report(self.with_comparison(lints::number_as_truth(value.span, operator)));
        }
    }

    /// Offers to compare the number that `finding` is about with zero.
    fn with_comparison(&self, finding: Finding) -> Finding {
        let number = finding.span;
        let (before, after) = if is_primary(self.sources.text(number)) { ("(", " != 0)") } else { ("((", ") != 0)") };
        // A 1.x comparison is no value.
        if self.frame.is_legacy { finding } else { wrapping(finding, number, before, after) }
    }

    /// `place /= divisor`, where both are integers.
    pub(super) fn lint_integer_update(&mut self, place: &Place, divisor: &Value, span: Span) {
        let name = self.sources.text(place.span);
        let finding = lints::integer_divided(span, name);
        if !may_copy(span) {
            return self.report(finding);
        }
        let float = self.spell(Type::float(divisor.ty.width().unwrap_or(1)));
        let whole = format!("{name} = trunc({name} / {float}({}))", self.sources.text(divisor.span));
        self.report(finding.fix(phrases::write_text(&whole), span, whole));
    }

    /// `010` is octal in HLSL.
    pub(super) fn lint_leading_zero(&mut self, value: f64, span: Span) {
        let written = self.sources.text(span);
        let digits = written.trim_end_matches(['u', 'U', 'l', 'L']);
        if value < 8.0 || !digits.starts_with('0') || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return;
        }
        let decimal = digits.trim_start_matches('0');
        let place = span.slice(0..digits.len());
        let finding = lints::leading_zero(span, written, decimal).fix(change_to(decimal), place, decimal);
        self.report(match u64::from_str_radix(digits, 8).map(|octal| format!("{octal}")) {
            Ok(octal) => finding.fix(change_to(&octal), place, octal),
            Err(_) => finding,
        });
    }

    pub(super) fn lint_truncation(&mut self, value: &Value, to: Type, span: Span) {
        let is_number = matches!(value.ty, Type::Numeric(..) | Type::Any);
        if is_number && to.width().is_some() && to.kind().is_integer() && !is_whole(value) {
            self.report(wrapping(causes::fraction_kept(span, &self.spell(to)), value.span, "trunc(", ")"));
        }
    }
}
