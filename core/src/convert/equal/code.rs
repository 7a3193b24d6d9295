//! A Custom node's code without what is only a matter of spelling.

use alloc::string::String;

use crate::body::{PieceKind, pieces};

/// Without comments or brackets around a lifted input, and with a blank only between two words or where a directive ends.
pub fn bare_code(code: &str) -> String {
    let mut bare = String::new();
    let mut is_apart = false;
    let mut is_directive = false;
    for piece in pieces(code) {
        let text = &code[piece.range];
        let bracketed = if text == ")" { lifted_input(&bare) } else { None };
        match (piece.kind, bracketed) {
            (PieceKind::Space, _) if is_directive && text.contains('\n') && !bare.ends_with('\\') => {
                bare.push('\n');
                is_directive = false;
            }
            (PieceKind::Space | PieceKind::Comment, _) => is_apart = true,
            (_, Some(start)) => {
                let gap = if bare[..start - 1].ends_with("return") { " " } else { "" };
                bare.replace_range(start - 1..start, gap);
            }
            _ => {
                let is_word = |character: char| character.is_alphanumeric() || character == '_';
                if is_apart && bare.ends_with(is_word) && text.starts_with(is_word) {
                    bare.push(' ');
                }
                bare += text;
                is_apart = false;
                is_directive |= text == "#";
            }
        }
    }
    bare
}

/// Where the last word starts, if it is the name of a lifted input after a `(` that opens no call.
fn lifted_input(bare: &str) -> Option<usize> {
    let is_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let before = bare.trim_end_matches(is_word);
    let outside = before.strip_suffix('(').filter(|_| bare[before.len()..].starts_with("_ds_"))?;
    (!outside.ends_with(is_word) || outside.ends_with("return")).then_some(before.len())
}
