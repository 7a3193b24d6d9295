//! The intrinsic functions and texture methods, for the checker and the editor alike.

use Intrinsic as I;
use Signature::{Composite, Float, FloatVector, Integer, Number, Sample, Special};

/// An operation of the typed tree. Several names can share one, and some names need none.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Intrinsic {
    Abs, Acos, All, Any, AsFloat, Asin, AsInt, AsUint, Atan, Atan2, Ceil, Clamp, Clip, Cos, Cosh, CountBits, Cross,
    Ddx, Ddy, Degrees, Determinant, Distance, Dot, Exp, Exp2, F16ToF32, F32ToF16, FaceForward, FirstBitHigh,
    FirstBitLow, Floor, Fmod, Frac, Fwidth, IsFinite, IsInf, IsNan, Length, Lerp, Log, Log10, Log2, Mad, Max, Min,
    Mul, Normalize, Pow, Radians, Rcp, Reflect, Refract, ReverseBits, Round, Rsqrt, Saturate, Sign, Sin, Sinh,
    Smoothstep, Sqrt, Step, Tan, Tanh, Transpose, Trunc,
}

/// How a call's arguments are brought to their types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// Component by component, on floats of one shape.
    Float(Intrinsic),
    /// Component by component, on floats or integers of one shape.
    Number(Intrinsic),
    /// Component by component, on integers.
    Integer(Intrinsic),
    /// On whole float vectors of one width.
    FloatVector(Intrinsic),
    /// By a rule of its own.
    Special(Intrinsic),
    /// Written in terms of other operations.
    Composite,
    /// Reads a texture.
    Sample,
}

#[derive(Debug)]
pub struct IntrinsicEntry {
    pub name: &'static str,
    /// As they stand between the brackets: `x, out whole`.
    pub parameters: &'static str,
    pub signature: Signature,
    /// One sentence of Markdown.
    pub summary: &'static str,
}

impl IntrinsicEntry {
    pub fn parameter_count(&self) -> usize {
        self.parameters.split(',').count()
    }
}

pub fn intrinsic(name: &str) -> Option<&'static IntrinsicEntry> {
    INTRINSICS.binary_search_by_key(&name, |entry| entry.name).ok().map(|index| &INTRINSICS[index])
}

const fn entry(
    name: &'static str,
    parameters: &'static str,
    signature: Signature,
    summary: &'static str,
) -> IntrinsicEntry {
    IntrinsicEntry { name, parameters, signature, summary }
}

