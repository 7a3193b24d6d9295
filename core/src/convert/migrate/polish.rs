//! Takes out of a converted body what no person would have written. The proof covers this too.

use alloc::{string::String, vec::Vec};
use core::ops::Range;
use hashbrown::{HashMap, HashSet};

use crate::{
    lang::canonical_type,
    source::FileId,
    syntax::{Dialect, Lexer, Token, TokenKind},
};

type Edits = Vec<(Range<usize>, String)>;

type Step<'a> = &'a dyn Fn(&str, &[Token]) -> Edits;

/// `original` is the block that `body` was made from.
pub fn polished(body: &str, original: &str) -> String {
    let tokens: Vec<_> = Lexer::new(original, FileId::default(), Dialect::Legacy).collect();
    let pairs = tokens.windows(2).filter(|pair| pair[0].kind != TokenKind::Dot);
    let written: HashSet<_> = pairs.map(|pair| pair[1].text.as_str()).collect();
    let drop_invented = |text: &str, tokens: &[Token]| drop_invented(text, tokens, &written);
    let steps: [Step; 4] = [&declare_at_first_value, &drop_invented, &return_directly, &name_channels];
    steps.into_iter().fold(body.into(), |text: String, step| {
        let tokens: Vec<_> = Lexer::new(&text, FileId::default(), Dialect::Modern).collect();
        let mut edits = step(&text, &tokens);
        edits.sort_by_key(|(range, _)| range.start);
        let mut edited = String::new();
        let mut copied = 0;
        for (range, replacement) in edits {
            edited.extend([&text[copied..range.start.max(copied)], &replacement]);
            copied = range.end;
        }
        edited + &text[copied..]
    })
}

fn starts_statement(tokens: &[Token], at: usize) -> bool {
    use TokenKind::{CloseBrace, Directive, OpenBrace, Semicolon};
    let previous = tokens[..at].iter().rfind(|token| !token.kind.is_comment());
    previous.is_none_or(|token| matches!(token.kind, Semicolon | OpenBrace | CloseBrace | Directive))
}

fn is_type(token: &Token) -> bool {
    token.text == "material" || canonical_type(&token.text).is_some()
}

/// `float x; … x = 1;` becomes `… float x = 1;`, unless the declaration has a comment.
fn declare_at_first_value(text: &str, tokens: &[Token]) -> Edits {
    let mut edits = Vec::new();
    // Each name that is declared without a value and not mentioned since, with where, and the block's `{`.
    let mut waiting = HashMap::<&str, (usize, Option<usize>)>::new();
    let mut blocks = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).map_or(TokenKind::End, |next| next.kind);
        match token.kind {
            TokenKind::OpenBrace => blocks.push(at),
            TokenKind::CloseBrace => drop(blocks.pop()),
            TokenKind::Word if at == 0 || tokens[at - 1].kind == TokenKind::Dot => {}
            TokenKind::Word
                if next == TokenKind::Semicolon && is_type(&tokens[at - 1]) && starts_statement(tokens, at - 1) =>
            {
                let is_described = at > 1 && tokens[at - 2].kind.is_comment() && tokens[at - 2].starts_line
                    || tokens.get(at + 2).is_some_and(|after| after.kind.is_comment() && !after.starts_line);
                waiting.extend((!is_described).then(|| (token.text.as_str(), (at, blocks.last().copied()))));
            }
            TokenKind::Word => {
                let Some((declared, block)) = waiting.remove(token.text.as_str()) else { continue };
                let mut value =
                    tokens[at + 1..].iter().take_while(|it| it.kind != TokenKind::Semicolon).zip(&tokens[at..]);
                let is_assigned =
                    next == TokenKind::Equal && starts_statement(tokens, at) && block == blocks.last().copied();
                if is_assigned && !value.any(|(it, before)| it.text == token.text && before.kind != TokenKind::Dot) {
                    let ty = &tokens[declared - 1];
                    edits.push(removal(text, ty, &tokens[declared + 1]));
                    edits.push((token.span.at_start().range(), [&ty.text, " "].concat()));
                }
            }
            _ => {}
        }
    }
    edits
}

