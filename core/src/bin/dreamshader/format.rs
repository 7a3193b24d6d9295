//! The `fmt` command.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use dreamshader::{Language, convert};

use crate::{
    Outcome, disk, encoding,
    print::{self, Printer, Stream},
    remark::{Page, Place, Remark},
    save,
    words::WORDS,
};

/// A file that cannot be formatted is reported, and the others still are.
pub fn run(paths: &[PathBuf], only_checks: bool, defines: &BTreeMap<String, String>) -> Result<Outcome> {
    let mut printer = Printer::new(Stream::Error);
    let mut outcome = Outcome::Clean;
    for path in paths {
        match sources(path) {
            Err(error) => outcome = print::failure(&error),
            Ok(files) => {
                for file in files {
                    let result = format(&file, only_checks, defines, &mut printer);
                    outcome = outcome.max(result.unwrap_or_else(|error| print::failure(&error)));
                }
            }
        }
    }
    Ok(outcome)
}

/// A file itself, or the DreamShader sources under a folder.
pub fn sources(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = disk::walk(path).collect::<Result<Vec<_>, _>>().with_context(|| say!("cli-cannot_list"))?;
    let is_dreamshader = |language| !matches!(language, Language::Hlsl | Language::Passes);
    files.retain(|file| Language::of(&file.to_string_lossy()).is_some_and(is_dreamshader));
    ensure!(!files.is_empty(), say!("cli-no_dreamshader_source", path = path.display()));
    Ok(files)
}

fn format(
    path: &Path,
    only_checks: bool,
    defines: &BTreeMap<String, String>,
    printer: &mut Printer,
) -> Result<Outcome> {
    let name = path.display().to_string();
    let bytes = disk::read_bytes(path).with_context(|| say!("cli-cannot_read", path = name))?;
    let old = encoding::decode(&bytes);
    print::guessed_encoding(&name, &old);
    let formatted = WORDS.with(|words| convert::format(&name, &old.text, defines, words));
    if let Some(error) = &formatted.error {
        let page = Page::new(name, &old.text);
        printer.remarks(vec![Remark::of(error, &mut |at| Place::new(&page, at.start(), at.end()))])?;
        return Ok(Outcome::SourceErrors);
    }
    if formatted.text == old.text {
        return Ok(Outcome::Clean);
    }
    if only_checks {
        print::text(&(say!("cli-not_formatted", path = name) + "\n"))?;
        return Ok(Outcome::SourceErrors);
    }
    save::encoded_like(&bytes, &formatted.text)
        .and_then(|bytes| save::Replacement::new(path, &bytes)?.finish())
        .with_context(|| say!("cli-cannot_save", path = name))?;
    print::text(&(say!("cli-formatted", path = name) + "\n"))?;
    Ok(Outcome::Clean)
}
