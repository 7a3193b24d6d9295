//! The types of graph values. Every number is a float at run time: a [`Kind`] exists only for checking.

use smol_str::format_smolstr;

use super::{Program, StructId};
use crate::source::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// The type of what has been reported. It fits anywhere, so one mistake gives one message.
    Error,
    Void,
    /// A scalar or a vector, with its width.
    Numeric(Kind, u8),
    /// An output that only the engine can type. It fits its use, and lowering knows its real width, if anyone does.
    Any,
    /// With its rows and columns.
    Matrix(Kind, u8, u8),
    Texture(TextureKind),
    Sampler,
    Material,
    Substrate,
    Struct(StructId),
    /// Only its elements have values, and the binder has put those in.
    Array,
}

/// In the order of rank: an operator takes the highest kind of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Bool,
    Int,
    Uint,
    Half,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureKind {
    Flat,
    Cube,
    Array,
    Volume,
}

impl Type {
    pub const FLOAT: Type = Type::Numeric(Kind::Float, 1);
    pub const BOOL: Type = Type::Numeric(Kind::Bool, 1);

    pub const fn float(width: u8) -> Type {
        Type::Numeric(Kind::Float, width)
    }

    /// The width of a scalar or a vector.
    pub fn width(self) -> Option<u8> {
        match self {
            Type::Numeric(_, width) => Some(width),
            _ => None,
        }
    }

    /// The kind of a scalar or a vector; `Float` for all else.
    pub fn kind(self) -> Kind {
        match self {
            Type::Numeric(kind, _) => kind,
            _ => Kind::Float,
        }
    }
}

impl Program {
    /// A type as 2.0 writes it.
    pub fn type_name(&self, ty: Type) -> Name {
        Name::new_static(match ty {
            Type::Numeric(kind, 1) => kind.name(),
            Type::Numeric(kind, width) => return format_smolstr!("{}{width}", kind.name()),
            Type::Matrix(kind, rows, columns) => return format_smolstr!("{}{rows}x{columns}", kind.name()),
            Type::Struct(id) => return self[id].name.clone(),
            Type::Texture(kind) => kind.name(),
            Type::Error => "?",
            Type::Void => "void",
            Type::Any => "number",
            Type::Sampler => "SamplerState",
            Type::Material => "material",
            Type::Substrate => "Substrate",
            Type::Array => "array",
        })
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Bool => "bool",
            Kind::Int => "int",
            Kind::Uint => "uint",
            Kind::Half => "half",
            Kind::Float => "float",
            Kind::Double => "double",
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Kind::Int | Kind::Uint)
    }
}

impl TextureKind {
    pub fn name(self) -> &'static str {
        match self {
            TextureKind::Flat => "Texture2D",
            TextureKind::Cube => "TextureCube",
            TextureKind::Array => "Texture2DArray",
            TextureKind::Volume => "Texture3D",
        }
    }

    pub fn coordinate_width(self) -> u8 {
        if self == TextureKind::Flat { 2 } else { 3 }
    }
}

/// One to four components, each from 0 for `x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swizzle {
    components: [u8; 4],
    width: u8,
}

impl Swizzle {
    pub fn components(&self) -> &[u8] {
        &self.components[..self.width.into()]
    }

    pub fn width(self) -> u8 {
        self.width
    }
}

/// Takes the first four.
impl FromIterator<u8> for Swizzle {
    fn from_iter<I: IntoIterator<Item = u8>>(components: I) -> Self {
        let mut swizzle = Swizzle::default();
        for (slot, component) in swizzle.components.iter_mut().zip(components) {
            *slot = component;
            swizzle.width += 1;
        }
        swizzle
    }
}

/// The value of a scalar or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Constant {
    /// Zero past the width.
    pub lanes: [f64; 4],
    pub width: u8,
}

impl Constant {
    pub const fn scalar(value: f64) -> Self {
        Self { lanes: [value, 0.0, 0.0, 0.0], width: 1 }
    }

    pub fn components(&self) -> &[f64] {
        &self.lanes[..self.width.into()]
    }
}

/// Takes the first four.
impl FromIterator<f64> for Constant {
    fn from_iter<I: IntoIterator<Item = f64>>(components: I) -> Self {
        let mut constant = Constant::default();
        for (lane, component) in constant.lanes.iter_mut().zip(components) {
            *lane = component;
            constant.width += 1;
        }
        constant
    }
}
