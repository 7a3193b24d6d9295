//! Colours from tokens alone. This runs on every keystroke on a page's main thread, so it parses nothing, and links
//! none of the compiler.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    body::word_end,
    lang::{
        canonical_type, doc,
        parse::{BLOCK_WORDS, PROPERTY_CLASSES, SECTIONS},
    },
    source::{FileId, Language},
    syntax::{Dialect, Lexer, Token, TokenKind},
    types::is_builtin_name,
};

/// A stretch of text, in UTF-16 units from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlight {
    pub start: usize,
    pub end: usize,
    pub kind: HighlightKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HighlightKind {
    Keyword,
    Type,
    Function,
    /// A member, the key of a setting or argument, or a semantic.
    Property,
    Number,
    String,
    Comment,
    Doc,
    /// The `@word` of a doc line.
    Tag,
    Directive,
}

impl HighlightKind {
    /// In lower case, for a style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyword => "keyword",
            Self::Type => "type",
            Self::Function => "function",
            Self::Property => "property",
            Self::Number => "number",
            Self::String => "string",
            Self::Comment => "comment",
            Self::Doc => "doc",
            Self::Tag => "tag",
            Self::Directive => "directive",
        }
    }
}

/// The words that are keywords to a reader, beyond those that a dialect reserves.
const HLSL_WORDS: &str = "technique technique10 technique11 pass compile sampler_state cbuffer register packoffset \
    typedef row_major column_major nointerpolation noperspective centroid inline namespace switch case default";

/// The coloured stretches of `text`, in order and without overlap.
pub fn highlight(language: Language, text: &str) -> Vec<Highlight> {
    let mut painter = Painter { language, text, highlights: Vec::new(), bytes: 0, units: 0 };
    painter.tokens(Lexer::new(text, FileId::default(), dialect(language)));
    painter.highlights
}

pub(super) fn dialect(language: Language) -> Dialect {
    match language {
        Language::Hlsl => Dialect::Hlsl,
        Language::Material | Language::Functions => Dialect::Legacy,
        _ => Dialect::Modern,
    }
}

struct Painter<'a> {
    language: Language,
    text: &'a str,
    highlights: Vec<Highlight>,
    /// How far the text has been measured, in both units.
    bytes: usize,
    units: usize,
}

