//! Guesses from their text which files build an asset. Parsing them all would cost more, and fail on broken ones.

use alloc::{vec, vec::Vec};

use crate::{
    body::is_word_byte,
    source::{FileId, Language, Search, Sources, Topic, path},
};

/// How many bytes after the word that declares an asset are searched for its name.
const MAX_HEADER: usize = 1024;

pub(super) const FUNCTIONS: Search = Search {
    topic: Topic::DeclaredFunctions,
    languages: [Language::Material, Language::Shader, Language::Functions],
    words: |path, text| declared_words(path, text, &["ShaderFunction", "export", "@name"]),
};

pub(super) const MATERIALS: Search = Search {
    topic: Topic::DeclaredMaterials,
    languages: [Language::Material, Language::Shader, Language::Instance],
    words: |path, text| declared_words(path, text, &["Shader(", "Shader (", "export", "@name"]),
};

/// The files that might build the asset with this path or name.
pub(super) fn builders_of(sources: &mut Sources, search: &Search, asset: &str) -> Vec<FileId> {
    sources.find(search, telling_word(asset)).iter().filter_map(|path| sources.load(path).ok()).collect()
}

/// The words that might name what a file builds: those of the declarations that start with one of `keywords`, and that
/// of its own name, which still helps when a declaration is mistyped.
fn declared_words<'a>(path: &'a str, text: &'a str, keywords: &[&str]) -> Vec<&'a str> {
    let mut declared = vec![telling_word(path)];
    for keyword in keywords {
        for (start, _) in text.match_indices(keyword) {
            declared.extend(words(header(keyword, &text[start..])));
        }
    }
    declared
}

/// The start of `text`, which starts with `keyword`, as far as it can hold the name that is declared.
fn header<'a>(keyword: &str, text: &'a str) -> &'a str {
    let ends = match keyword {
        "export" => "({;",
        "@name" => "\r\n",
        _ => "{;",
    };
    let end = text.char_indices().find(|&(at, character)| at >= MAX_HEADER || ends.contains(character));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// The last segment of a path, up to a dot.
pub(super) fn leaf(path: &str) -> &str {
    path::file_name(path).split('.').next().unwrap_or_default()
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| character.is_ascii() && !is_word_byte(character as u8)).filter(|word| !word.is_empty())
}

fn telling_word(path: &str) -> &str {
    words(leaf(path)).max_by_key(|word| word.len()).unwrap_or_default()
}
