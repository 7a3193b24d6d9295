//! Statements other than loops.

use alloc::{vec, vec::Vec};
use core::mem;

use super::{
    Followed, Machine, causes,
    fault::Fault,
    path::{Meeting, Path},
    value::{Id, Kind, ONE, Origin, Value, ZERO},
};
use crate::{hlsl::tree::*, source::Span};

/// How many operands of one condition are searched for what it tells about a uniform.
const MAX_NARROWED: usize = 64;

impl Machine<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) -> Followed<()> {
        self.descend()?;
        for statement in statements {
            if self.path.has_ended {
                break;
            }
            self.statement(statement)?;
        }
        self.depth -= 1;
        Ok(())
    }

    fn statement(&mut self, statement: &Stmt) -> Followed<()> {
        self.spend(1)?;
        match &statement.kind {
            StmtKind::Expression(id) => {
                let before = self.seen;
                let start = self.push(*id)?;
                self.stack.truncate(start);
                // fxc drops a sample that is a statement by itself before it looks at loops.
                if matches!(self.module[*id].kind, ExprKind::Texture(_)) {
                    self.seen = before;
                }
            }
            StmtKind::Declare(variable, initializer) => {
                let value = initializer.map(|id| self.value(id)).transpose()?;
                self.check_precision(*variable, value.is_some());
                self.set(*variable, value.as_deref())?;
            }
            StmtKind::Block(body) => self.statements(body)?,
            StmtKind::If { arms, otherwise } => self.branches(arms, otherwise, statement.hint)?,
            StmtKind::Loop { .. } | StmtKind::DoWhile { .. } => self.repeat(statement)?,
            StmtKind::Switch { selector, cases } => self.switch(*selector, cases)?,
            StmtKind::Return(value) => {
                let value = value.map(|id| self.value(id)).transpose()?;
                self.leave_function(value.unwrap_or_default())?;
            }
            StmtKind::Break | StmtKind::Continue => {
                let is_break = matches!(statement.kind, StmtKind::Break);
                if !is_break && self.seen.is_in_switch {
                    self.refuse(causes::continue_in_switch(statement.span));
                }
                let mark = if is_break { self.exits.breaks.mark } else { self.exits.continues.mark };
                let exit = self.exit(mark, |_| true)?;
                if is_break { &mut self.exits.breaks } else { &mut self.exits.continues }.exits.push(exit);
                self.path.has_ended = true;
            }
            // For fxc the path goes on, so it still needs a `return`.
            StmtKind::Discard => self.discard(ONE, statement.span, "discard"),
        }
        Ok(())
    }

    pub(super) fn discard(&mut self, condition: Id, span: Span, name: &str) {
        if condition == ZERO {
            return;
        }
        self.effects.extend([condition, self.path.whole_reason]);
        if self.is(|profile| profile.is_vertex) {
            let is_sure = self.path.is_sure() && !self.values[condition].is_doubtful;
            self.report(causes::only_for_pixels(span, name), is_sure);
        }
    }

    pub(super) fn jumps(&self) -> usize {
        self.exits.returns.exits.len() + self.exits.breaks.exits.len() + self.exits.continues.exits.len()
    }

    fn branches(&mut self, arms: &[(ExprId, Vec<Stmt>)], otherwise: &[Stmt], hint: Hint) -> Followed<()> {
        let outer = self.path;
        let jumps = self.jumps();
        let mut meeting = self.meeting();
        let mut reason = ZERO;
        let mut narrowed = Vec::new();
        let mut last = otherwise;
        let mut first = None;
        for (test, body) in arms {
            let condition = self.single(*test)?;
            first = first.or(Some((condition, self.module[*test].span, self.seen.computed_gradients)));
            self.seen.has_decided |= condition == ZERO || condition == ONE;
            if condition == ZERO {
                continue;
            } else if condition == ONE {
                last = body;
                break;
            }
            reason = self.values.both(reason, condition);
            self.assume(condition, self.values[condition].is_doubtful);
            self.narrow(condition, &mut narrowed);
            self.arm(body, &mut meeting)?;
        }
        if reason == ZERO {
            return self.statements(last);
        }
        self.arm(last, &mut meeting)?;
        self.meet(&meeting, reason, outer, jumps);
        if self.jumps() == jumps {
            narrowed.into_iter().for_each(|id| self.values[id].is_doubtful = false);
        }
        if let Some((condition, span, samples)) = first.filter(|_| hint == Hint::Branch && outer.is_sure()) {
            self.check_branch(condition, span, samples);
        }
        Ok(())
    }

    /// Follows one arm to `meeting`, and then goes back to where it started.
    fn arm(&mut self, body: &[Stmt], meeting: &mut Meeting) -> Followed<()> {
        let start = self.path;
        let mark = self.memory.journal.len();
        self.statements(body)?;
        self.arrive(meeting)?;
        self.memory.roll_back(mark);
        self.path = start;
        Ok(())
    }

    /// Goes on after the arms. Once one has jumped away, what follows still depends on their conditions.
    fn meet(&mut self, meeting: &Meeting, reason: Id, outer: Path, jumps: usize) {
        self.join(meeting, reason);
        self.path = Path { has_ended: self.path.has_ended, ..outer };
        if self.jumps() != jumps {
            for exit in &meeting.exits {
                self.path.doubts = self.path.doubts.max(exit.path.doubts);
                self.assume(exit.path.reason, false);
            }
        }
    }

    /// Under `if (n < 4)` or `if (b)`, fxc knows more of an integer, or of a `bool` that arrives as such.
    fn narrow(&mut self, condition: Id, narrowed: &mut Vec<Id>) {
        let has_integers = self.is(|profile| profile.has_integers());
        let mut open = vec![condition];
        for _ in 0..MAX_NARROWED {
            let Some(id) = open.pop() else { return };
            let value = &mut self.values[id];
            match value.kind {
                Kind::Less | Kind::Comparison | Kind::Logical => open.extend(value.operands),
                Kind::Equal => {
                    for operand in value.operands {
                        let value = &mut self.values[operand];
                        value.is_tested |= has_integers && value.is_whole && value.constant().is_none();
                    }
                }
                _ if value.is_whole && !value.is_doubtful && value.constant().is_none() => {
                    value.is_doubtful = true;
                    narrowed.push(id);
                }
                _ => {}
            }
        }
    }

    /// `[branch]` forbids fxc to run both arms. `samples` counts those at computed coordinates before the arms.
    fn check_branch(&mut self, condition: Id, span: Span, samples: usize) {
        let has_computed_gradient = self.seen.computed_gradients > samples;
        let Some((profile, name)) = self.profile else { return };
        let Value { kind, origin, is_doubtful, .. } = self.values[condition];
        if is_doubtful || origin == Origin::Constant {
            return;
        }
        let is_static = origin == Origin::Uniform && matches!(kind, Kind::Given | Kind::Logical);
        if !(profile.has_flow_control() || (is_static && profile.has_static_flow_control())) {
            self.report(causes::branch_without_flow_control(span, name), true);
        } else if has_computed_gradient && !profile.has_integers() && !is_static {
            self.report(causes::sample_in_branch(span), true);
        } else if let Some(read) = self.seen.last_computed_read
            && has_computed_gradient
            && origin == Origin::Varying
        {
            // From model 4 on, fxc can reuse a sample that stands before the branch.
            self.refuse_if_used(read, Fault::Other(causes::sample_in_branch(span)), samples == 0);
        }
    }

    fn switch(&mut self, selector: ExprId, cases: &[Case]) -> Followed<()> {
        let id = self.single(selector)?;
        let value = self.values[id];
        if value.may_be_negative() && self.is(|profile| !profile.has_integers()) {
            self.refuse(causes::switch_without_integers(self.module[selector].span, self.profile_name()));
        }
        let outer = self.path;
        let jumps = self.jumps();
        let own = self.meeting();
        let mark = own.mark;
        let outer_breaks = mem::replace(&mut self.exits.breaks, own);
        self.assume(id, value.is_doubtful);
        let start = self.path;
        let was_in_switch = mem::replace(&mut self.seen.is_in_switch, value.constant().is_none());
        self.seen.has_decided = true;

        self.spend(cases.len())?;
        let can_be = |case: &Case| case.value.is_some_and(|label| (value.low..=value.high).contains(&label.into()));
        let can_miss = (cases.iter().filter(|case| can_be(case)).count() as f64) < value.high - value.low + 1.0;
        let mut is_entered = false;
        for case in cases {
            is_entered |= can_be(case) || (case.value.is_none() && can_miss);
            let Some(last) = case.body.last().filter(|_| is_entered) else { continue };
            is_entered = false;
            self.statements(&case.body)?;
            if !self.path.has_ended {
                self.refuse(causes::case_without_break(last.span));
                let exit = self.exit(mark, |_| true)?;
                self.exits.breaks.exits.push(exit);
            }
            self.memory.roll_back(mark);
            self.path = start;
        }
        self.seen.is_in_switch = was_in_switch;
        let mut meeting = mem::replace(&mut self.exits.breaks, outer_breaks);
        if is_entered || (can_miss && cases.iter().all(|case| case.value.is_some())) {
            self.arrive(&mut meeting)?;
        }
        let reason = self.reason_of(&meeting.exits);
        self.meet(&meeting, reason, outer, jumps);
        Ok(())
    }
}
