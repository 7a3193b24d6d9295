//! The part of a graph that is drawn, with the size of each node and the place of each pin.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dreamshader::{GraphNode, GraphRegion, Location, MaterialGraph};
use serde::Serialize;

/// More than this cannot be read, and would take seconds to lay out.
pub const MAX_NODES: usize = 300;
pub const HEADER_HEIGHT: f64 = 26.0;
pub const ROW_HEIGHT: f64 = 18.0;
const MAX_LABEL: usize = 28;

/// A node with more outputs than a texture sample shows only the connected ones.
const MAX_OUTPUTS: usize = 6;

#[derive(Debug, Default, PartialEq)]
pub struct Scene {
    pub nodes: Vec<Node>,
    pub wires: Vec<Wire>,
    /// The regions that hold a drawn node.
    pub regions: Vec<Region>,
}

#[derive(Debug, PartialEq)]
pub struct Node {
    pub source: GraphNode,
    pub heading: String,
    /// The class, where the heading is a title.
    pub subheading: Option<String>,
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    pub width: f64,
    pub height: f64,
    region: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub struct Region {
    pub title: String,
    parent: Option<usize>,
}

/// Each end is a (node, pin), as indices.
#[derive(Debug, PartialEq)]
pub struct Wire {
    pub from: (usize, usize),
    pub to: (usize, usize),
}

/// All that the layout depends on, as `web/js/graph-layout.ts` takes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    nodes: Vec<(f64, f64, Option<usize>)>,
    wires: Vec<(usize, usize)>,
    regions: Vec<Option<usize>>,
}

impl Scene {
    pub fn of(graph: &MaterialGraph) -> Self {
        let drawn = nearest_the_results(&graph.nodes);
        let index_of: BTreeMap<_, _> = drawn.iter().enumerate().map(|(index, node)| (node.id, index)).collect();
        let mut scene = Self::default();
        let mut region_indices = BTreeMap::new();
        let connected: BTreeSet<_> =
            drawn.iter().flat_map(|node| &node.inputs).map(|input| (input.node, input.output)).collect();
        let shown_outputs = |node: &GraphNode| -> Vec<u32> {
            let is_shown = |&output: &u32| node.outputs.len() <= MAX_OUTPUTS || connected.contains(&(node.id, output));
            (0..node.outputs.len() as u32).filter(is_shown).collect()
        };
        for (index, &node) in drawn.iter().enumerate() {
            for (pin, input) in node.inputs.iter().enumerate() {
                let from = index_of
                    .get(&input.node)
                    .map(|&from| (from, shown_outputs(drawn[from]).partition_point(|&shown| shown < input.output)));
                scene.wires.extend(from.map(|from| Wire { from, to: (index, pin) }));
            }
            let region = scene.add_regions(&graph.regions, node.region, &mut region_indices);
            scene.nodes.push(Node::new(node, &shown_outputs(node), region));
        }
        scene
    }

    /// Adds a region and those around it, and returns its index.
    fn add_regions(
        &mut self,
        all: &[GraphRegion],
        innermost: Option<u32>,
        indices: &mut BTreeMap<u32, usize>,
    ) -> Option<usize> {
        let outward: Vec<_> = std::iter::successors(innermost, |&id| all[id as usize].parent).take(MAX_NODES).collect();
        outward.into_iter().rev().fold(None, |parent, id| {
            Some(*indices.entry(id).or_insert_with(|| {
                self.regions.push(Region { title: shortened(&all[id as usize].title), parent });
                self.regions.len() - 1
            }))
        })
    }

    pub fn shape(&self) -> Shape {
        Shape {
            nodes: self.nodes.iter().map(|node| (node.width, node.height, node.region)).collect(),
            wires: self.wires.iter().map(|wire| (wire.from.0, wire.to.0)).collect(),
            regions: self.regions.iter().map(|region| region.parent).collect(),
        }
    }

    /// The node made by the smallest expression around the cursor.
    pub fn node_at(&self, cursor: &Location) -> Option<usize> {
        let locations = self
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(index, node)| node.source.locations.iter().map(move |at| (index, at)));
        let around = locations.filter(|(_, at)| at.touches(cursor));
        around
            .min_by_key(|(_, at)| (at.end_line - at.line, i64::from(at.end_column) - i64::from(at.column)))
            .map(|(index, _)| index)
    }
}

