//! Finds the files of the project that build the material functions which a graph calls. Only the preview needs them.

use alloc::{string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Built, build};
use crate::{
    body::is_word_byte,
    compile::Run,
    diagnostic::has_errors,
    graph::{Graph, Role, asset_key, key_in_game},
    lang::{self, ast::FunctionKind},
    source::{FileId, Language},
};

/// How many bytes after the word that declares an asset are searched for its name.
const MAX_HEADER: usize = 1024;

/// Builds each file that `graphs` call into, directly or not, and adds it to those that a link has to hold.
/// `None` if that is too much work.
pub(super) fn build_callees(run: &mut Run, graphs: &[Graph]) -> Option<Vec<Built>> {
    let mut known: HashSet<_> = graphs.iter().flat_map(Graph::asset_keys).collect();
    let mut wanted: Vec<_> = calls(graphs).collect();
    let mut mentions = None;
    let mut tried = HashSet::<FileId>::from_iter([run.entry]);
    // The files that have been built and not yet been called into, with what each reads.
    let mut waiting: Vec<Option<(Built, Vec<FileId>)>> = Vec::new();
    let mut builders = HashMap::<String, usize>::new();
    let mut callees = Vec::new();
    while let Some(asset) = wanted.pop() {
        if asset.starts_with("/engine/") || !known.insert(asset.clone()) {
            continue;
        }
        let leaf = asset.rsplit('/').next().unwrap_or_default();
        let word = leaf.split(|character: char| !is_word_character(character)).max_by_key(|word| word.len());
        let mentions = mentions.get_or_insert_with(|| files_by_word(run));
        for &file in word.and_then(|word| mentions.get(word)).into_iter().flatten() {
            if !builders.contains_key(&asset) && tried.insert(file) {
                if run.sources.is_overworked() {
                    return None;
                }
                let built = build_quietly(run, file);
                for key in built.iter().flat_map(|(built, _)| &built.graphs).flat_map(Graph::asset_keys) {
                    builders.entry(key).or_insert(waiting.len());
                }
                waiting.push(built);
            }
        }
        let builder = builders.get(&asset).or_else(|| builders.get(&key_in_game(&asset)?));
        if let Some((built, files)) = builder.and_then(|&index| waiting[index].take()) {
            run.needed.extend(files);
            wanted.extend(calls(&built.graphs));
            callees.push(built);
        }
    }
    Some(callees)
}

fn calls(graphs: &[Graph]) -> impl Iterator<Item = String> {
    let nodes = graphs.iter().flat_map(|graph| &graph.nodes);
    nodes.filter_map(|node| if let Role::Call(path, _) = &node.role { Some(asset_key(path)) } else { None })
}

fn is_word_character(character: char) -> bool {
    !character.is_ascii() || is_word_byte(character as u8)
}

/// The files that might build an asset, by each word in lower case that might name it. Parsing them all costs more.
fn files_by_word(run: &mut Run) -> HashMap<String, Vec<FileId>> {
    let mut files = HashMap::<String, Vec<FileId>>::new();
    for path in run.sources.list() {
        if !matches!(Language::of(&path), Some(Language::Material | Language::Functions | Language::Shader)) {
            continue;
        }
        let Ok(file) = run.sources.load(&path) else { continue };
        let text = &*run.sources[file].text;
        let starts = ["ShaderFunction", "export", "@name"].into_iter().flat_map(|word| text.match_indices(word));
        for (start, _) in starts {
            let rest = text.as_bytes()[start..].iter().take(MAX_HEADER);
            let header = rest.take_while(|byte| !b"{;".contains(byte)).count();
            let header = String::from_utf8_lossy(&text.as_bytes()[start..start + header]);
            for word in header.split(|character| !is_word_character(character)).filter(|word| !word.is_empty()) {
                let mentions = files.entry(word.to_lowercase()).or_default();
                if mentions.last() != Some(&file) {
                    mentions.push(file);
                }
            }
        }
    }
    files
}

/// A file with a mistake builds nothing; its diagnostics show when it is the entry.
fn build_quietly(run: &mut Run, file: FileId) -> Option<(Built, Vec<FileId>)> {
    let (mut findings, mut files) = (Vec::new(), Vec::new());
    let program = lang::parse(&mut run.sources, file, run.defines, &mut findings);
    program.functions().find(|it| matches!(it.kind, FunctionKind::Export | FunctionKind::ShaderFunction))?;
    let built = build(&mut run.sources, &program, run.defines, &mut findings, &mut files)?;
    (!has_errors(&findings)).then_some((built, files))
}
