//! The typed, resolved program that both dialects bind to, and that lowering runs symbolically.
//!
//! Nothing here tells 1.x from 2.0. A `Shader` block is a function with one `inout material` parameter; arrays and
//! constants have been replaced by their values; Substrate operators and expanded properties are plain node calls.
//! As in the syntax tree, chains are lists, so a walk may recurse.

mod code;
mod declarations;
mod types;

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

pub use super::ast::Direction;
pub use code::*;
pub use declarations::*;
pub use types::*;

/// One source file with its headers.
#[derive(Debug, Default)]
pub struct Program {
    /// The assets that the entry file builds, in source order.
    pub products: Vec<Product>,
    /// Set for a `.dsi`, which has no products.
    pub instance: Option<Instance>,
    pub parameters: Vec<Parameter>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
    pub regions: Vec<Region>,
    pub expressions: Vec<Expr>,
}

macro_rules! ids {
    ($($id:ident in $table:ident: $item:ty;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

        impl Index<$id> for Program {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Program {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

ids! {
    ParameterId in parameters: Parameter;
    StructId in structs: Struct;
    FunctionId in functions: Function;
    RegionId in regions: Region;
    ExprId in expressions: Expr;
}

/// An index into [`Function::variables`]. Parameter `k` is variable `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub u32);
