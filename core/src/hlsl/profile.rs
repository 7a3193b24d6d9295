//! The profiles that a pass compiles for, and the toolchain that judges an effect.

use alloc::vec::Vec;

use super::{
    effect::{Effect, ShaderValue},
    flow::causes,
};
use crate::{diagnostic::Finding, source::Span, syntax::Ident, target::Target, types::Precision};

/// Profiles that have the same operations, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    One,
    Two,
    TwoA,
    TwoB,
    Three,
    Level91,
    Level93,
    Four,
    FourOne,
    Five,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    pub is_vertex: bool,
    pub tier: Tier,
}

impl Profile {
    /// `None` for a name that is no profile of fxc's, or one for a software renderer.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let (stage, version) = name.split_once('_').filter(|(stage, _)| matches!(*stage, "vs" | "ps"))?;
        let tier = match version {
            "1_0" | "1_1" | "1_2" | "1_3" | "1_4" => Tier::One,
            "2_0" => Tier::Two,
            "2_a" | "2_x" => Tier::TwoA,
            "2_b" => Tier::TwoB,
            "3_0" => Tier::Three,
            "4_0_level_9_0" | "4_0_level_9_1" | "4_0_level_9_2" => Tier::Level91,
            "4_0_level_9_3" => Tier::Level93,
            "4_0" => Tier::Four,
            "4_1" => Tier::FourOne,
            "5_0" | "5_1" => Tier::Five,
            _ => return None,
        };
        Some(Self { is_vertex: stage == "vs", tier })
    }

    pub fn is_direct3d_9(self) -> bool {
        self.tier <= Tier::Three
    }

    /// Whether it has real integers. The level 9 profiles run on hardware that has none.
    pub fn has_integers(self) -> bool {
        self.tier >= Tier::Four
    }

    /// What to say of a variable of this precision, given its name and the profile's, if the profile has none such.
    pub fn lack_of(self, precision: Precision) -> Option<fn(Span, &str, &str) -> Finding> {
        match precision {
            Precision::Double if self.tier < Tier::Five => Some(causes::lacking_double),
            Precision::Minimum if self.is_direct3d_9() => Some(causes::lacking_minimum_precision),
            _ => None,
        }
    }

    /// Whether a branch or a loop can depend on any value.
    pub fn has_flow_control(self) -> bool {
        let is_extended = self.is_vertex && matches!(self.tier, Tier::TwoA | Tier::Level93);
        self.tier == Tier::Three || self.has_integers() || is_extended
    }

    /// Whether a `bool` uniform can pick a branch, and an `int` uniform count a loop.
    pub fn has_static_flow_control(self) -> bool {
        self.has_flow_control() || (self.is_vertex && self.tier > Tier::One)
    }
}

impl Effect {
    /// Every profile that a pass or a shader variable names.
    pub(super) fn profiles(&self) -> Vec<(Profile, &Ident)> {
        let passes = self.techniques.iter().flat_map(|technique| &technique.passes);
        let in_passes = passes.flat_map(|pass| [&pass.vertex, &pass.pixel]);
        let in_variables = self.shaders.iter().flat_map(|variable| variable.elements.iter().flatten());
        let mut profiles = Vec::new();
        for value in in_passes.chain(in_variables) {
            if let Some(ShaderValue::Compile(it)) = value {
                profiles.extend(Profile::parse(&it.profile.text).map(|profile| (profile, &it.profile)));
            }
        }
        profiles
    }

    pub(super) fn oldest_profile(&self) -> Option<(Profile, &Ident)> {
        self.profiles().into_iter().min_by_key(|(profile, _)| profile.tier)
    }
}

/// Who judges a file that has techniques.
#[derive(Clone, Copy, Debug)]
pub struct Toolchain {
    pub target: Target,
    /// Whether a pass is of shader model 3 or lower.
    pub has_old_pass: bool,
}

impl Toolchain {
    pub(super) fn of(effect: &Effect, target: Target) -> Option<Self> {
        effect.techniques.first()?;
        let has_old_pass = effect.oldest_profile().is_some_and(|(profile, _)| profile.is_direct3d_9());
        Some(Self { target, has_old_pass })
    }

    /// Whether fxc runs with its flag for old code, which allows writes to uniforms, and `half` ones.
    pub fn is_lenient(self) -> bool {
        self.target.is_directx() || !self.has_old_pass
    }
}
