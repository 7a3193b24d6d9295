//! What fxc refuses in one signature: overlap, registers that a profile lacks, and outputs that it needs.
//!
//! fxc checks only the registers that its optimised code uses. So for an input a breach is an error where the shader
//! surely needs it, a warning where it may, and else nothing.

use alloc::{string::ToString, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Boundary, Interpolation, Leaf, Limits, Model, Port, Root, Shader, causes};
use crate::{
    diagnostic::Finding,
    hlsl::{Ident, Module, flow::Use},
    output::Stage,
    types::{Precision, Scalar},
};

pub fn signature(module: &Module, shader: &Shader, limits: Limits, findings: &mut Vec<Finding>) {
    let profile = shader.profile.as_ref().filter(|_| limits == Limits::Profile);
    for (boundary, leaves) in shader.boundaries() {
        overlap(boundary, leaves, profile.map(|(_, model)| *model), findings);
        let Some((profile, model)) = profile else { continue };
        let side = Side { boundary, leaves, profile: &profile.text, model: *model };
        findings.extend(leaves.iter().filter_map(|leaf| side.missing_register(leaf)));
        findings.extend(side.excess());
        findings.extend(leaves.iter().filter_map(|leaf| side.missing_precision(leaf)));
        findings.extend(leaves.iter().filter_map(|leaf| side.misuse(leaf)));
        findings.extend(side.gap_in_targets());
    }
    if let Some((profile, _)) = profile.filter(|(_, model)| *model < Model::Four) {
        let (port, semantic) =
            if shader.stage == Stage::Vertex { (Port::Position, "POSITION0") } else { (Port::Target(0), "COLOR0") };
        if !shader.outputs.iter().flat_map(|leaf| &leaf.registers).any(|register| register.port == port) {
            let name = &module[shader.function].name;
            findings.push(causes::missing_output(name.span, &name.text, semantic, &profile.text));
        }
    }
}

fn overlap(boundary: Boundary, leaves: &[Leaf], model: Option<Model>, findings: &mut Vec<Finding>) {
    let mut owners = HashMap::<&Port, &Leaf>::new();
    for leaf in leaves {
        let mut clash = None;
        for register in &leaf.registers {
            let owner = *owners.entry(&register.port).or_insert(leaf);
            if !core::ptr::eq(owner, leaf) {
                clash = clash.or(Some((owner, &register.semantic)));
            }
        }
        let Some((owner, semantic)) = clash else { continue };
        let name = &leaf.name.text;
        let span = leaf.name.span;
        let semantic = semantic.to_string();
        let other = &owner.name.text;
        if boundary.is_output() && owner.name.span == span {
            findings.push(causes::repeated_output(span, name, semantic));
        } else if boundary.is_output() {
            findings.push(match owner.registers.as_slice() {
                [first, .., last] => causes::overlapping_run(
                    span,
                    name,
                    semantic,
                    other,
                    first.semantic.to_string(),
                    last.semantic.to_string(),
                ),
                _ => causes::overlapping_output(span, name, semantic, other),
            });
        } else if model.is_some_and(|model| !model.is_direct3d_9()) && leaf.registers[0].port == Port::PixelPosition {
            findings.push(causes::position_read_twice(span, name, other));
        } else if model.is_some_and(|model| !model.is_direct3d_9())
            && owner.semantic.usage == leaf.semantic.usage
            && (owner.numeric.scalar, owner.shape.width()) != (leaf.numeric.scalar, leaf.shape.width())
        {
            findings.push(causes::inputs_disagree(span, semantic, leaf.type_name(), name, owner.type_name(), other));
        }
    }
}

/// A breach as it is if its register is surely used, and otherwise as a warning.
fn weighed(breach: Finding, is_sure: bool) -> Finding {
    if is_sure { breach } else { causes::breach_unless_unread(breach.span, breach.message) }
}

/// The inputs or the outputs of a function, under one profile.
struct Side<'a> {
    boundary: Boundary,
    leaves: &'a [Leaf],
    profile: &'a str,
    model: Model,
}

impl<'a> Side<'a> {
    fn use_of(&self, leaf: &Leaf, register: usize) -> Use {
        if self.boundary.is_output() { Use::Surely } else { leaf.use_of_register(register) }
    }

    fn missing_register(&self, leaf: &Leaf) -> Option<Finding> {
        let mut used = leaf.registers.iter().enumerate().filter(|(at, _)| self.use_of(leaf, *at) != Use::Never);
        let (at, register, why) =
            used.find_map(|(at, it)| Some((at, it, self.model.refusal(self.boundary, &it.port)?)))?;
        let name = &leaf.name;
        let semantic = register.semantic.to_string();
        let breach =
            causes::no_such_register(name.span, &name.text, semantic, self.boundary.describe(), self.profile, why);
        Some(weighed(breach, self.use_of(leaf, at) == Use::Surely))
    }

    fn missing_precision(&self, leaf: &Leaf) -> Option<Finding> {
        match leaf.precision {
            _ if !self.model.is_direct3d_9() || leaf.shape.order.is_none() => None,
            Precision::Double => Some(causes::double_matrix(leaf.name.span, &leaf.name.text, self.profile)),
            Precision::Minimum => Some(causes::minimum_matrix(leaf.name.span, &leaf.name.text, self.profile)),
            _ => None,
        }
    }

