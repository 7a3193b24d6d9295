//! The command line: a thin shell that gives the compiler files from disk and prints what it returns.

mod disk;
mod source;

use std::{collections::BTreeMap, io::Write, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Compile {
        file: PathBuf,
        #[arg(long)]
        root: Option<PathBuf>,
        #[arg(long)]
        define: Vec<String>,
        #[arg(long)]
        json: bool,
    },
}

fn main() -> anyhow::Result<ExitCode> {
    let Command::Compile { file, root, define, .. } = Arguments::parse().command;
    let defines: BTreeMap<_, _> = define
        .iter()
        .map(|text| text.split_once('=').unwrap_or((text, "1")))
        .map(|(a, b)| (a.into(), b.into()))
        .collect();
    let compiled = source::compile(&file, root.as_deref(), &defines)?;
    writeln!(std::io::stdout(), "{}", serde_json::to_string(&compiled.compilation)?)?;
    Ok(u8::from(compiled.compilation.has_errors()).into())
}
