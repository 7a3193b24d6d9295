//! What `npm test` has Cargo run in place of rustc, for our own crates. `cargo clippy` would only check them, and a
//! profile cannot tell a crate from its tests.

use std::{
    env,
    process::{Command, ExitCode},
};

use anyhow::{Context, Result};

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let mut clippy = Command::new("clippy-driver");
    clippy.args(&arguments);
    // The unit tests hold a second copy of the core, and do not run for long enough to repay optimising it.
    if arguments.iter().any(|argument| argument == "--test") {
        clippy.arg("-Copt-level=0");
    }
    let status = clippy.status().context("cannot run clippy-driver")?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
