//! Two areas with a divider that the pointer or the arrow keys move.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{message::relay, session::local_store};

const PERCENT_RANGE: (i32, i32) = (10, 90);
const KEY_STEP: i32 = 3;

#[derive(PartialEq, Properties)]
pub struct SplitProps {
    /// The divider's accessible name.
    pub label: AttrValue,
    /// The name under which its position is kept, if it is.
    pub storage_key: Option<&'static str>,
    pub is_stacked: bool,
    /// The first area's share at first.
    pub percent: i32,
    /// Each area, and whether it is shown. A hidden one stays mounted, and keeps its state.
    pub first: (Html, bool),
    pub second: (Html, bool),
}

#[function_component]
pub fn Split(props: &SplitProps) -> Html {
    let SplitProps { ref label, storage_key, is_stacked, percent: usual, ref first, ref second } = *props;
    let (least, most) = PERCENT_RANGE;
    let key = storage_key.map(|name| format!("dreamshader.split.{name}"));
    let stored = use_memo(key.clone(), |key| local_store::get(key.as_ref()?)?.parse().ok());
    let moved = use_state_eq(|| None);
    let own = moved.filter(|&(under, _)| under == storage_key).map(|(_, percent)| percent);
    let current: i32 = own.or(*stored).unwrap_or(usual).clamp(least, most);
    let container = use_node_ref();
    let node = container.clone();
    use_effect_with(current, move |current| {
        let _ = node.cast::<HtmlElement>().map(|node| node.style().set_property("--share", &current.to_string()));
    });

    let move_to = Callback::from(move |wanted: i32| {
        moved.set(Some((storage_key, wanted)));
        if let Some(key) = &key {
            local_store::set(key, &wanted.to_string());
        }
    });
    let divider = |event: &PointerEvent| event.target().map(JsCast::unchecked_into::<Element>);
    let onpointerdown = move |event: PointerEvent| {
        let _ = divider(&event).map(|divider| divider.set_pointer_capture(event.pointer_id()));
    };
    let node = container.clone();
    let onpointermove = relay(&move_to, move |event: PointerEvent| {
        divider(&event).filter(|divider| divider.has_pointer_capture(event.pointer_id()))?;
        let bounds = node.cast::<Element>()?.get_bounding_client_rect();
        let share = if is_stacked {
            (f64::from(event.client_y()) - bounds.top()) / bounds.height()
        } else {
            (f64::from(event.client_x()) - bounds.left()) / bounds.width()
        };
        Some((share * 100.0).round() as i32)
    });
    let onkeydown = relay(&move_to, move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => Some(current - KEY_STEP),
        "ArrowRight" | "ArrowDown" => Some(current + KEY_STEP),
        "Home" => Some(least),
        "End" => Some(most),
        "Enter" => Some(usual),
        _ => None,
    });

    let is_divided = first.1 && second.1;
    let area =
        |(content, is_shown): &(Html, bool)| html! { <div class="area" hidden={!is_shown}>{content.clone()}</div> };
    html! {
        <div ref={container} class={classes!("split", is_stacked.then_some("stacked"), is_divided.then_some("divided"))}>
            {area(first)}
            <div class="divider" role="separator" tabindex="0" hidden={!is_divided} aria-label={label}
                aria-orientation={if is_stacked { "horizontal" } else { "vertical" }}
                aria-valuenow={current.to_string()} aria-valuemin={least.to_string()} aria-valuemax={most.to_string()}
                {onpointerdown} {onpointermove} {onkeydown} ondblclick={move_to.reform(move |_| usual)} />
            {area(second)}
        </div>
    }
}
