//! The one owner of what the user made: files of any kind, each entry's values and images, the tabs and the view.

use std::{collections::BTreeMap, rc::Rc};

use dreamshader::{EntryView, Target, TextEdit, View};

use super::{File, edits, paths};

/// A file's identity through renames. No two files of one visit share it, whatever their projects.
pub type FileId = u32;

pub type Defines = BTreeMap<String, String>;

pub type Bytes = Rc<[u8]>;

/// A file that is not text, such as an image.
#[derive(Clone, Debug)]
pub struct Asset {
    pub id: FileId,
    pub path: Rc<str>,
    pub bytes: Bytes,
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.path == other.path && Rc::ptr_eq(&self.bytes, &other.bytes)
    }
}

#[derive(Clone, Debug)]
pub enum Deleted {
    File { file: File, was_entry: bool },
    Asset(Asset),
}

/// Has a file of text at all times. What a keystroke leaves alone stays shared, so that a comparison of pointers
/// finds what changed.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub files: Rc<Vec<File>>,
    pub assets: Rc<Vec<Asset>>,
    /// Changed by `set_entry` alone.
    pub entry: FileId,
    pub active: FileId,
    pub tabs: Vec<FileId>,
    pub defines: Rc<Defines>,
    /// As the project names it. A name from a later release is kept.
    pub target: Option<Rc<str>>,
    /// With the entry's values and images. Its `tabs`, `active` and `entries` are empty: they are held here by id.
    pub view: Rc<View>,
    /// What was chosen for other files while they were the entry.
    pub other_entries: Rc<BTreeMap<FileId, EntryView>>,
    /// Latest last.
    pub deleted: Vec<Deleted>,
    last_id: FileId,
}

impl Workspace {
    pub(super) fn clear(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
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

    /// The entry's name without its folder and its extension, after which downloads are named.
    pub fn entry_stem(&self) -> &str {
        paths::split_extension(paths::split(&self.file(self.entry).path).1).0
    }

    pub fn effect_target(&self) -> Target {
        self.target.as_deref().and_then(Target::named).unwrap_or_default()
    }

    pub fn set_target(&mut self, target: Target) {
        self.target = (target != Target::default()).then(|| target.name().into());
    }

    pub fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
    }

    pub fn asset_bytes(&self) -> usize {
        self.assets.iter().map(|asset| asset.bytes.len()).sum()
    }

    pub fn find_asset(&self, path: &str) -> Option<&Asset> {
        self.assets.iter().find(|asset| &*asset.path == path)
    }

    /// The path of a file of either kind.
    pub fn path_of(&self, id: FileId) -> Option<&Rc<str>> {
        let file = self.files.iter().find(|file| file.id == id).map(|file| &file.path);
        file.or_else(|| self.assets.iter().find(|asset| asset.id == id).map(|asset| &asset.path))
    }

    /// Adds a file, under a numbered name if its own is taken.
    pub fn add(&mut self, path: &str, text: &str, original: Option<Bytes>) -> FileId {
        self.last_id += 1;
        let id = self.last_id;
        let path = self.free_path(&paths::tidy(path), self.last_id);
        Rc::make_mut(&mut self.files).push(File::new(id, path, text, original));
        id
    }

    pub fn add_asset(&mut self, path: &str, bytes: Bytes) -> FileId {
        self.last_id += 1;
        let id = self.last_id;
        let path = self.free_path(&paths::tidy(path), self.last_id);
        Rc::make_mut(&mut self.assets).push(Asset { id, path, bytes });
        id
    }

    /// Gives a file the content of one from the disk.
    pub(super) fn replace(&mut self, id: FileId, text: &str, original: Option<Bytes>) {
        self.change(id, |file| file.rewrite(File::new(id, file.path.clone(), text, original)));
    }

    fn free_path(&self, path: &str, id: FileId) -> Rc<str> {
        let is_taken =
            |path: &str| self.files.iter().any(|other| &*other.path == path) || self.find_asset(path).is_some();
        if !is_taken(path) {
            return path.into();
        }
        // The id is unique, so a thousand files of one name do not each try a thousand numbers.
        let (stem, extension) = paths::split_extension(path);
        paths::unused(&format!("{stem}-{id}{extension}"), is_taken).into()
    }

    pub fn rename(&mut self, id: FileId, path: &str) {
        let path = paths::tidy(path);
        if self.path_of(id).is_none_or(|old| **old == path) {
            return;
        }
        let path = self.free_path(&path, id);
        match self.assets.iter().position(|asset| asset.id == id) {
            Some(index) => {
                let old = std::mem::replace(&mut Rc::make_mut(&mut self.assets)[index].path, path.clone());
                self.follow_image(&old, &path);
            }
            None => self.change(id, |file| file.path = path),
        }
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
                file.set_text(edits::apply(&file.text, &own).into());
                file.rewrites += 1;
            }
        }
    }

    pub fn activate(&mut self, id: FileId) {
        if self.files.iter().all(|file| file.id != id) {
            return;
        }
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

    /// Deletes a file, unless it is the only one of text.
    pub fn delete(&mut self, id: FileId) -> Option<Rc<str>> {
        let path = self.path_of(id)?.clone();
        if let Some(index) = self.assets.iter().position(|asset| asset.id == id) {
            let asset = Rc::make_mut(&mut self.assets).remove(index);
            self.deleted.push(Deleted::Asset(asset));
            return Some(path);
        }
        let index = self.files.iter().position(|file| file.id == id).filter(|_| self.files.len() > 1)?;
        let file = Rc::make_mut(&mut self.files).remove(index);
        let was_entry = self.entry == id;
        self.deleted.push(Deleted::File { file, was_entry });
        if was_entry {
            self.set_entry(self.files.iter().min_by_key(|file| paths::entry_rank(&file.path))?.id);
        }
        self.close_tab(id);
        Some(path)
    }

    pub fn undo_delete(&mut self) {
        match self.deleted.pop() {
            Some(Deleted::File { mut file, was_entry }) => {
                let id = file.id;
                file.path = self.free_path(&file.path, id);
                Rc::make_mut(&mut self.files).push(file);
                self.activate(id);
                if was_entry {
                    self.set_entry(id);
                }
            }
            Some(Deleted::Asset(asset)) => {
                let path = self.free_path(&asset.path, asset.id);
                Rc::make_mut(&mut self.assets).push(Asset { path, ..asset });
            }
            None => {}
        }
    }
}
