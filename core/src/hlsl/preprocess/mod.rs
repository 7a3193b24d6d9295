//! The C preprocessor, on tokens. A token from a macro's argument keeps its place in the source, and one from its
//! body takes the place of the whole use, so every finding points into the code that the user is reading.

mod condition;
mod directive;
mod macros;
mod text;

use alloc::{format, rc::Rc, vec, vec::Vec};
use core::iter::Peekable;
use hashbrown::{HashMap, HashSet};

pub use text::readable;

use self::{directive::Conditional, macros::Macro};
use super::index::Recorder;
use crate::{
    diagnostic::{Code, Finding, hl, pg},
    source::{FileId, Name, Sources, Span, limits::MAX_TOKENS},
    syntax::{Dialect, Lexer, Token, TokenKind},
};

/// How many bytes may be read in all, where a file counts each time that it is included.
const MAX_BYTES_READ: usize = 32 << 20;

/// A token grows no further over continued lines, since each piece copies it.
const MAX_SPLICED_BYTES: usize = 256;

#[derive(Default)]
pub struct Preprocessed {
    pub tokens: Vec<Token>,
    pub includes: Vec<FileId>,
    /// The span of each use of a macro, with the macro's name.
    pub expansions: HashMap<Span, Name>,
    /// Whether a part of the text is missing, so that later stages would report what is not wrong.
    pub is_incomplete: bool,
}

struct OpenFile {
    id: FileId,
    tokens: Peekable<vec::IntoIter<Token>>,
    conditionals: Vec<Conditional>,
}

struct Preprocessor<'a, 'files> {
    sources: &'a mut Sources<'files>,
    findings: &'a mut Vec<Finding>,
    recorder: &'a mut Recorder,
    result: Preprocessed,
    /// The innermost include is last.
    files: Vec<OpenFile>,
    macros: HashMap<Name, Rc<Macro>>,
    /// What `#pragma push_macro` has put aside.
    pushed: HashMap<Name, Vec<Option<Rc<Macro>>>>,
    once: HashSet<FileId>,
    argument_depth: usize,
    /// What files and macros have yielded, those that further macros replace included.
    tokens_spent: usize,
    bytes_read: usize,
    has_given_up: bool,
}

pub fn preprocess(
    sources: &mut Sources,
    entry: FileId,
    defines: &[(&str, &str)],
    findings: &mut Vec<Finding>,
    recorder: &mut Recorder,
) -> Preprocessed {
    let mut preprocessor = Preprocessor {
        sources,
        findings,
        recorder,
        result: Preprocessed::default(),
        files: Vec::new(),
        macros: HashMap::new(),
        pushed: HashMap::new(),
        once: HashSet::new(),
        argument_depth: 0,
        tokens_spent: 0,
        bytes_read: 0,
        has_given_up: false,
    };
    let start = Span::new(entry, 0..0);
    for &(name, text) in defines {
        preprocessor.macros.insert(name.into(), Rc::new(Macro::object(lex(text, entry), start)));
    }
    preprocessor.open(entry, start);
    let tokens = preprocessor.expand_files();
    preprocessor.sources.add_work(preprocessor.tokens_spent + preprocessor.bytes_read / 16);
    let tokens = if preprocessor.has_given_up { Vec::new() } else { tokens };
    Preprocessed { tokens, ..preprocessor.result }
}

fn lex(text: &str, file: FileId) -> Vec<Token> {
    let is_code = |token: &Token| !matches!(token.kind, TokenKind::LineComment | TokenKind::BlockComment);
    // Code has about one token in three bytes, and growing would copy them all.
    let mut tokens = Vec::<Token>::with_capacity((text.len() / 3).min(1 << 17));
    for token in Lexer::new(text, file, Dialect::Hlsl).filter(is_code).take(MAX_TOKENS + 1) {
        match tokens.last_mut().and_then(|last| Some((spliced(last, &token)?, last))) {
            Some((whole, last)) => *last = whole,
            None => tokens.push(token),
        }
    }
    tokens
}

/// The token that a continued line has cut in two, if these are its halves.
fn spliced(left: &Token, right: &Token) -> Option<Token> {
    let is_cut = !right.follows_space && left.span.range().end < right.span.range().start;
    if !is_cut || left.text.len() > MAX_SPLICED_BYTES {
        return None;
    }
    let text = format!("{}{}", left.text, right.text);
    let whole = Lexer::new(&text, left.span.file, Dialect::Hlsl).next().filter(|whole| whole.text == text)?;
    Some(Token { kind: whole.kind, text: whole.text, span: left.span.to(right.span), ..left.clone() })
}

impl Preprocessor<'_, '_> {
    fn open(&mut self, id: FileId, at: Span) {
        let text = &self.sources[id].text;
        // The constant is the cost of opening an empty file.
        self.bytes_read += text.len() + 1024;
        let tokens = lex(text, id);
        if self.bytes_read > MAX_BYTES_READ {
            let message = format!("the includes add up to more than {} MiB of text", MAX_BYTES_READ >> 20);
            self.give_up(Finding::error(pg(41), at, message));
        } else if tokens.len() <= MAX_TOKENS || self.spend(tokens.len(), at) {
            self.files.push(OpenFile { id, tokens: tokens.into_iter().peekable(), conditionals: Vec::new() });
        }
    }

    /// The next token of the active text, after the directives before it have been obeyed.
    fn read(&mut self) -> Option<Token> {
        loop {
            let file = self.files.last_mut()?;
            let Some(token) = file.tokens.next() else {
                if let Some(unclosed) = self.files.pop()?.conditionals.pop() {
                    self.error(hl(12), unclosed.span, "this is never closed by an `#endif`");
                    self.result.is_incomplete = true;
                }
                continue;
            };
            if token.kind == TokenKind::Hash && token.starts_line {
                let line: Vec<_> = core::iter::from_fn(|| file.tokens.next_if(|next| !next.starts_line)).collect();
                self.directive(token.span, line);
            } else if self.is_active() {
                return self.spend(1, token.span).then_some(token);
            }
        }
    }

    fn spend(&mut self, tokens: usize, span: Span) -> bool {
        self.tokens_spent = self.tokens_spent.saturating_add(tokens);
        if self.tokens_spent > MAX_TOKENS {
            self.give_up(Finding::too_many_tokens(span));
        }
        !self.has_given_up
    }

    fn give_up(&mut self, finding: Finding) {
        self.report(finding);
        (self.has_given_up, self.result.is_incomplete) = (true, true);
        self.files.clear();
    }

    fn report(&mut self, finding: Finding) {
        if !self.has_given_up {
            finding.add_to(self.findings);
        }
    }

    fn error(&mut self, code: Code, span: Span, message: impl Into<alloc::string::String>) {
        self.report(Finding::error(code, span, message));
    }
}
