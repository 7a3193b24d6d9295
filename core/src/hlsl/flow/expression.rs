//! Expressions, as one value for each component. fxc evaluates every operand, also of `&&`, `||` and `?:`.
//!
//! The common operations work on one stack of components, which spares each operand a vector of its own.

use alloc::{vec, vec::Vec};

use super::{
    Followed, Halt, Machine, causes,
    fault::Fault,
    memory::Place,
    value::{Id, Kind, ONE, Value, ZERO},
};
use crate::{
    hlsl::{Profile, Reads, evaluate, tree::*},
    source::Span,
    types::{Numeric, Scalar, Shape, Type},
};

/// A component of a value that may be one scalar for all.
pub fn spread(value: &[Id], at: usize) -> Id {
    value.get(if value.len() == 1 { 0 } else { at }).copied().unwrap_or(ZERO)
}

impl Machine<'_> {
    pub(super) fn value(&mut self, id: ExprId) -> Followed<Vec<Id>> {
        let start = self.push(id)?;
        Ok(self.pop_from(start))
    }

    /// Of a scalar.
    pub(super) fn single(&mut self, id: ExprId) -> Followed<Id> {
        let start = self.push(id)?;
        let value = self.stack.get(start).copied().unwrap_or(ZERO);
        self.stack.truncate(start);
        Ok(value)
    }

    /// Puts the components on the stack, and says where they start.
    pub(super) fn push(&mut self, id: ExprId) -> Followed<usize> {
        let start = self.stack.len();
        self.descend()?;
        let Expr { kind, ty, span } = &self.module[id];
        match kind {
            ExprKind::Literal(number) => self.stack.push(self.values.constant(*number)),
            ExprKind::Variable(variable) => {
                let count = self.count(ty)?;
                self.push_place(&Place::whole(*variable, count, *span))?;
            }
            ExprKind::Member(..) | ExprKind::Swizzle(..) | ExprKind::Index(..) => self.part(id)?,
            ExprKind::Convert(operand) => self.conversion(*operand, ty, *span)?,
            ExprKind::Construct(parts) => {
                for &part in parts {
                    self.push(part)?;
                }
            }
            ExprKind::Binary(operator, left, right) => self.binary(id, *operator, *left, *right)?,
            ExprKind::Intrinsic(intrinsic, arguments) => self.intrinsic(id, *intrinsic, arguments)?,
            _ => {
                let value = self.other_value(id)?;
                self.stack.extend(value);
            }
        }
        self.depth -= 1;
        Ok(start)
    }

    pub(super) fn pop_from(&mut self, start: usize) -> Vec<Id> {
        let value = self.stack[start..].to_vec();
        self.stack.truncate(start);
        value
    }

    /// The rarer operations, which each build a vector.
    fn other_value(&mut self, id: ExprId) -> Followed<Vec<Id>> {
        let Expr { kind, ty, span } = &self.module[id];
        match kind {
            ExprKind::Zero => Ok(vec![ZERO; self.count(ty)?]),
            ExprKind::Unary(operator, operand) => self.unary(id, *operator, *operand),
            ExprKind::Select { condition, accept, reject } => self.select([*condition, *accept, *reject]),
            ExprKind::Assign { target, value } => {
                let value = self.value(*value)?;
                let place = self.place(*target)?.ok_or(Halt::Untranslated)?;
                self.module.root(*target).into_iter().for_each(|variable| self.check_precision(variable, true));
                self.store(&place, &value)?;
                Ok(value)
            }
            ExprKind::Increment { target, is_decrement, is_postfix } => self.step(*target, *is_decrement, *is_postfix),
            ExprKind::Sequence(steps) => Ok(self.values_of(steps)?.pop().unwrap_or_default()),
            ExprKind::Call(function, arguments) => self.call(*function, arguments),
            ExprKind::Texture(access) => self.texture(id, access),
            ExprKind::Unsupported(what) if what.text("name") == Some("noise") => {
                self.refuse(causes::noise(*span));
                Err(Halt::Untranslated)
            }
            _ => Err(Halt::Untranslated),
        }
    }

    pub(super) fn values_of(&mut self, ids: &[ExprId]) -> Followed<Vec<Vec<Id>>> {
        let mut values = Vec::with_capacity(ids.len());
        for &id in ids {
            values.push(self.value(id)?);
        }
        Ok(values)
    }

    /// A part of a variable, or of any other value.
    fn part(&mut self, id: ExprId) -> Followed<()> {
        let count = self.count(&self.module[id].ty)?;
        if let Some(place) = self.place(id)? {
            return self.push_place(&place);
        }
        let part = self.part_of_value(id, count)?;
        self.stack.extend(part);
        Ok(())
    }

    fn part_of_value(&mut self, id: ExprId, count: usize) -> Followed<Vec<Id>> {
        let (whole, start) = match self.module[id].kind {
            ExprKind::Swizzle(base, places) => {
                let whole = self.value(base)?;
                return Ok(places[..count].iter().map(|&at| spread(&whole, at.into())).collect());
            }
            ExprKind::Member(base, member) => {
                let Type::Struct(id) = self.module[base].ty else { return Err(Halt::Untranslated) };
                (self.value(base)?, self.module[id].members[member as usize].offset as usize)
            }
            ExprKind::Index(base, index) => match (self.value(base)?, self.index(base, index)?) {
                (whole, Ok(at)) => (whole, at * count),
                (whole, Err(unknown)) => return Ok(vec![self.any_of(&whole, unknown)?; count]),
            },
            _ => return Err(Halt::Untranslated),
        };
        Ok(whole.get(start..start + count).ok_or(Halt::Untranslated)?.to_vec())
    }

    fn conversion(&mut self, operand: ExprId, ty: &Type, span: Span) -> Followed<()> {
        let start = self.push(operand)?;
        let end = self.stack.len();
        let (from, to): (Numeric, Numeric) =
            self.module[operand].ty.numeric().zip(ty.numeric()).ok_or(Halt::Untranslated)?;
        let stride = from.shape.size().1;
        let columns = to.shape.size().1;
        let place = |at: u8| if from.shape == Shape::Scalar { 0 } else { at / columns * stride + at % columns };
        for at in 0..to.components() {
            self.stack.push(spread(&self.stack[start..end], place(at).into()));
        }
        self.stack.drain(start..end);
        let makes_unsigned = to.scalar == Scalar::Uint && from.scalar != Scalar::Uint;
        if makes_unsigned
            && self.is(|profile| !profile.has_integers())
            && self.stack[start..].iter().any(|&id| self.values[id].may_be_negative())
        {
            // A loop's condition can tell fxc the sign of an integer.
            let is_in_loop = self.seen.loops > 0 && !self.seen.is_before_first_trip;
            let is_sure = self.path.is_sure() && (!is_in_loop || from.scalar == Scalar::Float);
            self.report(causes::uint_may_be_negative(span, self.profile_name()), is_sure);
        }
        self.stack[start..].iter_mut().for_each(|id| *id = self.values.convert(*id, from.scalar, to.scalar));
        Ok(())
    }

    fn unary(&mut self, id: ExprId, operator: UnaryOperator, operand: ExprId) -> Followed<Vec<Id>> {
        let value = self.value(operand)?;
        let scalar = self.scalar_of(id);
        if operator == UnaryOperator::BitNot {
            self.check_bits(id, "~");
        }
        let all_bits = if scalar == Scalar::Uint { u32::MAX.into() } else { -1.0 };
        let apply = |component| match operator {
            UnaryOperator::Negate => self.values.binary(BinaryOperator::Subtract, ZERO, component, scalar),
            UnaryOperator::Not => self.values.not(component),
            UnaryOperator::BitNot => {
                let mask = self.values.constant(all_bits);
                self.values.binary(BinaryOperator::BitXor, component, mask, scalar)
            }
        };
        Ok(value.into_iter().map(apply).collect())
    }

    fn binary(&mut self, id: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) -> Followed<()> {
        let scalar = self.scalar_of(left);
        let left = self.push(left)?;
        let right = self.push(right)?;
        let end = self.stack.len();
        if operator.is_bitwise() {
            self.check_bits(id, operator.symbol());
        }
        let is_division = matches!(operator, BinaryOperator::Divide | BinaryOperator::Remainder);
        if is_division
            && scalar != Scalar::Float
            && self.stack[right..].contains(&ZERO)
            && self.is(Profile::has_integers)
        {
            let is_sure = self.path.is_sure() && !self.may_stay_a_loop();
            self.report(causes::integer_divided_by_zero(self.module[id].span), is_sure);
        }
        for at in 0..(right - left).max(end - right) {
            let a = spread(&self.stack[left..right], at);
            let b = spread(&self.stack[right..end], at);
            let is_infinite = operator == BinaryOperator::Divide && b == ZERO && a != ZERO;
            let result = if is_infinite { self.non_finite(id) } else { self.values.binary(operator, a, b, scalar) };
            self.stack.push(result);
        }
        self.stack.drain(left..end);
        Ok(())
    }

    /// Without integers, fxc takes a bitwise operator only between constants that are declared as such.
    fn check_bits(&mut self, id: ExprId, symbol: &str) {
        let is_written = self.module.intrinsic_of(id).is_none();
        if is_written && self.is(|profile| !profile.has_integers()) && !self.is_literal(id) {
            self.refuse(causes::bits_without_integers(self.module[id].span, symbol, self.profile_name()));
        }
    }

    /// A long chain of constants goes through temporaries, which only the whole chain can evaluate.
    fn is_literal(&self, id: ExprId) -> bool {
        let mut open = vec![id];
        while let Some(id) = open.pop() {
            match &self.module[id].kind {
                ExprKind::Variable(variable) if self.module[*variable].storage == Storage::Temporary => {}
                ExprKind::Variable(_) if evaluate(self.module, id, Reads::Constants).is_none() => return false,
                ExprKind::Call(..) | ExprKind::Texture(_) => return false,
                kind => kind.for_each_operand(|operand| open.push(operand)),
            }
        }
        true
    }

    /// An infinity or a NaN from constants, which Direct3D 9's code cannot hold.
    pub(super) fn non_finite(&mut self, id: ExprId) -> Id {
        let value = self.values.add(Value { kind: Kind::NonFinite, is_doubtful: true, ..Value::ANY });
        // In a loop that fxc does not unroll, it is no constant.
        if self.seen.loops == 0 && self.module.intrinsic_of(id) != Some("frexp") && self.is(|it| !it.has_integers()) {
            let finding = causes::non_finite(self.module[id].span, self.profile_name());
            self.refuse_if_used(value, Fault::Other(finding), true);
        }
        value
    }

    fn select(&mut self, operands: [ExprId; 3]) -> Followed<Vec<Id>> {
        let values = self.values_of(&operands)?;
        let choose = |at| {
            let [condition, accept, reject] = [0, 1, 2].map(|operand| spread(&values[operand], at));
            match condition {
                ONE => accept,
                ZERO => reject,
                _ => self.values.either(accept, reject, condition),
            }
        };
        Ok((0..values[1].len()).map(choose).collect())
    }

    fn step(&mut self, target: ExprId, is_decrement: bool, is_postfix: bool) -> Followed<Vec<Id>> {
        let place = self.place(target)?.ok_or(Halt::Untranslated)?;
        let before = self.load(&place)?;
        let operator = if is_decrement { BinaryOperator::Subtract } else { BinaryOperator::Add };
        let scalar = self.scalar_of(target);
        let after: Vec<_> = before.iter().map(|&id| self.values.binary(operator, id, ONE, scalar)).collect();
        self.store(&place, &after)?;
        Ok(if is_postfix { before } else { after })
    }
}
