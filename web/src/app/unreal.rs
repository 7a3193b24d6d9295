//! Copy for Unreal.

use dreamshader::convert::ExportChoice;
use wasm_bindgen_futures::spawn_local;

use super::App;
use crate::{js, state::unreal::notice_of_copy};

impl App {
    /// Puts the nodes on the clipboard, or into a file.
    pub(super) fn send_to_unreal(&self, choice: &ExportChoice, is_saved: bool) {
        let workspace = &self.state.workspace;
        let name = is_saved.then(|| format!("{}.t3d", workspace.entry_stem()));
        let sending = js::send_to_unreal(&workspace.project(), choice, name);
        let dispatch = self.dispatch.clone();
        spawn_local(async move { dispatch.send(notice_of_copy(sending.await, is_saved)) });
    }
}
