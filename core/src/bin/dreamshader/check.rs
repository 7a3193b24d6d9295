//! The `check` command.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use dreamshader::Language;

use crate::{
    Outcome,
    arguments::Settings,
    disk, examples, markdown,
    print::{self, Printer, Stream},
    remark::Remark,
    source::{self, Compiler},
};

struct Checker<'a> {
    settings: &'a Settings,
    compiler: Compiler<'a>,
    printer: Printer,
    files: usize,
    examples: usize,
    outcome: Outcome,
}

/// A file that cannot be read is reported, and the others are still checked.
pub fn run(paths: &[PathBuf], settings: &Settings) -> Result<Outcome> {
    let printer = Printer::new(Stream::Output);
    let compiler = Compiler::new(settings);
    let mut checker = Checker { settings, compiler, printer, files: 0, examples: 0, outcome: Outcome::Clean };
    for path in paths {
        let result = if path.is_dir() { checker.folder(path) } else { checker.file(path) };
        checker.note(result);
    }
    let Checker { printer, files, examples, outcome, .. } = checker;
    let Printer { errors, warnings, .. } = printer;
    printer.line(&say!("cli-checked", files = files, examples = examples, errors = errors, warnings = warnings))?;
    Ok(outcome.max(Outcome::of(printer.has_errors())))
}

impl Checker<'_> {
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.outcome = print::failure(&error)).ok()
    }

    fn file(&mut self, path: &Path) -> Result<()> {
        let remarks = if markdown::is_document(path) {
            let (examples, remarks) = examples::check(path, self.settings)?;
            self.examples += examples;
            remarks
        } else {
            let remarks = self.compiler.compile(path)?.remarks();
            self.files += 1;
            remarks
        };
        self.printer.remarks(remarks)
    }

    fn folder(&mut self, folder: &Path) -> Result<()> {
        let mut is_empty = true;
        let mut effects = Vec::new();
        for path in disk::walk(folder) {
            let Some(path) = self.note(path.with_context(|| say!("cli-cannot_list"))) else { continue };
            match Language::of(&path.to_string_lossy()) {
                Some(Language::Hlsl) => effects.push(path),
                None if !markdown::is_document(&path) => continue,
                _ => {
                    let result = self.file(&path);
                    self.note(result);
                }
            }
            is_empty = false;
        }
        ensure!(!is_empty, say!("cli-empty_folder", path = folder.display()));
        self.effects(&effects)
    }

    /// An included file may lean on its includer's macros and types, so it is checked there and not alone.
    fn effects(&mut self, paths: &[PathBuf]) -> Result<()> {
        let mut effects = Vec::new();
        for path in paths {
            let compiled = self.compiler.compile(path);
            let Some(compiled) = self.note(compiled) else { continue };
            let includes = compiled.compilation.files.iter().skip(1).map(|file| compiled.disk.root.join(file));
            effects.push(Effect {
                path: source::locate(path)?,
                includes: includes.collect(),
                remarks: compiled.remarks(),
            });
        }
        self.files += effects.len();
        let included: HashSet<_> = effects.iter().flat_map(|effect| &effect.includes).collect();
        // Files that only include one another have no includer that stands for them.
        let outermost = effects.iter().filter(|effect| !included.contains(&effect.path));
        let covered: HashSet<_> = outermost.flat_map(|effect| effect.includes.clone()).collect();
        effects.retain(|effect| !covered.contains(&effect.path));
        effects.into_iter().try_for_each(|effect| self.printer.remarks(effect.remarks))
    }
}

struct Effect {
    path: PathBuf,
    includes: Vec<PathBuf>,
    remarks: Vec<Remark>,
}
