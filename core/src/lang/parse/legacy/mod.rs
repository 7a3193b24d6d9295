//! 1.x blocks, reworded as functions and globals while they are read.

mod blocks;
mod functions;
mod graph;
mod layout;
mod metadata;
mod outputs;
mod properties;
mod values;

use super::{FileParser, causes};
use crate::{diagnostic::change_to, lang::ast::FunctionKind};
pub use blocks::{SECTIONS, sections_of};
pub use metadata::METADATA_KEYS;
pub use properties::PROPERTY_CLASSES;

/// Each word that opens a block, with what it declares. A `Namespace` declares no function itself.
pub const BLOCK_WORDS: [(&str, Option<FunctionKind>); 8] = [
    ("Shader", Some(FunctionKind::Shader)),
    ("ShaderFunction", Some(FunctionKind::ShaderFunction)),
    ("ShaderLayer", Some(FunctionKind::ShaderLayer)),
    ("ShaderLayerBlend", Some(FunctionKind::ShaderLayerBlend)),
    ("VirtualFunction", Some(FunctionKind::VirtualFunction)),
    ("Function", Some(FunctionKind::Function)),
    ("GraphFunction", Some(FunctionKind::GraphFunction)),
    ("Namespace", None),
];

fn current_spelling(word: &str) -> &str {
    match word {
        "MaterialLayer" => "ShaderLayer",
        "MaterialLayerBlend" => "ShaderLayerBlend",
        _ => word,
    }
}

pub fn opens_block(word: &str) -> bool {
    block_kind(word).is_some()
}

pub(super) fn block_kind(word: &str) -> Option<Option<FunctionKind>> {
    let word = current_spelling(word);
    BLOCK_WORDS.iter().find(|&&(known, ..)| known == word).map(|&(_, kind)| kind)
}

impl FileParser<'_> {
    pub(super) fn legacy_block(&mut self) {
        self.has_block = true;
        let word = self.bump();
        let current = current_spelling(&word.text);
        if current != word.text {
            let finding = causes::old_block_name(word.span, &word.text, current);
            self.report(finding.fix(change_to(current), word.span, current));
        }
        match block_kind(current).flatten() {
            None => self.namespace(),
            Some(kind @ (FunctionKind::Function | FunctionKind::GraphFunction)) => {
                self.hlsl_function(kind, word.span, None)
            }
            Some(kind) => self.sectioned_block(kind, &word),
        }
    }
}
