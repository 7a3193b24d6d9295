//! Which declaration a name means. Values, types and functions are kept apart, as `Light Light;` and
//! `float length = length(v);` need.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use hashbrown::HashMap;

use super::{Checker, declared::Declared};
use crate::{
    hlsl::{causes, tree::*},
    source::{Name, Span},
    types::{StructId, Type},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Value,
    Type,
    Function,
}

#[derive(Clone, Debug)]
pub enum Entity {
    Variable(VariableId),
    /// A data member, by its place.
    Member(u32),
    Type(Declared),
    Functions(Rc<Vec<FunctionId>>),
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub entity: Entity,
    /// The name in the declaration.
    pub span: Span,
    pub depth: usize,
    /// A `for` variable after its loop, which a new declaration may replace.
    pub is_leftover: bool,
}

impl Binding {
    pub fn new(entity: Entity, span: Span) -> Self {
        Self { entity, span, depth: 0, is_leftover: false }
    }
}

#[derive(Default)]
pub struct Scopes {
    /// For each [`Kind`], each name's place in `bindings`. A name at file scope stands with its namespaces.
    places: [HashMap<Name, usize>; 3],
    /// Those of one name, innermost last.
    bindings: Vec<Vec<Binding>>,
    /// The key and the place of every binding, in the order of declaration.
    declared: Vec<(Kind, Name, usize)>,
    /// For each open block, its span and how long `declared` was at its start.
    blocks: Vec<(Span, usize)>,
    /// Each open namespace as a prefix: `A::`, `A::B::`.
    namespaces: Vec<String>,
    /// The structs whose members are in scope, each with the number of blocks around it.
    pub owners: Vec<(StructId, usize)>,
}

impl Scopes {
    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn enter(&mut self, span: Span) {
        self.blocks.push((span, self.declared.len()));
    }

    pub fn leave(&mut self) {
        let start = self.blocks.pop().map_or(0, |(_, start)| start);
        for (.., place) in self.declared.drain(start..) {
            self.bindings[place].pop();
        }
    }

    /// The open namespaces, as a prefix.
    pub fn namespace(&self) -> &str {
        self.namespaces.last().map_or("", String::as_str)
    }

    pub fn enter_namespace(&mut self, name: &str) {
        let outer = self.namespace();
        self.namespaces.push(format!("{outer}{name}::"));
    }

    pub fn leave_namespace(&mut self) {
        self.namespaces.pop();
    }

    /// From a local declaration to the end of its block.
    pub fn extent(&self, name: Span) -> Option<Span> {
        self.blocks.last().map(|(block, _)| name.to(block.at_end()))
    }

    fn key(&self, name: &Name) -> Name {
        match self.namespaces.last() {
            Some(prefix) if self.blocks.is_empty() => format!("{prefix}{name}").into(),
            _ => name.clone(),
        }
    }

    /// The binding that the innermost scope itself holds.
    pub fn own(&mut self, kind: Kind, name: &Name) -> Option<&mut Binding> {
        let place = *self.places[kind as usize].get(self.key(name).as_str())?;
        let depth = self.depth();
        self.bindings[place].last_mut().filter(|binding| binding.depth == depth && !binding.is_leftover)
    }

    pub fn bind(&mut self, kind: Kind, name: &Name, binding: Binding) {
        let key = self.key(name);
        let depth = self.depth();
        let place = *self.places[kind as usize].entry(key.clone()).or_insert(self.bindings.len());
        if place == self.bindings.len() {
            self.bindings.push(Vec::with_capacity(1));
        }
        self.bindings[place].push(Binding { depth, ..binding });
        self.declared.push((kind, key, place));
    }

    /// fxc keeps a `for` variable in scope after its loop, and later compilers do not. Keeping it only where it hides
    /// nothing accepts what either accepts.
    pub fn keep_after_loop(&mut self, name: &Ident, id: VariableId, may_hide: bool) {
        if may_hide || self.all(Kind::Value, &name.text).last().is_none_or(|binding| binding.is_leftover) {
            let binding = Binding { is_leftover: true, ..Binding::new(Entity::Variable(id), name.span) };
            self.bind(Kind::Value, &name.text, binding);
        }
    }

