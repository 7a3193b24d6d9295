//! Reads of textures, and the profiles that lack them.

use alloc::vec::Vec;

use super::{
    Followed, Machine, causes,
    fault::Fault,
    value::{Id, Kind, Origin, Value, ZERO},
};
use crate::{
    diagnostic::Finding,
    hlsl::{Profile, profile::Tier, tree::*},
    source::Span,
    types::{Dimension, Scalar},
};

impl Machine<'_> {
    pub(super) fn texture(&mut self, id: ExprId, access: &TextureAccess) -> Followed<Vec<Id>> {
        let Expr { kind, ty, span } = &self.module[id];
        let mut operands = Vec::new();
        kind.for_each_operand(|operand| operands.push(operand));
        let mut values = self.values_of(&operands)?;
        if let Some(packed) = access.packed.filter(|_| self.is(Profile::is_direct3d_9)) {
            values.push(self.value(packed)?);
        } else if access.is_one_wide {
            values.iter_mut().for_each(|value| value.truncate(1));
        }
        let all = self.values.all_of(&values.concat());
        let read = self.values.add(Value { is_doubtful: false, ..self.values.computed(all, ZERO) });
        let mut component = self.values.computed(read, ZERO);
        if matches!(access.operation, TextureOperation::Size { .. }) {
            component.is_doubtful = true;
        }
        let result = (0..self.count(ty)?).map(|_| self.values.add(component)).collect();

        let Some((profile, profile_name)) = self.profile else { return Ok(result) };
        let name = self.module.intrinsic_of(id).unwrap_or("Load");
        if let Some(finding) = lack(access, name, profile, profile_name, *span) {
            self.refuse_if_used(read, Fault::Other(finding), true);
            return Ok(result);
        }
        if profile.is_vertex && profile.is_direct3d_9() && self.module.toolchain.is_some_and(|it| it.target.is_opengl())
        {
            self.refuse_if_used(read, Fault::Other(causes::sampler_in_vertex_shader(*span)), true);
        }
        if let TextureOperation::Sample { coordinates, level, offset } = access.operation {
            let value_of = |id| operands.iter().position(|&operand| operand == id).map_or(&[][..], |at| &values[at]);
            let is_bad = |&id: &Id| {
                let value = self.values[id];
                value.is_open() || value.constant().is_some_and(|texels| !(-8.0..8.0).contains(&texels))
            };
            if let Some(offset) = offset.filter(|&offset| value_of(offset).iter().any(is_bad)) {
                let finding = causes::offset_not_small_constant(self.module[offset].span);
                self.refuse_if_used(read, Fault::Other(finding), true);
            }
            if self.scalar_of(id) != Scalar::Float && name.starts_with("Sample") && profile.has_integers() {
                self.refuse_if_used(read, Fault::Other(causes::integers_sampled(*span, name)), true);
            }
            if let (None, Some(sampler)) = (access.texture, access.sampler.filter(|_| self.path.is_sure())) {
                self.samples.extend(value_of(sampler).iter().map(|&sampler| (sampler, access.dimension, read, *span)));
            }
            if matches!(level, Level::Implicit | Level::Bias(_)) {
                let is_computed =
                    |&id: &Id| self.values[id].origin == Origin::Varying && self.values[id].kind != Kind::Given;
                let is_computed = !name.ends_with("proj") && value_of(coordinates).iter().any(is_computed);
                self.note_gradient(*span, is_computed.then_some(read));
            }
        }
        Ok(result)
    }

    /// `computed_read` is a sample at coordinates that the shader has computed.
    pub(super) fn note_gradient(&mut self, span: Span, computed_read: Option<Id>) {
        if !self.path.is_sure() {
            return;
        }
        self.seen.gradients += 1;
        self.seen.last_gradient = span;
        if computed_read.is_some() {
            self.seen.computed_gradients += 1;
            self.seen.last_computed_read = computed_read;
        }
    }
}

/// `name` is the intrinsic or the method as it was written.
fn lack(access: &TextureAccess, name: &str, profile: Profile, profile_name: &str, span: Span) -> Option<Finding> {
    let tier = profile.tier;
    let needs = |version| Some(causes::lacking_operation(span, name, profile_name, version));
    let is_level_9 = matches!(tier, Tier::Level91 | Tier::Level93);
    if profile.is_vertex && (tier < Tier::Three || is_level_9) {
        return needs(if is_level_9 { "4_0" } else { "3_0" });
    }
    if name.starts_with("Gather") {
        return match name {
            "Gather" | "GatherRed" if tier >= Tier::FourOne => None,
            "Gather" => needs("4_1"),
            _ => needs("5_0").filter(|_| tier < Tier::Five),
        };
    }
    let TextureOperation::Sample { level, offset, .. } = access.operation else {
        return needs("4_0").filter(|_| !profile.has_integers());
    };
    if !profile.has_integers() && access.dimension == Dimension::TwoArray {
        return Some(causes::lacking_operation(span, "Texture2DArray", profile_name, "4_0"));
    } else if !profile.has_integers() && offset.is_some() {
        return Some(causes::lacking_offset(span, profile_name));
    } else if name.starts_with("SampleCmp") && profile.is_direct3d_9() {
        return needs("4_0_level_9_1");
    }
    match level {
        Level::Implicit | Level::Bias(_) if profile.is_vertex => Some(causes::mip_level_in_vertex_shader(span, name)),
        Level::Gradient(..) if profile.is_vertex && tier == Tier::Three => needs("4_0"),
        Level::Gradient(..) if tier <= Tier::Two => needs("3_0"),
        Level::Gradient(..) if tier == Tier::Level91 => needs("4_0_level_9_3"),
        Level::Explicit(_) if tier < Tier::Three => needs("3_0"),
        Level::Explicit(_) if is_level_9 && !name.starts_with("SampleCmp") => needs("4_0"),
        _ => None,
    }
}
