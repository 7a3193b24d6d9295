//! The cursor that every grammar moves, with its error recovery.
//!
//! Parsing functions never fail: they report, return a placeholder and leave the parser *failed*. A failed parser
//! stays silent until [`Parser::recover`] or [`Parser::resume`], so that one mistake gives one message.

use alloc::{string::String, vec::Vec};
use hashbrown::HashSet;

use super::{
    Dialect, ExprId, Ident, Token, TokenKind, Tree, causes,
    sift::{Sifted, sift},
    token_faults,
};
use crate::{
    diagnostic::{Code, Finding, MAX_FINDINGS, Phrase},
    source::{
        Name, Span,
        limits::{MAX_NESTING, MAX_TOKENS},
    },
};

pub struct Parser<'a> {
    /// A header holds both DreamShader dialects, so its top level switches this as it goes.
    pub dialect: Dialect,
    pub tree: &'a mut Tree,
    findings: &'a mut Vec<Finding>,
    /// Ends in a [`TokenKind::End`].
    tokens: Vec<Token>,
    /// Stray characters and an open comment, each with the index of the token after it.
    skipped: Vec<(usize, Token)>,
    position: usize,
    is_builtin_type: fn(&str) -> bool,
    declared_types: HashSet<Name>,
    depths: [usize; 2],
    /// How many more `{` the tokens hold than `}`. It tells a missing brace from a stray word.
    pub brace_surplus: isize,
    is_failed: bool,
    /// Where the last error was reported; a second one there is dropped.
    error_position: Option<usize>,
    has_given_up: bool,
    /// Whether a `[` outside brackets ends the expression, because 1.x metadata may follow.
    expects_metadata: bool,
}

/// Brackets and blocks each have the whole nesting limit.
#[derive(Clone, Copy)]
pub enum Nesting {
    Brackets,
    Blocks,
}

impl<'a> Parser<'a> {
    /// `end` is the empty span after the last token. `is_builtin_type` tells the cast `(T)-x` from `(a) - x`.
    pub fn new(
        tokens: impl IntoIterator<Item = Token>,
        end: Span,
        dialect: Dialect,
        is_builtin_type: fn(&str) -> bool,
        tree: &'a mut Tree,
        findings: &'a mut Vec<Finding>,
    ) -> Self {
        let room = MAX_TOKENS.saturating_sub(tree.tokens_read);
        // Tokens that come in a vector stay in it.
        let tokens: Vec<_> = tokens.into_iter().take(room + 1).collect();
        tree.tokens_read += tokens.len();
        let Sifted { tokens, skipped, brace_surplus, broken_limit } = sift(tokens, end, room);
        let has_given_up = broken_limit.is_some();
        if let Some(finding) = broken_limit {
            finding.add_to(findings);
        }
        tree.reserve(tokens.len());
        Self {
            dialect,
            tree,
            findings,
            tokens,
            skipped,
            position: 0,
            is_builtin_type,
            declared_types: HashSet::new(),
            depths: [0; 2],
            brace_surplus,
            is_failed: false,
            error_position: None,
            has_given_up,
            expects_metadata: false,
        }
    }

    /// Reports the malformed tokens. Call it once, last.
    pub fn finish(self) {
        use TokenKind::{Number, OpenString, String};
        let literals = self.tokens.iter().filter(|token| matches!(token.kind, Number | String | OpenString));
        for token in literals.chain(self.skipped.iter().map(|(_, token)| token)) {
            token_faults::report(token, self.dialect, self.findings);
            if self.findings.len() > MAX_FINDINGS {
                return Finding::too_many_findings(token.span).add_to(self.findings);
            }
        }
    }

    pub fn peek(&self) -> &Token {
        &self.tokens[self.position]
    }

    /// The token `ahead` places on, or the end.
    pub fn nth(&self, ahead: usize) -> &Token {
        &self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }

    pub fn kind(&self) -> TokenKind {
        self.peek().kind
    }

    pub fn span(&self) -> Span {
        self.peek().span
    }

    pub fn previous_span(&self) -> Span {
        self.tokens[self.position.saturating_sub(1)].span
    }

    /// From `start` to the end of the last token taken.
    pub fn span_from(&self, start: Span) -> Span {
        let previous = self.previous_span();
        if previous.file == start.file && previous.end < start.end { start } else { start.to(previous) }
    }

