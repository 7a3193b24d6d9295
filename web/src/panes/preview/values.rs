//! What a control shows for a parameter, and what the workspace keeps of it.

use std::collections::BTreeMap;

use dreamshader::{Control, Parameter, ParameterKind, ParameterValue, Preview, View};
use dreamshader_preview::world::{linear_to_srgb, srgb_to_linear, to_byte};

use super::suggestions;

/// By the name of their uniform.
pub type Values = BTreeMap<String, Vec<f64>>;

/// The default, with the view's value over it. One number fills a vector; a shorter vector leaves the rest.
pub fn current(control: &Control, view: &View) -> Vec<f64> {
    let mut components = control.parameter.default.clone();
    match view.parameters.get(&control.parameter.identifier) {
        Some(&ParameterValue::Scalar(value)) => components.fill(value),
        Some(value) => components.iter_mut().zip(value.components()).for_each(|(to, from)| *to = from),
        None => return components,
    }
    as_its_type(control, components)
}

pub fn of_uniforms(preview: &Preview, view: &View) -> Values {
    let value = |control: &Control| {
        Some((control.binding.clone()?, current(&suggestions::applied(control, preview, view), view)))
    };
    // An array has a suggestion and no control.
    let suggested = preview.suggestions.clone().into_iter().filter(|_| view.uses_suggestions());
    suggested.chain(preview.controls.iter().filter_map(value)).collect()
}

/// The nearest numbers that the parameter can hold, so that what is drawn is what would be written.
fn as_its_type(control: &Control, components: Vec<f64>) -> Vec<f64> {
    let nearest = |value: f64| match control.whole_range {
        _ if is_switch(&control.parameter) => f64::from(value != 0.0),
        // Adding zero drops the sign of a negative zero.
        Some([low, high]) => value.round().max(low).min(high) + 0.0,
        None => value,
    };
    components.into_iter().map(nearest).collect()
}

pub fn is_switch(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Bool | ParameterKind::StaticSwitch)
}

/// Compares as the GPU would, in single precision.
pub fn are_equal(these: &[f64], those: &[f64]) -> bool {
    these.len() == those.len() && these.iter().zip(those).all(|(&this, &that)| this as f32 == that as f32)
}

pub fn is_default(parameter: &Parameter, components: &[f64]) -> bool {
    are_equal(&parameter.default, components)
}

/// What the workspace keeps of a control's value. One that equals the default is not kept.
pub fn stored(control: &Control, components: Vec<f64>) -> Option<ParameterValue> {
    let is_unchanged = is_default(&control.parameter, &components);
    let components = as_its_type(control, components);
    match *components {
        _ if is_unchanged || is_default(&control.parameter, &components) => None,
        [on] if is_switch(&control.parameter) => Some(ParameterValue::Switch(on != 0.0)),
        [value] => Some(ParameterValue::Scalar(value)),
        _ => Some(ParameterValue::Vector(components)),
    }
}

/// The declared range, else a round one that leaves room on both sides of the default.
pub fn range(control: &Control) -> [f64; 2] {
    let default = control.parameter.default.first().copied().unwrap_or_default();
    let declared = control.parameter.range.filter(|[low, high]| low < high);
    declared.unwrap_or_else(|| {
        let size = default.abs();
        let end = match size {
            _ if control.is_integer => round_up((size * 2.0).max(10.0)),
            0.0 | 0.1..1.0 => 1.0,
            _ => round_up(size * 2.0),
        };
        [if default < 0.0 { -end } else { 0.0 }, end]
    })
}

/// A power of ten that cuts the range into at least a hundred steps.
pub fn step(control: &Control) -> f64 {
    let [low, high] = range(control);
    if control.is_integer { 1.0 } else { 10_f64.powi(((high - low) / 100.0).log10().floor() as i32) }
}

/// The next of 1, 2, 5, 10, 20 and so on.
fn round_up(value: f64) -> f64 {
    let decade = 10_f64.powi(value.log10().floor() as i32);
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * decade).find(|&round| round >= value).unwrap_or(decade * 10.0)
}

/// Whether a vector gets a colour picker beside its numbers. Many are sizes, rectangles or axes.
pub fn is_color(parameter: &Parameter) -> bool {
    let name = format!("{} {}", parameter.identifier, parameter.name).to_lowercase();
    let mentions = |words: &str| words.split(' ').any(|word| name.contains(word));
    let within = |high: f64| parameter.default.iter().all(|value| (0.0..=high).contains(value));
    parameter.default.len() >= 3
        && if mentions("color colour tint albedo emissive glow diffuse 色") {
            within(f64::MAX)
        } else {
            within(1.0) && !mentions("dir axis pos size scale offset rect uv speed tiling normal cent param")
        }
}

