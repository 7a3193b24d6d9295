//! The value of an expression that is known without running the shader, as its components in a flat list.

mod intrinsic;

use alloc::{borrow::Cow, vec, vec::Vec};
use hashbrown::HashMap;

pub use self::intrinsic::{component, evaluate as intrinsic};
use super::tree::*;
use crate::types::{Numeric, Scalar, Shape, Type};

/// A larger value is not evaluated.
const MAX_COMPONENTS: u64 = 1 << 18;

/// Which variables count as known; each choice adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reads {
    /// `const` ones that the host cannot set.
    Constants,
    /// Also `const` uniforms, which old effects use as sizes.
    ConstUniforms,
    /// All, at their initial values.
    InitialValues,
}

pub fn evaluate(module: &Module, id: ExprId, reads: Reads) -> Option<Vec<f64>> {
    Evaluator { module, reads, temporaries: None }.value(id).map(Cow::into_owned)
}

struct Evaluator<'a> {
    module: &'a Module,
    reads: Reads,
    temporaries: Option<HashMap<VariableId, Vec<f64>>>,
}

impl<'a> Evaluator<'a> {
    fn value(&mut self, id: ExprId) -> Option<Cow<'a, [f64]>> {
        let module = self.module;
        let Expr { kind, ty, .. } = &module[id];
        let count = Some(module.components(ty)).filter(|&count| count <= MAX_COMPONENTS)? as usize;
        let scalar_of = |id: ExprId| module[id].ty.numeric().map(|numeric| numeric.scalar);
        Some(Cow::Owned(match kind {
            ExprKind::Literal(value) => return Some(Cow::Borrowed(core::slice::from_ref(value))),
            ExprKind::Variable(id) => return self.variable(*id),
            ExprKind::Zero => vec![0.0; count],
            ExprKind::Member(base, place) => {
                let (value, &Type::Struct(id)) = (self.value(*base)?, &module[*base].ty) else { return None };
                return part(value, module[id].members[*place as usize].offset as usize, count);
            }
            ExprKind::Index(base, index) => {
                let place = self.value(*index)?.first().copied().filter(|place| *place >= 0.0)?;
                return part(self.value(*base)?, (place as usize).checked_mul(count)?, count);
            }
            ExprKind::Swizzle(base, places) => {
                let value = self.value(*base)?;
                places.iter().take(count).map(|&place| value.get(usize::from(place)).copied()).collect::<Option<_>>()?
            }
            ExprKind::Convert(operand) => {
                reshape(&self.value(*operand)?, module[*operand].ty.numeric()?, ty.numeric()?)?
            }
            ExprKind::Construct(parts) => self.values(parts)?.concat(),
            ExprKind::Unary(operator, operand) => {
                let scalar = scalar_of(id)?;
                self.value(*operand)?.iter().map(|&value| unary(*operator, value, scalar)).collect()
            }
            ExprKind::Binary(operator, left, right) => {
                let scalar = scalar_of(*left)?;
                let left = self.value(*left)?;
                let right = self.value(*right)?;
                (0..count)
                    .map(|at| binary(*operator, spread(&left, at)?, spread(&right, at)?, scalar))
                    .collect::<Option<_>>()?
            }
            ExprKind::Select { condition, accept, reject } => {
                let [condition, accept, reject] = &self.values(&[*condition, *accept, *reject])?[..] else {
                    return None;
                };
                let pick = |at| if spread(condition, at)? != 0.0 { accept.get(at) } else { reject.get(at) }.copied();
                (0..count).map(pick).collect::<Option<_>>()?
            }
            ExprKind::Assign { target, value } => {
                let ExprKind::Variable(variable) = module[*target].kind else { return None };
                let value = self.value(*value).filter(|_| module[variable].storage == Storage::Temporary)?.into_owned();
                self.temporaries.get_or_insert_default().insert(variable, value.clone());
                value
            }
            ExprKind::Sequence(steps) => return self.values(steps)?.pop(),
            ExprKind::Intrinsic(function, arguments) => {
                let values = self.values(arguments)?;
                let types: Vec<_> = arguments.iter().map(|&id| module[id].ty.numeric()).collect::<Option<_>>()?;
                intrinsic::evaluate(*function, &values, &types, ty.numeric()?)?
            }
            _ => return None,
        }))
    }

    fn values(&mut self, ids: &[ExprId]) -> Option<Vec<Cow<'a, [f64]>>> {
        // Stops early, so that a list of large values is not held when its whole would be refused.
        let mut total = 0;
        ids.iter()
            .map(|&id| {
                self.value(id).filter(|value| {
                    total += value.len() as u64;
                    total <= 4 * MAX_COMPONENTS
                })
            })
            .collect()
    }

    fn variable(&self, id: VariableId) -> Option<Cow<'a, [f64]>> {
        let variable = &self.module[id];
        let needs = match variable.storage {
            Storage::Temporary => return self.temporaries.as_ref()?.get(&id).cloned().map(Cow::Owned),
            Storage::Parameter(_) => return None,
            _ if !variable.is_const => Reads::InitialValues,
            Storage::Uniform => Reads::ConstUniforms,
            Storage::Static | Storage::Local => Reads::Constants,
        };
        let is_unset =
            variable.storage != Storage::Local && variable.initializer.is_none() && needs == Reads::InitialValues;
        match &variable.value {
            _ if self.reads < needs => None,
            Some(value) => Some(Cow::Borrowed(value)),
            None => variable.ty.numeric().filter(|_| is_unset).map(|ty| Cow::Owned(vec![0.0; ty.components().into()])),
        }
    }
}

