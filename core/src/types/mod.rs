//! HLSL's types and the table of its intrinsic functions. Knows no syntax.

mod intrinsics;
mod names;
mod numeric;

use alloc::rc::Rc;

pub use intrinsics::{INTRINSICS, Intrinsic, IntrinsicEntry, Signature, TEXTURE_METHODS, intrinsic};
pub use names::{COMMON_TYPE_NAMES, Precision, builtin, in_any_case, is_builtin_name};
pub use numeric::{Numeric, Scalar, Shape};

/// A struct, by its place in the module that declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StructId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Of what has been reported as wrong. It fits everywhere, so that one mistake gives one message.
    Error,
    Void,
    Numeric(Numeric),
    Struct(StructId),
    /// The element and the length. `float a[2][3]` is two arrays of three.
    Array(Rc<Type>, u32),
    Texture(Texture),
    /// `sampler2D` and its kin state a dimension; `sampler` and `SamplerState` do not.
    Sampler(Option<Dimension>),
    /// What only an effect's host reads, such as `string` or `BlendState`, by the name of its type. Each
    /// expression has a type, so the name is behind a thin reference.
    Opaque(&'static &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    /// `None` for the old `texture`, which only a sampler's states name.
    pub dimension: Option<Dimension>,
    pub texel: Numeric,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dimension {
    /// Also stands for one dimension: such a texture is read as one row.
    Two,
    Three,
    Cube,
    TwoArray,
}

impl Dimension {
    /// The components of a sample's coordinates, an array's layer included.
    pub fn coordinates(self) -> u8 {
        if self == Self::Two { 2 } else { 3 }
    }

    /// The components of a gradient or a texel offset.
    pub fn axes(self) -> u8 {
        if matches!(self, Self::Two | Self::TwoArray) { 2 } else { 3 }
    }
}

impl Type {
    pub const BOOL: Type = Type::Numeric(Numeric::scalar(Scalar::Bool));
    pub const INT: Type = Type::Numeric(Numeric::scalar(Scalar::Int));
    pub const FLOAT: Type = Type::Numeric(Numeric::scalar(Scalar::Float));

    pub fn numeric(&self) -> Option<Numeric> {
        match self {
            Type::Numeric(numeric) => Some(*numeric),
            _ => None,
        }
    }

    /// The type without any of its array dimensions.
    pub fn innermost(&self) -> &Type {
        let mut ty = self;
        while let Type::Array(element, _) = ty {
            ty = element;
        }
        ty
    }

    /// How many values of the [innermost](Self::innermost) type it holds.
    pub fn element_count(&self) -> u64 {
        let mut ty = self;
        let mut count = 1u64;
        while let Type::Array(element, length) = ty {
            ty = element;
            count = count.saturating_mul(u64::from(*length));
        }
        count
    }

    pub fn is_error(&self) -> bool {
        matches!(self.innermost(), Type::Error)
    }

    /// Whether it is a texture or a sampler, or an array of them.
    pub fn is_resource(&self) -> bool {
        matches!(self.innermost(), Type::Texture(_) | Type::Sampler(_))
    }
}

impl From<Numeric> for Type {
    fn from(numeric: Numeric) -> Type {
        Type::Numeric(numeric)
    }
}
