//! What the binder records for an editor.

use alloc::vec::Vec;
use hashbrown::HashSet;

use super::{
    Binder,
    expressions::{Note, Value},
};
use crate::{
    builtins::NodeClass,
    lang::bound::{ExprKind, FunctionId, Program, Type},
    source::Span,
};

#[derive(Debug, Default)]
pub struct Index {
    /// Its [`type_name`](Program::type_name) spells a type, and its structs list their fields.
    pub program: Program,
    /// Each declared name, and each name, callee, label and member that resolves.
    pub references: Vec<Reference>,
    /// Each expression that a suffix follows or may follow, from its start to its end.
    pub receivers: Vec<(Span, Shape)>,
    /// The name in each declaration that the file's one namespace took: not a second one, nor a builtin's namesake.
    pub file_scope: HashSet<Span>,
    /// In the order of their declaration, those that 1.x declares by storing to them included.
    pub(super) locals: Vec<DeclaredLocal>,
}

#[derive(Debug)]
pub(super) struct DeclaredLocal {
    declaration: Reference,
    /// The block or `for` that it ends with. Without one, it lasts to the end of its function.
    scope: Option<Span>,
}

impl Index {
    /// The name that declares what the binder took this word for.
    pub fn declaration_of(&self, word: Span) -> Option<Span> {
        self.references.iter().find(|reference| reference.span == word)?.target
    }

    /// The declaration of each local of `body` that can be seen at the offset `at`, the latest first.
    pub fn locals_at(&self, body: Span, at: u32) -> impl Iterator<Item = Reference> {
        let unended = self.locals.iter().rev().filter(move |local| local.scope.is_none_or(|scope| at <= scope.end));
        unended.map(|local| local.declaration).filter(move |name| body.contains(name.span) && name.span.start <= at)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub span: Span,
    /// The name that declares it; `None` for what is built in.
    pub target: Option<Span>,
    /// For a function, that of its result.
    pub ty: Type,
}

/// What decides the members of an expression.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Value(Type),
    /// A node whose outputs can be named.
    Node(&'static NodeClass),
    /// A Substrate value whose pins can be written.
    Builder(&'static NodeClass),
    /// A 1.x call, whose outputs can be named.
    Call(FunctionId),
}

impl Binder<'_> {
    pub(super) fn record_reference(&mut self, span: Span, target: Option<Span>, ty: Type) {
        if let Some(index) = &mut self.index {
            index.references.push(Reference { span, target, ty });
        }
    }

    pub(super) fn record_local(&mut self, name: Span, ty: Type) {
        self.record_reference(name, Some(name), ty);
        if let Some(index) = &mut self.index {
            let declaration = Reference { span: name, target: Some(name), ty };
            index.locals.push(DeclaredLocal { declaration, scope: None });
        }
    }

    /// Ends the locals of a scope that has just been bound.
    pub(super) fn record_scope(&mut self, scope: Span) {
        let locals = self.index.iter_mut().flat_map(|index| index.locals.iter_mut().rev());
        for local in locals.take_while(|local| scope.contains(local.declaration.span)) {
            local.scope.get_or_insert(scope);
        }
    }

    pub(super) fn record_shape(&mut self, span: Span, shape: Shape) {
        if let Some(index) = &mut self.index {
            index.receivers.push((span, shape));
        }
    }

    pub(super) fn record_receiver(&mut self, value: &Value) {
        let shape = match (&value.kind, value.note) {
            (ExprKind::Node(call), Note::Unselected { .. }) => call.class.map_or(Shape::Value(value.ty), Shape::Node),
            (ExprKind::Call(call), Note::Selectable) => Shape::Call(call.function),
            _ => Shape::Value(value.ty),
        };
        self.record_shape(value.span, shape);
    }
}
