//! Loops. One is followed trip by trip while its condition is known, and then once more for all later trips.

use alloc::vec::Vec;
use core::mem;

use super::{
    Followed, Machine, UNROLLING_STEPS, causes,
    path::{Exit, Path},
    value::{BLANK_IN_LOOP, Id, Kind, ONE, Origin, Value, ZERO},
};
use crate::{
    hlsl::{Reads, evaluate, tree::*},
    source::Span,
};

/// fxc gives up unrolling after this many trips.
const MAX_TRIPS: usize = 1024;

/// What has been met so far. A loop or a branch compares the counts before and after itself.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    /// Samples and derivatives that need the neighbouring pixels, on paths that surely count.
    pub gradients: usize,
    pub last_gradient: Span,
    /// Those among them whose coordinates the shader has computed.
    pub computed_gradients: usize,
    pub last_computed_read: Option<Id>,
    pub unknown_indices: usize,
    /// How many loops lie around the present statement.
    pub loops: usize,
    /// Whether one of those may have been left on an earlier trip.
    pub may_have_left: bool,
    /// Whether one of those is not marked `[unroll]`.
    pub may_stay: bool,
    /// Whether a constant has picked a branch or an element in them. In a loop that stays one, it may be none.
    pub has_decided: bool,
    /// While the outermost of them tests its condition for the first time.
    pub is_before_first_trip: bool,
    /// Whether a `switch` on a variable lies between the present statement and the innermost of them.
    pub is_in_switch: bool,
}

struct Loop<'a> {
    condition: Option<ExprId>,
    step: Option<ExprId>,
    body: &'a [Stmt],
    hint: Hint,
    span: Span,
}

