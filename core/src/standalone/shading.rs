//! From a material's attributes to the colour of a pixel.

use alloc::{format, string::String};

use super::{causes, stage::StageWriter, value::Value};
use crate::{
    builtins::Attribute,
    graph::{FlatGraph, Shown, ValueType, Wire},
    lang::bound::TextureKind,
};

/// How a material is drawn, which its settings alone do not say.
#[derive(Clone, Copy)]
pub struct Look {
    pub domain: &'static str,
    pub blend: &'static str,
    /// The shading model. Empty for what is unlit, and for Substrate.
    pub model: &'static str,
    pub is_lit: bool,
    pub is_two_sided: bool,
    /// Whether Unreal would show it through its tone mapper. A node's value is shown as it is.
    pub is_filmic: bool,
    /// `None` if the material does not bend what is behind it.
    pub(super) refraction: Option<Refraction>,
}

/// What the attribute `Refraction` holds.
#[derive(Clone, Copy)]
pub(super) enum Refraction {
    Index,
    /// An index, of which only the normal's difference from the mesh's counts.
    NormalOffset,
    ScreenOffset,
}

const IGNORED_WHEN_LIT: [&str; 4] = ["Anisotropy", "Tangent", "DiffuseColor", "SpecularColor"];
const MODELS_WITH_INNER_COLOR: [&str; 4] = ["Subsurface", "PreintegratedSkin", "TwoSidedFoliage", "Cloth"];
const ALWAYS_IGNORED: [&str; 3] = ["PixelDepthOffset", "Displacement", "SurfaceThickness"];

/// The wire of an attribute that the material writes.
pub fn written(graph: &FlatGraph, name: &str) -> Option<Wire> {
    match &graph.shown {
        Shown::Attributes(wires) => wires.iter().find(|(id, _)| id.attribute().name == name).map(|&(_, wire)| wire),
        &Shown::Value(wire) if wire.ty(&graph.nodes) == ValueType::Substrate => {
            (name == "FrontMaterial").then_some(wire)
        }
        Shown::Value(_) => None,
    }
}

fn substrate(graph: &FlatGraph) -> Option<Wire> {
    written(graph, "FrontMaterial").filter(|wire| wire.ty(&graph.nodes) == ValueType::Substrate)
}

impl Refraction {
    fn of(graph: &FlatGraph) -> Option<Self> {
        written(graph, "Refraction")?;
        let is_method =
            |key: &str| ["RefractionMethod", "RefractionMode"].iter().any(|it| it.eq_ignore_ascii_case(key));
        let stated = graph.settings.written.iter().rfind(|(key, _)| is_method(key));
        let method = stated.map(|(_, value)| value.trim().to_ascii_lowercase().replace(['_', ' '], ""));
        match method.as_deref().unwrap_or_default().trim_start_matches("rm") {
            "none" => None,
            "pixelnormaloffset" => Some(Self::NormalOffset),
            "2doffset" => Some(Self::ScreenOffset),
            _ => Some(Self::Index),
        }
    }
}

impl Look {
    pub fn of(graph: &FlatGraph) -> Self {
        let settings = &graph.settings;
        let is_value = matches!(graph.shown, Shown::Value(_));
        let reflects = match substrate(graph) {
            Some(wire) => graph.nodes[wire.node].class != "SubstrateUnlitBSDF",
            None => !is_value && settings.shading_model != "Unlit",
        };
        let is_in_scene = !is_value && !matches!(settings.domain, "UI" | "PostProcess" | "LightFunction");
        let is_lit = reflects && is_in_scene;
        let model = if is_lit && substrate(graph).is_none() { settings.shading_model } else { "" };
        let blend = if is_value || settings.domain == "PostProcess" { "Opaque" } else { settings.blend_mode };
        let is_clear = model == "SingleLayerWater" || !matches!(blend, "Opaque" | "Masked" | "AlphaHoldout");
        Self {
            domain: settings.domain,
            blend,
            model,
            is_lit,
            is_two_sided: settings.two_sided,
            is_filmic: is_in_scene,
            refraction: Refraction::of(graph).filter(|_| is_in_scene && is_clear),
        }
    }

    /// Whether the shader reads what is behind it and blends by itself, since no blend state can bend or tint that.
    fn blends_itself(self) -> bool {
        let is_tinted = self.model == "ThinTranslucent" && self.blend.starts_with("Translucent");
        is_tinted || (self.refraction.is_some() && !matches!(self.blend, "Opaque" | "Masked"))
    }

    /// The factors for a colour that is already multiplied by its opacity. Done in the shader, that keeps a colour
    /// above 1 from being clamped too early.
    pub fn blend_factors(self) -> Option<(&'static str, &'static str)> {
        match self.blend {
            _ if self.blends_itself() => None,
            "Opaque" | "Masked" => None,
            "Additive" => Some(("One", "One")),
            "Modulate" => Some(("DestColor", "Zero")),
            _ => Some(("One", "InvSrcAlpha")),
        }
    }

    /// The macro that Unreal defines for the blend mode.
    pub fn blend_macro(self) -> String {
        let name = match self.blend {
            "Opaque" => "Solid",
            "TranslucentColoredTransmittance" => "Translucent",
            other => other,
        };
        format!("MATERIALBLENDING_{}", name.to_ascii_uppercase())
    }
}

