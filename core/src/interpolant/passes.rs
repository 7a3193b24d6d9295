//! Finds the entry points and passes of a module, and lays each out once.

use alloc::{rc::Rc, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    Binding, Boundary, Layout, Leaf, Limits, Link, Model, Pass, Port, Shader, causes, check, departures, link, profile,
    signature::{Flattened, Flattener, connect},
};
use crate::{
    diagnostic::Finding,
    hlsl::{
        self, FunctionId, Ident, Module,
        flow::{self, Budget},
    },
    output::Stage,
    source::{Name, Sources, Span},
    types::Type,
};

/// The most registers that one function's inputs and outputs may declare.
const MAX_SIGNATURE_REGISTERS: u64 = 32_768;

/// The most registers in all, where a shader counts once for each pass that uses it.
const MAX_MODULE_REGISTERS: u64 = 262_144;

/// In a file without techniques, how many vertex shaders are tried as the partner of a pixel shader.
const MAX_PARTNERS: usize = 16;

/// Lays out the entry points that the passes name or, in a user's file without any, the functions that look like one.
pub fn lay_out<'m>(module: &'m Module, sources: &Sources, limits: Limits, findings: &mut Vec<Finding>) -> Layout<'m> {
    let mut builder = Builder {
        module,
        flattener: Flattener::new(module),
        shaders: HashMap::new(),
        layout: Layout::default(),
        registers_left: Some(MAX_MODULE_REGISTERS),
        budget: Budget::of(module),
        findings,
    };
    for technique in &module.techniques {
        technique.passes.iter().for_each(|pass| builder.declared_pass(&technique.name.text, pass));
    }
    if module.techniques.is_empty() && matches!(limits, Limits::Profile) {
        builder.guessed_passes();
    }
    let mut layout = builder.layout;

    for shader in &layout.shaders {
        check::signature(module, shader, limits, findings);
    }
    if module.toolchain.is_some_and(|toolchain| toolchain.target.is_opengl()) {
        departures::report(&layout.shaders, findings);
    }
    link::link_passes(module, sources, limits, &mut layout, findings);
    layout
}

struct Builder<'m, 'f> {
    module: &'m Module,
    flattener: Flattener<'m>,
    /// By function, profile and whether `POSITION0` is a varying.
    shaders: HashMap<(FunctionId, Name, bool), usize>,
    layout: Layout<'m>,
    /// `None` once the budget has run out and that has been reported.
    registers_left: Option<u64>,
    budget: Budget,
    findings: &'f mut Vec<Finding>,
}

