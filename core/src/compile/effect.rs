//! The stages of an effect. A material's standalone shader takes the same way from its typed tree on.

use alloc::{string::String, vec::Vec};

use super::Run;
use crate::{
    diagnostic::{Finding, has_errors},
    glsl,
    hlsl::{self, Module},
    interpolant::{self, Limits, Pass},
    output::{EntryPoint, PassLink, Program},
    source::Sources,
};

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub limits: Limits,
    /// The pass to write a second time for the preview, counted through all techniques.
    pub preview_pass: Option<u32>,
}

#[derive(Default)]
pub(super) struct Translation {
    pub findings: Vec<Finding>,
    pub entry_points: Vec<EntryPoint>,
    pub links: Vec<PassLink>,
    pub programs: Vec<Program>,
    /// The title of each pass.
    pub passes: Vec<String>,
    pub shown_pass: u32,
    /// The shown pass, with a guard on its loops. `None` where a finding says why.
    pub guarded: Option<Program>,
}

pub(super) fn compile(run: &mut Run) {
    let own = run.defines.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let defines: Vec<_> = hlsl::EFFECT_MACROS.into_iter().chain(own).collect();
    let options = hlsl::Options { defines: &defines, wants_text: true, wants_index: false };
    let analysis = hlsl::analyze(&mut run.sources, run.entry, options);
    run.needed.extend(analysis.includes);
    run.findings.extend(analysis.findings);
    run.result.preprocessed_hlsl = Some(analysis.text);
    if has_errors(&run.findings) {
        return;
    }
    let options = Options { limits: Limits::Profile, preview_pass: Some(run.view.pass.unwrap_or(0)) };
    let translation = translate(&analysis.module, &run.sources, options);
    run.findings.extend(translation.findings);
    run.result.entry_points = translation.entry_points;
    run.result.links = translation.links;
    run.result.programs = translation.programs;
    super::preview::effect(run, translation.passes, translation.shown_pass, translation.guarded);
}

/// Lays out, links and writes every pass of a module that has no errors.
pub(super) fn translate(module: &Module, sources: &Sources, options: Options) -> Translation {
    let mut findings = Vec::new();
    let layout = interpolant::lay_out(module, sources, options.limits, &mut findings);
    let (entry_points, mut links) = layout.export(module, sources);
    let passes: Vec<_> = layout.passes.iter().map(Pass::title).collect();
    // A link can name a pass that an edit has since removed.
    let shown_pass = options.preview_pass.filter(|&pass| (pass as usize) < passes.len()).unwrap_or(0);
    let output = match has_errors(&findings) {
        true => glsl::Output::default(),
        false => {
            glsl::write(module, &layout, sources, options.preview_pass.map(|_| shown_pass as usize), &mut findings)
        }
    };
    for (link, [vertex, pixel]) in links.iter_mut().zip(output.interfaces) {
        (link.vertex_glsl, link.pixel_glsl) = (vertex, pixel);
    }
    Translation {
        findings,
        entry_points,
        links,
        programs: output.programs,
        passes,
        shown_pass,
        guarded: output.guarded,
    }
}
