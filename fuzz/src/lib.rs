//! What the fuzz targets assert besides the absence of a panic. `docs/limits.md` says how to run them.

pub mod clipboard;
pub mod rewriting;

use dreamshader::{Compilation, Language, Location, Project, ProjectFile, Words, compile, explain, ide};

/// Starts a file in an input. The rest of its line is the file's path.
const FILE_MARK: &str = "//// ";

/// The project that `input` spells. Its entry is the first of `entries`, unless the input names another of them.
fn project_of(entries: &[&str], input: &str) -> Option<Project> {
    let mut parts = input.split(FILE_MARK);
    let unnamed = parts.next().filter(|text| !text.is_empty()).map(|text| (entries[0], text));
    let named = parts.map(|part| part.split_once('\n').unwrap_or((part, "")));
    let mut files: Vec<ProjectFile> = Vec::new();
    for (path, text) in unnamed.into_iter().chain(named) {
        // Paths are the link target's business.
        let is_plain = path.split('/').all(|part| part.starts_with(char::is_alphanumeric) && !part.contains('\\'));
        if is_plain && files.iter().all(|file| file.path != path) {
            files.push(ProjectFile::new(path, text));
        }
    }
    let entry = files.first_mut()?;
    if !entries.contains(&entry.path.as_str()) {
        entry.path = entries[0].into();
    }
    Some(Project::new(files))
}

pub fn check_sources(entries: &[&str], input: &str) {
    let Some(project) = project_of(entries, input) else { return };
    check_compile(&project);
    if input.len().is_multiple_of(4) {
        check_editor(&project, input.bytes().map(usize::from).sum());
    }
}

/// Every diagnostic is explained and lies in its file, and the result survives JSON.
pub fn check_compile(project: &Project) {
    let compilation = compile(project);
    for diagnostic in &compilation.diagnostics {
        assert!(explain(&diagnostic.code).is_some() && !diagnostic.help.is_empty(), "{diagnostic:?} is not explained");
        let edits = diagnostic.fixes.iter().flat_map(|fix| &fix.edits).map(|edit| edit.location.clone());
        for place in edits.chain([diagnostic.location()]) {
            assert!(is_valid(project, &place), "{place:?} of {diagnostic:?} lies outside its file");
        }
    }
    for node in &compilation.nodes {
        assert!(is_valid(project, &node.location), "{:?} lies outside its file", node.location);
    }
    // Reading it back catches a number that JSON cannot hold, which is written as `null`.
    let json = serde_json::to_string(&compilation).expect("the result serialises");
    serde_json::from_str::<Compilation>(&json).expect("the JSON of the result can be read back");
}

/// Asks the editor's questions at a place in the entry that `seed` picks.
fn check_editor(project: &Project, seed: usize) {
    let ProjectFile { path, text, .. } = &project.files[0];
    let lines = line_lengths(text);
    let line = seed % lines.len();
    let (line, column) = (line as u32 + 1, (seed / lines.len() % (lines[line] + 1)) as u32 + 1);
    let words = Words::english();
    ide::complete(project, path, line, column, &words);
    ide::hover(project, path, line, column, &words);
    ide::signature_help(project, path, line, column, &words);
    if let Some(place) = ide::definition(project, path, line, column) {
        assert!(is_valid(project, &place), "the definition at {place:?} lies outside its file");
    }
    let language = Language::of(path).expect("every entry has a language");
    ide::highlight(language, text);
    ide::strip_comments(language, text);
}

/// A place in a file that the project lacks, such as a missing entry, only has to be in order.
fn is_valid(project: &Project, place: &Location) -> bool {
    let lies_in = |file: &ProjectFile| {
        let lines = line_lengths(&file.text);
        [place.start(), place.end()].into_iter().all(|(line, column)| {
            let length = line.checked_sub(1).and_then(|index| lines.get(index as usize));
            length.is_some_and(|length| (1..=length + 1).contains(&(column as usize)))
        })
    };
    place.start() <= place.end() && project.files.iter().find(|file| file.path == place.file).is_none_or(lies_in)
}

/// In UTF-16 units.
fn line_lengths(text: &str) -> Vec<usize> {
    text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| line.encode_utf16().count()).collect()
}
