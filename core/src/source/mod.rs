//! Files, spans and positions. Knows no language.

mod files;
mod index;
pub mod limits;
mod lines;
pub mod path;
pub mod shader_files;
mod sources;
mod span;

pub use files::{Files, Language, ReadError};
pub use index::{FileIndex, Search, Topic};
pub use lines::{Location, line_break};
pub use sources::{Piece, Sources};
pub use span::{FileId, Span};

/// An identifier or other short text. Cloning it never allocates.
pub type Name = smol_str::SmolStr;
