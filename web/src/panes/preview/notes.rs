//! The words under the picture: what it is, and what it leaves out.

use dreamshader::{Feed, Notice, Preview, Statistics};
use yew::prelude::*;

use crate::{
    components::{element, prose},
    message::Dispatch,
    state::{Action, Pane, paths},
};

/// The Diagnostics pane lists them all.
const MAX_NOTICES: usize = 20;
/// More start folded, so that they do not push the controls out of sight.
const MAX_OPEN_NOTICES: usize = 2;

/// `Surface · Masked · Unlit`, or what an effect is fed.
pub fn caption(preview: &Preview) -> String {
    let fed_names = |is_wanted: fn(Feed) -> bool| {
        let names: Vec<_> = preview.feeds.iter().filter(|fed| is_wanted(fed.feed)).map(|fed| &*fed.name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let parts = match &preview.material {
        Some(material) => [
            Some(say!("preview-domain", domain = &material.domain)),
            Some(say!("preview-blend", blend = &material.blend)),
            Some(if material.is_lit { say!("preview-lit") } else { say!("preview-unlit") }),
        ],
        None => [
            Some(say!("preview-effect")),
            fed_names(|feed| !matches!(feed, Feed::Time | Feed::ViewportSize))
                .map(|names| say!("preview-fed-by-camera", names = names)),
            fed_names(|feed| feed == Feed::Time).map(|names| say!("preview-fed-by-clock", names = names)),
        ],
    };
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `2 samples · 1/16 samplers · 1 interpolator`
pub fn costs(statistics: &Statistics) -> String {
    say!(
        "statistics-line",
        samples = statistics.samples,
        samplers = statistics.samplers,
        interpolators = statistics.interpolators
    )
}

pub fn notices(notices: &[Notice], dispatch: &Dispatch) -> Html {
    let item = |notice: &Notice| {
        let location = &notice.location;
        let place = format!("{}:{}", paths::split(&location.file).1, location.line);
        html! {
            <li>
                <button type="button" onclick={dispatch.on(Action::Follow(Pane::Preview, location.clone()))}>{place}</button>
                <span>{" "}{prose(&notice.message)}</span>
            </li>
        }
    };
    html! {
        if !notices.is_empty() {
            <details class="preview-notices" open={notices.len() <= MAX_OPEN_NOTICES}>
                {element("summary", "", &say!("preview-limits-count", count = notices.len()))}
                <ul aria-label={say!("preview-limits")}>
                    {for notices.iter().take(MAX_NOTICES).map(item)}
                    if notices.len() > MAX_NOTICES {
                        {element("li", "", &say!("preview-limits-more", count = notices.len() - MAX_NOTICES))}
                    }
                </ul>
            </details>
        }
    }
}
