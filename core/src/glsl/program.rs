//! A pass as a program: its two stages, stand-ins for those that it lacks, and WebGL2's limits on the whole.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::mem;
use hashbrown::{HashMap, HashSet};

use super::{
    Guarded, Writer, causes,
    globals::identity_or_zero,
    guard,
    interface::{self, DEPTH_FIX},
    items::Item,
    names::OWN_PREFIX,
    stage::StageText,
    texture::states,
};
use crate::{
    diagnostic::Finding,
    interpolant::{Binding, Layout, Pass},
    output::{Attribute, Program, Stage, Uniform},
    source::Span,
    types::{Numeric, Scalar},
};

// What every WebGL2 device has.
const MAX_ATTRIBUTES: u64 = 16;
const MAX_VARYINGS: u64 = 15;
const MAX_SAMPLERS: u64 = 16;
const MAX_CALL_DEPTH: u64 = 250;

// What nearly every device has. WebGL2 promises only 4 targets and 224 vectors, too few for a skinned mesh.
const MAX_TARGETS: u64 = 8;
const MAX_UNIFORM_VECTORS: u64 = 1024;

/// A driver inlines every call, and would stall the whole browser on much more.
const MAX_INLINED_KIB: u64 = 4096;

pub struct Draft {
    /// All but the text of the stages. `None` where a driver would refuse that.
    bindings: Option<Program>,
    stages: [StageText; 2],
    pub interfaces: [String; 2],
    pub fits_webgl: bool,
}

impl Draft {
    pub fn size(&self) -> usize {
        self.stages.iter().map(StageText::size).sum::<usize>() + self.interfaces.iter().map(String::len).sum::<usize>()
    }

    pub fn program(&self) -> Option<Program> {
        let bindings = self.bindings.clone()?;
        let [vertex, fragment] = self.stages.each_ref().map(StageText::finish);
        Some(Program { vertex, fragment, ..bindings })
    }

    pub fn guarded(&self) -> Option<Guarded> {
        let guard = guard::describe(self.stages.each_ref().map(|stage| stage.cost.trips));
        if guard.is_none() {
            return Some(Guarded { program: self.program()?, guard });
        }
        let bindings = self.bindings.clone()?;
        let vertex = self.stages[0].finish_guarded(Stage::Vertex, false);
        let fragment = self.stages[1].finish_guarded(Stage::Pixel, bindings.targets.contains(&0));
        Some(Guarded { program: Program { vertex, fragment, ..bindings }, guard })
    }
}

/// What a pass needs of something, the limit, and the cause to raise past it.
type Demand = (u64, u64, fn(Span, u64, u64) -> Finding);

