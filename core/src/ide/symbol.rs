//! A word that can stand somewhere, with all that any answer says about it.

use alloc::{format, string::String, vec::Vec};

use super::{CompletionKind, description::Description};
use crate::source::{Location, Span};

#[derive(Clone)]
pub(super) struct Symbol {
    pub name: String,
    pub kind: CompletionKind,
    /// Its declaration, up to any parameter list.
    pub head: String,
    /// Where its name stands in `head`, if it is a word there.
    pub name_in_head: Option<usize>,
    /// Present if it can be called.
    pub parameters: Option<Vec<Symbol>>,
    /// How many of the parameters a positional argument can fill.
    pub positional: usize,
    pub doc: Description,
    /// The name in its declaration, if a user wrote one.
    pub span: Option<Span>,
    /// The same for a declaration in one of Unreal's shader files, which only the check of a body reads.
    pub elsewhere: Option<Location>,
    /// It is written as `name = value`.
    pub is_key: bool,
    /// The words that its value can be.
    pub values: Vec<&'static str>,
    /// Other spellings, which are recognised and not offered.
    pub aliases: Vec<&'static str>,
}

impl Symbol {
    pub fn new(kind: CompletionKind, name: &str, head: impl Into<String>, doc: impl Into<Description>) -> Self {
        let head = head.into();
        Self {
            name: name.into(),
            kind,
            name_in_head: (head == name).then_some(0),
            head,
            elsewhere: None,
            parameters: None,
            positional: 0,
            doc: doc.into(),
            span: None,
            is_key: false,
            values: Vec::new(),
            aliases: Vec::new(),
        }
    }

    /// One with nothing to say about it.
    pub fn word(kind: CompletionKind, name: &str) -> Self {
        Self::new(kind, name, "", "")
    }

    pub fn typed(kind: CompletionKind, ty: &str, name: &str, doc: impl Into<Description>) -> Self {
        Self::between(kind, &format!("{ty} "), name, "", doc)
    }

    /// One that is declared as `before`, its name and `after`.
    pub fn between(kind: CompletionKind, before: &str, name: &str, after: &str, doc: impl Into<Description>) -> Self {
        Self { name_in_head: Some(before.len()), ..Self::new(kind, name, [before, name, after].concat(), doc) }
    }

    /// One that is written as `name = value`.
    pub fn set_to(name: &str, value: &str, doc: impl Into<Description>) -> Self {
        Self::between(CompletionKind::Property, "", name, &format!(" = {value}"), doc)
    }

    pub fn declared_at(self, span: Span) -> Self {
        Self { span: Some(span), ..self }
    }

    pub fn taking(self, parameters: Vec<Symbol>) -> Self {
        Self { positional: parameters.len(), parameters: Some(parameters), ..self }
    }

    /// Each parameter is shown as it is given.
    pub fn taking_words<'a>(self, parameters: impl IntoIterator<Item = &'a str>) -> Self {
        self.taking(parameters.into_iter().map(|text| Self::new(CompletionKind::Variable, text, text, "")).collect())
    }

    pub fn into_key(self) -> Self {
        Self { kind: CompletionKind::Property, is_key: true, ..self }
    }

    pub fn is_spelled(&self, word: &str) -> bool {
        self.aliases.iter().copied().chain([self.name.as_str()]).any(|name| name.eq_ignore_ascii_case(word))
    }

    /// What a list shows beside the name: a callable's signature, and otherwise the declaration without the name.
    pub fn detail(&self) -> String {
        match (&self.parameters, self.name_in_head) {
            (None, Some(at)) => {
                let before = self.head[..at].trim_end_matches([' ', '@']);
                [before, &self.head[at + self.name.len()..]].concat().trim_start().into()
            }
            _ => self.signature().0,
        }
    }

    /// Its declaration, and where each parameter stands in that, in UTF-16 units.
    pub fn signature(&self) -> (String, Vec<(u32, u32)>) {
        let Some(parameters) = &self.parameters else { return (self.head.clone(), Vec::new()) };
        let units = |text: &str| text.encode_utf16().count() as u32;
        let mut next = units(&self.head) + 1;
        let place = |parameter: &Symbol| {
            let range = (next, next + units(&parameter.head));
            next = range.1 + 2;
            range
        };
        let heads: Vec<_> = parameters.iter().map(|parameter| parameter.head.as_str()).collect();
        (format!("{}({})", self.head, heads.join(", ")), parameters.iter().map(place).collect())
    }
}

/// `list` is words with a space between them.
pub(super) fn words(kind: CompletionKind, list: &str) -> impl Iterator<Item = Symbol> {
    list.split(' ').map(move |word| Symbol::word(kind, word))
}

/// The usual swizzles of a vector, and `written` too if it is one.
pub(super) fn swizzles(scalar: &str, width: u8, written: &str) -> Vec<Symbol> {
    let usual = "x y z w xy xyz xz yz zw xyzw r g b a rg rgb rgba".split(' ').chain((width == 1).then_some("xxx"));
    let fits = |name: &&str| {
        let is_within =
            |letters: &str| name.chars().all(|letter| letters[..usize::from(width.min(4))].contains(letter));
        (1..=4).contains(&name.len()) && (is_within("xyzw") || is_within("rgba"))
    };
    let swizzle = |name: &str| {
        let ty = if name.len() == 1 { scalar.into() } else { format!("{scalar}{}", name.len()) };
        Symbol::typed(CompletionKind::Property, &ty, name, "")
    };
    usual.chain([written]).filter(fits).map(swizzle).collect()
}