impl StageWriter<'_, '_> {
    /// The body of the pixel shader, after `Parameters` is set up.
    pub fn shade(&mut self, look: Look) {
        let graph = self.shader.graph;
        if let (&Shown::Value(wire), None) = (&graph.shown, substrate(graph)) {
            return self.show_value(wire);
        }
        self.own_up(look);
        let color = self.color(look);
        self.line(&format!("float3 Color = {color};"));
        let coverage = if substrate(graph).is_some() { " * Surface.Coverage" } else { "" };
        if look.blend == "Masked" {
            let mask = self.attribute("OpacityMask");
            let limit = super::value::number(graph.settings.opacity_mask_clip_value);
            self.line(&format!("clip({mask} - {limit});"));
        }
        if look.blends_itself() {
            return self.blend_with_scene(look, coverage);
        }
        let result = match look.blend {
            "Opaque" | "Masked" | "Modulate" => return self.line(&format!("return float4(Color{coverage}, 1.0);")),
            "AlphaComposite" => "Color",
            "AlphaHoldout" => "0.0, 0.0, 0.0",
            _ => "Color * Opacity",
        };
        let opacity = self.attribute("Opacity");
        self.line(&format!("float Opacity = saturate({opacity}{coverage});"));
        self.line(&format!("return float4({result}, Opacity);"));
    }

    fn blend_with_scene(&mut self, look: Look, coverage: &str) {
        let opacity = self.attribute("Opacity");
        self.line(&format!("float Opacity = saturate({opacity}{coverage});"));
        let behind = self.behind(look, "0.0");
        self.line(&format!("float3 Behind = {behind};"));
        let result = match look.blend {
            "Additive" => "Color * Opacity + Behind".into(),
            "Modulate" => "Color * Behind".into(),
            "AlphaComposite" => "Color + Behind * (1.0 - Opacity)".into(),
            _ if look.model == "ThinTranslucent" => {
                let tint = self.model_input("TransmittanceColor", &[0.5; 3]);
                let share = self.model_input("SurfaceCoverage", &[1.0]);
                format!("lerp(Behind, Color + Behind * saturate({tint}) * (1.0 - Opacity), saturate({share}))")
            }
            _ => String::from("lerp(Behind, Color, Opacity)"),
        };
        self.line(&format!("return float4({result}, 1.0);"));
    }

    fn show_value(&mut self, wire: Wire) {
        let value = self.evaluate(wire);
        let color = match value.ty {
            ValueType::Texture(kind) => {
                let at = match kind {
                    TextureKind::Flat => "Parameters.TexCoords[0]",
                    TextureKind::Cube => "Parameters.WorldNormal",
                    _ => "float3(Parameters.TexCoords[0], 0.0)",
                };
                format!("{}.Sample(PreviewSampler, {at}).rgb", value.text)
            }
            _ => value.exactly(3),
        };
        self.line(&format!("return float4(max({color}, 0.0), 1.0);"));
    }

    fn color(&mut self, look: Look) -> String {
        let graph = self.shader.graph;
        if let Some(wire) = substrate(graph) {
            let surface = self.evaluate(wire).text;
            self.line(&format!("FSurface Surface = {surface};"));
            if !look.is_lit {
                return "max(Surface.Emissive, 0.0)".into();
            }
            self.set_normal("Surface.Normal");
        } else {
            // The normal comes first, since other nodes read it.
            if written(graph, "Normal").is_some() {
                let normal = self.attribute("Normal");
                self.set_normal(&normal);
            }
            let emissive = self.attribute("EmissiveColor");
            if !look.is_lit {
                return format!("max({emissive}, 0.0)");
            }
            let inputs = ["BaseColor", "Metallic", "Specular", "Roughness"].map(|name| self.attribute(name)).join(", ");
            self.line(&format!(
                "FSurface Surface = PreviewSurface({inputs}, Parameters.WorldNormal, {emissive}, 1.0);"
            ));
        }
        self.light(look);
        "PreviewHighlights(Light) + max(Surface.Emissive, 0.0)".into()
    }

    fn set_normal(&mut self, normal: &str) {
        let normal = if self.shader.graph.settings.tangent_space_normal {
            &format!("mul({normal}, Parameters.TangentToWorld) * Parameters.TwoSidedSign")
        } else {
            normal
        };
        self.line(&format!("SetWorldNormal(Parameters, {normal});"));
    }

    /// An attribute at its own width: as it is written, or its default.
    pub fn attribute(&mut self, name: &str) -> String {
        let Some(attribute) = Attribute::find(name).map(|found| found.item) else { return String::new() };
        let wire = written(self.shader.graph, name);
        wire.map_or_else(|| Value::constant(attribute.default), |wire| self.evaluate(wire)).exactly(attribute.width())
    }

    /// Names what the material asks for and the picture leaves out.
    fn own_up(&mut self, look: Look) {
        let graph = self.shader.graph;
        let ignored = ALWAYS_IGNORED.iter().chain(IGNORED_WHEN_LIT.iter().filter(|_| look.is_lit));
        let unused = [
            ("Refraction", look.refraction.is_none()),
            ("SubsurfaceColor", look.is_lit && !MODELS_WITH_INNER_COLOR.contains(&look.model)),
        ];
        let ignored =
            ignored.copied().chain(unused.into_iter().filter_map(|(name, is_unused)| is_unused.then_some(name)));
        for (name, wire) in ignored.filter_map(|name| Some((name, written(graph, name)?))) {
            self.shader.approximate(graph.nodes[wire.node].span(), causes::ignored_attribute(name));
        }
        let model = graph.settings.shading_model;
        if let Some(wire) = substrate(graph).filter(|_| look.is_lit) {
            self.shader.approximate(graph.nodes[wire.node].span(), causes::one_slab());
        } else if look.is_lit && matches!(model, "Hair" | "Eye") {
            self.shader.approximate(graph.span, causes::other_shading_model(model));
        }
        if !matches!(look.domain, "Surface" | "UI" | "PostProcess") {
            self.shader.approximate(graph.span, causes::other_domain(look.domain));
        }
    }
}
