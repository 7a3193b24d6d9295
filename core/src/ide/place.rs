//! Where a cursor stands, from tokens alone: half-typed text has no tree to ask.

use alloc::vec::Vec;

use crate::{
    body::{is_word_byte, word_end},
    source::{FileId, Span},
    syntax::{Dialect, Lexer, Token, TokenKind},
};

pub(super) struct Place<'a> {
    pub text: &'a str,
    /// The word around the cursor, which may be empty.
    pub word: Span,
    /// The comment or string that the word lies in.
    pub inside: Option<Token>,
    /// The code before the word, or before `inside`. In a DreamShader `#` line, only that line's.
    pub tokens: Vec<Token>,
    /// The brackets that are open, outermost first.
    pub frames: Vec<Unclosed>,
}

/// Its numbers are places in [`Place::tokens`].
#[derive(Clone, Copy)]
pub(super) struct Unclosed {
    pub kind: TokenKind,
    pub open: usize,
    /// The word that the bracket belongs to: `F` in `F(`, `Graph` in `Graph = {`, `Shader` in `Shader(…) {`.
    pub head: Option<usize>,
    pub commas: usize,
    /// The first token after the last `,` or `;`.
    pub entry: usize,
}

impl<'a> Place<'a> {
    pub fn new(text: &'a str, file: FileId, dialect: Dialect, offset: usize) -> Self {
        let start = offset - text.as_bytes()[..offset].iter().rev().take_while(|&&byte| is_word_byte(byte)).count();
        let word = Span::new(file, start..word_end(text.as_bytes(), offset));
        let mut place = Self { text, word, inside: None, tokens: Vec::new(), frames: Vec::new() };
        place.read(Lexer::new(&text[..start], file, dialect), dialect);
        place
    }

    fn read(&mut self, lexer: Lexer, dialect: Dialect) {
        use TokenKind::*;
        let mut closed_head = None;
        for token in lexer {
            match token.kind {
                LineComment | OpenComment | OpenString if token.span.end == self.word.start => {
                    self.inside = Some(token)
                }
                Directive if self.is_on_line(token.span.end) => {
                    (self.tokens, self.frames) = Default::default();
                    let rest = Lexer::new(&self.text[..self.word.start as usize], token.span.file, dialect);
                    let rest = rest.starting_at(token.span.start as usize + 1);
                    self.tokens.push(Token { kind: Hash, ..token });
                    return self.read(rest, dialect);
                }
                LineComment | BlockComment | Directive => {}
                kind => {
                    let next = self.tokens.len() + 1;
                    match kind {
                        OpenParen | OpenBracket | OpenBrace => self.open(kind, closed_head),
                        CloseParen | CloseBracket | CloseBrace => closed_head = self.close(kind),
                        Semicolon => self
                            .frames
                            .truncate(self.frames.iter().rposition(|it| it.kind != OpenParen).map_or(0, |at| at + 1)),
                        _ => {}
                    }
                    if let (Comma | Semicolon | CloseBrace, Some(frame)) = (kind, self.frames.last_mut()) {
                        frame.entry = next;
                        if kind == Comma {
                            frame.commas += 1;
                        }
                    }
                    self.tokens.push(token);
                }
            }
        }
    }

    fn open(&mut self, kind: TokenKind, closed_head: Option<usize>) {
        let open = self.tokens.len();
        let head = match [self.kind_before(2), self.kind_before(1)] {
            [_, TokenKind::Word] => Some(open - 1),
            [TokenKind::Word, TokenKind::Equal] if kind == TokenKind::OpenBrace => Some(open - 2),
            [_, TokenKind::CloseParen] if kind == TokenKind::OpenBrace => closed_head,
            _ => None,
        };
        self.frames.push(Unclosed { kind, open, head, commas: 0, entry: open + 1 });
    }

