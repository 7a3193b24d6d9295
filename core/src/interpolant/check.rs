//! What fxc refuses in one signature: overlap, registers that a profile lacks, and outputs that it needs.
//!
//! fxc checks only the registers that its optimised code uses. We go by declarations, so for an input a breach is an
//! error only where the function itself names the input, and otherwise a warning.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Boundary, Leaf, Limits, Model, Port, Root, Shader};
use crate::{
    diagnostic::{Code, Finding, ip},
    hlsl::{ExprKind, Module, VariableId},
    output::Stage,
    source::Span,
    types::{Precision, Type},
};

/// The leaves that an entry point mentions by name, each as its parameter and the place of its declaration.
pub struct NamedInputs(HashSet<(VariableId, Span)>);

impl NamedInputs {
    pub fn new(module: &Module, shaders: &[Shader]) -> Self {
        let parameters: HashSet<_> = shaders.iter().flat_map(|shader| &module[shader.function].parameters).collect();
        let mut roots = Vec::with_capacity(module.expressions.len());
        let mut named = HashSet::new();
        for expression in &module.expressions {
            let root_of = |base: u32| roots.get(base as usize).copied().flatten();
            let (root, declaration) = match expression.kind {
                ExprKind::Variable(id) if parameters.contains(&id) => (Some(id), Some(module[id].name.span)),
                ExprKind::Member(base, index) => match module[base].ty {
                    Type::Struct(id) => (root_of(base.0), Some(module[id].members[index as usize].name.span)),
                    _ => (None, None),
                },
                _ => (None, None),
            };
            named.extend(root.zip(declaration));
            roots.push(root);
        }
        Self(named)
    }

    fn contains(&self, leaf: &Leaf) -> bool {
        matches!(leaf.root, Root::Parameter(id) if self.0.contains(&(id, leaf.name.span)))
    }
}

pub fn signature(module: &Module, shader: &Shader, limits: Limits, named: &NamedInputs, findings: &mut Vec<Finding>) {
    let profile = shader.profile.as_ref().filter(|_| limits == Limits::Profile);
    for (boundary, leaves) in shader.boundaries() {
        overlap(boundary, leaves, profile.map(|(_, model)| *model), findings);
        let Some((profile, model)) = profile else { continue };
        let side = Side { boundary, leaves, profile: &profile.text, model: *model, named };
        findings.extend(leaves.iter().filter_map(|leaf| side.missing_register(leaf)));
        findings.extend(side.excess());
        findings.extend(leaves.iter().filter_map(|leaf| side.missing_precision(leaf)));
        findings.extend(leaves.iter().filter_map(|leaf| side.misuse(leaf)));
    }
    if let Some((profile, _)) = profile.filter(|(_, model)| model.is_direct3d_9()) {
        let (port, semantic) =
            if shader.stage == Stage::Vertex { (Port::Position, "POSITION0") } else { (Port::Target(0), "COLOR0") };
        if !shader.outputs.iter().flat_map(|leaf| &leaf.registers).any(|register| register.port == port) {
            let name = &module[shader.function].name;
            let message = format!("`{}` has no `{semantic}` output, which {} needs", name.text, profile.text);
            findings.push(Finding::error(ip(5), name.span, message));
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
        let (name, span) = (&leaf.name.text, leaf.name.span);
        if boundary.is_output() && owner.name.span == span {
            let message = format!("`{name}` occurs more than once in the outputs, and each writes {semantic}");
            let help = "Put a semantic on the array or struct that holds it, which numbers all its leaves in a row.";
            findings.push(Finding::error(ip(2), span, message).help(help));
        } else if boundary.is_output() {
            let message = format!("`{name}` writes {semantic}, which `{}` already does{}", owner.name.text, run(owner));
            findings.push(Finding::error(ip(2), span, message));
        } else if model.is_some_and(|model| !model.is_direct3d_9())
            && owner.semantic.usage == leaf.semantic.usage
            && (owner.numeric.scalar, owner.shape.width()) != (leaf.numeric.scalar, leaf.shape.width())
        {
            let (ours, other, theirs) = (leaf.type_name(), &owner.name.text, owner.type_name());
            let message = format!("{semantic} is read as `{ours} {name}` and also as `{theirs} {other}`");
            findings.push(Finding::error(ip(8), span, message));
        }
    }
}

/// The registers of a leaf that has several, to end a sentence.
fn run(leaf: &Leaf) -> String {
    match leaf.registers.as_slice() {
        [first, .., last] => format!(": it takes {} to {}", first.semantic, last.semantic),
        _ => String::new(),
    }
}

/// The inputs or the outputs of a function, under one profile.
struct Side<'a> {
    boundary: Boundary,
    leaves: &'a [Leaf],
    profile: &'a str,
    model: Model,
    named: &'a NamedInputs,
}

