//! Reads the arguments, with the help and the errors in the language that they ask for.

use std::error::Error as _;

use clap::{
    Arg, ArgAction, Command, CommandFactory, Error, FromArgMatches,
    error::{ContextKind, ErrorKind},
};

use crate::{
    arguments::Arguments,
    print,
    words::{Locale, locale},
};

/// Prints the help, or what is wrong, and exits, unless the arguments name some work.
pub fn parse() -> Arguments {
    let parsed = command().try_get_matches().and_then(|matches| Arguments::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
        if is_help || locale() == Locale::English {
            error.exit();
        }
        print::aside(&format!("{}\n\n{}", say!("cli-failure", reason = reason(&error)), say!("cli-see_help")));
        std::process::exit(error.exit_code())
    })
}

/// Clap's own headings, flags and `help` command are English, so they are made again from the tables.
fn command() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Arguments::command().disable_version_flag(true).arg(version.help(say!("cli-about_version")));
    let command = command.disable_help_subcommand(locale() != Locale::English);
    with_headings(command).subcommand_help_heading(heading(say!("cli-commands"))).mut_subcommands(with_headings)
}

fn with_headings(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).help(say!("cli-about_help"));
    let template = format!("{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}", say!("cli-usage"));
    command.help_template(template).disable_help_flag(true).arg(help).mut_args(|argument| {
        let text = if argument.is_positional() { say!("cli-arguments") } else { say!("cli-options") };
        argument.help_heading(heading(text))
    })
}

/// Clap keeps a heading for as long as the program runs.
fn heading(text: String) -> &'static str {
    text.leak()
}

fn reason(error: &Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    if let Some(source) = error.source() {
        return source.to_string();
    }
    match error.kind() {
        ErrorKind::UnknownArgument => say!("cli-unknown_argument", argument = argument),
        ErrorKind::InvalidSubcommand => say!("cli-unknown_command", command = context(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingSubcommand => say!("cli-missing_command"),
        ErrorKind::MissingRequiredArgument => say!("cli-missing_argument", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => say!("cli-missing_value", argument = argument),
        ErrorKind::InvalidValue => say!("cli-bad_value", value = value, argument = argument),
        ErrorKind::ArgumentConflict => {
            say!("cli-clashing_arguments", argument = argument, other = context(ContextKind::PriorArg))
        }
        _ => say!("cli-wrong_usage"),
    }
}
