//! Writes the statements of the exported function, and names their variables.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    names::{self, Names},
    page::Page,
    plan::Plan,
    selection::CommentBox,
    terms::{Piece, Shape, Term, TermId, Terms, Ty},
};

/// A name that is made of two others is not used as the first of a third.
const MAX_TOPIC_LENGTH: usize = 24;

pub struct Body<'a> {
    terms: &'a Terms,
    names: &'a mut Names,
    boxes: &'a [CommentBox],
    /// The variable of each term that has one so far.
    variables: Vec<Option<String>>,
    receivers: Vec<Vec<String>>,
    /// What the names of the variables that follow from each variable start with.
    topics: Vec<Option<String>>,
    /// How long a way leads to each term. A variable is called after its operand with the longest.
    depths: Vec<usize>,
    /// The comment boxes that are open, the outermost first.
    open: Vec<usize>,
    pub is_box_written: Vec<bool>,
}

impl<'a> Body<'a> {
    pub fn new(terms: &'a Terms, names: &'a mut Names, boxes: &'a [CommentBox]) -> Self {
        let mut depths: Vec<usize> = Vec::new();
        for term in &terms.all {
            let own = match term.shape {
                Shape::Literal(_) => 0,
                Shape::Name if term.ty == Ty::StaticBool => 0,
                Shape::Name => 1,
                _ => 2,
            };
            depths.push(term.operands().map(|operand| depths[operand.0] + 2).max().unwrap_or(own));
        }
        let count = terms.all.len();
        let variables = vec![None; count];
        let receivers = vec![Vec::new(); count];
        Self {
            terms,
            names,
            boxes,
            variables,
            receivers,
            topics: vec![None; count],
            depths,
            open: Vec::new(),
            is_box_written: vec![false; boxes.len()],
        }
    }

    pub fn write(&mut self, plan: &Plan, returned: Option<TermId>, page: &mut Page) {
        let mut was_result = false;
        for &id in &plan.statements {
            let term = &self.terms[id];
            let is_result = term.ty == Ty::Void && term.receivers.is_empty();
            let assigned = term.operands().find(|value| term.is_assignment() && self.variables[value.0].is_none());
            let note = &self.terms[assigned.unwrap_or(id)].note;
            if is_result != was_result && self.open.is_empty() && plan.statements.len() > 4 || !note.is_empty() {
                page.gap();
            }
            was_result = is_result;
            self.enter(term.region.filter(|_| returned != Some(id)), page);
            page.node = term.node;
            page.comment(note);
            for alike in term.receivers.chunk_by(|a, b| a.1 == b.1) {
                let names: Vec<_> = alike.iter().map(|(wanted, _)| self.names.claim(wanted)).collect();
                page.line(&format!("{} {};", alike[0].1.name(), names.join(", ")));
                self.receivers[id.0].extend(names);
            }
            if term.ty == Ty::Void {
                page.line(&format!("{};", self.text(id)));
                continue;
            }
            let name = self.name(id, plan.is_result_of_region[id.0]);
            self.variables[id.0] = Some(name.clone());
            page.line(&format!("{} {name} = {};", term.ty.name(), self.text(id)));
        }
        self.enter(None, page);
    }

    /// Closes and opens regions until `region` is the innermost.
    fn enter(&mut self, region: Option<usize>, page: &mut Page) {
        let mut path: Vec<_> = core::iter::successors(region, |&it| self.boxes[it].parent).collect();
        path.reverse();
        page.node = None;
        while !path.starts_with(&self.open) {
            self.open.pop();
            page.close("#pragma endregion");
            page.gap();
        }
        for &entered in &path[self.open.len()..] {
            let text = self.boxes[entered].text.trim();
            let (title, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
            let is_whole = !title.contains("//")
                && !title.contains("/*")
                && !title.contains(['"', '\\', '\0'])
                && !title.is_empty();
            page.gap();
            page.open(&format!("#pragma region {}", if is_whole { title.trim() } else { "Comment" }));
            if !core::mem::replace(&mut self.is_box_written[entered], true) {
                page.comment(if is_whole { rest.trim() } else { text });
            }
        }
        self.open = path;
    }

    /// By its author's name for it, its box's title, its use, or else by what it is.
    fn name(&mut self, id: TermId, is_result_of_region: bool) -> String {
        let Term { name, role, word, region, .. } = &self.terms[id];
        let title = region.filter(|_| is_result_of_region).and_then(|it| names::from_prose(&self.boxes[it].text));
        let topic = self.topic(id).filter(|topic| topic.len() <= MAX_TOPIC_LENGTH);
        let is_noun = word.starts_with(char::is_lowercase);
        let described = match &topic {
            Some(topic) if !is_noun => format!("{topic}{word}"),
            _ => names::local(word).unwrap_or_else(|| "value".into()),
        };
        // A sample is known by its texture, and a source by itself, whatever they are used for.
        let is_known = word == "Sample" || is_noun && !self.terms[id].is_constant;
        let role =
            role.clone().filter(|role| !is_known && (role == "uv" || role.len() > 1 && self.names.is_free(role)));
        let chosen = name.clone().or(title).or(role);
        self.topics[id.0] = chosen.clone().or(topic);
        self.names.claim(&chosen.unwrap_or(described))
    }

    /// The parameter or other named value that a term mostly comes from.
    fn topic(&self, id: TermId) -> Option<String> {
        let term = &self.terms[id];
        match term.shape {
            _ if self.variables[id.0].is_some() => self.topics[id.0].clone(),
            Shape::Literal(_) => None,
            Shape::Name if matches!(term.ty, Ty::Texture(_)) => {
                let bare = term.word.trim_start_matches("T_").replace("Texture", "").replace("Map", "");
                names::local(&bare).or_else(|| names::local(&term.word))
            }
            Shape::Name | Shape::Received(..) => names::local(&term.word),
            _ if term.word == "Sample" => self.topic(term.operands().next()?),
            _ if term.word.starts_with(char::is_lowercase) => Some(term.word.clone()),
            _ => self.topic(term.operands().rev().max_by_key(|operand| self.depths[operand.0])?),
        }
    }

    /// An expression is no deeper than it is long, and the plan keeps it short.
    pub fn text(&self, id: TermId) -> String {
        let term = &self.terms[id];
        if let Shape::Received(call, position) = term.shape {
            return self.receivers[call.0][position].clone();
        }
        let mut text = String::new();
        for piece in &term.pieces {
            match piece {
                Piece::Text(own) => text += own,
                Piece::Own => text.extend(self.variables[id.0].as_deref()),
                Piece::Receiver(position) => text += &self.receivers[id.0][*position],
                Piece::Operand(operand, precedence) => match &self.variables[operand.0] {
                    Some(name) => text += name,
                    None if self.terms[*operand].precedence < *precedence => {
                        text += &format!("({})", self.text(*operand))
                    }
                    None => text += &self.text(*operand),
                },
            }
        }
        text
    }
}
