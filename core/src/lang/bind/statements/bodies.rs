//! The body of each function, with what a 1.x block runs before and after its Graph.

use alloc::vec::Vec;
use core::mem;

use crate::{
    diagnostic::families::dsh,
    lang::{
        ast::{Binding, Block, FunctionBody},
        bind::{
            Binder, causes,
            declarations::Signature,
            expressions::{Destination, Fit, Note, Value},
            names::{OpenFunction, Role},
        },
        bound::{Access, Body, Direction, ExprKind, FunctionId, Place, Stmt, StmtKind, Type, VariableId},
        lints,
    },
    syntax::{Ident, StmtId},
};

/// The material of a `Shader` or a layer.
const MATERIAL: VariableId = VariableId(0);

impl<'a> Binder<'a> {
    /// Custom functions come first, since a call of one reports the unknown names in its lifted calls.
    pub fn bind_bodies(&mut self) {
        for is_custom in [true, false] {
            for index in 0..self.signatures.len() {
                if self.signatures[index].declaration.custom().is_some() == is_custom {
                    self.bind_body(FunctionId(index as u32));
                }
            }
        }
        self.check_lifted_cycles();
    }

    fn bind_body(&mut self, id: FunctionId) {
        let signature = &self.signatures[id.0 as usize];
        let declaration = signature.declaration;
        let is_product = signature.product.is_some();
        self.frame = OpenFunction::new(Some(id), signature.is_legacy());
        let function = &self.program[id];
        for ((parameter, variable), declared) in
            function.parameters.iter().zip(&function.variables).zip(&signature.parameters)
        {
            let role = match parameter.direction {
                _ if declared.is_none() => Role::Base,
                Direction::In => Role::Input,
                _ => Role::Output,
            };
            let id = self.frame.add(&Ident { text: variable.name.clone(), span: variable.span }, variable.ty, role);
            if let Some(declared) = declared.filter(|_| !self.frame.is_legacy) {
                self.frame.local(id).note = Note::of_declared(&declared.variable.ty.text);
            }
        }
        for property in declaration.block.iter().flat_map(|block| &block.expanded_properties) {
            self.declare_expanded(property);
        }
        self.frame.is_in_default = true;
        self.bind_defaults(id);
        self.frame.is_in_default = false;
        match &declaration.body {
            FunctionBody::None => {}
            FunctionBody::Custom(custom) => self.program[id].body = Body::Custom(self.lifted_sites(id, custom)),
            FunctionBody::Graph(graph) => {
                let statements = self.graph(id, *graph, declaration.block.as_ref());
                if is_product && declaration.block.is_none() {
                    self.lint_missing_return(id);
                }
                if !matches!(self.program[id].body, Body::Extern(_)) {
                    self.program[id].body =
                        if is_product { Body::Product(statements) } else { Body::Helper(statements) };
                }
            }
        }
        self.program[id].variables = mem::take(&mut self.frame.variables);
    }

    fn lint_missing_return(&mut self, id: FunctionId) {
        let function = &self.program[id];
        if !self.frame.has_return && !matches!(function.result, Type::Void | Type::Error) {
            self.report(lints::no_return(function.span, &function.name, dsh(4303)));
        }
    }

    fn bind_defaults(&mut self, id: FunctionId) {
        for index in 0..self.program[id].parameters.len() {
            let Some(parameter) = self.signatures[id.0 as usize].parameters[index] else { continue };
            let ty = self.frame.variables[index].ty;
            let Some(default) = parameter.variable.value.filter(|_| ty != Type::Array) else { continue };
            let fit = if self.frame.is_legacy { Fit::Argument } else { Fit::Store };
            let value = self.initializer(default, ty, fit, Destination::Named(&parameter.variable.name.text));
            self.program[id].parameters[index].default = Some(self.add(value));
        }
    }

