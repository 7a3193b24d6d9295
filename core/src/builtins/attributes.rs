//! The attributes of a material.

use super::{
    class::{Output, Pin, PinType, pin, typed},
    names::{self, Found, Names},
};

/// An index into [`ATTRIBUTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttributeId(pub u8);

#[derive(Debug)]
pub struct Attribute {
    pub name: &'static str,
    /// The name, then its aliases.
    pub names: Names,
    pub ty: PinType,
    /// What the engine uses where nothing is written, as wide as the attribute. Empty for the mesh's own UVs and for
    /// what is no number.
    pub default: &'static [f64],
    pub docs: &'static str,
}

const fn attribute(names: &'static str, ty: PinType, default: &'static [f64], docs: &'static str) -> Attribute {
    let mut end = 0;
    while end < names.len() && names.as_bytes()[end] != b'/' {
        end += 1;
    }
    Attribute { name: names.split_at(end).0, names: Names(names), ty, default, docs }
}

const fn numeric(names: &'static str, default: &'static [f64], docs: &'static str) -> Attribute {
    attribute(names, PinType::Float(default.len() as u8), default, docs)
}

const fn uv(name: &'static str) -> Attribute {
    attribute(name, PinType::Float(2), &[], "Replaces a UV set of the mesh, for each vertex.")
}

/// The numeric attributes come first.
pub static ATTRIBUTES: [Attribute; NUMERIC + 2] = [
    numeric("BaseColor", &[0.0; 3], "The colour of the lit surface."),
    numeric("Metallic", &[0.0], "0 for most surfaces, 1 for metal."),
    numeric("Specular", &[0.5], "How strongly a non-metal reflects."),
    numeric("Roughness", &[0.5], "0 is a mirror, 1 is matte."),
    numeric("Anisotropy", &[0.0], "Stretches highlights along the tangent."),
    numeric("EmissiveColor/Emissive", &[0.0; 3], "The light that the surface gives off; all that an unlit one shows."),
    numeric("Opacity", &[1.0], "The coverage of a translucent material."),
    numeric("OpacityMask", &[1.0], "A masked material drops the pixels where this is below the clip value."),
    numeric("Normal", &[0.0, 0.0, 1.0], "The normal, in tangent space."),
    numeric("Tangent", &[1.0, 0.0, 0.0], "The direction of anisotropy, in tangent space."),
    numeric("WorldPositionOffset/WPO", &[0.0; 3], "Moves each vertex, in world centimetres."),
    numeric("SubsurfaceColor", &[1.0; 3], "The colour of light that passes through."),
    numeric("CustomData0/ClearCoat", &[1.0], "The strength of a clear coat, or another shading model's first value."),
    numeric(
        "CustomData1/ClearCoatRoughness",
        &[0.1],
        "The roughness of a clear coat, or another model's second value.",
    ),
    numeric("AmbientOcclusion/AO", &[1.0], "How much ambient light arrives."),
    numeric("Refraction", &[1.0, 0.0, 0.0], "The index of refraction."),
    uv("CustomizedUV0"),
    uv("CustomizedUV1"),
    uv("CustomizedUV2"),
    uv("CustomizedUV3"),
    uv("CustomizedUV4"),
    uv("CustomizedUV5"),
    uv("CustomizedUV6"),
    uv("CustomizedUV7"),
    numeric("PixelDepthOffset/PDO", &[0.0], "Pushes a pixel away from the camera."),
    numeric("Displacement", &[0.0], "The height of a tessellated surface."),
    numeric("SurfaceThickness", &[0.0], "The thickness of a thin Substrate surface."),
    numeric("DiffuseColor", &[0.0; 3], "The diffuse colour of old materials."),
    numeric("SpecularColor", &[0.0; 3], "The specular colour of old materials."),
    attribute("FrontMaterial", PinType::Substrate, &[], "The Substrate material of the surface."),
    attribute("MaterialAttributes/Attributes", PinType::Material, &[], "All the attributes at once."),
];

const NUMERIC: usize = 29;

pub(super) static ATTRIBUTE_PINS: [Pin; NUMERIC] = {
    let mut pins = [const { pin("") }; NUMERIC];
    let mut index = 0;
    while index < NUMERIC {
        pins[index] = pin(ATTRIBUTES[index].names.0);
        index += 1;
    }
    pins
};

/// In the order of [`ATTRIBUTES`], so that an attribute's id is its output.
pub(super) static ATTRIBUTE_OUTPUTS: [Output; NUMERIC] = {
    let mut outputs = [const { typed("", 0) }; NUMERIC];
    let mut index = 0;
    while index < NUMERIC {
        outputs[index] = typed(ATTRIBUTES[index].name, ATTRIBUTES[index].width());
        index += 1;
    }
    outputs
};

impl Attribute {
    /// The attribute of this name or alias; the index is its id.
    pub fn find(name: &str) -> Option<Found<Attribute>> {
        names::find(ATTRIBUTES.iter(), |attribute| attribute.names, name)
    }

    /// 0 for what is no number.
    pub const fn width(&self) -> u8 {
        match self.ty {
            PinType::Float(width) => width,
            _ => 0,
        }
    }
}

impl AttributeId {
    pub const FRONT_MATERIAL: Self = Self(NUMERIC as u8);
    pub const WHOLE: Self = Self(NUMERIC as u8 + 1);

    pub fn attribute(self) -> &'static Attribute {
        &ATTRIBUTES[usize::from(self.0)]
    }
}

impl Found<Attribute> {
    pub fn id(&self) -> AttributeId {
        AttributeId(self.index as u8)
    }
}
