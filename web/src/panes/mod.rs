//! One component for each pane, and the frame that they share.

mod diagnostics;
mod graph;
mod hlsl;
mod interpolants;
mod preview;
mod source;

pub use diagnostics::{severity_icon, tally};
use dreamshader::{Location, TextEdit, convert::ExportChoice};
pub use source::shows_tree;
use yew::prelude::*;

use crate::{
    components::{Icon, Same, button, element, icon_button},
    message::{Dispatch, Message},
    state::{Action, Pane, Shown, State},
};

/// The panes' handlers, made once, since a new one would make its pane redraw.
pub struct Handlers {
    /// In the order of `Pane::ALL`.
    points: [Callback<Location>; Pane::ALL.len()],
    select: Callback<Option<u32>>,
    edits: Callback<Vec<TextEdit>>,
    copy: Callback<ExportChoice>,
}

impl Handlers {
    pub fn new(dispatch: &Dispatch) -> Self {
        Self {
            points: Pane::ALL.map(|pane| dispatch.0.reform(move |location| Action::Point(pane, location).into())),
            select: dispatch.with(Action::SelectNode),
            edits: dispatch.with(Action::ApplyEdits),
            copy: dispatch.0.reform(|choice| Message::SendToUnreal { choice, is_saved: false }),
        }
    }

    fn point(&self, pane: Pane) -> &Callback<Location> {
        &self.points[pane as usize]
    }
}

/// The pane as a named region. A hidden pane draws nothing, but the editor and the preview keep their state.
pub fn pane(pane: Pane, state: &State, dispatch: &Dispatch, handlers: &Handlers) -> Html {
    let is_visible = state.is_visible(pane);
    let is_stale = pane != Pane::Source && state.output.shown_in(pane).is_some_and(|shown| shown.is_stale);
    let (head, body) = match pane {
        Pane::Source => (source::head(state, dispatch), source::body(state, dispatch)),
        Pane::Preview if is_visible || state.chosen_panes().contains(&pane) => {
            (title(pane), preview::preview(state, dispatch, handlers.point(pane)))
        }
        Pane::Hlsl if is_visible => (hlsl::head(state, dispatch), output(pane, state, dispatch, handlers)),
        _ if is_visible => (title(pane), output(pane, state, dispatch, handlers)),
        _ => Default::default(),
    };
    let class = classes!("pane", format!("pane-{}", pane.key()), is_stale.then_some("stale"));
    html! {
        <section {class} role="region" aria-label={pane.title().text()} hidden={!is_visible}>
            <div class="pane-head">
                {head}
                if is_stale {
                    <span class="chip warning" title={say!("pane-stale-title")}>{say!("pane-stale")}</span>
                }
                if !state.is_narrow {
                    <div class="pane-controls">
                        {way_to_source(pane, state, dispatch)}
                        if state.embedding.is_none() {
                            {controls(pane, state, dispatch)}
                        }
                    </div>
                }
            </div>
            <div class="pane-body">{body}</div>
            if state.is_narrow {
                {way_to_source(pane, state, dispatch)}
            }
        </section>
    }
}

fn title(pane: Pane) -> Html {
    element("h2", "pane-title", &pane.title().text())
}

/// Selecting in a pane leaves the focus there. This is the way on to what was selected.
fn way_to_source(pane: Pane, state: &State, dispatch: &Dispatch) -> Html {
    let Some((_, location)) = state.pointed.as_ref().filter(|(from, _)| *from == pane) else { return Html::default() };
    let onclick = dispatch.on(Action::Reveal((**location).clone()));
    if state.is_narrow {
        button("button way-to-source", Some(Icon::Code), &say!("pane-go-to-source"), onclick)
    } else {
        icon_button(Icon::Code, &say!("pane-go-to-source"), onclick)
    }
}

fn controls(pane: Pane, state: &State, dispatch: &Dispatch) -> Html {
    let (symbol, label) = match state.solo {
        Some(_) => (Icon::Restore, say!("pane-restore", pane = pane.title())),
        None => (Icon::Maximise, say!("pane-maximise", pane = pane.title())),
    };
    html! {
        <>
            {icon_button(symbol, &label, dispatch.on(Action::ToggleMaximised(pane)))}
            if state.solo.is_none() {
                {icon_button(Icon::Close, &say!("pane-hide", pane = pane.title()), dispatch.on(Action::TogglePane(pane)))}
            }
        </>
    }
}

fn output(pane: Pane, state: &State, dispatch: &Dispatch, handlers: &Handlers) -> Html {
    let shown = state.output.shown_in(pane).filter(|_| !state.awaits_detail(pane));
    let Some(Shown { compilation, is_stale, is_early, .. }) = shown else {
        return element("p", "empty", &if state.is_held { say!("pane-not-compiled") } else { say!("pane-compiling") });
    };
    // The positions in stale output are of another text than the cursor's.
    let cursor = state.cursor.clone().filter(|_| !is_stale);
    // A pane that links by line need not redraw as the cursor moves along one.
    let lines = cursor.as_ref().map(|at| Location::new(&*at.file, (at.line, 1), (at.end_line, 1)));
    let compilation = compilation.clone();
    let on_point = handlers.point(pane);
    match pane {
        Pane::Hlsl => {
            html! { <hlsl::HlslPane compilation={Same(compilation)} tab={state.code_tab} cursor={lines} {on_point}
            on_copy={&handlers.copy} /> }
        }
        Pane::Interpolants => html! {
            <interpolants::InterpolantsPane layout={interpolants::Layout(compilation)} cursor={lines} {on_point}
                on_apply={(!is_stale && !state.is_read_only()).then(|| handlers.edits.clone())} />
        },
        Pane::Graph => html! {
            <graph::GraphPane compilation={Same(compilation)} {cursor} {on_point} selected={state.selected_node}
                prefers_whole={state.lesson.is_some()} on_select={&handlers.select} on_copy={&handlers.copy} />
        },
        _ => html! {
            <diagnostics::DiagnosticsPane compilation={Same(compilation)} dispatch={dispatch.clone()}
                offers_fixes={!state.is_read_only()} {is_early} />
        },
    }
}
