//! The nodes and comment boxes that a clipboard text holds, with their wires followed.

use alloc::{string::String, vec, vec::Vec};

use super::wires;
use crate::{
    builtins::{NodeClass, find_class, short_class_name},
    convert::clipboard::{self, Object},
};

pub struct Selection<'a> {
    pub nodes: Vec<Node<'a>>,
    /// Each node after those that feed it.
    pub order: Vec<usize>,
    /// The material's own node.
    pub root: Option<Node<'a>>,
    /// What the wires from outside the selection come from.
    pub outside: Vec<Outside<'a>>,
    /// Each stands after the box around it.
    pub boxes: Vec<CommentBox>,
    /// Whether a wire was left out because it closed a loop.
    pub has_loop: bool,
    /// Whether the text lists pins at all. Only then does a node that lacks an output pin give no value.
    pub has_pins: bool,
}

pub struct Node<'a> {
    /// Without its module and its `MaterialExpression` prefix.
    pub class: &'a str,
    pub known: Option<&'static NodeClass>,
    /// What the editor draws: the place and the pins.
    pub outer: &'a Object<'a>,
    /// What the material keeps: the properties.
    pub expression: &'a Object<'a>,
    /// By the property that holds each: `A`, `Inputs(2)` or `Layers(0).HeightInput`. The root's are by pin number.
    pub inputs: Vec<(String, Link)>,
    /// The innermost comment box around it.
    pub region: Option<usize>,
    pub consumers: usize,
    /// Whether the root is in the selection with it.
    pub has_root: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub source: Source,
    pub output: usize,
    /// The channels that it carries, bit 0 being red; 0 where it carries the output as it is.
    pub mask: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Inside(usize),
    Outside(usize),
}

pub struct Outside<'a> {
    /// Empty where the text does not say.
    pub class: &'a str,
}

pub struct CommentBox {
    pub text: String,
    pub parent: Option<usize>,
    /// Left, top, right and bottom.
    edges: [f32; 4],
}

impl<'a> Node<'a> {
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.expression.get(key)
    }

    pub fn text(&self, key: &str) -> String {
        self.get(key).map(clipboard::text).unwrap_or_default()
    }

    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.eq_ignore_ascii_case("True"))
    }

    /// A number as it is written, or else the class's default.
    pub fn number(&self, key: &str) -> f32 {
        self.get(key).and_then(clipboard::number).unwrap_or_else(|| self.default(key)[0])
    }

    /// A colour or a vector. A component that is left out has the class's default.
    pub fn vector(&self, key: &str) -> [f32; 4] {
        vector(self.get(key).unwrap_or_default(), self.default(key))
    }

    fn default(&self, key: &str) -> [f32; 4] {
        use crate::builtins::PropertyKind::{Number, Vector};
        match self.known.and_then(|class| class.property(key)).map(|found| found.item.kind) {
            Some(Number(value)) => [value as f32; 4],
            Some(Vector(values)) => core::array::from_fn(|lane| values.get(lane).map_or(0.0, |&it| it as f32)),
            _ => [0.0; 4],
        }
    }

    pub fn input(&self, key: &str) -> Option<Link> {
        self.inputs.iter().find(|(it, _)| it == key).map(|&(_, link)| link)
    }

    /// What its author wrote on it.
    pub fn note(&self) -> String {
        self.get("Desc").or(self.outer.get("NodeComment")).map(clipboard::text).unwrap_or_default()
    }

    pub fn output_pins(&self) -> impl Iterator<Item = &'a clipboard::Pin<'a>> + use<'a> {
        self.outer.pins.iter().filter(|pin| pin.is_output)
    }

    /// Left and top.
    pub fn place(&self) -> [f32; 2] {
        place(self.outer)
    }
}

/// `(R=1,G=0.5)`, `(X=1,Y=2)` or `1,0.5`.
pub fn vector(value: &str, mut lanes: [f32; 4]) -> [f32; 4] {
    for (position, part) in value.trim_matches(['(', ')']).split(',').enumerate() {
        let (key, number) = part.split_once('=').unwrap_or(("", part));
        let lane = ["R", "G", "B", "A", "X", "Y", "Z", "W"].iter().position(|it| *it == key.trim());
        if let (Some(lane), Some(number)) =
            (lanes.get_mut(lane.map_or(position, |at| at % 4)), clipboard::number(number))
        {
            *lane = number;
        }
    }
    lanes
}

fn place(outer: &Object) -> [f32; 2] {
    ["NodePosX", "NodePosY"].map(|key| outer.get(key).and_then(clipboard::number).unwrap_or(0.0))
}

pub fn is_material_node(object: &Object) -> bool {
    object.class_name().starts_with("MaterialGraphNode")
}

