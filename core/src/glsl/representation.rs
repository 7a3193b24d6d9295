//! How each HLSL type is held in GLSL.
//!
//! | HLSL | GLSL |
//! | --- | --- |
//! | `floatRxC` | `matRxC` |
//! | a matrix of one row or one column | a vector, or a scalar |
//! | `intRxC`, `uintRxC`, `boolRxC` | an array of R vectors |
//! | an array of arrays | an array of structs, each with the inner array as its member `at` |
//! | a texture, a sampler, a struct without data | nothing |

use alloc::{format, string::String, vec::Vec};

use super::{
    Writer,
    body::Body,
    causes,
    items::{Item, ItemId, Key, Section},
    names::OWN_PREFIX,
    structs::StructFacts,
    value::Value,
};
use crate::{
    source::{Name, Span},
    types::{Numeric, Scalar, Type},
};

/// WebGL's limit on structs within structs.
pub const MAX_STRUCT_DEPTH: u32 = 4;

/// The largest variable that browsers take, in 32-bit scalars.
pub const MAX_VARIABLE_SCALARS: u64 = 16_384;

/// A larger zero is made by a function instead of being spelled out.
const MAX_SPELLED_ZERO: u64 = 16;

/// The member of the struct around an inner array.
pub const WRAPPED: &str = "at";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Of one to four components.
    Vector(u8),
    Matrix,
    /// An array of this many rows.
    Rows(u8),
}

pub fn form(numeric: Numeric) -> Form {
    match numeric.shape.size() {
        (1, width) | (width, 1) => Form::Vector(width),
        _ if numeric.scalar == Scalar::Float => Form::Matrix,
        (rows, _) => Form::Rows(rows),
    }
}

pub fn vector_name(scalar: Scalar, width: u8) -> &'static str {
    let names = match scalar {
        Scalar::Bool => ["bool", "bvec2", "bvec3", "bvec4"],
        Scalar::Int => ["int", "ivec2", "ivec3", "ivec4"],
        Scalar::Uint => ["uint", "uvec2", "uvec3", "uvec4"],
        Scalar::Float => ["float", "vec2", "vec3", "vec4"],
    };
    names[usize::from(width) - 1]
}

/// The GLSL type of a value, or of each row where it is held as [`Form::Rows`].
pub fn numeric_name(numeric: Numeric) -> &'static str {
    const MATRICES: [[&str; 3]; 3] =
        [["mat2", "mat2x3", "mat2x4"], ["mat3x2", "mat3", "mat3x4"], ["mat4x2", "mat4x3", "mat4"]];
    let (rows, columns) = numeric.shape.size();
    match form(numeric) {
        Form::Vector(width) => vector_name(numeric.scalar, width),
        Form::Matrix => MATRICES[usize::from(rows) - 2][usize::from(columns) - 2],
        Form::Rows(_) => vector_name(numeric.scalar, columns),
    }
}

/// Whether GLSL holds it as an array, which cannot be the element of another.
pub fn is_held_as_array(ty: &Type) -> bool {
    matches!(ty, Type::Array(..)) || ty.numeric().is_some_and(|numeric| matches!(form(numeric), Form::Rows(_)))
}

/// An element of an array.
pub fn element(array: Value, index: &Value, element: &Type) -> Value {
    let value = array.index(index);
    if is_held_as_array(element) { value.select(WRAPPED) } else { value }
}

pub struct DeclaredType {
    name: Name,
    length: Option<u32>,
}

impl DeclaredType {
    pub fn declare(&self, variable: &str) -> String {
        match self.length {
            None => [&self.name, " ", variable].concat(),
            Some(length) => format!("{} {variable}[{length}]", self.name),
        }
    }

    /// As a constructor or a return type.
    pub fn spelled(self) -> Name {
        match self.length {
            None => self.name,
            Some(length) => format!("{}[{length}]", self.name).into(),
        }
    }
}

/// What a value of a type holds. All counts saturate.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// The `vec4`s that its data take.
    pub vectors: u64,
    /// The scalars that its data take, where three count as four.
    pub scalars: u64,
    pub resources: u64,
    pub struct_depth: u32,
}

pub fn extent(structs: &[StructFacts], ty: &Type) -> Extent {
    match ty {
        Type::Numeric(numeric) => {
            let (vectors, width) = match form(*numeric) {
                Form::Vector(width) => (1, width),
                _ => numeric.shape.size(),
            };
            let scalars = vectors * width.next_power_of_two();
            Extent { vectors: vectors.into(), scalars: scalars.into(), ..Extent::default() }
        }
        Type::Struct(id) => structs[id.0 as usize].extent,
        Type::Array(element, length) => {
            let each = extent(structs, element);
            Extent {
                vectors: each.vectors.saturating_mul((*length).into()),
                scalars: each.scalars.saturating_mul((*length).into()),
                resources: each.resources.saturating_mul((*length).into()),
                struct_depth: each.struct_depth + u32::from(is_held_as_array(element)),
            }
        }
        Type::Texture(_) | Type::Sampler(_) => Extent { resources: 1, ..Extent::default() },
        Type::Error | Type::Void | Type::Opaque(_) => Extent::default(),
    }
}

