//! What Unreal refuses or ignores when it compiles a material that DreamShader has built, and what that material costs.
//!
//! Unreal compiles only the attributes that the settings use, and only the arm that a static switch takes. So the rules
//! read the flat graph, from the attributes that count.

mod attributes;
mod causes;
mod code;
mod reach;
mod stages;
mod statistics;
#[cfg(test)]
mod tests;

use alloc::{rc::Rc, vec::Vec};
use hashbrown::HashMap;

pub use attributes::ignored_attributes;

use self::{code::Codes, reach::Reach};
use crate::{
    custom,
    diagnostic::Finding,
    graph::{FlatGraph, Graph, NodeId},
    output::Statistics,
    source::Span,
};

/// A material's graph, as it was written and as it is compiled.
pub struct Material<'a> {
    pub graph: &'a Graph,
    pub flat: &'a FlatGraph,
    /// The code of the flat graph's Custom nodes.
    pub customs: &'a HashMap<NodeId, Rc<custom::Node>>,
    /// Whether this is a call of one of the engine's functions, for whose nodes we only have stand-ins.
    pub is_engine_call: &'a dyn Fn(Span) -> bool,
}

pub fn check(material: &Material, findings: &mut Vec<Finding>) -> Statistics {
    let reach = Reach::of(material.flat);
    let codes = Codes::of(material);
    stages::check(material, &reach, &codes, findings);
    statistics::count(material, &reach, &codes, findings)
}
