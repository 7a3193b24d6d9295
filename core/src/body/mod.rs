//! The HLSL body of a custom function, as text: where it ends, its 1.x spellings, what in it is code, and its `UE.`
//! calls. Knows no other function.
//!
//! DreamShader never parses such a body, and each of its steps scans it by slightly different rules: `'` opens a
//! literal for one and means nothing to the next. The node's text has to match byte for byte, so each scan here keeps
//! the rules of its own step.

mod causes;
mod normalize;
mod scan;
mod sites;
#[cfg(test)]
mod tests;

use alloc::{string::String, vec::Vec};
use core::ops::Range;

pub use causes::SUBSTRATE_IN_HLSL;
pub use normalize::{alias, sanitize};
pub use scan::{Piece, PieceKind, closing_brace, is_identifier, is_word_byte, line_end, pieces, word_end};
pub use sites::Lifting;

use crate::source::{Name, Span};

#[derive(Debug)]
pub struct Body {
    /// Everything between the braces, so the `{` is the byte before it.
    pub span: Span,
    /// Normalised if it is 1.x, and otherwise as written. Line breaks are as they were saved.
    pub text: String,
    /// Where `text` differs from the source, in order.
    pub rewrites: Vec<Rewrite>,
    /// The `UE.` calls that become inputs of the node, in order.
    pub sites: Vec<Site>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub kind: RewriteKind,
    /// In [`Body::text`].
    pub range: Range<usize>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RewriteKind {
    /// A GLSL spelling: `vec3` became `float3`.
    Alias,
    /// `N::F` became `N_F`.
    Namespace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// In [`Body::text`].
    pub range: Range<usize>,
    pub span: Span,
    /// The name of the input that stands for it.
    pub input: Name,
}

impl Body {
    /// A 2.0 body, or the code of a node written in place. `text` is what `span` covers.
    pub fn verbatim(text: &str, span: Span) -> Self {
        Self { span, text: text.into(), rewrites: Vec::new(), sites: Vec::new() }
    }

    /// Where a range of [`text`](Self::text) came from. One that cuts into a rewritten word covers the whole word.
    pub fn source_span(&self, range: Range<usize>) -> Span {
        let start = self.source_offset(range.start, |rewrite| rewrite.span.start);
        Span { start, end: self.source_offset(range.end, |rewrite| rewrite.span.end).max(start), ..self.span }
    }

    fn source_offset(&self, offset: usize, inside: impl Fn(&Rewrite) -> u32) -> u32 {
        match self.rewrites[..self.rewrites.partition_point(|rewrite| rewrite.range.start < offset)].last() {
            None => self.span.start + offset as u32,
            Some(rewrite) if offset < rewrite.range.end => inside(rewrite),
            Some(rewrite) => rewrite.span.end + (offset - rewrite.range.end) as u32,
        }
    }
}
