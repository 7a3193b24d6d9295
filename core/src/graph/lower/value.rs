//! What a variable holds while a body runs symbolically.
//!
//! Values are immutable and share their parts, so keeping the state from before a branch copies nothing.

use alloc::{rc::Rc, vec::Vec};

use crate::{
    builtins::AttributeId,
    graph::{ValueType, Wire},
    lang::bound::{ExprId, ParameterId, Type},
    source::Span,
};

#[derive(Clone, Debug, Default)]
pub(super) enum Value {
    /// No path has assigned it. For a struct, that goes for each field.
    #[default]
    Unset,
    /// Only one arm of the branch on this condition has assigned it.
    HalfSet(Span),
    /// A parameter whose default has not been needed yet.
    Default(ExprId),
    /// A parameter whose default is being evaluated.
    Evaluating,
    /// The value of a `void` call, and of what has been reported.
    Nothing,
    /// A number, a texture or a Substrate value.
    Wire(Wire),
    Sampler(ParameterId),
    Material(Rc<Material>),
    /// The fields of a struct. More than [`FAN_OUT`] are held as groups of groups, so that writing one copies few.
    Fields(Rc<[Value]>),
}

const FAN_OUT: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Material {
    /// The node output that the attributes which are not written come from.
    pub source: Option<Wire>,
    /// In the order of the attributes.
    pub written: Vec<(AttributeId, Value)>,
}

impl Material {
    pub fn get(&self, attribute: AttributeId) -> Option<&Value> {
        self.written.iter().find(|(id, _)| *id == attribute).map(|(_, value)| value)
    }

    pub fn set(&mut self, attribute: AttributeId, value: Value) {
        match self.written.binary_search_by_key(&attribute, |(id, _)| *id) {
            Ok(index) => self.written[index].1 = value,
            Err(index) => self.written.insert(index, (attribute, value)),
        }
    }
}

/// How many of a struct's `count` fields each of its top groups holds.
fn group_size(count: usize) -> usize {
    let mut size = 1;
    while size * FAN_OUT < count {
        size *= FAN_OUT;
    }
    size
}

impl Value {
    pub fn material(source: Option<Wire>) -> Self {
        Self::Material(Rc::new(Material { source, written: Vec::new() }))
    }

    /// What a variable holds before it is assigned.
    pub fn initial(ty: Type) -> Self {
        if ty == Type::Material { Self::material(None) } else { Self::Unset }
    }

    pub fn of_fields(fields: &[Value]) -> Self {
        match group_size(fields.len()) {
            1 => Self::Fields(fields.into()),
            size => Self::Fields(fields.chunks(size).map(Self::of_fields).collect()),
        }
    }

    /// A part of a group. A struct that is unset, or failed, is so in each part.
    pub fn part(&self, index: usize) -> &Value {
        match self {
            Self::Fields(parts) => parts.get(index).unwrap_or(&Self::Nothing),
            other => other,
        }
    }

    pub fn field(&self, index: usize, count: usize) -> &Value {
        match group_size(count) {
            1 => self.part(index),
            size => self.part(index / size).field(index % size, size.min(count - index / size * size)),
        }
    }

    pub fn with_field(&self, index: usize, count: usize, value: Value) -> Value {
        let size = group_size(count);
        let mut parts: Vec<_> = (0..count.div_ceil(size)).map(|part| self.part(part).clone()).collect();
        let part = index / size;
        let group = size.min(count - index / size * size);
        parts[part] = if size == 1 { value } else { parts[part].with_field(index % size, group, value) };
        Self::Fields(parts.into())
    }

    /// Whether the two are known to be the same without looking inside them.
    pub fn is(&self, other: &Value) -> bool {
        match (self, other) {
            (Self::Unset, Self::Unset) | (Self::Nothing, Self::Nothing) => true,
            (Self::HalfSet(a), Self::HalfSet(b)) => a == b,
            (Self::Wire(a), Self::Wire(b)) => a == b,
            (Self::Sampler(a), Self::Sampler(b)) => a == b,
            (Self::Material(a), Self::Material(b)) => Rc::ptr_eq(a, b),
            (Self::Fields(a), Self::Fields(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }

    pub fn is_set(&self) -> bool {
        !matches!(self, Self::Unset | Self::HalfSet(_))
    }
}

/// The type on a wire that carries a value of this type, if a wire can.
pub(super) fn wire_type(ty: Type) -> Option<ValueType> {
    match ty {
        Type::Numeric(_, width) => Some(ValueType::Float(width)),
        Type::Any => Some(ValueType::Any),
        Type::Texture(kind) => Some(ValueType::Texture(kind)),
        Type::Material => Some(ValueType::Material),
        Type::Substrate => Some(ValueType::Substrate),
        _ => None,
    }
}
