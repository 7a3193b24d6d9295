//! Find references, and rename. A rename is only offered if, in the renamed text, the same places and no others mean
//! the declaration, and no file has gained an error.

mod links;
#[cfg(test)]
mod tests;

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

use self::links::Links;
use super::hlsl::Hlsl;
use crate::{
    body::{alias, is_identifier, is_word_byte, word_end},
    compile::{Assets, diagnostics},
    diagnostic::Finding,
    lang::canonical_type,
    output::Diagnostic,
    project::{Project, ProjectFile},
    source::{FileId, Files, Language, Location, ReadError, Sources, Span, path},
    syntax::Dialect,
    words::Words,
};

mod causes {
    use crate::diagnostic::{Phrase, causes};

    causes! { "rename":
        nothing_to_rename() = error pg(1010);
        no_name(name: &str) = error pg(1010);
        reserved(name: &str) = error pg(1010);
        syntax_error(path: &str, line: usize) = error pg(1010);
        other_meaning(name: &str) = error pg(1010);
        new_error(path: &str, reason: Phrase) = error pg(1010);
        parameter_renamed(name: &str) = warning pg(1011);
        property_renamed(name: &str) = warning pg(1011);
        pin_renamed(name: &str) = warning pg(1011);
        asset_renamed(name: &str) = warning pg(1011);
        in_inactive_arm(name: &str, path: &str, line: usize) = warning pg(1012);
    }
}

/// Where a declared name is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct References {
    pub name: String,
    /// The declaration first.
    pub locations: Vec<Location>,
    /// What a rename would change in Unreal, and what it would leave out.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Renamed {
    /// The files that change, whole. Empty after an error.
    pub files: Vec<ProjectFile>,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
}

/// The name at the start of `at`, in all the files of the project. `None` for what is built in, or is no name.
pub fn references(
    files: &dyn Files,
    defines: &BTreeMap<String, String>,
    at: &Location,
    words: &Words,
) -> Option<References> {
    let mut sources = Sources::new(files);
    let symbol = Symbol::at(&mut sources, at, defines).ok()?;
    let others = symbol.places.iter().filter(|&&place| place != symbol.declaration);
    Some(References {
        name: sources.text(symbol.declaration).into(),
        locations: [&symbol.declaration].into_iter().chain(others).map(|&span| sources.locate(span)).collect(),
        warnings: diagnostics(&sources, symbol.warnings(&sources, defines), words),
    })
}

/// Gives the name at the start of `at` another, in all the files of the project.
pub fn rename(
    files: &dyn Files,
    defines: &BTreeMap<String, String>,
    at: &Location,
    name: &str,
    words: &Words,
) -> Renamed {
    let mut sources = Sources::new(files);
    let renamed = Symbol::at(&mut sources, at, defines).and_then(|symbol| {
        let changed = symbol.renamed(files, &sources, name, defines)?;
        Ok(Renamed {
            files: changed,
            warnings: diagnostics(&sources, symbol.warnings(&sources, defines), words),
            error: None,
        })
    });
    renamed.unwrap_or_else(|error| Renamed {
        error: diagnostics(&sources, [*error].into(), words).pop(),
        ..Renamed::default()
    })
}

struct Symbol {
    declaration: Span,
    /// In order, the declaration among them.
    places: Vec<Span>,
    is_in_effect: bool,
    links: Links,
}

impl Symbol {
    fn at(sources: &mut Sources, at: &Location, defines: &BTreeMap<String, String>) -> Result<Self, Box<Finding>> {
        let loaded = path::join("", &at.file).and_then(|path| sources.load(&path).ok());
        let file = loaded.unwrap_or_else(|| sources.add_generated(&at.file, ""));
        let text = sources[file].text.clone();
        let cursor = sources[file].offset(at.start());
        let start = cursor - text[..cursor].bytes().rev().take_while(|&byte| is_word_byte(byte)).count();
        let word = Span::new(file, start..word_end(text.as_bytes(), cursor));
        let written = &text[word.range()];
        let is_in_effect = Language::of(&at.file) == Some(Language::Hlsl);
        // `N_F` may be the `F` of a namespace, and `TSampler` the sampler of `T`.
        let names = [Some(written), written.split_once('_').map(|(_, leaf)| leaf), written.strip_suffix("Sampler")];
        for name in names.into_iter().flatten().filter(|name| is_identifier(name)) {
            let mut links = links::find(sources, name, is_in_effect, defines);
            let Some(&(_, declaration)) = links.places.iter().find(|&&(place, _)| word.contains(place)) else {
                continue;
            };
            // 1.x finds a name in another letter case.
            if sources.text(declaration) != name {
                let declared = String::from(sources.text(declaration));
                links = links::find(sources, &declared, is_in_effect, defines);
            }
            let places = links.places.iter().filter(|link| link.1 == declaration).map(|link| link.0).collect();
            return Ok(Self { declaration, places, is_in_effect, links });
        }
        Err(causes::nothing_to_rename(word).into())
    }

