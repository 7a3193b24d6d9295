//! Assignments, and what can be assigned to.

use alloc::{boxed::Box, vec::Vec};

use super::{
    conversions::Fit,
    destination::Destination,
    lints,
    math::math_of,
    value::{Note, Value},
};
use crate::{
    builtins::Math,
    diagnostic::{Code, Finding},
    lang::{
        bind::{
            Binder, causes,
            names::{Named, Role},
        },
        bound::{Access, ExprKind, Place, StepKind, Type, VariableId},
        lints::{const_written, remove_text},
    },
    source::Span,
    syntax::{self, AssignTarget, BinaryOperator, ExprId, Ident, Suffix, SuffixKind},
};

/// Why a place is needed, which decides the code where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Assignment,
    Increment,
    Receiver,
}

impl Write {
    fn code(self) -> Code {
        match self {
            Write::Assignment => causes::UNWRITABLE_TARGET,
            Write::Increment => causes::UNWRITABLE_OPERAND,
            Write::Receiver => causes::UNWRITABLE_RECEIVER,
        }
    }
}

impl<'a> Binder<'a> {
    pub fn whole_place(&mut self, variable: VariableId, span: Span) -> Place {
        self.frame.local(variable).writes += 1;
        Place { variable, path: Vec::new(), ty: self.frame.variable(variable).ty, span }
    }

