//! The statements being written: their lines, scopes, locals and temporaries.

use alloc::{format, string::String, vec::Vec};
use core::mem;
use hashbrown::{HashMap, HashSet};

use super::{
    Writer, causes,
    items::{Item, ItemId},
    names::Taken,
    resources::Bound,
    trips::{Loops, Trips},
    value::Value,
};
use crate::{
    diagnostic::Finding,
    hlsl::VariableId,
    source::{Name, Span},
    types::Type,
};

/// Browsers refuse a syntax tree over 256 levels deep. A block takes two, and the deepest expression the rest.
const MAX_BLOCK_DEPTH: usize = 90;

/// Most functions have no more, and growing a table costs more than filling it.
const USUAL_LOCALS: usize = 14;

#[derive(Default)]
pub struct Body {
    pub text: String,
    pub indent: usize,
    /// `else if` arms that are open: they nest in the browser's syntax tree, though not on the page.
    pub open_arms: usize,
    /// Only a pixel stage has derivatives and can discard.
    pub is_pixel_stage: bool,
    /// Of the statement being written.
    pub span: Span,
    pub locals: HashMap<VariableId, Local>,
    pub resources: HashMap<VariableId, Bound>,
    /// Locals that HLSL lets outlive the GLSL block that would declare them.
    pub escaped: HashSet<VariableId>,
    pub loops: Loops,
    taken: Taken,
    declared: Vec<(Name, Option<VariableId>)>,
    temporaries: u32,
    is_too_deep: bool,
    item: Item,
}

pub struct Local {
    pub name: Name,
    pub is_constant: bool,
    pub is_in_scope: bool,
}

impl Body {
    pub fn new(is_pixel_stage: bool, span: Span) -> Self {
        Self {
            text: String::with_capacity(512),
            locals: HashMap::with_capacity(USUAL_LOCALS),
            taken: Taken::with_capacity(USUAL_LOCALS),
            declared: Vec::with_capacity(USUAL_LOCALS),
            is_pixel_stage,
            span,
            indent: 1,
            ..Self::default()
        }
    }

    /// An item with all that the statements used and found, but no text yet.
    pub fn into_item(self) -> Item {
        self.item
    }

    pub fn line(&mut self, parts: &[&str]) {
        (0..self.indent).for_each(|_| self.text.push_str("    "));
        parts.iter().for_each(|part| self.text.push_str(part));
        self.text.push('\n');
    }

    pub fn uses(&mut self, item: ItemId) {
        self.item.uses.push(item);
    }

    pub fn trips(&mut self) -> &mut Trips {
        &mut self.item.trips
    }

    pub fn warn(&mut self, finding: Finding) {
        self.item.findings.push(finding);
    }

    /// Reports what has no GLSL, or none that a browser takes. The stage that reaches it gets no program.
    pub fn refuse(&mut self, finding: Finding) -> Value {
        self.item.is_broken = true;
        self.warn(finding);
        Value::name("untranslated")
    }
}

