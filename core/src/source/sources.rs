use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use core::{
    cell::{Cell, OnceCell},
    ops::Index,
};
use hashbrown::HashMap;

use super::{FileId, FileIndex, Files, Language, Location, ReadError, Search, Span, limits, lines::LineIndex};

/// A stage's own budget holds for one run of it, but some run once for each Custom node or each file of the project.
/// None of those runs starts after this much work, where a token or a step of lowering is one.
const MAX_WORK: usize = 4_000_000;

/// A file's text, without its byte order mark and otherwise as it was saved.
#[derive(Debug)]
pub struct SourceFile {
    pub path: Rc<str>,
    pub text: Rc<str>,
    lines: OnceCell<LineIndex>,
    /// For the whole source around a fragment: the fragment, and its pieces in the order in which they stand here.
    shown: Option<(Box<SourceFile>, Vec<Piece>)>,
}

/// A stretch of a fragment in the whole source around it, in bytes.
#[derive(Debug)]
pub struct Piece {
    pub start: usize,
    pub shown_start: usize,
    pub length: usize,
}

impl SourceFile {
    /// The line and UTF-16 column of a byte offset, both from 1.
    pub fn position(&self, offset: u32) -> (u32, u32) {
        let Some((shown, pieces)) = &self.shown else { return self.lines().position(offset) };
        let piece = pieces.get(pieces.partition_point(|piece| piece.start <= offset as usize).saturating_sub(1));
        let offset = piece.map_or(0, |it| it.shown_start + (offset as usize).saturating_sub(it.start).min(it.length));
        shown.position(offset as u32)
    }

    /// The byte offset of a (line, column).
    pub fn offset(&self, position: (u32, u32)) -> usize {
        let Some((shown, pieces)) = &self.shown else { return self.lines().offset(&self.text, position) };
        let offset = shown.offset(position);
        let piece = pieces.iter().filter(|piece| piece.shown_start <= offset).max_by_key(|piece| piece.shown_start);
        piece.map_or(0, |piece| piece.start + (offset - piece.shown_start).min(piece.length))
    }

    /// The path that the project has for it.
    pub fn shown_path(&self) -> &str {
        self.shown.as_ref().map_or(&self.path, |(shown, _)| &shown.path)
    }

    /// Whether a byte offset lies in a fragment's wrapper or hidden lines.
    pub fn hides(&self, offset: u32) -> bool {
        let holds = |piece: &Piece| (piece.start..=piece.start + piece.length).contains(&(offset as usize));
        self.shown.as_ref().is_some_and(|(_, pieces)| !pieces.iter().any(holds))
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }
}

/// The files that one compile has read so far, each once.
pub struct Sources<'a> {
    files: &'a dyn Files,
    loaded: Vec<SourceFile>,
    by_path: HashMap<String, FileId>,
    bytes_read: usize,
    files_read: usize,
    /// For files that keep none.
    own_index: FileIndex,
    work: Cell<usize>,
}

impl<'a> Sources<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            loaded: Vec::new(),
            by_path: HashMap::new(),
            bytes_read: 0,
            files_read: 0,
            own_index: FileIndex::default(),
            work: Cell::new(0),
        }
    }

    pub fn load(&mut self, path: &str) -> Result<FileId, ReadError> {
        if let Some(&id) = self.by_path.get(path) {
            return Ok(id);
        }
        let (real_path, text) = self.files.read(path)?;
        if real_path.len() > limits::MAX_PATH_BYTES {
            return Err(ReadError::PathTooLong);
        }
        let id = match self.by_path.get(&real_path) {
            Some(&id) => id,
            None => {
                if self.bytes_read + text.len() > limits::MAX_PROJECT_BYTES
                    || self.files_read == limits::MAX_PROJECT_FILES
                {
                    return Err(ReadError::OverLimit);
                }
                self.bytes_read += text.len();
                self.files_read += 1;
                self.add_generated(&real_path, text.strip_prefix('\u{feff}').unwrap_or(&text))
            }
        };
        self.by_path.insert(real_path, id);
        self.by_path.insert(path.into(), id);
        Ok(id)
    }

    /// Adds text that the compiler wrote. No import finds it, and it counts toward no limit.
    pub fn add_generated(&mut self, path: &str, text: &str) -> FileId {
        self.loaded.push(SourceFile { path: path.into(), text: text.into(), lines: OnceCell::new(), shown: None });
        FileId(self.loaded.len() as u32 - 1)
    }

    /// Puts a whole source in the place of a fragment. Places in it are still given as places in the fragment.
    pub fn wrap(&mut self, file: FileId, path: &str, text: &str, pieces: Vec<Piece>) {
        let whole = SourceFile { path: path.into(), text: text.into(), lines: OnceCell::new(), shown: None };
        let mut before = core::mem::replace(&mut self.loaded[file.0 as usize], whole);
        let shown = before.shown.take().map_or_else(|| Box::new(before), |(shown, _)| shown);
        self.loaded[file.0 as usize].shown = Some((shown, pieces));
        self.by_path.insert(path.into(), file);
    }

    pub fn is_generated(&self, file: FileId) -> bool {
        self.by_path.get(&*self[file].path) != Some(&file)
    }

    /// Counts what a stage has done with these files.
    pub fn add_work(&self, work: usize) {
        self.work.set(self.work.get().saturating_add(work));
    }

    pub fn is_overworked(&self) -> bool {
        self.work.get() > MAX_WORK
    }

    /// The path of every source file in the project, read or not.
    pub fn list(&self) -> Vec<String> {
        self.listed().iter().filter(|path| Language::of(path).is_some()).cloned().collect()
    }

    /// The same, with Unreal's shader files.
    pub(super) fn listed(&self) -> &[String] {
        self.file_index().paths(self.files)
    }

    /// The paths, in the order of the list, of the files that `search` finds under `word`, in any letter case.
    pub fn find(&self, search: &Search, word: &str) -> Vec<String> {
        self.file_index().find(self.files, search, word)
    }

    /// Whether later compiles gain from what this one indexes.
    pub fn shares_index(&self) -> bool {
        self.files.index().is_some()
    }

    fn file_index(&self) -> &FileIndex {
        self.files.index().unwrap_or(&self.own_index)
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }

    pub fn locate(&self, span: Span) -> Location {
        let file = &self[span.file];
        Location::new(file.shown_path(), file.position(span.start), file.position(span.end))
    }
}

impl Index<FileId> for Sources<'_> {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.loaded[id.0 as usize]
    }
}