impl<'m> Builder<'m, '_> {
    fn declared_pass(&mut self, technique: &Name, pass: &'m hlsl::Pass) {
        let vertex = pass.vertex.as_ref().and_then(|shader| self.bind(shader, Stage::Vertex, None));
        let pixel = pass.pixel.as_ref().and_then(|shader| self.bind(shader, Stage::Pixel, vertex));
        if vertex.is_some() == pass.vertex.is_some() && pixel.is_some() == pass.pixel.is_some() {
            let technique = technique.clone();
            let name = pass.name.text.clone();
            let span = pass.name.span;
            let states = &pass.states;
            let link = Rc::default();
            self.layout.passes.push(Pass {
                technique,
                name,
                span,
                vertex,
                pixel,
                selectors: &pass.selectors,
                states,
                link,
            });
        }
    }

    fn bind(&mut self, used: &'m hlsl::Shader, stage: Stage, vertex: Option<Binding>) -> Option<Binding<'m>> {
        let model = self.model(&used.profile, stage)?;
        self.spend(used.function, used.span)?;
        let position_is_varying = vertex.is_some_and(|vertex| passes_position(&self.layout.shaders[vertex.shader]));
        let key = (used.function, used.profile.text.clone(), position_is_varying);
        let shader = self.shaders.get(&key).copied().unwrap_or_else(|| {
            let sides = [false, true].map(|outputs| self.flattener.flatten(used.function, outputs));
            for name in sides.iter().flat_map(|side| &side.unplaced) {
                self.findings.push(causes::no_semantic(name.span, &name.text));
            }
            self.add(used.function, stage, Some((used.profile.clone(), model)), sides, position_is_varying)
        });
        self.shaders.insert(key, shader);
        for leaf in &mut self.layout.shaders[shader].inputs {
            leaf.add_usage(self.module, used.usage.as_deref());
        }
        Some(Binding { shader, arguments: &used.arguments })
    }

    fn model(&mut self, written: &Ident, stage: Stage) -> Option<Model> {
        let finding = match profile::parse(&written.text) {
            Some((found, model)) if found == stage => return Some(model),
            Some(_) if stage == Stage::Vertex => causes::not_a_vertex_profile(written.span, &written.text),
            Some(_) => causes::not_a_pixel_profile(written.span, &written.text),
            None => causes::not_a_profile(written.span, &written.text),
        };
        self.findings.push(finding.suggest(Some(if stage == Stage::Vertex { "vs_3_0" } else { "ps_3_0" })));
        None
    }

    fn spend(&mut self, function: FunctionId, span: Span) -> Option<()> {
        let registers = self.flattener.count_signature(function);
        let finding = if registers > MAX_SIGNATURE_REGISTERS {
            causes::signature_too_large(span, &self.module[function].name.text, MAX_SIGNATURE_REGISTERS)
        } else {
            self.registers_left = self.registers_left?.checked_sub(registers);
            if self.registers_left.is_some() {
                return Some(());
            }
            causes::signatures_too_large(span, MAX_MODULE_REGISTERS)
        };
        self.findings.push(finding);
        None
    }

    fn add(
        &mut self,
        function: FunctionId,
        stage: Stage,
        profile: Option<(Ident, Model)>,
        sides: [Flattened; 2],
        position_is_varying: bool,
    ) -> usize {
        let [mut inputs, mut outputs] = sides.map(|side| {
            self.findings.extend(side.findings);
            side.leaves
        });
        let is_old = profile.as_ref().is_some_and(|(_, model)| model.is_direct3d_9());
        // Under mgfxc's flag for old code, `POSITION0` stands for `SV_Position` in every profile.
        let tells_positions_apart = !is_old && self.module.toolchain.is_none();
        let [input, output] = Boundary::of(stage);
        for (leaves, boundary, is_known) in [(&mut inputs, input, position_is_varying), (&mut outputs, output, false)] {
            let has_system_position = leaves.iter().any(|leaf| leaf.semantic.is("SV_POSITION", 0));
            connect(leaves, boundary, is_known || (tells_positions_apart && has_system_position));
            if is_old && self.module.toolchain.is_some() {
                leaves.iter_mut().for_each(|leaf| leaf.travels_as_float = true);
            }
        }
        self.layout.shaders.push(Shader { function, stage, profile, inputs, outputs });
        self.layout.shaders.len() - 1
    }

    fn guessed_passes(&mut self) {
        let module = self.module;
        let called: HashSet<_> = module.functions.iter().flat_map(|function| &function.calls).collect();
        let has_semantics = structs_with_semantics(module);
        for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
            let parameters = function.parameters.iter().map(|&id| (&module[id].ty, &module[id].interface));
            let declarations = || parameters.clone().chain([(&function.return_type, &function.result)]);
            let states_one = declarations().any(|(_, interface)| interface.semantic.is_some());
            let holds_one = |ty: &Type| matches!(ty.innermost(), Type::Struct(id) if has_semantics[id.0 as usize]);
            let is_candidate = states_one || declarations().any(|(ty, _)| holds_one(ty));
            let is_method = function.parameters.first().is_some_and(|&first| module[first].name.text == "this");
            // Only the stages between the two take a patch or a stream.
            let is_other_stage = declarations().any(|(ty, _)| matches!(ty, Type::Opaque(_)));
            let is_candidate = is_candidate && !is_method && !is_other_stage;
            if function.body.is_some() && is_candidate && self.spend(id, function.name.span).is_some() {
                self.guess_shader(id, states_one && !called.contains(&id));
            }
        }
        self.pair_shaders();
    }

    fn guess_shader(&mut self, function: FunctionId, is_meant_as_one: bool) {
        let sides = [false, true].map(|outputs| self.flattener.flatten(function, outputs));
        if let Some(name) = sides.iter().flat_map(|side| &side.unplaced).next() {
            if is_meant_as_one {
                let function = &self.module[function].name.text;
                self.findings.push(causes::not_an_entry_point(name.span, function, &name.text));
            }
            return;
        }
        // A helper can take a stage's struct twice, which no entry point could.
        let mut roots = HashMap::new();
        let shares_a_semantic = |leaf: &Leaf| *roots.entry(leaf.semantic.clone()).or_insert(leaf.root) != leaf.root;
        if !is_meant_as_one && sides[1].leaves.iter().any(shares_a_semantic) {
            return;
        }
        let is_pixel_output =
            |leaf: &Leaf| !matches!(Port::of(&leaf.semantic, Boundary::PixelOutput, false), Port::Invalid(_));
        if !sides[1].leaves.is_empty() {
            let stage = if sides[1].leaves.iter().all(is_pixel_output) { Stage::Pixel } else { Stage::Vertex };
            let last_vertex = self.layout.shaders.iter().rev().take(MAX_PARTNERS).find(|s| s.stage == Stage::Vertex);
            let position_is_varying = stage == Stage::Pixel && last_vertex.is_some_and(passes_position);
            self.add(function, stage, None, sides, position_is_varying);
        }
    }

    /// Without a profile, what a pixel shader needs matters only where its partner leaves something unwritten.
    fn follow_if_gaps(&mut self, vertex: Option<usize>, pixel: usize) {
        let shaders = &mut self.layout.shaders;
        if Link::has_gaps(vertex.map(|vertex| &shaders[vertex]), &shaders[pixel]) {
            let usage = flow::usage_of(self.module, shaders[pixel].function, &mut self.budget);
            shaders[pixel].inputs.iter_mut().for_each(|leaf| leaf.add_usage(self.module, usage.as_ref()));
        }
    }

    /// Gives each pixel shader the nearest vertex shader, looking back first, that writes all that it reads.
    fn pair_shaders(&mut self) {
        let shaders = &self.layout.shaders;
        let (vertices, pixels): (Vec<_>, Vec<_>) = (0..shaders.len()).partition(|&i| shaders[i].stage == Stage::Vertex);
        let mut pairs = Vec::new();
        let mut is_paired = vec![false; shaders.len()];
        for pixel in pixels {
            let (before, after) = vertices.split_at(vertices.partition_point(|&vertex| vertex < pixel));
            let mut nearest = before.iter().rev().chain(after).copied().take(MAX_PARTNERS);
            let fallback = nearest.clone().next();
            let vertex = nearest.find(|&vertex| Link::is_complete(&shaders[vertex], &shaders[pixel])).or(fallback);
            vertex.into_iter().for_each(|vertex| is_paired[vertex] = true);
            pairs.push([vertex, Some(pixel)]);
        }
        pairs.extend(vertices.into_iter().filter(|&vertex| !is_paired[vertex]).map(|vertex| [Some(vertex), None]));

        for pair in pairs {
            let functions: Vec<_> = pair.iter().flatten().map(|&shader| self.layout.shaders[shader].function).collect();
            let names: Vec<_> = functions.iter().map(|&function| self.module[function].name.text.as_str()).collect();
            let span = self.module[functions[functions.len() - 1]].name.span;
            if self.spend(functions[0], span).is_some() {
                if let [vertex, Some(pixel)] = pair {
                    self.follow_if_gaps(vertex, pixel);
                }
                let [vertex, pixel] = pair.map(|shader| shader.map(|shader| Binding { shader, arguments: &[] }));
                let technique = Name::default();
                let name = names.join(" + ").into();
                let link = Rc::default();
                self.layout.passes.push(Pass {
                    technique,
                    name,
                    span,
                    vertex,
                    pixel,
                    selectors: &[],
                    states: &[],
                    link,
                });
            }
        }
    }
}

/// Whether a vertex shader hands on `POSITION0` beside `SV_Position`.
fn passes_position(vertex: &Shader) -> bool {
    let mut registers = vertex.outputs.iter().flat_map(|leaf| &leaf.registers);
    registers.any(|register| matches!(&register.port, Port::Varying(semantic) if semantic.is("POSITION", 0)))
}

fn structs_with_semantics(module: &Module) -> Vec<bool> {
    let mut found = vec![false; module.structs.len()];
    for &id in &module.struct_order {
        let holds_one = |ty: &Type| matches!(ty, Type::Struct(id) if found[id.0 as usize]);
        let any = module[id].members.iter().any(|it| it.interface.semantic.is_some() || holds_one(it.ty.innermost()));
        found[id.0 as usize] = any;
    }
    found
}
