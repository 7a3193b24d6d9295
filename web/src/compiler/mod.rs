//! The compiler lives in a worker, so that the page never waits for it and outlives it.
//!
//! The page keeps one request in flight and only the newest of each kind waiting, so a slow compile is followed by
//! one of the latest text and not by one for each keystroke. The worker keeps the files, and is sent those that changed.
//!
//! The compiler arrives in parts. A request waits for those that it needs, and lets others pass meanwhile.

mod client;
mod protocol;
mod worker;

pub use client::{Answer, Compiler};
pub use protocol::{Query, Task, decode_compilation, decode_written};
pub use worker::answer;
