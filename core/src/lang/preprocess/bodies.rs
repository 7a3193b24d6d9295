//! Finds where HLSL bodies open, line by line and before anything is lexed, since their `#` lines belong to the shader
//! compiler.

use crate::{
    body::{is_word_byte, word_end},
    lang::{directive::string_end, doc},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Header {
    None,
    /// After `Function` or `GraphFunction`.
    Legacy,
    /// After `/// @custom`, with the number of words before the parameter list.
    Custom(usize),
    /// After the `) :` of a custom function. The parser refuses the semantic, and the body is still HLSL.
    Semantic,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BodyFinder {
    reads_docs: bool,
    is_in_comment: bool,
    header: Header,
    parentheses: usize,
    /// The last byte of code.
    previous: u8,
}

impl BodyFinder {
    pub fn new(reads_docs: bool) -> Self {
        Self { reads_docs, is_in_comment: false, header: Header::None, parentheses: 0, previous: b';' }
    }

    /// Reads a line, or the rest of one, up to the `{` of an HLSL body, and returns its offset.
    pub fn find(&mut self, line: &str) -> Option<usize> {
        let bytes = line.as_bytes();
        let indent = line.len() - line.trim_start().len();
        let mut at = indent;
        while let Some(&byte) = bytes.get(at) {
            if self.is_in_comment {
                at += line[at..].find("*/")? + 2;
                self.is_in_comment = false;
                continue;
            }
            let mut next = at + 1;
            match (byte, bytes.get(next)) {
                (b'/', Some(b'/')) => {
                    if self.reads_docs && self.header == Header::None && doc::says_custom(&line[at..]) {
                        self.begin(Header::Custom(0));
                    }
                    return None;
                }
                (b'/', Some(b'*')) => {
                    self.is_in_comment = true;
                    at += 2;
                    continue;
                }
                (b'#', _) if at == indent => {
                    self.end_declaration();
                    return None;
                }
                (b'"' | b'\'', _) => next = string_end(bytes, at),
                (b'(', _) => self.parentheses += 1,
                (b')', _) => self.parentheses = self.parentheses.saturating_sub(1),
                (b':', _) if self.parentheses == 0 && self.header != Header::Legacy && self.opens_body() => {
                    self.header = Header::Semantic;
                }
                (b'{', _) if self.opens_body() => {
                    self.end_declaration();
                    return Some(at);
                }
                (b';' | b'=' | b'{' | b'}', _) if self.parentheses == 0 => self.header = Header::None,
                _ if is_word_byte(byte) => {
                    next = word_end(bytes, at);
                    self.read_word(&line[at..next], at == indent, &line[next..]);
                }
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                self.previous = byte;
            }
            at = next;
        }
        None
    }

    fn read_word(&mut self, word: &str, starts_line: bool, rest: &str) {
        let starts_declaration = || {
            matches!(self.previous, b';' | b'{' | b'}' | b'"' | b'\'')
                || (starts_line && rest.trim_start().bytes().next().is_some_and(is_word_byte))
        };
        match (word, self.header) {
            ("Function" | "GraphFunction", _) if starts_declaration() => self.begin(Header::Legacy),
            ("else" | "import", Header::Custom(_)) => self.header = Header::None,
            (_, Header::Custom(words)) if self.parentheses == 0 => self.header = Header::Custom(words + 1),
            _ => {}
        }
    }

    fn opens_body(&self) -> bool {
        match self.header {
            Header::None => false,
            Header::Legacy | Header::Semantic => true,
            Header::Custom(words) => words >= 2 && self.previous == b')',
        }
    }

    fn begin(&mut self, header: Header) {
        self.header = header;
        self.parentheses = 0;
    }

    fn end_declaration(&mut self) {
        self.begin(Header::None);
        self.previous = b';';
    }
}
