//! Where the toolbar, the panes and what floats over them go.

use yew::prelude::*;

use super::{App, toolbar};
use crate::{
    components::{Icon, Same, Split, button, element, icon, icon_button},
    dialogs,
    message::{Dispatch, Message, relay},
    panes,
    state::{Action, Notice, Offer, Pane},
    tutorial::Lesson,
};

pub(super) fn page(app: &App) -> Html {
    let App { state, dispatch, .. } = app;
    let is_embedded = state.embedding.is_some();
    let class = classes!("page", is_embedded.then_some("embedded"), state.is_narrow.then_some("narrow"));
    let is_sharing = app.shared.is_some() && !is_embedded;
    let close_share = dispatch.on::<()>(Message::CloseShare);
    let onkeydown =
        relay(&close_share, move |event: KeyboardEvent| (is_sharing && event.key() == "Escape").then_some(()));
    html! {
        <div {class} {onkeydown}>
            {toolbar::toolbar(app)}
            <main class="workbench" onpointerdown={is_sharing.then(|| close_share.reform(drop))}>
                if let Some(lesson) = &state.lesson {
                    <section class="pane lesson" aria-label="Lesson">
                        <Lesson key={lesson.as_str()} name={lesson.clone()} compilation={state.output.latest.clone().map(Same)} />
                    </section>
                }
                {panes(app)}
                <div class="notices" aria-live="polite">{state.notice.as_ref().map(|it| notice(it, dispatch))}</div>
            </main>
            // An `if` holds its place among the children. A bare `Option` would not, and Yew would rebuild the editor.
            if let Some(dialog) = &state.dialog {
                {dialogs::dialog(dialog, state, &app.session, dispatch)}
            }
        </div>
    }
}

/// What is written on the left and what comes of it on the right. The tree is the same whatever is hidden.
fn panes(app: &App) -> Html {
    let is_embedded = app.state.embedding.is_some();
    let pane = |pane| (panes::pane(pane, &app.state, &app.dispatch, &app.handlers), app.state.is_visible(pane));
    let split = |key, label, is_stacked, percent, first: (Html, bool), second: (Html, bool)| {
        let (is_shown, storage_key) = (first.1 || second.1, (!is_embedded).then_some(key));
        (html! { <Split {label} {storage_key} {is_stacked} {percent} {first} {second} /> }, is_shown)
    };
    let input = split("input", "Resize Source and Diagnostics", true, 78, pane(Pane::Source), pane(Pane::Diagnostics));
    let upper = split("upper", "Resize HLSL and Preview", false, 50, pane(Pane::Hlsl), pane(Pane::Preview));
    let lower = split("lower", "Resize Interpolants and Graph", false, 45, pane(Pane::Interpolants), pane(Pane::Graph));
    let output = split("output", "Resize the upper and lower output", true, 66, upper, lower);
    let (key, percent) = if is_embedded || app.state.lesson.is_some() { ("lesson", 56) } else { ("main", 40) };
    split(key, "Resize input and output", false, percent, input, output).0
}

fn notice(notice: &Notice, dispatch: &Dispatch) -> Html {
    let offer = notice.offer.map(|offer| match offer {
        Offer::UndoDelete => button("button small", None, "Undo", dispatch.on(Action::UndoDelete)),
        Offer::Retry => button("button small", None, "Compile again", dispatch.on(Action::Retry)),
    });
    let (class, role, symbol) =
        if notice.is_problem { ("notice problem", "alert", Icon::Warning) } else { ("notice", "status", Icon::Check) };
    html! {
        <div {class} {role}>
            {icon(symbol)}{element("p", "", &notice.text)}{offer}
            {icon_button(Icon::Close, "Dismiss", dispatch.on(Action::SetNotice(None)))}
        </div>
    }
}
