//! Swizzles, constructors and conversions.
//!
//! A scalar that was spread to a vector stays a scalar on its wire, as Unreal spreads it wherever it meets a vector.
//! It is written out in a constructor, but not for `length` and its kin, which see the scalar.

use alloc::{vec, vec::Vec};

use super::Builder;
use crate::{
    graph::{NodeId, ValueType, Wire},
    lang::bound::{Constant, PropertyValue, Swizzle},
    source::Name,
};

/// In place of an output: all the channels of a node whose outputs are masks.
const ALL_CHANNELS: u32 = u32::MAX;

fn channels(bits: u8) -> Swizzle {
    (0..4).filter(|channel| bits >> channel & 1 == 1).collect()
}

impl Builder {
    /// A component that the value lacks is zero.
    pub fn swizzle(&mut self, wire: Wire, components: &[u8]) -> Wire {
        if let Some(value) = self.constant_of(wire) {
            let lane = |&component: &u8| value.lanes[if value.width == 1 { 0 } else { usize::from(component) }];
            return self.constant(components.iter().map(lane).collect());
        }
        if self.ty(wire) == ValueType::Float(1) {
            let repeats = components.iter().all(|&component| component == 0);
            return if repeats { self.spread(wire, components.len() as u8) } else { wire };
        }
        let (base, shown) = self.view(wire);
        let in_base = |&component: &u8| shown.components().get(usize::from(component)).copied();
        if let Some(composed) = components.iter().map(in_base).collect::<Option<Swizzle>>() {
            return self.components_of(base, composed.components());
        }
        let part = |component| match in_base(component) {
            Some(component) => self.components_of(base, &[component]),
            None => self.scalar(0.0),
        };
        let parts: Vec<_> = components.iter().map(part).collect();
        self.append(&parts)
    }

    /// The first channels of a node whose outputs are masks.
    pub fn leading_channels(&mut self, node: NodeId, width: u8) -> Wire {
        self.components_of(node.output(ALL_CHANNELS), &[0, 1, 2, 3][..width.into()])
    }

    /// Each part counts with its true width.
    pub fn append(&mut self, parts: &[Wire]) -> Wire {
        let Some((&first, rest)) = parts.split_first() else { return self.scalar(0.0) };
        rest.iter().fold(first, |left, &right| self.append_pair(left, right))
    }

    /// Converts without spreading: a wider vector is cut, and a narrower one gains zeros.
    pub fn fit(&mut self, wire: Wire, width: u8) -> Wire {
        self.settle(wire, ValueType::Float(width));
        match self.ty(wire) {
            ValueType::Float(actual) if actual == width => wire,
            ValueType::Float(1) if self.constant_of(wire).is_some() => self.spread(wire, width),
            ValueType::Float(2..) => self.swizzle(wire, &[0, 1, 2, 3][..width.into()]),
            _ => wire,
        }
    }

    /// Converts to exactly this width.
    pub fn spread(&mut self, wire: Wire, width: u8) -> Wire {
        match self.ty(wire) {
            ValueType::Float(1) => self.append(&[wire; 4][..width.into()]),
            _ => self.fit(wire, width),
        }
    }

    /// `old`, which is `width` wide, with `new` in these components.
    pub fn replace(&mut self, old: Wire, width: u8, components: &[u8], new: Wire) -> Wire {
        let source = |builder: &Self, lane: u8| match components.iter().position(|&component| component == lane) {
            Some(index) => (new, index as u8),
            None => builder.origin(old, lane),
        };
        let mut runs: Vec<(Wire, Vec<u8>)> = Vec::new();
        for (wire, component) in (0..width).map(|lane| source(self, lane)) {
            match runs.last_mut() {
                Some((last, run)) if *last == wire && run.last() < Some(&component) => run.push(component),
                _ => runs.push((wire, vec![component])),
            }
        }
        let part = |(wire, run): &(Wire, Vec<u8>)| {
            let part = self.swizzle(*wire, run);
            self.spread(part, run.len() as u8)
        };
        let parts: Vec<_> = runs.iter().map(part).collect();
        self.append(&parts)
    }

