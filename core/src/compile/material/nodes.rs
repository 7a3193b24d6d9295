//! Joins the graph's Custom nodes to their code.

use alloc::{rc::Rc, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::Built;
use crate::{
    custom::{self, Usage},
    diagnostic::Finding,
    graph::{CustomSource, FlatGraph, Lowered, Node, NodeId, Role, ValueType},
    lang::{
        ast,
        bound::{self, Body, Type},
    },
    output::{CustomNode, Pin},
    preview::{helper_name, helpers_in},
    source::{Sources, Span},
};

/// How many of the nodes that embed a helper are named with it.
const MAX_NAMED_USERS: usize = 8;

/// The nodes of custom functions, by the span of each function's name.
pub(super) struct FunctionNodes(HashMap<Span, Rc<custom::Node>>);

impl FunctionNodes {
    pub fn new(nodes: &[Rc<custom::Node>]) -> Self {
        let mut all = Self(HashMap::new());
        all.extend(nodes);
        all
    }

    pub fn extend(&mut self, nodes: &[Rc<custom::Node>]) {
        for node in nodes {
            if node.is_used || !self.0.contains_key(&node.span) {
                self.0.insert(node.span, node.clone());
            }
        }
    }

    pub fn has_all<'a>(&self, mut functions: impl Iterator<Item = &'a Span>) -> bool {
        functions.all(|span| self.0.contains_key(span))
    }

    pub fn title(&self, source: &CustomSource) -> String {
        match source {
            CustomSource::Function(span) => self.0.get(span).map(|node| node.description.clone()).unwrap_or_default(),
            CustomSource::InPlace(custom) => custom.description.as_str().into(),
            CustomSource::Round => custom::round_node("float", Span::default()).description,
        }
    }

    /// The code of each Custom node of `flat`.
    pub fn codes(&self, sources: &Sources, flat: &FlatGraph) -> HashMap<NodeId, Rc<custom::Node>> {
        let code = |(id, node)| Some((NodeId(id), self.code(sources, &flat.nodes, node)?));
        (0..).zip(&flat.nodes).filter_map(code).collect()
    }

    /// The code of `node`, which is one of `nodes`, if it is a Custom node.
    pub fn code(&self, sources: &Sources, nodes: &[Node], node: &Node) -> Option<Rc<custom::Node>> {
        match node.role {
            Role::Custom(CustomSource::Function(span)) => self.0.get(&span).cloned(),
            _ => without_function(sources, nodes, node).map(Rc::new),
        }
    }
}

/// DreamShader checks the code of each function that is called, and keeps the nodes that something reads.
pub(super) fn of_functions(
    sources: &Sources,
    program: &ast::Program,
    bound: &bound::Program,
    lowered: &Lowered,
    findings: &mut Vec<Finding>,
) -> Vec<Rc<custom::Node>> {
    let bodies: HashMap<_, _> = bound.functions.iter().map(|function| (function.span, &function.body)).collect();
    let lifted_type = |function: Span, index: usize| {
        let declared = match bodies.get(&function) {
            Some(Body::Custom(sites)) => sites.get(index).map(|site| bound[site.value].ty),
            _ => None,
        };
        let ty = match (lowered.called.get(&function).and_then(|types| types.get(index)), declared) {
            (Some(&ty), _) => ty,
            (None, Some(Type::Texture(kind))) => ValueType::Texture(kind),
            (None, declared) => ValueType::Float(declared.and_then(Type::width).unwrap_or(1)),
        };
        ty.name().into()
    };
    let is_called = |function| lowered.called.contains_key(&function);
    let usage = Usage { builds_asset: !lowered.graphs.is_empty(), is_called: &is_called, lifted_type: &lifted_type };
    let function =
        |node: &Node| if let Role::Custom(CustomSource::Function(span)) = node.role { Some(span) } else { None };
    let kept: HashSet<_> = lowered.graphs.iter().flat_map(|graph| &graph.nodes).filter_map(function).collect();
    let nodes = custom::function_nodes(sources, program, &usage, findings).into_iter();
    nodes.map(|node| Rc::new(custom::Node { is_used: kept.contains(&node.span), ..node })).collect()
}

/// The nodes of functions, then each distinct one that comes from no function.
pub(super) fn all(sources: &Sources, built: &Built) -> Vec<Rc<custom::Node>> {
    let mut all = built.nodes.clone();
    let mut seen = HashSet::new();
    for graph in &built.graphs {
        for node in &graph.nodes {
            let is_new = match &node.role {
                Role::Custom(CustomSource::InPlace(custom)) => seen.insert(Some(custom.code_span)),
                Role::Custom(CustomSource::Round) => seen.insert(None),
                _ => false,
            };
            if is_new {
                all.extend(without_function(sources, &graph.nodes, node).map(Rc::new));
            }
        }
    }
    all
}

/// The nodes as plain data, each with the used ones that it is a helper of.
pub(super) fn describe(sources: &Sources, nodes: &[Rc<custom::Node>]) -> Vec<CustomNode> {
    let mut users = HashMap::<&str, Vec<&str>>::new();
    for node in nodes.iter().filter(|node| node.is_used) {
        for helper in helpers_in(node) {
            let titles = users.entry(helper).or_default();
            if titles.len() < MAX_NAMED_USERS && titles.last() != Some(&node.description.as_str()) {
                titles.push(&node.description);
            }
        }
    }
    let describe = |node: &Rc<custom::Node>| {
        let titles = users.get(helper_name(node).as_str()).into_iter().flatten();
        CustomNode { helper_of: titles.map(|&title| title.into()).collect(), ..node.to_output(sources) }
    };
    nodes.iter().map(describe).collect()
}

/// The code of `round`, or of a node that is written in place.
fn without_function(sources: &Sources, nodes: &[Node], node: &Node) -> Option<custom::Node> {
    let type_name = |ty| match ty {
        ValueType::Any => "float",
        ValueType::Material => "MaterialAttributes",
        _ => ty.name(),
    };
    let pin = |name: &str, ty| Pin { name: name.into(), ty: type_name(ty).into() };
    let written = match &node.role {
        Role::Custom(CustomSource::InPlace(written)) => written,
        Role::Custom(CustomSource::Round) => {
            return Some(custom::round_node(type_name(node.outputs[0].ty), node.span()));
        }
        _ => return None,
    };
    let description = if written.description.is_empty() { "Custom" } else { &written.description };
    Some(custom::Node {
        function: description.into(),
        description: description.into(),
        span: node.span(),
        is_used: true,
        code: custom::code_in_place(sources, written.code_span),
        includes: written.includes.iter().map(|path| path.as_str().into()).collect(),
        defines: written.defines.clone(),
        inputs: node.inputs.iter().map(|(name, wire)| pin(name, wire.ty(nodes))).collect(),
        outputs: node.outputs.iter().map(|output| pin(&output.name, output.ty)).collect(),
    })
}
