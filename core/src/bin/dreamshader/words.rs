//! The language of this run, and the command line's own words, which no browser downloads.

use std::sync::OnceLock;

use clap::ValueEnum;
use dreamshader::Words;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Locale {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "zh-CN")]
    Chinese,
}

/// What `--lang` names. It is read ahead of the other arguments, whose help and errors are in that language.
pub fn locale() -> Locale {
    static LOCALE: OnceLock<Locale> = OnceLock::new();
    *LOCALE.get_or_init(|| {
        let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        let mut rest = arguments.take_while(|argument| argument != "--");
        let mut named = None;
        while let Some(argument) = rest.next() {
            if argument == "--lang" {
                named = rest.next();
            } else if let Some(name) = argument.strip_prefix("--lang=") {
                named = Some(name.into());
            }
        }
        named.and_then(|name| Locale::from_str(&name, true).ok()).unwrap_or_default()
    })
}

thread_local! {
    pub static WORDS: Words = match locale() {
        Locale::English => Words::english().with_table(include_str!("../../../words/en/cli/cli.ftl")),
        Locale::Chinese => Words::chinese().with_table(include_str!("../../../words/zh-CN/cli/cli.ftl")),
    };
}

/// The entry with this id, as in `say!("cli-cannot_read", path = file.display())`.
macro_rules! say {
    ($id:literal $(, $hole:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($id, &[$((stringify!($hole), &$value.to_string())),*])
    };
}

pub fn fill(id: &str, holes: &[(&str, &str)]) -> String {
    WORDS.with(|words| words.get(id, holes)).unwrap_or_else(|| id.into())
}
