//! A graph for a Custom node that no graph calls, so that it can be previewed by itself.

use alloc::{rc::Rc, vec, vec::Vec};

use super::{
    Customs,
    function::{PinKind, pin_kind},
};
use crate::{
    custom,
    graph::{CustomSource, FlatGraph, Node, NodeId, Output, Role, Shown, ValueType},
    lang::bound::{ProductKind, Settings, TextureKind},
    output::Pin,
};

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
    let node = |class: &str, role, inputs, pins: &[Pin]| {
        let outputs = pins.iter().filter_map(wire_type).map(|ty| Output::new("", ty)).collect();
        Node { spans: vec![custom.span], ..Node::new(class, role, inputs, outputs) }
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
