//! Says whether two sources build the same thing.
//!
//! Each node gets a number from all that bears on its value, its inputs' numbers included, so neither the order of the
//! nodes nor how often one stands there counts. Nor does what is one asset written in two ways: a constant on a pin or in
//! the pin's property, a default written out, digits past a float's, and the blanks and comments of a node's code.

mod code;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::HashMap;

use self::code::bare_code;
use crate::{
    compile::Assets,
    custom,
    graph::{Graph, Node, Role},
    lang::bound::{Constant, Parameter, ParameterRole, PropertyValue, Settings},
    project::Project,
    source::{Name, Span},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The nodes, wires and parameters.
    Nodes,
    /// Also each asset's kind, path and settings, and the code of the functions that nothing calls.
    Asset,
}

/// The first thing that differs. A span is one of the first source.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    /// How many assets each builds.
    Count(usize, usize),
    Path {
        span: Span,
        old: String,
        new: String,
    },
    Settings(Span),
    /// With a description of it and of its counterpart, for a failed test to show.
    Node {
        span: Span,
        class: Name,
        old: String,
        new: String,
    },
    Code(Span, Name),
}

/// The first error of two projects, or else the first difference in their nodes, wires and parameters, for a test to show.
pub fn graph_difference(first: &Project, second: &Project) -> Option<String> {
    let engine = crate::engine_functions::EngineFunctions::built_in();
    let [first, second] = [first, second].map(|project| {
        let mut assets = Assets::build(project, project.entry_path().unwrap_or_default(), &project.defines);
        for graph in &mut assets.graphs {
            super::export::name_pins(graph, &engine);
            drop_repeated_sampler_types(graph);
        }
        assets
    });
    let error = first.first_error().or(second.first_error()).map(|error| format!("{error:?}"));
    error.or_else(|| difference(&first, &second, Scope::Nodes).map(|difference| format!("{difference:?}")))
}

/// A sample has the sampler type of the texture that feeds it, whether or not it says so again.
fn drop_repeated_sampler_types(graph: &mut Graph) {
    for index in 0..graph.nodes.len() {
        let texture = graph.nodes[index].input("TextureObject").and_then(|wire| graph.nodes[wire.node].parameter());
        let inherited =
            texture.and_then(|at| graph.parameters[at as usize].sampler_type.clone()).map(PropertyValue::Text);
        graph.nodes[index]
            .properties
            .retain(|(name, value)| name != "SamplerType" || Some(value) != inherited.as_ref());
    }
}

pub fn difference(old: &Assets, new: &Assets, scope: Scope) -> Option<Difference> {
    if old.graphs.len() != new.graphs.len() {
        return Some(Difference::Count(old.graphs.len(), new.graphs.len()));
    }
    let mut pairs = old.graphs.iter().zip(&new.graphs);
    pairs.find_map(|(before, after)| asset_difference((old, before), (new, after), scope)).or_else(|| {
        let changed = (scope == Scope::Asset).then(|| changed_function(old, &[new]))??;
        Some(Difference::Code(changed.span, changed.function.clone()))
    })
}

/// The same for one graph of each.
pub fn asset_difference(old: (&Assets, &Graph), new: (&Assets, &Graph), scope: Scope) -> Option<Difference> {
    let before = old.1;
    let after = new.1;
    if scope == Scope::Asset && before.path != after.path {
        return Some(Difference::Path { span: before.span, old: before.path.clone(), new: after.path.clone() });
    }
    if scope == Scope::Asset && (before.kind != after.kind || !same_settings(&before.settings, &after.settings)) {
        return Some(Difference::Settings(before.span));
    }
    let mut numbers = HashMap::new();
    Numbered::new(old.0, before, &mut numbers).difference(&Numbered::new(new.0, after, &mut numbers))
}

/// The first custom function of `old`, called or not, that none of `new` has with the same code.
pub fn changed_function<'a>(old: &'a Assets, new: &[&Assets]) -> Option<&'a custom::Node> {
    let functions: HashMap<_, _> = new.iter().flat_map(|it| &it.functions).map(|node| (&node.function, node)).collect();
    let differs = |node: &&custom::Node| functions.get(&node.function).is_none_or(|it| custom(it) != custom(node));
    old.functions.iter().map(|node| &**node).find(differs)
}

fn same_settings(old: &Settings, new: &Settings) -> bool {
    let [old, new] = [old, new].map(|settings| {
        let lower = |text: &Name| Name::from(text.trim().to_ascii_lowercase());
        let mut written: Vec<_> = settings.written.iter().map(|(key, value)| (lower(key), lower(value))).collect();
        // These are among the other fields, in their main spellings, or change nothing in the asset.
        let own = ["domain", "materialdomain", "blendmode", "rendertype", "backend"];
        written.retain(|(key, _)| !own.contains(&key.as_str()));
        written.sort_unstable();
        Settings { written, ..settings.clone() }
    });
    old == new
}

struct Numbered<'a> {
    graph: &'a Graph,
    /// Each node's description, which names its inputs by their numbers, and its own number.
    nodes: Vec<(String, usize)>,
}

impl<'a> Numbered<'a> {
    fn new(assets: &Assets, graph: &'a Graph, numbers: &mut HashMap<String, usize>) -> Self {
        let mut numbered = Self { graph, nodes: Vec::new() };
        for node in &graph.nodes {
            let description = numbered.describe(assets, node);
            let next = numbers.len();
            let number = *numbers.entry_ref(&description).or_insert(next);
            numbered.nodes.push((description, number));
        }
        numbered
    }

