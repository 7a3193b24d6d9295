//! Operators on ranges. fxc reasons on ranges too: it unrolls `i < min(n, 4)`, and makes a `uint` of `x * x`.

use super::value::{Id, Kind, ONE, Value, Values, ZERO};
use crate::{
    hlsl::{
        BinaryOperator::{self, *},
        constant,
    },
    types::Scalar,
};

impl Values {
    /// `scalar` is the type of both operands.
    pub fn binary(&mut self, operator: BinaryOperator, a: Id, b: Id, scalar: Scalar) -> Id {
        if operator.is_comparison() {
            return self.compare(operator, a, b);
        }
        if let (Some(left), Some(right)) = (self[a].constant(), self[b].constant()) {
            return self.constant(constant::binary(operator, left, right, scalar).unwrap_or(f64::NAN));
        }
        let result = match operator {
            Add => self.sum(a, b),
            Subtract => self.difference(a, b),
            Multiply => self.product(a, b),
            Divide if scalar == Scalar::Float => self.quotient(a, b),
            Divide => {
                let exact = self.quotient(a, b);
                self.truncated(exact)
            }
            Remainder => self.remainder(a, b),
            And | Or => self.logical(operator, a, b),
            _ => self.add(Value { is_doubtful: true, ..self.computed(a, b) }),
        };
        if scalar == Scalar::Uint { self.unsigned(result) } else { result }
    }

    /// `a + b` and `a * b` keep an infinity, which then ends up in the shader.
    fn keeping_infinity(&self, a: Id, b: Id) -> Value {
        let value = self.computed(a, b);
        let is_folded = self[a].constant().is_some() || self[b].constant().is_some();
        let is_whole = self[a].is_whole && self[b].is_whole;
        Value { operands: if is_folded { value.operands } else { [a, b] }, is_whole, ..value }
    }

    pub fn sum(&mut self, a: Id, b: Id) -> Id {
        if a == ZERO || b == ZERO {
            return a.max(b);
        }
        let [left, right] = [self[a], self[b]];
        let value = self.keeping_infinity(a, b).within(left.low + right.low, left.high + right.high);
        self.add(Value { is_doubtful: value.is_doubtful && !left.is_open() && !right.is_open(), ..value })
    }

    pub fn negative(&mut self, a: Id) -> Id {
        let value = self[a];
        self.add(Value { is_whole: value.is_whole, ..self.computed(a, ZERO).within(-value.high, -value.low) })
    }

    pub fn difference(&mut self, a: Id, b: Id) -> Id {
        if a == b {
            return ZERO;
        } else if self[a].kind == Kind::Unset && self[b].kind == Kind::Unset {
            // They may be two reads of one component.
            return self.add(Value { kind: Kind::Guess, is_doubtful: true, ..self.computed(a, b) });
        }
        let negative = self.negative(b);
        self.sum(a, negative)
    }

    pub fn product(&mut self, a: Id, b: Id) -> Id {
        if a == ZERO || b == ZERO {
            return self.zero_from(a.max(b));
        } else if a == ONE || b == ONE {
            return if a == ONE { b } else { a };
        }
        let [left, right] = [self[a], self[b]];
        let (low, high) = product_range(&left, &right);
        self.add(self.keeping_infinity(a, b).within(if a == b { low.max(0.0) } else { low }, high))
    }

    pub fn quotient(&mut self, a: Id, b: Id) -> Id {
        let Value { low, high, .. } = self[b];
        let inverse = self.computed(b, ZERO);
        let inverse = if low > 0.0 || high < 0.0 {
            inverse.within(1.0 / high, 1.0 / low)
        } else if low == 0.0 && high > 0.0 {
            inverse.within(1.0 / high, f64::INFINITY)
        } else {
            Value { is_doubtful: inverse.is_doubtful || b == ZERO, ..inverse }
        };
        let inverse = self.add(inverse);
        self.product(a, inverse)
    }

    pub fn remainder(&mut self, a: Id, b: Id) -> Id {
        let most = self[b].low.abs().max(self[b].high.abs());
        let least = if self[a].low >= 0.0 { 0.0 } else { -most };
        // Both ends are loose, so fxc may decide a comparison that they leave open.
        let is_doubtful = !(self[a].is_open() && self[b].is_open());
        let is_whole = self[a].is_whole && self[b].is_whole;
        self.add(Value { is_doubtful, is_whole, ..self.computed(a, b).within(least, most) })
    }

    pub fn truncated(&mut self, a: Id) -> Id {
        let Value { low, high, is_whole, .. } = self[a];
        if is_whole {
            return a;
        }
        self.add(Value { is_whole: true, ..self.computed(a, ZERO).within(libm::trunc(low), libm::trunc(high)) })
    }

