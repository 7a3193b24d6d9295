//! Defining and expanding macros. Replacements go back onto a queue and are read again, so a chain of macros needs no
//! recursion; only an argument inside an argument does.

use alloc::{format, rc::Rc, string::ToString, vec, vec::Vec};
use core::cell::Cell;
use hashbrown::HashMap;

use super::{Preprocessor, lex, text::joined};
use crate::{
    diagnostic::Finding,
    hlsl::{causes, index::SymbolKind},
    source::{Name, Span, limits::MAX_NESTING},
    syntax::{Ident, Token, TokenKind},
};

pub struct Macro {
    /// `None` for one that takes no brackets.
    parameter_count: Option<usize>,
    is_variadic: bool,
    /// Each token, with the parameter that it names.
    body: Vec<(Token, Option<usize>)>,
    /// What a use spends of the budget, if the body goes in as it stands: with no parameter and no `##`.
    verbatim_cost: Option<usize>,
    span: Span,
    /// While its replacement is being read, its name is an ordinary word.
    is_expanding: Cell<bool>,
}

impl Macro {
    pub fn object(body: Vec<Token>, span: Span) -> Self {
        let verbatim_cost = body.iter().map(|token| (token.kind != TokenKind::HashHash).then(|| cost(token))).sum();
        let body = body.into_iter().map(|token| (token, None)).collect();
        Self { parameter_count: None, is_variadic: false, body, verbatim_cost, span, is_expanding: Cell::new(false) }
    }

    fn means_the_same(&self, other: &Macro) -> bool {
        let same =
            |(a, b): (&(Token, _), &(Token, Option<usize>))| a.1 == b.1 && (b.1.is_some() || a.0.text == b.0.text);
        (self.parameter_count, self.body.len()) == (other.parameter_count, other.body.len())
            && self.body.iter().zip(&other.body).all(same)
    }
}

#[derive(Clone)]
struct Piece {
    token: Token,
    /// It named a macro during that macro's own expansion, and so is never expanded.
    is_frozen: bool,
}

enum Queued {
    Piece(Piece),
    EndOf(Rc<Macro>),
}

struct Input {
    /// The next is last.
    queue: Vec<Queued>,
    /// Whether the files follow the queue.
    reads_files: bool,
}

