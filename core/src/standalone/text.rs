//! Generated HLSL that remembers which of its parts stand for something in the source.

use alloc::{rc::Rc, string::String, vec::Vec};
use core::ops::Range;

use crate::{custom, source::Span};

#[derive(Default)]
pub struct Text {
    pub text: String,
    /// In order, and without overlap.
    marks: Vec<(Range<usize>, Mark)>,
}

enum Mark {
    MadeFor(Span),
    /// The function of a Custom node, with the offset of the node's code in it.
    Function(Rc<custom::Node>, usize),
}

/// Where a part of the generated text comes from.
pub struct Origin<'a> {
    pub span: Span,
    /// The Custom node in whose function it lies.
    pub node: Option<&'a Rc<custom::Node>>,
    /// Whether it lies in that node's own code.
    pub is_node_code: bool,
}

impl Text {
    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn push_for(&mut self, text: &str, span: Span) {
        self.push_marked(&[text], Mark::MadeFor(span));
    }

    pub fn push_function(&mut self, head: &str, node: &Rc<custom::Node>, tail: &str) {
        self.push_marked(&[head, node.code.as_str(), tail], Mark::Function(node.clone(), head.len()));
    }

    fn push_marked(&mut self, parts: &[&str], mark: Mark) {
        let start = self.text.len();
        self.text.extend(parts.iter().copied());
        self.marks.push((start..self.text.len(), mark));
    }

    pub fn append(&mut self, other: Text) {
        let shift = self.text.len();
        self.text.push_str(&other.text);
        self.marks.extend(other.marks.into_iter().map(|(range, mark)| (range.start + shift..range.end + shift, mark)));
    }

    pub fn origin(&self, range: Range<usize>) -> Option<Origin<'_>> {
        let index = self.marks.partition_point(|(marked, _)| marked.end <= range.start);
        let (marked, mark) = self.marks.get(index).filter(|(marked, _)| marked.start <= range.start)?;
        Some(match mark {
            &Mark::MadeFor(span) => Origin { span, node: None, is_node_code: false },
            Mark::Function(node, offset) => {
                let code_start = marked.start + offset;
                let length = node.code.as_str().len();
                let start = range.start.checked_sub(code_start).filter(|&start| start < length);
                let span = start.map(|start| node.code.source_span(start..(range.end - code_start).min(length)));
                Origin { span: span.unwrap_or(node.span), node: Some(node), is_node_code: span.is_some() }
            }
        })
    }
}