    fn unsigned(&mut self, a: Id) -> Id {
        if self[a].low >= 0.0 {
            return a;
        }
        self.add(Value { is_doubtful: true, is_whole: true, ..self.computed(a, ZERO).within(0.0, f64::INFINITY) })
    }

    pub fn convert(&mut self, a: Id, from: Scalar, to: Scalar) -> Id {
        if from == to || from == Scalar::Bool || to == Scalar::Float {
            return a;
        } else if let Some(number) = self[a].constant() {
            return self.constant(constant::convert(number, from, to));
        } else if to == Scalar::Bool {
            return self.compare(NotEqual, a, ZERO);
        }
        let whole = self.truncated(a);
        if to == Scalar::Uint { self.unsigned(whole) } else { whole }
    }

    pub fn not(&mut self, a: Id) -> Id {
        let Value { low, high, .. } = self[a];
        let value = self.computed(a, ZERO).within(1.0 - high.min(1.0), 1.0 - low.max(0.0));
        self.add(Value { kind: Kind::Logical, is_whole: true, ..value })
    }

    pub fn logical(&mut self, operator: BinaryOperator, a: Id, b: Id) -> Id {
        let (deciding, neutral) = if operator == And { (ZERO, ONE) } else { (ONE, ZERO) };
        if a == deciding || b == deciding {
            return deciding;
        } else if a == neutral || b == neutral {
            return if a == neutral { b } else { a };
        }
        let [first, second] = [a, b].map(|id| self.never_known_to_fail(id));
        let is_endless = if operator == And { first && second } else { first || second };
        self.add(Value { kind: Kind::Logical, is_whole: true, is_endless, ..self.computed(a, b).within(0.0, 1.0) })
    }

    pub fn never_known_to_fail(&self, condition: Id) -> bool {
        !self[condition].is_doubtful || self[condition].is_endless
    }

    pub fn compare(&mut self, operator: BinaryOperator, a: Id, b: Id) -> Id {
        let (operator, a, b) = match operator {
            Greater => (Less, b, a),
            GreaterEqual => (LessEqual, b, a),
            _ => (operator, a, b),
        };
        let [left, right] = [self[a], self[b]];
        let unknown = Value { is_whole: true, ..self.computed(a, b).within(0.0, 1.0) };
        if left.constant().zip(right.constant()).is_some_and(|(x, y)| hangs_on_rounding(x, y)) {
            return self.add(Value { is_doubtful: true, ..unknown });
        }
        let is_same = left.constant().is_some() && left.constant() == right.constant();
        let is_apart = left.high < right.low || right.high < left.low;
        let (holds, fails, kind) = match operator {
            Less => (left.high < right.low, left.low >= right.high, Kind::Less),
            LessEqual => (left.high <= right.low, left.low > right.high, Kind::Comparison),
            Equal => (is_same, is_apart, Kind::Equal),
            _ => (is_apart, is_same, Kind::Comparison),
        };
        if holds || fails {
            return if holds { ONE } else { ZERO };
        }
        let has_no_top = !right.is_doubtful && right.high == f64::INFINITY;
        let is_endless = matches!(operator, Less | LessEqual) && (has_no_top || left.may_be_negative());
        let is_doubtful = (unknown.is_doubtful && !left.is_open() && !right.is_open())
            || a == b
            || [left, right].iter().any(|it| it.is_tested && (operator != Equal || (it.high - it.low).is_finite()));
        self.add(Value { kind, is_doubtful, is_endless, ..unknown })
    }
}

fn product_range(left: &Value, right: &Value) -> (f64, f64) {
    let is_unbounded = |value: &Value| value.low == f64::NEG_INFINITY && value.high == f64::INFINITY;
    let is_zero = |value: &Value| value.constant() == Some(0.0);
    if (is_unbounded(left) && !is_zero(right)) || (is_unbounded(right) && !is_zero(left)) {
        return (f64::NEG_INFINITY, f64::INFINITY);
    }
    let times = |x: f64, y: f64| if x == 0.0 || y == 0.0 { 0.0 } else { x * y };
    let [[a, b], [c, d]] = [left.low, left.high].map(|x| [times(x, right.low), times(x, right.high)]);
    (a.min(b).min(c).min(d), a.max(b).max(c).max(d))
}

/// Whether two constants are so close that their order depends on the precision, as after ten steps of 0.1.
fn hangs_on_rounding(x: f64, y: f64) -> bool {
    let is_exact = |number: f64| number * 1024.0 == libm::trunc(number * 1024.0);
    let scale = x.abs().max(y.abs()).max(1e-3);
    (x - y).abs() < 1e-5 * scale && !(is_exact(x) && is_exact(y))
}
