//! The nodes that a source names: `UE.` and `Substrate.` calls, and Custom nodes.

mod arguments;
mod call;
mod custom;
mod draft;
mod outputs;
mod parameters;
mod properties;
mod substrate;
mod unnamed;

pub use call::NodePrefix;
pub use draft::Draft;
pub use outputs::outputs;
pub use properties::{leading_number, parse_number};
pub use substrate::Builder;
