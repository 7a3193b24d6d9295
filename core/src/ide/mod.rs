//! What an editor asks about a source, as plain data in editor terms. Every answer works on text that is broken or
//! half typed.
//!
//! **Unstable:** this module serves the playground's own editor, and may change in any release.

mod answers;
mod highlight;
mod strip;

pub use answers::{Completion, CompletionKind, Completions, Hover, SignatureHelp};
pub use highlight::{Highlight, HighlightKind, highlight};
pub use strip::strip_comments;

use crate::{project::Project, source::Location};

/// What could be typed at a (line, column) of a file. Both count from 1, columns in UTF-16 units.
pub fn complete(_project: &Project, _path: &str, _line: u32, _column: u32) -> Option<Completions> {
    None
}

/// What the word at a place is.
pub fn hover(_project: &Project, _path: &str, _line: u32, _column: u32) -> Option<Hover> {
    None
}

/// The parameters of the call that a place lies in.
pub fn signature_help(_project: &Project, _path: &str, _line: u32, _column: u32) -> Option<SignatureHelp> {
    None
}

/// Where the name at a place is declared, or the start of the file that an import there names.
pub fn definition(_project: &Project, _path: &str, _line: u32, _column: u32) -> Option<Location> {
    None
}
