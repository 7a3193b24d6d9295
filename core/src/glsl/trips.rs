//! Estimates how often a loop runs. One that steps a counter up to a constant is *counted*.
//!
//! The [guard](super::guard) stays in every loop, so a wrong estimate costs time and never hangs.

use alloc::vec::Vec;
use hashbrown::HashMap;

use super::{
    Writer,
    guard::{COUNTED_MARK, COUNTED_TRIPS, UNCOUNTED_MARK, UNCOUNTED_TRIPS},
};
use crate::{
    hlsl::{self, BinaryOperator::*, ExprId, ExprKind, Reads, Stmt, StmtKind, Storage, Variable, VariableId},
    types::Intrinsic,
};

/// The loops of the function being written.
#[derive(Default)]
pub struct Loops {
    /// The constant that each variable was last given.
    values: HashMap<VariableId, f64>,
    /// The loops around the statement being written, outermost first.
    open: Vec<Nest>,
}

/// How often the body of a loop runs in one call of its function.
#[derive(Clone, Copy)]
struct Nest {
    /// By the counted loops alone.
    counted: u64,
    /// With each other loop at its limit.
    most: u64,
}

/// What the loops of a function come to, without those of its callees.
#[derive(Clone, Copy, Default)]
pub struct Trips {
    pub own: u64,
    /// How often its innermost statement, which may be a call, runs. Zero without a loop.
    pub innermost: u64,
}

impl Writer<'_> {
    /// Notes a statement that may give a counter its start, or a bound its value.
    pub(super) fn note_value(&mut self, statement: &StmtKind) {
        let (variable, value) = match *statement {
            StmtKind::Declare(variable, Some(value)) => (variable, value),
            StmtKind::Expression(id) => match self.module[id].kind {
                ExprKind::Assign { target, value } => match self.module[target].kind {
                    ExprKind::Variable(variable) => (variable, value),
                    _ => return,
                },
                _ => return,
            },
            _ => return,
        };
        match self.number(value) {
            Some(number) => self.body.loops.values.insert(variable, number),
            None => self.body.loops.values.remove(&variable),
        };
    }

    /// Notes what a call passes. A function is written after its first caller, so that is known in time.
    pub(super) fn note_argument(&mut self, parameter: VariableId, argument: ExprId) {
        if let Some(number) = self.number(argument) {
            let largest = self.arguments.entry(parameter).or_insert(number);
            *largest = largest.max(number);
        }
    }

    /// Runs `write` as the inside of a loop, and hands it the loop's mark.
    pub(super) fn in_loop(
        &mut self,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: &[Stmt],
        write: impl FnOnce(&mut Self, &str),
    ) {
        let outer = self.body.loops.open.last().copied().unwrap_or(Nest { counted: 1, most: 1 });
        let statements =
            body.iter().filter_map(|it| if let StmtKind::Expression(id) = it.kind { Some(id) } else { None });
        let mut strides = HashMap::new();
        for id in statements.chain(step) {
            self.find_strides(id, &mut strides);
        }
        let trips = condition.and_then(|condition| self.count(condition, &strides));
        let trips = trips.filter(|trips| trips.saturating_mul(outer.counted) <= COUNTED_TRIPS);
        let nest = Nest {
            counted: outer.counted * trips.unwrap_or(1),
            most: outer.most.saturating_mul(trips.unwrap_or(UNCOUNTED_TRIPS)),
        };
        let total = self.body.trips();
        total.own = total.own.saturating_add(if trips.is_some() { nest.most } else { UNCOUNTED_TRIPS });
        total.innermost = total.innermost.max(nest.most);

        self.body.loops.open.push(nest);
        write(self, if trips.is_some() { COUNTED_MARK } else { UNCOUNTED_MARK });
        self.body.loops.open.pop();
    }

    /// Adds the constant that an expression adds to each variable.
    fn find_strides(&self, id: ExprId, strides: &mut HashMap<VariableId, f64>) {
        match &self.module[id].kind {
            ExprKind::Sequence(steps) => steps.iter().for_each(|&step| self.find_strides(step, strides)),
            &ExprKind::Increment { target, is_decrement, .. } => {
                strides
                    .extend(self.variable_in(target).map(|counter| (counter, if is_decrement { -1.0 } else { 1.0 })));
            }
            &ExprKind::Assign { target, value } => {
                if let ExprKind::Binary(operator @ (Add | Subtract), left, right) = self.module[self.bare(value)].kind
                    && let Some(counter) = self.variable_in(target)
                    && self.variable_in(left) == Some(counter)
                    && let Some(stride) = self.number(right)
                {
                    strides.insert(counter, if operator == Add { stride } else { -stride });
                }
            }
            _ => {}
        }
    }

    /// How many trips a condition allows: at least one, so that a loop is never taken for none.
    fn count(&self, condition: ExprId, strides: &HashMap<VariableId, f64>) -> Option<u64> {
        let ExprKind::Binary(operator, left, right) = self.module[condition].kind else { return None };
        match operator {
            And => [left, right].into_iter().filter_map(|side| self.count(side, strides)).min(),
            Less | LessEqual | Greater | GreaterEqual | NotEqual => {
                [(left, right), (right, left)].into_iter().find_map(|(counter, bound)| {
                    let counter = self.variable_in(counter)?;
                    let stride = strides.get(&counter)?;
                    // A start that is not known, such as an outer loop's counter, is usually small.
                    let start = self.body.loops.values.get(&counter).unwrap_or(&0.0);
                    let trips = (self.number(bound)? - start) / stride;
                    let takes_the_bound = matches!(operator, LessEqual | GreaterEqual);
                    (trips >= 0.0).then(|| (trips as u64).saturating_add(takes_the_bound.into()).max(1))
                })
            }
            _ => None,
        }
    }

    /// The value of a scalar that is constant, or made of variables that keep the constant that they start with.
    fn number(&self, id: ExprId) -> Option<f64> {
        let id = self.bare(id);
        self.module[id].ty.numeric().filter(|numeric| numeric.components() == 1)?;
        match self.module[id].kind {
            ExprKind::Variable(variable) if self.module[variable].is_written => None,
            ExprKind::Variable(variable) => match &self.module[variable] {
                Variable { storage: Storage::Parameter(_), .. } => self.arguments.get(&variable).copied(),
                Variable { storage: Storage::Uniform, is_const: false, .. } => None,
                Variable { value: Some(value), .. } => value.first().copied(),
                _ => self.body.loops.values.get(&variable).copied(),
            },
            ExprKind::Binary(Add, left, right) => Some(self.number(left)? + self.number(right)?),
            ExprKind::Binary(Subtract, left, right) => Some(self.number(left)? - self.number(right)?),
            ExprKind::Binary(Multiply, left, right) => Some(self.number(left)? * self.number(right)?),
            ExprKind::Binary(Divide, left, right) => Some(self.number(left)? / self.number(right)?),
            ExprKind::Intrinsic(Intrinsic::Trunc, ref operands) => self.number(operands[0]).map(libm::trunc),
            ExprKind::Intrinsic(Intrinsic::WholeQuotient, ref operands) => {
                Some(libm::trunc(self.number(operands[0])? / self.number(operands[1])?))
            }
            _ => hlsl::evaluate(self.module, id, Reads::ConstUniforms)?.first().copied(),
        }
    }

    fn variable_in(&self, id: ExprId) -> Option<VariableId> {
        if let ExprKind::Variable(variable) = self.module[self.bare(id)].kind { Some(variable) } else { None }
    }

    /// An expression without the conversions around it.
    fn bare(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Convert(operand) = self.module[id].kind {
            id = operand;
        }
        id
    }
}
