//! Nodes that stand where the value that they read does not exist yet.

use alloc::vec::Vec;

use super::{
    Material,
    attributes::is_opaque,
    causes,
    code::Codes,
    reach::{Path, Reach},
};
use crate::{
    diagnostic::Finding,
    graph::{Node, Role},
    source::Span,
};

pub fn check(material: &Material, reach: &Reach, codes: &Codes, findings: &mut Vec<Finding>) {
    let settings = &material.flat.settings;
    let draws_the_scene =
        settings.domain == "Surface" && is_opaque(settings) && settings.shading_model != "SingleLayerWater";
    for (id, node, uses) in reach.nodes(material.flat) {
        let mut report = |path: Path, finding: Finding| {
            if !(material.is_engine_call)(finding.span) {
                findings.push(material.with_attribute(finding, path));
            }
        };
        let class = node.class.as_str();
        let reads_scene = matches!(class, "SceneDepth" | "DepthFade" | "SceneColor" | "SceneTexture");
        if let Some(path) = uses.pixel.or(uses.vertex).filter(|_| reads_scene && draws_the_scene) {
            report(path, causes::scene_in_opaque(material.place(node, path), class, settings.blend_mode));
        }
        let open_normal = open_normal_pin(node);
        let with_help = |finding: Finding| match open_normal {
            Some(pin) => finding.help(causes::give_a_normal(pin)),
            None => finding,
        };
        if let Some(path) = uses.normal.filter(|_| class == "PixelNormalWS" || open_normal == Some("Normal")) {
            report(path, with_help(causes::normal_reads_itself(material.place(node, path), class)));
        }
        let Some(path) = uses.vertex else { continue };
        let target = path.attribute.map_or("VertexInterpolator", |id| id.attribute().name);
        if matches!(class, "DDX" | "DDY") {
            report(path, causes::derivative_in_vertex(material.place(node, path), target));
        } else if open_normal.is_some() || matches!(node.role, Role::Known(class, _) if class.is_pixel_only) {
            report(path, with_help(causes::pixel_node_in_vertex(material.place(node, path), class, target)));
        } else if let Some(span) = codes.calls(material, id).and_then(|calls| calls.derivative) {
            report(path, causes::derivative_in_vertex(span, target));
        }
    }
}

/// The pin of a node that reads the pixel's normal because that pin is open.
fn open_normal_pin(node: &Node) -> Option<&'static str> {
    let pin = match node.class.as_str() {
        "Fresnel" => "Normal",
        "ReflectionVectorWS" => "CustomWorldNormal",
        _ => return None,
    };
    node.input(pin).is_none().then_some(pin)
}

impl Material<'_> {
    fn write_of(&self, path: Path) -> Option<Span> {
        self.graph.writes.get(&path.attribute?).copied()
    }

    /// Of the expressions that were merged into `node`, the likeliest to lie on `path`.
    fn place(&self, node: &Node, path: Path) -> Span {
        const MAX_SEARCHED: usize = 1000;
        // A flat node has only the first place of the node that it copies.
        let own =
            self.graph.nodes.iter().take(MAX_SEARCHED).find(|it| it.class == node.class && it.span() == node.span());
        let mut spans = own.unwrap_or(node).spans.iter().copied().take(MAX_SEARCHED);
        let found = match path.reader {
            Some(reader) => spans.find(|&span| self.flat.nodes[reader].span().contains(span)),
            None => self.write_of(path).and_then(|write| spans.find(|&span| span > write)),
        };
        found.unwrap_or(node.span())
    }

    fn with_attribute(&self, finding: Finding, path: Path) -> Finding {
        match path.attribute.zip(self.write_of(path)) {
            Some((id, write)) => finding.label(write, causes::written_here(id.attribute().name)),
            None => finding,
        }
    }
}
