//! Reading textures. Each pair of a texture and a sampler becomes one GLSL sampler.

use alloc::{format, string::ToString, vec, vec::Vec};

use super::{
    Writer, causes,
    conversion::convert_vector,
    items::{Key, Section},
    representation::is_held_as_array,
    resources::Slot,
    sampling::Reader,
    value::Value,
};
use crate::{
    hlsl::{BinaryOperator::*, Expr, ExprId, ExprKind, FunctionId, TextureAccess, TextureOperation},
    output::{Sampler, State},
    types::{Dimension, Scalar},
};

/// A stage has no more samplers than this, so a wider choice among them could not run.
const MAX_CHOICES: usize = 16;

/// The resources that an operand can be, each with the condition for it. The last one's is not tested.
type Choices = Vec<(Option<Value>, Option<Slot>)>;

impl Writer<'_> {
    pub(super) fn texture(&mut self, access: &TextureAccess, expression: &Expr) -> Value {
        let textures = access.texture.map_or_else(|| Some(vec![(None, None)]), |id| self.choices(id));
        let samplers = access.sampler.map_or_else(|| Some(vec![(None, None)]), |id| self.choices(id));
        let (Some(textures), Some(samplers)) = (textures, samplers) else {
            return self.body.refuse(causes::chosen_resource(expression.span));
        };
        if matches!(access.operation, TextureOperation::Load { .. }) && access.dimension == Dimension::Cube {
            return self.body.refuse(causes::load_from_cube(expression.span));
        }

        let mut ids = Vec::new();
        expression.kind.for_each_operand(|id| ids.extend(self.module[id].ty.numeric().map(|_| id)));
        let mut operands = self.values(&ids);
        if textures.len() * samplers.len() > 1 {
            operands = operands.into_iter().zip(ids).map(|(it, id)| self.reusable(it, &self.module[id].ty)).collect();
        }
        let mut reads = Vec::new();
        for (texture_test, texture) in textures {
            let mut by_sampler = Vec::new();
            for (test, sampler) in &samplers {
                let name = self.sampler(texture, *sampler, access.dimension);
                let states = sampler.map_or(&[][..], |slot| &self.module[slot.variable].states);
                let reader = Reader { name, states, dimension: access.dimension };
                by_sampler.push((test.clone(), self.read(access, &reader, operands.clone(), expression.span)));
            }
            reads.push((texture_test, choose(by_sampler)));
        }
        match (&access.operation, expression.ty.numeric()) {
            (TextureOperation::Size { .. }, _) | (_, None) => choose(reads),
            (_, Some(texel)) => convert_vector(choose(reads), (Scalar::Float, 4), (texel.scalar, texel.components())),
        }
    }

    /// GLSL can index samplers only by a constant, so an index that varies becomes a choice among the reads.
    fn choices(&mut self, id: ExprId) -> Option<Choices> {
        if let [Some(slot)] = self.resources(id)[..] {
            self.perform(id);
            return Some(vec![(None, Some(slot))]);
        }
        let ExprKind::Index(array, index) = self.module[id].kind else { return None };
        self.perform(array);
        let value = self.value(index);
        let numeric = self.numeric(index);
        let value = self.spill(value, &numeric.into());
        let test = |at: u32| Some(value.clone().binary(Equal, Value::literal(at.into(), numeric.scalar)));
        let choices: Choices = (0..).map(test).zip(self.resources(array)).collect();
        ((1..=MAX_CHOICES).contains(&choices.len()) && choices.iter().all(|it| it.1.is_some())).then_some(choices)
    }

    /// The same for a function that is given one such texture or sampler: a choice among its copies.
    pub(super) fn call_for_each_choice(
        &mut self,
        function: FunctionId,
        arguments: &[ExprId],
        slots: &[Option<Slot>],
        values: &[Value],
    ) -> Option<Value> {
        let place = slots.iter().position(Option::is_none)?;
        let result = &self.module[function].return_type;
        let &varying = arguments.iter().find(|&&argument| self.resources(argument).contains(&None))?;
        let is_one = self.extent(&self.module[varying].ty).resources == 1 && !slots[place + 1..].contains(&None);
        let has_effect = arguments.iter().any(|&argument| self.effects.in_expression(argument));
        if !is_one || has_effect || result.numeric().is_none() || is_held_as_array(result) {
            return None;
        }
        let mut slots = slots.to_vec();
        let mut calls = Vec::new();
        for (test, slot) in self.choices(varying)? {
            slots[place] = slot;
            calls.push((test, Value::call_at_run_time(&self.function(function, slots.clone()), values.to_vec())));
        }
        let call = choose(calls);
        // Held at once, or each level of nested calls would multiply the text.
        Some(self.spill(call, result))
    }

    fn sampler(&mut self, texture: Option<Slot>, sampler: Option<Slot>, dimension: Dimension) -> Value {
        let declaration = sampler.map(|slot| &self.module[slot.variable]);
        let named_in_states = declaration.and_then(|it| it.texture).map(|variable| Slot { variable, index: 0 });
        let is_old_style = texture.is_none();
        let texture = texture.or(named_in_states);
        if let (Some(texture), None) = (texture, sampler)
            && let Some(&item) = self.items.any_sampler.get(&(texture, dimension))
        {
            return Value::name(&self.use_item(item));
        }
        let glsl_type = match dimension {
            Dimension::Two => "sampler2D",
            Dimension::Three => "sampler3D",
            Dimension::Cube => "samplerCube",
            Dimension::TwoArray => "sampler2DArray",
        };
        let name = |writer: &mut Self| {
            let named = texture.filter(|_| !is_old_style).into_iter().chain(sampler);
            let joined = named.map(|slot| writer.slot_name(slot)).collect::<Vec<_>>().join("_");
            writer.file_scope_name(writer.names.legal(joined.trim_end_matches(']')))
        };
        let declare = |_: &mut Self, name: &str| format!("uniform highp {glsl_type} {name};\n");
        let item = self.item(Key::Sampler(texture, sampler, dimension), Section::Uniforms, name, declare);
        if self.items[item].sampler.is_none() {
            self.items.any_sampler.extend(texture.map(|texture| ((texture, dimension), item)));
            self.items[item].sampler = Some(Sampler {
                name: texture.or(sampler).map(|slot| self.slot_name(slot)).unwrap_or_default(),
                glsl: self.items[item].name.to_string(),
                glsl_type: glsl_type.into(),
                states: declaration.map(|declaration| states(&declaration.states)).unwrap_or_default(),
            });
        }
        Value::name(&self.use_item(item))
    }
}

pub fn states(states: &[crate::hlsl::State]) -> Vec<State> {
    states.iter().map(|state| State { name: state.name.to_string(), value: state.value.to_string() }).collect()
}

fn choose(options: Vec<(Option<Value>, Value)>) -> Value {
    let chain = options.into_iter().rev().reduce(|(_, otherwise), (test, value)| {
        (None, test.map_or(value.clone(), |test| test.conditional(value, otherwise)))
    });
    chain.map_or_else(Value::nothing, |(_, value)| value)
}