    /// The names in scope, the latest first.
    pub fn names(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.declared.iter().rev().take(2000).filter(move |key| key.0 == kind).map(|key| key.1.as_str())
    }

    pub fn all(&self, kind: Kind, name: &str) -> &[Binding] {
        self.places[kind as usize].get(name).map_or(&[], |&place| &self.bindings[place])
    }
}

/// `A::B` and `c`, of `A::B::c`.
pub fn split_owner(name: &str) -> Option<(&str, &str)> {
    let colon = name.bytes().rposition(|byte| byte == b':')?;
    Some((name[..colon].strip_suffix(':')?, &name[colon + 1..]))
}

impl Checker<'_> {
    pub(super) fn declare(&mut self, kind: Kind, name: &Ident, entity: Entity) {
        if name.text.is_empty() {
            return;
        }
        self.check_new_name(kind, name);
        if let Some(earlier) = self.scopes.own(kind, &name.text).map(|earlier| earlier.span) {
            self.redefined(name, earlier);
        }
        self.scopes.bind(kind, &name.text, Binding::new(entity, name.span));
    }

    pub(super) fn redefined(&mut self, name: &Ident, earlier: Span) {
        self.report(causes::redefined(name.span, &name.text).first_declared_here(earlier));
    }

    pub(super) fn lookup(&self, kind: Kind, name: &Name) -> Option<&Binding> {
        if let Some(global) = name.strip_prefix("::") {
            return self.scopes.all(kind, global).first().filter(|binding| binding.depth == 0);
        }
        // A method of a local struct is a function of its own: of the locals around the struct, it has only constants.
        let method_depth = self.scopes.owners.last().map_or(0, |&(_, depth)| depth);
        let is_reachable = |binding: &&Binding| match binding.entity {
            Entity::Variable(id) if binding.depth <= method_depth => {
                let variable = &self.module[id];
                variable.is_local_constant() || matches!(variable.storage, Storage::Uniform | Storage::Static)
            }
            _ => true,
        };
        let plain = self.scopes.all(kind, name).iter().rfind(is_reachable);
        let is_enclosed = !self.scopes.owners.is_empty() || !self.scopes.namespaces.is_empty();
        let found = if is_enclosed { self.in_enclosing_scopes(kind, name, plain).or(plain) } else { plain };
        found.or_else(|| {
            let (owner, member) = split_owner(name)?;
            self.member_of(self.struct_named(owner)?, kind, &member.into())
        })
    }

    /// What the structs and namespaces around the code give a name, unless `plain` lies further in.
    #[cold]
    fn in_enclosing_scopes(&self, kind: Kind, name: &Name, plain: Option<&Binding>) -> Option<&Binding> {
        let plain_depth = plain.map_or(0, |binding| binding.depth);
        let mut owners = self.scopes.owners.iter().rev().take_while(|&&(_, depth)| depth >= plain_depth);
        let mut prefixes = self.scopes.namespaces.iter().rev().take_while(|_| plain_depth == 0);
        owners
            .find_map(|&(owner, _)| self.member_of(owner, kind, name))
            .or_else(|| prefixes.find_map(|prefix| self.scopes.all(kind, &format!("{prefix}{name}")).last()))
    }

    pub(super) fn struct_named(&self, name: &str) -> Option<StructId> {
        // Each `::` costs a level of recursion.
        if name.matches("::").nth(8).is_some() {
            return None;
        }
        match &self.lookup(Kind::Type, &name.into())?.entity {
            Entity::Type(Declared { ty: Type::Struct(id), .. }) => Some(*id),
            _ => None,
        }
    }

    /// Looks a name up, and records the use.
    pub(super) fn resolve(&mut self, kind: Kind, name: &Ident) -> Option<Entity> {
        let Binding { entity, span, .. } = self.lookup(kind, &name.text)?.clone();
        self.recorder.used(name.span, span);
        Some(entity)
    }
}
