//! Shows one attribute of a material by itself.

use alloc::{vec, vec::Vec};

use crate::{
    builtins::Attribute,
    graph::{FlatGraph, Node, NodeId, Output, Role, Shown, ValueType},
    lang::bound::Constant,
};

impl FlatGraph {
    /// An attribute that is not written shows its default. A name of no numeric attribute changes nothing.
    pub fn show_attribute(&mut self, name: &str) {
        let found = Attribute::find(name).filter(|found| !found.item.default.is_empty());
        let (Some(found), Shown::Attributes(written)) = (found, &self.shown) else { return };
        if let Some(&(_, wire)) = written.iter().find(|(id, _)| *id == found.id()) {
            self.shown = Shown::Value(wire);
            return;
        }
        let default: Constant = found.item.default.iter().copied().collect();
        let outputs = vec![Output::new("", ValueType::Float(default.width))];
        let constant = Node::new("Constant", Role::Constant(default), Vec::new(), outputs);
        self.shown = Shown::Value(NodeId(self.nodes.len() as u32).output(0));
        self.nodes.push(Node { spans: vec![self.span], ..constant });
    }
}
