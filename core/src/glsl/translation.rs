//! From a module without errors to its entry points, links and programs.

use alloc::{string::String, vec::Vec};

use super::{Guarded, Output, representation::numeric_name, write};
use crate::{
    diagnostic::{Finding, has_errors},
    hlsl::{Module, Variable},
    interpolant::{self, Limits, Pass},
    output::{EntryPoint, PassLink, Program, Uniform},
    source::Sources,
    words::Words,
};

#[derive(Default)]
pub struct Translation {
    pub findings: Vec<Finding>,
    pub entry_points: Vec<EntryPoint>,
    pub links: Vec<PassLink>,
    pub programs: Vec<Program>,
    /// The title of each pass.
    pub passes: Vec<String>,
    pub shown_pass: u32,
    /// The uniforms that pick its shaders from arrays.
    pub selectors: Vec<Uniform>,
    /// The shown pass. `None` where a finding says why.
    pub guarded: Option<Guarded>,
}

/// Lays out, links and writes every pass, and the `shown` one, counted through all techniques, once more for the preview.
pub fn translate(module: &Module, sources: &Sources, words: &Words, limits: Limits, shown: Option<u32>) -> Translation {
    let mut findings = Vec::new();
    let layout = interpolant::lay_out(module, sources, limits, &mut findings);
    let (entry_points, mut links) = layout.export(module, sources, words);
    let passes: Vec<_> = layout.passes.iter().map(Pass::title).collect();
    // A link can name a pass that an edit has since removed.
    let shown = shown.map(|pass| if (pass as usize) < passes.len() { pass } else { 0 });
    let shown_pass = shown.unwrap_or(0);
    let Output { programs, interfaces, guarded } =
        if has_errors(&findings) { Output::default() } else { write(module, &layout, sources, shown, &mut findings) };
    for (link, [vertex, pixel]) in links.iter_mut().zip(interfaces) {
        link.vertex_glsl = vertex;
        link.pixel_glsl = pixel;
    }
    let selectors = layout.passes.get(shown_pass as usize).map_or(&[][..], |pass| pass.selectors);
    let selectors = selectors.iter().map(|&id| selector(&module[id], sources)).collect();
    Translation { findings, entry_points, links, programs, passes, shown_pass, selectors, guarded }
}

/// It need be in no GLSL.
fn selector(variable: &Variable, sources: &Sources) -> Uniform {
    Uniform {
        name: variable.name.text.as_str().into(),
        glsl: String::new(),
        glsl_type: variable.ty.numeric().map_or("float", numeric_name).into(),
        semantic: None,
        array_size: None,
        initial: variable.value.clone().unwrap_or_else(|| [0.0].into()),
        location: sources.locate(variable.name.span),
    }
}
