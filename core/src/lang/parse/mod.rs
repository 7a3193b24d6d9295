//! The top level of one file, in either dialect. Imports are listed, not followed.

mod causes;
mod custom;
mod directives;
mod legacy;
mod modern;

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use super::{
    ast::{Item, Text},
    canonical_type,
    preprocess::Preprocessed,
};
use crate::{
    diagnostic::{Code, Finding, nearest},
    source::{FileId, Language, Span},
    syntax::{Dialect, Lexer, Parser, TokenKind, Tree},
};
pub use legacy::{BLOCK_WORDS, METADATA_KEYS, PROPERTY_CLASSES, SECTIONS, opens_block, sections_of};
pub use modern::PREFIXES;

/// A doc block, a group's name and a prefix are copied to each thing that they apply to, which could take quadratic
/// memory. A file may copy this much, and [`COPIES_PER_BYTE`] times its own length.
const COPY_ALLOWANCE: usize = 256 << 10;
const COPIES_PER_BYTE: usize = 16;

pub(super) enum Entry {
    Item(Item),
    Import(Text),
}

pub(super) fn parse_file(
    source: &str,
    preprocessed: &Preprocessed,
    file: FileId,
    language: Language,
    tree: &mut Tree,
    findings: &mut Vec<Finding>,
) -> Vec<Entry> {
    let is_legacy = matches!(language, Language::Material | Language::Functions);
    let dialect = if is_legacy { Dialect::Legacy } else { Dialect::Modern };
    let tokens = Lexer::new(&preprocessed.text, file, dialect);
    let parser = Parser::new(tokens, Span::new(file, source.len()..source.len()), dialect, is_type, tree, findings);
    let mut parser = FileParser {
        parser,
        source,
        preprocessed,
        language,
        entries: Vec::new(),
        has_block: false,
        first_shader: None,
        copy_budget: Some(COPY_ALLOWANCE + COPIES_PER_BYTE * source.len()),
    };
    while !parser.at_end() {
        let start = parser.position();
        parser.dialect = dialect;
        parser.resume();
        parser.declaration_at_file_scope();
        if parser.position() == start {
            parser.bump();
        }
    }
    if !is_legacy {
        parser.refuse_loose_docs();
    }
    let FileParser { parser, entries, has_block, .. } = parser;
    let is_unbalanced = parser.brace_surplus != 0;
    parser.finish();
    if is_legacy && is_unbalanced {
        drop_displaced(findings);
    }
    if is_legacy && !has_block && !findings.iter().any(Finding::is_error) {
        findings.push(causes::no_block(Span::new(file, 0..0)));
    }
    entries
}

/// After a missing or extra brace, all that follows stands at the wrong level, and is no mistake of its own.
fn drop_displaced(findings: &mut Vec<Finding>) {
    const DISPLACED: [Code; 5] = [
        causes::STRAY_LIST,
        causes::EXPECTED_TOP_BLOCK,
        causes::UNKNOWN_SECTION,
        causes::MODERN_IN_LEGACY,
        causes::EXPECTED_SECTION,
    ];
    let first = findings.iter().filter(|finding| finding.is_error()).map(|finding| finding.span).min();
    let is_displaced = |finding: &Finding| DISPLACED.contains(&finding.code);
    findings.retain(|finding| Some(finding.span) == first || !is_displaced(finding));
}

/// Only tells a cast from a bracketed name, so the 1.x spellings do for both dialects.
fn is_type(word: &str) -> bool {
    canonical_type(word).is_some()
}

/// The shared [`Parser`], with what a DreamShader file's top level adds to it.
struct FileParser<'a> {
    parser: Parser<'a>,
    source: &'a str,
    preprocessed: &'a Preprocessed,
    language: Language,
    entries: Vec<Entry>,
    has_block: bool,
    first_shader: Option<Span>,
    /// How many more bytes may be copied; `None` once that has been passed and reported.
    copy_budget: Option<usize>,
}

impl<'a> Deref for FileParser<'a> {
    type Target = Parser<'a>;

    fn deref(&self) -> &Parser<'a> {
        &self.parser
    }
}

impl DerefMut for FileParser<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl<'a> FileParser<'a> {
    fn takes_legacy(&self) -> bool {
        matches!(self.language, Language::Material | Language::Functions | Language::Header)
    }

