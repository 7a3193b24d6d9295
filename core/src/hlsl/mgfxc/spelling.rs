//! Spellings that our parser takes, as later compilers do, and that fxc or MonoGame's preprocessor does not.

use alloc::{format, vec::Vec};

use super::{causes, state_tables};
use crate::{
    diagnostic::{Finding, change_to},
    syntax::{Token, TokenKind},
    target::Target,
    types::is_builtin_name,
};

/// A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
pub fn check_tokens(tokens: &[Token], target: Target) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = &tokens[..at];
        let finding = match token.kind {
            TokenKind::Number => number(token, tokens.get(at + 1), target).filter(|_| !is_value_of_state(before)),
            TokenKind::Word if token.text == "const" => {
                before.last().filter(|ty| is_builtin_name(&ty.text)).map(|_| causes::const_after_type(token.span))
            }
            _ => continue,
        };
        finding.into_iter().for_each(|finding| finding.add_to(&mut findings));
    }
    findings
}

/// mgfxc reads states itself, and fxc never sees them.
fn is_value_of_state(before: &[Token]) -> bool {
    let before =
        before.split_last().filter(|(sign, _)| matches!(&*sign.text, "-" | "+")).map_or(before, |(_, rest)| rest);
    matches!(before, [.., name, equals] if equals.kind == TokenKind::Equal && state_tables::is_state(&name.text))
}

fn number(token: &Token, next: Option<&Token>, target: Target) -> Option<Finding> {
    let text = token.text.as_str();
    let is_whole = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    let with_fix = |finding: Finding, mended: &str| {
        let is_written_out = token.span.range().len() == text.len();
        Some(if is_written_out { finding.fix(change_to(mended), token.span, mended) } else { finding })
    };
    if let Some(digits) = text.strip_suffix(['f', 'F']).filter(|digits| is_whole(digits)) {
        with_fix(causes::number_of_later_hlsl(token.span, text), &format!("{digits}.0"))
    } else if text.starts_with("0b") {
        Some(causes::number_of_later_hlsl(token.span, text))
    } else if text.starts_with("1.#INF") && target != Target::Fna {
        with_fix(causes::infinity(token.span), "3.402823466e38")
    } else if !is_whole(text) {
        None
    } else if next.is_some_and(|next| next.kind == TokenKind::Dot && !next.follows_space && next.span != token.span) {
        with_fix(causes::swizzled_whole_number(token.span), &format!("({text})"))
    } else if !text.starts_with('0') && text.parse::<u32>().is_err() {
        with_fix(causes::number_too_large(token.span, text), &format!("{text}.0"))
    } else {
        None
    }
}
