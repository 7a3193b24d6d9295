//! The arithmetic of `#if`, on 64-bit integers. The shared parser reads the expression.

use alloc::vec::Vec;

use super::Preprocessor;
use crate::{
    diagnostic::Finding,
    hlsl::causes,
    source::{Name, Span},
    syntax::{
        BinaryOperator, Dialect, ExprId, ExprKind, Parser, PrefixKind, Suffix, SuffixKind, Token, TokenKind, Tree,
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
        let truth = if self.is_for_fxc { "0" } else { "1" };
        if let Some(word) = tokens.iter().find(|token| token.text == "true" && self.is_for_fxc) {
            self.report(causes::true_in_condition(word.span).suggest(Some("1").filter(|_| line.contains(word))));
        }
        for token in tokens.iter_mut().filter(|token| token.kind == TokenKind::Word) {
            token.kind = TokenKind::Number;
            token.text = Name::new(if token.text == "true" { truth } else { "0" });
        }
        let mut tree = Tree::default();
        let mut faults = Vec::new();
        let mut parser = Parser::new(tokens, span.at_end(), Dialect::Hlsl, |_| false, &mut tree, &mut faults);
        let root = parser.expression();
        let is_whole = parser.at_end();
        parser.finish();
        let value = if is_whole && faults.is_empty() { evaluate(&tree, root) } else { Err(MALFORMED) };
        if let Err(fault) = value {
            let limit = faults.into_iter().find(|fault| fault.code.is_limit());
            self.report(limit.unwrap_or_else(|| fault(span)));
        }
        value.is_ok_and(|value| value != 0)
    }
}

/// The cause to raise at the condition.
type Fault = fn(Span) -> Finding;

const MALFORMED: Fault = causes::malformed_condition;

fn evaluate(tree: &Tree, id: ExprId) -> Result<i64, Fault> {
    match &tree[id].kind {
        ExprKind::Number(number) if libm::trunc(number.value) == number.value => Ok(number.value as i64),
        ExprKind::Postfix { base, suffixes } if matches!(suffixes[..], [Suffix { kind: SuffixKind::Call(_), .. }]) => {
            evaluate(tree, *base).and_then(|name| (name == 0).then_some(0).ok_or(MALFORMED))
        }
        ExprKind::Parenthesized(inner) => evaluate(tree, *inner),
        ExprKind::Prefix { prefixes, operand } => {
            prefixes.iter().rev().try_fold(evaluate(tree, *operand)?, |value, prefix| match prefix.kind {
                PrefixKind::Plus | PrefixKind::Increment | PrefixKind::Decrement => Ok(value),
                PrefixKind::Negate => Ok(value.wrapping_neg()),
                PrefixKind::Not => Ok((value == 0).into()),
                PrefixKind::BitNot => Ok(!value),
                PrefixKind::Cast { .. } => Err(MALFORMED),
            })
        }
        ExprKind::Binary { first, rest } => {
            rest.iter().try_fold(evaluate(tree, *first)?, |left, operation| match operation.operator {
                BinaryOperator::And if left == 0 => Ok(0),
                BinaryOperator::Or if left != 0 => Ok(1),
                operator => crate::hlsl::constant::on_integers(operator, left, evaluate(tree, operation.operand)?)
                    .ok_or(causes::division_by_zero as Fault),
            })
        }
        ExprKind::Conditional { arms, otherwise } => {
            for &(condition, value) in arms {
                if evaluate(tree, condition)? != 0 {
                    return evaluate(tree, value);
                }
            }
            evaluate(tree, *otherwise)
        }
        _ => Err(MALFORMED),
    }
}
