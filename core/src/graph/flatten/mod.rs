//! Reduces a graph to what the preview computes, as Unreal does when it compiles a material: see [`FlatGraph`].

mod attribute;
mod blends;
mod calls;
mod pieces;
mod shaped;

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};
use hashbrown::HashMap;

use self::pieces::Piece;
use super::{FlatGraph, Gap, GapCause, Graph, Node, NodeId, Role, Shown, ValueType, Wire, builder::Builder};
use crate::{
    builtins::{AttributeId, Math, NodeClass, PinType},
    lang::bound::{Parameter, ParameterRole, PropertyValue, Type},
    project::ParameterValue,
    source::{Name, Span},
};

/// The identifier of the switch that lets a particle age with the clock.
pub const PARTICLE_SWEEP: &str = "UE.ParticleSweep";

/// The graphs that calls may name.
#[derive(Default)]
pub struct CallableGraphs<'a>(HashMap<String, &'a Graph>);

impl<'a> CallableGraphs<'a> {
    pub fn new(graphs: impl IntoIterator<Item = &'a Graph>) -> Self {
        let mut callees = Self::default();
        for graph in graphs {
            for key in graph.asset_keys() {
                callees.0.entry(key).or_insert(graph);
            }
        }
        callees
    }

    fn get(&self, path: &str) -> Option<&'a Graph> {
        let key = asset_key(path);
        self.0.get(&key).or_else(|| self.0.get(&key_in_game(&key)?)).copied()
    }
}

/// What is equal in two paths of one asset: `/Game/F/Tint.Tint` and `/game/f/tint`.
pub fn asset_key(path: &str) -> String {
    let leaf = path.rfind('/').map_or(0, |slash| slash + 1);
    path[..path[leaf..].find('.').map_or(path.len(), |dot| leaf + dot)].to_lowercase()
}

/// A plugin's sources that are opened without the folders above them seem to build into `/Game`.
pub fn key_in_game(key: &str) -> Option<String> {
    let (mount, rest) = key.strip_prefix('/')?.split_once('/')?;
    (mount != "engine").then(|| ["/game/", rest].concat())
}

impl Graph {
    /// How a call may name it: by its path, or, for an export of an included file, by its name alone.
    pub fn asset_keys(&self) -> [String; 2] {
        [asset_key(&self.path), asset_key(&self.name)]
    }
}

/// Calls nest too deep, or copy too many nodes, at this one.
pub struct TooLarge(pub Span);

/// `shown` is the node to show: a result, a function's output, or any other. `switches` replace static defaults.
pub fn flatten(
    graph: &Graph,
    shown: NodeId,
    callees: &CallableGraphs,
    switches: &BTreeMap<String, ParameterValue>,
) -> Result<FlatGraph, TooLarge> {
    let mut flattener = Flattener {
        callees,
        switches,
        builder: Builder::default(),
        parameters: Vec::new(),
        parameter_indices: HashMap::new(),
        gaps: Vec::new(),
        calls: Vec::new(),
        copied: 0,
    };
    let copy = flattener.copy(graph, None)?;
    let piece = copy.pieces[shown.0 as usize].first().cloned().unwrap_or_default();
    let is_result = matches!(graph.nodes[shown.0 as usize].role, Role::Result);
    let model_output = [graph.settings.shading_model, "MaterialOutput"].concat();
    let model_node = graph.nodes.iter().find(|node| is_result && node.class == model_output);
    let mut model_inputs = model_node.map(|node| flattener.wires(&copy, node)).unwrap_or_default();
    let mut shown = match piece {
        Piece::Material(attributes) => Shown::Attributes(attributes.to_vec()),
        Piece::Wire(wire) if flattener.builder.ty(wire) == ValueType::Substrate => {
            Shown::Attributes(vec![(AttributeId::FRONT_MATERIAL, wire)])
        }
        Piece::Wire(wire) => Shown::Value(wire),
    };
    let mut roots: Vec<&mut Wire> = match &mut shown {
        Shown::Attributes(attributes) => attributes.iter_mut().map(|(_, wire)| wire).collect(),
        Shown::Value(wire) => vec![wire],
    };
    roots.extend(model_inputs.iter_mut().map(|(_, wire)| wire));
    let (nodes, ids) = flattener.builder.finish(roots.iter().map(|wire| wire.node));
    roots.iter_mut().for_each(|wire| wire.node = ids[wire.node.0 as usize].unwrap_or(wire.node));
    let gaps = flattener.gaps.into_iter().filter(|(id, _)| ids[id.0 as usize].is_some()).map(|(_, gap)| gap).collect();
    Ok(FlatGraph {
        kind: graph.kind,
        settings: graph.settings.clone(),
        span: graph.span,
        nodes,
        parameters: flattener.parameters,
        shown,
        model_inputs,
        outputs: (vec![], 0),
        gaps,
    })
}

