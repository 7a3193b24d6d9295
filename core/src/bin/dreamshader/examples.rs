//! Compiles the marked code blocks of a document, and reports at the document's own lines.

use std::{collections::BTreeMap, path::Path, rc::Rc};

use anyhow::{Context, Result};
use dreamshader::{Diagnostic, Files, Location, ReadError, Surround, compile_files_for, compile_fragment};

use crate::{
    arguments::Settings,
    disk::{self, Disk},
    markdown::{self, Mark},
    print,
    remark::{Page, Place, Remark},
    source,
    words::WORDS,
};

struct Example {
    fence_line: u32,
    text: String,
    mark: Mark,
}

/// How many examples the document has, and what is to be said about them.
pub fn check(path: &Path, settings: &Settings) -> Result<(usize, Vec<Remark>)> {
    let file = source::locate(path)?;
    let decoded = disk::read_text(&file).with_context(|| say!("cli-cannot_read", path = path.display()))?;
    let document = Page::new(disk::shown(&file), &decoded.text);
    print::guessed_encoding(&document.name, &decoded);
    let disk = Disk::new(&source::real_folder(settings.project.root.as_deref().or(file.parent()).unwrap_or(&file))?);

    let mut remarks = Vec::new();
    let mut examples = Vec::new();
    let mut surround = Surround::default();
    for block in markdown::marked_blocks(path, &decoded.text) {
        match block.mark {
            Ok(mark) if mark.path == markdown::BEFORE => surround.before += &block.text,
            Ok(mark) if mark.path == markdown::AFTER => surround.after += &block.text,
            Ok(mark) => examples.push(Example { fence_line: block.line, text: block.text, mark }),
            Err(fault) => {
                remarks.push(Remark::error(fault, say!("cli-mark_help"), &document, block.line));
            }
        }
    }
    let scopes =
        (0..examples.len()).map(|current| Scope { examples: &examples, current, disk: &disk, document: &document });
    remarks.extend(scopes.flat_map(|scope| scope.check(settings, &surround)));
    Ok((examples.len(), remarks))
}

/// The files that one example sees: the document's examples, then the files on disk.
struct Scope<'a> {
    examples: &'a [Example],
    current: usize,
    disk: &'a Disk,
    document: &'a Rc<Page>,
}

impl Scope<'_> {
    fn check(&self, settings: &Settings, surround: &Surround) -> Vec<Remark> {
        let Example { mark, fence_line, .. } = &self.examples[self.current];
        if markdown::has_extension(Path::new(&mark.path), "fxh") && mark.expected_codes.is_empty() {
            // It may lean on its includer's macros and types, so it is checked there.
            return Vec::new();
        }
        let mut defines = settings.project.defines();
        defines.extend(mark.defines.iter().cloned());
        let target = mark.target.or(settings.target).unwrap_or_default();
        let has_code = |diagnostic: &Diagnostic, code: &String| {
            diagnostic.code == *code || diagnostic.inner_code.as_ref() == Some(code)
        };
        let meets =
            |found: &Vec<Diagnostic>| mark.expected_codes.iter().all(|code| found.iter().any(|it| has_code(it, code)));
        let diagnostics = WORDS.with(|words| {
            // An example may show that a statement cannot stand alone in a file.
            let as_file = (!mark.expected_codes.is_empty())
                .then(|| compile_files_for(self, &mark.path, &defines, target, words).diagnostics);
            let as_fragment =
                || compile_fragment(self, &mark.path, &defines, target, surround.clone(), words).diagnostics;
            as_file.filter(meets).unwrap_or_else(as_fragment)
        });

        let unmet = mark.expected_codes.iter().filter(|code| !diagnostics.iter().any(|found| has_code(found, code)));
        let unmet = unmet.map(|code| {
            Remark::error(say!("cli-unmet", code = code), say!("cli-unmet_help"), self.document, *fence_line)
        });
        let mut pages = BTreeMap::new();
        let unexpected =
            diagnostics.iter().filter(|found| !mark.expected_codes.iter().any(|code| has_code(found, code)));
        let mut place = |location: &Location| self.place(location, &mut pages);
        unmet.chain(unexpected.map(|diagnostic| Remark::of(diagnostic, &mut place))).collect()
    }

    /// `pages` keeps the lines of each file or example that has been looked at.
    fn place(&self, location: &Location, pages: &mut BTreeMap<String, Rc<Page>>) -> Place {
        let page = pages.entry(location.file.clone());
        let Some(example) = self.find(&location.file) else {
            let page = page.or_insert_with(|| source::page_of(self.disk, &location.file));
            return Place::new(page, location.start(), location.end());
        };
        let block = page.or_insert_with(|| Page::new(String::new(), &example.text));
        let in_document = |position| self.position_in_document(example, block, position);
        Place::new(self.document, in_document(location.start()), in_document(location.end()))
    }

    /// The nearest example with this path up to the current one, else the first one after it.
    fn find(&self, path: &str) -> Option<&Example> {
        let (earlier, later) = self.examples.split_at(self.current + 1);
        earlier.iter().rev().chain(later).find(|example| example.mark.path.eq_ignore_ascii_case(path))
    }

    /// A line of a block is the end of the document's line, which may start with indentation or `>`.
    fn position_in_document(&self, example: &Example, block: &Page, (line, column): (u32, u32)) -> (u32, u32) {
        let width = |line: &str| line.encode_utf16().count() as u32;
        let document_line = example.fence_line + line;
        let column = (column + width(self.document.line(document_line))).saturating_sub(width(block.line(line)));
        (document_line, column.max(1))
    }
}

impl Files for Scope<'_> {
    fn read(&self, path: &str) -> Result<(String, String), ReadError> {
        match self.find(path) {
            Some(example) => Ok((example.mark.path.clone(), example.text.clone())),
            None => self.disk.read(path),
        }
    }

    fn list(&self) -> Vec<String> {
        let mut paths = self.disk.list();
        paths.extend(self.examples.iter().map(|example| example.mark.path.clone()));
        paths.sort();
        paths.dedup();
        paths
    }
}
