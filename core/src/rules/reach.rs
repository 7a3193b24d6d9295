//! Which nodes Unreal compiles, and for what.

use alloc::{vec, vec::Vec};

use super::attributes::ignorer;
use crate::{
    builtins::AttributeId,
    graph::{FlatGraph, Node, NodeId, Shown, is_vertex_attribute},
};

/// One way from a node to the result.
#[derive(Clone, Copy)]
pub struct Path {
    /// `None` where it ends in a vertex interpolator or an output node.
    pub attribute: Option<AttributeId>,
    /// The next node on it.
    pub reader: Option<NodeId>,
}

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub pixel: Option<Path>,
    pub vertex: Option<Path>,
    /// A use in the pixel stage that feeds `Normal`.
    pub normal: Option<Path>,
}

/// The uses of each node.
pub struct Reach(Vec<Uses>);

impl Reach {
    pub fn of(graph: &FlatGraph) -> Self {
        let mut all = vec![Uses::default(); graph.nodes.len()];
        let Shown::Attributes(attributes) = &graph.shown else { return Self(all) };
        let is_written = |name: &str| attributes.iter().any(|(id, _)| id.attribute().name == name);
        for &(id, wire) in attributes {
            let name = id.attribute().name;
            let path = Some(Path { attribute: Some(id), reader: None });
            let uses = &mut all[wire.node.0 as usize];
            match name {
                _ if ignorer(name, &graph.settings, &is_written).is_some() => {}
                _ if is_vertex_attribute(id) => uses.vertex = path,
                "Normal" => *uses = Uses { pixel: path, normal: path, ..*uses },
                _ => uses.pixel = path,
            }
        }
        for (_, wire) in &graph.model_inputs {
            all[wire.node.0 as usize].pixel.get_or_insert(Path { attribute: None, reader: None });
        }
        for (index, node) in graph.nodes.iter().enumerate().rev() {
            for (pin, wire) in &node.inputs {
                let passed = all[index].through(node, NodeId(index as u32), pin);
                let uses = &mut all[wire.node.0 as usize];
                uses.pixel = uses.pixel.or(passed.pixel);
                uses.vertex = uses.vertex.or(passed.vertex);
                uses.normal = uses.normal.or(passed.normal);
            }
        }
        Self(all)
    }

    /// The nodes that are compiled at all.
    pub fn nodes<'a>(&'a self, graph: &'a FlatGraph) -> impl Iterator<Item = (NodeId, &'a Node, Uses)> {
        let all = (0..).zip(&graph.nodes).zip(&self.0).map(|((id, node), &uses)| (NodeId(id), node, uses));
        all.filter(|(_, _, uses)| uses.pixel.or(uses.vertex).is_some())
    }
}

impl Uses {
    /// What these uses of `node` mean for the value on its `pin`.
    fn through(self, node: &Node, id: NodeId, pin: &str) -> Self {
        let step = |path: Option<Path>| path.map(|path| Path { reader: Some(id), ..path });
        let passed = Self { pixel: step(self.pixel), vertex: step(self.vertex), normal: step(self.normal) };
        let is_switch = node.class.ends_with("Switch") || node.class.ends_with("Replace");
        match (node.class.as_str(), pin) {
            ("VertexInterpolator", _) => {
                Self { vertex: passed.pixel.map(|path| Path { attribute: None, ..path }), ..Self::default() }
            }
            ("ShaderStageSwitch", "VertexShader") => Self { vertex: passed.vertex, ..Self::default() },
            ("ShaderStageSwitch", _) => Self { vertex: None, ..passed },
            // One shader holds one arm.
            _ if is_switch && node.class != "Switch" && pin != "Default" && node.input("Default").is_some() => {
                Self::default()
            }
            _ => passed,
        }
    }
}
