//! The syntax of Unreal's clipboard text: nested objects, each with properties and pins. Knows no node class.
//!
//! ```text
//! Begin Object Class=/Script/UnrealEd.MaterialGraphNode Name="N1"
//!    Begin Object Class=/Script/Engine.MaterialExpressionAbs Name="E1"
//!    End Object
//!    Begin Object Name="E1"
//!       Input=(Expression="/Script/Engine.MaterialExpressionTime'N0.E0'")
//!    End Object
//!    CustomProperties Pin (PinId=…,PinName="Input",LinkedTo=(N0 …,),)
//! End Object
//! ```
//!
//! An object may be opened twice, first for its class and then for its properties. Both blocks become one object.

pub mod attributes;
pub mod elements;
pub mod pin_types;
mod values;

use alloc::vec::Vec;
use hashbrown::HashMap;

use crate::{body::is_identifier, lang::bound::TextureKind};

pub use values::{field, fields, number, quoted, reference, text, written_number};

/// In one paste, with its comment boxes, or in one copy.
pub const MAX_NODES: usize = 20_000;

#[derive(Debug, Default)]
pub struct Object<'a> {
    /// With its module, where the text names one.
    pub class: &'a str,
    pub name: &'a str,
    pub parent: Option<usize>,
    /// The path of the object in its editor, which names the asset that it was copied from.
    pub export_path: &'a str,
    pub properties: Vec<Property<'a>>,
    pub pins: Vec<Pin<'a>>,
}

/// `Key=value` or `Key(3)=value`, with the value as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Property<'a> {
    pub key: &'a str,
    pub index: Option<usize>,
    pub value: &'a str,
}

#[derive(Debug, Default)]
pub struct Pin<'a> {
    pub id: &'a str,
    /// As it is written, with its quotes.
    pub name: &'a str,
    pub is_output: bool,
    /// It shows a property, and takes no wire.
    pub is_property: bool,
    pub default: &'a str,
    /// The node and the pin id at the other end of each wire.
    pub links: Vec<(&'a str, &'a str)>,
}

/// The side of a text that lies inside an object.
#[derive(Debug)]
pub enum Cut {
    Start,
    End,
}

impl<'a> Object<'a> {
    /// The class without its module.
    pub fn class_name(&self) -> &'a str {
        self.class.rsplit('.').next().unwrap_or_default()
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.properties.iter().rfind(|it| it.key == key && it.index.is_none()).map(|it| it.value)
    }

    /// The elements of an array property that are written, with their indices.
    pub fn elements(&self, key: &str) -> impl Iterator<Item = (usize, &'a str)> {
        self.properties.iter().filter(move |it| it.key == key).filter_map(|it| Some((it.index?, it.value)))
    }
}

/// Each object stands after its parent. Lines outside all objects, such as a forum post's, are passed over.
pub fn read(text: &str) -> Result<Vec<Object<'_>>, Cut> {
    let mut objects: Vec<Object> = Vec::new();
    let mut by_name = HashMap::new();
    let mut open: Vec<usize> = Vec::new();

    for line in text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')) {
        let line = line.trim();
        if let Some(header) = line.strip_prefix("Begin Object") {
            let parent = open.last().copied();
            let class = header_value(header, "Class");
            let name = header_value(header, "Name");
            let declared = by_name.get(&(parent, name)).copied().filter(|_| class.is_empty());
            if declared.is_none() {
                let export_path = header_value(header, "ExportPath");
                by_name.insert((parent, name), objects.len());
                objects.push(Object { class, name, parent, export_path, ..Object::default() });
            }
            open.push(declared.unwrap_or(objects.len() - 1));
        } else if line == "End Object" {
            open.pop().ok_or(Cut::Start)?;
        } else if let Some(&object) = open.last() {
            match line.strip_prefix("CustomProperties Pin") {
                Some(list) => objects[object].pins.push(pin(list.trim_start())),
                None => objects[object].properties.extend(property(line)),
            }
        } else if line.starts_with("CustomProperties Pin") {
            return Err(Cut::Start);
        }
    }
    if open.is_empty() { Ok(objects) } else { Err(Cut::End) }
}

/// Whether it is `Name` or `/Script/Module.Name`.
pub fn is_class(text: &str) -> bool {
    match text.strip_prefix("/Script/").and_then(|path| path.split_once('.')) {
        Some((module, name)) => is_identifier(module) && is_identifier(name),
        None => is_identifier(text),
    }
}

/// A texture node is of its asset's kind, so one without an asset needs the engine's own to be anything but flat.
pub fn default_texture(kind: TextureKind) -> Option<&'static str> {
    match kind {
        TextureKind::Cube => Some("/Engine/EngineResources/DefaultTextureCube"),
        TextureKind::Volume => Some("/Engine/EngineResources/DefaultVolumeTexture"),
        TextureKind::Flat | TextureKind::Array => None,
    }
}

fn header_value<'a>(header: &'a str, key: &str) -> &'a str {
    let value = header.split_whitespace().find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    value.unwrap_or_default().trim_matches('"')
}

fn property(line: &str) -> Option<Property<'_>> {
    let (key, value) = line.split_once('=')?;
    let (key, index) = match key.split_once(['(', '[']) {
        Some((key, index)) => (key, Some(index.trim_end_matches([')', ']', '"']).parse().ok()?)),
        None => (key, None),
    };
    Some(Property { key: key.trim().trim_matches('"'), index, value: value.trim() })
}

fn pin(list: &str) -> Pin<'_> {
    let mut pin = Pin::default();
    for (key, value) in fields(list) {
        match key {
            "PinId" => pin.id = value,
            "PinName" => pin.name = value,
            "Direction" => pin.is_output = value.contains("EGPD_Output"),
            "bNotConnectable" => pin.is_property = value == "True",
            "DefaultValue" => pin.default = value.trim_matches('"'),
            "LinkedTo" => {
                let ends = fields(value).filter_map(|(_, end)| end.split_once(' '));
                pin.links = ends.map(|(node, id)| (node.trim_matches('"'), id.trim())).collect();
            }
            _ => {}
        }
    }
    pin
}
