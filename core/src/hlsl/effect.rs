//! The top level of an effect: namespaces, constant buffers and techniques, around the items of the shared parser.

use alloc::{vec, vec::Vec};

use super::causes;
use crate::{
    diagnostic::Finding,
    source::Span,
    syntax::{Dialect, ExprId, Ident, Item, Nesting, Parser, StateAssignment, Token, TokenKind, Tree},
    types,
};

#[derive(Default)]
pub struct Effect {
    pub tree: Tree,
    pub definitions: Vec<Definition>,
    pub shaders: Vec<ShaderVariable>,
    pub techniques: Vec<Technique>,
    pub quirks: Vec<(Quirk, Span)>,
}

/// Something in a technique that not every toolchain takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    /// The span is what the `;` should follow.
    MissingSemicolon,
    SemicolonAfterPass,
    /// `technique10` or `technique11`
    NewTechnique,
    Annotations,
    /// Those of a `compile`.
    Arguments,
    NullShader,
    /// A shader that is set in any other way than by `= compile`.
    OtherShader,
}

pub enum Definition {
    Item { item: Item, span: Span },
    Namespace { name: Ident, definitions: Vec<Definition> },
}

/// `VertexShader Name = compile …;`, or an array of them.
pub struct ShaderVariable {
    pub name: Ident,
    /// `None` for one that the application sets.
    pub elements: Option<Vec<Option<ShaderValue>>>,
}

pub struct Technique {
    pub name: Ident,
    pub passes: Vec<Pass>,
}

#[derive(Default)]
pub struct Pass {
    pub name: Ident,
    pub vertex: Option<ShaderValue>,
    pub pixel: Option<ShaderValue>,
    pub states: Vec<StateAssignment>,
}

pub enum ShaderValue {
    Compile(Compile),
    Assembly(Span),
    Variable { name: Ident, index: Option<ExprId> },
}

pub struct Compile {
    pub profile: Ident,
    pub function: Ident,
    pub arguments: Vec<ExprId>,
}

struct EffectParser<'a> {
    parser: Parser<'a>,
    shaders: Vec<ShaderVariable>,
    techniques: Vec<Technique>,
    quirks: Vec<(Quirk, Span)>,
}

const TECHNIQUE_WORDS: [&str; 4] = ["technique", "technique9", "technique10", "technique11"];

/// Whether a technique starts among the tokens.
pub fn has_techniques(tokens: &[Token]) -> bool {
    let opens = |token: &Token| matches!(token.kind, TokenKind::OpenBrace | TokenKind::Less);
    tokens.windows(3).rev().any(|three| {
        (three[1].kind == TokenKind::OpenBrace || (three[1].kind == TokenKind::Word && opens(&three[2])))
            && TECHNIQUE_WORDS.iter().any(|word| three[0].text.eq_ignore_ascii_case(word))
    })
}

pub fn parse(mut tokens: Vec<Token>, end: Span, findings: &mut Vec<Finding>) -> Effect {
    drop_assembly(&mut tokens);
    let mut tree = Tree::default();
    let parser = Parser::new(tokens, end, Dialect::Hlsl, types::is_builtin_name, &mut tree, findings);
    let mut effect = EffectParser { parser, shaders: Vec::new(), techniques: Vec::new(), quirks: Vec::new() };
    let mut definitions = Vec::new();
    effect.definitions(&mut definitions);
    let EffectParser { parser, shaders, techniques, quirks } = effect;
    parser.finish();
    Effect { tree, definitions, shaders, techniques, quirks }
}

/// Empties each `asm { … }`, where `vs.1.1` and the comments after a `;` are no tokens of HLSL.
fn drop_assembly(tokens: &mut Vec<Token>) {
    if !tokens.windows(2).any(|pair| pair[1].kind == TokenKind::OpenBrace && pair[0].text == "asm") {
        return;
    }
    let mut follows_keyword = false;
    let mut is_inside = false;
    tokens.retain(|token| {
        let is_kept = !is_inside || token.kind == TokenKind::CloseBrace;
        is_inside = !is_kept || (follows_keyword && token.kind == TokenKind::OpenBrace);
        follows_keyword = token.text == "asm";
        is_kept
    });
}

