//! The panel that `#lesson/NAME` opens beside the panes.

use yew::prelude::*;

use crate::{components::element, message::Dispatch, state::State};

pub fn panel(lesson: &str, _state: &State, _dispatch: &Dispatch) -> Html {
    element("p", "empty", &format!("There is no lesson named “{lesson}”."))
}