    /// The part of a constructed vector that holds a component, so that repeated writes do not pile up masks.
    fn origin(&self, mut wire: Wire, mut component: u8) -> (Wire, u8) {
        loop {
            let node = &self.nodes[wire.node];
            let &[(_, left), (_, right)] = node.inputs.as_slice() else { return (wire, component) };
            let (ValueType::Float(split), ValueType::Float(_)) = (self.ty(left), self.ty(right)) else {
                return (wire, component);
            };
            if node.class != "AppendVector" || split + self.ty(right).width() > 4 {
                return (wire, component);
            }
            if component < split {
                wire = left;
            } else {
                wire = right;
                component -= split;
            }
        }
    }

    /// The value that a wire shows some components of, and which.
    fn view(&self, wire: Wire) -> (Wire, Swizzle) {
        let output = &self.nodes[wire.node].outputs[wire.output as usize];
        match (self.facts(wire).view, output.ty) {
            (Some(view), _) => view,
            _ if output.channels != 0 => (wire.node.output(ALL_CHANNELS), channels(output.channels)),
            (_, ValueType::Float(width)) => (wire, (0..width).collect()),
            _ => (wire, (0..4).collect()),
        }
    }

    fn components_of(&mut self, base: Wire, components: &[u8]) -> Wire {
        if !components.is_sorted_by(|a, b| a < b) {
            let parts: Vec<_> = components.iter().map(|&component| self.components_of(base, &[component])).collect();
            return self.append(&parts);
        }
        let wanted = components.iter().fold(0, |bits, component| bits | 1 << component);
        if base.output != ALL_CHANNELS {
            let is_whole = matches!(self.ty(base), ValueType::Float(width) if wanted == (1 << width) - 1);
            return if is_whole { base } else { self.mask(base, components, (base, wanted)) };
        }
        let outputs = &self.nodes[base.node].outputs;
        if let Some(index) = outputs.iter().position(|output| output.channels == wanted) {
            return base.node.output(index as u32);
        }
        if let Some(index) = outputs.iter().position(|output| output.channels & wanted == wanted) {
            let shown = channels(outputs[index].channels);
            let within: Vec<_> =
                (0..shown.width()).filter(|&at| wanted >> shown.components()[at as usize] & 1 == 1).collect();
            return self.mask(base.node.output(index as u32), &within, (base, wanted));
        }
        match components {
            [] | [_] => self.scalar(0.0),
            [leading @ .., last] => {
                let parts = [self.components_of(base, leading), self.components_of(base, &[*last])];
                self.append(&parts)
            }
        }
    }

    fn mask(&mut self, input: Wire, components: &[u8], (base, shown): (Wire, u8)) -> Wire {
        let flag = |&component: &u8| {
            (Name::new_static(["R", "G", "B", "A"][usize::from(component)]), PropertyValue::Bool(true))
        };
        let inputs = vec![(Name::new_static("Input"), input)];
        let mask = self.node_with("ComponentMask", inputs, components.iter().map(flag).collect(), None).output(0);
        self.facts_mut(mask).view = Some((base, channels(shown)));
        mask
    }

    fn append_pair(&mut self, left: Wire, right: Wire) -> Wire {
        if let (Some(left), Some(right)) = (self.constant_of(left), self.constant_of(right)) {
            return self.constant(left.components().iter().chain(right.components()).copied().collect::<Constant>());
        }
        let joined = self.node("AppendVector", &[("A", left), ("B", right)]).output(0);
        let (base, first) = self.view(left);
        let (other_base, second) = self.view(right);
        if base == other_base && first.width() + second.width() <= 4 {
            let shown = first.components().iter().chain(second.components()).copied().collect();
            self.facts_mut(joined).view = Some((base, shown));
        }
        joined
    }
}
