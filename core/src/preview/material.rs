//! The preview of a graph: its program, its controls, and what the picture has to own up to.

use alloc::vec::Vec;
use hashbrown::HashSet;

use super::{
    Context, FunctionSource, Material, Outcome, bindings, causes,
    check::Checker,
    retry::{self, Built},
};
use crate::{
    diagnostic::{Finding, Phrase},
    glsl::{self, Guarded, Translation},
    graph::{self, FlatGraph},
    lang::bound::{Kind, ParameterRole, ProductKind, Type},
    output::{Control, Preview, PreviewMaterial, StandIn},
    source::{Location, Sources, Span},
    standalone::{Remark, Standalone, Supplied},
};

pub(super) fn show(context: &mut Context, checker: &mut Checker, material: &Material) -> Outcome {
    let graph = material.graph;
    let Built { mut shader, file, mut translation } = retry::build(context, checker, material);
    let mut remarks = core::mem::take(&mut shader.remarks);
    let sources = &*context.sources;
    let origin =
        |span: Span| shader.text.origin(span.range()).filter(|_| span.file == file).map_or(graph.span, |it| it.span);
    relocate(&mut translation, |location| {
        let offsets = [location.start(), location.end()].map(|position| sources[file].offset(position));
        *location = sources.locate(origin(Span::new(file, offsets[0]..offsets[1])));
    });

    let mut findings = Vec::new();
    if translation.guarded.is_none() {
        findings
            .push(why_there_is_none(&translation.findings, origin).unwrap_or_else(|| causes::no_shader(graph.span)));
    }
    for node in &shader.nodes {
        let fault = checker.faults.get(&node.span);
        if let Some((path, span)) = checker.absences.behind(node.span, sources).filter(|_| fault.is_some()) {
            remarks.push(Remark::Approximation(span, causes::replaced_without_include(path)));
            continue;
        }
        findings
            .extend(fault.map(|fault| causes::node_is_replaced(fault.span, &node.description, fault.message.clone())));
    }
    let mut approximations = sort_remarks(sources, material, remarks, &mut findings);
    if shader.look.domain == "Volume" && context.view.node.is_none() {
        translation.guarded = None;
        approximations.clear();
        findings.push(causes::volume(graph.span));
    }
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert((finding.span, finding.message.clone())));

    let mut preview = describe(context, graph, &shader);
    preview.notices.extend(findings.iter().map(|finding| context.notice(finding.span, &finding.message)));
    preview.notices.extend(approximations.iter().map(|(span, message)| context.notice(*span, message)));
    if let Some(Guarded { program, guard }) = translation.guarded {
        preview.feeds = program.uniforms.iter().filter_map(bindings::fed_by_semantic).collect();
        preview.stand_ins = program.samplers.iter().map(|sampler| stand_in(&shader, &sampler.name)).collect();
        preview.program = Some(program);
        preview.loop_guard = guard;
    }
    Outcome {
        preview: Some(preview),
        standalone_hlsl: Some(shader.text.text),
        entry_points: translation.entry_points,
        links: translation.links,
        programs: translation.programs,
        findings,
        includes: Vec::new(),
    }
}

/// The weightiest of the findings of a shader that gave no program, at its place in the source.
fn why_there_is_none(findings: &[Finding], origin: impl Fn(Span) -> Span) -> Option<Finding> {
    let error = findings.iter().find(|finding| finding.is_error());
    let limit = findings.iter().find(|finding| finding.code == glsl::TOO_MUCH);
    let reason = error.or(limit).or(findings.first())?;
    let cause = if reason.code == glsl::TOO_MUCH { causes::shader_too_much } else { causes::shader_at_fault };
    Some(cause(origin(reason.span), reason.message.clone()))
}

