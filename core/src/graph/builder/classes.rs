//! Nodes of the classes in the tables, and the true types of their outputs.

use alloc::{vec, vec::Vec};

use super::{Builder, Inputs, Properties};
use crate::{
    builtins::{self, NodeClass, PinType, Width},
    graph::{Node, NodeId, Output, Role, ValueType, Wire},
    lang::bound::TextureKind,
    source::Name,
};

impl Builder {
    /// A node that the lowering itself asks for, by the name of its class.
    pub fn node(&mut self, class: &'static str, inputs: &[(&'static str, Wire)]) -> NodeId {
        let inputs = inputs.iter().map(|&(pin, wire)| (Name::new_static(pin), wire)).collect();
        self.node_with(class, inputs, Vec::new(), None)
    }

    pub fn node_with(
        &mut self,
        name: &'static str,
        inputs: Inputs,
        properties: Properties,
        parameter: Option<u32>,
    ) -> NodeId {
        let known = self.classes.get(name).copied().or_else(|| {
            let class = builtins::find_class(name)?.item;
            self.classes.insert(name, class);
            Some(class)
        });
        match known {
            Some(class) => self.known(class, inputs, properties, parameter),
            None => self.opaque(Name::new_static(name), inputs, properties, true),
        }
    }

    pub fn known(
        &mut self,
        class: &'static NodeClass,
        mut inputs: Inputs,
        properties: Properties,
        parameter: Option<u32>,
    ) -> NodeId {
        let rank = |pin: &Name| class.pins.iter().position(|known| known.name() == pin).unwrap_or(usize::MAX);
        inputs.sort_by(|(a, _), (b, _)| (rank(a), a).cmp(&(rank(b), b)));
        let node = Node::new(Name::new_static(class.name()), Role::Known(class, parameter), inputs, Vec::new());
        let mut node = Node { properties, ..node };
        let output = |output: &builtins::Output| Output {
            name: Name::new_static(output.name),
            ty: self.output_type(&node, class, output),
            channels: output.channels,
        };
        node.outputs = class.outputs.iter().map(output).collect();
        let id = self.add(node);
        if class.outputs.first().is_some_and(|output| output.ty == PinType::StaticBool) {
            self.mark_static(id.output(0));
        }
        id
    }

    /// A node of a class that we do not know. Further outputs are added as they are named.
    pub fn opaque(&mut self, class: Name, mut inputs: Inputs, properties: Properties, has_output: bool) -> NodeId {
        inputs.sort_by(|a, b| a.0.cmp(&b.0));
        let outputs = if has_output { vec![Output::new("", ValueType::Any)] } else { Vec::new() };
        self.add(Node { properties, ..Node::new(class, Role::Opaque, inputs, outputs) })
    }

    /// The type of a value that is as wide as the widest of `wires`, or is the material or Substrate value among them.
    pub fn widest(&self, wires: impl IntoIterator<Item = Wire>) -> ValueType {
        wires.into_iter().fold(ValueType::Float(1), |so_far, wire| match (so_far, self.ty(wire)) {
            (ValueType::Float(a), ValueType::Float(b)) => ValueType::Float(a.max(b)),
            (ValueType::Material | ValueType::Substrate, _) | (_, ValueType::Texture(_)) => so_far,
            (_, ty @ (ValueType::Material | ValueType::Substrate)) => ty,
            (ValueType::Float(width @ 2..), _) | (_, ValueType::Float(width @ 2..)) => ValueType::Float(width),
            _ => ValueType::Any,
        })
    }

    fn output_type(&self, node: &Node, class: &NodeClass, output: &builtins::Output) -> ValueType {
        match (output.ty, output.width) {
            (PinType::Material, _) => ValueType::Material,
            (PinType::Substrate, _) => ValueType::Substrate,
            (PinType::Texture, _) => ValueType::Texture(TextureKind::Flat),
            (PinType::StaticBool, _) => ValueType::Float(1),
            (_, Width::Fixed(width)) => ValueType::Float(width),
            _ if matches!(node.text("Operator").as_str(), "Dot" | "Distance" | "Length") => ValueType::Float(1),
            _ if node.text("Operator") == "Cross" => ValueType::Float(3),
            (_, Width::Widest) => {
                let carried = node.inputs.iter().filter(|(pin, _)| !only_chooses(class.name(), pin));
                self.widest(carried.map(|&(_, wire)| wire))
            }
            (_, Width::Varies) => self.varying_type(node),
        }
    }

    fn varying_type(&self, node: &Node) -> ValueType {
        let count = |flags: [&str; 4]| flags.into_iter().filter(|flag| node.flag(flag)).count() as u8;
        let width = match node.class.as_str() {
            "ComponentMask" => count(["R", "G", "B", "A"]),
            "StaticComponentMaskParameter" => count(["DefaultR", "DefaultG", "DefaultB", "DefaultA"]),
            "MaterialXSwizzle" => node.text("Channels").chars().take(4).count() as u8,
            "AppendVector" | "MaterialXAppend3Vector"
                if node.inputs.iter().all(|&(_, wire)| self.ty(wire) != ValueType::Any) =>
            {
                node.inputs.iter().take(3).map(|&(_, wire)| self.ty(wire).width()).sum()
            }
            "VectorNoise" if matches!(node.text("NoiseFunction").as_str(), "GradientALU" | "VoronoiALU") => 4,
            "VectorNoise" => 3,
            "ViewProperty" => {
                return view_property_width(&node.text("Property")).map_or(ValueType::Any, ValueType::Float);
            }
            _ => return ValueType::Any,
        };
        ValueType::Float(width.clamp(1, 4))
    }
}

/// Whether a pin has no say in the width of a node that is otherwise as wide as its widest input.
pub fn only_chooses(class: &str, pin: &str) -> bool {
    match class {
        "If" => pin == "A" || pin == "B",
        "StaticSwitch" => pin == "Value",
        "MaterialXRange" => pin == "Clamp",
        "Blend" => pin == "Alpha",
        "LandscapeLayerBlend" => pin.starts_with("Height_"),
        _ => matches!(pin, "Coordinates" | "Center" | "SwitchValue"),
    }
}

/// `None` for a property that the tables lack.
pub fn view_property_width(property: &str) -> Option<u8> {
    match property {
        "WorldSpaceCameraPosition" | "WorldSpaceViewPosition" => Some(3),
        "RuntimeVirtualTextureOutputDerivative" => Some(2),
        _ if ["Size", "FieldOfView", "Offset"].iter().any(|ending| property.ends_with(ending)) => Some(2),
        _ => builtins::engine_enum("EMaterialExposedViewProperty").find(property).map(|_| 1),
    }
}
