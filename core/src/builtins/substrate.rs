//! The `Substrate.` node classes, and the arguments that reach a slab through a conversion.

use super::class::*;

const SUBSTRATE: &[Output] = &[other("", PinType::Substrate)];
const BLENDING: &[Property] = &[flag("bUseParameterBlending/UseParameterBlending", false)];
const ONE: Width = Width::Fixed(1);
const THREE: Width = Width::Fixed(3);

macro_rules! pins {
    ($($names:literal)*) => { &[$(pin($names)),*] };
}

const fn operand(names: &'static str) -> Pin {
    pin(names).of(PinType::Substrate)
}

const fn bsdf(names: &'static str, docs: &'static str, pins: &'static [Pin]) -> NodeClass {
    class(names, SUBSTRATE, docs).pins(pins)
}

/// After the class's own name comes the one that sources use.
#[rustfmt::skip]
pub static SUBSTRATE_CLASSES: &[NodeClass] = &[
    bsdf("SubstrateSlabBSDF/Slab", "The general Substrate surface.", pins![
        "DiffuseAlbedo/Diffuse_Albedo" "F0" "F90" "Roughness" "Anisotropy" "Normal" "Tangent" "SSSMFP" "SSSMFPScale"
        "SSSPhaseAnisotropy" "EmissiveColor/Emissive_Color" "SecondRoughness" "SecondRoughnessWeight" "FuzzRoughness"
        "FuzzAmount" "FuzzColor" "GlintValue" "GlintUV"
    ]),
    bsdf("SubstrateShadingModels/ShadingModels", "A surface from the classic attributes.", pins![
        "BaseColor" "Metallic" "Specular" "Roughness" "Anisotropy" "EmissiveColor" "Normal" "Tangent" "SubSurfaceColor"
        "ClearCoat" "ClearCoatRoughness" "Opacity" "TransmittanceColor" "WaterScatteringCoefficients"
        "WaterAbsorptionCoefficients" "WaterPhaseG" "ColorScaleBehindWater" "ClearCoatNormal" "CustomTangent"
        "ThinTranslucentSurfaceCoverage" "ShadingModel"
    ]),
    bsdf("SubstrateSimpleClearCoatBSDF/SimpleClearCoat", "A slab under a clear coat.", pins![
        "DiffuseAlbedo" "F0" "Roughness" "ClearCoatCoverage" "ClearCoatRoughness" "Normal" "EmissiveColor" "BottomNormal"
    ]),
    bsdf("SubstrateUnlitBSDF/Unlit", "A surface that only gives off light.",
        pins!["EmissiveColor" "TransmittanceColor" "Normal"]),
    bsdf("SubstrateVolumetricFogCloudBSDF/VolumetricFogCloud", "Fog or cloud.",
        pins!["Albedo" "Extinction" "EmissiveColor" "AmbientOcclusion"]),
    bsdf("SubstrateHairBSDF/Hair", "Hair.",
        pins!["BaseColor" "Scatter" "Specular" "Roughness" "Backlit" "Tangent" "EmissiveColor"]),
    bsdf("SubstrateEyeBSDF/Eye", "An eye.", pins![
        "DiffuseColor" "Roughness" "CorneaNormal" "IrisNormal" "IrisPlaneNormal" "IrisMask" "IrisDistance"
        "EmissiveColor"
    ]),
    bsdf("SubstrateSingleLayerWaterBSDF/SingleLayerWater", "Water.", pins![
        "BaseColor" "Metallic" "Specular" "Roughness" "Normal" "EmissiveColor" "TopMaterialOpacity" "WaterAlbedo"
        "WaterExtinction" "WaterPhaseG" "ColorScaleBehindWater"
    ]),
    bsdf("SubstrateLightFunction/LightFunction", "The result of a light function.", pins!["Color"]),
    bsdf("SubstratePostProcess/PostProcess", "The result of a post process.", pins!["Color" "Opacity"]),
    bsdf("SubstrateUI/UI", "The result of a user interface material.", pins!["Color" "Opacity"]),
    bsdf("SubstrateConvertMaterialAttributes/ConvertMaterialAttributes", "A surface from a material.", &[
        pin("MaterialAttributes/Attributes").of(PinType::Material), pin("WaterScatteringCoefficients"),
        pin("WaterAbsorptionCoefficients"), pin("WaterPhaseG"), pin("ColorScaleBehindWater"),
    ]),
    bsdf("SubstrateConvertToDecal/ConvertToDecal", "A decal from a surface.",
        &[operand("DecalMaterial"), pin("Coverage")]),
    bsdf("SubstrateAdd/Add", "Both surfaces at once; also written `A + B`.", &[operand("A"), operand("B")])
        .properties(BLENDING).positional(&["A", "B"]),
    bsdf("SubstrateWeight/Weight", "A surface with less coverage; also written `A * w`.", &[operand("A"), pin("Weight")])
        .positional(&["A", "Weight"]),
    bsdf("SubstrateHorizontalMixing/Mix/HorizontalMix/HorizontalMixing", "Two surfaces side by side; also `lerp`.",
        &[operand("Background"), operand("Foreground"), pin("Mix")])
        .properties(BLENDING).positional(&["Background", "Foreground", "Mix"]),
    bsdf("SubstrateVerticalLayering/Layer/VerticalLayer/VerticalLayering", "One surface over another.",
        &[operand("Top"), operand("Base"), pin("Thickness")])
        .properties(BLENDING).positional(&["Top", "Base", "Thickness"]),
    bsdf("SubstrateSelect/Select", "B where the value is above the threshold, else A.",
        &[operand("A"), operand("B"), pin("SelectValue")])
        .properties(&[number("Threshold", 0.5)]).positional(&["A", "B", "SelectValue"]),
    class("SubstrateMetalnessToDiffuseAlbedoF0/MetalnessToDiffuseAlbedoF0",
        &[untyped("DiffuseAlbedo", THREE), untyped("F0", THREE)], "A slab's colours from the classic attributes.")
        .pins(pins!["BaseColor" "Metallic" "Specular"]),
    class("SubstrateHazinessToSecondaryRoughness/HazinessToSecondaryRoughness",
        &[untyped("Second Roughness", ONE), untyped("Second Roughness Weight", ONE)], "A second highlight from haziness.")
        .pins(pins!["BaseRoughness" "Haziness"]),
    class("SubstrateTransmittanceToMFP/TransmittanceToMFP",
        &[untyped("MFP", THREE), untyped("Thickness", ONE)], "A mean free path from the colour that passes through.")
        .pins(pins!["TransmittanceColor" "Thickness"]),
    class("SubstrateThinFilm/ThinFilm",
        &[untyped("Specular Color", THREE), untyped("Edge Specular Color", THREE)], "The colours of a thin film.")
        .pins(pins!["Normal" "F0" "F90" "Thickness" "IOR"]),
];

