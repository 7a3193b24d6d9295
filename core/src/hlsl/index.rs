//! What an editor needs to know about a checked text, broken or not.

use alloc::{string::String, vec::Vec};

use crate::{
    source::{Name, Span},
    types::Type,
};

#[derive(Debug, Default)]
pub struct Index {
    pub symbols: Vec<Symbol>,
    /// Each name as written, in a declaration or a use, with its place in `symbols`.
    pub uses: Vec<(Span, usize)>,
    /// Each `.name` from its dot, or the dot alone where no name follows, with the type of what stands before it.
    pub accesses: Vec<(Span, Type)>,
}

#[derive(Debug)]
pub struct Symbol {
    pub name: Name,
    pub kind: SymbolKind,
    /// The name in its declaration.
    pub span: Span,
    /// The declaration as HLSL: `float3 Tint`, `float Wave(float x, out float slope)`.
    pub detail: String,
    /// Where a local name can be used; `None` for one at file scope and for a member.
    pub scope: Option<Span>,
    /// The struct that a member or a method belongs to.
    pub owner: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Variable,
    Parameter,
    Member,
    Function,
    Type,
    Macro,
}
