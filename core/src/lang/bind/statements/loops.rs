//! Loops. A graph has none, so each is unrolled, and only one shape of `for` has a count that DreamShader can prove.

use alloc::{format, vec::Vec};

use crate::{
    builtins::Math,
    diagnostic::families::dsh,
    lang::{
        bind::{Binder, causes, expressions::Value},
        bound::{Counter, ExprKind, MAX_TRIPS, Step, StepKind, Stmt, StmtKind, Unprovable, VariableId},
        lints,
    },
    source::Span,
    syntax::{ExprId, StmtId},
};

/// `counter op limit`, with the two swapped unless `counter_first`.
struct Test {
    op: Math,
    limit: f64,
    limit_span: Span,
    counter_first: bool,
}

impl Test {
    fn holds(&self, counter: f64) -> bool {
        let (a, b) = if self.counter_first { (counter, self.limit) } else { (self.limit, counter) };
        self.op.fold(&[&[a], &[b]]).is_some_and(|(lanes, _)| lanes[0] != 0.0)
    }
}

impl Binder<'_> {
    /// The body, and whether it has a jump of its own.
    fn loop_body(&mut self, body: StmtId) -> (Vec<Stmt>, bool) {
        self.frame.loops.push(false);
        (self.block(body), self.frame.loops.pop() == Some(true))
    }

    pub(super) fn jump(&mut self, word: &str, span: Span) -> Option<StmtKind> {
        match self.frame.loops.last_mut() {
            Some(has_jump) => *has_jump = true,
            None => self.report(causes::jump_outside_loop(span, word)),
        }
        None
    }

    /// `trips` is how often it runs if its condition is never true.
    pub(super) fn while_loop(&mut self, condition: ExprId, body: StmtId, trips: u32) -> StmtKind {
        let condition = self.operand(condition);
        let is_never_true = self.condition(condition).scalar() == Some(0.0);
        match self.loop_body(body) {
            _ if !is_never_true => StmtKind::UnprovableLoop(Unprovable::NotFor),
            (_, true) if trips > 0 => StmtKind::UnprovableLoop(Unprovable::HasJump),
            (body, _) => StmtKind::Loop { trips, counter: None, body },
        }
    }

    pub(super) fn for_loop(
        &mut self,
        start: Option<StmtId>,
        test: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        span: Span,
    ) -> StmtKind {
        let mut statements = Vec::new();
        if let Some(start) = start {
            self.statement(start, false, &mut statements);
        }
        if let Some(test) = test {
            self.lint_parentheses(test, dsh(4360));
        }
        let test = test.map(|test| self.operand(test)).map(|test| self.condition(test));
        let step = step.map(|step| self.evaluate(step));
        let counted = self.count(&statements, test.as_ref(), step.as_ref());
        let writes = |binder: &mut Self| counted.map(|(counter, _)| binder.frame.local(counter.variable).writes);
        let writes_before = writes(self);
        let outer_variables = self.frame.variables.len();
        let earlier_writes = self.frame.member_writes.len();
        let (mut body, has_jump) = self.loop_body(body);
        let kind = match counted {
            _ if test.as_ref().is_some_and(|test| test.scalar() == Some(0.0)) => {
                StmtKind::Loop { trips: 0, counter: None, body }
            }
            Err(reason) => StmtKind::UnprovableLoop(reason),
            Ok(_) if has_jump => StmtKind::UnprovableLoop(Unprovable::HasJump),
            Ok(_) if writes(self) != writes_before => StmtKind::UnprovableLoop(Unprovable::CounterWritten),
            Ok((counter, trips)) => {
                self.lint_drift(counter, trips, test.as_ref());
                if let Some(refusal) = self.write_after_use(outer_variables, earlier_writes).filter(|_| trips > 1) {
                    body.insert(0, refusal);
                }
                StmtKind::Loop { trips, counter: Some(counter), body }
            }
        };
        statements.push(Stmt { kind, span });
        StmtKind::Block(statements)
    }

    /// Sums of a step such as 0.1 miss the limit by a hair, which makes one trip more or less than was meant.
    #[inline(never)]
    fn lint_drift(&mut self, counter: Counter, trips: u32, test: Option<&Value>) {
        let Some(test) = test.and_then(|test| self.test_of(test, counter.variable)) else { return };
        let steps = (test.limit - counter.start) / counter.step;
        let whole = libm::round(steps);
        if whole < 1.0 || (steps - whole).abs() > 1e-9 {
            return;
        }
        let meant = if test.holds(test.limit) { whole as u32 + 1 } else { whole as u32 };
        if meant != trips {
            let sign = if (meant < trips) == (counter.step > 0.0) { '-' } else { '+' };
            let shift = format!(" {sign} {}", lints::literal(&[counter.step.abs() / 2.0]));
            let finding = lints::drifting_counter(test.limit_span, trips, meant);
            self.report(finding.fix(lints::stop_between(), test.limit_span.at_end(), shift));
        }
    }

    #[inline(never)]
    fn count(&self, start: &[Stmt], test: Option<&Value>, step: Option<&Value>) -> Result<(Counter, u32), Unprovable> {
        let &[Stmt { kind: StmtKind::Declare(variable, value), .. }] = start else {
            return Err(Unprovable::NoCounter);
        };
        let start = value.and_then(|it| self.program[it].kind.scalar()).ok_or(Unprovable::Start)?;
        let test = test.and_then(|test| self.test_of(test, variable));
        let test = test.ok_or(Unprovable::Condition)?;
        let step = step.and_then(|step| self.step_of(step, variable)).filter(|&step| step != 0.0);
        let step = step.ok_or(Unprovable::Step)?;
        let mut counter = start;
        for trips in 0..=MAX_TRIPS {
            if !test.holds(counter) {
                return Ok((Counter { variable, start, step }, trips));
            }
            counter += step;
        }
        Err(Unprovable::TooManyTrips)
    }

    fn test_of(&self, test: &Value, counter: VariableId) -> Option<Test> {
        let ExprKind::Chain { base, steps } = &test.kind else { return None };
        let &[Step { kind: StepKind::Binary(op, right), .. }] = &steps[..] else { return None };
        let (limit, counter_first) = match (&self.program[*base].kind, &self.program[right].kind) {
            _ if !op.is_comparison() || op == Math::Equal => return None,
            (ExprKind::Variable(variable), limit) if *variable == counter => (limit, true),
            (limit, ExprKind::Variable(variable)) if *variable == counter => (limit, false),
            _ => return None,
        };
        let limit_span = self.program[if counter_first { right } else { *base }].span;
        Some(Test { op, limit: limit.scalar()?, limit_span, counter_first })
    }

    fn step_of(&self, step: &Value, counter: VariableId) -> Option<f64> {
        let (place, amount) = match &step.kind {
            ExprKind::Increment { place, amount, .. } => (place, *amount),
            ExprKind::Chain { base, steps } => match (&steps[..], self.program[*base].kind.scalar()?) {
                ([Step { kind: StepKind::Store(place, Some(Math::Add)), .. }], amount) => (place, amount),
                ([Step { kind: StepKind::Store(place, Some(Math::Subtract)), .. }], amount) => (place, -amount),
                _ => return None,
            },
            _ => return None,
        };
        (place.variable == counter).then_some(amount)
    }
}
