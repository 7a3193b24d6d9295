//! Diagnostics that a source turns off, with `#pragma disable_warning(…)` or `// disable_warning …` and their `_error`
//! twins. They are read from the raw text, so no `#if` hides them.

use alloc::vec::Vec;
use core::ops::Range;
use hashbrown::HashMap;

use super::{
    causes,
    directive::{split_directive, split_word, without_comment},
    doc::doc_text,
};
use crate::{
    body::line_end,
    diagnostic::{Code, Finding, Severity, families::dsh},
    source::{FileId, Span},
};

#[derive(Debug, Default)]
pub struct Suppressions {
    /// Its pragmas cover every file.
    entry: FileId,
    rules: HashMap<(FileId, Code, bool), Coverage>,
}

#[derive(Debug, Default)]
struct Coverage {
    is_whole_file: bool,
    /// In order, each with its line break.
    lines: Vec<Range<usize>>,
}

impl Suppressions {
    pub(super) fn new(entry: FileId) -> Self {
        Self { entry, rules: HashMap::new() }
    }

    /// Removes the findings that are disabled, and returns the errors among them: they do not stop a stage, but are
    /// reported after all when the compile cannot go on and nothing else says why.
    pub fn apply(&self, findings: &mut Vec<Finding>) -> Vec<Finding> {
        let mut errors = Vec::new();
        findings.retain(|finding| {
            let is_disabled = self.disables(finding);
            if is_disabled && finding.is_error() {
                errors.push(finding.clone());
            }
            !is_disabled
        });
        errors
    }

    pub(super) fn disables(&self, finding: &Finding) -> bool {
        let coverage = |file| self.rules.get(&(file, finding.code, finding.is_error()));
        let at = finding.span.start as usize;
        let covers = |coverage: &Coverage| {
            let line = coverage.lines.get(coverage.lines.partition_point(|line| line.end <= at));
            coverage.is_whole_file || line.is_some_and(|line| line.start <= at)
        };
        finding.severity != Severity::Info
            && (coverage(self.entry).is_some_and(|coverage| coverage.is_whole_file)
                || coverage(finding.span.file).is_some_and(covers))
    }

    pub(super) fn read(&mut self, text: &str, file: FileId, findings: &mut Vec<Finding>) {
        if !text.contains("disable_") {
            return;
        }
        let mut waiting = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let end = line_end(text, start);
            let line = &text[start..end];
            let (code, comment) = line.split_at(without_comment(line).len());
            if let Some(("pragma", rest)) = split_directive(code) {
                for (code, is_error) in read_list(rest, Span::new(file, start..start + code.len()), findings) {
                    self.rules.entry((file, code, is_error)).or_default().is_whole_file = true;
                }
            }
            let list = comment.strip_prefix("//").unwrap_or_default();
            waiting.extend(read_list(list, Span::new(file, start..end), findings));
            if !code.trim().is_empty() || doc_text(comment).is_some() {
                for (code, is_error) in waiting.drain(..) {
                    self.rules.entry((file, code, is_error)).or_default().lines.push(start..end + 1);
                }
            }
            start = end + 1;
        }
    }
}

/// Whether the list is of errors, and its text.
fn split_list(text: &str) -> Option<(bool, &str)> {
    match split_word(text) {
        ("disable_warning", list) => Some((false, list)),
        ("disable_error", list) => Some((true, list)),
        _ => None,
    }
}

/// `text` ends where `span` does.
fn read_list(text: &str, span: Span, findings: &mut Vec<Finding>) -> Vec<(Code, bool)> {
    let Some((is_error, list)) = split_list(text) else { return Vec::new() };
    let is_separator = |character: char| character.is_whitespace() || matches!(character, ',' | '(' | ')');
    let from_end = |length: usize| span.end - length as u32;
    let mut rest = list.trim_start_matches(is_separator);
    if rest.is_empty() {
        let span = Span { start: from_end(text.trim_start().len()), ..span };
        findings.push(causes::empty_suppression(span));
    }
    let mut codes = Vec::new();
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        let digits = word.split_at_checked(3).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("DSH"));
        let digits = digits.filter(|(_, digits)| digits.len() == 4 && !digits.starts_with('+'));
        match digits.and_then(|(_, digits)| digits.parse().ok()) {
            Some(number) => codes.push((dsh(number), is_error)),
            None => {
                let span = Span { start: from_end(rest.len()), end: from_end(after.len()), ..span };
                causes::bad_suppressed_code(span, word).add_to(findings);
            }
        }
        rest = after.trim_start_matches(is_separator);
    }
    codes
}
