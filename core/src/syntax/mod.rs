//! Tokens, and the expressions, statements and declarations that the three dialects share. Knows no top level: each
//! language drives the [`Parser`] through its own.

pub mod causes;
mod declaration;
mod expression;
mod lexer;
mod literal;
mod parser;
mod sift;
mod statement;
#[cfg(test)]
mod tests;
mod token;
mod token_faults;
mod tree;
mod type_ref;

pub use lexer::Lexer;
pub use literal::{integer_value, number_value, string_literal, string_offsets, string_value};
pub use parser::{Nesting, Parser};
pub use token::{Dialect, Token, TokenKind};
pub use tree::*;