impl Writer<'_> {
    /// Runs `write` on a body of its own, which it returns.
    pub(super) fn apart<T>(&mut self, body: Body, write: impl FnOnce(&mut Self) -> T) -> (Body, T) {
        let outer = mem::replace(&mut self.body, body);
        let result = write(self);
        (mem::replace(&mut self.body, outer), result)
    }

    /// Runs `write` on a body of its own. If a local turns out to outlive its block, it runs again with that local
    /// declared first.
    pub(super) fn statements_apart<T>(
        &mut self,
        is_pixel_stage: bool,
        span: Span,
        write: impl Fn(&mut Self) -> T,
    ) -> (Body, T) {
        let (body, result) = self.apart(Body::new(is_pixel_stage, span), &write);
        if body.escaped.is_empty() {
            return (body, result);
        }
        let mut escaped: Vec<_> = body.escaped.iter().copied().collect();
        escaped.sort_unstable();
        self.apart(Body { escaped: body.escaped, ..Body::new(is_pixel_stage, span) }, |writer| {
            escaped.into_iter().for_each(|id| writer.declare(id, None));
            write(writer)
        })
    }

    /// Runs `write` and then forgets the names that it declared.
    pub(super) fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.body.declared.len();
        let result = write(self);
        for (name, variable) in self.body.declared.drain(outer..) {
            self.body.taken.release(&name);
            if let Some(local) = variable.and_then(|id| self.body.locals.get_mut(&id)) {
                local.is_in_scope = false;
            }
        }
        result
    }

    /// Runs `write` as the inside of a block.
    pub(super) fn indented<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        self.body.indent += 1;
        let span = self.body.span;
        let length = self.body.text.len();
        let result = self.scoped(write);
        let is_too_deep = self.body.indent + self.body.open_arms > MAX_BLOCK_DEPTH && self.body.text.len() > length;
        if is_too_deep && !mem::replace(&mut self.body.is_too_deep, true) {
            self.body.refuse(causes::blocks_too_deep(span, MAX_BLOCK_DEPTH));
        }
        self.body.indent -= 1;
        result
    }

    /// Runs `write` as the inside of a block, and returns its lines instead of adding them.
    pub(super) fn captured<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (String, T) {
        let outer = mem::take(&mut self.body.text);
        let result = self.indented(write);
        (mem::replace(&mut self.body.text, outer), result)
    }

    /// A name at file scope, which no local in scope may hide.
    pub(super) fn file_scope_name(&mut self, legal: Name) -> Name {
        self.names.file_scope.take(legal, Some(&self.body.taken))
    }

    pub(super) fn local_name(&mut self, wanted: &str, variable: Option<VariableId>) -> Name {
        let legal = if wanted.is_empty() {
            self.body.temporaries += 1;
            format!("t{}", self.body.temporaries).into()
        } else {
            self.names.legal(wanted)
        };
        let name = self.body.taken.take(legal, Some(&self.names.file_scope));
        // The lines that declare a temporary can end up in a block that was opened later, so its name stays taken.
        if !wanted.is_empty() || variable.is_some() {
            let released = if wanted.is_empty() { Name::default() } else { name.clone() };
            self.body.declared.push((released, variable));
        }
        name
    }

    /// Brings a local or a parameter into scope, and gives `T name`.
    pub(super) fn introduce(&mut self, id: VariableId, is_constant: bool) -> String {
        let variable = &self.module[id];
        self.check_size(&variable.ty, variable.name.span);
        let ty = self.declared_type(&variable.ty);
        let name = self.local_name(&variable.name.text, Some(id));
        let declaration = ty.declare(&name);
        self.body.locals.insert(id, Local { name, is_constant, is_in_scope: true });
        declaration
    }

    /// Declares a local. Without a value it starts at zero, so that a shader gives one result everywhere.
    pub(super) fn declare(&mut self, id: VariableId, value: Option<Value>) {
        let variable = &self.module[id];
        if !self.has_data(&variable.ty) {
            return;
        }
        let value = value.unwrap_or_else(|| self.zero(&variable.ty));
        if let Some(local) = self.body.locals.get(&id).filter(|local| local.is_in_scope) {
            let name = local.name.clone();
            return self.body.line(&[&name, " = ", &value.text, ";"]);
        }
        let is_constant = variable.is_const && value.is_constant && !self.body.escaped.contains(&id);
        let declaration = self.introduce(id, is_constant);
        self.body.line(&[if is_constant { "const " } else { "" }, &declaration, " = ", &value.text, ";"]);
    }

    /// Evaluates `value` now, into a temporary.
    pub(super) fn spill(&mut self, value: Value, ty: &Type) -> Value {
        self.spill_as("", value, ty)
    }

    pub(super) fn spill_as(&mut self, wanted: &str, value: Value, ty: &Type) -> Value {
        if value.is_nothing() {
            return value;
        }
        self.check_size(ty, self.body.span);
        let ty = self.declared_type(ty);
        let name = self.local_name(wanted, None);
        self.body.line(&[&ty.declare(&name), " = ", &value.text, ";"]);
        Value::name(&name)
    }

    /// `value` in a form that can be written several times.
    pub(super) fn reusable(&mut self, value: Value, ty: &Type) -> Value {
        if value.is_cheap { value } else { self.spill(value, ty) }
    }
}
