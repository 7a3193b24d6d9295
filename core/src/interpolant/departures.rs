//! What fxc compiles, and we do, but one of the toolchains that lead to OpenGL does not.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::{Boundary, Interpolation, Leaf, Port, Shader};
use crate::diagnostic::{Finding, ip};

pub fn report(shaders: &[Shader], findings: &mut Vec<Finding>) {
    let mut reported_profiles = HashSet::new();
    for shader in shaders {
        if let Some((profile, _)) = shader.profile.as_ref().filter(|(_, model)| !model.is_direct3d_9()) {
            // Such an effect is meant for DirectX, so one warning says all that there is to say.
            if reported_profiles.insert(&profile.text) {
                let message = format!("mgfxc's OpenGL target refuses `{}`: it stops at shader model 3", profile.text);
                findings.push(Finding::warning(ip(31), profile.span, message));
            }
        } else if shader.profile.is_some() {
            for (boundary, leaves) in shader.boundaries() {
                let warning = |leaf: &Leaf| Some(Finding::warning(ip(31), leaf.name.span, mgfxc(boundary, leaf)?));
                findings.extend(leaves.iter().filter_map(warning));
            }
        }
        for (boundary, leaves) in shader.boundaries() {
            let warning = |leaf: &Leaf| Some(Finding::warning(ip(30), leaf.name.span, shadow_dusk(boundary, leaf)?));
            findings.extend(leaves.iter().filter_map(warning));
        }
    }
}

fn mgfxc(boundary: Boundary, leaf: &Leaf) -> Option<String> {
    let name = &leaf.name.text;
    let unnamed = leaf.registers.iter().find_map(|register| match &register.port {
        Port::Varying(semantic) if semantic.usage == "COLOR" && semantic.index < 2 => None,
        Port::Varying(semantic) if semantic.usage != "TEXCOORD" => Some(semantic),
        _ => None,
    });
    if let Some(semantic) = unnamed {
        return Some(format!("mgfxc's OpenGL target has no varying for {semantic}, which `{name}` takes"));
    }
    (boundary == Boundary::PixelInput && leaf.interpolation == Interpolation::Centroid)
        .then(|| format!("mgfxc's OpenGL target refuses centroid sampling, which `{name}` asks for"))
}

fn shadow_dusk(boundary: Boundary, leaf: &Leaf) -> Option<String> {
    leaf.shape.order?;
    let what = if leaf.is_numbered_from_outside {
        "a matrix in a struct that has a semantic of its own"
    } else if boundary == Boundary::VertexInput && leaf.shape.is_degenerate() {
        "a vertex input that takes an attribute for each of its elements"
    } else if matches!(&leaf.registers.first()?.port, Port::Varying(semantic) if semantic.usage != "TEXCOORD") {
        "a matrix varying on a semantic other than TEXCOORD"
    } else {
        return None;
    };
    Some(format!("ShadowDusk refuses `{}`, {what}; it is laid out as mgfxc does", leaf.name.text))
}
