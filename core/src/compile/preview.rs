//! The stages from a graph to its preview.
