//! The typing rules of the intrinsic functions.

use alloc::{vec, vec::Vec};

use super::Checker;
use crate::{
    hlsl::{Reads, causes, evaluate, tree::*},
    types::{Intrinsic, IntrinsicEntry, Numeric, Scalar, Shape, Signature, Type},
};

/// Those of HLSL 2021, each with what does the same for fxc.
const LATER_INTRINSICS: [(&str, &str); 3] = [("and", "a && b"), ("or", "a || b"), ("select", "condition ? a : b")];

impl Checker<'_> {
    pub(super) fn call_intrinsic(&mut self, entry: &IntrinsicEntry, arguments: Vec<ExprId>) -> ExprId {
        let name = entry.name;
        let count = arguments.len();
        let has_gradients = count == 4 && matches!(name, "tex1D" | "tex2D" | "tex3D" | "texCUBE");
        if count != entry.parameter_count() && !has_gradients {
            return self.wrong_count(entry, count);
        }
        if self.any_error(&arguments) {
            return self.error();
        }
        if let Some((_, instead)) = LATER_INTRINSICS.iter().find(|(later, _)| *later == name && self.is_strict()) {
            return self.fail(causes::intrinsic_of_later_hlsl(self.at, name, instead));
        }
        let result = match entry.signature {
            Signature::Float(Intrinsic::Round) if self.folds_like_fxc(arguments[0]) => self.round_up(arguments[0]),
            Signature::Sample => self.sampler_function(name, &arguments),
            Signature::Composite => self.composite(name, &arguments),
            Signature::Special(intrinsic) => self.special(intrinsic, name, &arguments),
            Signature::FloatVector(intrinsic) => self.on_vectors(intrinsic, name, &arguments),
            Signature::Float(intrinsic) => self.on_components(intrinsic, name, &arguments, |_| Scalar::Float),
            Signature::Number(intrinsic) => self.on_components(intrinsic, name, &arguments, |had| had.max(Scalar::Int)),
            Signature::Integer(intrinsic) => self.on_components(intrinsic, name, &arguments, |had| match had {
                Scalar::Int if intrinsic == Intrinsic::FirstBitHigh => Scalar::Int,
                _ => Scalar::Uint,
            }),
        };
        result.unwrap_or_else(|| self.error())
    }

    fn folds_like_fxc(&self, value: ExprId) -> bool {
        self.is_strict() && evaluate(&self.module, value, Reads::Constants).is_some()
    }

    /// Under every profile, fxc rounds a constant half up.
    fn round_up(&mut self, value: ExprId) -> Option<ExprId> {
        let half = self.float(0.5);
        let raised = self.binary(BinaryOperator::Add, value, half);
        self.apply(Intrinsic::Floor, raised)
    }

    pub(super) fn wrong_count(&mut self, entry: &IntrinsicEntry, count: usize) -> ExprId {
        let IntrinsicEntry { name, parameters, .. } = entry;
        self.fail(causes::argument_count(self.at, name, entry.parameter_count(), count).help(match (*name, count) {
            ("atan", 2) => causes::write_atan2(),
            _ => causes::write_call(name, parameters),
        }))
    }

    /// An intrinsic on one float value, for an operation that is spelled out.
    pub(super) fn apply(&mut self, intrinsic: Intrinsic, value: ExprId) -> Option<ExprId> {
        self.on_components(intrinsic, "", &[value], |_| Scalar::Float)
    }

    pub(super) fn on_components(
        &mut self,
        intrinsic: Intrinsic,
        name: &str,
        arguments: &[ExprId],
        scalar: impl FnOnce(Scalar) -> Scalar,
    ) -> Option<ExprId> {
        let common = self.common_type(arguments, name)?;
        Some(self.on_type(intrinsic, arguments, common.with_scalar(scalar(common.scalar))))
    }

    fn on_type(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], ty: Numeric) -> ExprId {
        use Intrinsic::*;
        let result = match intrinsic {
            IsFinite | IsInf | IsNan => Scalar::Bool,
            Sign | AsInt => Scalar::Int,
            F32ToF16 | AsUint => Scalar::Uint,
            F16ToF32 | AsFloat => Scalar::Float,
            _ => ty.scalar,
        };
        let arguments = self.coerce_all(arguments, ty);
        if !ty.is_matrix() {
            return self.add(ExprKind::Intrinsic(intrinsic, arguments.into()), ty.with_scalar(result));
        }
        self.by_rows(&arguments, ty.with_scalar(result), &|row| ExprKind::Intrinsic(intrinsic, row.into()))
    }

    fn coerce_all(&mut self, arguments: &[ExprId], ty: Numeric) -> Vec<ExprId> {
        arguments.iter().map(|&argument| self.coerce_numeric(argument, ty)).collect()
    }

    /// The common type of arguments that must be scalars or vectors.
    fn common_vector(&mut self, name: &str, arguments: &[ExprId]) -> Option<Numeric> {
        let common = self.common_type(arguments, name)?;
        if common.components() > 4 {
            self.fail(causes::needs_vectors(self.at, name, common));
            return None;
        }
        Some(Numeric::vector(common.scalar, common.components()))
    }

    fn on_vectors(&mut self, intrinsic: Intrinsic, name: &str, arguments: &[ExprId]) -> Option<ExprId> {
        let ty = self.common_vector(name, arguments)?.with_scalar(Scalar::Float);
        let arguments = self.coerce_all(arguments, ty);
        let result = if matches!(intrinsic, Intrinsic::Length | Intrinsic::Distance) { ty.element() } else { ty };
        Some(self.add(ExprKind::Intrinsic(intrinsic, arguments.into()), result))
    }

    fn special(&mut self, intrinsic: Intrinsic, name: &str, arguments: &[ExprId]) -> Option<ExprId> {
        use Intrinsic::*;
        let value = arguments[0];
        let first = self.operand(arguments[0], name)?;
        Some(match (intrinsic, first.shape) {
            (Mul, _) => self.product(value, arguments[1])?,
            (Dot, _) => self.dot(name, arguments)?,
            (Cross, _) => self.on_type(Cross, arguments, Numeric::vector(Scalar::Float, 3)),
            (Refract, _) => {
                let ty = self.common_vector(name, &arguments[..2])?.with_scalar(Scalar::Float);
                let mut converted = self.coerce_all(&arguments[..2], ty);
                converted.push(self.coerce(arguments[2], &Type::FLOAT));
                self.add(ExprKind::Intrinsic(Refract, converted.into()), ty)
            }
            (All | Any, _) => self.fold_truth(intrinsic, value),
            (Clip, Shape::Matrix(..)) => {
                let zero = self.float(0.0);
                let below = self.binary(BinaryOperator::Less, value, zero);
                let any = self.fold_truth(Any, below);
                let as_float = self.retype(any, Scalar::Float);
                let negated = self.unary(Some(UnaryOperator::Negate), as_float);
                self.add(ExprKind::Intrinsic(Clip, [negated].into()), Type::Void)
            }
            (Clip, _) => {
                let value = self.retype(value, Scalar::Float);
                self.add(ExprKind::Intrinsic(Clip, [value].into()), Type::Void)
            }
            (AsFloat, _) if first.scalar == Scalar::Float => value,
            (AsInt, _) if first.scalar != Scalar::Float => self.retype(value, Scalar::Int),
            (AsUint, _) if first.scalar != Scalar::Float => self.retype(value, Scalar::Uint),
            (AsFloat | AsInt | AsUint, _) => {
                self.on_type(intrinsic, arguments, first.with_scalar(first.scalar.max(Scalar::Int)))
            }
            (Transpose | Determinant, Shape::Scalar) => value,
            (Transpose, Shape::Matrix(rows, columns)) => {
                self.add(ExprKind::Intrinsic(Transpose, [value].into()), Numeric::matrix(first.scalar, columns, rows))
            }
            // fxc cuts the matrix down to a square.
            (Determinant, Shape::Matrix(rows, columns)) if rows == columns || self.is_strict() => {
                let side = rows.min(columns);
                let value = self.coerce(value, &Numeric::matrix(Scalar::Float, side, side).into());
                self.add(ExprKind::Intrinsic(Determinant, [value].into()), Type::FLOAT)
            }
            _ => {
                let cause = if intrinsic == Determinant { causes::needs_square_matrix } else { causes::needs_matrix };
                self.fail(cause(self.span(value), name, first))
            }
        })
    }

    /// `any` or `all`.
    fn fold_truth(&mut self, intrinsic: Intrinsic, value: ExprId) -> ExprId {
        let value = self.retype(value, Scalar::Bool);
        match self.ty(value).numeric().map(|ty| ty.shape) {
            Some(Shape::Vector(_)) => self.add(ExprKind::Intrinsic(intrinsic, [value].into()), Type::BOOL),
            Some(Shape::Matrix(rows, _)) => {
                let value = self.share(value);
                let rows = (0..rows.into()).map(|row| {
                    let row = self.element(value, row);
                    self.fold_truth(intrinsic, row)
                });
                let rows: Vec<_> = rows.collect();
                let ty = Numeric::vector(Scalar::Bool, rows.len() as u8);
                let rows = self.assemble(rows, &ty.into());
                self.fold_truth(intrinsic, rows)
            }
            _ => value,
        }
    }

    fn dot(&mut self, name: &str, arguments: &[ExprId]) -> Option<ExprId> {
        let common = self.common_vector(name, arguments)?;
        let ty = common.with_scalar(common.scalar.max(Scalar::Int));
        let arguments = self.coerce_all(arguments, ty);
        if ty.scalar == Scalar::Float && ty.shape != Shape::Scalar {
            return Some(self.add(ExprKind::Intrinsic(Intrinsic::Dot, arguments.into()), Type::FLOAT));
        }
        // Integer hashes rely on products that wrap, which floats would round.
        let products = self.binary(BinaryOperator::Multiply, arguments[0], arguments[1]);
        let products = if ty.shape == Shape::Scalar { products } else { self.copy(products) };
        let mut sum = self.element(products, 0);
        for place in 1..ty.components() {
            let product = self.element(products, place.into());
            sum = self.binary(BinaryOperator::Add, sum, product);
        }
        Some(sum)
    }

    /// `mul`. Where the inner sizes differ, fxc cuts the larger operand down.
    fn product(&mut self, left: ExprId, right: ExprId) -> Option<ExprId> {
        let a = self.operand(left, "mul")?;
        let b = self.operand(right, "mul")?;
        let (left_shape, right_shape, result) = match (a.shape, b.shape) {
            (Shape::Scalar, _) | (_, Shape::Scalar) => return Some(self.binary(BinaryOperator::Multiply, left, right)),
            (Shape::Vector(_), Shape::Vector(_)) => return self.dot("mul", &[left, right]),
            (Shape::Vector(width), Shape::Matrix(rows, columns)) => {
                (Shape::vector(width.min(rows)), Shape::Matrix(width.min(rows), columns), Shape::vector(columns))
            }
            (Shape::Matrix(rows, columns), Shape::Vector(width)) => {
                (Shape::Matrix(rows, width.min(columns)), Shape::vector(width.min(columns)), Shape::vector(rows))
            }
            (Shape::Matrix(rows, inner), Shape::Matrix(other, columns)) => (
                Shape::Matrix(rows, inner.min(other)),
                Shape::Matrix(inner.min(other), columns),
                Shape::Matrix(rows, columns),
            ),
        };
        let float = |shape| Type::from(Numeric { scalar: Scalar::Float, shape });
        let operands = vec![self.coerce(left, &float(left_shape)), self.coerce(right, &float(right_shape))];
        let product = if [left_shape, right_shape].contains(&Shape::Scalar) {
            let scaled = self.binary(BinaryOperator::Multiply, operands[0], operands[1]);
            self.convert(scaled, &float(result))
        } else {
            self.add(ExprKind::Intrinsic(Intrinsic::Mul, operands.into()), float(result))
        };
        Some(self.retype(product, a.scalar.max(b.scalar).max(Scalar::Int)))
    }
}
