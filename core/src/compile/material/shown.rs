//! Picks what the preview shows, and hands it over as one flat graph.

use alloc::{format, rc::Rc, vec::Vec};
use core::ptr;

use super::{Built, callees::build_callees, engine::EngineCalls, nodes::FunctionNodes, verdict::judge};
use crate::{
    compile::{Run, causes, needed},
    custom,
    diagnostic::Finding,
    graph::{self, CallableGraphs, FlatGraph, Graph, Node, NodeId, Role, TooLarge},
    lang::bound::ProductKind,
    preview::{self, Material},
    source::{Name, Span},
};

/// On its way through HLSL to GLSL, a node takes about three kilobytes.
const MAX_SHOWN_NODES: usize = 125_000;

/// `nodes` are those that the compilation lists; the code of each is checked, whether or not it is shown.
///
/// Returns the errors of the files that the graphs call into. A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
pub(super) fn preview(
    run: &mut Run,
    built: &Built,
    mut functions: FunctionNodes,
    nodes: &[Rc<custom::Node>],
) -> Vec<Finding> {
    let outputs = outputs(&built.graphs);
    let selected = run.settings.view.node.and_then(|id| node_with_id(&built.graphs, id));
    let is_selected = |output: &Choice| {
        selected.is_some_and(|(graph, node)| ptr::eq(graph, output.place.0) && node == output.place.1)
    };
    let is_named = |output: &Choice| run.settings.view.output.as_deref() == Some(&output.name);
    let chosen = outputs.iter().position(is_selected).or_else(|| outputs.iter().position(is_named)).unwrap_or(0);
    let Some(output) = outputs.get(chosen) else {
        show(run, None, nodes);
        return Vec::new();
    };
    let (graph, node) = selected.unwrap_or(output.place);

    let Some(mut callees) = build_callees(run, &built.graphs) else {
        run.findings.push(causes::too_large_to_preview(graph.span));
        return Vec::new();
    };
    let engine_calls = EngineCalls::new([built].into_iter().chain(&callees.built).flat_map(|built| &built.graphs));
    callees.built.extend(engine_calls.build(run));
    callees.built.iter().for_each(|callee| functions.extend(&callee.nodes));
    run.needed.extend(needed::shader_files_of(&mut run.sources, &run.needed));
    let library = CallableGraphs::new([built].into_iter().chain(&callees.built).flat_map(|built| &built.graphs));
    let mut flat = match flatten(run, graph, node, &library) {
        Ok(flat) => flat,
        Err(span) => {
            run.findings.push(causes::too_large_to_preview(span));
            return callees.errors;
        }
    };
    if output.place.0.kind != ProductKind::Material {
        flat.outputs = (outputs.into_iter().map(|output| output.name).collect(), chosen);
    } else if selected.is_none() {
        judge(run, built, graph, &flat, &functions, &engine_calls);
    } else if let Ok(whole) = flatten(run, output.place.0, output.place.1, &library) {
        judge(run, built, output.place.0, &whole, &functions, &engine_calls);
    }
    if let Some(attribute) = run.settings.view.output.as_deref().and_then(|output| output.strip_prefix("material.")) {
        flat.show_attribute(attribute);
    }
    let customs = functions.codes(&run.sources, &flat);
    show(run, Some(&Material { graph: &flat, customs: &customs, source_of: &|path| callees.source_of(path) }), nodes);
    let approximations = engine_calls.notices(run, &flat);
    if let Some(preview) = &mut run.result.preview {
        preview.notices.extend(approximations);
    }
    if selected.is_some() {
        name_selected_node(run);
    }
    callees.errors
}

/// Fails with the place where the graph grows too large.
fn flatten(run: &Run, graph: &Graph, node: NodeId, library: &CallableGraphs) -> Result<FlatGraph, Span> {
    let flat = graph::flatten(graph, node, library, &run.settings.view.parameters).map_err(|TooLarge(span)| span)?;
    if flat.nodes.len() > MAX_SHOWN_NODES { Err(graph.span) } else { Ok(flat) }
}

fn show(run: &mut Run, material: Option<&Material>, nodes: &[Rc<custom::Node>]) {
    let outcome = preview::of_material(&mut run.preview_context(), material, nodes);
    run.findings.extend(outcome.findings);
    run.needed.extend(outcome.includes);
    run.result.standalone_hlsl = outcome.standalone_hlsl;
    run.result.entry_points = outcome.entry_points;
    run.result.links = outcome.links;
    run.result.programs = outcome.programs;
    run.result.preview = outcome.preview;
}

fn name_selected_node(run: &mut Run) {
    let mut nodes = run.result.graphs.iter().flat_map(|graph| &graph.nodes);
    if let Some(node) = nodes.find(|node| Some(node.id) == run.settings.view.node)
        && let Some(preview) = &mut run.result.preview
    {
        preview.node = Some(if node.title.is_empty() { &node.class } else { &node.title }.clone());
    }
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
