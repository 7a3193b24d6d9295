//! The registers of the uniforms and samplers that a shader uses.

use alloc::{collections::BTreeMap, vec::Vec};
use hashbrown::HashMap;

use super::{Machine, causes, value::Used};
use crate::{
    hlsl::{Profile, profile::Tier, tree::*},
    target::Target,
    types::{Scalar, Type},
};

const SAMPLER_REGISTERS: u32 = 16;

impl Machine<'_> {
    pub(super) fn check_registers(&mut self, used: &Used) {
        let Some((profile, _)) = self.profile else { return };
        // The components are in order, so each uniform ends up with its last.
        let components = self.uniforms.iter().filter(|(_, id)| used.has(**id));
        let last_used: BTreeMap<_, _> = components.map(|(&component, _)| component).collect();
        self.check_bindings(profile, &last_used);
        self.check_constants(profile, &last_used);
        self.check_dimensions(used);
    }

    fn check_bindings(&mut self, profile: Profile, last_used: &BTreeMap<VariableId, usize>) {
        let module = self.module;
        let mut owners = HashMap::<_, &Variable>::new();
        for (&id, &last) in last_used {
            let variable = &module[id];
            let Some(register) = &variable.register else { continue };
            let text = register.text.to_ascii_lowercase();
            let (Some(bank), Some(Ok(first))) = (text.chars().next(), text.get(1..).map(str::parse::<u32>)) else {
                continue;
            };
            let name = &variable.name.text;
            let is_alone = || self.samples.iter().any(|sample| self.uniforms.get(&(id, last)) == Some(&sample.0));
            // Of an array only the elements in use take registers, so arrays are left out.
            match &variable.ty {
                // Beside a texture object, Direct3D 9 takes the texture's register.
                Type::Sampler(_) if profile.is_direct3d_9() && !is_alone() => continue,
                Type::Sampler(_) if bank != 's' || first >= SAMPLER_REGISTERS => {
                    self.report(causes::no_sampler_register(register.span, name, &register.text), true);
                    continue;
                }
                Type::Sampler(_) => {}
                Type::Texture(_) if bank == 't' && !profile.is_direct3d_9() => {}
                Type::Numeric(numeric) if numeric.scalar == Scalar::Float && self.lacks_constant(bank, first) => {
                    self.report(causes::no_constant_register(register.span, name, &text, self.profile_name()), true);
                    continue;
                }
                Type::Numeric(_) if bank == 'c' && profile.is_direct3d_9() => {}
                _ => continue,
            }
            if let Some(owner) = owners.insert((bank, first), variable) {
                let finding = causes::shared_register(register.span, name, &text, &owner.name.text);
                self.report(finding.declared_here(owner.name.span), true);
            }
        }
    }

    /// Whether a float uniform cannot be bound there.
    fn lacks_constant(&self, bank: char, index: u32) -> bool {
        // An effect of FNA's may need the uniform on the CPU alone.
        let is_for_fna = self.module.toolchain.is_some_and(|it| it.target == Target::Fna);
        let is_past_the_end = bank == 'c' && index >= 224 && self.is(|profile| !profile.is_vertex);
        !is_for_fna && self.is(Profile::is_direct3d_9) && (matches!(bank, 's' | 't' | 'b') || is_past_the_end)
    }

    fn check_constants(&mut self, profile: Profile, last_used: &BTreeMap<VariableId, usize>) {
        let capacity = match profile.tier {
            Tier::Level91 | Tier::Level93 if profile.is_vertex => 256,
            _ if profile.is_vertex => return,
            Tier::Two | Tier::TwoA | Tier::TwoB => 32,
            Tier::Three => 224,
            _ => return,
        };
        // An effect of FNA's computes with uniforms on the CPU, and sends only the results.
        if self.module.toolchain.is_none_or(|it| it.target == Target::Fna) {
            return;
        }
        let is_float =
            |variable: &Variable| variable.ty.innermost().numeric().is_some_and(|it| it.scalar == Scalar::Float);
        let floats = last_used.iter().map(|(&id, &last)| (&self.module[id], last)).filter(|(it, _)| is_float(it));
        let counts: Vec<_> = floats.map(|(variable, last)| (registers_up_to(variable, last), variable)).collect();
        let total = counts.iter().map(|(count, _)| *count).fold(0, u32::saturating_add);
        if let Some((_, largest)) = counts.iter().max_by_key(|(count, _)| *count).filter(|_| total > capacity) {
            self.report(causes::too_many_constants(largest.name.span, total, self.profile_name(), capacity), true);
        }
    }

    fn check_dimensions(&mut self, used: &Used) {
        let mut first_uses = HashMap::new();
        for (sampler, dimension, read, span) in core::mem::take(&mut self.samples) {
            if !used.has(read) {
                continue;
            }
            let (first_dimension, first_span) = *first_uses.entry(sampler).or_insert((dimension, span));
            if first_dimension != dimension {
                self.report(causes::sampler_of_two_kinds(span).label(first_span, causes::first_read()), true);
            }
        }
    }
}

/// The fewest constant registers that hold a uniform as far as one of its components.
fn registers_up_to(variable: &Variable, component: usize) -> u32 {
    let Some(numeric) = variable.ty.innermost().numeric() else { return 1 };
    let (rows, columns) = numeric.shape.size();
    let of_matrix = if variable.interface.is_row_major { rows } else { columns };
    let each = if numeric.is_matrix() { of_matrix } else { 1 };
    let element = (component / usize::from(numeric.components())) as u32;
    element.saturating_mul(each.into()).saturating_add(1)
}
