//! Saved work. A draft is one storage item, so a write that fails harms no other:
//!
//! ```text
//! dreamshader.draft.ID = {"version":1,"saved":MILLISECONDS,"project":{…}}
//! ```
//!
//! An item that this release cannot read is left as it is, for the release that wrote it.

use std::collections::BTreeMap;

use dreamshader::Project;
use serde::{Deserialize, Serialize};

const DRAFT_PREFIX: &str = "dreamshader.draft.";
const UNFINISHED_PREFIX: &str = "dreamshader.unfinished.";
const VERSION: u32 = 1;

/// Text by key, which may refuse to be written.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it was kept.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    version: u32,
    /// Milliseconds since 1970.
    pub saved: f64,
    pub project: Project,
}

#[derive(Debug, Default)]
pub struct Drafts<S> {
    store: S,
    /// What the store refused, by id. It lasts for this visit, so that opening an example still loses nothing.
    refused: BTreeMap<String, String>,
}

impl<S: Store> Drafts<S> {
    /// Whether the draft will outlive the page.
    pub fn save(&mut self, id: &str, project: Project, now: f64) -> bool {
        let json = serde_json::to_string(&Draft { version: VERSION, saved: now, project }).unwrap_or_default();
        let is_kept = self.store.set(&format!("{DRAFT_PREFIX}{id}"), &json);
        match is_kept {
            true => self.refused.remove(id),
            false => self.refused.insert(id.into(), json),
        };
        is_kept
    }

    pub fn load(&self, id: &str) -> Option<Draft> {
        let json = self.refused.get(id).cloned().or_else(|| self.store.get(&format!("{DRAFT_PREFIX}{id}")))?;
        serde_json::from_str(&json).ok().filter(|draft: &Draft| draft.version == VERSION)
    }

    /// Each draft with its id, newest first.
    pub fn list(&self) -> Vec<(String, Draft)> {
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(DRAFT_PREFIX));
        let ids = stored.filter(|id| !self.refused.contains_key(*id)).chain(self.refused.keys().map(String::as_str));
        let mut list = Vec::<(String, Draft)>::new();
        for (id, draft) in ids.filter_map(|id| Some((id, self.load(id)?))) {
            list.insert(list.partition_point(|(_, newer)| newer.saved > draft.saved), (id.into(), draft));
        }
        list
    }

    pub fn delete(&mut self, id: &str) {
        self.refused.remove(id);
        self.store.remove(&format!("{DRAFT_PREFIX}{id}"));
        self.set_unfinished(id, false);
    }

    /// Whether leaving the page would lose work.
    pub fn has_refused(&self) -> bool {
        !self.refused.is_empty()
    }

    /// Marks a draft while it is compiled. A mark that the next visit finds means that the compile never ended.
    pub fn set_unfinished(&mut self, id: &str, is_unfinished: bool) {
        let key = format!("{UNFINISHED_PREFIX}{id}");
        if is_unfinished {
            self.store.set(&key, "1");
        } else {
            self.store.remove(&key);
        }
    }

    pub fn is_unfinished(&self, id: &str) -> bool {
        self.store.get(&format!("{UNFINISHED_PREFIX}{id}")).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Memory {
        items: BTreeMap<String, String>,
        is_full: bool,
    }

    impl Store for Memory {
        fn keys(&self) -> Vec<String> {
            self.items.keys().cloned().collect()
        }

        fn get(&self, key: &str) -> Option<String> {
            self.items.get(key).cloned()
        }

        fn set(&mut self, key: &str, value: &str) -> bool {
            if !self.is_full {
                self.items.insert(key.into(), value.into());
            }
            !self.is_full
        }

        fn remove(&mut self, key: &str) {
            self.items.remove(key);
        }
    }

    fn texts(drafts: &Drafts<Memory>) -> Vec<String> {
        drafts.list().into_iter().map(|(_, draft)| draft.project.files[0].text.clone()).collect()
    }

    /// Browsers hold items like this one. It must open in every release: add fixtures, and never change one.
    #[test]
    fn a_version_1_draft_opens() {
        let mut drafts = Drafts::<Memory>::default();
        drafts.store.set("dreamshader.draft.k3x", include_str!("fixtures/draft-v1.json"));
        let project = drafts.load("k3x").unwrap().project;
        assert_eq!(project.entry_path(), Some("DShader/M_Mist.dss"));
        assert_eq!(project.files[0].text, "// 雾\n");
        assert_eq!(project.defines["QUALITY"], "2");
        assert_eq!(project.view.parameters["Tint"].components(), [1.0, 0.5, 0.0]);
    }

    #[test]
    fn the_newest_is_listed_first_and_what_cannot_be_read_is_left_alone() {
        let mut drafts = Drafts::<Memory>::default();
        drafts.store.set("dreamshader.draft.later", r#"{"version":2,"saved":9,"project":{"files":[]}}"#);
        drafts.store.set("dreamshader.draft.cut", "{");
        drafts.save("a", Project::single("A.dss", "old"), 1.0);
        drafts.save("b", Project::single("A.dss", "new"), 2.0);
        assert_eq!(texts(&drafts), ["new", "old"]);
        assert_eq!(drafts.store.items.len(), 4);
    }

    #[test]
    fn what_a_full_store_refuses_lasts_for_the_visit() {
        let mut drafts = Drafts::<Memory>::default();
        assert!(drafts.save("a", Project::single("A.dss", "short"), 1.0));
        drafts.store.is_full = true;
        assert!(!drafts.save("a", Project::single("A.dss", "longer"), 2.0));
        assert_eq!((texts(&drafts), drafts.has_refused()), (vec!["longer".into()], true));
        drafts.store.is_full = false;
        assert!(drafts.save("a", Project::single("A.dss", "longer"), 3.0));
        assert!(!drafts.has_refused());
    }
}
