//! DreamShader's preprocessor: a scan of one file's lines that decides `#if`s and substitutes nothing.
//!
//! What it cuts is overwritten with spaces, so every offset of the result is an offset of the source. HLSL bodies are
//! cut too, and listed: they follow other lexical rules, and the parser takes their text from the source.

mod bodies;
mod condition;

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::ops::Range;
use hashbrown::HashMap;

use super::{
    causes,
    directive::{split_directive, split_word, without_comment},
};
use crate::{
    body::{closing_brace, is_identifier, line_end},
    diagnostic::{Finding, change_to, nearest},
    source::{FileId, Language, Span},
};
use bodies::BodyFinder;

const MAX_CONDITIONAL_DEPTH: usize = 64;

pub const DIRECTIVES: [&str; 8] = ["if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef"];

/// What the engine would define. There is none here, so a project's defines may give these other values.
pub const ENGINE_DEFINES: [(&str, &str); 6] = [
    ("DS_ENGINE_MAJOR", "5"),
    ("DS_ENGINE_MINOR", "8"),
    ("DS_ENGINE_PATCH", "0"),
    ("DS_SUBSTRATE", "0"),
    ("DS_PLATFORM", "Windows"),
    ("DS_PLUGIN_VERSION", "2.2.0"),
];

#[derive(Debug, Default)]
pub struct Preprocessed {
    /// As long as the source.
    pub text: String,
    /// What lies between the braces of each HLSL body, in order. One that is never closed runs to the end.
    pub bodies: Vec<Range<usize>>,
    /// Only the first is reported. The scan goes on past it, for an editor's sake.
    pub fault: Option<Finding>,
}

pub fn preprocess(source: &str, file: FileId, language: Language, defines: &BTreeMap<String, String>) -> Preprocessed {
    let is_modern = !matches!(language, Language::Material | Language::Functions);
    let defines = Defines { project: defines, local: HashMap::new() };
    let mut directives = Directives { file, is_modern, defines, open: Vec::new() };
    let mut result = Preprocessed { text: String::with_capacity(source.len()), ..Preprocessed::default() };
    // Dead text is read by a copy, so that two arms may each open the same block.
    let mut finder = BodyFinder::new(is_modern);
    let mut dead_finder = finder;
    let mut has_open_body = false;
    let mut at = 0;
    let mut end = line_end(source, 0);
    let mut starts_line = true;
    while at < source.len() {
        if at > end {
            end = line_end(source, at);
        }
        let line = &source[at..end];
        let is_live = directives.is_live();
        let mut next = (end + 1).min(source.len());
        if starts_line && directives.owns(line) {
            if let Err(fault) = directives.run(line, at) {
                result.fault.get_or_insert(if fault.code.is_limit() {
                    fault
                } else {
                    fault.wrapped_in(causes::PREPROCESSOR_FAULT)
                });
            }
            result.push(&source[at..next], false);
            dead_finder = finder;
        } else if let Some(open) = if is_live { &mut finder } else { &mut dead_finder }.find(line) {
            let open = at + open;
            let close = if has_open_body && !is_live { None } else { closing_brace(source, open) };
            has_open_body |= close.is_none();
            next = close.unwrap_or(if is_live { source.len() } else { open + 1 });
            result.push(&source[at..=open], is_live);
            result.push(&source[open + 1..next], false);
            result.bodies.extend(is_live.then_some(open + 1..next));
        } else {
            result.push(&source[at..next], is_live);
        }
        starts_line = next == end + 1 && matches!(source.as_bytes()[end], b'\n' | b'\r');
        at = next;
    }
    if let Some(conditional) = directives.open.last() {
        let fault = causes::open_conditional(conditional.span);
        result.fault.get_or_insert(fault.wrapped_in(causes::PREPROCESSOR_FAULT));
    }
    result
}

impl Preprocessed {
    fn push(&mut self, text: &str, is_kept: bool) {
        if is_kept {
            self.text.push_str(text);
        } else {
            self.text.extend(text.bytes().map(|byte| if matches!(byte, b'\n' | b'\r') { byte.into() } else { ' ' }));
        }
    }
}

struct Defines<'a> {
    project: &'a BTreeMap<String, String>,
    /// `None` after an `#undef`.
    local: HashMap<&'a str, Option<&'a str>>,
}

impl<'a> Defines<'a> {
    fn get(&self, name: &str) -> Option<&'a str> {
        let engine = || ENGINE_DEFINES.iter().find(|(known, _)| *known == name).map(|&(_, value)| value);
        self.local
            .get(name)
            .copied()
            .unwrap_or_else(|| self.project.get(name).map(|value| value.trim()).or_else(engine))
    }
}

struct Conditional {
    span: Span,
    is_live: bool,
    /// An arm was taken already, or the whole chain lies in dead text.
    is_decided: bool,
    has_else: bool,
}

struct Directives<'a> {
    file: FileId,
    is_modern: bool,
    defines: Defines<'a>,
    open: Vec<Conditional>,
}

impl<'a> Directives<'a> {
    fn is_live(&self) -> bool {
        self.open.last().is_none_or(|conditional| conditional.is_live)
    }

