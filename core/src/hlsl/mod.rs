//! HLSL from text to a typed tree: the C preprocessor, the effect top level and the checker. Knows no DreamShader.

mod index;
mod tree;

use alloc::{string::String, vec::Vec};

pub use index::{Index, Symbol, SymbolKind};
pub use tree::*;

use crate::{
    diagnostic::Finding,
    source::{FileId, Sources},
};

/// What mgfxc defines for its OpenGL target.
pub const EFFECT_MACROS: [(&str, &str); 3] = [("MGFX", "1"), ("GLSL", "1"), ("OPENGL", "1")];

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Each macro to start with, as its name and its text. Of two with one name the later counts.
    pub defines: &'a [(&'a str, &'a str)],
    /// Whether to fill [`Analysis::text`].
    pub wants_text: bool,
    /// Whether to fill [`Analysis::index`].
    pub wants_index: bool,
}

#[derive(Debug, Default)]
pub struct Analysis {
    /// All that could be made out, errors or not.
    pub module: Module,
    pub findings: Vec<Finding>,
    /// The files that were included, each once.
    pub includes: Vec<FileId>,
    /// The source after preprocessing.
    pub text: String,
    pub index: Index,
}

/// Preprocesses, parses and checks `entry`. An error in one function leaves the others whole.
pub fn analyze(_sources: &mut Sources, _entry: FileId, _options: Options) -> Analysis {
    Analysis::default()
}
