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
            let mut stretch = Vec::from(core::mem::take(&mut self.ready));
            self.add_stretch(&mut stretch);
            self.ready = stretch.into();
        }
        if is_wanted(self.ready.front()?) { self.ready.pop_front() } else { None }
    }

    /// Adds at most `room` tokens to `tokens`, up to the first that is not wanted. They are lexed into their place.
    pub fn take_while(&mut self, is_wanted: impl Fn(&Token) -> bool, room: usize, tokens: &mut Vec<Token>) {
        let end = tokens.len() + room;
        let wanted =
            |tokens: &[Token], room: usize| tokens.iter().take(room).take_while(|token| is_wanted(token)).count();
        let count = wanted(self.ready.make_contiguous(), room);
        tokens.extend(self.ready.drain(..count));
        while self.ready.is_empty() && self.offset < self.text.len() {
            let start = tokens.len();
            self.add_stretch(tokens);
            let count = wanted(&tokens[start..], end - start);
            self.ready.extend(tokens.drain(start + count..));
        }
    }

    fn add_stretch(&mut self, tokens: &mut Vec<Token>) {
        let lexer = Lexer::new(&self.text, self.file, Dialect::Hlsl);
        let lexer = if self.offset == 0 { lexer } else { lexer.starting_at(self.offset) };
        let start = tokens.len();
        gather(lexer, STRETCH, tokens);
        self.offset = tokens[start..].last().map_or(self.text.len(), |last| last.span.range().end);
    }
}

pub fn lex(text: &str, file: FileId) -> Vec<Token> {
    let mut tokens = Vec::new();
    gather(Lexer::new(text, file, Dialect::Hlsl), usize::MAX, &mut tokens);
    tokens
}

/// Stops before the first line that starts after `enough` more tokens.
fn gather(lexer: Lexer, enough: usize, tokens: &mut Vec<Token>) {
    let mut count = 0;
    let mut previous_end = u32::MAX;
    for token in lexer {
        if matches!(token.kind, TokenKind::LineComment | TokenKind::BlockComment) {
            continue;
        }
        if count > MAX_TOKENS || (token.starts_line && count >= enough) {
            return;
        }
        count += 1;
        // What lies between two tokens and is no blank is a continued line.
        let is_cut = token.span.start > previous_end && !token.follows_space;
        previous_end = token.span.end;
        tokens.push(token);
        if is_cut {
            splice_last_two(tokens);
        }
    }
}

/// Makes them one, if they are the halves of a token.
fn splice_last_two(tokens: &mut Vec<Token>) {
    let [.., left, right] = &mut tokens[..] else { return };
    if left.text.len() > MAX_SPLICED_BYTES {
        return;
    }
    let text = format!("{}{}", left.text, right.text);
    if let Some(whole) = Lexer::new(&text, left.span.file, Dialect::Hlsl).next().filter(|whole| whole.text == text) {
        *left = Token { kind: whole.kind, text: whole.text, span: left.span.to(right.span), ..*left };
        tokens.pop();
    }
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
            let mut read = Vec::new();
            while let Some(token) = reader.next_if(|_| true) {
                read.push(token);
                reader.take_while(|token| token.span.start % 701 != 0, text.len() % 600, &mut read);
            }
            prop_assert_eq!(read, lex(&text, FileId::default()));
        }
    }
}