struct Flattener<'a> {
    callees: &'a CallableGraphs<'a>,
    switches: &'a BTreeMap<String, ParameterValue>,
    builder: Builder,
    parameters: Vec<Parameter>,
    /// Unreal has one parameter for each name and kind. What is no parameter to it is told apart by its span.
    parameter_indices: HashMap<(Name, Type, Option<Span>), u32>,
    /// Each with the node that stands for it.
    gaps: Vec<(NodeId, Gap)>,
    /// The functions that are being copied, outermost first.
    calls: Vec<Span>,
    copied: usize,
}

/// One graph while it is copied.
struct Copied<'a> {
    graph: &'a Graph,
    /// The flat index of each of its parameters.
    parameters: Vec<u32>,
    /// What each output of each node became; a result or a function's output has its value here.
    pieces: Vec<Vec<Piece>>,
}

/// The nodes with an output that only the engine can type, as wide as the channels that are read of it.
fn widened_by_masks(graph: &Graph) -> HashMap<NodeId, Node> {
    let mut widened = HashMap::new();
    for mask in graph.nodes.iter().filter(|node| node.class == "ComponentMask") {
        let Some(wire) = mask.input("Input").filter(|wire| wire.ty(&graph.nodes) == ValueType::Any) else { continue };
        let source = &graph.nodes[wire.node];
        if matches!(source.role, Role::Opaque) || source.class == "CollectionParameter" {
            let reach = ["R", "G", "B", "A"].iter().rposition(|channel| mask.flag(channel)).unwrap_or(0) as u8 + 1;
            let ty = &mut widened.entry(wire.node).or_insert_with(|| source.clone()).outputs[wire.output as usize].ty;
            *ty = ValueType::Float(ty.width().max(reach));
        }
    }
    widened
}

/// The values on the pins of a call, by the pins' names in lower case, since Unreal ignores case.
type Arguments = HashMap<String, Piece>;

