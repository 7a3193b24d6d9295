//! The enums of node properties.

use super::names::{self, Found, Names};

#[derive(Debug)]
pub struct Enum {
    /// The engine's prefix, which sources leave out.
    pub prefix: &'static str,
    pub values: &'static [&'static str],
    /// Whether a word outside `values` is known to be wrong.
    pub is_complete: bool,
}

impl Enum {
    /// The value that `word` names. It is not exact with the prefix, a scope (`EFoo::`), other separators or in another case.
    pub fn find(&self, word: &str) -> Option<Found<&'static str>> {
        let find = |word| names::find(self.values.iter(), |value| Names(value), word);
        find(word).or_else(|| {
            let unscoped = word.rsplit_once("::").map_or(word, |(_, value)| value);
            let bare = match unscoped.split_at_checked(self.prefix.len()) {
                Some((prefix, bare)) if prefix.eq_ignore_ascii_case(self.prefix) => bare,
                _ => unscoped,
            };
            let value = self.values.iter().find(|value| names::loosely_equal(value, bare))?;
            find(value).map(|found| Found { is_exact: false, ..found })
        })
    }
}

const fn complete(prefix: &'static str, values: &'static [&'static str]) -> Enum {
    Enum { prefix, values, is_complete: true }
}

const fn partial(prefix: &'static str, values: &'static [&'static str]) -> Enum {
    Enum { prefix, values, is_complete: false }
}

const VECTOR_SPACES: &[&str] = &["Tangent", "Local", "World", "View", "Camera", "Instance", "ParticleWorld"];

pub(super) static VECTOR_SOURCE: Enum = complete("TRANSFORMSOURCE_", VECTOR_SPACES);
pub(super) static VECTOR_DESTINATION: Enum = complete("TRANSFORM_", VECTOR_SPACES);
pub(super) static POSITION_SPACE: Enum = complete(
    "TRANSFORMPOSSOURCE_",
    &["Local", "World", "TranslatedWorld", "View", "Camera", "Instance", "PeriodicWorld", "FirstPersonTranslatedWorld"],
);
pub(super) static SHADER_OFFSETS: Enum =
    complete("WPT_", &["Default", "ExcludeAllShaderOffsets", "CameraRelative", "CameraRelativeNoOffsets"]);
pub(super) static ORIGIN: Enum = complete("", &["Absolute", "CameraRelative"]);
pub(super) static SCENE_TEXTURE: Enum = partial(
    "PPI_",
    &[
        "SceneColor",
        "SceneDepth",
        "DiffuseColor",
        "SpecularColor",
        "SubsurfaceColor",
        "BaseColor",
        "Specular",
        "Metallic",
        "WorldNormal",
        "SeparateTranslucency",
        "Opacity",
        "Roughness",
        "MaterialAO",
        "CustomDepth",
        "PostProcessInput0",
        "PostProcessInput1",
        "PostProcessInput2",
        "PostProcessInput3",
        "PostProcessInput4",
        "PostProcessInput5",
        "PostProcessInput6",
        "DecalMask",
        "ShadingModelColor",
        "ShadingModelID",
        "AmbientOcclusion",
        "CustomStencil",
        "StoredBaseColor",
        "StoredSpecular",
        "Velocity",
        "WorldTangent",
        "Anisotropy",
    ],
);
pub static SAMPLER_TYPE: Enum = partial(
    "SAMPLERTYPE_",
    &[
        "Color",
        "Grayscale",
        "Alpha",
        "Normal",
        "Masks",
        "DistanceFieldFont",
        "LinearColor",
        "LinearGrayscale",
        "Data",
        "External",
        "VirtualColor",
        "VirtualGrayscale",
        "VirtualAlpha",
        "VirtualNormal",
        "VirtualMasks",
        "VirtualLinearColor",
        "VirtualLinearGrayscale",
    ],
);
pub(super) static SAMPLER_SOURCE: Enum =
    partial("SSM_", &["FromTextureAsset", "Wrap_WorldGroupSettings", "Clamp_WorldGroupSettings"]);
pub(super) static MIP_MODE: Enum = complete("TMVM_", &["None", "MipLevel", "MipBias", "Derivative"]);
pub(super) static CLAMP_MODE: Enum = complete("CMODE_", &["Clamp", "ClampMin", "ClampMax"]);
pub(super) static MASK_CHANNEL: Enum = partial("", &["Red", "Green", "Blue", "Alpha"]);
pub(super) static CUSTOM_OUTPUT: Enum =
    complete("CMOT_", &["Float1", "Float2", "Float3", "Float4", "MaterialAttributes"]);
pub(super) static NOISE: Enum =
    partial("NOISEFUNCTION_", &["SimplexTex", "GradientTex", "GradientTex3D", "GradientALU", "ValueALU", "VoronoiALU"]);
pub(super) static VECTOR_NOISE: Enum =
    partial("VNF_", &["CellnoiseALU", "VectorALU", "GradientALU", "CurlALU", "VoronoiALU"]);
pub(super) static VIEW_PROPERTY: Enum =
    partial("MEVP_", &["BufferSize", "ViewSize", "FieldOfView", "TanHalfFieldOfView", "WorldSpaceCameraPosition"]);
