//! The `migrate` command.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use dreamshader::{Language, convert};

use crate::{
    Outcome,
    arguments::ProjectSettings,
    disk::{self, Disk, shown},
    format,
    print::{self, Printer, Stream},
    save, source,
    words::WORDS,
};

struct Migrator<'a> {
    out: &'a Path,
    settings: &'a ProjectSettings,
    converted: usize,
    left: usize,
    outcome: Outcome,
}

/// A file that cannot be read, converted or written is reported, and the others are still converted.
pub fn run(paths: &[PathBuf], out: &Path, settings: &ProjectSettings) -> Result<Outcome> {
    let mut migrator = Migrator { out, settings, converted: 0, left: 0, outcome: Outcome::Clean };
    let mut by_root = BTreeMap::<_, Vec<_>>::new();
    for path in paths {
        if let Some((root, files)) = migrator.note(sources(path, settings)) {
            by_root.entry(root).or_default().extend(files);
        }
    }
    for (root, paths) in by_root {
        migrator.project(&Disk::new(&root), paths)?;
    }
    let Migrator { converted, left, outcome, .. } = migrator;
    print::aside(&say!("cli-migration", converted = converted, count = converted + left));
    Ok(outcome)
}

/// The project directory, and the paths in it. A folder that nothing marks is its own project.
fn sources(path: &Path, settings: &ProjectSettings) -> Result<(PathBuf, Vec<String>)> {
    let files = format::sources(path)?.iter().map(|file| source::locate(file)).collect::<Result<Vec<_>>>()?;
    let is_source = Language::of(&files[0].to_string_lossy()).is_some_and(|language| language != Language::Hlsl);
    ensure!(is_source, say!("cli-no_dreamshader_source", path = path.display()));
    let folder = source::real_folder(if path.is_dir() { path } else { files[0].parent().unwrap_or(path) })?;
    let root = source::root_of(&folder, settings)?;
    let paths = files.iter().map(|file| source::path_under(&root, file, path)).collect::<Result<_>>()?;
    Ok((root, paths))
}

impl Migrator<'_> {
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.outcome = print::failure(&error)).ok()
    }

    fn project(&mut self, disk: &Disk, mut paths: Vec<String>) -> Result<()> {
        // What an earlier run wrote into the project is no source of this one.
        let out = dunce::canonicalize(self.out).ok();
        let inner = out.as_ref().filter(|out| **out != disk.root && out.starts_with(&disk.root));
        paths.retain(|path| inner.is_none_or(|out| !disk.root.join(path).starts_with(out)));
        if out.as_ref() == Some(&disk.root) {
            // A converted header would replace its original, and 2.0 can include that as it is.
            paths.retain(|path| Language::of(path) != Some(Language::Header));
        } else {
            paths = convert::with_own_headers(disk, &paths);
        }
        let migration = WORDS.with(|words| convert::migrate(disk, &paths, &self.settings.defines(), words));

        let mut failed = BTreeSet::new();
        for file in &migration.files {
            let from = shown(&disk.root.join(&file.from));
            disk.warn_of_guess(&file.from);
            let bytes = |original: &[u8]| save::encoded_like(original, &file.text);
            match self.note(self.write(disk, &file.from, &file.path, &bytes)) {
                Some(path) => print::text(&(say!("cli-migrated", from = from, path = path.display()) + "\n"))?,
                None => drop(failed.insert(&file.from)),
            }
        }
        for header in migration.unchanged.iter().filter(|_| out.as_ref() != Some(&disk.root)) {
            if let Some(path) = self.note(self.write(disk, header, header, &|original| Ok(original.into()))) {
                print::text(&(say!("cli-header_copied", path = path.display()) + "\n"))?;
            }
        }
        for file in &migration.refused {
            let mut printer = Printer::new(Stream::Error);
            printer.line(&say!("cli-not_migrated", path = shown(&disk.root.join(&file.path))))?;
            printer.remarks(source::remarks(disk, [&file.reason]))?;
            self.outcome = self.outcome.max(Outcome::SourceErrors);
        }
        self.converted += migration.files.iter().map(|file| &file.from).collect::<BTreeSet<_>>().len() - failed.len();
        self.left += migration.refused.len() + failed.len();
        Ok(())
    }

    /// Writes what `bytes` makes of the file `from`. A second run finds its own result, and leaves it.
    fn write(&self, disk: &Disk, from: &str, path: &str, bytes: &dyn Fn(&[u8]) -> Result<Vec<u8>>) -> Result<PathBuf> {
        let target = self.out.join(path);
        let write = || {
            let bytes = bytes(&disk::read_bytes(&disk.root.join(from))?)?;
            match fs::read(&target) {
                Ok(present) => ensure!(present == bytes, say!("cli-exists")),
                Err(_) => save::create(&target, &bytes)?,
            }
            Ok(())
        };
        write().with_context(|| say!("cli-cannot_save", path = target.display()))?;
        Ok(target)
    }
}
