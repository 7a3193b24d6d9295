//! A graph, or one Custom node, as text that Unreal's material editor takes as a paste.
//!
//! Each wire is written on the pins and on the expression, since a paste reads the first and some nodes need the second.
//! The format is taken from texts that editors wrote; no paste of ours has been tried in one.

mod block;
mod calls;
mod custom;
mod layout;
mod materials;
mod nodes;
mod pins;
mod properties;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

use self::{calls::Callees, nodes::Writer};
use super::clipboard::MAX_NODES;
use crate::{
    compile::Assets,
    diagnostic::{List, Phrase, phrases},
    graph::{Graph, Role},
    lang::bound::ProductKind,
    project::{ParameterValue, Project},
    source::{Files, Location},
    words::Words,
};

pub(super) use calls::name_pins;

phrases! { "export":
    has_errors();
    no_graph();
    no_such_graph(name: &str);
    no_such_node(name: &str);
    too_large(nodes: usize);
    connect();
    settings(settings: &str);
    into_function();
    tuned(names: List);
    needs_assets(names: List);
    unknown_classes(names: List);
    attributes(names: List);
}

/// What to copy. Without any field it is the entry's material, or else its last material function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct ExportChoice {
    /// The name of one of the compilation's graphs.
    pub graph: Option<String>,
    /// The `function` of one of the compilation's Custom nodes, which is then copied alone.
    pub node: Option<String>,
    /// That node's `location`, where several have its name.
    pub location: Option<Location>,
}

/// Text for Unreal's material editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Exported {
    pub text: String,
    /// How many nodes it holds, without comment boxes.
    pub nodes: u32,
    /// What is left to do in Unreal, and what could not be carried over.
    pub notices: Vec<String>,
}

/// Writes what the project's entry builds as Unreal's clipboard text, with the values that its view gives to parameters.
///
/// The error says why there is nothing to copy.
pub fn export(project: &Project, choice: &ExportChoice, words: &Words) -> Result<Exported, String> {
    let entry = project.entry_path().unwrap_or_default();
    with_values(project, entry, &project.defines, &project.view.parameters, choice, words)
}

/// [`export`] of `entry`, reading only the files that it needs.
pub fn export_files(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    choice: &ExportChoice,
    words: &Words,
) -> Result<Exported, String> {
    with_values(files, entry, defines, &BTreeMap::new(), choice, words)
}

fn with_values(
    files: &dyn Files,
    entry: &str,
    defines: &BTreeMap<String, String>,
    values: &BTreeMap<String, ParameterValue>,
    choice: &ExportChoice,
    words: &Words,
) -> Result<Exported, String> {
    let mut assets = Assets::build(files, entry, defines);
    let changed: Vec<_> = assets.graphs.iter_mut().map(|graph| tune(graph, values)).collect();
    let written = match &choice.node {
        Some(name) => lone_node(&assets, name, choice.location.as_ref()),
        None => chosen(&assets, choice.graph.as_deref()).map(|index| {
            let graph = &assets.graphs[index];
            let has_calls = graph.nodes.iter().any(|node| matches!(node.role, Role::Call(..)));
            let callees = if has_calls { Callees::of(files, entry, defines) } else { Callees::none() };
            let (exported, mut notices) = whole_graph(&assets, graph, &callees);
            notices.extend((!changed[index].is_empty()).then(|| tuned(List::names(&changed[index]))));
            (exported, notices)
        }),
    };
    let (exported, notices) = written.map_err(|refusal| words.say(&refusal))?;
    Ok(Exported { notices: notices.iter().map(|notice| words.say(notice)).collect(), ..exported })
}

/// Makes the values that the preview shows the defaults, and names the parameters that this changes.
fn tune(graph: &mut Graph, values: &BTreeMap<String, ParameterValue>) -> Vec<String> {
    let mut changed = Vec::new();
    for parameter in &mut graph.parameters {
        let Some(lanes) = values.get(parameter.identifier.as_str()).map(ParameterValue::components) else { continue };
        let before = parameter.default;
        for (default, lane) in parameter.default.iter_mut().zip(lanes).take(parameter.ty.width().unwrap_or(0).into()) {
            *default = lane;
        }
        changed.extend((parameter.default != before).then(|| parameter.name.as_str().into()));
    }
    changed
}

fn chosen(assets: &Assets, name: Option<&str>) -> Result<usize, Phrase> {
    if assets.first_error().is_some() {
        return Err(has_errors());
    }
    let graphs = &assets.graphs;
    let material = graphs.iter().position(|graph| graph.kind == ProductKind::Material);
    let index = match name {
        // An instance has its parent's graph under a name of its own.
        Some(name) if graphs.len() > 1 || material.is_none() => {
            graphs.iter().position(|graph| graph.name == name).ok_or_else(|| no_such_graph(name))?
        }
        _ => material.or(graphs.len().checked_sub(1)).ok_or_else(no_graph)?,
    };
    if graphs[index].nodes.len() > MAX_NODES { Err(too_large(MAX_NODES)) } else { Ok(index) }
}

fn whole_graph(assets: &Assets, graph: &Graph, callees: &Callees) -> (Exported, Vec<Phrase>) {
    let Writer { mut blocks, unknown_classes: unknown, lost_attributes, needed_assets, .. } =
        Writer::of(assets, graph, callees);
    let boxes = layout::place(&mut blocks, &graph.regions);
    let mut notices = match graph.kind {
        ProductKind::Material => Vec::from([connect(), settings(&materials::settings(graph).join(", "))]),
        _ => Vec::from([into_function()]),
    };
    notices.extend((!needed_assets.is_empty()).then(|| needs_assets(List::names(needed_assets))));
    notices.extend((!unknown.is_empty()).then(|| unknown_classes(List::names(unknown))));
    notices.extend((!lost_attributes.is_empty()).then(|| attributes(List::names(lost_attributes))));
    (Exported { text: block::text(&blocks, &boxes), nodes: blocks.len() as u32, notices: Vec::new() }, notices)
}

fn lone_node(assets: &Assets, name: &str, location: Option<&Location>) -> Result<(Exported, Vec<Phrase>), Phrase> {
    let in_graphs =
        assets.graphs.iter().flat_map(|graph| graph.nodes.iter().filter_map(|node| assets.code(graph, node)));
    let mut all = assets.functions.iter().cloned().chain(in_graphs);
    let missing = || if assets.first_error().is_some() { has_errors() } else { no_such_node(name) };
    let is_there = |node: &crate::custom::Node| location.is_none_or(|it| *it == assets.sources.locate(node.span));
    let node = all.find(|node| node.function == name && is_there(node)).ok_or_else(missing)?;
    let text = block::text(&[custom::block(&node, |_| None)], &[]);
    Ok((Exported { text, nodes: 1, notices: Vec::new() }, Vec::new()))
}
