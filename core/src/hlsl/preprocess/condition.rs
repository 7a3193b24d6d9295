//! Decides an `#if`. The shared parser reads the expression.

use alloc::{format, vec::Vec};

use super::{
    Preprocessor,
    integer::{Arithmetic, Integer},
};
use crate::{
    Target,
    diagnostic::Finding,
    hlsl::causes,
    source::{Name, Span},
    syntax::{
        BinaryOperator, Dialect, ExprId, ExprKind, NumberKind, Parser, PrefixKind, Suffix, SuffixKind, Token,
        TokenKind, Tree, integer_value,
    },
};

impl Preprocessor<'_, '_> {
    pub(super) fn condition(&mut self, line: &[Token], directive: Span) -> bool {
        let span = line.last().map_or(directive, |last| directive.to(last.span));
        let mut tokens = self.expand_alone(line.to_vec());
        if let Some(call) =
            tokens.windows(2).find(|pair| pair[0].kind == TokenKind::Word && pair[1].kind == TokenKind::OpenParen)
        {
            self.report(causes::call_in_condition(call[0].span, &call[0].text));
        }
        // A name that no macro has replaced is zero, keywords too. Only later compilers know `true`.
        let truth = if self.fxc_target.is_some() { "0" } else { "1" };
        if let Some(word) = tokens.iter().find(|token| token.text == "true" && self.fxc_target.is_some()) {
            self.report(causes::true_in_condition(word.span).suggest(Some("1").filter(|_| line.contains(word))));
        }
        for token in tokens.iter_mut().filter(|token| token.kind == TokenKind::Word) {
            token.kind = TokenKind::Number;
            token.text = Name::new(if token.text == "true" { truth } else { "0" });
        }
        let arithmetic = if self.fxc_target == Some(Target::Fna) { Arithmetic::Fxc } else { Arithmetic::C };
        let literals = take_literals(&mut tokens, arithmetic);
        let mut tree = Tree::default();
        let mut faults = Vec::new();
        let mut parser = Parser::new(tokens, span.at_end(), Dialect::Hlsl, |_| false, &mut tree, &mut faults);
        let root = parser.expression();
        let is_whole = parser.at_end();
        parser.finish();
        let condition = Condition { tree: &tree, literals, arithmetic };
        let value = if is_whole && faults.is_empty() { condition.evaluate(root, true) } else { Err(MALFORMED) };
        if let Err(fault) = value {
            let limit = faults.into_iter().find(|fault| fault.code.is_limit());
            self.report(limit.unwrap_or_else(|| fault(span)));
        }
        value.is_ok_and(Integer::is_true)
    }
}

/// The cause to raise at the condition.
type Fault = fn(Span) -> Finding;

const MALFORMED: Fault = causes::malformed_condition;

/// Replaces each integer by its place in the list that is returned: the tree's own numbers are exact only up to 2^53.
fn take_literals(tokens: &mut [Token], arithmetic: Arithmetic) -> Vec<Integer> {
    let mut literals = Vec::new();
    for token in tokens {
        let Some((bits, is_unsigned)) = integer_value(token) else { continue };
        token.kind = TokenKind::Number;
        token.text = Name::new(format!("{}", literals.len()));
        literals.push(arithmetic.literal(bits, is_unsigned));
    }
    literals
}

struct Condition<'a> {
    tree: &'a Tree,
    literals: Vec<Integer>,
    arithmetic: Arithmetic,
}

impl Condition<'_> {
    /// What is not reached may divide by zero. It is read all the same, since an arm of `?:` gives the other its type.
    fn evaluate(&self, id: ExprId, is_reached: bool) -> Result<Integer, Fault> {
        let arithmetic = self.arithmetic;
        let unless_skipped = |fault| if is_reached { Err(fault) } else { Ok(arithmetic.truth(false)) };
        match &self.tree[id].kind {
            ExprKind::Number(number) if libm::trunc(number.value) == number.value => Ok(match number.kind {
                NumberKind::Int => *self.literals.get(number.value as usize).ok_or(MALFORMED)?,
                _ => arithmetic.literal(number.value as u64, false),
            }),
            ExprKind::Postfix { base, suffixes }
                if matches!(suffixes[..], [Suffix { kind: SuffixKind::Call(_), .. }]) =>
            {
                let name = self.evaluate(*base, is_reached)?;
                if name.is_true() { unless_skipped(MALFORMED) } else { Ok(name) }
            }
            ExprKind::Parenthesized(inner) => self.evaluate(*inner, is_reached),
            ExprKind::Prefix { prefixes, operand } => {
                prefixes.iter().rev().try_fold(self.evaluate(*operand, is_reached)?, |value, prefix| {
                    match prefix.kind {
                        PrefixKind::Plus | PrefixKind::Increment | PrefixKind::Decrement => Ok(value),
                        PrefixKind::Negate => Ok(arithmetic.mapped(value, u64::wrapping_neg)),
                        PrefixKind::Not => Ok(arithmetic.truth(!value.is_true())),
                        PrefixKind::BitNot => Ok(arithmetic.mapped(value, |bits| !bits)),
                        PrefixKind::Cast { .. } => unless_skipped(MALFORMED),
                    }
                })
            }
            ExprKind::Binary { first, rest } => {
                rest.iter().try_fold(self.evaluate(*first, is_reached)?, |left, operation| match operation.operator {
                    BinaryOperator::And if !left.is_true() => Ok(arithmetic.truth(false)),
                    BinaryOperator::Or if left.is_true() => Ok(arithmetic.truth(true)),
                    operator => {
                        let right = self.evaluate(operation.operand, is_reached)?;
                        match arithmetic.apply(operator, left, right) {
                            None if !is_reached => Ok(left.in_common_with(right)),
                            result => result.ok_or(causes::division_by_zero as Fault),
                        }
                    }
                })
            }
            ExprKind::Conditional { arms, otherwise } => {
                let mut chosen = None;
                let mut others = arithmetic.truth(false);
                for &(condition, value) in arms {
                    let is_chosen = chosen.is_none() && self.evaluate(condition, is_reached)?.is_true();
                    let value = self.evaluate(value, is_reached && is_chosen)?;
                    others = others.in_common_with(value);
                    chosen = chosen.or(is_chosen.then_some(value));
                }
                let last = self.evaluate(*otherwise, is_reached && chosen.is_none())?;
                Ok(chosen.unwrap_or(last).in_common_with(others).in_common_with(last))
            }
            _ => unless_skipped(MALFORMED),
        }
    }
}
