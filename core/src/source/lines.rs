//! The one place where bytes become lines and UTF-16 columns, and back.

use alloc::{string::String, vec, vec::Vec};
use serde::{Deserialize, Serialize};

/// A range in a file. Lines and columns count from 1, columns in UTF-16 units; the end is exclusive.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Location {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

impl Location {
    /// `start` and `end` are (line, column).
    pub fn new(file: impl Into<String>, start: (u32, u32), end: (u32, u32)) -> Self {
        Self { file: file.into(), line: start.0, column: start.1, end_line: end.0, end_column: end.1 }
    }

    pub fn start(&self) -> (u32, u32) {
        (self.line, self.column)
    }

    pub fn end(&self) -> (u32, u32) {
        (self.end_line, self.end_column)
    }

    /// Whether the two share a position; a caret at either end counts.
    pub fn touches(&self, other: &Location) -> bool {
        self.file == other.file && self.start() <= other.end() && other.start() <= self.end()
    }
}

/// Answers in logarithmic time, since generated sources put thousands of spans on one line.
#[derive(Debug)]
pub(super) struct LineIndex {
    line_starts: Vec<u32>,
    /// For each character outside ASCII, the offset after it in bytes and in UTF-16 units.
    wide_ends: Vec<(u32, u32)>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut index = Self { line_starts: vec![0], wide_ends: Vec::new() };
        let mut end = 0;
        let mut surplus = 0;
        while let Some(plain) = text.as_bytes()[end..].iter().position(|&byte| !(b' '..0x80).contains(&byte))
            && let Some(character) = text[end + plain..].chars().next()
        {
            end += plain + character.len_utf8();
            surplus += character.len_utf8() - character.len_utf16();
            if character == '\n' || (character == '\r' && !text[end..].starts_with('\n')) {
                index.line_starts.push(end as u32);
            } else if !character.is_ascii() {
                index.wide_ends.push((end as u32, (end - surplus) as u32));
            }
        }
        index
    }

    pub fn position(&self, offset: u32) -> (u32, u32) {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        (line as u32, self.units_before(offset) - self.units_before(self.line_starts[line - 1]) + 1)
    }

    /// A position past the end of its line or of the text is clamped.
    pub fn offset(&self, text: &str, (line, column): (u32, u32)) -> usize {
        let Some(&start) = self.line_starts.get(line.saturating_sub(1) as usize) else { return text.len() };
        let mut offset = start as usize;
        let mut units = 1;
        for character in text[offset..].chars().take_while(|character| !matches!(character, '\r' | '\n')) {
            units += character.len_utf16() as u32;
            if units > column {
                break;
            }
            offset += character.len_utf8();
        }
        offset
    }

    fn units_before(&self, offset: u32) -> u32 {
        let passed = self.wide_ends.partition_point(|&(end, _)| end <= offset);
        self.wide_ends[..passed].last().map_or(offset, |&(bytes, units)| units + (offset - bytes))
    }
}

/// The text's first line end, else a line feed.
pub fn line_break(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_utf16_units_after_any_line_break() {
        let text = "a\r\n雾😀x\ry\nz";
        let index = LineIndex::new(text);
        for (character, position) in [('a', (1, 1)), ('x', (2, 4)), ('y', (3, 1)), ('z', (4, 1))] {
            let offset = text.find(character).unwrap();
            assert_eq!(index.position(offset as u32), position);
            assert_eq!(index.offset(text, position), offset);
        }
    }

    #[test]
    fn positions_outside_the_text_are_clamped() {
        let text = "ab\r\n😀";
        let index = LineIndex::new(text);
        assert_eq!(index.offset(text, (1, 9)), 2);
        assert_eq!(index.offset(text, (2, 2)), 4);
        assert_eq!(index.offset(text, (7, 1)), text.len());
    }
}
