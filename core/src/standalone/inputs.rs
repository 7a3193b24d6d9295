//! Previews a function, which has no caller: what its inputs get, and a graph for one that no graph calls.

use alloc::{rc::Rc, vec, vec::Vec};

use super::{
    Customs, causes,
    function::{PinKind, pin_kind},
    stage::StageWriter,
    value::Value,
};
use crate::{
    custom,
    diagnostic::Phrase,
    graph::{CustomSource, FlatGraph, Node, NodeId, Output, Role, Shown, ValueType},
    lang::bound::{Parameter, ParameterRole, ProductKind, Settings, TextureKind, Type},
    output::Pin,
    source::{Name, Span},
};

/// Says what the input with this name gets.
type Notice = fn(&str) -> Phrase;

/// By an input's width and a part of its name: what it gets, and the words for that.
const BY_NAME: [(u8, &str, &str, Notice); 7] = [
    (1, "time", "PreviewTime", causes::input_gets_time),
    (2, "", "Parameters.TexCoords[0]", causes::input_gets_uvs),
    (3, "normal", "Parameters.WorldNormal", causes::input_gets_normal),
    (3, "view", "Parameters.CameraVector", causes::input_gets_camera),
    (3, "camera", "Parameters.CameraVector", causes::input_gets_camera),
    (3, "light", "PreviewSunDirection", causes::input_gets_sun),
    (3, "pos", "Parameters.AbsoluteWorldPosition", causes::input_gets_position),
];

impl StageWriter<'_, '_> {
    /// The mesh feeds an input whose name asks for it, and the others become controls.
    pub fn input_stand_in(&mut self, node: &Node, name: &Name, ty: ValueType) -> Option<Value> {
        let lower = name.to_ascii_lowercase();
        let is_color = lower.contains("colo");
        let known = BY_NAME.iter().find(|(width, part, ..)| ty == ValueType::Float(*width) && lower.contains(part));
        if let Some((_, _, expression, notice)) = known.filter(|_| !is_color) {
            self.shader.approximate(node.span(), notice(name));
            return Some(self.local(node, ty, expression));
        }
        let parameters = &mut self.shader.parameters;
        let own = self.shader.graph.parameters.len();
        let index = parameters[own..].iter().position(|parameter| parameter.identifier == *name).map(|at| own + at);
        let index = index.unwrap_or(parameters.len());
        if index == parameters.len() {
            let mut control = control(node.span(), name, ty)?;
            // A blend of two materials shows only if they differ.
            let materials = parameters[own..].iter().filter(|it| it.identifier.ends_with(".BaseColor")).count();
            if name.ends_with(".BaseColor") {
                control.default[..3].rotate_right(materials % 3);
            }
            parameters.push(control);
        }
        Some(match ty {
            ValueType::Texture(kind) => self.shader.resources.parameter_texture(index as u32, &parameters[index], kind),
            _ => self.shader.resources.uniform(index as u32, &parameters[index], ty.width()),
        })
    }
}

pub fn control(span: Span, name: &Name, ty: ValueType) -> Option<Parameter> {
    Some(Parameter {
        identifier: name.clone(),
        name: name.clone(),
        span,
        ty: match ty {
            ValueType::Float(width) => Type::float(width),
            ValueType::Texture(kind) => Type::Texture(kind),
            _ => return None,
        },
        role: ParameterRole::Dynamic,
        default: if ty.width() == 1 { [0.5; 4] } else { [1.0, 0.5, 0.2, 1.0] },
        default_slot: None,
        range: None,
        group: None,
        description: None,
        sort_priority: 0,
        asset: None,
        sampler_type: None,
        region: None,
    })
}

fn wire_type(pin: &Pin) -> Option<ValueType> {
    let kinds = [TextureKind::Flat, TextureKind::Cube, TextureKind::Array, TextureKind::Volume];
    match pin_kind(pin) {
        PinKind::Number(width) => Some(ValueType::Float(width)),
        _ => kinds.into_iter().find(|kind| kind.name() == pin.ty).map(ValueType::Texture),
    }
}

/// Whether a node can be shown without a graph. One with lifted `UE.` calls cannot, since a graph builds those.
pub fn stands_alone(node: &custom::Node) -> bool {
    let has_numbers = node.inputs.iter().chain(&node.outputs).all(|pin| wire_type(pin).is_some());
    has_numbers && !node.inputs.iter().any(|pin| pin.name.starts_with("_ds_"))
}

/// The graph that shows one output of a node that [`stands_alone`].
pub fn graph_of(custom: &Rc<custom::Node>, output: u32) -> (FlatGraph, Customs) {
    let node = |class: &str, role, inputs, pins: &[Pin]| Node {
        class: class.into(),
        role,
        inputs,
        properties: Vec::new(),
        outputs: pins
            .iter()
            .filter_map(wire_type)
            .map(|ty| Output { name: Name::default(), ty, channels: 0 })
            .collect(),
        spans: vec![custom.span],
        region: None,
    };
    let input =
        |pin: &Pin| node("FunctionInput", Role::Input((*pin.name).into()), Vec::new(), core::slice::from_ref(pin));
    let mut nodes: Vec<_> = custom.inputs.iter().map(input).collect();
    let wires = (0..).zip(&custom.inputs).map(|(index, pin)| ((*pin.name).into(), NodeId(index).output(0))).collect();
    let id = NodeId(nodes.len() as u32);
    nodes.push(node("Custom", Role::Custom(CustomSource::Function(custom.span)), wires, &custom.outputs));
    let graph = FlatGraph {
        kind: ProductKind::Function,
        settings: Settings::default(),
        span: custom.span,
        nodes,
        parameters: Vec::new(),
        shown: Shown::Value(id.output(output)),
        outputs: (Vec::new(), 0),
        model_inputs: Vec::new(),
        gaps: Vec::new(),
    };
    (graph, [(id, custom.clone())].into_iter().collect())
}
