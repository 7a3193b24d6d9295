//! Branches and early returns. Both arms run from the same state, and whatever then differs gets a selector.

use alloc::{rc::Rc, vec::Vec};
use core::mem;

use super::{
    Lower, Lowerer,
    frame::Changes,
    statement::Flow,
    value::{Material, Value},
};
use crate::{
    diagnostic::Finding,
    graph::{ValueType, Wire, causes},
    lang::bound::{ExprId, Stmt},
    source::Span,
};

#[derive(Clone, Copy)]
pub(super) struct Condition {
    wire: Wire,
    span: Span,
    /// Whether it holds, if it is a constant.
    known: Option<bool>,
}

/// What a call hands back.
#[derive(Clone)]
pub(super) struct Results {
    /// `None` on a path that ends without a value.
    pub value: Option<Value>,
    /// Each `out` and `inout` parameter.
    pub outputs: Rc<[Value]>,
}

/// The returns of a body, as a tree of the branches that lead to them.
pub(super) enum Exit {
    Return(Results),
    Branch { arms: Vec<(Condition, Vec<Exit>)>, otherwise: Vec<Exit> },
}

#[derive(Clone, Copy)]
enum Arm<'a> {
    Block(&'a [Stmt]),
    Expression(ExprId),
}

/// What running an arm did. The variables are back as they were before it.
struct Outcome {
    value: Value,
    flow: Flow,
    changes: Changes,
    exits: Vec<Exit>,
}

/// An arm that has run, and the point after its condition, from which the rest of the chain goes on.
struct Taken {
    condition: Condition,
    mark: usize,
    outcome: Outcome,
}

