//! Finds the code blocks that a Markdown or MDX document marks as examples:
//!
//! ````text
//! ```c dreamshader=M_Glow.dss expect=DSH4200 define=QUALITY=2
//! ````
//!
//! The language is left to the site's highlighter, and words that are not ours to other tools.

use std::path::Path;

use anyhow::{Result, anyhow};
use dreamshader::Language;
use markdown::{ParseOptions, mdast::Node};

use crate::arguments::parse_define;

const MARK: &str = "dreamshader";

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
}

pub fn is_document(path: &Path) -> bool {
    ["md", "markdown", "mdx"].iter().any(|extension| has_extension(path, extension))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub fn marked_blocks(path: &Path, text: &str) -> Result<Vec<Block>> {
    if !text.contains(MARK) {
        return Ok(Vec::new());
    }
    let mut options = ParseOptions::default();
    options.constructs.frontmatter = true;
    // In MDX a fence may be indented, or follow a tag directly. Its JavaScript is of no concern here.
    let is_plain = !has_extension(path, "mdx");
    options.constructs.code_indented = is_plain;
    options.constructs.html_flow = is_plain;
    let document = markdown::to_mdast(text, &options).map_err(|message| anyhow!("{message}"))?;

    let mut blocks = Vec::new();
    let mut pending = vec![&document];
    while let Some(node) = pending.pop() {
        pending.extend(node.children().into_iter().flatten().rev());
        let Node::Code(code) = node else { continue };
        let info = [code.lang.as_deref(), code.meta.as_deref()].map(Option::unwrap_or_default).join(" ");
        let words = words(&info);
        // As the first word, a bare `dreamshader` is a language for the highlighter.
        if words.iter().enumerate().any(|(index, &(key, value))| key == MARK && (index > 0 || !value.is_empty())) {
            let line = code.position.as_ref().map_or(1, |position| position.start.line as u32);
            blocks.push(Block { line, text: code.value.clone() + "\n", mark: mark(&words) });
        }
    }
    Ok(blocks)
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
            _ => {}
        }
    }
    if Language::of(&mark.path).is_none() {
        return Err("this example has no file name whose extension says its language".into());
    }
    match mark.expected_codes.iter().find(|code| dreamshader::explain(code).is_none()) {
        Some(code) => Err(format!("there is no code `{code}` to expect")),
        None => Ok(mark),
    }
}
