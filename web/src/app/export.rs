//! The zip.

use yew::platform::spawn_local;

use super::App;
use crate::{imports, js, state::Notice};

impl App {
    pub(super) fn download_zip(&self) {
        let workspace = &self.state.workspace;
        let name = format!("{}.zip", workspace.entry_stem());
        let files = imports::zip_contents(workspace.bundle());
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            if let Err(problem) = js::download_zip(&name, &files).await {
                dispatch.send(Notice::problem(problem.text()));
            }
        });
    }
}