/// Arguments that are no pins of a surface, but of a node in front of it.
#[derive(Debug)]
pub struct Conversion {
    /// Each argument, with its pin on the conversion node.
    pub arguments: &'static [(&'static str, &'static str)],
    /// Empty for `IOR`, which is arithmetic.
    pub class: &'static str,
    /// The surface's pins that the node's outputs feed, in order.
    pub feeds: &'static [&'static str],
    /// An argument, and another that it cannot go without.
    pub needs: Option<(&'static str, &'static str)>,
}

static CONVERSIONS: &[Conversion] = &[
    Conversion {
        arguments: &[("BaseColor", "BaseColor"), ("Metallic", "Metallic"), ("Specular", "Specular")],
        class: "SubstrateMetalnessToDiffuseAlbedoF0",
        feeds: &["DiffuseAlbedo", "F0"],
        needs: None,
    },
    Conversion {
        arguments: &[("Haziness", "Haziness")],
        class: "SubstrateHazinessToSecondaryRoughness",
        feeds: &["SecondRoughness", "SecondRoughnessWeight"],
        needs: Some(("Haziness", "Roughness")),
    },
    Conversion {
        arguments: &[("Transmittance", "TransmittanceColor"), ("Thickness", "Thickness")],
        class: "SubstrateTransmittanceToMFP",
        feeds: &["SSSMFP"],
        needs: Some(("Thickness", "Transmittance")),
    },
    Conversion { arguments: &[("IOR", "")], class: "", feeds: &["F0"], needs: None },
];

impl NodeClass {
    /// The conversions that this class takes: those that feed only pins which it has.
    pub fn conversions(&self) -> impl Iterator<Item = &'static Conversion> {
        let is_surface = self.outputs.first().is_some_and(|output| output.ty == PinType::Substrate);
        CONVERSIONS.iter().filter(move |it| is_surface && it.feeds.iter().all(|name| self.pin(name).is_some()))
    }
}
