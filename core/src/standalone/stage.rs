//! Writes the nodes that one stage needs, each as a statement.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashMap;

use super::{
    causes, formulas,
    function::{PinKind, Treatment, pin_kind, pin_type},
    samples::is_sample,
    shader::{Passed, Shader},
    text::Text,
    value::Value,
};
use crate::{
    builtins::engine_enum,
    graph::{CustomSource, Node, NodeId, Role, ValueType, Wire},
    lang::bound::TextureKind,
    output::Stage,
};

pub const NO_SURFACE: &str = "PreviewGlow(0.0, 1.0)";

pub struct StageWriter<'s, 'a> {
    pub shader: &'s mut Shader<'a>,
    pub stage: Stage,
    pub body: Text,
    /// The output that is being written.
    pub current: Wire,
    /// The functions that the body calls.
    pub calls: Vec<usize>,
    values: HashMap<Wire, Value>,
    /// The whole value of each node whose outputs are its channels.
    wholes: HashMap<NodeId, Value>,
    locals: usize,
}

impl<'s, 'a> StageWriter<'s, 'a> {
    pub fn new(shader: &'s mut Shader<'a>, stage: Stage) -> Self {
        Self {
            shader,
            stage,
            body: Text::default(),
            current: NodeId(0).output(0),
            calls: Vec::new(),
            values: HashMap::new(),
            wholes: HashMap::new(),
            locals: 0,
        }
    }

    /// Writes all that the wire needs and that is not written yet.
    pub fn evaluate(&mut self, wire: Wire) -> Value {
        let nodes = &self.shader.graph.nodes;
        let mut pending = vec![(wire, false)];
        while let Some((wire, has_inputs)) = pending.pop() {
            if self.values.contains_key(&wire) {
                continue;
            }
            if has_inputs {
                let value = self.output(wire, &nodes[wire.node]);
                self.values.insert(wire, value);
                continue;
            }
            pending.push((wire, true));
            let node = &nodes[wire.node];
            let only_pin = node.passed_pin(self.stage == Stage::Vertex);
            let inputs = node.inputs.iter().rev().filter(|(pin, _)| only_pin.is_none_or(|only| only == pin));
            pending.extend(inputs.filter(|_| !self.is_interpolated(node)).map(|&(_, input)| (input, false)));
        }
        self.values[&wire].clone()
    }

    pub fn line(&mut self, statement: &str) {
        self.body.text.extend(["    ", statement, "\n"]);
    }

    pub fn input(&self, node: &Node, pin: &str) -> Option<&Value> {
        self.values.get(&node.input(pin)?)
    }

    /// Keeps a value in a variable of its own.
    pub fn local(&mut self, node: &Node, ty: ValueType, expression: &str) -> Value {
        let type_name = if ty == ValueType::Substrate { "FSurface" } else { ty.name() };
        Value { text: self.declare(node, type_name, expression), ty }
    }

    fn declare(&mut self, node: &Node, type_name: &str, expression: &str) -> String {
        self.locals += 1;
        let name = format!("{}_{}", node.class, self.locals);
        self.body.push_for(&format!("    {type_name} {name} = {expression};\n"), node.span());
        name
    }

    fn is_interpolated(&self, node: &Node) -> bool {
        self.stage == Stage::Pixel && node.class == "VertexInterpolator"
    }

    fn output(&mut self, wire: Wire, node: &Node) -> Value {
        let output = &node.outputs[wire.output as usize];
        if output.channels == 0 {
            return self.compute(wire, node, output.ty);
        }
        if !self.wholes.contains_key(&wire.node) {
            let all = node.outputs.iter().fold(0, |all, output| all | output.channels);
            let whole = self.compute(wire.node.output(0), node, ValueType::Float(all.ilog2() as u8 + 1));
            self.wholes.insert(wire.node, whole);
        }
        self.wholes[&wire.node].masked(output.channels)
    }

    fn compute(&mut self, wire: Wire, node: &Node, ty: ValueType) -> Value {
        self.current = wire;
        let value = match &node.role {
            Role::Opaque => self.unknown_value(node, ty),
            Role::Constant(constant) => Some(Value::constant(constant.components())),
            Role::Custom(source) => self.call(wire, node, matches!(source, CustomSource::Round)),
            Role::Input(name) => self.input(node, "Preview").cloned().or_else(|| self.input_stand_in(node, name, ty)),
            _ => self.known(wire, node, ty),
        };
        match (value, ty) {
            (Some(value), ValueType::Float(width)) if value.ty != ty => self.local(node, ty, &value.exactly(width)),
            (Some(value), _) => value,
            (None, _) => self.nothing(node, ty),
        }
    }

    fn nothing(&mut self, node: &Node, ty: ValueType) -> Value {
        match ty {
            ValueType::Texture(kind) => self.shader.resources.texture("Missing", "Black", kind, node.span()),
            ValueType::Substrate => self.local(node, ty, NO_SURFACE),
            _ => Value::constant(&[0.0; 4][..ty.width().into()]),
        }
    }

