//! Questions about the typed tree that several stages ask.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashSet;

use super::tree::*;
use crate::{
    source::Name,
    types::{Dimension, Type},
};

/// How many things an index can pick from a value of the type, and what they are called.
pub fn indexable_parts(ty: &Type) -> (u32, &'static str) {
    match ty {
        Type::Array(_, length) => (*length, "element"),
        Type::Numeric(matrix) if matrix.is_matrix() => (matrix.shape.size().0.into(), "row"),
        Type::Numeric(vector) => (vector.components().into(), "component"),
        _ => (1, "element"),
    }
}

/// As they follow a declared name: `[2][3]`, or nothing.
pub fn array_sizes(mut ty: &Type) -> String {
    let mut sizes = String::new();
    while let Type::Array(element, length) = ty {
        sizes += &format!("[{length}]");
        ty = element;
    }
    sizes
}

impl ExprKind {
    /// Calls `visit` with each operand.
    pub fn for_each_operand(&self, mut visit: impl FnMut(ExprId)) {
        match self {
            Self::Error | Self::Unsupported(_) | Self::Literal(_) | Self::Zero | Self::Variable(_) => {}
            Self::Member(operand, _)
            | Self::Swizzle(operand, _)
            | Self::Convert(operand)
            | Self::Unary(_, operand)
            | Self::Increment { target: operand, .. } => visit(*operand),
            Self::Index(a, b) | Self::Binary(_, a, b) | Self::Assign { target: a, value: b } => {
                [*a, *b].into_iter().for_each(visit);
            }
            Self::Select { condition, accept, reject } => [*condition, *accept, *reject].into_iter().for_each(visit),
            Self::Construct(list) | Self::Sequence(list) | Self::Call(_, list) | Self::Intrinsic(_, list) => {
                list.iter().copied().for_each(visit);
            }
            Self::Texture(access) => {
                let operands = match access.operation {
                    TextureOperation::Sample { coordinates, level, offset } => match level {
                        Level::Implicit => [Some(coordinates), None, None, offset],
                        Level::Bias(level) | Level::Explicit(level) => [Some(coordinates), Some(level), None, offset],
                        Level::Gradient(x, y) => [Some(coordinates), Some(x), Some(y), offset],
                    },
                    TextureOperation::Load { coordinates, level } => [Some(coordinates), Some(level), None, None],
                    TextureOperation::Size { level } => [Some(level), None, None, None],
                };
                let all = [access.texture, access.sampler].into_iter().chain(operands).chain([access.reference]);
                all.flatten().for_each(visit);
            }
        }
    }

    pub fn replace_operands(&mut self, replace: &mut dyn FnMut(ExprId) -> ExprId) {
        let mut operands = Vec::new();
        match self {
            Self::Error | Self::Unsupported(_) | Self::Literal(_) | Self::Zero | Self::Variable(_) => {}
            Self::Member(operand, _)
            | Self::Swizzle(operand, _)
            | Self::Convert(operand)
            | Self::Unary(_, operand)
            | Self::Increment { target: operand, .. } => operands.push(operand),
            Self::Index(a, b) | Self::Binary(_, a, b) | Self::Assign { target: a, value: b } => operands.extend([a, b]),
            Self::Select { condition, accept, reject } => operands.extend([condition, accept, reject]),
            Self::Construct(list) | Self::Sequence(list) | Self::Call(_, list) | Self::Intrinsic(_, list) => {
                operands.extend(list);
            }
            Self::Texture(access) => {
                let TextureAccess { texture, sampler, operation, reference, packed, .. } = &mut **access;
                operands.extend([texture, sampler, reference, packed].into_iter().flatten());
                match operation {
                    TextureOperation::Sample { coordinates, level, offset } => {
                        operands.push(coordinates);
                        operands.extend(offset);
                        match level {
                            Level::Implicit => {}
                            Level::Bias(level) | Level::Explicit(level) => operands.push(level),
                            Level::Gradient(x, y) => operands.extend([x, y]),
                        }
                    }
                    TextureOperation::Load { coordinates, level } => operands.extend([coordinates, level]),
                    TextureOperation::Size { level } => operands.push(level),
                }
            }
        }
        operands.into_iter().for_each(|operand| *operand = replace(*operand));
    }
}

impl Ident {
    /// Whether its span is as long as its text, which that of a word from a macro's body hardly ever is.
    pub fn is_written_out(&self) -> bool {
        self.span.range().len() == self.text.len()
    }
}

impl Variable {
    pub fn new(name: Ident, ty: Type, storage: Storage) -> Self {
        Self {
            name,
            namespace: Name::default(),
            ty,
            storage,
            interface: Interface::default(),
            is_const: false,
            is_written: false,
            initializer: None,
            value: None,
            states: Vec::new(),
            texture: None,
            register: None,
        }
    }

    /// Of a parameter. Any other variable counts as `In`.
    pub fn direction(&self) -> Direction {
        if let Storage::Parameter(direction) = self.storage { direction } else { Direction::In }
    }