    /// The name that `base` and its suffixes are a part of, if they only select.
    fn root_name(&self, base: ExprId, suffixes: &[Suffix]) -> Option<&'a Ident> {
        if !suffixes.iter().all(|suffix| matches!(suffix.kind, SuffixKind::Member(_) | SuffixKind::Index(_))) {
            return None;
        }
        match self.unparenthesized(base) {
            syntax::ExprKind::Name(name) => Some(name),
            syntax::ExprKind::Postfix { base, suffixes } => self.root_name(*base, suffixes),
            _ => None,
        }
    }

    /// The place that `base` and its suffixes name. `None` once a mistake has been reported.
    pub fn place(&mut self, base: ExprId, suffixes: &'a [Suffix], write: Write) -> Option<Place> {
        let root = self.root_name(base, suffixes);
        let target = match self.unparenthesized(base) {
            _ if !suffixes.is_empty() => self.postfix(base, suffixes, false),
            syntax::ExprKind::Name(name) => self.name_alone(name),
            _ => self.operand(base),
        };
        let named = root.and_then(|root| self.lookup(&root.text));
        if target.is_error() {
            // It was meant to be written, so it is not also reported as never written.
            if let Some(Named::Variable(variable)) = named {
                self.frame.local(variable).writes += 1;
            }
            return None;
        }
        let found = root.and_then(|_| self.place_of(&target));
        let found = found.unwrap_or_else(|| Err(self.not_a_place(root, named, target.span, write).into()));
        match found.and_then(|place| self.check_writable(place, write)) {
            Ok(place) => Some(place),
            Err(finding) => {
                self.report(*finding);
                None
            }
        }
    }

    fn place_of(&mut self, target: &Value) -> Option<Result<Place, Box<Finding>>> {
        let (base, steps) = match &target.kind {
            ExprKind::Chain { base, steps } => (&self.program[*base].kind, &steps[..]),
            kind => (kind, &[][..]),
        };
        let &ExprKind::Variable(variable) = base else { return None };
        let mut place = Place { ty: target.ty, ..self.whole_place(variable, target.span) };
        for step in steps {
            match (place.path.last_mut(), &step.kind) {
                (Some(Access::Swizzle(outer)), StepKind::Access(Access::Swizzle(inner))) => {
                    *outer = inner.components().iter().map(|&at| outer.components()[usize::from(at)]).collect();
                }
                (_, StepKind::Access(access)) => place.path.push(*access),
                _ => return None,
            }
        }
        if let Some(Access::Swizzle(swizzle)) = place.path.last() {
            let mask = swizzle.components().iter().fold(0u8, |mask, component| mask | 1 << component);
            if mask.count_ones() != u32::from(swizzle.width()) {
                let finding = causes::component_written_twice(target.span);
                return Some(Err(finding.into()));
            }
        }
        Some(Ok(place))
    }

    fn not_a_place(&self, root: Option<&Ident>, named: Option<Named>, span: Span, write: Write) -> Finding {
        let code = write.code();
        let finding = match (root, named) {
            (Some(root), Some(Named::Variable(_))) => causes::array_written(code, span, &root.text),
            (Some(root), _) if self.frame.is_legacy => causes::property_written(code, span, &root.text),
            (Some(root), _) => causes::global_written(code, span, &root.text),
            (None, _) if write == Write::Receiver => causes::receiver_not_variable(code, span),
            (None, _) => causes::value_written(code, span),
        };
        match named {
            Some(named) => finding.declared_here(self.declaration_of(named)),
            None => finding,
        }
    }

    fn check_writable(&mut self, place: Place, write: Write) -> Result<Place, Box<Finding>> {
        let name = self.frame.variable(place.variable).name.clone();
        let finding = match self.frame.local(place.variable).role {
            Role::Input => {
                let code = if write == Write::Assignment { causes::UNWRITABLE_INPUT } else { write.code() };
                causes::input_written(code, place.span, &name)
            }
            Role::Const(modifiers) => {
                let declared = self.frame.variable(place.variable).span;
                let finding = const_written(place.span, &name).declared_here(declared);
                self.report(finding.fix(remove_text("const"), modifiers, ""));
                return Ok(place);
            }
            Role::Member(owner) => return self.write_builder_member(owner, place),
            Role::Local | Role::Output | Role::Base => {
                self.replace_built(place.variable);
                return Ok(place);
            }
        };
        Err(finding.declared_here(self.frame.variable(place.variable).span).into())
    }

    pub(super) fn assignment(&mut self, targets: &'a [AssignTarget], value: ExprId) -> Value {
        let mut value = self.operand(value);
        for target in targets.iter().rev() {
            let span = self.tree[target.target].span.to(value.span);
            value = Value { span, ..self.assign(target, value, span) };
        }
        value
    }

    #[inline(never)]
    fn assign(&mut self, target: &'a AssignTarget, mut value: Value, span: Span) -> Value {
        match self.unparenthesized(target.target) {
            syntax::ExprKind::Name(name) if self.is_undeclared(&name.text) => {
                value = self.settle(value, None);
                self.declare_by_assignment(name, value.ty);
            }
            syntax::ExprKind::Postfix { base, suffixes } if target.operator.is_none() => {
                self.add_builder_member(*base, suffixes);
            }
            _ => {}
        }
        let Some(place) = self.place(target.target, &[], Write::Assignment) else { return Value::error(span) };
        match target.operator {
            None => self.store(place, value, Fit::Store, span),
            Some(operator) => self.update(place, operator, target.operator_span, value, span),
        }
    }

    pub fn store(&mut self, place: Place, value: Value, fit: Fit, span: Span) -> Value {
        let ty = place.ty;
        let sources = self.sources;
        let value = self.convert(value, ty, fit, Destination::Named(sources.text(place.span)));
        if value.is_error() {
            return value;
        }
        self.remember(place.variable, if place.path.is_empty() { value.note } else { Note::None });
        self.step(value, StepKind::Store(Box::new(place), None), ty, span)
    }

    /// Lets the lints follow a value through a variable.
    pub fn remember(&mut self, variable: VariableId, note: Note) {
        let is_lasting = note.is_of_components() || matches!(note, Note::Table(_) | Note::Volume { .. });
        self.frame.local(variable).note = if is_lasting { note } else { Note::None };
    }

    /// `place op= value`.
    fn update(&mut self, place: Place, operator: BinaryOperator, at: Span, value: Value, span: Span) -> Value {
        let symbol = self.sources.text(at);
        let Some(op) = math_of(operator) else { return self.bit_operator(symbol, at) };
        if place.ty == Type::Substrate || value.ty == Type::Substrate {
            return self.substrate_lacks(symbol, at);
        }
        let ty = place.ty;
        let old = Value::nothing(ty, place.span).noted(self.frame.local(place.variable).note);
        let mut operands = [old, value];
        let common = self.common_type(&mut operands, symbol);
        let note = lints::note_of(op, &operands);
        let [_, value] = operands;
        if matches!(common, Type::Error | Type::Matrix(..)) {
            return Value::nothing(common, span);
        }
        if op == Math::Divide && common.kind().is_integer() {
            self.lint_integer_update(&place, &value, span);
        }
        let sources = self.sources;
        let value = match value.ty.width() {
            Some(1) => value,
            _ => self.convert(value, ty, Fit::Store, Destination::Named(sources.text(place.span))),
        };
        self.remember(place.variable, if place.path.is_empty() { note } else { Note::None });
        self.step(value, StepKind::Store(Box::new(place), Some(op)), ty, span)
    }

    pub(super) fn increment(
        &mut self,
        base: ExprId,
        suffixes: &'a [Suffix],
        is_up: bool,
        gives_old_value: bool,
        span: Span,
    ) -> Value {
        let Some(place) = self.place(base, suffixes, Write::Increment) else { return Value::error(span) };
        let ty = self.common_type(&mut [Value::nothing(place.ty, place.span)], if is_up { "++" } else { "--" });
        let amount = if is_up { 1.0 } else { -1.0 };
        Value::new(ExprKind::Increment { place: Box::new(place), amount, gives_old_value }, ty, span)
    }

    pub(super) fn not_incrementable(&mut self, value: &Value) -> Value {
        if !value.is_error() {
            self.report(self.not_a_place(None, None, value.span, Write::Increment));
        }
        Value::error(value.span)
    }
}
