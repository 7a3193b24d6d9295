//! Constructors, initialiser lists and struct casts. HLSL reads all three as a flat run of scalars, whatever the
//! brackets say; values are taken apart here only where they straddle a boundary of the type that is being filled.

use alloc::{rc::Rc, vec::Vec};

use super::Checker;
use crate::{
    hlsl::{causes, tree::*},
    syntax,
    types::{Numeric, Shape, Type},
};

impl Checker<'_> {
    /// `float3(a, b)`
    pub(super) fn construct(&mut self, ty: &Type, arguments: Vec<ExprId>) -> ExprId {
        if ty.numeric().is_none() && !ty.is_error() {
            let name = self.module.type_name(ty);
            let finding = causes::no_constructor(self.at, &name);
            return self.fail(finding.help(match ty {
                Type::Texture(_) => causes::read_texture(),
                _ => causes::declare_with_list(&name),
            }));
        }
        self.fill(ty, arguments)
    }

    /// The value of a declaration's initialiser. An array of length 0 takes its length from it.
    pub(super) fn initializer(&mut self, id: syntax::ExprId, ty: &mut Type) -> ExprId {
        self.enclosed(|this| {
            let mut values = Vec::new();
            this.list_values(id, &mut values);
            this.at = this.tree[id].span;
            if let Type::Array(element, 0) = ty {
                let length = this.count(&values).div_ceil(this.module.components(element).max(1));
                let length = length.clamp(1, u32::MAX.into()) as u32;
                *ty = if this.any_error(&values) { Type::Error } else { Type::Array(Rc::clone(element), length) };
            }
            match (&this.tree[id].kind, values.as_slice()) {
                (syntax::ExprKind::List(_), _) => this.fill(ty, values),
                (_, &[value]) => this.coerce(value, ty),
                _ => this.error(),
            }
        })
    }

    fn list_values(&mut self, id: syntax::ExprId, values: &mut Vec<ExprId>) {
        match &self.tree[id].kind {
            syntax::ExprKind::List(items) => items.iter().for_each(|&item| self.list_values(item, values)),
            _ => values.push(self.expression(id)),
        }
    }

    fn count(&self, values: &[ExprId]) -> u64 {
        values.iter().fold(0, |sum, &value| sum.saturating_add(self.module.components(self.ty(value))))
    }

    fn fill(&mut self, ty: &Type, values: Vec<ExprId>) -> ExprId {
        if ty.is_error() || self.any_error(&values) {
            return self.error();
        }
        let have = self.count(&values);
        let need = self.module.components(ty);
        if have == need {
            return self.assemble(values, ty);
        }
        let name = self.module.type_name(ty);
        let finding = causes::component_count(self.at, &name, need, have);
        self.fail(match values.len() {
            1 if have == 1 => finding.help(causes::cast_to_repeat(&name)),
            1 if have > need => finding.help(causes::cast_to_drop(&name)),
            _ => finding,
        })
    }

    /// A value of the type from the first components of `values`.
    pub(super) fn assemble(&mut self, mut values: Vec<ExprId>, ty: &Type) -> ExprId {
        values.reverse();
        self.take(&mut values, ty).unwrap_or_else(|| self.error())
    }

    /// `rest` has the next value last.
    fn take(&mut self, rest: &mut Vec<ExprId>, ty: &Type) -> Option<ExprId> {
        if self.module.components(ty) == 0 {
            return Some(self.add(ExprKind::Zero, ty.clone()));
        }
        loop {
            let next = rest.pop()?;
            let from = self.ty(next);
            let is_aggregate = matches!(from, Type::Struct(_) | Type::Array(..));
            if from == ty || from.numeric().zip(ty.numeric()).is_some_and(|(from, to)| from.shape == to.shape) {
                return Some(self.convert(next, ty));
            } else if is_aggregate && self.module.components(from) >= self.module.components(ty) {
                self.split(next, rest)?;
            } else {
                rest.push(next);
                break;
            }
        }
        let parts = match ty {
            Type::Numeric(numeric) => return self.take_numeric(rest, *numeric),
            Type::Array(element, length) => (0..*length).map(|_| self.take(rest, element)).collect::<Option<_>>()?,
            Type::Struct(id) => (0..self.module[*id].members.len())
                .map(|member| self.take(rest, &self.module[*id].members[member].ty.clone()))
                .collect::<Option<_>>()?,
            _ => return rest.pop().map(|next| self.coerce(next, ty)),
        };
        self.expand(1, self.at).then(|| self.add(ExprKind::Construct(parts), ty.clone()))
    }

    fn take_numeric(&mut self, rest: &mut Vec<ExprId>, ty: Numeric) -> Option<ExprId> {
        let mut missing = ty.components();
        let mut parts = Vec::with_capacity(rest.len().min(missing.into()));
        while missing > 0 {
            let next = rest.pop()?;
            match self.ty(next) {
                Type::Numeric(part) if !part.is_matrix() && part.components() <= missing => {
                    missing -= part.components();
                    parts.push(self.retype(next, ty.scalar));
                }
                Type::Numeric(_) | Type::Struct(_) | Type::Array(..) => self.split(next, rest)?,
                _ => return Some(self.coerce(next, &ty.into())),
            }
        }
        Some(match parts[..] {
            [only] if !ty.is_matrix() => only,
            _ => self.add(ExprKind::Construct(parts.into()), ty),
        })
    }

    /// Puts the members, elements, rows or components of `value` in its place.
    fn split(&mut self, value: ExprId, rest: &mut Vec<ExprId>) -> Option<()> {
        let ty = self.ty(value).clone();
        let count = match &ty {
            Type::Struct(id) => self.module[*id].members.len() as u32,
            Type::Array(_, length) => *length,
            Type::Numeric(Numeric { shape: Shape::Matrix(count, _) | Shape::Vector(count), .. }) => (*count).into(),
            _ => return None,
        };
        self.expand(count.into(), self.at).then_some(())?;
        let value = self.share(value);
        for place in (0..count).rev() {
            rest.push(if matches!(ty, Type::Struct(_)) {
                self.field(value, place)
            } else {
                self.element(value, place)
            });
        }
        Some(())
    }

    /// A value of the type with `value`, which has one component, in all of its own.
    pub(super) fn spread(&mut self, mut value: ExprId, ty: &Type) -> ExprId {
        if matches!(self.module[value].kind, ExprKind::Literal(0.0)) {
            return self.add(ExprKind::Zero, ty.clone());
        }
        let mut rest = Vec::new();
        while !matches!(self.ty(value), Type::Numeric(Numeric { shape: Shape::Scalar, .. })) {
            match self.split(value, &mut rest).and_then(|()| rest.pop()) {
                Some(part) => value = part,
                None => return self.fail(causes::spread_of_no_number(self.at)),
            }
        }
        let count = self.module.components(ty);
        if !self.expand(count, self.at) {
            return self.error();
        }
        let value = self.share(value);
        self.assemble(alloc::vec![value; count as usize], ty)
    }
}