impl Painter<'_> {
    fn paint(&mut self, range: Range<usize>, kind: HighlightKind) {
        if !range.is_empty() {
            let start = self.units + self.text[self.bytes..range.start].encode_utf16().count();
            self.bytes = range.end;
            self.units = start + self.text[range].encode_utf16().count();
            self.highlights.push(Highlight { start, end: self.units, kind });
        }
    }

    fn tokens(&mut self, lexer: Lexer) {
        let mut tokens = lexer.peekable();
        let mut previous = TokenKind::End;
        while let Some(token) = tokens.next() {
            let range = token.span.range();
            match token.kind {
                TokenKind::LineComment if self.has_docs() && doc::doc_text(&token.text).is_some() => {
                    self.doc_line(range)
                }
                kind if kind.is_comment() => self.paint(range, HighlightKind::Comment),
                TokenKind::String | TokenKind::OpenString => self.paint(range, HighlightKind::String),
                TokenKind::Number => self.paint(range, HighlightKind::Number),
                TokenKind::Directive => self.directive(range),
                TokenKind::Hash if token.starts_line => {
                    let word = tokens.next_if(|word| word.kind == TokenKind::Word && !word.starts_line);
                    self.paint(
                        range.start..word.map_or(range.end, |word| word.span.end as usize),
                        HighlightKind::Directive,
                    );
                }
                TokenKind::Word => {
                    if let Some(kind) = self.word(&token, previous, tokens.peek()) {
                        self.paint(range, kind);
                    }
                }
                _ => {}
            }
            if !token.kind.is_comment() {
                previous = token.kind;
            }
        }
    }

    fn has_docs(&self) -> bool {
        dialect(self.language) == Dialect::Modern
    }

    fn doc_line(&mut self, line: Range<usize>) {
        let mut at = line.start;
        let text = line.start + "///".len();
        for key in doc::keys(&self.text[text..line.end]).filter(|key| key.len() > 1) {
            self.paint(at..text + key.start, HighlightKind::Doc);
            at = text + key.end;
            self.paint(text + key.start..at, HighlightKind::Tag);
        }
        self.paint(at..line.end, HighlightKind::Doc);
    }

    fn directive(&mut self, line: Range<usize>) {
        let text = &self.text[..line.end];
        let next_word_end = |at: usize| word_end(text.as_bytes(), line.end - text[at..].trim_start().len());
        let mut end = next_word_end(line.start + 1);
        if text[..end].ends_with("pragma") {
            end = next_word_end(end);
        }
        self.paint(line.start..end, HighlightKind::Directive);
        if text[..end].ends_with("egion") {
            self.paint(end..line.end, HighlightKind::String);
        } else {
            self.tokens(Lexer::new(text, FileId::default(), dialect(self.language)).starting_at(end));
        }
    }

    fn word(&self, token: &Token, previous: TokenKind, next: Option<&Token>) -> Option<HighlightKind> {
        use TokenKind::{Colon, ColonColon, Comma, Dot, End, Equal, OpenBrace, OpenBracket, OpenParen, Word};
        let (word, next) = (token.text.as_str(), next.filter(|next| !next.starts_line || next.kind == OpenBrace));
        let next = next.map_or(End, |next| next.kind);
        let is_legacy = matches!(self.language, Language::Material | Language::Functions | Language::Header);
        let is = |known: &str| known.eq_ignore_ascii_case(word);
        let is_legacy_keyword = || {
            BLOCK_WORDS.iter().any(|block| block.0 == word)
                || (matches!(next, Equal | OpenBrace) && SECTIONS.into_iter().any(is))
                || (next == Word && ["opt", "SelfContained", "Inline"].into_iter().any(is))
        };
        let is_type = || match self.language {
            Language::Hlsl => is_builtin_name(word),
            _ if is_legacy && next == Word => {
                canonical_type(word).is_some() || PROPERTY_CLASSES.iter().any(|it| is(it.0))
            }
            _ => is_builtin_name(word) || (is_legacy && next == OpenParen && canonical_type(word).is_some()),
        };
        let is_hlsl_keyword =
            || self.language != Language::Instance && HLSL_WORDS.split(' ').any(|known| known == word);
        Some(match (previous, next) {
            (Dot, OpenParen) => HighlightKind::Function,
            (Dot, _) => HighlightKind::Property,
            _ if dialect(self.language).reserves(word) || (is_legacy && is_legacy_keyword()) => HighlightKind::Keyword,
            _ if next != Equal && is_hlsl_keyword() => HighlightKind::Keyword,
            (_, ColonColon) => HighlightKind::Type,
            (_, Dot) if matches!(word, "UE" | "Substrate") => HighlightKind::Type,
            _ if is_type() => HighlightKind::Type,
            (_, OpenParen) => HighlightKind::Function,
            (_, Word) => HighlightKind::Type,
            (OpenParen | OpenBracket | Comma, Equal) => HighlightKind::Property,
            (Colon, _) if self.language == Language::Hlsl && is_semantic(word) => HighlightKind::Property,
            _ => return None,
        })
    }
}

fn is_semantic(word: &str) -> bool {
    word.starts_with("SV_") || (word.len() > 3 && !word.bytes().any(|byte| byte.is_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use alloc::{format, string::String};

    use super::*;

    fn painted(language: Language, text: &str) -> String {
        let units: Vec<_> = text.encode_utf16().collect();
        let show =
            |it: &Highlight| format!("{}:{}", it.kind.name(), String::from_utf16(&units[it.start..it.end]).unwrap());
        highlight(language, text).iter().map(show).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn offsets_count_utf16_units() {
        assert_eq!(
            painted(Language::Shader, "/// 雾😀 @sort 1\nuniform float A = UE.Time(Period = 2).x;"),
            "doc:/// 雾😀 |tag:@sort|doc: 1|keyword:uniform|type:float|type:UE|function:Time|property:Period|number:2|property:x"
        );
    }

    #[test]
    fn each_language_has_its_own_words() {
        assert_eq!(
            painted(Language::Material, "Shader() { graph = { Vec3 Inputs; } } /// no doc"),
            "keyword:Shader|keyword:graph|type:Vec3|comment:/// no doc"
        );
        assert_eq!(
            painted(Language::Hlsl, "# define A 1\nIn v : TEXCOORD0; technique T"),
            "directive:# define|number:1|type:In|property:TEXCOORD0|keyword:technique"
        );
    }

    #[test]
    fn a_directive_is_painted_in_parts() {
        assert_eq!(
            painted(Language::Shader, "#pragma material(Domain = \"UI\") // c\n#"),
            "directive:#pragma material|property:Domain|string:\"UI\"|comment:// c|directive:#"
        );
    }
}
