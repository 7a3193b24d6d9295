//! HLSL's intrinsic functions in terms of GLSL's.

use alloc::{borrow::Cow, vec, vec::Vec};

use super::{
    Hardware, Writer,
    conversion::{convert_vector, element_at, vector},
    guard::DISCARD_MARK,
    helpers,
    representation::{Form, form, vector_name},
    value::Value,
};
use crate::{
    hlsl::{BinaryOperator::*, ExprId, ExprKind},
    types::{Intrinsic, Numeric, Scalar, Type},
};
use Intrinsic as I;

/// The GLSL function that does the same to the same arguments.
fn same_function(intrinsic: Intrinsic) -> Option<&'static str> {
    Some(match intrinsic {
        I::Acos => "acos",
        I::Asin => "asin",
        I::Atan | I::Atan2 => "atan",
        I::Ceil => "ceil",
        I::Clamp => "clamp",
        I::Cos => "cos",
        I::Cosh => "cosh",
        I::Cross => "cross",
        I::Degrees => "degrees",
        I::Distance => "distance",
        I::Dot => "dot",
        I::Exp => "exp",
        I::Exp2 => "exp2",
        I::FaceForward => "faceforward",
        I::Floor => "floor",
        I::Frac => "fract",
        I::IsInf => "isinf",
        I::IsNan => "isnan",
        I::Length => "length",
        I::Lerp => "mix",
        I::Log => "log",
        I::Log2 => "log2",
        I::Max => "max",
        I::Min => "min",
        I::Normalize => "normalize",
        I::Radians => "radians",
        I::Reflect => "reflect",
        I::Refract => "refract",
        I::Round => "roundEven",
        I::Rsqrt => "inversesqrt",
        I::Sin => "sin",
        I::Sinh => "sinh",
        I::Sqrt => "sqrt",
        I::Step => "step",
        I::Tan => "tan",
        I::Trunc => "trunc",
        _ => return None,
    })
}

