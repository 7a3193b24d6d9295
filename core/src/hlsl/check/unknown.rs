//! What to say about a name that nothing declares.

use super::{
    Checker,
    scope::{Entity, Kind},
};
use crate::{
    diagnostic::Finding,
    hlsl::{causes, tree::*},
    types::{COMMON_TYPE_NAMES, INTRINSICS, intrinsic, is_builtin_name},
};

/// GLSL's names with HLSL's, since shaders are often ported.
#[rustfmt::skip]
const GLSL_NAMES: &[(&str, &str)] = &[
    ("vec2", "float2"), ("vec3", "float3"), ("vec4", "float4"), ("ivec2", "int2"), ("ivec3", "int3"), ("ivec4", "int4"),
    ("uvec2", "uint2"), ("uvec3", "uint3"), ("uvec4", "uint4"), ("bvec2", "bool2"), ("bvec3", "bool3"),
    ("bvec4", "bool4"), ("mat2", "float2x2"), ("mat3", "float3x3"), ("mat4", "float4x4"), ("mix", "lerp"),
    ("fract", "frac"), ("mod", "fmod"), ("inversesqrt", "rsqrt"), ("dFdx", "ddx"), ("dFdy", "ddy"),
    ("floatBitsToUint", "asuint"), ("floatBitsToInt", "asint"), ("uintBitsToFloat", "asfloat"),
];

impl Checker<'_> {
    pub(super) fn unknown(&mut self, kind: Kind, name: &Ident) -> ExprId {
        if name.text.is_empty() {
            return self.error();
        }
        let finding = self.describe_unknown(kind, name);
        self.fail(finding)
    }

    fn describe_unknown(&self, kind: Kind, name: &Ident) -> Finding {
        let text = name.text.as_str();
        let (code, wanted) = match kind {
            Kind::Value => (causes::UNKNOWN_VARIABLE, "variable"),
            Kind::Type => (causes::UNKNOWN_TYPE, "type"),
            Kind::Function => (causes::UNKNOWN_FUNCTION, "function"),
        };

        let is_local = |entity: &Entity| matches!(entity, Entity::Variable(_));
        if kind == Kind::Value && self.scopes.all(kind, &name.text).iter().any(|found| is_local(&found.entity)) {
            return causes::outer_variable(code, name.span, text).help(causes::pass_as_argument());
        }
        let actual = if is_builtin_name(text) || self.lookup(Kind::Type, &name.text).is_some() {
            Some("type")
        } else if self.lookup(Kind::Value, &name.text).is_some() {
            Some("variable")
        } else {
            (intrinsic(text).is_some() || self.lookup(Kind::Function, &name.text).is_some()).then_some("function")
        };
        if let Some(actual) = actual {
            return causes::other_kind(code, name.span, text, actual, wanted);
        }
        if let Some((_, ours)) = GLSL_NAMES.iter().find(|(glsl, _)| *glsl == text && kind != Kind::Value) {
            let finding = causes::glsl_name(code, name.span, text, ours).suggest(Some(ours));
            return match text {
                "mod" => finding.help(causes::fmod_differs()),
                _ => finding,
            };
        }
        let members = self.scopes.owners.last().into_iter().flat_map(|&(owner, _)| self.member_names(owner, kind));
        let intrinsics = INTRINSICS.iter().map(|entry| entry.name).filter(|_| kind == Kind::Function);
        let types = COMMON_TYPE_NAMES.iter().copied().filter(|_| kind != Kind::Value);
        let candidates = intrinsics.chain(types).chain(members).chain(self.scopes.names(kind));
        causes::unknown_name(code, name.span, wanted, text).suggest(self.nearest(name, candidates))
    }
}