    /// The entries that can see the declaration, or that override it.
    fn entries(&self) -> impl Iterator<Item = &(Vec<FileId>, Option<Finding>)> {
        self.links.entries.iter().filter(|(files, _)| self.places.iter().any(|place| files.contains(&place.file)))
    }

    fn warnings(&self, sources: &Sources, defines: &BTreeMap<String, String>) -> Vec<Finding> {
        let name = sources.text(self.declaration);
        let own = self.links.warnings.iter().filter(|(span, _)| *span == self.declaration).map(|(_, it)| it.clone());
        let files = self.entries().flat_map(|(files, _)| files);
        let inactive = files.filter_map(|&file| self.links.in_inactive_arm(sources, file, name, defines));
        let line = |span: Span| sources.locate(span).line as usize;
        own.chain(inactive.map(|span| causes::in_inactive_arm(span, name, &sources[span.file].path, line(span))))
            .collect()
    }

    fn objection(&self, sources: &Sources, name: &str) -> Option<Finding> {
        let at = self.declaration;
        let is_type = canonical_type(name).is_some_and(|ty| ty == name) || ["void", "material", "UE"].contains(&name);
        let is_legacy = |place: &Span| {
            matches!(Language::of(&sources[place.file].path), Some(Language::Material | Language::Functions))
        };
        let is_respelled = alias(name).is_some() && self.places.iter().any(is_legacy);
        if !is_identifier(name) {
            Some(causes::no_name(at, name))
        } else if Dialect::Modern.reserves(name) || Dialect::Hlsl.reserves(name) || is_type || is_respelled {
            Some(causes::reserved(at, name))
        } else if self.links.is_incomplete {
            Some(Finding::project_too_large(at))
        } else {
            let error = sources.locate(self.entries().find_map(|(_, error)| error.as_ref())?.span);
            Some(causes::syntax_error(at, &error.file, error.line as usize))
        }
    }

    fn renamed(
        &self,
        files: &dyn Files,
        sources: &Sources,
        name: &str,
        defines: &BTreeMap<String, String>,
    ) -> Result<Vec<ProjectFile>, Box<Finding>> {
        if let Some(objection) = self.objection(sources, name) {
            return Err(objection.into());
        }
        let mut after = Overlay { old: files, changed: Vec::new() };
        let mut expected = Vec::new();
        let mut declaration = None;
        for places in self.places.chunk_by(|a, b| a.file == b.file) {
            let source = &sources[places[0].file];
            let mut text = String::new();
            let mut copied = 0;
            for place in places {
                text += &source.text[copied..place.start as usize];
                expected.push((String::from(&*source.path), text.len() as u32));
                declaration = if *place == self.declaration { expected.last().cloned() } else { declaration };
                text += name;
                copied = place.end as usize;
            }
            let has_mark = files.read(&source.path).is_ok_and(|(_, text)| text.starts_with('\u{feff}'));
            let text = [if has_mark { "\u{feff}" } else { "" }, &text, &source.text[copied..]].concat();
            after.changed.push(ProjectFile::new(&*source.path, text));
        }
        for (entry_files, _) in self.entries() {
            let path = &sources[entry_files[0]].path;
            let [old, mut new] = [files, &after].map(|files| errors(files, path, self.is_in_effect, defines));
            // An earlier stage's error hides those of the later ones, so their number says too little.
            new.retain(|error| old.iter().all(|known| known.code != error.code));
            if let Some(error) = new.into_iter().next() {
                return Err(causes::new_error(self.declaration, path, error.message).into());
            }
        }
        let mut new_sources = Sources::new(&after);
        let links = links::find(&mut new_sources, name, self.is_in_effect, defines);
        let position = |span: Span| (String::from(&*new_sources[span.file].path), span.start);
        let meant = links.places.iter().filter(|link| Some(position(link.1)) == declaration);
        let mut found: Vec<_> = meant.map(|link| position(link.0)).collect();
        found.sort_unstable();
        expected.sort_unstable();
        if found != expected {
            return Err(causes::other_meaning(self.declaration, name).into());
        }
        Ok(after.changed)
    }
}

fn errors(files: &dyn Files, entry: &str, is_effect: bool, defines: &BTreeMap<String, String>) -> Vec<Finding> {
    let mut findings = if is_effect {
        let mut sources = Sources::new(files);
        let settings = Project { defines: defines.clone(), ..Project::default() };
        sources
            .load(entry)
            .map(|file| Hlsl::of_effect(&mut sources, file, &settings).into_findings())
            .unwrap_or_default()
    } else {
        Assets::build(files, entry, defines).findings
    };
    findings.retain(Finding::is_error);
    findings
}

/// The project as it would be after the rename.
struct Overlay<'a> {
    old: &'a dyn Files,
    changed: Vec<ProjectFile>,
}

impl Files for Overlay<'_> {
    fn read(&self, path: &str) -> Result<(String, String), ReadError> {
        let (path, text) = self.old.read(path)?;
        let text = self.changed.iter().find(|file| file.path == path).map_or(text, |file| file.text.clone());
        Ok((path, text))
    }

    fn list(&self) -> Vec<String> {
        self.old.list()
    }
}
