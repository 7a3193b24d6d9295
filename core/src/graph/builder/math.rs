//! The nodes of core math, and the selectors that branches become.

use alloc::{vec, vec::Vec};

use super::Builder;
use crate::{
    builtins::Math,
    graph::{CustomSource, Node, Output, Role, ValueType, Wire},
    lang::bound::Constant,
    source::Name,
};

/// A comparison of two scalars.
#[derive(Clone, Copy)]
pub struct Test {
    left: Wire,
    right: Wire,
    /// Whether it holds where `left` is greater, equal and less.
    holds: [bool; 3],
}

impl Builder {
    /// `width` is that of the widest operand by its type, which a spread scalar does not show.
    pub fn math(&mut self, op: Math, operands: &[Wire], width: u8) -> Wire {
        let function = op.function();
        if operands.len() != function.pins.len() {
            return self.scalar(0.0);
        }
        let mut slots = [operands[0]; 3];
        slots[..operands.len()].copy_from_slice(operands);
        match op {
            Math::Cross => slots = slots.map(|operand| self.spread(operand, 3)),
            Math::Reflect | Math::Refract => slots[0] = self.spread(slots[0], width),
            _ => {}
        }
        if let Some(folded) = self.fold(op, &slots[..operands.len()]) {
            return self.constant(folded);
        }
        if function.class.is_empty() {
            return self.expand(op, slots);
        }
        let pins = function.pins.iter().zip(slots).map(|(pin, wire)| (Name::new_static(pin), wire));
        self.node_with(function.class, pins.collect(), Vec::new(), None).output(0)
    }

    /// `then` where the scalar `condition` is not zero, else `otherwise`.
    pub fn select(&mut self, condition: Wire, then: Wire, otherwise: Wire) -> Wire {
        let facts = self.facts(condition);
        if facts.is_static {
            return self.node("StaticSwitch", &[("A", then), ("B", otherwise), ("Value", condition)]).output(0);
        }
        if self.widest([then, otherwise]) == ValueType::Substrate {
            return self
                .node("SubstrateSelect", &[("A", otherwise), ("B", then), ("SelectValue", condition)])
                .output(0);
        }
        let test =
            facts.test.unwrap_or_else(|| Test { left: condition, right: self.scalar(0.0), holds: [true, false, true] });
        self.if_node(test, then, otherwise)
    }

    fn if_node(&mut self, test: Test, then: Wire, otherwise: Wire) -> Wire {
        let [greater, equal, less] = test.holds.map(|holds| if holds { then } else { otherwise });
        let pins = [
            ("A", test.left),
            ("B", test.right),
            ("AGreaterThanB", greater),
            ("AEqualsB", equal),
            ("ALessThanB", less),
        ];
        self.node("If", &pins).output(0)
    }

    fn fold(&self, op: Math, operands: &[Wire]) -> Option<Constant> {
        let mut values = [Constant::default(); 3];
        for (value, &operand) in values.iter_mut().zip(operands) {
            *value = self.constant_of(operand)?;
        }
        let (lanes, width) = op.fold(&values.each_ref().map(Constant::components)[..operands.len()])?;
        Some(Constant { lanes, width })
    }

    fn lanewise(&mut self, op: Math, operands: &[Wire]) -> Wire {
        self.math(op, operands, 1)
    }

    /// An operation that is not one node of its own.
    fn expand(&mut self, op: Math, [a, b, c]: [Wire; 3]) -> Wire {
        match op {
            Math::Negate => {
                let minus_one = self.scalar(-1.0);
                self.lanewise(Math::Multiply, &[a, minus_one])
            }
            Math::Not | Math::And | Math::Or => self.logic(op, a, b),
            Math::Round => {
                let inputs = vec![("Input".into(), a)];
                let outputs = vec![Output::new("Result", self.ty(a))];
                self.add(Node::new("Custom", Role::Custom(CustomSource::Round), inputs, outputs)).output(0)
            }
            Math::Fwidth => {
                let slopes = [Math::Ddx, Math::Ddy].map(|derivative| {
                    let slope = self.lanewise(derivative, &[a]);
                    self.lanewise(Math::Abs, &[slope])
                });
                self.lanewise(Math::Add, &slopes)
            }
            Math::Rcp | Math::Rsqrt => {
                let divisor = if op == Math::Rcp { a } else { self.lanewise(Math::Sqrt, &[a]) };
                let one = self.scalar(1.0);
                self.lanewise(Math::Divide, &[one, divisor])
            }
            Math::Reflect => {
                let along = self.math(Math::Dot, &[a, b], 3);
                let two = self.scalar(2.0);
                let twice = self.lanewise(Math::Multiply, &[along, two]);
                let offset = self.lanewise(Math::Multiply, &[b, twice]);
                self.lanewise(Math::Subtract, &[a, offset])
            }
            Math::Refract => self.refract(a, b, c),
            _ => self.compare(op, a, b),
        }
    }

    fn logic(&mut self, op: Math, a: Wire, b: Wire) -> Wire {
        let (node, operands) = match op {
            Math::Not => (Math::Subtract, [self.scalar(1.0), a]),
            Math::And => (Math::Multiply, [a, b]),
            _ => (Math::Max, [a, b]),
        };
        let result = self.lanewise(node, &operands);
        if self.facts(a).is_static && self.facts(b).is_static {
            self.mark_static(result);
        }
        result
    }

    /// The If node compares scalars, so vectors take one for each component.
    fn compare(&mut self, op: Math, left: Wire, right: Wire) -> Wire {
        let width = self.widest([left, right]).width();
        if width > 1 {
            let lane = |component| {
                let operands = [left, right].map(|operand| self.swizzle(operand, &[component]));
                self.lanewise(op, &operands)
            };
            let lanes: Vec<_> = (0..width).map(lane).collect();
            return self.append(&lanes);
        }
        let holds =
            [1.0, 0.0, -1.0].map(|difference| op.fold(&[&[difference], &[0.0]]).is_some_and(|it| it.0[0] != 0.0));
        let test = Test { left, right, holds };
        let one = self.scalar(1.0);
        let zero = self.scalar(0.0);
        let result = self.if_node(test, one, zero);
        self.facts_mut(result).test = Some(test);
        result
    }

    /// With k = 1 - eta²(1 - (n·i)²): zero where k < 0, else eta·i - (eta·(n·i) + √k)·n.
    fn refract(&mut self, ray: Wire, normal: Wire, eta: Wire) -> Wire {
        let zero = self.scalar(0.0);
        let one = self.scalar(1.0);
        let cosine = self.math(Math::Dot, &[ray, normal], 3);
        let mut apply = |op, operands: &[Wire]| self.lanewise(op, operands);
        let cosine_squared = apply(Math::Multiply, &[cosine, cosine]);
        let sine_squared = apply(Math::Subtract, &[one, cosine_squared]);
        let eta_squared = apply(Math::Multiply, &[eta, eta]);
        let bent = apply(Math::Multiply, &[eta_squared, sine_squared]);
        let k = apply(Math::Subtract, &[one, bent]);
        let clamped = apply(Math::Max, &[k, zero]);
        let root = apply(Math::Sqrt, &[clamped]);
        let scaled_cosine = apply(Math::Multiply, &[eta, cosine]);
        let along = apply(Math::Add, &[scaled_cosine, root]);
        let offset = apply(Math::Multiply, &[along, normal]);
        let scaled_ray = apply(Math::Multiply, &[eta, ray]);
        let refracted = apply(Math::Subtract, &[scaled_ray, offset]);
        self.if_node(Test { left: k, right: zero, holds: [true, true, false] }, refracted, zero)
    }
}
