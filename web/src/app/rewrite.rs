//! The commands that rewrite sources. They live in `web/js/rewrite`, with their dialogs, and load on first use.

use dreamshader::Location;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::App;
use crate::{
    components::highlight,
    js,
    state::{Action, Rewrite},
};

impl App {
    pub(super) fn rewrite(&self, command: &str) {
        let workspace = &self.state.workspace;
        let path = &*workspace.file(workspace.active).path;
        let cursor = self.state.cursor.clone().filter(|cursor| cursor.file == path);
        let cursor = cursor.unwrap_or_else(|| Location::new(path, (1, 1), (1, 1)));
        let project = js::to_value(&workspace.project());
        let outcome = JsFuture::from(js::rewrite(command, project, js::to_value(&cursor), highlight::for_scripts()));
        let source = self.state.snapshot();
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            let json = outcome.await.ok().and_then(|json| json.as_string()).unwrap_or_default();
            let rewrite: Rewrite = serde_json::from_str(&json).unwrap_or_default();
            dispatch.send(Action::Rewritten(source, rewrite.into()));
        });
    }
}
