//! Tokens, and the expressions, statements and declarations that the three dialects share. Knows no top level.

mod token;
mod tree;

pub use token::{Dialect, Token, TokenKind};
pub use tree::*;