fn part(value: Cow<[f64]>, start: usize, count: usize) -> Option<Cow<[f64]>> {
    Some(match value {
        Cow::Borrowed(all) => Cow::Borrowed(all.get(start..)?.get(..count)?),
        Cow::Owned(all) => Cow::Owned(all.get(start..)?.get(..count)?.to_vec()),
    })
}

/// A component of a value that may be one scalar for all.
fn spread(value: &[f64], at: usize) -> Option<f64> {
    value.get(if value.len() == 1 { 0 } else { at }).copied()
}

fn reshape(value: &[f64], from: Numeric, to: Numeric) -> Option<Vec<f64>> {
    let (_, stride) = from.shape.size();
    let (_, columns) = to.shape.size();
    let place = |at: u8| if from.shape == Shape::Scalar { 0 } else { at / columns * stride + at % columns };
    (0..to.components()).map(|at| Some(convert(*value.get(usize::from(place(at)))?, from.scalar, to.scalar))).collect()
}

pub fn convert(value: f64, from: Scalar, to: Scalar) -> f64 {
    match (from, to) {
        (_, Scalar::Bool) => u8::from(value != 0.0).into(),
        (_, Scalar::Float) => value,
        (Scalar::Float, Scalar::Int) => (value as f32 as i32).into(),
        (Scalar::Float, Scalar::Uint) => (value as f32 as u32).into(),
        _ => wrap(value as i64, to),
    }
}

fn wrap(value: i64, scalar: Scalar) -> f64 {
    if scalar == Scalar::Uint { (value as u32).into() } else { (value as i32).into() }
}

pub fn unary(operator: UnaryOperator, value: f64, scalar: Scalar) -> f64 {
    match operator {
        UnaryOperator::Negate if scalar == Scalar::Float => -value,
        UnaryOperator::Negate => wrap(-(value as i64), scalar),
        UnaryOperator::Not => u8::from(value == 0.0).into(),
        UnaryOperator::BitNot => wrap(!(value as i64), scalar),
    }
}

pub fn binary(operator: BinaryOperator, left: f64, right: f64, scalar: Scalar) -> Option<f64> {
    use BinaryOperator::*;
    if scalar != Scalar::Float {
        let right = if matches!(operator, ShiftLeft | ShiftRight) { right as i64 & 31 } else { right as i64 };
        return Some(wrap(on_integers(operator, left as i64, right)?, scalar));
    }
    Some(match operator {
        Add => left + right,
        Subtract => left - right,
        Multiply => left * right,
        Divide => left / right,
        Remainder => libm::fmod(left, right),
        _ => on_integers(operator, (left as f32).partial_cmp(&(right as f32))? as i64, 0)? as f64,
    })
}

/// `None` for a division by zero.
pub fn on_integers(operator: BinaryOperator, left: i64, right: i64) -> Option<i64> {
    use BinaryOperator::*;
    Some(match operator {
        Add => left.wrapping_add(right),
        Subtract => left.wrapping_sub(right),
        Multiply => left.wrapping_mul(right),
        Divide => left.checked_div(right)?,
        Remainder => left.checked_rem(right)?,
        ShiftLeft => left.wrapping_shl(right as u32),
        ShiftRight => left.wrapping_shr(right as u32),
        Less => (left < right).into(),
        LessEqual => (left <= right).into(),
        Greater => (left > right).into(),
        GreaterEqual => (left >= right).into(),
        Equal => (left == right).into(),
        NotEqual => (left != right).into(),
        BitAnd => left & right,
        BitXor => left ^ right,
        BitOr => left | right,
        And => (left != 0 && right != 0).into(),
        Or => (left != 0 || right != 0).into(),
    })
}