    fn graph(&mut self, id: FunctionId, graph: StmtId, block: Option<&'a Block>) -> Vec<Stmt> {
        let Signature { result, layer_input, .. } = self.signatures[id.0 as usize];
        let mut out = Vec::new();
        let result = result.map(|name| self.declare_result(name, self.program[id].result, &mut out));
        if let Some(name) = layer_input {
            self.separate_layer_input(name, &mut out);
        }
        if let Some(block) = block {
            self.before_graph(block, &mut out);
        }
        self.statements(graph, true, &mut out);
        for binding in block.iter().flat_map(|block| &block.bindings) {
            self.frame.statement = Some(match binding {
                Binding::Attribute { attribute, .. } => attribute.span,
                Binding::Node(node) => self.tree[*node].span,
            });
            let value = self.binding(binding);
            self.emit_value(value, &mut out);
        }
        if let Some(variable) = result {
            let ty = self.frame.variable(variable).ty;
            let span = self.frame.variable(variable).span;
            let kind = StmtKind::Return(Some(self.add(Value::new(ExprKind::Variable(variable), ty, span))));
            out.push(Stmt { kind, span });
        }
        let open = mem::take(&mut self.frame.regions);
        self.check_regions_closed(&open);
        self.check_outputs_written(id);
        let mut statements = mem::take(&mut self.frame.head);
        statements.append(&mut out);
        statements
    }

    /// A 1.x output called `Result` is a variable that starts at zero and is returned.
    fn declare_result(&mut self, name: &Ident, ty: Type, out: &mut Vec<Stmt>) -> VariableId {
        self.record_reference(name.span, Some(name.span), ty);
        let variable = self.frame.add(name, ty, Role::Output);
        let zero = Value::zero(ty, name.span).filter(|_| ty != Type::Material).map(|zero| self.add(zero));
        self.emit(StmtKind::Declare(variable, zero), name.span, out);
        variable
    }

    /// The incoming material goes to the input's own name, and the output starts empty.
    fn separate_layer_input(&mut self, name: &Ident, out: &mut Vec<Stmt>) {
        let incoming = self.add(Value::new(ExprKind::Variable(MATERIAL), Type::Material, name.span));
        let input = self.declare_local(name, Type::Material, Role::Local);
        self.emit(StmtKind::Declare(input, Some(incoming)), name.span, out);
        let output = Place { ty: Type::Material, ..self.whole_place(MATERIAL, name.span) };
        let emptied =
            self.store(output, Value::new(ExprKind::EmptyMaterial, Type::Material, name.span), Fit::Store, name.span);
        self.emit_value(emptied, out);
    }

    fn before_graph(&mut self, block: &'a Block, out: &mut Vec<Stmt>) {
        for property in &block.node_properties {
            self.declare_node_property(property, out);
        }
        for local in &block.locals {
            self.frame.statement = Some(local.span);
            let name = &local.name;
            let ty = self.value_type(&local.ty, true);
            let value =
                local.value.map(|value| self.initializer(value, ty, Fit::Store, Destination::Named(&name.text)));
            let value = value.or_else(|| Value::zero(ty, name.span)).map(|value| self.add(value));
            let variable = self.declare_local(name, ty, Role::Output);
            self.emit(StmtKind::Declare(variable, value), local.span, out);
        }
    }

    fn binding(&mut self, binding: &Binding) -> Value {
        let (attribute, value) = match binding {
            Binding::Node(node) => return self.evaluate(*node),
            Binding::Attribute { attribute, value } => (attribute, self.operand(*value)),
        };
        let span = attribute.span.to(value.span);
        let Some((id, ty)) = self.attribute(attribute) else { return Value::error(span) };
        let place = Place { variable: MATERIAL, path: alloc::vec![Access::Attribute(id)], ty, span: attribute.span };
        self.store(place, value, Fit::Binding, span)
    }

    fn check_outputs_written(&mut self, id: FunctionId) {
        let function = &self.program[id];
        for ((parameter, variable), local) in
            function.parameters.iter().zip(&self.frame.variables).zip(&self.frame.locals)
        {
            if parameter.direction == Direction::Out && local.writes == 0 && variable.ty != Type::Error {
                self.findings.push(causes::output_never_assigned(variable.span, &function.name, &variable.name));
            }
        }
    }
}