impl Machine<'_> {
    pub(super) fn repeat(&mut self, statement: &Stmt) -> Followed<()> {
        let (condition, step, body, tests_first) = match &statement.kind {
            StmtKind::Loop { condition, step, body } => (*condition, *step, body, true),
            StmtKind::DoWhile { body, condition } => (Some(*condition), None, body, false),
            _ => return Ok(()),
        };
        let span = condition.map_or(statement.span, |id| self.module[id].span);
        let it = Loop { condition, step, body, hint: statement.hint, span };

        let outer = self.path;
        let outer_seen = self.seen;
        let returns = self.exits.returns.exits.len();
        let own = self.meeting();
        let outer_breaks = mem::replace(&mut self.exits.breaks, own);
        let outer_continues = mem::take(&mut self.exits.continues);
        self.path.reason = ZERO;
        self.seen.loops += 1;
        self.seen.may_have_left |= it.hint == Hint::UnrollAtMost;
        self.seen.may_stay |= it.hint != Hint::Unroll;
        self.seen.has_decided = outer_seen.loops > 0;
        self.seen.is_in_switch = false;
        self.trips(&it, tests_first, outer)?;
        let Seen { loops, may_have_left, may_stay, is_in_switch, .. } = outer_seen;
        self.seen = Seen { loops, may_have_left, may_stay, is_in_switch, ..self.seen };

        self.exits.continues = outer_continues;
        let breaks = mem::replace(&mut self.exits.breaks, outer_breaks);
        let reason = self.reason_of(&breaks.exits);
        self.join(&breaks, reason);
        self.path = Path { has_ended: self.path.has_ended, ..outer };
        if self.exits.returns.exits.len() > returns {
            for exit in &mut self.exits.returns.exits[returns..] {
                exit.path.reason = self.values.both(exit.path.reason, outer.reason);
            }
            self.path.doubts = breaks.exits.iter().map(|exit| exit.path.doubts).fold(outer.doubts, u32::max);
            self.assume(reason, false);
        }
        Ok(())
    }

    fn trips(&mut self, it: &Loop, tests_first: bool, outer: Path) -> Followed<()> {
        let returns = self.exits.returns.exits.len();
        self.seen.is_before_first_trip = self.seen.loops == 1;
        let first = if tests_first { self.test(it)? } else { ONE };
        self.seen.is_before_first_trip = false;
        if self.path.has_ended {
            return Ok(());
        }
        self.seen.may_have_left |= first != ONE;
        let written = self.written_in(it)?;
        // What a loop that stays one may set, fxc lets through.
        if self.may_stay_a_loop() {
            for &slot in &written {
                if self.values[self.memory.slots[slot]].kind == Kind::Unset {
                    self.memory.store(slot, BLANK_IN_LOOP);
                }
            }
        }
        let mut second = ONE;
        let mut trips = 0;
        while trips < MAX_TRIPS && self.spent() < UNROLLING_STEPS {
            let condition = self.trip(it)?;
            if self.path.has_ended {
                return Ok(());
            }
            trips += 1;
            if trips == 1 {
                second = condition;
            }
            let can_leave = !self.exits.breaks.exits.is_empty() || self.exits.returns.exits.len() > returns;
            self.seen.may_have_left |= can_leave;
            let is_constant = it.condition.is_none_or(|id| matches!(self.module[id].kind, ExprKind::Literal(_)));
            if condition != ONE || (can_leave && is_constant) {
                break;
            }
        }
        let is_counted = trips == 0 || self.counts_up_to_uniform(first, second);
        self.later_trips(it, &written, trips > 0, is_counted, outer)?;
        let has_exit = !self.exits.breaks.exits.is_empty() || self.exits.returns.exits.len() > returns;
        if !has_exit && !self.path.has_ended && !written.is_empty() && it.hint != Hint::UnrollAtMost {
            let is_sure = outer.is_sure() && (self.seen.loops == 1 || self.tests_what_never_changes(it));
            self.report(causes::endless_loop(it.span), is_sure);
        }
        Ok(())
    }

    /// As in `for (int j = 0; j < 4; i++)`, which no outer loop's counter can end.
    fn tests_what_never_changes(&self, it: &Loop) -> bool {
        let module = self.module;
        let Some(&ExprKind::Binary(_, counter, bound)) = it.condition.map(|id| &module[id].kind) else { return false };
        matches!(module[counter].kind, ExprKind::Variable(id) if module[id].storage == Storage::Local && !module[id].is_written)
            && evaluate(module, bound, Reads::Constants).is_some()
    }

    /// Whether fxc may keep a loop around this statement, and so not know its counter.
    pub(super) fn may_stay_a_loop(&self) -> bool {
        self.seen.may_stay && !self.is(|profile| !profile.has_static_flow_control())
    }

    /// Tests the condition, and goes on where it holds.
    fn test(&mut self, it: &Loop) -> Followed<Id> {
        let condition = it.condition.map_or(Ok(ONE), |id| self.single(id))?;
        if condition == ONE {
            return Ok(ONE);
        }
        self.assume(condition, !self.values.never_known_to_fail(condition));
        let exit = self.exit(self.exits.breaks.mark, |_| true)?;
        self.exits.breaks.exits.push(exit);
        self.path.has_ended = condition == ZERO;
        Ok(condition)
    }

    /// The body, the step and the next test, whose value it gives.
    fn trip(&mut self, it: &Loop) -> Followed<Id> {
        self.exits.continues = self.meeting();
        self.statements(it.body)?;
        let mut continues = mem::take(&mut self.exits.continues);
        if !continues.exits.is_empty() {
            self.arrive(&mut continues)?;
            let reason = self.reason_of(&continues.exits);
            self.join(&continues, reason);
            self.path.doubts = continues.exits.iter().map(|exit| exit.path.doubts).max().unwrap_or(0);
            self.assume(reason, false);
        }
        if self.path.has_ended {
            return Ok(ZERO);
        }
        it.step.map(|step| self.value(step)).transpose()?;
        self.test(it)
    }

    /// Follows one trip in which all that the loop writes is unknown.
    fn later_trips(
        &mut self,
        it: &Loop,
        written: &[usize],
        has_run: bool,
        is_counted: bool,
        outer: Path,
    ) -> Followed<()> {
        let mut carried = Vec::new();
        for &slot in written {
            let before = self.memory.slots[slot];
            if self.values[before].kind != Kind::Unset {
                let is_doubtful = !(has_run && self.values[before].is_open());
                let value = self.values.add(Value { is_doubtful, ..self.values.computed(before, ZERO) });
                self.memory.store(slot, value);
                carried.push((slot, value));
            }
        }
        let before = self.seen;
        let breaks = self.exits.breaks.exits.len();
        let returns = self.exits.returns.exits.len();
        self.seen.may_have_left = true;
        let condition = self.trip(it)?;
        for (slot, value) in carried {
            let after = self.memory.slots[slot];
            if self.values[after].kind != Kind::Unset {
                self.values[value].operands[1] = after;
            }
        }

        let exits = || self.exits.breaks.exits[breaks..].iter().chain(&self.exits.returns.exits[returns..]);
        // fxc also ends a loop where an index would leave its array.
        let may_end = self.path.has_ended
            || exits().any(|exit: &Exit| !exit.path.is_sure())
            || self.seen.unknown_indices > before.unknown_indices
            || it.hint == Hint::UnrollAtMost;
        if outer.is_sure() && has_run && !may_end && exits().next().is_some() {
            let is_counted = is_counted && exits().count() == 1 && condition != ONE;
            let diverges = exits().any(|exit| self.values[exit.path.reason].origin == Origin::Varying);
            self.check_unrolling(it, is_counted, diverges, before);
            // fxc wants a `return` also after `while (true)`.
            if condition == ONE && self.exits.breaks.exits.is_empty() {
                let exit = self.exit(self.exits.breaks.mark, |_| true)?;
                self.exits.breaks.exits.push(exit);
            }
        }
        Ok(())
    }

    /// Whether the first two tests were `0 < n` and `1 < n` for an `int` uniform, which Direct3D 9 has a register for.
    fn counts_up_to_uniform(&self, first: Id, second: Id) -> bool {
        let [first, second] = [self.values[first], self.values[second]];
        let bound = self.values[first.operands[1]];
        [first.kind, second.kind] == [Kind::Less; 2]
            && [first.operands[0], second.operands[0]] == [ZERO, ONE]
            && (bound.kind, bound.origin, bound.is_whole) == (Kind::Given, Origin::Uniform, true)
    }

    /// Of a loop that has no end that fxc could find.
    fn check_unrolling(&mut self, it: &Loop, is_counted: bool, diverges: bool, before: Seen) {
        let Some((profile, name)) = self.profile else { return };
        let has_gradient = match it.hint {
            Hint::Loop if profile.has_integers() => self.seen.computed_gradients > before.computed_gradients,
            _ => self.seen.gradients > before.gradients,
        };
        let finding = if it.hint == Hint::Unroll {
            causes::unroll_without_end(it.span)
        } else if !(profile.has_flow_control() || (is_counted && profile.has_static_flow_control())) {
            causes::loop_without_flow_control(it.span, name)
        } else if has_gradient && if profile.has_integers() { diverges } else { !is_counted } {
            causes::sample_in_open_loop(it.span).label(self.seen.last_gradient, causes::picks_mip_level())
        } else {
            return;
        };
        self.report(finding, true);
    }

    /// The slots of the variables that the loop may write, and that outlast one trip.
    fn written_in(&mut self, it: &Loop) -> Followed<Vec<usize>> {
        // Empty bodies share an address.
        let known = self.written_in_loops.get(&it.body.as_ptr()).filter(|_| !it.body.is_empty());
        let variables = match known {
            Some(variables) => variables.clone(),
            None => {
                let (variables, work) = self.module.written_by(it.condition.into_iter().chain(it.step), it.body);
                self.spend(work / 4)?;
                self.written_in_loops.insert(it.body.as_ptr(), variables.clone());
                variables
            }
        };
        let mut slots = Vec::new();
        for variable in variables {
            let start = self.start_of(variable)?;
            slots.extend(start..start + self.count(&self.module[variable].ty)?);
        }
        Ok(slots)
    }
}
