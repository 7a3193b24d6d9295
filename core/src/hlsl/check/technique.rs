//! Techniques: which function each pass compiles, and with what.

use alloc::vec::Vec;

use super::{
    Checker,
    scope::{Entity, Kind},
};
use crate::{
    hlsl::{
        causes,
        constant::Reads,
        effect::{self, Effect, ShaderValue},
        tree::*,
    },
    target::Target,
};

/// What a pass takes its shaders from.
struct Picker<'a> {
    variables: &'a hashbrown::HashMap<&'a str, &'a effect::ShaderVariable>,
    uniforms: &'a [(&'a str, f64)],
    selectors: Vec<VariableId>,
}

impl Checker<'_> {
    pub(super) fn techniques(&mut self, effect: &Effect, uniforms: &[(&str, f64)]) {
        let variables = effect.shaders.iter().map(|variable| (variable.name.text.as_str(), variable)).collect();
        for technique in &effect.techniques {
            let mut passes = Vec::new();
            for pass in &technique.passes {
                let mut picker = Picker { variables: &variables, uniforms, selectors: Vec::new() };
                let [vertex, pixel] = [&pass.vertex, &pass.pixel].map(|value| self.stage(value, &mut picker));
                let states = pass.states.iter().map(State::from).collect();
                passes.push(Pass { name: pass.name.clone(), vertex, pixel, selectors: picker.selectors, states });
            }
            self.module.techniques.push(Technique { name: technique.name.clone(), passes });
        }
        if self.module.toolchain.is_some_and(|toolchain| toolchain.target == Target::Fna) {
            self.held_shaders(effect);
        }
    }

    fn held_shaders(&mut self, effect: &Effect) {
        let of_passes = self.findings.len();
        for value in effect.shaders.iter().flat_map(|variable| variable.elements.iter().flatten()) {
            let Some(ShaderValue::Compile(compile)) = value else { continue };
            // What is wrong with one that a pass picks has been said.
            let is_said = self.findings[..of_passes].iter().any(|it| it.span == compile.function.span);
            if !is_said && let Some(shader) = self.shader(compile) {
                self.module.held_shaders.push(shader);
            }
        }
    }

    fn stage(&mut self, value: &Option<ShaderValue>, picker: &mut Picker) -> Option<Shader> {
        let (name, index) = match value.as_ref()? {
            ShaderValue::Compile(compile) => return self.shader(compile),
            ShaderValue::Variable { name, index } => (name, index),
            ShaderValue::Assembly(span) => {
                self.report(causes::assembly(*span));
                return None;
            }
        };
        let index = index.map(|index| self.full_expression(index));
        let elements = match picker.variables.get(name.text.as_str()) {
            Some(variable) => variable.elements.as_deref()?,
            None => &[],
        };
        let place = index.map_or(0, |index| self.pick(name, index, elements.len(), picker));
        match elements.get(place) {
            Some(value @ (None | Some(ShaderValue::Compile(_) | ShaderValue::Assembly(_)))) => {
                self.stage(value, picker)
            }
            _ => {
                let finding = causes::no_compiled_shader(name.span, &name.text);
                self.report(finding);
                None
            }
        }
    }

    /// Which of an array's shaders the uniforms pick. Only an index that is constant can be past its end.
    fn pick(&mut self, array: &Ident, index: ExprId, count: usize, picker: &mut Picker) -> usize {
        if let Some(place) = self.constant_scalar(index, Reads::Constants) {
            return place as usize;
        }
        let mut initial_values = Vec::new();
        for id in self.module.variables_in(index) {
            let variable = &mut self.module[id];
            if variable.storage != Storage::Uniform || variable.ty.numeric().is_none_or(|ty| ty.components() > 1) {
                continue;
            }
            if let Some(&(_, value)) = picker.uniforms.iter().find(|(name, _)| variable.name.text == *name) {
                initial_values.push((id, variable.value.replace([value].into())));
            }
            if !picker.selectors.contains(&id) {
                picker.selectors.push(id);
            }
        }
        let picked = self.constant_scalar(index, Reads::InitialValues).map(libm::trunc);
        initial_values.into_iter().rev().for_each(|(id, value)| self.module[id].value = value);
        let place = (picked.unwrap_or(0.0) as usize).min(count.saturating_sub(1));
        if picked != Some(place as f64) && count > 0 && !self.ty(index).is_error() {
            self.report(causes::shader_not_picked(self.span(index), &array.text, place));
        }
        place
    }

    fn shader(&mut self, compile: &effect::Compile) -> Option<Shader> {
        let name = &compile.function;
        let function = self.entry_point(name)?;
        self.recorder.used(name.span, self.module[function].name.span);
        let mut uniforms = self.module[function].parameters.clone();
        uniforms.retain(|&id| self.module[id].is_uniform_parameter());
        let omitted = uniforms.get(compile.arguments.len()..);
        let defaults =
            omitted.and_then(|rest| rest.iter().map(|&id| self.module[id].initializer).collect::<Option<Vec<_>>>());
        let arguments = match defaults {
            Some(defaults) => {
                let written =
                    compile.arguments.iter().zip(uniforms).map(|(&argument, parameter)| {
                        self.initializer(argument, &mut self.module[parameter].ty.clone())
                    });
                written.chain(defaults).collect()
            }
            None if compile.arguments.is_empty() => Vec::new(),
            None => {
                self.fail(causes::uniform_count(name.span, &name.text, uniforms.len(), compile.arguments.len()));
                return None;
            }
        };
        let profile = Ident { text: compile.profile.text.to_ascii_lowercase().into(), span: compile.profile.span };
        (!self.any_error(&arguments)).then_some(Shader { function, profile, arguments, span: name.span, usage: None })
    }

    /// Compiling by name takes the last of the defined overloads, ranked by where each was first declared.
    fn entry_point(&mut self, name: &Ident) -> Option<FunctionId> {
        let Some(Entity::Functions(overloads)) =
            self.lookup(Kind::Function, &name.text).map(|found| found.entity.clone())
        else {
            let finding = causes::unknown_entry_point(name.span, &name.text);
            self.report(finding.suggest(self.nearest(name, self.scopes.names(Kind::Function))));
            return None;
        };
        let mut defined = overloads.iter().copied().filter(|&id| self.module[id].body.is_some());
        let Some(last) = defined.next_back() else {
            self.fail(causes::undefined_entry_point(name.span, &name.text));
            return None;
        };
        if defined.next().is_some() {
            self.report(causes::overloaded_entry_point(name.span, &name.text, &self.signature(last)));
        }
        Some(last)
    }
}
