//! What the files that nodes include mean for checking: which faults in them count, and what an absent one explains.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashSet;

use super::{causes, check::is_unknown_name};
use crate::{
    diagnostic::{Finding, List},
    hlsl::Analysis,
    source::{FileId, Sources, Span, shader_files::usual_place},
    standalone::Included,
};

/// How many of the unknown names are shown in the message, and pointed at.
const MAX_NAMED: usize = 6;

/// Whether the code of the generated `file` can run. A library's function that it never calls may well be broken.
pub fn is_runnable(analysis: &Analysis, file: FileId) -> bool {
    let mut errors = analysis.findings.iter().filter(|finding| finding.is_error()).peekable();
    if errors.peek().is_none() {
        return true;
    }
    if errors.any(|error| error.span.file == file || error.code.is_limit()) {
        return false;
    }
    let functions = &analysis.module.functions;
    let mut is_reached: Vec<_> = functions.iter().map(|function| function.name.span.file == file).collect();
    let mut unread: Vec<_> = functions.iter().filter(|function| function.name.span.file == file).collect();
    if unread.is_empty() {
        return false;
    }
    while let Some(function) = unread.pop() {
        if function.has_errors {
            return false;
        }
        let callees = function.calls.iter().map(|callee| callee.0 as usize);
        unread.extend(callees.filter(|&id| !core::mem::replace(&mut is_reached[id], true)).map(|id| &functions[id]));
    }
    true
}

/// The includes that lead nowhere, each with the unknown names that it may declare.
#[derive(Default)]
pub struct Absences(Vec<Absence>);

struct Absence {
    path: String,
    span: Span,
    unknown: Vec<Finding>,
    /// The nodes that cannot run for lack of it.
    nodes: Vec<Span>,
}

fn is_of_engine(path: &str) -> bool {
    usual_place(path).is_some_and(|place| place.starts_with("Engine/"))
}

impl Absences {
    pub fn note(&mut self, included: &Included) {
        for (path, span) in &included.absent {
            if !self.0.iter().any(|known| known.path.eq_ignore_ascii_case(path)) {
                self.0.push(Absence { path: path.clone(), span: *span, unknown: vec![], nodes: vec![] });
            }
        }
    }

    /// Takes the findings about unknown names, if the node lacks an include. The project's own file is the likelier one.
    pub fn explain(&mut self, node: Span, included: &Included, findings: &mut Vec<Finding>) {
        let Some((path, _)) = included.absent.iter().min_by_key(|(path, _)| is_of_engine(path)) else { return };
        let Some(absence) = self.0.iter_mut().find(|known| known.path.eq_ignore_ascii_case(path)) else { return };
        let before = absence.unknown.len();
        // A name that is a slip away from a known one keeps its own message, and its fix.
        absence.unknown.extend(findings.extract_if(.., |finding| is_unknown_name(finding) && finding.fixes.is_empty()));
        if absence.unknown.len() > before {
            absence.nodes.push(node);
        }
    }

    /// The absent file that explains why a node cannot run, with its place, where one notice stands for many names.
    pub fn behind(&self, node: Span, sources: &Sources) -> Option<(&str, Span)> {
        let absence = self.0.iter().find(|absence| absence.nodes.contains(&node))?;
        (absence.distinct(sources).len() > 1).then_some((&absence.path, absence.span))
    }

    pub fn findings(&self, sources: &Sources) -> Vec<Finding> {
        self.0.iter().flat_map(|absence| absence.findings(sources)).collect()
    }
}

impl Absence {
    /// The first use of each unknown name.
    fn distinct<'a>(&'a self, sources: &'a Sources) -> Vec<(&'a str, Span)> {
        let mut seen = HashSet::new();
        let name = |finding: &'a Finding| {
            let written = ["text", "name"].into_iter().find_map(|hole| finding.cause().text(hole));
            written.unwrap_or_else(|| sources.text(finding.span))
        };
        self.unknown.iter().map(|finding| (name(finding), finding.span)).filter(|it| seen.insert(it.0)).collect()
    }

    fn findings(&self, sources: &Sources) -> Vec<Finding> {
        let help = causes::add_file_at(&usual_place(&self.path).unwrap_or_else(|| self.path.clone()));
        let names = self.distinct(sources);
        if names.len() > 1 {
            let shown = &names[..names.len().min(MAX_NAMED)];
            let more = (names.len() > MAX_NAMED).then(|| "…".into());
            let list = List::of(shown.iter().map(|(name, _)| format!("`{name}`")).chain(more));
            let finding = causes::names_of_absent_include(self.span, &self.path, names.len(), list).help(help);
            return vec![shown.iter().fold(finding, |finding, &(_, span)| finding.label(span, causes::unknown_here()))];
        }
        // One name may as well be a slip. The engine's files are expected to be absent.
        let with_help = |finding: &Finding| finding.clone().help(causes::include_may_declare(&self.path));
        let mut findings: Vec<_> = self.unknown.iter().map(with_help).collect();
        if !is_of_engine(&self.path) {
            findings.push(causes::include_absent(self.span, &self.path).help(help));
        }
        findings
    }
}
