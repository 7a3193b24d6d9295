//! A source without its comments, for a shorter link.

use alloc::string::String;

use super::highlight::dialect;
use crate::{
    lang::doc::doc_text,
    source::{FileId, Language},
    syntax::{Dialect, Lexer, TokenKind},
};

/// Removes the comments that mean nothing to a compiler. Doc lines and those that disable a diagnostic stay, and in a
/// DreamShader source every line keeps its number, since node code quotes it.
pub fn strip_comments(language: Language, text: &str) -> String {
    let dialect = dialect(language);
    let mut stripped = String::with_capacity(text.len());
    let mut copied = 0;
    for token in Lexer::new(text, FileId::default(), dialect) {
        let range = token.span.range();
        let comment = token.text.as_str();
        let is_removable = match token.kind {
            TokenKind::LineComment => dialect != Dialect::Modern || doc_text(comment).is_none(),
            // DreamShader obeys a `#` line inside a comment, and takes no word for a call across one.
            TokenKind::BlockComment => {
                !comment.split(['\n', '\r']).any(|line| line.trim_start().starts_with('#'))
                    && !text[range.end..].trim_start_matches([' ', '\t']).starts_with(['#', '('])
            }
            _ => false,
        };
        let before = &text[copied..range.start];
        if !is_removable || comment.contains("disable_") || before.trim_end().ends_with('\\') {
            continue;
        }
        stripped.push_str(before.trim_end_matches([' ', '\t']));
        if token.kind == TokenKind::BlockComment {
            stripped.extend(comment.chars().filter(|it| dialect != Dialect::Hlsl && matches!(it, '\n' | '\r')));
            stripped.push(' ');
        }
        copied = range.end;
    }
    stripped + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_lines_stay() {
        let text = "a/* 1\n2 */b \"// s\" // c\n#pragma x // d\n/// e\n";
        assert_eq!(strip_comments(Language::Material, text), "a\n b \"// s\"\n#pragma x\n\n");
    }

    #[test]
    fn comments_with_a_meaning_stay() {
        let text = "/// @sort 1\nx; // disable_warning DSH4251\n/*\n#if 0\n*/ F/**/(1) /* open";
        assert_eq!(strip_comments(Language::Shader, text), text);
    }

    #[test]
    fn a_macro_stays_on_its_line() {
        assert_eq!(strip_comments(Language::Hlsl, "#define A 1 /* x\ny */+ 2\nb"), "#define A 1 + 2\nb");
    }
}
