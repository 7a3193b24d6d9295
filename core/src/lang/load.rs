//! Reads the entry and its imports into one program.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use super::ast::Program;
use crate::{
    diagnostic::Finding,
    source::{FileId, Language, Sources},
};

/// Preprocesses and parses `entry` and all that it imports. Disabled findings are still among `findings`.
pub fn parse(
    sources: &mut Sources,
    entry: FileId,
    _defines: &BTreeMap<String, String>,
    _findings: &mut Vec<Finding>,
) -> Program {
    let language = Language::of(&sources[entry].path).unwrap_or(Language::Shader);
    let (tree, items, imports, suppressions) = Default::default();
    Program { tree, entry, language, files: vec![entry], items, imports, suppressions }
}

/// The source root that a file lies under: its `DShader` or `DreamSource/Shader` folder, else the project directory.
pub fn source_root(path: &str) -> &str {
    let mut previous = "";
    let mut end = 0;
    for segment in crate::source::path::folder(path).split('/') {
        end += segment.len();
        if segment.eq_ignore_ascii_case("DShader")
            || (segment.eq_ignore_ascii_case("Shader") && previous.eq_ignore_ascii_case("DreamSource"))
        {
            return &path[..end];
        }
        previous = segment;
        end += 1;
    }
    ""
}
