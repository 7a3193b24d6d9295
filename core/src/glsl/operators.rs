//! Operators. HLSL applies each component by component; GLSL has functions for some and lacks others.

use alloc::vec::Vec;

use super::{
    Writer, causes,
    conversion::{from_rows, row, vector},
    helpers,
    representation::{Form, form, is_held_as_array, vector_name},
    value::Value,
};
use crate::{
    hlsl::{BinaryOperator, ExprId, UnaryOperator},
    types::{Numeric, Scalar, Type},
};
use BinaryOperator::*;

/// Whether GLSL's operator means the same on these types, also as in `a += b`.
pub fn is_native(operator: BinaryOperator, left: &Type, right: &Type) -> bool {
    let (Some(left), Some(right)) = (left.numeric(), right.numeric()) else { return false };
    match (operator, form(left), form(right)) {
        (_, Form::Rows(_), _) | (_, _, Form::Rows(_)) | (Multiply, Form::Matrix, Form::Matrix) => false,
        (Add | Subtract | Multiply | Divide | BitAnd | BitOr | BitXor, ..) => true,
        (Remainder, ..) => left.scalar == Scalar::Uint,
        _ => false,
    }
}

impl Writer<'_> {
    pub(super) fn numeric(&self, id: ExprId) -> Numeric {
        self.module[id].ty.numeric().unwrap_or(Numeric::scalar(Scalar::Float))
    }

    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: ExprId) -> Value {
        let value = self.value(operand);
        let numeric = self.numeric(operand);
        match (operator, form(numeric)) {
            (UnaryOperator::Negate, Form::Rows(rows)) => {
                let value = self.reusable(value, &numeric.into());
                from_rows(numeric, (0..rows).map(|index| row(value.clone(), numeric, index).prefixed('-')).collect())
            }
            (UnaryOperator::Negate, _) => value.prefixed('-'),
            (UnaryOperator::BitNot, _) => value.prefixed('~'),
            (UnaryOperator::Not, Form::Vector(1)) => value.prefixed('!'),
            (UnaryOperator::Not, _) => Value::call("not", [value]),
        }
    }

    pub(super) fn binary(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        let left_type = self.numeric(left);
        let right_type = self.numeric(right);
        if operator.is_logical() && left_type.components() == 1 {
            return self.short_circuit(operator, left, right);
        }
        let (a, b) = self.pair(left, right);
        if is_native(operator, &left_type.into(), &right_type.into()) {
            return a.binary(operator, b);
        }
        let wider = if left_type.components() == 1 { right_type } else { left_type };
        let width = match form(wider) {
            Form::Vector(width) => width,
            Form::Matrix => return Value::call("matrixCompMult", [a, b]),
            Form::Rows(rows) => {
                let a = self.reusable(a, &left_type.into());
                let b = self.reusable(b, &right_type.into());
                let apply = |at| row(a.clone(), left_type, at).binary(operator, row(b.clone(), right_type, at));
                return from_rows(wider, (0..rows).map(apply).collect());
            }
        };
        let function = match operator {
            Remainder if wider.scalar == Scalar::Float => return self.helper(&helpers::FMOD, wider, [a, b]),
            Remainder => return self.helper(&helpers::REMAINDER, wider, [a, b]),
            // Direct3D uses the low five bits of the count; GLSL leaves a larger one undefined.
            ShiftLeft | ShiftRight if self.known_index(right).is_some_and(|count| count < 32) => {
                return a.binary(operator, b);
            }
            ShiftLeft | ShiftRight => {
                return a.binary(operator, b.binary(BitAnd, Value::literal(31.0, right_type.scalar)));
            }
            _ if width == 1 => return a.binary(operator, b),
            And | Or => {
                let [a, b] = [a, b].map(|side| Value::call(vector_name(Scalar::Int, width), [side]));
                let bits = a.binary(if operator == And { BitAnd } else { BitOr }, b);
                return Value::call(vector_name(Scalar::Bool, width), [bits]);
            }
            Less => "lessThan",
            LessEqual => "lessThanEqual",
            Greater => "greaterThan",
            GreaterEqual => "greaterThanEqual",
            Equal => "equal",
            _ => "notEqual",
        };
        Value::call(function, [a, b])
    }

    fn short_circuit(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        if self.must_run(right) {
            let (first, second) = self.pair(left, right);
            return first.binary(operator, second);
        }
        self.warn_if_skipped(right, operator.symbol());
        let first = self.value(left);
        let (lines, second) = self.captured(|writer| writer.value(right));
        if lines.is_empty() {
            return first.binary(operator, second);
        }
        let result = self.spill(first, &Type::BOOL);
        self.body.line(&["if (", if operator == And { "" } else { "!" }, &result.text, ") {"]);
        self.finish_arm(&lines, &result, &second);
        self.body.line(&["}"]);
        result
    }

    pub(super) fn select(&mut self, condition: ExprId, accept: ExprId, reject: ExprId) -> Value {
        if self.numeric(condition).components() > 1 {
            return self.select_components(condition, accept, reject);
        }
        if self.must_run(accept) || self.must_run(reject) {
            return match <[Value; 3]>::try_from(self.values(&[condition, accept, reject])) {
                Ok([test, accepted, rejected]) if !accepted.is_nothing() => {
                    self.chosen(test, accepted, rejected, accept)
                }
                _ => Value::nothing(),
            };
        }
        [accept, reject].into_iter().for_each(|arm| self.warn_if_skipped(arm, "?:"));
        let ty = &self.module[accept].ty;
        let test = self.value(condition);
        let (accept_lines, accepted) = self.captured(|writer| writer.value(accept));
        let (reject_lines, rejected) = self.captured(|writer| writer.value(reject));
        if accept_lines.is_empty() && reject_lines.is_empty() {
            // WebGL allows `?:` on neither structs nor arrays.
            match ty {
                Type::Numeric(_) if !is_held_as_array(ty) => return test.conditional(accepted, rejected),
                _ if !self.has_data(ty) => return Value::nothing(),
                _ => {}
            }
        }
        let zero = self.zero(ty);
        let result = self.spill(zero, ty);
        self.body.line(&["if (", &test.text, ") {"]);
        self.finish_arm(&accept_lines, &result, &accepted);
        self.body.line(&["} else {"]);
        self.finish_arm(&reject_lines, &result, &rejected);
        self.body.line(&["}"]);
        result
    }

    /// fxc evaluates every operand. Where that has no effect, skipping it gives the same.
    fn must_run(&self, operand: ExprId) -> bool {
        self.module.toolchain.is_some() && self.effects.in_expression(operand)
    }

    /// One of two values that have been evaluated, and have the type of `like`.
    fn chosen(&mut self, test: Value, accepted: Value, rejected: Value, like: ExprId) -> Value {
        let ty = &self.module[like].ty;
        if !is_held_as_array(ty) {
            return test.conditional(accepted, rejected);
        }
        let result = self.spill(rejected, ty);
        self.body.line(&["if (", &test.text, ") ", &result.text, " = ", &accepted.text, ";"]);
        result
    }

    fn finish_arm(&mut self, lines: &str, result: &Value, value: &Value) {
        self.body.text.push_str(lines);
        if !result.is_nothing() {
            self.body.line(&["    ", &result.text, " = ", &value.text, ";"]);
        }
    }

    fn select_components(&mut self, condition: ExprId, accept: ExprId, reject: ExprId) -> Value {
        let ids = [condition, accept, reject];
        let mut values = self.values(&ids);
        let numeric = self.numeric(accept);
        if numeric.scalar == Scalar::Float {
            values.reverse();
            return Value::call("mix", values);
        }
        // GLSL ES 3.00 selects only among floats.
        let values: Vec<_> =
            values.into_iter().zip(ids).map(|(it, id)| self.reusable(it, &self.module[id].ty)).collect();
        let choose = |at| {
            let [test, accepted, rejected] = [0, 1, 2].map(|index| values[index].clone().component(at));
            test.conditional(accepted, rejected)
        };
        vector(numeric.scalar, numeric.components(), (0..numeric.components()).map(choose).collect())
    }

    fn warn_if_skipped(&mut self, operand: ExprId, operator: &str) {
        if self.effects.in_expression(operand) {
            self.body.warn(causes::skipped_effect(self.module[operand].span, operator));
        }
    }
}
