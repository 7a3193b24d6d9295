//! The first value of a control that stands for something unknown, chosen by what it feeds.
//!
//! Each attribute wishes for a value with which the material shows, and the wish is passed back through the nodes: in
//! `Opacity = 1 - x` the opacity wants all, so `x` wants little.

use alloc::{vec, vec::Vec};
use hashbrown::HashMap;

use crate::graph::{FlatGraph, Node, NodeId, Role, Shown, Wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wish {
    /// The material shows without it.
    Nothing,
    Half,
    /// More of it would hide the material.
    Little,
    All,
    /// One use wants little and another all.
    Torn,
    /// It is a radius or a size, which should take in the mesh.
    Far,
    /// Zero has none.
    Direction,
    /// A direction that is negated, as the one in which light travels is.
    Backward,
    Uvs,
    FlatNormal,
}

impl Wish {
    /// For a value with two uses.
    fn and(self, other: Self) -> Self {
        if (self.min(other), self.max(other)) == (Self::Little, Self::All) { Self::Torn } else { self.max(other) }
    }

    /// For a value that counts against the result.
    fn reversed(self) -> Self {
        match self {
            Self::All => Self::Little,
            Self::Little => Self::All,
            Self::Torn => Self::Torn,
            _ => Self::Nothing,
        }
    }
}

/// For each output that is read. `is_replaced` tells the Custom nodes that cannot run.
pub fn wishes(graph: &FlatGraph, is_replaced: &dyn Fn(NodeId) -> bool) -> HashMap<Wire, Wish> {
    let mut wishes = HashMap::new();
    let mut of_nodes = vec![Wish::Nothing; graph.nodes.len()];
    let mut add = |of_nodes: &mut [Wish], wire: Wire, wish: Wish| {
        for slot in [wishes.entry(wire).or_insert(wish), &mut of_nodes[wire.node.0 as usize]] {
            *slot = slot.and(wish);
        }
    };
    for (wire, wish) in of_results(graph) {
        add(&mut of_nodes, wire, wish);
    }
    let is_known = known_values(graph, is_replaced);
    let width = |wire: Wire| wire.ty(&graph.nodes).width();
    for (index, node) in graph.nodes.iter().enumerate().rev() {
        for &(ref pin, wire) in &node.inputs {
            let carries = |other: Wire| is_known[other.node.0 as usize] && width(other) >= width(wire);
            let has_known_partner = node.inputs.iter().take(2).any(|&(_, other)| other != wire && carries(other));
            let wish = of_idiom(graph, &is_known, node, pin, of_nodes[index])
                .unwrap_or_else(|| of_pin(node, pin, of_nodes[index], has_known_partner));
            add(&mut of_nodes, wire, wish);
        }
    }
    wishes
}

fn of_results(graph: &FlatGraph) -> Vec<(Wire, Wish)> {
    let wires = match &graph.shown {
        Shown::Value(wire) => return vec![(*wire, Wish::All)],
        Shown::Attributes(wires) => wires,
    };
    let settings = &graph.settings;
    let has_colour = wires.iter().any(|(id, _)| id.attribute().name == "BaseColor");
    let is_lit = has_colour && settings.shading_model != "Unlit" && !matches!(settings.domain, "UI" | "PostProcess");
    let attributes = wires.iter().map(|(id, wire)| (*wire, of_attribute(id.attribute().name, is_lit)));
    attributes.chain(graph.model_inputs.iter().map(|(pin, wire)| (*wire, of_attribute(pin, is_lit)))).collect()
}

/// Whether each node is more than a constant, and owes nothing to what is unknown.
fn known_values(graph: &FlatGraph, is_replaced: &dyn Fn(NodeId) -> bool) -> Vec<bool> {
    let mut is_unknown = Vec::with_capacity(graph.nodes.len());
    for (id, node) in (0..).map(NodeId).zip(&graph.nodes) {
        let is_source = match node.class.as_str() {
            "CollectionParameter" => true,
            "LandscapeLayerSample" => !node.is_set("PreviewWeight"),
            _ => matches!(node.role, Role::Opaque) || is_replaced(id),
        };
        is_unknown.push(is_source || node.inputs.iter().any(|(_, wire)| is_unknown[wire.node.0 as usize]));
    }
    let is_known = |(node, is_unknown): (&Node, bool)| !is_unknown && !matches!(node.role, Role::Constant(_));
    graph.nodes.iter().zip(is_unknown).map(is_known).collect()
}

/// Also for the pins of a Substrate surface or an output node, which have such names.
fn of_attribute(name: &str, is_lit: bool) -> Wish {
    match name {
        "EmissiveColor" if is_lit => Wish::Nothing,
        "Metallic" | "Anisotropy" | "F0" | "WorldPositionOffset" | "PixelDepthOffset" | "Displacement" => Wish::Nothing,
        _ if name.ends_with("Coefficients") || name.ends_with("PhaseG") => Wish::Nothing,
        "Specular" | "Mix" => Wish::Half,
        _ if name.ends_with("Roughness") => Wish::Half,
        _ if name.ends_with("Normal") => Wish::FlatNormal,
        _ if name.starts_with("CustomizedUV") => Wish::Uvs,
        _ => Wish::All,
    }
}

/// What a pin wishes for where the nodes around it tell what it is for.
fn of_idiom(graph: &FlatGraph, is_known: &[bool], node: &Node, pin: &str, wish: Wish) -> Option<Wish> {
    let own = node.input(pin)?;
    let source = &graph.nodes[own.node];
    // The nodes that matter here have three pins at most.
    let others = || node.inputs.iter().take(3).map(|&(_, wire)| wire).filter(|&wire| wire != own);
    let is_distance = |wire: Wire| {
        let measure = &graph.nodes[wire.node];
        let is_in_space = measure.inputs.iter().take(2).any(|(_, from)| from.ty(&graph.nodes).width() == 3);
        matches!(measure.class.as_str(), "Distance" | "Length") && is_in_space
    };
    let factors = || source.inputs.iter().filter(|_| source.class == "Multiply").map(|&(_, wire)| wire);
    let is_number =
        |wire: Wire, it: f64| matches!(graph.nodes[wire.node].role, Role::Constant(own) if own.lanes[0] == it);
    let is_position = |wire: Wire| graph.nodes[wire.node].class == "WorldPosition";
    match (node.class.as_str(), pin, wish) {
        ("Divide", "B", Wish::Little) if others().any(is_distance) => Some(Wish::Far),
        ("Divide", "B", _) if others().any(is_position) => Some(Wish::Far),
        ("Multiply", _, Wish::Direction) if others().any(|other| is_number(other, -1.0)) => Some(Wish::Backward),
        ("Step" | "Subtract" | "SmoothStep", ..) if others().any(is_distance) => {
            Some(if of_pin(node, pin, wish, false) == Wish::All { Wish::Far } else { Wish::Nothing })
        }
        ("SphereMask", "Radius", Wish::All) if node.input("A")?.ty(&graph.nodes).width() == 3 => Some(Wish::Far),
        ("DotProduct", _, _) if others().any(|other| graph.nodes[other.node].class.ends_with("WS")) => {
            Some(Wish::Direction)
        }
        // In `base * tint + rim` the first term is the main one.
        ("Add", "A", _) if factors().any(|factor| is_known[factor.node.0 as usize]) => Some(wish),
        // In `scale - 1` and `p * scale - p`, no change is a scale of 1.
        ("Subtract", "A", Wish::Nothing)
            if others().any(|b| is_number(b, 1.0) || factors().any(|factor| factor == b)) =>
        {
            Some(Wish::All)
        }
        _ => None,
    }
}

/// With a known partner, the other operand already gives what is wished for.
fn of_pin(node: &Node, pin: &str, wish: Wish, has_known_partner: bool) -> Wish {
    match (node.class.as_str(), pin, wish) {
        (class, ..) if class.starts_with("Substrate") => of_attribute(pin, node.inputs.len() > 1),
        (_, "Coordinates" | "Coordinate", _) => Wish::Uvs,
        ("Fresnel" | "ReflectionVectorWS", "Normal" | "CustomWorldNormal", _) => Wish::FlatNormal,
        ("LinearInterpolate", "Alpha", _) | ("If", "A" | "B", _) | ("SphereMask", "Hardness", _) => Wish::Half,
        ("SphereMask" | "Distance", "A" | "B", _) => Wish::Nothing,
        ("Normalize", ..) => wish.max(Wish::Direction),
        ("Divide", "B", _) | ("Power", "Exponent", _) | ("SmoothStep" | "Clamp", "Max", _) => Wish::All,
        ("Subtract", "B", _) | ("Step", "Y", _) | ("SmoothStep", "Min", _) => wish.reversed(),
        ("Clamp", "Min", _) | ("AppendVector" | "DeriveNormalZ", _, Wish::FlatNormal) => Wish::Nothing,
        ("OneMinus", _, Wish::Nothing) => Wish::All,
        ("OneMinus", _, Wish::All | Wish::Little) => wish.reversed(),
        ("Add", ..) if wish != Wish::Little && has_known_partner => Wish::Nothing,
        ("Multiply", _, Wish::Uvs | Wish::FlatNormal | Wish::Half | Wish::Far) if has_known_partner => Wish::All,
        _ => wish,
    }
}
