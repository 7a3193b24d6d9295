//! An independent compiler for DreamShader materials and MonoGame effects. Text in, plain data out.
//!
//! ```
//! use dreamshader::{Project, compile};
//!
//! let project = Project::single("Glow.dss", "/// @custom\nfloat Glow(float x) { return x * x; }");
//! assert!(compile(&project).nodes[0].code.contains("return x * x;"));
//! ```
// Tests derive TypeScript types, with code that needs the standard prelude.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), warn(clippy::panic, clippy::unwrap_used))]

extern crate alloc;

// Lowest first: a module imports only from those above it.
mod source;

mod words;

mod target;

mod diagnostic;

mod output;

mod project;

mod syntax;

mod types;

mod builtins;

mod body;

mod lang;

mod engine_functions;

mod graph;

mod fragment;

mod custom;

mod rules;

mod hlsl;

mod interpolant;

mod glsl;

mod standalone;

mod preview;

mod compile;

pub mod ide;

pub mod share;

pub mod convert;

#[cfg(test)]
mod typescript;

pub use compile::{
    compile, compile_files, compile_files_for, compile_files_headless, compile_files_in, compile_first_stage,
    compile_fragment, compile_in, compile_with,
};
pub use diagnostic::{Explanation, Severity, explain, explain_in, explanations, explanations_in};
pub use engine_functions::EngineFunctions;
pub use fragment::is_fragment;
pub use output::*;
pub use project::{Camera, EntryView, Light, ParameterValue, Project, ProjectFile, Surround, View};
pub use source::{FileIndex, Files, Language, Location, ReadError, limits};
pub use target::Target;
pub use words::Words;
