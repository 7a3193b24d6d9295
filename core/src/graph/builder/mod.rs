//! Makes nodes. Folding, composing swizzles and merging happen as each node is asked for, so no pass has to follow but
//! [`Builder::finish`], which drops what reaches no result.

mod classes;
mod math;
mod vectors;

use alloc::{vec, vec::Vec};
use core::hash::{BuildHasher, Hash, Hasher};
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use super::{CustomSource, Node, NodeId, Output, Role, ValueType, Wire};
use crate::{
    builtins::NodeClass,
    lang::bound::{Constant, PropertyValue, Swizzle},
    source::{Name, Span},
};

pub use classes::{only_chooses, view_property_width};
use math::Test;

pub(super) type Inputs = Vec<(Name, Wire)>;
pub(super) type Properties = Vec<(Name, PropertyValue)>;

#[derive(Default)]
pub(super) struct Builder {
    pub nodes: Vec<Node>,
    /// The expression that the next nodes are made for.
    pub span: Span,
    pub region: Option<u32>,
    /// How often a node has been asked for since this was last taken, whether it was made or found. Long text,
    /// which has to be hashed, counts as more.
    pub requests: usize,
    facts: Vec<Facts>,
    /// Each node that may be merged, with its hash.
    distinct: HashTable<(u64, NodeId)>,
    hasher: DefaultHashBuilder,
    classes: HashMap<&'static str, &'static NodeClass>,
    /// The outputs that no table lists, by the names that the source gave them.
    named_outputs: HashMap<(NodeId, Name), u32>,
}

/// What the way in which a node came about says of its value.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// It is these components of another value.
    view: Option<(Wire, Swizzle)>,
    /// It is 1 where this holds, else 0.
    test: Option<Test>,
    /// It is known before the shader is compiled.
    is_static: bool,
}

impl Builder {
    /// Adds a node, or finds its equal. Nodes without outputs never merge.
    pub fn add(&mut self, mut node: Node) -> NodeId {
        let length = |(_, value): &(_, _)| if let PropertyValue::Text(text) = value { text.len() } else { 0 };
        self.requests += 1 + node.properties.iter().map(length).sum::<usize>() / 256;
        node.properties.sort_by(|a, b| a.0.cmp(&b.0));
        let new_id = NodeId(self.nodes.len() as u32);
        if !node.outputs.is_empty() {
            let hash = self.hash(&node);
            let is_equal = |&(other, id): &(u64, NodeId)| other == hash && are_equal(&self.nodes[id], &node);
            if let Some(&(_, id)) = self.distinct.find(hash, is_equal) {
                self.note_use(id);
                return id;
            }
            self.distinct.insert_unique(hash, (hash, new_id), |entry| entry.0);
        }
        self.nodes.push(Node { spans: vec![self.span], region: self.region, ..node });
        self.facts.push(Facts::default());
        new_id
    }

    /// Records that the current expression is this node too.
    pub fn note_use(&mut self, id: NodeId) {
        let spans = &mut self.nodes[id.0 as usize].spans;
        if !spans.iter().rev().take(4).any(|&span| span == self.span) {
            spans.push(self.span);
        }
    }

    pub fn constant(&mut self, value: Constant) -> Wire {
        let value: Constant = value.components().iter().map(|lane| lane + 0.0).collect();
        let width = value.width.clamp(1, 4);
        let class = ["Constant", "Constant2Vector", "Constant3Vector", "Constant4Vector"][usize::from(width - 1)];
        let outputs = vec![Output::new("", ValueType::Float(width))];
        self.add(Node::new(class, Role::Constant(Constant { width, ..value }), Vec::new(), outputs)).output(0)
    }

    pub fn scalar(&mut self, value: f64) -> Wire {
        self.constant(Constant::scalar(value))
    }

    /// The value of a constant that may be folded: one that a source names as a node, with properties, may not.
    pub fn constant_of(&self, wire: Wire) -> Option<Constant> {
        match &self.nodes[wire.node] {
            Node { role: Role::Constant(value), properties, .. } if properties.is_empty() => Some(*value),
            _ => None,
        }
    }

    pub fn ty(&self, wire: Wire) -> ValueType {
        wire.ty(&self.nodes)
    }

