//! Intrinsics on known values.

use alloc::{borrow::Cow, vec, vec::Vec};

use crate::types::{
    Intrinsic::{self, *},
    Numeric, Scalar, Shape,
};

/// `None` for one that only a GPU can compute.
pub fn evaluate(function: Intrinsic, values: &[Cow<[f64]>], types: &[Numeric], result: Numeric) -> Option<Vec<f64>> {
    let is_whole = values.iter().zip(types).all(|(value, ty)| value.len() == usize::from(ty.components()));
    let a: &[f64] = values.first().filter(|_| is_whole)?;
    let [b, c] = [1, 2].map(|at| values.get(at).map_or(a, |value| value));
    let each = |component: &dyn Fn(usize) -> f64| (0..result.components().into()).map(component).collect::<Vec<_>>();
    let (rows, columns) = types[0].shape.size();
    let rows = usize::from(rows);
    let columns = usize::from(columns);
    Some(match function {
        All => vec![u8::from(a.iter().all(|&x| x != 0.0)).into()],
        Any => vec![u8::from(a.iter().any(|&x| x != 0.0)).into()],
        Dot => vec![dot(a, b)],
        Length => vec![libm::sqrt(dot(a, a))],
        Distance => vec![libm::sqrt(a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum())],
        Normalize => each(&|at| a[at] / libm::sqrt(dot(a, a))),
        Cross => each(&|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3]),
        Reflect => each(&|at| a[at] - 2.0 * dot(a, b) * b[at]),
        FaceForward => each(&|at| if dot(b, c) < 0.0 { a[at] } else { -a[at] }),
        Refract => {
            let ratio = c[0];
            let cosine = dot(a, b);
            let k = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
            each(&|at| if k < 0.0 { 0.0 } else { ratio * a[at] - (ratio * cosine + libm::sqrt(k)) * b[at] })
        }
        Transpose => each(&|at| a[at % rows * columns + at / rows]),
        Determinant => vec![determinant(a, rows)],
        Mul => {
            let width = if let Shape::Matrix(_, width) = types[1].shape { usize::from(width) } else { 1 };
            each(&|at| (0..columns).map(|inner| a[at / width * columns + inner] * b[inner * width + at % width]).sum())
        }
        _ => {
            let components = (0..a.len()).map(|at| component(function, a[at], b[at], c[at]));
            let settle =
                |value| if result.scalar == Scalar::Float { value } else { super::wrap(value as i64, result.scalar) };
            components.map(|value| value.map(settle)).collect::<Option<_>>()?
        }
    })
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn determinant(matrix: &[f64], size: usize) -> f64 {
    let term = |column: usize| {
        let minor: Vec<_> = (size..size * size).filter(|at| at % size != column).map(|at| matrix[at]).collect();
        [1.0, -1.0][column % 2] * matrix[column] * determinant(&minor, size - 1)
    };
    if size == 0 { 1.0 } else { (0..size).map(term).sum() }
}

pub fn component(function: Intrinsic, x: f64, y: f64, z: f64) -> Option<f64> {
    let saturate = |value: f64| value.clamp(0.0, 1.0);
    let bits = x as i64 as u32;
    Some(match function {
        Abs => x.abs(),
        Acos => libm::acos(x),
        AsFloat => Some(f32::from_bits(bits)).filter(|float| !float.is_nan())?.into(),
        AsInt | AsUint => (x as f32).to_bits().into(),
        Asin => libm::asin(x),
        Atan => libm::atan(x),
        Atan2 => libm::atan2(x, y),
        Ceil => libm::ceil(x),
        Clamp => x.max(y).min(z),
        Cos => libm::cos(x),
        Cosh => (libm::exp(x) + libm::exp(-x)) / 2.0,
        CountBits => bits.count_ones().into(),
        Degrees => x.to_degrees(),
        Exp => libm::exp(x),
        Exp2 => libm::pow(2.0, x),
        Floor => libm::floor(x),
        Fmod => libm::fmod(x, y),
        Frac => x - libm::floor(x),
        Lerp => x + (y - x) * z,
        Log => libm::log(x),
        Log10 => libm::log10(x),
        Log2 => libm::log2(x),
        Mad => x * y + z,
        Max => x.max(y),
        Min => x.min(y),
        Pow => libm::pow(x, y),
        Radians => x.to_radians(),
        Rcp => 1.0 / x,
        ReverseBits => bits.reverse_bits().into(),
        Round => libm::rint(x),
        Rsqrt => 1.0 / libm::sqrt(x),
        Saturate => saturate(x),
        Sign => (i8::from(x > 0.0) - i8::from(x < 0.0)).into(),
        Sin => libm::sin(x),
        Sinh => (libm::exp(x) - libm::exp(-x)) / 2.0,
        Smoothstep => {
            let t = saturate((z - x) / (y - x));
            t * t * (3.0 - 2.0 * t)
        }
        Sqrt => libm::sqrt(x),
        Step => u8::from(y >= x).into(),
        Tan => libm::tan(x),
        Tanh => 1.0 - 2.0 / (libm::exp(2.0 * x) + 1.0),
        Trunc => libm::trunc(x),
        _ => return None,
    })
}
