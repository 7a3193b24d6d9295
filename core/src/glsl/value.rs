//! A GLSL expression as text, with what is needed to put it into another.

use alloc::{format, string::String};

use crate::{hlsl::BinaryOperator, types::Scalar};

/// How tightly an expression binds. The binary operators lie between these two, by their own precedence.
const CONDITIONAL: u8 = 0;
const PREFIX: u8 = 20;
const PRIMARY: u8 = 21;

/// Most values are added to, and stay shorter than this.
const ROOM: usize = 56;

/// GLSL says that these are constant on constants, but not every compiler evaluates them.
#[rustfmt::skip]
const NOT_FOLDED: &[&str] = &[
    "floatBitsToInt", "floatBitsToUint", "intBitsToFloat", "uintBitsToFloat", "packHalf2x16", "unpackHalf2x16",
    "determinant", "transpose", "matrixCompMult", "outerProduct", "sinh", "cosh",
];

/// Evaluating it has no effect.
#[derive(Clone, Debug)]
pub struct Value {
    /// Empty for a type that holds no data.
    pub text: String,
    precedence: u8,
    /// Of its syntax tree.
    pub depth: u32,
    /// Whether GLSL takes it as a constant expression.
    pub is_constant: bool,
    /// Whether it is short and free enough to write twice: a literal, a variable or a part of one.
    pub is_cheap: bool,
}

impl Value {
    pub fn name(name: &str) -> Self {
        let mut text = String::with_capacity(name.len().max(ROOM));
        text.push_str(name);
        Self { text, precedence: PRIMARY, depth: 1, is_constant: false, is_cheap: true }
    }

    pub fn nothing() -> Self {
        Self { text: String::new(), precedence: PRIMARY, depth: 1, is_constant: true, is_cheap: true }
    }

    pub fn is_nothing(&self) -> bool {
        self.text.is_empty()
    }

    pub fn literal(number: f64, scalar: Scalar) -> Self {
        let float = number as f32;
        let text = match scalar {
            Scalar::Bool => format!("{}", number != 0.0),
            Scalar::Int if number as i64 as i32 == i32::MIN => "int(0x80000000u)".into(),
            Scalar::Int => format!("{}", number as i64 as i32),
            Scalar::Uint => format!("{}u", number as i64 as u32),
            // GLSL has no literal for these.
            Scalar::Float if !float.is_finite() => {
                let bits = if float.is_nan() { f32::NAN.to_bits() } else { float.to_bits() };
                return Self::call("uintBitsToFloat", [Self::name(&format!("0x{bits:08X}u"))]);
            }
            Scalar::Float => short_decimal(float).unwrap_or_else(|| format!("{float:?}")),
        };
        let precedence = if text.starts_with('-') { PREFIX } else { PRIMARY };
        Self { text, precedence, depth: 2, is_constant: true, is_cheap: true }
    }

    pub fn float(number: f64) -> Self {
        Self::literal(number, Scalar::Float)
    }

    pub fn int(number: u32) -> Self {
        Self::literal(number.into(), Scalar::Int)
    }

    /// A constructor, or a built-in function whose result depends on its arguments alone.
    pub fn call(function: &str, arguments: impl IntoIterator<Item = Value>) -> Self {
        let mut call = Self { is_constant: !NOT_FOLDED.contains(&function), is_cheap: false, ..Self::name(function) };
        call.text.push('(');
        for argument in arguments {
            if call.depth > 1 {
                call.text.push_str(", ");
            }
            call.text.push_str(&argument.text);
            call.absorb(&argument);
        }
        call.text.push(')');
        call
    }

    /// Any other function.
    pub fn call_at_run_time(function: &str, arguments: impl IntoIterator<Item = Value>) -> Self {
        Self { is_constant: false, ..Self::call(function, arguments) }
    }

    /// A member or a swizzle.
    pub fn select(self, field: &str) -> Self {
        let mut value = self.binding(PRIMARY);
        value.text.push('.');
        value.text.push_str(field);
        value.depth += 1;
        value
    }

    pub fn swizzle(self, places: &[u8]) -> Self {
        let mut value = self.select("");
        places.iter().for_each(|&place| value.text.push(char::from(b"xyzw"[usize::from(place)])));
        value
    }

    /// The first `count` components of a vector.
    pub fn first(self, count: u8) -> Self {
        self.swizzle(&[0, 1, 2, 3][..count.into()])
    }

    pub fn component(self, index: u8) -> Self {
        self.swizzle(&[index])
    }

    pub fn index(self, index: &Value) -> Self {
        let mut value = self.binding(PRIMARY);
        value.text.extend(["[", &index.text, "]"]);
        value.depth += 1;
        value.absorb(index);
        value.is_cheap &= index.is_cheap;
        value
    }

    pub fn prefixed(self, operator: char) -> Self {
        // Two signs in a row would be a decrement.
        let mut value = self.binding(PRIMARY);
        value.text.insert(0, operator);
        Self { precedence: PREFIX, depth: value.depth + 1, is_cheap: false, ..value }
    }

    pub fn binary(self, operator: BinaryOperator, right: Value) -> Self {
        let precedence = operator.precedence();
        let mut value = self.binding(precedence);
        let right = right.binding(precedence + 1);
        value.text.push(' ');
        value.text.push_str(operator.symbol());
        value.text.push(' ');
        value.text.push_str(&right.text);
        value.depth += 1;
        value.absorb(&right);
        Self { precedence, is_cheap: false, ..value }
    }

    pub fn conditional(self, accept: Value, reject: Value) -> Self {
        let mut value = self.binding(CONDITIONAL + 1);
        let accept = accept.binding(CONDITIONAL + 1);
        value.text.extend([" ? ", &accept.text, " : ", &reject.text]);
        value.depth += 1;
        value.absorb(&accept);
        value.absorb(&reject);
        Self { precedence: CONDITIONAL, is_cheap: false, ..value }
    }

    fn absorb(&mut self, operand: &Value) {
        self.depth = self.depth.max(operand.depth + 1);
        self.is_constant &= operand.is_constant;
    }

    /// In brackets, unless it binds at least as tightly as `precedence`.
    fn binding(mut self, precedence: u8) -> Self {
        if self.precedence < precedence {
            self.text.insert(0, '(');
            self.text.push(')');
            self.precedence = PRIMARY;
        }
        self
    }
}

/// What `{:?}` gives, at a fraction of its cost, for a number of up to six digits and three decimals.
fn short_decimal(number: f32) -> Option<String> {
    let thousandths = (number * 1000.0 + 0.5) as u32;
    if thousandths >= 1_000_000 || (thousandths as f32 / 1000.0).to_bits() != number.to_bits() {
        return None;
    }
    let mut text = String::with_capacity(ROOM);
    let mut push_digit = |number: u32| text.push(char::from(b'0' + (number % 10) as u8));
    let whole = thousandths / 1000;
    for unit in [100, 10] {
        if whole >= unit {
            push_digit(whole / unit);
        }
    }
    push_digit(whole);
    text.push('.');
    let mut rest = thousandths % 1000;
    loop {
        text.push(char::from(b'0' + (rest / 100 % 10) as u8));
        rest = rest % 100 * 10;
        if rest == 0 {
            return Some(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_decimal_is_written_as_any_other() {
        let numbers = (0..1_100_000).step_by(37).chain(0..3000).map(|thousandths| thousandths as f32 / 1000.0);
        for number in numbers.flat_map(|number| [number, -number, number.next_up()]) {
            assert_eq!(Value::float(number.into()).text, format!("{number:?}"));
        }
        assert_eq!(short_decimal(452.37).as_deref(), Some("452.37"));
    }
}
