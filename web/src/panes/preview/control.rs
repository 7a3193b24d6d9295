//! The row of one number, vector or switch.

use dreamshader::{Control, Location, Parameter, ParameterKind};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    number::NumberField,
    values::{self, Encoding},
};
use crate::{
    components::{Icon, icon_button},
    message::{Dispatch, relay},
    state::Action,
};

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub control: Control,
    pub value: Vec<f64>,
    pub encoding: Encoding,
    pub dispatch: Dispatch,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub fn ControlRow(props: &RowProps) -> Html {
    let parameter = &props.control.parameter;
    let control = props.control.clone();
    let set = props.dispatch.0.reform(move |components| {
        Action::SetValue(control.parameter.identifier.clone(), values::stored(&control, components)).into()
    });
    let inputs = match props.value[..] {
        [on] if values::is_switch(parameter) => switch(&props.control, on != 0.0, &set),
        [value] => scalar(&props.control, value, &set),
        _ => vector(props, &set),
    };
    let default = parameter.default.clone();
    html! {
        <div class="preview-row">
            {name(&props.control, &props.on_reveal)}
            <div class="preview-inputs">{inputs}</div>
            if !values::is_default(parameter, &props.value) {
                {icon_button(Icon::Reset, &say!("preview-reset", name = &parameter.name), set.reform(move |_| default.clone()))}
            }
        </div>
    }
}

/// A parameter's name, which leads to its declaration.
pub fn name(control: &Control, on_reveal: &Callback<Location>) -> Html {
    let Parameter { name, description, location, kind, .. } = &control.parameter;
    let is_unread = control.binding.is_none() && *kind != ParameterKind::StaticSwitch;
    let mut title = description.as_ref().map_or(name.clone(), |description| format!("{name}: {description}"));
    if is_unread {
        title = format!("{title}\n{}", say!("preview-unread"));
    }
    let location = location.clone();
    html! {
        <button type="button" class={classes!("preview-name", is_unread.then_some("unread"))} {title}
            onclick={on_reveal.reform(move |_| location.clone())}>{name}</button>
    }
}

fn input(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

fn switch(control: &Control, is_on: bool, set: &Callback<Vec<f64>>) -> Html {
    let parameter = &control.parameter;
    let onchange = set.reform(|event: Event| vec![u8::from(input(&event).checked()).into()]);
    html! {
        <>
            <input class="preview-switch" type="checkbox" aria-label={parameter.name.clone()} checked={is_on} {onchange} />
            if parameter.kind == ParameterKind::StaticSwitch && !control.is_from_game {
                <span class="preview-tag" title={say!("preview-static-hint")}>{say!("preview-static")}</span>
            }
        </>
    }
}

fn scalar(control: &Control, value: f64, set: &Callback<Vec<f64>>) -> Html {
    let ([low, high], name) = (values::range(control), &control.parameter.name);
    let (step, set) = (values::step(control), set.reform(|value| vec![value]));
    html! {
        <>
            <Slider label={name.clone()} {low} {high} {step} {value} on_change={&set} />
            <NumberField label={say!("preview-value", name = name)} is_whole={control.is_integer} value={Some(value)} on_change={set} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub label: AttrValue,
    pub low: f64,
    pub high: f64,
    pub step: f64,
    pub value: f64,
    pub on_change: Callback<f64>,
}

#[function_component]
pub fn Slider(props: &SliderProps) -> Html {
    let node = use_node_ref();
    // A slider clamps and rounds its value, so the value has to come after the range.
    use_effect_with((node.clone(), props.value, props.low, props.high), |(node, value, ..)| {
        if let Some(slider) = node.cast::<HtmlInputElement>() {
            slider.set_value_as_number(*value);
        }
    });
    let [min, max, step] = [props.low, props.high, props.step].map(|number| (number as f32).to_string());
    let oninput = props.on_change.reform(|event: InputEvent| input(&event).value_as_number());
    html! { <input ref={node} type="range" aria-label={&props.label} {min} {max} {step} {oninput} /> }
}

fn vector(props: &RowProps, set: &Callback<Vec<f64>>) -> Html {
    let parameter = &props.control.parameter;
    let is_color = values::is_color(parameter) && !props.control.is_integer;
    let component = |(index, (letter, &value)): (usize, (char, &f64))| {
        let all = props.value.clone();
        let on_change = set.reform(move |value| {
            let mut all = all.clone();
            all[index] = value;
            all
        });
        html! { <NumberField label={format!("{} {letter}", parameter.name)} value={Some(value)}
        is_whole={props.control.is_integer} {on_change} /> }
    };
    let letters = if is_color { "RGBA" } else { "XYZW" };
    html! {
        <>
            if is_color {
                <Picker label={parameter.name.clone()} value={props.value.clone()} encoding={props.encoding} on_change={set} />
            }
            {for letters.chars().zip(&props.value).enumerate().map(component)}
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PickerProps {
    label: AttrValue,
    value: Vec<f64>,
    encoding: Encoding,
    on_change: Callback<Vec<f64>>,
}

#[function_component]
fn Picker(props: &PickerProps) -> Html {
    // A darker pick has less intensity of its own, and taking that for the next would dim the colour at each step.
    let last_pick = use_mut_ref(|| (Vec::new(), 1.0));
    let intensity = match &*last_pick.borrow() {
        (picked, intensity) if values::are_equal(picked, &props.value) => *intensity,
        _ => values::intensity(&props.value),
    };
    let all = props.value.clone();
    let encoding = props.encoding;
    let oninput = relay(&props.on_change, move |event: InputEvent| {
        let picked = values::with_hex(&all, &input(&event).value(), intensity, encoding)?;
        last_pick.replace((picked.clone(), intensity));
        Some(picked)
    });
    let value = values::to_hex(&props.value, intensity, encoding);
    html! { <input class="preview-color" type="color" aria-label={&props.label} {value} {oninput} /> }
}
