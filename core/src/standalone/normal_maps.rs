//! Finds the textures that a material uses as normal maps.
//!
//! Unreal unpacks a normal map as it samples it, and knows one by its asset, which the preview lacks. So the way from a
//! normal is followed back through the nodes that leave a normal a normal. `sample * 2 - 1` is not among them.

use alloc::{vec, vec::Vec};

use super::{samples::is_sample, shading::written};
use crate::graph::{FlatGraph, Node, Role, ValueType, Wire};

/// For each node: whether it is such a texture, or a sample that names one by itself.
pub fn find(graph: &FlatGraph) -> Vec<bool> {
    let nodes = &graph.nodes;
    let mut is_normal = vec![false; nodes.len()];
    let mut is_map = vec![false; nodes.len()];
    // One channel is a mask or a height.
    let is_vector = |wire: &Wire| matches!(wire.ty(nodes), ValueType::Float(2..));
    if let Some(wire) = written(graph, "Normal").filter(is_vector) {
        is_normal[wire.node.0 as usize] = true;
    }
    for (index, node) in nodes.iter().enumerate().rev() {
        if is_normal[index] && is_sample(node) {
            is_map[node.input("TextureObject").map_or(index, |texture| texture.node.0 as usize)] = true;
        }
        let keeps_normal = is_normal[index] && keeps_normal(graph, node);
        for (pin, wire) in node.inputs.iter().filter(|(_, wire)| is_vector(wire)) {
            let is_of_surface = node.class.starts_with("Substrate") && pin.ends_with("Normal");
            is_normal[wire.node.0 as usize] |= is_of_surface || keeps_normal && pin != "Alpha";
        }
    }
    is_map
}

fn keeps_normal(graph: &FlatGraph, node: &Node) -> bool {
    let both = |holds: &dyn Fn(Wire) -> bool| ["A", "B"].iter().all(|pin| node.input(pin).is_some_and(holds));
    match node.class.as_str() {
        "ComponentMask" | "AppendVector" | "DeriveNormalZ" | "Normalize" | "Transform" => true,
        "Multiply" | "LinearInterpolate" | "If" => true,
        "Add" => both(&|term| !is_bias(graph, term)),
        // Reoriented blending takes one scaled normal from another.
        "Subtract" => both(&|term| graph.nodes[term.node].class == "Multiply"),
        _ => node.passed_pin(false).is_some(),
    }
}

/// Whether adding it could be a source's own unpacking, which moves X and Y by a fixed amount.
fn is_bias(graph: &FlatGraph, term: Wire) -> bool {
    let source = &graph.nodes[term.node];
    match source.role {
        Role::Constant(value) => value.lanes[0] != 0.0,
        _ => term.ty(&graph.nodes).width() == 1 || source.inputs.is_empty() && !is_sample(source),
    }
}
