//! Codes, and their four families.

use alloc::string::ToString;
use core::fmt;

use crate::words::Argument;

/// A diagnostic code, such as `DSH4200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    family: Family,
    number: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Family {
    DreamShader,
    Hlsl,
    Interpolant,
    Playground,
}

/// What DreamShader itself would say, under its own number.
pub const fn dsh(number: u16) -> Code {
    Code { family: Family::DreamShader, number }
}

/// Our finding in HLSL.
pub const fn hl(number: u16) -> Code {
    Code { family: Family::Hlsl, number }
}

/// Our finding about an interpolant layout.
pub const fn ip(number: u16) -> Code {
    Code { family: Family::Interpolant, number }
}

/// A limit, lint or notice of the playground.
pub const fn pg(number: u16) -> Code {
    Code { family: Family::Playground, number }
}

impl Code {
    /// Limits, `PG0001` to `PG0099`, stay errors wherever they are hit.
    pub fn is_limit(self) -> bool {
        self.family == Family::Playground && self.number < 100
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.family {
            Family::DreamShader => "DSH",
            Family::Hlsl => "HL",
            Family::Interpolant => "IP",
            Family::Playground => "PG",
        };
        write!(formatter, "{prefix}{:04}", self.number)
    }
}

impl From<Code> for Argument {
    fn from(code: Code) -> Self {
        code.to_string().into()
    }
}
