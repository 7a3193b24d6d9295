//! 2.0 declarations: uniforms, constants, structs and functions.

use alloc::{boxed::Box, vec::Vec};

use super::{FileParser, causes};
use crate::{
    body::Lifting,
    diagnostic::{Code, Finding},
    lang::{ast::*, doc},
    source::{Language, Span},
    syntax::{Dialect, Ident, TokenKind},
};

pub const PREFIXES: [&str; 5] = ["uniform", "static", "const", "export", "extern"];

pub(super) fn is_declaration_keyword(word: &str) -> bool {
    PREFIXES.contains(&word) || matches!(word, "struct" | "import")
}

impl FileParser<'_> {
    /// The `///` lines before the current token.
    fn docs(&mut self) -> (Tags, Option<Span>) {
        let start = if self.position() == 0 { 0 } else { self.previous_span().end };
        let gap = Span { start, end: self.span().start, ..self.span() };
        let mut findings = Vec::new();
        let docs = doc::read(&self.preprocessed.text[gap.range()], gap, &mut findings);
        self.report_all(findings);
        docs
    }

    pub(super) fn refuse_loose_docs(&mut self) {
        if let (_, Some(span)) = self.docs() {
            self.report(causes::loose_docs(span));
        }
    }

    fn at_statement(&self) -> bool {
        ["if", "else", "for", "while", "return"].iter().any(|word| self.at_word(word))
            || (self.is_name(0) && !self.is_name(1))
    }

    /// Skips the rest of a function that a `}` has ended too early.
    fn refuse_statements(&mut self) {
        let finding = causes::stray_statement(self.span());
        self.fail(finding);
        while !self.at_next_declaration() && !self.eat(TokenKind::CloseBrace) {
            self.skip_group();
        }
    }

    pub(super) fn modern_declaration(&mut self) {
        if self.brace_surplus < 0 && self.at_statement() {
            return self.refuse_statements();
        }
        if let Some(finding) = self.foreign_declaration() {
            return self.refuse_declaration(finding);
        }
        let (tags, _) = self.docs();
        let start = self.span();
        if self.eat_word("struct") {
            return self.structure(tags, start);
        }
        let prefixes = self.prefixes();
        if self.at_word("inline") && self.is_name(1) && self.is_name(2) {
            let word = self.bump();
            self.refuse_prefix(&word, causes::needless_inline(word.span, &word.text));
        }
        let ty = self.expect_name(causes::EXPECTED_TYPE, causes::type_name());
        let name = self.expect_name(causes::EXPECTED_DECLARED_NAME, causes::name_after_type(&ty.text));
        if self.is_failed() {
            self.skip_declaration();
        } else if self.at(TokenKind::OpenParen) {
            self.function(&prefixes, ty, name, tags, start);
        } else {
            self.globals(&prefixes, ty, name, tags, start);
        }
    }

    fn foreign_declaration(&self) -> Option<Finding> {
        let word = self.peek().text.as_str();
        let of_passes = |code| causes::pass_declaration(code, self.span(), word);
        match (word, self.nth(1).kind, self.nth(2).kind) {
            ("buffer" | "pass", TokenKind::Word, TokenKind::Colon) => Some(of_passes(causes::STRAY_PASS)),
            ("hlsl", TokenKind::OpenBrace, _) => Some(of_passes(causes::STRAY_PASS_CODE)),
            ("cbuffer", TokenKind::Word, TokenKind::OpenBrace | TokenKind::Colon) => Some(causes::cbuffer(self.span())),
            _ if self.is_name(0) || is_declaration_keyword(word) => None,
            ("}", ..) => Some(causes::stray_closing_brace(self.span())),
            _ => Some(self.unexpected(causes::EXPECTED_DECLARATION, causes::declaration())),
        }
    }

    /// The storage and linkage words. One that clashes with an earlier one is reported and left out.
    fn prefixes(&mut self) -> Vec<Ident> {
        let mut prefixes = Vec::<Ident>::new();
        while PREFIXES.iter().any(|word| self.at_word(word)) {
            let word = self.bump();
            let fits =
                |earlier: &Ident| matches!((&*earlier.text, &*word.text), ("static", "const") | ("const", "static"));
            match prefixes.iter().find(|earlier| !fits(earlier)) {
                Some(earlier) => {
                    self.refuse_prefix(&word, causes::clashing_prefix(word.span, &word.text, &earlier.text))
                }
                None => prefixes.push(word),
            }
        }
        prefixes
    }

    fn refuse_prefix(&mut self, word: &Ident, finding: Finding) {
        self.report(finding.fix(causes::remove(&word.text), word.span, ""));
    }

    /// HLSL's `: NAME` and `: register(…)`. `code` is that of the token that should stand there instead.
    fn refuse_semantic(&mut self, code: Code) {
        if self.is_failed() || !self.at(TokenKind::Colon) || !self.is_name(1) {
            return;
        }
        let before = self.previous_span().at_end();
        let colon = self.bump().span;
        self.bump();
        if self.at(TokenKind::OpenParen) {
            self.skip_group();
        }
        let span = self.span_from(colon);
        let finding = causes::semantic_in_material(code, span);
        self.report(finding.fix(causes::remove_it(), before.to(span), ""));
    }

    fn variable(&mut self, ty: Ident, name: Ident, tags: Tags, start: Span) -> Variable {
        let dimensions = self.dimensions();
        let value = self.eat(TokenKind::Equal).then(|| self.initializer());
        Variable { ty, name, dimensions, value, tags, span: self.span_from(start) }
    }

    fn globals(&mut self, prefixes: &[Ident], ty: Ident, mut name: Ident, tags: Tags, start: Span) {
        let mut storage = Storage::Missing;
        for word in prefixes {
            match word.text.as_str() {
                "uniform" => storage = Storage::Uniform,
                "const" => storage = Storage::Const,
                "static" => {}
                // A function whose `(` is missing gets that message instead.
                _ if self.at(TokenKind::Word) || self.at(TokenKind::CloseParen) => {}
                _ => self.refuse_prefix(word, causes::prefix_of_functions(word.span, &word.text)),
            }
        }
        let size = tags.text.len() + tags.tags.iter().map(|tag| size_of::<Tag>() + tag.value.text.len()).sum::<usize>();
        loop {
            let tags = if self.may_copy(size, name.span) { tags.clone() } else { Tags::default() };
            let variable = self.variable(ty.clone(), name, tags, start);
            self.refuse_semantic(causes::UNENDED_DECLARATION);
            self.push(Item::Global(Global { dialect: Dialect::Modern, storage, variable }));
            if !self.eat(TokenKind::Comma) {
                break;
            }
            name = self.expect_name(causes::EXPECTED_DECLARED_NAME, causes::name());
        }
        self.expect_semicolon(causes::UNENDED_DECLARATION);
    }

    fn structure(&mut self, tags: Tags, start: Span) {
        let name = self.expect_name(causes::EXPECTED_DECLARED_NAME, causes::struct_name());
        let opening = self.span();
        if !self.expect(TokenKind::OpenBrace, causes::EXPECTED_STRUCT_BODY, causes::struct_body()) {
            return self.skip_declaration();
        }
        self.declare_type(name.text.clone());
        let mut fields = Vec::new();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            let position = self.position();
            fields.extend(self.field());
            if self.position() == position {
                self.bump();
            }
        }
        if !self.at_end() {
            self.refuse_loose_docs();
        }
        self.close_brace(opening);
        self.expect_semicolon(causes::UNENDED_DECLARATION);
        let span = self.span_from(start);
        self.push(Item::Struct(Struct { name, fields, tags, span }));
    }

    fn field(&mut self) -> Option<Variable> {
        let (tags, _) = self.docs();
        let start = self.span();
        let ty = self.expect_name(causes::EXPECTED_TYPE, causes::field_type());
        let name = self.expect_name(causes::EXPECTED_DECLARED_NAME, causes::field_name());
        let field =
            Variable { ty, name, dimensions: self.dimensions(), value: None, tags, span: self.span_from(start) };
        let help = match self.kind() {
            TokenKind::Comma => Some(causes::one_field_at_a_time()),
            TokenKind::OpenParen => Some(causes::no_methods()),
            TokenKind::Equal => Some(causes::no_field_value()),
            TokenKind::Colon => Some(causes::no_field_semantic()),
            _ => None,
        };
        if let Some(help) = help {
            self.parser.fail(self.parser.unexpected(causes::UNENDED_DECLARATION, causes::semicolon()).help(help));
        }
        self.expect_semicolon(causes::UNENDED_DECLARATION);
        (!field.name.text.is_empty()).then_some(field)
    }

    fn function(&mut self, prefixes: &[Ident], ty: Ident, name: Ident, tags: Tags, start: Span) {
        let kind = match prefixes.first() {
            Some(word) if word.text == "export" => FunctionKind::Export,
            Some(word) if word.text == "extern" => FunctionKind::Extern,
            Some(word) => {
                self.refuse_prefix(word, causes::prefix_of_variables(word.span, &word.text));
                FunctionKind::Helper
            }
            None => FunctionKind::Helper,
        };
        if kind == FunctionKind::Export && self.language == Language::Header {
            let finding = causes::export_in_header(start, &name.text);
            self.report(finding.fix(causes::remove("export"), start, ""));
        }
        let parameters = self.parameters();
        let header = self.span_from(start);
        self.refuse_semantic(causes::EXPECTED_BODY);
        let return_type = (ty.text != "void").then_some(ty);
        let mut function = Function {
            kind,
            name,
            qualified_name: None,
            return_type,
            parameters,
            tags,
            body: FunctionBody::None,
            block: None,
            header,
            span: header,
        };
        function.body = self.function_body(&function);
        function.span = self.span_from(start);
        self.push(Item::Function(Box::new(function)));
    }

    fn parameters(&mut self) -> Vec<Parameter> {
        self.bump();
        let mut parameters = Vec::new();
        if self.at_word("void") && self.nth(1).kind == TokenKind::CloseParen {
            self.bump();
        }
        let mut has_more = !self.at(TokenKind::CloseParen);
        while has_more {
            parameters.push(self.parameter());
            has_more = self.eat(TokenKind::Comma);
        }
        if !self.expect(TokenKind::CloseParen, causes::BAD_PARAMETERS, causes::comma_or_parameters_end()) {
            use TokenKind::{CloseBrace, CloseParen, Directive, End, OpenBrace};
            while !matches!(self.kind(), OpenBrace | CloseBrace | Directive | End) && !self.eat(CloseParen) {
                self.bump();
            }
        }
        parameters.retain(|parameter| !parameter.variable.name.text.is_empty());
        parameters
    }

    fn parameter(&mut self) -> Parameter {
        let start = self.span();
        let written = [("in", Direction::In), ("out", Direction::Out), ("inout", Direction::InOut)];
        let direction = written.into_iter().find(|(word, _)| self.eat_word(word)).map_or(Direction::In, |it| it.1);
        if self.at_word("const") || self.at_word("uniform") {
            let word = self.bump();
            let blank = word.span.to(self.span().at_start());
            self.report(causes::parameter_modifier(word.span, &word.text).fix(causes::remove_it(), blank, ""));
        }
        let ty = self.expect_name(causes::EXPECTED_TYPE, causes::parameter_type());
        let name = self.expect_name(causes::EXPECTED_DECLARED_NAME, causes::name_after_type(&ty.text));
        let variable = self.variable(ty, name, Tags::default(), start);
        self.refuse_semantic(causes::BAD_PARAMETERS);
        if let Some(value) = variable.value.filter(|_| direction != Direction::In) {
            let name = &variable.name;
            let default = self.tree[value].span;
            let finding = causes::default_of_output(default, &name.text);
            self.report(finding.fix(causes::remove_default(), name.span.at_end().to(default), ""));
        }
        Parameter { direction, is_optional: variable.value.is_some(), variable }
    }

    fn function_body(&mut self, function: &Function) -> FunctionBody {
        let Function { name, kind, .. } = function;
        if !matches!(self.kind(), TokenKind::OpenBrace | TokenKind::Semicolon) {
            if *kind == FunctionKind::Extern {
                self.expect_semicolon(causes::EXPECTED_BODY);
                return FunctionBody::None;
            }
            self.fail_expecting(causes::EXPECTED_BODY, causes::function_body());
            self.skip_body();
        } else if self.eat(TokenKind::Semicolon) {
            if *kind != FunctionKind::Extern && !self.is_failed() {
                self.report(causes::missing_body(name.span, &name.text));
            }
        } else if *kind == FunctionKind::Extern {
            self.report(causes::extern_with_body(name.span, &name.text));
            self.skip_group();
        } else if self.at_hlsl_body() || function.tags.get(TagKind::Custom).is_some() {
            return self.custom_body(function, Some(Lifting::Custom));
        } else {
            return FunctionBody::Graph(self.block());
        }
        FunctionBody::None
    }
}
