//! The pins of a function block, and the `Outputs` of a `Shader`.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    FileParser,
    values::{boolean, find, number},
};
use crate::{
    body::is_identifier,
    diagnostic::{Finding, dsh},
    lang::ast::*,
    source::Span,
    syntax::{Argument, ArgumentLabel, ExprId, ExprKind, Ident, Number, NumberKind, Suffix, SuffixKind, TokenKind},
};

/// The `Expression(…)` entries that have one head.
struct OutputNode {
    word: Span,
    head: Span,
    arguments: Vec<Argument>,
    pins: HashSet<u32>,
}

#[derive(Default)]
struct OutputNodes {
    nodes: Vec<OutputNode>,
    by_head: HashMap<Vec<String>, usize>,
}

impl FileParser<'_> {
    /// `Inputs`, or the `Outputs` of a function.
    pub(super) fn pins(&mut self, direction: Direction, parameters: &mut Vec<Parameter>) {
        self.entries(3271, &mut |parser| {
            parameters.extend(parser.pin(direction));
            parser.end_entry(3271);
        });
    }

    fn pin(&mut self, direction: Direction) -> Option<Parameter> {
        let start = self.span();
        let is_opt = self.at_word_ignoring_case("opt") && self.is_name(1) && self.eat(TokenKind::Word);
        let ty = self.expect_name(3271, "`type name`");
        let name = self.expect_name(3271, &format!("a name after the type `{}`", ty.text));
        if self.is_failed() {
            return None;
        }
        let mut value = self.at(TokenKind::Equal).then(|| self.assigned_value(3271)).flatten();
        let mut tags = self.metadata();
        tags.tags.retain(|tag| matches!(tag.kind, TagKind::Desc | TagKind::Sort) && !tag.value.text.is_empty());
        if direction == Direction::Out {
            if is_opt {
                let finding = Finding::warning(dsh(3272), start, "`opt` means nothing on an output");
                self.report(finding.fix("Remove `opt`", start.to(ty.span.at_start()), ""));
            }
            if let Some(default) = value.take() {
                self.warn(dsh(3273), self.tree[default].span, "an output has no default, so this is dropped");
            }
        }
        let is_optional = direction == Direction::In && (is_opt || value.is_some());
        let variable = Variable { ty, name, dimensions: Vec::new(), value, tags, span: self.span_from(start) };
        Some(Parameter { direction, is_optional, variable })
    }

    /// From an `=`, the Graph expression after it. `code` is that of a missing one.
    fn assigned_value(&mut self, code: u16) -> Option<ExprId> {
        let (equals, reported) = (self.bump().span, self.reported().len());
        if matches!(self.kind(), TokenKind::Semicolon | TokenKind::CloseBrace | TokenKind::OpenBracket) {
            self.fail(Finding::error(dsh(code), equals, "no value follows this `=`"));
            return None;
        }
        let value = self.initializer_before_metadata();
        if !self.has_errors_since(reported) {
            self.check_expression(value);
        }
        Some(value)
    }

    /// The `= value` that must follow here.
    fn bound_value(&mut self, code: u16) -> Option<ExprId> {
        if !self.at(TokenKind::Equal) {
            self.fail_expecting(code, "`=`");
        }
        if self.is_failed() { None } else { self.assigned_value(3270) }
    }

    pub(super) fn material_outputs(&mut self, block: &mut Block) {
        let mut nodes = OutputNodes::default();
        self.entries(3266, &mut |parser| match parser.nth(1).kind {
            TokenKind::OpenParen if parser.at_word_ignoring_case("Expression") => parser.output_node(&mut nodes),
            TokenKind::Dot if parser.at_word_ignoring_case("Base") => {
                parser.bump();
                parser.bump();
                let attribute = parser.expect_name(3266, "the name of an attribute");
                let value = parser
                    .bound_value(3266)
                    .unwrap_or_else(|| parser.tree.add_expression(ExprKind::Error, attribute.span));
                block.bindings.push(Binding::Attribute { attribute, value });
                parser.end_entry(3266);
            }
            _ => {
                block.locals.extend(parser.output_local());
                parser.end_entry(3266);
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
            let mut finding = self.unexpected(3266, "`type name;` or `Base.Attribute = value;`");
            if self.nth(1).kind == TokenKind::Equal && crate::builtins::Attribute::find(&self.peek().text).is_some() {
                finding = finding.fix("Add `Base.`", self.span().at_start(), "Base.");
            }
            self.fail(finding);
            return None;
        }
        let (ty, name) = (self.bump(), self.bump());
        let value = self.at(TokenKind::Equal).then(|| self.assigned_value(3270)).flatten();
        let span = self.span_from(ty.span);
        Some(Variable { ty, name, dimensions: Vec::new(), value, tags: Tags::default(), span })
    }

    fn output_node(&mut self, nodes: &mut OutputNodes) {
        let word = self.bump().span;
        let open = self.span();
        let settings = self.setting_list(3267);
        let head = self.span_from(open);
        let mut keys = HashSet::new();
        if let Some(Setting { key, .. }) = settings.iter().find(|it| !keys.insert(it.key.text.to_ascii_lowercase())) {
            self.error(dsh(3267), key.span, format!("`{}` is given twice", key.text));
        } else if find(&settings, "Class").is_none() && !self.is_failed() {
            self.error(dsh(3267), word.to(head), "this `Expression` names no `Class`");
        }
        let spell =
            |Setting { key, value }: &Setting| format!("{}={}", key.text, value.text.trim()).to_ascii_lowercase();
        let mut identity: Vec<_> = settings.iter().map(spell).collect();
        identity.sort_unstable();
        let index = *nodes.by_head.entry(identity).or_insert(nodes.nodes.len());
        if index == nodes.nodes.len() {
            let arguments = settings.into_iter().map(|setting| self.literal_argument(setting)).collect();
            nodes.nodes.push(OutputNode { word, head, arguments, pins: HashSet::new() });
        }
        let node = &mut nodes.nodes[index];
        if !self.at(TokenKind::OpenBrace) {
            self.expect(TokenKind::Dot, 3267, "`.Pin[index]` or `{`");
            return self.output_pin(node);
        }
        let mut is_empty = true;
        self.entries(3267, &mut |parser| {
            is_empty = false;
            parser.output_pin(node);
        });
        if is_empty && !self.is_failed() {
            self.error(dsh(3269), word.to(head), "this `Expression` binds no pin");
        }
    }

    fn literal_argument(&mut self, Setting { mut key, value }: Setting) -> Argument {
        if key.text.eq_ignore_ascii_case("Class") {
            key.text = "Class".into();
        }
        let kind = match (boolean(&value.text), number(&value.text)) {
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
                if !node.pins.insert(index) {
                    self.error(dsh(3268), span, format!("`Pin[{index}]` of this node is bound already"));
                }
                let label = Some(ArgumentLabel::Pin { index, span }.into());
                node.arguments.extend(self.bound_value(3267).map(|value| Argument { label, value }));
            }
            _ => self.fail_expecting(3267, "`Pin[index] = value`"),
        }
        self.end_entry(3267);
    }
}