/// How a colour picker, which holds sRGB bytes, maps to a vector.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    /// A material's colours are linear.
    Linear,
    /// An effect's colour is shown as written.
    AsWritten,
}

/// How far a colour is brighter than white. The picker edits its hue and keeps this.
pub fn intensity(components: &[f64]) -> f64 {
    components.iter().take(3).fold(1.0, |brightest, &value| value.max(brightest))
}

pub fn to_hex(components: &[f64], intensity: f64, encoding: Encoding) -> String {
    let channel = |index: usize| {
        let value = (components[index] / intensity) as f32;
        to_byte(if encoding == Encoding::Linear { linear_to_srgb(value) } else { value })
    };
    format!("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2))
}

pub fn with_hex(components: &[f64], hex: &str, intensity: f64, encoding: Encoding) -> Option<Vec<f64>> {
    let [_, bytes @ ..] = u32::from_str_radix(hex.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    let channels = bytes.map(|byte| {
        let value = f32::from(byte) / 255.0;
        let value = if encoding == Encoding::Linear { srgb_to_linear(value) } else { value };
        (f64::from(value) * intensity * 1e4).round() / 1e4
    });
    Some(channels.into_iter().chain(components.iter().skip(3).copied()).collect())
}

/// Each value that is not its parameter's default, by identifier. What the game supplies has no place in the source.
pub fn changed(controls: &[Control], view: &View) -> Vec<(String, Vec<f64>)> {
    let change = |control: &Control| {
        let components = current(control, view);
        (!is_default(&control.parameter, &components)).then(|| (control.parameter.identifier.clone(), components))
    };
    controls.iter().filter(|control| !control.is_from_game).filter_map(change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn control(name: &str, default: &[f64]) -> Control {
        let mut control = Control::default();
        control.parameter.identifier = name.into();
        control.parameter.default = default.into();
        control
    }

    #[test]
    fn a_range_is_derived_from_the_default() {
        let ranges = [0.0, 0.4, 1.0, 30.0, -3.0, 0.002].map(|default| range(&control("Gain", &[default])));
        assert_eq!(ranges, [[0.0, 1.0], [0.0, 1.0], [0.0, 2.0], [0.0, 100.0], [-10.0, 10.0], [0.0, 0.005]]);
    }

    #[test]
    fn only_colours_get_a_picker() {
        assert!(is_color(&control("Rim", &[0.2, 0.5, 1.0]).parameter));
        assert!(is_color(&control("GlowColor", &[8.0, 2.0, 0.0]).parameter));
        assert!(!is_color(&control("Screen", &[1920.0, 1080.0, 0.0, 0.0]).parameter));
        assert!(!is_color(&control("SpinAxis", &[0.0, 0.0, 1.0]).parameter));
    }

    #[test]
    fn picking_a_colour_keeps_its_intensity_and_alpha() {
        assert_eq!(to_hex(&[4.0, 2.0, 0.0, 0.5], 4.0, Encoding::Linear), "#ffbc00");
        assert_eq!(with_hex(&[4.0, 2.0, 0.0, 0.5], "#0000ff", 4.0, Encoding::Linear), Some(vec![0.0, 0.0, 4.0, 0.5]));
    }

    #[test]
    fn a_value_that_equals_the_default_is_not_stored() {
        assert_eq!(stored(&control("Gain", &[0.1]), vec![f64::from(0.1_f32)]), None);
        assert_eq!(stored(&control("Gain", &[0.1]), vec![0.9]), Some(ParameterValue::Scalar(0.9)));
    }

    #[test]
    fn a_links_value_becomes_one_that_the_type_can_hold() {
        let mut view = View::default();
        view.parameters.insert("Counts".into(), ParameterValue::Vector(vec![0.9, -2.4, 7.0]));
        let shown = [[-2e9, 2e9], [0.0, 4e9], [0.0, 1.0]].map(|range| {
            let mut control = control("Counts", &[0.0; 3]);
            control.whole_range = Some(range);
            current(&control, &view)
        });
        assert_eq!(shown, [[1.0, -2.0, 7.0], [1.0, 0.0, 7.0], [1.0, 0.0, 1.0]]);
    }
}
