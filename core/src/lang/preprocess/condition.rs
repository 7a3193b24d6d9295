//! The condition of an `#if`: 64-bit integers and strings.

use alloc::{string::String, vec::Vec};

use super::Defines;
use crate::{
    diagnostic::{Finding, Phrase},
    lang::causes,
    source::{Span, limits::MAX_NESTING},
    syntax::{Dialect, Lexer, Token, TokenKind, string_value},
};

/// `text` is what `span` covers.
pub(super) fn evaluate(text: &str, span: Span, defines: &Defines) -> Result<bool, Finding> {
    let lexer = Lexer::new(text, span.file, Dialect::Modern);
    let tokens = lexer.map(|token| Token { span: span.slice(token.span.range()), ..token }).collect();
    let mut condition = Condition { tokens, position: 0, span, defines, depth: 0, is_skipped: false };
    let value = condition.binary(0)?;
    if let Some(extra) = condition.tokens.get(condition.position) {
        return Err(causes::text_after_condition(extra.span.to(span.at_end()), &extra.text));
    }
    Ok(condition.integer(value, span)? != 0)
}

#[derive(PartialEq)]
enum Value {
    Integer(i64),
    String(String),
}

struct Condition<'a> {
    tokens: Vec<Token>,
    position: usize,
    span: Span,
    defines: &'a Defines<'a>,
    depth: usize,
    /// In the operand that `&&` or `||` does not evaluate.
    is_skipped: bool,
}

impl Condition<'_> {
    fn eat(&mut self, kind: TokenKind) -> Option<Token> {
        let token = self.tokens.get(self.position).filter(|token| token.kind == kind)?;
        self.position += 1;
        Some(token.clone())
    }

    fn expected(&self, what: Phrase) -> Finding {
        match self.tokens.get(self.position) {
            Some(token) => causes::unexpected_in_condition(token.span, what, &token.text),
            None => causes::condition_ends_early(self.span, what),
        }
    }

    fn integer(&self, value: Value, span: Span) -> Result<i64, Finding> {
        match value {
            Value::Integer(value) => Ok(value),
            Value::String(_) if self.is_skipped => Ok(0),
            Value::String(text) => Err(causes::string_as_number(span, &text)),
        }
    }

    fn binary(&mut self, above: u8) -> Result<Value, Finding> {
        let mut left = self.unary()?;
        while let Some(operator) = self.tokens.get(self.position).filter(|token| precedence(token.kind) > above) {
            let Token { kind, span, .. } = *operator;
            self.position += 1;
            let was_skipped = self.is_skipped;
            self.is_skipped |= match kind {
                TokenKind::AmpAmp => left == Value::Integer(0),
                TokenKind::PipePipe => matches!(left, Value::Integer(value) if value != 0),
                _ => false,
            };
            let right = self.binary(precedence(kind))?;
            left = Value::Integer(self.apply(kind, span, left, right)?);
            self.is_skipped = was_skipped;
        }
        Ok(left)
    }

    fn apply(&self, operator: TokenKind, span: Span, left: Value, right: Value) -> Result<i64, Finding> {
        use TokenKind::*;
        if let (EqualEqual | BangEqual, Value::String(_), Value::String(_)) = (operator, &left, &right) {
            return Ok(((left == right) == (operator == EqualEqual)).into());
        }
        let a = self.integer(left, span)?;
        let b = self.integer(right, span)?;
        Ok(match operator {
            PipePipe => (a != 0 || b != 0).into(),
            AmpAmp => (a != 0 && b != 0).into(),
            EqualEqual => (a == b).into(),
            BangEqual => (a != b).into(),
            Less => (a < b).into(),
            LessEqual => (a <= b).into(),
            Greater => (a > b).into(),
            GreaterEqual => (a >= b).into(),
            Plus => a.wrapping_add(b),
            Minus => a.wrapping_sub(b),
            Star => a.wrapping_mul(b),
            _ if self.is_skipped => 0,
            _ if b == 0 => return Err(causes::division_by_zero(span)),
            Slash => a.wrapping_div(b),
            _ => a.wrapping_rem(b),
        })
    }

    fn unary(&mut self) -> Result<Value, Finding> {
        let operator = [TokenKind::Bang, TokenKind::Minus, TokenKind::Plus].into_iter().find_map(|kind| self.eat(kind));
        let operand = self.primary()?;
        let Some(operator) = operator else { return Ok(operand) };
        let operand = self.integer(operand, operator.span)?;
        Ok(Value::Integer(match operator.kind {
            TokenKind::Bang => (operand == 0).into(),
            TokenKind::Minus => operand.wrapping_neg(),
            _ => operand,
        }))
    }

    fn primary(&mut self) -> Result<Value, Finding> {
        if let Some(open) = self.eat(TokenKind::OpenParen) {
            if self.depth == MAX_NESTING {
                return Err(Finding::nested_too_deep(open.span, "brackets"));
            }
            self.depth += 1;
            let value = self.binary(0)?;
            self.depth -= 1;
            self.eat(TokenKind::CloseParen).map(|_| value).ok_or_else(|| self.expected(causes::closing_paren()))
        } else if let Some(word) = self.eat(TokenKind::Word) {
            Ok(match self.defines.get(&word.text) {
                _ if word.text == "defined" => Value::Integer(self.defined()?.into()),
                None => Value::Integer(0),
                Some("") => Value::Integer(1),
                Some(text) => parse_integer(text).map_or_else(|| Value::String(text.into()), Value::Integer),
            })
        } else if let Some(string) = self.eat(TokenKind::String) {
            Ok(Value::String(string_value(&string.text)))
        } else {
            let number = self.tokens.get(self.position).and_then(|token| parse_integer(&token.text));
            let number = number.ok_or_else(|| self.expected(causes::operand()))?;
            self.position += 1;
            Ok(Value::Integer(number))
        }
    }

    fn defined(&mut self) -> Result<bool, Finding> {
        let is_bracketed = self.eat(TokenKind::OpenParen).is_some();
        let name = self.eat(TokenKind::Word).ok_or_else(|| self.expected(causes::name()))?;
        if is_bracketed {
            self.eat(TokenKind::CloseParen).ok_or_else(|| self.expected(causes::closing_paren()))?;
        }
        Ok(self.defines.get(&name.text).is_some())
    }
}

fn precedence(kind: TokenKind) -> u8 {
    use TokenKind::*;
    match kind {
        PipePipe => 1,
        AmpAmp => 2,
        EqualEqual | BangEqual => 3,
        Less | LessEqual | Greater | GreaterEqual => 4,
        Plus | Minus => 5,
        Star | Slash | Percent => 6,
        _ => 0,
    }
}

fn parse_integer(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let Some(hex) = digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) else { return text.parse().ok() };
    let value = u64::from_str_radix(hex, 16).ok()? as i64;
    Some(if text.starts_with('-') { value.wrapping_neg() } else { value })
}
