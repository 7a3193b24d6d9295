//! The nodes that blend numbers or whole materials alike, as plain arithmetic on each attribute.

use alloc::{format, vec, vec::Vec};

use super::{Copied, Flattener, pieces::Piece};
use crate::{
    builtins::{AttributeId, Math},
    graph::{Node, ValueType, Wire, builder::Builder, is_vertex_attribute, struct_field, struct_list},
    lang::bound::{Constant, PropertyValue},
    source::Name,
};

/// A layer of a `LandscapeLayerBlend`.
struct Layer<'a> {
    name: &'a str,
    /// Its entry in the property `Layers`; empty if it has only a pin.
    entry: &'a str,
    pin: Option<Wire>,
    height_pin: Option<Wire>,
}

impl Layer<'_> {
    fn blends_by(&self, kind: &str) -> bool {
        match struct_field(self.entry, "BlendType") {
            Some(stated) => stated.contains(kind),
            None => kind == "Height" && self.height_pin.is_some(),
        }
    }

    fn number(&self, field: &str) -> Option<f64> {
        struct_field(self.entry, field)?.parse().ok()
    }

    fn constant(&self) -> Constant {
        let vector = struct_field(self.entry, "ConstLayerInput").unwrap_or_default();
        ["X", "Y", "Z"]
            .into_iter()
            .map(|axis| struct_field(vector, axis)?.parse().ok())
            .map(Option::unwrap_or_default)
            .collect()
    }
}

/// Those that `listed` describes, then those that only have a pin. A pin is found by its name, or by its number.
fn layers<'a>(node: &'a Node, listed: &'a str) -> Vec<Layer<'a>> {
    let pin = |kind: &str, name: &str| node.input(&format!("{kind}_{}", name.replace(' ', "_")));
    let named = |name, entry| Layer { name, entry, pin: pin("Layer", name), height_pin: pin("Height", name) };
    let mut layers = Vec::new();
    let mut numbered = (0..).map(|number| node.input(&format!("Pin[{number}]")));
    for entry in struct_list(listed).into_iter().take(MAX_LAYERS) {
        let mut layer = named(struct_field(entry, "LayerName").unwrap_or_default(), entry);
        layer.pin = numbered.next().flatten().or(layer.pin);
        if layer.blends_by("Height") {
            layer.height_pin = numbered.next().flatten().or(layer.height_pin);
        }
        layers.push(layer);
    }
    for name in node.inputs.iter().filter_map(|(pin, _)| pin.strip_prefix("Layer_")).take(MAX_LAYERS) {
        if !layers.iter().any(|layer| layer.name.replace(' ', "_") == name) {
            layers.push(named(name, ""));
        }
    }
    layers
}

/// Far more than a landscape can draw.
const MAX_LAYERS: usize = 64;

