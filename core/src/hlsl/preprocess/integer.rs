//! The numbers of `#if`.

use crate::{hlsl::constant::on_integers, syntax::BinaryOperator};

#[derive(Clone, Copy)]
pub struct Integer {
    bits: u64,
    is_unsigned: bool,
}

impl Integer {
    pub fn is_true(self) -> bool {
        self.bits != 0
    }

    /// This value, in the type that it shares with `other`.
    pub fn in_common_with(self, other: Self) -> Self {
        Self { is_unsigned: self.is_unsigned || other.is_unsigned, ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Arithmetic {
    /// 64 bits, and signed unless an operand is not.
    C,
    /// That of fxc's own preprocessor: 32 bits and never signed, so that `-1 < 0` is false.
    Fxc,
}

impl Arithmetic {
    fn integer(self, bits: u64, is_unsigned: bool) -> Integer {
        match self {
            Self::C => Integer { bits, is_unsigned },
            Self::Fxc => Integer { bits: bits & u64::from(u32::MAX), is_unsigned: true },
        }
    }

    pub fn literal(self, bits: u64, is_unsigned: bool) -> Integer {
        self.integer(bits, is_unsigned || i64::try_from(bits).is_err())
    }

    pub fn truth(self, holds: bool) -> Integer {
        self.integer(holds.into(), false)
    }

    pub fn mapped(self, value: Integer, map: fn(u64) -> u64) -> Integer {
        self.integer(map(value.bits), value.is_unsigned)
    }

    /// `None` for a division by zero.
    pub fn apply(self, operator: BinaryOperator, left: Integer, right: Integer) -> Option<Integer> {
        use BinaryOperator::*;
        let is_unsigned = left.is_unsigned || (right.is_unsigned && !matches!(operator, ShiftLeft | ShiftRight));
        let signed = |flip: u64| on_integers(operator, (left.bits ^ flip) as i64, (right.bits ^ flip) as i64);
        let bits = match operator {
            // With the top bits flipped, unsigned numbers are in the order of signed ones.
            Less | LessEqual | Greater | GreaterEqual | Equal | NotEqual => {
                return Some(self.truth(signed(u64::from(is_unsigned) << 63)? != 0));
            }
            And | Or => return Some(self.truth(signed(0)? != 0)),
            Divide if is_unsigned => left.bits.checked_div(right.bits)?,
            Remainder if is_unsigned => left.bits.checked_rem(right.bits)?,
            ShiftRight if is_unsigned => left.bits.wrapping_shr(right.bits as u32),
            _ => signed(0)? as u64,
        };
        Some(self.integer(bits, is_unsigned))
    }
}
