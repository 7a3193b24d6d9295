//! Reads the entry and its imports into one program. Nothing is pasted: each file is preprocessed and parsed alone.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use hashbrown::HashMap;

use super::{
    ast::{Import, Program, Text},
    causes,
    parse::{Entry, parse_file},
    preprocess::preprocess,
    suppress::Suppressions,
};
use crate::{
    diagnostic::{Finding, List, MAX_FINDINGS, Repair, why_unreadable},
    source::{FileId, Language, ReadError, Sources, Span, limits::MAX_NESTING, path},
};

/// Preprocesses and parses `entry` and all that it imports. Disabled findings are still among `findings`.
pub fn parse(
    sources: &mut Sources,
    entry: FileId,
    defines: &BTreeMap<String, String>,
    findings: &mut Vec<Finding>,
) -> Program {
    let language = Language::of(&sources[entry].path).unwrap_or(Language::Shader);
    let mut loader = Loader::new(sources, entry, language, defines);
    if language == Language::Passes {
        loader.program.files.push(entry);
        findings.push(causes::render_passes(Span::new(entry, 0..0)));
    } else {
        loader.read(entry, language, None, findings);
    }
    let bytes: usize = loader.program.files.iter().map(|&file| loader.sources[file].text.len()).sum();
    loader.sources.add_work(loader.program.tree.tokens_read + bytes / 16);
    loader.program
}

/// The files that `imports`, which stand in `importer`, lead to. Those that lead nowhere are left out.
pub fn find_imports(sources: &mut Sources, importer: FileId, imports: &[Text]) -> Vec<FileId> {
    let defines = BTreeMap::new();
    let mut loader = Loader::new(sources, importer, Language::Shader, &defines);
    imports.iter().filter_map(|import| Some(loader.find(import).ok()?.0)).collect()
}

struct Loader<'a, 'files> {
    sources: &'a mut Sources<'files>,
    defines: &'a BTreeMap<String, String>,
    program: Program,
    /// For each file that was reached, whether its imports are still being read.
    is_open: HashMap<FileId, bool>,
    depth: usize,
    /// Each file by its path below its source root, in lower case. Listed only if an import needs it.
    rooted_files: Option<HashMap<String, String>>,
}

impl<'a, 'files> Loader<'a, 'files> {
    fn new(
        sources: &'a mut Sources<'files>,
        entry: FileId,
        language: Language,
        defines: &'a BTreeMap<String, String>,
    ) -> Self {
        let program = Program {
            tree: Default::default(),
            entry,
            language,
            files: Vec::new(),
            items: Vec::new(),
            imports: Vec::new(),
            suppressions: Suppressions::new(entry),
        };
        Self { sources, defines, program, is_open: HashMap::new(), depth: 0, rooted_files: None }
    }

    fn read(&mut self, file: FileId, language: Language, import: Option<&Text>, findings: &mut Vec<Finding>) {
        self.program.files.push(file);
        self.is_open.insert(file, true);
        let (entries, is_broken) = self.parse_alone(file, language, import, findings);
        // A broken file's imports are read for an editor's sake, but DreamShader would not get to them.
        let mut unreported = Vec::new();
        let findings = if is_broken { &mut unreported } else { findings };
        for entry in entries {
            match entry {
                Entry::Item(item) => self.program.items.push(item),
                Entry::Import(_) if findings.len() > MAX_FINDINGS => {}
                Entry::Import(path) => {
                    let found = self.follow(&path, findings).map_err(|finding| finding.add_to(findings)).ok();
                    self.program.imports.push(Import { path, file: found });
                }
            }
        }
        self.is_open.insert(file, false);
    }

    /// Also says whether the file has an error.
    fn parse_alone(
        &mut self,
        file: FileId,
        language: Language,
        import: Option<&Text>,
        findings: &mut Vec<Finding>,
    ) -> (Vec<Entry>, bool) {
        let source = &self.sources[file].text;
        let program = &mut self.program;
        program.suppressions.read(source, file, findings);
        let preprocessed = preprocess(source, file, language, self.defines);
        let mut own = Vec::new();
        let entries = parse_file(source, &preprocessed, file, language, &mut program.tree, &mut own);
        if let Some(fault) = preprocessed.fault {
            // A lost `@custom` is why the `#` lines of its body were read at all.
            findings.extend(own.into_iter().filter(super::lost_tags::is_about_lost_tag));
            findings.push(fault);
            return (entries, true);
        }
        let is_broken = own.iter().any(|finding| finding.is_error() && !program.suppressions.disables(finding));
        findings.append(&mut own);
        if let Some(import) = import.filter(|_| is_broken) {
            findings.push(causes::broken_import(import.span, &import.text));
        }
        (entries, is_broken)
    }