impl Writer<'_> {
    pub(super) fn extent(&self, ty: &Type) -> Extent {
        extent(&self.structs, ty)
    }

    pub(super) fn has_data(&self, ty: &Type) -> bool {
        self.extent(ty).vectors > 0
    }

    /// Reports a variable of this type if no browser would take it.
    pub(super) fn check_size(&mut self, ty: &Type, span: Span) {
        if self.extent(ty).scalars > MAX_VARIABLE_SCALARS {
            let name = self.module.type_name(ty);
            self.body.refuse(causes::variable_too_large(span, &name, MAX_VARIABLE_SCALARS / 256));
        }
    }

    pub(super) fn declared_type(&mut self, ty: &Type) -> DeclaredType {
        let (name, length) = match ty {
            _ if !self.has_data(ty) => (Name::new_static("void"), None),
            Type::Numeric(numeric) => {
                let length = if let Form::Rows(rows) = form(*numeric) { Some(rows.into()) } else { None };
                (Name::new_static(numeric_name(*numeric)), length)
            }
            Type::Array(element, length) if is_held_as_array(element) => (self.wrapper(element), Some(*length)),
            Type::Array(element, length) => (self.declared_type(element).name, Some(*length)),
            Type::Struct(id) => {
                let item = self.struct_item(*id);
                (self.use_item(item), None)
            }
            _ => (Name::new_static("void"), None),
        };
        DeclaredType { name, length }
    }

    pub(super) fn type_name(&mut self, ty: &Type) -> Name {
        self.declared_type(ty).spelled()
    }

    /// Notes that the body uses an item, and gives its name.
    pub(super) fn use_item(&mut self, id: ItemId) -> Name {
        self.body.uses(id);
        self.items[id].name.clone()
    }

    /// The item with this key, written by `write` if there is none yet. `write` gets its name and gives its text.
    pub(super) fn item(
        &mut self,
        key: Key,
        section: Section,
        name: impl FnOnce(&mut Self) -> Name,
        write: impl FnOnce(&mut Self, &str) -> String,
    ) -> ItemId {
        self.items.find(&key).unwrap_or_else(|| {
            let name = name(self);
            let (body, text) = self.apart(Body::new(false, self.body.span), |writer| write(writer, &name));
            self.items.add(Some(key), Item { name, section, text, ..body.into_item() })
        })
    }

    pub(super) fn check_depth(&mut self, depth: u32, span: Span) {
        // Deeper ones hold one that is reported.
        if depth == MAX_STRUCT_DEPTH + 1 {
            self.body.refuse(causes::arrays_too_deep(span, MAX_STRUCT_DEPTH));
        }
    }

    fn wrapper(&mut self, inner: &Type) -> Name {
        self.name_structs_in(inner);
        let name = |writer: &mut Self| writer.own_name("array", inner);
        let item = self.item(Key::Wrapper(inner.clone()), Section::Structs, name, |writer, name| {
            writer.check_depth(writer.extent(inner).struct_depth + 1, writer.body.span);
            format!("struct {name} {{\n    {};\n}};\n", writer.declared_type(inner).declare(WRAPPED))
        });
        self.use_item(item)
    }

    /// A name such as `hlsl_zero_float4_8`.
    fn own_name(&mut self, purpose: &str, ty: &Type) -> Name {
        let described = self.names.legal(&format!("{purpose}_{}", self.module.type_name(ty)));
        self.file_scope_name(format!("{OWN_PREFIX}{}", described.trim_end_matches('_')).into())
    }

    /// A struct or an array from a value for each member or element.
    pub(super) fn aggregate(&mut self, ty: &Type, mut parts: Vec<Value>) -> Value {
        if !self.has_data(ty) {
            return Value::nothing();
        }
        self.check_size(ty, self.body.span);
        if let Type::Struct(id) = ty {
            return self.struct_from_members(*id, parts);
        }
        if let Type::Array(element, _) = ty
            && is_held_as_array(element)
        {
            let wrapper = self.wrapper(element);
            parts = parts.into_iter().map(|part| Value::call(&wrapper, [part])).collect();
        }
        Value::call(&self.type_name(ty), parts)
    }

    pub(super) fn zero(&mut self, ty: &Type) -> Value {
        let vectors = self.extent(ty).vectors;
        let parts = match ty {
            _ if vectors == 0 => return Value::nothing(),
            Type::Numeric(numeric) => return self.spread(Value::literal(0.0, numeric.scalar), *numeric),
            _ if vectors > MAX_SPELLED_ZERO => return Value::call_at_run_time(&self.zero_function(ty), []),
            Type::Array(element, length) => alloc::vec![self.zero(element); *length as usize],
            Type::Struct(id) => {
                let name = self.type_name(ty);
                return Value::call(&name, self.fields(*id).iter().map(|(_, field)| self.zero(field)));
            }
            _ => Vec::new(),
        };
        self.aggregate(ty, parts)
    }

    fn zero_function(&mut self, ty: &Type) -> Name {
        self.name_structs_in(ty);
        let name = |writer: &mut Self| writer.own_name("zero", ty);
        let item = self.item(Key::Zero(ty.clone()), Section::Helpers, name, |writer, name| {
            writer.check_size(ty, writer.body.span);
            let declared = writer.declared_type(ty);
            let result = Value::name(&writer.local_name("zero", None));
            writer.body.line(&[&declared.declare(&result.text), ";"]);
            if let Type::Array(inner, length) = ty {
                let zero = writer.zero(inner);
                let i = writer.local_name("i", None);
                let place = element(result.clone(), &Value::name(&i), inner).text;
                writer.body.line(&[&format!("for (int {i} = 0; {i} < {length}; {i}++) {place} = {};", zero.text)]);
            } else if let Type::Struct(id) = ty {
                for (field, ty) in writer.fields(*id) {
                    let zero = writer.zero(&ty);
                    writer.body.line(&[&result.text, ".", &field, " = ", &zero.text, ";"]);
                }
            }
            format!("{} {name}() {{\n{}    return {};\n}}\n", declared.spelled(), writer.body.text, result.text)
        });
        self.use_item(item)
    }
}
