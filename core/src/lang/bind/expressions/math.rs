//! Operators and math builtins, which share one rule: operands spread to the widest and take the highest kind.

use alloc::{format, vec::Vec};
use core::mem;

use super::{
    conversions::Fit,
    destination::Destination,
    lints,
    repairs::wrapping,
    value::{Note, Value},
};
use crate::{
    builtins::{Math, MathFunction, MathResult},
    diagnostic::{List, change_to},
    lang::{
        bind::{Binder, causes, phrases},
        bound::{Constant, ExprKind, Kind, StepKind, Type},
    },
    source::Span,
    syntax::{Argument, ArgumentLabel, BinaryOperator, ExprId, Operation},
};

/// `None` for an operator on bits.
pub(super) fn math_of(operator: BinaryOperator) -> Option<Math> {
    use BinaryOperator::*;
    Some(match operator {
        Add => Math::Add,
        Subtract => Math::Subtract,
        Multiply => Math::Multiply,
        Divide => Math::Divide,
        Remainder => Math::Fmod,
        Less => Math::Less,
        LessEqual => Math::LessEqual,
        Greater => Math::Greater,
        GreaterEqual => Math::GreaterEqual,
        Equal => Math::Equal,
        NotEqual => Math::NotEqual,
        And => Math::And,
        Or => Math::Or,
        ShiftLeft | ShiftRight | BitAnd | BitXor | BitOr => return None,
    })
}

fn result_type(op: Math, operands: Type) -> Type {
    match (op.function().result, operands) {
        (_, Type::Error | Type::Matrix(..)) => operands,
        (MathResult::Scalar, _) => Type::FLOAT,
        (MathResult::Bool, Type::Numeric(_, width)) => Type::Numeric(Kind::Bool, width),
        (_, Type::Numeric(Kind::Bool, width)) => Type::float(width),
        _ => operands,
    }
}

impl<'a> Binder<'a> {
    /// The type that `operands` meet in. Each is left a scalar, or with that width, or `Any` if the result is.
    pub(super) fn common_type(&mut self, operands: &mut [Value], name: &str) -> Type {
        let known = operands.iter().filter(|operand| !matches!(operand.note, Note::Unselected { .. }));
        let wanted = known.filter_map(|operand| operand.ty.width()).max().filter(|&width| width > 1).map(Type::float);
        for operand in operands.iter_mut() {
            let has_outputs = operand.has_known_outputs();
            *operand = self.settle(mem::take(operand), wanted);
            self.lint_untested(operand);
            if let (Some(wanted), Some(width @ 2..), true) = (wanted, operand.ty.width(), has_outputs)
                && wanted.width() != Some(width)
            {
                *operand = self.output_needed(operand, wanted);
            }
        }
        if operands.iter().any(Value::is_error) {
            return Type::Error;
        }
        if let Some(other) = operands.iter().find(|it| !matches!(it.ty, Type::Numeric(..) | Type::Any)) {
            if matches!(other.ty, Type::Matrix(..)) {
                return other.ty;
            }
            let finding = causes::operand_not_number(other.span, name, &self.spell(other.ty));
            let is_texture = matches!(other.ty, Type::Texture(_));
            self.report(finding.help(if is_texture { self.sampling_help() } else { phrases::use_a_number_of_it() }));
            return Type::Error;
        }
        let Some(widest) = operands.iter().max_by_key(|operand| operand.ty.width()) else { return Type::Error };
        let width = widest.ty.width().unwrap_or(1);
        if let Some(narrow) = operands.iter().find(|it| it.ty.width().is_some_and(|it| it != 1 && it != width)) {
            let (first, second) = if narrow.span < widest.span { (narrow, widest) } else { (widest, narrow) };
            let finding = causes::operand_widths(second.span, name, &self.spell(first.ty), &self.spell(second.ty));
            self.report(self.offer_swizzle(finding, widest.span, narrow.ty.width().unwrap_or(1)));
            return Type::Error;
        }
        for operand in operands.iter_mut().filter(|operand| operand.ty == Type::Any) {
            if width == 1 {
                return Type::Any;
            }
            *operand = self.fitted(mem::take(operand), Type::float(width));
        }
        Type::Numeric(operands.iter().map(|operand| operand.ty.kind()).max().unwrap_or(Kind::Float), width)
    }

