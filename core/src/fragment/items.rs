//! Cuts a fragment into its top-level items, and says where each belongs. Only tokens are read.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::{
    lang::parse::SECTIONS,
    source::FileId,
    syntax::{Dialect, Lexer, Token, TokenKind as T},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// What makes a file whole: `Shader(…) { … }`, an `export`, a technique.
    Product,
    /// An import, a function or a directive.
    Top,
    /// A `uniform` or a `static const`.
    Global,
    /// Any section but `Graph`, whose content counts as statements.
    Section,
    Property,
    Input,
    Setting,
    Binding,
    Layout,
    Statement,
}

pub struct Item {
    pub kind: Kind,
    /// With the comments before it and at the end of its last line.
    pub range: Range<usize>,
    /// Without comments, and never empty.
    pub tokens: Vec<Token>,
    /// The dialect that alone has such an item.
    pub dialect: Option<Dialect>,
}

const CONTROL: [&str; 7] = ["if", "else", "for", "while", "do", "switch", "return"];

/// One that is never closed counts as code, so that it reaches the parser and is reported.
fn is_comment(token: &Token) -> bool {
    matches!(token.kind, T::LineComment | T::BlockComment)
}

/// With spaces for each `...` or `…` that stands for left-out statements. Both are three bytes long.
pub fn without_ellipses(text: &str) -> String {
    let mut plain = String::from(text);
    let mut is_between = true;
    for token in Lexer::new(text, FileId::default(), Dialect::Modern).filter(|token| !is_comment(token)) {
        if is_between && matches!(token.text.as_str(), "..." | "…") {
            plain.replace_range(token.span.start as usize..token.span.end as usize, "   ");
        } else {
            is_between = matches!(token.kind, T::Semicolon | T::OpenBrace | T::CloseBrace | T::Directive);
        }
    }
    plain
}

pub fn items(text: &str) -> Vec<Item> {
    let tokens: Vec<_> = Lexer::new(text, FileId::default(), Dialect::Modern).collect();
    let mut items = Vec::new();
    for item in split(&tokens, 0..text.len()) {
        let (kind, dialect) = classify(&item.tokens);
        let item = Item { kind, dialect, ..item };
        let open = item.tokens.iter().find(|token| token.kind == T::OpenBrace);
        let close = item.tokens.iter().rfind(|token| token.kind != T::Semicolon).filter(|it| it.kind == T::CloseBrace);
        match open.zip(close).filter(|_| item.kind == Kind::Section && item.starts_with("Graph")) {
            Some((open, close)) => {
                let at = |offset| tokens.partition_point(|token| token.span.start < offset);
                let start = open.span.end;
                let end = close.span.start;
                let inner = split(&tokens[at(start)..at(end)], start as usize..end as usize);
                items.extend(inner.into_iter().map(|inner| Item { dialect: item.dialect, ..inner }));
            }
            None => items.push(item),
        }
    }
    place_by_neighbours(&mut items);
    items
}

