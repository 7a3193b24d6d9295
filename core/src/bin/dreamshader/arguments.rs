use std::{collections::BTreeMap, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use dreamshader::Target;

use crate::words::Locale;

const LOCAL_PLAYGROUND: &str = "http://127.0.0.1:8080/";

#[derive(Parser)]
#[command(version, about = say!("cli-about"), after_help = say!("cli-exit_status"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_name = "LANGUAGE", ignore_case = true, hide_possible_values = true)]
    #[arg(help = say!("cli-about_lang"))]
    lang: Option<Locale>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = say!("cli-about_compile"))]
    Compile {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
        #[arg(long, help = say!("cli-about_json"))]
        json: bool,
        #[arg(help = say!("cli-about_show"), hide_possible_values = true)]
        #[arg(long, value_name = "PARTS", value_delimiter = ',', conflicts_with = "json")]
        show: Vec<Part>,
        #[arg(long, value_name = "NAME", requires = "show", help = say!("cli-about_asset"))]
        asset: Option<String>,
    },
    #[command(about = say!("cli-about_import"))]
    Import {
        file: PathBuf,
        #[arg(long, value_name = "NAME", help = say!("cli-about_name"))]
        name: Option<String>,
    },
    #[command(about = say!("cli-about_check"))]
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
    #[command(about = say!("cli-about_link"))]
    Link {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
        #[arg(help = say!("cli-about_base", address = LOCAL_PLAYGROUND))]
        #[arg(long, value_name = "URL", default_value = LOCAL_PLAYGROUND, hide_default_value = true)]
        base: String,
    },
    #[command(about = say!("cli-about_migrate"))]
    Migrate {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[arg(long, value_name = "DIR", help = say!("cli-about_out"))]
        out: PathBuf,
        #[command(flatten)]
        settings: ProjectSettings,
    },
    #[command(about = say!("cli-about_fmt"))]
    Fmt {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[arg(long, help = say!("cli-about_fmt_check"))]
        check: bool,
        #[command(flatten)]
        defines: Defines,
    },
    #[command(about = say!("cli-about_references"))]
    References {
        #[command(flatten)]
        place: NamePlace,
        #[command(flatten)]
        settings: ProjectSettings,
    },
    #[command(about = say!("cli-about_rename"))]
    Rename {
        #[command(flatten)]
        place: NamePlace,
        #[arg(value_name = "NEW_NAME")]
        name: String,
        #[command(flatten)]
        settings: ProjectSettings,
    },
    #[command(about = say!("cli-about_explain"))]
    Explain { code: Option<String> },
}

#[derive(Args)]
pub struct NamePlace {
    pub file: PathBuf,
    #[arg(value_name = "LINE:COLUMN", value_parser = parse_position)]
    pub position: (u32, u32),
}

fn parse_position(text: &str) -> Result<(u32, u32), String> {
    let position = text.split_once(':').and_then(|(line, column)| line.parse().ok().zip(column.parse().ok()));
    position.ok_or_else(|| say!("cli-bad_position", text = text))
}

#[derive(Args)]
pub struct ProjectSettings {
    #[arg(long, value_name = "DIR", help = say!("cli-about_root"))]
    pub root: Option<PathBuf>,
    #[command(flatten)]
    defines: Defines,
}

#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    pub project: ProjectSettings,
    #[arg(long, value_name = "TARGET", value_parser = parse_target, help = say!("cli-about_target", names = target_names()))]
    pub target: Option<Target>,
}

#[derive(Args)]
pub struct Defines {
    #[arg(help = say!("cli-about_define"))]
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]", value_parser = parse_define)]
    defines: Vec<(String, String)>,
}

impl ProjectSettings {
    pub fn defines(&self) -> BTreeMap<String, String> {
        self.defines.to_map()
    }
}

impl Defines {
    pub fn to_map(&self) -> BTreeMap<String, String> {
        self.defines.iter().cloned().collect()
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    Nodes,
    Interpolants,
    Glsl,
    Hlsl,
    Unreal,
}

fn target_names() -> String {
    Vec::from_iter(Target::ALL.iter().map(|target| target.name())).join(", ")
}

pub fn parse_target(name: &str) -> Result<Target, String> {
    Target::named(name).ok_or_else(|| say!("cli-bad_target", name = name, names = target_names()))
}

pub fn parse_define(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let is_name = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
    if is_name { Ok((name.into(), value.into())) } else { Err(say!("cli-bad_define", name = name)) }
}
