//! HLSL from text to a typed tree: the C preprocessor, the effect top level and the checker. Knows no DreamShader.

pub mod causes;
mod check;
mod constant;
mod effect;
pub mod flow;
mod index;
mod integers;
mod mgfxc;
mod modulo;
mod preprocess;
mod profile;
mod query;
mod slot;
#[cfg(test)]
mod tests;
mod tree;

use alloc::{string::String, vec::Vec};

pub use constant::{Reads, evaluate};
pub use index::{Index, Symbol, SymbolKind};
pub use integers::{FloatIntegers, with_float_integers};
pub use mgfxc::{
    causes::{taken_by, taken_by_with_other_profile},
    refuses_profile,
};
pub use preprocess::DIRECTIVES;
pub use profile::{Profile, Toolchain};
pub use query::{array_sizes, indexable_parts};
pub use slot::{initializer_slot, list_elements};
pub use tree::*;

use crate::{
    diagnostic::{Finding, Repair},
    source::{FileId, Sources, Span},
    syntax::Tree,
    target::Target,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Each macro to start with, as its name and its text. Of two with one name the later counts.
    pub defines: &'a [(&'a str, &'a str)],
    /// Gives its macros, and judges the file if that has techniques. `None` for a material's code.
    pub target: Option<Target>,
    /// Values that replace these uniforms' initial ones where a pass picks from an array of shaders.
    pub uniforms: &'a [(&'a str, f64)],
    /// Whether to fill [`Analysis::text`].
    pub wants_text: bool,
    /// Whether to fill [`Analysis::index`], for the editor. No shader is then followed.
    pub wants_index: bool,
}

#[derive(Debug, Default)]
pub struct Analysis {
    /// All that could be made out, errors or not.
    pub module: Module,
    pub findings: Vec<Finding>,
    /// The files that were included, each once.
    pub includes: Vec<FileId>,
    /// The source after preprocessing.
    pub text: String,
    pub index: Index,
    /// Whether it is a `.hlsl` file without techniques, which is no target's to judge.
    pub is_plain: bool,
}

/// Preprocesses, parses and checks `entry`. An error in one function leaves the others whole.
pub fn analyze(sources: &mut Sources, entry: FileId, options: Options) -> Analysis {
    let mut findings = Vec::new();
    let mut recorder = index::Recorder::new(options.wants_index);
    let defines = [options.target.map_or(&[][..], Target::macros), options.defines].concat();
    let is_hlsl_file = sources[entry].path.to_ascii_lowercase().ends_with(".hlsl");
    let fxc_target = options.target.filter(|_| !is_hlsl_file);
    let preprocessed = preprocess::preprocess(sources, entry, &defines, fxc_target, &mut findings, &mut recorder);
    let text = if options.wants_text { preprocess::readable(&preprocessed.tokens) } else { String::new() };
    let has_techniques = effect::has_techniques(&preprocessed.tokens);
    let is_plain = !has_techniques && is_hlsl_file;
    let row_major = preprocessed.packing.obeyed(options.target, is_plain, &mut findings);
    let preprocessor_findings = findings.len();
    let target = options.target.filter(|_| has_techniques);
    let spelling = target.map(|target| mgfxc::check_tokens(&preprocessed.tokens, target));

    let end = Span::new(entry, 0..sources[entry].text.len()).at_end();
    let mut effect = effect::parse(preprocessed.tokens, end, &mut findings);
    let toolchain = target.and_then(|target| Toolchain::of(&effect, target));
    let (mut module, values) =
        check::check(&effect, toolchain, &row_major, options.uniforms, &mut findings, &mut recorder);
    // The later stages can reuse its memory.
    effect.tree = Tree::default();
    sources.add_work(values);
    findings.extend(spelling.into_iter().flatten());
    if let Some(toolchain) = module.toolchain.filter(|_| !options.wants_index) {
        mgfxc::judge(&effect, toolchain, &mut module, &mut findings);
    }

    if preprocessed.is_incomplete {
        findings.truncate(preprocessor_findings);
    }
    for finding in &mut findings[preprocessor_findings..] {
        modulo::mend_fix(finding, sources);
        // What is wrong may stand in the macro's body, where an edit of its use would not reach.
        if let Some(name) = preprocessed.expansions.get(&finding.span) {
            *finding = finding.clone().reworded(|message| causes::in_macro(message, name));
            finding.fixes.retain(|repair| !matches!(repair, Repair::Replace { .. }));
        }
    }
    Analysis { module, findings, includes: preprocessed.includes, text, index: recorder.finish(), is_plain }
}

/// Whether it is an error that fxc's flag for old code would lift.
pub fn is_lifted_by_lenience(finding: &Finding) -> bool {
    causes::is::uniform_written(finding) || causes::is::half_global(finding)
}
