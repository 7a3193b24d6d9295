//! Telling code from comments and literals.

use core::{iter, ops::Range};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: PieceKind,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    /// An identifier or keyword. Digits before it are not part of it, so `1.0f` ends in the word `f`.
    Word,
    /// One character of code that starts no word. `#` lines are code like any other.
    Symbol,
    Space,
    Comment,
    /// In `"` or `'`; it may run over several lines.
    Literal,
}

/// Splits the whole of `text` into pieces.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece> + Clone {
    let bytes = text.as_bytes();
    let mut start = 0;
    iter::from_fn(move || {
        let character = text[start..].chars().next()?;
        let (kind, end) = match comment_end(bytes, start) {
            Some(end) => (PieceKind::Comment, end),
            None if matches!(character, '"' | '\'') => (PieceKind::Literal, literal_end(bytes, start, false)),
            None if starts_word(bytes, start) => (PieceKind::Word, word_end(bytes, start)),
            None if character.is_whitespace() => (PieceKind::Space, space_end(text, start)),
            None => (PieceKind::Symbol, start + character.len_utf8()),
        };
        let range = start..end;
        start = end;
        Some(Piece { kind, range })
    })
}

/// The offset of the `}` that closes the `{` at `open`. Braces in comments, strings and `#` lines do not count.
pub fn closing_brace(text: &str, open: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = open;
    let mut depth = 0usize;
    let mut starts_line = false;
    while let Some(&byte) = bytes.get(at) {
        let mut next = at + 1;
        match byte {
            b'{' => depth += 1,
            b'}' if depth <= 1 => return Some(at),
            b'}' => depth -= 1,
            b'"' => next = literal_end(bytes, at, true),
            b'#' if starts_line => next = line_end(text, at),
            b'/' if bytes.get(next) == Some(&b'/') => next = line_end(text, at),
            b'/' => next = comment_end(bytes, at).unwrap_or(next),
            _ => {}
        }
        starts_line = matches!(byte, b'\n' | b'\r') || (starts_line && byte.is_ascii_whitespace());
        at = next;
    }
    None
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn is_identifier(text: &str) -> bool {
    starts_word(text.as_bytes(), 0) && text.bytes().all(is_word_byte)
}

pub(super) fn starts_word(bytes: &[u8], at: usize) -> bool {
    bytes.get(at).is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_')
}

/// The end of the letters, digits and underscores from `start` on.
pub fn word_end(bytes: &[u8], start: usize) -> usize {
    run_end(bytes, start, is_word_byte)
}

pub(super) fn run_end(bytes: &[u8], start: usize, belongs: impl Fn(u8) -> bool) -> usize {
    start + bytes[start..].iter().take_while(|&&byte| belongs(byte)).count()
}

pub(super) fn space_end(text: &str, start: usize) -> usize {
    text.len() - text[start..].trim_start().len()
}

/// The offset of the CR or LF that ends the line, or of the end of the text.
pub fn line_end(text: &str, start: usize) -> usize {
    run_end(text.as_bytes(), start, |byte| !matches!(byte, b'\n' | b'\r'))
}

/// The end of the comment that starts at `start`, if one does. Only LF ends a `//` comment.
pub(super) fn comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    match bytes[start..] {
        [b'/', b'/', ..] => Some(run_end(bytes, start, |byte| byte != b'\n')),
        [b'/', b'*', ref rest @ ..] => {
            Some(rest.windows(2).position(|pair| pair == b"*/").map_or(bytes.len(), |length| start + length + 4))
        }
        _ => None,
    }
}

/// The end of the literal whose quote is at `start`.
pub(super) fn literal_end(bytes: &[u8], start: usize, stops_at_line_end: bool) -> usize {
    let mut at = start + 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' | b'\r' if stops_at_line_end => return at,
            b'\\' => at += 2,
            _ if byte == bytes[start] => return at + 1,
            _ => at += 1,
        }
    }
    bytes.len()
}
