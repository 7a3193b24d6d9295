//! Finds files by a word in them. Checking a whole project would otherwise read every file once for each.

use alloc::{string::String, vec::Vec};
use core::cell::OnceCell;
use hashbrown::HashMap;

use super::{Files, Language};

/// What compiles have learnt about a project's files. It holds for as long as none of them changes.
///
/// See [`Files::index`].
#[derive(Debug, Default)]
pub struct FileIndex {
    paths: OnceCell<Vec<String>>,
    /// For each [`Topic`]: by a word in lower case, the places in `paths` of the files that have it.
    tables: [OnceCell<HashMap<String, Vec<usize>>>; 3],
}

#[derive(Clone, Copy)]
pub enum Topic {
    DeclaredFunctions,
    DeclaredMaterials,
    Mentions,
}

/// One way to look for files. Each has a topic of its own.
pub struct Search {
    pub topic: Topic,
    pub languages: [Language; 3],
    /// Gives the words under which the file with this path and text is found.
    pub words: for<'a> fn(&'a str, &'a str) -> Vec<&'a str>,
}

impl FileIndex {
    pub(super) fn paths(&self, files: &dyn Files) -> &[String] {
        self.paths.get_or_init(|| files.list())
    }

    pub(super) fn find(&self, files: &dyn Files, search: &Search, word: &str) -> Vec<String> {
        let paths = self.paths(files);
        let table = self.tables[search.topic as usize].get_or_init(|| search.table(files, paths));
        table.get(&word.to_lowercase()).into_iter().flatten().map(|&place| paths[place].clone()).collect()
    }
}

impl Search {
    fn table(&self, files: &dyn Files, paths: &[String]) -> HashMap<String, Vec<usize>> {
        let mut table = HashMap::<String, Vec<usize>>::new();
        for (place, path) in paths.iter().enumerate() {
            if !Language::of(path).is_some_and(|language| self.languages.contains(&language)) {
                continue;
            }
            let Ok((_, text)) = files.read(path) else { continue };
            for word in (self.words)(path, &text) {
                let places = table.entry(word.to_lowercase()).or_default();
                if places.last() != Some(&place) {
                    places.push(place);
                }
            }
        }
        table
    }
}
