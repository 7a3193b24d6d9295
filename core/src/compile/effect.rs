//! The stages of an effect.

use alloc::vec::Vec;
use hashbrown::HashSet;

use super::{Run, Stages, causes};
use crate::{
    diagnostic::{Finding, List, Repair, has_errors},
    glsl, hlsl,
    interpolant::{self, Limits},
    preview,
    source::Span,
    target::Target,
};

/// A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
pub(super) fn compile(run: &mut Run) {
    let named = run.settings.target.and_then(Target::named);
    let target = named.unwrap_or_default();
    if let (Some(name), None) = (run.settings.target, named) {
        let known = List::names(Target::ALL.iter().map(|target| target.name()));
        let finding = causes::unknown_target(Span::new(run.entry, 0..0), name, known);
        run.findings.push(finding.repair(Repair::SwitchTarget(target)));
    }
    let wants_text = run.settings.stages == Stages::All;
    let analysis = analyze(run, target, wants_text);
    run.needed.extend(analysis.includes);
    run.findings.extend(analysis.findings);
    run.result.preprocessed_hlsl = wants_text.then_some(analysis.text);
    if !has_errors(&run.findings) {
        translate(run, &analysis.module);
    }
    if has_errors(&run.findings) && !analysis.is_plain && depends_on_target(run, target) {
        offer_other_targets(run, target);
    }
}

fn analyze(run: &mut Run, target: Target, wants_text: bool) -> hlsl::Analysis {
    let defines: Vec<_> = run.settings.defines.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
    let mut uniforms = Vec::new();
    for (name, value) in &run.settings.view.parameters {
        uniforms.extend(value.components().first().map(|&value| (name.as_str(), value)));
    }
    let options =
        hlsl::Options { defines: &defines, target: Some(target), uniforms: &uniforms, wants_text, wants_index: false };
    hlsl::analyze(&mut run.sources, run.entry, options)
}

fn translate(run: &mut Run, module: &hlsl::Module) {
    let pass = (run.settings.stages == Stages::All).then(|| run.settings.view.pass.unwrap_or(0));
    let translation = glsl::translate(module, &run.sources, run.settings.words, Limits::Profile, pass);
    let entry = run.entry;
    run.result.preview = pass.and_then(|_| preview::of_effect(&mut run.preview_context(), entry, &translation));
    let program = run.result.preview.as_mut().and_then(|preview| preview.program.as_mut());
    if let Some((program, toolchain)) = program.zip(module.toolchain) {
        program.states = preview::as_applied(&program.states, toolchain.target);
    }
    run.findings.extend(translation.findings);
    run.result.entry_points = translation.entry_points;
    run.result.links = translation.links;
    run.result.programs = translation.programs;
}

/// Whether another target could give other errors. Asking it costs a whole compile.
fn depends_on_target(run: &Run, target: Target) -> bool {
    let macros = || target.family().into_iter().flat_map(Target::macros);
    let names_a_macro = run.needed.iter().any(|&file| macros().any(|(name, _)| run.sources[file].text.contains(name)));
    names_a_macro || target == Target::Fna || run.findings.iter().any(hlsl::is_lifted_by_lenience)
}

/// Adds to each error the targets that do not give it, and that give none of their own. One that refuses the passes'
/// profiles is offered only for want of another, and the message says so.
fn offer_other_targets(run: &mut Run, target: Target) {
    let errors = |findings: &[Finding]| -> HashSet<_> {
        findings.iter().filter(|it| it.is_error()).map(|it| (it.span, it.code)).collect()
    };
    let ours = errors(&run.findings);
    let mut others = Vec::new();
    for other in target.family().into_iter().filter(|&other| other != target) {
        let hlsl::Analysis { module, mut findings, includes, .. } = analyze(run, other, false);
        if !has_errors(&findings) {
            interpolant::lay_out(&module, &run.sources, Limits::Profile, &mut findings);
        }
        let theirs = errors(&findings);
        if theirs.is_subset(&ours) {
            run.needed.extend(includes);
            others.push((other, theirs, findings.iter().any(hlsl::refuses_profile)));
        }
    }
    for finding in run.findings.iter_mut().filter(|it| it.is_error()) {
        let takers = others.iter().filter(|(_, theirs, _)| !theirs.contains(&(finding.span, finding.code)));
        let needs_other_profile = takers.clone().all(|&(.., refuses)| refuses);
        let takers = takers.filter(|&&(.., refuses)| refuses == needs_other_profile);
        let takers: Vec<_> = takers.map(|&(other, ..)| other).collect();
        if !takers.is_empty() {
            let titles = List::of(takers.iter().map(|other| other.title()));
            let phrase = if needs_other_profile { hlsl::taken_by_with_other_profile } else { hlsl::taken_by };
            *finding = finding.clone().reworded(|message| phrase(message, titles));
            finding.fixes.extend(takers.into_iter().map(Repair::SwitchTarget));
        }
    }
}