impl<'a> Selection<'a> {
    pub fn of(objects: &'a [Object<'a>]) -> Self {
        let mut expressions = vec![None; objects.len()];
        for object in objects.iter().filter(|object| object.class_name() != "EdGraphPin") {
            let Some(parent) = object.parent else { continue };
            let pointer = objects[parent].get("MaterialExpression").and_then(clipboard::reference);
            if expressions[parent].is_none() || pointer.is_some_and(|(_, path)| path == object.name) {
                expressions[parent] = Some(object);
            }
        }
        let mut nodes = Vec::new();
        let mut root = None;
        let mut boxes = Vec::new();
        for (outer, expression) in objects.iter().zip(expressions).filter(|(outer, _)| is_material_node(outer)) {
            match (outer.class_name(), expression) {
                ("MaterialGraphNode_Root", _) => root = Some(new_node(outer, outer)),
                ("MaterialGraphNode_Comment", _) => boxes.push(comment_box(outer, expression.unwrap_or(outer))),
                (_, Some(expression)) => nodes.push(new_node(outer, expression)),
                (_, None) => {}
            }
        }
        nest(&mut boxes);
        for node in &mut nodes {
            let [x, y] = node.place();
            node.has_root = root.is_some();
            node.region = boxes.iter().rposition(|it| it.holds([x, y, x + 1.0, y + 1.0]));
        }
        let outside = wires::follow(&mut nodes, root.as_mut());
        let has_pins = objects.iter().any(|object| !object.pins.is_empty());
        let mut selection = Self { nodes, order: Vec::new(), root, outside, boxes, has_loop: false, has_pins };
        selection.sort();
        selection
    }

    /// Orders the nodes, drops the wires that close a loop, and counts each node's consumers.
    fn sort(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum State {
            New,
            OnPath,
            Done,
        }
        let mut states = vec![State::New; self.nodes.len()];
        for start in 0..self.nodes.len() {
            let mut path = Vec::from_iter((states[start] == State::New).then_some((start, 0)));
            while let Some((node, next)) = path.last_mut() {
                states[*node] = State::OnPath;
                let inputs = &mut self.nodes[*node].inputs;
                match inputs.get(*next).map(|(_, link)| link.source) {
                    Some(Source::Inside(source)) if states[source] == State::New => path.push((source, 0)),
                    Some(Source::Inside(source)) if states[source] == State::OnPath => {
                        inputs.remove(*next);
                        self.has_loop = true;
                    }
                    Some(_) => *next += 1,
                    None => {
                        states[*node] = State::Done;
                        self.order.push(*node);
                        path.pop();
                    }
                }
            }
        }
        let links = self.nodes.iter().chain(&self.root).flat_map(|node| &node.inputs);
        for source in links.map(|(_, link)| link.source).collect::<Vec<_>>() {
            if let Source::Inside(source) = source {
                self.nodes[source].consumers += 1;
            }
        }
    }

    /// The name of the asset that the nodes were copied from.
    pub fn asset_name(&self) -> Option<&'a str> {
        let mentions = self.root.iter().chain(&self.nodes).flat_map(|node| {
            [node.get("Function"), node.get("Material"), Some(node.outer.export_path)].into_iter().flatten()
        });
        let mut names =
            mentions.filter_map(|value| clipboard::reference(value)?.1.split(':').next()?.rsplit('.').next());
        // The editor's own names for its working copy say nothing.
        names.find(|name| !["Material_", "PreviewMaterial", "MaterialFunction_"].iter().any(|it| name.starts_with(it)))
    }
}

fn new_node<'a>(outer: &'a Object<'a>, expression: &'a Object<'a>) -> Node<'a> {
    let class = short_class_name(expression.class_name());
    let known = find_class(class).map(|found| found.item).filter(|known| known.name() == class);
    Node { class, known, outer, expression, inputs: Vec::new(), region: None, consumers: 0, has_root: false }
}

fn comment_box(outer: &Object, expression: &Object) -> CommentBox {
    let either = |own: &str, other: &str| outer.get(own).or(expression.get(other));
    let size = |own, other, default| either(own, other).and_then(clipboard::number).unwrap_or(default);
    let [left, top] = place(outer);
    let edges = [left, top, left + size("NodeWidth", "SizeX", 400.0), top + size("NodeHeight", "SizeY", 100.0)];
    CommentBox { text: either("NodeComment", "Text").map(clipboard::text).unwrap_or_default(), parent: None, edges }
}

/// Puts larger boxes first, so that the last one around anything is the innermost.
fn nest(boxes: &mut [CommentBox]) {
    let area = |it: &CommentBox| (it.edges[2] - it.edges[0]) * (it.edges[3] - it.edges[1]);
    boxes.sort_by(|a, b| area(b).total_cmp(&area(a)));
    let mut depths: Vec<usize> = Vec::new();
    for index in 0..boxes.len() {
        let is_parent = |&outer: &usize| depths[outer] < MAX_BOX_DEPTH && boxes[outer].holds(boxes[index].edges);
        boxes[index].parent = (0..index).rfind(is_parent);
        depths.push(boxes[index].parent.map_or(0, |parent| depths[parent] + 1));
    }
}

/// A box that lies deeper counts as lying beside the one around it.
const MAX_BOX_DEPTH: usize = 16;

impl CommentBox {
    fn holds(&self, [left, top, right, bottom]: [f32; 4]) -> bool {
        self.edges[0] <= left && self.edges[1] <= top && right <= self.edges[2] && bottom <= self.edges[3]
    }
}
