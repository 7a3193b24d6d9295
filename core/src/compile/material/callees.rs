//! Finds the files of the project that build the material functions which a graph calls.

use alloc::{string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Built, build};
use crate::{
    compile::{
        Run,
        builders::{FUNCTIONS, builders_of, leaf},
    },
    diagnostic::{Finding, has_errors},
    graph::{Graph, Role, asset_key, key_in_game},
    lang::{self, ast::FunctionKind, bound::Product},
    preview::FunctionSource,
    source::FileId,
};

#[derive(Default)]
pub(super) struct Callees {
    pub built: Vec<Built>,
    /// The errors of the called files that build nothing because of them.
    pub errors: Vec<Finding>,
    /// By the key of each asset that is called.
    sources: HashMap<String, FunctionSource>,
}

impl Callees {
    pub fn source_of(&self, path: &str) -> FunctionSource {
        self.sources.get(&asset_key(path)).copied().unwrap_or(FunctionSource::Missing)
    }
}

/// A file that was compiled because it might build a function that is called.
struct Candidate {
    /// The keys of the assets that it declares.
    assets: HashSet<String>,
    /// Whether it has syntax errors, which may hide a declaration.
    is_garbled: bool,
    is_sound: bool,
    /// The last three are taken when it is first called.
    built: Option<Built>,
    errors: Vec<Finding>,
    reads: Vec<FileId>,
}

/// Builds each file that `graphs` call into, directly or not, and adds it to those that a link has to hold.
/// `None` if that is too much work.
pub(super) fn build_callees(run: &mut Run, graphs: &[Graph]) -> Option<Callees> {
    let mut callees = Callees::default();
    callees.sources.extend(graphs.iter().flat_map(Graph::asset_keys).map(|key| (key, FunctionSource::Sound)));
    let mut wanted: Vec<_> = calls(graphs).collect();
    let mut candidates = HashMap::<FileId, Candidate>::new();
    let mut sought = HashSet::new();
    while let Some(asset) = wanted.pop() {
        if asset.starts_with("/engine/") || callees.sources.contains_key(&asset) || !sought.insert(asset.clone()) {
            continue;
        }
        let mut best: Option<(Claim, FileId)> = None;
        let entry = run.entry;
        for file in builders_of(&mut run.sources, &FUNCTIONS, &asset).into_iter().filter(|&file| file != entry) {
            if !candidates.contains_key(&file) && run.sources.is_overworked() {
                return None;
            }
            let candidate = candidates.entry(file).or_insert_with(|| compile_candidate(run, file));
            let Some(claim) = candidate.claim(&asset) else { continue };
            if best.is_none_or(|(other, _)| claim < other) {
                best = Some((claim, file));
            }
            if claim == Claim::Builds {
                break;
            }
        }
        let Some((_, file)) = best else { continue };
        let Some(candidate) = candidates.get_mut(&file) else { continue };
        let source = if candidate.is_sound { FunctionSource::Sound } else { FunctionSource::Broken(file) };
        callees.sources.insert(asset, source);
        callees.errors.append(&mut candidate.errors);
        run.needed.append(&mut candidate.reads);
        if let Some(built) = candidate.built.take() {
            wanted.extend(calls(&built.graphs));
            callees.built.push(built);
        }
    }
    Some(callees)
}

/// Why a file is taken for the source of an asset, the best reason first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    Builds,
    /// It builds the asset of that path under `/Game`, as a plugin's source does when it is opened alone.
    BuildsInGame,
    /// It would build the asset, but for its errors.
    Declares,
    /// It has the asset's name, and syntax errors that may hide the declaration.
    Mentions,
}

impl Candidate {
    fn claim(&self, asset: &str) -> Option<Claim> {
        let is_exact = self.assets.contains(asset);
        let is_in_game = key_in_game(asset).is_some_and(|key| self.assets.contains(&key));
        if self.is_sound && is_exact {
            Some(Claim::Builds)
        } else if self.is_sound {
            is_in_game.then_some(Claim::BuildsInGame)
        } else if is_exact || is_in_game {
            Some(Claim::Declares)
        } else {
            let declares_a_namesake = self.assets.iter().any(|own| leaf(own) == leaf(asset));
            (self.is_garbled && !declares_a_namesake).then_some(Claim::Mentions)
        }
    }
}

fn calls(graphs: &[Graph]) -> impl Iterator<Item = String> {
    let nodes = graphs.iter().flat_map(|graph| &graph.nodes);
    nodes.filter_map(|node| if let Role::Call(path, _) = &node.role { Some(asset_key(path)) } else { None })
}

fn compile_candidate(run: &mut Run, file: FileId) -> Candidate {
    let mut findings = Vec::new();
    let mut reads = Vec::new();
    let program = lang::parse(&mut run.sources, file, run.settings.defines, &mut findings);
    let is_garbled = findings.iter().any(|finding| finding.is_error() && finding.span.file == file);
    let has_functions =
        program.functions().any(|it| matches!(it.kind, FunctionKind::Export | FunctionKind::ShaderFunction));
    let mut built = None;
    if has_functions || is_garbled {
        built = build(&mut run.sources, &program, run.settings.defines, &mut findings, &mut reads);
    }
    let built = built.filter(|_| !has_errors(&findings));
    let assets = match &built {
        Some(built) => built.graphs.iter().flat_map(Graph::asset_keys).collect(),
        None if has_functions => {
            let bound = lang::bind::bind(&mut run.sources, &program, run.settings.defines, &mut Vec::new());
            bound.products.iter().flat_map(|Product { path, name, .. }| [asset_key(path), asset_key(name)]).collect()
        }
        None => HashSet::new(),
    };
    findings.retain(Finding::is_error);
    let is_garbled = is_garbled && !findings.is_empty();
    Candidate { assets, is_garbled, is_sound: built.is_some(), built, errors: findings, reads }
}
