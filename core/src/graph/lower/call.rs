//! Calls: a helper is inlined, a custom function is a Custom node, and an asset is a MaterialFunctionCall.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::{
    Lower, Lowerer,
    branch::Results,
    frame::CallFrame,
    value::{Value, wire_type},
};
use crate::{
    diagnostic::List,
    graph::{CustomSource, Node, Output, Role, ValueType, builder::Inputs, causes},
    lang::bound::{Body, Call, Direction, ExprId, Function, Site, Stmt, Type, Variable, VariableId},
    source::{Name, Span},
};

/// DreamShader's own limit on helpers that call helpers.
const MAX_INLINING: usize = 32;

impl Lowerer<'_> {
    pub(super) fn call(&mut self, call: &Call, span: Span) -> Lower<Value> {
        let function = &self.program[call.function];
        self.spend(call.arguments.len(), span)?;
        let mut arguments = Vec::with_capacity(call.arguments.len());
        for (argument, parameter) in call.arguments.iter().zip(&function.parameters) {
            arguments.push(match argument.value {
                Some(value) => Some(self.argument(value, parameter.direction)?),
                None => None,
            });
        }
        let results = match &function.body {
            Body::Helper(body) => self.inline(call, body, arguments, span)?,
            Body::Custom(sites) if !self.products.contains_key(&call.function) => {
                let caller = self.enter_frame(call, arguments, span)?;
                let results = self.custom_node(function, sites, span)?;
                self.leave_frame(*caller);
                results
            }
            _ => self.asset_call(call, arguments, span),
        };
        self.receive(call, results, span)
    }

    /// The value of a variable. A parameter's default is evaluated when it is first needed, as it may read others.
    pub(super) fn current(&mut self, variable: VariableId) -> Lower<Value> {
        let default = match self.frame.get(variable) {
            &Value::Default(default) => default,
            Value::Evaluating => return Ok(self.refuse_default(variable)),
            value => return Ok(value.clone()),
        };
        self.frame.variables[variable.0 as usize] = Value::Evaluating;
        let mut value = self.expression(default)?;
        if self.frame.has_pins {
            value = self.input_pin(variable, Some(&value));
        }
        self.frame.variables[variable.0 as usize] = value.clone();
        Ok(value)
    }

    #[cold]
    fn refuse_default(&mut self, variable: VariableId) -> Value {
        let Variable { name, span, .. } = self.variable(variable);
        self.report(causes::default_reads_itself(*span, name));
        Value::Nothing
    }

    /// A variable that nothing has assigned may be given for an `inout`, since the callee may only write it.
    fn argument(&mut self, value: ExprId, direction: Direction) -> Lower<Value> {
        let was_dead = self.is_dead;
        self.is_dead |= direction == Direction::InOut;
        let value = self.expression(value);
        self.is_dead = was_dead;
        value
    }

    /// Makes the callee's frame the current one, and returns the caller's.
    #[inline(never)]
    fn enter_frame(&mut self, call: &Call, arguments: Vec<Option<Value>>, span: Span) -> Lower<Box<CallFrame>> {
        let function = &self.program[call.function];
        self.spend(function.variables.len(), span)?;
        self.builder.span = span;
        let mut frame = CallFrame::new(call.function, function, self.builder.region);
        for (index, (parameter, argument)) in function.parameters.iter().zip(arguments).enumerate() {
            frame.variables[index] = match (argument, parameter.default) {
                (Some(value), _) => value,
                _ if parameter.direction == Direction::Out => continue,
                (None, Some(default)) => Value::Default(default),
                (None, None) => self.zero(function.variables[index].ty),
            };
        }
        let caller = Box::new(mem::replace(&mut self.frame, frame));
        for variable in 0..function.parameters.len() as u32 {
            self.current(VariableId(variable))?;
        }
        Ok(caller)
    }

    #[inline(never)]
    fn leave_frame(&mut self, caller: CallFrame) {
        self.builder.region = mem::replace(&mut self.frame, caller).outer_region;
    }

    fn inline(&mut self, call: &Call, body: &[Stmt], arguments: Vec<Option<Value>>, span: Span) -> Lower<Results> {
        if self.inlining.contains(&call.function) || self.inlining.len() == MAX_INLINING {
            return Ok(self.refuse_inlining(call, span));
        }
        self.inlining.push(call.function);
        let caller = self.enter_frame(call, arguments, span)?;
        let results = self.run_body(body)?;
        self.leave_frame(*caller);
        self.inlining.pop();
        Ok(results)
    }

    #[cold]
    fn refuse_inlining(&mut self, call: &Call, span: Span) -> Results {
        let program = self.program;
        let name = &program[call.function].name;
        if let Some(start) = self.inlining.iter().position(|&function| function == call.function) {
            let through = &self.inlining[start + 1..];
            self.report(if through.is_empty() {
                causes::recursion(span, name)
            } else {
                causes::indirect_recursion(span, name, List::names(through.iter().map(|&id| program[id].name.as_str())))
            });
        } else {
            self.report(causes::calls_too_deep(span, name, MAX_INLINING));
        }
        Results { value: Some(Value::Nothing), outputs: Default::default() }
    }

    /// The node of a custom function whose frame is the current one.
    pub(super) fn custom_node(&mut self, function: &Function, sites: &[Site], span: Span) -> Lower<Results> {
        let mut inputs = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            if parameter.direction != Direction::Out {
                let value = self.frame.variables[index].clone();
                let Variable { name, span, .. } = &function.variables[index];
                inputs.extend(self.pin_wire(&value, *span).map(|wire| (name.clone(), wire)));
            }
        }
        let mut lifted = self.called.remove(&function.span).unwrap_or_default();
        lifted.resize(sites.len(), ValueType::Float(1));
        for (site, ty) in sites.iter().zip(&mut lifted) {
            let value = self.expression(site.value)?;
            let Some(wire) = self.pin_wire(&value, self.program[site.value].span) else { continue };
            inputs.push((site.input.clone(), wire));
            // The code is the same for every call, so its input is as wide as the widest that any call gives.
            match self.builder.ty(wire) {
                ValueType::Float(width) => *ty = ValueType::Float(width.max(ty.width())),
                ValueType::Any => {}
                other => *ty = other,
            }
        }
        self.called.insert(function.span, lifted);
        Ok(self.call_node(function, Role::Custom(CustomSource::Function(function.span)), inputs, span))
    }

    #[inline(never)]
    fn asset_call(&mut self, call: &Call, arguments: Vec<Option<Value>>, span: Span) -> Results {
        let function = &self.program[call.function];
        let path = match (&function.body, self.products.get(&call.function)) {
            (Body::Extern(path), _) => path.as_str(),
            (_, Some(&product)) => {
                self.product_calls.last_mut().into_iter().for_each(|calls| calls.push((product, span)));
                &self.program.products[product].path
            }
            _ => &function.name,
        };
        let mut inputs = Vec::new();
        let mut connected = 0;
        let mut bit = 1_u64;
        for ((parameter, argument), value) in function.parameters.iter().zip(&call.arguments).zip(arguments) {
            if let (Some(expression), Some(value)) = (argument.value, value)
                && let Some(wire) = self.pin_wire(&value, self.program[expression].span)
            {
                inputs.push((parameter.pin.clone(), wire));
                connected |= bit;
            }
            if parameter.direction != Direction::Out {
                bit <<= 1;
            }
        }
        self.call_node(function, Role::Call(path.into(), connected), inputs, span)
    }

    /// One node, whose outputs are the return value and then the `out` parameters.
    #[inline(never)]
    fn call_node(&mut self, function: &Function, role: Role, inputs: Inputs, span: Span) -> Results {
        let is_custom = matches!(role, Role::Custom(_));
        let result = (function.result != Type::Void).then_some((&function.result_pin, function.result));
        let parameters = function.parameters.iter().zip(&function.variables);
        let written = parameters.filter(|(parameter, _)| parameter.direction != Direction::In);
        let written = written.map(|(it, variable)| (if is_custom { &variable.name } else { &it.pin }, variable.ty));
        let mut outputs: Vec<_> =
            result.into_iter().chain(written).map(|(pin, ty)| self.output(pin, ty, span)).collect();
        let count = outputs.len() as u32;
        if outputs.is_empty() {
            outputs.push(Output::new("Result", ValueType::Float(1)));
        }
        self.builder.span = span;
        let class = if is_custom { "Custom" } else { "MaterialFunctionCall" };
        let node = self.builder.add(Node::new(class, role, inputs, outputs));
        let mut values = (0..count).map(|output| self.value_of(node.output(output)));
        Results { value: result.and_then(|_| values.next()), outputs: values.collect() }
    }

    pub(super) fn output(&mut self, pin: &Name, ty: Type, span: Span) -> Output {
        match ty {
            Type::Matrix(..) => self.report(causes::matrix_output(span, pin)),
            Type::Struct(_) => self.report(causes::struct_output(span, pin)),
            _ => {}
        }
        Output::new(pin.clone(), wire_type(ty).unwrap_or(ValueType::Any))
    }

    /// Copies the outputs to their receivers, and gives the call's value.
    #[inline(never)]
    fn receive(&mut self, call: &Call, results: Results, span: Span) -> Lower<Value> {
        let function = &self.program[call.function];
        self.builder.span = span;
        let mut value = results.value.unwrap_or_else(|| self.zero(function.result));
        if let Some(place) = &call.result_receiver {
            self.store(place, value.clone())?;
        }
        let parameters = function.parameters.iter().enumerate();
        for (output, (index, _)) in parameters.filter(|(_, it)| it.direction != Direction::In).enumerate() {
            let output = results.outputs.get(output).cloned().unwrap_or(Value::Nothing);
            if call.selected == Some(index as u32) {
                value = self.require_set(output.clone(), function.variables[index].ty, span);
            }
            if let Some(place) = &call.arguments[index].receiver {
                self.store(place, output)?;
            }
        }
        Ok(value)
    }
}