    fn excess(&self) -> Option<Finding> {
        let capacity = self.model.capacity(self.boundary);
        let sure = self.overflow(capacity, Use::Surely);
        let (leaf, count) = sure.or_else(|| self.overflow(capacity, Use::Perhaps))?;
        let name = &leaf.name;
        let boundary = self.boundary.describe();
        let breach = causes::too_many_registers(name.span, boundary, count, self.profile, capacity, &name.text);
        Some(weighed(breach, sure.is_some()))
    }

    /// The first of the leaves that does not fit, and how many registers of at least that use they take in all.
    fn overflow(&self, capacity: usize, least: Use) -> Option<(&Leaf, usize)> {
        // From shader model 4 on, narrow varyings can share a hardware register.
        let shares = !self.model.is_direct3d_9() && self.boundary != Boundary::VertexInput;
        let mut seen = HashSet::new();
        let mut room = Vec::<u8>::new();
        let mut first = None;
        for leaf in self.leaves {
            for (at, register) in leaf.registers.iter().enumerate() {
                let counts = self.use_of(leaf, at) >= least
                    && matches!(register.port, Port::Attribute(_) | Port::Varying(_))
                    && self.model.refusal(self.boundary, &register.port).is_none()
                    && !(self.model == Model::Two && register.semantic.usage == "FOG");
                if !counts || !seen.insert(&register.port) {
                    continue;
                }
                let width = if shares { leaf.shape.width() } else { 4 };
                match room.iter_mut().rev().take(capacity).rfind(|free| **free >= width) {
                    Some(free) => *free -= width,
                    None => room.push(4 - width),
                }
            }
            first = first.or((room.len() > capacity).then_some(leaf));
        }
        Some((first?, room.len()))
    }

    /// A register that exists, but not in this form.
    fn misuse(&self, leaf: &Leaf) -> Option<Finding> {
        let register = leaf.registers.first()?;
        let name = &leaf.name.text;
        let semantic = &register.semantic;
        let width = leaf.shape.width();
        let needed = match register.port {
            Port::Position => 4,
            Port::Target(_) if self.model < Model::Four => 4,
            Port::PixelPosition if width != 4 && !self.model.is_direct3d_9() => {
                return Some(causes::position_not_whole(leaf.name.span, name, semantic.to_string(), self.profile));
            }
            _ if self.model == Model::FourAtLevelNine && self.needs_model_four(leaf, &register.port).is_some() => {
                return self.needs_model_four(leaf, &register.port);
            }
            Port::Depth => 1,
            Port::Face if self.model == Model::Three && semantic.usage != "VFACE" => {
                let most = leaf.use_of_register(0);
                let breach = causes::face_needs_vface(leaf.name.span, name, self.profile);
                return (most != Use::Never).then(|| weighed(breach, most == Use::Surely));
            }
            Port::PixelPosition => return self.unreadable_position(leaf),
            _ => return None,
        };
        (width != needed).then(|| causes::wrong_width(leaf.name.span, name, semantic.to_string(), width, needed))
    }

    /// What level 9 refuses in a declaration, read or not.
    fn needs_model_four(&self, leaf: &Leaf, port: &Port) -> Option<Finding> {
        let Ident { text: name, span } = &leaf.name;
        let is_plain = leaf.interpolation != Interpolation::Flat && !leaf.is_linear_on_screen;
        match port {
            Port::Face | Port::VertexId | Port::InstanceId => {
                let semantic = leaf.semantic.to_string();
                let boundary = self.boundary.describe();
                Some(causes::no_such_register(*span, name, semantic, boundary, self.profile, causes::needs_level_10()))
            }
            Port::Varying(_) if self.boundary == Boundary::PixelInput => (!is_plain
                || leaf.numeric.scalar != Scalar::Float)
                .then(|| causes::not_interpolated_at_level_9(*span, name, self.profile)),
            _ => None,
        }
    }

    fn unreadable_position(&self, leaf: &Leaf) -> Option<Finding> {
        let Ident { text: name, span } = &leaf.name;
        let (first, breach) = match self.model {
            Model::Four | Model::Five => return None,
            Model::Three if leaf.semantic.usage != "POSITION" => (2, causes::position_without_depth(*span, name)),
            _ => (0, causes::unreadable_position(*span, name, leaf.semantic.to_string(), self.profile)),
        };
        let most = (first..leaf.shape.width()).map(|component| leaf.use_of(0, component)).max()?;
        (most != Use::Never).then(|| weighed(breach, most == Use::Surely))
    }

    /// An `out` parameter that is never set takes no target, so only the result counts.
    fn gap_in_targets(&self) -> Option<Finding> {
        let ports = |leaf: &'a Leaf| leaf.registers.iter().map(move |register| (leaf, &register.port));
        let has = |index| self.leaves.iter().flat_map(ports).any(|(_, port)| *port == Port::Target(index));
        let results = self.leaves.iter().filter(|leaf| leaf.root == Root::Result && self.model < Model::Four);
        results.flat_map(ports).find_map(|(leaf, port)| match *port {
            Port::Target(index @ 2..4) if !has(index - 1) => {
                Some(causes::gap_in_targets(leaf.name.span, &leaf.name.text, index, index - 1, self.profile))
            }
            _ => None,
        })
    }
}
