//! Text to tokens. Never fails and reports nothing: what is malformed gets a kind that says so, because only the
//! parser knows whether it stands in code, in a verbatim body or under `#if 0`.

use logos::Logos;

use super::{Dialect, Token, TokenKind};
use crate::source::{FileId, Name, Span};

/// Yields every token, comments included, and no [`TokenKind::End`].
pub struct Lexer<'a> {
    inner: logos::Lexer<'a, TokenKind>,
    file: FileId,
    dialect: Dialect,
    at_line_start: bool,
    after_space: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, file: FileId, dialect: Dialect) -> Self {
        Self { inner: TokenKind::lexer(text), file, dialect, at_line_start: true, after_space: false }
    }

    /// Starts at byte `offset` of the text, in the middle of a line.
    pub fn starting_at(mut self, offset: usize) -> Self {
        self.inner.bump(offset);
        self.at_line_start = false;
        self
    }

    /// Moves over the next token. Kept apart from [`Self::next`], which can then build each token where it is wanted.
    #[inline(never)]
    fn advance(&mut self) -> Option<TokenKind> {
        loop {
            let previous_end = self.inner.span().end;
            let kind = self.inner.next()?.unwrap_or(TokenKind::Stray);
            let start = self.inner.span().start;
            let bytes = self.inner.source().as_bytes();
            if start > previous_end {
                self.after_space = true;
                self.at_line_start |= bytes[previous_end..start].iter().any(|byte| matches!(byte, b'\n' | b'\r'));
            }
            if kind == TokenKind::Stray && self.dialect == Dialect::Hlsl {
                let continuation = continuation_length(&bytes[start..]);
                if continuation > 0 {
                    self.inner.bump(continuation - 1);
                    continue;
                }
            }
            return Some(self.finish(kind));
        }
    }

    /// Extends a token of which only the start was matched, and settles its kind.
    fn finish(&mut self, kind: TokenKind) -> TokenKind {
        let text = || &self.inner.source()[self.inner.span().start..];
        let is_hlsl = self.dialect == Dialect::Hlsl;
        let (kind, length) = match kind {
            TokenKind::Number => (kind, number_length(text(), is_hlsl)),
            TokenKind::String => string(text(), is_hlsl),
            TokenKind::LineComment => (kind, line_length(text(), is_hlsl)),
            TokenKind::BlockComment => {
                text()[2..].find("*/").map_or((TokenKind::OpenComment, text().len()), |at| (kind, at + 4))
            }
            TokenKind::Hash | TokenKind::HashHash if self.at_line_start && !is_hlsl => {
                (TokenKind::Directive, directive_length(text()))
            }
            TokenKind::Stray if !text().as_bytes()[0].is_ascii() => {
                (kind, text().find(|character: char| character.is_ascii()).unwrap_or(text().len()))
            }
            _ => return kind,
        };
        self.inner.bump(length.saturating_sub(self.inner.span().len()));
        kind
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let kind = self.advance()?;
        let text = self.inner.slice();
        let token = Token {
            kind,
            // Most tokens are one character, and a copy of a known length needs no call.
            text: if text.len() == 1 { Name::new_inline(text) } else { Name::new(text) },
            span: Span::new(self.file, self.inner.span()),
            starts_line: self.at_line_start,
            follows_space: self.after_space,
        };
        // To C a comment is a blank, so a `#` after one still starts its line. To DreamShader it does not.
        self.at_line_start &= kind.is_comment() && self.dialect == Dialect::Hlsl;
        self.after_space = kind.is_comment();
        Some(token)
    }
}

/// The length of a `\` with its line break, or 0. Blanks between the two are invisible, so they are forgiven.
fn continuation_length(bytes: &[u8]) -> usize {
    if bytes.first() != Some(&b'\\') {
        return 0;
    }
    let end = 1 + bytes[1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    match bytes[end..] {
        [b'\r', b'\n', ..] => end + 2,
        [b'\r' | b'\n', ..] => end + 1,
        _ => 0,
    }
}

fn line_length(text: &str, can_continue: bool) -> usize {
    let bytes = text.as_bytes();
    let mut at = 0;
    while bytes.get(at).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
        at += if can_continue { continuation_length(&bytes[at..]).max(1) } else { 1 };
    }
    at
}

fn directive_length(text: &str) -> usize {
    let line = &text[..line_length(text, false)];
    let mut is_quoted = false;
    let comment = line.as_bytes().windows(2).position(|pair| {
        is_quoted ^= pair[0] == b'"';
        !is_quoted && pair == b"//"
    });
    line[..comment.unwrap_or(line.len())].trim_ascii_end().len()
}

fn string(text: &str, is_hlsl: bool) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    let quote = bytes[0];
    let has_escapes = quote == b'"' || is_hlsl;
    let mut at = 1;
    while let Some(&byte) = bytes.get(at).filter(|byte| !matches!(byte, b'\n' | b'\r')) {
        at += match bytes[at..] {
            _ if byte == quote => return (TokenKind::String, at + 1),
            [b'\\', b'\\' | b'"' | b'\'', ..] if has_escapes => 2,
            _ if is_hlsl => continuation_length(&bytes[at..]).max(1),
            _ => 1,
        };
    }
    if quote == b'"' { (TokenKind::OpenString, at) } else { (TokenKind::Stray, 1) }
}

/// Takes all that clings to the number, so that `1.2.3` and `1abc` are one bad token and not two good ones.
fn number_length(text: &str, is_hlsl: bool) -> usize {
    let bytes = text.as_bytes();
    let is_word_byte = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let is_digit_at = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let mut at = 0;
    loop {
        at += bytes[at..].iter().take_while(is_word_byte).count();
        let takes_next = match bytes[at..] {
            [b'+' | b'-', ..] => !is_hex && matches!(bytes[at - 1], b'e' | b'E') && is_digit_at(at + 1),
            [b'.', ..] if is_digit_at(at + 1) => true,
            // HLSL can swizzle a literal: `1.xxx`.
            [b'.', b'x' | b'r', ..] if is_hlsl => false,
            [b'.', ..] => bytes[..at].iter().all(u8::is_ascii_digit),
            [b'#', b'I', b'N', b'F', ..] => is_hlsl && bytes[at - 1] == b'.',
            _ => false,
        };
        if !takes_next {
            return at;
        }
        at += 1;
    }
}
