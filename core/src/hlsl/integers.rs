//! Integers as hardware without them holds them: in floats. They then round past 2^24, and never wrap.

use alloc::{rc::Rc, vec::Vec};

use super::{Reads, evaluate, tree::*};
use crate::{
    source::Span,
    types::{Intrinsic, Scalar, Shape, Type},
};

/// Up to here a float holds every whole number.
const MAX_EXACT: f64 = 16_777_216.0;

/// A module whose integers are floats, with the ids of its variables, functions and structs unchanged.
pub struct FloatIntegers {
    pub module: Module,
    /// What each expression of the original has become.
    pub expressions: Vec<ExprId>,
}

/// `None` where real integers give the same, as in a loop that only counts. A uniform that is one integer, or one
/// vector of them, stays so for the host.
pub fn with_float_integers(old: &Module) -> Option<FloatIntegers> {
    if !can_differ(old) {
        return None;
    }
    let module = Module {
        structs: old.structs.clone(),
        struct_order: old.struct_order.clone(),
        variables: old.variables.clone(),
        functions: old.functions.clone(),
        toolchain: old.toolchain,
        approximations: old.approximations.clone(),
        ..Module::default()
    };
    let mut new = FloatIntegers { module, expressions: Vec::with_capacity(old.expressions.len()) };
    for id in (0..old.expressions.len() as u32).map(ExprId) {
        let made = new.expression(old, id);
        new.expressions.push(made);
    }
    for member in new.module.structs.iter_mut().flat_map(|it| &mut it.members) {
        member.ty = in_floats(&member.ty);
    }
    for variable in &mut new.module.variables[..old.variables.len()] {
        variable.initializer = variable.initializer.map(|id| new.expressions[id.0 as usize]);
        if !stays_whole(variable) {
            variable.ty = in_floats(&variable.ty);
        }
    }
    let mut functions = core::mem::take(&mut new.module.functions);
    for function in &mut functions {
        function.return_type = in_floats(&function.return_type);
        function.body.iter_mut().for_each(|body| new.statements(old, body));
    }
    new.module.functions = functions;
    Some(new)
}

fn can_differ(module: &Module) -> bool {
    let is_large = |number: &f64| number.abs() > MAX_EXACT;
    let is_computed = (0..).map(ExprId).zip(&module.expressions).any(|(id, it)| match it.kind {
        _ if !is_whole(&it.ty) => false,
        ExprKind::Literal(number) => is_large(&number),
        ExprKind::Convert(operand) => module[operand].ty.numeric().is_some_and(|it| it.scalar == Scalar::Float),
        ExprKind::Binary(BinaryOperator::Add | BinaryOperator::Subtract | BinaryOperator::Multiply, ..) => {
            evaluate(module, id, Reads::Constants).is_none_or(|value| value.iter().any(is_large))
        }
        _ => false,
    });
    // An input is interpolated, and need not arrive as a whole number.
    let members = module.structs.iter().flat_map(|it| &it.members).map(|it| (&it.ty, &it.interface));
    let mut declared = members.chain(module.variables.iter().map(|it| (&it.ty, &it.interface)));
    is_computed || declared.any(|(ty, interface)| interface.semantic.is_some() && is_whole(ty.innermost()))
}

fn is_whole(ty: &Type) -> bool {
    ty.numeric().is_some_and(|numeric| matches!(numeric.scalar, Scalar::Int | Scalar::Uint))
}

fn stays_whole(variable: &Variable) -> bool {
    variable.storage == Storage::Uniform && !variable.is_written && is_whole(&variable.ty)
}

fn in_floats(ty: &Type) -> Type {
    match ty {
        Type::Array(element, length) => Type::Array(Rc::new(in_floats(element)), *length),
        Type::Numeric(numeric) if is_whole(ty) => numeric.with_scalar(Scalar::Float).into(),
        _ => ty.clone(),
    }
}

/// Whether GLSL has the operation only for real integers. fxc allows such a one between constants, and in dead code.
fn needs_integers(kind: &ExprKind) -> bool {
    use Intrinsic::*;
    match kind {
        ExprKind::Binary(operator, ..) => operator.is_bitwise(),
        ExprKind::Intrinsic(intrinsic, _) => matches!(
            intrinsic,
            AsFloat | AsInt | AsUint | CountBits | F16ToF32 | F32ToF16 | FirstBitHigh | FirstBitLow | ReverseBits
        ),
        ExprKind::Unary(UnaryOperator::BitNot, _) | ExprKind::Texture(_) => true,
        _ => false,
    }
}

