//! The preview of a user's effect: a pass, with a control for each uniform that the host does not feed.

use alloc::vec::Vec;

use super::{Context, bindings, causes, suggestions};
use crate::{
    glsl::{self, Guarded, Translation},
    hlsl,
    output::{Control, DefaultSlot, Feed, Notice, Parameter, ParameterKind, Preview, State, Uniform},
    source::{FileId, Location, Sources, Span},
    standalone::stand_in_of_effect,
};

/// The render states that the preview applies, in lower case.
const APPLIED_STATES: &str = "alphablendenable srcblend destblend blendop cullmode zenable zwriteenable zfunc \
                              colorwriteenable srgbwriteenable";

/// The shown pass of the effect whose entry file is `entry`. `None` if it has no pass.
pub fn of_effect(context: &mut Context, entry: FileId, translation: &Translation) -> Option<Preview> {
    if translation.passes.is_empty() {
        return None;
    }
    let chosen = translation.shown_pass;
    let mut preview = Preview { passes: translation.passes.clone(), chosen, ..Preview::default() };
    for uniform in &translation.selectors {
        preview.selectors.push(uniform.name.clone());
        preview.controls.extend(control(context.sources, uniform));
    }
    let Some(Guarded { program, guard }) = &translation.guarded else {
        let reasons =
            translation.findings.iter().filter(|it| [glsl::UNTRANSLATABLE, glsl::TOO_MUCH].contains(&it.code));
        preview.notices = reasons.map(|finding| context.notice(finding.span, &finding.message)).collect();
        return Some(preview);
    };
    let link = translation.links.get(chosen as usize);
    let shader = link.and_then(|link| translation.entry_points.get(link.pixel.or(link.vertex)? as usize));
    let place = shader.map_or_else(|| context.sources.locate(Span::new(entry, 0..0)), |shader| shader.location.clone());

    for uniform in &program.uniforms {
        if preview.selectors.contains(&uniform.name) {
            continue;
        }
        let fed = bindings::fed_by_semantic(uniform).or_else(|| bindings::fed_by_name(uniform));
        // On the quad there is no camera to follow.
        if fed.as_ref().is_none_or(|fed| fed.feed == Feed::CameraPosition) {
            preview.suggestions.extend(suggestion(context.sources, uniform).map(|value| (uniform.name.clone(), value)));
        }
        match fed.filter(|_| !context.view.parameters.contains_key(&uniform.name)) {
            Some(fed) => preview.feeds.push(fed),
            None => preview.controls.extend(control(context.sources, uniform)),
        }
    }
    for sampler in &program.samplers {
        preview.stand_ins.push(stand_in_of_effect(&sampler.name));
        for state in sampler.states.iter().filter(|state| is_ignored_in_sampler(state)) {
            let message = context.words.say(&causes::ignored_sampler_state(&state.name, &sampler.name));
            preview.notices.push(Notice { message, location: place.clone() });
        }
        if !preview.controls.iter().any(|control| control.parameter.identifier == sampler.name) {
            preview.controls.push(named(&sampler.name, ParameterKind::Texture, &place));
        }
    }
    for state in &program.states {
        if !APPLIED_STATES.split(' ').any(|name| state.name.eq_ignore_ascii_case(name)) {
            let message = context.words.say(&causes::ignored_state(&state.name));
            preview.notices.push(Notice { message, location: place.clone() });
        }
    }
    let mut cameras = preview.feeds.iter().filter(|fed| matches!(fed.feed, Feed::Projection | Feed::ViewProjection));
    preview.prefers_quad = cameras.all(|fed| bindings::own_name(&fed.name) == "MatrixTransform");
    preview.program = Some(program.clone());
    preview.loop_guard = guard.clone();
    Some(preview)
}

/// Whether it changes what a GPU reads, and not what the preview does.
fn is_ignored_in_sampler(state: &State) -> bool {
    let name = state.name.to_ascii_lowercase();
    let value = state.value.to_ascii_lowercase();
    let is_off = value == "false" || value.chars().all(|c| matches!(c, '0' | '.' | 'f'));
    let picks_levels = name.contains("lod") || name == "maxmiplevel";
    value.ends_with("once") || ((picks_levels || name == "srgbtexture") && !is_off)
}

fn named(name: &str, kind: ParameterKind, location: &Location) -> Control {
    let parameter = Parameter {
        identifier: name.into(),
        name: name.into(),
        kind,
        location: location.clone(),
        ..Default::default()
    };
    Control { parameter, binding: Some(name.into()), ..Control::default() }
}

/// Matrices and arrays keep their initial values.
fn control(sources: &mut Sources, uniform: &Uniform) -> Option<Control> {
    let kind = match uniform.glsl_type.as_str() {
        ty if ty.starts_with("mat") || uniform.array_size.is_some() => return None,
        "bool" => ParameterKind::Bool,
        "float" | "int" | "uint" => ParameterKind::Scalar,
        _ => ParameterKind::Vector,
    };
    let mut control = named(&uniform.name, kind, &uniform.location);
    control.whole_range = match uniform.glsl_type.chars().next() {
        Some('b') => Some(bindings::BOOL_RANGE),
        Some('i') => Some(bindings::INT_RANGE),
        Some('u') => Some(bindings::UINT_RANGE),
        _ => None,
    };
    control.is_integer = control.whole_range.is_some();
    control.parameter.default.clone_from(&uniform.initial);
    control.parameter.default_slot = default_slot(sources, uniform);
    Some(control)
}

/// A member has no slot of its own: its variable has one initialiser for all of them.
fn default_slot(sources: &mut Sources, uniform: &Uniform) -> Option<DefaultSlot> {
    if uniform.name.contains('.') {
        return None;
    }
    let name = declared_name(sources, uniform)?;
    let (span, prefix) = hlsl::initializer_slot(sources, name)?;
    Some(DefaultSlot { location: sources.locate(span), prefix: prefix.into() })
}

/// A zero that the author wrote is meant.
fn suggestion(sources: &mut Sources, uniform: &Uniform) -> Option<Vec<f64>> {
    let name = declared_name(sources, uniform)?;
    let is_initialized = hlsl::initializer_slot(sources, name).is_some_and(|(_, prefix)| prefix.is_empty());
    if is_initialized || uniform.initial.iter().any(|&component| component != 0.0) {
        return None;
    }
    suggestions::suggest(uniform, &sources[name.file].text)
}

fn declared_name(sources: &mut Sources, uniform: &Uniform) -> Option<Span> {
    let location = &uniform.location;
    let file = sources.load(&location.file).ok()?;
    Some(Span::new(file, sources[file].offset(location.start())..sources[file].offset(location.end())))
}