impl EffectParser<'_> {
    fn definitions(&mut self, file: &mut Vec<Definition>) {
        // Each open namespace, buffer or group, with its `{` and what stands in it so far. Only a namespace has a name.
        let mut open: Vec<(Option<Ident>, Span, Vec<Definition>)> = Vec::new();
        while !self.parser.at_end() || !open.is_empty() {
            let parser = &mut self.parser;
            if parser.nth(1).text == "cbuffer" && (parser.at_word("shared") || parser.at_word("single")) {
                parser.skip();
            }
            let is_namespace = parser.at_word("namespace");
            let added = if parser.eat(TokenKind::Semicolon) {
                continue;
            } else if parser.at(TokenKind::CloseBrace) || parser.at_end() {
                let Some((name, opening, definitions)) = open.pop() else {
                    parser.fail_expecting(causes::HLSL_SYNTAX, causes::declaration());
                    parser.skip();
                    parser.resume();
                    continue;
                };
                parser.expect_block_end(opening);
                match name {
                    Some(name) => vec![Definition::Namespace { name, definitions }],
                    None => definitions,
                }
            } else if is_namespace || ["cbuffer", "tbuffer", "fxgroup"].iter().any(|word| parser.at_word(word)) {
                let keyword = parser.bump();
                let name = parser.is_name(0).then(|| parser.bump()).filter(|_| is_namespace);
                parser.semantics();
                parser.skip_annotations();
                if open.len() == crate::source::limits::MAX_NESTING {
                    parser.report(Finding::nested_too_deep(keyword.span, "blocks"));
                    parser.skip_group();
                } else if parser.expect(TokenKind::OpenBrace, causes::HLSL_SYNTAX, causes::opening_brace()) {
                    open.push((name, parser.previous_span(), Vec::new()));
                } else {
                    parser.recover();
                }
                continue;
            } else if self.technique() || self.shader_variable() {
                continue;
            } else {
                let start = self.parser.span();
                let item = self.parser.item();
                vec![Definition::Item { item, span: self.parser.span_from(start) }]
            };
            open.last_mut().map_or(&mut *file, |(.., definitions)| definitions).extend(added);
        }
    }

    fn at_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.parser.at_word_ignoring_case(word))
    }

    fn eat_any(&mut self, words: &[&str]) -> bool {
        self.at_any(words) && self.parser.eat(TokenKind::Word)
    }

    /// From a keyword through `Name <annotations> { … }`, with `member` reading each thing inside.
    fn named_block(&mut self, mut member: impl FnMut(&mut Self)) -> Ident {
        let keyword = self.parser.bump();
        let name = if self.parser.at(TokenKind::Word) {
            self.parser.bump()
        } else {
            Ident { span: keyword.span, ..Ident::default() }
        };
        if self.parser.at(TokenKind::Less) {
            let start = self.parser.span();
            self.parser.skip_annotations();
            self.quirks.push((Quirk::Annotations, self.parser.span_from(start)));
        }
        let opening = self.parser.span();
        if !self.parser.expect(TokenKind::OpenBrace, causes::HLSL_SYNTAX, causes::opening_brace()) {
            self.parser.recover();
            return name;
        }
        while !self.parser.at(TokenKind::CloseBrace) && !self.parser.at_end() {
            if !self.parser.eat(TokenKind::Semicolon) {
                member(self);
            }
        }
        self.parser.expect_block_end(opening);
        name
    }

    fn technique(&mut self) -> bool {
        let is_variable =
            matches!(self.parser.nth(2).kind, TokenKind::Semicolon | TokenKind::Equal | TokenKind::OpenParen);
        if !self.at_any(&TECHNIQUE_WORDS) || is_variable {
            return false;
        }
        let keyword = self.parser.span();
        let is_new = self.at_any(&TECHNIQUE_WORDS[2..]);
        let earlier_quirks = self.quirks.len();
        let mut passes = Vec::new();
        let name = self.named_block(|this| {
            if this.at_any(&["pass"]) {
                let mut pass = Pass::default();
                pass.name = this.named_block(|this| this.pass_entry(&mut pass));
                passes.push(pass);
                if this.parser.at(TokenKind::Semicolon) {
                    this.quirks.push((Quirk::SemicolonAfterPass, this.parser.span()));
                }
            } else {
                this.parser.fail_expecting(causes::HLSL_SYNTAX, causes::pass());
                this.parser.recover();
            }
        });
        if is_new {
            self.quirks.truncate(earlier_quirks);
            self.quirks.push((Quirk::NewTechnique, keyword));
        }
        self.techniques.push(Technique { name, passes });
        true
    }

    fn pass_entry(&mut self, pass: &mut Pass) {
        let start = self.parser.span();
        let is_assigned = self.parser.nth(1).kind == TokenKind::Equal;
        let is_null = is_assigned && self.parser.nth(2).text.eq_ignore_ascii_case("NULL");
        let is_compiled = is_assigned && self.parser.nth(2).text.eq_ignore_ascii_case("compile");
        if self.eat_any(&["VertexShader", "SetVertexShader"]) {
            pass.vertex = self.assigned_shader();
        } else if self.eat_any(&["PixelShader", "SetPixelShader"]) {
            pass.pixel = self.assigned_shader();
        } else if self.parser.nth(1).kind == TokenKind::OpenParen {
            // `SetBlendState(…)` and its kin name objects that only Direct3D's effect runtime has.
            self.parser.skip();
            self.parser.skip_group();
        } else {
            return pass.states.push(self.parser.state());
        }
        if self.parser.is_failed() || !self.parser.at(TokenKind::CloseBrace) {
            self.parser.expect_semicolon(causes::HLSL_SYNTAX);
        } else {
            self.quirks.push((Quirk::MissingSemicolon, self.parser.previous_span()));
        }
        if !is_compiled {
            self.quirks
                .push((if is_null { Quirk::NullShader } else { Quirk::OtherShader }, self.parser.span_from(start)));
        }
    }

    fn assigned_shader(&mut self) -> Option<ShaderValue> {
        if !self.parser.at(TokenKind::OpenParen) {
            self.parser.expect(TokenKind::Equal, causes::HLSL_SYNTAX, causes::equals());
        }
        self.shader_value()
    }

    /// `None` for `NULL`, and after an error.
    fn shader_value(&mut self) -> Option<ShaderValue> {
        let mut brackets = core::iter::from_fn(|| self.parser.eat(TokenKind::OpenParen).then_some(())).count();
        let is_call = self.eat_any(&["CompileShader"]);
        let value = if is_call || self.eat_any(&["compile"]) {
            let parser = &mut self.parser;
            brackets += usize::from(
                is_call && parser.expect(TokenKind::OpenParen, causes::HLSL_SYNTAX, causes::opening_paren()),
            );
            let profile = parser.expect_name(causes::HLSL_SYNTAX, causes::profile());
            parser.eat(TokenKind::Comma);
            let function = parser.name_of(causes::function_name());
            if !parser.at(TokenKind::OpenParen) {
                parser.fail_expecting(causes::HLSL_SYNTAX, causes::profile_and_function());
                return None;
            }
            let opening = parser.span();
            let arguments = parser.nested(Nesting::Brackets, Parser::arguments, |_| Vec::new());
            if !arguments.is_empty() {
                self.quirks.push((Quirk::Arguments, parser.span_from(opening)));
            }
            Some(ShaderValue::Compile(Compile {
                profile,
                function,
                arguments: arguments.iter().map(|argument| argument.value).collect(),
            }))
        } else if self.eat_any(&["NULL"]) || self.parser.eat(TokenKind::Number) {
            None
        } else if self.at_any(&["asm"]) && self.parser.nth(1).kind == TokenKind::OpenBrace {
            let keyword = self.parser.skip();
            self.parser.skip_group();
            Some(ShaderValue::Assembly(keyword))
        } else if self.eat_any(&["ConstructGSWithSO"]) {
            self.parser.skip_group();
            None
        } else {
            let is_angled = self.parser.eat(TokenKind::Less);
            let name = self.parser.expect_name(causes::HLSL_SYNTAX, causes::compile());
            let index = self.parser.dimensions().first().and_then(|dimension| dimension.size);
            if is_angled {
                self.parser.expect(TokenKind::Greater, causes::HLSL_SYNTAX, causes::closing_angle());
            }
            Some(ShaderValue::Variable { name, index })
        };
        for _ in 0..brackets {
            self.parser.expect(TokenKind::CloseParen, causes::HLSL_SYNTAX, causes::closing_paren());
        }
        value.filter(|_| !self.parser.is_failed())
    }

    fn shader_variable(&mut self) -> bool {
        const TYPES: [&str; 6] =
            ["VertexShader", "PixelShader", "GeometryShader", "HullShader", "DomainShader", "ComputeShader"];
        let parser = &mut self.parser;
        let is_modifier = |&at: &usize| ["shared", "uniform", "const", "static"].contains(&&*parser.nth(at).text);
        let modifiers = (0..4).take_while(is_modifier).count();
        let is_type = TYPES.iter().any(|ty| parser.nth(modifiers).text.eq_ignore_ascii_case(ty));
        if !is_type || parser.nth(modifiers + 2).kind == TokenKind::OpenParen {
            return false;
        }
        for _ in 0..=modifiers {
            parser.skip();
        }
        loop {
            let name = self.parser.expect_name(causes::HLSL_SYNTAX, causes::shader_name());
            self.parser.dimensions();
            self.parser.semantics();
            self.parser.skip_annotations();
            let elements = self.parser.eat(TokenKind::Equal).then(|| self.shader_values());
            self.shaders.push(ShaderVariable { name, elements });
            if !self.parser.eat(TokenKind::Comma) {
                break;
            }
        }
        self.parser.expect_semicolon(causes::HLSL_SYNTAX);
        true
    }

    fn shader_values(&mut self) -> Vec<Option<ShaderValue>> {
        let is_list = self.parser.eat(TokenKind::OpenBrace);
        let mut elements = vec![self.shader_value()];
        while is_list && self.parser.eat(TokenKind::Comma) && !self.parser.at(TokenKind::CloseBrace) {
            elements.push(self.shader_value());
        }
        if is_list {
            self.parser.expect(TokenKind::CloseBrace, causes::HLSL_SYNTAX, causes::comma_or_closing_brace());
        }
        elements
    }
}
