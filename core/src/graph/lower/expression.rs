//! Expressions.

use alloc::vec::Vec;

use super::{
    Lower, Lowerer,
    value::{Value, wire_type},
};
use crate::{
    builtins::Math,
    diagnostic::families::dsh,
    graph::{ValueType, Wire, causes, phrases},
    lang::{
        bound::{Expr, ExprId, ExprKind, Place, Step, StepKind, Type, Variable, VariableId},
        lints,
    },
    source::Span,
};

impl<'a> Lowerer<'a> {
    pub(super) fn expression(&mut self, id: ExprId) -> Lower<Value> {
        let expression = &self.program[id];
        self.enter(expression.span)?;
        let value = match &expression.kind {
            _ if matches!(expression.ty, Type::Matrix(..)) => Ok(self.refuse_matrix(expression)),
            ExprKind::Variable(variable) => self.read_variable(*variable, expression),
            ExprKind::Chain { base, steps } => self.chain(*base, steps),
            ExprKind::Math(op, operands) => self.math_call(*op, operands, expression.span),
            ExprKind::Append(parts) => self.construct_vector(parts, expression),
            ExprKind::Struct(fields) => self.construct_struct(fields, expression),
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, *otherwise),
            ExprKind::Increment { place, amount, gives_old_value } => self.increment(place, *amount, *gives_old_value),
            ExprKind::Sample { texture, coordinates, level } => {
                self.sample(*texture, *coordinates, *level, expression.span)
            }
            ExprKind::Call(call) => self.call(call, expression.span),
            ExprKind::Node(call) => self.node_call(call, None, expression.ty, expression.span),
            _ => Ok(self.leaf(expression)),
        };
        self.leave();
        value
    }

    /// The wire of an expression that is a number.
    pub(super) fn number(&mut self, id: ExprId) -> Lower<Wire> {
        let value = self.expression(id)?;
        Ok(self.wire_or_zero(&value))
    }

    /// What has been reported goes on as zero, since its graph is never used.
    pub(super) fn wire_or_zero(&mut self, value: &Value) -> Wire {
        match *value {
            Value::Wire(wire) => wire,
            _ => self.builder.scalar(0.0),
        }
    }

    pub(super) fn variable(&self, id: VariableId) -> &'a Variable {
        let program = self.program;
        &program.functions[self.frame.function.map_or(0, |function| function.0 as usize)].variables[id.0 as usize]
    }

    /// The value on a wire, where a material is a map of attributes.
    pub(super) fn value_of(&self, wire: Wire) -> Value {
        match self.builder.ty(wire) {
            ValueType::Material => Value::material(Some(wire)),
            _ => Value::Wire(wire),
        }
    }

    pub(super) fn convert(&mut self, value: Value, ty: Type) -> Value {
        match (&value, wire_type(ty)) {
            (&Value::Wire(wire), Some(ValueType::Float(width))) => Value::Wire(self.builder.fit(wire, width)),
            (&Value::Wire(wire), Some(ty)) => {
                self.builder.settle(wire, ty);
                self.value_of(wire)
            }
            _ => value,
        }
    }

    /// Reports a read of what is not assigned on every path. A struct may be copied before its fields are.
    pub(super) fn require_set(&mut self, value: Value, ty: Type, read: Span) -> Value {
        match (&value, ty) {
            _ if value.is_set() => value,
            (_, Type::Struct(_)) => value,
            (Value::Unset, Type::Material) => Value::material(None),
            _ if self.is_dead => self.zero(ty),
            _ => self.refuse_unset(&value, &self.quote(read), read),
        }
    }

    #[cold]
    pub(super) fn refuse_unset(&mut self, value: &Value, name: &str, read: Span) -> Value {
        self.report(match *value {
            Value::HalfSet(condition) => causes::half_assigned(condition, name).label(read, phrases::read_here()),
            _ => causes::read_unassigned(read, name),
        });
        Value::Nothing
    }

    /// What stands in for a value that is left out.
    pub(super) fn zero(&mut self, ty: Type) -> Value {
        match ty {
            Type::Numeric(..) | Type::Any => Value::Wire(self.builder.scalar(0.0)),
            Type::Material => self.empty_material(),
            _ => Value::Nothing,
        }
    }

    #[inline(never)]
    fn leaf(&mut self, expression: &Expr) -> Value {
        self.builder.span = expression.span;
        match expression.kind {
            ExprKind::Constant(value) => Value::Wire(self.builder.constant(value)),
            ExprKind::EmptyMaterial => self.empty_material(),
            ExprKind::Parameter(id) => self.parameter(id),
            _ => {
                self.has_failed |= expression.ty == Type::Error;
                Value::Nothing
            }
        }
    }

    #[cold]
    fn refuse_matrix(&mut self, expression: &Expr) -> Value {
        let is_reported =
            matches!(expression.kind, ExprKind::Variable(variable) if self.frame.get(variable).is(&Value::Nothing));
        if !is_reported {
            let text = self.quote(expression.span);
            self.report(causes::matrix_value(expression.span, &text));
        }
        Value::Nothing
    }

    /// An `out` parameter that is not written yet reads as zero.
    pub(super) fn readable(&mut self, id: VariableId, read: Span) -> Lower<Value> {
        let value = self.current(id)?;
        let ty = self.variable(id).ty;
        let parameters = self.frame.function.map_or(0, |function| self.program[function].parameters.len());
        let is_output = (id.0 as usize) < parameters && matches!((&value, ty), (Value::Unset, Type::Numeric(..)));
        if is_output && self.frame.has_pins && !self.is_dead {
            self.report(lints::output_read_early(read, &self.variable(id).name, dsh(4303)));
        }
        Ok(if is_output { self.zero(ty) } else { value })
    }

    fn read_variable(&mut self, variable: VariableId, expression: &Expr) -> Lower<Value> {
        let value = self.readable(variable, expression.span)?;
        let was_set = value.is_set();
        let value = self.require_set(value, expression.ty, expression.span);
        if !was_set && value.is(&Value::Nothing) {
            // One message is enough for all the reads that follow.
            self.frame.set(variable, Value::Nothing);
        }
        Ok(value)
    }

    fn chain(&mut self, base: ExprId, steps: &[Step]) -> Lower<Value> {
        let mut value = self.expression(base)?;
        let mut ty = self.program[base].ty;
        for step in steps {
            self.spend(1, step.span)?;
            value = match &step.kind {
                StepKind::Binary(op, right) => {
                    let right = self.expression(*right)?;
                    self.operate(*op, &[value, right], 1, step.span)
                }
                StepKind::Feed(pin, call) => self.node_call(call, Some((pin, value)), step.ty, step.span)?,
                StepKind::Store(place, op) => self.assign(place, *op, value, step.span)?,
                _ => self.plain_step(value, ty, step),
            };
            ty = step.ty;
        }
        Ok(value)
    }

    #[inline(never)]
    fn plain_step(&mut self, value: Value, ty: Type, step: &Step) -> Value {
        self.builder.span = step.span;
        match step.kind {
            StepKind::Access(access) => self.read_part(&value, ty, access, step.ty, step.span),
            StepKind::Unary(op) => self.operate(op, &[value], 1, step.span),
            _ => self.convert(value, step.ty),
        }
    }

    #[inline(never)]
    pub(super) fn operate(&mut self, op: Math, operands: &[Value], width: u8, span: Span) -> Value {
        let wire = |value: &Value| if let Value::Wire(wire) = *value { Some(wire) } else { None };
        let Some(wires) = operands.iter().map(wire).collect::<Option<Vec<_>>>() else { return Value::Nothing };
        self.builder.span = span;
        let width = width.max(self.builder.widest(wires.iter().copied()).width());
        let result = self.builder.math(op, &wires, width);
        self.lint_folding(op, &wires, result, span);
        Value::Wire(result)
    }

    fn math_call(&mut self, op: Math, operands: &[ExprId], span: Span) -> Lower<Value> {
        let values = self.expressions(operands)?;
        self.lint_unspread(op, operands, &values);
        let width = operands.iter().filter_map(|&operand| self.program[operand].ty.width()).max();
        Ok(self.operate(op, &values, width.unwrap_or(1), span))
    }

    fn expressions(&mut self, ids: &[ExprId]) -> Lower<Vec<Value>> {
        let mut values = Vec::with_capacity(ids.len());
        for &id in ids {
            values.push(self.expression(id)?);
        }
        Ok(values)
    }

    fn construct_vector(&mut self, parts: &[ExprId], expression: &Expr) -> Lower<Value> {
        let values = self.expressions(parts)?;
        Ok(self.join_parts(parts, &values, expression))
    }

    /// A part that only the engine can type takes the components that the others leave.
    #[inline(never)]
    fn join_parts(&mut self, parts: &[ExprId], values: &[Value], expression: &Expr) -> Value {
        self.builder.span = expression.span;
        let wires: Vec<_> = values.iter().map(|value| self.wire_or_zero(value)).collect();
        let width =
            |(&part, &wire): (&ExprId, &Wire)| self.program[part].ty.width().unwrap_or(self.builder.ty(wire).width());
        let mut widths: Vec<_> = parts.iter().zip(&wires).map(width).collect();
        let wanted = expression.ty.width().unwrap_or(4);
        let mut total = widths.iter().sum::<u8>();
        for (width, _) in widths.iter_mut().zip(parts).filter(|(_, part)| self.program[**part].ty == Type::Any) {
            let others = total - *width;
            *width = wanted.saturating_sub(others).max(1);
            total = others + *width;
        }
        let wires: Vec<_> =
            wires.into_iter().zip(widths).map(|(wire, width)| self.builder.spread(wire, width)).collect();
        Value::Wire(self.builder.append(&wires))
    }

    fn construct_struct(&mut self, fields: &[ExprId], expression: &Expr) -> Lower<Value> {
        self.check_struct_depth(expression.ty, expression.span)?;
        Ok(Value::of_fields(&self.expressions(fields)?))
    }

    #[inline(never)]
    fn increment(&mut self, place: &Place, amount: f64, gives_old_value: bool) -> Lower<Value> {
        let old = self.load(place)?;
        self.builder.span = place.span;
        let op = if amount < 0.0 { Math::Subtract } else { Math::Add };
        let step = self.builder.scalar(amount.abs());
        let new = self.operate(op, &[old.clone(), Value::Wire(step)], 1, place.span);
        self.store(place, new.clone())?;
        Ok(if gives_old_value { old } else { new })
    }
}
