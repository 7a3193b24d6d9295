//! The files that broken sources need. A stage that stops at an error has not seen them all, and a link made while
//! the user is in the middle of an edit has to hold them all the same.
//!
//! So this goes by the text alone, through every arm of every `#if`, and would rather take a file too many.

use alloc::{string::String, vec::Vec};
use hashbrown::HashSet;

use super::builders::{FUNCTIONS, MATERIALS, builders_of, words};
use crate::{
    lang::{self, ast::Text},
    source::{FileId, Language, Sources, Span, path, shader_files::is_shader_file},
};

/// How many paths are looked up in all. A project has at most a thousand files.
const MAX_LOOKUPS: usize = 10_000;

/// The files that `known`, which starts with the entry, name as an import, an include, a function or a parent, and
/// those that these name in turn. The result starts with `known`.
pub(super) fn named_by(sources: &mut Sources, known: &[FileId]) -> Vec<FileId> {
    let is_effect = known.first().is_some_and(|&entry| Language::of(&sources[entry].path) == Some(Language::Hlsl));
    Needs::new(sources, known).follow(|needs, file| {
        if is_effect {
            needs.includes(file);
        } else {
            needs.imports(file);
            needs.assets(file);
            needs.shader_files(file);
        }
    })
}

/// `known`, and Unreal's shader files that they name, directly or not. A node that is not shown now may need one later.
pub(super) fn shader_files_of(sources: &mut Sources, known: &[FileId]) -> Vec<FileId> {
    Needs::new(sources, known).follow(Needs::shader_files)
}

struct Needs<'a, 'files> {
    sources: &'a mut Sources<'files>,
    found: Vec<FileId>,
    seen: HashSet<FileId>,
    /// Those of an effect's files so far.
    folders: Vec<String>,
    lookups_left: usize,
}

impl<'a, 'files> Needs<'a, 'files> {
    fn new(sources: &'a mut Sources<'files>, known: &[FileId]) -> Self {
        let mut needs =
            Needs { sources, found: Vec::new(), seen: HashSet::new(), folders: Vec::new(), lookups_left: MAX_LOOKUPS };
        needs.add(known.iter().copied());
        needs
    }

    /// Has `read` add what each file names, those that it adds included.
    fn follow(mut self, read: impl Fn(&mut Self, FileId)) -> Vec<FileId> {
        let mut next = 0;
        while let Some(&file) = self.found.get(next) {
            next += 1;
            read(&mut self, file);
        }
        self.found
    }

    fn add(&mut self, files: impl IntoIterator<Item = FileId>) {
        self.found.extend(files.into_iter().filter(|&file| self.seen.insert(file)));
    }

    /// Each path that a file may want to read, once.
    fn paths_in(&mut self, file: FileId) -> Vec<String> {
        let mut seen = HashSet::new();
        let paths = code_lines(&self.sources[file].text).flat_map(paths).filter(|&path| seen.insert(path));
        let paths: Vec<_> = paths.take(self.lookups_left).map(String::from).collect();
        self.lookups_left -= paths.len();
        paths
    }

    fn imports(&mut self, file: FileId) {
        let span = Span::new(file, 0..0);
        let imports: Vec<_> = self.paths_in(file).into_iter().map(|text| Text { text, span }).collect();
        let found = lang::find_imports(self.sources, file, &imports);
        self.add(found);
    }

    /// An include is looked for beside each file that is open, which may be any that came before.
    fn includes(&mut self, file: FileId) {
        let own = String::from(path::folder(&self.sources[file].path));
        self.folders.retain(|folder| *folder != own);
        self.folders.push(own);
        for written in self.paths_in(file) {
            let folders = self.folders.iter().rev().map(String::as_str).chain([""]);
            let found = folders.take(self.lookups_left).find_map(|folder| {
                self.lookups_left -= 1;
                self.sources.load(&path::join(folder, &written)?).ok()
            });
            self.add(found);
        }
    }

    fn shader_files(&mut self, file: FileId) {
        let text = self.sources[file].text.clone();
        let is_header = is_shader_file(&self.sources[file].path);
        if !is_header && !text.contains("nclude") {
            return;
        }
        let mut seen = HashSet::new();
        // `IncludeFilePaths` holds its paths inside one string, quoted or not.
        let pieces = code_lines(&text).flat_map(|line| line.split(['"', '<', '>', '(', ')', ',']));
        let paths = pieces.map(|piece| piece.trim().trim_end_matches('\\'));
        let is_wanted = |path: &str| is_shader_file(path) || (is_header && Language::is_source_or_header(path));
        for written in paths.filter(|&path| is_wanted(path) && seen.insert(path)).take(self.lookups_left) {
            self.lookups_left -= 1;
            let found = self.sources.load_shader_file(file, written).ok();
            self.add(found);
        }
    }

    fn assets(&mut self, file: FileId) {
        let text = self.sources[file].text.clone();
        let is_instance = Language::of(&self.sources[file].path) == Some(Language::Instance);
        let (search, naming_word) = if is_instance { (&MATERIALS, "parent") } else { (&FUNCTIONS, "asset") };
        let mut names: Vec<_> = code_lines(&text).flat_map(|line| assets_in(line, naming_word)).collect();
        names.sort_unstable();
        names.dedup();
        for name in names {
            let found = builders_of(self.sources, search, name);
            self.add(found);
        }
    }
}

/// All lines but those that are plain comments. A `///` line can hold a tag.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.starts_with("//") || line.starts_with("///"))
}

/// What stands in quotes, or after one that is never closed.
fn quoted(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').skip(1).step_by(2).map(|text| text.trim_end_matches([';', ')', ' ']))
}

/// The paths of an import or an include, and any other that names a source: the keyword may be what is mistyped, or
/// a macro may hold the path.
fn paths(line: &str) -> impl Iterator<Item = &str> {
    let reads = |word: &str| word.eq_ignore_ascii_case("import") || word.eq_ignore_ascii_case("include");
    let is_import = words(line).any(reads);
    let bracketed = line.split_once('<').filter(|_| is_import).and_then(|(_, rest)| rest.split('>').next());
    quoted(line).filter(move |text| is_import || Language::is_source_or_header(text)).chain(bracketed)
}

/// What may name an asset on a line: the value after `naming_word`, a path in a tag, and each quoted path but the `Name`
/// of a block.
fn assets_in<'a>(line: &'a str, naming_word: &str) -> Vec<&'a str> {
    let mut assets = Vec::new();
    let mut pieces = line.split([' ', '\t', '=', '(', ')', ',', ';', '"', '@']).filter(|piece| !piece.is_empty());
    if line.starts_with("///") {
        assets.extend(pieces.clone().filter(|piece| piece.starts_with('/') && !piece.starts_with("//")));
    }
    if pieces.any(|piece| piece.eq_ignore_ascii_case(naming_word)) {
        assets.extend(pieces.next().filter(|&value| value != "Path"));
    }
    let parts: Vec<_> = line.split('"').collect();
    for pair in parts.chunks_exact(2) {
        let is_own_name = words(pair[0]).next_back().is_some_and(|word| word.eq_ignore_ascii_case("Name"));
        let is_path = pair[1].contains('/') || pair[0].contains("Path");
        if is_path && !is_own_name && !Language::is_source_or_header(pair[1]) {
            assets.push(pair[1]);
        }
    }
    assets.retain(|asset| !asset.is_empty());
    assets
}
