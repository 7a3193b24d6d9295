//! The names of a file and of the body being bound.

use alloc::{boxed::Box, vec::Vec};
use hashbrown::{HashMap, HashSet};
use smol_str::StrExt;

use crate::{
    diagnostic::Finding,
    lang::{
        bind::{Binder, causes, expressions::Note, legacy::Expanded, nodes::Builder},
        bound::{FunctionId, RegionId, Stmt, StructId, Type, Variable, VariableId},
    },
    source::{Name, Span},
    syntax::Ident,
};

/// Names, which 1.x also finds in another letter case.
#[derive(Debug)]
pub struct NameTable<T> {
    exact: HashMap<Name, T>,
    folded: HashMap<Name, Vec<T>>,
}

impl<T> Default for NameTable<T> {
    fn default() -> Self {
        Self { exact: HashMap::new(), folded: HashMap::new() }
    }
}

impl<T: Copy> NameTable<T> {
    pub fn get(&self, name: &str) -> Option<T> {
        self.exact.get(name).copied()
    }

    /// All that are spelled like `name` but for letter case.
    pub fn caseless(&self, name: &str) -> &[T] {
        self.folded.get(&name.to_ascii_lowercase_smolstr()).map_or(&[], Vec::as_slice)
    }

    /// Gives what the name meant before.
    pub fn insert(&mut self, name: &Name, item: T) -> Option<T> {
        self.folded.entry(name.to_ascii_lowercase_smolstr()).or_default().push(item);
        self.exact.insert(name.clone(), item)
    }

