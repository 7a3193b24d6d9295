//! The `Layout` section, which is checked and has no effect on any value.

use alloc::format;

use super::{
    FileParser,
    values::{find, is_integer, vector},
};
use crate::{
    diagnostic::{Finding, dsh},
    lang::ast::Setting,
    syntax::TokenKind,
};

impl FileParser<'_> {
    pub(super) fn layout_entry(&mut self) {
        let is_comment = self.at_word_ignoring_case("Comment");
        if !(is_comment || self.at_word_ignoring_case("Node")) || self.nth(1).kind != TokenKind::OpenParen {
            self.fail_expecting(3274, "`Node(…)` or `Comment(…)`");
            return self.end_entry(3274);
        }
        let word = self.bump();
        let arguments = self.setting_list(3274);
        let required: &[&str] = if is_comment { &["Name", "X", "Y", "W", "H"] } else { &["Var", "X", "Y"] };
        let fault = required.iter().enumerate().find_map(|(index, key)| match find(&arguments, key) {
            None => Some((word.span, format!("this `{}` has no `{key}`", word.text))),
            Some(Setting { value, .. }) if index > 0 && !is_integer(&value.text) => {
                Some((value.span, format!("`{key}` takes a whole number, not `{}`", value.text)))
            }
            Some(_) => None,
        });
        let color = find(&arguments, "Color").filter(|color| is_comment && vector(&color.value.text).is_none());
        if let Some((span, message)) = fault {
            self.fail(Finding::error(dsh(3275), span, message));
        } else if let Some(color) = color {
            self.fail(Finding::error(dsh(3276), color.value.span, "`Color` takes numbers in parentheses"));
        }
        self.end_entry(3274);
    }
}
