//! The Preview pane: draws a [`dreamshader::Preview`] with WebGL2, and offers its controls.
//!
//! `world` is what there is to look at, as plain data. `gl` puts it on the GPU, `viewport` decides when, and `ui` is
//! the pane around the canvas. Only `viewport` and `ui` touch the document.

mod gl;
mod image;
mod recompile;
mod ui;
mod values;
mod viewport;
mod world;

pub use recompile::needs_compile;
pub use ui::{PreviewPane, PreviewProps};
