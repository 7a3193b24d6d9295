//! Expressions, with C's precedence.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    Argument, ArgumentLabel, AssignTarget, BinaryOperator, Dialect, ExprId, ExprKind, Ident, Nesting, Operation,
    Parser, Prefix, PrefixKind, Suffix, SuffixKind, TokenKind, causes, literal,
};
use crate::{
    diagnostic::Phrase,
    source::{Name, Span},
};

impl Parser<'_> {
    /// A whole expression; in HLSL it may hold the comma operator.
    pub fn expression(&mut self) -> ExprId {
        let start = self.span();
        let first = self.assignment();
        if !self.is_hlsl() || !self.at(TokenKind::Comma) {
            return first;
        }
        let mut parts = vec![first];
        while self.eat(TokenKind::Comma) {
            parts.push(self.assignment());
        }
        self.add_expression(ExprKind::Sequence(parts), start)
    }

    /// An expression that a `,` ends.
    pub fn assignment(&mut self) -> ExprId {
        let start = self.span();
        let first = self.conditional();
        if assignment_operator(self.kind()).is_some() { self.assignment_to(first, start) } else { first }
    }

    /// What follows the `=` of a declaration: an expression or a list in braces.
    pub fn initializer(&mut self) -> ExprId {
        if self.at(TokenKind::OpenBrace) { self.in_brackets(Self::list) } else { self.assignment() }
    }

    pub(super) fn add_expression(&mut self, kind: ExprKind, start: Span) -> ExprId {
        let span = self.span_from(start);
        self.tree.add_expression(kind, span)
    }

    fn error_expression(&mut self) -> ExprId {
        let span = self.previous_span().at_end();
        self.tree.add_expression(ExprKind::Error, span)
    }

    pub(super) fn in_brackets(&mut self, parse: impl FnOnce(&mut Self) -> ExprId) -> ExprId {
        self.nested(Nesting::Brackets, parse, Self::error_expression)
    }

    /// At an assignment's operator.
    fn assignment_to(&mut self, first: ExprId, start: Span) -> ExprId {
        let mut targets = Vec::new();
        let mut value = first;
        while let Some(operator) = assignment_operator(self.kind()) {
            push_link(&mut targets, AssignTarget { target: value, operator, operator_span: self.skip() });
            value = self.conditional();
        }
        self.add_expression(ExprKind::Assign { targets, value }, start)
    }

    fn conditional(&mut self) -> ExprId {
        let start = self.span();
        let mut last = self.binary(0);
        if !self.at(TokenKind::Question) {
            return last;
        }
        let mut arms = Vec::new();
        while self.eat(TokenKind::Question) {
            arms.push((last, self.in_brackets(Self::expression)));
            let has_colon = self.expect(TokenKind::Colon, causes::EXPECTED_COLON, causes::conditional_colon());
            last = if has_colon { self.binary(0) } else { self.error_expression() };
        }
        // `c ? a = 1 : b = 2` assigns inside its last arm.
        if assignment_operator(self.kind()).is_some() {
            let arm_start = self.tree[last].span;
            last = self.in_brackets(|parser| parser.assignment_to(last, arm_start));
        }
        self.add_expression(ExprKind::Conditional { arms, otherwise: last }, start)
    }

    /// Operators that bind tighter than precedence `above`.
    pub(super) fn binary(&mut self, above: u8) -> ExprId {
        let start = self.span();
        let first = self.prefixed();
        let mut rest = Vec::new();
        while let Some(operator) = binary_operator(self.kind()).filter(|operator| operator.precedence() > above) {
            let operator_span = self.skip();
            push_link(&mut rest, Operation { operator, operator_span, operand: self.binary(operator.precedence()) });
        }
        if rest.is_empty() { first } else { self.add_expression(ExprKind::Binary { first, rest }, start) }
    }

    fn prefixed(&mut self) -> ExprId {
        if matches!(self.kind(), TokenKind::Word | TokenKind::Number) {
            return self.postfixed();
        }
        let start = self.span();
        let Some(first) = self.prefix() else { return self.postfixed() };
        let mut prefixes = vec![first];
        while let Some(prefix) = self.prefix() {
            prefixes.push(prefix);
        }
        let operand = self.postfixed();
        self.add_expression(ExprKind::Prefix { prefixes, operand }, start)
    }

    fn prefix(&mut self) -> Option<Prefix> {
        let kind = match self.kind() {
            TokenKind::Plus => PrefixKind::Plus,
            TokenKind::Minus => PrefixKind::Negate,
            TokenKind::Bang => PrefixKind::Not,
            TokenKind::Tilde => PrefixKind::BitNot,
            TokenKind::PlusPlus => PrefixKind::Increment,
            TokenKind::MinusMinus => PrefixKind::Decrement,
            TokenKind::OpenParen if self.at_cast() => return Some(self.cast()),
            _ => return None,
        };
        Some(Prefix { kind, span: self.skip() })
    }

    fn at_cast(&self) -> bool {
        let type_start = 1 + if self.is_hlsl() { self.modifier_count(1) } else { 0 };
        let Some(mut end) = self.type_end(type_start) else { return false };
        let is_known =
            type_start > 1 || self.is_type(&self.nth(type_start).text) || self.is_type(&self.nth(end - 1).text);
        while is_known
            && self.nth(end).kind == TokenKind::OpenBracket
            && let Some(close) = (end + 2..end + 16).find(|&at| self.nth(at).kind == TokenKind::CloseBracket)
        {
            end = close + 1;
        }
        let operand = self.nth(end + 1);
        self.nth(end).kind == TokenKind::CloseParen
            && match operand.kind {
                // Nothing else could follow `(name)`, unless a `;` was left out at the end of the line.
                TokenKind::Word | TokenKind::Number | TokenKind::OpenParen | TokenKind::Bang | TokenKind::Tilde => {
                    is_known || !operand.starts_line
                }
                TokenKind::Plus | TokenKind::Minus | TokenKind::PlusPlus | TokenKind::MinusMinus => is_known,
                _ => false,
            }
    }

    fn cast(&mut self) -> Prefix {
        let start = self.skip();
        self.modifiers();
        let kind = PrefixKind::Cast { ty: Box::new(self.type_ref()), dimensions: self.dimensions() };
        self.expect(TokenKind::CloseParen, causes::EXPECTED_PARENTHESIS, causes::closing_paren());
        Prefix { kind, span: self.span_from(start) }
    }

    fn postfixed(&mut self) -> ExprId {
        let start = self.span();
        let base = self.primary();
        if !self.at_suffix() {
            return base;
        }
        let mut suffixes = vec![self.suffix()];
        while self.at_suffix() {
            suffixes.push(self.suffix());
        }
        self.add_expression(ExprKind::Postfix { base, suffixes }, start)
    }

    fn at_suffix(&self) -> bool {
        use TokenKind::{Dot, MinusMinus, OpenBracket, OpenParen, PlusPlus};
        matches!(self.kind(), OpenParen | OpenBracket | Dot | PlusPlus | MinusMinus)
            && !self.is_failed()
            && !self.at_metadata()
    }

    fn suffix(&mut self) -> Suffix {
        let start = self.span();
        let kind = match self.kind() {
            TokenKind::OpenParen => SuffixKind::Call(self.nested(Nesting::Brackets, Self::arguments, |_| Vec::new())),
            TokenKind::OpenBracket => SuffixKind::Index(self.in_brackets(|parser| {
                parser.skip();
                let index = parser.expression();
                parser.expect(TokenKind::CloseBracket, causes::EXPECTED_BRACKET, causes::closing_bracket());
                index
            })),
            operator => {
                self.skip();
                match operator {
                    TokenKind::Dot => SuffixKind::Member(self.member_name()),
                    TokenKind::PlusPlus => SuffixKind::Increment,
                    _ => SuffixKind::Decrement,
                }
            }
        };
        Suffix { kind, span: self.span_from(start) }
    }

    fn member_name(&mut self) -> Ident {
        if self.at(TokenKind::Word) {
            return self.bump();
        }
        self.fail_expecting(causes::EXPECTED_MEMBER, causes::member_name());
        Ident { text: Name::default(), span: self.previous_span().at_end() }
    }

    /// `( … )`, from its opening bracket.
    pub fn arguments(&mut self) -> Vec<Argument> {
        self.skip();
        if self.eat(TokenKind::CloseParen) {
            return Vec::new();
        }
        let mut arguments = Vec::with_capacity(3);
        let mut follows_name = false;
        loop {
            let label = self.argument_label().map(Box::new);
            let value = self.assignment();
            if follows_name
                && label.is_none()
                && !self.is_failed()
                && matches!(self.kind(), TokenKind::Comma | TokenKind::CloseParen)
            {
                self.report(causes::positional_after_named(self.tree[value].span));
            }
            follows_name = label.is_some();
            arguments.push(Argument { label, value });
            if !self.eat(TokenKind::Comma) {
                break;
            }
        }
        self.expect_closing_paren(causes::comma_or_closing_paren());
        arguments
    }

    fn argument_label(&mut self) -> Option<ArgumentLabel> {
        use TokenKind::{CloseBracket, Equal, Number, OpenBracket, Word};
        if self.is_hlsl() || !self.at(Word) {
            return None;
        }
        let (label, length) = match [1, 2, 3, 4].map(|ahead| self.nth(ahead).kind) {
            [Equal, ..] => (ArgumentLabel::Name(Ident { text: self.peek().text.clone(), span: self.span() }), 2),
            [OpenBracket, Number, CloseBracket, Equal] if self.at_word_ignoring_case("Pin") => {
                let index = self.nth(2).text.parse().ok()?;
                (ArgumentLabel::Pin { index, span: self.span().to(self.nth(3).span) }, 5)
            }
            _ => return None,
        };
        for _ in 0..length {
            self.skip();
        }
        Some(label)
    }

    pub(super) fn expect_closing_paren(&mut self, what: Phrase) {
        if !self.eat(TokenKind::CloseParen) {
            let finding = self.unexpected(causes::EXPECTED_PARENTHESIS, what);
            let is_left_out = matches!(self.kind(), TokenKind::Semicolon | TokenKind::OpenBrace);
            self.fail(if is_left_out {
                finding.fix(causes::add_closing_paren(), self.previous_span().at_end(), ")")
            } else {
                finding
            });
        }
    }

    fn primary(&mut self) -> ExprId {
        let start = self.span();
        let kind = match self.kind() {
            TokenKind::Number => {
                let number = literal::number_value(&self.peek().text, self.dialect);
                self.skip();
                number.map_or(ExprKind::Error, ExprKind::Number)
            }
            TokenKind::String => {
                let text = self.bump().text;
                let character = literal::character_value(&text).filter(|_| self.is_hlsl());
                character.map_or_else(|| ExprKind::String(literal::string_value(&text)), ExprKind::Number)
            }
            TokenKind::OpenParen => return self.in_brackets(Self::parenthesized),
            TokenKind::OpenBrace => {
                let finding = causes::stray_list(self.syntax_code(causes::STRAY_LIST), start);
                self.fail(finding);
                return self.error_expression();
            }
            TokenKind::Word if self.at_bool() => ExprKind::Bool(self.bump().text.eq_ignore_ascii_case("true")),
            TokenKind::Word if self.at_type_with_arguments() => ExprKind::Type(Box::new(self.type_ref())),
            TokenKind::Word if self.is_name(0) => ExprKind::Name(self.qualified_name()),
            TokenKind::ColonColon if self.is_hlsl() && self.is_name(1) => ExprKind::Name(self.qualified_name()),
            _ => {
                self.fail_expecting(causes::EXPECTED_VALUE, causes::value());
                return self.error_expression();
            }
        };
        self.add_expression(kind, start)
    }

    fn at_bool(&self) -> bool {
        let is_word = |word: &str| match self.dialect {
            Dialect::Legacy => self.at_word_ignoring_case(word),
            _ => self.at_word(word),
        };
        matches!(self.peek().text.len(), 4 | 5) && (is_word("true") || is_word("false"))
    }

    fn at_type_with_arguments(&self) -> bool {
        self.is_hlsl()
            && self.nth(1).kind == TokenKind::Less
            && (self.at_word("vector") || self.at_word("matrix"))
            && self.is_type(&self.nth(2).text)
            && self.nth(3).kind == TokenKind::Comma
    }

    fn parenthesized(&mut self) -> ExprId {
        let start = self.skip();
        let inner = self.expression();
        self.expect_closing_paren(causes::closing_paren());
        self.add_expression(ExprKind::Parenthesized(inner), start)
    }

    fn list(&mut self) -> ExprId {
        let start = self.skip();
        let mut elements = Vec::new();
        while !self.at(TokenKind::CloseBrace) {
            elements.push(self.initializer());
            if !self.eat(TokenKind::Comma) {
                break;
            }
        }
        if !self.expect(TokenKind::CloseBrace, causes::OPEN_LIST, causes::comma_or_list_end()) {
            // Left alone, the list's `}` would close the block around it.
            while !matches!(self.kind(), TokenKind::End | TokenKind::Semicolon) && !self.eat(TokenKind::CloseBrace) {
                self.skip_group();
            }
        }
        self.add_expression(ExprKind::List(elements), start)
    }
}

