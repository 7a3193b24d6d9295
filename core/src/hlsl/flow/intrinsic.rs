//! Intrinsics on ranges, and those that a profile lacks.

use alloc::{borrow::Cow, vec, vec::Vec};
use core::f64::consts::PI;

use super::{
    Followed, Halt, Machine, causes,
    expression::spread,
    fault::Fault,
    value::{Id, ONE, Origin, Value, Values, ZERO},
};
use crate::{
    hlsl::{BinaryOperator, ExprId, constant, profile::Tier},
    types::{
        Intrinsic::{self, *},
        Numeric, Shape,
    },
};

impl Machine<'_> {
    pub(super) fn intrinsic(&mut self, id: ExprId, intrinsic: Intrinsic, arguments: &[ExprId]) -> Followed<()> {
        // Where each argument starts on the stack, and where the last ends. No intrinsic has more than three.
        let mut bounds = [self.stack.len(); 4];
        for (at, &argument) in arguments.iter().enumerate() {
            self.push(argument)?;
            bounds[at + 1..].fill(self.stack.len());
        }
        let result = match intrinsic {
            Clip => {
                let value = self.pop_from(bounds[0]);
                let below: Vec<_> = value.iter().map(|&x| self.values.compare(BinaryOperator::Less, x, ZERO)).collect();
                let any = self.values.truth(BinaryOperator::Or, &below);
                self.discard(any, self.module[id].span, "clip");
                Vec::new()
            }
            Ddx | Ddy | Fwidth => self.pop_from(bounds[0]).into_iter().map(|x| self.derivative(id, x)).collect(),
            _ => self.computed_intrinsic(id, intrinsic, arguments, bounds)?,
        };
        self.stack.truncate(bounds[0]);
        self.stack.extend(result);
        Ok(())
    }

    fn computed_intrinsic(
        &mut self,
        id: ExprId,
        intrinsic: Intrinsic,
        arguments: &[ExprId],
        bounds: [usize; 4],
    ) -> Followed<Vec<Id>> {
        if matches!(intrinsic, AsInt | AsUint)
            && let Some(name @ ("asint" | "asuint")) = self.module.intrinsic_of(id)
            && self.is(|profile| !profile.has_integers())
        {
            self.refuse(causes::lacking_operation(self.module[id].span, name, self.profile_name(), "4_0"));
        }
        let numeric = |id: ExprId| self.module[id].ty.numeric().ok_or(Halt::Untranslated);
        let result = numeric(id)?;
        let mut types = [result; 3];
        for (ty, &argument) in types.iter_mut().zip(arguments) {
            *ty = numeric(argument)?;
        }
        let values = [0, 1, 2].map(|at| &self.stack[bounds[at]..bounds[at + 1]]);
        let values = &values[..arguments.len()];
        if let Some(numbers) = self.folded(intrinsic, values, &types, result) {
            let is_plain = matches!(intrinsic, Sqrt | Rsqrt | Rcp | Log | Log2 | Log10 | Asin | Acos);
            let value = |number: f64| {
                if is_plain && !number.is_finite() { self.non_finite(id) } else { self.values.constant(number) }
            };
            return Ok(numbers.into_iter().map(value).collect());
        }
        Ok(self.values.apply(intrinsic, values, &types, result))
    }

    fn folded(&self, intrinsic: Intrinsic, values: &[&[Id]], types: &[Numeric], result: Numeric) -> Option<Vec<f64>> {
        if values.iter().any(|value| value.iter().any(|&id| self.values[id].constant().is_none())) {
            return None;
        }
        let numbers = |value: &&[Id]| value.iter().map(|&id| self.values[id].constant()).collect::<Option<Cow<_>>>();
        constant::intrinsic(intrinsic, &values.iter().map(numbers).collect::<Option<Vec<_>>>()?, types, result)
    }

    fn derivative(&mut self, id: ExprId, x: Id) -> Id {
        let Value { origin, is_doubtful, .. } = self.values[x];
        if origin != Origin::Varying && !is_doubtful {
            return ZERO;
        }
        let value = self.values.add(self.values.computed(x, ZERO));
        let Some((profile, profile_name)) = self.profile.filter(|_| origin == Origin::Varying) else { return value };
        let span = self.module[id].span;
        let name = self.module.intrinsic_of(id).unwrap_or("ddx");
        let finding = if profile.is_vertex {
            causes::only_for_pixels(span, name)
        } else if name.contains('_') && profile.tier < Tier::Five {
            causes::lacking_operation(span, name, profile_name, "5_0")
        } else if matches!(profile.tier, Tier::One | Tier::Two | Tier::TwoB) {
            causes::lacking_operation(span, name, profile_name, "3_0")
        } else if profile.tier == Tier::Level91 {
            causes::lacking_operation(span, name, profile_name, "4_0_level_9_3")
        } else {
            self.note_gradient(span, None);
            return value;
        };
        self.refuse_if_used(value, Fault::Other(finding), true);
        value
    }
}

