//! The nodes that only pass on what is on their pins, whose pins and outputs follow their properties.

use alloc::{format, vec::Vec};

use super::{
    Copied, Flattener,
    pieces::{Piece, attribute_named},
};
use crate::{
    builtins::AttributeId,
    graph::{GapCause, Node, Output, ValueType, Wire, struct_field, struct_list},
    source::limits::MAX_NESTING,
};

/// Far more inputs, outputs or mappings than a `Convert` node has.
const MAX_ENTRIES: usize = 64;

fn entries(listed: &str) -> Vec<&str> {
    let mut entries = struct_list(listed);
    entries.truncate(MAX_ENTRIES);
    entries
}

/// Of an input or an output of `Convert`.
fn width_of(entry: &str) -> u8 {
    match struct_field(entry, "Type").and_then(|ty| ty.bytes().last()) {
        Some(digit @ b'2'..=b'4') => digit - b'0',
        _ => 1,
    }
}

fn default_of(entry: &str, lane: u8) -> f64 {
    let channel = ["R", "G", "B", "A"][usize::from(lane)];
    let written = struct_field(entry, "DefaultValue").and_then(|colour| struct_field(colour, channel));
    written.and_then(|number| number.parse().ok()).unwrap_or_default()
}

/// Where an output stands: it is named by its number, or by its channel where a vector is taken apart.
fn position_of(output: &Output) -> Option<usize> {
    match output.name.as_str() {
        "" => Some(0),
        name if name.len() == 1 => "XYZWRGBA".find(name).map(|at| at % 4),
        name => name.strip_prefix('[')?.strip_suffix(']')?.parse().ok(),
    }
}

/// The components of some inputs or outputs in turn: the place of its entry, and its lane.
fn lanes_of(widths: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    widths.iter().enumerate().flat_map(|(entry, &width)| (0..width).map(move |lane| (entry, lane)))
}

impl Flattener<'_> {
    /// Each component of an output of `Convert` is one of an input: as `ConvertMappings` says, or else in their order.
    pub(super) fn converted(&mut self, copy: &Copied, node: &Node) -> Vec<Piece> {
        let listed = ["ConvertInputs", "ConvertOutputs", "ConvertMappings"].map(|property| node.text(property));
        let [inputs, outputs, mappings] = listed.each_ref().map(|listed| entries(listed));
        let wires = self.convert_inputs(copy, node, &inputs);
        let given: Vec<_> = wires.iter().map(|&wire| self.builder.ty(wire).width()).collect();
        let mut wanted: Vec<_> = outputs.iter().map(|entry| width_of(entry)).collect();
        match given[..] {
            _ if !wanted.is_empty() => {}
            [width] => wanted.resize(width.into(), 1),
            _ => wanted.push(lanes_of(&given).take(4).count().max(1) as u8),
        }
        let source_of = |to: (usize, u8)| {
            let end = |mapping: &str, side: &str| {
                let number = |key: &str| struct_field(mapping, &format!("{side}{key}"))?.parse::<u8>().ok();
                (usize::from(number("Index").unwrap_or(0)), number("ComponentIndex").unwrap_or(0))
            };
            if mappings.is_empty() {
                return lanes_of(&given).nth(lanes_of(&wanted).position(|lane| lane == to)?);
            }
            mappings.iter().find(|it| end(it, "Output") == to).map(|it| end(it, "Input"))
        };
        let mut pieces = Vec::new();
        for output in &node.outputs {
            let Some(position) = position_of(output).filter(|&position| position < wanted.len()) else {
                pieces.push(self.gap(GapCause::UnknownNode(node.class.clone()), output));
                continue;
            };
            let mut parts = Vec::new();
            for lane in 0..wanted[position] {
                let source = source_of((position, lane)).filter(|&(input, lane)| Some(&lane) < given.get(input));
                parts.push(match source {
                    Some((input, lane)) => self.builder.swizzle(wires[input], &[lane]),
                    None => self.builder.scalar(outputs.get(position).map_or(0.0, |entry| default_of(entry, lane))),
                });
            }
            pieces.push(Piece::Wire(self.builder.append(&parts)));
        }
        pieces
    }

    /// A value for each entry of `ConvertInputs`, or without any for each pin.
    fn convert_inputs(&mut self, copy: &Copied, node: &Node, listed: &[&str]) -> Vec<Wire> {
        let mut pins = self.wires(copy, node);
        pins.retain(|&(_, wire)| matches!(self.builder.ty(wire), ValueType::Float(_)));
        let named = |position: usize| {
            let channel = |letters: &'static str| letters.get(position..=position);
            let is_it = |pin: &str| {
                pin == format!("Pin[{position}]") || [channel("XYZW"), channel("RGBA")].contains(&Some(pin))
            };
            pins.iter().find(|(pin, _)| is_it(pin)).map(|&(_, wire)| wire)
        };
        if listed.is_empty() {
            let in_order: Option<Vec<_>> = (0..pins.len().min(4)).map(named).collect();
            return in_order.unwrap_or_else(|| pins.iter().take(4).map(|&(_, wire)| wire).collect());
        }
        let sole = pins.first().filter(|_| listed.len() == 1).map(|&(_, wire)| wire);
        let value = |(position, entry): (usize, &&str)| match named(position).or(sole) {
            Some(wire) => self.builder.fit(wire, width_of(entry)),
            None => self.builder.constant((0..width_of(entry)).map(|lane| default_of(entry, lane)).collect()),
        };
        listed.iter().enumerate().map(value).collect()
    }

    /// An output of `Aggregate` or `MaterialCache` is what went in under its name, and the first is all of it.
    pub(super) fn gathered(&mut self, copy: &Copied, node: &Node) -> Vec<Piece> {
        let prototype = self.on_pin(copy, node, "PrototypeInput").unwrap_or_default();
        let whole = self.with_attributes(copy, node, &prototype);
        let mut pieces = Vec::new();
        for output in &node.outputs {
            let attribute = attribute_named(node, &output.name).filter(|&id| id != AttributeId::WHOLE);
            let piece = match (member(copy, node, &output.name), attribute) {
                (Some(wire), _) => Some(self.piece(copy, wire)),
                _ if node.flag("bIsSample") => None,
                (None, Some(id)) => Some(Piece::Wire(self.attribute_or_default(&whole, id))),
                _ if output.name.is_empty() && !matches!(output.ty, ValueType::Float(_)) => Some(whole.clone()),
                _ => None,
            };
            let piece = piece.filter(|piece| output.ty == ValueType::Any || self.can_be(piece, output.ty));
            pieces.push(piece.unwrap_or_else(|| self.gap(GapCause::UnknownNode(node.class.clone()), output)));
        }
        pieces
    }
}

/// What is on a pin of the node, or else of the aggregates that it starts from.
fn member(copy: &Copied, node: &Node, name: &str) -> Option<Wire> {
    let prototypes = core::iter::successors(Some(node), |node| {
        let prototype = &copy.graph.nodes[node.input("PrototypeInput")?.node];
        (prototype.class == "Aggregate").then_some(prototype)
    });
    prototypes.take(MAX_NESTING).find_map(|node| node.input(name))
}
