//! The page compiles on every keystroke, so every prefix of a real source is an input.

use std::{collections::HashSet, panic, path::Path, thread};

use dreamshader::{Language, Location, Project, ProjectFile, compile, explain};

use crate::{checkout, files_under, read};

#[test]
fn every_prefix_of_every_example_gets_well_placed_diagnostics() {
    let mut sources = files_under(&checkout("static/examples"));
    sources.retain(|path| Language::of(&path.to_string_lossy()).is_some());
    assert!(!sources.is_empty());
    thread::scope(|scope| {
        for source in &sources {
            let sources = &sources;
            scope.spawn(move || {
                let folder = source.parent().unwrap();
                let file = |path: &Path| {
                    ProjectFile::new(
                        path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/"),
                        read(path),
                    )
                };
                let others = sources.iter().filter(|other| *other != source && other.starts_with(folder));
                type_out(Project::new([source].into_iter().chain(others).map(|path| file(path)).collect()));
            });
        }
    });
}

/// Compiles the project with each prefix of its first file.
fn type_out(mut project: Project) {
    let mut explained = HashSet::new();
    while project.files[0].text.pop().is_some() {
        let ProjectFile { path, text, .. } = &project.files[0];
        let Ok(compilation) = panic::catch_unwind(|| compile(&project)) else { panic!("{path} panics as:\n{text}") };
        for diagnostic in compilation.diagnostics {
            let edits = diagnostic.fixes.iter().flat_map(|fix| &fix.edits).map(|edit| edit.location.clone());
            let is_well_placed = edits.chain([diagnostic.location()]).all(|place| lies_in(&project, &place));
            let is_new = explained.insert(diagnostic.code.clone());
            let is_explained = (!is_new || explain(&diagnostic.code).is_some()) && !diagnostic.help.is_empty();
            assert!(is_well_placed && is_explained, "{diagnostic:?} in:\n{text}");
        }
    }
}

fn lies_in(project: &Project, place: &Location) -> bool {
    let Some(file) = project.files.iter().find(|file| file.path == place.file) else { return false };
    let exists = |(line, column): (u32, u32)| {
        let text = line.checked_sub(1).and_then(|index| file.text.split('\n').nth(index as usize));
        text.is_some_and(|text| (1..=text.encode_utf16().count() + 1).contains(&(column as usize)))
    };
    place.start() <= place.end() && exists(place.start()) && exists(place.end())
}
