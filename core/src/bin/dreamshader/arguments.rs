use std::{collections::BTreeMap, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};

const EXIT_STATUS: &str =
    "Exit status: 0 without errors, 1 with errors in a source, 2 for wrong usage or an unreadable file.";

#[derive(Parser)]
#[command(version, about, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a material's Custom nodes, or an effect's interpolants and GLSL
    Compile {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
        /// Print the whole compilation as JSON, diagnostics included
        #[arg(long)]
        json: bool,
        /// Print these parts in place of the usual ones
        #[arg(long, value_name = "PARTS", value_delimiter = ',', conflicts_with = "json")]
        show: Vec<Part>,
    },
    /// Report the diagnostics of files, of folders, and of the marked examples in Markdown and MDX
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Print a playground link that holds a file and all that it imports
    Link {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
        /// The address of the playground
        #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
        base: String,
    },
    /// Print the cause, fix and example of a diagnostic code, or list all codes
    Explain { code: Option<String> },
}

#[derive(Args)]
pub struct Settings {
    /// The project directory [default: found from the file]
    #[arg(long, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Define a preprocessor name; VALUE is 1 unless given
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]", value_parser = parse_define)]
    defines: Vec<(String, String)>,
}

impl Settings {
    pub fn defines(&self) -> BTreeMap<String, String> {
        self.defines.iter().cloned().collect()
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// Each Custom node, with its pins and includes
    Nodes,
    /// The registers of each entry point
    Interpolants,
    /// Both stages of each pass
    Glsl,
    /// A material as one effect, or an effect after preprocessing
    Hlsl,
}

pub fn parse_define(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let is_name = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
    if is_name { Ok((name.into(), value.into())) } else { Err(format!("`{name}` is not a name that can be defined")) }
}
