//! A project directory, read as Windows would read it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use dreamshader::{FileIndex, Files, Language, ReadError, limits};
use walkdir::{DirEntry, WalkDir};

use crate::{
    encoding::{self, Decoded},
    print,
};

/// UTF-16 takes up to twice the bytes of the text that the limit counts, and a byte order mark.
const MAX_FILE_BYTES: u64 = 2 * limits::MAX_PROJECT_BYTES as u64 + 2;

pub struct Disk {
    pub root: PathBuf,
    /// Each file that was read, by project path, for snippets and links.
    texts: RefCell<BTreeMap<String, Decoded>>,
    survey: Rc<Survey>,
}

/// What is known of a project directory, for all the compiles in it.
#[derive(Default)]
struct Survey {
    index: FileIndex,
    /// For each folder that was looked through, its names by their lower case.
    folders: RefCell<HashMap<PathBuf, HashMap<String, Vec<String>>>>,
}

impl Disk {
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), texts: RefCell::default(), survey: Rc::default() }
    }

    /// The same directory, with no file read yet.
    pub fn for_next_compile(&self) -> Self {
        Self { survey: self.survey.clone(), ..Self::new(&self.root) }
    }

    /// The text of a file that was read, else nothing.
    pub fn text(&self, path: &str) -> String {
        self.texts.borrow().get(path).map(|file| file.text.clone()).unwrap_or_default()
    }

    /// Warns if a file was read in an encoding that had to be guessed.
    pub fn warn_of_guess(&self, path: &str) {
        if let Some(file) = self.texts.borrow().get(path) {
            print::guessed_encoding(&shown(&self.root.join(path)), file);
        }
    }

    /// Whether a file that was read has a `../` in it.
    pub fn may_climb(&self) -> bool {
        self.texts.borrow().values().any(|file| file.text.contains("../") || file.text.contains("..\\"))
    }

    pub fn files_read(&self) -> usize {
        self.texts.borrow().len()
    }

    /// The path with each segment as the directory spells it. An exact match wins.
    fn spelling(&self, path: &str) -> Option<String> {
        // Only a file system that minds letter case proves a spelling by finding it.
        if cfg!(target_os = "linux") && self.root.join(path).is_file() {
            return Some(path.into());
        }
        let mut folder = self.root.clone();
        let mut segments = Vec::new();
        let mut folders = self.survey.folders.borrow_mut();
        for wanted in path.split('/') {
            let matches =
                folders.entry(folder.clone()).or_insert_with(|| names_in(&folder)).get(&wanted.to_lowercase())?;
            let name = matches.iter().min_by_key(|&name| (name != wanted, name))?;
            folder.push(name);
            segments.push(name.clone());
        }
        folder.is_file().then(|| segments.join("/"))
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<(String, String), ReadError> {
        let path = self.spelling(path).ok_or(ReadError::NotFound)?;
        let file = read_text(&self.root.join(&path)).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => ReadError::OverLimit,
            _ => ReadError::Unreadable(print::system_error(&error)),
        })?;
        self.texts.borrow_mut().insert(path.clone(), file.clone());
        Ok((path, file.text))
    }

    fn list(&self) -> Vec<String> {
        let paths = walk(&self.root).filter_map(|path| project_path(&self.root, &path.ok()?));
        paths.filter(|path| Language::of_text(path).is_some()).collect()
    }

    fn index(&self) -> Option<&FileIndex> {
        Some(&self.survey.index)
    }
}

fn names_in(folder: &Path) -> HashMap<String, Vec<String>> {
    let mut names = HashMap::<_, Vec<_>>::new();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for name in entries.filter_map(|entry| entry.file_name().into_string().ok()) {
        names.entry(name.to_lowercase()).or_default().push(name);
    }
    names
}

pub fn read_text(path: &Path) -> io::Result<Decoded> {
    Ok(encoding::decode(&read_bytes(path)?))
}

pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MAX_FILE_BYTES) as usize);
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// The files under a folder in order of name, but for those in hidden folders and `node_modules`.
pub fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_skipped = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name.starts_with('.') || name == "node_modules")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(move |entry| !is_skipped(entry));
    let is_file = |entry: &DirEntry| entry.file_type().is_file() || entry.path().is_file();
    entries.filter(move |entry| entry.as_ref().map_or(true, is_file)).map(|entry| entry.map(DirEntry::into_path))
}

/// `file` relative to `root`, with `/`.
pub fn project_path(root: &Path, file: &Path) -> Option<String> {
    let segments: Option<Vec<_>> = file.strip_prefix(root).ok()?.iter().map(|segment| segment.to_str()).collect();
    Some(segments?.join("/"))
}

/// An absolute path as a message shows it: from the working directory, if it lies there.
pub fn shown(path: &Path) -> String {
    let working = dunce::canonicalize(".").unwrap_or_default();
    path.strip_prefix(working).unwrap_or(path).display().to_string()
}