    /// Undoes the latest `insert`.
    fn restore(&mut self, name: &Name, previous: Option<T>) {
        self.folded.get_mut(&name.to_ascii_lowercase_smolstr()).map(Vec::pop);
        match previous {
            Some(previous) => self.exact.insert(name.clone(), previous),
            None => self.exact.remove(name),
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Struct(StructId),
    Function(FunctionId),
    /// An index into the binder's globals.
    Global(usize),
}

/// The one namespace of a file and its headers.
#[derive(Debug, Default)]
pub struct FileScope {
    declarations: Vec<(Ident, Symbol)>,
    names: NameTable<usize>,
}

impl FileScope {
    pub fn get(&self, name: &str) -> Option<Symbol> {
        self.names.get(name).map(|index| self.declarations[index].1)
    }

    pub fn caseless(&self, name: &str) -> impl Iterator<Item = (&Name, Symbol)> {
        self.names.caseless(name).iter().map(|&index| (&self.declarations[index].0.text, self.declarations[index].1))
    }

    /// The names of one kind of symbol. Suggestions read only so many, so that they take constant time.
    pub fn names(&self, is_wanted: fn(Symbol) -> bool) -> impl Iterator<Item = &str> {
        let wanted = self.declarations.iter().rev().take(1000).filter(move |(_, symbol)| is_wanted(*symbol));
        wanted.map(|(name, _)| name.text.as_str())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Local,
    /// A local `const`, with the place of its modifiers. It is no constant, and DreamShader lets it be written.
    Const(Span),
    Input,
    /// An `out` or `inout` parameter, or a 1.x output.
    Output,
    /// A 1.x `Shader`'s `Base`.
    Base,
    /// A pin of the Substrate value that this variable builds.
    Member(VariableId),
}

/// What checking knows of a variable.
#[derive(Debug)]
pub struct Local {
    pub role: Role,
    pub writes: u32,
    /// That of the value last stored.
    pub note: Note,
    pub builder: Option<Box<Builder>>,
    /// Reported when it is first read.
    pub deferred: Vec<Finding>,
}

#[derive(Debug, Default)]
pub struct OpenFunction {
    pub function: Option<FunctionId>,
    pub is_legacy: bool,
    /// Whether the default of a parameter is being bound.
    pub is_in_default: bool,
    pub has_return: bool,
    /// The 1.x statement being bound.
    pub statement: Option<Span>,
    pub variables: Vec<Variable>,
    /// Beside `variables`.
    pub locals: Vec<Local>,
    pub names: NameTable<VariableId>,
    /// The variables in scope, each with the one that it wrongly hides.
    live: Vec<(VariableId, Option<VariableId>)>,
    /// How many arms of an `if` or `?:` lie around this point.
    pub branch_depth: u32,
    /// For each loop around this point, whether it has a `break` or `continue`.
    pub loops: Vec<bool>,
    pub regions: Vec<(RegionId, Span)>,
    /// Declarations that the statement being bound implies, to go before it.
    pub implied: Vec<Stmt>,
    /// Declarations that go before the whole body.
    pub head: Vec<Stmt>,
    /// The Substrate values whose members the statement being bound has written.
    pub rebuilt: Vec<VariableId>,
    /// Each write to a member of a Substrate value so far.
    pub member_writes: Vec<(VariableId, Span)>,
    /// A 1.x block's properties that are nodes, by their names in lower case.
    pub expanded: HashMap<Name, Expanded>,
    /// The unknown names that have been reported.
    pub unknown: HashSet<Name>,
    /// Set in the lifted calls of a custom function, where unknown names wait for a caller.
    pub lifted_unknown: Option<Vec<Ident>>,
}

impl OpenFunction {
    pub fn new(function: Option<FunctionId>, is_legacy: bool) -> Self {
        Self { function, is_legacy, ..Self::default() }
    }

    pub fn variable(&self, id: VariableId) -> &Variable {
        &self.variables[id.0 as usize]
    }

    pub fn local(&mut self, id: VariableId) -> &mut Local {
        &mut self.locals[id.0 as usize]
    }

    /// A variable that no name reaches.
    pub fn add_hidden(&mut self, name: &Ident, ty: Type, role: Role) -> VariableId {
        self.variables.push(Variable { name: name.text.clone(), span: name.span, ty });
        self.locals.push(Local { role, writes: 0, note: Note::None, builder: None, deferred: Vec::new() });
        VariableId(self.variables.len() as u32 - 1)
    }

    pub fn add(&mut self, name: &Ident, ty: Type, role: Role) -> VariableId {
        let id = self.add_hidden(name, ty, role);
        self.live.push((id, self.names.insert(&name.text, id)));
        id
    }

    /// The names in scope, innermost first.
    pub fn visible(&self) -> impl Iterator<Item = &str> {
        self.live.iter().rev().take(300).map(|&(id, _)| self.variable(id).name.as_str())
    }
}

impl Binder<'_> {
    pub fn declare_symbol(&mut self, name: &Ident, symbol: Symbol) {
        if name.text.is_empty() {
            return;
        }
        if let Some(first) = self.file.names.get(&name.text) {
            let first = self.file.declarations[first].0.span;
            return self.report(
                causes::symbol_declared_twice(name.span, &name.text, self.line_of(first, name.span))
                    .first_declared_here(first),
            );
        }
        self.file.names.insert(&name.text, self.file.declarations.len());
        self.file.declarations.push((name.clone(), symbol));
        if let Some(index) = &mut self.index {
            index.file_scope.insert(name.span);
        }
    }

    pub fn declare_local(&mut self, name: &Ident, ty: Type, role: Role) -> VariableId {
        let Ident { text, span } = name;
        if let Some(first) = self.frame.names.get(text).filter(|_| !text.is_empty()) {
            let finding = if self.frame.local(first).role == Role::Base {
                causes::variable_called_base(*span)
            } else {
                let first = self.frame.variable(first).span;
                causes::variable_declared_twice(*span, text, self.line_of(first, *span)).first_declared_here(first)
            };
            self.report(finding);
        } else if let Some(Symbol::Global(global)) = self.file.get(text) {
            let hidden = self.globals[global].declaration.variable.name.span;
            self.report(causes::hides_global(*span, text, self.line_of(hidden, *span)).declared_here(hidden));
        }
        self.lint_hidden_variable(name);
        self.record_local(*span, ty);
        self.frame.add(name, ty, role)
    }

    /// Runs `work` in a block: the variables that it declares end with it.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frame.live.len();
        let result = work(self);
        let OpenFunction { live, names, variables, .. } = &mut self.frame;
        for (id, hidden) in live.drain(outer..).rev() {
            names.restore(&variables[id.0 as usize].name, hidden);
        }
        result
    }

    /// Runs `work` in an arm of a branch.
    pub fn branching<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.frame.branch_depth += 1;
        let result = self.scoped(work);
        self.frame.branch_depth -= 1;
        result
    }
}