    /// Gives a type to an output that has none.
    pub fn settle(&mut self, wire: Wire, ty: ValueType) {
        let output = &mut self.nodes[wire.node.0 as usize].outputs[wire.output as usize];
        if output.ty == ValueType::Any {
            output.ty = ty;
        }
    }

    /// An output that we do not know, which is added when it is first named.
    pub fn named_output(&mut self, id: NodeId, name: &Name) -> Wire {
        let outputs = &mut self.nodes[id.0 as usize].outputs;
        id.output(*self.named_outputs.entry((id, name.clone())).or_insert_with(|| {
            outputs.push(Output::new(name.clone(), ValueType::Any));
            outputs.len() as u32 - 1
        }))
    }

    pub fn mark_static(&mut self, wire: Wire) {
        self.facts_mut(wire).is_static = true;
    }

    /// The nodes that reach one of `roots`, and the new id of each old one that is kept.
    pub fn finish(self, roots: impl IntoIterator<Item = NodeId>) -> (Vec<Node>, Vec<Option<NodeId>>) {
        let mut ids = vec![None; self.nodes.len()];
        for root in roots {
            ids[root.0 as usize] = Some(root);
        }
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if ids[index].is_some() {
                node.inputs.iter().for_each(|(_, wire)| ids[wire.node.0 as usize] = Some(wire.node));
            }
        }
        let mut nodes = self.nodes;
        let mut old = 0;
        let mut count = 0;
        nodes.retain_mut(|node| {
            old += 1;
            let Some(id) = &mut ids[old - 1] else { return false };
            *id = NodeId(count);
            count += 1;
            for (_, wire) in &mut node.inputs {
                wire.node = ids[wire.node.0 as usize].unwrap_or(wire.node);
            }
            node.spans.sort_unstable();
            node.spans.dedup();
            true
        });
        (nodes, ids)
    }

    fn facts(&self, wire: Wire) -> Facts {
        self.facts[wire.node.0 as usize]
    }

    fn facts_mut(&mut self, wire: Wire) -> &mut Facts {
        &mut self.facts[wire.node.0 as usize]
    }

    fn hash(&self, node: &Node) -> u64 {
        let mut hasher = self.hasher.build_hasher();
        let mut hash_number = |value: &Constant| value.lanes.iter().for_each(|lane| hasher.write_u64(lane.to_bits()));
        if let Role::Constant(value) = &node.role {
            hash_number(value);
        }
        for (_, value) in &node.properties {
            match value {
                PropertyValue::Number(value) => value.lanes.map(f64::to_bits).hash(&mut hasher),
                PropertyValue::Bool(value) => value.hash(&mut hasher),
                PropertyValue::Text(text) => text.hash(&mut hasher),
            }
        }
        match &node.role {
            Role::Known(_, parameter) => parameter.hash(&mut hasher),
            Role::Custom(CustomSource::Function(span)) => span.hash(&mut hasher),
            Role::Custom(CustomSource::InPlace(custom)) => custom.code.hash(&mut hasher),
            Role::Call(name, _) | Role::Input(name) => name.hash(&mut hasher),
            _ => {}
        }
        (&node.class, &node.inputs).hash(&mut hasher);
        hasher.finish()
    }
}

fn are_equal(a: &Node, b: &Node) -> bool {
    let same_role = match (&a.role, &b.role) {
        (Role::Constant(a), Role::Constant(b)) => a == b,
        (Role::Known(_, a), Role::Known(_, b)) => a == b,
        (Role::Custom(CustomSource::Function(a)), Role::Custom(CustomSource::Function(b))) => a == b,
        (Role::Custom(CustomSource::InPlace(a)), Role::Custom(CustomSource::InPlace(b))) => {
            (&a.code, &a.description, a.result) == (&b.code, &b.description, b.result)
                && (&a.additional_outputs, &a.includes) == (&b.additional_outputs, &b.includes)
        }
        (Role::Custom(CustomSource::Round), Role::Custom(CustomSource::Round)) => true,
        (Role::Call(a, _), Role::Call(b, _)) | (Role::Input(a), Role::Input(b)) => a == b,
        (Role::Opaque, Role::Opaque) => true,
        (Role::Attributes, Role::Attributes) => a.outputs == b.outputs,
        _ => false,
    };
    same_role && a.class == b.class && a.inputs == b.inputs && a.properties == b.properties
}
