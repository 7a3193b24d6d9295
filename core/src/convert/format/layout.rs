//! Follows the brackets and statements, and decides for each piece the blank or the line break before it, how it would
//! be indented, and whether a long line may be broken there.

use alloc::{vec, vec::Vec};

use super::{
    pieces::{Kind, Piece, Seam},
    spacing::{self, Neighbour},
};
use crate::{
    lang::{canonical_type, parse::opens_block},
    source::Language,
    syntax::{
        Dialect,
        TokenKind::{self, *},
    },
};

/// What stands between a pair of brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Content {
    #[default]
    Code,
    /// The sections of a 1.x block.
    Sections,
    Properties,
    /// `Inputs` and `Outputs`.
    Pins,
    /// 1.x's `Key = value`.
    Settings,
}

#[derive(Default)]
struct Enclosure {
    /// The opening bracket, except at file scope.
    opener: Option<usize>,
    /// It holds statements, and not items with commas between them.
    is_block: bool,
    content: Content,
    /// The first piece of the statement that a block belongs to.
    owner: Option<usize>,
    /// The first piece of the present statement or item.
    start: Option<usize>,
    first_item: Option<usize>,
    /// The `if`, `else` or loop whose body comes next.
    head: Option<usize>,
    /// Each `if` that an `else` may still follow.
    ifs: Vec<usize>,
    /// In a value that 1.x takes as text, in which blanks count.
    is_text: bool,
    /// Such a text is only ever read as a list, so a comma in it gets its blank.
    is_text_a_list: bool,
}

struct Layout<'p, 'a> {
    pieces: &'p mut [Piece<'a>],
    enclosures: Vec<Enclosure>,
    language: Language,
    /// Whether the present declaration of the file is 1.x.
    is_legacy: bool,
    /// The last token of code.
    previous: Option<(usize, Neighbour)>,
    /// The line breaks that the end of a statement or a brace has called for.
    wanted_breaks: u8,
    /// The owner of the block that the previous token closed.
    closed: Option<usize>,
}

pub fn decide(pieces: &mut [Piece], language: Language) {
    let enclosures = vec![Enclosure { is_block: true, ..Enclosure::default() }];
    let mut layout =
        Layout { pieces, enclosures, language, is_legacy: false, previous: None, wanted_breaks: 0, closed: None };
    for at in 0..layout.pieces.len() {
        if let Some(kind) = layout.pieces[at].code() {
            layout.token(at, kind);
        }
    }
    place_comments(pieces);
}

impl Layout<'_, '_> {
    fn inner(&mut self) -> &mut Enclosure {
        let last = self.enclosures.len() - 1;
        &mut self.enclosures[last]
    }

    fn text(&self, at: Option<usize>) -> &str {
        at.map_or("", |at| &self.pieces[at].text)
    }

