//! What is known of one scalar, and what it was computed from.

use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

/// The constant 0, which also stands for "depends on nothing".
pub const ZERO: Id = Id(0);
pub const ONE: Id = Id(1);
/// What a local holds before anything is stored in it. Reading it gives a [`Kind::Unset`] of its own.
pub const BLANK: Id = Id(2);
/// [`BLANK`], after a loop may have stored in it.
pub const BLANK_IN_LOOP: Id = Id(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Constant,
    Uniform,
    Varying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Computed,
    /// An input or a uniform, just as it arrives.
    Given,
    Unset,
    /// An infinity or a NaN that constants gave.
    NonFinite,
    /// Its first operand is less than its second.
    Less,
    Equal,
    /// `<=` or `!=`.
    Comparison,
    /// `!`, `&&` or `||`.
    Logical,
    /// One of several values, of which fxc may know which. The others are then unused.
    Guess,
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub low: f64,
    pub high: f64,
    pub operands: [Id; 2],
    pub origin: Origin,
    pub kind: Kind,
    pub is_whole: bool,
    /// Whether fxc may know more of it than we do. No error may rest on what such a value could be.
    pub is_doubtful: bool,
    /// Whether a branch has asked if it equals something, and so tells fxc what it is not.
    pub is_tested: bool,
    /// Of a doubtful condition: whether fxc can at least never know that it fails.
    pub is_endless: bool,
}

impl Value {
    pub const ANY: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
        operands: [ZERO; 2],
        origin: Origin::Constant,
        kind: Kind::Computed,
        is_whole: false,
        is_doubtful: false,
        is_tested: false,
        is_endless: false,
    };

    pub fn constant(&self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether it can surely be any number, for all that fxc knows.
    pub fn is_open(&self) -> bool {
        !self.is_doubtful && self.low == f64::NEG_INFINITY && self.high == f64::INFINITY
    }

    pub fn may_be_negative(&self) -> bool {
        !self.is_doubtful && self.low == f64::NEG_INFINITY
    }

    pub fn within(self, low: f64, high: f64) -> Self {
        // Arithmetic on two infinite ends gives no number, and so no bound.
        let low = if low.is_nan() { f64::NEG_INFINITY } else { low };
        let high = if high.is_nan() { f64::INFINITY } else { high };
        Self { low, high, ..self }
    }
}

pub struct Values(Vec<Value>);

impl Index<Id> for Values {
    type Output = Value;

    fn index(&self, id: Id) -> &Value {
        &self.0[id.0 as usize]
    }
}

impl IndexMut<Id> for Values {
    fn index_mut(&mut self, id: Id) -> &mut Value {
        &mut self.0[id.0 as usize]
    }
}

impl Values {
    /// `expected` is about how many there will be, since growing copies them all.
    pub fn new(expected: usize) -> Self {
        let whole = Value { is_whole: true, ..Value::ANY };
        let unset = Value { kind: Kind::Unset, is_doubtful: true, ..Value::ANY };
        let mut values = Vec::with_capacity(expected);
        values.extend([whole.within(0.0, 0.0), whole.within(1.0, 1.0), unset, unset]);
        Self(values)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A value whose range is one number is that constant, and depends on nothing.
    pub fn add(&mut self, value: Value) -> Id {
        match value.constant() {
            Some(number) => self.constant(number),
            None => self.push(value),
        }
    }

    fn push(&mut self, value: Value) -> Id {
        self.0.push(value);
        Id(self.0.len() as u32 - 1)
    }

    pub fn constant(&mut self, number: f64) -> Id {
        if number == 0.0 {
            ZERO
        } else if number == 1.0 {
            ONE
        } else if number.is_finite() {
            self.push(Value { is_whole: number == libm::trunc(number), ..Value::ANY.within(number, number) })
        } else {
            self.push(Value { is_doubtful: true, ..Value::ANY })
        }
    }

    /// `factor * 0`. fxc looks for unset floats before it folds that.
    pub fn zero_from(&mut self, factor: Id) -> Id {
        let Value { kind, is_doubtful, is_whole, .. } = self[factor];
        if kind != Kind::Unset || is_doubtful || is_whole {
            return ZERO;
        }
        self.push(Value { operands: [factor, ZERO], ..self[ZERO] })
    }

    /// Any number that is computed from the two.
    pub fn computed(&self, a: Id, b: Id) -> Value {
        // Most operations can bring an infinity back to a number, which fxc then takes.
        let operands = [a, b].map(|id| if self[id].kind == Kind::NonFinite { ZERO } else { id });
        let origin = self[a].origin.max(self[b].origin);
        Value { operands, origin, is_doubtful: self[a].is_doubtful || self[b].is_doubtful, ..Value::ANY }
    }

    /// A value that stands for the use of both.
    pub fn both(&mut self, a: Id, b: Id) -> Id {
        if self[a].constant().is_some() || a == b {
            b
        } else if self[b].constant().is_some() {
            a
        } else {
            self.push(self.computed(a, b))
        }
    }

    pub fn all_of(&mut self, ids: &[Id]) -> Id {
        ids.iter().fold(ZERO, |all, &id| self.both(all, id))
    }

    /// One of the two, as `reason` decides.
    pub fn either(&mut self, a: Id, b: Id, reason: Id) -> Id {
        let [first, second] = [self[a], self[b]];
        if a == b || (first.constant().is_some() && first.constant() == second.constant()) {
            return a;
        }
        let both = self.both(a, b);
        let value = self.computed(both, reason).within(first.low.min(second.low), first.high.max(second.high));
        let is_doubtful = value.is_doubtful && !(first.is_open() && second.is_open());
        let kind = if self[reason].is_doubtful { Kind::Guess } else { Kind::Computed };
        self.push(Value { is_whole: first.is_whole && second.is_whole, is_doubtful, kind, ..value })
    }

    /// What `roots` are surely computed from, and what they may be.
    pub fn used_by(&self, roots: &[Id]) -> [Used; 2] {
        let mut surely = vec![false; self.0.len()];
        let mut guessed = Vec::new();
        self.mark(roots.to_vec(), &mut surely, Some(&mut guessed));
        let mut perhaps = surely.clone();
        self.mark(guessed, &mut perhaps, None);
        [Used(surely), Used(perhaps)]
    }

    /// With `guessed`, the operands of each guess go there and are not followed.
    fn mark(&self, mut open: Vec<Id>, is_used: &mut [bool], mut guessed: Option<&mut Vec<Id>>) {
        while let Some(mut id) = open.pop() {
            while !core::mem::replace(&mut is_used[id.0 as usize], true) {
                let Value { operands: [first, second], kind, .. } = self[id];
                if let Some(guessed) = guessed.as_deref_mut().filter(|_| kind == Kind::Guess) {
                    guessed.extend([first, second]);
                    break;
                }
                if !is_used[second.0 as usize] {
                    open.push(second);
                }
                id = first;
            }
        }
    }
}

pub struct Used(Vec<bool>);

impl Used {
    pub fn has(&self, id: Id) -> bool {
        self.0[id.0 as usize]
    }
}
