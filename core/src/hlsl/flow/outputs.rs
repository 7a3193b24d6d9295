//! The outputs of an entry point that fxc wants set in full. It lets the others through.

use alloc::vec::Vec;

use super::{Followed, Machine, causes, value::BLANK};
use crate::{
    hlsl::{profile::Tier, tree::*},
    types::Type,
};

impl Machine<'_> {
    /// Of an `out` parameter, when the entry point ends.
    pub(super) fn check_output(&mut self, parameter: VariableId) -> Followed<()> {
        let variable = &self.module[parameter];
        let is_needed = self.needed_outputs(&variable.ty, &variable.interface);
        let contents = self.contents(parameter)?;
        if let Some(component) = contents.iter().zip(is_needed).position(|(&id, is_needed)| is_needed && id == BLANK) {
            self.refuse(causes::unset_output(variable.name.span, &self.module.component_name(parameter, component)));
        }
        Ok(())
    }

    /// For each component of an output, whether it must be set.
    pub(super) fn needed_outputs(&self, ty: &Type, interface: &Interface) -> Vec<bool> {
        let Some((profile, _)) = self.profile else { return Vec::new() };
        let count = self.module.components(ty) as usize;
        let semantic = interface.semantic.as_ref().map(|it| it.text.to_ascii_uppercase());
        let is_needed = match (ty, semantic.as_deref().map(|it| it.trim_end_matches('0'))) {
            (Type::Struct(id), None) if count > 0 => {
                let mut all = Vec::new();
                for member in &self.module[*id].members {
                    all.append(&mut self.needed_outputs(&member.ty, &member.interface));
                }
                return all;
            }
            (Type::Numeric(_), Some("POSITION" | "SV_POSITION")) => profile.is_vertex,
            (Type::Numeric(_), Some(_)) if profile.is_vertex || profile.has_integers() => false,
            (Type::Numeric(_), Some(name)) => profile.tier != Tier::Three || matches!(name, "COLOR" | "SV_TARGET"),
            _ => false,
        };
        alloc::vec![is_needed; count]
    }
}
