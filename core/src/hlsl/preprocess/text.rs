//! Tokens back to text.

use alloc::string::String;

use crate::syntax::{Token, TokenKind};

/// Deeper blocks are indented no further, which keeps the text's size in proportion.
const MAX_INDENT: usize = 16;

/// On one line, with a blank where there was one.
pub fn joined<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}

/// With the source's line breaks, indented by brackets, and a blank line after each block at file scope.
pub fn readable(tokens: &[Token]) -> String {
    use TokenKind::{CloseBrace, CloseParen, OpenBrace, OpenParen, Semicolon};
    let mut text = String::with_capacity(4 * tokens.len());
    let mut depth = 0usize;
    let mut ends_block = false;
    for (at, token) in tokens.iter().enumerate() {
        depth = depth.saturating_sub(matches!(token.kind, CloseBrace | CloseParen).into());
        if let Some(previous) = tokens[..at].last() {
            if token.starts_line {
                text.push_str(if ends_block { "\n\n" } else { "\n" });
                text.extend(core::iter::repeat_n("    ", depth.min(MAX_INDENT)));
            } else if token.follows_space || would_merge(previous, token) {
                text.push(' ');
            }
        }
        match *token.text.as_bytes() {
            [byte @ 0..0x80] => text.push(byte.into()),
            _ => text.push_str(&token.text),
        }
        ends_block = depth == 0 && (token.kind == CloseBrace || (ends_block && token.kind == Semicolon));
        depth += usize::from(matches!(token.kind, OpenBrace | OpenParen));
    }
    text.extend(tokens.first().map(|_| '\n'));
    text
}

/// Whether two tokens that a macro has put side by side could be read as one.
fn would_merge(left: &Token, right: &Token) -> bool {
    let is_word = |token: &Token| matches!(token.kind, TokenKind::Word | TokenKind::Number);
    let is_operator = |token: &Token| {
        token.text.bytes().all(|byte| {
            matches!(byte, b'+' | b'-' | b'*' | b'/' | b'%' | b'<'..=b'>' | b'!' | b'&' | b'|' | b'^' | b':')
        })
    };
    if is_word(left) || is_word(right) {
        is_word(left) && is_word(right)
    } else {
        is_operator(left) && is_operator(right)
    }
}
