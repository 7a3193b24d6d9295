//! A `.dsi`: the chain of its parents, which are found by the assets that the project's sources build.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec, vec::Vec};

use super::overrides::Overrides;
use crate::{
    diagnostic::{Finding, has_errors},
    lang::{
        ast::{self, Text},
        bind::{Binder, causes, phrases},
        bound::{Instance, ProductKind, Program},
        destination::asset_path,
        parse, source_root,
    },
    source::{FileId, Language, Search, Sources, Topic, path},
};

enum Parent {
    Material(Box<Program>),
    Instance(Overrides),
}

/// The material at the top, and the instances on the way there.
type Chain = (Box<Program>, Vec<(FileId, Overrides)>);

struct Ancestry<'s, 'f> {
    sources: &'s mut Sources<'f>,
    defines: &'s BTreeMap<String, String>,
    /// The instance's own source root, under which its parents lie.
    root: &'s str,
}

/// An instance has the name of its file, and a material's name stands in its text.
const PARENTS: Search = Search {
    topic: Topic::Mentions,
    languages: [Language::Shader, Language::Material, Language::Instance],
    words: |path, text| words(if Language::of(path) == Some(Language::Instance) { stem(path) } else { text }),
};

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn words(text: &str) -> Vec<&str> {
    text.split(|character| !is_in_word(character)).filter(|word| !word.is_empty()).collect()
}

/// Whether `name` stands in `text`, and not just as a part of a longer one.
fn mentions(text: &str, name: &str) -> bool {
    let is_whole = |at: usize| !text[..at].ends_with(is_in_word) && !text[at + name.len()..].starts_with(is_in_word);
    text.match_indices(name).any(|(at, _)| is_whole(at))
}

fn stem(source: &str) -> &str {
    let name = path::file_name(source);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn bind(
    sources: &mut Sources,
    ast: &ast::Program,
    defines: &BTreeMap<String, String>,
    findings: &mut Vec<Finding>,
) -> Program {
    let mut binder = Binder::new(sources, ast);
    let own = binder.read_overrides();
    binder.finish(findings);
    let source = sources[ast.entry].path.clone();
    let root = source_root(&source);
    let chain = own.parent.as_ref().map(|parent| Ancestry { sources, defines, root }.chain(ast.entry, parent));
    let (mut material, between) = match chain {
        Some(Ok((material, between))) => (Some(material), between),
        failure => {
            findings.extend(failure.and_then(Result::err).map(|finding| *finding));
            (None, Vec::new())
        }
    };
    let files = between.iter().map(|(file, _)| *file).collect();
    let mut instance = Instance { name: stem(&source).into(), material: None, files, overrides: Vec::new() };
    let product = material.as_ref().and_then(|material| material.products.first());
    let mut settings = product.map(|product| product.settings.clone()).unwrap_or_default();
    // What is wrong in an instance between this one and the material is reported when that one is compiled.
    let mut ignored = Vec::new();
    for (overrides, is_own) in between.iter().rev().map(|(_, it)| (it, false)).chain([(&own, true)]) {
        let findings = if is_own { &mut *findings } else { &mut ignored };
        let mut binder = Binder::new(sources, ast);
        binder.apply_settings(&overrides.settings.iter().collect::<Vec<_>>(), &mut settings);
        binder.finish(findings);
        instance.overrides = material.as_mut().map(|material| overrides.apply(material, findings)).unwrap_or_default();
    }
    if let Some(product) = material.as_mut().and_then(|material| material.products.first_mut()) {
        product.settings = settings;
    }
    Program { instance: Some(Instance { material, ..instance }), ..Program::default() }
}

impl Ancestry<'_, '_> {
    fn chain(&mut self, entry: FileId, written: &Text) -> Result<Chain, Box<Finding>> {
        let mut visited = vec![entry];
        let mut between = Vec::new();
        let mut name = String::from(written.text.trim());
        loop {
            let (mut found, broken) = self.builders_of(&name);
            let finding = match (found.pop(), found.first()) {
                _ if self.sources.is_overworked() => causes::parent_search_too_long(written.span, &name),
                (Some((last, _)), Some((first, _))) => {
                    causes::two_parents(written.span, &self.sources[*first].path, &self.sources[last].path, &name)
                }
                (Some((_, Parent::Material(material))), _) => return Ok((material, between)),
                (Some((file, _)), _) if visited.contains(&file) => causes::parent_cycle(written.span, &name),
                (Some((file, Parent::Instance(overrides))), _) => {
                    name = overrides.parent.as_ref().map(|parent| parent.text.trim().into()).unwrap_or_default();
                    visited.push(file);
                    between.push((file, overrides));
                    continue;
                }
                (None, _) if name.contains('/') || self.possible_parents(self.sources.list()).len() <= 1 => {
                    causes::parent_outside_project(written.span, &name)
                }
                (None, _) => {
                    let finding = causes::unknown_parent(written.span, &name);
                    match broken {
                        Some(source) => finding.help(phrases::fix_parent_first(&source)),
                        None => finding,
                    }
                }
            };
            return Err(finding.into());
        }
    }

    fn possible_parents(&self, mut paths: Vec<String>) -> Vec<String> {
        let can_be_one = |path: &str| Language::of(path).is_some_and(|language| PARENTS.languages.contains(&language));
        paths.retain(|path| can_be_one(path) && source_root(path) == self.root);
        paths
    }

    /// The sound sources that build `name`, a bare name or an object path, and a broken one that mentions it.
    fn builders_of(&mut self, name: &str) -> (Vec<(FileId, Parent)>, Option<String>) {
        let leaf = stem(name);
        let is_meant = |path: &str| {
            if name.contains('/') {
                path::file_name(path).eq_ignore_ascii_case(leaf)
                    && path::folder(path).eq_ignore_ascii_case(path::folder(name))
            } else {
                path::file_name(path) == name
            }
        };
        let mut found = Vec::new();
        let mut broken = None;
        // For one compile, looking through each text is quicker than indexing it.
        let paths = match words(leaf).into_iter().max_by_key(|word| word.len()) {
            Some(word) if self.sources.shares_index() => self.sources.find(&PARENTS, word),
            _ => self.sources.list(),
        };
        for source in &self.possible_parents(paths) {
            if self.sources.is_overworked() {
                break;
            }
            let is_instance = Language::of(source) == Some(Language::Instance);
            if is_instance && !is_meant(&asset_path(source, stem(source))) {
                continue;
            }
            let Ok(file) = self.sources.load(source) else { continue };
            let text = &self.sources[file].text;
            let is_mentioned = if name.contains('/') {
                mentions(&text.to_ascii_lowercase(), &leaf.to_ascii_lowercase())
            } else {
                mentions(text, leaf)
            };
            if !is_instance && !is_mentioned {
                continue;
            }
            let mut findings = Vec::new();
            let ast = parse(self.sources, file, self.defines, &mut findings);
            let mut binder = Binder::new(self.sources, &ast);
            let overrides = is_instance.then(|| binder.read_overrides());
            if !is_instance {
                binder.run();
            }
            let mut program = binder.finish(&mut findings);
            program.products.retain(|product| product.kind == ProductKind::Material && is_meant(&product.path));
            ast.suppressions.apply(&mut findings);
            match overrides {
                _ if has_errors(&findings) => broken = Some(source.clone()),
                Some(overrides) => found.push((file, Parent::Instance(overrides))),
                None if program.products.is_empty() => {}
                None => found.push((file, Parent::Material(Box::new(program)))),
            }
        }
        (found, broken)
    }
}