    fn is_any(&self, at: Option<usize>, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text(at)))
    }

    fn previous_at(&self) -> Option<usize> {
        self.previous.map(|(at, _)| at)
    }

    fn follows(&self, kind: TokenKind) -> bool {
        self.previous.is_some_and(|(_, previous)| previous.kind == kind)
    }

    fn token(&mut self, at: usize, kind: TokenKind) {
        let after_operand = self.previous.is_some_and(|(_, previous)| previous.ends_operand);
        let is_metadata = kind == OpenBracket && self.takes_metadata();
        if is_metadata || matches!(kind, Comma | Semicolon) && self.inner().content != Content::Code {
            self.inner().is_text = false;
        }
        self.space(at, kind, is_metadata);
        let is_keyword = Dialect::Modern.reserves(&self.pieces[at].text) && !self.is_any(Some(at), &["true", "false"]);
        let mut this = Neighbour {
            kind,
            ends_operand: matches!(kind, Word | Number | String | CloseParen | CloseBracket) && !is_keyword
                || matches!(kind, PlusPlus | MinusMinus) && after_operand,
            is_prefix: matches!(kind, Plus | Minus | PlusPlus | MinusMinus | Bang | Tilde) && !after_operand,
        };
        let wanted = core::mem::take(&mut self.wanted_breaks);
        let closed = self.closed.take();
        match kind {
            CloseParen | CloseBracket | CloseBrace if self.enclosures.len() > 1 => self.close(at, &mut this),
            OpenBrace if self.at_block() => self.open_block(at),
            Semicolon if self.inner().is_block => {
                let start = self.inner().start;
                self.pieces[at].anchor = start.or(self.previous_at()).map(|start| (start, 1));
                self.end_statement(wanted.max(1));
            }
            _ => {
                self.place(at, kind, wanted, closed);
                self.after_placing(at, kind, after_operand, is_metadata);
            }
        }
        self.previous = Some((at, this));
    }

    fn takes_metadata(&mut self) -> bool {
        let inner = self.inner();
        let is_entry = inner.is_block && matches!(inner.content, Content::Properties | Content::Pins);
        is_entry && !self.is_any(self.previous_at(), &["Pin"])
    }

    fn space(&mut self, at: usize, kind: TokenKind, is_metadata: bool) {
        let Some((before, left)) = self.previous else { return };
        let Enclosure { is_block, is_text, is_text_a_list, .. } = *self.inner();
        let is_tight_equal = self.is_legacy && !is_block && (kind == Equal || left.kind == Equal);
        let ends_text = matches!(kind, CloseParen | CloseBracket | CloseBrace) && self.inner().content != Content::Code;
        let starts_text = left.kind == Equal && self.inner().content != Content::Code;
        let is_in_text = is_text && !starts_text && !ends_text;
        let is_list_comma = is_text_a_list && (kind == Comma || left.kind == Comma);
        let is_class_of_path = left.kind == Word && kind == String && !self.is_any(Some(before), &["import"]);
        let has_space = if is_in_text && !is_list_comma || is_class_of_path {
            self.pieces[at].has_space || self.pieces[at - 1].is_comment()
        } else if self.pieces[at - 1].is_comment() {
            !matches!(kind, Comma | Semicolon | CloseParen | CloseBracket)
        } else {
            is_metadata
                || !is_tight_equal && spacing::has_space(left, kind)
                || self.pieces[at].has_space && spacing::would_fuse(&self.pieces[before].text, &self.pieces[at].text)
        };
        self.pieces[at].has_space = has_space;
    }

    /// Anchors a token that neither opens a block nor closes anything.
    fn place(&mut self, at: usize, kind: TokenKind, wanted: u8, closed: Option<usize>) {
        let depth = self.enclosures.len();
        let Enclosure { opener, is_block, start, first_item, .. } = *self.inner();
        if let Some(start) = start {
            self.pieces[at].anchor = Some((start, usize::from(kind != OpenBrace)));
            return;
        }
        self.inner().start = Some(at);
        if is_block {
            return self.start_statement(at, wanted, closed);
        }
        self.pieces[at].anchor = opener.map(|opener| (opener, 1));
        let inner = self.inner();
        inner.first_item.get_or_insert(at);
        if let Some(first) = first_item.filter(|_| !inner.is_text || inner.is_text_a_list) {
            let seam = Some(Seam { depth, rank: 0, list: opener });
            self.pieces[first].seam = seam;
            self.pieces[at].seam = seam;
        }
    }

    fn start_statement(&mut self, at: usize, wanted: u8, closed: Option<usize>) {
        if self.enclosures.len() == 1 {
            self.is_legacy = matches!(self.language, Language::Material | Language::Functions)
                || self.language == Language::Header && opens_block(&self.pieces[at].text);
        }
        let word = self.pieces[at].text.clone();
        let head = self.inner().head.take();
        let owner = self.inner().owner;
        if word == "else" {
            self.pieces[at].anchor = self.inner().ifs.pop().map(|at| (at, 0)).or(owner.map(|owner| (owner, 1)));
            if self.is_legacy && closed.is_some() { self.join(at) } else { self.start_line(at, 1) }
        } else if word == "if" && self.text(head) == "else" || word == "while" && self.text(closed) == "do" {
            self.pieces[at].anchor = head.or(closed).map(|head| (head, 0));
            self.join(at);
        } else if let Some(head) = head {
            self.pieces[at].anchor = Some((head, 1));
        } else {
            self.inner().ifs.clear();
            self.pieces[at].anchor = owner.map(|owner| (owner, 1));
            self.start_line(at, wanted);
        }
        match &*word {
            "if" => self.inner().ifs.push(at),
            "else" | "do" => self.await_body(Some(at)),
            _ => {}
        }
    }

    fn after_placing(&mut self, at: usize, kind: TokenKind, after_operand: bool, is_metadata: bool) {
        let depth = self.enclosures.len();
        let Enclosure { is_block, content, start, is_text, is_text_a_list, .. } = *self.inner();
        match kind {
            OpenParen | OpenBracket | OpenBrace => {
                let is_path = kind == OpenParen && self.is_any(self.previous_at(), &["Path"]);
                let is_head = self.is_legacy && is_block && kind == OpenParen && start == self.previous_at();
                let has_settings = is_metadata || is_head && !is_text && (depth == 1 || content != Content::Code);
                self.enclosures.push(Enclosure {
                    opener: Some(at),
                    content: if has_settings { Content::Settings } else { Content::Code },
                    is_text: is_text || is_path,
                    is_text_a_list: is_path || is_text && is_text_a_list,
                    ..Enclosure::default()
                });
            }
            Comma | Semicolon if !is_block => self.inner().start = None,
            Equal if matches!(content, Content::Settings | Content::Properties) => {
                self.inner().is_text = true;
                self.inner().is_text_a_list = content == Content::Properties;
            }
            String if depth == 1 && self.is_any(start, &["import"]) => self.end_statement(1),
            _ if after_operand && !is_text => {
                self.pieces[at].seam = spacing::rank(kind).map(|rank| Seam { depth, rank, list: None });
            }
            _ => {}
        }
    }

    /// Whether a `{` here opens a block, and not a list of values.
    fn at_block(&mut self) -> bool {
        let Enclosure { is_block, content, .. } = *self.inner();
        is_block && (content == Content::Sections || !self.follows(Equal))
    }

    fn open_block(&mut self, at: usize) {
        let Enclosure { content, start, head, owner: outer, .. } = *self.inner();
        let owner = start.or(head);
        self.pieces[at].anchor = owner.map(|owner| (owner, 0)).or(outer.map(|outer| (outer, 1)));
        let body = self.pieces.get(at + 1).filter(|next| next.kind == Kind::Body);
        let is_empty = self.pieces.get(at + 1).is_some_and(|next| next.is(CloseBrace));
        let is_top = self.enclosures.len() == 1;
        match body.map(|body| body.text.contains(['\r', '\n'])) {
            Some(false) => {}
            None if owner.is_some() && (is_empty || self.is_legacy && !is_top) => self.join(at),
            _ => self.start_line(at, 1),
        }
        if let Some(first) = self.pieces.get_mut(at + 1) {
            first.breaks = first.breaks.min(1);
        }
        let content = match content {
            _ if is_top && self.is_legacy && self.text(start) != "Namespace" => Content::Sections,
            Content::Sections if self.is_any(start, &["Graph"]) => Content::Code,
            Content::Sections if self.is_any(start, &["Properties"]) => Content::Properties,
            Content::Sections if self.is_any(start, &["Inputs", "Outputs", "Results"]) => Content::Pins,
            Content::Sections => Content::Settings,
            inherited => inherited,
        };
        self.enclosures.push(Enclosure {
            opener: Some(at),
            is_block: true,
            content,
            owner: owner.or(Some(at)),
            ..Enclosure::default()
        });
        self.wanted_breaks = 1;
    }

    fn close(&mut self, at: usize, this: &mut Neighbour) {
        let Some(Enclosure { opener: Some(opener), is_block, owner, .. }) = self.enclosures.pop() else { return };
        self.pieces[opener].closer = Some(at);
        self.pieces[at].anchor = Some((owner.unwrap_or(opener), 0));
        self.pieces[at].breaks = self.pieces[at].breaks.min(1);
        if is_block {
            if self.pieces[at - 1].kind == Kind::Body || opener == at - 1 {
                self.pieces[at].breaks = 0;
                self.pieces[at].has_space = false;
            } else if !self.pieces[at].is_pinned {
                self.pieces[at].breaks = 1;
            }
            self.closed = owner;
            return self.end_statement(if self.enclosures.len() == 1 { 2 } else { 1 });
        }
        let start = self.inner().start;
        let before = self.pieces[..opener].iter().rposition(|piece| piece.code().is_some());
        if self.inner().is_block && before == start && ["if", "for", "while"].contains(&self.text(start)) {
            self.await_body(start);
            this.ends_operand = false;
        } else if this.kind == CloseParen && opener + 2 == at && canonical_type(&self.pieces[at - 1].text).is_some() {
            let is_call = before.is_some_and(|before| self.pieces[before].is(Word)) && self.text(before) != "return";
            this.ends_operand = is_call;
            this.is_prefix = !is_call;
        }
    }

    fn await_body(&mut self, head: Option<usize>) {
        self.inner().head = head;
        self.inner().start = None;
    }

    fn end_statement(&mut self, breaks: u8) {
        let inner = self.inner();
        inner.start = None;
        inner.head = None;
        inner.is_text = false;
        self.wanted_breaks = breaks;
    }

    /// Sees to it that the line of the previous token has ended before the piece at `at`.
    fn start_line(&mut self, at: usize, breaks: u8) {
        let Some(previous) = self.previous_at() else { return };
        let first = (previous + 1..at).find(|&between| self.pieces[between].breaks > 0).unwrap_or(at);
        let piece = &mut self.pieces[first];
        if piece.kind != Kind::Lines && (piece.breaks > 0 || !piece.is_pinned) {
            piece.breaks = piece.breaks.max(breaks);
        }
    }

    /// Moves the piece up to the previous token, if nothing stands between them.
    fn join(&mut self, at: usize) {
        if self.previous_at() == at.checked_sub(1) && !self.pieces[at].is_pinned && !self.pieces[at - 1].is_pinned {
            self.pieces[at].breaks = 0;
        }
    }
}

/// A comment or a directive is indented like the code after it, and at the end of a bracket like the code in it.
fn place_comments(pieces: &mut [Piece]) {
    let mut anchor = None;
    for at in (0..pieces.len()).rev() {
        match pieces[at].code() {
            Some(CloseParen | CloseBracket | CloseBrace) => anchor = pieces[at].anchor.map(|(owner, _)| (owner, 1)),
            Some(_) => anchor = pieces[at].anchor,
            None => {
                pieces[at].anchor = anchor;
                pieces[at].has_space |= pieces[at].is_comment();
            }
        }
    }
}
