//! Finds the project directory of a source file, and compiles the file in it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use dreamshader::{Compilation, Language, compile_files};

use crate::disk::{Disk, project_path};

pub type Defines = BTreeMap<String, String>;

pub struct Compiled {
    pub disk: Disk,
    pub compilation: Compilation,
}

pub fn compile(file: &Path, root: Option<&Path>, defines: &Defines) -> Result<Compiled> {
    let path = locate(file).with_context(|| format!("cannot read `{}`", file.display()))?;
    let Some(language) = Language::of(&path.to_string_lossy()) else {
        let extensions: Vec<_> = Language::EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).collect();
        anyhow::bail!("`{}` is no source file: its extension is none of {}", file.display(), extensions.join(" "));
    };
    let compile_in = |root: &Path| -> Result<Compiled> {
        let entry = project_path(root, &path)
            .with_context(|| format!("`{}` is not under the root `{}`", file.display(), root.display()))?;
        let disk = Disk::new(root);
        Ok(Compiled { compilation: compile_files(&disk, &entry, defines), disk })
    };
    if let Some(root) = root {
        return compile_in(&dunce::canonicalize(root).with_context(|| format!("cannot read `{}`", root.display()))?);
    }
    let folder = path.parent().unwrap_or(&path);
    if let Some(root) = marked_root(folder) {
        return compile_in(root);
    }
    let mut compiled = compile_in(folder)?;
    if language == Language::Hlsl && compiled.compilation.has_errors() {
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

/// The absolute path of a readable file. A file that is a symbolic link keeps its own name and folder.
fn locate(file: &Path) -> Result<PathBuf> {
    ensure!(fs::metadata(file)?.is_file(), "it is not a file");
    File::open(file)?;
    let absolute = std::path::absolute(file)?;
    let folder = dunce::canonicalize(absolute.parent().unwrap_or(&absolute))?;
    Ok(folder.join(absolute.file_name().unwrap_or_default()))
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
