//! The pins of a function block, and the `Outputs` of a `Shader`.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    FileParser,
    values::{find, number},
};
use crate::{
    body::is_identifier,
    diagnostic::Code,
    lang::{ast::*, parse::causes, spellings::truth},
    source::Span,
    syntax::{Argument, ArgumentLabel, ExprId, ExprKind, Ident, Number, NumberKind, Suffix, SuffixKind, TokenKind},
};

/// The `Expression(…)` entries that have one head.
struct OutputNode {
    word: Span,
    head: Span,
    arguments: Vec<Argument>,
    pins: HashMap<u32, Span>,
}

#[derive(Default)]
struct OutputNodes {
    nodes: Vec<OutputNode>,
    by_head: HashMap<Vec<String>, usize>,
}

impl FileParser<'_> {
    /// `Inputs`, or the `Outputs` of a function.
    pub(super) fn pins(&mut self, direction: Direction, parameters: &mut Vec<Parameter>) {
        self.entries(causes::BAD_PIN, &mut |parser| {
            parameters.extend(parser.pin(direction));
            parser.end_entry(causes::BAD_PIN);
        });
    }

    fn pin(&mut self, direction: Direction) -> Option<Parameter> {
        let start = self.span();
        let is_opt = self.at_word_ignoring_case("opt") && self.is_name(1) && self.eat(TokenKind::Word);
        let ty = self.expect_name(causes::BAD_PIN, causes::type_and_name());
        let name = self.expect_name(causes::BAD_PIN, causes::name_after_type(&ty.text));
        if self.is_failed() {
            return None;
        }
        let mut value = self.at(TokenKind::Equal).then(|| self.assigned_value(causes::BAD_PIN)).flatten();
        let mut tags = self.metadata();
        tags.tags.retain(|tag| matches!(tag.kind, TagKind::Desc | TagKind::Sort) && !tag.value.text.is_empty());
        if direction == Direction::Out {
            if is_opt {
                let finding = causes::optional_output(start);
                self.report(finding.fix(causes::remove("opt"), start.to(ty.span.at_start()), ""));
            }
            if let Some(default) = value.take() {
                let span = self.tree[default].span;
                self.report(causes::dropped_output_default(span));
            }
        }
        let is_optional = direction == Direction::In && (is_opt || value.is_some());
        let variable = Variable { ty, name, dimensions: Vec::new(), value, tags, span: self.span_from(start) };
        Some(Parameter { direction, is_optional, variable })
    }

    /// From an `=`, the Graph expression after it. `code` is that of a missing one.
    fn assigned_value(&mut self, code: Code) -> Option<ExprId> {
        let equals = self.bump().span;
        let reported = self.reported().len();
        if matches!(self.kind(), TokenKind::Semicolon | TokenKind::CloseBrace | TokenKind::OpenBracket) {
            self.fail(causes::nothing_after_equals(code, equals));
            return None;
        }
        let value = self.initializer_before_metadata();
        if !self.has_errors_since(reported) {
            self.check_expression(value);
        }
        Some(value)
    }

    /// The `= value` that must follow here.
    fn bound_value(&mut self, code: Code) -> Option<ExprId> {
        if !self.at(TokenKind::Equal) {
            self.fail_expecting(code, causes::equals());
        }
        if self.is_failed() { None } else { self.assigned_value(causes::OUTPUT_WITHOUT_VALUE) }
    }

    pub(super) fn material_outputs(&mut self, block: &mut Block) {
        let mut nodes = OutputNodes::default();
        self.entries(causes::BAD_OUTPUT, &mut |parser| match parser.nth(1).kind {
            TokenKind::OpenParen if parser.at_word_ignoring_case("Expression") => parser.output_node(&mut nodes),
            TokenKind::Dot if parser.at_word_ignoring_case("Base") => {
                parser.bump();
                parser.bump();
                let attribute = parser.expect_name(causes::BAD_OUTPUT, causes::attribute_name());
                let value = parser
                    .bound_value(causes::BAD_OUTPUT)
                    .unwrap_or_else(|| parser.tree.add_expression(ExprKind::Error, attribute.span));
                block.bindings.push(Binding::Attribute { attribute, value });
                parser.end_entry(causes::BAD_OUTPUT);
            }
            _ => {
                block.locals.extend(parser.output_local());
                parser.end_entry(causes::BAD_OUTPUT);
            }
        });
        for OutputNode { word, head, arguments, .. } in nodes.nodes {
            let member =
                Suffix { kind: SuffixKind::Member(Ident { text: "Expression".into(), span: word }), span: word };
            let call = Suffix { kind: SuffixKind::Call(arguments), span: head };
            let node = self.node_call(Ident { text: "UE".into(), span: word.at_start() }, member, call);
            block.bindings.push(Binding::Node(node));
        }
    }

    fn output_local(&mut self) -> Option<Variable> {
        if !self.is_name(0) || !self.is_name(1) {
            let mut finding = self.unexpected(causes::BAD_OUTPUT, causes::output_entry());
            if self.nth(1).kind == TokenKind::Equal && crate::builtins::Attribute::find(&self.peek().text).is_some() {
                finding = finding.fix(causes::add_base(), self.span().at_start(), "Base.");
            }
            self.fail(finding);
            return None;
        }
        let ty = self.bump();
        let name = self.bump();
        let value = self.at(TokenKind::Equal).then(|| self.assigned_value(causes::OUTPUT_WITHOUT_VALUE)).flatten();
        let span = self.span_from(ty.span);
        Some(Variable { ty, name, dimensions: Vec::new(), value, tags: Tags::default(), span })
    }

    fn output_node(&mut self, nodes: &mut OutputNodes) {
        let word = self.bump().span;
        let open = self.span();
        let settings = self.setting_list(causes::BAD_OUTPUT_NODE);
        let head = self.span_from(open);
        let mut keys = HashSet::new();
        if let Some(Setting { key, .. }) = settings.iter().find(|it| !keys.insert(it.key.text.to_ascii_lowercase())) {
            self.report(causes::repeated_key(causes::BAD_OUTPUT_NODE, key.span, &key.text));
        } else if find(&settings, "Class").is_none() && !self.is_failed() {
            self.report(causes::expression_without_class(word.to(head)));
        }
        let spell =
            |Setting { key, value }: &Setting| format!("{}={}", key.text, value.text.trim()).to_ascii_lowercase();
        let mut identity: Vec<_> = settings.iter().map(spell).collect();
        identity.sort_unstable();
        let index = *nodes.by_head.entry(identity).or_insert(nodes.nodes.len());
        if index == nodes.nodes.len() {
            let arguments = settings.into_iter().map(|setting| self.literal_argument(setting)).collect();
            nodes.nodes.push(OutputNode { word, head, arguments, pins: HashMap::new() });
        }
        let node = &mut nodes.nodes[index];
        if !self.at(TokenKind::OpenBrace) {
            self.expect(TokenKind::Dot, causes::BAD_OUTPUT_NODE, causes::pin_or_block());
            return self.output_pin(node);
        }
        let mut is_empty = true;
        self.entries(causes::BAD_OUTPUT_NODE, &mut |parser| {
            is_empty = false;
            parser.output_pin(node);
        });
        if is_empty && !self.is_failed() {
            self.report(causes::expression_without_pins(word.to(head)));
        }
    }

    fn literal_argument(&mut self, Setting { mut key, value }: Setting) -> Argument {
        if key.text.eq_ignore_ascii_case("Class") {
            key.text = "Class".into();
        }
        let kind = match (truth(&value.text), number(&value.text)) {
            (Some(on), _) => ExprKind::Bool(on),
            (_, Some(value)) => ExprKind::Number(Number { value, kind: NumberKind::Float, is_hex: false }),
            _ if key.text != "Class" && is_identifier(self.text(value.span)) => {
                ExprKind::Name(Ident { text: value.text.into(), span: value.span })
            }
            _ => ExprKind::String(value.text),
        };
        Argument { label: Some(ArgumentLabel::Name(key).into()), value: self.tree.add_expression(kind, value.span) }
    }

    /// `Pin[index] = value;`
    fn output_pin(&mut self, node: &mut OutputNode) {
        use TokenKind::{CloseBracket, OpenBracket};
        let is_pin =
            self.at_word_ignoring_case("Pin") && self.nth(1).kind == OpenBracket && self.nth(3).kind == CloseBracket;
        match self.nth(2).text.parse::<u32>() {
            Ok(index) if is_pin => {
                let span = self.bump().span.to(self.nth(2).span);
                self.skip_group();
                let first = *node.pins.entry(index).or_insert(span);
                if first != span {
                    self.report(causes::pin_bound_twice(span, index).label(first, causes::first_given_here()));
                }
                let label = Some(ArgumentLabel::Pin { index, span }.into());
                node.arguments.extend(self.bound_value(causes::BAD_OUTPUT_NODE).map(|value| Argument { label, value }));
            }
            _ => self.fail_expecting(causes::BAD_OUTPUT_NODE, causes::pin_binding()),
        }
        self.end_entry(causes::BAD_OUTPUT_NODE);
    }
}
