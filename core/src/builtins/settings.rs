//! The settings of a material. Only the engine knows them all.

use super::names::{Names, loosely_equal};

#[derive(Debug)]
pub struct Setting {
    pub names: Names,
    pub kind: SettingKind,
    pub docs: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum SettingKind {
    /// The first is the default.
    Choice(&'static [Names]),
    Bool(bool),
    Number(f64),
}

const fn setting(names: &'static str, kind: SettingKind, docs: &'static str) -> Setting {
    Setting { names: Names(names), kind, docs }
}

macro_rules! choices {
    ($($names:literal),*) => { SettingKind::Choice(&[$(Names($names)),*]) };
}

static DOMAIN: Setting = setting(
    "Domain/MaterialDomain",
    choices![
        "Surface",
        "DeferredDecal/Decal",
        "LightFunction",
        "Volume",
        "PostProcess",
        "UI/UserInterface",
        "RuntimeVirtualTexture/VirtualTexture"
    ],
    "What the material is drawn on.",
);
static BLEND_MODE: Setting = setting(
    "BlendMode/RenderType",
    choices![
        "Opaque",
        "Masked/Cutout",
        "Translucent/Transparent",
        "Additive",
        "Modulate",
        "AlphaComposite/Premultiplied/PremultipliedAlpha",
        "AlphaHoldout",
        "TranslucentColoredTransmittance"
    ],
    "How the material mixes with what is behind it.",
);
static SHADING_MODEL: Setting = setting(
    "ShadingModel",
    choices![
        "DefaultLit/Lit",
        "Unlit",
        "Subsurface",
        "PreintegratedSkin",
        "ClearCoat",
        "SubsurfaceProfile",
        "TwoSidedFoliage",
        "Hair",
        "Cloth",
        "Eye",
        "SingleLayerWater",
        "ThinTranslucent",
        "Substrate/Strata"
    ],
    "How the material is lit.",
);
static BACKEND: Setting =
    setting("Backend", choices!["ThinCustom", "Graph"], "The kind of asset; both get the same graph.");
static SUBSTRATE_MODE: Setting =
    setting("Substrate", choices!["Legacy", "Bridge", "Native"], "How the material is built where Substrate is on.");

pub static SETTINGS: &[&Setting] = &[
    &DOMAIN,
    &BLEND_MODE,
    &SHADING_MODEL,
    &BACKEND,
    &SUBSTRATE_MODE,
    &setting("TwoSided", SettingKind::Bool(false), "Draws back faces too."),
    &setting("Wireframe", SettingKind::Bool(false), "Draws only the edges of triangles."),
    &setting("OpacityMaskClipValue", SettingKind::Number(0.3333), "The mask value below which a pixel is dropped."),
    &setting("bTangentSpaceNormal/TangentSpaceNormal", SettingKind::Bool(true), "Off, Normal is in world space."),
    &setting("bFullyRough/FullyRough", SettingKind::Bool(false), "Takes the roughness as 1."),
    &setting("bDisableDepthTest/DisableDepthTest", SettingKind::Bool(false), "Draws translucency over all else."),
    &setting("DitheredLODTransition", SettingKind::Bool(false), "Dithers between levels of detail."),
];

impl Setting {
    pub fn name(&self) -> &'static str {
        self.names.first()
    }

    /// The setting of this key, which is matched without letter case, spaces, `_` and `-`.
    pub fn find(key: &str) -> Option<&'static Setting> {
        SETTINGS.iter().copied().find(|setting| setting.names.all().any(|name| loosely_equal(name, key)))
    }

    /// Each value with its aliases, the default first. Empty for a setting that is no choice.
    pub fn choices(&self) -> &'static [Names] {
        match self.kind {
            SettingKind::Choice(choices) => choices,
            _ => &[],
        }
    }

    /// The first name of the value that `word` spells, matched like a key.
    pub fn choice(&self, word: &str) -> Option<&'static str> {
        let mut choices = self.choices().iter();
        choices.find(|names| names.all().any(|name| loosely_equal(name, word))).map(|names| names.first())
    }
}
