//! Where a declaration stands in the source, so that it can be edited. Only what is spelled out is found: nothing that
//! a macro writes, or that shares its type with a second name.

use alloc::{rc::Rc, string::String, vec::Vec};
use hashbrown::HashMap;

use super::Leaf;
use crate::{
    hlsl::Ident,
    source::{FileId, Sources, Span},
    syntax::{Dialect, Lexer, Token, TokenKind},
};

const ORDERS: [&str; 2] = ["row_major", "column_major"];

const OTHER_MODIFIERS: [&str; 10] =
    ["in", "out", "inout", "const", "precise", "linear", "centroid", "nointerpolation", "noperspective", "sample"];

/// A parameter or a member, from its first modifier to its semantic.
pub struct Spelled {
    pub span: Span,
    /// All but the matrix order, each followed by a space.
    pub modifiers: String,
    pub semantic: String,
}

/// The places in a function's text that a new output needs.
pub struct Opening {
    /// After its last parameter.
    pub parameters_end: Span,
    /// Before its first statement.
    pub body_start: Span,
    /// The blanks before that statement, which also suit between it and a new one.
    pub blanks: String,
    /// Every name in it that is not a member's.
    pub names: Vec<String>,
}

pub struct Spellings<'a> {
    sources: &'a Sources<'a>,
    /// The tokens of each file that was asked about, without comments.
    files: HashMap<FileId, Rc<[Token]>>,
}

impl<'a> Spellings<'a> {
    pub fn new(sources: &'a Sources<'a>) -> Self {
        Self { sources, files: HashMap::new() }
    }

    pub fn declaration(&mut self, leaf: &Leaf) -> Option<Spelled> {
        let (tokens, name) = self.around(&leaf.name)?;
        let ty = name.checked_sub(1).filter(|&ty| tokens[ty].kind == TokenKind::Word)?;
        let is_modifier = |token: &&Token| ORDERS.iter().chain(&OTHER_MODIFIERS).any(|word| token.text == *word);
        let first = ty - tokens[..ty].iter().rev().take_while(is_modifier).count();
        let before = &tokens[first.checked_sub(1)?];
        let is_separator = |kind| {
            matches!(kind, TokenKind::OpenParen | TokenKind::Comma | TokenKind::OpenBrace | TokenKind::Semicolon)
        };
        // Anything else on the line is a macro or a qualifier, and on an earlier line the end of a directive.
        if !is_separator(before.kind) && !tokens[first].starts_line {
            return None;
        }

        let ends_the_name = |token: &Token| token.kind == TokenKind::Colon || is_separator(token.kind);
        let colon = name + tokens[name..].iter().position(ends_the_name)?;
        let [Token { kind: TokenKind::Colon, .. }, semantic, after, ..] = &tokens[colon..] else { return None };
        let is_alone = if leaf.is_member() {
            after.kind == TokenKind::Semicolon
        } else {
            matches!(after.kind, TokenKind::Comma | TokenKind::CloseParen | TokenKind::Hash)
        };
        let kept = tokens[first..ty].iter().filter(|token| !ORDERS.contains(&token.text.as_str()));
        is_alone.then(|| Spelled {
            span: tokens[first].span.to(semantic.span),
            modifiers: kept.flat_map(|token| [token.text.as_str(), " "]).collect(),
            semantic: semantic.text.as_str().into(),
        })
    }

    /// Of the definition of a function that has parameters, none of them under a directive or with a default.
    pub fn opening(&mut self, function: &Ident) -> Option<Opening> {
        let (tokens, name) = self.around(function)?;
        let close = closing(&tokens, name + 1, TokenKind::OpenParen, TokenKind::CloseParen)?;
        if tokens[name..close].iter().any(|token| matches!(token.kind, TokenKind::Hash | TokenKind::Equal)) {
            return None;
        }
        let ends_the_head = |token: &Token| matches!(token.kind, TokenKind::OpenBrace | TokenKind::Semicolon);
        let open = close + tokens[close..].iter().position(ends_the_head)?;
        let end = closing(&tokens, open, TokenKind::OpenBrace, TokenKind::CloseBrace)?;
        let first = tokens.get(open + 1).filter(|first| first.kind != TokenKind::Hash)?;

        let gap = self.sources.text(tokens[open].span.at_end().to(first.span.at_start()));

        let names = tokens[name..end].windows(2).filter(|pair| pair[0].kind != TokenKind::Dot);
        Some(Opening {
            parameters_end: tokens[close - 1].span.at_end(),
            body_start: first.span.at_start(),
            blanks: line_break_or_space(gap).into(),
            names: names
                .filter(|pair| pair[1].kind == TokenKind::Word)
                .map(|pair| pair[1].text.as_str().into())
                .collect(),
        })
    }

    /// The tokens of a name's file, and its place among them.
    fn around(&mut self, name: &Ident) -> Option<(Rc<[Token]>, usize)> {
        let file = name.span.file;
        let lexer = || Lexer::new(&self.sources[file].text, file, Dialect::Hlsl);
        let tokens = self.files.entry(file).or_insert_with(|| lexer().filter(|it| !it.kind.is_comment()).collect());
        let place = tokens.binary_search_by_key(&name.span.start, |token| token.span.start).ok()?;
        (tokens[place].text == name.text).then(|| (tokens.clone(), place))
    }
}

/// The line break and the indent that `text` ends with, or else a space.
pub fn line_break_or_space(text: &str) -> &str {
    let blanks = &text[text.trim_end().len()..];
    let line_break = blanks.rfind('\n').map(|at| if blanks[..at].ends_with('\r') { at - 1 } else { at });
    line_break.map_or(" ", |at| &blanks[at..])
}

/// The place of the bracket that closes the one at `start`.
fn closing(tokens: &[Token], start: usize, open: TokenKind, close: TokenKind) -> Option<usize> {
    tokens.get(start).filter(|token| token.kind == open)?;
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate().skip(start) {
        if token.kind == open {
            depth += 1;
        } else if token.kind == close {
            depth -= 1;
        }
        if depth == 0 {
            return Some(place);
        }
    }
    None
}
