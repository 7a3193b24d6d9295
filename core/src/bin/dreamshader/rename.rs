//! The `references` and `rename` commands.

use std::path::Path;

use anyhow::{Context, Result};
use dreamshader::{Location, ide};

use crate::{
    Outcome,
    arguments::{NamePlace, ProjectSettings},
    disk::{self, Disk, shown},
    print::{self, Printer, Stream},
    save, source,
    words::WORDS,
};

pub fn references(place: &NamePlace, settings: &ProjectSettings) -> Result<Outcome> {
    let (disk, at) = open(place, settings)?;
    let Some(found) = WORDS.with(|words| ide::references(&disk, &settings.defines(), &at, words)) else {
        print::aside(&say!("cli-failure", reason = say!("rename-nothing_to_rename")));
        return Ok(Outcome::SourceErrors);
    };
    for locations in found.locations.chunk_by(|a, b| a.file == b.file) {
        disk.warn_of_guess(&locations[0].file);
        let page = source::page_of(&disk, &locations[0].file);
        for Location { line, column, .. } in locations {
            let text = page.line(*line).trim().replace(char::is_control, " ");
            print::text(&format!("{}:{line}:{column}: {text}\n", page.name))?;
        }
    }
    Ok(Outcome::Clean)
}

pub fn rename(place: &NamePlace, name: &str, settings: &ProjectSettings) -> Result<Outcome> {
    let (disk, at) = open(place, settings)?;
    let renamed = WORDS.with(|words| ide::rename(&disk, &settings.defines(), &at, name, words));
    Printer::new(Stream::Error).remarks(source::remarks(&disk, renamed.error.iter().chain(&renamed.warnings)))?;

    // Half a rename would not compile, so every file is made ready before the first is replaced.
    let cannot_save = |path: &Path| say!("cli-cannot_save", path = shown(path));
    let mut ready = Vec::new();
    for file in &renamed.files {
        disk.warn_of_guess(&file.path);
        let path = disk.root.join(&file.path);
        let prepare = || save::Replacement::new(&path, &save::encoded_like(&disk::read_bytes(&path)?, &file.text)?);
        ready.push((prepare().with_context(|| cannot_save(&path))?, path));
    }
    for (replacement, path) in ready {
        replacement.finish().with_context(|| cannot_save(&path))?;
        print::text(&(say!("cli-renamed_in", path = shown(&path)) + "\n"))?;
    }
    Ok(Outcome::of(renamed.error.is_some()))
}

fn open(NamePlace { file, position }: &NamePlace, settings: &ProjectSettings) -> Result<(Disk, Location)> {
    let path = source::locate(file)?;
    let root = source::root_of(path.parent().unwrap_or(&path), settings)?;
    Ok((Disk::new(&root), Location::new(source::path_under(&root, &path, file)?, *position, *position)))
}
