//! Calls of declared functions, and their arguments.

use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use crate::{
    diagnostic::{Finding, List, change_to},
    lang::{
        bind::{
            Binder, causes,
            expressions::{Destination, Fit, Note, Value, Write},
            phrases,
        },
        bound::{self, Call, Direction, ExprKind, FunctionId, Place, ProductKind, Type},
    },
    source::Span,
    syntax::{self, Argument, ArgumentLabel, ExprId, Ident},
};

/// How many parameters all the calls of a program may have together, given or not.
pub const MAX_ARGUMENTS: usize = 1_000_000;

/// The argument for each parameter, and the one that receives the return value.
pub struct Matched {
    pub parameters: Vec<Option<ExprId>>,
    pub result: Option<ExprId>,
}

impl Matched {
    pub fn empty(count: usize) -> Self {
        Self { parameters: vec![None; count], result: None }
    }
}

impl<'a> Binder<'a> {
    pub(super) fn function_call(
        &mut self,
        id: FunctionId,
        given: &[&'a Argument],
        span: Span,
        is_statement: bool,
    ) -> Value {
        let Some(matched) = self.match_arguments(id, given, span, is_statement) else {
            self.discard_arguments(given.iter().copied(), is_statement);
            return Value::error(span);
        };
        let mut arguments: Vec<_> = matched.parameters.iter().map(|_| bound::Argument::default()).collect();
        // Inputs first: a receiver that this call declares is not among them.
        for is_receiving in [false, true] {
            for (index, argument) in matched.parameters.iter().enumerate() {
                let direction = self.program[id].parameters[index].direction;
                if let Some(argument) = argument.filter(|_| (direction != Direction::In) == is_receiving) {
                    arguments[index] = self.argument(id, index, direction, argument);
                }
            }
        }
        let ty = self.program[id].result;
        let pin = self.program[id].result_pin.clone();
        let result_receiver = matched.result.and_then(|argument| self.receiver(argument, ty, &pin));
        let call = Box::new(Call { function: id, arguments, result_receiver, selected: None });
        if !self.frame.is_legacy {
            return Value::new(ExprKind::Call(call), ty, span);
        }
        self.allow_arguments(&call, &matched, given, span, is_statement);
        self.first_call_output(Value::new(ExprKind::Call(call), ty, span), id)
    }

    fn argument(
        &mut self,
        function: FunctionId,
        index: usize,
        direction: Direction,
        argument: ExprId,
    ) -> bound::Argument {
        let callee = self.program[function].name.clone();
        let parameter = self.program[function].variables[index].clone();
        if self.is_default(argument) {
            return bound::Argument::default();
        }
        let receiver =
            if direction == Direction::In { None } else { self.receiver(argument, parameter.ty, &parameter.name) };
        let is_read = direction == Direction::In || (direction == Direction::InOut && receiver.is_some());
        let value = is_read.then(|| {
            let value = self.operand(argument);
            let place = Destination::Argument { parameter: &parameter.name, callee: &callee };
            self.check_volume_spelling(&value, function, index, place);
            let value = self.convert(value, parameter.ty, Fit::Argument, place);
            self.add(value)
        });
        bound::Argument { value, receiver }
    }

    /// `Texture3D` and `VolumeTexture` make the same node, but 2.0 takes them for two types.
    fn check_volume_spelling(&mut self, value: &Value, function: FunctionId, index: usize, place: Destination) {
        let signature = &self.signatures[function.0 as usize];
        let (Note::Volume { is_3d }, Some(parameter)) = (value.note, signature.parameters[index]) else { return };
        let wanted = &parameter.variable.ty;
        if !signature.is_legacy() && Note::of_declared(&wanted.text) == (Note::Volume { is_3d: !is_3d }) {
            let found = if is_3d { "Texture3D" } else { "VolumeTexture" };
            let finding = causes::misfit(causes::OPERAND_MISFIT, value.span, place.phrase(), &wanted.text, found);
            self.report(finding.help(phrases::spell_volumes_alike()).fix(change_to(found), wanted.span, found));
        }
    }

    fn receiver(&mut self, argument: ExprId, ty: Type, output: &str) -> Option<Place> {
        if let syntax::ExprKind::Name(name) = &self.tree[argument].kind
            && self.is_undeclared(&name.text)
        {
            self.declare_by_call(name, ty);
        }
        let place = self.place(argument, &[], Write::Receiver)?;
        self.remember(place.variable, Note::None);
        let fits = match (ty, place.ty) {
            (Type::Error, _) | (Type::Numeric(..), Type::Any) => true,
            _ => ty == place.ty || self.allow_receiver(ty, place.ty),
        };
        if !fits {
            let have = self.spell(ty);
            let want = self.spell(place.ty);
            self.report(causes::receiver_misfit(place.span, output, &have, &want));
        }
        fits.then_some(place)
    }

    #[inline(never)]
    fn match_arguments(
        &mut self,
        id: FunctionId,
        given: &[&Argument],
        span: Span,
        is_statement: bool,
    ) -> Option<Matched> {
        if !self.admit_call(id, span) {
            return None;
        }
        let receivers_last = self.match_receivers_last(id, given, is_statement);
        let has_receivers_last = receivers_last.is_some();
        let matched = receivers_last.or_else(|| self.match_in_order(id, given))?;
        let function = &self.program[id];
        let may_omit_outputs = !is_statement && self.frame.is_legacy;
        let is_missing = |&index: &usize| {
            let parameter = &function.parameters[index];
            let may_omit = parameter.is_optional || (may_omit_outputs && parameter.direction == Direction::Out);
            matched.parameters[index].is_none() && !may_omit
        };
        let mut missing = (0..function.parameters.len()).filter(is_missing).peekable();
        if missing.peek().is_none() {
            return Some(matched);
        }
        let missing = List::names(missing.map(|index| function.variables[index].name.as_str()));
        let finding = causes::missing_arguments(span, &function.name, missing);
        self.report(self.with_signature(finding, id, has_receivers_last));
        None
    }

    fn match_in_order(&mut self, id: FunctionId, given: &[&Argument]) -> Option<Matched> {
        let mut matched = Matched::empty(self.program[id].parameters.len());
        let slots = &mut matched.parameters;
        for (position, argument) in given.iter().enumerate() {
            let (slot, at) = match argument.label.as_deref() {
                None => (position, self.tree[argument.value].span),
                Some(ArgumentLabel::Name(label)) => (self.parameter_named(id, label)?, label.span),
                Some(ArgumentLabel::Pin { span, .. }) => return self.pin_outside_node(*span),
            };
            let function = &self.program[id];
            let most = slots.len();
            let finding = match slots.get_mut(slot).map(|slot| slot.replace(argument.value)) {
                Some(None) => continue,
                Some(Some(first)) => causes::argument_given_twice(at, &function.variables[slot].name, &function.name)
                    .label(self.tree[first].span, phrases::first_given_here()),
                None => self.with_signature(causes::argument_count(at, &function.name, most, given.len()), id, false),
            };
            self.report(finding);
            return None;
        }
        Some(matched)
    }

    fn parameter_named(&mut self, id: FunctionId, label: &Ident) -> Option<usize> {
        let function = &self.program[id];
        let names = &self.signatures[id.0 as usize].names;
        let index = match (names.get(&label.text), names.caseless(&label.text)) {
            (Some(index), _) => index,
            (None, &[index]) if self.frame.is_legacy => {
                self.allow_case(causes::CASE_OF_DECLARED_NAME, label, &function.variables[index].name.clone());
                index
            }
            _ => {
                let names = function.variables[..function.parameters.len()].iter().map(|it| it.name.as_str());
                let finding = causes::unknown_parameter(label.span, &function.name, &label.text);
                self.report(
                    self.with_signature(finding, id, false).suggest(self.suggestions.nearest(&label.text, names)),
                );
                return None;
            }
        };
        let parameter = &self.program[id].variables[index];
        self.record_reference(label.span, Some(parameter.span), parameter.ty);
        Some(index)
    }

    fn with_signature(&self, finding: Finding, id: FunctionId, has_receivers_last: bool) -> Finding {
        let function = &self.program[id];
        let names = List::names(function.variables[..function.parameters.len()].iter().map(|it| it.name.as_str()));
        let help = if has_receivers_last { phrases::parameters_with_receivers } else { phrases::parameters_are };
        finding.help(help(names)).declared_here(function.span)
    }

    /// Reports what waited for a call of this function, and refuses one that cannot be made.
    fn admit_call(&mut self, id: FunctionId, span: Span) -> bool {
        let signature = &mut self.signatures[id.0 as usize];
        self.findings.append(&mut signature.deferred);
        if signature.product.is_some_and(|kind| kind != ProductKind::Function) {
            let function = &self.program[id];
            self.report(causes::product_called(span, &function.name).declared_here(function.span));
            return false;
        }
        for name in mem::take(&mut signature.lifted_unknown) {
            self.report(self.unknown_in_lifted_call(id, &name, span));
        }
        if let Some(caller) = self.frame.function {
            self.signatures[caller.0 as usize].callees.push(id);
        }
        self.spend_arguments(self.program[id].parameters.len(), span)
    }

    /// Whether `count` more fit the budget.
    pub fn spend_arguments(&mut self, count: usize, span: Span) -> bool {
        let left = self.arguments_left.checked_sub(count);
        if left.is_none() && self.arguments_left > 0 {
            self.report(causes::too_many_arguments(span, MAX_ARGUMENTS));
        }
        self.arguments_left = left.map_or(0, |left| left.max(1));
        left.is_some()
    }
}