impl Writer<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: &Type) -> Value {
        let values = self.values(&self.without_spreads(intrinsic, arguments));
        if intrinsic == I::Round
            && self.hardware != Hardware::WithIntegers
            && let [x] = values.as_slice()
        {
            return Value::call("floor", [x.clone().binary(Add, Value::float(0.5))]);
        }
        if let Some(function) = same_function(intrinsic) {
            return Value::call(function, values);
        }
        let mut values = values.into_iter();
        let mut next = || values.next().unwrap_or_else(Value::nothing);
        let x = next();
        let on = self.numeric(arguments[0]);
        match intrinsic {
            I::Mul => multiply((x, on), (next(), self.numeric(arguments[1]))),
            I::Mad => x.binary(Multiply, next()).binary(Add, next()),
            I::Fmod => self.helper(&helpers::FMOD, on, [x, next()]),
            I::WholeQuotient => self.helper(&helpers::WHOLE_QUOTIENT, on, [x, next()]),
            I::WholeRemainder => self.helper(&helpers::WHOLE_REMAINDER, on, [x, next()]),
            I::Smoothstep => self.helper(&helpers::SMOOTHSTEP, on, [x, next(), next()]),
            I::Pow => self.power((x, on), next(), arguments[1]),
            I::Clip => self.clip(x, on),
            _ => self.of_one_argument(intrinsic, x, on, result.numeric().unwrap_or(on)),
        }
    }

    /// The arguments, with a scalar left as it is where GLSL spreads it by itself.
    fn without_spreads<'a>(&self, intrinsic: Intrinsic, arguments: &'a [ExprId]) -> Cow<'a, [ExprId]> {
        let optional = match intrinsic {
            I::Min | I::Max => 1..2,
            I::Clamp => 1..3,
            I::Lerp => 2..3,
            I::Step => 0..1,
            _ => return arguments.into(),
        };
        let scalar_in = |&id: &ExprId| match self.module[id].kind {
            ExprKind::Convert(operand) if self.numeric(operand) == Numeric::scalar(self.numeric(id).scalar) => {
                Some(operand)
            }
            _ => None,
        };
        let mut arguments = arguments.to_vec();
        if let Some(scalars) = arguments[optional.clone()].iter().map(scalar_in).collect::<Option<Vec<_>>>() {
            arguments[optional].copy_from_slice(&scalars);
        }
        arguments.into()
    }

    fn of_one_argument(&mut self, intrinsic: Intrinsic, x: Value, on: Numeric, result: Numeric) -> Value {
        let width = on.components();
        let to_result = |value, from| convert_vector(value, (from, width), (result.scalar, width));
        match (intrinsic, on.scalar) {
            (I::Abs, Scalar::Uint | Scalar::Bool) => x,
            (I::Abs, _) => Value::call("abs", [x]),
            (I::Sign, Scalar::Uint | Scalar::Bool) => {
                to_result(convert_vector(x, (on.scalar, width), (Scalar::Bool, width)), Scalar::Bool)
            }
            (I::Sign, scalar) => to_result(Value::call("sign", [x]), scalar),
            (I::All | I::Any, _) if width == 1 => x,
            (I::All, _) => Value::call("all", [x]),
            (I::Any, _) => Value::call("any", [x]),
            (I::Saturate, _) => Value::call("clamp", [x, Value::float(0.0), Value::float(1.0)]),
            (I::Rcp, _) => Value::float(1.0).binary(Divide, x),
            (I::Log10, _) => Value::call("log2", [x]).binary(Multiply, Value::float(core::f64::consts::LOG10_2)),
            (I::Tanh, _) => self.helper(&helpers::TANH, on, [x]),
            (I::IsFinite, _) => is_finite(x, width),

            (I::Ddx | I::Ddy | I::Fwidth, _) if !self.body.is_pixel_stage => self.zero(&on.into()),
            (I::Ddx, _) => Value::call_at_run_time("dFdx", [x]),
            // Direct3D counts rows from the top, OpenGL from the bottom.
            (I::Ddy, _) => Value::call_at_run_time("dFdy", [x]).prefixed('-'),
            (I::Fwidth, _) => Value::call_at_run_time("fwidth", [x]),

            (I::Transpose | I::Determinant, _) if matches!(form(on), Form::Vector(_)) => x,
            (I::Transpose, Scalar::Float) => Value::call("transpose", [x]),
            (I::Transpose, _) => self.transpose_rows(x, on, result),
            (I::Determinant, _) => Value::call("determinant", [self.convert(x, on, on.with_scalar(Scalar::Float))]),

            (I::AsFloat, Scalar::Int) => Value::call("intBitsToFloat", [x]),
            (I::AsFloat, Scalar::Uint) => Value::call("uintBitsToFloat", [x]),
            (I::AsInt, Scalar::Float) => Value::call("floatBitsToInt", [x]),
            (I::AsUint, Scalar::Float) => Value::call("floatBitsToUint", [x]),
            (I::AsFloat | I::AsInt | I::AsUint, scalar) => to_result(x, scalar),
            (I::F16ToF32 | I::F32ToF16, _) => self.half_precision(x, on, result),
            _ => to_result(self.bits(intrinsic, x, on), Scalar::Uint),
        }
    }

    /// The intrinsics that count or move bits, as `uint`s.
    fn bits(&mut self, intrinsic: Intrinsic, mut x: Value, on: Numeric) -> Value {
        let unsigned = on.with_scalar(Scalar::Uint);
        let width = on.components();
        if (intrinsic, on.scalar) == (I::FirstBitHigh, Scalar::Int) {
            // Of a negative number it finds the highest bit that is clear.
            x = self.reusable(x, &on.into());
            x = x.clone().binary(BitXor, x.binary(ShiftRight, Value::int(31)));
        }
        let mut x = convert_vector(x, (on.scalar, width), (Scalar::Uint, width));
        match intrinsic {
            I::CountBits => return self.helper(&helpers::COUNT_BITS, unsigned, [x]),
            I::ReverseBits => return self.helper(&helpers::REVERSE_BITS, unsigned, [x]),
            I::FirstBitLow => {
                x = self.reusable(x, &unsigned.into());
                x = x.clone().binary(BitAnd, x.prefixed('-'));
            }
            _ => {}
        }
        let filled = self.helper(&helpers::FILL_LOW_BITS, unsigned, [x]);
        self.helper(&helpers::COUNT_BITS, unsigned, [filled]).binary(Subtract, Value::literal(1.0, Scalar::Uint))
    }

    fn half_precision(&mut self, x: Value, on: Numeric, result: Numeric) -> Value {
        let x = if on.components() > 1 { self.reusable(x, &on.into()) } else { x };
        let convert = |column| {
            let component = element_at(x.clone(), on, [0, column]);
            match on.scalar {
                Scalar::Float => Value::call("packHalf2x16", [Value::call("vec2", [component, Value::float(0.0)])]),
                from => {
                    Value::call("unpackHalf2x16", [convert_vector(component, (from, 1), (Scalar::Uint, 1))]).first(1)
                }
            }
        };
        vector(result.scalar, on.components(), (0..on.components()).map(convert).collect())
    }

    fn transpose_rows(&mut self, matrix: Value, on: Numeric, result: Numeric) -> Value {
        let matrix = self.reusable(matrix, &on.into());
        let (rows, columns) = on.shape.size();
        let places = (0..columns).flat_map(|column| (0..rows).map(move |row| [row, column]));
        let elements = places.map(|at| (element_at(matrix.clone(), on, at), Numeric::scalar(on.scalar)));
        self.construct(result, elements.collect())
    }

    /// HLSL's compilers multiply out a small whole exponent, and shaders rely on that for a negative base.
    fn power(&mut self, (base, on): (Value, Numeric), exponent: Value, exponent_id: ExprId) -> Value {
        let known = self.known_number(exponent_id);
        let Some(whole) = (1..=8u8).find(|&n| known == Some(n.into())) else {
            let is_even = known.is_some_and(|known| f64::from(known as i32 & !1) == known);
            return Value::call("pow", [if is_even { Value::call("abs", [base]) } else { base }, exponent]);
        };
        let base = self.reusable(base, &on.into());
        vec![base.clone(); usize::from(whole) - 1].into_iter().fold(base, |product, it| product.binary(Multiply, it))
    }

    fn clip(&mut self, x: Value, on: Numeric) -> Value {
        let zero = self.zero(&on.into());
        let test = match on.components() {
            1 => x.binary(Less, zero),
            _ => Value::call("any", [Value::call("lessThan", [x, zero])]),
        };
        if self.body.is_pixel_stage {
            self.body.line(&["if (", &test.text, ") ", DISCARD_MARK, "discard;"]);
        }
        Value::nothing()
    }
}

/// By the exponent's bits, since drivers may assume that no float is NaN.
fn is_finite(x: Value, width: u8) -> Value {
    let mask = Value::literal(f32::INFINITY.to_bits().into(), Scalar::Uint);
    let exponent = Value::call("floatBitsToUint", [x]).binary(BitAnd, mask.clone());
    Value::call(vector_name(Scalar::Bool, width), [exponent.binary(BitXor, mask)])
}

/// GLSL holds each matrix transposed, and the transpose of a product is the product of the transposes, reversed.
fn multiply((a, left): (Value, Numeric), (b, right): (Value, Numeric)) -> Value {
    let (rows, inner) = left.shape.size();
    let columns = if right.is_matrix() { right.shape.size().1 } else { 1 };
    match (rows, inner, columns) {
        (1, 2.., 1) => Value::call("dot", [a, b]),
        (2.., 1, 2..) => Value::call("outerProduct", [b, a]),
        _ => b.binary(Multiply, a),
    }
}
