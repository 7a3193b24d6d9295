//! Expressions, their types, and how a value comes to fit a place.

mod arrays;
mod constructors;
mod conversions;
mod destination;
mod folding;
mod forms;
mod lints;
mod math;
mod members;
mod places;
mod repairs;
mod value;

pub use arrays::Table;
pub use conversions::Fit;
pub use destination::Destination;
pub use forms::type_name;
pub use members::parse_swizzle;
pub use places::Write;
pub use repairs::{is_primary, may_copy, wrapping};
pub use value::{Note, Value};
