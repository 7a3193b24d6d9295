//! The limits on a project. Each stage keeps its own budgets beside the code that spends them.

/// The most text that a project or a link may hold, in UTF-8 bytes.
pub const MAX_PROJECT_BYTES: usize = 8 << 20;

/// The most files that a project or a link may hold.
pub const MAX_PROJECT_FILES: usize = 1000;

/// How deep brackets, blocks or includes may nest. Operator, call and `else if` chains do not nest.
pub const MAX_NESTING: usize = 128;

/// Each place in a result repeats its file's path.
pub(crate) const MAX_PATH_BYTES: usize = 1024;

/// How many tokens one parse may read, those of included files and of macros too.
pub(crate) const MAX_TOKENS: usize = 2_000_000;
