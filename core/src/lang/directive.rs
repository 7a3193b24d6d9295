//! The parts of a `#` line.

use super::ast::Region;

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