/// Sorted by name.
#[rustfmt::skip]
pub const INTRINSICS: &[IntrinsicEntry] = &[
    entry("D3DCOLORtoUBYTE4", "colour", Composite, "A colour's components as bytes, in the order b, g, r, a."),
    entry("abs", "x", Number(I::Abs), "The absolute value."),
    entry("acos", "x", Float(I::Acos), "The arc cosine, in radians."),
    entry("all", "x", Special(I::All), "Whether every component is other than zero."),
    entry("and", "a, b", Composite, "`a && b` for each component."),
    entry("any", "x", Special(I::Any), "Whether some component is other than zero."),
    entry("asfloat", "x", Special(I::AsFloat), "The same bits, read as a float."),
    entry("asin", "x", Float(I::Asin), "The arc sine, in radians."),
    entry("asint", "x", Special(I::AsInt), "The same bits, read as a signed integer."),
    entry("asuint", "x", Special(I::AsUint), "The same bits, read as an unsigned integer."),
    entry("atan", "x", Float(I::Atan), "The arc tangent, in radians."),
    entry("atan2", "y, x", Float(I::Atan2), "The angle of the point (x, y), from -π to π."),
    entry("ceil", "x", Float(I::Ceil), "The nearest whole number that is not less."),
    entry("clamp", "x, low, high", Number(I::Clamp), "`x`, kept between `low` and `high`."),
    entry("clip", "x", Special(I::Clip), "Discards the pixel if any component is below zero."),
    entry("cos", "x", Float(I::Cos), "The cosine of an angle in radians."),
    entry("cosh", "x", Float(I::Cosh), "The hyperbolic cosine."),
    entry("countbits", "x", Integer(I::CountBits), "How many bits are set."),
    entry("cross", "a, b", Special(I::Cross), "The cross product of two `float3` vectors."),
    entry("ddx", "x", Float(I::Ddx), "How much `x` changes from this pixel to the next on the right."),
    entry("ddx_coarse", "x", Float(I::Ddx), "`ddx`, computed once for each block of four pixels."),
    entry("ddx_fine", "x", Float(I::Ddx), "`ddx`, computed for each row of pixels."),
    entry("ddy", "x", Float(I::Ddy), "How much `x` changes from this pixel to the next below."),
    entry("ddy_coarse", "x", Float(I::Ddy), "`ddy`, computed once for each block of four pixels."),
    entry("ddy_fine", "x", Float(I::Ddy), "`ddy`, computed for each column of pixels."),
    entry("degrees", "radians", Float(I::Degrees), "An angle in degrees."),
    entry("determinant", "m", Special(I::Determinant), "The determinant of a square matrix."),
    entry("distance", "a, b", FloatVector(I::Distance), "The distance between two points."),
    entry("dot", "a, b", Special(I::Dot), "The dot product: the sum of the products of the components."),
    entry("dst", "a, b", Composite, "The distance vector (1, a.y * b.y, a.z, b.w)."),
    entry("exp", "x", Float(I::Exp), "e to the power of `x`."),
    entry("exp2", "x", Float(I::Exp2), "2 to the power of `x`."),
    entry("f16tof32", "bits", Integer(I::F16ToF32), "The half-precision float in the low 16 bits."),
    entry("f32tof16", "x", Float(I::F32ToF16), "The bits of `x` as a half-precision float."),
    entry("faceforward", "n, incident, normal", FloatVector(I::FaceForward),
        "`n`, flipped if need be to face against `incident`."),
    entry("firstbithigh", "x", Integer(I::FirstBitHigh),
        "The place of the highest set bit (clear bit, for a negative number), or -1."),
    entry("firstbitlow", "x", Integer(I::FirstBitLow), "The place of the lowest set bit, or -1."),
    entry("floor", "x", Float(I::Floor), "The nearest whole number that is not greater."),
    entry("fma", "a, b, c", Float(I::Mad), "`a * b + c`."),
    entry("fmod", "x, y", Float(I::Fmod), "The remainder of `x / y`, with the sign of `x`."),
    entry("frac", "x", Float(I::Frac), "`x - floor(x)`, from 0 up to 1."),
    entry("frexp", "x, out exponent", Composite, "Splits `x` into a mantissa, which it returns, and a power of two."),
    entry("fwidth", "x", Float(I::Fwidth), "`abs(ddx(x)) + abs(ddy(x))`."),
    entry("isfinite", "x", Float(I::IsFinite), "Whether `x` is neither infinite nor NaN."),
    entry("isinf", "x", Float(I::IsInf), "Whether `x` is infinite."),
    entry("isnan", "x", Float(I::IsNan), "Whether `x` is not a number."),
    entry("ldexp", "x, exponent", Composite, "`x * exp2(exponent)`."),
    entry("length", "v", FloatVector(I::Length), "The length of a vector."),
    entry("lerp", "a, b, t", Float(I::Lerp),
        "`a` where `t` is 0, `b` where it is 1, and a straight line through both."),
    entry("lit", "nDotL, nDotH, power", Composite, "The lighting coefficients (ambient, diffuse, specular, 1)."),
    entry("log", "x", Float(I::Log), "The natural logarithm."),
    entry("log10", "x", Float(I::Log10), "The logarithm to base 10."),
    entry("log2", "x", Float(I::Log2), "The logarithm to base 2."),
    entry("mad", "a, b, c", Number(I::Mad), "`a * b + c`."),
    entry("max", "a, b", Number(I::Max), "The greater of the two."),
    entry("min", "a, b", Number(I::Min), "The lesser of the two."),
    entry("modf", "x, out whole", Composite,
        "Splits `x` into a fraction, which it returns, and a whole part; both have its sign."),
    entry("mul", "a, b", Special(I::Mul),
        "The matrix product. A vector is a row on the left and a column on the right."),
    entry("normalize", "v", FloatVector(I::Normalize), "The vector of length 1 in the same direction."),
    entry("or", "a, b", Composite, "`a || b` for each component."),
    entry("pow", "x, y", Float(I::Pow), "`x` to the power of `y`. A negative `x` gives NaN."),
    entry("radians", "degrees", Float(I::Radians), "An angle in radians."),
    entry("rcp", "x", Float(I::Rcp), "`1 / x`."),
    entry("reflect", "incident, normal", FloatVector(I::Reflect), "The direction of a ray after a mirror."),
    entry("refract", "incident, normal, ratio", Special(I::Refract),
        "The direction of a ray after it enters a surface, or zero if it cannot."),
    entry("reversebits", "x", Integer(I::ReverseBits), "The bits in reverse order."),
    entry("round", "x", Float(I::Round), "The nearest whole number; a half goes to the even one."),
    entry("rsqrt", "x", Float(I::Rsqrt), "`1 / sqrt(x)`."),
    entry("saturate", "x", Float(I::Saturate), "`x`, kept between 0 and 1."),
    entry("select", "condition, a, b", Composite, "For each component, `a` where the condition holds and else `b`."),
    entry("sign", "x", Number(I::Sign), "-1, 0 or 1, as an integer."),
    entry("sin", "x", Float(I::Sin), "The sine of an angle in radians."),
    entry("sincos", "x, out sine, out cosine", Composite, "The sine and the cosine of an angle in radians."),
    entry("sinh", "x", Float(I::Sinh), "The hyperbolic sine."),
    entry("smoothstep", "from, to, x", Float(I::Smoothstep), "An S-shaped curve from 0 at `from` to 1 at `to`."),
    entry("sqrt", "x", Float(I::Sqrt), "The square root."),
    entry("step", "edge, x", Float(I::Step), "1 where `x >= edge`, else 0."),
    entry("tan", "x", Float(I::Tan), "The tangent of an angle in radians."),
    entry("tanh", "x", Float(I::Tanh), "The hyperbolic tangent."),
    entry("tex1D", "sampler, coordinates", Sample, "Samples a 1D texture."),
    entry("tex1Dbias", "sampler, coordinates", Sample, "Samples a 1D texture; `w` is added to the mip level."),
    entry("tex1Dgrad", "sampler, coordinates, ddx, ddy", Sample,
        "Samples a 1D texture at the mip level that the gradients give."),
    entry("tex1Dlod", "sampler, coordinates", Sample, "Samples a 1D texture at mip level `w`."),
    entry("tex1Dproj", "sampler, coordinates", Sample, "Samples a 1D texture at the coordinates divided by `w`."),
    entry("tex2D", "sampler, coordinates", Sample, "Samples a 2D texture."),
    entry("tex2Dbias", "sampler, coordinates", Sample, "Samples a 2D texture; `w` is added to the mip level."),
    entry("tex2Dgrad", "sampler, coordinates, ddx, ddy", Sample,
        "Samples a 2D texture at the mip level that the gradients give."),
    entry("tex2Dlod", "sampler, coordinates", Sample, "Samples a 2D texture at mip level `w`."),
    entry("tex2Dproj", "sampler, coordinates", Sample, "Samples a 2D texture at the coordinates divided by `w`."),
    entry("tex3D", "sampler, coordinates", Sample, "Samples a volume texture."),
    entry("tex3Dbias", "sampler, coordinates", Sample, "Samples a volume texture; `w` is added to the mip level."),
    entry("tex3Dgrad", "sampler, coordinates, ddx, ddy", Sample,
        "Samples a volume texture at the mip level that the gradients give."),
    entry("tex3Dlod", "sampler, coordinates", Sample, "Samples a volume texture at mip level `w`."),
    entry("tex3Dproj", "sampler, coordinates", Sample, "Samples a volume texture at the coordinates divided by `w`."),
    entry("texCUBE", "sampler, coordinates", Sample, "Samples a cube map."),
    entry("texCUBEbias", "sampler, coordinates", Sample, "Samples a cube map; `w` is added to the mip level."),
    entry("texCUBEgrad", "sampler, coordinates, ddx, ddy", Sample,
        "Samples a cube map at the mip level that the gradients give."),
    entry("texCUBElod", "sampler, coordinates", Sample, "Samples a cube map at mip level `w`."),
    entry("texCUBEproj", "sampler, coordinates", Sample, "Samples a cube map at the coordinates divided by `w`."),
    entry("transpose", "m", Special(I::Transpose), "The matrix with its rows as columns."),
    entry("trunc", "x", Float(I::Trunc), "The whole part, toward zero."),
];