impl FloatIntegers {
    fn expression(&mut self, old: &Module, id: ExprId) -> ExprId {
        let Expr { kind, ty, span } = &old[id];
        let floats = in_floats(ty);
        if needs_integers(kind)
            && let Some(number) = constant(old, id)
        {
            return self.add(ExprKind::Literal(number), floats, *span);
        }
        let mut made = kind.clone();
        if needs_integers(kind) || matches!(kind, ExprKind::Variable(variable) if stays_whole(&old[*variable])) {
            made.replace_operands(&mut |operand| self.as_written(old, operand));
            let whole = self.add(made, ty.clone(), *span);
            return self.converted(whole, &floats);
        }
        made.replace_operands(&mut |operand| self.expressions[operand.0 as usize]);
        match (kind, &mut made) {
            (&ExprKind::Index(_, index), ExprKind::Index(_, made)) => *made = self.as_written(old, index),
            _ if !is_whole(ty) => {}
            (&ExprKind::Convert(operand), &mut ExprKind::Convert(made))
                if old[operand].ty.numeric().is_some_and(|it| it.scalar == Scalar::Float) =>
            {
                return self.apply(Intrinsic::Trunc, &[made], &floats);
            }
            (_, &mut ExprKind::Binary(BinaryOperator::Divide, a, b)) => {
                return self.apply(Intrinsic::WholeQuotient, &[a, b], &floats);
            }
            (_, &mut ExprKind::Binary(BinaryOperator::Remainder, a, b)) => {
                return self.apply(Intrinsic::WholeRemainder, &[a, b], &floats);
            }
            _ => {}
        }
        self.add(made, floats, *span)
    }

    /// An expression of the original, in the type that it had there.
    fn as_written(&mut self, old: &Module, id: ExprId) -> ExprId {
        let Expr { ty, span, .. } = &old[id];
        let made = self.expressions[id.0 as usize];
        match (constant(old, id), &self.module[made].kind) {
            _ if !is_whole(ty) => made,
            (Some(number), _) => self.add(ExprKind::Literal(number), ty.clone(), *span),
            (_, &ExprKind::Convert(whole)) if self.module[whole].ty == *ty => whole,
            _ => self.converted(made, ty),
        }
    }

    fn converted(&mut self, id: ExprId, ty: &Type) -> ExprId {
        if self.module[id].ty == *ty { id } else { self.add(ExprKind::Convert(id), ty.clone(), self.module[id].span) }
    }

    /// An intrinsic on each component. A matrix goes row by row.
    fn apply(&mut self, intrinsic: Intrinsic, operands: &[ExprId], ty: &Type) -> ExprId {
        let span = self.module[operands[0]].span;
        let mut operands: Vec<_> = operands.iter().map(|&operand| self.converted(operand, ty)).collect();
        let Some(matrix) = ty.numeric().filter(|numeric| numeric.is_matrix()) else {
            return self.add(ExprKind::Intrinsic(intrinsic, operands.into()), ty.clone(), span);
        };
        let mut steps = Vec::new();
        for operand in &mut operands {
            self.module.variables.push(Variable::new(Ident::default(), ty.clone(), Storage::Temporary));
            let copy = VariableId(self.module.variables.len() as u32 - 1);
            let target = self.add(ExprKind::Variable(copy), ty.clone(), span);
            steps.push(self.add(ExprKind::Assign { target, value: *operand }, ty.clone(), span));
            *operand = target;
        }
        let mut rows = Vec::new();
        for row in 0..matrix.shape.size().0 {
            let index = self.add(ExprKind::Literal(row.into()), Type::INT, span);
            let of_row = |&it: &ExprId| self.add(ExprKind::Index(it, index), matrix.element().into(), span);
            let arguments = operands.iter().map(of_row).collect();
            rows.push(self.add(ExprKind::Intrinsic(intrinsic, arguments), matrix.element().into(), span));
        }
        steps.push(self.add(ExprKind::Construct(rows.into()), ty.clone(), span));
        self.add(ExprKind::Sequence(steps.into()), ty.clone(), span)
    }

    fn add(&mut self, kind: ExprKind, ty: Type, span: Span) -> ExprId {
        self.module.expressions.push(Expr { kind, ty, span });
        ExprId(self.module.expressions.len() as u32 - 1)
    }

    fn statements(&mut self, old: &Module, statements: &mut [Stmt]) {
        for statement in statements {
            let mut expressions = Vec::new();
            let mut blocks = Vec::new();
            match &mut statement.kind {
                StmtKind::Expression(id) => expressions.push(id),
                StmtKind::Declare(_, value) | StmtKind::Return(value) => expressions.extend(value),
                StmtKind::Block(body) => blocks.push(body),
                StmtKind::If { arms, otherwise } => {
                    for (condition, body) in arms {
                        expressions.push(condition);
                        blocks.push(body);
                    }
                    blocks.push(otherwise);
                }
                StmtKind::Loop { condition, step, body } => {
                    expressions.extend(condition.iter_mut().chain(step));
                    blocks.push(body);
                }
                StmtKind::DoWhile { body, condition } => {
                    expressions.push(condition);
                    blocks.push(body);
                }
                StmtKind::Switch { selector, cases } => {
                    *selector = self.as_written(old, *selector);
                    blocks.extend(cases.iter_mut().map(|case| &mut case.body));
                }
                StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
            }
            expressions.into_iter().for_each(|id| *id = self.expressions[id.0 as usize]);
            blocks.into_iter().for_each(|block| self.statements(old, block));
        }
    }
}

/// The value of one integer that is constant.
fn constant(module: &Module, id: ExprId) -> Option<f64> {
    module[id].ty.numeric().filter(|it| it.shape == Shape::Scalar && is_whole(&module[id].ty))?;
    evaluate(module, id, Reads::Constants)?.first().copied()
}
