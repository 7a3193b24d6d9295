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
    // `/` and `%` on integers that are held in floats.
    WholeQuotient, WholeRemainder,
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
}

impl IntrinsicEntry {
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.parameters.split(',').map(str::trim_ascii_start)
    }

    pub fn parameter_count(&self) -> usize {
        1 + self.parameters.bytes().filter(|&byte| byte == b',').count()
    }
}

pub fn intrinsic(name: &str) -> Option<&'static IntrinsicEntry> {
    // Names this short differ before a call of `memcmp` would have started.
    INTRINSICS.binary_search_by(|entry| entry.name.bytes().cmp(name.bytes())).ok().map(|index| &INTRINSICS[index])
}

const fn entry(name: &'static str, parameters: &'static str, signature: Signature) -> IntrinsicEntry {
    IntrinsicEntry { name, parameters, signature }
}

/// Sorted by name.
#[rustfmt::skip]
pub const INTRINSICS: &[IntrinsicEntry] = &[
    entry("D3DCOLORtoUBYTE4", "colour", Composite),
    entry("abs", "x", Number(I::Abs)),
    entry("acos", "x", Float(I::Acos)),
    entry("all", "x", Special(I::All)),
    entry("and", "a, b", Composite),
    entry("any", "x", Special(I::Any)),
    entry("asfloat", "x", Special(I::AsFloat)),
    entry("asin", "x", Float(I::Asin)),
    entry("asint", "x", Special(I::AsInt)),
    entry("asuint", "x", Special(I::AsUint)),
    entry("atan", "x", Float(I::Atan)),
    entry("atan2", "y, x", Float(I::Atan2)),
    entry("ceil", "x", Float(I::Ceil)),
    entry("clamp", "x, low, high", Number(I::Clamp)),
    entry("clip", "x", Special(I::Clip)),
    entry("cos", "x", Float(I::Cos)),
    entry("cosh", "x", Float(I::Cosh)),
    entry("countbits", "x", Integer(I::CountBits)),
    entry("cross", "a, b", Special(I::Cross)),
    entry("ddx", "x", Float(I::Ddx)),
    entry("ddx_coarse", "x", Float(I::Ddx)),
    entry("ddx_fine", "x", Float(I::Ddx)),
    entry("ddy", "x", Float(I::Ddy)),
    entry("ddy_coarse", "x", Float(I::Ddy)),
    entry("ddy_fine", "x", Float(I::Ddy)),
    entry("degrees", "radians", Float(I::Degrees)),
    entry("determinant", "m", Special(I::Determinant)),
    entry("distance", "a, b", FloatVector(I::Distance)),
    entry("dot", "a, b", Special(I::Dot)),
    entry("dst", "a, b", Composite),
    entry("exp", "x", Float(I::Exp)),
    entry("exp2", "x", Float(I::Exp2)),
    entry("f16tof32", "bits", Integer(I::F16ToF32)),
    entry("f32tof16", "x", Float(I::F32ToF16)),
    entry("faceforward", "n, incident, normal", FloatVector(I::FaceForward)),
    entry("firstbithigh", "x", Integer(I::FirstBitHigh)),
    entry("firstbitlow", "x", Integer(I::FirstBitLow)),
    entry("floor", "x", Float(I::Floor)),
    entry("fma", "a, b, c", Float(I::Mad)),
    entry("fmod", "x, y", Float(I::Fmod)),
    entry("frac", "x", Float(I::Frac)),
    entry("frexp", "x, out exponent", Composite),
    entry("fwidth", "x", Float(I::Fwidth)),
    entry("isfinite", "x", Float(I::IsFinite)),
    entry("isinf", "x", Float(I::IsInf)),
    entry("isnan", "x", Float(I::IsNan)),
    entry("ldexp", "x, exponent", Composite),
    entry("length", "v", FloatVector(I::Length)),
    entry("lerp", "a, b, t", Float(I::Lerp)),
    entry("lit", "nDotL, nDotH, power", Composite),
    entry("log", "x", Float(I::Log)),
    entry("log10", "x", Float(I::Log10)),
    entry("log2", "x", Float(I::Log2)),
    entry("mad", "a, b, c", Number(I::Mad)),
    entry("max", "a, b", Number(I::Max)),
    entry("min", "a, b", Number(I::Min)),
    entry("modf", "x, out whole", Composite),
    entry("mul", "a, b", Special(I::Mul)),
    entry("normalize", "v", FloatVector(I::Normalize)),
    entry("or", "a, b", Composite),
    entry("pow", "x, y", Float(I::Pow)),
    entry("radians", "degrees", Float(I::Radians)),
    entry("rcp", "x", Float(I::Rcp)),
    entry("reflect", "incident, normal", FloatVector(I::Reflect)),
    entry("refract", "incident, normal, ratio", Special(I::Refract)),
    entry("reversebits", "x", Integer(I::ReverseBits)),
    entry("round", "x", Float(I::Round)),
    entry("rsqrt", "x", Float(I::Rsqrt)),
    entry("saturate", "x", Float(I::Saturate)),
    entry("select", "condition, a, b", Composite),
    entry("sign", "x", Number(I::Sign)),
    entry("sin", "x", Float(I::Sin)),
    entry("sincos", "x, out sine, out cosine", Composite),
    entry("sinh", "x", Float(I::Sinh)),
    entry("smoothstep", "from, to, x", Float(I::Smoothstep)),
    entry("sqrt", "x", Float(I::Sqrt)),
    entry("step", "edge, x", Float(I::Step)),
    entry("tan", "x", Float(I::Tan)),
    entry("tanh", "x", Float(I::Tanh)),
    entry("tex1D", "sampler, coordinates", Sample),
    entry("tex1Dbias", "sampler, coordinates", Sample),
    entry("tex1Dgrad", "sampler, coordinates, ddx, ddy", Sample),
    entry("tex1Dlod", "sampler, coordinates", Sample),
    entry("tex1Dproj", "sampler, coordinates", Sample),
    entry("tex2D", "sampler, coordinates", Sample),
    entry("tex2Dbias", "sampler, coordinates", Sample),
    entry("tex2Dgrad", "sampler, coordinates, ddx, ddy", Sample),
    entry("tex2Dlod", "sampler, coordinates", Sample),
    entry("tex2Dproj", "sampler, coordinates", Sample),
    entry("tex3D", "sampler, coordinates", Sample),
    entry("tex3Dbias", "sampler, coordinates", Sample),
    entry("tex3Dgrad", "sampler, coordinates, ddx, ddy", Sample),
    entry("tex3Dlod", "sampler, coordinates", Sample),
    entry("tex3Dproj", "sampler, coordinates", Sample),
    entry("texCUBE", "sampler, coordinates", Sample),
    entry("texCUBEbias", "sampler, coordinates", Sample),
    entry("texCUBEgrad", "sampler, coordinates, ddx, ddy", Sample),
    entry("texCUBElod", "sampler, coordinates", Sample),
    entry("texCUBEproj", "sampler, coordinates", Sample),
    entry("transpose", "m", Special(I::Transpose)),
    entry("trunc", "x", Float(I::Trunc)),
];

/// The methods of a texture object. Those that read texels also take an offset in texels as a last argument.
#[rustfmt::skip]
pub const TEXTURE_METHODS: &[IntrinsicEntry] = &[
    entry("Sample", "sampler, coordinates", Sample),
    entry("SampleBias", "sampler, coordinates, bias", Sample),
    entry("SampleLevel", "sampler, coordinates, level", Sample),
    entry("SampleGrad", "sampler, coordinates, ddx, ddy", Sample),
    entry("SampleCmp", "sampler, coordinates, reference", Sample),
    entry("SampleCmpLevelZero", "sampler, coordinates, reference", Sample),
    entry("Load", "location", Sample),
    entry("Gather", "sampler, coordinates", Sample),
    entry("GatherRed", "sampler, coordinates", Sample),
    entry("GatherGreen", "sampler, coordinates", Sample),
    entry("GatherBlue", "sampler, coordinates", Sample),
    entry("GatherAlpha", "sampler, coordinates", Sample),
    entry("GetDimensions", "out width, out height", Sample),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_by_its_name() {
        for entry in INTRINSICS {
            assert_eq!(intrinsic(entry.name).map(|found| found.name), Some(entry.name));
        }
    }
}
