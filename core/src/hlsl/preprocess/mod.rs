//! The C preprocessor, on tokens. A token from a macro's argument keeps its place in the source, and one from its
//! body takes the place of the whole use, so every finding points into the code that the user is reading.

mod condition;
mod directive;
mod integer;
mod macros;
mod packing;
mod reader;
mod text;

use alloc::{rc::Rc, vec::Vec};
use hashbrown::{HashMap, HashSet};

pub use directive::DIRECTIVES;
pub use packing::RowMajorWords;
pub use text::readable;

use self::{
    directive::Conditional,
    macros::Macro,
    reader::{Reader, lex},
};
use super::{causes, index::Recorder};
use crate::{
    Target,
    diagnostic::Finding,
    source::{FileId, Name, Sources, Span, limits::MAX_TOKENS},
    syntax::{Token, TokenKind},
};

/// How many bytes may be read in all, where a file counts each time that it is included.
const MAX_BYTES_READ: usize = 32 << 20;

#[derive(Default)]
pub struct Preprocessed {
    pub tokens: Vec<Token>,
    pub includes: Vec<FileId>,
    /// The span of each use of a macro, with the macro's name.
    pub expansions: HashMap<Span, Name>,
    pub packing: packing::Packing,
    /// Whether a part of the text is missing, so that later stages would report what is not wrong.
    pub is_incomplete: bool,
}

struct OpenFile {
    id: FileId,
    tokens: Reader,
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
    /// The [`initial`] of each macro that there ever was, which spares most words the look-up.
    initials: u64,
    /// What `#pragma push_macro` has put aside.
    pushed: HashMap<Name, Vec<Option<Rc<Macro>>>>,
    once: HashSet<FileId>,
    argument_depth: usize,
    /// What files and macros have yielded, those that further macros replace included.
    tokens_spent: usize,
    bytes_read: usize,
    has_given_up: bool,
    /// The target, if the source is one that fxc will compile.
    fxc_target: Option<Target>,
}

pub fn preprocess(
    sources: &mut Sources,
    entry: FileId,
    defines: &[(&str, &str)],
    fxc_target: Option<Target>,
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
        initials: initial("__"),
        pushed: HashMap::new(),
        once: HashSet::new(),
        argument_depth: 0,
        tokens_spent: 0,
        bytes_read: 0,
        has_given_up: false,
        fxc_target,
    };
    let start = Span::new(entry, 0..0);
    for &(name, text) in defines {
        preprocessor.add_macro(name.into(), Macro::object(lex(text, entry), start));
    }
    preprocessor.open(entry, start);
    let tokens = preprocessor.expand_files();
    preprocessor.sources.add_work(preprocessor.tokens_spent + preprocessor.bytes_read / 16);
    let tokens = if preprocessor.has_given_up { Vec::new() } else { tokens };
    Preprocessed { tokens, ..preprocessor.result }
}

/// A bit for the first letter of a name.
fn initial(name: &str) -> u64 {
    1 << (name.bytes().next().unwrap_or(0) % 64)
}

impl Preprocessor<'_, '_> {
    fn add_macro(&mut self, name: Name, definition: Macro) {
        self.initials |= initial(&name);
        self.macros.insert(name, Rc::new(definition));
    }

    fn open(&mut self, id: FileId, at: Span) {
        let text = &self.sources[id].text;
        // The constant is the cost of opening an empty file.
        self.bytes_read += text.len() + 1024;
        if self.bytes_read > MAX_BYTES_READ {
            self.give_up(causes::too_much_included(at, MAX_BYTES_READ >> 20));
        } else {
            self.files.push(OpenFile { id, tokens: Reader::new(id, text.clone()), conditionals: Vec::new() });
        }
    }

    /// The next token of the active text, after the directives before it have been obeyed.
    fn read(&mut self) -> Option<Token> {
        loop {
            let file = self.files.last_mut()?;
            let Some(token) = file.tokens.next_if(|_| true) else {
                if let Some(unclosed) = self.files.pop()?.conditionals.pop() {
                    self.report(causes::open_conditional(unclosed.span));
                    self.result.is_incomplete = true;
                }
                continue;
            };
            if token.kind == TokenKind::Hash && token.starts_line {
                let rest = core::iter::from_fn(|| file.tokens.next_if(|next| !next.starts_line));
                let line: Vec<_> = rest.take(MAX_TOKENS + 1).collect();
                if line.len() <= MAX_TOKENS || self.spend(line.len(), token.span) {
                    self.directive(token.span, line);
                }
            } else if self.is_active() {
                self.result.packing.read(core::slice::from_ref(&token));
                return self.spend(1, token.span).then_some(token);
            }
        }
    }

    /// Moves on the tokens that need no thought, which are nearly all: up to the next directive or macro.
    fn read_plain(&mut self, tokens: &mut Vec<Token>) {
        let is_active = self.is_active();
        let Some(file) = self.files.last_mut().filter(|_| is_active) else { return };
        let is_plain = |token: &Token| match token.kind {
            TokenKind::Word if self.initials & initial(&token.text) == 0 => true,
            TokenKind::Word => !token.text.starts_with("__") && !self.macros.contains_key(token.text.as_str()),
            kind => kind != TokenKind::Hash,
        };
        let start = tokens.len();
        let room = MAX_TOKENS.saturating_sub(self.tokens_spent);
        file.tokens.take_while(is_plain, room, tokens);
        self.tokens_spent += tokens.len() - start;
        self.result.packing.read(&tokens[start..]);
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
        self.has_given_up = true;
        self.result.is_incomplete = true;
        self.files.clear();
    }

    fn report(&mut self, finding: Finding) {
        if !self.has_given_up {
            finding.add_to(self.findings);
        }
    }
}
