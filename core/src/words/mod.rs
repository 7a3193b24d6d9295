//! Text as data. A stage makes a [`Phrase`], and the edge gives it the [`Words`] of one language.

mod built_in;
mod fill;
mod phrase;
#[cfg(test)]
mod tests;

use alloc::{borrow::Cow, boxed::Box, string::String, vec, vec::Vec};
use core::{cell::OnceCell, ops::Range};
use hashbrown::HashMap;
use once_cell::race::OnceBox;

pub use phrase::{Argument, List, Phrase, shortened};

/// The words of one language. Making one reads nothing: a table is indexed when it is first searched.
#[derive(Clone, Debug)]
pub struct Words {
    /// The last is searched first.
    tables: Vec<Table>,
    catalogue: Vec<Cow<'static, str>>,
}

#[derive(Clone, Debug)]
struct Table {
    text: Cow<'static, str>,
    index: Index,
}

/// Where each entry stands, from its id to the start of the next.
type Places = HashMap<String, Range<usize>>;

#[derive(Clone, Debug)]
enum Index {
    Own(OnceCell<Places>),
    /// A built-in table's, since each call of `compile` makes its words anew.
    Shared(&'static OnceBox<Places>),
}

impl Words {
    /// `tables` is a language's `.ftl` files, joined. `catalogue` is its explanations and the examples, joined; a
    /// compile reads only the headings and the `Fix:` lines of it.
    pub fn new(tables: impl Into<Cow<'static, str>>, catalogue: impl Into<Cow<'static, str>>) -> Self {
        Self { tables: vec![Table::new(tables.into())], catalogue: vec![catalogue.into()] }
    }

    /// Adds a table of the caller's own, whose entries [`get`](Self::get) finds.
    pub fn with_table(mut self, table: impl Into<Cow<'static, str>>) -> Self {
        self.tables.push(Table::new(table.into()));
        self
    }

    /// The entry `id`, with its holes filled.
    pub fn get(&self, id: &str, holes: &[(&str, &str)]) -> Option<String> {
        let (names, arguments): (Vec<_>, Vec<_>) = holes.iter().map(|&(name, text)| (name, text.into())).unzip();
        Some(fill::fill(self, self.pattern(id, None)?, &names.join(" "), &arguments))
    }

    /// A phrase that the tables lack shows its id.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let pattern = self.pattern(phrase.id(), None).unwrap_or(phrase.id());
        fill::fill(self, pattern, phrase.holes(), phrase.arguments())
    }

    /// The `.help` that stands under the phrase's entry.
    pub(crate) fn help(&self, phrase: &Phrase) -> Option<String> {
        Some(fill::fill(self, self.pattern(phrase.id(), Some("help"))?, phrase.holes(), phrase.arguments()))
    }

    /// The text about a row of a data table, whose id is `prefix-key`.
    pub(crate) fn keyed(&self, prefix: &str, key: &str) -> Option<String> {
        self.get(&[prefix, "-", key].concat(), &[])
    }

    pub(crate) fn catalogue(&self) -> impl Iterator<Item = &str> {
        self.catalogue.iter().map(|page| &**page)
    }

    /// The text after the `=` of an entry, or of one of its attributes.
    fn pattern(&self, id: &str, attribute: Option<&str>) -> Option<&str> {
        let entry = self.tables.iter().rev().find_map(|table| table.entry(id))?;
        let is_attribute = |at: &usize| entry[at + 1..].trim_start_matches(' ').starts_with('.');
        let mut ends = entry.match_indices('\n').map(|(at, _)| at).filter(is_attribute).chain([entry.len()]);
        let mut part = 0..ends.next()?;
        while attribute.is_some_and(|name| id_of(entry[part.clone()].trim_start()).strip_prefix('.') != Some(name)) {
            part = part.end..ends.next()?;
        }
        Some(entry[part].split_once('=')?.1)
    }
}

impl Table {
    fn new(text: Cow<'static, str>) -> Self {
        Self { text, index: Index::Own(OnceCell::new()) }
    }

    fn entry(&self, id: &str) -> Option<&str> {
        let places = match &self.index {
            Index::Own(cell) => cell.get_or_init(|| read_index(&self.text)),
            Index::Shared(cell) => cell.get_or_init(|| Box::new(read_index(&self.text))),
        };
        Some(&self.text[places.get(id)?.clone()])
    }
}

fn read_index(text: &str) -> Places {
    // An entry takes about a hundred bytes.
    let mut index = HashMap::with_capacity(text.len() / 100);
    let line_starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let is_start = |&at: &usize| text[at..].starts_with(|first: char| first.is_ascii_alphabetic() || first == '#');
    let mut start = 0;
    for end in line_starts.filter(is_start).chain([text.len()]) {
        if !text[start..].starts_with('#') {
            index.insert(id_of(&text[start..end]).into(), start..end);
        }
        start = end;
    }
    index
}

fn id_of(entry: &str) -> &str {
    entry.split([' ', '=']).next().unwrap_or_default()
}
