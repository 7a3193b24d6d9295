//! Identifiers for what Unreal names freely, and the other ways in which a user's text enters a source.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use crate::{
    body::is_identifier,
    builtins::{GLSL_NAMES, HYPERBOLIC_NAMES, MathFunction},
    lang::canonical_type,
    syntax::{Dialect, string_literal},
};

/// Identifiers that mean something in some place, and the material of an entry.
const RESERVED: &str = "switch case default void material pass buffer hlsl UE m Texture2DSample Texture2DSampleLevel";

/// An identifier is cut after the word that makes it this long.
const MAX_LENGTH: usize = 40;

/// The identifiers of one source. No two variables differ in letter case alone.
#[derive(Default)]
pub struct Names {
    /// In lower case.
    variables: HashSet<String>,
    /// Of variables and functions, as they are written.
    all: HashSet<String>,
    /// The number at which the search for a free name goes on.
    counts: HashMap<String, usize>,
}

impl Names {
    /// `wanted`, or else that with a number.
    pub fn claim(&mut self, wanted: &str) -> String {
        let name = self.claim_function(wanted);
        self.variables.insert(name.to_ascii_lowercase());
        name
    }

    /// A variable may still be called after the function whose result it holds.
    pub fn claim_function(&mut self, wanted: &str) -> String {
        let mut name = String::from(wanted);
        let separator = if wanted.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
        if is_reserved(wanted) {
            name.push_str("Value");
        }
        while !self.is_free(&name) {
            let count = self.counts.entry_ref(wanted).or_insert(1);
            *count += 1;
            name = format!("{wanted}{separator}{count}");
        }
        self.all.insert(name.clone());
        name
    }

    pub fn is_free(&self, name: &str) -> bool {
        !self.all.contains(name) && !self.variables.contains(&name.to_ascii_lowercase()) && !is_reserved(name)
    }
}

pub fn is_keyword(name: &str) -> bool {
    Dialect::Modern.reserves(name)
}

pub fn is_reserved(name: &str) -> bool {
    is_keyword(name)
        || RESERVED.split(' ').any(|word| word == name)
        || canonical_type(name).is_some_and(|ty| ty == name || name == name.to_ascii_lowercase())
        || MathFunction::find(name).is_some_and(|found| found.is_exact)
        || GLSL_NAMES.iter().any(|(glsl, _)| *glsl == name)
        || HYPERBOLIC_NAMES.contains(&name)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// `text` itself if it is an identifier, else its words as `PascalCase`, else `fallback`.
pub fn identifier(text: &str, fallback: &str) -> String {
    if is_identifier(text) && text.len() <= 2 * MAX_LENGTH {
        return text.into();
    }
    let mut name = String::new();
    for word in words(text) {
        if name.len() < MAX_LENGTH {
            name += &capitalised(&word[..word.len().min(MAX_LENGTH)]);
        }
    }
    // What is left of a name in another script says too little by itself.
    let is_whole = !text.chars().any(|character| character.is_alphabetic() && !character.is_ascii());
    if is_whole && name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name
    } else {
        format!("{fallback}{name}")
    }
}

pub fn capitalised(word: &str) -> String {
    let mut characters = word.chars();
    characters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(characters).collect()
}

/// The words of `text` as `camelCase`, if it has any: `UV Scroll` gives `uvScroll`.
pub fn local(text: &str) -> Option<String> {
    let name = identifier(&words(text).collect::<Vec<_>>().join(" "), "");
    let capitals = name.bytes().take_while(u8::is_ascii_uppercase).count();
    let rest = &name[capitals..];
    let is_plural = rest.strip_prefix('s').is_some_and(|it| !it.starts_with(|next: char| next.is_ascii_lowercase()));
    let starts_word = capitals > 1 && !is_plural && rest.starts_with(|next: char| next.is_ascii_lowercase());
    let (head, tail) = name.split_at(if starts_word { capitals - 1 } else { capitals });
    is_identifier(&name).then(|| head.to_ascii_lowercase() + tail)
}

/// A local's name from a note or a title, if that is short enough to be one.
pub fn from_prose(text: &str) -> Option<String> {
    const FILLERS: [&str; 9] = ["the", "a", "an", "calculate", "compute", "get", "make", "read", "create"];
    let is_filler = |word: &&str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let kept: Vec<_> = words(text).filter(|word| !is_filler(word)).collect();
    local(&kept.join(" ")).filter(|_| kept.len() <= 3 && text.is_ascii())
}

/// The lines of a text, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Whether a `///` line gives this text back as it is.
pub fn fits_tag(text: &str) -> bool {
    let starts_tag = text.split_whitespace().any(|word| word.starts_with(['@', '＠', '﹫']));
    !starts_tag && !text.contains(char::is_control) && text == text.trim()
}

/// The nearest text that [fits a tag](fits_tag).
pub fn for_tag(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|word| !word.is_empty());
    let guarded = |word: &str| if fits_tag(word) { word.into() } else { format!("'{word}'") };
    if fits_tag(text) { text.into() } else { words.map(guarded).collect::<Vec<String>>().join(" ") }
}

/// A word as it is, and any other text as a string.
pub fn word(text: &str) -> String {
    if is_identifier(text) && !is_reserved(text) { text.into() } else { string_literal(text) }
}
