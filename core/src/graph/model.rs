//! The nodes and wires of one asset.

use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};
use core::ops::Index;

use crate::{
    builtins::{AttributeId, NodeClass, PinType, PropertyKind},
    lang::bound::{Constant, CustomNode, Parameter, ProductKind, PropertyValue, Settings, TextureKind},
    source::{Name, Span},
};

/// What Unreal would get for one asset. Equal nodes are merged, and each node reaches a result.
#[derive(Clone, Debug)]
pub struct Graph {
    pub name: Name,
    /// Its package path, such as `/Game/Materials/M_Glow`.
    pub path: String,
    pub kind: ProductKind,
    pub settings: Settings,
    /// The name of the function or block that it was built from.
    pub span: Span,
    /// Each stands after those that feed it.
    pub nodes: Vec<Node>,
    /// Those that a node reads, in the order of their declarations.
    pub parameters: Vec<Parameter>,
    pub regions: Vec<Region>,
    /// It stands in for a function of the engine. Its copies count as written where it is called.
    pub is_stand_in: bool,
    /// Where each attribute is last written.
    pub writes: BTreeMap<AttributeId, Span>,
}

/// Each attribute that `Substrate = Bridge` connects to its node, with the pin there.
pub const BRIDGED_PINS: [(&str, &str); 12] = [
    ("BaseColor", "BaseColor"),
    ("Metallic", "Metallic"),
    ("Specular", "Specular"),
    ("Roughness", "Roughness"),
    ("Anisotropy", "Anisotropy"),
    ("EmissiveColor", "EmissiveColor"),
    ("Normal", "Normal"),
    ("Tangent", "Tangent"),
    ("SubsurfaceColor", "SubSurfaceColor"),
    ("CustomData0", "ClearCoat"),
    ("CustomData1", "ClearCoatRoughness"),
    ("Opacity", "Opacity"),
];

pub fn is_vertex_attribute(id: AttributeId) -> bool {
    let name = id.attribute().name;
    name == "WorldPositionOffset" || name.starts_with("CustomizedUV")
}

/// One asset as the preview computes it, with numbers, textures and Substrate values on its wires and nothing else.
///
/// Called functions are copied in, static switches are decided, and materials are taken apart, so these classes never
/// occur: `MaterialFunctionCall`, `FunctionOutput`, `StaticSwitch`, `StaticSwitchParameter`, `StaticBoolParameter`,
/// `StaticBool`, `Blend`, the blends of landscape layers, `…MaterialAttributes` (but for Substrate's converter, which becomes `SubstrateShadingModels`), and any
/// class that we do not know. No output is [`ValueType::Any`].
#[derive(Debug)]
pub struct FlatGraph {
    pub kind: ProductKind,
    pub settings: Settings,
    /// The name of the function or block that it was built from.
    pub span: Span,
    /// Each stands after those that feed it, and reaches what is shown.
    pub nodes: Vec<Node>,
    /// Those of the asset and of the functions that it calls, static or unread ones too; one for each name.
    pub parameters: Vec<Parameter>,
    pub shown: Shown,
    /// The pins of the output node that goes with the shading model, such as the coefficients of water.
    pub model_inputs: Vec<(Name, Wire)>,
    /// The outputs that a function offers, and the index of the one that is shown. Empty for a material.
    pub outputs: (Vec<Name>, usize),
    /// What reaches the result and could not be computed. It stands in `nodes` as an opaque node without inputs,
    /// whose property `StandsFor` names it; of a material, that is the base colour.
    pub gaps: Vec<Gap>,
}

