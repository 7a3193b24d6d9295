//! The parts of a `#` line.

use super::ast::Region;
use crate::body::word_end;

/// A line up to its `//` comment, which does not start inside a string.
pub(super) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let mut at = 0;
    while at < bytes.len() && !bytes[at..].starts_with(b"//") {
        at = if bytes[at] == b'"' { string_end(bytes, at) } else { at + 1 };
    }
    &line[..at]
}

/// The word that `text` starts with after any blanks, and what follows it.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(word_end(text.as_bytes(), 0))
}

/// The directive word of a line that starts with `#`, and what follows it.
pub(super) fn split_directive(line: &str) -> Option<(&str, &str)> {
    line.trim_start().strip_prefix('#').map(split_word)
}

/// Reads 1.x's `#Region` and `#EndRegion`, and 2.0's `#pragma region` and `#pragma endregion`.
pub fn region(directive: &str) -> Option<Region> {
    let (word, rest) = match split_directive(directive)? {
        ("pragma", rest) => split_word(rest),
        parts => parts,
    };
    if word.eq_ignore_ascii_case("region") {
        let title = rest.trim();
        let unquoted = title.strip_prefix('"').and_then(|title| title.strip_suffix('"'));
        Some(Region::Start { title: unquoted.unwrap_or(title).trim().into() })
    } else {
        word.eq_ignore_ascii_case("endregion").then_some(Region::End)
    }
}

/// A quote that its line does not close stands alone.
pub(super) fn string_end(line: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while let Some(&byte) = line.get(at) {
        if byte == line[start] {
            return at + 1;
        }
        at += if byte == b'\\' && line[start] == b'"' { 2 } else { 1 };
    }
    if line[start] == b'"' { line.len() } else { start + 1 }
}
