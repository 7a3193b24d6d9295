//! What is wrong with a single token.

use alloc::{format, string::String, vec::Vec};

use super::{Dialect, Token, TokenKind, literal};
use crate::diagnostic::{Code, Finding, MAX_FINDINGS, dsh, hl};

pub(super) fn report(token: &Token, dialect: Dialect, findings: &mut Vec<Finding>) {
    let code = |number: u16| if dialect == Dialect::Hlsl { hl(2) } else { dsh(number) };
    let Token { span, text, .. } = token;
    match token.kind {
        TokenKind::Stray => findings.push(stray(token, code(2101))),
        TokenKind::OpenComment => findings.push(
            Finding::error(code(2102), span.slice(0..2), "this comment is never closed").help("End it with `*/`."),
        ),
        TokenKind::OpenString => findings.push(
            Finding::error(code(2103), *span, "this string is not closed on its line")
                .help("End it with `\"`. A line break inside a string is written `\\n`."),
        ),
        TokenKind::String if dialect != Dialect::Hlsl => {
            findings.extend(literal::unknown_escapes(text).take(MAX_FINDINGS + 1).map(|range| {
                let escape = span.slice(range.clone());
                Finding::error(code(2104), escape, format!("`{}` is not an escape", &text[range])).fix(
                    "Write the backslash twice",
                    escape.at_start(),
                    "\\",
                )
            }))
        }
        TokenKind::Number if literal::number_value(text, dialect).is_none() => {
            findings.push(Finding::error(code(2105), *span, format!("`{text}` is not a number")).help(
                "Write a number like `1`, `1.5`, `.5` or `1e-3`. The suffixes `f` and `h` make a float; `u` fits only \
                 a whole number. A name cannot start with a digit.",
            ));
        }
        TokenKind::Hash | TokenKind::HashHash => findings.push(
            Finding::error(code(2106), *span, "`#` must be the first thing on its line")
                .help("Move the directive to a line of its own."),
        ),
        _ => {}
    }
}

fn stray(token: &Token, code: Code) -> Finding {
    let first = token.text.chars().next().unwrap_or_default();
    let is_invisible = first.is_control() || first.is_whitespace() || is_zero_width(first);
    let shown = match is_invisible {
        true => format!("the invisible character U+{:04X}", u32::from(first)),
        false => format!("`{}`", token.text.chars().take(20).collect::<String>()),
    };
    let finding = Finding::error(code, token.span, format!("{shown} can stand only in a comment or a string"));
    match token.text.chars().map(ascii_twin).collect::<Option<String>>() {
        Some(twin) if twin.trim().is_empty() => {
            finding.help("Type a plain space in its place.").fix("Replace it with a space", token.span, " ")
        }
        Some(twin) => finding
            .help(format!("This looks like `{twin}` but is another character, as some input methods type it."))
            .fix(format!("Change to `{twin}`"), token.span, twin),
        None if first == '\0' || first == '\u{fffd}' => {
            finding.help("Save the file as UTF-8, or as UTF-16 with a byte order mark.")
        }
        None => finding.help("Names are made of ASCII letters, digits and `_`."),
    }
}

fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The ASCII character that a full-width or typographic one was meant to be.
fn ascii_twin(character: char) -> Option<char> {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '“' | '”' => Some('"'),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '−' | '–' => Some('-'),
        '×' => Some('*'),
        _ if character.is_whitespace() || is_zero_width(character) => Some(' '),
        _ => None,
    }
}
