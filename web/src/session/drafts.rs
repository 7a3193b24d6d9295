//! Saved work. `web/js/drafts` stores it; this end tells it which files have changed.

use std::{collections::BTreeMap, rc::Rc};

use dreamshader::{Project, ProjectFile};
use js_sys::{Array, Promise, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::local_store;
use crate::state::{Bundle, Bytes, Effort, Workspace};

const UNFINISHED_PREFIX: &str = "dreamshader.unfinished.";

#[wasm_bindgen(raw_module = "./main.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchDrafts)]
    fn watch_drafts(report: &JsValue);
    /// Starts a draft that belongs to this tab, and returns its id.
    #[wasm_bindgen(js_name = newDraft)]
    pub fn create() -> String;
    #[wasm_bindgen(js_name = saveDraft)]
    fn save_draft(id: &str, outline: &str, files: &Array) -> f64;
    #[wasm_bindgen(js_name = leaveDraftsBut)]
    pub fn leave_all_but(id: Option<&str>);
    #[wasm_bindgen(js_name = openDraft)]
    fn open_draft(id: &str) -> Promise;
    #[wasm_bindgen(js_name = listDrafts)]
    fn list_drafts() -> Promise;
    #[wasm_bindgen(js_name = deleteDraft)]
    fn delete_draft(id: &str) -> Promise;
    /// The draft of what was typed in the opening example while this module was loading.
    #[wasm_bindgen(js_name = earlyDraft)]
    pub fn early() -> Option<String>;
}

/// Whether this tab may write to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    Owned,
    /// Another tab has it open.
    Taken,
    /// The browser has no locks to tell by.
    Unknown,
}

#[derive(Debug, Deserialize)]
pub struct Draft {
    pub effort: Effort,
    /// Milliseconds since 1970. It grows with each change.
    pub saved: f64,
    pub access: Access,
    project: Project,
    #[serde(skip)]
    bytes: BTreeMap<String, Bytes>,
}

impl Draft {
    pub fn into_bundle(self) -> Bundle {
        Bundle { project: self.project, bytes: self.bytes }
    }
}

/// A line in the list of drafts.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub id: String,
    pub effort: Effort,
    pub saved: f64,
    pub name: String,
    pub excerpt: String,
    pub file_count: usize,
    pub is_open_elsewhere: bool,
}

/// Calls `report` whenever work starts or stops being refused.
pub fn watch(report: impl Fn(bool) + 'static) {
    watch_drafts(&Closure::<dyn Fn(bool)>::new(report).into_js_value());
}

/// Reads a draft, and takes it for this tab if it is free.
pub async fn open(id: &str) -> Option<Draft> {
    let found: Array = JsFuture::from(open_draft(id)).await.ok()?.dyn_into().ok()?;
    let mut draft: Draft = serde_json::from_str(&found.get(0).as_string()?).ok()?;
    for file in found.get(1).unchecked_into::<Array>().iter() {
        let file: Array = file.unchecked_into();
        let path = file.get(0).as_string()?;
        if let Ok(bytes) = file.get(2).dyn_into::<Uint8Array>() {
            draft.bytes.insert(path.clone(), bytes.to_vec().into());
        }
        if let Some(text) = file.get(1).as_string() {
            draft.project.files.push(ProjectFile::new(path, text));
        }
    }
    Some(draft)
}

/// The drafts that hold work, newest first.
pub async fn list() -> Vec<Summary> {
    let json = JsFuture::from(list_drafts()).await.ok().and_then(|json| json.as_string());
    serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default()
}

/// Whether it is gone: a draft that another tab has open stays.
pub async fn delete(id: &str) -> bool {
    let is_gone = JsFuture::from(delete_draft(id)).await.is_ok_and(|is_gone| is_gone.is_truthy());
    if is_gone {
        set_unfinished(id, false);
    }
    is_gone
}

/// Marks a draft while it is compiled. A mark that the next visit finds means that the compile never ended.
pub fn set_unfinished(id: &str, is_unfinished: bool) {
    let key = format!("{UNFINISHED_PREFIX}{id}");
    if is_unfinished {
        local_store::set(&key, "1");
    } else {
        local_store::remove(&key);
    }
}

