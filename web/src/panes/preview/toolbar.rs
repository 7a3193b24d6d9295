//! The mesh, the clock, and what is shown where there is a choice.

use dreamshader::{Compilation, Preview, View};
use dreamshader_preview::{
    shown_target,
    world::{Shape, covers_the_screen},
};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{number::NumberField, suggestions};
use crate::{
    components::{Icon, Same, icon, icon_button},
    js,
    message::Dispatch,
    state::Action,
};

#[derive(Properties, PartialEq)]
pub(super) struct ToolbarProps {
    pub compilation: Option<Same<Compilation>>,
    pub view: Same<View>,
    pub is_playing: bool,
    /// The file that Save picture writes. `None` while there is no picture.
    pub picture_name: Option<String>,
    /// The field for the time, whose text changes with each frame.
    pub clock: NodeRef,
    pub on_play: Callback<bool>,
    pub dispatch: Dispatch,
}

impl ToolbarProps {
    fn changing<T: 'static>(&self, change: impl Fn(&mut View, T) + 'static) -> Callback<T> {
        changing(&self.view, &self.dispatch, change)
    }
}

/// A callback that stores the view with one change.
pub fn changing<T: 'static>(
    view: &Same<View>,
    dispatch: &Dispatch,
    change: impl Fn(&mut View, T) + 'static,
) -> Callback<T> {
    let view = view.clone();
    dispatch.with(Action::SetView).reform(move |input| {
        let mut view = (*view).clone();
        change(&mut view, input);
        view.into()
    })
}

/// Another mesh has its own camera, and leaves an effect's values as they are.
fn choose_mesh(view: &mut View, shape: Shape, has_suggestions: bool) {
    let used_suggestions = view.uses_suggestions();
    view.mesh = Some(shape.name().into());
    view.camera = None;
    if has_suggestions {
        suggestions::set_in_use(view, used_suggestions);
    }
}

#[function_component]
pub(super) fn Toolbar(props: &ToolbarProps) -> Html {
    let preview = props.compilation.as_ref().and_then(|compilation| compilation.preview.as_ref());
    let shown = Shape::shown(&props.view, preview);
    let has_suggestions = preview.is_some_and(|preview| !preview.suggestions.is_empty());
    let mesh_button = |shape: Shape| {
        let label = say!("preview-mesh", mesh = shape.name());
        html! {
            <button type="button" class="icon-button" title={label.clone()} aria-label={label}
                aria-pressed={(shape == shown).to_string()}
                disabled={shape != shown && preview.is_some_and(covers_the_screen)}
                onclick={props.changing(move |view, _| choose_mesh(view, shape, has_suggestions))}>
                {icon(symbol_of(shape))}
            </button>
        }
    };
    let (symbol, label, plays) = if props.is_playing {
        (Icon::Pause, say!("preview-pause"), false)
    } else {
        (Icon::Play, say!("preview-play"), true)
    };
    let save =
        |name: String| Callback::from(move |event: MouseEvent| js::save_picture(&event.target_unchecked_into(), &name));
    let on_save = props.picture_name.clone().map(save);
    html! {
        <div class="preview-toolbar">
            <div class="preview-meshes" role="group" aria-label={say!("preview-meshes")}>{for Shape::ALL.map(mesh_button)}</div>
            <div class="preview-clock">
                {icon_button(symbol, &label, props.on_play.reform(move |_| plays))}
                <NumberField label={say!("preview-time")} value={None::<f64>} node={props.clock.clone()}
                    on_change={props.changing(|view, seconds| view.time = Some(seconds))} />
            </div>
            if shown != Shape::Quad {
                {icon_button(Icon::Recentre, &say!("preview-reset-camera"), props.dispatch.on(Action::SetCamera(None)))}
            }
            <button type="button" class="icon-button" title={say!("look-save")} aria-label={say!("look-save")}
                disabled={on_save.is_none()} onclick={on_save}>{icon(Icon::Download)}</button>
            {for preview.map(|preview| choices(props, preview))}
        </div>
    }
}

fn symbol_of(shape: Shape) -> Icon {
    match shape {
        Shape::Sphere => Icon::Sphere,
        Shape::Cube => Icon::Cube,
        Shape::Plane => Icon::Plane,
        Shape::Quad => Icon::Quad,
    }
}

fn choices(props: &ToolbarProps, preview: &Preview) -> Html {
    let outputs = preview.outputs.clone();
    let chosen = preview.chosen as usize;
    let on_output = props.changing(move |view, index: usize| view.output = outputs.get(index).cloned());
    let on_pass = props.changing(|view, index: usize| view.pass = Some(index as u32));
    let targets = preview.program.as_ref().map(|program| {
        let targets = program.targets.clone();
        let shown = shown_target(program, props.view.target);
        let titles: Vec<_> = targets.iter().map(|target| format!("COLOR{target}")).collect();
        let chosen = targets.iter().position(|&target| Some(target) == shown).unwrap_or(0);
        let on_target = props.changing(move |view, index: usize| view.target = targets.get(index).copied());
        select(say!("preview-target"), &titles, chosen, on_target)
    });
    html! {
        <>
            {select(say!("preview-output"), &preview.outputs, chosen, on_output)}
            {select(say!("preview-pass"), &preview.passes, chosen, on_pass)}
            {for targets}
            if let Some(title) = &preview.node {
                <span class="preview-node">
                    <span>{say!("preview-node", title = title)}</span>
                    {icon_button(Icon::Close, &say!("preview-whole-material"), props.dispatch.on(Action::SelectNode(None)))}
                </span>
            }
        </>
    }
}

/// Nothing, unless there is a choice.
pub fn select(label: String, titles: &[String], chosen: usize, on_choose: Callback<usize>) -> Html {
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // An option that the user has picked ignores its attribute, so a change of choice makes new options.
    let option = |(index, title): (usize, &String)| {
        html! { <option key={format!("{chosen} {index}")} selected={index == chosen}>{title}</option> }
    };
    html! {
        if titles.len() > 1 {
            <select class="preview-select" title={label.clone()} aria-label={label} {onchange}>
                {for titles.iter().enumerate().map(option)}
            </select>
        }
    }
}