/// At most [`MAX_NODES`], breadth first from the nodes that feed nothing, in the graph's own order.
fn nearest_the_results(nodes: &[GraphNode]) -> Vec<&GraphNode> {
    if nodes.len() <= MAX_NODES {
        return nodes.iter().collect();
    }
    let mut waiting: BTreeMap<_, _> = nodes.iter().enumerate().map(|(index, node)| (node.id, index)).collect();
    let mut results = waiting.clone();
    for input in nodes.iter().flat_map(|node| &node.inputs) {
        results.remove(&input.node);
    }
    let mut queue: VecDeque<_> = results.into_keys().collect();
    let mut chosen = Vec::new();
    while let Some(id) = queue.pop_front().filter(|_| chosen.len() < MAX_NODES) {
        if let Some(index) = waiting.remove(&id) {
            chosen.push(index);
            queue.extend(nodes[index].inputs.iter().map(|input| input.node));
        }
    }
    chosen.sort_unstable();
    chosen.into_iter().map(|index| &nodes[index]).collect()
}

impl Node {
    fn new(source: &GraphNode, shown_outputs: &[u32], region: Option<usize>) -> Self {
        let has_title = !source.title.is_empty();
        let heading = shortened(if has_title { &source.title } else { &source.class });
        let subheading = has_title.then(|| shortened(&source.class));
        let inputs: Vec<_> = source.inputs.iter().map(|input| shortened(&input.name)).collect();
        let label = |pin: &dreamshader::Pin| shortened(if pin.name.is_empty() { &pin.ty } else { &pin.name });
        let outputs: Vec<_> = shown_outputs.iter().map(|&output| label(&source.outputs[output as usize])).collect();
        let widest = |labels: &[String]| labels.iter().map(|label| text_width(label)).fold(0.0, f64::max);
        let header = text_width(&heading).max(subheading.as_deref().map_or(0.0, text_width) * 0.85);
        // Rounded up, so that typing in a title seldom moves the whole graph.
        let width = ((header + 20.0).max(widest(&inputs) + widest(&outputs) + 36.0) / 24.0).ceil() * 24.0;
        let mut node =
            Self { source: source.clone(), heading, subheading, inputs, outputs, width, height: 0.0, region };
        node.height = node.header_height() + node.inputs.len().max(node.outputs.len()) as f64 * ROW_HEIGHT + 8.0;
        node
    }

    pub fn header_height(&self) -> f64 {
        HEADER_HEIGHT + if self.subheading.is_some() { 11.0 } else { 0.0 }
    }

    /// From the node's top to the middle of a pin.
    pub fn pin_y(&self, pin: usize) -> f64 {
        self.header_height() + 4.0 + (pin as f64 + 0.5) * ROW_HEIGHT
    }
}

fn shortened(label: &str) -> String {
    match label.char_indices().nth(MAX_LABEL) {
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label.into(),
    }
}

/// In the pane's monospace font, where a Chinese character is about twice as wide.
fn text_width(text: &str) -> f64 {
    text.chars().map(|character| if character.is_ascii() { 6.8 } else { 12.0 }).sum()
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, compile};

    use super::*;

    fn scene(body: &str) -> Scene {
        let source = format!("uniform float A;\nexport void M(inout material m) {{\n{body}\n}}");
        Scene::of(&compile(&Project::single("M.dss", source)).graphs[0])
    }

    #[test]
    fn the_cursor_picks_the_innermost_expression() {
        let scene = scene("m.Opacity = abs(A * A);");
        let class_at = |column| {
            &scene.nodes[scene.node_at(&Location::new("M.dss", (3, column), (3, column))).unwrap()].source.class
        };
        assert_eq!([class_at(14), class_at(19)], ["Abs", "Multiply"]);
    }

    #[test]
    fn a_large_graph_keeps_what_is_nearest_its_result() {
        let scene = scene(&format!("float x = A; {} m.Opacity = x;", "x = abs(x);".repeat(1000)));
        assert_eq!((scene.nodes.len(), scene.wires.len()), (MAX_NODES, MAX_NODES - 1));
        assert_eq!(scene.nodes.last().unwrap().source.class, "Material");
    }
}
