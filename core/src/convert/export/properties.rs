//! The properties of a node, and of the parameter that it exposes, as Unreal writes them.

use alloc::{format, string::String, vec::Vec};

use super::block::Block;
use crate::{
    body::is_identifier,
    builtins::{NodeClass, Property, PropertyKind, sampler_types},
    convert::clipboard::{self, quoted, written_number},
    lang::bound::{Parameter, ParameterRole, PropertyValue, TextureKind, Type},
};

pub fn truth(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// `(R=1.000000,…)`, with one component for each of `keys`.
pub fn vector(keys: &str, lanes: [f64; 4]) -> String {
    let fields: Vec<_> = keys.chars().zip(lanes).map(|(key, lane)| format!("{key}={}", written_number(lane))).collect();
    format!("({})", fields.join(","))
}

pub fn reference(class: &str, path: &str) -> String {
    let leaf = path.rsplit('/').next().unwrap_or_default();
    let object = if leaf.contains('.') { String::new() } else { format!(".{leaf}") };
    format!("\"/Script/Engine.{class}'{path}{object}'\"")
}

/// The class of the asset that a texture node of this class or kind refers to.
fn texture_class(node_class: &str, kind: TextureKind) -> &'static str {
    match (node_class.trim_start_matches("TextureSampleParameter"), kind) {
        ("CubeArray", _) => "TextureCubeArray",
        ("Cube", _) | (_, TextureKind::Cube) => "TextureCube",
        ("2DArray", _) | (_, TextureKind::Array) => "Texture2DArray",
        ("Volume", _) | (_, TextureKind::Volume) => "VolumeTexture",
        _ => "Texture2D",
    }
}

/// Sets a property that a source names. One that the tables lack is written as the source has it.
pub fn set(block: &mut Block, class: Option<&NodeClass>, name: &str, value: &PropertyValue) {
    let property = class.and_then(|class| class.property(name)).map(|found| found.item);
    let written = match (value, property) {
        (PropertyValue::Text(text), _) if name == "Desc" => return block.note = text.as_str().into(),
        (PropertyValue::Text(path), _) if name == "Class" => {
            return block.path = clipboard::is_class(path).then(|| path.as_str().into());
        }
        (PropertyValue::Bool(value), _) => truth(*value).into(),
        (PropertyValue::Number(value), Some(Property { kind: PropertyKind::Vector(_), engine_type, .. })) => {
            let mut lanes = if value.width == 1 { [value.lanes[0]; 4] } else { value.lanes };
            lanes[3] = if value.width == 4 { lanes[3] } else { 1.0 };
            let keys = match *engine_type {
                "LinearColor" => "RGBA",
                "Vector2D" => "XY",
                "Vector" => "XYZ",
                _ => "XYZW",
            };
            vector(keys, lanes)
        }
        (PropertyValue::Number(value), Some(Property { engine_type: "int", .. })) => {
            format!("{}", value.lanes[0] as i64)
        }
        (PropertyValue::Number(value), _) => written_number(value.lanes[0]),
        (PropertyValue::Text(word), Some(Property { kind: PropertyKind::Enum(values, _), .. }))
            if is_identifier(word) =>
        {
            format!("{}{word}", values.prefix)
        }
        (PropertyValue::Text(path), Some(Property { kind: PropertyKind::Asset, engine_type, .. })) => {
            match *engine_type {
                _ if path.is_empty() => "None".into(),
                "Texture" => reference(texture_class(&block.class, TextureKind::Flat), path),
                asset_class => reference(asset_class, path),
            }
        }
        (PropertyValue::Text(text), Some(Property { engine_type: "name" | "string", .. })) => quoted(text),
        (PropertyValue::Text(text), _) => return set_as_written(block, name, text),
    };
    block.set(name, written);
}

/// A number, a word or a list stands bare, and an array has a line for each element.
fn set_as_written(block: &mut Block, name: &str, text: &str) {
    let entries: Vec<_> = clipboard::fields(text).collect();
    let is_list = text.ends_with(')') && !entries.is_empty() && !text.contains(char::is_control);
    if is_list && entries.iter().all(|(key, _)| key.is_empty()) {
        let elements = entries.iter().enumerate().filter(|(_, (_, element))| !element.is_empty());
        block.properties.extend(elements.map(|(index, (_, element))| (format!("{name}({index})"), (*element).into())));
    } else if is_list || is_identifier(text) || text.parse::<f32>().is_ok() {
        block.set(name, text);
    } else {
        block.set(name, quoted(text));
    }
}

pub fn set_parameter(block: &mut Block, parameter: &Parameter) {
    if parameter.role != ParameterRole::Constant {
        block.set("ParameterName", quoted(&parameter.name));
        block.set("SortPriority", format!("{}", parameter.sort_priority));
        block.note = parameter.description.clone().unwrap_or_default();
    }
    if let Some(group) = &parameter.group {
        block.set("Group", quoted(group));
    }
    let default = parameter.default;
    match (block.class.as_str(), parameter.ty) {
        (class, Type::Texture(kind)) => {
            let class = texture_class(class, kind);
            if let Some(asset) = parameter.asset.as_deref().or(clipboard::default_texture(kind)) {
                block.set("Texture", reference(class, asset));
            }
            if let Some(sampler) = parameter.sampler_type.as_ref().filter(|it| is_identifier(it)) {
                block.set("SamplerType", format!("{}{sampler}", sampler_types().prefix));
            }
        }
        ("StaticComponentMaskParameter", _) => {
            for (key, lane) in ["DefaultR", "DefaultG", "DefaultB", "DefaultA"].into_iter().zip(default) {
                block.set(key, truth(lane != 0.0));
            }
        }
        ("StaticBoolParameter" | "StaticSwitchParameter", _) => block.set("DefaultValue", truth(default[0] != 0.0)),
        (_, Type::Numeric(_, 1)) => block.set("DefaultValue", written_number(default[0])),
        _ => block.set("DefaultValue", vector("RGBA", default)),
    }
    if let Some([low, high]) = parameter.range {
        block.set("SliderMin", written_number(low));
        block.set("SliderMax", written_number(high));
    }
}
