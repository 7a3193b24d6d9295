//! Statements. Each one recovers from its own errors.

use alloc::{boxed::Box, vec::Vec};

use super::{Case, Dialect, ExprId, Ident, Nesting, Parser, StmtId, StmtKind, TokenKind, causes};
use crate::source::Span;

impl Parser<'_> {
    /// `{ … }`. Without a `{` it fails and gives an empty statement.
    pub fn block(&mut self) -> StmtId {
        self.block_until(Self::at_file_scope)
    }

    fn block_until(&mut self, stops: fn(&Self) -> bool) -> StmtId {
        let start = self.span();
        if !self.at(TokenKind::OpenBrace) {
            self.fail_expecting(causes::EXPECTED_BLOCK, causes::opening_brace());
            return self.empty_statement();
        }
        self.in_block(|parser| {
            parser.skip();
            parser.resume();
            let statements = parser.statements_until(stops);
            parser.expect_block_end(start);
            parser.add_statement(StmtKind::Block(statements), start)
        })
    }

    /// Takes the `}` of the block that starts at `opening`.
    pub fn expect_block_end(&mut self, opening: Span) {
        if !self.eat(TokenKind::CloseBrace) {
            let finding = causes::open_brace(self.syntax_code(causes::EARLY_END), opening);
            self.fail(finding);
        }
    }

    fn statements_until(&mut self, stops: fn(&Self) -> bool) -> Vec<StmtId> {
        let mut statements = Vec::new();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() && !stops(self) {
            statements.push(self.statement());
        }
        statements
    }

    /// Takes at least one token, unless it stands at a `}` or at the end.
    pub fn statement(&mut self) -> StmtId {
        let start = self.span();
        let kind = match self.kind() {
            TokenKind::OpenBrace => return self.block(),
            TokenKind::Directive => self.directive(),
            TokenKind::OpenBracket => self.attributed(),
            _ if self.eat(TokenKind::Semicolon) => StmtKind::Empty,
            _ if self.at_word("if") => self.if_chain(),
            _ if self.eat_word("for") => self.for_loop(),
            _ if self.eat_word("while") => StmtKind::While { condition: self.condition("while"), body: self.body() },
            _ if self.at_word("switch") && self.nth(1).kind == TokenKind::OpenParen => self.switch(),
            _ => {
                let kind = self.simple_statement();
                self.expect_semicolon(causes::EXPECTED_SEMICOLON);
                kind
            }
        };
        self.add_statement(kind, start)
    }

    /// Whether a 2.0 declaration starts here that no body can hold, so that a `}` is missing before it.
    fn at_file_scope(&self) -> bool {
        self.dialect == Dialect::Modern && self.peek().starts_line && (self.at_word("export") || self.at_word("extern"))
    }

    /// Whether the `}` of a branch is missing here.
    fn at_next_branch(&self) -> bool {
        (self.brace_surplus > 0 && self.at_word("else")) || self.at_file_scope()
    }

    fn directive(&mut self) -> StmtKind {
        let Ident { text, span } = self.bump();
        let mut words = text[1..].split_whitespace();
        let is_region = words.next() == Some("pragma") && matches!(words.next(), Some("region" | "endregion"));
        if self.dialect == Dialect::Modern && !is_region {
            let finding = causes::directive_in_function(span);
            self.report(finding);
            return StmtKind::Empty;
        }
        StmtKind::Directive(text)
    }

    /// A statement that a `;` ends, without it.
    fn simple_statement(&mut self) -> StmtKind {
        match () {
            _ if self.eat_word("break") => StmtKind::Break,
            _ if self.eat_word("continue") => StmtKind::Continue,
            _ if self.eat_word("discard") => StmtKind::Discard,
            _ if self.eat_word("return") => StmtKind::Return(self.expression_before(TokenKind::Semicolon)),
            _ if self.eat_word("do") => self.do_loop(),
            _ => self.declaration_or_expression(),
        }
    }

    fn declaration_or_expression(&mut self) -> StmtKind {
        if !self.is_hlsl() && self.at_word("uniform") {
            if self.dialect == Dialect::Modern {
                self.fail(
                    self.unexpected(causes::EXPECTED_VALUE, causes::statement()).help(causes::uniform_at_file_scope()),
                );
            }
            let word = self.bump();
            let mut declaration = self.declaration();
            declaration.modifiers.insert(0, word);
            return StmtKind::Declaration(Box::new(declaration));
        }
        if self.at_declaration() {
            return StmtKind::Declaration(Box::new(self.declaration()));
        }
        StmtKind::Expression(self.expression())
    }

    fn expression_before(&mut self, end: TokenKind) -> Option<ExprId> {
        (!self.at(end) && !self.at(TokenKind::CloseBrace)).then(|| self.expression())
    }

    fn add_statement(&mut self, kind: StmtKind, start: Span) -> StmtId {
        let span = self.span_from(start);
        self.tree.add_statement(kind, span)
    }

    fn empty_statement(&mut self) -> StmtId {
        let span = self.previous_span().at_end();
        self.tree.add_statement(StmtKind::Empty, span)
    }

    fn in_block(&mut self, parse: impl FnOnce(&mut Self) -> StmtId) -> StmtId {
        self.nested(Nesting::Blocks, parse, Self::empty_statement)
    }

    /// The body of a branch or loop, which is one level deeper with or without braces.
    fn body(&mut self) -> StmtId {
        if self.at(TokenKind::OpenBrace) {
            self.block_until(Self::at_next_branch)
        } else {
            self.in_block(Self::statement)
        }
    }

    fn condition(&mut self, keyword: &str) -> ExprId {
        let is_open = self.eat(TokenKind::OpenParen);
        if !is_open {
            self.fail_expecting(causes::EXPECTED_CONDITION, causes::paren_after(keyword));
        }
        let condition = self.expression();
        if is_open {
            self.expect_closing_paren(causes::closing_paren());
        }
        self.skip_failed_header();
        condition
    }

    /// After an error between a keyword and its body, moves on to the body.
    fn skip_failed_header(&mut self) {
        use TokenKind::{CloseBrace, Directive, End, OpenBrace, Semicolon};
        while self.is_failed() && !matches!(self.kind(), OpenBrace | CloseBrace | Semicolon | Directive | End) {
            self.skip();
        }
    }

    fn if_chain(&mut self) -> StmtKind {
        let mut arms = Vec::new();
        while self.eat_word("if") {
            arms.push((self.condition("if"), self.body()));
            if !self.eat_word("else") {
                return StmtKind::If { arms, otherwise: None };
            }
        }
        StmtKind::If { arms, otherwise: Some(self.body()) }
    }

    fn for_loop(&mut self) -> StmtKind {
        self.expect(TokenKind::OpenParen, causes::EXPECTED_CONDITION, causes::paren_after("for"));
        let first = self.span();
        let start = (!self.at(TokenKind::Semicolon)).then(|| {
            let kind = self.declaration_or_expression();
            self.add_statement(kind, first)
        });
        self.expect(TokenKind::Semicolon, causes::EXPECTED_SEMICOLON, causes::semicolon());
        let condition = self.expression_before(TokenKind::Semicolon);
        self.expect(TokenKind::Semicolon, causes::EXPECTED_SEMICOLON, causes::semicolon());
        let step = self.expression_before(TokenKind::CloseParen);
        self.expect_closing_paren(causes::closing_paren());
        self.skip_failed_header();
        StmtKind::For { start, condition, step, body: self.body() }
    }

    fn do_loop(&mut self) -> StmtKind {
        let body = self.body();
        if !self.eat_word("while") {
            self.fail_expecting(causes::EXPECTED_WHILE, causes::while_of_do());
            return StmtKind::Empty;
        }
        StmtKind::DoWhile { body, condition: self.condition("while") }
    }

    fn switch(&mut self) -> StmtKind {
        let keyword = self.skip();
        if !self.is_hlsl() {
            let finding = causes::switch_in_graph(keyword);
            self.fail(finding);
            self.recover();
            return StmtKind::Empty;
        }
        let selector = self.condition("switch");
        let opening = self.span();
        if !self.expect(TokenKind::OpenBrace, causes::EXPECTED_BLOCK, causes::opening_brace()) {
            self.recover();
            return StmtKind::Empty;
        }
        let cases = self.nested(Nesting::Blocks, Self::cases, |_| Vec::new());
        self.expect_block_end(opening);
        StmtKind::Switch { selector, cases }
    }

    fn cases(&mut self) -> Vec<Case> {
        let mut cases = Vec::new();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            let start = self.span();
            let value = self.eat_word("case").then(|| self.assignment());
            if value.is_none() && !self.eat_word("default") {
                self.fail_expecting(causes::EXPECTED_VALUE, causes::case_label());
            }
            self.expect(TokenKind::Colon, causes::EXPECTED_COLON, causes::colon());
            let label_span = self.span_from(start);
            let body = self.statements_until(|parser| parser.at_word("case") || parser.at_word("default"));
            cases.push(Case { value, label_span, body });
        }
        cases
    }

    fn attributed(&mut self) -> StmtKind {
        if !self.is_hlsl() {
            self.fail(self.unexpected(causes::EXPECTED_VALUE, causes::statement()).help(causes::attribute_in_graph()));
        }
        let attributes = self.attributes();
        if self.is_failed() && self.at(TokenKind::OpenBracket) {
            self.recover();
            return StmtKind::Empty;
        }
        let statement = self.statement();
        self.resume();
        StmtKind::Attributed { attributes, statement }
    }
}
