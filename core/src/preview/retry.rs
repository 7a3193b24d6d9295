//! Writes a material's shader, checks it and translates it, again and again while that changes how a node is treated.

use alloc::{rc::Rc, vec::Vec};

use super::{
    Context, Material,
    check::{Analyzed, Checker, carry_back},
    includes::is_runnable,
};
use crate::{
    custom::Node,
    glsl::{self, Translation},
    interpolant::Limits,
    source::FileId,
    standalone::{self, Standalone, Treatment},
};

/// One try finds the nodes with errors, the next those that GLSL cannot express, and the last runs without them.
const TRIES: usize = 3;

/// The last try.
pub struct Built {
    pub shader: Standalone,
    /// The shader's text among the sources. All places in `translation` point into it.
    pub file: FileId,
    pub translation: Translation,
}

pub fn build(context: &mut Context, checker: &mut Checker, material: &Material) -> Built {
    let mut nodes: Vec<_> = material.customs.values().collect();
    nodes.sort_by_key(|node| node.span);
    nodes.into_iter().for_each(|node| drop(checker.read_includes(context.sources, node)));
    let mut tries = 0;
    loop {
        tries += 1;
        let treatments = checker.treatments.clone();
        let shader = standalone::write(&checker.library, material.graph, material.customs, &treatments);
        let analyzed = checker.analyze(context.sources, &shader.text);
        let translation = if !is_runnable(&analyzed.analysis, analyzed.file) {
            shader.nodes.iter().for_each(|node| checker.check(context.sources, node));
            Translation { findings: analyzed.analysis.findings, ..Translation::default() }
        } else {
            checker.accept(context.sources, &shader.text, &analyzed, &shader.nodes);
            translate(context, checker, &shader, &analyzed)
        };
        if tries == TRIES || checker.treatments == treatments {
            return Built { shader, file: analyzed.file, translation };
        }
    }
}

/// Also gives up on each node that has no GLSL.
fn translate(context: &mut Context, checker: &mut Checker, shader: &Standalone, analyzed: &Analyzed) -> Translation {
    let translation =
        glsl::translate(&analyzed.analysis.module, context.sources, context.words, Limits::WebGl2, Some(0));
    let mut blamed = Vec::new();
    for finding in &translation.findings {
        if finding.span.file == analyzed.file {
            blamed.extend(shader.text.origin(finding.span.range()).and_then(|origin| Some((finding, origin.node?))));
        } else {
            let includes_it = |node: &&Rc<Node>| {
                checker.library.read_includes(context.sources, node).files.contains(&finding.span.file)
            };
            blamed.extend(shader.nodes.iter().filter(includes_it).map(|node| (finding, node)));
        }
    }
    for (finding, node) in blamed {
        let finding = carry_back(context.sources, finding.clone(), &shader.text, analyzed.file, node);
        if finding.code == glsl::UNTRANSLATABLE && checker.treatments.get(&node.span) != Some(&Treatment::Replaced) {
            checker.give_up(node, finding.clone());
        }
        checker.findings.push(finding);
    }
    translation
}
