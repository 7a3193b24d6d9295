//! The controls that stand for what only a running game supplies, and for nodes and functions that are not known here.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashMap;

use super::{
    causes,
    inputs::control,
    library::Needs,
    neutral::{self, Wish},
    shader::Shader,
    stage::StageWriter,
    value::Value,
};
use crate::{
    custom,
    diagnostic::Phrase,
    graph::{Node, NodeId, PARTICLE_SWEEP, ValueType, Wire},
    lang::bound::{Constant, ParameterRole, PropertyValue},
    source::{Name, Span},
};

/// The classes whose value a Custom node can read too, each with its uniform among the stand-ins and its first value.
const SHARED: [(&str, &str, &[f64]); 5] = [
    ("ParticleColor", "PreviewParticleColor", &[1.0; 4]),
    ("ParticleRelativeTime", "PreviewParticleAge", &[0.25]),
    ("ParticleRandom", "PreviewParticleRandom", &[0.5]),
    ("PerInstanceRandom", "PreviewInstanceRandom", &[0.5]),
    ("PerInstanceFadeAmount", "PreviewInstanceFade", &[1.0]),
];

/// Roughly toward the sun, so that the side which the camera sees is lit.
const DIRECTION: [f64; 4] = [-0.48, 0.6, 0.64, 1.0];
/// In centimetres: well past the surface of every mesh.
const FAR: f64 = 200.0;

/// What a control says of itself.
#[derive(Clone)]
pub enum Supplied {
    /// It is the value of a node of this class.
    Node(Name),
    Other(Phrase),
    /// It is the preview's own, so it has a label in the reader's language too.
    Setting {
        label: Phrase,
        about: Phrase,
    },
}

/// The controls that a shader has been given.
#[derive(Default)]
pub struct SuppliedValues {
    /// By the index of the parameter.
    pub about: HashMap<u32, Supplied>,
    indices: HashMap<(String, ValueType, Option<Wish>), u32>,
    name_counts: HashMap<String, u32>,
    wishes: Option<HashMap<Wire, Wish>>,
}

struct Request {
    /// Stays the same while the source is edited, since links keep the value under it.
    name: String,
    span: Span,
    ty: ValueType,
    purpose: Option<Wish>,
    first: Constant,
    range: Option<[f64; 2]>,
    about: Supplied,
}

fn numbers(list: &str) -> Constant {
    list.split(',').filter_map(|number| number.parse().ok()).collect()
}

fn spread(value: Constant, width: u8) -> Constant {
    (0..usize::from(width)).map(|lane| value.lanes[if value.width == 1 { 0 } else { lane }]).collect()
}

/// Puts the node's properties into a name: of an asset only its leaf, and nothing for what is not set.
fn control_name(pattern: &str, node: &Node) -> String {
    let part = |part: &str| match part.strip_prefix('$').map(|name| node.property(name)) {
        None => String::from(part),
        Some(Some(PropertyValue::Number(number))) => format!("{}", number.lanes[0]),
        Some(Some(PropertyValue::Text(text))) if text.starts_with('/') => {
            text.rsplit(['/', '.']).next().unwrap_or_default().into()
        }
        Some(Some(PropertyValue::Text(text))) => text.as_str().into(),
        Some(_) => String::new(),
    };
    let class = (!pattern.starts_with('/')).then(|| String::from(node.class.as_str()));
    let parts = class.into_iter().chain(pattern.trim_start_matches('/').split('.').map(part));
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".");
    if name.is_empty() { node.class.as_str().into() } else { name }
}

