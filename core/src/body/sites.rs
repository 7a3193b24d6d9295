//! The `UE.` calls in a body, which the graph computes and hands to the node as inputs.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::{
    Body, Site, causes, sanitize,
    scan::{comment_end, is_word_byte, literal_end, run_end, space_end, starts_word, word_end},
};
use crate::diagnostic::Finding;

/// Whose rules find the sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifting {
    /// `UE` in any letter case; a site ends at its `)`.
    GraphFunction,
    /// `.Name` and `[1]` after the `)` belong to the site.
    Custom,
}

impl Body {
    /// Fills [`sites`](Self::sites). An input's name avoids those in `taken`.
    pub fn find_sites<'a>(
        &mut self,
        lifting: Lifting,
        function: &str,
        taken: impl Iterator<Item = &'a str>,
        findings: &mut Vec<Finding>,
    ) {
        let mut taken: HashSet<String> = taken.map(str::to_ascii_lowercase).collect();
        let bytes = self.text.as_bytes();
        let mut at = 0;
        while at < bytes.len() {
            if !is_word_byte(bytes[at]) {
                let skipped = matches!(bytes[at], b'"' | b'\'').then(|| literal_end(bytes, at, true));
                at = skipped.or_else(|| comment_end(bytes, at)).unwrap_or(at + 1);
                continue;
            }
            let start = at;
            at = word_end(bytes, at);
            let is = |name: &str| match lifting {
                Lifting::GraphFunction => self.text[start..at].eq_ignore_ascii_case(name),
                Lifting::Custom => self.text[start..at] == *name,
            };
            let Some(open) = member_call(&self.text, at) else { continue };
            let callee = self.text[start..open].trim_end();
            if is("Substrate") {
                findings.push(causes::substrate_in_hlsl(self.source_span(start..at + 1), callee));
            } else if is("UE") {
                let Some(close) = call_end(bytes, open) else {
                    findings.push(causes::unclosed_call(self.source_span(start..at + 1), callee));
                    return;
                };
                at = if lifting == Lifting::Custom { selectors_end(bytes, close) } else { close };
                let input = input_name(function, self.sites.len(), &mut taken).into();
                self.sites.push(Site { range: start..at, span: self.source_span(start..at), input });
            }
        }
    }
}

/// The offset of the `(`, if `.Word(` stands at `dot`.
fn member_call(text: &str, dot: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_member = bytes.get(dot) == Some(&b'.') && starts_word(bytes, dot + 1);
    is_member.then(|| space_end(text, word_end(bytes, dot + 1))).filter(|&open| bytes.get(open) == Some(&b'('))
}

/// The offset after the `)` that matches the `(` at `open`. Comments are not skipped.
fn call_end(bytes: &[u8], open: usize) -> Option<usize> {
    let mut at = open;
    let mut depth = 0usize;
    loop {
        match *bytes.get(at)? {
            b'"' => at = literal_end(bytes, at, false) - 1,
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at + 1),
            b')' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

fn selectors_end(bytes: &[u8], mut end: usize) -> usize {
    let past_blanks = |at| run_end(bytes, at, |byte| matches!(byte, b' ' | b'\t'));
    loop {
        let at = past_blanks(end);
        end = match bytes.get(at) {
            Some(b'.') if starts_word(bytes, at + 1) => match word_end(bytes, at + 1) {
                after if bytes.get(past_blanks(after)) == Some(&b'(') => return end,
                after => after,
            },
            Some(b'[') => {
                let digits = past_blanks(at + 1);
                let close = past_blanks(run_end(bytes, digits, |byte| byte.is_ascii_digit()));
                if close == digits || bytes.get(close) != Some(&b']') {
                    return end;
                }
                close + 1
            }
            _ => return end,
        };
    }
}

fn input_name(function: &str, index: usize, taken: &mut HashSet<String>) -> String {
    let base = sanitize(&format!("__ds_{function}_UE{index}"));
    let mut name = base.clone();
    let mut attempt = 0;
    while !taken.insert(name.to_ascii_lowercase()) {
        attempt += 1;
        name = format!("{base}_{attempt}");
    }
    name
}
