//! The counts that Unreal's Stats panel shows, for the material's own nodes.

use alloc::vec::Vec;
use hashbrown::HashSet;

use super::{Material, causes, code::Codes, reach::Reach};
use crate::{
    diagnostic::Finding,
    graph::{Node, NodeId, Role, ValueType},
    output::Statistics,
    source::Name,
};

const MAX_SAMPLERS: usize = 16;

#[derive(PartialEq, Eq, Hash)]
enum Sampler {
    /// By the name of the sampler source.
    Shared(Name),
    OfParameter(u32),
    OfAsset(Name),
    OfNode(NodeId),
}

pub fn count(material: &Material, reach: &Reach, codes: &Codes, findings: &mut Vec<Finding>) -> Statistics {
    let flat = material.flat;
    let mut statistics = Statistics::default();
    let mut samplers = HashSet::new();
    let mut first_too_many = None;
    let mut uv_sets = 0;
    for (id, node, uses) in reach.nodes(flat) {
        if let Some(calls) = codes.calls(material, id) {
            statistics.samples += calls.samples;
            let textures = node.inputs.iter().filter(|(_, wire)| matches!(wire.ty(&flat.nodes), ValueType::Texture(_)));
            samplers.extend(textures.map(|(_, wire)| material.own_sampler(wire.node)));
        } else if is_sample(node) {
            statistics.samples += 1;
            samplers.insert(material.sampler_of(id));
        }
        if samplers.len() > MAX_SAMPLERS {
            first_too_many.get_or_insert(node.span());
        }
        if uses.pixel.is_some() {
            uv_sets = uv_sets.max(uv_set(node).map_or(0, |set| set.min(7) + 1));
        }
        if let Some(wire) = node.input("Input").filter(|_| node.class == "VertexInterpolator") {
            statistics.interpolated_scalars += u32::from(wire.ty(&flat.nodes).width());
        }
    }
    findings.extend(first_too_many.map(|span| causes::too_many_samplers(span, samplers.len(), MAX_SAMPLERS)));
    statistics.samplers = samplers.len() as u32;
    // Each set up to the last that is read is passed on.
    statistics.interpolated_scalars += 2 * uv_sets;
    statistics.interpolators = statistics.interpolated_scalars.div_ceil(4);
    statistics
}

fn is_sample(node: &Node) -> bool {
    node.class.contains("TextureSample") || matches!(node.class.as_str(), "ParticleSubUV" | "AntialiasedTextureMask")
}

/// The set of the mesh's UVs that a node reads.
fn uv_set(node: &Node) -> Option<u32> {
    if node.class == "TextureCoordinate" {
        return Some(node.number("CoordinateIndex") as u32);
    }
    let Role::Known(class, _) = node.role else { return None };
    let is_fed = node.input("Coordinates").or(node.input("Coordinate")).is_some();
    let has_fallback = class.property("ConstCoordinate").is_some() && !node.class.starts_with("TextureObject");
    (has_fallback && !is_fed).then(|| node.number("ConstCoordinate") as u32)
}

impl Material<'_> {
    fn sampler_of(&self, sample: NodeId) -> Sampler {
        let node = &self.flat.nodes[sample];
        let source = node.text("SamplerSource");
        if node.class.contains("Virtual") || node.text("SamplerType").contains("Virtual") {
            Sampler::Shared(Name::new_static("Virtual"))
        } else if source.is_empty() || source.ends_with("FromTextureAsset") {
            self.own_sampler(node.input("TextureObject").map_or(sample, |wire| wire.node))
        } else {
            Sampler::Shared(source)
        }
    }

    /// That of the texture which a node names.
    fn own_sampler(&self, id: NodeId) -> Sampler {
        let node = &self.flat.nodes[id];
        let asset = node.text("Texture");
        match node.parameter() {
            Some(parameter) => Sampler::OfParameter(parameter),
            None if asset.is_empty() => Sampler::OfNode(id),
            None => Sampler::OfAsset(asset),
        }
    }
}
