//! The choices that a search makes, and a wrapper is written from.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::{callee::Callee, guess::Guess};
use crate::syntax::Dialect;

/// What has to be chosen to make a fragment whole.
#[derive(Clone)]
pub struct Plan {
    pub dialect: Dialect,
    pub guesses: Vec<Guess>,
    pub callees: Vec<Callee>,
    pub last: Option<(Value, Form)>,
}

#[derive(Clone)]
pub enum Value {
    Name(String),
    /// It takes the place of the last item.
    Expression(Range<usize>),
}

/// How a value becomes an output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Colour,
    Pair,
    Four,
    Truth,
    Texture,
    Attributes,
    Substrate,
}

impl Form {
    pub const ALL: [Self; 7] =
        [Self::Colour, Self::Pair, Self::Four, Self::Truth, Self::Texture, Self::Attributes, Self::Substrate];

    pub fn around(self, dialect: Dialect) -> (&'static str, &'static str) {
        match (self, dialect) {
            (Self::Pair, _) => ("float3(", ", 0.0)"),
            (Self::Four, _) => ("(", ").rgb"),
            (Self::Truth, _) => ("(", ") ? 1.0 : 0.0"),
            (Self::Texture, Dialect::Legacy) => ("SampleTexture2D(", ", UE.TexCoord(Index = 0)).rgb"),
            (Self::Texture, _) => ("", ".Sample(UE.TexCoord(Index = 0)).rgb"),
            _ => ("", ""),
        }
    }
}
