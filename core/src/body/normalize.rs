//! What 1.x does to a body's text: GLSL spellings become HLSL's, and `N::F` becomes one word.

use alloc::{string::String, vec::Vec};

use super::{
    Body, Rewrite, RewriteKind,
    scan::{comment_end, is_word_byte, literal_end, starts_word, word_end},
};
use crate::source::Span;

const ALIASES: [(&str, &str); 18] = [
    ("vec2", "float2"),
    ("vec3", "float3"),
    ("vec4", "float4"),
    ("ivec2", "int2"),
    ("ivec3", "int3"),
    ("ivec4", "int4"),
    ("uvec2", "uint2"),
    ("uvec3", "uint3"),
    ("uvec4", "uint4"),
    ("bvec2", "bool2"),
    ("bvec3", "bool3"),
    ("bvec4", "bool4"),
    ("mat2", "float2x2"),
    ("mat3", "float3x3"),
    ("mat4", "float4x4"),
    ("mix", "lerp"),
    ("fract", "frac"),
    ("mod", "fmod"),
];

/// What a 1.x body's word is renamed to, whatever its letter case.
pub fn alias(word: &str) -> Option<&'static str> {
    ALIASES.iter().find(|(glsl, _)| glsl.eq_ignore_ascii_case(word)).map(|&(_, hlsl)| hlsl)
}

/// Makes an identifier of any text, the way DreamShader does.
pub fn sanitize(text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        name.push('_');
    }
    for byte in text.bytes().map(|byte| if is_word_byte(byte) { byte } else { b'_' }) {
        if byte != b'_' || !name.ends_with('_') {
            name.push(byte.into());
        }
    }
    if matches!(name.as_str(), "" | "_") { "DreamShaderSymbol".into() } else { name }
}

impl Body {
    /// A 1.x body. `source` is what `span` covers.
    pub fn normalized(source: &str, span: Span) -> Self {
        let bytes = source.as_bytes();
        let mut text = String::with_capacity(source.len());
        let mut rewrites = Vec::new();
        let mut copied = 0;
        let mut at = 0;
        while at < bytes.len() {
            if !starts_word(bytes, at) {
                let skipped = (bytes[at] == b'"').then(|| literal_end(bytes, at, false));
                at = skipped.or_else(|| comment_end(bytes, at)).unwrap_or(at + 1);
                continue;
            }
            let start = at;
            at = word_end(bytes, at);
            let word = &source[start..at];
            while bytes[at..].starts_with(b"::") && starts_word(bytes, at + 2) {
                at = word_end(bytes, at + 2);
            }
            let (kind, replacement) = match alias(word) {
                _ if at - start > word.len() => (RewriteKind::Namespace, sanitize(&source[start..at])),
                Some(hlsl) => (RewriteKind::Alias, hlsl.into()),
                None => continue,
            };
            text.push_str(&source[copied..start]);
            let range = text.len()..text.len() + replacement.len();
            rewrites.push(Rewrite { kind, range, span: span.slice(start..at) });
            text.push_str(&replacement);
            copied = at;
        }
        text.push_str(&source[copied..]);
        Self { span, text, rewrites, sites: Vec::new() }
    }
}