impl Shader<'_> {
    /// The index of the parameter for a request. Requests of one name share it, unless their types or purposes differ.
    fn supply(&mut self, request: Request) -> Option<u32> {
        let key = (request.name, request.ty, request.purpose);
        if let Some(&index) = self.supplied.indices.get(&key) {
            return Some(index);
        }
        let uses = self.supplied.name_counts.entry(key.0.clone()).or_default();
        *uses += 1;
        let name: Name = if *uses == 1 { key.0.as_str().into() } else { format!("{} ({uses})", key.0).into() };
        let mut parameter = control(request.span, &name, request.ty)?;
        parameter.identifier = format!("UE.{name}").into();
        parameter.default = request.first.lanes;
        parameter.range = request.range;
        let index = self.parameters.len() as u32;
        if let Some((_, uniform, _)) = SHARED.iter().find(|(class, ..)| *class == name) {
            self.resources.bindings.insert(index, (*uniform).into());
        }
        self.parameters.push(parameter);
        self.supplied.about.insert(index, request.about);
        self.supplied.indices.insert(key, index);
        Some(index)
    }

    fn supplied_value(&mut self, request: Request) -> Option<Value> {
        let ty = request.ty;
        let index = self.supply(request)?;
        let parameter = &self.parameters[index as usize];
        Some(match ty {
            ValueType::Texture(kind) => self.resources.parameter_texture(index, parameter, kind),
            _ => self.resources.uniform(index, parameter, ty.width()),
        })
    }

    /// Gives a control to each such value that only the code of a Custom node reads.
    pub fn supply_stand_ins(&mut self, needs: &Needs) {
        for (class, _, first) in SHARED.into_iter().filter(|(_, uniform, _)| needs.has(uniform)) {
            let first: Constant = first.iter().copied().collect();
            let span = self.graph.span;
            let ty = ValueType::Float(first.width);
            let about = Supplied::Node(class.into());
            self.supply(Request { name: class.into(), span, ty, purpose: None, first, range: Some([0.0, 1.0]), about });
        }
    }

    /// The switch that makes a particle's age follow the clock. The graph has been flattened with its value.
    pub fn offer_sweep(&mut self, span: Span) {
        let name = PARTICLE_SWEEP.trim_start_matches("UE.").into();
        let about = Supplied::Setting { label: causes::sweep_label(), about: causes::about_sweep() };
        let first = Constant::scalar(0.0);
        if let Some(index) =
            self.supply(Request { name, span, ty: ValueType::Float(1), purpose: None, first, range: None, about })
        {
            self.parameters[index as usize].role = ParameterRole::Static;
        }
    }

    /// `None` for an output that nothing reads.
    fn wish(&mut self, wire: Wire) -> Option<Wish> {
        if self.supplied.wishes.is_none() {
            self.supplied.wishes = Some(neutral::wishes(self.graph, &|id| self.is_replaced(id)));
        }
        self.supplied.wishes.as_ref()?.get(&wire).copied()
    }

    /// White, but for the channels that would hide the material, such as one that dissolves it.
    fn dynamic_default(&mut self, id: NodeId) -> Constant {
        let lane = |output| match self.wish(id.output(output)) {
            Some(Wish::Little) => 0.0,
            Some(Wish::Torn) => 0.5,
            _ => 1.0,
        };
        (0..4).map(lane).collect()
    }
}

impl StageWriter<'_, '_> {
    /// For `Name=first~range` in a template.
    pub fn supplied_in_template(&mut self, placeholder: &str, node: &Node, width: u8) -> String {
        let (pattern, first) = placeholder.split_once('=').unwrap_or((placeholder, "?"));
        let (first, range) = first.split_once('~').unwrap_or((first, ""));
        let name = control_name(pattern, node);
        let about = match name.as_str() {
            "ParticleLifetime" => {
                Supplied::Setting { label: causes::lifetime_label(), about: causes::about_lifetime() }
            }
            "SubUV.Tiles" => Supplied::Other(causes::about_tiles()),
            "SubUV.Frame" => Supplied::Other(causes::about_frame()),
            "EyeAdaptation" => Supplied::Node("EyeAdaptation".into()),
            _ => Supplied::Node(node.class.clone()),
        };
        let range = Some(numbers(range)).filter(|range| range.width == 2).map(|range| [range.lanes[0], range.lanes[1]]);
        let first = match first.strip_prefix('$') {
            Some(property) if node.is_set(property) => Some(spread(node.vector(property), width)),
            Some(_) if node.class == "DynamicParameter" => Some(self.shader.dynamic_default(self.current.node)),
            // The engine's own default for the others is zero, which shows nothing.
            Some(_) => None,
            None => (first != "?").then(|| numbers(first)),
        };
        let value = match first {
            Some(first) => {
                let ty = ValueType::Float(first.width);
                self.shader.supplied_value(Request { name, span: node.span(), ty, purpose: None, first, range, about })
            }
            None => self.neutral(name, node, ValueType::Float(width), range, about),
        };
        value.map_or("0.0".into(), |value| value.text)
    }