impl<'a> Flattener<'a> {
    fn copy(&mut self, graph: &'a Graph, arguments: Option<&Arguments>) -> Result<Copied<'a>, TooLarge> {
        let parameters = graph.parameters.iter().map(|parameter| self.parameter_index(parameter)).collect();
        let mut copy = Copied { graph, parameters, pieces: Vec::with_capacity(graph.nodes.len()) };
        self.calls.push(graph.span);
        let widened = widened_by_masks(graph);
        for (id, node) in (0..).map(NodeId).zip(&graph.nodes) {
            let node = widened.get(&id).unwrap_or(node);
            if !graph.is_stand_in {
                self.builder.span = node.span();
            }
            let pieces = match &node.role {
                Role::Call(path, connected) => self.call(&copy, node, path, *connected)?,
                _ => self.node(&copy, node, arguments),
            };
            let pieces = self.keep_given_material(&copy, node, pieces);
            copy.pieces.push(pieces);
        }
        self.calls.pop();
        Ok(copy)
    }

    fn parameter_index(&mut self, parameter: &Parameter) -> u32 {
        let place = (parameter.role == ParameterRole::Constant).then_some(parameter.span);
        *self.parameter_indices.entry((parameter.name.clone(), parameter.ty, place)).or_insert_with(|| {
            self.parameters.push(parameter.clone());
            self.parameters.len() as u32 - 1
        })
    }

    #[inline(never)]
    fn node(&mut self, copy: &Copied, node: &Node, arguments: Option<&Arguments>) -> Vec<Piece> {
        let is_material =
            matches!(&node.outputs[..], [output] if matches!(output.ty, ValueType::Material | ValueType::Any));
        match &node.role {
            Role::Constant(value) => vec![Piece::Wire(self.builder.constant(*value))],
            Role::Known(class, _) => self.known(copy, node, class),
            Role::Input(name) => vec![self.input(copy, node, name, arguments)],
            Role::Output(_) => self.on_pin(copy, node, "A").into_iter().collect(),
            Role::Result => vec![self.result(copy, node)],
            // The pins of these two follow their properties, so one that a source names is opaque to the binder.
            Role::Attributes | Role::Opaque if node.class == "SetMaterialAttributes" && is_material => {
                vec![self.set_attributes(copy, node)]
            }
            Role::Attributes => self.read_attributes(copy, node),
            Role::Opaque if node.class == "GetMaterialAttributes" => self.read_attributes(copy, node),
            Role::Opaque if node.class == "Convert" => self.converted(copy, node),
            Role::Opaque if matches!(node.class.as_str(), "Aggregate" | "MaterialCache") => self.gathered(copy, node),
            Role::Custom(_) => {
                let mut custom = Node { inputs: self.wires(copy, node), spans: Vec::new(), ..node.clone() };
                for output in custom.outputs.iter_mut().filter(|output| output.ty == ValueType::Any) {
                    output.ty = self.builder.widest(custom.inputs.iter().map(|input| input.1));
                }
                let id = self.builder.add(custom);
                let piece = |(index, output): (u32, &super::Output)| match output.ty {
                    ValueType::Material => self.gap(GapCause::CustomMaterial, output),
                    _ => Piece::Wire(id.output(index)),
                };
                (0..).zip(&node.outputs).map(piece).collect()
            }
            Role::Opaque | Role::Call(..) => self.unknown_outputs(node, 0),
        }
    }

    fn unknown_outputs(&mut self, node: &Node, first: usize) -> Vec<Piece> {
        let outputs = node.outputs.iter().skip(first);
        outputs.map(|output| self.gap(GapCause::UnknownNode(node.class.clone()), output)).collect()
    }

    fn input(&mut self, copy: &Copied, node: &Node, name: &Name, arguments: Option<&Arguments>) -> Piece {
        let ty = node.outputs[0].ty;
        let given = match arguments {
            Some(arguments) => arguments.get(&name.to_lowercase()).filter(|piece| self.can_be(piece, ty)).cloned(),
            None if node.flag("Static") => self.switch(name).map(|value| Piece::Wire(self.builder.scalar(value))),
            None if ty != ValueType::Material && ty != ValueType::Substrate => {
                let mut pin = Node { inputs: self.wires(copy, node), spans: Vec::new(), ..node.clone() };
                pin.inputs.extend(self.preview_value(node).map(|wire| ("Preview".into(), wire)));
                Some(Piece::Wire(self.builder.add(pin).output(0)))
            }
            None if ty == ValueType::Material && node.input("Preview").is_none() => Some(self.material_input(name)),
            None => None,
        };
        let given = given.or_else(|| self.on_pin(copy, node, "Preview"));
        given.or_else(|| self.preview_value(node).map(Piece::Wire)).unwrap_or_else(|| self.stand_in(ty))
    }

    fn preview_value(&mut self, input: &Node) -> Option<Wire> {
        input.property("PreviewValue").map(|_| self.builder.constant(input.vector("PreviewValue")))
    }

    fn switch(&self, identifier: &str) -> Option<f64> {
        self.switches.get(identifier)?.components().first().map(|&value| u8::from(value != 0.0).into())
    }

    fn known(&mut self, copy: &Copied, node: &Node, class: &'static NodeClass) -> Vec<Piece> {
        let parameter = node.parameter().map(|index| copy.parameters[index as usize]);
        let setting = |this: &Self, property| match parameter.map(|index| &this.parameters[index as usize]) {
            Some(parameter) => this.switch(&parameter.identifier).unwrap_or(parameter.default[0]),
            None => node.number(property),
        };
        let mut pieces = match class.name() {
            "StaticBool" => vec![Piece::Wire(self.builder.scalar(node.number("Value")))],
            "StaticBoolParameter" => vec![Piece::Wire(self.builder.scalar(setting(self, "DefaultValue")))],
            "StaticSwitch" | "StaticSwitchParameter" => {
                let condition = match self.on_pin(copy, node, "Value") {
                    Some(Piece::Wire(wire)) => wire,
                    _ => self.builder.scalar(setting(self, "DefaultValue")),
                };
                vec![self.choose(copy, node, condition)]
            }
            "MakeMaterialAttributes" => vec![self.set_attributes(copy, node)],
            "BreakMaterialAttributes" => self.read_attributes(copy, node),
            "BlendMaterialAttributes" | "LegacyBlendMaterialAttributes" | "Blend" => vec![self.blend(copy, node)],
            "LandscapeLayerWeight" => vec![self.weighted_layer(copy, node)],
            "LandscapeLayerBlend" => vec![self.blended_layers(copy, node)],
            "ParticleRelativeTime" if self.switch(PARTICLE_SWEEP) == Some(1.0) => {
                let properties = vec![("Sweep".into(), PropertyValue::Bool(true))];
                vec![Piece::Wire(self.builder.known(class, Vec::new(), properties, None).output(0))]
            }
            "SubstrateConvertMaterialAttributes" => vec![self.substrate_of_material(copy, node)],
            _ if class.outputs.is_empty() => Vec::new(),
            _ if !matches!(node.outputs[0].ty, ValueType::Float(_)) && node.passed_pin(false).is_some() => {
                let passed = node.passed_pin(false).and_then(|pin| self.on_pin(copy, node, pin));
                vec![passed.unwrap_or_else(|| self.stand_in(node.outputs[0].ty))]
            }
            _ if class.outputs[0].ty == PinType::Material => Vec::new(),
            _ => self.rebuild(copy, node, class, parameter),
        };
        pieces.extend(self.unknown_outputs(node, pieces.len()));
        pieces
    }

    fn choose(&mut self, copy: &Copied, node: &Node, condition: Wire) -> Piece {
        let mut arm = |pin| self.on_pin(copy, node, pin).unwrap_or_else(|| self.stand_in(node.outputs[0].ty));
        match ([arm("A"), arm("B")], self.builder.constant_of(condition)) {
            ([_, otherwise], Some(value)) if value.lanes[0] == 0.0 => otherwise,
            ([Piece::Wire(then), Piece::Wire(otherwise)], None) => {
                Piece::Wire(self.builder.select(condition, then, otherwise))
            }
            ([then, _], _) => then,
        }
    }

    /// The same node over the flat values, whose widths are all known.
    fn rebuild(&mut self, copy: &Copied, node: &Node, class: &'static NodeClass, parameter: Option<u32>) -> Vec<Piece> {
        let inputs = self.wires(copy, node);
        // `!`, `&&` and `||` of static values have to fold for their switch to be decided.
        let logic =
            [Math::Subtract, Math::Multiply, Math::Max].into_iter().find(|op| op.function().class == node.class);
        if let (Some(op), &[(_, a), (_, b)]) = (logic, inputs.as_slice())
            && [a, b].iter().all(|&operand| self.builder.constant_of(operand).is_some())
        {
            return vec![Piece::Wire(self.builder.math(op, &[a, b], 1))];
        }
        if let ("ComponentMask", &[(_, input)]) = (class.name(), inputs.as_slice()) {
            let channels: Vec<_> = (0..4).filter(|&at| node.flag(["R", "G", "B", "A"][usize::from(at)])).collect();
            return vec![Piece::Wire(self.builder.swizzle(input, if channels.is_empty() { &[0] } else { &channels }))];
        }
        let id = self.builder.known(class, inputs, node.properties.clone(), parameter);
        for (made, recorded) in self.builder.nodes[id.0 as usize].outputs.iter_mut().zip(&node.outputs) {
            match (made.ty, recorded.ty) {
                (ValueType::Texture(_), ValueType::Texture(_)) => made.ty = recorded.ty,
                (ValueType::Any, ty) => made.ty = ValueType::Float(ty.width()),
                _ => {}
            }
        }
        (0..class.outputs.len() as u32).map(|output| Piece::Wire(id.output(output))).collect()
    }
}
