//! The `#` lines.

use alloc::{string::String, vec::Vec};

use super::{Preprocessor, text::joined};
use crate::{
    diagnostic::{Finding, Repair, nearest, why_unreadable},
    hlsl::causes,
    source::{ReadError, Span, limits::MAX_NESTING, path},
    syntax::{Token, TokenKind},
};

pub const DIRECTIVES: [&str; 13] = [
    "define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "error", "warning", "pragma",
    "line",
];

/// An open `#if`.
pub struct Conditional {
    pub span: Span,
    is_active: bool,
    /// Whether no later branch can be taken.
    is_settled: bool,
    has_else: bool,
}

impl Preprocessor<'_, '_> {
    pub(super) fn is_active(&self) -> bool {
        self.files.last().and_then(|file| file.conditionals.last()).is_none_or(|open| open.is_active)
    }

    pub(super) fn directive(&mut self, hash: Span, line: Vec<Token>) {
        let Some((word, rest)) = line.split_first() else { return };
        let span = hash.to(word.span);
        let whole = hash.to(rest.last().unwrap_or(word).span);
        match word.text.as_str() {
            name @ ("if" | "ifdef" | "ifndef") => {
                let is_reached = self.is_active();
                let is_active = is_reached && self.holds(name, rest, span);
                let open = Conditional { span, is_active, is_settled: is_active || !is_reached, has_else: false };
                if let Some(file) = self.files.last_mut() {
                    file.conditionals.push(open);
                }
            }
            name @ ("elif" | "else" | "endif") => self.next_branch(name, rest, span),
            // Skipped text may hold any word, but this one was meant to end the skipping.
            name @ ("elseif" | "elsif") if !self.is_active() => {
                self.report(causes::misspelled_elif(word.span, name).suggest(Some("elif")));
            }
            _ if !self.is_active() => {}
            "define" => self.define(rest, span),
            "undef" => drop(self.macro_name(rest, span).map(|name| self.macros.remove(&name.text))),
            "include" => self.include(rest, whole),
            "error" => self.report(causes::error_directive(whole, &joined(rest))),
            "warning" => self.report(causes::warning_directive(whole, &joined(rest))),
            "pragma" => self.pragma(rest, whole),
            // Findings are shown in the text as it is, so a line number that it claims is of no use.
            "line" => {}
            _ if word.kind == TokenKind::Number => {}
            name => {
                let finding = causes::unknown_directive(word.span, name);
                self.report(finding.suggest(nearest(name, DIRECTIVES)));
            }
        }
    }

    fn holds(&mut self, directive: &str, rest: &[Token], span: Span) -> bool {
        match directive {
            "if" | "elif" => self.condition(rest, span),
            _ => self.macro_name(rest, span).is_some_and(|name| self.is_defined(name) == (directive == "ifdef")),
        }
    }

    fn next_branch(&mut self, name: &str, rest: &[Token], span: Span) {
        let Some(mut open) = self.files.last_mut().and_then(|file| file.conditionals.pop()) else {
            return self.report(causes::stray_arm(span, name));
        };
        if name == "endif" {
            return;
        } else if open.has_else {
            self.report(causes::arm_after_else(span, name));
        }
        open.has_else |= name == "else";
        open.is_active = !open.is_settled && (name == "else" || self.holds(name, rest, span));
        open.is_settled |= open.is_active;
        if let Some(file) = self.files.last_mut() {
            file.conditionals.push(open);
        }
    }

    pub(super) fn macro_name<'t>(&mut self, rest: &'t [Token], directive: Span) -> Option<&'t Token> {
        let name = rest.first().filter(|name| name.kind == TokenKind::Word);
        if name.is_none() {
            self.report(causes::missing_macro_name(directive));
        }
        name
    }

    fn include(&mut self, rest: &[Token], whole: Span) {
        let is_macro = rest.first().is_some_and(|first| first.kind == TokenKind::Word);
        let expanded = if is_macro { self.expand_alone(rest.to_vec()) } else { Vec::new() };
        let written = match if is_macro { &expanded } else { rest } {
            [quoted, ..] if quoted.kind == TokenKind::String => quoted.text[1..quoted.text.len() - 1].into(),
            [open, inside @ .., close] if (open.kind, close.kind) == (TokenKind::Less, TokenKind::Greater) => {
                joined(inside)
            }
            _ => return self.report(causes::bad_include(whole)),
        };
        if self.files.len() > MAX_NESTING {
            return self.give_up(Finding::nested_too_deep(whole, "includes"));
        }
        // As fxc does, it looks beside each file that is open, the innermost first.
        let folders = self.files.iter().rev().map(|file| path::folder(&self.sources[file.id].path)).chain([""]);
        let mut candidates: Vec<String> = folders.filter_map(|folder| path::join(folder, &written)).collect();
        candidates.dedup();
        let is_material = self.files.first().is_some_and(|entry| self.sources.is_generated(entry.id));
        let loaded = match is_material.then(|| self.sources.load_shader_file(whole.file, &written)) {
            // The engine has many files that we lack. What a node needs of one is reported where it is used.
            Some(Err(ReadError::NotFound)) => return,
            Some(loaded) => Some(loaded),
            None => {
                candidates.iter().map(|path| self.sources.load(path)).find(|loaded| *loaded != Err(ReadError::NotFound))
            }
        };

        let finding = match (loaded, candidates.into_iter().next()) {
            (Some(Ok(id)), _) if self.once.contains(&id) => return,
            (Some(Ok(id)), _) => {
                if !self.result.includes.contains(&id) {
                    self.result.includes.push(id);
                }
                return self.open(id, whole);
            }
            (Some(Err(error @ (ReadError::Unreadable(_) | ReadError::PathTooLong))), _) => {
                causes::unreadable_include(whole, &written, why_unreadable(&error))
            }
            (Some(Err(_)), _) => return self.give_up(Finding::project_too_large(whole)),
            (None, Some(path)) => causes::include_not_found(whole, &written).repair(Repair::CreateFile { path }),
            (None, None) => causes::include_outside(whole, &written),
        };
        self.report(finding);
        self.result.is_incomplete = true;
    }

    fn pragma(&mut self, rest: &[Token], whole: Span) {
        let named = rest.get(2).map(|name| name.text.trim_matches('"').into());
        match (rest.first().map(|word| word.text.as_str()), named) {
            (Some("once"), _) => self.once.extend(self.files.last().map(|file| file.id)),
            (Some("push_macro"), Some(name)) => {
                let current = self.macros.get(&name).cloned();
                self.pushed.entry(name).or_default().push(current);
            }
            (Some("pop_macro"), Some(name)) => match self.pushed.get_mut(&name).and_then(Vec::pop) {
                Some(Some(earlier)) => drop(self.macros.insert(name, earlier)),
                Some(None) => drop(self.macros.remove(&name)),
                None => {}
            },
            (Some("pack_matrix"), order) => {
                let is_row_major = order.is_some_and(|order| order == "row_major");
                self.result.packing.pragma(whole, is_row_major, self.files.len() == 1);
            }
            _ => {}
        }
    }
}
