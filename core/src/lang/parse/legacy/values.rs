//! What 1.x sections share: values kept as text, `Key = value` lists, and entries with their recovery.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashMap;

use super::FileParser;
use crate::{
    diagnostic::Code,
    lang::{
        ast::{Setting, Text},
        parse::causes,
        spellings::truth,
    },
    syntax::{Dialect, Lexer, TokenKind, number_value, string_value},
};

impl FileParser<'_> {
    /// One string's content, or the tokens up to `stop`, a `;` or a bracket that they did not open.
    pub(super) fn value(&mut self, stop: TokenKind) -> Option<Text> {
        use TokenKind::*;
        let first = self.kind();
        let start = self.span();
        let position = self.position();
        let mut text = alloc::string::String::new();
        let mut brackets = 0usize;
        let mut braces = 0usize;
        loop {
            let is_outside = brackets == 0 && braces == 0;
            match self.kind() {
                End | Semicolon | Directive => break,
                kind if is_outside && (kind == stop || (!text.is_empty() && self.at_next_entry())) => break,
                OpenParen | OpenBracket => brackets += 1,
                CloseParen | CloseBracket if brackets > 0 => brackets -= 1,
                OpenBrace if text.is_empty() || braces > 0 => braces += 1,
                CloseBrace if braces > 0 => braces -= 1,
                CloseParen | CloseBracket | OpenBrace | CloseBrace => break,
                OpenString => {
                    // Reported as a token, and what it swallowed would only be missed again.
                    self.fail_expecting(causes::OPEN_STRING, causes::value());
                    return None;
                }
                _ => {}
            }
            if self.peek().follows_space && !text.is_empty() {
                text.push(' ');
            }
            text.push_str(&self.bump().text);
        }
        if first == String && self.position() == position + 1 {
            text = string_value(&text);
        }
        (self.position() > position).then(|| Text { text, span: self.span_from(start) })
    }

    /// Whether a line starts here that reads as an entry of its own, so that a separator was left out before it.
    pub(super) fn at_next_entry(&self) -> bool {
        let is_known_call = ["Group", "Slider", "UE"].iter().any(|word| self.at_word_ignoring_case(word));
        self.peek().starts_line
            && self.at(TokenKind::Word)
            && (is_known_call || matches!(self.nth(1).kind, TokenKind::Word | TokenKind::Equal))
    }

    /// `Key = value`, where any fault has `code`.
    pub(super) fn setting(&mut self, code: Code) -> Option<Setting> {
        if !self.at(TokenKind::Word) {
            self.fail_expecting(code, causes::key_and_value());
            return None;
        }
        let key = self.bump();
        if !self.expect(TokenKind::Equal, code, causes::equals_after(&key.text)) {
            return None;
        }
        let value = self.value(TokenKind::Comma);
        if value.is_none() {
            self.fail_expecting(code, causes::value_for(&key.text));
        }
        Some(Setting { key, value: value? })
    }

    /// `(Key = value, …)`, from its `(`. After a fault it stands past the `)`, or before the next `{`, `}` or `;`.
    pub(super) fn setting_list(&mut self, code: Code) -> Vec<Setting> {
        use TokenKind::{CloseBrace, CloseParen, Comma, End, OpenBrace, Semicolon};
        self.bump();
        let mut settings = Vec::new();
        while !self.at(CloseParen) && !self.is_failed() {
            settings.extend(self.setting(code));
            if !self.at(CloseParen) {
                self.expect(Comma, code, causes::comma_or_closing_paren());
            }
        }
        while !matches!(self.kind(), OpenBrace | CloseBrace | Semicolon | End) && !self.eat(CloseParen) {
            self.bump();
        }
        settings
    }

    /// Keeps the last of each key, and warns of the repeats.
    pub(super) fn last_of_each(&mut self, settings: Vec<Setting>, code: Code) -> Vec<Setting> {
        let mut places = HashMap::new();
        let mut kept = Vec::with_capacity(settings.len());
        for setting in settings {
            let place = *places.entry(setting.key.text.to_ascii_lowercase()).or_insert(kept.len());
            if place == kept.len() {
                kept.push(setting);
            } else {
                let finding = causes::set_twice(code, setting.key.span, &setting.key.text);
                self.report(finding.label(kept[place].key.span, causes::dropped_here()));
                kept[place] = setting;
            }
        }
        kept
    }

    /// `{ entry; … }`, from its `{`. Each entry takes its own `;`.
    pub(super) fn entries(&mut self, code: Code, entry: &mut dyn FnMut(&mut Self)) {
        let opening = self.bump().span;
        self.resume();
        while !self.at(TokenKind::CloseBrace) && !self.at_end() {
            if self.at_section() {
                let finding = causes::open_section(code, opening);
                let end = self.previous_span().at_end();
                return self.fail(finding.fix(causes::add_closing_brace(), end, " }"));
            }
            let position = self.position();
            if !self.at(TokenKind::Semicolon) {
                entry(self);
            }
            if self.position() == position {
                self.bump();
            }
        }
        self.close_brace(opening);
    }

    /// Takes the `;` of an entry, which the last one may leave out, or skips a bad entry.
    pub(super) fn end_entry(&mut self, code: Code) {
        if !self.is_failed() && self.at(TokenKind::CloseBrace) {
            return;
        }
        if !self.is_failed() && !self.peek().starts_line && !self.at(TokenKind::Semicolon) {
            self.fail_expecting(code, causes::semicolon());
        }
        // A `;` inside metadata does not end the entry.
        while self.is_failed()
            && !matches!(
                self.kind(),
                TokenKind::Semicolon
                    | TokenKind::CloseBrace
                    | TokenKind::OpenBrace
                    | TokenKind::OpenString
                    | TokenKind::End
            )
        {
            if self.eat(TokenKind::OpenBracket) { self.skip_metadata() } else { drop(self.bump()) }
        }
        self.expect_semicolon(code);
    }

    /// Skips past the next `]` of the section.
    pub(super) fn skip_metadata(&mut self) {
        while !self.at(TokenKind::CloseBrace) && !self.at_end() && !self.eat(TokenKind::CloseBracket) {
            self.bump();
        }
    }
}

