//! The light and the exposure, in a corner of the picture. Its styles are in `static/styles/preview.css`.

use dreamshader::{Feed, View};
use dreamshader_preview::{
    protocol::Drawing,
    world::{
        Shape,
        light::{MAX_EXPOSURE, exposure_of},
    },
};
use yew::prelude::*;

use super::{control::Slider, toolbar::changing};
use crate::{
    components::{Icon, Same, icon},
    message::Dispatch,
};

/// In stops.
const EXPOSURE_STEP: f64 = 0.25;

pub fn has_light(drawing: &Drawing, shape: Shape) -> bool {
    shape != Shape::Quad && drawing.feeds.iter().any(|fed| fed.feed == Feed::TowardSun)
}

#[derive(Properties, PartialEq)]
pub struct LookProps {
    pub view: Same<View>,
    pub has_light: bool,
    pub has_film: bool,
    pub moves_light: bool,
    pub on_moves_light: Callback<bool>,
    pub dispatch: Dispatch,
}

#[function_component]
pub fn Look(props: &LookProps) -> Html {
    let view = &props.view;
    let dispatch = &props.dispatch;
    let moves_light = props.moves_light;
    let exposure = exposure_of(view);
    let on_exposure = changing(view, dispatch, |view, stops: f64| view.exposure = Some(stops).filter(|&it| it != 0.0));
    let on_reset = changing(view, dispatch, |view, _| {
        view.exposure = None;
        view.light = None;
    });
    html! {
        <div class="preview-look" role="group" aria-label={say!("look-group")}>
            if props.has_light {
                <button type="button" class="icon-button" aria-label={say!("look-move-light")}
                    title={say!("look-move-light-hint")} aria-pressed={moves_light.to_string()}
                    onclick={props.on_moves_light.reform(move |_| !moves_light)}>{icon(Icon::Sun)}</button>
            }
            if props.has_film {
                <span class="preview-exposure" title={say!("look-exposure")}>
                    <Slider label={say!("look-exposure")} low={-MAX_EXPOSURE} high={MAX_EXPOSURE} step={EXPOSURE_STEP}
                        value={exposure} on_change={on_exposure} />
                    <span aria-hidden="true">{say!("look-stops", stops = format!("{exposure:+.2}"))}</span>
                </span>
            }
            <button type="button" class="icon-button" aria-label={say!("look-reset")} title={say!("look-reset")}
                aria-disabled={(view.exposure.is_none() && view.light.is_none()).to_string()}
                onclick={on_reset}>{icon(Icon::Reset)}</button>
        </div>
    }
}
