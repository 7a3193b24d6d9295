//! A first visit shows the compilation that the build made of the opening example. So it is whole before the
//! compiler, the largest download, has arrived.

use dreamshader::View;

use super::App;
use crate::{
    compiler::decode_compilation,
    examples, js,
    state::{Action, Detail, Snapshot},
};

impl App {
    pub(super) fn show_compiled_opening(&mut self) {
        let snapshot = Snapshot { detail: Detail::ALL, ..self.state.snapshot() };
        let bytes = js::opening_compilation().filter(|_| is_opening(&snapshot));
        if let Some(compilation) = bytes.and_then(|bytes| decode_compilation(&bytes.to_vec())) {
            self.state.apply(Action::Compiled(snapshot, compilation.into()));
        }
    }
}

/// A draft may have been found in its place.
fn is_opening(snapshot: &Snapshot) -> bool {
    let opening = examples::opening();
    let files = snapshot.files.iter().map(|file| (&*file.path, &*file.text));
    files.eq(opening.files.iter().map(|file| (file.path.as_str(), file.text.as_str())))
        && snapshot.defines.is_empty()
        && *snapshot.view == View::default()
}
