//! A file of text, and what it keeps of the way that it was saved.

use std::rc::Rc;

use super::{Bytes, FileId};

/// A file of text, which the editor shows and the compiler reads.
#[derive(Clone, Debug)]
pub struct File {
    pub id: FileId,
    pub path: Rc<str>,
    pub text: Rc<str>,
    /// The bytes that it came with, while it has their text, unless they are just that text in UTF-8.
    pub original: Option<Bytes>,
    /// Counts the changes that were not typed, which the editor has yet to hear of.
    pub rewrites: u32,
    /// `text` and `original` as it was opened.
    opened: (Rc<str>, Option<Bytes>),
}

impl File {
    pub(super) fn new(id: FileId, path: Rc<str>, text: &str, original: Option<Bytes>) -> Self {
        let opened = as_kept(text, original);
        let (text, original) = opened.clone();
        Self { id, path, text, original, rewrites: 0, opened }
    }

    /// Becomes another version of itself, which the editor has to hear of.
    pub(super) fn rewrite(&mut self, other: Self) {
        *self = Self { rewrites: self.rewrites + 1, ..other };
    }

    /// An edit that is taken back leaves the file as it came.
    pub fn set_text(&mut self, text: Rc<str>) {
        if has_same_lines(&text, &self.opened.0) {
            (self.text, self.original) = self.opened.clone();
        } else {
            self.text = text;
            self.original = None;
        }
    }

    /// Takes the editor's text, whose lines end in LF, and ends them as the file's first line did.
    pub fn set_typed_text(&mut self, text: Rc<str>) {
        let has_crlf = self.opened.0.split_once('\n').is_some_and(|(first_line, _)| first_line.ends_with('\r'));
        self.set_text(if has_crlf && !text.contains('\r') { text.replace('\n', "\r\n").into() } else { text });
    }
}

/// The text without a byte order mark, and the file's bytes if they are anything else than that text.
pub(super) fn as_kept(text: &str, original: Option<Bytes>) -> (Rc<str>, Option<Bytes>) {
    let bare = text.strip_prefix('\u{feff}');
    let original = original.or_else(|| bare.map(|_| text.as_bytes().into()));
    let text = bare.unwrap_or(text);
    (text.into(), original.filter(|bytes| **bytes != *text.as_bytes()))
}

/// Whichever way those lines end: the editor knows only line feeds.
pub(super) fn has_same_lines(first: &str, second: &str) -> bool {
    first.lines().eq(second.lines()) && first.ends_with('\n') == second.ends_with('\n')
}
