//! The Preview pane: draws a [`dreamshader::Preview`] with WebGL2, and offers its controls.

mod pane;
mod recompile;

pub use pane::{PreviewPane, PreviewProps};
pub use recompile::needs_compile;