    pub(super) fn bit_operator(&mut self, symbol: &str, span: Span) -> Value {
        self.refuse(causes::bit_operator(span, symbol))
    }

    /// Without `op` it is a unary `+`.
    pub(super) fn unary(&mut self, op: Option<Math>, value: Value, span: Span) -> Value {
        let symbol = op.map_or("+", |op| op.function().name);
        if value.ty == Type::Substrate {
            return self.substrate_lacks(symbol, span);
        }
        let mut operand = [value];
        let ty = result_type(op.unwrap_or(Math::Negate), self.common_type(&mut operand, symbol));
        if op == Some(Math::Not) {
            operand = operand.map(|operand| self.truth_of(operand, symbol));
        }
        let folded = op.and_then(|op| self.fold(op, &operand, span));
        let [value] = operand;
        match (op, folded) {
            _ if matches!(ty, Type::Error | Type::Matrix(..)) => Value::nothing(ty, span),
            (_, Some(constant)) => Value::of_constant(constant, ty, span),
            (Some(op), _) => {
                let note = if op == Math::Not { Note::None } else { value.note };
                self.step(value, StepKind::Unary(op), ty, span).noted(note)
            }
            (None, _) => value,
        }
    }

    /// An operand of `!`, `&&` or `||`: what is no `bool` is compared with zero first.
    fn truth_of(&mut self, value: Value, symbol: &str) -> Value {
        let is_number = matches!(value.ty, Type::Numeric(..) | Type::Any);
        if !is_number || value.ty.kind() == Kind::Bool {
            return value;
        }
        self.lint_truth(&value, symbol);
        let span = value.span;
        let ty = result_type(Math::NotEqual, value.ty);
        let operands = [value, Value::of_constant(Constant::scalar(0.0), Type::FLOAT, span)];
        if let Some(constant) = self.fold(Math::NotEqual, &operands, span) {
            return Value::of_constant(constant, ty, span);
        }
        let [value, zero] = operands;
        let zero = self.add(zero);
        self.step(value, StepKind::Binary(Math::NotEqual, zero), ty, span)
    }

    pub(super) fn operations(&mut self, first: ExprId, rest: &[Operation]) -> Value {
        let mut value = self.operand(first);
        for (index, operation) in rest.iter().enumerate() {
            let right = self.operand(operation.operand);
            self.allow_division(first, &rest[..=index], &right);
            value = self.binary(value, operation, right);
        }
        value
    }

    #[inline(never)]
    fn binary(&mut self, left: Value, operation: &Operation, right: Value) -> Value {
        let symbol = operation.operator.symbol();
        let span = left.span.to(right.span);
        let Some(op) = math_of(operation.operator) else {
            return Value { span, ..self.bit_operator(symbol, operation.operator_span) };
        };
        if left.ty == Type::Substrate || right.ty == Type::Substrate {
            return Value { span, ..self.substrate_operator(left, operation, right) };
        }
        let mut operands = [left, right];
        let ty = result_type(op, self.common_type(&mut operands, symbol));
        if matches!(ty, Type::Error | Type::Matrix(..)) {
            return Value::nothing(ty, span);
        }
        let are_constructed = operands.iter().all(|operand| operand.note == Note::IntegerConstructor);
        if op == Math::Divide && ty.kind().is_integer() && (are_constructed || !self.frame.is_legacy) {
            self.integer_division(operation.operator_span, &operands[1]);
            return Value::error(span);
        }
        if matches!(op, Math::And | Math::Or) {
            operands = operands.map(|operand| self.truth_of(operand, symbol));
        }
        if let Some(constant) = self.fold(op, &operands, span) {
            return Value::of_constant(constant, ty, span);
        }
        let note = lints::note_of(op, &operands);
        let [left, right] = operands;
        let right = self.add(right);
        self.step(left, StepKind::Binary(op, right), ty, span).noted(note)
    }

