//! What a name means: scopes, variables, types, and the near name to suggest for an unknown one.

mod lookup;
mod scope;
mod suggestions;
mod types;

pub use lookup::Named;
pub use scope::{FileScope, NameTable, OpenFunction, Role, Symbol};
pub use suggestions::Suggestions;
pub use types::{builtin_type, pin_type};
