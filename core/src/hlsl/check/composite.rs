//! The intrinsics that are written in terms of other operations.

use alloc::vec;

use super::Checker;
use crate::{
    hlsl::tree::{BinaryOperator::*, *},
    types::{Intrinsic, Numeric, Scalar, Type},
};

impl Checker<'_> {
    /// There is an argument for each parameter.
    pub(super) fn composite(&mut self, name: &str, arguments: &[ExprId]) -> Option<ExprId> {
        let float4 = Type::from(Numeric::vector(Scalar::Float, 4));
        for &argument in arguments.iter().take(if name == "select" { 1 } else { 3 }) {
            self.operand(argument, name)?;
        }
        Some(match (name, arguments) {
            ("and", &[a, b]) => self.binary(And, a, b),
            ("or", &[a, b]) => self.binary(Or, a, b),
            ("select", &[condition, a, b]) => self.select(condition, a, b),
            ("ldexp", &[x, exponent]) => {
                let scale = self.apply(Intrinsic::Exp2, exponent)?;
                self.binary(Multiply, x, scale)
            }
            ("sincos", &[angle, sine, cosine]) => {
                let angle = self.copy(angle);
                for (intrinsic, target) in [(Intrinsic::Sin, sine), (Intrinsic::Cos, cosine)] {
                    let value = self.apply(intrinsic, angle)?;
                    self.give_out(target, value)?;
                }
                self.end_as_void()
            }
            ("modf", &[x, whole]) => {
                let x = self.copy(x);
                let truncated = self.apply(Intrinsic::Trunc, x)?;
                self.give_out(whole, truncated)?;
                self.binary(Subtract, x, truncated)
            }
            ("frexp", &[x, exponent]) => self.split_exponent(x, exponent)?,
            ("lit", &[diffuse, specular, power]) => {
                let zero = self.float(0.0);
                let one = self.float(1.0);
                let [diffuse, specular, power] =
                    [diffuse, specular, power].map(|value| self.shared_as(value, &Type::FLOAT));
                let [faces_away, reflects_away] = [diffuse, specular].map(|value| self.binary(Less, value, zero));
                let is_dark = self.binary(Or, faces_away, reflects_away);
                let highlight = self.add(ExprKind::Intrinsic(Intrinsic::Pow, [specular, power].into()), Type::FLOAT);
                let parts =
                    vec![one, self.select(faces_away, zero, diffuse), self.select(is_dark, zero, highlight), one];
                self.assemble(parts, &float4)
            }
            ("dst", &[a, b]) => {
                let [a, b] = [a, b].map(|value| self.shared_as(value, &float4));
                let [a_y, b_y] = [a, b].map(|value| self.element(value, 1));
                let parts =
                    vec![self.float(1.0), self.binary(Multiply, a_y, b_y), self.element(a, 2), self.element(b, 3)];
                self.assemble(parts, &float4)
            }
            (_, &[colour]) => {
                let colour = self.coerce(colour, &float4);
                let swapped = self.swizzle(colour, &[2, 1, 0, 3]);
                let scale = self.float(255.001953);
                let scaled = self.binary(Multiply, swapped, scale);
                self.retype(scaled, Scalar::Int)
            }
            _ => return None,
        })
    }

    /// `frexp`
    fn split_exponent(&mut self, x: ExprId, target: ExprId) -> Option<ExprId> {
        let x = self.retype(x, Scalar::Float);
        let x = self.copy(x);
        let bits = self.apply(Intrinsic::AsInt, x)?;
        let zero = self.int(0);
        let shift = self.int(23);
        let mask = self.int(0xff);
        let bias = self.int(126);
        let shifted = self.binary(ShiftRight, bits, shift);
        let biased = self.binary(BitAnd, shifted, mask);
        let is_zero = self.binary(Equal, x, zero);
        let exponent = self.binary(Subtract, biased, bias);
        let exponent = self.select(is_zero, zero, exponent);
        let exponent = self.copy(exponent);
        self.give_out(target, exponent)?;
        let scale = self.apply(Intrinsic::Exp2, exponent)?;
        Some(self.binary(Divide, x, scale))
    }

    pub(super) fn shared_as(&mut self, value: ExprId, ty: &Type) -> ExprId {
        let value = self.coerce(value, ty);
        self.share(value)
    }

    /// Assigns to an `out` argument.
    pub(super) fn give_out(&mut self, target: ExprId, value: ExprId) -> Option<()> {
        self.claim(target).then(|| self.store_now(target, value))
    }
}
