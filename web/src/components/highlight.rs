//! Colours come from the compiler's own lexer, for the editor and for generated code alike.

use std::ops::Range;

use dreamshader::{Language, ide};

/// Each coloured stretch in order, in UTF-16 units, with the name of its kind: its class is `token-NAME`.
pub fn tokens(language: Language, text: &str) -> impl Iterator<Item = (Range<u32>, &'static str)> {
    ide::highlight(language, text).into_iter().map(|token| (token.start as u32..token.end as u32, token.kind.name()))
}
