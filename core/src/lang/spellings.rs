//! The 1.x spellings of types and truths.

use crate::{body, source::Name};

const SCALARS: [&str; 6] = ["float", "half", "double", "int", "uint", "bool"];

pub(super) const TEXTURES: [&str; 5] = ["Texture2D", "TextureCube", "Texture2DArray", "Texture3D", "VolumeTexture"];

/// The 2.0 spelling of a 1.x type: `Vec3` is `float3`, `StaticBool` is `bool`, `MaterialAttributes` is `material`.
pub fn canonical_type(word: &str) -> Option<Name> {
    let is = |name: &&str| name.eq_ignore_ascii_case(word);
    let spelling = body::alias(word).unwrap_or(word);
    if numeric_shape(spelling).is_some() {
        Some(spelling.chars().map(|character| character.to_ascii_lowercase()).collect())
    } else if is(&"StaticBool") || is(&"StaticBoolParameter") {
        Some(Name::new_static("bool"))
    } else if is(&"MaterialAttributes") {
        Some(Name::new_static("material"))
    } else {
        TEXTURES.into_iter().chain(["SamplerState", "Substrate"]).find(is).map(Name::new_static)
    }
}

/// The width of a scalar or vector type, in any letter case.
pub(super) fn numeric_width(word: &str) -> Option<usize> {
    numeric_shape(word).and_then(|(width, is_matrix)| (!is_matrix).then_some(width))
}

fn numeric_shape(word: &str) -> Option<(usize, bool)> {
    let scalar = SCALARS.iter().find(|name| word.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name)))?;
    match word.as_bytes()[scalar.len()..] {
        [] => Some((1, false)),
        [width @ b'1'..=b'4'] => Some((usize::from(width - b'0'), false)),
        [rows @ b'1'..=b'4', b'x' | b'X', b'1'..=b'4'] => Some((usize::from(rows - b'0'), true)),
        _ => None,
    }
}

/// `true` and `false`, which 1.x takes in any letter case.
pub(super) fn truth(word: &str) -> Option<bool> {
    [true, false].into_iter().find(|&it| word.trim().eq_ignore_ascii_case(if it { "true" } else { "false" }))
}
