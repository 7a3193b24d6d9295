//! Functions and methods: signatures, prototypes and bodies.

use alloc::{rc::Rc, vec, vec::Vec};
use core::mem;

use super::{
    Checker,
    declared::has,
    scope::{Binding, Entity, Kind, split_owner},
    statement::{Surroundings, can_end},
};
use crate::{
    hlsl::{causes, index::SymbolKind, tree::*},
    syntax::{self, Declaration},
    types::{StructId, Type},
};

/// Every call ranks all the overloads of its name.
const MAX_OVERLOADS: usize = 256;

/// The state of the function being checked, or of a declaration outside any.
#[derive(Default)]
pub struct FunctionState {
    pub function: Option<FunctionId>,
    pub this: Option<VariableId>,
    pub surroundings: Surroundings,
    /// The variable whose initialiser is being checked.
    pub declaring: Option<Ident>,
    pub has_return: bool,
    pub has_errors: bool,
    /// Whether its tree has a gap, perhaps for an error that was reported elsewhere.
    pub is_incomplete: bool,
    /// The first thing in it that has no translation.
    pub unsupported: Option<ExprId>,
}

impl Checker<'_> {
    /// A function at file scope, or a method defined outside its struct.
    pub(super) fn function(&mut self, function: &syntax::Function, is_broken: bool) {
        let owner = split_owner(&function.name.text).and_then(|(owner, _)| self.struct_named(owner));
        self.scopes.owners.extend(owner.map(|owner| (owner, 0)));
        let id = self.declare_function(function, owner);
        self.function_body(function, id);
        self.module[id].has_errors |= is_broken;
        self.scopes.owners.clear();
    }

    pub(super) fn declare_function(&mut self, function: &syntax::Function, owner: Option<StructId>) -> FunctionId {
        let outer = mem::take(&mut self.frame);
        let own_name = split_owner(&function.name.text).map_or(function.name.text.as_str(), |(_, own)| own);
        let name = Ident { text: own_name.into(), span: function.name.span };
        let key = if owner.is_some() { &name.text } else { &function.name.text };
        let returned = self.declared(&function.modifiers, &function.return_type);
        if let Some(semantic) = function.semantics.first().filter(|_| self.is_strict() && returned.ty == Type::Void) {
            self.report(causes::semantic_on_void(semantic.span, &name.text));
        }
        if owner.is_none() {
            self.check_new_name(Kind::Function, &name);
        }
        let has_object =
            |&owner: &StructId| !has(&function.modifiers, "static") && !self.module[owner].members.is_empty();
        let this = owner.filter(has_object).map(|owner| {
            let this = Ident { text: "this".into(), span: name.span };
            self.add_variable(this, Type::Struct(owner), Storage::Parameter(Direction::InOut))
        });
        let parameters = function.parameters.iter().filter_map(|parameter| self.parameter(parameter));
        let parameters: Vec<_> = this.into_iter().chain(parameters).collect();
        self.check_parameters(&parameters);
        let new = FunctionId(self.module.functions.len() as u32);
        self.module.functions.push(Function {
            name: name.clone(),
            parameters,
            result: returned.interface(&function.modifiers, &function.semantics),
            return_type: returned.ty,
            // Marks the definition until its body is checked.
            body: function.body.map(|_| Vec::new()),
            calls: Vec::new(),
            has_errors: self.frame.has_errors,
        });

        let known = match owner {
            Some(owner) => self.member_of(owner, Kind::Function, key).map(|found| found.entity.clone()),
            None => self.scopes.own(Kind::Function, key).map(|found| found.entity.clone()),
        };
        let mut overloads = match known {
            Some(Entity::Functions(overloads)) => overloads.to_vec(),
            _ => Vec::new(),
        };
        if let Some(owner) = owner {
            // As in C++, a method hides all inherited ones of its name.
            overloads.retain(|&id| !self.is_inherited(owner, key, id));
        }
        let id = match overloads.iter().find(|&&old| self.same_parameters(old, new)) {
            Some(&old) => self.redeclare(old, new),
            None if overloads.len() == MAX_OVERLOADS => {
                self.fail(causes::too_many_overloads(name.span, MAX_OVERLOADS, &name.text));
                new
            }
            None => {
                overloads.push(new);
                let binding = Binding::new(Entity::Functions(Rc::new(overloads)), name.span);
                match (owner, self.scopes.own(Kind::Function, key)) {
                    (Some(owner), _) => self.bind_member(owner, Kind::Function, key, binding),
                    (None, Some(old)) => old.entity = binding.entity,
                    (None, None) => self.scopes.bind(Kind::Function, key, binding),
                }
                new
            }
        };
        if self.recorder.is_on() {
            let head = alloc::format!("{} {}", self.module.type_name(&self.module[id].return_type), name.text);
            let parameters = self.written_parameters(id).iter().map(|&id| self.describe(id)).collect();
            self.recorder.declared(&name, SymbolKind::Function, None, owner.map(Type::Struct), || head);
            self.recorder.takes(name.span, || parameters);
        }
        self.frame = outer;
        id
    }

    fn parameter(&mut self, parameter: &Declaration) -> Option<VariableId> {
        let modifiers = &parameter.modifiers;
        let declared = self.declared(modifiers, &parameter.ty);
        let declarator = parameter.declarators.first()?;
        if declared.ty == Type::Void && declarator.name.text.is_empty() {
            return None;
        }
        let direction = match ["in", "out", "inout", "uniform"].map(|word| has(modifiers, word)) {
            [true, true, ..] | [_, _, true, _] => Direction::InOut,
            [_, true, ..] => Direction::Out,
            [.., true] => Direction::Uniform,
            _ => Direction::In,
        };
        let first_new = self.facts.len();
        let id = self.variable(&declared, modifiers, declarator, Storage::Parameter(direction));
        if let Some(default) = self.module[id].initializer
            && (direction.writes() || self.facts[first_new..].iter().any(|facts| facts.has_calls))
        {
            let cause = if direction.writes() { causes::default_of_output } else { causes::default_with_call };
            self.module[id].initializer = Some(self.fail(cause(self.span(default))));
        }
        Some(id)
    }

    fn same_parameters(&self, a: FunctionId, b: FunctionId) -> bool {
        let key = |&id: &VariableId| {
            (&self.module[id].ty, self.module[id].interface.precision, self.module[id].direction().writes())
        };
        let a = self.written_parameters(a);
        let b = self.written_parameters(b);
        a.len() == b.len() && a.iter().map(key).eq(b.iter().map(key))
    }

    /// Joins the function just added to the earlier one with its parameters, and gives the one to check the body of.
    fn redeclare(&mut self, old: FunctionId, new: FunctionId) -> FunctionId {
        let earlier = &self.module[old];
        let later = &self.module[new];
        let name = later.name.clone();
        let is_second_body = earlier.body.is_some() && later.body.is_some();
        if is_second_body || (earlier.return_type != later.return_type && !later.has_errors && !earlier.has_errors) {
            let cause = if is_second_body { causes::second_body } else { causes::other_return_type };
            self.fail(cause(name.span, &name.text).first_declared_here(earlier.name.span));
            self.module[new].has_errors = true;
            return new;
        }
        let pairs: Vec<_> =
            self.written_parameters(old).iter().copied().zip(self.written_parameters(new).to_vec()).collect();
        for (earlier, later) in pairs {
            let default = self.module[earlier].initializer.or(self.module[later].initializer);
            self.module[earlier].initializer = default;
            self.module[later].initializer = default;
        }
        let is_static = self.written_parameters(old).len() == self.module[old].parameters.len();
        let written = self.written_parameters(new).len();
        if let Some(mut definition) = self.module.functions.pop().filter(|function| function.body.is_some()) {
            if is_static {
                definition.parameters.drain(..definition.parameters.len() - written);
            }
            self.module[old] = definition;
        }
        old
    }

    pub(super) fn function_body(&mut self, function: &syntax::Function, id: FunctionId) {
        let Some(block) = function.body else { return };
        let parameters = self.module[id].parameters.clone();
        let this = parameters.first().copied().filter(|_| self.written_parameters(id).len() < parameters.len());
        let outer =
            mem::replace(&mut self.frame, FunctionState { function: Some(id), this, ..FunctionState::default() });
        self.scopes.enter(function.span);
        for parameter in parameters {
            self.declare(Kind::Value, &self.module[parameter].name.clone(), Entity::Variable(parameter));
            self.frame.is_incomplete |= self.module[parameter].ty.is_error();
            if Some(parameter) != this {
                self.record_variable(parameter, SymbolKind::Parameter, None);
            }
        }
        let body = self.body(block);
        self.scopes.leave();
        self.check_return(id, &body);

        let frame = mem::replace(&mut self.frame, outer);
        let stand_in = frame.unsupported.map(|what| vec![Stmt::new(StmtKind::Expression(what), self.span(what))]);
        let function = &mut self.module[id];
        function.has_errors |= frame.has_errors || (frame.is_incomplete && stand_in.is_none());
        function.body = Some(stand_in.unwrap_or(body));
    }

    fn check_return(&mut self, id: FunctionId, body: &[Stmt]) {
        let Function { name, return_type, .. } = &self.module[id];
        if matches!(return_type, Type::Void | Type::Error) || !can_end(&self.module, body) {
            return;
        }
        // fxc minds only where a pass gets there, which the flow tells.
        self.report(if self.frame.has_return || self.is_strict() {
            causes::may_not_return(name.span, &name.text)
        } else {
            let ty = self.module.type_name(return_type);
            causes::never_returns(name.span, &name.text, &ty)
        });
    }
}
