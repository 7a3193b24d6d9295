//! A layout as plain data for the result of a compile.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::HashMap;

use super::{Layout, Leaf, Order};
use crate::{
    hlsl::Module,
    output::{EntryPoint, Interpolant, PassLink, Register, Suggestion, TextEdit},
    source::Sources,
    words::Words,
};

impl Layout<'_> {
    /// One entry point for each function and stage, whatever its profiles, and one link for each pass. The links' GLSL
    /// is left empty.
    pub fn export(&self, module: &Module, sources: &Sources, words: &Words) -> (Vec<EntryPoint>, Vec<PassLink>) {
        let mut entry_points = Vec::<EntryPoint>::new();
        let mut places = HashMap::new();
        let mut entry_of_shader = Vec::with_capacity(self.shaders.len());
        for shader in &self.shaders {
            let place = *places.entry((shader.function, shader.stage)).or_insert_with(|| {
                let name = &module[shader.function].name;
                entry_points.push(EntryPoint {
                    name: name.text.as_str().into(),
                    stage: shader.stage,
                    profiles: Vec::new(),
                    inputs: shader.inputs.iter().map(|leaf| interpolant(leaf, sources)).collect(),
                    outputs: shader.outputs.iter().map(|leaf| interpolant(leaf, sources)).collect(),
                    location: sources.locate(name.span),
                });
                entry_points.len() - 1
            });
            let profiles = &mut entry_points[place].profiles;
            let profile = shader.profile.as_ref().map(|(profile, _)| profile.text.to_string());
            profiles.extend(profile.filter(|profile| !profiles.contains(profile)));
            entry_of_shader.push(place as u32);
        }
        let links = self.passes.iter().map(|pass| PassLink {
            technique: pass.technique.as_str().into(),
            pass: pass.name.as_str().into(),
            vertex: pass.vertex.map(|binding| entry_of_shader[binding.shader]),
            pixel: pass.pixel.map(|binding| entry_of_shader[binding.shader]),
            mismatches: pass.link.mismatches.clone(),
            hardware_registers: pass.link.wiring.export(),
            suggestions: Vec::from_iter(pass.link.advice.iter().map(|advice| Suggestion {
                title: words.say(&advice.title),
                text: advice.text.clone(),
                location: sources.locate(advice.span),
                edits: advice.edits.iter().map(|(span, text)| TextEdit::new(sources.locate(*span), text)).collect(),
            })),
            vertex_glsl: String::new(),
            pixel_glsl: String::new(),
        });
        (entry_points, links.collect())
    }
}

fn interpolant(leaf: &Leaf, sources: &Sources) -> Interpolant {
    let registers = leaf.placed_registers().map(|(place, register)| Register {
        semantic: register.semantic.to_string(),
        glsl: register.glsl.clone(),
        elements: leaf.shape.elements(place),
    });
    Interpolant {
        semantic: leaf.semantic.to_string(),
        name: leaf.name.text.as_str().into(),
        ty: leaf.type_name(),
        is_matrix: leaf.shape.order.is_some(),
        rows: leaf.shape.rows,
        columns: leaf.shape.columns,
        row_major: leaf.shape.order == Some(Order::RowMajor),
        is_degenerate: leaf.shape.is_degenerate(),
        array_size: leaf.array_size(),
        registers: registers.collect(),
        location: sources.locate(leaf.name.span),
    }
}
