//! The profiles that a target refuses, and those to write in their place.

use alloc::{format, string::String, vec::Vec};

use super::causes;
use crate::{
    diagnostic::{Finding, List, Repair},
    hlsl::{Ident, Profile, effect::Effect, profile::Tier},
    target::Target,
};

/// Says it once for each profile.
pub fn check(effect: &Effect, target: Target, findings: &mut Vec<Finding>) {
    let all = effect.profiles();
    let [opengl, directx, fna] = target.family();
    let is_refused = |profile: Profile| profile.is_direct3d_9() == target.is_directx();
    let refused: Vec<_> = all.iter().copied().filter(|&(profile, _)| is_refused(profile)).collect();
    let mut said = Vec::new();
    for &(profile, name) in &all {
        if said.contains(&profile) {
            continue;
        }
        said.push(profile);
        let text = name.text.to_ascii_lowercase();
        if !is_refused(profile) {
            if profile.tier == Tier::One && !profile.is_vertex {
                let finding = causes::profile_dropped(name.span, &text);
                findings.push(finding.suggest(Some("ps_2_0").filter(|_| name.is_written_out())));
            }
            continue;
        }
        let (mut finding, others): (_, &[_]) = match target {
            Target::Fna => (causes::profile_too_new(name.span, &text), &[]),
            _ if target.is_directx() => (causes::profile_too_old(name.span, &text), &[opengl, fna]),
            _ => (causes::profile_not_for_opengl(name.span, &text), &[directx]),
        };
        // The others would refuse the remaining passes.
        if refused.len() == all.len() {
            finding.fixes.extend(others.iter().copied().map(Repair::SwitchTarget));
        }
        finding.fixes.extend(replacement(&refused));
        findings.push(finding);
    }
}

/// Whether it says that the target builds no pass of some profile.
pub fn refuses_profile(finding: &Finding) -> bool {
    use causes::is;
    is::profile_too_new(finding) || is::profile_too_old(finding) || is::profile_not_for_opengl(finding)
}

/// Changes them all at once, unless a macro writes one.
fn replacement(refused: &[(Profile, &Ident)]) -> Option<Repair> {
    // The stages of a pass must both be of level 9, or neither.
    let fits_level_9 = refused.iter().all(|(profile, _)| profile.tier <= Tier::Two);
    let newer = if fits_level_9 { "4_0_level_9_1" } else { "4_0" };
    let mut names = Vec::<String>::new();
    let mut edits = Vec::new();
    for &(profile, name) in refused {
        let version = if profile.is_direct3d_9() { newer } else { "3_0" };
        let text = format!("{}_{version}", if profile.is_vertex { "vs" } else { "ps" });
        if !names.contains(&text) {
            names.push(text.clone());
        }
        edits.push((Some(name.span).filter(|_| name.is_written_out())?, text));
    }
    Some(Repair::Replace { title: causes::change_profiles(List::names(names.iter())), edits })
}
