//! The stages of a DreamShader source. As in DreamShader, a stage with an error ends the compile.

mod assets;
mod callees;
mod engine;
mod nodes;
mod shown;
mod verdict;

use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};

pub use self::assets::Assets;
use self::nodes::FunctionNodes;
use super::{Run, Stages, causes};
use crate::{
    custom,
    diagnostic::{Finding, has_errors},
    engine_functions,
    graph::{self, Graph},
    lang::{self, ast, bound},
    output::{CodePiece, Compilation},
    source::{FileId, Name, Sources, Span},
};

/// How much the maps of the nodes' code, and the names, properties and places of the graphs' nodes, may take.
const MAX_RESULT_BYTES: usize = 80 << 20;

/// What one source file builds.
struct Built {
    graphs: Vec<Graph>,
    /// The nodes of its custom functions, in source order.
    nodes: Vec<Rc<custom::Node>>,
    /// For an instance, its name; the graphs and nodes are then those of its parent.
    instance: Option<Name>,
    /// The assets that it declares.
    externs: Vec<bound::Function>,
}

pub(super) fn compile(run: &mut Run) {
    let program = lang::parse(&mut run.sources, run.entry, run.settings.defines, &mut run.findings);
    let Some(built) = build(&mut run.sources, &program, run.settings.defines, &mut run.findings, &mut run.needed)
    else {
        return engine_functions::offer_declarations(run.settings.engine, &run.sources, &program, &mut run.findings);
    };
    let functions = FunctionNodes::new(&built.nodes);
    let nodes = nodes::all(&run.sources, &built);
    let mut first_id = 0;
    let mut room = MAX_RESULT_BYTES;
    for node in &nodes {
        let piece = size_of::<CodePiece>() + run.sources[node.span.file].path.len();
        let Some(left) = room.checked_sub(piece.saturating_mul(node.code.piece_count())) else {
            return refuse_result(run, node.span);
        };
        room = left;
    }
    run.result.nodes = nodes::describe(&run.sources, &nodes);
    for graph in &built.graphs {
        let described = graph::describe(&run.sources, graph, first_id, &|source| functions.title(source), &mut room);
        let Some(mut described) = described else { return refuse_result(run, graph.span) };
        first_id += graph.nodes.len() as u32;
        match &built.instance {
            Some(_) if described.kind != "material" => continue,
            Some(name) => (described.name, described.kind) = (name.as_str().into(), "instance".into()),
            None => {}
        }
        run.result.graphs.push(described);
    }
    if !has_errors(&run.findings) {
        engine_functions::check(run.settings.engine, &run.sources, &program, &built.externs, &mut run.findings);
        let errors_of_callees = match run.settings.stages {
            Stages::First => Vec::new(),
            Stages::Headless | Stages::All => shown::preview(run, &built, functions, &nodes),
        };
        custom::explain_unknown_names(&run.sources, &program, &mut run.findings);
        program.suppressions.apply(&mut run.findings);
        run.findings.extend(errors_of_callees);
    }
}

fn refuse_result(run: &mut Run, span: Span) {
    run.result = Compilation::default();
    run.findings.push(causes::result_too_large(span, MAX_RESULT_BYTES >> 20));
}

/// Takes a parsed file through the other stages. `findings` holds what parsing it found.
///
/// After an error in a node's code there is still a result, with the other nodes and the graphs.
fn build(
    sources: &mut Sources,
    program: &ast::Program,
    defines: &BTreeMap<String, String>,
    findings: &mut Vec<Finding>,
    files: &mut Vec<FileId>,
) -> Option<Built> {
    files.extend(&program.files);
    let mut disabled = Vec::new();
    let mut passes = |findings: &mut Vec<Finding>| {
        disabled.extend(program.suppressions.apply(findings));
        !has_errors(findings)
    };
    if !passes(findings) {
        return None;
    }
    let bound = lang::bind::bind(sources, program, defines, findings);
    let parent = bound.instance.as_ref().and_then(|instance| instance.material.as_deref());
    let parent_file = parent.and_then(|parent| Some(parent[parent.products.first()?.function].span.file));
    let parent = parent_file.map(|file| lang::parse(sources, file, defines, &mut Vec::new()));
    files.extend(bound.instance.iter().flat_map(|instance| &instance.files));
    files.extend(parent.iter().flat_map(|parent| &parent.files));
    if !passes(findings) {
        return None;
    }
    let lowered = graph::lower(sources, &bound, findings);
    if !passes(findings) {
        return None;
    }
    if !lowered.is_complete {
        findings.append(&mut disabled);
        return None;
    }
    let mut nodes = nodes::of_functions(sources, parent.as_ref().unwrap_or(program), &bound, &lowered, findings);
    nodes.retain(|node| parent.is_none() || node.is_used);
    if passes(findings) && !FunctionNodes::new(&nodes).has_all(lowered.called.keys()) {
        findings.append(&mut disabled);
    }
    let externs = bound.functions.into_iter().filter(|it| matches!(it.body, bound::Body::Extern(_))).collect();
    Some(Built { graphs: lowered.graphs, nodes, instance: bound.instance.map(|instance| instance.name), externs })
}