impl From<Token> for Piece {
    fn from(token: Token) -> Self {
        Self { token, is_frozen: false }
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn define(&mut self, line: &[Token], directive: Span) {
        let Some(name) = self.macro_name(line, directive) else { return };
        let definition = match &line[1..] {
            [open, rest @ ..] if open.kind == TokenKind::OpenParen && !open.follows_space => {
                let Some(definition) = function_macro(rest, name.span) else {
                    return self.report(causes::bad_macro_parameters(name.span));
                };
                definition
            }
            body => Macro::object(body.to_vec(), name.span),
        };
        if let Some(old) = self.macros.get(&name.text).filter(|old| !old.means_the_same(&definition)) {
            let finding = causes::macro_redefined(name.span, &name.text);
            self.report(finding.first_declared_here(old.span));
        }
        let ident = Ident { text: name.text.clone(), span: name.span };
        let shown = if definition.parameter_count.is_some() { 1 } else { line.len().min(60) };
        self.recorder.declared(&ident, SymbolKind::Macro, None, None, || format!("#define {}", joined(&line[..shown])));
        if let Some(count) = definition.parameter_count {
            let names = line[2..].iter().step_by(2).take(count);
            self.recorder.takes(name.span, || names.map(|name| name.text.as_str().into()).collect());
        }
        self.add_macro(ident.text, definition);
    }

    pub(super) fn is_defined(&mut self, name: &Token) -> bool {
        let found = self.macros.get(&name.text);
        found.inspect(|found| self.recorder.used(name.span, found.span)).is_some()
    }

    pub(super) fn expand_files(&mut self) -> Vec<Token> {
        // Code has about one token in three bytes. There is room to spare, since growing would copy them all.
        let mut tokens = Vec::with_capacity((self.bytes_read / 2).min(1 << 17));
        let mut input = Input { queue: Vec::new(), reads_files: true };
        while let Some(piece) = self.next_expanded(&mut input, false) {
            tokens.push(piece.token);
            if input.queue.is_empty() {
                self.read_plain(&mut tokens);
            }
        }
        tokens
    }

    /// Expands the rest of a directive's line.
    pub(super) fn expand_alone(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        self.expand_pieces(tokens.into_iter().map(Piece::from).collect(), true)
            .into_iter()
            .map(|piece| piece.token)
            .collect()
    }

    fn expand_pieces(&mut self, pieces: Vec<Piece>, knows_defined: bool) -> Vec<Piece> {
        if let Some(first) = pieces.first().filter(|_| self.argument_depth >= MAX_NESTING) {
            self.give_up(Finding::nested_too_deep(first.token.span, "macro-arguments"));
        }
        self.argument_depth += 1;
        let mut input = Input { queue: pieces.into_iter().rev().map(Queued::Piece).collect(), reads_files: false };
        let expanded = core::iter::from_fn(|| self.next_expanded(&mut input, knows_defined)).collect();
        self.argument_depth -= 1;
        expanded
    }

    fn next_piece(&mut self, input: &mut Input) -> Option<Piece> {
        while !self.has_given_up {
            match input.queue.pop() {
                Some(Queued::Piece(piece)) => return Some(piece),
                Some(Queued::EndOf(ended)) => ended.is_expanding.set(false),
                None if input.reads_files => return self.read().map(Piece::from),
                None => break,
            }
        }
        None
    }

    fn next_expanded(&mut self, input: &mut Input, knows_defined: bool) -> Option<Piece> {
        loop {
            let mut piece = self.next_piece(input)?;
            if piece.token.kind != TokenKind::Word || piece.is_frozen {
                return Some(piece);
            }
            let Some(definition) = self.macros.get(&piece.token.text).cloned() else {
                return Some(self.built_in(piece, input, knows_defined));
            };
            piece.is_frozen = definition.is_expanding.get();
            if piece.is_frozen || (definition.parameter_count.is_some() && !self.eat(input, TokenKind::OpenParen)) {
                return Some(piece);
            }
            let name = piece.token;
            let Some((arguments, span)) = self.arguments(input, &definition, &name) else { continue };
            self.recorder.used(name.span, definition.span);
            self.result.expansions.entry(span).or_insert_with(|| name.text.clone());
            input.queue.push(Queued::EndOf(definition.clone()));
            if let Some(cost) = definition.verbatim_cost {
                self.spend(cost, span).then_some(())?;
                for (token, _) in definition.body.iter().rev() {
                    input.queue.push(Queued::Piece(Token { span, starts_line: false, ..token.clone() }.into()));
                }
            } else {
                let replacement = self.substitute(&definition, arguments, span)?;
                input.queue.extend(replacement.into_iter().rev().map(Queued::Piece));
            }
            if let Some(Queued::Piece(Piece { token: first, .. })) = input.queue.last_mut() {
                first.starts_line = name.starts_line;
                first.follows_space = name.follows_space;
            }
            definition.is_expanding.set(true);
        }
    }

    fn eat(&mut self, input: &mut Input, kind: TokenKind) -> bool {
        let Some(next) = self.next_piece(input) else { return false };
        let is_there = next.token.kind == kind;
        if !is_there {
            input.queue.push(Queued::Piece(next));
        }
        is_there
    }

    /// Replaces `__LINE__`, `__FILE__` and a condition's `defined`.
    fn built_in(&mut self, piece: Piece, input: &mut Input, knows_defined: bool) -> Piece {
        let span = piece.token.span;
        let (kind, text) = match piece.token.text.as_str() {
            "__LINE__" => (TokenKind::Number, self.sources[span.file].position(span.start).0.to_string()),
            "__FILE__" => (TokenKind::String, format!("\"{}\"", self.sources[span.file].path)),
            "defined" if knows_defined => {
                let is_bracketed = self.eat(input, TokenKind::OpenParen);
                match self.next_piece(input).filter(|name| name.token.kind == TokenKind::Word) {
                    Some(name) if !is_bracketed || self.eat(input, TokenKind::CloseParen) => {
                        (TokenKind::Number, u8::from(self.is_defined(&name.token)).to_string())
                    }
                    _ => (TokenKind::Stray, "defined".into()),
                }
            }
            _ => return piece,
        };
        Token { kind, text: text.into(), ..piece.token }.into()
    }

    /// The arguments after the `(`, and the span of the whole use.
    fn arguments(&mut self, input: &mut Input, definition: &Macro, name: &Token) -> Option<(Vec<Vec<Piece>>, Span)> {
        let Some(count) = definition.parameter_count else { return Some((Vec::new(), name.span)) };
        let mut arguments = vec![Vec::new()];
        let mut depth = 0usize;
        let span = loop {
            let Some(mut piece) = self.next_piece(input) else {
                self.report(causes::open_macro_arguments(name.span, &name.text));
                self.result.is_incomplete |= input.reads_files;
                return None;
            };
            match piece.token.kind {
                TokenKind::CloseParen if depth == 0 => break name.span.to(piece.token.span),
                TokenKind::Comma if depth == 0 && !(definition.is_variadic && arguments.len() == count) => {
                    arguments.push(Vec::new());
                    continue;
                }
                TokenKind::OpenParen => depth += 1,
                TokenKind::CloseParen => depth -= 1,
                _ => {}
            }
            piece.is_frozen |= self.macros.get(&piece.token.text).is_some_and(|named| named.is_expanding.get());
            arguments.last_mut()?.push(piece);
        };
        let given = if count == 0 && arguments[0].is_empty() { arguments.len() - 1 } else { arguments.len() };
        if given != count && !(definition.is_variadic && given + 1 == count) {
            self.report(causes::macro_argument_count(span, &name.text, count, given));
        }
        self.spend(count + arguments.iter().map(Vec::len).sum::<usize>() / 4, span).then_some(())?;
        arguments.resize(count, Vec::new());
        Some((arguments, span))
    }

    /// `None` when the budget is spent.
    fn substitute(&mut self, definition: &Macro, arguments: Vec<Vec<Piece>>, span: Span) -> Option<Vec<Piece>> {
        let mut expanded: Vec<Option<Vec<Piece>>> = vec![None; arguments.len()];
        let mut output: Vec<Piece> = Vec::new();
        // Whether a `##` has come, and whether what stands on its left is an empty argument.
        let mut pastes = false;
        let mut left_is_empty = true;
        let mut body = definition.body.iter().peekable();
        while let Some((token, parameter)) = body.next() {
            if token.kind == TokenKind::HashHash {
                pastes = true;
                continue;
            }
            let start = output.len();
            let own = |kind, text| Piece::from(Token { kind, text, span, starts_line: false, ..*token });
            let quoted = body.next_if(|next| token.kind == TokenKind::Hash && next.1.is_some()).and_then(|next| next.1);
            let is_pasted = pastes || body.peek().is_some_and(|next| next.0.kind == TokenKind::HashHash);
            match (quoted, *parameter) {
                (Some(place), _) => output.push(own(TokenKind::String, quote(&arguments[place]))),
                (_, Some(place)) if is_pasted => output.extend_from_slice(&arguments[place]),
                (_, Some(place)) => output.extend_from_slice(
                    expanded[place].get_or_insert_with(|| self.expand_pieces(arguments[place].clone(), false)),
                ),
                _ => output.push(own(token.kind, token.text.clone())),
            }
            let spent = output[start..].iter().map(|piece| cost(&piece.token)).sum::<usize>();
            self.spend(spent.max(1), span).then_some(())?;
            let is_empty = output.len() == start;
            if let Some(Piece { token: first, .. }) = output.get_mut(start) {
                first.starts_line = false;
                first.follows_space = token.follows_space;
            }
            if pastes && !left_is_empty && !is_empty {
                self.spend(output[start - 1].token.text.len() / 32, span).then_some(())?;
                paste(&mut output, start, span);
            } else if pastes && is_empty && definition.is_variadic && *parameter == Some(arguments.len() - 1) {
                // `, ## __VA_ARGS__` drops the comma when there is nothing to follow it.
                output.pop_if(|last| !left_is_empty && last.token.kind == TokenKind::Comma);
            }
            left_is_empty = is_empty && (left_is_empty || !pastes) || output.is_empty();
            pastes = false;
        }
        Some(output)
    }
}

/// `line` starts after the `(`.
fn function_macro(line: &[Token], span: Span) -> Option<Macro> {
    let close = line.iter().position(|token| token.kind == TokenKind::CloseParen)?;
    let mut places = HashMap::new();
    let mut is_variadic = false;
    for parameter in line[..close].split(|token| token.kind == TokenKind::Comma).filter(|_| close > 0) {
        let name = match parameter {
            _ if is_variadic => return None,
            [dots] if dots.kind == TokenKind::Ellipsis => "__VA_ARGS__",
            [name] if name.kind == TokenKind::Word => &name.text,
            _ => return None,
        };
        is_variadic = name == "__VA_ARGS__";
        places.insert(name, places.len()).is_none().then_some(())?;
    }
    let body =
        line[close + 1..].iter().map(|token| (token.clone(), places.get(token.text.as_str()).copied())).collect();
    let parameter_count = Some(places.len());
    Some(Macro { parameter_count, is_variadic, body, verbatim_cost: None, span, is_expanding: Cell::new(false) })
}

/// A long token counts as several.
fn cost(token: &Token) -> usize {
    1 + token.text.len() / 32
}

fn quote(argument: &[Piece]) -> Name {
    let text = joined(argument.iter().map(|piece| &piece.token));
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")).into()
}

/// Joins the pieces on both sides of `at`. Two that make no single token stay two, as with Microsoft's preprocessors.
fn paste(output: &mut Vec<Piece>, at: usize, span: Span) {
    let left = &output[at - 1].token;
    if let [only] = &lex(&format!("{}{}", left.text, output[at].token.text), span.file)[..] {
        output[at - 1] = Token { kind: only.kind, text: only.text.clone(), span, ..*left }.into();
        output.remove(at);
    }
}