impl Writer<'_> {
    pub(super) fn pass(&mut self, layout: &Layout, pass: &Pass, findings: &mut Vec<Finding>) -> Draft {
        let shader = |binding: Binding| &layout.shaders[binding.shader];
        let attributes = pass.vertex.map(shader).map_or_else(sprite_attributes, interface::attributes);
        let targets = pass.pixel.map(shader).map_or_else(|| [0].into(), interface::targets);

        let inputs = attributes.iter().map(|it| format!("in vec4 {}; // {}\n", it.glsl, printable(&it.semantic)));
        let vertex_declarations = inputs.collect::<String>() + &interface::varyings(&pass.link, Stage::Vertex);
        let outputs = targets.iter().map(|index| format!("layout(location = {index}) out vec4 ps_oC{index};\n"));
        let pixel_declarations = interface::varyings(&pass.link, Stage::Pixel) + &outputs.collect::<String>();

        let mut write = |writer: &mut Self, binding: Binding, declarations: &str| {
            let shader = shader(binding);
            let span = writer.module[shader.function].name.span;
            let main = |writer: &mut Self| writer.main(shader, binding.arguments, &pass.link);
            let (mut body, ()) = writer.statements_apart(shader.stage == Stage::Pixel, span, main);
            let main = writer.items.add(None, Item { text: mem::take(&mut body.text), ..body.into_item() });
            writer.stage(main, shader.stage == Stage::Pixel, declarations, findings)
        };
        let vertex = match pass.vertex {
            Some(binding) => write(self, binding, &vertex_declarations),
            None => self.sprite_stage(pass, &vertex_declarations),
        };
        let pixel = match pass.pixel {
            Some(binding) => write(self, binding, &pixel_declarations),
            None => StageText::plain(&pixel_declarations, "    ps_oC0 = vec4(1.0);\n"),
        };
        let mut stages = [vertex, pixel];
        let interfaces = stages.each_mut().map(|stage| mem::take(&mut stage.interface));

        let most = |measure: fn(&StageText) -> u64| stages.iter().map(measure).max().unwrap_or(0);
        let call_depth = most(|stage| stage.cost.call_depth.into());
        let inlined_kib = most(|stage| stage.cost.inlined_bytes >> 10);
        let demands: [Demand; 7] = [
            (attributes.len() as u64, MAX_ATTRIBUTES, causes::too_many_attributes),
            (pass.link.varyings.len() as u64, MAX_VARYINGS, causes::too_many_varyings),
            (targets.last().map_or(0, |&last| u64::from(last) + 1), MAX_TARGETS, causes::too_many_targets),
            (most(|stage| stage.samplers.len() as u64), MAX_SAMPLERS, causes::too_many_samplers),
            (most(|stage| stage.uniform_vectors), MAX_UNIFORM_VECTORS, causes::too_many_uniforms),
            (call_depth, MAX_CALL_DEPTH, causes::calls_too_deep),
            (inlined_kib, MAX_INLINED_KIB, causes::too_much_inlined),
        ];
        let excess = demands.iter().find(|(needed, limit, _)| needed > limit);
        if let Some(&(needed, limit, cause)) = excess {
            findings.push(cause(pass.span, needed, limit));
        }

        let mut seen = HashSet::new();
        let is_sound = stages.iter().all(|stage| !stage.is_broken) && call_depth <= MAX_CALL_DEPTH;
        let bindings = is_sound.then(|| Program {
            technique: pass.technique.to_string(),
            pass: pass.name.to_string(),
            vertex: String::new(),
            fragment: String::new(),
            attributes,
            uniforms: distinct_uniforms(&stages),
            samplers: (stages.iter().flat_map(|stage| &stage.samplers))
                .filter(|sampler| seen.insert(sampler.glsl.clone()))
                .cloned()
                .collect(),
            targets,
            states: states(pass.states),
            inlined_kib: inlined_kib.try_into().unwrap_or(u32::MAX),
        });
        Draft { bindings, stages, interfaces, fits_webgl: excess.is_none() }
    }

    /// What MonoGame's SpriteBatch runs for a pass that has only a pixel shader.
    fn sprite_stage(&self, pass: &Pass, declarations: &str) -> StageText {
        let transform = format!("{OWN_PREFIX}MatrixTransform");
        let statements = format!(
            "    gl_Position = {transform} * vs_v0;
    vFrontColor = vs_v1;
    vTexCoord0 = vec4(vs_v2.xy, 0.0, 0.0);
{}    {DEPTH_FIX}
",
            interface::zeroed_varyings(&pass.link) + &interface::without_perspective(&pass.link)
        );
        let declarations = format!("// SpriteBatch's vertex shader\nuniform mat4 {transform};\n{declarations}");
        let mut stage = StageText::plain(&declarations, &statements);
        stage.uniforms.push(Uniform {
            name: "MatrixTransform".into(),
            glsl: transform,
            glsl_type: "mat4".into(),
            semantic: None,
            array_size: None,
            initial: identity_or_zero(Numeric::matrix(Scalar::Float, 4, 4)).collect(),
            location: self.sources.locate(pass.span),
        });
        stage
    }
}

/// Each uniform once, under a name of its own. An entry point's `uniform` parameter can be named like a global, or like
/// a parameter of the other stage.
fn distinct_uniforms(stages: &[StageText; 2]) -> Vec<Uniform> {
    let mut seen = HashSet::new();
    let mut counts = HashMap::<&str, u32>::new();
    let mut uniforms = Vec::new();
    for uniform in stages.iter().flat_map(|stage| &stage.uniforms).filter(|uniform| seen.insert(&uniform.glsl)) {
        let count = counts.entry(&uniform.name).or_default();
        *count += 1;
        let name = if *count == 1 { uniform.name.clone() } else { format!("{} ({count})", uniform.name) };
        uniforms.push(Uniform { name, ..uniform.clone() });
    }
    uniforms
}

fn sprite_attributes() -> Vec<Attribute> {
    let attribute = |(index, semantic): (usize, &str)| Attribute {
        glsl: format!("vs_v{index}"),
        semantic: semantic.into(),
        identity: None,
    };
    ["POSITION0", "COLOR0", "TEXCOORD0"].into_iter().enumerate().map(attribute).collect()
}

/// Some browsers refuse other characters even in a comment.
fn printable(text: &str) -> String {
    text.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').collect()
}
