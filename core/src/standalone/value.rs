//! HLSL for the value on a wire.

use alloc::{format, string::String, vec::Vec};

use crate::graph::ValueType;

/// An expression that is cheap to repeat and binds as tightly as a name.
#[derive(Clone)]
pub struct Value {
    pub text: String,
    pub ty: ValueType,
}

impl Value {
    pub fn new(text: impl Into<String>, width: u8) -> Self {
        Self { text: text.into(), ty: ValueType::Float(width) }
    }

    pub fn constant(components: &[f64]) -> Self {
        let numbers: Vec<_> = components.iter().map(|&component| number(component)).collect();
        match numbers.len() {
            0 | 1 => Self::new(numbers.first().map_or("0.0", String::as_str), 1),
            width => Self::new(format!("float{width}({})", numbers.join(", ")), width as u8),
        }
    }

    /// Spreads a scalar, cuts a wider vector, and fills a narrower one with zeros.
    pub fn exactly(&self, width: u8) -> String {
        let text = &self.text;
        let own = self.ty.width();
        match own {
            _ if own == width => text.clone(),
            1 => format!("(float{width}){text}"),
            _ if own > width => format!("{text}.{}", &"xyz"[..width.into()]),
            _ => format!("float{width}({text}{})", ", 0.0".repeat((width - own).into())),
        }
    }

    /// The same, but leaves it to HLSL to spread a scalar.
    pub fn fitting(&self, width: u8) -> String {
        if self.ty.width() == 1 { self.text.clone() } else { self.exactly(width) }
    }

    /// The channels of a mask, bit 0 being red.
    pub fn masked(&self, mask: u8) -> Self {
        let letters = "xyzw".chars().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        let letters: String = letters.map(|(_, letter)| letter).collect();
        let width = letters.len() as u8;
        let own = self.ty.width();
        match own {
            _ if width == 0 => Self::constant(&[0.0]),
            _ if mask == (1 << own) - 1 => self.clone(),
            1 if width == 1 => self.clone(),
            1 => Self::new(format!("({})", self.exactly(width)), width),
            _ => Self::new(format!("{}.{letters}", self.exactly(own.max(mask.ilog2() as u8 + 1))), width),
        }
    }
}

/// A float literal, or the bits of what has none.
pub fn number(value: f64) -> String {
    let value = value as f32;
    if value.is_finite() { format!("{value:?}") } else { format!("asfloat({:#x}u)", value.to_bits()) }
}
