//! What a file declares: products, parameters, structs and functions.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{Direction, ExprId, FunctionId, ParameterId, Program, RegionId, Stmt, Type};
use crate::source::{FileId, Name, Span};

/// An asset to build. A material's or layer's function has one `inout material` parameter, and a blend's ends in one.
#[derive(Debug)]
pub struct Product {
    pub kind: ProductKind,
    /// The asset's own name: the last segment of its path.
    pub name: Name,
    /// Its package path, such as `/Game/Materials/M_Glow`.
    pub path: String,
    pub function: FunctionId,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProductKind {
    /// Its material starts empty.
    Material,
    Function,
    /// Its material arrives through a pin.
    Layer,
    /// Its last material starts empty.
    LayerBlend,
}

/// A material's settings. The first three hold the main spelling of their value, such as `DefaultLit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub domain: &'static str,
    pub blend_mode: &'static str,
    /// `DefaultLit` for a model that only a modified engine has.
    pub shading_model: &'static str,
    pub two_sided: bool,
    pub tangent_space_normal: bool,
    pub opacity_mask_clip_value: f64,
    /// Whether the classic attributes go into one Substrate node: `Substrate = Bridge`, with Substrate on.
    pub is_bridged: bool,
    /// Every (key, value), as written.
    pub written: Vec<(Name, Name)>,
}

impl Settings {
    /// The last value that is written for a key, which is matched without letter case.
    pub fn value_of(&self, key: &str) -> Option<&str> {
        self.written.iter().rfind(|(written, _)| written.eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            domain: "Surface",
            blend_mode: "Opaque",
            shading_model: "DefaultLit",
            two_sided: false,
            tangent_space_normal: true,
            opacity_mask_clip_value: 0.3333,
            is_bridged: false,
            written: Vec::new(),
        }
    }
}

/// A `.dsi`.
#[derive(Debug)]
pub struct Instance {
    pub name: Name,
    /// The material at the top of the chain of parents, when it is in the project. Its parameters' defaults and its
    /// product's settings have been overridden, so lowering it gives the instance's graph.
    pub material: Option<Box<Program>>,
    /// Each parameter of `material` that this file overrides, and where. A line that sets none of the graph's is DSH7258.
    pub overrides: Vec<(ParameterId, Span)>,
    /// The instances between this one and `material`.
    pub files: Vec<FileId>,
}

/// A `uniform`, a 1.x property, a constant texture, or a parameter node written in place.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// The name in the source, or `ParameterName` for a node written in place.
    pub identifier: Name,
    /// The name that Unreal shows.
    pub name: Name,
    pub span: Span,
    pub ty: Type,
    pub role: ParameterRole,
    /// All four channels of the node; a scalar has the first.
    pub default: [f64; 4],
    /// The text of the default, or the empty place for one with what must precede it there.
    pub default_slot: Option<(Span, &'static str)>,
    pub range: Option<[f64; 2]>,
    pub group: Option<String>,
    pub description: Option<String>,
    pub sort_priority: i32,
    /// A texture's default, as an object path.
    pub asset: Option<String>,
    pub sampler_type: Option<Name>,
    pub region: Option<RegionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterRole {
    /// A scalar, vector or texture object parameter, by its type.
    Dynamic,
    Static,
    /// A `const` texture or a sampler, which Unreal does not list.
    Constant,
    /// Read through [`NodeCall::parameter`](super::NodeCall). A switch has the type `bool`.
    Node,
}

#[derive(Debug)]
pub struct Struct {
    pub name: Name,
    pub span: Span,
    pub fields: Vec<Variable>,
}

/// A local, a function's parameter or a struct's field.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    pub span: Span,
    pub ty: Type,
}

/// A comment box.
#[derive(Debug)]
pub struct Region {
    pub title: Name,
    /// The region around it in the same body or file.
    pub parent: Option<RegionId>,
}

#[derive(Debug)]
pub struct Function {
    /// With a namespace flattened into it.
    pub name: Name,
    /// The span of the name, which tells the function from every other.
    pub span: Span,
    /// The type of the return value, or `Void`.
    pub result: Type,
    /// The return value's pin.
    pub result_pin: Name,
    pub parameters: Vec<FunctionParameter>,
    /// The parameters, then every local.
    pub variables: Vec<Variable>,
    pub body: Body,
}

#[derive(Debug)]
pub struct FunctionParameter {
    pub direction: Direction,
    /// Its pin's name.
    pub pin: Name,
    /// Evaluated in the callee, where it may read other parameters.
    pub default: Option<ExprId>,
    /// True with a default, and for a 1.x `opt` without one, which is zero.
    pub is_optional: bool,
    pub is_static: bool,
    pub description: Option<String>,
    pub sort_priority: i32,
}

#[derive(Debug)]
pub enum Body {
    /// Inlined at each call.
    Helper(Vec<Stmt>),
    /// The body of a product. A call of it is a MaterialFunctionCall.
    Product(Vec<Stmt>),
    /// A Custom node, with the `UE.` calls lifted out of its text.
    Custom(Vec<Site>),
    /// An existing asset, by its object path.
    Extern(String),
}

/// An extra input of a Custom node: an expression over the function's parameters. Sites form no cycle of calls.
#[derive(Debug)]
pub struct Site {
    pub input: Name,
    pub value: ExprId,
}
