//! The nodes that sample a texture.

use alloc::{format, string::String};

use super::{causes, stage::StageWriter, value::Value};
use crate::{
    graph::{Node, Role, ValueType},
    lang::bound::TextureKind,
    output::Stage,
};

pub fn is_sample(node: &Node) -> bool {
    let Role::Known(class, _) = node.role else { return false };
    node.class.starts_with("FontSample") || class.property("GatherMode").is_some()
}

/// WebGL2 has no arrays of cube maps, so one cube map stands for all of an array's.
fn own_kind(class: &str) -> TextureKind {
    match class.trim_start_matches("TextureSampleParameter") {
        "Cube" | "CubeArray" => TextureKind::Cube,
        "2DArray" => TextureKind::Array,
        "Volume" => TextureKind::Volume,
        _ => TextureKind::Flat,
    }
}

/// The method and its arguments after the coordinates.
fn method(node: &Node, kind: TextureKind, stage: Stage) -> (&'static str, String) {
    let slope = if matches!(kind, TextureKind::Flat | TextureKind::Array) { 2 } else { 3 };
    match (node.text("MipValueMode").as_str(), stage) {
        ("MipLevel", _) => ("SampleLevel", ", {MipValue:1}".into()),
        (_, Stage::Vertex) => ("SampleLevel", ", 0.0".into()),
        ("MipBias", _) => ("SampleBias", ", {MipValue:1}".into()),
        ("Derivative", _) => ("SampleGrad", format!(", {{CoordinatesDX:{slope}}}, {{CoordinatesDY:{slope}}}")),
        _ => ("Sample", String::new()),
    }
}

/// The template that reads four channels as they are stored.
fn read(node: &Node, texture: &str, kind: TextureKind, stage: Stage) -> String {
    let coordinates = match kind {
        TextureKind::Flat => "{Coordinates:2|@uv}",
        TextureKind::Cube => "{Coordinates:3|Parameters.WorldNormal}",
        TextureKind::Array | TextureKind::Volume => "{Coordinates:3|float3(@uv, 0.0)}",
    };
    if node.class.ends_with("SubUV") && kind == TextureKind::Flat {
        let frame = |next| read_at(node, texture, kind, stage, &format!("PreviewSubUV(@uv, @tiles, @frame{next})"));
        return format!("lerp({}, {}, frac(@frame) * $bBlend)", frame(""), frame(" + 1.0"));
    }
    read_at(node, texture, kind, stage, coordinates)
}

fn read_at(node: &Node, texture: &str, kind: TextureKind, stage: Stage, coordinates: &str) -> String {
    let sampler = if node.text("SamplerSource").contains("Clamp") { "PreviewClampSampler" } else { "PreviewSampler" };
    let blur_radius = ["Kernel3", "Kernel5", "Kernel7"].iter().position(|size| *size == node.text("KernelSize"));
    match (kind, blur_radius, node.text("GatherMode").as_str()) {
        (TextureKind::Flat, Some(radius), _) => {
            format!("PreviewBlurred({texture}, {sampler}, {coordinates}, {}.0, $FilterSize)", radius + 1)
        }
        (TextureKind::Flat, _, channel @ ("Red" | "Green" | "Blue" | "Alpha")) => {
            format!("{texture}.Gather{channel}({sampler}, {coordinates})")
        }
        _ => {
            let (method, arguments) = method(node, kind, stage);
            format!("{texture}.{method}({sampler}, {coordinates}{arguments})")
        }
    }
}

impl StageWriter<'_, '_> {
    pub fn sample(&mut self, node: &Node) -> Option<Value> {
        let is_font = node.class.starts_with("FontSample");
        let texture = match self.input(node, "TextureObject") {
            Some(texture) => texture.clone(),
            None if is_font => self.supplied_texture(node, ValueType::Texture(TextureKind::Flat))?,
            None => self.own_texture(node, own_kind(&node.class)),
        };
        let ValueType::Texture(kind) = texture.ty else { return None };
        let owner = node.input("TextureObject").unwrap_or(self.current).node;
        let texture = self.shader.resources.texture_mut(&texture.text)?;
        if is_font {
            texture.set_sampler_type("Grayscale");
        } else if node.is_set("SamplerType") {
            texture.set_sampler_type(&node.text("SamplerType"));
        }
        let is_taken_for_normal_map = texture.sampler_type.is_empty() && self.shader.is_normal_map[owner.0 as usize];
        if is_taken_for_normal_map {
            texture.set_sampler_type("Normal");
        }
        let read = read(node, &texture.name, kind, self.stage);
        let template = match texture.sampler_type.as_str() {
            _ if !matches!(node.text("GatherMode").as_str(), "" | "None") => read,
            "Normal" => format!("UnpackNormalMap({read})"),
            "Grayscale" | "LinearGrayscale" | "Alpha" => read + ".rrrr",
            _ => read,
        };
        if is_taken_for_normal_map {
            self.shader.approximate(node.span(), causes::taken_for_normal_map());
        }
        let (template, width) = match node.text("Channel").chars().next() {
            Some(channel) => (format!("PreviewSoftStep($Threshold, {template}.{})", channel_letter(channel)), 1),
            None => (template, 4),
        };
        let expression = self.expand(&template, node, 4);
        Some(self.local(node, ValueType::Float(width), &expression))
    }
}

fn channel_letter(initial: char) -> char {
    if "RGB".contains(initial) { initial.to_ascii_lowercase() } else { 'a' }
}