/// Every item is a statement as yet.
fn split(tokens: &[Token], range: Range<usize>) -> Vec<Item> {
    let mut items = Vec::<Item>::new();
    let mut code = tokens.iter().enumerate().filter(|(_, token)| !is_comment(token)).peekable();
    let mut own = Vec::<Token>::new();
    let mut depth = 0_usize;
    let mut start = range.start;
    // Docs list calls one to a line, and end none.
    let is_list = tokens.iter().all(|token| !matches!(token.kind, T::Semicolon | T::OpenBrace));
    while let Some((index, token)) = code.next() {
        own.push(token.clone());
        match token.kind {
            T::OpenBrace | T::OpenParen | T::OpenBracket => depth += 1,
            T::CloseBrace | T::CloseParen | T::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        let ends_line = code.peek().is_some_and(|(_, next)| next.starts_line && next.kind == T::Word);
        let next = code.peek().map(|(_, next)| next.text.as_str());
        let is_closed = match token.kind {
            T::Directive => own.len() == 1,
            T::Semicolon => next != Some("else"),
            T::CloseBrace => !matches!(next, Some("else" | ";" | ",")) && own[0].text != "do",
            T::CloseParen => is_list && ends_line,
            T::String => own[0].text == "import" && next != Some(";"),
            _ => false,
        };
        if (depth == 0 && is_closed) || next.is_none() {
            let comments = tokens[index + 1..].iter().take_while(|it| is_comment(it) && !it.starts_line);
            let end = next.map_or(range.end, |_| comments.last().unwrap_or(token).span.end as usize);
            let tokens = core::mem::take(&mut own);
            items.push(Item { kind: Kind::Statement, range: start..end, tokens, dialect: None });
            start = end;
        }
    }
    items
}

fn classify(tokens: &[Token]) -> (Kind, Option<Dialect>) {
    let legacy = Some(Dialect::Legacy);
    let modern = Some(Dialect::Modern);
    let kind = |index: usize| tokens.get(index).map_or(T::End, |token| token.kind);
    let first = tokens[0].text.as_str();
    let words = tokens.iter().take_while(|token| token.kind == T::Word).count();
    let has_block = tokens.iter().any(|token| token.kind == T::OpenBrace);
    let has_head = kind(words) == T::OpenParen && words > 0 && !CONTROL.contains(&first);
    let ends_in = |last: T| kind(tokens.len().saturating_sub(2)) == last;
    let has_metadata = tokens.windows(3).any(|it| it[0].kind == T::OpenBracket && it[2].kind == T::Equal);
    match first {
        "export" | "technique" | "technique10" | "technique11" => (Kind::Product, None),
        "import" | "}" => (Kind::Top, None),
        "uniform" | "static" => (Kind::Global, modern),
        "extern" | "struct" => (Kind::Top, modern),
        "Function" | "GraphFunction" | "Namespace" | "VirtualFunction" => (Kind::Top, legacy),
        "Group" if has_head => (Kind::Property, legacy),
        "Expression" if has_head => (Kind::Binding, legacy),
        "Base" if kind(1) == T::Dot => (Kind::Binding, legacy),
        "Node" | "Comment" if has_head && kind(3) == T::Equal => (Kind::Layout, legacy),
        "const" if tokens.get(1).is_some_and(|ty| ty.text.starts_with("vec")) => (Kind::Property, legacy),
        "opt" => (Kind::Input, legacy),
        "UE" if ends_in(T::Word) && kind(tokens.len().saturating_sub(3)) == T::CloseParen => (Kind::Property, legacy),
        _ if kind(0) == T::Directive => (Kind::Top, modern.filter(|_| first.starts_with("#pragma material"))),
        _ if SECTIONS.iter().any(|it| it.eq_ignore_ascii_case(first)) && has_block => (Kind::Section, legacy),
        _ if has_head && words > 1 && has_block => (Kind::Top, modern),
        _ if has_head && (has_block || first.starts_with("Shader")) => (Kind::Product, None),
        _ if words == 1 && kind(1) == T::Equal && kind(2) == T::String => (Kind::Setting, legacy),
        _ if words > 1 && !CONTROL.contains(&first) => {
            let is_asset =
                tokens.iter().any(|it| it.text == "Path") || [kind(words + 1), kind(words + 2)].contains(&T::String);
            let is_texture = tokens[words - 2].text.contains("Texture") && (kind(words) != T::Equal || is_asset);
            let is_property = is_texture || first.contains("Parameter") || has_metadata;
            if is_property { (Kind::Property, legacy) } else { (Kind::Statement, None) }
        }
        _ => (Kind::Statement, None),
    }
}

/// A conditional or a region goes where its content goes, a setting that is no string with the others, and a
/// constant of 1.x with the properties.
fn place_by_neighbours(items: &mut [Item]) {
    let has_settings = items.iter().any(|item| item.kind == Kind::Setting);
    for item in items.iter_mut().filter(|item| has_settings && item.kind == Kind::Statement && item.dialect.is_none()) {
        if item.tokens.len() == 4 && item.tokens[1].kind == T::Equal {
            item.kind = Kind::Setting;
        }
    }
    let is_legacy = items.iter().any(|item| item.dialect == Some(Dialect::Legacy));
    for item in items.iter_mut().filter(|item| is_legacy && item.starts_with("const") && item.dialect.is_none()) {
        item.kind = Kind::Property;
    }
    let mut following = Kind::Top;
    let mut contents = alloc::vec![following; items.len()];
    for (item, content) in items.iter().zip(&mut contents).rev() {
        if item.tokens[0].kind != T::Directive {
            following = item.kind;
        }
        *content = following;
    }
    let mut open = Vec::new();
    for (item, content) in items.iter_mut().zip(contents).filter(|(item, _)| item.tokens[0].kind == T::Directive) {
        let text = item.tokens[0].text.to_ascii_lowercase();
        let name = text[1..].trim_start().trim_start_matches("pragma").trim_start();
        if name.starts_with("if") || name.starts_with("region") {
            open.push(content);
            item.kind = content;
        } else if name.starts_with("el") {
            item.kind = open.last().copied().unwrap_or(item.kind);
        } else if name.starts_with("end") {
            item.kind = open.pop().unwrap_or(item.kind);
        }
    }
}

impl Item {
    pub fn starts_with(&self, word: &str) -> bool {
        self.tokens[0].text.eq_ignore_ascii_case(word)
    }

    /// Where it is, if it is a statement that is only a value, or that returns one.
    pub fn expression(&self) -> Option<Range<usize>> {
        let mut tokens = &self.tokens[usize::from(self.tokens[0].text == "return")..];
        if tokens.last()?.kind == T::Semicolon {
            tokens = &tokens[..tokens.len() - 1];
        }
        let first = tokens.first()?;
        let last = tokens.last()?;
        let is_declaration = first.kind == T::Word && tokens.get(1).is_some_and(|second| second.kind == T::Word);
        let mut outside = tokens.iter().take_while(|token| token.kind != T::OpenParen);
        let is_value = self.kind == Kind::Statement
            && !is_declaration
            && !CONTROL.contains(&first.text.as_str())
            && !matches!(last.kind, T::Directive | T::CloseBrace)
            && !outside.any(|token| assigns(token) || matches!(token.kind, T::PlusPlus | T::MinusMinus));
        is_value.then_some(first.span.start as usize..last.span.end as usize)
    }

    /// Whether it is a call that has no `;`.
    pub fn is_listed_call(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.kind == T::CloseParen) && self.expression().is_some()
    }

    /// The names that it declares or assigns, in order, each with whether it is assigned a value.
    pub fn targets(&self) -> Vec<(&str, bool)> {
        let tokens = &self.tokens;
        let kind = |index: usize| tokens.get(index).map_or(T::End, |token| token.kind);
        let mut targets = Vec::new();
        let mut depth = 0_usize;
        for (index, token) in tokens.iter().enumerate() {
            let before = kind(index.wrapping_sub(1));
            match token.kind {
                T::OpenParen | T::OpenBracket => depth += 1,
                T::CloseParen | T::CloseBracket => depth = depth.saturating_sub(1),
                T::Word if depth == 0 && before != T::Dot => {
                    let after = index + if kind(index + 1) == T::Dot { 3 } else { 1 };
                    let is_assigned = tokens.get(after).is_some_and(assigns);
                    if is_assigned || (before == T::Word && matches!(kind(index + 1), T::Semicolon | T::OpenBracket)) {
                        targets.push((token.text.as_str(), is_assigned));
                    }
                }
                _ => {}
            }
        }
        targets
    }
}

fn assigns(token: &Token) -> bool {
    matches!(token.kind, T::Equal | T::PlusEqual | T::MinusEqual | T::StarEqual | T::SlashEqual)
}
