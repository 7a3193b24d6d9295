//! Declarations of variables in every dialect, and HLSL's structs and functions, which a function body can hold.

use alloc::{string::String, vec, vec::Vec};

use super::{
    Attribute, Declaration, Declarator, Function, Ident, Item, Nesting, Parser, StateAssignment, Struct, TokenKind,
    TypeRef, TypeRefKind, causes, expression::push_link,
};
use crate::{diagnostic::Phrase, source::Span};

fn is_hlsl_modifier(word: &str) -> bool {
    matches!(
        word,
        "const"
            | "static"
            | "uniform"
            | "extern"
            | "export"
            | "typedef"
            | "in"
            | "out"
            | "inout"
            | "inline"
            | "shared"
            | "groupshared"
            | "volatile"
            | "precise"
            | "row_major"
            | "column_major"
            | "linear"
            | "centroid"
            | "nointerpolation"
            | "noperspective"
            | "sample"
            | "snorm"
            | "unorm"
            | "point"
            | "line"
            | "triangle"
            | "lineadj"
            | "triangleadj"
            | "globallycoherent"
    )
}

impl Parser<'_> {
    /// How many modifiers stand `ahead` tokens on. Most of HLSL's are ordinary names unless a word follows.
    pub(super) fn modifier_count(&self, ahead: usize) -> usize {
        let is_modifier = |at: &usize| {
            if self.is_hlsl() {
                self.nth(at + 1).kind == TokenKind::Word && is_hlsl_modifier(&self.nth(*at).text)
            } else {
                matches!(self.nth(*at).text.as_str(), "const" | "static")
            }
        };
        (ahead..).take_while(is_modifier).count()
    }

    pub fn modifiers(&mut self) -> Vec<Ident> {
        (0..self.modifier_count(0)).map(|_| self.bump()).collect()
    }

    /// Whether a declaration starts here: a modifier, or a type and a word in a row.
    pub fn at_declaration(&self) -> bool {
        self.modifier_count(0) > 0
            || self.at_struct()
            || self.type_end(0).is_some_and(|end| self.nth(end).kind == TokenKind::Word)
    }

    /// A declaration of variables, without its `;`.
    pub fn declaration(&mut self) -> Declaration {
        let start = self.span();
        let (modifiers, ty) = self.modified_type();
        self.declarators(modifiers, ty, start)
    }

    fn modified_type(&mut self) -> (Vec<Ident>, TypeRef) {
        let mut modifiers = self.modifiers();
        let ty = self.type_ref();
        if self.is_hlsl() && self.at_word("const") {
            modifiers.push(self.bump());
        }
        (modifiers, ty)
    }

    fn declarators(&mut self, modifiers: Vec<Ident>, ty: TypeRef, start: Span) -> Declaration {
        let mut declarators = Vec::new();
        // After a struct's `}`, a type and a name are the next declaration: the `;` was left out.
        let declares_only_a_struct =
            matches!(ty.kind, TypeRefKind::Struct(_)) && (!self.is_name(0) || self.at_declaration());
        while !declares_only_a_struct && (declarators.is_empty() || self.eat(TokenKind::Comma)) {
            push_link(&mut declarators, self.declarator());
        }
        if modifiers.iter().any(|modifier| modifier.text == "typedef") {
            for declarator in &declarators {
                self.declare_type(declarator.name.text.clone());
            }
        }
        Declaration { modifiers, ty, declarators, span: self.span_from(start) }
    }

    /// `name[size] = value`, in HLSL also with semantics, annotations and states.
    pub fn declarator(&mut self) -> Declarator {
        let name = self.expect_name(causes::EXPECTED_NAME, causes::variable_name());
        self.declarator_of(name)
    }

    fn declarator_of(&mut self, name: Ident) -> Declarator {
        self.tree.declarator_count += 1;
        let dimensions = self.dimensions();
        let mut declarator = Declarator {
            name,
            dimensions,
            semantics: Vec::new(),
            register: None,
            has_annotations: false,
            initializer: None,
            states: Vec::new(),
        };
        if self.is_hlsl() && !matches!(self.kind(), TokenKind::Comma | TokenKind::CloseParen | TokenKind::Semicolon) {
            (declarator.semantics, declarator.register) = self.semantics_and_register();
            declarator.has_annotations = self.at(TokenKind::Less);
            self.skip_annotations();
            if self.at(TokenKind::Equal) && self.nth(1).text.eq_ignore_ascii_case("sampler_state") {
                self.skip();
                self.skip();
            }
            if self.at_state_blocks() {
                // An array of samplers: the first one's states stand for all.
                self.eat(TokenKind::Equal);
                let opening = self.skip();
                self.eat(TokenKind::Word);
                declarator.states = self.states();
                while !self.at(TokenKind::CloseBrace) && !self.at_end() {
                    self.skip_group();
                }
                self.expect_block_end(opening);
            } else if self.at(TokenKind::OpenBrace) {
                declarator.states = self.states();
            } else if self.at(TokenKind::Equal) && self.nth(1).kind == TokenKind::String {
                // Strings side by side are one, and only the host reads it.
                while self.nth(2).kind == TokenKind::String {
                    self.skip();
                }
                self.skip();
                declarator.initializer = Some(self.initializer());
            }
        }
        if self.eat(TokenKind::Equal) {
            declarator.initializer = Some(self.initializer());
        }
        declarator
    }

    /// `= { sampler_state { …`, `= { { Name = …`, or `{ {` with no `=` before it.
    fn at_state_blocks(&self) -> bool {
        use TokenKind::{Equal, OpenBrace, Word};
        let first = if self.at(Equal) { 1 } else { 0 };
        match [0, 1, 2, 3].map(|ahead| self.nth(first + ahead).kind) {
            [OpenBrace, Word, OpenBrace, _] => self.nth(first + 1).text.eq_ignore_ascii_case("sampler_state"),
            [OpenBrace, OpenBrace, ..] if first == 0 => true,
            kinds => kinds == [OpenBrace, OpenBrace, Word, Equal],
        }
    }

    /// Any number of `: SEMANTIC`; `: register(…)` and `: packoffset(…)` are stepped over.
    pub fn semantics(&mut self) -> Vec<Ident> {
        self.semantics_and_register().0
    }

    fn semantics_and_register(&mut self) -> (Vec<Ident>, Option<Ident>) {
        let mut semantics = Vec::new();
        let mut bindings = Vec::new();
        while self.eat(TokenKind::Colon) {
            let semantic = self.expect_name(causes::EXPECTED_NAME, causes::semantic());
            if self.at(TokenKind::OpenParen) {
                let is_plain = semantic.text == "register" && self.nth(2).kind == TokenKind::CloseParen;
                bindings.push(is_plain.then(|| Ident { text: self.nth(1).text.clone(), span: self.nth(1).span }));
                self.skip_group();
            } else {
                semantics.push(semantic);
            }
        }
        (semantics, bindings.pop().flatten().filter(|_| bindings.is_empty()))
    }

    /// Steps over `< type name = value; … >`, if it is there.
    pub fn skip_annotations(&mut self) {
        if !self.eat(TokenKind::Less) {
            return;
        }
        while !matches!(self.kind(), TokenKind::Greater | TokenKind::GreaterEqual | TokenKind::End) {
            while !self.eat(TokenKind::Semicolon) && !self.at_end() {
                self.skip_group();
            }
        }
        if !self.eat_closing_angle() {
            self.fail_expecting(causes::EXPECTED_BRACKET, causes::annotations_end());
        }
    }

    /// `{ Name = value; … }`, from its opening brace.
    pub fn states(&mut self) -> Vec<StateAssignment> {
        let opening = self.skip();
        let mut states = Vec::new();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            if !self.eat(TokenKind::Semicolon) {
                states.push(self.state());
            }
        }
        self.expect_block_end(opening);
        states
    }

    /// `Name = value;` or `Name[index] = value;`, with recovery.
    pub fn state(&mut self) -> StateAssignment {
        use TokenKind::{CloseBrace, CloseParen, End, Equal, Greater, Less, OpenBrace, OpenParen, Semicolon};
        let name = self.expect_name(causes::EXPECTED_NAME, causes::state_name());
        self.dimensions();
        self.expect(Equal, causes::EXPECTED_VALUE, causes::equals());
        let is_bracketed = self.eat(Less) || self.eat(OpenParen);
        let start = self.span();
        let mut text = String::new();
        let mut span = start.at_start();
        while !self.is_failed() && !matches!(self.kind(), Semicolon | CloseBrace | End) {
            if self.at(OpenBrace) {
                self.skip_group();
            } else if !(is_bracketed && (self.eat(Greater) || self.eat(CloseParen))) {
                text.push_str(&self.bump().text);
                span = self.span_from(start);
            }
        }
        let has_semicolon = self.is_failed() || !self.at(CloseBrace);
        if has_semicolon {
            self.expect_semicolon(causes::EXPECTED_SEMICOLON);
        }
        let value = Ident { text: text.into(), span };
        StateAssignment { span: self.span_from(name.span), name, value, is_bracketed, has_semicolon }
    }

    /// Any number of `[name]` or `[name(arguments)]`; a `[[…]]` is stepped over.
    pub fn attributes(&mut self) -> Vec<Attribute> {
        let mut attributes = Vec::new();
        while self.eat(TokenKind::OpenBracket) {
            if !self.at(TokenKind::OpenBracket) {
                let name = self.expect_name(causes::EXPECTED_NAME, causes::attribute_name());
                attributes.push(Attribute { name, has_arguments: self.at(TokenKind::OpenParen) });
            }
            if matches!(self.kind(), TokenKind::OpenParen | TokenKind::OpenBracket) {
                self.skip_group();
            }
            self.expect(TokenKind::CloseBracket, causes::EXPECTED_BRACKET, causes::closing_bracket());
        }
        attributes
    }

    /// `struct Name : Base { … }`, from its keyword.
    pub(super) fn struct_definition(&mut self) -> Struct {
        let is_interface = self.bump().text == "interface";
        let name = self.is_name(0).then(|| self.bump());
        if let Some(name) = &name {
            self.declare_type(name.text.clone());
        }
        let base = self.eat(TokenKind::Colon).then(|| self.name_of(causes::base_struct_name()));
        while base.is_some() && self.eat(TokenKind::Comma) {
            self.name_of(causes::interface_name());
        }
        let opening = self.span();
        let mut members = Vec::new();
        if self.expect(TokenKind::OpenBrace, causes::EXPECTED_BLOCK, causes::opening_brace()) {
            members = self.nested(Nesting::Blocks, Self::members, |_| Vec::new());
            self.expect_block_end(opening);
        }
        Struct { name, is_interface, base, members }
    }

    fn members(&mut self) -> Vec<Item> {
        let mut members = Vec::new();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            if !self.eat(TokenKind::Semicolon) {
                members.push(self.item());
            }
        }
        members
    }

    pub fn name_of(&mut self, what: Phrase) -> Ident {
        if self.is_name(0) { self.qualified_name() } else { self.expect_name(causes::EXPECTED_NAME, what) }
    }

    /// An HLSL declaration with its `;`, or a function, with recovery. Takes at least one token, unless it stands at a
    /// `}` or at the end.
    pub fn item(&mut self) -> Item {
        let start = self.span();
        if self.at_word("template") && self.nth(1).kind == TokenKind::Less {
            let finding = causes::template(start);
            self.fail(finding);
        }
        let is_announcement = self.at_struct() && self.nth(2).kind == TokenKind::Semicolon;
        self.attributes();
        let (modifiers, ty) = self.modified_type();
        if !self.type_end(0).is_some_and(|end| self.nth(end).kind == TokenKind::OpenParen) {
            let declaration = if is_announcement {
                Declaration { modifiers, ty, declarators: Vec::new(), span: self.span_from(start) }
            } else {
                self.declarators(modifiers, ty, start)
            };
            self.expect_semicolon(causes::EXPECTED_SEMICOLON);
            return Item::Declaration(declaration);
        }
        let name = self.qualified_name();
        let parameters = self.nested(Nesting::Brackets, Self::parameters, |_| Vec::new());
        let semantics = self.semantics();
        self.skip_annotations();
        while self.is_failed()
            && !matches!(
                self.kind(),
                TokenKind::OpenBrace | TokenKind::CloseBrace | TokenKind::Semicolon | TokenKind::End
            )
        {
            self.skip();
        }
        let body = self.at(TokenKind::OpenBrace).then(|| self.block());
        if body.is_none() {
            self.expect_semicolon(causes::EXPECTED_SEMICOLON);
        }
        let span = self.span_from(start);
        Item::Function(Function { modifiers, return_type: ty, name, parameters, semantics, body, span })
    }

    fn parameters(&mut self) -> Vec<Declaration> {
        self.skip();
        if self.at_word("void") && self.nth(1).kind == TokenKind::CloseParen {
            self.skip();
        }
        let mut parameters = Vec::new();
        while if parameters.is_empty() { !self.at(TokenKind::CloseParen) } else { self.eat(TokenKind::Comma) } {
            let start = self.span();
            let (modifiers, ty) = self.modified_type();
            let is_unnamed = matches!(self.kind(), TokenKind::Comma | TokenKind::CloseParen);
            let nameless = Ident { span: ty.span.at_end(), ..Ident::default() };
            let declarators = vec![if is_unnamed { self.declarator_of(nameless) } else { self.declarator() }];
            parameters.push(Declaration { modifiers, ty, declarators, span: self.span_from(start) });
        }
        self.expect_closing_paren(causes::comma_or_closing_paren());
        parameters
    }
}
