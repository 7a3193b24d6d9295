//! What the rules need to know of a Custom node's code.

use hashbrown::HashMap;

use super::Material;
use crate::{
    body::{PieceKind, pieces},
    custom,
    graph::NodeId,
    source::Span,
};

#[derive(Clone, Copy, Default)]
pub struct Calls {
    /// Each call counts once, however often a loop or a helper makes it.
    pub samples: u32,
    /// The first, unless the code has an `#if`, which may well keep it from the vertex stage.
    pub derivative: Option<Span>,
}

/// The calls in each code, by its span. Thousands of nodes may have the same.
pub struct Codes(HashMap<Span, Calls>);

impl Codes {
    pub fn of(material: &Material) -> Self {
        let mut codes = HashMap::new();
        for custom in material.customs.values() {
            codes.entry(custom.span).or_insert_with(|| Calls::of(custom));
        }
        Self(codes)
    }

    /// `None` for any but a Custom node.
    pub fn calls(&self, material: &Material, node: NodeId) -> Option<Calls> {
        self.0.get(&material.customs.get(&node)?.span).copied()
    }
}

impl Calls {
    fn of(custom: &custom::Node) -> Self {
        let code = custom.code.as_str();
        let has_condition = code.lines().any(|line| line.trim_start().starts_with("#if"));
        let mut calls = Self::default();
        for range in pieces(code).filter(|piece| piece.kind == PieceKind::Word).map(|piece| piece.range) {
            if !code[range.end..].trim_start().starts_with('(') {
                continue;
            }
            let word = &code[range.clone()];
            if is_sample(word, code[..range.start].ends_with('.')) {
                calls.samples += 1;
            } else if !has_condition && matches!(word.split('_').next(), Some("ddx" | "ddy" | "fwidth")) {
                calls.derivative.get_or_insert_with(|| custom.code.source_span(range));
            }
        }
        calls
    }
}

fn is_sample(word: &str, is_method: bool) -> bool {
    let is_function = (word.starts_with("Texture") || word.starts_with("DS_")) && word.contains("Sample");
    is_function || is_method && (word.starts_with("Sample") || word.starts_with("Gather"))
}
