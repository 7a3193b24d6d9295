//! Turns a graph's nodes into blocks.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use super::{
    block::{Block, End, InputPin, OutputPin},
    calls::Callees,
    custom, pins,
    properties::{self, truth, vector},
};
use crate::{
    builtins::{self, MathFunction, NodeClass, PinType, PropertyKind},
    compile::Assets,
    convert::clipboard::{self, elements, quoted, written_number},
    graph::{CustomSource, Graph, Node, Role, ValueType, Wire},
    lang::bound::{Constant, PropertyValue, TextureKind},
};

pub struct Writer<'a> {
    pub assets: &'a Assets<'a>,
    pub graph: &'a Graph,
    pub callees: &'a Callees,
    /// Each stands after those that feed it.
    pub blocks: Vec<Block>,
    /// Where each output of each node went. A constant has none until a wire needs it.
    pub ends: Vec<Vec<End>>,
    pub unknown_classes: BTreeSet<String>,
    pub lost_attributes: BTreeSet<String>,
    pub needed_assets: BTreeSet<String>,
    is_static: Vec<bool>,
    is_read: Vec<bool>,
}

impl<'a> Writer<'a> {
    pub fn of(assets: &'a Assets<'a>, graph: &'a Graph, callees: &'a Callees) -> Self {
        let mut writer = Self {
            assets,
            graph,
            callees,
            blocks: Vec::new(),
            ends: Vec::new(),
            unknown_classes: BTreeSet::new(),
            lost_attributes: BTreeSet::new(),
            needed_assets: BTreeSet::new(),
            is_static: Vec::new(),
            is_read: vec![false; graph.nodes.len()],
        };
        for (_, wire) in graph.nodes.iter().flat_map(|node| &node.inputs) {
            writer.is_read[wire.node.0 as usize] = true;
        }
        for node in &graph.nodes {
            let is_logic = writer.is_static_logic(node);
            writer.is_static.push(match node.role {
                _ if is_logic => true,
                Role::Known(class, _) => class.outputs.first().is_some_and(|it| it.ty == PinType::StaticBool),
                Role::Input(_) => node.flag("Static"),
                _ => false,
            });
            let ends = if is_logic { writer.static_logic(node) } else { writer.node(node) };
            writer.ends.push(ends);
        }
        writer
    }

    fn node(&mut self, node: &Node) -> Vec<End> {
        let block = match &node.role {
            Role::Constant(_) => return Vec::new(),
            Role::Known(class, _) => self.listed(node, class),
            Role::Opaque => return self.unlisted(node),
            // DreamShader has a Custom node for `round`, which Unreal's own node shows better.
            Role::Custom(CustomSource::Round) => {
                Block { inputs: vec![self.pin(node, "Input", "Input")], ..Block::of("Round") }
            }
            Role::Custom(_) => {
                let code = self.assets.code(self.graph, node).unwrap_or_default();
                custom::block(&code, |pin| self.wire(node.input(pin)?))
            }
            Role::Call(path, connected) => return self.call(node, path, *connected),
            Role::Input(name) => self.function_input(node, name),
            Role::Output(name) => {
                let mut block = Block {
                    inputs: vec![InputPin { label: "Input".into(), ..self.pin(node, "A", "A") }],
                    ..Block::of("FunctionOutput")
                };
                block.set("OutputName", quoted(name));
                describe_pin(&mut block, node);
                block
            }
            Role::Attributes => return self.attributes(node),
            Role::Result => return self.result(node),
        };
        let count = node.outputs.len();
        self.add(node, block, 0..count)
    }

    /// Adds a node's block. `positions` says which of its outputs each of the node's is.
    pub fn add(&mut self, node: &Node, mut block: Block, positions: impl IntoIterator<Item = usize>) -> Vec<End> {
        block.region = node.region.map(|region| region as usize);
        let ends: Vec<_> = positions.into_iter().map(|output| End { block: self.blocks.len(), output }).collect();
        while ends.iter().any(|end| end.output >= block.outputs.len()) {
            block.outputs.push(OutputPin::named(""));
        }
        self.blocks.push(block);
        ends
    }

