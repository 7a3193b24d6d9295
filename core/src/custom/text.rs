//! Text that remembers where each part of it came from.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::{
    output::{CodePiece, CodeRule},
    source::{Sources, Span},
};

#[derive(Clone, Debug, Default)]
pub struct MappedText {
    text: String,
    stretches: Vec<Stretch>,
}

/// Runs from the end of the stretch before it. One without a rule maps to its span byte for byte.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    end: usize,
    span: Span,
    rule: Option<CodeRule>,
}

impl MappedText {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// About how many pieces the output has: one for each stretch and each line.
    pub fn piece_count(&self) -> usize {
        self.stretches.len() + self.text.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// The text, and a share for its map, which outweighs it where the stretches are short.
    pub(super) fn weight(&self) -> usize {
        self.text.len() + 8 * self.stretches.len()
    }

    /// Appends what the user wrote at `span`.
    pub(super) fn push_source(&mut self, text: &str, span: Span) {
        self.push(text, span, None);
    }

    /// Appends what the compiler writes for `span`.
    pub(super) fn push_generated(&mut self, text: &str, span: Span, rule: CodeRule) {
        self.push(text, span, Some(rule));
    }

    fn push(&mut self, text: &str, span: Span, rule: Option<CodeRule>) {
        if text.is_empty() {
            return;
        }
        self.text.push_str(text);
        match self.stretches.last_mut() {
            Some(last) if rule.is_some() && (last.span, last.rule) == (span, rule) => last.end = self.text.len(),
            _ => self.stretches.push(Stretch { end: self.text.len(), span, rule }),
        }
    }

    pub(super) fn push_slice(&mut self, other: &MappedText, range: Range<usize>) {
        for (text, span, rule) in other.parts(range) {
            self.push(text, span, rule);
        }
    }

    pub(super) fn append(&mut self, other: &MappedText) {
        self.push_slice(other, 0..other.text.len());
    }

    /// Appends `other` with each CRLF or lone CR turned into LF.
    pub(super) fn append_with_line_feeds(&mut self, other: &MappedText) {
        let mut start = 0;
        for (at, _) in other.text.match_indices('\r') {
            self.push_slice(other, start..at);
            start = at + 1;
            if !other.text[start..].starts_with('\n') {
                other.parts(at..start).for_each(|(_, span, rule)| self.push("\n", span, rule));
            }
        }
        self.push_slice(other, start..other.text.len());
    }

    /// The source text that a range copies, replaces or was made for.
    pub fn source_span(&self, range: Range<usize>) -> Span {
        let mut spans = self.parts(range.clone()).map(|(_, span, _)| span);
        match spans.next() {
            Some(first) => spans.last().map_or(first, |last| first.to(last)),
            None if range.start < self.text.len() => self.source_span(range.start..self.text.len()).at_start(),
            None => self.stretches.last().map(|last| last.span.at_end()).unwrap_or_default(),
        }
    }

    fn parts(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Span, Option<CodeRule>)> {
        let first = self.stretches.partition_point(|stretch| stretch.end <= range.start);
        (first..self.stretches.len()).map_while(move |index| {
            let Stretch { end, span, rule } = self.stretches[index];
            let start = self.stretches[..index].last().map_or(0, |before| before.end);
            let part = range.start.max(start)..range.end.min(end);
            let span = if rule.is_some() { span } else { span.slice(part.start - start..part.end.max(start) - start) };
            (!part.is_empty()).then(|| (&self.text[part], span, rule))
        })
    }

    pub(super) fn to_output(&self, sources: &Sources) -> Vec<CodePiece> {
        let mut pieces = Vec::new();
        let mut add = |text: &str, span: Span, rule: Option<CodeRule>| {
            pieces.push(CodePiece { length: text.encode_utf16().count() as u32, location: sources.locate(span), rule });
        };
        for (text, span, rule) in self.parts(0..self.text.len()) {
            if rule.is_some() {
                add(text, span, rule);
                continue;
            }
            let mut start = 0;
            for line in text.split_inclusive('\n') {
                add(line, span.slice(start..start + line.trim_end_matches('\n').len()), None);
                start += line.len();
            }
        }
        pieces
    }
}