    fn known(&mut self, wire: Wire, node: &Node, ty: ValueType) -> Option<Value> {
        let class = node.class.as_str();
        let mask = |prefix: &str| {
            let is_on = |channel: &str| u8::from(node.flag(&format!("{prefix}{channel}")));
            ["A", "B", "G", "R"].into_iter().fold(0, |mask, channel| mask << 1 | is_on(channel))
        };
        if let Some(pin) = node.passed_pin(self.stage == Stage::Vertex) {
            return self.input(node, pin).cloned();
        }
        match (class, ty) {
            ("VertexInterpolator", _) if self.stage == Stage::Vertex => self.input(node, "Input").cloned(),
            ("VertexInterpolator", _) => {
                let name = format!("Interpolator{}", self.shader.passed.len());
                let value = Value::new(format!("In.{name}"), ty.width());
                let wire = node.input("Input")?;
                self.shader.passed.push(Passed { name, wire, width: ty.width(), span: node.span() });
                Some(value)
            }
            ("DDX" | "DDY", _) if self.stage == Stage::Vertex => Some(self.nothing(node, ty)),
            ("ComponentMask", _) => Some(self.input(node, "Input")?.masked(mask(""))),
            ("StaticComponentMaskParameter", _) => Some(self.input(node, "Input")?.masked(mask("Default"))),
            ("MaterialXSwizzle", _) => self.swizzle(node, ty),
            ("AppendVector" | "MaterialXAppend3Vector", _) => self.append(node),
            ("MeshPaintTextureObject" | "TextureObjectFromCollection", _) => self.supplied_texture(node, ty),
            ("ShadingModel", _) => {
                let models = engine_enum("EMaterialShadingModel");
                Some(Value::constant(&[models.find(&node.text("ShadingModel"))?.index as f64]))
            }
            (_, ValueType::Texture(kind)) => Some(self.own_texture(node, kind)),
            _ if is_sample(node) => self.sample(node),
            ("ScalarParameter" | "VectorParameter", _) => Some(self.property(node, "DefaultValue")),
            _ => self.by_formula(wire, node, ty),
        }
    }

    fn by_formula(&mut self, wire: Wire, node: &Node, ty: ValueType) -> Option<Value> {
        let Some(formula) = formulas::formula(node) else {
            self.shader.lack(causes::engine_node(node.span(), &node.class));
            return self.unknown_value(node, ty);
        };
        let expression = self.expand(formula.template.split(';').nth(wire.output as usize)?, node, ty.width());
        if node.class == "ParticleRelativeTime" {
            self.shader.offer_sweep(node.span());
        }
        if let Some(remark) = formula.approximation {
            self.shader.approximate(node.span(), remark);
        }
        Some(self.local(node, ty, &expression))
    }

    /// The components of each pin in turn, up to four.
    fn append(&mut self, node: &Node) -> Option<Value> {
        let mut parts = Vec::new();
        let mut width = 0;
        for value in ["A", "B", "C"].into_iter().filter_map(|pin| self.input(node, pin)) {
            let kept = value.ty.width().min(4 - width);
            if kept > 0 && matches!(value.ty, ValueType::Float(_)) {
                parts.push(value.exactly(kept));
                width += kept;
            }
        }
        let ty = ValueType::Float(width);
        (width > 0).then(|| self.local(node, ty, &format!("{}({})", ty.name(), parts.join(", "))))
    }

    /// `Channels` holds letters of a swizzle, and `0` and `1`.
    fn swizzle(&mut self, node: &Node, ty: ValueType) -> Option<Value> {
        let input = self.input(node, "Input")?;
        let part = |letter: char| match "xyzwrgba".find(letter.to_ascii_lowercase()) {
            Some(at) => input.masked(1 << (at % 4)).text,
            None => String::from(if letter == '1' { "1.0" } else { "0.0" }),
        };
        let parts: Vec<_> = node.text("Channels").chars().take(4).map(part).collect();
        (!parts.is_empty()).then(|| self.local(node, ty, &format!("{}({})", ty.name(), parts.join(", "))))
    }

    /// The texture that a node names by itself: its parameter, or an asset.
    pub fn own_texture(&mut self, node: &Node, kind: TextureKind) -> Value {
        let Shader { resources, parameters, .. } = self.shader;
        match node.parameter() {
            Some(index) => resources.parameter_texture(index, &parameters[index as usize], kind),
            None => resources.texture("Asset", &node.text("Texture"), kind, node.span()),
        }
    }

    /// One call gives all the outputs of a Custom node.
    fn call(&mut self, wire: Wire, node: &Node, is_round: bool) -> Option<Value> {
        let custom = self.shader.customs.get(&wire.node)?;
        let index = self.shader.function(custom, is_round, self.stage);
        if self.shader.functions[index].treatment == Treatment::Replaced {
            return self.replaced_value(node, custom, wire.output as usize);
        }
        self.calls.push(index);
        let mut arguments = vec![String::from("Parameters")];
        for pin in &custom.inputs {
            arguments.push(match (pin_kind(pin), self.input(node, &pin.name)) {
                (PinKind::Sampler, _) => "PreviewSampler".into(),
                (PinKind::Texture, Some(texture)) => format!("{}, PreviewSampler", texture.text),
                (PinKind::Texture, None) => return None,
                (PinKind::Number(width), Some(value)) => value.exactly(width),
                _ => format!("({})0", pin_type(pin, Treatment::AsUnreal)),
            });
        }
        let mut results = Vec::new();
        for pin in custom.outputs.iter().skip(1) {
            let ty = pin_type(pin, Treatment::AsUnreal);
            results.push(self.declare(node, ty, &format!("({ty})0")));
        }
        arguments.extend(results.iter().cloned());
        let call = format!("{}({})", self.shader.functions[index].name, arguments.join(", "));
        results.insert(0, self.declare(node, pin_type(custom.outputs.first()?, Treatment::AsUnreal), &call));
        for (output, (pin, name)) in (0..).zip(custom.outputs.iter().zip(results)) {
            if let PinKind::Number(width) = pin_kind(pin) {
                self.values.insert(wire.node.output(output), Value::new(name, width));
            }
        }
        self.values.get(&wire).cloned()
    }
}