    pub fn wire(&mut self, wire: Wire) -> Option<End> {
        let index = wire.node.0 as usize;
        let node = &self.graph.nodes[wire.node];
        if let Role::Constant(value) = &node.role
            && self.ends[index].is_empty()
        {
            self.ends[index] = self.add(node, constant(node, value), [0]);
        }
        self.ends[index].get(wire.output as usize).copied()
    }

    pub fn pin(&mut self, node: &Node, name: &str, key: &str) -> InputPin {
        InputPin::new(name, key, node.input(name).and_then(|wire| self.wire(wire)))
    }

    fn scalar_on(&self, node: &Node, pin: &str) -> Option<f64> {
        match &self.graph.nodes[node.input(pin)?.node] {
            Node { role: Role::Constant(value), properties, .. } if value.width == 1 && properties.is_empty() => {
                Some(value.lanes[0])
            }
            _ => None,
        }
    }

    fn listed(&mut self, node: &Node, class: &'static NodeClass) -> Block {
        let mut block = Block {
            class: class.name().into(),
            module: class.module,
            outputs: pins::outputs(class),
            ..Block::default()
        };
        for (name, value) in &node.properties {
            properties::set(&mut block, Some(class), name, value);
        }
        // An artist types a number into a math node, and wires no constant to it.
        let is_math = ["Add", "Subtract", "Multiply", "Divide", "If"].contains(&class.name())
            || MathFunction::callable().iter().any(|function| function.class == class.name());
        for pin in class.pins.iter().filter(|pin| pins::is_shown(node, pin) || node.input(pin.name()).is_some()) {
            let takes_number =
                |twin: &&str| class.property(twin).is_some_and(|it| matches!(it.item.kind, PropertyKind::Number(_)));
            let wire = match pin.twin.filter(takes_number).zip(self.scalar_on(node, pin.name())).filter(|_| is_math) {
                Some((twin, value)) => {
                    block.set(twin, written_number(value));
                    None
                }
                None => node.input(pin.name()).and_then(|wire| self.wire(wire)),
            };
            block.inputs.push(InputPin::new(&pins::label(node, pin), pin.engine_name, wire));
        }
        self.more_pins(node, Some(class), &mut block);
        if let Some(parameter) = node.parameter().map(|index| &self.graph.parameters[index as usize]) {
            properties::set_parameter(&mut block, parameter);
        }
        block
    }

    /// The pins in the elements of a node's arrays, and then those that no table lists.
    fn more_pins(&mut self, node: &Node, class: Option<&NodeClass>, block: &mut Block) {
        let mut placed: BTreeSet<String> =
            class.iter().flat_map(|class| class.pins).map(|pin| pin.name().into()).collect();
        let pins = class.map(|class| elements::pins(class, |key| node.text(key).as_str().into())).unwrap_or_default();
        for of_element in pins.chunk_by(|a, b| a.key == b.key) {
            block.properties.retain(|(key, _)| *key != of_element[0].key);
            let others = clipboard::fields(&of_element[0].element).map(|(key, value)| format!("{key}={value},"));
            let mut before = format!("({}", others.collect::<String>().replace(char::is_control, ""));
            for (position, pin) in of_element.iter().enumerate() {
                let is_own = |name: &String| node.input(name).is_some() && !placed.contains(name);
                let name = pin.name().filter(is_own).unwrap_or_else(|| pin.number());
                let after = if position + 1 == of_element.len() { ")" } else { "," };
                let record = Some((format!("{}{}=", core::mem::take(&mut before), pin.field), after.into()));
                block.inputs.push(InputPin { record, label: pin.title.clone(), ..self.pin(node, &name, &pin.key) });
                placed.insert(name);
            }
        }
        for (name, wire) in node.inputs.iter().filter(|(name, _)| !placed.contains(name.as_str())) {
            self.unknown_classes.insert(node.class.as_str().into());
            let key = name.replace(['[', ']'], "");
            block.inputs.push(InputPin::new(name, &key, self.wire(*wire)));
        }
    }

