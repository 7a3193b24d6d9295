//! The bound program.