impl Side<'_> {
    fn is_surely_used(&self, leaf: &Leaf) -> bool {
        self.boundary.is_output() || self.named.contains(leaf)
    }

    fn breach(&self, is_sure: bool, code: Code, leaf: &Leaf, message: String) -> Finding {
        match is_sure {
            true => Finding::error(code, leaf.name.span, message),
            false => Finding::warning(ip(9), leaf.name.span, message + "; fxc refuses that unless it goes unread"),
        }
    }

    fn missing_register(&self, leaf: &Leaf) -> Option<Finding> {
        let mut registers = leaf.registers.iter();
        let (register, why) = registers.find_map(|it| Some((it, self.model.refusal(self.boundary, &it.port)?)))?;
        let (name, semantic, what) = (&leaf.name.text, &register.semantic, self.boundary.describe());
        let message = format!("`{name}` takes {semantic}, which is no {what} of {}: {why}", self.profile);
        Some(self.breach(self.is_surely_used(leaf), ip(4), leaf, message))
    }

    fn missing_precision(&self, leaf: &Leaf) -> Option<Finding> {
        let precision = match leaf.precision {
            _ if !self.model.is_direct3d_9() || leaf.shape.order.is_none() => return None,
            Precision::Double => "double",
            Precision::Minimum => "minimum",
            _ => return None,
        };
        let message =
            format!("`{}` is a matrix of {precision} precision, which {} lacks", leaf.name.text, self.profile);
        Some(Finding::error(ip(15), leaf.name.span, message))
    }

    fn excess(&self) -> Option<Finding> {
        let capacity = self.model.capacity(self.boundary);
        let sure = self.overflow(capacity, |leaf| self.is_surely_used(leaf));
        let (leaf, count) = sure.or_else(|| self.overflow(capacity, |_| true))?;
        let (what, profile, name) = (self.boundary.describe(), self.profile, &leaf.name.text);
        let message = format!("the {what}s take {count} registers and {profile} has {capacity}: `{name}` does not fit");
        Some(self.breach(sure.is_some(), ip(3), leaf, message))
    }

    /// The first of the chosen leaves that does not fit, and how many registers they take in all.
    fn overflow(&self, capacity: usize, is_chosen: impl Fn(&Leaf) -> bool) -> Option<(&Leaf, usize)> {
        // From shader model 4 on, narrow varyings can share a hardware register.
        let shares = !self.model.is_direct3d_9() && self.boundary != Boundary::VertexInput;
        let (mut seen, mut room, mut first) = (HashSet::new(), Vec::<u8>::new(), None);
        for leaf in self.leaves.iter().filter(|leaf| is_chosen(leaf)) {
            for register in &leaf.registers {
                let counts = matches!(register.port, Port::Attribute(_) | Port::Varying(_))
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
        let (name, semantic, width) = (&leaf.name.text, &register.semantic, leaf.shape.width());
        let needed = match register.port {
            Port::Position | Port::Target(_) if self.model.is_direct3d_9() => 4,
            Port::Depth => 1,
            Port::PixelPosition if self.named.contains(leaf) => {
                let is_readable = match self.model {
                    Model::Two => false,
                    Model::Three => semantic.usage != "POSITION",
                    _ => true,
                };
                let message = format!("`{name}` reads {semantic}, which {} does not hand to a pixel", self.profile);
                let help = "Read `VPOS` under ps_3_0, or pass the position on in a TEXCOORD.";
                return (!is_readable).then(|| Finding::warning(ip(9), leaf.name.span, message).help(help));
            }
            _ => return None,
        };
        let message = || format!("`{name}` gives {semantic} {width} of its components, and it takes exactly {needed}");
        (width != needed).then(|| Finding::error(ip(6), leaf.name.span, message()))
    }
}
