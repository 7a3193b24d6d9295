//! Sorts out the tokens that a grammar reads.

use alloc::vec::Vec;

use super::{Token, TokenKind, causes};
use crate::{
    diagnostic::Finding,
    source::{Name, Span},
};

/// A name is repeated in messages and in generated code, as often as what it names is used.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Default)]
pub struct Sifted {
    /// Ends in a [`TokenKind::End`], which is all that is left if a limit is broken.
    pub tokens: Vec<Token>,
    /// Stray characters and an open comment, each with the index of the token after it.
    pub skipped: Vec<(usize, Token)>,
    pub brace_surplus: isize,
    pub broken_limit: Option<Finding>,
}

/// `room` is how many tokens there may be.
pub fn sift(mut tokens: Vec<Token>, end: Span, room: usize) -> Sifted {
    let excess = tokens.get(room).map(|token| Finding::too_many_tokens(token.span));
    let mut skipped = Vec::new();
    let mut brace_surplus = 0;
    let mut long_name = None;
    let mut kept = 0;
    for token in &tokens {
        match token.kind {
            TokenKind::Word if token.text.len() > MAX_NAME_BYTES => long_name = long_name.or(Some(token.span)),
            TokenKind::OpenBrace => brace_surplus += 1,
            TokenKind::CloseBrace => brace_surplus -= 1,
            _ => {}
        }
        if is_read(token.kind) {
            kept += 1;
        } else if !matches!(token.kind, TokenKind::LineComment | TokenKind::BlockComment) {
            skipped.push((kept, token.clone()));
        }
    }
    if kept < tokens.len() {
        tokens.retain(|token| is_read(token.kind));
    }
    let mut sifted = match long_name.map(|name| causes::name_too_long(name, MAX_NAME_BYTES)).or(excess) {
        None => Sifted { tokens, skipped, brace_surplus, broken_limit: None },
        broken_limit => Sifted { broken_limit, ..Sifted::default() },
    };
    sifted.tokens.push(Token {
        kind: TokenKind::End,
        text: Name::default(),
        span: end,
        starts_line: true,
        follows_space: true,
    });
    sifted
}

fn is_read(kind: TokenKind) -> bool {
    !kind.is_comment() && !matches!(kind, TokenKind::Stray | TokenKind::Hash | TokenKind::HashHash)
}
