//! The pins that Unreal shows on a node of a listed class. A paste finds an input by its label, else by its position.

use alloc::{string::String, vec::Vec};

use super::block::OutputPin;
use crate::{
    builtins::{NodeClass, Pin},
    graph::Node,
};

/// The editor's label for a pin, where that is not the name of its property.
pub fn label(node: &Node, pin: &Pin) -> String {
    let label = match (node.class.as_str(), pin.name()) {
        (class, "A") if class.starts_with("StaticSwitch") => "True",
        (class, "B") if class.starts_with("StaticSwitch") => "False",
        (_, "AGreaterThanB") => "A > B",
        (_, "AEqualsB") => "A == B",
        (_, "ALessThanB") => "A < B",
        ("Power", "Exponent") => "Exp",
        ("VertexInterpolator", _) => "VS",
        ("BreakMaterialAttributes", _) => "Attr",
        ("SceneDepth" | "SceneColor", "Input") | (_, "Coordinates") => "UVs",
        (_, "TextureObject") if node.class != "TextureProperty" => "Tex",
        (_, "MipValue") if node.text("MipValueMode") == "MipBias" => "Bias",
        (_, "MipValue") => "Level",
        (_, "CoordinatesDX") => "DDX(UVs)",
        (_, "CoordinatesDY") => "DDY(UVs)",
        (_, "AutomaticViewMipBiasValue") => "Apply View MipBias",
        (_, "WorldPosition") => "World Position",
        ("MakeMaterialAttributes", _) => return label_on_make(pin),
        (_, name) => name,
    };
    label.into()
}

pub fn label_on_make(pin: &Pin) -> String {
    pin.name().replace("CustomizedUV", "CustomizedUVs_")
}

/// A texture sample shows only the pins that its class and its mip mode use.
pub fn is_shown(node: &Node, pin: &Pin) -> bool {
    let mode = node.text("MipValueMode");
    match pin.name() {
        "TextureObject" if node.class.contains("Parameter") => node.class.starts_with("SparseVolume"),
        "MipValue" => mode.ends_with("Level") || mode.ends_with("Bias"),
        "CoordinatesDX" | "CoordinatesDY" | "DDX" | "DDY" => mode.starts_with("Derivative"),
        _ => true,
    }
}

pub fn outputs(class: &NodeClass) -> Vec<OutputPin> {
    let bit = |letter| "rgba".find(letter).map_or(0, |channel| 1 << channel);
    let mask_of = |letters: &str| letters.chars().map(bit).sum::<u8>();
    let parts = class.parts.iter().map(|letters| OutputPin { label: letters.to_uppercase(), mask: mask_of(letters) });
    let whole = class.parts.iter().fold(0, |mask, letters| mask | mask_of(letters));
    let is_unnamed = ["Constant2Vector", "Constant3Vector", "VertexColor"].contains(&class.name());
    let listed = class
        .outputs
        .iter()
        .map(|output| OutputPin { label: output.name.replace('_', " "), mask: output.channels | whole });
    let mut outputs: Vec<_> = listed.chain(parts).collect();
    for output in outputs.iter_mut().filter(|_| is_unnamed) {
        output.label.clear();
    }
    outputs
}
