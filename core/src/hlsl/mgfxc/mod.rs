//! The verdict on a file with techniques, beyond the checker's: fxc's on each shader that a pass compiles, and what
//! MonoGame's own parts refuse or lose. The first gives errors. The second gives warnings, since another target may
//! take the file.

pub mod causes;
mod profiles;
mod spelling;
mod state_tables;
mod states;
mod uniforms;

use alloc::{rc::Rc, vec::Vec};
use hashbrown::{HashMap, HashSet};

pub use profiles::refuses_profile;
pub use spelling::check_tokens;

use super::{
    Profile, Toolchain,
    effect::{Definition, Effect, Quirk},
    flow::{self, Budget},
    tree::*,
};
use crate::{
    diagnostic::{Finding, has_errors},
    source::Span,
    syntax::{Declaration, Item},
    target::Target,
};

/// A gate in `scripts/lib/parts.mjs`.
#[inline(never)]
pub fn judge(effect: &Effect, toolchain: Toolchain, module: &mut Module, findings: &mut Vec<Finding>) {
    if has_errors(findings) {
        return;
    }
    let mut declarations = Vec::new();
    global_declarations(&effect.definitions, &mut declarations);
    let mut own = Vec::new();
    profiles::check(effect, toolchain.target, &mut own);
    follow_shaders(module, &mut own);
    own.extend(effect.quirks.iter().filter_map(|&(quirk, span)| about_quirk(quirk, span, toolchain.target)));
    states::check(effect, &declarations, module, toolchain.target, &mut own);
    if toolchain.target.is_opengl() {
        uniforms::check(&declarations, module, &mut own);
    }
    // The checker warns where only the flow can be sure, and one path can be sure of what another is not.
    let errors: HashSet<_> = own.iter().filter(|it| it.is_error()).map(|it| (it.span, it.code)).collect();
    own.into_iter().for_each(|finding| finding.add_to(findings));
    findings.retain(|it| it.is_error() || !errors.contains(&(it.span, it.code)));
}

fn global_declarations<'e>(definitions: &'e [Definition], declarations: &mut Vec<&'e Declaration>) {
    for definition in definitions {
        match definition {
            Definition::Item { item: Item::Declaration(declaration), .. } => declarations.push(declaration),
            Definition::Namespace { definitions, .. } => global_declarations(definitions, declarations),
            Definition::Item { .. } => {}
        }
    }
}

fn follow_shaders(module: &mut Module, findings: &mut Vec<Finding>) {
    let mut techniques = core::mem::take(&mut module.techniques);
    let mut budget = Budget::of(module);
    let mut usages = HashMap::new();
    for pass in techniques.iter_mut().flat_map(|technique| &mut technique.passes) {
        for (shader, is_vertex) in [(&mut pass.vertex, true), (&mut pass.pixel, false)] {
            let Some(shader) = shader else { continue };
            // A profile of the other stage is reported with the layout.
            let Some(profile) = Profile::parse(&shader.profile.text).filter(|it| it.is_vertex == is_vertex) else {
                continue;
            };
            let key = (shader.function, profile, shader.arguments.clone());
            let usage =
                usages.entry(key).or_insert_with(|| flow::judge(module, shader, &mut budget, findings).map(Rc::new));
            shader.usage.clone_from(usage);
        }
    }
    module.techniques = techniques;
    for shader in &module.held_shaders {
        let Some(profile) = Profile::parse(&shader.profile.text) else { continue };
        let mut own = Vec::new();
        usages.entry((shader.function, profile, shader.arguments.clone())).or_insert_with(|| {
            flow::judge(module, shader, &mut budget, &mut own);
            None
        });
        // Shaders of one array share most of their code.
        own.retain(|new| {
            !findings.iter().any(|old| (old.span, old.code) == (new.span, new.code) && old.is_error() >= new.is_error())
        });
        own.into_iter().for_each(|finding| finding.add_to(findings));
    }
}

fn about_quirk(quirk: Quirk, span: Span, target: Target) -> Option<Finding> {
    let is_fna = target == Target::Fna;
    Some(match quirk {
        Quirk::MissingSemicolon => missing_semicolon(span, target),
        Quirk::SemicolonAfterPass => {
            let cause = if is_fna { causes::stray_semicolon_for_fxc } else { causes::stray_semicolon };
            cause(span).fix(causes::remove(), span, "")
        }
        Quirk::NewTechnique if is_fna => causes::new_technique_for_fna(span),
        _ if is_fna => return None,
        Quirk::NewTechnique => causes::new_technique(span),
        Quirk::Annotations => causes::annotations(span).fix(causes::remove(), span, ""),
        Quirk::Arguments => causes::compile_arguments(span),
        Quirk::NullShader => causes::null_shader(span).fix(causes::remove(), span, ""),
        Quirk::OtherShader => causes::other_shader(span),
    })
}

/// `span` is what the `;` should follow.
fn missing_semicolon(span: Span, target: Target) -> Finding {
    let cause = if target == Target::Fna { causes::missing_semicolon_for_fxc } else { causes::missing_semicolon };
    cause(span).fix(causes::add_semicolon(), span.at_end(), ";")
}