    /// How many tokens have been taken; a loop compares it to see that it moves.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn at(&self, kind: TokenKind) -> bool {
        self.kind() == kind
    }

    pub fn at_end(&self) -> bool {
        self.at(TokenKind::End)
    }

    pub fn at_word(&self, word: &str) -> bool {
        self.at(TokenKind::Word) && self.peek().text == word
    }

    pub fn at_word_ignoring_case(&self, word: &str) -> bool {
        self.at(TokenKind::Word) && self.peek().text.eq_ignore_ascii_case(word)
    }

    /// Whether the token `ahead` places on is a word that the dialect does not reserve.
    pub fn is_name(&self, ahead: usize) -> bool {
        let token = self.nth(ahead);
        token.kind == TokenKind::Word && !self.dialect.reserves(&token.text)
    }

    /// Takes the current token, whatever it is, as its text and span.
    pub fn bump(&mut self) -> Ident {
        Ident { text: self.peek().text.clone(), span: self.skip() }
    }

    /// Takes the current token, whatever it is, and gives its span.
    pub fn skip(&mut self) -> Span {
        let span = self.span();
        if !self.at_end() {
            self.position += 1;
        }
        span
    }

    pub fn eat(&mut self, kind: TokenKind) -> bool {
        let is_there = self.at(kind);
        // Not `+= usize::from(…)`, which Rust 1.96 miscompiles here when it optimises.
        if is_there && kind != TokenKind::End {
            self.position += 1;
        }
        is_there
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.at_word(word) && self.eat(TokenKind::Word)
    }

    /// Takes the `>` that ends arguments or annotations, also as the first half of `>>` or `>=`.
    pub(super) fn eat_closing_angle(&mut self) -> bool {
        self.tokens[self.position].kind = match self.kind() {
            TokenKind::ShiftRight => TokenKind::Greater,
            TokenKind::GreaterEqual => TokenKind::Equal,
            _ => return self.eat(TokenKind::Greater),
        };
        true
    }

    fn skipped_before(&self, position: usize) -> impl Iterator<Item = &Token> {
        let first = self.skipped.partition_point(|&(next, _)| next < position);
        self.skipped[first..].iter().take_while(move |&&(next, _)| next == position).map(|(_, token)| token)
    }

    /// Makes `(name)-x` a cast from here on.
    pub fn declare_type(&mut self, name: Name) {
        self.declared_types.insert(name);
    }

    pub fn is_type(&self, name: &str) -> bool {
        (self.is_builtin_type)(name) || self.declared_types.contains(name)
    }

    pub fn is_hlsl(&self) -> bool {
        self.dialect == Dialect::Hlsl
    }

    /// Runs `parse` one level deeper. Past the limit it reports that, gives up on the file and runs `instead`.
    pub fn nested<T>(
        &mut self,
        nesting: Nesting,
        parse: impl FnOnce(&mut Self) -> T,
        instead: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.depths[nesting as usize] == MAX_NESTING {
            let what = match nesting {
                Nesting::Brackets => "brackets",
                Nesting::Blocks => "blocks",
            };
            self.report(Finding::nested_too_deep(self.span(), what));
            self.has_given_up = true;
            self.position = self.tokens.len() - 1;
            return instead(self);
        }
        self.depths[nesting as usize] += 1;
        let parsed = parse(self);
        self.depths[nesting as usize] -= 1;
        parsed
    }

    /// Reports a finding after which parsing goes on as usual.
    pub fn report(&mut self, finding: Finding) {
        if !self.has_given_up {
            finding.add_to(self.findings);
        }
    }

    /// Every finding so far. Those of single tokens come with [`finish`](Self::finish).
    pub fn reported(&self) -> &[Finding] {
        self.findings
    }

    /// An [`initializer`](Self::initializer) that a `[` ends.
    pub fn initializer_before_metadata(&mut self) -> ExprId {
        self.expects_metadata = true;
        let value = self.initializer();
        self.expects_metadata = false;
        value
    }

    pub(super) fn at_metadata(&self) -> bool {
        self.expects_metadata
            && self.depths[Nesting::Brackets as usize] == 0
            && self.at(TokenKind::OpenBracket)
            && self.nth(1).kind != TokenKind::Number
    }

    /// Reports a syntax error, unless it only follows from an earlier one, and leaves the parser failed.
    pub fn fail(&mut self, finding: Finding) {
        if !self.is_failed && self.error_position != Some(self.position) && !self.follows_bad_token() {
            self.report(finding);
        }
        self.error_position = Some(self.position);
        self.is_failed = true;
    }

    fn follows_bad_token(&self) -> bool {
        let is_bad = |token: &Token| {
            use TokenKind::{Hash, HashHash, OpenComment, OpenString, Stray};
            matches!(token.kind, Stray | Hash | HashHash | OpenComment | OpenString)
        };
        let line_start = self.tokens[..self.position].iter().rev().take(64).take_while(|token| !token.starts_line);
        let first = self.position.saturating_sub(line_start.count() + 1);
        (first..=self.position).any(|at| is_bad(&self.tokens[at]) || self.skipped_before(at).any(is_bad))
    }

    /// The code of a syntax error that DreamShader reports as `code`.
    pub fn syntax_code(&self, code: Code) -> Code {
        if self.is_hlsl() { causes::HLSL_SYNTAX } else { code }
    }

    /// "expected `what`, found …" at the current token, under DreamShader's `code`, unless the file ends here.
    pub fn unexpected(&self, code: Code, what: Phrase) -> Finding {
        if self.at_end() {
            return causes::early_end(self.syntax_code(causes::EARLY_END), self.previous_span(), what);
        }
        let found: String = self.peek().text.chars().take(40).collect();
        causes::unexpected(self.syntax_code(code), self.span(), what, &found)
    }

    pub fn fail_expecting(&mut self, code: Code, what: Phrase) {
        self.fail(self.unexpected(code, what));
    }

    /// Takes a `kind`, or fails expecting `what`.
    pub fn expect(&mut self, kind: TokenKind, code: Code, what: Phrase) -> bool {
        let is_there = self.eat(kind);
        if !is_there {
            self.fail_expecting(code, what);
        }
        is_there
    }

    /// Takes a name, or fails expecting `what` and gives an empty one.
    pub fn expect_name(&mut self, code: Code, what: Phrase) -> Ident {
        if self.is_name(0) {
            return self.bump();
        }
        let mut finding = self.unexpected(code, what);
        if self.at(TokenKind::Word) {
            finding = finding.help(causes::keyword_as_name(&self.peek().text));
        }
        self.fail(finding);
        Ident { text: Name::default(), span: self.previous_span().at_end() }
    }

    /// Takes the `;` that ends a statement or declaration, and recovers from any error in it.
    pub fn expect_semicolon(&mut self, code: Code) {
        if self.eat(TokenKind::Semicolon) {
            return self.resume();
        }
        // At the end of a line the `;` was simply left out, and the next line is worth reading.
        let ends_line = self.peek().starts_line && !self.at(TokenKind::OpenBrace) || self.at(TokenKind::CloseBrace);
        let is_left_out = !self.is_failed && ends_line;
        let mut finding = self.unexpected(code, causes::semicolon());
        if is_left_out {
            let previous = self.previous_span();
            finding = causes::missing_semicolon(self.syntax_code(code), previous).fix(
                causes::add_semicolon(),
                previous.at_end(),
                ";",
            );
        }
        self.fail(finding);
        if is_left_out { self.resume() } else { self.recover() }
    }

    pub fn is_failed(&self) -> bool {
        self.is_failed
    }

    /// Lets errors be reported again, without moving.
    pub fn resume(&mut self) {
        self.is_failed = false;
    }

    /// Skips the rest of a bad statement: past the next `;` of this level or the next `{ … }`, or up to the `}` that
    /// closes this level. Then resumes.
    pub fn recover(&mut self) {
        loop {
            match self.kind() {
                TokenKind::End | TokenKind::CloseBrace | TokenKind::Directive => break,
                TokenKind::OpenBrace => {
                    self.skip_group();
                    if !matches!(self.kind(), TokenKind::Semicolon | TokenKind::Comma | TokenKind::CloseParen)
                        && !self.at_word("else")
                    {
                        break;
                    }
                }
                kind => {
                    self.skip();
                    if matches!(kind, TokenKind::Semicolon | TokenKind::OpenString) {
                        break;
                    }
                }
            }
        }
        if self.at_end() {
            self.error_position = Some(self.position);
        }
        self.resume();
    }

    /// At a `(`, `[` or `{`, skips past the bracket that closes it; elsewhere, skips one token.
    pub fn skip_group(&mut self) {
        let open = self.kind();
        let close = match open {
            TokenKind::OpenParen => TokenKind::CloseParen,
            TokenKind::OpenBracket => TokenKind::CloseBracket,
            TokenKind::OpenBrace => TokenKind::CloseBrace,
            _ => {
                self.skip();
                return;
            }
        };
        let mut depth = 0_usize;
        while !self.at_end() {
            if self.at(open) {
                depth += 1;
            } else if self.at(close) {
                depth -= 1;
            }
            self.skip();
            if depth == 0 {
                break;
            }
        }
    }
}