pub fn is_unfinished(id: &str) -> bool {
    local_store::get(&format!("{UNFINISHED_PREFIX}{id}")).is_some()
}

#[derive(Debug)]
struct Content {
    text: Option<Rc<str>>,
    bytes: Option<Bytes>,
}

impl Content {
    fn is(&self, other: &Self) -> bool {
        self.text.as_ref().map(Rc::as_ptr) == other.text.as_ref().map(Rc::as_ptr)
            && self.bytes.as_ref().map(Rc::as_ptr) == other.bytes.as_ref().map(Rc::as_ptr)
    }
}

/// What a draft holds, by path. It shares all with the workspace, so pointers tell what has changed since.
#[derive(Debug, Default)]
pub struct Contents(BTreeMap<Rc<str>, Content>);

impl Contents {
    /// The workspace's files, as far as `is_held` accepts their paths.
    pub fn of(workspace: &Workspace, is_held: impl Fn(&str) -> bool) -> Self {
        let mut contents = BTreeMap::new();
        for file in workspace.files.iter().filter(|file| is_held(&file.path)) {
            contents.insert(file.path.clone(), Content { text: Some(file.text.clone()), bytes: file.original.clone() });
        }
        for asset in workspace.assets.iter().filter(|asset| is_held(&asset.path)) {
            contents.insert(asset.path.clone(), Content { text: None, bytes: Some(asset.bytes.clone()) });
        }
        Self(contents)
    }

    fn changed_since<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = (&'a Rc<str>, &'a Content)> {
        self.0.iter().filter(|(path, content)| !old.0.get(*path).is_some_and(|old| old.is(content)))
    }
}

/// `Outline` in `web/js/drafts/draft.ts`.
#[derive(Serialize)]
struct Outline<'a> {
    effort: Effort,
    paths: Vec<&'a str>,
    project: Project,
}

/// Saves the workspace in a draft that has `held`, which it brings up to date. Returns the revision's time.
pub fn save(id: &str, workspace: &Workspace, effort: Effort, held: &mut Contents) -> f64 {
    let contents = Contents::of(workspace, |_| true);
    let changed = Array::new();
    for (path, content) in contents.changed_since(held) {
        let text = content.text.as_deref().map_or(JsValue::UNDEFINED, JsValue::from);
        let bytes = content.bytes.as_deref().map_or(JsValue::UNDEFINED, |bytes| Uint8Array::from(bytes).into());
        changed.push(&Array::of3(&JsValue::from(&**path), &text, &bytes));
    }
    *held = contents;

    let texts = workspace.files.iter().map(|file| &*file.path);
    let paths = texts.chain(workspace.assets.iter().map(|asset| &*asset.path)).collect();
    let outline = Outline { effort, paths, project: workspace.manifest(&workspace.files.iter().collect::<Vec<_>>()) };
    save_draft(id, &serde_json::to_string(&outline).unwrap_or_default(), &changed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::{Action, State};

    #[test]
    fn a_change_saves_only_the_files_that_it_touched() {
        let mut state = State::default();
        let mut held = Contents::default();
        let files = ["A.dss", "B.dsh"].map(|path| ProjectFile::new(path, path));
        let image = Action::AddImage { identifier: "Albedo".into(), name: "a.png".into(), bytes: [1].into() };
        for (action, saved) in [
            (Action::Open(Project::new(files.into()).into()), &["A.dss", "B.dsh"][..]),
            (image, &["PreviewImages/a.png"]),
            (Action::Type(2, "edited".into()), &["B.dsh"]),
            (Action::SetEntry(2), &[]),
            (Action::Rename(1, "C.dss".into()), &["C.dss"]),
        ] {
            state.apply(action);
            let contents = Contents::of(&state.workspace, |_| true);
            assert_eq!(Vec::from_iter(contents.changed_since(&held).map(|(path, _)| &**path)), saved);
            held = contents;
        }
    }
}
