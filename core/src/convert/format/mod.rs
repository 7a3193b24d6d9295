//! The formatter, for both dialects. It works on tokens and changes nothing but the blanks between them.
//!
//! [`pieces`] cuts the text up, [`layout`] decides the blanks and the line breaks that the structure demands, and
//! [`print`] indents and wraps. The author's other line breaks stay, which is why a second run changes nothing.

mod layout;
mod pieces;
mod print;
mod spacing;
#[cfg(test)]
mod tests;

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

use super::causes;
use crate::{
    compile::diagnostics,
    diagnostic::Finding,
    lang,
    output::Diagnostic,
    project::Project,
    source::{Language, Sources, Span, limits, line_break},
    words::Words,
};

/// What became of a file that was to be formatted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Formatted {
    /// With the file's own line ends. After an error it is the text as it was.
    pub text: String,
    /// The first syntax error: the layout of a broken source would be a guess.
    pub error: Option<Diagnostic>,
}

/// Formats a DreamShader source. `path` gives its dialect, and `defines` the `#if` arms that are left as they are.
pub fn format(path: &str, text: &str, defines: &BTreeMap<String, String>, words: &Words) -> Formatted {
    let alone = Project::default();
    let mut sources = Sources::new(&alone);
    let body = text.strip_prefix('\u{feff}').unwrap_or(text);
    let start = Span::new(sources.add_generated(path, body), 0..0);
    let language = Language::of(path).filter(|language| !matches!(language, Language::Hlsl | Language::Passes));
    let error = match language {
        None => Some(causes::not_dreamshader(start, path)),
        Some(_) if body.len() > limits::MAX_PROJECT_BYTES => Some(Finding::project_too_large(start)),
        Some(_) => syntax_error(&mut sources, start, defines),
    };
    match (language, error) {
        (Some(language), None) => {
            let mark = &text[..text.len() - body.len()];
            Formatted { text: [mark, &laid_out(body, language, defines)].concat(), error: None }
        }
        (_, error) => {
            Formatted { text: text.into(), error: diagnostics(&sources, error.into_iter().collect(), words).pop() }
        }
    }
}

/// Prints 2.0 source that was generated, in the formatter's style.
pub(super) fn tidy(text: &str) -> String {
    laid_out(text, Language::Shader, &BTreeMap::new())
}

pub(super) fn laid_out(text: &str, language: Language, defines: &BTreeMap<String, String>) -> String {
    let mut pieces = pieces::cut(text, language, defines);
    layout::decide(&mut pieces, language);
    print::print(&mut pieces, line_break(text))
}

/// The file is read alone, so what is said of its imports does not count.
fn syntax_error(sources: &mut Sources, start: Span, defines: &BTreeMap<String, String>) -> Option<Finding> {
    let mut findings = Vec::new();
    let program = lang::parse(sources, start.file, defines, &mut findings);
    program.suppressions.apply(&mut findings);
    let is_import = |span| program.imports.binary_search_by_key(&span, |import| import.path.span).is_ok();
    findings.retain(|finding| finding.is_error() && !is_import(finding.span));
    findings.into_iter().min_by_key(|finding| finding.span)
}