    fn integer_division(&mut self, operator: Span, divisor: &Value) {
        let finding = causes::integer_division(operator);
        let text = self.sources.text(divisor.span);
        self.report(if text.bytes().all(|byte| byte.is_ascii_digit()) {
            finding.fix(phrases::write_text(&format!("{text}.0")), divisor.span.at_end(), ".0")
        } else {
            wrapping(
                finding,
                divisor.span,
                &format!("{}(", self.spell(Type::float(divisor.ty.width().unwrap_or(1)))),
                ")",
            )
        });
    }

    pub fn math_call(&mut self, function: &MathFunction, arguments: &[&'a Argument], span: Span) -> Value {
        let Some(order) = self.math_arguments(function, arguments, span) else {
            self.discard_arguments(arguments.iter().copied(), false);
            return Value::error(span);
        };
        let operands = order.into_iter().map(|argument| self.operand(argument)).collect();
        self.apply_math(function, operands, span)
    }

    #[inline(never)]
    fn apply_math(&mut self, function: &MathFunction, mut operands: Vec<Value>, span: Span) -> Value {
        let MathFunction { op, name, .. } = *function;
        if op == Math::Lerp && operands[..2].iter().any(|operand| operand.ty == Type::Substrate) {
            return self.substrate_mix(operands, span);
        }
        let ty = if function.result == MathResult::Float3 {
            for (index, operand) in operands.iter_mut().enumerate() {
                let to = Type::float(if index == 2 { 1 } else { 3 });
                let pin = function.pins[index];
                *operand = self.convert(
                    mem::take(operand),
                    to,
                    Fit::Argument,
                    Destination::Argument { parameter: pin, callee: name },
                );
            }
            if operands.iter().any(Value::is_error) { Type::Error } else { Type::float(3) }
        } else {
            result_type(op, self.common_type(&mut operands, name))
        };
        if matches!(ty, Type::Error | Type::Matrix(..)) {
            return Value::nothing(ty, span);
        }
        self.lint_radians(op, &operands[0]);
        if let Some(constant) = self.fold(op, &operands, span) {
            return Value::of_constant(constant, ty, span);
        }
        self.lint_unfolded(op, &operands, span);
        let note = lints::note_of(op, &operands);
        Value::new(ExprKind::Math(op, operands.into_iter().map(|it| self.add(it)).collect()), ty, span).noted(note)
    }

    /// The arguments in the order of the operands.
    #[inline(never)]
    fn math_arguments(&mut self, function: &MathFunction, arguments: &[&Argument], span: Span) -> Option<Vec<ExprId>> {
        let MathFunction { name, pins, .. } = *function;
        let signature = || phrases::write_form(&format!("{name}({})", pins.join(", ")));
        if arguments.len() != pins.len() {
            let finding = causes::argument_count(span, name, pins.len(), arguments.len());
            self.report(if function.op == Math::Atan && arguments.len() == 2 {
                finding.help(phrases::write_form("atan2(y, x)")).fix(
                    change_to("atan2"),
                    span.slice(0..name.len()),
                    "atan2",
                )
            } else {
                finding.help(signature())
            });
            return None;
        }
        let mut order = alloc::vec![None; pins.len()];
        for (position, argument) in arguments.iter().enumerate() {
            let (slot, at) = match argument.label.as_deref() {
                None => (Some(position), span),
                Some(ArgumentLabel::Name(label)) => {
                    (pins.iter().position(|pin| label.text == *pin && function.takes_named_arguments()), label.span)
                }
                Some(ArgumentLabel::Pin { span, .. }) => return self.pin_outside_node(*span),
            };
            let finding = match slot {
                Some(slot) if order[slot].replace(argument.value).is_none() => continue,
                Some(slot) => causes::argument_given_twice(at, pins[slot], name),
                None if function.takes_named_arguments() => {
                    causes::unknown_math_argument(at, name, List::names(pins.iter().copied()))
                }
                None => causes::named_math_argument(at, name).help(signature()),
            };
            self.report(finding);
            return None;
        }
        order.into_iter().collect()
    }
}