    /// An output that a source names by its number keeps that place.
    fn unlisted(&mut self, node: &Node) -> Vec<End> {
        let class = builtins::find_class(&node.class).map(|found| found.item);
        let name: String = node.class.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '_').collect();
        let mut block = Block { class: name, module: class.map_or("", |it| it.module), ..Block::default() };
        for (name, value) in &node.properties {
            properties::set(&mut block, class, name, value);
        }
        for pin in class.iter().flat_map(|class| class.pins) {
            block.inputs.push(self.pin(node, pin.name(), pin.engine_name));
        }
        self.more_pins(node, class, &mut block);
        self.unknown_classes.insert(node.class.as_str().into());
        // Only an output node is in a graph without being read, and such a node has no output pin.
        if !self.is_read[self.ends.len()] {
            return self.add(node, block, []);
        }
        let number = |name: &str| name.strip_prefix('[')?.strip_suffix(']')?.parse::<u8>().ok().map(usize::from);
        let positions: Vec<_> =
            node.outputs.iter().enumerate().map(|(at, it)| number(&it.name).unwrap_or(at)).collect();
        self.add(node, block, positions)
    }

    fn function_input(&mut self, node: &Node, name: &str) -> Block {
        let word = match node.outputs[0].ty {
            _ if node.flag("Static") => "StaticBool".into(),
            ValueType::Float(width @ 2..) => format!("Vector{width}"),
            ValueType::Texture(TextureKind::Volume) => "VolumeTexture".into(),
            ValueType::Material => "MaterialAttributes".into(),
            ty @ (ValueType::Texture(_) | ValueType::Substrate) => ty.name().into(),
            _ => String::from("Scalar"),
        };
        let mut block = Block { inputs: vec![self.pin(node, "Preview", "Preview")], ..Block::of("FunctionInput") };
        block.set("InputName", quoted(name));
        block.set("InputType", format!("FunctionInput_{word}"));
        if let Some(PropertyValue::Number(value)) = node.property("PreviewValue") {
            block.set("PreviewValue", vector("XYZW", if value.width == 1 { [value.lanes[0]; 4] } else { value.lanes }));
        }
        if node.flag("bUsePreviewValueAsDefault") {
            block.set("bUsePreviewValueAsDefault", truth(true));
        }
        describe_pin(&mut block, node);
        block
    }

    /// Whether a node is `!`, `&&` or `||` of static values.
    fn is_static_logic(&self, node: &Node) -> bool {
        let is_static = |pin| node.input(pin).is_some_and(|wire| self.is_static[wire.node.0 as usize]);
        match node.class.as_str() {
            "Subtract" => self.scalar_on(node, "A") == Some(1.0) && is_static("B"),
            "Multiply" | "Max" => is_static("A") && is_static("B"),
            _ => false,
        }
    }

    /// Unreal's math nodes refuse a static value, so the logic is a switch between such values.
    fn static_logic(&mut self, node: &Node) -> Vec<End> {
        let mut constant = |value| {
            let mut block = Block::of("StaticBool");
            block.set("Value", truth(value));
            self.add(node, block, [0]).pop()
        };
        let (then, otherwise, test) = match node.class.as_str() {
            "Subtract" => (constant(false), constant(true), "B"),
            "Multiply" => (None, constant(false), "A"),
            _ => (constant(true), None, "A"),
        };
        let second = self.pin(node, "B", "B").wire;
        let test = InputPin { label: "Value".into(), ..self.pin(node, test, "Value") };
        let inputs =
            vec![InputPin::new("True", "A", then.or(second)), InputPin::new("False", "B", otherwise.or(second)), test];
        self.add(node, Block { inputs, ..Block::of("StaticSwitch") }, [0])
    }
}

fn describe_pin(block: &mut Block, node: &Node) {
    block.set("SortPriority", format!("{}", node.number("SortPriority") as i32));
    if !node.text("Description").is_empty() {
        block.set("Description", quoted(&node.text("Description")));
    }
}

fn constant(node: &Node, value: &Constant) -> Block {
    let outputs = builtins::find_class(&node.class).map(|found| pins::outputs(found.item)).unwrap_or_default();
    let mut block = Block { outputs, note: node.text("Desc").as_str().into(), ..Block::of(&node.class) };
    let [red, green, blue, alpha] = value.lanes;
    match value.width {
        1 | 2 => block
            .properties
            .extend(["R", "G"].into_iter().zip(value.components()).map(|(key, &it)| (key.into(), written_number(it)))),
        width => block.set("Constant", vector("RGBA", [red, green, blue, if width == 4 { alpha } else { 1.0 }])),
    }
    block
}
