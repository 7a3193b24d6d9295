//! The command line: a thin shell that gives the compiler files from disk and prints what it returns.

#[macro_use]
mod words;

mod arguments;
mod check;
mod disk;
mod encoding;
mod examples;
mod format;
mod link;
mod listing;
mod markdown;
mod migrate;
mod print;
mod remark;
mod rename;
mod save;
mod source;
mod unreal;
mod usage;

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result};

use arguments::{Command, Part, Settings};
use print::{Printer, Stream};
use source::Compiler;
use words::WORDS;

/// A compile is many small allocations, and this one takes its memory from the system in few, large steps.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How a command ended, which is its exit status. The worst outcome is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Clean = 0,
    SourceErrors = 1,
    Unusable = 2,
}

impl Outcome {
    fn of(has_errors: bool) -> Self {
        if has_errors { Self::SourceErrors } else { Self::Clean }
    }
}

fn main() -> ExitCode {
    let command = usage::parse().command;
    let outcome = if cfg!(windows) { run_on_large_stack(command) } else { run(command) };
    ExitCode::from(outcome.unwrap_or_else(|error| print::failure(&error)) as u8)
}

/// Windows gives the main thread 1 MiB, which is too little for the deepest nesting that the compiler admits.
/// Other systems give it 8, and on Linux a second thread's heap grows far more slowly.
fn run_on_large_stack(command: Command) -> Result<Outcome> {
    let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(|| run(command))?;
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Compile { file, settings, json, show, asset } => compile(&file, &settings, json, &show, asset),
        Command::Import { file, name } => unreal::import(&file, name.as_deref()),
        Command::Check { paths, settings } => check::run(&paths, &settings),
        Command::Link { file, settings, base } => link::run(&file, &settings, &base),
        Command::Migrate { paths, out, settings } => migrate::run(&paths, &out, &settings),
        Command::Fmt { paths, check, defines } => format::run(&paths, check, &defines.to_map()),
        Command::References { place, settings } => rename::references(&place, &settings),
        Command::Rename { place, name, settings } => rename::rename(&place, &name, &settings),
        Command::Explain { code } => explain(code.as_deref()),
    }
}

fn compile(file: &Path, settings: &Settings, json: bool, parts: &[Part], asset: Option<String>) -> Result<Outcome> {
    let mut compiler = Compiler::new(settings);
    compiler.is_headless = !json && !parts.contains(&Part::Hlsl);
    let compiled = compiler.compile(file)?;
    let mut outcome = Outcome::of(compiled.compilation.has_errors());
    if json {
        print::text(&(serde_json::to_string(&compiled.compilation)? + "\n"))?;
    } else {
        print::text(&listing::compilation(&compiled.compilation, parts, compiled.language))?;
        if parts.contains(&Part::Unreal) {
            outcome = unreal::export(&compiled, settings, asset)?;
        }
        let mut printer = Printer::new(Stream::Error);
        printer.remarks(compiled.remarks())?;
        printer.line(&say!(
            "cli-compiled",
            file = file.display(),
            errors = printer.errors,
            warnings = printer.warnings
        ))?;
    }
    Ok(outcome)
}

fn explain(code: Option<&str>) -> Result<Outcome> {
    let text = match code {
        Some(code) => {
            let explanation = WORDS.with(|words| dreamshader::explain_in(&code.to_ascii_uppercase(), words));
            listing::explanation(&explanation.with_context(|| say!("cli-unknown_code", code = code))?)
        }
        None => listing::codes(&WORDS.with(dreamshader::explanations_in)),
    };
    print::text(&text)?;
    Ok(Outcome::Clean)
}
