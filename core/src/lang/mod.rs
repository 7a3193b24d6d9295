//! DreamShader's two dialects: their preprocessor, top levels and imports, which end in one [`ast::Program`], and its
//! binding. Knows nothing of HLSL's types.

pub mod asset;
pub mod ast;
pub mod bind;
pub mod bound;
mod causes;
pub mod destination;
mod directive;
pub mod doc;
pub mod lints;
mod load;
mod lost_tags;
pub mod parse;
pub mod preprocess;
mod spellings;
mod suppress;
#[cfg(test)]
mod tests;

pub use directive::region;
pub use load::{find_imports, parse, source_root};
pub use spellings::canonical_type;
