//! Finds the project directory of a source file, and compiles the file in it.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, File},
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result, bail, ensure};
use dreamshader::{Compilation, Diagnostic, Language, Location, compile_files_for, compile_files_headless};

use crate::{
    arguments::{ProjectSettings, Settings},
    disk::{Disk, project_path, shown},
    remark::{Page, Place, Remark},
    words::WORDS,
};

pub struct Compiled {
    pub disk: Disk,
    pub language: Language,
    pub compilation: Compilation,
}

impl Compiled {
    pub fn remarks(&self) -> Vec<Remark> {
        remarks(&self.disk, &self.compilation.diagnostics)
    }
}

pub fn remarks<'a>(disk: &Disk, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Vec<Remark> {
    let mut pages = BTreeMap::new();
    let mut place = |location: &Location| {
        let page = pages.entry(location.file.clone()).or_insert_with(|| page_of(disk, &location.file));
        Place::new(page, location.start(), location.end())
    };
    diagnostics.into_iter().map(|diagnostic| Remark::of(diagnostic, &mut place)).collect()
}

pub fn page_of(disk: &Disk, path: &str) -> Rc<Page> {
    Page::new(shown(&disk.root.join(path)), &disk.text(path))
}

/// Compiles files, and looks through each folder only once for all of them.
pub struct Compiler<'a> {
    settings: &'a Settings,
    /// The [`marked_root`] of each folder so far.
    roots: HashMap<PathBuf, Option<PathBuf>>,
    disks: HashMap<PathBuf, Disk>,
    /// Whether to leave out an effect's preview and preprocessed text.
    pub is_headless: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings, roots: HashMap::new(), disks: HashMap::new(), is_headless: false }
    }

    /// Compiles a file in the project directory that was given or, without one, in the one that it belongs to.
    pub fn compile(&mut self, file: &Path) -> Result<Compiled> {
        let compiled = self.compile_in_project(file)?;
        for path in &compiled.compilation.files {
            compiled.disk.warn_of_guess(path);
        }
        Ok(compiled)
    }

    fn compile_in_project(&mut self, file: &Path) -> Result<Compiled> {
        let Self { settings, roots, disks, is_headless } = self;
        let compile = if *is_headless { compile_files_headless } else { compile_files_for };
        let path = locate(file)?;
        let Some(language) = Language::of(&path.to_string_lossy()) else {
            let extensions: Vec<_> =
                Language::EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).collect();
            bail!(say!("cli-not_a_source", path = file.display(), extensions = extensions.join(" ")));
        };
        let mut compile_in = |root: &Path| -> Result<Compiled> {
            let entry = path_under(root, &path, file)?;
            let disk = disks.entry(root.into()).or_insert_with(|| Disk::new(root)).for_next_compile();
            let target = settings.target.unwrap_or_default();
            let compilation = WORDS.with(|words| compile(&disk, &entry, &settings.project.defines(), target, words));
            Ok(Compiled { disk, language, compilation })
        };
        if let Some(root) = &settings.project.root {
            return compile_in(&real_folder(root)?);
        }
        let folder = path.parent().unwrap_or(&path);
        if let Some(root) = roots.entry(folder.into()).or_insert_with(|| marked_root(folder).map(Path::to_path_buf)) {
            return compile_in(root);
        }
        let mut compiled = compile_in(folder)?;
        if language == Language::Hlsl && compiled.compilation.has_errors() && compiled.disk.may_climb() {
            // An include may climb with `../`. The root is the nearest folder from which as many files are found as
            // from the top, and only the preprocessor knows which includes count.
            let reachable = compile_in(folder.ancestors().last().unwrap_or(folder))?.disk.files_read();
            for wider in folder.ancestors().skip(1) {
                if compiled.disk.files_read() >= reachable {
                    break;
                }
                compiled = compile_in(wider)?;
            }
        }
        Ok(compiled)
    }
}

/// The project path of `file`, which is absolute. `typed` is how the user named it.
pub fn path_under(root: &Path, file: &Path, typed: &Path) -> Result<String> {
    project_path(root, file).with_context(|| say!("cli-outside_root", path = typed.display(), root = root.display()))
}

/// The project directory of the sources in `folder`, which is an absolute path.
pub fn root_of(folder: &Path, settings: &ProjectSettings) -> Result<PathBuf> {
    settings.root.as_deref().map_or_else(|| Ok(marked_root(folder).unwrap_or(folder).into()), real_folder)
}

pub fn real_folder(folder: &Path) -> Result<PathBuf> {
    let real = dunce::canonicalize(folder).with_context(|| say!("cli-cannot_read", path = folder.display()))?;
    ensure!(real.is_dir(), say!("cli-not_a_folder", path = folder.display()));
    Ok(real)
}

/// The absolute path of a readable file. A file that is a symbolic link keeps its own name and folder.
pub fn locate(file: &Path) -> Result<PathBuf> {
    let locate = || {
        ensure!(fs::metadata(file)?.is_file(), say!("cli-not_a_file"));
        File::open(file)?;
        let absolute = std::path::absolute(file)?;
        let folder = dunce::canonicalize(absolute.parent().unwrap_or(&absolute))?;
        Ok(folder.join(absolute.file_name().unwrap_or_default()))
    };
    locate().with_context(|| say!("cli-cannot_read", path = file.display()))
}

/// The nearest folder that holds a `.uproject`, else the parent of the nearest source folder.
fn marked_root(folder: &Path) -> Option<&Path> {
    let holds_project = |folder: &&Path| {
        let mut paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.any(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("uproject")))
    };
    let is_source_folder = |folder: &&Path| {
        let name = folder.file_name().unwrap_or_default();
        name.eq_ignore_ascii_case("DShader") || name.eq_ignore_ascii_case("DreamSource")
    };
    folder.ancestors().find(holds_project).or_else(|| folder.ancestors().find(is_source_folder)?.parent())
}