    /// Whether it is a local whose value can be spelled out wherever it is read, also outside its function.
    pub fn is_local_constant(&self) -> bool {
        self.storage == Storage::Local && self.value.is_some() && self.ty.numeric().is_some()
    }

    /// Whether a pass's `compile` has an argument for this parameter. A texture or a sampler needs no `uniform`.
    pub fn is_uniform_parameter(&self) -> bool {
        self.storage == Storage::Parameter(Direction::Uniform) || self.ty.is_resource()
    }
}

impl Module {
    /// How many scalars and resources a value of the type holds, saturating.
    pub fn components(&self, ty: &Type) -> u64 {
        let of_one = |ty: &Type| match ty {
            Type::Numeric(numeric) => numeric.components().into(),
            Type::Struct(id) => self[*id].components,
            _ => 1,
        };
        if matches!(ty, Type::Array(..)) {
            ty.element_count().saturating_mul(of_one(ty.innermost()))
        } else {
            of_one(ty)
        }
    }

    /// The variable that a place is a part of.
    pub fn root(&self, mut place: ExprId) -> Option<VariableId> {
        loop {
            match self[place].kind {
                ExprKind::Variable(id) => return Some(id),
                ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Index(base, _) => place = base,
                _ => return None,
            }
        }
    }

    /// The variables that an expression names, without those in the functions that it calls.
    pub fn variables_in(&self, id: ExprId) -> Vec<VariableId> {
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut open = vec![id];
        while let Some(id) = open.pop() {
            match &self[id].kind {
                ExprKind::Variable(variable) => found.push(*variable),
                kind if seen.insert(id.0) => kind.for_each_operand(|operand| open.push(operand)),
                _ => {}
            }
        }
        found
    }

    /// Whether a value of the type holds only numbers.
    pub fn is_plain_data(&self, ty: &Type) -> bool {
        let mut seen = HashSet::new();
        let mut open = vec![ty];
        while let Some(ty) = open.pop() {
            match ty.innermost() {
                Type::Struct(id) if seen.insert(id.0) => open.extend(self[*id].members.iter().map(|it| &it.ty)),
                Type::Struct(_) | Type::Numeric(_) => {}
                _ => return false,
            }
        }
        true
    }

    /// The intrinsic or texture method that an expression is a part of, apart from its arguments.
    pub fn intrinsic_of(&self, id: ExprId) -> Option<&'static str> {
        let (range, name) =
            self.intrinsic_calls.get(self.intrinsic_calls.partition_point(|(range, _)| range.end <= id.0))?;
        range.contains(&id.0).then_some(name)
    }

    /// One scalar of a variable, as source would name it: `output.Frame[2].x`.
    pub fn component_name(&self, id: VariableId, component: usize) -> String {
        let mut name = String::from(self[id].name.text.as_str());
        let mut ty = &self[id].ty;
        let mut rest = component as u64;
        loop {
            match ty {
                Type::Array(element, _) => {
                    let size = self.components(element).max(1);
                    name += &format!("[{}]", rest / size);
                    rest %= size;
                    ty = element;
                }
                Type::Struct(id) => {
                    let Some(member) = self[*id].members.iter().rfind(|member| member.offset <= rest) else {
                        return name;
                    };
                    name += &format!(".{}", member.name.text);
                    rest -= member.offset;
                    ty = &member.ty;
                }
                Type::Numeric(numeric) if numeric.is_matrix() => {
                    return format!("{name}[{}]", rest / u64::from(numeric.shape.size().1));
                }
                Type::Numeric(numeric) if numeric.components() > 1 => {
                    return format!("{name}.{}", ["x", "y", "z", "w"][rest as usize % 4]);
                }
                _ => return name,
            }
        }
    }

    /// The type as HLSL spells it.
    pub fn type_name(&self, ty: &Type) -> String {
        let name: String = match ty.innermost() {
            Type::Error | Type::Array(..) => "?".into(),
            Type::Void => "void".into(),
            Type::Numeric(numeric) => format!("{numeric}"),
            Type::Struct(id) if self[*id].name.text.is_empty() => "struct".into(),
            Type::Struct(id) => self[*id].name.text.as_str().into(),
            Type::Texture(texture) => match texture.dimension {
                None => "texture",
                Some(Dimension::Two) => "Texture2D",
                Some(Dimension::Three) => "Texture3D",
                Some(Dimension::Cube) => "TextureCube",
                Some(Dimension::TwoArray) => "Texture2DArray",
            }
            .into(),
            Type::Sampler(None) => "sampler".into(),
            Type::Sampler(Some(Dimension::Three)) => "sampler3D".into(),
            Type::Sampler(Some(Dimension::Cube)) => "samplerCUBE".into(),
            Type::Sampler(Some(_)) => "sampler2D".into(),
            Type::Opaque(name) => (**name).into(),
        };
        name + &array_sizes(ty)
    }
}