    fn describe(&self, assets: &Assets, node: &Node) -> String {
        let mut facts: Vec<String> = Vec::new();
        let mut twins = Vec::new();
        for (position, (pin, wire)) in node.inputs.iter().enumerate() {
            let source = &self.graph.nodes[wire.node];
            let twin =
                if let Role::Known(class, _) = node.role { class.pin(pin).and_then(|it| it.item.twin) } else { None };
            twins.extend(twin);
            // The order of a Custom node's pins is that of its function's parameters.
            let position = if matches!(node.role, Role::Custom(_)) { position } else { 0 };
            match (&source.role, twin) {
                // 1.x's `opt` needs no default, and 2.0 has to write the empty material.
                _ if pin == "Preview" && source.class == "MakeMaterialAttributes" && source.inputs.is_empty() => {}
                (Role::Constant(value), Some(twin)) if wire.output == 0 => {
                    facts.extend(property(node, twin, &PropertyValue::Number(*value)));
                }
                _ => {
                    let output = source.outputs.get(wire.output as usize).map_or("", |output| &output.name);
                    let output =
                        if output.is_empty() || wire.output == 0 { wire.output.to_string() } else { output.into() };
                    facts.push(format!("{position}{pin:?}<-{}.{output}", self.nodes[wire.node.0 as usize].1));
                }
            }
        }
        // In Unreal, an output has the type of what feeds it.
        let is_ours = |name: &str| name == "Type" && matches!(node.role, Role::Output(_));
        let set = node.properties.iter().filter(|(name, _)| !twins.contains(&name.as_str()) && !is_ours(name));
        facts.extend(set.filter_map(|(name, value)| property(node, name, value)));
        facts.sort_unstable();
        let role = match &node.role {
            Role::Constant(value) => floats(value),
            Role::Known(_, Some(index)) => parameter(&self.graph.parameters[*index as usize]),
            Role::Custom(_) => assets.code(self.graph, node).map(|code| custom(&code)).unwrap_or_default(),
            Role::Call(path, _) => crate::graph::asset_key(path),
            Role::Input(name) => format!("{name:?} {}", node.outputs[0].ty.name()),
            Role::Output(name) => format!("{name:?}"),
            _ => String::new(),
        };
        format!("{} {role} {}", node.class, facts.join(" "))
    }

    fn roots(&self) -> Vec<usize> {
        let mut roots: Vec<_> =
            self.graph.nodes.iter().zip(&self.nodes).filter(|it| it.0.is_root()).map(|it| it.1.1).collect();
        roots.sort_unstable();
        roots
    }

    /// The first node, other than a constant, that has no equal in `other`.
    fn first_lone(&self, other: &Self) -> Option<(&Node, &str)> {
        let known: hashbrown::HashSet<_> = other.nodes.iter().map(|&(_, number)| number).collect();
        let nodes = self.graph.nodes.iter().zip(&self.nodes);
        let mut lone =
            nodes.filter(|(node, (_, number))| !known.contains(number) && !matches!(node.role, Role::Constant(_)));
        lone.next().map(|(node, (description, _))| (node, description.as_str()))
    }

    fn difference(&self, new: &Self) -> Option<Difference> {
        if self.roots() == new.roots() {
            return None;
        }
        let old = self.first_lone(new);
        let new = new.first_lone(self);
        let text = |lone: Option<(&Node, &str)>| lone.map(|(_, text)| text.into()).unwrap_or_default();
        Some(Difference::Node {
            span: old.map_or(self.graph.span, |(node, _)| node.span()),
            class: old.or(new).map(|(node, _)| node.class.clone()).unwrap_or_default(),
            old: text(old),
            new: text(new),
        })
    }
}

/// Nothing, if the value is the class's default.
fn property(node: &Node, name: &str, value: &PropertyValue) -> Option<String> {
    if name == "PreviewValue" && matches!(value, PropertyValue::Number(value) if value.lanes == [0.0; 4]) {
        return None;
    }
    let spell = |value: &PropertyValue| match value {
        PropertyValue::Number(value) => floats(value),
        PropertyValue::Bool(on) => floats(&Constant::scalar(u8::from(*on).into())),
        PropertyValue::Text(text) if name == "Description" => format!("{:?}", prose(text)),
        PropertyValue::Text(text) => format!("{text:?}"),
    };
    let bare = Node::new("", node.role.clone(), Vec::new(), Vec::new());
    let default = bare.property(name).unwrap_or(PropertyValue::Text(Name::default()));
    Some(spell(value)).filter(|value| *value != spell(&default)).map(|value| format!("{name}={value}"))
}

fn floats(value: &Constant) -> String {
    format!("{:?}", value.components().iter().map(|&lane| lane as f32 + 0.0).collect::<Vec<_>>())
}

/// A description's words, whatever its line ends.
fn prose(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn parameter(parameter: &Parameter) -> String {
    let Parameter { name, default, range, group, description, sort_priority, asset, sampler_type, .. } = parameter;
    if parameter.role == ParameterRole::Constant {
        return format!("{asset:?} {sampler_type:?}");
    }
    let default = floats(&default.iter().copied().collect());
    let range = range.map(|range| range.map(|bound| bound as f32));
    let group = group.as_deref().unwrap_or_default();
    let description = prose(description.as_deref().unwrap_or_default());
    format!("{name:?} {default} {range:?} {group:?} {description:?} {sort_priority} {asset:?} {sampler_type:?}")
}

fn custom(node: &custom::Node) -> String {
    let custom::Node { description, code, includes, defines, inputs, outputs, .. } = node;
    let inputs: Vec<_> = inputs.iter().map(|pin| &pin.name).collect();
    // Unreal gives the first output no name.
    let outputs: Vec<_> =
        outputs.iter().enumerate().map(|(at, pin)| (&pin.ty, (at > 0).then_some(&pin.name))).collect();
    format!("{description:?} {inputs:?} {outputs:?} {includes:?} {defines:?} {:?}", bare_code(code.as_str()))
}