/// Adds the remarks that are worth a diagnostic to `findings`, and gives each of the others once.
fn sort_remarks(
    sources: &Sources,
    material: &Material,
    remarks: Vec<Remark>,
    findings: &mut Vec<Finding>,
) -> Vec<(Span, Phrase)> {
    let mut notices = Vec::new();
    for remark in remarks {
        match remark {
            Remark::Gap(finding) => findings.push(finding),
            Remark::Approximation(span, message) => notices.push((span, message)),
            Remark::MissingFunction(span, path) => match (material.source_of)(&path) {
                FunctionSource::Missing if graph::asset_key(&path).starts_with("/engine/") => findings
                    .push(causes::engine_function_unknown(span, path.rsplit(['/', '.']).next().unwrap_or(&path))),
                FunctionSource::Missing => findings.push(causes::function_not_built(span, &path)),
                FunctionSource::Sound => findings.push(causes::function_gives_nothing(span, &path)),
                // That file's own errors are the diagnostics.
                FunctionSource::Broken(file) => {
                    notices.push((span, causes::function_is_broken(&path, &sources[file].path)))
                }
            },
        }
    }
    let mut seen = HashSet::new();
    notices.retain(|(_, message)| seen.insert(message.clone()));
    notices
}

/// Visits each location, all of which point into the generated text.
fn relocate(translation: &mut Translation, mut visit: impl FnMut(&mut Location)) {
    for entry in &mut translation.entry_points {
        visit(&mut entry.location);
        entry.inputs.iter_mut().chain(&mut entry.outputs).for_each(|leaf| visit(&mut leaf.location));
    }
    for suggestion in translation.links.iter_mut().flat_map(|link| &mut link.suggestions) {
        visit(&mut suggestion.location);
        suggestion.edits.clear();
    }
    let programs =
        translation.programs.iter_mut().chain(translation.guarded.as_mut().map(|guarded| &mut guarded.program));
    programs.flat_map(|program| &mut program.uniforms).for_each(|uniform| visit(&mut uniform.location));
}

fn stand_in(shader: &Standalone, texture: &str) -> StandIn {
    match texture {
        "PreviewSceneColor" => StandIn::SceneColor,
        "PreviewSceneGeometry" => StandIn::SceneGeometry,
        _ => shader.stand_ins.get(texture).copied().unwrap_or_default(),
    }
}

/// All of a preview that does not depend on its program.
fn describe(context: &Context, graph: &FlatGraph, shader: &Standalone) -> Preview {
    let mut controls = Vec::new();
    for (index, parameter) in shader.parameters.iter().enumerate() {
        let binding = shader.bindings.get(&(index as u32)).cloned();
        if parameter.ty == Type::Sampler || (parameter.role == ParameterRole::Constant && binding.is_none()) {
            continue;
        }
        let whole_range = match parameter.ty {
            Type::Numeric(Kind::Bool, _) => Some(bindings::BOOL_RANGE),
            Type::Numeric(Kind::Int, _) => Some(bindings::INT_RANGE),
            Type::Numeric(Kind::Uint, _) => Some(bindings::UINT_RANGE),
            _ => None,
        };
        let is_integer = matches!(parameter.ty, Type::Numeric(kind, _) if kind.is_integer());
        let mut parameter = graph::describe_parameter(context.sources, parameter);
        let supplied = shader.supplied.get(&(index as u32));
        if let Some(supplied) = supplied {
            parameter.group = Some(context.words.say(&causes::game_group()));
            parameter.description = match supplied {
                Supplied::Node(class) => context.words.keyed("builtins-node", class),
                Supplied::Other(about) => Some(context.words.say(about)),
                Supplied::Setting { label, about } => {
                    parameter.name = context.words.say(label);
                    Some(context.words.say(about))
                }
            };
        } else if index >= graph.parameters.len() {
            parameter.group = Some(context.words.say(&causes::inputs_group()));
        }
        controls.push(Control { parameter, binding, is_integer, whole_range, is_from_game: supplied.is_some() });
    }
    let look = shader.look;
    Preview {
        material: Some(PreviewMaterial {
            domain: look.domain.into(),
            blend: look.blend.into(),
            is_lit: look.is_lit,
            is_filmic: look.is_filmic,
        }),
        prefers_plane: look.model == "SingleLayerWater" || look.domain == "DeferredDecal",
        prefers_quad: matches!(look.domain, "UI" | "PostProcess")
            || (graph.kind == ProductKind::Function && !look.is_lit),
        controls,
        outputs: graph.outputs.0.iter().map(|name| name.as_str().into()).collect(),
        chosen: graph.outputs.1 as u32,
        ..Preview::default()
    }
}
