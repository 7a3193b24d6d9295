//! Semantics, normalised: `texcoord`, `TEXCOORD0` and `TEXCOORD00` are one.

use core::fmt;

use crate::source::Name;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Semantic {
    /// In upper case, without the index.
    pub usage: Name,
    pub index: u32,
}

/// Old HLSL asks for centroid sampling with a suffix, which is no part of the name.
const CENTROID_SUFFIX: &str = "_CENTROID";

impl Semantic {
    pub fn new(usage: &str, index: u32) -> Self {
        Self { usage: usage.into(), index }
    }

    pub fn parse(text: &str) -> Self {
        let text = text.to_ascii_uppercase();
        let text = text.strip_suffix(CENTROID_SUFFIX).unwrap_or(&text);
        let usage = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let digit = |index: u32, digit: u8| index.saturating_mul(10).saturating_add((digit - b'0').into());
        Self::new(usage, text[usage.len()..].bytes().fold(0, digit))
    }

    pub fn asks_for_centroid(text: &str) -> bool {
        text.to_ascii_uppercase().ends_with(CENTROID_SUFFIX)
    }

    /// The semantic `registers` further on.
    pub fn advanced(&self, registers: u32) -> Self {
        Self { usage: self.usage.clone(), index: self.index.saturating_add(registers) }
    }

    pub fn is(&self, usage: &str, index: u32) -> bool {
        self.usage == usage && self.index == index
    }
}

impl fmt::Display for Semantic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.usage, self.index)
    }
}
