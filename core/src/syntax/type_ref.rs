//! Names and types as they are written, and the look-ahead that tells them from expressions.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use super::{BinaryOperator, Dimension, ExprId, ExprKind, Ident, Parser, TokenKind, TypeRef, TypeRefKind, causes};

/// How far ahead the `>` of a type's arguments is sought, so that a run of comparisons stays linear.
const MAX_ARGUMENT_TOKENS: usize = 48;

impl Parser<'_> {
    /// `A`, `A::B` or, in HLSL, `::A`.
    #[inline]
    pub fn qualified_name(&mut self) -> Ident {
        let is_qualified = self.at(TokenKind::ColonColon) || self.nth(1).kind == TokenKind::ColonColon;
        if is_qualified { self.joined_name() } else { self.bump() }
    }

    #[cold]
    fn joined_name(&mut self) -> Ident {
        let first =
            if self.at(TokenKind::ColonColon) { Ident { span: self.span(), ..Ident::default() } } else { self.bump() };
        let mut text = String::from(first.text.as_str());
        while self.eat(TokenKind::ColonColon) {
            text.push_str("::");
            text.push_str(&self.expect_name(causes::EXPECTED_QUALIFIED_NAME, causes::name_after_scope()).text);
        }
        Ident { text: text.into(), span: self.span_from(first.span) }
    }

    /// If a type could be written `ahead` tokens on, how far ahead the token after it stands.
    pub fn type_end(&self, ahead: usize) -> Option<usize> {
        if !self.is_name(ahead) {
            return None;
        }
        let mut end = ahead + if self.is_unsigned(ahead) { 2 } else { 1 };
        while self.nth(end).kind == TokenKind::ColonColon && self.is_name(end + 1) {
            end += 2;
        }
        if !self.is_hlsl() || self.nth(end).kind != TokenKind::Less || !self.takes_arguments(&self.nth(ahead).text) {
            return Some(end);
        }
        let mut depth = 0;
        (end..end + MAX_ARGUMENT_TOKENS).find_map(|at| {
            depth += match self.nth(at).kind {
                TokenKind::Less => 1,
                TokenKind::Greater => -1,
                TokenKind::ShiftRight => -2,
                _ => 0,
            };
            (depth == 0).then_some(at + 1)
        })
    }

    fn takes_arguments(&self, name: &str) -> bool {
        matches!(name, "vector" | "matrix")
            || self.is_type(name)
                && (name.contains("Texture") || ["Buffer", "Stream", "Patch"].iter().any(|end| name.ends_with(end)))
    }

    /// `class` and `interface` are ordinary names, unless a definition follows.
    pub(super) fn at_struct(&self) -> bool {
        let is_class = || (self.at_word("class") || self.at_word("interface")) && self.is_name(1);
        self.is_hlsl() && (self.at_word("struct") || is_class())
    }

    /// A type. Without one it fails with DreamShader's 3204 and gives an empty name.
    pub fn type_ref(&mut self) -> TypeRef {
        let start = self.span();
        if self.at_struct() {
            if !self.is_name(1) || matches!(self.nth(2).kind, TokenKind::OpenBrace | TokenKind::Colon) {
                let kind = TypeRefKind::Struct(Box::new(self.struct_definition()));
                return TypeRef { kind, span: self.span_from(start) };
            }
            self.skip();
        }
        let name = match () {
            _ if self.is_unsigned(0) => {
                self.skip();
                Ident { text: format!("u{}", self.bump().text).into(), span: self.span_from(start) }
            }
            _ if self.is_name(0) => self.qualified_name(),
            _ => self.expect_name(causes::EXPECTED_TYPE, causes::type_name()),
        };
        let mut arguments = Vec::new();
        if self.is_hlsl() && self.eat(TokenKind::Less) {
            loop {
                self.modifiers();
                arguments.push(self.in_brackets(Self::type_argument));
                if !self.eat(TokenKind::Comma) {
                    break;
                }
            }
            if !self.eat_closing_angle() {
                self.fail_expecting(causes::EXPECTED_BRACKET, causes::closing_angle());
            }
        }
        TypeRef { kind: TypeRefKind::Named { name, arguments }, span: self.span_from(start) }
    }

    /// An expression that ends before the closing `>`, or before a `>>` that closes two lists.
    fn type_argument(&mut self) -> ExprId {
        if self.is_unsigned(0) {
            let start = self.span();
            let kind = ExprKind::Type(Box::new(self.type_ref()));
            return self.add_expression(kind, start);
        }
        let mut ahead = (0..MAX_ARGUMENT_TOKENS).map(|at| self.nth(at).kind);
        let end = match ahead.find(|kind| matches!(kind, TokenKind::Greater | TokenKind::ShiftRight)) {
            Some(TokenKind::Greater) => BinaryOperator::Greater,
            _ => BinaryOperator::ShiftRight,
        };
        self.binary(end.precedence())
    }

    fn is_unsigned(&self, ahead: usize) -> bool {
        let is_int = |word: &str| word.starts_with("int") && self.is_type(word);
        self.is_hlsl() && self.nth(ahead).text == "unsigned" && is_int(&self.nth(ahead + 1).text)
    }

    /// Any number of `[size]` or `[]`. A missing `]` is DreamShader's 3215.
    pub fn dimensions(&mut self) -> Vec<Dimension> {
        let mut dimensions = Vec::new();
        while self.at(TokenKind::OpenBracket) {
            let start = self.skip();
            let size = (!self.at(TokenKind::CloseBracket)).then(|| self.in_brackets(Self::assignment));
            self.expect(TokenKind::CloseBracket, causes::OPEN_DIMENSION, causes::closing_bracket());
            dimensions.push(Dimension { size, span: self.span_from(start) });
        }
        dimensions
    }
}
