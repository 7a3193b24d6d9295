//! The states of passes and samplers.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{causes, missing_semicolon, state_tables::*};
use crate::{
    diagnostic::{Finding, List, change_to, nearest},
    hlsl::{effect::Effect, tree::*},
    syntax::{Declaration, StateAssignment, TypeRefKind},
    target::Target,
};

pub fn check(effect: &Effect, declarations: &[&Declaration], module: &Module, target: Target, out: &mut Vec<Finding>) {
    let is_global = |variable: &&Variable| matches!(variable.storage, Storage::Uniform | Storage::Static);
    let globals = module.variables.iter().filter(is_global).map(|variable| variable.name.text.as_str()).collect();
    let mut judge = Judge { target, globals, findings: out };
    for pass in effect.techniques.iter().flat_map(|technique| &technique.passes) {
        judge.states(&pass.states, false);
    }
    // MonoGame's parser leaves a `SamplerComparisonState` to fxc, which ignores its states.
    let is_sampler = |declaration: &&&Declaration| match &declaration.ty.kind {
        TypeRefKind::Named { name, .. } => {
            holds("sampler sampler1D sampler2D sampler3D samplerCUBE SamplerState", &name.text)
        }
        TypeRefKind::Struct(_) => false,
    };
    for declarator in declarations.iter().filter(is_sampler).flat_map(|declaration| &declaration.declarators) {
        judge.states(&declarator.states, true);
    }
}

struct Judge<'a> {
    target: Target,
    globals: HashSet<&'a str>,
    findings: &'a mut Vec<Finding>,
}

impl Judge<'_> {
    fn states(&mut self, states: &[StateAssignment], is_of_sampler: bool) {
        let name = |state: &StateAssignment| state.name.text.to_ascii_lowercase();
        let last: HashMap<_, _> = states.iter().map(|state| (name(state), state.span)).collect();
        for state in states {
            // fxc reads only the last value that a state is given.
            let is_read = self.target != Target::Fna || last[&name(state)] == state.span;
            self.state(state, is_of_sampler, is_read);
        }
    }

    fn state(&mut self, state: &StateAssignment, is_of_sampler: bool, is_read: bool) {
        let table = if is_of_sampler { SAMPLER_STATES } else { RENDER_STATES };
        let finding = match table.iter().find(|known| holds(known.names, &state.name.text)) {
            Some(known) => self.value(state, known).filter(|_| is_read),
            None => self.other_state(state, is_of_sampler),
        };
        let semicolon = (!state.has_semicolon).then(|| missing_semicolon(state.span, self.target));
        finding.into_iter().chain(semicolon).for_each(|finding| finding.add_to(self.findings));
    }

    /// A state that MonoGame lacks.
    fn other_state(&self, state: &StateAssignment, is_of_sampler: bool) -> Option<Finding> {
        let Ident { text: name, span } = &state.name;
        // A pass of Direct3D 9's can set a sampler's states too.
        let is_of_pass = holds(OTHER_RENDER_STATES, name) || is_in_family(RENDER_FAMILIES, name) || is_state(name);
        let is_known = holds(OTHER_SAMPLER_STATES, name) || (is_of_pass && !is_of_sampler);
        let table = if is_of_sampler { SAMPLER_STATES } else { RENDER_STATES };
        if !is_known {
            let names = table.iter().flat_map(|known| known.names.split(' '));
            return Some(causes::unknown_state(*span, name).suggest(nearest(name, names)));
        } else if self.target == Target::Fna {
            return None;
        }
        let finding = causes::state_not_for_monogame(*span, name);
        if let Some(ours) = usual_mistake(name) {
            return Some(finding.suggest(Some(ours)));
        }
        let is_alpha_test = holds("AlphaTestEnable AlphaFunc AlphaRef", name);
        let help = if is_alpha_test { causes::clip_in_shader() } else { causes::set_in_game() };
        Some(finding.help(help).fix(causes::remove(), state.span, ""))
    }

    fn value(&self, state: &StateAssignment, known: &Known) -> Option<Finding> {
        let name = &state.name.text;
        let Ident { text: value, span } = &state.value;
        let is_word = value.starts_with(char::is_alphabetic) && value.chars().all(|c| c.is_alphanumeric() || c == '_');
        let is_constant =
            holds(known.words, value) || holds(known.other_words, value) || holds("true false NULL", value);
        let is_new_filter = name.eq_ignore_ascii_case("Filter") && is_in_family(FILTER_FAMILIES, value);
        let is_unknown = is_word && !is_constant && !is_new_filter && !self.globals.contains(value.as_str());
        let is_fna = self.target == Target::Fna;
        if known.form == Form::Texture {
            if is_fna {
                return (is_unknown && state.is_bracketed).then(|| causes::unknown_texture(*span, value));
            }
            let finding = || causes::texture_without_brackets(*span, value);
            let mended = format!("<{value}>");
            return (!state.is_bracketed).then(|| finding().fix(change_to(&mended), *span, &*mended));
        }
        if is_unknown && !state.is_bracketed {
            return Some(with_advice(causes::unknown_value(*span, value, name), state, known));
        } else if is_fna {
            let is_lacking = known.form == Form::Channels && holds("All None", value);
            return is_lacking.then(|| causes::state_not_for_fna(*span, value));
        } else if state.is_bracketed || !fits(known, value) {
            return Some(with_advice(causes::value_not_for_monogame(*span, value, name), state, known));
        }
        if name.eq_ignore_ascii_case("BlendOp") && !value.eq_ignore_ascii_case("Add") {
            return Some(causes::blend_operation_for_alpha(state.name.span));
        }
        (known.form == Form::Channels && value == "1").then(|| causes::write_mask_as_switch(*span))
    }
}

/// Whether MonoGame's parser takes the value.
fn fits(known: &Known, value: &str) -> bool {
    let is_word = |value: &str| holds(known.words, value) || (known.form != Form::Word && holds("0 1", value));
    match known.form {
        Form::Word | Form::Switch | Form::Texture => is_word(value),
        Form::Channels => value.split('|').all(is_word),
        Form::Number => {
            let digits = value.trim_start_matches(['+', '-']).trim_end_matches(['f', 'F']);
            digits.ends_with(|c: char| c.is_ascii_digit()) && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
        }
        Form::Color => value.get(..2).is_some_and(|start| holds("0x", start)) && [8, 10].contains(&value.len()),
    }
}

fn with_advice(finding: Finding, state: &StateAssignment, known: &Known) -> Finding {
    let value = &state.value.text;
    if known.words.is_empty() {
        return finding.help(causes::write_plain_value());
    }
    let words = || known.words.split(' ');
    // The spellings of C# and of Direct3D 10.
    let shortened = [("Source", "Src"), ("Inverse", "Inv"), ("Destination", "Dest"), ("Saturation", "Sat"), ("_", "")];
    let short = shortened.iter().fold(String::from(value.as_str()), |text, (long, short)| text.replace(long, short));
    let short = usual_mistake(value).unwrap_or(&short);
    let likely = words().find(|word| word.eq_ignore_ascii_case(short)).or_else(|| nearest(value, words()));
    let finding = finding.suggest(likely.filter(|_| !state.is_bracketed));
    finding.help(causes::takes(&state.name.text, List::of(words().map(|word| format!("`{word}`")))))
}

fn usual_mistake(word: &str) -> Option<&'static str> {
    USUAL_MISTAKES.iter().find(|(written, _)| written.eq_ignore_ascii_case(word)).map(|&(_, ours)| ours)
}
