//! The walk over an expression's syntax. Chains are loops here, and each link is built by another file.

use alloc::vec::Vec;

use super::{
    Checker,
    scope::{Entity, Kind},
};
use crate::{
    hlsl::{causes, tree::*},
    source::Span,
    syntax::{self, Argument, ExprKind as Syntax, Number, NumberKind, Prefix, PrefixKind, Suffix, SuffixKind},
    types::{Scalar, Type},
};

/// Each pair of brackets can hold an operator of every precedence, and a browser gives its workers little stack.
const MAX_DEPTH: usize = 500;

impl Checker<'_> {
    /// An expression that leaves nothing pending, since it may be evaluated many times or not at all.
    pub(super) fn full_expression(&mut self, id: syntax::ExprId) -> ExprId {
        self.enclosed(|this| this.expression(id))
    }

    pub(super) fn expression(&mut self, id: syntax::ExprId) -> ExprId {
        if self.depth == MAX_DEPTH {
            return self.fail(causes::expression_too_deep(self.tree[id].span, MAX_DEPTH));
        }
        self.depth += 1;
        let value = self.expression_by_kind(id);
        self.depth -= 1;
        value
    }

    fn expression_by_kind(&mut self, id: syntax::ExprId) -> ExprId {
        let syntax::Expr { kind, span } = &self.tree[id];
        self.at = *span;
        match kind {
            Syntax::Error => self.error(),
            Syntax::Number(number) => self.number(*number),
            Syntax::Bool(value) => self.literal(Scalar::Bool, f64::from(u8::from(*value))),
            Syntax::String(_) => self.add(ExprKind::Zero, Type::Opaque(&"string")),
            Syntax::Name(name) => self.name(name),
            Syntax::Type(_) => self.fail(causes::type_as_value(*span)),
            Syntax::List(_) => self.fail(causes::stray_list(*span)),
            Syntax::Parenthesized(inner) => self.expression(*inner),
            Syntax::Postfix { base, suffixes } => self.postfix(*base, suffixes),
            Syntax::Prefix { prefixes, operand } => self.prefixed(prefixes, *operand),
            Syntax::Binary { first, rest } => self.operations(*first, rest),
            Syntax::Conditional { arms, otherwise } => self.conditional(arms, *otherwise, *span),
            Syntax::Assign { targets, value } => self.assignments(targets, *value, *span),
            Syntax::Sequence(items) => {
                let items: Vec<_> = items.iter().map(|&item| self.full_expression(item)).collect();
                let ty = items.last().map_or(Type::Void, |&last| self.ty(last).clone());
                self.link(*span, |this| this.add(ExprKind::Sequence(items.into()), ty))
            }
        }
    }

    fn number(&mut self, Number { value, kind, .. }: Number) -> ExprId {
        match kind {
            NumberKind::Half | NumberKind::Float => self.float(value),
            NumberKind::Int if value <= i32::MAX.into() => self.literal(Scalar::Int, value),
            // No integer holds it, so it can only be meant as a float.
            _ if value > u32::MAX.into() => self.float(value),
            _ => self.literal(Scalar::Uint, value),
        }
    }

    fn name(&mut self, name: &Ident) -> ExprId {
        match (self.resolve(Kind::Value, name), self.frame.this) {
            (Some(Entity::Variable(id)), _) if self.module[id].ty.is_error() => self.error(),
            (Some(Entity::Variable(id)), _) => self.read(id),
            (Some(Entity::Member(place)), Some(this)) => {
                let this = self.read(this);
                self.field(this, place)
            }
            (Some(_), _) => self.fail(causes::member_without_object(name.span, &name.text)),
            (None, _) => match self.scopes.owners.last() {
                Some(&(owner, _)) if name.text == "this" => self.add(ExprKind::Zero, Type::Struct(owner)),
                _ => self.unknown(Kind::Value, name),
            },
        }
    }

    fn operations(&mut self, first: syntax::ExprId, rest: &[syntax::Operation]) -> ExprId {
        let mut value = self.expression(first);
        for operation in rest {
            let operand = if operation.operator.is_logical() {
                self.full_expression(operation.operand)
            } else {
                self.expression(operation.operand)
            };
            let span = self.tree[first].span.to(self.tree[operation.operand].span);
            value = self.link(span, |this| this.binary(operation.operator, value, operand));
        }
        value
    }

    fn conditional(
        &mut self,
        arms: &[(syntax::ExprId, syntax::ExprId)],
        otherwise: syntax::ExprId,
        span: Span,
    ) -> ExprId {
        let arms: Vec<_> =
            arms.iter().map(|&(test, value)| (self.full_expression(test), self.full_expression(value))).collect();
        if self.is_strict() && matches!(self.tree[otherwise].kind, Syntax::Assign { .. }) {
            self.report(causes::assignment_in_last_arm(self.tree[otherwise].span));
        }
        let mut value = self.full_expression(otherwise);
        for (condition, accept) in arms.into_iter().rev() {
            value = self.link(self.span(condition).to(span.at_end()), |this| this.select(condition, accept, value));
        }
        value
    }

    fn assignments(&mut self, targets: &[syntax::AssignTarget], value: syntax::ExprId, span: Span) -> ExprId {
        let mut value = self.expression(value);
        for assignment in targets.iter().rev() {
            let target = self.expression(assignment.target);
            let span = self.tree[assignment.target].span.to(span.at_end());
            value = self.link(span, |this| this.assign(target, assignment.operator, value));
        }
        value
    }

    fn prefixed(&mut self, prefixes: &[Prefix], operand: syntax::ExprId) -> ExprId {
        let mut value = self.expression(operand);
        // The lowest `int` is written as the negative of a number that only a `uint` holds.
        if let (Some(PrefixKind::Negate), Syntax::Number(Number { kind: NumberKind::Int, value: 2147483648.0, .. })) =
            (prefixes.last().map(|prefix| &prefix.kind), &self.tree[operand].kind)
        {
            value = self.retype(value, Scalar::Int);
        }
        for prefix in prefixes.iter().rev() {
            value = self.link(prefix.span.to(self.tree[operand].span), |this| match &prefix.kind {
                PrefixKind::Plus => this.unary(None, value),
                PrefixKind::Negate => this.unary(Some(UnaryOperator::Negate), value),
                PrefixKind::Not => this.unary(Some(UnaryOperator::Not), value),
                PrefixKind::BitNot => this.unary(Some(UnaryOperator::BitNot), value),
                PrefixKind::Increment => this.increment(value, false, false),
                PrefixKind::Decrement => this.increment(value, true, false),
                PrefixKind::Cast { ty, dimensions } => {
                    let span = this.at;
                    let element = this.type_ref(ty).ty;
                    let ty = this.array_of(element, dimensions, false);
                    this.at = span;
                    this.cast(value, &ty)
                }
            });
        }
        value
    }

    fn postfix(&mut self, base: syntax::ExprId, mut suffixes: &[Suffix]) -> ExprId {
        let start = self.tree[base].span;
        let mut value = match (&self.tree[base].kind, suffixes) {
            (Syntax::Name(name), [Suffix { kind: SuffixKind::Call(arguments), span }, rest @ ..]) => {
                suffixes = rest;
                let arguments = self.arguments(arguments);
                self.link(start.to(*span), |this| this.call(name, arguments))
            }
            (Syntax::Type(ty), [Suffix { kind: SuffixKind::Call(arguments), span }, rest @ ..]) => {
                suffixes = rest;
                let ty = self.type_ref(ty).ty;
                let arguments = self.arguments(arguments);
                self.link(start.to(*span), |this| this.construct(&ty, arguments))
            }
            _ => self.expression(base),
        };
        while let [suffix, rest @ ..] = suffixes {
            suffixes = rest;
            let span = start.to(suffix.span);
            if matches!(suffix.kind, SuffixKind::Member(_)) {
                self.recorder.accessed(suffix.span, &self.module[value].ty);
            }
            value = match (&suffix.kind, rest) {
                (SuffixKind::Member(name), [Suffix { kind: SuffixKind::Call(arguments), span }, rest @ ..]) => {
                    suffixes = rest;
                    let arguments = self.arguments(arguments);
                    self.link(start.to(*span), |this| this.method_call(value, name, arguments))
                }
                // No link: enclosed in a sequence, a place would stop being one.
                (SuffixKind::Member(name), _) => {
                    self.at = span;
                    let member = self.member(value, name);
                    self.shallow(member)
                }
                (SuffixKind::Index(index), _) => {
                    let index = self.expression(*index);
                    self.link(span, |this| this.index(value, index))
                }
                (SuffixKind::Increment, _) => self.link(span, |this| this.increment(value, false, true)),
                (SuffixKind::Decrement, _) => self.link(span, |this| this.increment(value, true, true)),
                (SuffixKind::Call(_), _) if self.ty(value).is_error() => value,
                (SuffixKind::Call(_), _) => self.fail(causes::call_of_value(span)),
            };
        }
        value
    }

    fn arguments(&mut self, arguments: &[Argument]) -> Vec<ExprId> {
        arguments.iter().map(|argument| self.expression(argument.value)).collect()
    }
}
