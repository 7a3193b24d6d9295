//! Finds the code blocks that a Markdown or MDX document marks as examples:
//!
//! ````text
//! ```c dreamshader=M_Glow.dss expect=DSH4200 define=QUALITY=2
//! ````
//!
//! The language is left to the site's highlighter, and words that are not ours to other tools.

use std::path::Path;

use dreamshader::{Language, Target};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::arguments::{parse_define, parse_target};

const MARK: &str = "dreamshader";
/// In the place of a path, these mark lines that stand around each fragment of the document.
pub const BEFORE: &str = "before";
pub const AFTER: &str = "after";

pub struct Block {
    /// The line of the opening fence.
    pub line: u32,
    pub text: String,
    /// The error says what is wrong with the words on the fence.
    pub mark: Result<Mark, String>,
}

#[derive(Default)]
pub struct Mark {
    pub path: String,
    pub expected_codes: Vec<String>,
    pub defines: Vec<(String, String)>,
    pub target: Option<Target>,
}

pub fn is_document(path: &Path) -> bool {
    ["md", "markdown", "mdx"].iter().any(|extension| has_extension(path, extension))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub fn marked_blocks(path: &Path, text: &str) -> Vec<Block> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut structure = text.clone();
    if has_extension(path, "mdx") {
        // In MDX a fence may be indented at will, or follow a tag directly, where Markdown would see no fence.
        text = text.split_inclusive('\n').map(without_code_indentation).collect();
        structure = text.replace('<', "x");
    }

    let mut blocks = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    let mut events = Parser::new(&structure).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) = event else { continue };
        let fence = text[range.clone()].lines().next().unwrap_or_default();
        let words = words(fence.trim_start_matches([' ', '`', '~']));
        // As the first word, a bare `dreamshader` is a language for the highlighter.
        if words.iter().enumerate().any(|(index, &(key, value))| key == MARK && (index > 0 || !value.is_empty())) {
            line += text[counted..range.start].matches('\n').count() as u32;
            counted = range.start;
            let pieces = events.by_ref().take_while(|(event, _)| matches!(event, Event::Text(_)));
            blocks.push(Block { line, text: pieces.map(|(_, range)| &text[range]).collect(), mark: mark(&words) });
        }
    }
    blocks
}

/// Three spaces keep a line in its list item, and four would make it an indented code block.
fn without_code_indentation(line: &str) -> String {
    let content = line.trim_start_matches([' ', '\t']);
    " ".repeat((line.len() - content.len()).min(3)) + content
}

/// Each `key=value`, where the value may be in double quotes.
fn words(info: &str) -> Vec<(&str, &str)> {
    let mut is_quoted = false;
    let words = info.split(|character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    });
    let pairs = words.filter(|word| !word.is_empty()).map(|word| word.split_once('=').unwrap_or((word, "")));
    pairs.map(|(key, value)| (key, value.trim_matches(['"', '\'']))).collect()
}

fn mark(words: &[(&str, &str)]) -> Result<Mark, String> {
    let mut mark = Mark::default();
    for &(key, value) in words {
        match key {
            MARK => mark.path = value.trim_start_matches("./").replace('\\', "/"),
            "expect" => mark.expected_codes.extend(value.split(',').map(|code| code.trim().to_ascii_uppercase())),
            "define" => mark.defines.push(parse_define(value)?),
            "target" => mark.target = Some(parse_target(value)?),
            _ => {}
        }
    }
    if Language::of(&mark.path).is_none() && ![BEFORE, AFTER].contains(&mark.path.as_str()) {
        return Err(say!("cli-mark_without_file"));
    }
    match mark.expected_codes.iter().find(|code| dreamshader::explain(code).is_none()) {
        Some(code) => Err(say!("cli-unknown_expected_code", code = code)),
        None => Ok(mark),
    }
}
