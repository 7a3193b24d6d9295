//! The playground's page, and the worker that compiles for it.
//!
//! `state` is plain data with a reducer. `app` owns it, and carries each change to the compiler and the drafts.
//! Everything in between draws the state and answers with messages.

// Lowest first: a module imports only from those above it.
#[macro_use]
mod words;

mod state;

mod imports;

mod js;

mod comments;
mod examples;
mod lessons;

mod sharing;

mod session;

mod compiler;

mod message;

mod components;

mod panes;

mod dialogs;

mod tutorial;

mod app;

pub use app::start_page;
pub use compiler::answer;
pub use components::highlight::highlight;