    /// Only a `}` closes what was left open inside it. Returns the head of the closed bracket.
    fn close(&mut self, kind: TokenKind) -> Option<usize> {
        loop {
            let frame =
                self.frames.pop_if(|frame| kind == TokenKind::CloseBrace || frame.kind != TokenKind::OpenBrace)?;
            if kind != TokenKind::CloseBrace || frame.kind == TokenKind::OpenBrace {
                return frame.head;
            }
        }
    }

    /// Whether no line break lies between `offset` and the word.
    fn is_on_line(&self, offset: u32) -> bool {
        !self.text[offset as usize..self.word.start as usize].contains(['\n', '\r'])
    }

    pub fn word(&self) -> &'a str {
        &self.text[self.word.range()]
    }

    /// What follows the word, without blanks.
    pub fn rest(&self) -> &'a str {
        self.text[self.word.end as usize..].trim_start()
    }

    /// The token `back` places before the word, from 1.
    pub fn before(&self, back: usize) -> Option<&Token> {
        self.tokens.get(self.tokens.len().checked_sub(back)?)
    }

    pub fn kind_before(&self, back: usize) -> TokenKind {
        self.before(back).map_or(TokenKind::End, |token| token.kind)
    }

    pub fn text_before(&self, back: usize) -> &str {
        self.before(back).map_or("", |token| &token.text)
    }

    pub fn head(&self, frame: &Unclosed) -> &str {
        frame.head.map_or("", |head| &self.tokens[head].text)
    }

    /// The tokens of the current argument, statement or entry.
    pub fn entry(&self) -> &[Token] {
        &self.tokens[self.frames.last().map_or(0, |frame| frame.entry)..]
    }

    /// The `Key` of the `Key =` that directly precedes the word.
    pub fn key(&self) -> Option<&str> {
        (self.kind_before(1) == TokenKind::Equal).then(|| self.text_before(2))
    }

    /// In a `#` line, the tokens after the `#`.
    pub fn directive(&self) -> Option<&[Token]> {
        let start = self.tokens.iter().rposition(|token| token.starts_line)?;
        let hash = &self.tokens[start];
        (hash.kind == TokenKind::Hash && self.is_on_line(hash.span.start)).then(|| &self.tokens[start + 1..])
    }

    /// Whether a word stands directly before this one on its line, so that this one is being declared.
    pub fn follows_a_type(&self) -> bool {
        const BEFORE_OTHER_WORDS: &str = "return else do case compile uniform static const export extern in out inout \
            opt typedef row_major column_major nointerpolation inline Function GraphFunction SelfContained";
        let is_type =
            |token: &Token| token.kind == TokenKind::Word && !BEFORE_OTHER_WORDS.split(' ').any(|it| it == token.text);
        self.inside.is_none()
            && self.directive().is_none()
            && self.before(1).is_some_and(|token| is_type(token) && self.is_on_line(token.span.end))
    }

    /// Whether a declaration needs a value here: after its `=`, or as the size of an array.
    pub fn is_in_value(&self) -> bool {
        let is_equal = |token: &Token| token.kind == TokenKind::Equal;
        let mut end = self.tokens.len();
        for frame in self.frames.iter().rev() {
            if frame.kind == TokenKind::OpenBracket || self.tokens[frame.entry..end].iter().any(is_equal) {
                return true;
            }
            end = frame.open;
        }
        let before = self.tokens[..end].iter().rev();
        before.take_while(|token| !matches!(token.kind, TokenKind::Semicolon | TokenKind::CloseBrace)).any(is_equal)
    }

    pub fn is_in_number(&self) -> bool {
        self.word().starts_with(|first: char| first.is_ascii_digit())
            || self.before(1).is_some_and(|token| token.kind == TokenKind::Number && token.span.end == self.word.start)
    }

    /// In the quotes of an `import` or `#include`, the span from the first quote to the word.
    pub fn import_path(&self) -> Option<Span> {
        let string = self.inside.as_ref().filter(|token| token.kind == TokenKind::OpenString)?;
        matches!(self.text_before(1), "import" | "include")
            .then_some(Span { start: string.span.start + 1, ..string.span })
    }
}
