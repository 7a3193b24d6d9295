//! Substrate's shorter spellings, each of which is a plain node call: operators, `lerp`, and values built member by
//! member.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::Draft;
use crate::{
    builtins::{NodeClass, PinType},
    diagnostic::{Finding, List},
    lang::{
        bind::{
            Binder, causes,
            expressions::{Destination, Value},
            index::Shape,
            legacy::Rule,
            names::{Role, pin_type},
        },
        bound::{ExprKind, NodeCall, Place, StepKind, Stmt, StmtKind, Type, VariableId},
    },
    source::{Name, Span},
    syntax::{self, BinaryOperator, ExprId, Ident, Operation, Suffix, SuffixKind},
};

/// `Substrate S = Substrate.Slab();`. Each member is a hidden variable, and each write stores the whole node anew.
#[derive(Debug)]
pub struct Builder {
    /// With a pin for each member so far.
    call: NodeCall,
    members: hashbrown::HashMap<Name, VariableId>,
    branch_depth: u32,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Open,
    Used,
    Replaced,
}

/// The most members of a value whose class we do not know; no class has nearly as many pins.
const MAX_MEMBERS: usize = 64;

fn member_names(class: &'static NodeClass) -> impl Iterator<Item = &'static str> {
    let converted = class.conversions().flat_map(|conversion| conversion.arguments).map(|(name, _)| *name);
    class.pins.iter().map(|pin| pin.name()).chain(converted)
}

impl Binder<'_> {
    pub fn substrate_lacks(&mut self, symbol: &str, span: Span) -> Value {
        self.refuse(causes::substrate_operator(span, symbol))
    }

    pub fn substrate_operator(&mut self, left: Value, operation: &Operation, right: Value) -> Value {
        let span = left.span.to(right.span);
        let left = self.settle(left, None);
        let right = self.settle(right, None);
        let is_scalar = |ty| matches!(ty, Type::Numeric(_, 1) | Type::Any);
        let is_substrate = |ty| matches!(ty, Type::Substrate | Type::Any);
        let (class, pins, types) = match operation.operator {
            _ if left.is_error() || right.is_error() => return Value::error(span),
            BinaryOperator::Add if is_substrate(left.ty) && is_substrate(right.ty) => {
                ("SubstrateAdd", ["A", "B"], [Type::Substrate; 2])
            }
            BinaryOperator::Multiply if is_scalar(right.ty) => {
                ("SubstrateWeight", ["A", "Weight"], [left.ty, right.ty])
            }
            BinaryOperator::Multiply if is_scalar(left.ty) => ("SubstrateWeight", ["Weight", "A"], [left.ty, right.ty]),
            operator => return self.substrate_lacks(operator.symbol(), operation.operator_span),
        };
        let left = self.fitted(left, types[0]);
        let right = self.fitted(right, types[1]);
        let mut call = Draft::named(class, span).call;
        call.pins.push((pins[1].into(), self.add(right)));
        self.step(left, StepKind::Feed(pins[0].into(), Box::new(call)), Type::Substrate, span)
    }

    pub fn substrate_mix(&mut self, operands: Vec<Value>, span: Span) -> Value {
        if !operands[..2].iter().all(|operand| matches!(operand.ty, Type::Substrate | Type::Any | Type::Error)) {
            return self.refuse(causes::substrate_mixed_with_number(span));
        }
        let mut call = Draft::named("SubstrateHorizontalMixing", span).call;
        let pins = [("Background", PinType::Substrate), ("Foreground", PinType::Substrate), ("Mix", PinType::Float(1))];
        for ((name, ty), operand) in pins.into_iter().zip(operands) {
            let operand = self.connect(operand, ty, Destination::Pin(name));
            call.pins.push((name.into(), self.add(operand)));
        }
        Value::new(ExprKind::Node(Box::new(call)), Type::Substrate, span)
    }

    /// Checks the arguments that reach a surface through a conversion node.
    pub(super) fn check_conversions(&mut self, call: &NodeCall, at: Span) {
        let has = |name: &str| call.pins.iter().any(|(pin, _)| pin == name);
        let mut feeders: Vec<(&str, &str)> = Vec::new();
        for conversion in call.class.iter().flat_map(|class| class.conversions()) {
            let Some(&(argument, _)) = conversion.arguments.iter().find(|(name, _)| has(name)) else { continue };
            let feeder = |pin: &&'static str| {
                feeders.iter().find(|(fed, _)| fed == pin).map(|(_, by)| *by).or(has(pin).then_some(*pin))
            };
            if let Some(other) = conversion.feeds.iter().find_map(feeder) {
                return self.report(causes::pin_decided_twice(at, argument, other));
            }
            feeders.extend(conversion.feeds.iter().map(|&pin| (pin, argument)));
            if let Some((argument, needed)) =
                conversion.needs.filter(|(argument, needed)| has(argument) && !has(needed))
            {
                self.report(causes::argument_needs_another(at, argument, needed));
            }
        }
    }

    pub fn begin_builder(&mut self, variable: VariableId, value: &Value) {
        // The result of an opaque node has been converted.
        let kind = match &value.kind {
            ExprKind::Chain { base, steps } if matches!(&steps[..], [only] if matches!(only.kind, StepKind::Convert)) => {
                &self.program[*base].kind
            }
            kind => kind,
        };
        if let (Type::Substrate, ExprKind::Node(call)) = (value.ty, kind)
            && call.pins.is_empty()
            && call.properties.is_empty()
        {
            let call = (**call).clone();
            let branch_depth = self.frame.branch_depth;
            self.frame.local(variable).builder =
                Some(Box::new(Builder { call, members: Default::default(), branch_depth, state: State::Open }));
        }
    }

    /// The first use of a value that is being built makes its node.
    pub fn seal(&mut self, variable: VariableId, at: Span) {
        if let Some(builder) =
            self.frame.local(variable).builder.as_mut().filter(|builder| builder.state == State::Open)
        {
            builder.state = State::Used;
            let call = builder.call.clone();
            self.check_conversions(&call, at);
        }
    }

    pub fn replace_built(&mut self, variable: VariableId) {
        if let Some(builder) = &mut self.frame.local(variable).builder {
            builder.state = State::Replaced;
        }
    }

    /// The value being built that `name` names, with the main name of its `member`, if it can have that.
    fn builder_of(&self, name: &Ident, member: &Ident) -> Option<(VariableId, &Builder, Option<Name>)> {
        let owner = self.frame.names.get(&name.text)?;
        let builder = self.frame.locals[owner.0 as usize].builder.as_deref()?;
        let pin = match builder.call.class {
            Some(class) => {
                let pin = class
                    .pin(&member.text)
                    .filter(|found| found.is_exact || self.frame.is_legacy)
                    .map(|found| found.item.name());
                pin.or_else(|| member_names(class).find(|name| member.text == *name)).map(Name::from)
            }
            None => (builder.members.len() < MAX_MEMBERS || builder.members.contains_key(&member.text))
                .then(|| member.text.clone()),
        };
        Some((owner, builder, pin))
    }

    /// Makes way for the first assignment to `S.Member`.
    pub fn add_builder_member(&mut self, base: ExprId, suffixes: &[Suffix]) {
        let (syntax::ExprKind::Name(name), [Suffix { kind: SuffixKind::Member(member), .. }]) =
            (&self.tree[base].kind, suffixes)
        else {
            return;
        };
        let Some((owner, builder, Some(pin))) = self.builder_of(name, member) else { return };
        if builder.members.contains_key(&pin) {
            return;
        }
        let ty =
            builder.call.class.and_then(|class| class.pin(&pin)).map_or(Type::Any, |found| pin_type(found.item.ty));
        let variable = self.frame.add_hidden(member, ty, Role::Member(owner));
        self.frame.head.push(Stmt { kind: StmtKind::Declare(variable, None), span: member.span });
        let read = self.add(Value::new(ExprKind::Variable(variable), ty, member.span));
        if let Some(builder) = &mut self.frame.local(owner).builder {
            builder.members.insert(pin.clone(), variable);
            builder.call.pins.push((pin, read));
        }
    }

    /// `None` unless `name` is a value that is being built.
    pub fn read_builder_member(&mut self, name: &Ident, member: &Ident) -> Option<Value> {
        let (owner, builder, pin) = self.builder_of(name, member)?;
        let span = name.span.to(member.span);
        let class = builder.call.class;
        let read = match pin.as_ref().map(|pin| builder.members.get(pin)) {
            _ if builder.state == State::Replaced => Err(causes::member_of_replaced(span, &name.text)),
            Some(Some(&variable)) => Ok(variable),
            Some(None) => Err(causes::member_read_early(span, &member.text)),
            None => {
                let names = || class.into_iter().flat_map(member_names);
                let finding =
                    causes::unknown_member(member.span, &builder.call.class_name, &member.text, List::names(names()));
                Err(finding.suggest(self.suggestions.nearest(&member.text, names())))
            }
        };
        if let Some(found) = class.and_then(|class| class.pin(&member.text)).filter(|_| self.frame.is_legacy) {
            self.allow_spelling(Rule::LetterCase, member, found.spelling);
        }
        self.record_reference(name.span, Some(self.frame.variable(owner).span), Type::Substrate);
        self.record_shape(name.span, class.map_or(Shape::Value(Type::Substrate), Shape::Builder));
        Some(match read {
            Ok(variable) => Value::new(ExprKind::Variable(variable), self.frame.variable(variable).ty, span),
            Err(_) if member.text.is_empty() => Value::error(span),
            Err(finding) => self.refuse(finding),
        })
    }

    pub fn write_builder_member(&mut self, owner: VariableId, place: Place) -> Result<Place, Box<Finding>> {
        let name = self.frame.variable(owner).name.clone();
        let depth = self.frame.branch_depth;
        let finding = match &self.frame.local(owner).builder {
            _ if !place.path.is_empty() => causes::part_of_pin_written(place.span),
            Some(builder) if builder.state != State::Open => causes::member_written_late(place.span, &name),
            Some(builder) if builder.branch_depth != depth => causes::member_written_in_branch(place.span, &name),
            _ => {
                self.frame.rebuilt.push(owner);
                self.frame.member_writes.push((owner, place.span));
                return Ok(place);
            }
        };
        Err(finding.into())
    }

    /// Finds, after the body of a loop, a member write in it that another trip would make after the value's use. The
    /// counts are those of the variables and of the writes before the body.
    pub fn write_after_use(&self, variables: usize, writes: usize) -> Option<Stmt> {
        let is_used = |owner: VariableId| {
            self.frame.locals[owner.0 as usize].builder.as_ref().is_some_and(|builder| builder.state != State::Open)
        };
        let &(owner, span) = self.frame.member_writes[writes..]
            .iter()
            .find(|&&(owner, _)| (owner.0 as usize) < variables && is_used(owner))?;
        Some(Stmt { kind: StmtKind::WriteAfterUse(owner), span })
    }

    pub fn rebuild_substrate_values(&mut self, span: Span, out: &mut Vec<Stmt>) {
        for owner in mem::take(&mut self.frame.rebuilt) {
            let Some(call) = self.frame.local(owner).builder.as_ref().map(|builder| builder.call.clone()) else {
                continue;
            };
            let ty = if call.class.is_some() { Type::Substrate } else { Type::Any };
            let node = self.fitted(Value::new(ExprKind::Node(Box::new(call)), ty, span), Type::Substrate);
            let place = Box::new(self.whole_place(owner, span));
            let stored = self.step(node, StepKind::Store(place, None), Type::Substrate, span);
            out.push(Stmt { kind: StmtKind::Evaluate(self.add(stored)), span });
        }
    }
}
