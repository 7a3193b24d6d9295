//! The `link` command.

use std::path::Path;

use anyhow::{Result, anyhow};
use dreamshader::{
    Project, ProjectFile, limits,
    share::{self, LinkError},
};

use crate::{
    Outcome,
    arguments::Settings,
    print::{self, Printer, Stream},
    source::Compiler,
};

/// A source with errors still gets its link: asking for help is what many links are for.
pub fn run(file: &Path, settings: &Settings, base: &str) -> Result<Outcome> {
    let compiled = Compiler::new(settings).compile(file)?;
    let has_errors = compiled.compilation.has_errors();
    let mut printer = Printer::new(Stream::Error);
    if has_errors {
        printer.remarks(compiled.remarks())?;
    }
    let paths = &compiled.compilation.files;
    let mut project = Project::new(paths.iter().map(|path| ProjectFile::new(path, compiled.disk.text(path))).collect());
    if project.files.is_empty() {
        return Ok(Outcome::SourceErrors);
    }
    project.defines = settings.project.defines();
    project.target = settings.target.map(|target| target.name().into());
    let page = base.split_once('#').map_or(base, |(page, _)| page);
    print::text(&format!("{page}#{}\n", share::encode(&project).map_err(link_fault)?))?;
    if paths.len() > 1 {
        printer.line(&say!("cli-link_holds", paths = paths.join(", ")))?;
    }
    Ok(Outcome::of(has_errors))
}

fn link_fault(error: LinkError) -> anyhow::Error {
    match error {
        LinkError::TooLarge => {
            let mebibytes = limits::MAX_PROJECT_BYTES >> 20;
            anyhow!(say!("cli-link_too_large", mebibytes = mebibytes, files = limits::MAX_PROJECT_FILES))
        }
        LinkError::PathOutside(path) => anyhow!(say!("cli-link_path_outside", path = path)),
        _ => error.into(),
    }
}
