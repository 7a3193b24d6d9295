//! `///` blocks and their tags.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::{
    ast::{Tag, TagKind, Tags, Text},
    causes, lost_tags,
};
use crate::{
    body::{line_end, word_end},
    diagnostic::Finding,
    source::Span,
    syntax::Ident,
};

/// Each tag's key, kind and operands.
pub const TAGS: [(&str, TagKind, &str); 17] = [
    ("group", TagKind::Group, "A|B"),
    ("desc", TagKind::Desc, "text"),
    ("sort", TagKind::Sort, "N"),
    ("slider", TagKind::Slider, "min max"),
    ("name", TagKind::Name, "text"),
    ("static", TagKind::Static, ""),
    ("default", TagKind::Default, "path"),
    ("sampler", TagKind::Sampler, "type"),
    ("param", TagKind::Param, "name text"),
    ("pin", TagKind::Pin, "parameter name"),
    ("library", TagKind::Library, "A|B"),
    ("asset", TagKind::Asset, "path"),
    ("layer", TagKind::Layer, ""),
    ("layerblend", TagKind::LayerBlend, ""),
    ("custom", TagKind::Custom, "[selfcontained]"),
    ("nogeneration", TagKind::NoGeneration, ""),
    ("generate", TagKind::Generate, "name"),
];

/// The text of a `//` comment that has exactly three slashes.
pub fn doc_text(comment: &str) -> Option<&str> {
    comment.strip_prefix("///").filter(|text| !text.starts_with('/'))
}

pub(super) fn says_custom(comment: &str) -> bool {
    doc_text(comment).is_some_and(|text| keys(text).any(|key| kind(&text[key][1..]) == TagKind::Custom))
}

/// Each `@word` that starts a doc line's text or follows a blank. A lone `@` is among them.
pub fn keys(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let starts = text.match_indices('@').map(|(at, _)| at).filter(|&at| at == 0 || bytes[at - 1].is_ascii_whitespace());
    starts
        .map(|at| at..if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) { at + 1 } else { word_end(bytes, at + 1) })
}

fn kind(key: &str) -> TagKind {
    TAGS.iter().find(|tag| tag.0.eq_ignore_ascii_case(key)).map_or(TagKind::Other, |tag| tag.1)
}

/// Reads the `///` lines among the blanks and comments of `gap`. Also returns where they stand, if there are any.
pub(super) fn read(gap: &str, span: Span, findings: &mut Vec<Finding>) -> (Tags, Option<Span>) {
    let mut tags = Tags::default();
    let mut whole = None::<Span>;
    let mut at = 0;
    while let Some(start) = gap[at..].find('/').map(|length| at + length) {
        if gap[start..].starts_with("/*") {
            at = gap[start + 2..].find("*/").map_or(gap.len(), |length| start + length + 4);
            continue;
        }
        at = line_end(gap, start);
        if let Some(text) = doc_text(&gap[start..at]) {
            let line = span.slice(start..at);
            whole = Some(whole.map_or(line, |whole| whole.to(line)));
            lost_tags::check(text, span.slice(start + 3..at), findings);
            read_line(text, span.slice(start + 3..at), &mut tags, findings);
        }
    }
    tags.text.truncate(tags.text.trim_end().len());
    (tags, whole)
}

fn read_line(text: &str, span: Span, tags: &mut Tags, findings: &mut Vec<Finding>) {
    let (keys, lone): (Vec<_>, Vec<_>) = keys(text).partition(|key| key.len() > 1);
    findings.extend(lone.into_iter().map(|key| causes::lone_at_sign(span.slice(key))));
    let start_of = |index: usize| keys.get(index).map_or(text.len(), |key| key.start);
    let untagged = text[..start_of(0)].trim();
    if keys.is_empty() || !untagged.is_empty() {
        tags.text.push_str(if tags.text.is_empty() { "" } else { "\n" });
        tags.text.push_str(untagged);
    }
    for (index, key) in keys.iter().enumerate() {
        let end = key.end + text[key.end..start_of(index + 1)].trim_end().len();
        let value = text[key.end..end].trim_start();
        let word = &text[key.start + 1..key.end];
        tags.tags.push(Tag {
            kind: kind(word),
            key: Ident { text: word.into(), span: span.slice(key.clone()) },
            value: Text { text: String::from(value), span: span.slice(end - value.len()..end) },
        });
    }
}
