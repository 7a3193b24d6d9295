//! Folds operations over constants, and warns where the outcome is not what HLSL gives.

use alloc::format;

use super::{
    repairs::{may_copy, wrapping},
    value::{Note, Value},
};
use crate::{
    builtins::Math,
    diagnostic::{Finding, change_to},
    lang::{
        bind::{Binder, phrases},
        bound::Constant,
        lints,
    },
    source::Span,
};

fn is_even(exponent: &Value) -> bool {
    exponent.scalar().is_some_and(|exponent| exponent != 0.0 && libm::fmod(exponent, 2.0) == 0.0)
}

/// In a constant or a default, DreamShader divides by one in place of zero.
fn without_zeros(divisor: Constant) -> Constant {
    divisor.components().iter().map(|&lane| if lane == 0.0 { 1.0 } else { lane }).collect()
}

impl Binder<'_> {
    /// `None` unless every operand is a constant and `op` folds.
    #[inline(never)]
    pub(super) fn fold(&mut self, op: Math, operands: &[Value], span: Span) -> Option<Constant> {
        let mut written = [Constant::default(); 3];
        for (constant, operand) in written.iter_mut().zip(operands) {
            *constant = operand.constant()?;
        }
        let mut constants = written;
        if op == Math::Divide && (self.frame.function.is_none() || self.frame.is_in_default) {
            constants[1] = without_zeros(constants[1]);
        }
        let (lanes, width) = op.fold(constants.each_ref().map(Constant::components).get(..operands.len())?)?;
        let result = Constant { lanes, width };
        if let Some(finding) = lints::of_folding(op, &written[..operands.len()], result, span) {
            self.report(self.with_folding_fix(finding, op, operands, result));
        }
        Some(result)
    }

    fn with_folding_fix(&self, finding: Finding, op: Math, operands: &[Value], result: Constant) -> Finding {
        let span = finding.span;
        let text = |operand: usize| self.sources.text(operands[operand].span);
        let value = lints::literal(result.components());
        match op {
            _ if lints::is::not_finite(&finding) => finding,
            Math::Tan | Math::Smoothstep if !may_copy(span) => finding,
            Math::Tan => finding.fix(lints::keep_value(&value), span, value).fix(
                lints::take_cycles(),
                span,
                format!("(sin({0}) / cos({0}))", text(0)),
            ),
            Math::Smoothstep if operands[0].constant() == operands[1].constant() => {
                finding.fix(change_to("step"), span, format!("step({}, {})", text(0), text(2)))
            }
            Math::Clamp if operands[0].scalar() < operands[1].scalar() => self.reordered(finding, operands, [2, 0, 1]),
            Math::Clamp => self.reordered(finding, operands, [0, 2, 1]),
            Math::Pow if is_even(&operands[1]) => wrapping(finding, operands[0].span, "abs(", ")"),
            _ => finding.fix(lints::keep_value(&value), span, value),
        }
    }

    /// Offers the arguments of `clamp` in another order.
    fn reordered(&self, finding: Finding, operands: &[Value], order: [usize; 3]) -> Finding {
        let span = finding.span;
        if !may_copy(span) {
            return finding;
        }
        let [value, low, high] = order.map(|index| self.sources.text(operands[index].span));
        let call = format!("clamp({value}, {low}, {high})");
        finding.fix(phrases::write_text(&call), span, call)
    }

    /// The lints of a call that stays a node.
    pub(super) fn lint_unfolded(&mut self, op: Math, operands: &[Value], span: Span) {
        match (op, operands) {
            (Math::Pow, [base, exponent]) if base.note == Note::Signed && is_even(exponent) => {
                self.report(wrapping(lints::negative_base(base.span), base.span, "abs(", ")"));
            }
            (Math::Pow, [base, _]) if base.scalar().is_some_and(|base| base < 0.0) => {
                self.report(wrapping(lints::negative_base(base.span), base.span, "abs(", ")"));
            }
            (Math::Clamp, [first, second, _]) if first.scalar().is_some() && first.scalar() < second.scalar() => {
                self.report(self.reordered(lints::value_clamped_last(span), operands, [2, 0, 1]));
            }
            _ => {}
        }
    }
}
