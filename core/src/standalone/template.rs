//! Fills in the templates of [`formulas`](super::formulas).

use alloc::{format, string::String};

use super::{
    stage::{NO_SURFACE, StageWriter},
    value::Value,
};
use crate::{
    body::word_end,
    graph::{Node, ValueType},
    lang::bound::TextureKind,
};

/// The last of the UV sets that Unreal has.
const LAST_UV_SET: u8 = 7;

impl StageWriter<'_, '_> {
    /// `width` is that of the node.
    pub fn expand(&mut self, template: &str, node: &Node, width: u8) -> String {
        let mut text = String::new();
        let mut rest = template;
        while let Some(at) = rest.find(['{', '%', '$', '@']) {
            text.push_str(&rest[..at]);
            let sign = rest.as_bytes()[at];
            let after = &rest[at + 1..];
            let closer = match sign {
                b'{' => after.find('}'),
                b'%' => after.find('%'),
                _ => None,
            };
            let end = closer.unwrap_or_else(|| word_end(after.as_bytes(), 0));
            text.push_str(&match (sign, &after[..end]) {
                (b'{', pin) => self.pin(pin, node, width),
                (b'$', property) => self.property(node, property).text,
                (b'%', control) => self.supplied_in_template(control, node, width),
                (_, "type") => ValueType::Float(width).name().into(),
                (_, "operator") => node.text("Operator").to_ascii_lowercase(),
                (_, "screen") => self.expand(screen_place(node), node, 2),
                (_, "uv") => self.uv_set(node.number("CoordinateIndex").max(node.number("ConstCoordinate")) as u8),
                (_, "tiles") => self.expand("%/SubUV.Tiles=1,1%", node, 2),
                (_, "frame") => self.expand("%/SubUV.Frame=0~0,63%", node, 1),
                _ if self.shader.graph.settings.tangent_space_normal => "float3(0.0, 0.0, 1.0)".into(),
                _ => "Parameters.WorldNormal".into(),
            });
            rest = &after[end + usize::from(closer.is_some())..];
        }
        text + rest
    }

    /// A widget passes its tiling and its size in pixels as UV sets.
    fn uv_set(&self, set: u8) -> String {
        match (self.shader.graph.settings.domain, set) {
            ("UI", 2) => "float2(1.0, 1.0)".into(),
            ("UI", 3) => "PreviewSize.xy".into(),
            _ => format!("Parameters.TexCoords[{}]", set.min(LAST_UV_SET)),
        }
    }

    fn pin(&mut self, placeholder: &str, node: &Node, width: u8) -> String {
        let (pin, while_open) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let (pin, form) = pin.split_once(':').unwrap_or((pin, ""));
        let pin = pin.parse().ok().and_then(|position: usize| node.inputs.get(position)).map_or(pin, |(name, _)| name);
        if form == "t" {
            let texture = self.input(node, pin).filter(|value| matches!(value.ty, ValueType::Texture(_))).cloned();
            return texture.unwrap_or_else(|| self.own_texture(node, TextureKind::Flat)).text;
        }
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
            ("ConstInput", _) => Value::new(format!("({})", value.exactly(2)), 2),
            _ => value,
        }
    }
}

/// The template of the screen UVs at which a node reads the scene.
fn screen_place(node: &Node) -> &'static str {
    match node.text("InputMode").as_str() {
        "" => "{Coordinates:2|GetViewportUV(Parameters)}",
        "OffsetFraction" => "(GetViewportUV(Parameters) + {Input:2|$ConstInput})",
        _ => "{Input:2|GetViewportUV(Parameters)}",
    }
}
