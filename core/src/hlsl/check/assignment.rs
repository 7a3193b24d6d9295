//! Assignments and increments, and what may be their target.

use alloc::vec::Vec;

use super::Checker;
use crate::{
    hlsl::{causes, tree::*},
    types::{Scalar, Type},
};

impl Checker<'_> {
    /// `target = value`, or with an operator `target += value`.
    pub(super) fn assign(&mut self, target: ExprId, operator: Option<BinaryOperator>, value: ExprId) -> ExprId {
        let target = self.uncast(target);
        if self.any_error(&[target, value]) || !self.claim(target) {
            return self.error();
        }
        let Some(operator) = operator else { return self.store(target, value) };
        self.check_not_bool(target);
        let target = self.pin(target);
        // The call may change the target, and then the changed value is the operand.
        let value =
            if self.facts(value).has_calls && self.may_change(value, target) { self.copy(value) } else { value };
        let result = self.binary(operator, target, value);
        self.store(target, result)
    }

    /// The part of a variable that a cast keeps, if it only drops components: `(float3)colour = …`.
    pub(super) fn uncast(&mut self, target: ExprId) -> ExprId {
        let ExprKind::Convert(whole) = self.module[target].kind else { return target };
        let (Some(from), Some(to)) = (self.ty(whole).numeric(), self.ty(target).numeric()) else { return target };
        let is_cut = from.scalar == to.scalar && from.is_matrix() == to.is_matrix() && from.components() > 1;
        if !is_cut || self.root(whole).is_none() {
            return target;
        }
        let (rows, columns) = to.shape.size();
        let whole = self.pin(whole);
        let places = &[0, 1, 2, 3][..columns.into()];
        if !to.is_matrix() {
            return self.swizzle(whole, places);
        }
        let mut parts = Vec::new();
        for row in 0..rows.into() {
            let row = self.element(whole, row);
            parts.push(self.swizzle(row, places));
        }
        let id = self.add(ExprKind::Construct(parts.into()), to);
        self.facts[id.0 as usize].is_scattered = true;
        id
    }

    /// Whether a call in `value` is handed the variable that `target` is a part of, or that variable is static.
    fn may_change(&self, value: ExprId, target: ExprId) -> bool {
        let Some(variable) = self.root(target) else { return false };
        let mut changes = self.module[variable].storage == Storage::Static;
        if let ExprKind::Call(function, arguments) = &self.module[value].kind {
            changes |= self.module[*function].parameters.iter().zip(arguments).any(|(&parameter, &argument)| {
                self.module[parameter].direction().writes() && self.root(argument) == Some(variable)
            });
        }
        self.module[value].kind.for_each_operand(|operand| {
            changes = changes || (self.facts(operand).has_calls && self.may_change(operand, target));
        });
        changes
    }

    pub(super) fn increment(&mut self, target: ExprId, is_decrement: bool, is_postfix: bool) -> ExprId {
        let operator = if is_decrement { BinaryOperator::Subtract } else { BinaryOperator::Add };
        let Some(ty) = self.operand(target, if is_decrement { "--" } else { "++" }) else { return self.error() };
        if !self.claim(target) {
            return self.error();
        }
        self.check_not_bool(target);
        if !ty.is_matrix() && ty.scalar != Scalar::Bool && !self.facts(target).is_scattered {
            return self.add(ExprKind::Increment { target, is_decrement, is_postfix }, ty);
        }
        let target = self.pin(target);
        let before = self.copy(target);
        let one = self.int(1);
        let after = self.binary(operator, before, one);
        let stored = self.store(target, after);
        self.pending.push(stored);
        if is_postfix { before } else { self.copy(target) }
    }

    /// Converts `value` and assigns it to a place that has been claimed.
    pub(super) fn store(&mut self, target: ExprId, value: ExprId) -> ExprId {
        let ty = self.ty(target).clone();
        let value = self.coerce(value, &ty);
        let Some(elements) = self.scattered(target).filter(|_| !self.any_error(&[value])) else {
            return self.add(ExprKind::Assign { target, value }, ty);
        };
        let value = self.copy(value);
        for (place, element) in elements.into_iter().enumerate() {
            let component = self.element(value, place as u32);
            self.store_now(element, component);
        }
        value
    }

    pub(super) fn store_now(&mut self, target: ExprId, value: ExprId) {
        let stored = self.store(target, value);
        self.pending.push(stored);
    }

    fn scattered(&self, target: ExprId) -> Option<Vec<ExprId>> {
        match &self.module[target].kind {
            ExprKind::Construct(elements) if self.facts(target).is_scattered => Some(elements.to_vec()),
            _ => None,
        }
    }

    /// Notes that `target` is written, or reports why it cannot be.
    pub(super) fn claim(&mut self, target: ExprId) -> bool {
        let span = self.span(target);
        let place = self.scattered(target).map_or(target, |elements| elements[0]);
        let Some(id) = self.root(place).filter(|&id| self.module[id].storage != Storage::Temporary) else {
            if !self.ty(target).is_error() {
                self.fail(causes::store_in_value(span));
            }
            return false;
        };
        if let (ExprKind::Swizzle(_, places), Type::Numeric(ty)) = (&self.module[target].kind, self.ty(target)) {
            let places = &places[..ty.components().into()];
            if places.iter().enumerate().any(|(at, place)| places[..at].contains(place)) {
                self.fail(causes::store_in_repeated_swizzle(span));
                return false;
            }
        }
        let Variable { name, is_const, storage, is_written, .. } = &self.module[id];
        if *is_const {
            self.fail(causes::store_in_constant(span, &name.text).declared_here(name.span));
            return false;
        }
        if *storage == Storage::Uniform && !is_written {
            let cause = if self.guards_globals() { causes::uniform_written } else { causes::store_in_uniform };
            self.report(cause(span, &name.text));
        }
        self.module[id].is_written = true;
        true
    }
}
