//! The Preview pane.
