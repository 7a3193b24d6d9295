//! Line icons on a 16 by 16 grid.

use yew::prelude::*;

use crate::world::Shape;

pub const PLAY: &str = "M5 3v10l8-5z";
pub const PAUSE: &str = "M5.5 3v10M10.5 3v10";
pub const RECENTRE: &str =
    "M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5M6.5 8a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0";
pub const UNDO: &str = "M3 2.5V6h3.5M3.3 6A5 5 0 113 9";
pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";

pub fn of_shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Sphere => "M2 8a6 6 0 1012 0A6 6 0 102 8c1.5 2.7 10.5 2.7 12 0",
        Shape::Cube => "M8 1.8l5.5 3v6.4L8 14.2l-5.5-3V4.8zM2.5 4.8L8 7.8l5.5-3M8 7.8v6.4",
        Shape::Plane => "M4.5 5h7l3.5 6.5H1z",
        Shape::Quad => "M2.5 2.5h11v11h-11z",
    }
}

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="preview-icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

pub fn button(path: &'static str, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    let label = label.into();
    html! { <button type="button" class="preview-tool" title={&label} aria-label={label.clone()} {onclick}>{icon(path)}</button> }
}