impl Flattener<'_> {
    /// Joins numbers into one, or materials into one, attribute by attribute.
    fn join(
        &mut self,
        pieces: &[Piece],
        mut join: impl FnMut(&mut Builder, Option<AttributeId>, &[Wire]) -> Wire,
    ) -> Piece {
        let wire = |piece: &Piece| if let &Piece::Wire(wire) = piece { Some(wire) } else { None };
        if let Some(wires) = pieces.iter().map(wire).collect::<Option<Vec<_>>>() {
            return Piece::Wire(join(&mut self.builder, None, &wires));
        }
        let mut written: Vec<_> = pieces.iter().flat_map(Piece::attributes).map(|attribute| attribute.0).collect();
        written.sort_unstable();
        written.dedup();
        let joined = |id| {
            let wires: Vec<_> = pieces.iter().map(|piece| self.attribute_or_default(piece, id)).collect();
            (id, join(&mut self.builder, Some(id), &wires))
        };
        Piece::Material(written.into_iter().map(joined).collect())
    }

    /// `BlendMaterialAttributes` and its kin.
    pub(super) fn blend(&mut self, copy: &Copied, node: &Node) -> Piece {
        let ty = node.outputs[0].ty;
        let [a, b] = ["A", "B"].map(|pin| self.on_pin(copy, node, pin).unwrap_or_else(|| self.stand_in(ty)));
        let Some(Piece::Wire(alpha)) = self.on_pin(copy, node, "Alpha") else { return a };
        let alpha = self.builder.fit(alpha, 1);
        let [vertex, pixel] = ["Vertex", "Pixel"].map(|stage| self.sole_arm(copy, node, stage));
        self.join(&[a, b], |builder, id, wires| {
            match id.map(|id| if is_vertex_attribute(id) { vertex } else { pixel }) {
                Some(Some(arm)) => wires[arm],
                _ => mix(builder, wires[0], wires[1], alpha),
            }
        })
    }

    /// The arm that one stage's attributes are taken from, where they are not blended.
    fn sole_arm(&mut self, copy: &Copied, node: &Node, stage: &str) -> Option<usize> {
        ["UseA", "UseB"].into_iter().position(|arm| {
            let is_on = match self.on_pin(copy, node, &format!("{stage}Attribute_{arm}")) {
                Some(Piece::Wire(wire)) => self.builder.constant_of(wire).is_some_and(|it| it.lanes[0] != 0.0),
                _ => false,
            };
            is_on
                || ["AttributeBlendType", "AttributesBlendMode"]
                    .iter()
                    .any(|it| node.text(&format!("{stage}{it}")) == arm)
        })
    }

    /// The painted weight of a layer, which the preview has a control for.
    fn layer_weight(&mut self, name: Name, first: f64) -> Wire {
        let properties = vec![
            ("ParameterName".into(), PropertyValue::Text(name)),
            ("PreviewWeight".into(), PropertyValue::Number(Constant::scalar(first))),
        ];
        self.builder.node_with("LandscapeLayerSample", Vec::new(), properties, None).output(0)
    }

    pub(super) fn weighted_layer(&mut self, copy: &Copied, node: &Node) -> Piece {
        let base = self.on_pin(copy, node, "Base");
        let layer = self.on_pin(copy, node, "Layer");
        // With no weight given, the first of a chain shows.
        let is_first = base.is_none() && !node.is_set("PreviewWeight");
        let weight =
            self.layer_weight(node.text("ParameterName"), if is_first { 1.0 } else { node.number("PreviewWeight") });
        let constant = if node.is_set("ConstBase") { node.vector("ConstBase") } else { Constant::scalar(0.0) };
        let constant = self.builder.constant(constant);
        let Some(layer) = layer else { return base.unwrap_or(Piece::Wire(constant)) };
        let pieces: Vec<_> = [layer].into_iter().chain(base).collect();
        self.join(&pieces, |builder, _, wires| {
            add_weighted(builder, wires.get(1).copied().unwrap_or(constant), wires[0], weight)
        })
    }

    /// Layers by weight or height are summed, and those by alpha are laid over the sum.
    pub(super) fn blended_layers(&mut self, copy: &Copied, node: &Node) -> Piece {
        let listed = node.text("Layers");
        let layers = layers(node, &listed);
        let has_weights = layers.iter().any(|layer| layer.number("PreviewWeight").is_some_and(|weight| weight > 0.0));
        let zero = self.builder.scalar(0.0);
        let one = self.builder.scalar(1.0);
        let mut pieces = Vec::new();
        let mut weights = Vec::new();
        let mut total = zero;
        for layer in &layers {
            let first = if has_weights || !pieces.is_empty() { layer.number("PreviewWeight") } else { Some(1.0) };
            let mut weight = self.layer_weight(layer.name.into(), first.unwrap_or(0.0));
            if layer.blends_by("Height") {
                weight = self.height_weight(copy, layer, weight);
            }
            if !layer.blends_by("Alpha") {
                total = self.builder.math(Math::Add, &[total, weight], 1);
            }
            weights.push((weight, layer.blends_by("Alpha")));
            pieces.push(match layer.pin {
                Some(wire) => self.piece(copy, wire),
                None if struct_field(layer.entry, "ConstLayerInput").is_none() => Piece::Wire(zero),
                None => Piece::Wire(self.builder.constant(layer.constant())),
            });
        }
        let total = if layers.iter().any(|layer| layer.blends_by("Height")) { total } else { one };
        self.join(&pieces, |builder, _, wires| {
            let mut result = zero;
            for (&wire, &(weight, _)) in wires.iter().zip(&weights).filter(|(_, (_, is_over))| !is_over) {
                let share = builder.math(Math::Divide, &[weight, total], 1);
                result = add_weighted(builder, result, wire, share);
            }
            for (&wire, &(weight, _)) in wires.iter().zip(&weights).filter(|(_, (_, is_over))| *is_over) {
                result = mix(builder, result, wire, weight);
            }
            result
        })
    }

    /// clamp(2 * weight - 1 + height, 0.0001, 1)
    fn height_weight(&mut self, copy: &Copied, layer: &Layer, weight: Wire) -> Wire {
        let height = match layer.height_pin.map(|wire| self.piece(copy, wire)) {
            Some(Piece::Wire(wire)) => self.builder.fit(wire, 1),
            _ => self.builder.scalar(layer.number("ConstHeightInput").unwrap_or(0.0)),
        };
        let [low, least, one] = [-1.0, 0.0001, 1.0].map(|number| self.builder.scalar(number));
        let signed = self.builder.math(Math::Lerp, &[low, one, weight], 1);
        let raised = self.builder.math(Math::Add, &[signed, height], 1);
        self.builder.math(Math::Clamp, &[raised, least, one], 1)
    }
}

fn mix(builder: &mut Builder, a: Wire, b: Wire, alpha: Wire) -> Wire {
    if builder.ty(b) == ValueType::Substrate {
        return builder
            .node("SubstrateHorizontalMixing", &[("Background", a), ("Foreground", b), ("Mix", alpha)])
            .output(0);
    }
    builder.math(Math::Lerp, &[a, b, alpha], 1)
}

fn add_weighted(builder: &mut Builder, base: Wire, layer: Wire, weight: Wire) -> Wire {
    if builder.ty(layer) == ValueType::Substrate {
        let weighted = builder.node("SubstrateWeight", &[("A", layer), ("Weight", weight)]).output(0);
        let is_first = builder.ty(base) != ValueType::Substrate;
        return if is_first {
            weighted
        } else {
            builder.node("SubstrateAdd", &[("A", base), ("B", weighted)]).output(0)
        };
    }
    let weighted = builder.math(Math::Multiply, &[layer, weight], 1);
    builder.math(Math::Add, &[base, weighted], 1)
}