    fn follow(&mut self, import: &Text, findings: &mut Vec<Finding>) -> Result<FileId, Finding> {
        let Text { text, span } = import;
        let (file, language) = self.find(import)?;
        match self.is_open.get(&file) {
            Some(true) => findings.push(causes::import_cycle(*span, text)),
            Some(false) => {}
            None if self.depth == MAX_NESTING => return Err(Finding::nested_too_deep(*span, "imports")),
            None => {
                self.depth += 1;
                self.read(file, language, Some(import), findings);
                self.depth -= 1;
            }
        }
        Ok(file)
    }

    fn find(&mut self, Text { text, span }: &Text) -> Result<(FileId, Language), Finding> {
        let mut wanted = text.trim().replace('\\', "/");
        if path::extension(&wanted).is_none() {
            wanted.push_str(".dsh");
        }
        let Some(language @ (Language::Header | Language::Shader)) = Language::of(&wanted) else {
            return Err(causes::import_of_other_kind(*span, text));
        };
        let candidates = candidates(&self.sources[span.file].path, &wanted);
        for index in 0..=candidates.len() {
            let Some(candidate) = candidates.get(index).cloned().or_else(|| self.in_any_root(anchored(&wanted)?))
            else {
                break;
            };
            match self.sources.load(&candidate) {
                Ok(file) => return Ok((file, language)),
                Err(ReadError::NotFound) => {}
                Err(ReadError::OverLimit) => return Err(Finding::project_too_large(*span)),
                Err(error @ (ReadError::Unreadable(_) | ReadError::PathTooLong)) => {
                    return Err(causes::unreadable_import(*span, &candidate, why_unreadable(&error)));
                }
            }
        }
        let finding = causes::import_not_found(*span, text);
        // A package is installed under `Packages`, and a path with folders usually starts at the root.
        let place = if wanted.starts_with('@') {
            candidates.len().saturating_sub(1)
        } else if wanted.contains('/') && !wanted.starts_with('.') {
            candidates.len().saturating_sub(2)
        } else {
            0
        };
        Err(match candidates.get(place) {
            Some(path) => finding
                .help(causes::looked_for_at(List::of(candidates.iter().map(|path| format!("`{path}`")))))
                .repair(Repair::CreateFile { path: path.clone() }),
            None => finding.help(causes::import_leaves_root()),
        })
    }

    /// A path that starts with `/` also reaches the roots of other plugins, and the project's.
    fn in_any_root(&mut self, wanted: &str) -> Option<String> {
        let entry = |path: String| {
            let root = Some(source_root(&path)).filter(|root| !root.is_empty())?;
            let below = path[root.len() + 1..].to_ascii_lowercase();
            Some((below.strip_prefix("packages/").unwrap_or(&below).into(), path))
        };
        let files =
            self.rooted_files.get_or_insert_with(|| self.sources.list().into_iter().rev().filter_map(entry).collect());
        files.get(&wanted.to_ascii_lowercase()).cloned()
    }
}

/// What follows the `/` or `/Game/` of a path that is not relative to its importer.
fn anchored(wanted: &str) -> Option<&str> {
    wanted.strip_prefix("/Game/").or_else(|| wanted.strip_prefix('/'))
}

/// Where an import is looked for, in order. None of them lies outside the folder that it is measured from.
fn candidates(importer: &str, wanted: &str) -> Vec<String> {
    let root = source_root(importer);
    let packages = path::join(root, "Packages").unwrap_or_default();
    let within = |base: &str, folder: &str, wanted: &str| path::join(base, &path::join(folder, wanted)?);
    let anchored = anchored(wanted);
    let beside = within(root, &path::folder(importer)[root.len()..], wanted).filter(|_| anchored.is_none());
    let rooted = [root, &packages].map(|base| within(base, "", anchored.unwrap_or(wanted)));
    let mut candidates: Vec<_> = [beside].into_iter().chain(rooted).flatten().collect();
    candidates.dedup();
    candidates
}

/// The source root that a file lies under: its `DShader` or `DreamSource/Shader` folder, else the project directory.
pub fn source_root(path: &str) -> &str {
    let mut previous = "";
    let mut end = 0;
    for segment in path::folder(path).split('/') {
        end += segment.len();
        if segment.eq_ignore_ascii_case("DShader")
            || (segment.eq_ignore_ascii_case("Shader") && previous.eq_ignore_ascii_case("DreamSource"))
        {
            return &path[..end];
        }
        previous = segment;
        end += 1;
    }
    ""
}
