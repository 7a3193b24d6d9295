//! The buttons and tabs that choose which panes are in view.

use yew::prelude::*;

use crate::{
    components::{Icon, icon},
    message::Dispatch,
    session::local_store,
    state::{Action, Pane, State},
};

/// The arrangement suits a screen, not a project, so it stays in this browser and out of links.
const TABBED_KEY: &str = "dreamshader.tabbed";

pub(super) fn toggles(state: &State, dispatch: &Dispatch) -> Html {
    let chosen = state.chosen_panes();
    let toggle = |pane| {
        let is_on = state.solo.map_or(chosen.contains(&pane), |solo| solo == pane);
        html! {
            <button type="button" aria-pressed={is_on.to_string()} onclick={dispatch.on(Action::TogglePane(pane))}>
                {pane.title().text()}
            </button>
        }
    };
    html! {
        <>
            <div class="pane-toggles" role="group" aria-label={say!("panes-name")}>{for Pane::ALL.map(toggle)}</div>
            <StackSwitch is_tabbed={state.is_tabbed} dispatch={dispatch.clone()} />
        </>
    }
}

/// A narrow embed offers the panes that its author chose, and a narrow page all of them.
pub(super) fn narrow_tabs(state: &State, dispatch: &Dispatch) -> Html {
    let chosen = state.chosen_panes();
    let is_offered = |pane: &Pane| state.embedding.is_none() || chosen.contains(pane) || state.is_visible(*pane);
    tabs("pane-tabs", Pane::ALL.into_iter().filter(is_offered).collect(), state, dispatch)
}

pub(super) fn output_tabs(state: &State, dispatch: &Dispatch) -> Html {
    tabs("pane-tabs output-tabs", state.chosen_outputs(), state, dispatch)
}

fn tabs(class: &'static str, panes: Vec<Pane>, state: &State, dispatch: &Dispatch) -> Html {
    let tab = |pane| {
        html! {
            <button type="button" role="tab" aria-selected={state.is_visible(pane).to_string()}
                onclick={dispatch.on(Action::ShowPane(pane))}>{pane.title().text()}</button>
        }
    };
    html! { <div {class} role="tablist" aria-label={say!("panes-name")}>{for panes.into_iter().map(tab)}</div> }
}

#[derive(PartialEq, Properties)]
struct StackSwitchProps {
    is_tabbed: bool,
    dispatch: Dispatch,
}

#[function_component]
fn StackSwitch(props: &StackSwitchProps) -> Html {
    use_effect_with(props.dispatch.clone(), |dispatch| {
        if local_store::get(TABBED_KEY).as_deref() == Some("true") {
            dispatch.send(Action::SetTabbed(true));
        }
    });
    let wanted = !props.is_tabbed;
    let dispatch = props.dispatch.clone();
    let onclick = move |_| {
        local_store::set(TABBED_KEY, &wanted.to_string());
        dispatch.send(Action::SetTabbed(wanted));
    };
    let label = AttrValue::from(say!("panes-stack"));
    html! {
        <button type="button" class="icon-button" aria-label={&label} title={&label}
            aria-pressed={props.is_tabbed.to_string()} {onclick}>{icon(Icon::Tabs)}</button>
    }
}
