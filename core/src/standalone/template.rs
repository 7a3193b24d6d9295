//! Fills in the templates of [`formulas`](super::formulas), and makes the one for a texture sample.

use alloc::{format, string::String};

use super::{
    stage::{NO_SURFACE, StageWriter},
    value::Value,
};
use crate::{
    body::word_end,
    graph::{Node, ValueType},
    lang::bound::TextureKind,
    output::Stage,
};

/// The last of the UV sets that Unreal has.
const LAST_UV_SET: u8 = 7;

impl StageWriter<'_, '_> {
    /// `width` is that of the node.
    pub fn expand(&mut self, template: &str, node: &Node, width: u8) -> String {
        let (mut text, mut rest) = (String::new(), template);
        while let Some(at) = rest.find(['{', '$', '@']) {
            text.push_str(&rest[..at]);
            let (sign, after) = (rest.as_bytes()[at], &rest[at + 1..]);
            let end = if sign == b'{' { after.find('}').unwrap_or_default() } else { word_end(after.as_bytes(), 0) };
            text.push_str(&match (sign, &after[..end]) {
                (b'{', pin) => self.pin(pin, node, width),
                (b'$', property) => self.property(node, property).text,
                (_, "uv") => {
                    let set = node.number("CoordinateIndex").max(node.number("ConstCoordinate")) as u8;
                    format!("Parameters.TexCoords[{}]", set.min(LAST_UV_SET))
                }
                _ if self.shader.graph.settings.tangent_space_normal => "float3(0.0, 0.0, 1.0)".into(),
                _ => "Parameters.WorldNormal".into(),
            });
            rest = &after[end + usize::from(sign == b'{')..];
        }
        text + rest
    }

    fn pin(&mut self, placeholder: &str, node: &Node, width: u8) -> String {
        let (pin, while_open) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let (pin, form) = pin.split_once(':').unwrap_or((pin, ""));
        let wired = self.input(node, pin).filter(|value| match form {
            "s" => value.ty == ValueType::Substrate,
            _ => matches!(value.ty, ValueType::Float(_)),
        });
        let value = match wired {
            Some(value) => value.clone(),
            None if form == "s" => return NO_SURFACE.into(),
            None if !while_open.is_empty() => return self.expand(while_open, node, width),
            None => Value::constant(node.twin(pin).unwrap_or_default().components()),
        };
        let nodes = &self.shader.graph.nodes;
        match form {
            "" | "s" => value.fitting(width),
            "n" => value.exactly(width),
            "w" => value.exactly(node.inputs.iter().map(|(_, wire)| wire.ty(nodes).width()).max().unwrap_or(1)),
            digit => value.exactly(digit.parse().unwrap_or(width)),
        }
    }

    /// A parameter's default is a uniform; any other property is a constant.
    pub fn property(&mut self, node: &Node, name: &str) -> Value {
        let value = Value::constant(node.vector(name).components());
        let width = if node.class == "ScalarParameter" { 1 } else { 4 };
        match (name, node.parameter()) {
            ("DefaultValue", Some(index)) => {
                self.shader.resources.uniform(index, &self.shader.parameters[index as usize], width)
            }
            ("DefaultValue", None) => Value::new(format!("({})", value.exactly(width)), width),
            ("LuminanceFactors", _) => Value::new(format!("({})", value.exactly(3)), 3),
            _ => value,
        }
    }

    pub fn sample(&mut self, node: &Node) -> Option<Value> {
        let texture = match self.input(node, "TextureObject") {
            Some(texture) => texture.clone(),
            None => self.own_texture(node, own_kind(&node.class)?),
        };
        let ValueType::Texture(kind) = texture.ty else { return None };
        let texture = self.shader.resources.texture_mut(&texture.text)?;
        if node.properties.iter().any(|(name, _)| name == "SamplerType") {
            texture.set_sampler_type(&node.text("SamplerType"));
        }
        let slope = if matches!(kind, TextureKind::Flat | TextureKind::Array) { 2 } else { 3 };
        let (method, arguments) = match (node.text("MipValueMode").as_str(), self.stage) {
            ("MipLevel", _) => ("SampleLevel", ", {MipValue:1}".into()),
            (_, Stage::Vertex) => ("SampleLevel", ", 0.0".into()),
            ("MipBias", _) => ("SampleBias", ", {MipValue:1}".into()),
            ("Derivative", _) => ("SampleGrad", format!(", {{CoordinatesDX:{slope}}}, {{CoordinatesDY:{slope}}}")),
            _ => ("Sample", String::new()),
        };
        let coordinates = match kind {
            TextureKind::Flat => "{Coordinates:2|@uv}",
            TextureKind::Cube => "{Coordinates:3|Parameters.WorldNormal}",
            TextureKind::Array | TextureKind::Volume => "{Coordinates:3|float3(@uv, 0.0)}",
        };
        let sampler =
            if node.text("SamplerSource").contains("Clamp") { "PreviewClampSampler" } else { "PreviewSampler" };
        let read = format!("{}.{method}({sampler}, {coordinates}{arguments})", texture.name);
        let template = match texture.sampler_type.as_str() {
            "Normal" => format!("UnpackNormalMap({read})"),
            "Grayscale" | "LinearGrayscale" | "Alpha" => read + ".rrrr",
            _ => read,
        };
        let expression = self.expand(&template, node, 4);
        Some(self.local(node, ValueType::Float(4), &expression))
    }
}

/// WebGL2 has no arrays of cube maps.
fn own_kind(class: &str) -> Option<TextureKind> {
    match class.trim_start_matches("TextureSampleParameter") {
        "CubeArray" => None,
        "Cube" => Some(TextureKind::Cube),
        "2DArray" => Some(TextureKind::Array),
        "Volume" => Some(TextureKind::Volume),
        _ => Some(TextureKind::Flat),
    }
}
