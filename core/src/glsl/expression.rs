//! Expressions: their effects become statements, and what is left is a [`Value`].

use alloc::vec::Vec;

use super::{
    Writer, causes, conversion, effects::writes_back, operators::is_native, representation::element, structs::Part,
    value::Value,
};
use crate::{
    hlsl::{BinaryOperator, ExprId, ExprKind, FunctionId, Storage, VariableId, indexable_parts},
    source::Span,
    types::{Numeric, Scalar, Type},
};

/// Browsers refuse an expression a few hundred levels deep, so a deeper one is cut at a temporary.
const MAX_DEPTH: u32 = 48;

impl Writer<'_> {
    pub(super) fn value(&mut self, id: ExprId) -> Value {
        let value = self.last_value(id);
        let expression = &self.module[id];
        let is_impure_call = matches!(expression.kind, ExprKind::Call(callee, _) if self.effects.in_call_of(callee));
        if is_impure_call || value.depth > MAX_DEPTH { self.spill(value, &expression.ty) } else { value }
    }

    /// As [`Self::value`], for a caller that writes the text at once and exactly once: it can be a call with an effect.
    pub(super) fn last_value(&mut self, id: ExprId) -> Value {
        if !self.step() {
            return Value::name("untranslated");
        }
        let expression = &self.module[id];
        let ty = &expression.ty;
        match &expression.kind {
            ExprKind::Error => self.body.refuse(causes::code_with_error(expression.span)),
            ExprKind::Unsupported(what) => self.body.refuse(causes::unsupported(expression.span, (**what).clone())),
            ExprKind::Literal(number) => Value::literal(*number, ty.numeric().map_or(Scalar::Float, |it| it.scalar)),
            ExprKind::Zero => self.zero(ty),
            ExprKind::Variable(variable) => self.variable(*variable, expression.span),
            ExprKind::Member(..) | ExprKind::Swizzle(..) | ExprKind::Index(..) => {
                let part = self.part(id, false);
                self.gather(part, ty)
            }
            ExprKind::Convert(operand) => self.conversion(*operand, ty),
            ExprKind::Construct(parts) => self.construction(parts, ty),
            ExprKind::Unary(operator, operand) => self.unary(*operator, *operand),
            ExprKind::Binary(operator, left, right) => self.binary(*operator, *left, *right),
            ExprKind::Select { condition, accept, reject } => self.select(*condition, *accept, *reject),
            ExprKind::Assign { target, value } => self.assign(*target, *value),
            ExprKind::Increment { target, is_decrement, is_postfix } => {
                self.increment(*target, *is_decrement, *is_postfix)
            }
            ExprKind::Sequence(steps) => self.sequence(steps, ty),
            ExprKind::Call(function, arguments) => self.call(*function, arguments),
            ExprKind::Intrinsic(intrinsic, arguments) => self.intrinsic(*intrinsic, arguments, ty),
            ExprKind::Texture(access) => self.texture(access, expression),
        }
    }

    /// Evaluates an expression for its effects alone.
    pub(super) fn perform(&mut self, id: ExprId) {
        match &self.module[id].kind {
            ExprKind::Increment { target, is_decrement, .. } => drop(self.increment(*target, *is_decrement, false)),
            ExprKind::Sequence(steps) => steps.iter().for_each(|&step| self.perform(step)),
            ExprKind::Call(function, arguments) => {
                let call = self.call(*function, arguments);
                if !call.is_cheap {
                    self.body.line(&[&call.text, ";"]);
                }
            }
            _ => drop(self.value(id)),
        }
    }

    /// Evaluates operands from left to right. One that a later effect could change is put into a temporary.
    pub(super) fn values(&mut self, ids: &[ExprId]) -> Vec<Value> {
        let last_effect = ids.iter().rposition(|&id| self.effects.in_expression(id)).unwrap_or(0);
        ids.iter().enumerate().map(|(index, &id)| self.operand(id, index < last_effect)).collect()
    }

    pub(super) fn pair(&mut self, left: ExprId, right: ExprId) -> (Value, Value) {
        (self.operand(left, self.effects.in_expression(right)), self.value(right))
    }

    fn operand(&mut self, id: ExprId, precedes_an_effect: bool) -> Value {
        if !precedes_an_effect {
            return self.value(id);
        }
        let value = self.last_value(id);
        if value.is_constant { value } else { self.spill(value, &self.module[id].ty) }
    }

    fn sequence(&mut self, steps: &[ExprId], ty: &Type) -> Value {
        let (last, earlier) = match steps.split_last() {
            Some((&last, earlier)) if *ty != Type::Void => (Some(last), earlier),
            _ => (None, steps),
        };
        earlier.iter().for_each(|&step| self.perform(step));
        last.map_or_else(Value::nothing, |last| self.value(last))
    }

    fn variable(&mut self, id: VariableId, span: Span) -> Value {
        let variable = &self.module[id];
        if let Some(local) = self.body.locals.get(&id) {
            let mut value = Value::name(&local.name);
            value.is_constant = local.is_constant;
            if !local.is_in_scope {
                self.body.escaped.insert(id);
            }
            return value;
        }
        match (variable.storage, &variable.value, variable.ty.numeric()) {
            _ if !self.has_data(&variable.ty) => Value::nothing(),
            (Storage::Uniform | Storage::Static, ..) => self.global(id),
            (Storage::Temporary, ..) => {
                self.declare(id, None);
                self.variable(id, span)
            }
            // A constant of the function around a static variable or a local struct's method.
            (Storage::Local, Some(components), Some(numeric)) => {
                let scalar = Numeric::scalar(numeric.scalar);
                let parts = components.iter().map(|&number| (Value::literal(number, numeric.scalar), scalar));
                self.construct(numeric, parts.collect())
            }
            _ => self.body.refuse(causes::use_outside_function(span, &variable.name.text)),
        }
    }

    /// What can be assigned to. Unlike a value, it is never moved into a temporary.
    fn place(&mut self, id: ExprId) -> Part {
        self.part(id, true)
    }

    fn part(&mut self, id: ExprId, is_place: bool) -> Part {
        let module = self.module;
        let (ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Index(base, _)) = module[id].kind
        else {
            return self.value(id).into();
        };
        let whole = match module[id].kind {
            // A variable is read where its part is; any other value is complete before the index is evaluated.
            ExprKind::Index(_, index) if module.root(base).is_none() => {
                self.operand(base, self.effects.in_expression(index)).into()
            }
            ExprKind::Member(..) => self.part(base, is_place),
            _ if is_place => self.place(base),
            _ => self.value(base).into(),
        };
        match (&module[id].kind, &module[base].ty) {
            (ExprKind::Member(_, member), Type::Struct(owner)) => self.member(whole, *owner, *member),
            (ExprKind::Index(_, index), ty) => self.indexed(whole.value, ty, *index).into(),
            (ExprKind::Swizzle(_, places), _) => {
                whole.value.swizzle(&places[..self.numeric(id).components().into()]).into()
            }
            _ => whole,
        }
    }

    fn indexed(&mut self, whole: Value, ty: &Type, index_id: ExprId) -> Value {
        let (length, _) = indexable_parts(ty);
        let mut index = self.value(index_id);
        if index.is_constant && self.known_index(index_id).is_none_or(|known| known >= length) {
            // GLSL refuses a constant index out of range, even in code that never runs.
            index = Value::call("clamp", [Value::call("int", [index]), Value::int(0), Value::int(length.max(1) - 1)]);
        } else if !index.is_constant && self.effects.in_expression(index_id) {
            index = self.spill(index, &self.module[index_id].ty);
        }
        match ty {
            Type::Array(inner, _) if !whole.is_nothing() => element(whole, &index, inner),
            Type::Numeric(numeric) => conversion::indexed(whole, *numeric, &index),
            _ => Value::nothing(),
        }
    }

    /// The value of a literal, of a named constant, or of plain arithmetic on them.
    pub(super) fn known_number(&self, id: ExprId) -> Option<f64> {
        let is_integer = |id: ExprId| self.module[id].ty.numeric().is_some_and(|it| it.scalar != Scalar::Float);
        match self.module[id].kind {
            ExprKind::Literal(number) => Some(number),
            ExprKind::Convert(operand) if is_integer(operand) => self.known_number(operand).filter(|it| *it >= 0.0),
            ExprKind::Convert(operand) if !is_integer(id) => self.known_number(operand),
            ExprKind::Binary(BinaryOperator::Add, a, b) => Some(self.known_number(a)? + self.known_number(b)?),
            ExprKind::Binary(BinaryOperator::Subtract, a, b) => Some(self.known_number(a)? - self.known_number(b)?),
            ExprKind::Variable(id) => {
                let variable = &self.module[id];
                let is_fixed = variable.is_const && matches!(variable.storage, Storage::Static | Storage::Local);
                variable.value.as_deref().filter(|value| is_fixed && value.len() == 1).map(|value| value[0])
            }
            _ => None,
        }
        .filter(|_| self.module[id].ty.numeric().is_some_and(|numeric| numeric.scalar != Scalar::Bool))
    }

    pub(super) fn known_index(&self, id: ExprId) -> Option<u32> {
        self.known_number(id).filter(|number| *number >= 0.0).map(|number| number as u32)
    }

    fn conversion(&mut self, operand: ExprId, ty: &Type) -> Value {
        let (Some(from), Some(to)) = (self.module[operand].ty.numeric(), ty.numeric()) else {
            return self.value(operand);
        };
        match self.module[operand].kind {
            ExprKind::Literal(number) if from.scalar != Scalar::Float || to.scalar == Scalar::Float => {
                self.spread(Value::literal(number, to.scalar), to)
            }
            _ => {
                let value = self.value(operand);
                self.convert(value, from, to)
            }
        }
    }

    fn construction(&mut self, parts: &[ExprId], ty: &Type) -> Value {
        let values = self.values(parts);
        let Some(numeric) = ty.numeric() else { return self.aggregate(ty, values) };
        if !numeric.is_matrix() {
            return conversion::from_rows(numeric, values);
        }
        let types = parts.iter().map(|&part| self.module[part].ty.numeric().unwrap_or(numeric));
        let parts = values.into_iter().zip(types).collect();
        self.construct(numeric, parts)
    }

    fn assign(&mut self, target: ExprId, source: ExprId) -> Value {
        let module = self.module;
        self.assign_resources(target, source);
        if let ExprKind::Variable(id) = module[target].kind
            && module[id].storage == Storage::Temporary
            && !self.body.locals.contains_key(&id)
        {
            let value = self.last_value(source);
            self.declare(id, Some(value));
            return self.variable(id, module[target].span);
        }
        let (operator, source) = match module[source].kind {
            ExprKind::Binary(operator, left, right)
                if left == target && is_native(operator, &module[left].ty, &module[right].ty) =>
            {
                (operator.symbol(), right)
            }
            _ => ("", source),
        };
        let is_plain = operator.is_empty() && matches!(module[target].kind, ExprKind::Variable(_));
        let value =
            if is_plain { self.last_value(source) } else { self.operand(source, self.effects.in_expression(target)) };
        let place = self.place(target);
        match operator {
            _ if place.value.is_nothing() => {}
            "" => self.scatter(&place, &module[target].ty, value),
            _ => self.body.line(&[&place.value.text, " ", operator, "= ", &value.text, ";"]),
        }
        self.gather(place, &module[target].ty)
    }

    fn increment(&mut self, target: ExprId, is_decrement: bool, keeps_old_value: bool) -> Value {
        let place = self.place(target).value;
        let result = if keeps_old_value { self.spill(place.clone(), &self.module[target].ty) } else { place.clone() };
        self.body.line(&[&place.text, if is_decrement { "--;" } else { "++;" }]);
        result
    }

    fn call(&mut self, function: FunctionId, arguments: &[ExprId]) -> Value {
        let module = self.module;
        let last_effect = arguments.iter().rposition(|&id| self.effects.in_expression(id)).unwrap_or(0);
        let mut values = Vec::with_capacity(arguments.len());
        let mut slots = Vec::new();
        let mut copies = Vec::new();
        for (index, (&parameter, &argument)) in module[function].parameters.iter().zip(arguments).enumerate() {
            let value = match writes_back(module, parameter).then(|| self.place(argument)) {
                Some(place) if place.is_spliced() => {
                    let ty = &module[argument].ty;
                    let gathered = self.gather(place.clone(), &module[argument].ty);
                    let copy = self.spill(gathered, ty);
                    copies.push((place, ty, copy.clone()));
                    copy
                }
                Some(place) => place.value,
                None => self.operand(argument, index < last_effect),
            };
            values.extend(Some(value).filter(|value| !value.is_nothing()));
            slots.extend(self.resources(argument));
            self.note_argument(parameter, argument);
        }
        let mut call = match self.call_for_each_choice(function, arguments, &slots, &values) {
            Some(call) => call,
            None => Value::call_at_run_time(&self.function(function, slots), values),
        };
        if !self.has_data(&module[function].return_type) {
            self.body.line(&[&call.text, ";"]);
            call = Value::nothing();
        } else if !copies.is_empty() {
            call = self.spill(call, &module[function].return_type);
        }
        copies.into_iter().for_each(|(place, ty, copy)| self.scatter(&place, ty, copy));
        call
    }
}
