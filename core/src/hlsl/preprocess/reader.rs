//! Text to the tokens that the preprocessor reads: no comments, and whole where a continued line cuts one.

use alloc::{collections::VecDeque, format, rc::Rc, vec::Vec};

use crate::{
    source::{FileId, limits::MAX_TOKENS},
    syntax::{Dialect, Lexer, Token, TokenKind},
};

/// A token grows no further over continued lines, since each piece copies it.
const MAX_SPLICED_BYTES: usize = 256;

/// A file is lexed about this many tokens at a time, so that its tokens are not all held twice.
const STRETCH: usize = 256;

pub struct Reader {
    file: FileId,
    text: Rc<str>,
    /// Where the last stretch ended: after the last token of a line.
    offset: usize,
    ready: VecDeque<Token>,
}

impl Reader {
    pub fn new(file: FileId, text: Rc<str>) -> Self {
        Self { file, text, offset: 0, ready: VecDeque::new() }
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token> {
        if self.ready.is_empty() {
            self.refill();
        }
        if is_wanted(self.ready.front()?) { self.ready.pop_front() } else { None }
    }

    fn refill(&mut self) {
        let lexer = Lexer::new(&self.text, self.file, Dialect::Hlsl);
        let lexer = if self.offset == 0 { lexer } else { lexer.starting_at(self.offset) };
        let mut tokens = Vec::from(core::mem::take(&mut self.ready));
        gather(lexer, STRETCH, &mut tokens);
        self.offset = tokens.last().map_or(self.text.len(), |last| last.span.range().end);
        self.ready = tokens.into();
    }
}

pub fn lex(text: &str, file: FileId) -> Vec<Token> {
    let mut tokens = Vec::new();
    gather(Lexer::new(text, file, Dialect::Hlsl), usize::MAX, &mut tokens);
    tokens
}

/// Stops before the first line that starts after `enough` tokens.
fn gather(lexer: Lexer, enough: usize, tokens: &mut Vec<Token>) {
    let is_code = |token: &Token| !matches!(token.kind, TokenKind::LineComment | TokenKind::BlockComment);
    for token in lexer.filter(is_code).take(MAX_TOKENS + 1) {
        if token.starts_line && tokens.len() >= enough {
            return;
        }
        match tokens
            .last_mut()
            .filter(|last| is_cut(last, &token))
            .and_then(|last| Some((spliced(last, &token)?, last)))
        {
            Some((whole, last)) => *last = whole,
            None => tokens.push(token),
        }
    }
}

/// Whether only a continued line lies between the two.
fn is_cut(left: &Token, right: &Token) -> bool {
    !right.follows_space && left.span.end < right.span.start && left.text.len() <= MAX_SPLICED_BYTES
}

/// The token that these are the halves of, if there is one.
fn spliced(left: &Token, right: &Token) -> Option<Token> {
    let text = format!("{}{}", left.text, right.text);
    let whole = Lexer::new(&text, left.span.file, Dialect::Hlsl).next().filter(|whole| whole.text == text)?;
    Some(Token { kind: whole.kind, text: whole.text, span: left.span.to(right.span), ..left.clone() })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn stretches_give_the_tokens_of_the_whole(
            pieces in prop::collection::vec(
                prop::sample::select(&["a", "1", "+", "#", " ", "\n", "\r\n", "\\\n", "/* \n */", "// c\n", "\"s\"", "雾"][..]),
                0..4000,
            )
        ) {
            let text = pieces.concat();
            let mut reader = Reader::new(FileId::default(), text.as_str().into());
            let read: Vec<_> = core::iter::from_fn(|| reader.next_if(|_| true)).collect();
            prop_assert_eq!(read, lex(&text, FileId::default()));
        }
    }
}
