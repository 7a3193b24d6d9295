//! Declarations of variables and type names, wherever they stand.

use alloc::{format, string::String, vec::Vec};

use super::{
    Checker,
    declared::{Declared, has},
    scope::{Entity, Kind},
};
use crate::{
    hlsl::{
        causes,
        constant::{self, Reads},
        index::SymbolKind,
        tree::*,
    },
    syntax::{self, Declaration, Declarator, ExprKind as Syntax, TypeRefKind},
    types::{Scalar, Type},
};

impl Checker<'_> {
    /// `block` takes the statements of a declaration in a function; it is `None` at file scope.
    pub(super) fn declaration(&mut self, declaration: &Declaration, mut block: Option<&mut Vec<Stmt>>) {
        let modifiers = &declaration.modifiers;
        if declaration.declarators.is_empty() && matches!(declaration.ty.kind, TypeRefKind::Named { .. }) {
            // `struct Name;` announces a struct that nothing can use before its definition.
            return;
        }
        let declared = self.declared(modifiers, &declaration.ty);
        for declarator in &declaration.declarators {
            if has(modifiers, "typedef") {
                self.type_definition(&declared, declarator);
                continue;
            }
            let storage = match block {
                _ if has(modifiers, "static") || has(modifiers, "groupshared") => Storage::Static,
                Some(_) => Storage::Local,
                None => Storage::Uniform,
            };
            self.check_variable(declaration, &declared, declarator);
            self.frame.declaring = Some(declarator.name.clone());
            let id = self.variable(&declared, modifiers, declarator, storage);
            self.frame.declaring = None;
            if let ([modifier], Storage::Uniform) = (modifiers.as_slice(), storage)
                && modifier.text == "const"
            {
                self.plain_constants.insert(id, modifier.span.at_start());
            }
            self.declare(Kind::Value, &declarator.name, Entity::Variable(id));
            self.record_variable(id, SymbolKind::Variable, None);
            if let Some(block) = block.as_mut().filter(|_| self.module[id].storage == Storage::Local) {
                let kind = self.local_declaration(id, storage);
                block.push(Stmt::new(kind, declaration.span));
            }
        }
    }

    /// A `static` whose initialiser reads locals gets its value when its declaration is first reached. That is how a
    /// Custom node hands its inputs to the methods of a local struct.
    fn local_declaration(&mut self, id: VariableId, stated: Storage) -> StmtKind {
        let is_static = stated == Storage::Static && self.module.is_plain_data(&self.module[id].ty);
        let variable = &mut self.module[id];
        match variable.initializer.take() {
            Some(value) if is_static && variable.value.is_none() => {
                variable.storage = Storage::Static;
                variable.is_written = true;
                let name = Ident { text: format!("{}IsSet", variable.name.text).into(), span: variable.name.span };
                let span = name.span;
                let flag = self.add_variable(name, Type::BOOL, Storage::Static);
                self.module[flag].is_written = true;
                let [is_set, target] = [flag, id].map(|id| self.read(id));
                let yes = self.literal(Scalar::Bool, 1.0);
                let stores = [self.store(is_set, yes), self.store(target, value)];
                let body = stores.map(|store| Stmt::new(StmtKind::Expression(store), span)).into();
                let is_first = self.unary(Some(UnaryOperator::Not), is_set);
                StmtKind::If { arms: [(is_first, body)].into(), otherwise: Vec::new() }
            }
            initializer => StmtKind::Declare(id, initializer),
        }
    }

    pub(super) fn type_definition(&mut self, declared: &Declared, declarator: &Declarator) {
        let name = &declarator.name;
        let ty = self.array_of(declared.ty.clone(), &declarator.dimensions, false);
        if let Type::Struct(id) = ty {
            let own_name = &mut self.module[id].name;
            if own_name.text == name.text {
                return;
            } else if own_name.text.is_empty() {
                *own_name = name.clone();
            }
        }
        let module = &self.module;
        let scope = self.scopes.extent(name.span);
        self.recorder.declared(name, SymbolKind::Type, scope, None, || {
            format!("typedef {} {}", module.type_name(&ty), name.text)
        });
        self.declare(Kind::Type, name, Entity::Type(Declared { ty, ..declared.clone() }));
    }

    /// Makes the variable, with its initialiser, and leaves it to the caller to bring it into scope.
    pub(super) fn variable(
        &mut self,
        declared: &Declared,
        modifiers: &[Ident],
        declarator: &Declarator,
        mut storage: Storage,
    ) -> VariableId {
        let name = &declarator.name;
        let mut ty = self.array_of(declared.ty.clone(), &declarator.dimensions, declarator.initializer.is_some());
        if *ty.innermost() == Type::Void {
            self.fail(causes::void_variable(name.span, &name.text));
            ty = Type::Error;
        }
        // The host's own objects, such as `VertexShader s[2] = { compile … }`, hold nothing that a shader reads.
        let is_null = |id: syntax::ExprId| matches!(&self.tree[id].kind, Syntax::Name(name) if name.text == "NULL");
        let is_empty = |id| matches!(ty.innermost(), Type::Opaque(_)) || (ty.is_resource() && is_null(id));
        let written = declarator.initializer.filter(|&id| !is_empty(id));
        let first_new = self.module.expressions.len();
        let mut initializer = written.map(|id| self.initializer(id, &mut ty));
        if let Some(initializer) = initializer.filter(|_| storage == Storage::Static) {
            self.check_static_initializer(initializer, name, modifiers);
        }
        if storage != Storage::Local && initializer.is_some() {
            let parts = &self.module.expressions[first_new..];
            if storage == Storage::Static && self.facts[first_new..].iter().any(|facts| facts.reads_locals) {
                storage = Storage::Local;
            } else if parts.iter().any(|part| matches!(part.kind, ExprKind::Error)) {
                initializer = Some(self.frame.unsupported.unwrap_or_else(|| self.error()));
            }
        }
        if declared.is_const && declarator.initializer.is_none() && storage == Storage::Local {
            self.fail(causes::constant_without_value(name.span, &name.text));
        }
        let is_refused = self.is_strict() && storage == Storage::Uniform && self.reads_variables(first_new);
        if let Some(initializer) = initializer.filter(|_| is_refused) {
            self.report(causes::uniform_value_not_literal(self.span(initializer), &name.text));
        }
        let value = initializer.filter(|_| !is_refused && (declared.is_const || storage != Storage::Local));
        let value = value.and_then(|initializer| self.initial_value(initializer, storage, name));
        let states: Vec<_> = declarator.states.iter().map(State::from).collect();
        let texture = declarator.states.iter().find(|state| state.name.text.eq_ignore_ascii_case("Texture"));
        let texture = texture.and_then(|state| self.state_texture(&state.value));
        let id = self.add_variable(name.clone(), ty, storage);
        let variable = &mut self.module[id];
        variable.interface = declared.interface(modifiers, &declarator.semantics);
        variable.is_const = declared.is_const;
        variable.initializer = initializer;
        variable.value = value;
        variable.states = states;
        variable.texture = texture;
        variable.register.clone_from(&declarator.register);
        id
    }

    fn initial_value(&mut self, initializer: ExprId, storage: Storage, name: &Ident) -> Option<Vec<f64>> {
        let ty = self.ty(initializer);
        if !matches!(ty.innermost(), Type::Numeric(_) | Type::Struct(_)) || !self.expand(0, name.span) {
            return None;
        }
        let is_zero = matches!(self.module[initializer].kind, ExprKind::Zero);
        let reads = if storage == Storage::Uniform { Reads::InitialValues } else { Reads::Constants };
        let value = constant::evaluate(&self.module, initializer, reads);
        if value.is_none() && storage == Storage::Uniform && !is_zero {
            self.report(causes::uniform_value_not_constant(self.span(initializer), &name.text));
        }
        value.filter(|value| value.len() <= 16 || self.expand(value.len() as u64, name.span))
    }

    /// mgfxc takes the name as it stands, so one that nothing declares is no error.
    fn state_texture(&mut self, name: &Ident) -> Option<VariableId> {
        match self.resolve(Kind::Value, name)? {
            Entity::Variable(id) if matches!(self.module[id].ty, Type::Texture(_)) => Some(id),
            _ => None,
        }
    }

    pub(super) fn record_variable(&mut self, id: VariableId, kind: SymbolKind, owner: Option<Type>) {
        if self.recorder.is_on() {
            let name = &self.module[id].name;
            let detail = self.describe(id);
            let scope = self.scopes.extent(name.span).filter(|_| owner.is_none());
            self.recorder.declared(name, kind, scope, owner, || detail);
        }
    }

    /// `out float3 normal`
    pub(super) fn describe(&self, id: VariableId) -> String {
        let Variable { name, ty, storage, is_const, .. } = &self.module[id];
        let storage = match storage {
            Storage::Static => "static ",
            Storage::Parameter(Direction::Out) => "out ",
            Storage::Parameter(Direction::InOut) => "inout ",
            Storage::Parameter(Direction::Uniform) => "uniform ",
            _ => "",
        };
        format!("{storage}{}{} {}", if *is_const { "const " } else { "" }, self.module.type_name(ty), name.text)
    }
}
