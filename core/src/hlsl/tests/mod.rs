mod accepted;
mod limits;
mod preprocessor;
mod refused;
mod values;

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::*;
use crate::{Project, ProjectFile};

/// Analyses the first file, and describes each finding as its code and the text that it points at.
fn analyze_files(files: &[(&str, &str)]) -> (Analysis, Vec<String>) {
    let mut project = Project::default();
    project.files.extend(files.iter().map(|&(path, text)| ProjectFile::new(path, text)));
    let mut sources = Sources::new(&project);
    let entry = sources.load(files[0].0).unwrap();
    let analysis = analyze(
        &mut sources,
        entry,
        Options { target: Some(Target::OpenGl), wants_text: true, wants_index: true, ..Options::default() },
    );
    let describe = |finding: &Finding| format!("{} {}", finding.code, sources.text(finding.span));
    let findings = analysis.findings.iter().map(describe).collect();
    (analysis, findings)
}

fn findings(text: &str) -> Vec<String> {
    analyze_files(&[("Test.fx", text)]).1
}

fn codes(text: &str) -> Vec<String> {
    analyze_files(&[("Test.fx", text)]).0.findings.iter().map(|finding| finding.code.to_string()).collect()
}

#[track_caller]
fn accept(text: &str) -> Module {
    let (Analysis { module, findings, .. }, described) = analyze_files(&[("Test.fx", text)]);
    let errors: Vec<_> = findings.iter().zip(described).filter(|(finding, _)| finding.is_error()).collect();
    assert!(errors.is_empty(), "{:?}", errors.iter().map(|(finding, at)| (at, &finding.message)).collect::<Vec<_>>());
    assert!(module.functions.iter().all(|function| !function.has_errors));
    module
}

fn function(module: &Module, name: &str) -> FunctionId {
    FunctionId(module.functions.iter().position(|function| function.name.text == name).unwrap() as u32)
}

fn variable<'a>(module: &'a Module, name: &str) -> &'a Variable {
    module.variables.iter().find(|variable| variable.name.text == name).unwrap()
}