impl Lowerer<'_> {
    pub(super) fn if_statement(&mut self, arms: &[(ExprId, Vec<Stmt>)], otherwise: &[Stmt]) -> Lower<Flow> {
        let mut arms = arms.iter().map(|(condition, body)| (*condition, Arm::Block(body)));
        Ok(self.branch(&mut arms, Arm::Block(otherwise))?.1)
    }

    pub(super) fn conditional(&mut self, arms: &[(ExprId, ExprId)], otherwise: ExprId) -> Lower<Value> {
        let mut arms = arms.iter().map(|&(condition, value)| (condition, Arm::Expression(value)));
        Ok(self.branch(&mut arms, Arm::Expression(otherwise))?.0)
    }

    /// Runs a body to its end, and folds its returns in, the last first.
    pub(super) fn run_body(&mut self, body: &[Stmt]) -> Lower<Results> {
        let at_end = (self.block(body)? == Flow::Continues).then(|| self.results(None));
        let exits = mem::take(&mut self.frame.exits);
        Ok(self.fold_exits(exits, at_end)?.unwrap_or_else(|| self.results(None)))
    }

    pub(super) fn results(&self, value: Option<Value>) -> Results {
        Results { value, outputs: self.frame.outputs.iter().map(|&output| self.frame.get(output).clone()).collect() }
    }

    /// A chain is walked down and then up again, so its length takes no stack.
    fn branch<'a>(
        &mut self,
        arms: &mut dyn Iterator<Item = (ExprId, Arm<'a>)>,
        mut otherwise: Arm<'a>,
    ) -> Lower<(Value, Flow)> {
        let was_dead = self.is_dead;
        let mut taken = Vec::new();
        self.frame.open_branches += 1;
        for (condition, arm) in arms {
            let condition = self.condition(condition)?;
            match (arm, condition.known) {
                (Arm::Expression(_), Some(false)) => continue,
                (Arm::Expression(_), Some(true)) => {
                    otherwise = arm;
                    break;
                }
                _ => {}
            }
            let mark = self.frame.mark();
            let is_rest_dead = self.is_dead || condition.known == Some(true);
            self.is_dead |= condition.known == Some(false);
            taken.push(Taken { condition, mark, outcome: self.arm(arm)? });
            self.is_dead = is_rest_dead;
        }
        let last = self.arm(otherwise)?;
        self.is_dead = was_dead;
        self.join(taken, last)
    }

    fn condition(&mut self, expression: ExprId) -> Lower<Condition> {
        let wire = self.number(expression)?;
        let wire = self.builder.fit(wire, 1);
        let known = self.builder.constant_of(wire).map(|value| value.lanes[0] != 0.0);
        Ok(Condition { wire, span: self.program[expression].span, known })
    }

    fn arm(&mut self, arm: Arm) -> Lower<Outcome> {
        let mark = self.frame.mark();
        let earlier_exits = self.frame.exits.len();
        let (value, flow) = match arm {
            Arm::Block(body) => (Value::Nothing, self.block(body)?),
            Arm::Expression(value) => (self.expression(value)?, Flow::Continues),
        };
        Ok(Outcome { value, flow, changes: self.frame.undo(mark), exits: self.frame.exits.split_off(earlier_exits) })
    }

    #[inline(never)]
    fn join(&mut self, taken: Vec<Taken>, last: Outcome) -> Lower<(Value, Flow)> {
        let Outcome { mut value, mut flow, changes, exits: otherwise } = last;
        self.apply(changes);
        let mut arms = Vec::with_capacity(taken.len());
        for Taken { condition, mark, outcome } in taken.into_iter().rev() {
            let rest = self.frame.undo(mark);
            self.spend(rest.len() + outcome.changes.len(), condition.span)?;
            match (outcome.flow, flow) {
                (Flow::Returned, _) => self.apply(rest),
                (Flow::Continues, Flow::Returned) => self.apply(outcome.changes),
                (Flow::Continues, Flow::Continues) => self.merge_changes(condition, outcome.changes, rest)?,
            }
            if outcome.flow == Flow::Continues {
                flow = Flow::Continues;
            }
            value = self.merge(condition, &outcome.value, &value)?;
            arms.push((condition, outcome.exits));
        }
        self.frame.close_branch();
        if !otherwise.is_empty() || arms.iter().any(|(_, exits)| !exits.is_empty()) {
            arms.reverse();
            self.frame.exits.push(Exit::Branch { arms, otherwise });
        }
        Ok((value, flow))
    }

    fn apply(&mut self, changes: Changes) {
        changes.into_iter().for_each(|(variable, value)| self.frame.set(variable, value));
    }

    fn merge_changes(&mut self, condition: Condition, then: Changes, otherwise: Changes) -> Lower<()> {
        let mut variables: Vec<_> = then.iter().chain(&otherwise).map(|change| change.0).collect();
        variables.sort_unstable();
        variables.dedup();
        let mut then = then.into_iter().peekable();
        let mut otherwise = otherwise.into_iter().peekable();
        for variable in variables {
            let [a, b] =
                [&mut then, &mut otherwise].map(|changes| match changes.next_if(|change| change.0 == variable) {
                    Some((_, value)) => value,
                    None => self.frame.get(variable).clone(),
                });
            let merged = self.merge(condition, &a, &b)?;
            self.frame.set(variable, merged);
        }
        Ok(())
    }

    /// `later` is what the call gives if none of `exits` is taken; `None` where that cannot happen.
    fn fold_exits(&mut self, exits: Vec<Exit>, mut later: Option<Results>) -> Lower<Option<Results>> {
        for exit in exits.into_iter().rev() {
            later = match exit {
                Exit::Return(results) => Some(results),
                Exit::Branch { arms, otherwise } => {
                    let mut rest = self.fold_exits(otherwise, later.clone())?;
                    for (condition, exits) in arms.into_iter().rev() {
                        rest = match (self.fold_exits(exits, later.clone())?, rest) {
                            (Some(then), Some(rest)) => Some(self.merge_results(condition, then, rest)?),
                            (then, rest) => then.or(rest),
                        };
                    }
                    rest
                }
            };
        }
        Ok(later)
    }

    fn merge_results(&mut self, condition: Condition, then: Results, otherwise: Results) -> Lower<Results> {
        let value = match (then.value, otherwise.value) {
            (Some(a), Some(b)) => Some(self.merge(condition, &a, &b)?),
            (a, b) => a.or(b),
        };
        let outputs = then.outputs.iter().zip(otherwise.outputs.iter()).map(|(a, b)| self.merge(condition, a, b));
        Ok(Results { value, outputs: outputs.collect::<Lower<_>>()? })
    }

    fn merge(&mut self, condition: Condition, then: &Value, otherwise: &Value) -> Lower<Value> {
        self.spend(1, condition.span)?;
        self.builder.span = condition.span;
        Ok(match (then, otherwise) {
            _ if then.is(otherwise) => then.clone(),
            (Value::Nothing, _) | (_, Value::Nothing) => Value::Nothing,
            (Value::Fields(parts), _) | (_, Value::Fields(parts)) => {
                let mut merged = Vec::with_capacity(parts.len());
                for index in 0..parts.len() {
                    merged.push(self.merge(condition, then.part(index), otherwise.part(index))?);
                }
                Value::Fields(merged.into())
            }
            (Value::Material(a), Value::Material(b)) => self.merge_materials(condition, a, b)?,
            _ => self.merge_leaves(condition, then, otherwise),
        })
    }

    #[inline(never)]
    fn merge_leaves(&mut self, condition: Condition, then: &Value, otherwise: &Value) -> Value {
        match (then, otherwise, condition.known) {
            (&Value::Wire(a), &Value::Wire(b), _) => self.select(condition, a, b),
            _ if then.is_set() && otherwise.is_set() => self.refuse(causes::branch_between_samplers(condition.span)),
            (live, _, Some(true)) | (_, live, Some(false)) if live.is_set() => live.clone(),
            (&Value::HalfSet(span), ..) | (_, &Value::HalfSet(span), _) => Value::HalfSet(span),
            _ => Value::HalfSet(condition.span),
        }
    }

    fn select(&mut self, condition: Condition, then: Wire, otherwise: Wire) -> Value {
        match (self.builder.ty(then), self.builder.ty(otherwise)) {
            (ValueType::Texture(kind), _) | (_, ValueType::Texture(kind)) => {
                return self.refuse(causes::branch_between_textures(condition.span, kind.name()));
            }
            (ValueType::Substrate, ValueType::Float(_)) | (ValueType::Float(_), ValueType::Substrate) => {
                self.report(causes::substrate_or_number(condition.span));
                return Value::Nothing;
            }
            _ => {}
        }
        let selector = self.builder.select(condition.wire, then, otherwise);
        let [made, a, b] = [selector, then, otherwise].map(|wire| self.builder.nodes[wire.node].class.clone());
        if made == "SubstrateSelect" && a != b && [&a, &b].iter().all(|class| class.ends_with("BSDF")) {
            self.report(causes::selected_surfaces(condition.span, &a, &b));
        }
        Value::Wire(selector)
    }

    /// Reports a mistake, and gives the value that stands for it.
    #[cold]
    pub(super) fn refuse(&mut self, finding: Finding) -> Value {
        self.report(finding);
        Value::Nothing
    }

    #[inline(never)]
    fn merge_materials(&mut self, condition: Condition, then: &Material, otherwise: &Material) -> Lower<Value> {
        if then.source != otherwise.source {
            self.report(causes::branch_between_materials(condition.span));
            return Ok(Value::Nothing);
        }
        let mut merged = Material { source: then.source, written: Vec::new() };
        for &(attribute, _) in then.written.iter().chain(&otherwise.written) {
            if merged.get(attribute).is_none() {
                let [a, b] = [then, otherwise].map(|material| self.attribute_or_unset(material, attribute));
                merged.set(attribute, self.merge(condition, &a, &b)?);
            }
        }
        Ok(Value::Material(merged.into()))
    }
}