pub(super) fn find<'a>(settings: &'a [Setting], key: &str) -> Option<&'a Setting> {
    settings.iter().find(|setting| setting.key.text.eq_ignore_ascii_case(key))
}

/// A signed decimal.
pub(super) fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
    let is_numeral = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    let number = number_value(digits, Dialect::Legacy).filter(|number| is_numeral && !number.is_hex)?;
    Some(if text.starts_with('-') { -number.value } else { number.value })
}

/// Such a value has been reported as a token.
pub(super) fn has_malformed_number(text: &str) -> bool {
    let mut tokens = Lexer::new(text, Default::default(), Dialect::Legacy);
    tokens.any(|token| token.kind == TokenKind::Number && number_value(&token.text, Dialect::Legacy).is_none())
}

pub(super) fn scalar(text: &str) -> Option<f64> {
    number(text).or_else(|| truth(text).map(f64::from))
}

pub(super) fn is_integer(text: &str) -> bool {
    text.trim().parse::<i32>().is_ok()
}

/// The numbers in brackets, padded to four as 1.x pads them. What stands before the `(` is ignored.
pub(super) fn vector(text: &str) -> Option<[f64; 4]> {
    let list = text.split_once('(')?.1.rsplit_once(')')?.0;
    let parts = list.split(',').filter(|part| !part.trim().is_empty()).take(4);
    match parts.map(scalar).collect::<Option<Vec<_>>>()?[..] {
        [a] => Some([a, a, a, 1.0]),
        [a, b] => Some([a, b, 0.0, 0.0]),
        [a, b, c] => Some([a, b, c, 1.0]),
        [a, b, c, d] => Some([a, b, c, d]),
        _ => None,
    }
}

/// A long value is cut, so that a message stays a line.
pub(super) fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