    /// For a node that has no formula, or one that stands for a gap.
    pub fn unknown_value(&mut self, node: &Node, ty: ValueType) -> Option<Value> {
        let name = if node.is_set("StandsFor") { node.text("StandsFor") } else { node.class.clone() };
        self.neutral(name.as_str().into(), node, ty, None, Supplied::Other(causes::about_unknown()))
    }

    /// For an output of a Custom node whose code cannot run.
    pub fn replaced_value(&mut self, node: &Node, code: &custom::Node, output: usize) -> Option<Value> {
        let name = match output {
            0 => code.function.as_str().into(),
            _ => format!("{}.{}", code.function, code.outputs.get(output)?.name),
        };
        self.neutral(name, node, node.outputs[output].ty, None, Supplied::Other(causes::about_unknown()))
    }

    /// A texture that no parameter and no path names.
    pub fn supplied_texture(&mut self, node: &Node, ty: ValueType) -> Option<Value> {
        self.neutral(control_name("$ParameterName", node), node, ty, None, Supplied::Node(node.class.clone()))
    }

    fn neutral(
        &mut self,
        mut name: String,
        node: &Node,
        ty: ValueType,
        range: Option<[f64; 2]>,
        mut about: Supplied,
    ) -> Option<Value> {
        let width = ty.width();
        let wish = self.shader.wish(self.current).unwrap_or(Wish::All);
        let first = match (wish, width) {
            (Wish::Nothing | Wish::Little, _) | (Wish::Uvs, 2) => spread(Constant::scalar(0.0), width),
            (Wish::Half | Wish::Torn, _) => spread(Constant::scalar(0.5), width),
            (Wish::FlatNormal, 2..) => [0.0, 0.0, 1.0, 1.0].into_iter().take(width.into()).collect(),
            (Wish::Direction, 3..) => DIRECTION.into_iter().take(width.into()).collect(),
            (Wish::Backward, 3..) => DIRECTION.into_iter().take(width.into()).map(|lane| -lane).collect(),
            (Wish::Far, _) => spread(Constant::scalar(FAR), width),
            _ => spread(Constant::scalar(1.0), width),
        };
        // One value for all UVs would show one texel.
        let is_offset = (wish, width) == (Wish::Uvs, 2) && matches!(about, Supplied::Other(_));
        if is_offset {
            name += ".Offset";
            about = Supplied::Other(causes::about_offset());
        }
        // One function can give a colour at one call, and a normal at another.
        let purpose = (node.is_set("StandsFor") || node.class == "Custom").then_some(wish);
        let value =
            self.shader.supplied_value(Request { name, span: node.span(), ty, purpose, first, range, about })?;
        // One normal for all of the world would light the mesh as a disc.
        let is_world_normal =
            (wish, width) == (Wish::FlatNormal, 3) && !self.shader.graph.settings.tangent_space_normal;
        Some(if is_offset {
            self.local(node, ty, &format!("Parameters.TexCoords[0] + {}", value.text))
        } else if is_world_normal {
            self.local(node, ty, &format!("mul({}, Parameters.TangentToWorld)", value.text))
        } else {
            value
        })
    }
}