    fn takes_modern(&self) -> bool {
        !matches!(self.language, Language::Material | Language::Functions)
    }

    fn declaration_at_file_scope(&mut self) {
        let is_loose_import = self.takes_legacy() && self.nth(1).kind == TokenKind::String;
        if self.at(TokenKind::Semicolon) {
            self.bump();
        } else if self.at(TokenKind::Directive) {
            self.directive();
        } else if self.at_word("import") || (is_loose_import && self.at_word_ignoring_case("import")) {
            self.import();
        } else if self.at_block_word() && self.takes_legacy() {
            self.dialect = Dialect::Legacy;
            self.legacy_block();
        } else if self.at_block_word() {
            self.refuse_declaration(causes::legacy_block_in_modern(self.span(), &self.peek().text));
        } else if self.takes_modern() {
            self.modern_declaration();
        } else {
            self.refuse_declaration(self.not_a_block());
        }
    }

    fn at_block_word(&self) -> bool {
        self.at(TokenKind::Word) && legacy::block_kind(&self.peek().text).is_some()
    }

    fn not_a_block(&self) -> Finding {
        let word = self.peek().text.as_str();
        let suggestion = nearest(word, BLOCK_WORDS.iter().map(|&(word, ..)| word).chain(["import"]));
        let is_case_slip = suggestion.is_some_and(|meant| meant.eq_ignore_ascii_case(word));
        let is_modern = modern::is_declaration_keyword(word)
            || (!is_case_slip
                && self.is_name(0)
                && self.is_name(1)
                && matches!(self.nth(2).text.as_str(), "(" | "=" | ";"));
        let finding = if is_modern {
            causes::modern_declaration_in_legacy(self.span(), word)
        } else {
            self.unexpected(causes::EXPECTED_TOP_BLOCK, causes::block_or_import())
        };
        finding.suggest(suggestion)
    }

    fn refuse_declaration(&mut self, finding: Finding) {
        self.fail(finding);
        if !self.at(TokenKind::OpenBrace) {
            self.bump();
        }
        self.skip_declaration();
    }

    /// Whether the file ends here, or a line clearly starts a declaration.
    fn at_next_declaration(&self) -> bool {
        let token = self.peek();
        matches!(token.kind, TokenKind::End | TokenKind::Directive)
            || (token.starts_line && (self.at_block_word() || modern::is_declaration_keyword(&token.text)))
    }

    /// Skips past the next `;` or `{ … }`, or up to the next declaration.
    fn skip_declaration(&mut self) {
        while !self.at_next_declaration() && !self.eat(TokenKind::Semicolon) {
            if self.at(TokenKind::OpenBrace) {
                return self.skip_group();
            }
            self.bump();
        }
    }

    /// Where a function's `{` is missing: skips its body, whether or not the `{` comes later.
    fn skip_body(&mut self) {
        if self.eat(TokenKind::Semicolon) {
            return;
        }
        let mut has_statements = false;
        while !self.at_next_declaration() && !self.eat(TokenKind::CloseBrace) {
            has_statements |= self.at(TokenKind::Semicolon) || ["if", "for", "while"].iter().any(|it| self.at_word(it));
            if !self.at(TokenKind::OpenBrace) {
                self.bump();
            } else if has_statements {
                self.skip_group();
            } else {
                return self.skip_group();
            }
        }
    }

    /// Takes the `}` of the `{` at `opening`.
    fn close_brace(&mut self, opening: Span) {
        if self.eat(TokenKind::CloseBrace) {
            self.resume();
        } else {
            self.fail(causes::open_brace(causes::EARLY_END, opening));
        }
    }

    fn may_copy(&mut self, bytes: usize, span: Span) -> bool {
        let Some(budget) = self.copy_budget else { return false };
        self.copy_budget = budget.checked_sub(bytes);
        if self.copy_budget.is_none() {
            self.report(causes::too_much_copied(span));
        }
        self.copy_budget.is_some()
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    fn push(&mut self, item: Item) {
        self.entries.push(Entry::Item(item));
    }

    fn report_all(&mut self, findings: Vec<Finding>) {
        for finding in findings {
            self.report(finding);
        }
    }

    /// Whether an error was reported after `reported` findings had been.
    fn has_errors_since(&self, reported: usize) -> bool {
        self.is_failed() || self.reported()[reported..].iter().any(Finding::is_error)
    }
}