    /// Whether `line` is a directive that is not the parser's.
    fn owns(&self, line: &str) -> bool {
        match split_directive(line) {
            None => false,
            Some(("pragma" | "include", _)) if self.is_modern => false,
            Some(("pragma", rest)) => {
                !matches!(split_word(rest).0, "nogeneration" | "disable_warning" | "disable_error")
            }
            Some((word, _)) => !word.eq_ignore_ascii_case("region") && !word.eq_ignore_ascii_case("endregion"),
        }
    }

    fn run(&mut self, line: &'a str, offset: usize) -> Result<(), Finding> {
        let line = without_comment(line).trim_end();
        let (word, rest) = split_directive(line).unwrap_or_default();
        let indent = line.len() - line.trim_start().len();
        let whole = Span::new(self.file, offset..offset + line.len());
        let head = whole.slice(indent..line.len() - rest.len());
        let operand = rest.trim_start();
        let directive = Directive { word, head, operand, span: whole.slice(line.len() - operand.len()..line.len()) };
        match word {
            "if" | "ifdef" | "ifndef" => {
                let is_decided = !self.is_live();
                self.open.push(Conditional {
                    span: whole.slice(indent..line.len()),
                    is_live: false,
                    is_decided,
                    has_else: false,
                });
                if self.open.len() > MAX_CONDITIONAL_DEPTH {
                    return Err(causes::conditionals_too_deep(head, MAX_CONDITIONAL_DEPTH));
                }
                self.enter_arm(&directive)
            }
            "elif" | "else" => self.enter_arm(&directive),
            "endif" => {
                self.open.pop().ok_or_else(|| causes::stray_endif(head))?;
                directive.expect_end(operand)
            }
            _ if !self.is_live() => Ok(()),
            "define" | "undef" => self.define(&directive),
            _ => Err(directive.unknown()),
        }
    }

    fn enter_arm(&mut self, directive: &Directive<'a>) -> Result<(), Finding> {
        let Directive { word, head, operand, span } = *directive;
        let Some(conditional) = self.open.last_mut() else {
            return Err(causes::stray_arm(head, word));
        };
        conditional.is_live = false;
        if conditional.has_else {
            return Err(causes::arm_after_else(head, word));
        }
        conditional.is_live = match word {
            "else" => {
                conditional.has_else = true;
                directive.expect_end(operand)?;
                !conditional.is_decided
            }
            _ if conditional.is_decided => false,
            _ if operand.is_empty() => {
                return Err(causes::nothing_to_test(head, word));
            }
            "if" | "elif" => condition::evaluate(operand, span, &self.defines)?,
            _ => {
                let (name, rest) = directive.name()?;
                directive.expect_end(rest)?;
                self.defines.get(name).is_some() == (word == "ifdef")
            }
        };
        conditional.is_decided |= conditional.is_live;
        Ok(())
    }

    fn define(&mut self, directive: &Directive<'a>) -> Result<(), Finding> {
        let (name, value) = directive.name()?;
        if name.starts_with("DS_") {
            return Err(causes::reserved_define(directive.span.slice(0..name.len()), name));
        }
        if directive.word == "undef" {
            directive.expect_end(value)?;
        }
        self.defines.local.insert(name, (directive.word == "define").then_some(value));
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Directive<'a> {
    word: &'a str,
    /// The `#` and the word.
    head: Span,
    operand: &'a str,
    span: Span,
}

impl<'a> Directive<'a> {
    /// The name that the operand starts with, and the rest.
    fn name(&self) -> Result<(&'a str, &'a str), Finding> {
        let (name, rest) = self.operand.split_once(char::is_whitespace).unwrap_or((self.operand, ""));
        if name.is_empty() {
            Err(causes::define_without_name(self.head, self.word))
        } else if !is_identifier(name) {
            let finding = causes::bad_define_name(self.span.slice(0..name.len()), name);
            Err(if name.contains('(') { finding.help(causes::no_macros()) } else { finding })
        } else {
            Ok((name, rest.trim_start()))
        }
    }

    /// `rest` is the end of the operand.
    fn expect_end(&self, rest: &str) -> Result<(), Finding> {
        if rest.is_empty() {
            return Ok(());
        }
        let span = self.span.slice(self.operand.len() - rest.len()..self.operand.len());
        let finding = causes::text_after_directive(span, self.word, rest);
        Err(match rest.strip_prefix("if ").filter(|_| self.word == "else") {
            Some(_) => {
                finding.help(causes::write_elif()).fix(change_to("#elif"), self.head.to(span.slice(0..2)), "#elif")
            }
            None => finding.fix(causes::make_comment(), span.at_start(), "// "),
        })
    }

    fn unknown(&self) -> Finding {
        let finding = causes::unknown_directive(self.head, self.word);
        match self.word {
            "include" => finding.help(causes::import_not_include()).fix(change_to("import"), self.head, "import"),
            "pragma" => finding.help(causes::settings_not_pragma()),
            word => {
                let known = DIRECTIVES.into_iter().chain(["Region", "EndRegion", "pragma", "include"]);
                finding.suggest(nearest(word, known).map(|word| format!("#{word}")).as_deref())
            }
        }
    }
}
