//! Implicit conversions and casts.

use alloc::vec;

use super::{Checker, declared::INTERFACE};
use crate::{
    hlsl::{causes, constant, tree::*},
    types::{Numeric, Scalar, Shape, Type},
};

/// What an implicit conversion costs when overloads are ranked. Each step outweighs any number of the one before.
pub mod cost {
    pub const WIDER_SCALAR: u64 = 1;
    pub const OTHER_SCALAR: u64 = 1 << 8;
    pub const RESHAPE: u64 = 1 << 16;
    pub const SPREAD: u64 = 1 << 24;
    pub const TRUNCATE: u64 = 1 << 32;
}

fn shape_cost(from: Shape, to: Shape) -> Option<u64> {
    let is_line = |shape: Shape| shape.size().0 == 1 || shape.size().1 == 1;
    let have = from.components();
    let need = to.components();
    match (from, to) {
        _ if from == to => Some(0),
        _ if have == 1 && need > 1 => Some(cost::SPREAD),
        (Shape::Matrix(rows, columns), Shape::Matrix(to_rows, to_columns)) => {
            (rows >= to_rows && columns >= to_columns).then_some(cost::TRUNCATE)
        }
        _ if have == need => Some(cost::RESHAPE),
        _ => (need == 1 || (is_line(from) && is_line(to) && have > need)).then_some(cost::TRUNCATE),
    }
}

/// The shape that two operands meet in.
pub fn common_shape(a: Shape, b: Shape) -> Option<Shape> {
    if a == b {
        return Some(a);
    }
    let (small, large) = if b.components() < a.components() { (b, a) } else { (a, b) };
    if small.components() == 1 { Some(large) } else { shape_cost(large, small).map(|_| small) }
}

impl Checker<'_> {
    /// `None` if there is no implicit conversion.
    pub(super) fn conversion_cost(&self, from: &Type, to: &Type) -> Option<u64> {
        match (from, to) {
            _ if from == to || from.is_error() || to.is_error() => Some(0),
            (Type::Numeric(from), Type::Numeric(to)) => {
                let scalar = match (from.scalar, to.scalar) {
                    (from, to) if from == to => 0,
                    (Scalar::Int, Scalar::Uint) | (Scalar::Uint, Scalar::Int) => cost::WIDER_SCALAR,
                    (from, to) => cost::OTHER_SCALAR + u64::from(to < from),
                };
                Some(shape_cost(from.shape, to.shape)? + scalar)
            }
            (Type::Sampler(from), Type::Sampler(to)) => (from.is_none() || to.is_none()).then_some(cost::WIDER_SCALAR),
            (Type::Texture(from), Type::Texture(to)) => {
                (to.dimension.is_none() || from.dimension == to.dimension).then_some(cost::WIDER_SCALAR)
            }
            (Type::Struct(from), Type::Struct(to)) if self.derives_from(*from, *to) => Some(cost::RESHAPE),
            (Type::Struct(_), to) if *to == INTERFACE => Some(cost::RESHAPE),
            (Type::Struct(_), Type::Numeric(_)) | (Type::Numeric(_), Type::Struct(_)) => None,
            (Type::Array(..), Type::Numeric(_)) | (Type::Numeric(_), Type::Array(..)) if self.is_strict() => None,
            _ => (is_data(from) && is_data(to) && self.module.components(from) == self.module.components(to))
                .then_some(cost::TRUNCATE),
        }
    }

    /// Converts implicitly, and reports what is lost or cannot be done.
    pub(super) fn coerce(&mut self, value: ExprId, to: &Type) -> ExprId {
        let from = self.ty(value);
        let span = self.span(value);
        if from == to {
            return value;
        }
        let names = || (self.type_of(value), self.module.type_name(to));
        let counts = from.numeric().zip(to.numeric()).map(|(from, to)| (from.components(), to.components()));
        if self.conversion_cost(from, to).is_none() {
            let (from_name, to_name) = names();
            let finding = causes::misfit(span, &from_name, &to_name);
            return self.fail(match (counts, from, to) {
                (Some((have, need)), _, Type::Numeric(to)) if have < need && !to.is_matrix() => {
                    let missing = need - have;
                    let zeros = ", 0".repeat(missing.into());
                    finding.help(causes::supply_components(missing, &to_name, &zeros))
                }
                (_, Type::Numeric(_), Type::Struct(_)) => finding.help(causes::clear_struct(&to_name)),
                (_, Type::Void, _) => finding.help(causes::results_are_out()),
                _ => finding,
            });
        }
        if let Some((have, need)) = counts.filter(|(have, need)| have > need) {
            let (from_name, to_name) = names();
            self.report(causes::truncation(span, &from_name, &to_name, have - need));
        }
        self.convert(value, to)
    }

    pub(super) fn coerce_numeric(&mut self, value: ExprId, to: Numeric) -> ExprId {
        if self.ty(value).numeric() == Some(to) { value } else { self.coerce(value, &to.into()) }
    }

    pub(super) fn coerce_to(&mut self, value: ExprId, scalar: Scalar, width: u8) -> ExprId {
        self.coerce_numeric(value, Numeric::vector(scalar, width))
    }

    pub(super) fn cast(&mut self, value: ExprId, to: &Type) -> ExprId {
        let from = self.ty(value);
        let have = self.module.components(from);
        let need = self.module.components(to);
        let are_matrices = [from, to].iter().all(|ty| ty.numeric().is_some_and(Numeric::is_matrix));
        let fits = is_data(from) && is_data(to) && (have == 1 || (have >= need && !are_matrices));
        if *to == Type::Void {
            return self.add(ExprKind::Sequence([value].into()), Type::Void);
        }
        if !fits && self.conversion_cost(from, to).is_none() {
            let finding = causes::bad_cast(self.at, &self.type_of(value), &self.module.type_name(to));
            return self.fail(finding);
        }
        self.convert(value, to)
    }

    /// Does a conversion that is known to be allowed.
    pub(super) fn convert(&mut self, value: ExprId, to: &Type) -> ExprId {
        match (self.ty(value), to) {
            (from, _) if from.is_error() || to.is_error() => self.error(),
            (from, _) if from == to || from.is_resource() => value,
            (_, Type::Opaque(ty)) => self.unsupported(causes::quoted(ty)),
            (&Type::Numeric(from), &Type::Numeric(to))
                if from.is_matrix() == to.is_matrix() && from.components() > 1
                    || [from.shape, to.shape].contains(&Shape::Scalar) =>
            {
                self.convert_numeric(value, to)
            }
            (from, _) if self.module.components(from) == 1 => self.spread(value, to),
            _ => self.assemble(vec![value], to),
        }
    }

    fn convert_numeric(&mut self, mut value: ExprId, to: Numeric) -> ExprId {
        let outer = self.at;
        self.at = self.span(value);
        if let ExprKind::Literal(number) = self.module[value].kind {
            let from = self.ty(value).numeric().map_or(to.scalar, |from| from.scalar);
            value = self.literal(to.scalar, constant::convert(number, from, to.scalar));
        }
        if self.ty(value).numeric() != Some(to) {
            value = self.add(ExprKind::Convert(value), to);
        }
        self.at = outer;
        value
    }

    /// The same shape with another scalar type.
    pub(super) fn retype(&mut self, value: ExprId, scalar: Scalar) -> ExprId {
        match self.ty(value).numeric() {
            Some(numeric) if numeric.scalar != scalar => self.convert(value, &numeric.with_scalar(scalar).into()),
            _ => value,
        }
    }
}

fn is_data(ty: &Type) -> bool {
    matches!(ty.innermost(), Type::Numeric(_) | Type::Struct(_))
}
