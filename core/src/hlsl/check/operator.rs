//! Unary, binary and conditional operators.

use alloc::vec::Vec;

use super::{Checker, convert::common_shape};
use crate::{
    hlsl::{causes, constant, tree::*},
    types::{Numeric, Scalar, Shape, Type},
};

impl Checker<'_> {
    /// The type of an operand, which `user` needs to be numeric.
    pub(super) fn operand(&mut self, value: ExprId, user: &str) -> Option<Numeric> {
        let numeric = self.ty(value).numeric();
        if numeric.is_none() {
            self.refuse_operand(value, user);
        }
        numeric
    }

    #[cold]
    fn refuse_operand(&mut self, value: ExprId, user: &str) {
        if !self.ty(value).is_error() {
            self.fail(causes::needs_numbers(self.span(value), user, &self.type_of(value)));
        }
    }

    /// The type that all the operands meet in.
    pub(super) fn common_type(&mut self, values: &[ExprId], user: &str) -> Option<Numeric> {
        let mut common = self.operand(*values.first()?, user)?;
        for &value in &values[1..] {
            let ty = self.operand(value, user)?;
            let Some(shape) = common_shape(common.shape, ty.shape) else {
                let finding = causes::cannot_combine(self.at, user, common, ty);
                self.report(match user {
                    "*" => finding.help(causes::write_mul()),
                    _ => finding,
                });
                return None;
            };
            common = Numeric { scalar: common.scalar.max(ty.scalar), shape };
        }
        Some(common)
    }

    /// Applies `build` to the operands, or to each of their rows if they are matrices.
    pub(super) fn by_rows(
        &mut self,
        operands: &[ExprId],
        result: Numeric,
        build: &dyn Fn(&[ExprId]) -> ExprKind,
    ) -> ExprId {
        let Shape::Matrix(rows, _) = result.shape else { return self.add(build(operands), result) };
        let operands: Vec<_> = operands.iter().map(|&operand| self.share(operand)).collect();
        let rows = (0..rows.into()).map(|row| {
            let row: Vec<_> = operands.iter().map(|&operand| self.element(operand, row)).collect();
            self.add(build(&row), result.element())
        });
        let rows = rows.collect();
        self.add(ExprKind::Construct(rows), result)
    }

    /// `None` is the unary `+`.
    pub(super) fn unary(&mut self, operator: Option<UnaryOperator>, value: ExprId) -> ExprId {
        let symbol = match operator {
            None => "+",
            Some(UnaryOperator::Negate) => "-",
            Some(UnaryOperator::Not) => "!",
            Some(UnaryOperator::BitNot) => "~",
        };
        let Some(from) = self.operand(value, symbol) else { return self.error() };
        if operator == Some(UnaryOperator::BitNot) && from.scalar == Scalar::Float {
            return self.needs_integers(symbol, from);
        }
        let scalar = if operator == Some(UnaryOperator::Not) { Scalar::Bool } else { from.scalar.max(Scalar::Int) };
        let value = self.retype(value, scalar);
        let ty = from.with_scalar(scalar);
        match (operator, &self.module[value].kind) {
            (None, _) => value,
            (Some(operator), &ExprKind::Literal(number)) => {
                self.literal(scalar, constant::unary(operator, number, scalar))
            }
            (Some(UnaryOperator::Negate), _) => self.add(ExprKind::Unary(UnaryOperator::Negate, value), ty),
            (Some(operator), _) => self.by_rows(&[value], ty, &|row| ExprKind::Unary(operator, row[0])),
        }
    }

    fn needs_integers(&mut self, symbol: &str, ty: Numeric) -> ExprId {
        let finding = causes::needs_integers(self.at, symbol, ty);
        self.fail(finding.help(match symbol {
            "^" => causes::write_pow(),
            _ => causes::cast_to_integer(),
        }))
    }

    pub(super) fn binary(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId) -> ExprId {
        use BinaryOperator::*;
        let Some(common) = self.common_type(&[left, right], operator.symbol()) else { return self.error() };
        if operator.is_bitwise() && common.scalar == Scalar::Float {
            return self.needs_integers(operator.symbol(), common);
        }
        let scalar = match operator {
            And | Or => Scalar::Bool,
            Equal | NotEqual => common.scalar,
            ShiftLeft | ShiftRight => self.ty(left).numeric().unwrap_or(common).scalar.max(Scalar::Int),
            _ => common.scalar.max(Scalar::Int),
        };
        let ty = common.with_scalar(scalar);
        let is_arithmetic = matches!(operator, Add | Subtract | Multiply | Divide);
        let operands = [left, right].map(|operand| match self.ty(operand).numeric() {
            Some(Numeric { shape: Shape::Scalar, .. }) if is_arithmetic => self.retype(operand, scalar),
            _ => self.coerce_numeric(operand, ty),
        });
        if is_arithmetic {
            return self.add(ExprKind::Binary(operator, operands[0], operands[1]), ty);
        }
        let result = if operator.is_comparison() { ty.with_scalar(Scalar::Bool) } else { ty };
        self.by_rows(&operands, result, &|row| ExprKind::Binary(operator, row[0], row[1]))
    }

    pub(super) fn select(&mut self, condition: ExprId, accept: ExprId, reject: ExprId) -> ExprId {
        let Some(test) = self.operand(condition, "?:").filter(|_| !self.any_error(&[accept, reject])) else {
            return self.error();
        };
        let ty = match self.ty(accept).clone() {
            ty if ty.is_resource() => return self.unsupported(causes::chosen_resource()),
            Type::Numeric(_) => match self.common_type(&[accept, reject], "?:") {
                Some(values) if test.components() == 1 => values.into(),
                Some(values) if self.is_strict() && ![1, test.components()].contains(&values.components()) => {
                    return self.fail(causes::cannot_combine(self.at, "?:", test, values));
                }
                Some(values) => {
                    let Some(all) = self.common_type(&[condition, accept, reject], "?:") else { return self.error() };
                    let ty = all.with_scalar(values.scalar);
                    let condition = self.coerce(condition, &ty.with_scalar(Scalar::Bool).into());
                    let operands = [condition, self.coerce(accept, &ty.into()), self.coerce(reject, &ty.into())];
                    let build = |row: &[ExprId]| ExprKind::Select { condition: row[0], accept: row[1], reject: row[2] };
                    return self.by_rows(&operands, ty, &build);
                }
                None => return self.error(),
            },
            ty if self.is_strict() && ty != Type::Void => {
                return self.fail(causes::aggregate_chosen(self.at, &self.module.type_name(&ty)));
            }
            ty => ty,
        };
        let condition = self.condition(condition);
        let [accept, reject] = [accept, reject].map(|value| self.enclosed(|this| this.coerce(value, &ty)));
        self.add(ExprKind::Select { condition, accept, reject }, ty)
    }

    /// A `bool` scalar.
    pub(super) fn condition(&mut self, value: ExprId) -> ExprId {
        match self.ty(value).numeric() {
            Some(ty) if ty.components() > 1 => self.fail(causes::wide_condition(self.span(value), ty)),
            _ => self.coerce(value, &Type::BOOL),
        }
    }
}
