//! The nodes that carry whole materials, and those that stand for the root, which a paste would drop.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    block::{Block, End, InputPin, OutputPin},
    nodes::Writer,
    pins,
};
use crate::{
    body::is_identifier,
    builtins::{Attribute, find_class},
    convert::clipboard::{attributes, quoted},
    graph::{Graph, Node, Wire},
    source::Name,
    syntax::string_literal,
};

const WHOLE: &str = "MaterialAttributes";

/// What would stand in the material's `#pragma material(…)`. An instance's overrides are among the first three.
pub fn settings(graph: &Graph) -> Vec<String> {
    let settings = &graph.settings;
    let is_main = |key: &Name| {
        ["Domain", "MaterialDomain", "BlendMode", "RenderType", "ShadingModel", "Backend"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(key))
    };
    let mut all = Vec::from_iter((settings.domain != "Surface").then(|| format!("Domain = {}", settings.domain)));
    all.push(format!("BlendMode = {}", settings.blend_mode));
    all.push(format!("ShadingModel = {}", settings.shading_model));
    let others = settings.written.iter().enumerate().filter(|(_, (key, _))| !is_main(key) && is_identifier(key));
    for (index, (key, value)) in others {
        let is_overridden = settings.written[index + 1..].iter().any(|(later, _)| later.eq_ignore_ascii_case(key));
        let is_bare = is_identifier(value) || value.parse::<f32>().is_ok();
        all.extend(
            (!is_overridden)
                .then(|| format!("{key} = {}", if is_bare { value.as_str().into() } else { string_literal(value) })),
        );
    }
    all
}

impl Writer<'_> {
    pub fn attributes(&mut self, node: &Node) -> Vec<End> {
        let base = self.pin(node, WHOLE, WHOLE).wire;
        if node.class == "SetMaterialAttributes" {
            let block = self.setter(base, node.inputs.iter().filter(|(pin, _)| pin != WHOLE));
            return self.add(node, block, [0]);
        }
        let inputs = vec![InputPin::new("Input", WHOLE, base)];
        let mut block = Block { inputs, outputs: vec![OutputPin::named(WHOLE)], ..Block::of(&node.class) };
        let mut positions = Vec::new();
        for output in &node.outputs {
            let Some((label, id)) = self.label_and_id(&output.name) else {
                positions.push(0);
                continue;
            };
            let position = block.outputs.len();
            block.properties.push((format!("AttributeGetTypes({})", position - 1), id));
            block.properties.push((format!("Outputs({position})"), format!("(OutputName={})", quoted(&label))));
            block.outputs.push(OutputPin::named(&label));
            positions.push(position);
        }
        self.add(node, block, positions)
    }

    fn label_and_id(&mut self, name: &str) -> Option<(String, String)> {
        let attribute = Attribute::find(name).map(|found| found.id());
        let found = attribute.and_then(|it| Some((attributes::label_of(it), it.guid()?)));
        self.lost_attributes.extend(found.is_none().then(|| name.into()));
        found
    }

    fn setter<'n>(&mut self, base: Option<End>, writes: impl Iterator<Item = &'n (Name, Wire)>) -> Block {
        let mut block =
            Block { inputs: vec![InputPin::new(WHOLE, "Inputs(0)", base)], ..Block::of("SetMaterialAttributes") };
        for (name, wire) in writes {
            let Some((label, id)) = self.label_and_id(name) else { continue };
            let position = block.inputs.len();
            block.properties.push((format!("AttributeSetTypes({})", position - 1), id));
            let pin = InputPin::new(&label, &format!("Inputs({position})"), self.wire(*wire));
            block.inputs.push(InputPin { name: Some(label), ..pin });
        }
        block
    }

    /// A MakeMaterialAttributes, then a SetMaterialAttributes for what that has no pin for. The last node's note holds
    /// the settings, for the user to apply and for a paste back here.
    pub fn result(&mut self, node: &Node) -> Vec<End> {
        let make = find_class("MakeMaterialAttributes").map(|found| found.item).filter(|_| node.input(WHOLE).is_none());
        let mut base = self.pin(node, WHOLE, WHOLE).wire;
        if let Some(class) = make {
            let mut block = Block::of(class.name());
            for pin in class.pins {
                let wire = pin.names.all().find_map(|name| node.input(name)).and_then(|wire| self.wire(wire));
                block.inputs.push(InputPin::new(&pins::label_on_make(pin), pin.engine_name, wire));
            }
            block.outputs = pins::outputs(class);
            base = self.add(node, block, [0]).pop();
        }
        let rest = node.inputs.iter().filter(|(name, _)| make.is_some_and(|class| class.pin(name).is_none()));
        let setter = self.setter(base, rest);
        if make.is_none() || setter.inputs.len() > 1 {
            self.add(node, setter, [0]);
        }
        if let Some(last) = self.blocks.last_mut() {
            last.note = format!("{}\n#pragma material({})", self.graph.name, settings(self.graph).join(", "));
        }
        Vec::new()
    }
}
