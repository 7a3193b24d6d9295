//! Changes to a checked module.

use alloc::vec::Vec;

use super::tree::*;
use crate::{
    source::Span,
    types::{Numeric, Shape, Type},
};

impl Module {
    /// Gives a function, broken or not, a body that returns zero and sets each `out` parameter to zero. One whose
    /// signature names an unknown type keeps its errors.
    pub fn replace_with_zero(&mut self, id: FunctionId) {
        let Function { parameters, return_type, name, .. } = &self[id];
        let (parameters, return_type, span) = (parameters.clone(), return_type.clone(), name.span);
        let has_errors = return_type.is_error() || parameters.iter().any(|&parameter| self[parameter].ty.is_error());
        let mut body = Vec::new();
        for parameter in parameters {
            if self[parameter].storage == Storage::Parameter(Direction::Out) {
                let ty = self[parameter].ty.clone();
                let (target, value) = (self.add(ExprKind::Variable(parameter), ty.clone(), span), self.zero(&ty, span));
                body.push(StmtKind::Expression(self.add(ExprKind::Assign { target, value }, ty, span)));
            }
        }
        if return_type != Type::Void {
            body.push(StmtKind::Return(Some(self.zero(&return_type, span))));
        }
        let function = &mut self[id];
        function.body = Some(body.into_iter().map(|kind| Stmt { kind, span }).collect());
        (function.calls, function.has_errors) = (Vec::new(), has_errors);
    }

    fn zero(&mut self, ty: &Type, span: Span) -> ExprId {
        let Some(Numeric { scalar, shape }) = ty.numeric() else { return self.add(ExprKind::Zero, ty.clone(), span) };
        let zero = self.add(ExprKind::Literal(0.0), Numeric::scalar(scalar).into(), span);
        if shape == Shape::Scalar { zero } else { self.add(ExprKind::Convert(zero), ty.clone(), span) }
    }

    pub(super) fn add(&mut self, kind: ExprKind, ty: Type, span: Span) -> ExprId {
        self.expressions.push(Expr { kind, ty, span });
        ExprId(self.expressions.len() as u32 - 1)
    }
}
