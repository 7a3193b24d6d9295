//! Builds the library's stand-ins for the engine's functions that a material calls. Only the preview sees them.

use alloc::{collections::BTreeMap, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Built, build};
use crate::{
    compile::Run,
    engine_functions::{self, Signature, package_in_engine},
    graph::{FlatGraph, Graph, Role},
    lang,
    output::Notice,
    source::{Name, Span},
};

/// The calls of the engine's functions in some graphs: each path, with its place.
pub(super) struct EngineCalls(Vec<(Name, Span)>);

impl EngineCalls {
    pub fn new<'a>(graphs: impl Iterator<Item = &'a Graph>) -> Self {
        let calls = graphs.flat_map(|graph| &graph.nodes).filter_map(|node| match &node.role {
            Role::Call(path, _) => Some((package_in_engine(path)?.into(), node.span())),
            _ => None,
        });
        Self(calls.collect())
    }

    /// A graph for each called path that the library has an export for, with the engine's names on its pins.
    pub fn build(&self, run: &mut Run) -> Vec<Built> {
        let engine = run.settings.engine;
        if let Some(&(_, span)) = self.0.first().filter(|_| engine.all().is_empty()) {
            run.findings.push(engine_functions::not_loaded(span));
        }
        let mut wanted = BTreeMap::<usize, Vec<(&Name, &Signature)>>::new();
        let mut seen = HashSet::new();
        for (path, _) in self.0.iter().filter(|(path, _)| seen.insert(path)) {
            if let Some(signature) = engine.find_or_namesake(path)
                && let Some(export) = &signature.export
            {
                wanted.entry(export.file).or_default().push((path, signature));
            }
        }
        wanted.into_iter().filter_map(|(file, functions)| build_file(run, file, &functions)).collect()
    }

    pub fn spans(&self) -> HashSet<Span> {
        self.0.iter().map(|&(_, span)| span).collect()
    }

    /// Names each function that is only approximate, at its first call that has a part in the picture.
    pub fn notices(&self, run: &Run, flat: &FlatGraph) -> Vec<Notice> {
        let mut notices = Vec::new();
        if self.0.is_empty() {
            return notices;
        }
        // Constants and the like are shared by calls that have nothing else in common.
        let telling = flat.nodes.iter().filter(|node| !node.inputs.is_empty() || node.spans.len() == 1);
        let drawn: HashSet<_> = telling.flat_map(|node| &node.spans).collect();
        let mut seen = HashSet::new();
        for (path, span) in self.0.iter().filter(|(path, span)| drawn.contains(span) && seen.insert(path)) {
            if let Some(signature) = run.settings.engine.find_or_namesake(path)
                && signature.export.as_ref().is_some_and(|export| export.is_approximate)
            {
                let message = run.settings.words.say(&engine_functions::approximate(signature.name()));
                notices.push(Notice { message, location: run.sources.locate(*span) });
            }
        }
        notices
    }
}

fn build_file(run: &mut Run, index: usize, functions: &[(&Name, &Signature)]) -> Option<Built> {
    let (path, text) = run.settings.engine.library_file(index);
    let file = run.sources.add_generated(&path, text);
    let defines = BTreeMap::new();
    let program = lang::parse(&mut run.sources, file, &defines, &mut Vec::new());
    let mut built = build(&mut run.sources, &program, &defines, &mut Vec::new(), &mut Vec::new())?;
    let graphs = core::mem::take(&mut built.graphs);
    let exports: HashMap<_, _> = graphs.iter().map(|graph| (graph.name.as_str(), graph)).collect();
    let stand_in = |&(path, signature): &(&Name, &Signature)| {
        Some(as_engine_function(exports.get(signature.identifier().as_str())?, path, signature))
    };
    built.graphs = functions.iter().filter_map(stand_in).collect();
    Some(built)
}

fn as_engine_function(export: &Graph, path: &Name, signature: &Signature) -> Graph {
    let mut graph = Graph { name: path.clone(), path: path.as_str().into(), is_stand_in: true, ..export.clone() };
    let mut outputs = signature.outputs.iter();
    for node in &mut graph.nodes {
        let position = node.number("SortPriority") as usize;
        let (name, pin) = match &mut node.role {
            Role::Input(name) => (name, signature.inputs.get(position)),
            Role::Output(name) => (name, outputs.next()),
            _ => continue,
        };
        if let Some(pin) = pin {
            name.clone_from(&pin.name);
        }
    }
    graph
}
