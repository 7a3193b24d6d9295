//! The parts of a `#` line.

use super::{ast::Region, preprocess::string_end};

/// The offset of the CR or LF that ends the line, or of the end of the text.
pub(super) fn line_end(text: &str, start: usize) -> usize {
    text.as_bytes()[start..]
        .iter()
        .position(|byte| matches!(byte, b'\n' | b'\r'))
        .map_or(text.len(), |length| start + length)
}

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
    text.split_at(text.bytes().position(|byte| !crate::body::is_word_byte(byte)).unwrap_or(text.len()))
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
