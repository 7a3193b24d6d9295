//! `Function`, `GraphFunction` and `Namespace`.

use alloc::{boxed::Box, format, vec::Vec};

use super::{FileParser, block_kind, metadata::tag, values::find};
use crate::{
    body::{Lifting, is_identifier, sanitize},
    diagnostic::{change_to, nearest},
    lang::{ast::*, parse::causes},
    source::Span,
    syntax::{Ident, TokenKind},
};

impl FileParser<'_> {
    pub(super) fn namespace(&mut self) {
        let Some(attributes) = self.attributes_of_block() else { return };
        let name = find(&attributes, "Name");
        let prefix = name.map_or("", |name| name.value.text.trim());
        if !is_identifier(prefix) && !self.is_failed() {
            let span = name.map_or(self.previous_span(), |name| name.key.span.to(name.value.span));
            self.report(causes::bad_namespace_name(span));
        }
        self.check_generate(&attributes);
        let opening = self.span();
        if !self.expect(TokenKind::OpenBrace, causes::EXPECTED_SECTION, causes::namespace_body()) {
            return self.skip_declaration();
        }
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            self.resume();
            let start = self.span();
            let position = self.position();
            match block_kind(&self.peek().text).flatten() {
                Some(kind @ (FunctionKind::Function | FunctionKind::GraphFunction)) => {
                    self.bump();
                    self.hlsl_function(kind, start, Some(prefix));
                }
                _ if self.at(TokenKind::Semicolon) => {}
                _ => {
                    let finding = self.unexpected(causes::BAD_NAMESPACE_MEMBER, causes::namespace_member());
                    self.parser.fail(finding.suggest(nearest(&self.parser.peek().text, ["Function", "GraphFunction"])));
                    self.recover();
                }
            }
            if self.position() == position {
                self.bump();
            }
        }
        self.close_brace(opening);
    }

    fn check_generate(&mut self, attributes: &[Setting]) {
        let Some(Setting { key, value }) = find(attributes, "Generate") else { return };
        if value.text.replace("{Name}", "").contains(['{', '}']) {
            self.report(causes::unknown_placeholder(key.span.to(value.span)));
        }
    }

    /// After the keyword, which is at `start`.
    pub(super) fn hlsl_function(&mut self, kind: FunctionKind, start: Span, namespace: Option<&str>) {
        let tags = self.function_attributes();
        self.modifier(kind);
        let first = self.expect_name(causes::EXPECTED_FUNCTION_NAME, causes::function_name());
        let (return_type, mut name) = if self.is_name(0) { (Some(first), self.bump()) } else { (None, first) };
        if !self.at(TokenKind::OpenParen) {
            self.fail_expecting(
                if return_type.is_some() { causes::UNFINISHED_FUNCTION } else { causes::EXPECTED_FUNCTION_NAME },
                causes::parameters_start(),
            );
        }
        if self.is_failed() {
            return self.recover();
        }
        let reported = self.reported().len();
        let parameters = self.hlsl_parameters();
        let header = self.span_from(start);
        let namespace = namespace.filter(|namespace| self.may_copy(namespace.len(), name.span));
        let qualified_name = namespace.map(|namespace| format!("{namespace}::{}", name.text).into());
        name.text = qualified_name.as_deref().map_or(name.text, |qualified| sanitize(qualified).into());
        let mut function = Function {
            kind,
            name,
            qualified_name,
            return_type,
            parameters,
            tags,
            body: FunctionBody::None,
            block: None,
            header,
            span: header,
        };
        if !self.has_errors_since(reported) {
            self.check_results(&function);
        }
        if self.at(TokenKind::OpenBrace) {
            let lifting = (kind == FunctionKind::GraphFunction).then_some(Lifting::GraphFunction);
            function.body = self.custom_body(&function, lifting);
        } else {
            self.fail_expecting(causes::UNFINISHED_FUNCTION, causes::function_body());
            self.skip_body();
        }
        function.span = self.span_from(start);
        self.push(Item::Function(Box::new(function)));
    }

    /// `Function(Key = value)`, which only matters to how a package is built.
    fn function_attributes(&mut self) -> Tags {
        let mut tags = Tags::default();
        if !self.at(TokenKind::OpenParen) || self.nth(2).kind != TokenKind::Equal {
            return tags;
        }
        let attributes = self.attributes_of_block().unwrap_or_default();
        self.check_generate(&attributes);
        for Setting { key, value } in attributes {
            match key.text.to_ascii_lowercase().as_str() {
                "description" => tags.tags.extend(tag(TagKind::Desc, key, value)),
                "generate" | "library" => {}
                _ => self.report(causes::unknown_function_attribute(key.span.to(value.span), &key.text)),
            }
        }
        tags
    }

    fn modifier(&mut self, kind: FunctionKind) {
        let is_inline = self.at_word_ignoring_case("Inline");
        let is_graph = kind == FunctionKind::GraphFunction;
        if !(is_inline || self.at_word_ignoring_case("SelfContained")) || (is_graph && !self.is_name(1)) {
            return;
        }
        let Ident { text, span } = self.bump();
        if is_graph {
            let finding = causes::graph_function_modifier(span, &text);
            let blank = span.to(self.span().at_start());
            self.report(finding.fix(causes::remove(&text), blank, ""));
        } else if is_inline {
            let finding = causes::old_inline(span, &text);
            self.report(finding.fix(change_to("SelfContained"), span, "SelfContained"));
        }
    }

    fn hlsl_parameters(&mut self) -> Vec<Parameter> {
        use TokenKind::{CloseBrace, CloseParen, Comma, End, OpenBrace, OpenParen, Word};
        self.bump();
        let mut parameters = Vec::new();
        loop {
            let start = self.span();
            let mut words = Vec::new();
            let mut is_plain = true;
            let mut depth = 0;
            while !matches!((self.kind(), depth), (Comma | CloseParen, 0) | (OpenBrace | CloseBrace | End, _)) {
                if self.at(OpenParen) {
                    depth += 1;
                } else if self.at(CloseParen) {
                    depth -= 1;
                }
                is_plain &= self.at(Word);
                words.push(self.bump());
            }
            if !words.is_empty() && !self.at_end() {
                parameters.extend(self.hlsl_parameter(if is_plain { &words } else { &[] }, self.span_from(start)));
            }
            if !self.eat(Comma) {
                break;
            }
        }
        self.expect(CloseParen, causes::BAD_LEGACY_PARAMETERS, causes::parameters_end());
        parameters
    }

    fn hlsl_parameter(&mut self, words: &[Ident], span: Span) -> Option<Parameter> {
        let (direction, ty, name) = match words {
            [ty, name] => (Direction::In, ty, name),
            [word, ty, name] if word.text.eq_ignore_ascii_case("in") => (Direction::In, ty, name),
            [word, ty, name] if word.text.eq_ignore_ascii_case("out") => (Direction::Out, ty, name),
            [word, _, _] => {
                self.report(causes::bad_direction(word.span, &word.text));
                return None;
            }
            _ => {
                self.report(causes::bad_legacy_parameter(span));
                return None;
            }
        };
        if name.text.eq_ignore_ascii_case("__return") {
            self.report(causes::reserved_parameter_name(name.span, &name.text));
        }
        let ty = ty.clone();
        let name = name.clone();
        let variable = Variable { ty, name, dimensions: Vec::new(), value: None, tags: Tags::default(), span };
        Some(Parameter { direction, is_optional: false, variable })
    }

    fn check_results(&mut self, function: &Function) {
        let name = function.node_title();
        let has_output = function.parameters.iter().any(|parameter| parameter.direction == Direction::Out);
        match &function.return_type {
            Some(ty) if has_output => {
                let finding = causes::result_and_outputs(function.header, name, &ty.text);
                let void = ty.span.to(function.name.span.at_start());
                self.report(if ty.text == "void" {
                    finding.help(causes::no_void()).fix(causes::remove("void"), void, "")
                } else {
                    finding
                });
            }
            None if !has_output => {
                self.report(causes::no_result(function.header, name));
            }
            _ => {}
        }
    }
}
