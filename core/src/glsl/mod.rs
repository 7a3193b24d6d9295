//! GLSL ES 3.00 from the typed tree and the layout. Knows no DreamShader.
//!
//! Three rules shape the output.
//!
//! **HLSL's rows are GLSL's columns.** `floatRxC` is `matRxC`, so `m[r][c]` and constructors read the same in both
//! languages, and `mul(a, b)` is `b * a`. [`representation`] covers the types that GLSL lacks.
//!
//! **An expression has no effect.** Whatever assigns, increments or calls a function that does is written as a
//! statement of its own, from left to right, and what is left is a [`value::Value`] that may be moved, repeated or
//! dropped. That keeps the order of evaluation where operands change places, and lets a deep expression be cut
//! anywhere.
//!
//! **Only what an entry point reaches is written.** Each function, struct, global and helper is an [`items::Item`]
//! that is translated once, when a stage first reaches it, and a stage is the items that its `main` leads to.

mod body;
mod causes;
mod control;
mod conversion;
mod effects;
mod expression;
mod function;
mod globals;
mod guard;
mod helpers;
mod interface;
mod intrinsics;
mod items;
mod names;
mod operators;
mod program;
mod representation;
mod resources;
mod sampling;
mod stage;
mod structs;
#[cfg(test)]
mod tests;
mod texture;
mod translation;
mod trips;
mod value;

use alloc::{string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

pub use causes::{TOO_MUCH, UNTRANSLATABLE};
pub use globals::identity_or_zero;
pub use translation::{Translation, translate};

use crate::{
    diagnostic::Finding,
    hlsl::{self, FloatIntegers, Module, VariableId},
    interpolant::{Layout, Model, Pass},
    output::{LoopGuard, Program},
    source::{Name, Sources},
};

/// The most GLSL that all passes together may come to, in bytes.
const MAX_OUTPUT_BYTES: usize = 32 << 20;

#[derive(Default)]
struct Output {
    /// One for each pass that could be translated.
    programs: Vec<Program>,
    /// For each pass, the declarations and `main` of its vertex and pixel stage.
    interfaces: Vec<[String; 2]>,
    guarded: Option<Guarded>,
}

/// A pass for the preview, with a guard on its loops if it has any.
pub struct Guarded {
    pub program: Program,
    pub guard: Option<LoopGuard>,
}

/// Writes every pass of `layout`.
fn write(
    module: &Module,
    layout: &Layout,
    sources: &Sources,
    preview_pass: Option<u32>,
    findings: &mut Vec<Finding>,
) -> Output {
    let mut output = Output::default();
    if layout.passes.is_empty() {
        return output;
    }
    let hardware_of = |pass: &Pass| {
        let shader = pass.pixel.or(pass.vertex).map(|binding| &layout.shaders[binding.shader]);
        match shader.and_then(|shader| shader.profile.as_ref()).filter(|_| module.toolchain.is_some()) {
            Some((_, Model::Two | Model::Three)) => Hardware::Direct3d9,
            Some((_, Model::FourAtLevelNine)) => Hardware::Level9,
            _ => Hardware::WithIntegers,
        }
    };
    let lacks_integers = layout.passes.iter().any(|pass| hardware_of(pass) != Hardware::WithIntegers);
    let in_floats = if lacks_integers { hlsl::with_float_integers(module) } else { None };
    findings.extend(module.approximations.iter().filter(|it| it.0.is_none()).map(|it| it.1.clone()));
    // A function is written once, so passes that compute differently need a writer each.
    let mut writers = [None, None, None];
    let mut bytes = 0;
    for (index, pass) in layout.passes.iter().enumerate() {
        let hardware = hardware_of(pass);
        let in_floats = in_floats.as_ref().filter(|_| hardware != Hardware::WithIntegers);
        let writer =
            writers[hardware as usize].get_or_insert_with(|| Writer::new(module, in_floats, sources, hardware));
        let draft = writer.pass(layout, pass, findings);
        bytes += draft.size();
        if writer.steps_left == 0 || bytes > MAX_OUTPUT_BYTES {
            findings.push(causes::output_too_large(pass.span, MAX_OUTPUT_BYTES >> 20));
            return Output::default();
        }
        if preview_pass == Some(index as u32) && draft.fits_webgl {
            output.guarded = draft.guarded();
        }
        output.programs.extend(draft.program());
        output.interfaces.push(draft.interfaces);
    }
    output
}

/// The profiles that give the same values.
#[derive(Clone, Copy, PartialEq)]
enum Hardware {
    Direct3d9,
    Level9,
    WithIntegers,
}

/// What the passes of a module share, and the function being written.
struct Writer<'m> {
    module: &'m Module,
    sources: &'m Sources<'m>,
    hardware: Hardware,
    /// Where `module` comes from, if that is not the one that was laid out.
    in_floats: Option<&'m FloatIntegers>,
    effects: effects::Effects,
    structs: Vec<structs::StructFacts>,
    names: names::Names,
    items: items::Items,
    globals: HashMap<VariableId, globals::Global>,
    /// The names that several uniforms have, in different namespaces.
    shared_names: HashSet<Name>,
    /// The largest constant that each parameter has been given so far. It may bound a loop.
    arguments: HashMap<VariableId, f64>,
    body: body::Body,
    /// A function is written once for each set of textures that it is given, which can double with each level of
    /// calls. This many more expressions and statements may be written.
    steps_left: usize,
}

impl<'m> Writer<'m> {
    fn new(
        module: &'m Module,
        in_floats: Option<&'m FloatIntegers>,
        sources: &'m Sources<'m>,
        hardware: Hardware,
    ) -> Self {
        let module = in_floats.map_or(module, |it| &it.module);
        let mut writer = Self {
            module,
            sources,
            hardware,
            in_floats,
            effects: effects::Effects::new(module),
            structs: structs::StructFacts::of_module(module),
            names: names::Names::default(),
            items: items::Items::with_capacity(module.functions.len() * 5 / 4),
            globals: HashMap::new(),
            shared_names: globals::shared_names(module),
            arguments: HashMap::new(),
            body: body::Body::default(),
            steps_left: (1 << 20) + 8 * module.expressions.len(),
        };
        writer.declare_globals();
        writer
    }

    /// Spends one step, and says whether there was one.
    fn step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }
}
