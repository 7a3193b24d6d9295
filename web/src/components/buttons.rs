use gloo::timers::callback::Timeout;
use yew::{platform::spawn_local, prelude::*};

use super::{Icon, element, icon};
use crate::js;

/// How long a Copy button shows its outcome.
const OUTCOME_MILLISECONDS: u32 = 1500;

pub fn button(class: &'static str, symbol: Option<Icon>, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{symbol.map(icon)}{element("span", "label", label)}</button> }
}

pub fn icon_button(symbol: Icon, label: &str, onclick: Callback<MouseEvent>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button type="button" class="icon-button" aria-label={&label} title={&label} {onclick}>{icon(symbol)}</button>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[function_component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let outcome = use_state(|| None);
    let (symbol, label) = match *outcome {
        None => (Icon::Copy, props.label.as_deref().map_or_else(|| say!("copy-label"), String::from)),
        Some(true) => (Icon::Check, say!("copy-done")),
        Some(false) => (Icon::Warning, say!("copy-refused")),
    };
    let text = props.text.clone();
    let onclick = Callback::from(move |_| {
        let copying = js::copy_text(&text);
        let outcome = outcome.clone();
        spawn_local(async move {
            outcome.set(Some(copying.await));
            Timeout::new(OUTCOME_MILLISECONDS, move || outcome.set(None)).forget();
        });
    });
    button("button small", Some(symbol), &label, onclick)
}
