//! The open project: its files, the one to compile and the one being edited.

use std::{collections::BTreeMap, rc::Rc};

use dreamshader::{Language, Project, ProjectFile, TextEdit, View, limits};

use super::{edits, paths};

/// A file's identity through renames. No two files of one visit share it, whatever their projects.
pub type FileId = u32;

pub type Defines = BTreeMap<String, String>;

/// A project with at most this many files opens with a tab for each.
const MAX_OPENING_TABS: usize = 4;

#[derive(Clone, Debug)]
pub struct File {
    pub id: FileId,
    pub path: Rc<str>,
    pub text: Rc<str>,
    /// Counts the changes that were not typed, which the editor has yet to hear of.
    pub rewrites: u32,
}

/// Never empty. What a keystroke leaves alone stays shared, so that a comparison of pointers finds what changed.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub files: Rc<Vec<File>>,
    pub entry: FileId,
    pub active: FileId,
    pub tabs: Vec<FileId>,
    pub defines: Rc<Defines>,
    pub view: Rc<View>,
    /// Each deleted file with whether it was the entry, latest last.
    pub deleted: Vec<(File, bool)>,
    last_id: FileId,
}

impl Workspace {
    pub fn open(&mut self, project: Project) {
        *self = Self { last_id: self.last_id, ..Self::default() };
        let entry = project.entry_path().map(paths::tidy);
        for file in &project.files {
            self.add(&file.path, &file.text);
        }
        if self.files.is_empty() {
            self.add("", "");
        }
        self.entry = entry.and_then(|path| self.find(&path)).unwrap_or(&self.files[0]).id;
        if self.files.len() <= MAX_OPENING_TABS {
            self.tabs = self.files.iter().map(|file| file.id).collect();
        }
        self.activate(self.entry);
        self.defines = project.defines.into();
        self.view = project.view.into();
    }

    /// The project, with the files that `keep` accepts.
    pub fn project_with(&self, keep: impl Fn(&File) -> bool) -> Project {
        let files = self.files.iter().filter(|file| keep(file));
        let mut project = Project::new(files.map(|file| ProjectFile::new(&*file.path, &*file.text)).collect());
        project.entry = Some(self.file(self.entry).path.to_string());
        project.defines = (*self.defines).clone();
        project.view = (*self.view).clone();
        project
    }

    pub fn project(&self) -> Project {
        self.project_with(|_| true)
    }

    /// The file with that id, or the first.
    pub fn file(&self, id: FileId) -> &File {
        self.files.iter().find(|file| file.id == id).unwrap_or(&self.files[0])
    }

    /// As in the compiler, a path in another letter case is found when no exact one exists.
    pub fn find(&self, path: &str) -> Option<&File> {
        let exact = self.files.iter().find(|file| &*file.path == path);
        exact.or_else(|| self.files.iter().find(|file| file.path.eq_ignore_ascii_case(path)))
    }

    pub fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
    }

    /// Why a new file, or the one being renamed, cannot have this path.
    pub fn objection_to(&self, path: &str, renamed: Option<FileId>) -> Option<String> {
        if path.split(['/', '\\']).any(|segment| segment.trim() == "..") {
            return Some("A path cannot contain “..”: files stay inside the project.".into());
        }
        if Language::of(path).is_none() {
            let extensions: Vec<_> = Language::EXTENSIONS.iter().map(|&(extension, _)| extension).collect();
            return Some(format!("The name must end in one of .{}.", extensions.join(", .")));
        }
        if renamed.is_none() && self.files.len() >= limits::MAX_PROJECT_FILES {
            return Some(format!("A project holds at most {} files.", limits::MAX_PROJECT_FILES));
        }
        let other = self.find(&paths::tidy(path)).filter(|file| Some(file.id) != renamed)?;
        Some(format!("The project already has {}.", other.path))
    }

    /// Adds a file, under a numbered name if its own is taken.
    pub fn add(&mut self, path: &str, text: &str) -> FileId {
        self.last_id += 1;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).into();
        self.insert(File { id: self.last_id, path: paths::tidy(path).into(), text, rewrites: 0 });
        self.last_id
    }

    fn insert(&mut self, mut file: File) {
        let is_taken = |path: &str| self.files.iter().any(|other| &*other.path == path);
        if is_taken(&file.path) {
            // The id is unique, so a thousand files of one name do not each try a thousand numbers.
            let (stem, extension) = paths::split_extension(&file.path);
            file.path = paths::unused(&format!("{stem}-{}{extension}", file.id), is_taken).into();
        }
        Rc::make_mut(&mut self.files).push(file);
    }

    pub fn change(&mut self, id: FileId, change: impl FnOnce(&mut File)) {
        if let Some(index) = self.files.iter().position(|file| file.id == id) {
            change(&mut Rc::make_mut(&mut self.files)[index]);
        }
    }

    pub fn apply_edits(&mut self, edits: &[TextEdit]) {
        for file in Rc::make_mut(&mut self.files) {
            let own: Vec<_> = edits.iter().filter(|edit| edit.location.file == *file.path).collect();
            if !own.is_empty() {
                file.text = edits::apply(&file.text, &own).into();
                file.rewrites += 1;
            }
        }
    }

    pub fn activate(&mut self, id: FileId) {
        self.active = id;
        if !self.tabs.contains(&id) {
            self.tabs.push(id);
        }
    }

    /// Closing the last tab shows the entry.
    pub fn close_tab(&mut self, id: FileId) {
        let Some(index) = self.tabs.iter().position(|&tab| tab == id) else { return };
        self.tabs.remove(index);
        if self.active == id {
            self.activate(self.tabs.get(index).or(self.tabs.last()).copied().unwrap_or(self.entry));
        }
    }

    /// Deletes a file, unless it is the only one.
    pub fn delete(&mut self, id: FileId) -> Option<Rc<str>> {
        let index = self.files.iter().position(|file| file.id == id).filter(|_| self.files.len() > 1)?;
        let file = Rc::make_mut(&mut self.files).remove(index);
        let path = file.path.clone();
        self.deleted.push((file, self.entry == id));
        if self.entry == id {
            self.entry = self.files.iter().min_by_key(|file| paths::entry_rank(&file.path))?.id;
        }
        self.close_tab(id);
        Some(path)
    }

    pub fn undo_delete(&mut self) {
        let Some((file, was_entry)) = self.deleted.pop() else { return };
        if was_entry {
            self.entry = file.id;
        }
        self.activate(file.id);
        self.insert(file);
    }
}
