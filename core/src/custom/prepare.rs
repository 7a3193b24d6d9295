//! A body as the later steps see it: its leading includes blanked, and its `UE.` calls replaced by their inputs.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{MappedText, causes};
use crate::{
    body::{Body, PieceKind, RewriteKind, pieces},
    diagnostic::Finding,
    output::CodeRule,
};

pub struct Prepared {
    pub text: MappedText,
    pub includes: Vec<String>,
}

pub fn prepare(body: &Body, findings: &mut Vec<Finding>) -> Prepared {
    let normalized = mapped(body);
    let mut replacements = Vec::new();
    let mut includes = Vec::new();
    let mut end = 0;
    while let Some((directive, path)) = leading_include(&body.text, end) {
        if path.is_empty() {
            findings.push(causes::include_without_path(body.source_span(directive.clone())));
        }
        includes.push(path.into());
        end = directive.end;
        replacements.push((directive.clone(), blanked(&body.text[directive]), CodeRule::Include));
    }
    let sites = body.sites.iter().filter(|site| site.range.start >= end);
    replacements.extend(
        sites.map(|site| {
            (site.range.clone(), padded(&site.input, &body.text[site.range.clone()]), CodeRule::LiftedCall)
        }),
    );

    let mut text = MappedText::default();
    let mut copied = 0;
    for (range, replacement, rule) in replacements {
        text.push_slice(&normalized, copied..range.start);
        copied = range.end;
        text.push_generated(&replacement, body.source_span(range), rule);
    }
    text.push_slice(&normalized, copied..body.text.len());
    Prepared { text, includes }
}

fn mapped(body: &Body) -> MappedText {
    let mut text = MappedText::default();
    let mut copied = 0;
    for rewrite in &body.rewrites {
        text.push_source(&body.text[copied..rewrite.range.start], body.source_span(copied..rewrite.range.start));
        let rule = match rewrite.kind {
            RewriteKind::Alias => CodeRule::Alias,
            RewriteKind::Namespace => CodeRule::Namespace,
        };
        text.push_generated(&body.text[rewrite.range.clone()], rewrite.span, rule);
        copied = rewrite.range.end;
    }
    text.push_source(&body.text[copied..], body.source_span(copied..body.text.len()));
    text
}

/// The range and trimmed path of the `#include` that is the first code at or after `from`.
fn leading_include(text: &str, from: usize) -> Option<(Range<usize>, &str)> {
    let first = pieces(&text[from..]).find(|piece| !matches!(piece.kind, PieceKind::Space | PieceKind::Comment))?;
    let start = from + first.range.start;
    let operand = text[start..].strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let (close, rest) =
        operand.strip_prefix('"').map(|rest| ('"', rest)).or_else(|| Some(('>', operand.strip_prefix('<')?)))?;
    let length = rest.find([close, '\n', '\r']).filter(|&length| rest[length..].starts_with(close))?;
    Some((start..text.len() - rest.len() + length + 1, rest[..length].trim()))
}

/// Unreal's strings are UTF-16, so a character outside the basic plane leaves two spaces.
fn blanked(directive: &str) -> String {
    let blank = |unit: u16| if matches!(unit, 10 | 13) { char::from(unit as u8) } else { ' ' };
    directive.encode_utf16().map(blank).collect()
}

/// The input's name, filled out to the length and the line count of the site.
fn padded(input: &str, site: &str) -> String {
    let line_breaks = site.matches('\n').count();
    let spaces = site.encode_utf16().count().saturating_sub(input.len() + line_breaks);
    format!("{input}{}{}", " ".repeat(spaces), "\n".repeat(line_breaks))
}
