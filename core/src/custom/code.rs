//! A prepared body split into pieces, and what can be read off them: calls, arguments and returns.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::MappedText;
use crate::{
    body::{Piece, PieceKind, pieces},
    source::Span,
};

/// Positions are indices of pieces.
pub struct Code {
    pub text: MappedText,
    pieces: Vec<Piece>,
    /// For each `(`, the `)` that closes it.
    closers: Vec<Option<u32>>,
}

/// How a body ends.
#[derive(Default)]
pub struct Returns {
    pub has_code: bool,
    pub has_any: bool,
    /// Outside all braces.
    pub has_top_level: bool,
    /// A `;` or `{` outside all braces.
    pub has_statement: bool,
    /// The first `return;`.
    pub bare: Option<Span>,
}

impl Code {
    pub fn new(text: MappedText) -> Self {
        let pieces: Vec<_> = pieces(text.as_str()).collect();
        let mut code = Self { closers: vec![None; pieces.len()], text, pieces };
        let mut open = Vec::new();
        for at in 0..code.len() {
            match code.symbol(at) {
                Some(b'(') => open.push(at),
                Some(b')') => {
                    if let Some(opener) = open.pop() {
                        code.closers[opener] = Some(at as u32);
                    }
                }
                _ => {}
            }
        }
        code
    }

    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// The bytes that a range of pieces covers.
    pub fn bytes(&self, range: Range<usize>) -> Range<usize> {
        let start_of = |at: usize| self.pieces.get(at).map_or(self.text.as_str().len(), |piece| piece.range.start);
        start_of(range.start)..start_of(range.end)
    }

    pub fn slice(&self, range: Range<usize>) -> &str {
        &self.text.as_str()[self.bytes(range)]
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        self.text.source_span(self.bytes(range))
    }

    fn kind(&self, at: usize) -> Option<PieceKind> {
        self.pieces.get(at).map(|piece| piece.kind)
    }

    pub fn word(&self, at: usize) -> Option<&str> {
        (self.kind(at)? == PieceKind::Word).then(|| self.slice(at..at + 1))
    }

    pub fn symbol(&self, at: usize) -> Option<u8> {
        (self.kind(at)? == PieceKind::Symbol).then(|| self.text.as_str().as_bytes()[self.pieces[at].range.start])
    }

    /// The word at `at`, unless it stands directly after a `.`.
    pub fn free_word(&self, at: usize) -> Option<&str> {
        self.word(at).filter(|_| at == 0 || self.symbol(at - 1) != Some(b'.'))
    }

    /// The position after `at`, past any whitespace. A comment is not whitespace.
    pub fn after(&self, at: usize) -> usize {
        at + 1 + usize::from(self.kind(at + 1) == Some(PieceKind::Space))
    }

    /// The `(` that follows the word at `at`.
    pub fn opener_after(&self, at: usize) -> Option<usize> {
        Some(self.after(at)).filter(|&next| self.symbol(next) == Some(b'('))
    }

    pub fn closer(&self, opener: usize) -> Option<usize> {
        self.closers[opener].map(|closer| closer as usize)
    }

    /// Each called word, with its position.
    pub fn calls(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.len()).filter_map(|at| Some((at, self.free_word(at).filter(|_| self.opener_after(at).is_some())?)))
    }

    /// The arguments between a pair of brackets, each with its own whitespace and comments.
    pub fn arguments(&self, opener: usize, closer: usize) -> Vec<Range<usize>> {
        if self.after(opener) == closer {
            return Vec::new();
        }
        let mut arguments = Vec::new();
        let mut start = opener + 1;
        let mut depth = 0_usize;
        let mut at = start;
        while at < closer {
            match self.symbol(at) {
                Some(b'(') => at = self.closer(at).unwrap_or(at),
                Some(b'[' | b'{') => depth += 1,
                Some(b']' | b'}') => depth = depth.saturating_sub(1),
                Some(b',') if depth == 0 => {
                    arguments.push(start..at);
                    start = at + 1;
                }
                _ => {}
            }
            at += 1;
        }
        arguments.push(start..closer);
        arguments
    }

    fn is_code(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(PieceKind::Word | PieceKind::Symbol))
    }

    /// Whether the call at `at` is used as a value, judged by the last code before it.
    pub fn is_in_value_position(&self, at: usize) -> bool {
        (0..at).rfind(|&before| self.is_code(before)).is_some_and(|before| match self.symbol(before) {
            Some(symbol) => !matches!(symbol, b';' | b'{' | b'}' | b')' | b':' | b'#' | b'0'..=b'9'),
            None => self.word(before) == Some("return"),
        })
    }

    pub fn returns(&self) -> Returns {
        let mut returns = Returns::default();
        let mut depth = 0_usize;
        for at in (0..self.len()).filter(|&at| self.is_code(at)) {
            returns.has_code = true;
            returns.has_statement |= depth == 0 && matches!(self.symbol(at), Some(b';' | b'{'));
            match self.symbol(at) {
                Some(b'{') => depth += 1,
                Some(b'}') => depth = depth.saturating_sub(1),
                None if self.word(at) == Some("return") => {
                    returns.has_any = true;
                    returns.has_top_level |= depth == 0;
                    let is_gap = |next: &usize| matches!(self.kind(*next), Some(PieceKind::Space | PieceKind::Comment));
                    let next = at + 1 + (at + 1..).take_while(is_gap).count();
                    if returns.bare.is_none() && self.symbol(next) == Some(b';') {
                        returns.bare = Some(self.span(at..at + 1));
                    }
                }
                _ => {}
            }
        }
        returns
    }
}