/// Takes a statement out, with its line if it has one to itself.
fn removal(text: &str, first: &Token, last: &Token) -> (Range<usize>, String) {
    let rest = text[last.span.end as usize..].trim_start_matches([' ', '\t']);
    let next_line = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).filter(|_| first.starts_line);
    (first.span.start as usize..text.len() - next_line.unwrap_or(rest).len(), String::new())
}

/// A variable that was made up for an output, and is only copied to one of the author's, takes that one's place:
/// `float Out; F(Out); float a = Out;` becomes `float a; F(a);`. A return value that nothing reads needs none.
fn drop_invented(text: &str, tokens: &[Token], written: &HashSet<&str>) -> Edits {
    let mut mentions = HashMap::<&str, Vec<usize>>::new();
    for (at, token) in tokens.iter().enumerate().skip(1).filter(|(_, token)| token.kind == TokenKind::Word) {
        let is_label = matches!(tokens[at - 1].kind, TokenKind::OpenParen | TokenKind::Comma)
            && tokens.get(at + 1).is_some_and(|next| next.kind == TokenKind::Equal);
        if tokens[at - 1].kind != TokenKind::Dot && !is_label {
            mentions.entry(&token.text).or_default().push(at);
        }
    }
    let mut edits = Vec::new();
    for (name, places) in &mentions {
        let declared = places[0];
        let last = places[places.len() - 1];
        if written.contains(name) || !is_type(&tokens[declared - 1]) || !starts_statement(tokens, declared - 1) {
            continue;
        }
        let ty = &tokens[declared - 1];
        match &tokens[last.saturating_sub(3)..] {
            _ if declared == last && tokens.get(last + 1).is_some_and(|next| next.kind == TokenKind::Equal) => {
                edits.push((ty.span.to(tokens[last + 1].span).range(), String::new()));
            }
            [same, own, equal, _, end, ..]
                if (&same.text, equal.kind, end.kind) == (&ty.text, TokenKind::Equal, TokenKind::Semicolon)
                    && mentions.get(own.text.as_str()).is_some_and(|places| places[0] == last - 2)
                    && tokens[declared..last].iter().all(|it| it.kind != TokenKind::OpenBrace)
                    && !(tokens[last - 4].kind.is_comment() && tokens[last - 4].starts_line) =>
            {
                let others = places[..places.len() - 1].iter().map(|&at| tokens[at].span.range());
                edits.extend(others.map(|range| (range, own.text.as_str().into())));
                edits.push(removal(text, same, end));
            }
            _ => {}
        }
    }
    edits
}

/// `float Result = x; return Result;` becomes `return x;`.
fn return_directly(_: &str, tokens: &[Token]) -> Edits {
    let [rest @ .., end, word, name, last] = tokens else { return Vec::new() };
    let start = (0..rest.len()).rfind(|&at| !rest[at].kind.is_comment() && starts_statement(rest, at));
    match &rest[start.unwrap_or(rest.len())..] {
        [ty, declared, equal, ..]
            if word.text == "return"
                && end.text == ";"
                && declared.text == name.text
                && is_type(ty)
                && equal.text == "=" =>
        {
            [
                (ty.span.to(equal.span).range(), "return".into()),
                (end.span.at_end().to(last.span).range(), String::new()),
            ]
            .into()
        }
        _ => Vec::new(),
    }
}

/// A node's `.RGBA.rgb` is its `.RGB`.
fn name_channels(_: &str, tokens: &[Token]) -> Edits {
    let edit = |five: &[Token]| {
        let texts: Vec<_> = five.iter().map(|token| token.text.as_str()).collect();
        let [")", ".", "RGBA", ".", channels @ ("rgb" | "r" | "g" | "b" | "a")] = texts[..] else { return None };
        Some((five[2].span.to(five[4].span).range(), channels.to_ascii_uppercase()))
    };
    tokens.windows(5).filter(|five| five[2].text == "RGBA").filter_map(edit).collect()
}
