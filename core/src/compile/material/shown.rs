//! Picks what the preview shows, and hands it over as one flat graph.

use alloc::{format, rc::Rc, vec::Vec};
use hashbrown::HashMap;

use super::{Built, callees::build_callees, nodes::FunctionNodes};
use crate::{
    compile::{Run, preview},
    custom,
    diagnostic::{Finding, pg},
    graph::{self, Graph, Library, Node, NodeId, Role, TooLarge},
    lang::bound::ProductKind,
    source::{Name, Span},
};

/// On its way through HLSL to GLSL, a node takes about three kilobytes.
const MAX_SHOWN_NODES: usize = 125_000;

/// `nodes` are those that the compilation lists; the code of each is checked, whether or not it is shown.
pub(super) fn preview(run: &mut Run, built: &Built, mut functions: FunctionNodes, nodes: &[Rc<custom::Node>]) {
    let outputs = outputs(&built.graphs);
    let is_chosen = |output: &Choice| run.view.output.as_deref() == Some(&output.name);
    let chosen = outputs.iter().position(is_chosen).unwrap_or(0);
    let Some(output) = outputs.get(chosen) else { return preview::compile(run, None, &HashMap::new(), nodes) };
    let (graph, node) = run.view.node.and_then(|id| node_with_id(&built.graphs, id)).unwrap_or(output.place);

    let Some(callees) = build_callees(run, &built.graphs) else { return too_large(run, graph.span) };
    callees.iter().for_each(|callee| functions.extend(&callee.nodes));
    let library = Library::new([built].into_iter().chain(&callees).flat_map(|built| &built.graphs));
    let mut flat = match graph::flatten(graph, node, &library, &run.view.parameters) {
        Ok(flat) if flat.nodes.len() > MAX_SHOWN_NODES => return too_large(run, graph.span),
        Ok(flat) => flat,
        Err(TooLarge(span)) => return too_large(run, span),
    };
    if output.place.0.kind != ProductKind::Material {
        flat.outputs = (outputs.into_iter().map(|output| output.name).collect(), chosen);
    }
    let code = |(id, node)| Some((NodeId(id), functions.code(&run.sources, &flat.nodes, node)?));
    let customs: HashMap<_, _> = (0..).zip(&flat.nodes).filter_map(code).collect();
    preview::compile(run, Some(&flat), &customs, nodes);
}

fn too_large(run: &mut Run, span: Span) {
    let message = "with the functions that it calls, the material is too large to preview";
    run.findings.push(Finding::warning(pg(250), span, message));
}

struct Choice<'a> {
    name: Name,
    place: (&'a Graph, NodeId),
}

/// The material's result, or else each output of each function.
fn outputs(graphs: &[Graph]) -> Vec<Choice<'_>> {
    let material = graphs.iter().position(|graph| graph.kind == ProductKind::Material);
    let graphs = material.map_or(graphs, |index| &graphs[index..=index]);
    let mut choices = Vec::new();
    for graph in graphs {
        for (id, node) in (0..).map(NodeId).zip(&graph.nodes) {
            let name = match &node.role {
                Role::Result => Name::default(),
                Role::Output(name) if graphs.len() == 1 => name.clone(),
                Role::Output(name) => format!("{}.{name}", graph.name).into(),
                _ => continue,
            };
            choices.push(Choice { name, place: (graph, id) });
        }
    }
    choices
}

/// The node that has this id in the compilation, if it has a value to show.
fn node_with_id(graphs: &[Graph], mut id: u32) -> Option<(&Graph, NodeId)> {
    let has_value = |node: &Node| !node.outputs.is_empty() || matches!(node.role, Role::Output(_) | Role::Result);
    for graph in graphs {
        if let Some(node) = graph.nodes.as_slice().get(id as usize) {
            return has_value(node).then_some((graph, NodeId(id)));
        }
        id -= graph.nodes.len() as u32;
    }
    None
}