impl Values {
    fn apply(&mut self, intrinsic: Intrinsic, values: &[&[Id]], types: &[Numeric], result: Numeric) -> Vec<Id> {
        let a = values[0];
        let [b, c] = [1, 2].map(|at| values.get(at).copied().unwrap_or(a));
        let components = 0..usize::from(result.components());
        let (rows, columns) = types[0].shape.size();
        let [rows, columns] = [rows, columns].map(usize::from);
        match intrinsic {
            All => vec![self.truth(BinaryOperator::And, a)],
            Any => vec![self.truth(BinaryOperator::Or, a)],
            Dot => vec![self.dot(a, b)],
            Length => vec![self.length(a)],
            Distance => {
                let between: Vec<_> = a.iter().zip(b).map(|(&a, &b)| self.difference(a, b)).collect();
                vec![self.length(&between)]
            }
            Normalize => {
                let length = self.length(a);
                a.iter().map(|&x| self.quotient(x, length)).collect()
            }
            Cross => Vec::from_iter(components.map(|at| {
                let [first, second] = [(1, 2), (2, 1)]
                    .map(|(left, right)| self.product(spread(a, (at + left) % 3), spread(b, (at + right) % 3)));
                self.difference(first, second)
            })),
            Transpose => components.map(|at| spread(a, at % rows * columns + at / rows)).collect(),
            Mul => {
                let width = if let Shape::Matrix(_, width) = types[1].shape { usize::from(width) } else { 1 };
                Vec::from_iter(components.map(|at| {
                    (0..columns).fold(ZERO, |sum, inner| {
                        let left = spread(a, at / width * columns + inner);
                        let term = self.product(left, spread(b, inner * width + at % width));
                        self.sum(sum, term)
                    })
                }))
            }
            Reflect | Refract | FaceForward | Determinant => {
                let all = self.all_of(&values.concat());
                let is_doubtful = !a.iter().all(|&id| self[id].is_open());
                components.map(|_| self.add(Value { is_doubtful, ..self.computed(all, ZERO) })).collect()
            }
            _ => components.map(|at| self.component(intrinsic, [a, b, c].map(|value| spread(value, at)))).collect(),
        }
    }

    fn truth(&mut self, operator: BinaryOperator, conditions: &[Id]) -> Id {
        conditions.iter().copied().reduce(|all, next| self.logical(operator, all, next)).unwrap_or(ZERO)
    }

    fn dot(&mut self, a: &[Id], b: &[Id]) -> Id {
        a.iter().zip(b).fold(ZERO, |sum, (&a, &b)| {
            let term = self.product(a, b);
            self.sum(sum, term)
        })
    }

    fn length(&mut self, vector: &[Id]) -> Id {
        let square = self.dot(vector, vector);
        self.component(Sqrt, [square; 3])
    }

    /// An intrinsic of fewer than three arguments gets the first in place of the others.
    fn component(&mut self, intrinsic: Intrinsic, [x, y, z]: [Id; 3]) -> Id {
        match intrinsic {
            Lerp if z == ONE => return y,
            Lerp => {
                let span = self.difference(y, x);
                let part = self.product(span, z);
                return self.sum(x, part);
            }
            Mad => {
                let product = self.product(x, y);
                return self.sum(product, z);
            }
            Pow if y == ZERO => return ONE,
            Fmod => return self.remainder(x, y),
            Rcp => return self.quotient(ONE, x),
            _ => {}
        }
        let later = if z == x { y } else { self.both(y, z) };
        let any = self.computed(x, later);
        let operands = [self[x], self[y], self[z]];
        let Value { low, high, is_whole, .. } = operands[0];
        // A range that does not follow from the operands' is only as tight as fxc's if they have none.
        let loose = Value { is_doubtful: !operands.iter().any(Value::is_open), ..any };
        let value = match intrinsic {
            Floor | Ceil | Round | Trunc | Sign | Saturate | Min | Max | Clamp | Exp | Exp2 | Degrees | Radians
            | Atan | Tanh | Sinh => {
                let [low, high] = [operands.map(|it| it.low), operands.map(|it| it.high)]
                    .map(|[x, y, z]| constant::component(intrinsic, x, y, z).unwrap_or(f64::NAN));
                let keeps_whole = matches!(intrinsic, Min | Max | Clamp) && operands.iter().all(|it| it.is_whole);
                let is_whole = keeps_whole || matches!(intrinsic, Floor | Ceil | Round | Trunc | Sign);
                Value { is_whole, ..any.within(low, high) }
            }
            Abs => Value { is_whole, ..any.within(low.max(-high).max(0.0), high.max(-low)) },
            Sqrt => any.within(libm::sqrt(low.max(0.0)), libm::sqrt(high)),
            Frac | Step | Smoothstep | IsNan | IsInf | IsFinite => loose.within(0.0, 1.0),
            Sin | Cos => loose.within(-1.0, 1.0),
            Acos => loose.within(0.0, PI),
            Asin => loose.within(-PI / 2.0, PI / 2.0),
            Atan2 => loose.within(-PI, PI),
            Rsqrt | Cosh => loose.within(0.0, f64::INFINITY),
            // fxc multiplies a small whole power out, which keeps the sign.
            Pow => Value { is_doubtful: true, ..any },
            _ => loose,
        };
        self.add(value)
    }
}
