//! What the page and the worker say to each other.
//!
//! Requests and the editor's answers are plain JavaScript values. A compilation is postcard: it is large, it crosses
//! at each keystroke, and reading it by field names would add much to the download.

use std::rc::Rc;

use dreamshader::{Compilation, Diagnostic, Language, Project, ProjectFile, ide::Written};
use serde::{Deserialize, Serialize};

use crate::state::{Detail, File, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Compile,
    /// As much of a compile as needs no further part of the compiler, in all its detail.
    FirstStage,
    /// A compile of an older text, which takes the place of no other.
    CompileAgain,
    /// A question about a path, line and column.
    Ask(Query, String, u32, u32),
    /// The edits that make these values, by identifier, the defaults.
    WriteValues(Vec<(String, Vec<f64>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    Completion,
    Hover,
    Signature,
    Definition,
    EngineCompletion,
    EngineDefinition,
}

/// The parts of the compiler's download, in the order of `scripts/lib/parts.mjs`. Each needs those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    First,
    Shaders,
    Effects,
    Editor,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::First, Self::Shaders, Self::Effects, Self::Editor];
}

impl Task {
    pub fn needs(&self, snapshot: &Snapshot) -> Part {
        let is_effect = |file: &File| file.id == snapshot.entry && Language::of(&file.path) == Some(Language::Hlsl);
        match self {
            Self::FirstStage => Part::First,
            Self::Compile | Self::CompileAgain if snapshot.files.iter().any(is_effect) => Part::Effects,
            Self::Compile | Self::CompileAgain => Part::Shaders,
            Self::Ask(..) | Self::WriteValues(_) => Part::Editor,
        }
    }

    /// Whether this task makes a waiting one pointless.
    pub fn supersedes(&self, waiting: &Self) -> bool {
        match (self, waiting) {
            (Self::Ask(new, ..), Self::Ask(old, ..)) => new == old,
            (Self::WriteValues(_), _) => false,
            _ => self == waiting,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    task: Task,
    pub detail: Detail,
    /// The project, with only the files that changed.
    project: Project,
    /// Where each of those files goes.
    indices: Vec<usize>,
    file_count: usize,
}

impl Request {
    /// `known` is the files that the worker has.
    pub fn new(task: Task, snapshot: &Snapshot, known: &[File]) -> Self {
        let mut project = Project::default();
        let mut indices = Vec::new();
        for (index, file) in snapshot.files.iter().enumerate() {
            if !known.get(index).is_some_and(|old| old.path == file.path && Rc::ptr_eq(&old.text, &file.text)) {
                project.files.push(ProjectFile::new(&*file.path, &*file.text));
                indices.push(index);
            }
            if file.id == snapshot.entry {
                project.entry = Some(file.path.to_string());
            }
        }
        project.defines = (*snapshot.defines).clone();
        project.target = snapshot.target.as_deref().map(Into::into);
        project.view = (*snapshot.view).clone();
        project.view.node = snapshot.selected_node;
        Self { task, detail: snapshot.detail, project, indices, file_count: snapshot.files.len() }
    }

    /// Brings the worker's project up to date.
    pub fn update(self, project: &mut Project) -> Task {
        let mut files = std::mem::replace(project, self.project).files;
        files.resize_with(self.file_count, ProjectFile::default);
        for (index, file) in self.indices.into_iter().zip(project.files.drain(..)) {
            files[index] = file;
        }
        project.files = files;
        self.task
    }
}

pub fn encode_compilation(mut compilation: Compilation) -> Vec<u8> {
    let diagnostics = std::mem::take(&mut compilation.diagnostics);
    // A diagnostic leaves its empty fields out of JSON, which a format without names cannot bear.
    let fields = diagnostics.iter().map(|it| {
        let place = (&it.file, it.line, it.column, it.end_line, it.end_column);
        (&it.code, it.severity, &it.message, &it.help, place, &it.inner_code, &it.fixes, &it.labels)
    });
    postcard::to_allocvec(&(fields.collect::<Vec<_>>(), compilation)).unwrap_or_default()
}

pub fn decode_compilation(bytes: &[u8]) -> Option<Compilation> {
    let (diagnostics, mut compilation): (Vec<Diagnostic>, Compilation) = postcard::from_bytes(bytes).ok()?;
    compilation.diagnostics = diagnostics;
    Some(compilation)
}

pub fn encode_written(written: &Written) -> Vec<u8> {
    postcard::to_allocvec(written).unwrap_or_default()
}

pub fn decode_written(bytes: &[u8]) -> Option<Written> {
    postcard::from_bytes(bytes).ok()
}

#[cfg(test)]
mod tests {
    use dreamshader::{compile, explanations};

    use super::*;
    use crate::state::{Action, State};

    #[test]
    fn every_kind_of_compilation_crosses_unchanged() {
        let faulty = explanations().into_iter().map(|explanation| {
            Project::new(explanation.example.into_iter().map(|(path, text)| ProjectFile::new(path, text)).collect())
        });
        for project in faulty.chain(crate::examples::tests::bundled().into_iter().map(|(_, project)| project)) {
            let compilation = compile(&project);
            assert_eq!(decode_compilation(&encode_compilation(compilation.clone())), Some(compilation));
        }
    }

    #[test]
    fn the_worker_is_sent_only_what_changed_and_ends_with_the_whole_project() {
        let mut state = State::default();
        let mut held = Project::default();
        let mut known = Rc::default();
        let files = ["A.dss", "B.dsh", "C.dsh"].map(|path| ProjectFile::new(path, path));
        for (action, files_sent) in [
            (Action::Open(Project::new(files.into()).into()), 3),
            (Action::Type(2, "edited".into()), 1),
            (Action::SetEntry(2), 0),
            (Action::Delete(3), 0),
            (Action::Rename(1, "D.dss".into()), 1),
        ] {
            state.apply(action);
            let request = Request::new(Task::Compile, &state.snapshot(), Rc::<Vec<File>>::as_ref(&known));
            assert_eq!(request.project.files.len(), files_sent);
            request.update(&mut held);
            let mut project = state.workspace.project();
            project.view = (*state.workspace.view).clone();
            assert_eq!(held, project);
            known = state.workspace.files.clone();
        }
    }
}
