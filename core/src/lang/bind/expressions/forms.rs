//! Expressions: literals, prefixes, `?:`, and the walk along a chain of suffixes.

use alloc::vec::Vec;

use super::{
    conversions::Fit,
    destination::Destination,
    value::{Note, Value},
};
use crate::{
    builtins::Math,
    lang::{
        bind::{Binder, causes, legacy::Rule},
        bound::{self, Constant, Kind, Type},
    },
    source::Span,
    syntax::{
        ExprId, ExprKind, Ident, Number, NumberKind, Prefix, PrefixKind, Suffix, SuffixKind, TypeRef, TypeRefKind,
    },
};

pub fn type_name(ty: &TypeRef) -> Ident {
    match &ty.kind {
        TypeRefKind::Named { name, .. } => name.clone(),
        TypeRefKind::Struct(_) => Ident::default(),
    }
}

impl<'a> Binder<'a> {
    /// An expression where any value will do.
    pub fn value(&mut self, id: ExprId) -> Value {
        let operand = self.operand(id);
        self.settle(operand, None)
    }

    /// An expression that may yet be a node with several outputs, or a call without a value.
    pub fn operand(&mut self, id: ExprId) -> Value {
        let expression = &self.tree[id];
        let mut value = match &expression.kind {
            ExprKind::Name(name) => self.name(name),
            ExprKind::Parenthesized(inner) => self.operand(*inner),
            ExprKind::Postfix { base, suffixes } => self.postfix(*base, suffixes, false),
            ExprKind::Prefix { prefixes, operand } => self.prefixed(prefixes, *operand),
            ExprKind::Binary { first, rest } => self.operations(*first, rest),
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, *otherwise, expression.span),
            ExprKind::Assign { targets, value } => self.assignment(targets, *value),
            literal => self.literal(literal, expression.span),
        };
        value.span = expression.span;
        if matches!(expression.kind, ExprKind::Name(_) | ExprKind::Parenthesized(_)) {
            self.record_receiver(&value);
        }
        value
    }

    pub fn unparenthesized(&self, mut id: ExprId) -> &'a ExprKind {
        while let ExprKind::Parenthesized(inner) = self.tree[id].kind {
            id = inner;
        }
        &self.tree[id].kind
    }

    fn literal(&mut self, literal: &ExprKind, span: Span) -> Value {
        if let ExprKind::Number(number) = literal {
            self.lint_leading_zero(number.value, span);
        }
        let (number, kind) = match *literal {
            ExprKind::Bool(truth) => {
                self.allow_truth(truth, span);
                (u8::from(truth).into(), Kind::Bool)
            }
            ExprKind::Number(Number { value, .. }) if self.frame.is_legacy => (value, Kind::Float),
            ExprKind::Number(Number { value, kind: NumberKind::Int, .. }) => (value, Kind::Int),
            ExprKind::Number(Number { value, kind: NumberKind::Uint, .. }) => (value, Kind::Uint),
            ExprKind::Number(Number { value, kind: NumberKind::Half, .. }) => (value, Kind::Half),
            ExprKind::Number(Number { value, kind: NumberKind::Float, .. }) => (value, Kind::Float),
            ExprKind::String(_) => {
                return self.refuse(causes::string_as_value(span));
            }
            ExprKind::List(_) => {
                return self.refuse(causes::list_without_type(span));
            }
            _ => return Value::error(span),
        };
        Value::of_constant(Constant::scalar(number), Type::Numeric(kind, 1), span)
    }

    fn prefixed(&mut self, mut prefixes: &'a [Prefix], operand: ExprId) -> Value {
        let mut value = match prefixes {
            [outer @ .., Prefix { kind: kind @ (PrefixKind::Increment | PrefixKind::Decrement), span }] => {
                prefixes = outer;
                let span = span.to(self.tree[operand].span);
                self.increment(operand, &[], matches!(kind, PrefixKind::Increment), false, span)
            }
            _ => self.operand(operand),
        };
        for prefix in prefixes.iter().rev() {
            value = self.prefix(prefix, value);
        }
        value
    }

    #[inline(never)]
    fn prefix(&mut self, prefix: &Prefix, value: Value) -> Value {
        let span = prefix.span.to(value.span);
        let value = match &prefix.kind {
            PrefixKind::Plus => self.unary(None, value, span),
            PrefixKind::Negate => self.unary(Some(Math::Negate), value, span),
            PrefixKind::Not => self.unary(Some(Math::Not), value, span),
            PrefixKind::BitNot => self.bit_operator("~", prefix.span),
            PrefixKind::Increment | PrefixKind::Decrement => self.not_incrementable(&value),
            PrefixKind::Cast { ty, .. } => {
                let to = self.value_type(&type_name(ty), self.frame.is_legacy);
                self.lint_truncation(&value, to, span);
                if self.must_name_output(&value) {
                    self.refuse_unnamed_output(&value, causes::CAST_MISFIT)
                } else if matches!(to, Type::Numeric(..) | Type::Matrix(..) | Type::Error) {
                    self.convert(value, to, Fit::Cast, Destination::Cast)
                } else {
                    self.refuse(causes::impossible_cast(prefix.span, &self.spell(to)))
                }
            }
        };
        Value { span, ..value }
    }

    fn conditional(&mut self, arms: &[(ExprId, ExprId)], otherwise: ExprId, span: Span) -> Value {
        let mut conditions = Vec::new();
        let mut values = Vec::new();
        for &(condition, value) in arms {
            let condition = self.operand(condition);
            conditions.push(self.condition(condition));
            values.push(self.branching(|binder| binder.operand(value)));
        }
        values.push(self.branching(|binder| binder.operand(otherwise)));
        self.selection(conditions, values, span)
    }

    #[inline(never)]
    fn selection(&mut self, conditions: Vec<Value>, mut values: Vec<Value>, span: Span) -> Value {
        let is_number = |ty| matches!(ty, Type::Numeric(..) | Type::Any | Type::Error | Type::Void);
        let other = values.iter().map(|value| value.ty).find(|&ty| !is_number(ty));
        let ty = other.unwrap_or_else(|| self.common_type(&mut values, "?:"));
        let convert = |value| self.convert(value, ty, Fit::Argument, Destination::Arm);
        let mut values: Vec<_> = values.into_iter().map(convert).collect();
        if conditions.iter().chain(&values).any(Value::is_error) {
            return Value::error(span);
        }
        if conditions.iter().chain(&values).all(|value| value.constant().is_some()) {
            let chosen = conditions.iter().position(|condition| condition.scalar() != Some(0.0));
            return values.swap_remove(chosen.unwrap_or(conditions.len()));
        }
        let otherwise = values.pop().unwrap_or_default();
        let arms = conditions.into_iter().zip(values).map(|(test, value)| (self.add(test), self.add(value))).collect();
        Value::new(bound::ExprKind::Conditional { arms, otherwise: self.add(otherwise) }, ty, span)
    }

    /// `is_statement` tells a 1.x call that ends the chain that its last arguments receive its outputs.
    pub(super) fn postfix(&mut self, base: ExprId, suffixes: &'a [Suffix], is_statement: bool) -> Value {
        let is_increment = |suffix: &Suffix| matches!(suffix.kind, SuffixKind::Increment | SuffixKind::Decrement);
        let (mut value, mut rest) = match suffixes.iter().position(is_increment) {
            Some(at) => {
                let is_up = matches!(suffixes[at].kind, SuffixKind::Increment);
                let span = suffixes[at].span;
                (self.increment(base, &suffixes[..at], is_up, true, self.tree[base].span.to(span)), &suffixes[at + 1..])
            }
            None => self.chain_head(base, suffixes, is_statement),
        };
        self.record_receiver(&value);
        while !rest.is_empty() {
            (value, rest) = self.suffix(value, rest);
            self.record_receiver(&value);
        }
        value
    }

    /// The start of a chain, where a name can be a callee, a prefix of nodes or a Substrate value being built.
    fn chain_head(&mut self, base: ExprId, suffixes: &'a [Suffix], is_statement: bool) -> (Value, &'a [Suffix]) {
        let ExprKind::Name(name) = &self.tree[base].kind else { return (self.operand(base), suffixes) };
        match suffixes {
            [Suffix { kind: SuffixKind::Call(arguments), span }, rest @ ..] => {
                let span = name.span.to(*span);
                (Value { span, ..self.call(name, arguments, span, is_statement && rest.is_empty()) }, rest)
            }
            [Suffix { kind: SuffixKind::Member(member), span }, rest @ ..] => match (self.node_prefix(name), rest) {
                (Some(prefix), [Suffix { kind: SuffixKind::Call(arguments), span }, rest @ ..]) => {
                    let span = name.span.to(*span);
                    self.allow_spelling(Rule::LetterCase, name, prefix.name());
                    (Value { span, ..self.node_call(prefix, member, arguments, span, false) }, rest)
                }
                (Some(_), _) => (self.uncalled_node(name, member, name.span.to(*span)), rest),
                (None, _) => match self.read_builder_member(name, member) {
                    Some(value) => (value, rest),
                    None => (self.operand(base), suffixes),
                },
            },
            _ => (self.operand(base), suffixes),
        }
    }

    /// Applies the first suffix, or the first two where they call a method.
    #[inline(never)]
    fn suffix(&mut self, value: Value, suffixes: &'a [Suffix]) -> (Value, &'a [Suffix]) {
        let [suffix, rest @ ..] = suffixes else { return (value, suffixes) };
        let span = value.span.to(suffix.span);
        let value = match (&suffix.kind, rest) {
            (SuffixKind::Member(name), [Suffix { kind: SuffixKind::Call(arguments), span: end }, rest @ ..]) => {
                let span = span.to(*end);
                return (Value { span, ..self.method(value, name, arguments, span) }, rest);
            }
            (SuffixKind::Member(name), _) => self.member(value, name, span),
            (SuffixKind::Index(index), _) => self.element(value, *index, span),
            (SuffixKind::Call(arguments), _) => {
                self.discard_arguments(arguments, false);
                if value.is_error() { value } else { self.refuse(causes::value_called(value.span)) }
            }
            (SuffixKind::Increment | SuffixKind::Decrement, _) => self.not_incrementable(&value),
        };
        (Value { span, ..value }, rest)
    }

    /// An expression whose value nothing takes.
    pub fn evaluate(&mut self, id: ExprId) -> Value {
        let value = match self.unparenthesized(id) {
            ExprKind::Postfix { base, suffixes } => self.postfix(*base, suffixes, true),
            _ => self.operand(id),
        };
        // A node that stands alone can only be meant as an output of the material.
        let is_output = matches!(&value.kind, bound::ExprKind::Node(call) if call.class.is_none());
        Value { ty: if is_output { Type::Void } else { value.ty }, note: Note::None, ..value }
    }
}
