//! The names of the built-in types.

use super::{Dimension, Numeric, Scalar, Shape, Texture, Type};

/// What a type's name says beyond its [`Numeric`]. It tells overloads apart and changes no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Precision {
    #[default]
    Full,
    Half,
    Double,
    /// `min16float` and its kin.
    Minimum,
    /// `float1`, which is a scalar in all else, and `sampler1D`.
    OneWide,
    /// `SamplerComparisonState`
    Comparing,
}

/// The names worth offering as a completion or a correction.
#[rustfmt::skip]
pub const COMMON_TYPE_NAMES: &[&str] = &[
    "float", "float2", "float3", "float4", "float2x2", "float3x3", "float4x4", "float3x4", "float4x3",
    "int", "int2", "int3", "int4", "uint", "uint2", "uint3", "uint4", "bool", "bool2", "bool3", "bool4",
    "half", "half2", "half3", "half4", "matrix", "vector", "void",
    "Texture2D", "Texture3D", "TextureCube", "Texture2DArray", "SamplerState", "SamplerComparisonState",
    "texture", "sampler", "sampler2D", "sampler3D", "samplerCUBE",
];

#[rustfmt::skip]
const OPAQUE: &[&str] = &[
    "string", "BlendState", "DepthStencilState", "RasterizerState", "RenderTargetView", "DepthStencilView",
    "VertexShader", "PixelShader", "vertexshader", "pixelshader", "GeometryShader", "ComputeShader", "HullShader",
    "DomainShader", "Buffer", "StructuredBuffer", "ByteAddressBuffer", "RWBuffer", "RWStructuredBuffer",
    "RWByteAddressBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer", "RWTexture1D", "RWTexture1DArray",
    "RWTexture2D",
    "RWTexture3D", "RWTexture2DArray", "Texture1D", "Texture1DArray", "Texture2DMS", "Texture2DMSArray", "TextureCubeArray",
    "PointStream", "LineStream", "TriangleStream", "InputPatch", "OutputPatch",
];

/// Whether `name` always names a type. `Matrix`, `Texture` and the like do not: a file may give them another meaning.
pub fn is_builtin_name(name: &str) -> bool {
    builtin(name).is_some()
}

/// The usual spelling of a type that old effects write in any letter case, such as `Matrix` or `Sampler2D`.
pub fn in_any_case(name: &str) -> Option<&'static str> {
    let known = ["matrix", "vector", "string", "dword", "float", "pixelshader", "vertexshader"];
    let resources = COMMON_TYPE_NAMES.iter().copied().skip_while(|known| *known != "Texture2D");
    known.into_iter().chain(resources).find(|known| known.eq_ignore_ascii_case(name))
}

/// The type that `name` stands for without arguments.
pub fn builtin(name: &str) -> Option<(Type, Precision)> {
    if let Some((numeric, precision)) = numeric(name) {
        return Some((numeric.into(), precision));
    }
    let float4 = Numeric::vector(Scalar::Float, 4);
    let texture = |dimension| Type::Texture(Texture { dimension, texel: float4 });
    let ty = match name {
        "void" => Type::Void,
        "dword" | "unsigned" => Numeric::scalar(Scalar::Uint).into(),
        "vector" => float4.into(),
        "matrix" => Numeric::matrix(Scalar::Float, 4, 4).into(),
        "texture" => texture(None),
        "Texture2D" | "texture1D" | "texture2D" => texture(Some(Dimension::Two)),
        "Texture3D" | "texture3D" => texture(Some(Dimension::Three)),
        "TextureCube" | "textureCUBE" => texture(Some(Dimension::Cube)),
        "Texture2DArray" => texture(Some(Dimension::TwoArray)),
        "sampler" | "SamplerState" => Type::Sampler(None),
        "SamplerComparisonState" => return Some((Type::Sampler(None), Precision::Comparing)),
        "sampler1D" => return Some((Type::Sampler(Some(Dimension::Two)), Precision::OneWide)),
        "sampler2D" => Type::Sampler(Some(Dimension::Two)),
        "sampler3D" => Type::Sampler(Some(Dimension::Three)),
        "samplerCUBE" => Type::Sampler(Some(Dimension::Cube)),
        _ => Type::Opaque(OPAQUE.iter().find(|known| **known == name)?),
    };
    Some((ty, Precision::Full))
}

fn numeric(name: &str) -> Option<(Numeric, Precision)> {
    let (base, shape) = match name.as_bytes() {
        [base @ .., rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
            (base, Shape::Matrix(rows - b'0', columns - b'0'))
        }
        [base @ .., width @ b'1'..=b'4'] => (base, Shape::vector(width - b'0')),
        base => (base, Shape::Scalar),
    };
    let (scalar, precision) = match base {
        b"float" | b"float32_t" => (Scalar::Float, Precision::Full),
        b"int" | b"int32_t" => (Scalar::Int, Precision::Full),
        b"uint" | b"uint32_t" => (Scalar::Uint, Precision::Full),
        b"bool" => (Scalar::Bool, Precision::Full),
        b"half" => (Scalar::Float, Precision::Half),
        b"double" => (Scalar::Float, Precision::Double),
        b"min16float" | b"min10float" => (Scalar::Float, Precision::Minimum),
        b"min16int" | b"min12int" => (Scalar::Int, Precision::Minimum),
        b"min16uint" => (Scalar::Uint, Precision::Minimum),
        _ => return None,
    };
    let is_one_wide = shape == Shape::Scalar && name.ends_with('1');
    Some((
        Numeric { scalar, shape },
        if is_one_wide && precision == Precision::Full { Precision::OneWide } else { precision },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numeric_names_carry_their_shape() {
        assert_eq!(builtin("half2x3"), Some((Numeric::matrix(Scalar::Float, 2, 3).into(), Precision::Half)));
        assert_eq!(builtin("float1"), Some((Type::FLOAT, Precision::OneWide)));
        for name in ["float5", "float2x5", "dword2x3", "Texture", "vec3", "2x2"] {
            assert!(!is_builtin_name(name), "{name}");
        }
        assert!(COMMON_TYPE_NAMES.iter().all(|name| is_builtin_name(name)));
    }
}
