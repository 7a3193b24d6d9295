//! Turns findings, which point at bytes, into diagnostics that stand on their own.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::{HashMap, HashSet};

use super::Run;
use crate::{
    diagnostic::{Code, Finding, MAX_FINDINGS, Repair, TOO_MANY_FINDINGS, create_file, switch_target, usual_fix},
    output::{Compilation, Diagnostic, Fix, Label, TextEdit},
    source::{Sources, Span},
    words::{Words, shortened},
};

pub(super) fn finish(run: Run) -> Compilation {
    let Run { sources, settings, mut findings, needed, result, .. } = run;
    if result.whole_source.is_some() {
        leave_out_wrapper(&sources, &mut findings);
    }
    let mut seen = HashSet::new();
    let files = needed.into_iter().filter(|&file| seen.insert(file));
    Compilation {
        files: files.map(|file| sources[file].shown_path().to_string()).collect(),
        diagnostics: diagnostics(&sources, findings, settings.words),
        ..result
    }
}

/// Nothing can be edited in a fragment's wrapper, and only an error there is worth telling.
fn leave_out_wrapper(sources: &Sources, findings: &mut Vec<Finding>) {
    let is_hidden = |span: &Span| sources[span.file].hides(span.start) || sources[span.file].hides(span.end);
    findings.retain(|finding| finding.is_error() || !is_hidden(&finding.span));
    for finding in findings {
        finding.labels.retain(|(span, _)| !is_hidden(span));
        finding.fixes.retain(|fix| match fix {
            Repair::Replace { edits, .. } => !edits.iter().any(|(span, _)| is_hidden(span)),
            _ => true,
        });
    }
}

/// Errors first, each severity in source order. Code that is inlined or embedded twice reports once.
pub fn diagnostics(sources: &Sources, mut findings: Vec<Finding>, words: &Words) -> Vec<Diagnostic> {
    findings.sort_by_key(|finding| (finding.severity, finding.span, finding.code));
    findings.dedup_by(|a, b| (a.span, a.code, &a.message) == (b.span, b.code, &b.message));
    let first_left_out =
        findings.iter().find(|finding| finding.code == TOO_MANY_FINDINGS).or(findings.get(MAX_FINDINGS));
    if let Some(span) = first_left_out.map(|finding| finding.span) {
        findings.retain(|finding| finding.code != TOO_MANY_FINDINGS);
        findings.truncate(MAX_FINDINGS);
        findings.insert(0, Finding::too_many_findings(span));
    }
    let mut catalogue_fixes = HashMap::<Code, String>::new();
    let mut catalogue_fix = |code: Code| {
        let look_up = || usual_fix(code, words).unwrap_or_default();
        catalogue_fixes.entry(code).or_insert_with(look_up).clone()
    };
    let diagnostic = |finding: Finding| {
        let location = sources.locate(finding.span);
        let help = finding.help.as_ref().map(|help| words.say(help)).or_else(|| words.help(finding.cause()));
        let labels =
            finding.labels.iter().filter(|(span, _)| *span != finding.span && !sources.is_generated(span.file));
        Diagnostic {
            code: finding.code.to_string(),
            severity: finding.severity,
            message: shortened(&words.say(&finding.message)),
            help: help.unwrap_or_else(|| catalogue_fix(finding.inner_code.unwrap_or(finding.code))),
            file: location.file,
            line: location.line,
            column: location.column,
            end_line: location.end_line,
            end_column: location.end_column,
            inner_code: finding.inner_code.map(|code| code.to_string()),
            labels: labels
                .map(|(span, label)| Label { location: sources.locate(*span), message: words.say(label) })
                .collect(),
            fixes: finding.fixes.into_iter().map(|repair| fix(sources, repair, words)).collect(),
        }
    };
    findings.into_iter().map(diagnostic).collect()
}

fn fix(sources: &Sources, repair: Repair, words: &Words) -> Fix {
    match repair {
        Repair::Replace { title, edits } => {
            let edits = edits.into_iter().map(|(span, text)| TextEdit::new(sources.locate(span), text)).collect();
            Fix { title: words.say(&title), edits, ..Fix::default() }
        }
        Repair::CreateFile { path } => {
            Fix { title: words.say(&create_file(&path)), create_file: Some(path), ..Fix::default() }
        }
        Repair::SwitchTarget(target) => Fix {
            title: words.say(&switch_target(target.title())),
            target: Some(target.name().into()),
            ..Fix::default()
        },
    }
}
