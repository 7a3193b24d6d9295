//! What the fixes of expressions share.

use alloc::{format, string::String, vec};

use crate::{
    body::is_word_byte,
    diagnostic::{Finding, Repair},
    lang::bind::{Binder, phrases},
    source::Span,
};

/// Each link of a chain or a nest may have a fix, so copying without a bound would take quadratic memory.
const MAX_COPIED_BYTES: usize = 1024;

/// Whether a fix may write the text at `span` anew.
pub fn may_copy(span: Span) -> bool {
    span.range().len() <= MAX_COPIED_BYTES
}

/// Offers to put text around `span`.
pub fn wrapping(finding: Finding, span: Span, before: &str, after: &str) -> Finding {
    let edits = vec![(span.at_start(), String::from(before)), (span.at_end(), String::from(after))];
    finding.repair(Repair::Replace { title: phrases::write_text(&format!("{before}…{after}")), edits })
}

/// Whether a suffix after this text applies to all of it.
pub fn is_primary(text: &str) -> bool {
    let mut depth = 0;
    let is_cast = text.starts_with('(');
    !is_cast
        && text.bytes().all(|byte| {
            match byte {
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => {}
            }
            depth > 0 || is_word_byte(byte) || matches!(byte, b'.' | b')')
        })
}

impl Binder<'_> {
    /// Offers to cut the value at `span` down to its first components.
    pub fn offer_swizzle(&self, finding: Finding, span: Span, width: u8) -> Finding {
        let swizzle = &".xyzw"[..=width.into()];
        let finding = finding.help(phrases::say_which_components(swizzle));
        if is_primary(self.sources.text(span)) {
            finding.fix(phrases::add_text(swizzle), span.at_end(), swizzle)
        } else {
            wrapping(finding, span, "(", &format!("){swizzle}"))
        }
    }
}
