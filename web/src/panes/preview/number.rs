use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::message::relay;

#[derive(Properties, PartialEq)]
pub struct NumberProps {
    pub label: AttrValue,
    /// `None` leaves the text to whoever holds `node`.
    pub value: Option<f64>,
    pub on_change: Callback<f64>,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub is_whole: bool,
}

/// A field for any number. It leaves the text alone while that is typed in, so that `0.0` can become `0.05`.
#[function_component]
pub fn NumberField(props: &NumberProps) -> Html {
    let own_node = use_node_ref();
    let node = if props.value.is_some() { own_node } else { props.node.clone() };
    let show = {
        let node = node.clone();
        let value = props.value;
        let is_whole = props.is_whole;
        move || {
            if let (Some(input), Some(value)) = (node.cast::<HtmlInputElement>(), value)
                && !input.matches(":focus").unwrap_or(false)
            {
                input.set_value(&if is_whole { value.to_string() } else { (value as f32).to_string() });
            }
        }
    };
    let onblur = Callback::from({
        let show = show.clone();
        move |_| show()
    });
    use_effect_with(props.value, move |_| show());
    let oninput = relay(&props.on_change, |event: InputEvent| {
        Some(event.target_unchecked_into::<HtmlInputElement>().value_as_number()).filter(|&it| (it as f32).is_finite())
    });
    let step = if props.is_whole { "1" } else { "any" };
    html! { <input ref={node} class="preview-number" type="number" {step} aria-label={&props.label} {oninput} {onblur} /> }
}
