//! What the two stages of one shader share while they are written.

use alloc::{rc::Rc, string::String, vec::Vec};
use hashbrown::HashMap;

use super::{
    Customs, Remark, Treatments,
    function::{self, Function, Treatment},
    normal_maps,
    resources::Resources,
    supplied::SuppliedValues,
};
use crate::{
    custom,
    diagnostic::{Finding, Phrase},
    graph::{FlatGraph, NodeId, Wire},
    lang::bound::Parameter,
    output::Stage,
    source::Span,
};

/// So much code is too much for WebGL2 in any case, so further nodes may share a function.
const MAX_REPEATED_BYTES: usize = 8 << 20;

/// A value that the vertex stage computes for the pixel stage.
pub struct Passed {
    pub name: String,
    pub wire: Wire,
    pub width: u8,
    pub span: Span,
}

pub struct Shader<'a> {
    pub graph: &'a FlatGraph,
    pub customs: &'a Customs,
    treatments: &'a Treatments,
    /// The graph's, then one for each input of a function and each supplied value that becomes a control.
    pub parameters: Vec<Parameter>,
    pub supplied: SuppliedValues,
    pub resources: Resources,
    /// For each node.
    pub is_normal_map: Vec<bool>,
    pub functions: Vec<Function>,
    /// The index of each function, and whether it has a `static`.
    function_indices: HashMap<FunctionKey, (usize, bool)>,
    /// The code of the functions that are written again for the sake of a `static`.
    repeated_bytes: usize,
    pub passed: Vec<Passed>,
    pub remarks: Vec<Remark>,
}

/// A node's place (none for `round`, whose code is the same everywhere), its input types, and a stage.
type FunctionKey = (Option<Span>, Vec<String>, Stage);

impl<'a> Shader<'a> {
    pub fn new(graph: &'a FlatGraph, customs: &'a Customs, treatments: &'a Treatments) -> Self {
        Self {
            graph,
            customs,
            treatments,
            parameters: graph.parameters.clone(),
            supplied: SuppliedValues::default(),
            resources: Resources::default(),
            is_normal_map: normal_maps::find(graph),
            functions: Vec::new(),
            function_indices: HashMap::new(),
            repeated_bytes: 0,
            passed: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// The index of a node's function.
    pub fn function(&mut self, node: &Rc<custom::Node>, is_round: bool, stage: Stage) -> usize {
        let types = node.inputs.iter().map(|pin| pin.ty.clone()).collect();
        let key: FunctionKey = ((!is_round).then_some(node.span), types, stage);
        let code = node.code.as_str();
        match self.function_indices.get(&key) {
            // Unreal writes a function for each node, so no two share a `static`.
            Some((_, true)) if self.repeated_bytes < MAX_REPEATED_BYTES => self.repeated_bytes += code.len(),
            Some(&(index, _)) => return index,
            None => {}
        }
        let has_static = code.contains("static");
        let stage = function::depends_on_stage(node).then_some(stage);
        let of_pixel_stage = self.function_indices.get(&(key.0, key.1.clone(), Stage::Pixel));
        let index = of_pixel_stage.filter(|_| stage.is_none() && !has_static).map_or(self.functions.len(), |it| it.0);
        if index == self.functions.len() {
            let name = self.resources.name("Custom", &node.function);
            let treatment = self.treatments.get(&node.span).copied().unwrap_or_default();
            self.functions.push(Function { name, node: node.clone(), treatment, stage });
        }
        self.function_indices.insert(key, (index, has_static));
        index
    }

    /// Whether a Custom node's code cannot run.
    pub fn is_replaced(&self, id: NodeId) -> bool {
        self.customs.get(&id).is_some_and(|node| self.treatments.get(&node.span) == Some(&Treatment::Replaced))
    }

    /// Says that the picture differs from Unreal's in a way that no change to the source would mend.
    pub fn approximate(&mut self, span: Span, message: Phrase) {
        self.remarks.push(Remark::Approximation(span, message));
    }

    /// Says that something is missing from the picture.
    pub fn lack(&mut self, finding: Finding) {
        self.remarks.push(Remark::Gap(finding));
    }
}
