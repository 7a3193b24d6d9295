//! Tests of the public interface as a whole. They share one binary, since each binary is a link step.

mod catalogue;
mod chinese;
#[cfg(feature = "cli")]
mod cli;
mod effect_targets;
mod engine_functions;
mod first_stage;
mod formatting;
mod fragments;
mod fxc_probes;
mod half_typed;
mod json;
mod legacy_forms;
mod limits;
mod links;
mod loop_guard;
mod needed_files;
mod shared_index;
mod shown;
mod suggestions;
mod unreal;

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A path in the checkout.
fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// Every file under a folder, in order. A folder without files would make a test pass for no reason.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = entries.filter(|path| path.is_file()).collect();
    assert!(!files.is_empty(), "{} is empty", folder.display());
    files
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
