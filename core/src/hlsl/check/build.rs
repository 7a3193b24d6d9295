//! Making expressions, and the temporaries that keep them shallow and evaluate each operand once.

use super::Checker;
use crate::{
    hlsl::{constant, tree::*},
    source::Span,
    types::{Numeric, Scalar, Type},
};

/// An expression deeper than this moves into a temporary.
const MAX_DEPTH: u16 = 32;

#[derive(Clone, Copy, Default)]
pub struct Facts {
    depth: u16,
    pub has_calls: bool,
    pub reads_locals: bool,
    /// A `Construct` of matrix elements that can be assigned to: `m._11_22`.
    pub is_scattered: bool,
}

impl Checker<'_> {
    pub(super) fn add(&mut self, kind: ExprKind, ty: impl Into<Type>) -> ExprId {
        let mut facts = Facts { has_calls: matches!(kind, ExprKind::Call(..)), ..Facts::default() };
        if let ExprKind::Variable(id) = kind {
            let variable = &self.module[id];
            facts.reads_locals = match variable.storage {
                Storage::Local | Storage::Parameter(_) => !variable.is_local_constant(),
                // Once assigned to, it no longer has the value that it was set up with, which is the one that fxc reads.
                Storage::Static => variable.is_written && self.frame.function.is_some() && !self.is_strict(),
                Storage::Uniform | Storage::Temporary => false,
            };
        }
        kind.for_each_operand(|operand| {
            let inner = self.facts(operand);
            facts.depth = facts.depth.max(inner.depth.saturating_add(1));
            facts.has_calls |= inner.has_calls;
            facts.reads_locals |= inner.reads_locals;
        });
        self.facts.push(facts);
        self.module.expressions.push(Expr { kind, ty: ty.into(), span: self.at });
        ExprId(self.module.expressions.len() as u32 - 1)
    }

    pub(super) fn facts(&self, id: ExprId) -> Facts {
        self.facts[id.0 as usize]
    }

    pub(super) fn literal(&mut self, scalar: Scalar, value: f64) -> ExprId {
        self.add(ExprKind::Literal(value), Numeric::scalar(scalar))
    }

    pub(super) fn float(&mut self, value: f64) -> ExprId {
        self.literal(Scalar::Float, value)
    }

    pub(super) fn int(&mut self, value: u32) -> ExprId {
        self.literal(Scalar::Int, value.into())
    }

    pub(super) fn read(&mut self, id: VariableId) -> ExprId {
        self.add(ExprKind::Variable(id), self.module[id].ty.clone())
    }

    pub(super) fn add_variable(&mut self, name: Ident, ty: Type, storage: Storage) -> VariableId {
        let namespace = self.scopes.namespace().into();
        self.module.variables.push(Variable { namespace, ..Variable::new(name, ty, storage) });
        VariableId(self.module.variables.len() as u32 - 1)
    }

    /// A temporary that is yet to be assigned.
    pub(super) fn temporary(&mut self, ty: Type) -> ExprId {
        let id = self.add_variable(Ident { span: self.at, ..Ident::default() }, ty, Storage::Temporary);
        self.module[id].is_written = true;
        self.read(id)
    }

    /// Evaluates `value` now, into a temporary.
    pub(super) fn copy(&mut self, value: ExprId) -> ExprId {
        let Expr { ty, span, .. } = &self.module[value];
        let ty = ty.clone();
        let span = *span;
        if !matches!(ty.innermost(), Type::Numeric(_) | Type::Struct(_)) {
            return value;
        }
        let target = self.temporary(ty.clone());
        self.module[target].span = span;
        let assignment = self.add(ExprKind::Assign { target, value }, ty);
        self.pending.push(assignment);
        target
    }

    /// An expression with the same value that may be used many times.
    pub(super) fn share(&mut self, value: ExprId) -> ExprId {
        match self.module[value].kind {
            ExprKind::Literal(_) => value,
            _ if self.root(value).is_some() => self.pin(value),
            _ => self.copy(value),
        }
    }

    /// The same place, with its computed indices evaluated now.
    pub(super) fn pin(&mut self, place: ExprId) -> ExprId {
        let kind = match self.module[place].kind {
            ExprKind::Member(base, member) => match self.pin(base) {
                pinned if pinned == base => return place,
                pinned => ExprKind::Member(pinned, member),
            },
            ExprKind::Swizzle(base, places) => match self.pin(base) {
                pinned if pinned == base => return place,
                pinned => ExprKind::Swizzle(pinned, places),
            },
            ExprKind::Index(base, index) => {
                let pinned = self.pin(base);
                match self.module[index].kind {
                    ExprKind::Literal(_) | ExprKind::Variable(_) if pinned == base => return place,
                    ExprKind::Literal(_) | ExprKind::Variable(_) => ExprKind::Index(pinned, index),
                    _ => ExprKind::Index(pinned, self.copy(index)),
                }
            }
            _ => return place,
        };
        self.add(kind, self.ty(place).clone())
    }

    /// The variable that a place is a part of.
    pub(super) fn root(&self, id: ExprId) -> Option<VariableId> {
        self.module.root(id)
    }

    /// Runs `build`, and puts what it left pending in front of its result.
    pub(super) fn enclosed(&mut self, build: impl FnOnce(&mut Self) -> ExprId) -> ExprId {
        let start = self.pending.len();
        let value = build(self);
        if self.pending.len() == start {
            return value;
        }
        let mut steps = self.pending.split_off(start);
        steps.push(value);
        self.at = self.span(value);
        self.add(ExprKind::Sequence(steps.into()), self.ty(value).clone())
    }

    /// One link of a chain, built from operands that are already checked.
    pub(super) fn link(&mut self, span: Span, build: impl FnOnce(&mut Self) -> ExprId) -> ExprId {
        self.at = span;
        let value = self.enclosed(build);
        self.shallow(value)
    }

    /// Moves a deep value into a temporary. A place stays one; its depth is bounded by that of types.
    pub(super) fn shallow(&mut self, value: ExprId) -> ExprId {
        let facts = self.facts(value);
        if facts.depth > MAX_DEPTH && !facts.is_scattered && self.root(value).is_none() {
            self.copy(value)
        } else {
            value
        }
    }

    /// Runs `build`, and notes that what it makes stands for the intrinsic or method `name`.
    pub(super) fn spelled_out(&mut self, name: &'static str, build: impl FnOnce(&mut Self) -> ExprId) -> ExprId {
        let first = self.module.expressions.len() as u32;
        let value = build(self);
        if self.is_strict() {
            self.module.intrinsic_calls.push((first..self.module.expressions.len() as u32, name));
        }
        value
    }

    /// The value of a scalar that is known without running the shader.
    pub(super) fn constant_scalar(&self, id: ExprId, reads: constant::Reads) -> Option<f64> {
        self.ty(id).numeric().filter(|numeric| numeric.components() == 1)?;
        constant::evaluate(&self.module, id, reads)?.first().copied()
    }
}
