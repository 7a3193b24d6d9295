//! Choosing which of several passes or graphs a pane shows.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// The index of the chosen option, and the list to choose from if there is more than one.
#[hook]
pub fn use_choice<I: ExactSizeIterator<Item = String>>(label: &'static str, options: I) -> (usize, Html) {
    let state = use_state(|| 0);
    let chosen = if *state < options.len() { *state } else { 0 };
    if options.len() < 2 {
        return (chosen, Html::default());
    }
    let onchange =
        move |event: Event| state.set(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    let options = options.enumerate().map(|(index, text)| html! { <option selected={index == chosen}>{text}</option> });
    (chosen, html! { <select class="field choice" aria-label={label} {onchange}>{ for options }</select> })
}