#[derive(Debug)]
pub enum Shown {
    /// The attributes that are written, each as wide as the attribute or a scalar.
    Attributes(Vec<(AttributeId, Wire)>),
    /// A function's output or a single node's: a number or a texture.
    Value(Wire),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    pub span: Span,
    pub cause: GapCause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GapCause {
    /// A class that we do not know, or an output of one that we do.
    UnknownNode(Name),
    /// A call of an asset that no file of the project builds, or that lacks the output.
    MissingFunction(Name),
    /// A Custom node's output that is a whole material.
    CustomMaterial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

/// One output of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wire {
    pub node: NodeId,
    pub output: u32,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Unreal's class without its `MaterialExpression` prefix.
    pub class: Name,
    pub role: Role,
    /// The pins that are connected, by their main names. Conversions make no node, so a pin may get a scalar where it
    /// takes a vector; on a node that a source names, it may get any width.
    pub inputs: Vec<(Name, Wire)>,
    /// Those that are set, sorted by their main names.
    pub properties: Vec<(Name, PropertyValue)>,
    /// In the order of the class's outputs.
    pub outputs: Vec<Output>,
    /// Each expression that became this node, in source order. Never empty.
    pub spans: Vec<Span>,
    /// An index into [`Graph::regions`].
    pub region: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Role {
    /// `Constant`, `Constant2Vector` and so on.
    Constant(Constant),
    /// A class of the tables, with the parameter that it exposes: an index into the graph's parameters. There, and not
    /// among the node's properties, are its name, default, asset and sampler type. A `TextureObject` has one too.
    Known(&'static NodeClass, Option<u32>),
    /// A class that only the engine knows.
    Opaque,
    /// Its inputs and outputs have the names and the order of its code's.
    Custom(CustomSource),
    /// `MaterialFunctionCall`, with the asset's path. A pin that is left open takes the callee's default.
    /// Bit `k` is set if the input that is declared at position `k` is connected.
    Call(Name, u64),
    /// `FunctionInput`, with its name. Its default is on the pin `Preview`; in a [`Graph`], a constant one is the
    /// property `PreviewValue` instead.
    Input(Name),
    /// `FunctionOutput`, with its name. Its value is on the pin `A`.
    Output(Name),
    /// `SetMaterialAttributes` or `GetMaterialAttributes`, whose pins are the attributes that they touch.
    Attributes,
    /// `Material`: its pins are the attributes that are written.
    Result,
}

/// Where the code of a Custom node comes from.
#[derive(Clone, Debug)]
pub enum CustomSource {
    /// A custom function, by the span of its name.
    Function(Span),
    InPlace(Rc<CustomNode>),
    /// The math function `round`.
    Round,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// Empty where the only output has no name.
    pub name: Name,
    pub ty: ValueType,
    /// The channels of the node's whole value that it shows, bit 0 being red; 0 where it is a value of its own.
    pub channels: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueType {
    /// With its true width.
    Float(u8),
    /// What only the engine can type.
    Any,
    Texture(TextureKind),
    Material,
    Substrate,
}

pub const FLOAT_TYPES: [&str; 4] = ["float", "float2", "float3", "float4"];

/// A comment box.
#[derive(Clone, Debug)]
pub struct Region {
    pub title: Name,
    pub parent: Option<u32>,
}

impl Index<NodeId> for Vec<Node> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.as_slice()[id.0 as usize]
    }
}

impl NodeId {
    pub fn output(self, output: u32) -> Wire {
        Wire { node: self, output }
    }
}

impl Wire {
    pub fn ty(self, nodes: &[Node]) -> ValueType {
        nodes[self.node.0 as usize].outputs[self.output as usize].ty
    }
}

impl ValueType {
    /// 1 for what is no vector.
    pub fn width(self) -> u8 {
        match self {
            Self::Float(width) => width,
            _ => 1,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Float(width) => FLOAT_TYPES[usize::from(width.clamp(1, 4) - 1)],
            Self::Any => "any",
            Self::Texture(kind) => kind.name(),
            Self::Material => "material",
            Self::Substrate => "Substrate",
        }
    }
}

impl Output {
    pub fn new(name: impl Into<Name>, ty: ValueType) -> Self {
        Self { name: name.into(), ty, channels: 0 }
    }
}

impl Node {
    pub fn new(class: impl Into<Name>, role: Role, inputs: Vec<(Name, Wire)>, outputs: Vec<Output>) -> Self {
        Self { class: class.into(), role, inputs, properties: Vec::new(), outputs, spans: Vec::new(), region: None }
    }

    pub fn span(&self) -> Span {
        self.spans.first().copied().unwrap_or_default()
    }

    pub fn input(&self, pin: &str) -> Option<Wire> {
        self.inputs.iter().find(|(name, _)| name == pin).map(|&(_, wire)| wire)
    }

    /// Whether it stays in an asset although nothing reads it: a result, an output node, or a function's input.
    pub fn is_root(&self) -> bool {
        self.outputs.is_empty()
            || matches!(self.role, Role::Input(_))
            || matches!(self.role, Role::Known(class, _) if class.is_material_output)
            || self.class.ends_with("MaterialOutput")
            || self.class.ends_with("CustomOutput")
    }

    /// An index into the graph's parameters.
    pub fn parameter(&self) -> Option<u32> {
        match self.role {
            Role::Known(_, parameter) => parameter,
            _ => None,
        }
    }

    /// The pin that a switch passes on where the preview runs, which is mostly its first.
    pub fn passed_pin(&self, is_vertex_stage: bool) -> Option<&'static str> {
        let Role::Known(class, _) = self.role else { return None };
        let takes_second = match class.name() {
            "ShaderStageSwitch" => is_vertex_stage,
            "DistanceFieldsRenderingSwitch" => self.input("Yes").is_some(),
            "LandscapeLayerSwitch" => !self.flag("PreviewUsed"),
            "RecordTextureStreamingInfo" => return Some("TextureObject"),
            _ => false,
        };
        let pin = class.pins.get(usize::from(takes_second))?;
        (class.outputs.first()?.ty == PinType::Anything).then(|| pin.name())
    }

    /// Whether the source gives this property a value.
    pub fn is_set(&self, property: &str) -> bool {
        self.properties.iter().any(|(name, _)| name == property)
    }

    /// A property as it is set, or else the class's default.
    pub fn property(&self, name: &str) -> Option<PropertyValue> {
        if let Some((_, value)) = self.properties.iter().find(|(key, _)| key == name) {
            return Some(value.clone());
        }
        let Role::Known(class, _) = self.role else { return None };
        match class.property(name)?.item.kind {
            PropertyKind::Number(value) => Some(PropertyValue::Number(Constant::scalar(value))),
            PropertyKind::Vector(values) => Some(PropertyValue::Number(values.iter().copied().collect())),
            PropertyKind::Bool(value) => Some(PropertyValue::Bool(value)),
            PropertyKind::Enum(_, value) => Some(PropertyValue::Text(Name::new_static(value))),
            PropertyKind::Text | PropertyKind::Asset => None,
        }
    }

    /// A numeric or bool property, or its default; zero if it has neither.
    pub fn vector(&self, name: &str) -> Constant {
        match self.property(name) {
            Some(PropertyValue::Number(value)) => value,
            Some(PropertyValue::Bool(value)) => Constant::scalar(u8::from(value).into()),
            _ => Constant::scalar(0.0),
        }
    }

    pub fn number(&self, name: &str) -> f64 {
        self.vector(name).lanes[0]
    }

    pub fn flag(&self, name: &str) -> bool {
        self.number(name) != 0.0
    }

    /// A text or enum property, or its default; empty if it has neither.
    pub fn text(&self, name: &str) -> Name {
        match self.property(name) {
            Some(PropertyValue::Text(text)) => text,
            _ => Name::default(),
        }
    }

    /// The constant that the class uses while `pin` is open, if it has one.
    pub fn twin(&self, pin: &str) -> Option<Constant> {
        let Role::Known(class, _) = self.role else { return None };
        Some(self.vector(class.pin(pin)?.item.twin?))
    }
}