/// Most chains have one link, and a vector would start with room for four.
pub(super) fn push_link<T>(chain: &mut Vec<T>, link: T) {
    if chain.is_empty() {
        *chain = vec![link];
    } else {
        chain.push(link);
    }
}

fn binary_operator(kind: TokenKind) -> Option<BinaryOperator> {
    Some(match kind {
        TokenKind::Plus => BinaryOperator::Add,
        TokenKind::Minus => BinaryOperator::Subtract,
        TokenKind::Star => BinaryOperator::Multiply,
        TokenKind::Slash => BinaryOperator::Divide,
        TokenKind::Percent => BinaryOperator::Remainder,
        TokenKind::ShiftLeft => BinaryOperator::ShiftLeft,
        TokenKind::ShiftRight => BinaryOperator::ShiftRight,
        TokenKind::Less => BinaryOperator::Less,
        TokenKind::LessEqual => BinaryOperator::LessEqual,
        TokenKind::Greater => BinaryOperator::Greater,
        TokenKind::GreaterEqual => BinaryOperator::GreaterEqual,
        TokenKind::EqualEqual => BinaryOperator::Equal,
        TokenKind::BangEqual => BinaryOperator::NotEqual,
        TokenKind::Amp => BinaryOperator::BitAnd,
        TokenKind::Caret => BinaryOperator::BitXor,
        TokenKind::Pipe => BinaryOperator::BitOr,
        TokenKind::AmpAmp => BinaryOperator::And,
        TokenKind::PipePipe => BinaryOperator::Or,
        _ => return None,
    })
}

/// `Some(None)` for a plain `=`.
fn assignment_operator(kind: TokenKind) -> Option<Option<BinaryOperator>> {
    Some(Some(match kind {
        TokenKind::Equal => return Some(None),
        TokenKind::PlusEqual => BinaryOperator::Add,
        TokenKind::MinusEqual => BinaryOperator::Subtract,
        TokenKind::StarEqual => BinaryOperator::Multiply,
        TokenKind::SlashEqual => BinaryOperator::Divide,
        TokenKind::PercentEqual => BinaryOperator::Remainder,
        TokenKind::AmpEqual => BinaryOperator::BitAnd,
        TokenKind::PipeEqual => BinaryOperator::BitOr,
        TokenKind::CaretEqual => BinaryOperator::BitXor,
        TokenKind::ShiftLeftEqual => BinaryOperator::ShiftLeft,
        TokenKind::ShiftRightEqual => BinaryOperator::ShiftRight,
        _ => return None,
    }))
}