/// The methods of a texture object. Those that read texels also take an offset in texels as a last argument.
#[rustfmt::skip]
pub const TEXTURE_METHODS: &[IntrinsicEntry] = &[
    entry("Sample", "sampler, coordinates", Sample, "Samples at the mip level that suits the pixel."),
    entry("SampleBias", "sampler, coordinates, bias", Sample, "Samples with `bias` added to the mip level."),
    entry("SampleLevel", "sampler, coordinates, level", Sample, "Samples at the given mip level."),
    entry("SampleGrad", "sampler, coordinates, ddx, ddy", Sample, "Samples at the mip level that the gradients give."),
    entry("SampleCmp", "sampler, coordinates, reference", Sample,
        "1 where `reference` passes the comparison with the texel, else 0."),
    entry("SampleCmpLevelZero", "sampler, coordinates, reference", Sample, "`SampleCmp` at mip level 0."),
    entry("Load", "location", Sample, "One texel, by whole coordinates and then the mip level."),
    entry("Gather", "sampler, coordinates", Sample, "The red of the four texels around a point."),
    entry("GatherRed", "sampler, coordinates", Sample, "The red of the four texels around a point."),
    entry("GatherGreen", "sampler, coordinates", Sample, "The green of the four texels around a point."),
    entry("GatherBlue", "sampler, coordinates", Sample, "The blue of the four texels around a point."),
    entry("GatherAlpha", "sampler, coordinates", Sample, "The alpha of the four texels around a point."),
    entry("GetDimensions", "out width, out height", Sample, "The size in texels."),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_by_its_name() {
        for entry in INTRINSICS {
            assert_eq!(intrinsic(entry.name).map(|found| found.summary), Some(entry.summary), "{}", entry.name);
        }
    }
}
