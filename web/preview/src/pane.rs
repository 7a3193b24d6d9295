use std::rc::Rc;

use dreamshader::{Compilation, Location, TextEdit, View};
use yew::prelude::*;

#[derive(Properties)]
pub struct PreviewProps {
    /// The newest result, errors or not. `None` until the project on show has been compiled once.
    pub compilation: Option<Rc<Compilation>>,
    pub view: View,
    /// Whether the text has changed since `compilation`, whose locations then cannot be written to.
    #[prop_or_default]
    pub is_stale: bool,
    /// The user changed the view. [`needs_compile`](crate::needs_compile) says whether to compile again.
    pub on_view: Callback<View>,
    /// Writes the controls' values into the source, as one step. `None` where the source is read-only.
    #[prop_or_default]
    pub on_edits: Option<Callback<Vec<TextEdit>>>,
    /// Shows a place in the source.
    pub on_reveal: Callback<Location>,
}

impl PartialEq for PreviewProps {
    fn eq(&self, other: &Self) -> bool {
        self.compilation.as_ref().map(Rc::as_ptr) == other.compilation.as_ref().map(Rc::as_ptr)
            && (&self.view, self.is_stale) == (&other.view, other.is_stale)
            && (&self.on_view, &self.on_edits, &self.on_reveal) == (&other.on_view, &other.on_edits, &other.on_reveal)
    }
}

#[function_component]
pub fn PreviewPane(_props: &PreviewProps) -> Html {
    html! { <div class="preview" /> }
}
