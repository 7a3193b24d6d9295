//! The settings of a material, from `#pragma material`, a 1.x `Settings` section or `#pragma instance`.

use hashbrown::HashMap;
use smol_str::StrExt;

use crate::{
    builtins::{self, SETTINGS, SettingKind},
    diagnostic::{Code, Finding, List, nearest},
    lang::{
        ast::Setting,
        bind::{
            Binder, causes,
            nodes::{leading_number, parse_number},
            phrases,
        },
        bound::{Product, Settings},
        spellings::truth,
    },
};

/// How the names of the engine's other common settings start, in lower case. None of them changes a preview.
const ENGINE_FAMILIES: &str = "usedwith blendable allow alwaysevaluate cast contactshadows displacement dither enable \
 floatprecision haspixelanimation isblendable issky isthinsurface lightingmode materialdecal maxworldposition \
 numcustomizeduvs output phys refraction screenspace shadingrate stencil subsurfaceprofile translucency \
 userscenetexture writeonlyalpha";

/// DreamShader finds a bad value while it builds the material.
fn while_building(finding: Finding) -> Finding {
    finding.wrapped_in(causes::WHILE_BUILDING)
}

impl Binder<'_> {
    pub fn check_repeated_keys(&mut self, written: &[&Setting], code: Code) {
        let mut seen = HashMap::new();
        for Setting { key, .. } in written {
            if let Some(first) = seen.insert(key.text.to_ascii_lowercase_smolstr(), key.span) {
                self.report(
                    causes::key_set_twice(code, key.span, &key.text, self.line_of(first, key.span))
                        .label(first, phrases::first_set_here()),
                );
            }
        }
    }

    pub fn apply_settings(&mut self, written: &[&Setting], settings: &mut Settings) {
        let has = |key: &str| written.iter().any(|setting| setting.key.text.eq_ignore_ascii_case(key));
        let outranked = [("domain", has("MaterialDomain")), ("rendertype", has("BlendMode"))];
        for &setting in written {
            let key = setting.key.text.to_ascii_lowercase_smolstr();
            settings.written.push((setting.key.text.clone(), setting.value.text.as_str().into()));
            let known = builtins::Setting::find(&key).or_else(|| builtins::Setting::find(key.strip_prefix('b')?));
            match known {
                None => self.unknown_setting(setting, &key),
                Some(_) if outranked.contains(&(&key, true)) => {}
                Some(known) if known.choices().is_empty() => self.apply_value(setting, known, settings),
                // `Blend_Mode` and its like are dropped.
                Some(known) if known.names.all().any(|name| name.eq_ignore_ascii_case(&key)) => {
                    self.apply_choice(setting, known, settings)
                }
                Some(_) => {}
            }
        }
    }

    fn unknown_setting(&mut self, Setting { key, .. }: &Setting, lower: &str) {
        let bare = lower.replace('_', "");
        if !ENGINE_FAMILIES
            .split(' ')
            .any(|family| bare.starts_with(family) || bare.trim_start_matches('b').starts_with(family))
        {
            let near = self.suggestions.nearest(&key.text, SETTINGS.iter().flat_map(|setting| setting.names.all()));
            self.report(causes::unknown_setting(key.span, &key.text).suggest(near));
        }
    }

    fn apply_value(&mut self, Setting { key, value }: &Setting, known: &builtins::Setting, settings: &mut Settings) {
        let number = leading_number(&value.text);
        let flag = truth(&value.text).or(parse_number(&value.text).map(|number| number != 0.0));
        let finding = match (known.name(), known.kind, flag, number) {
            (_, SettingKind::Bool(_), None, _) => causes::takes_truth(causes::SETTING_VALUE, value.span, &key.text),
            (_, SettingKind::Number(_), _, None) => causes::takes_number(causes::SETTING_VALUE, value.span, &key.text),
            ("TwoSided", _, Some(flag), _) => return settings.two_sided = flag,
            ("bTangentSpaceNormal", _, Some(flag), _) => return settings.tangent_space_normal = flag,
            ("OpacityMaskClipValue", _, _, Some(number)) => return settings.opacity_mask_clip_value = number,
            _ => return,
        };
        self.report(while_building(finding));
    }

    fn apply_choice(&mut self, Setting { value, .. }: &Setting, known: &builtins::Setting, settings: &mut Settings) {
        let word = value.text.trim();
        let span = self.inside_quotes(value.span);
        let choices = || known.choices().iter();
        let unprefixed = word.split_once('_').and_then(|(_, bare)| known.choice(bare));
        let near = unprefixed.or_else(|| nearest(word, choices().flat_map(|names| names.all())));
        let refusal = |code| causes::not_a_value(code, span, word, known.name());
        let finding = match (known.name(), known.choice(word)) {
            ("Domain", Some(choice)) => return settings.domain = choice,
            ("BlendMode", Some(choice)) => return settings.blend_mode = choice,
            ("ShadingModel", Some(choice)) => return settings.shading_model = choice,
            (_, Some(_)) => return,
            ("Domain", None) => while_building(refusal(causes::UNKNOWN_DOMAIN)),
            ("BlendMode", None) => while_building(refusal(causes::UNKNOWN_BLEND_MODE)),
            ("ShadingModel", None) if near.is_some() || word.is_empty() || word == "FromMaterialExpression" => {
                while_building(refusal(causes::UNKNOWN_SHADING_MODEL))
            }
            ("ShadingModel", None) => causes::custom_shading_model(span, word),
            ("Backend", None) if word.is_empty() => causes::empty_backend(value.span),
            ("Backend", None) if word.eq_ignore_ascii_case("Instance") => {
                return self.report(causes::old_backend_name(span).suggest(Some("ThinCustom")));
            }
            ("Backend", None) => refusal(causes::UNKNOWN_BACKEND),
            (_, None) => refusal(causes::UNKNOWN_CHOICE),
        };
        self.report(finding.help(phrases::values_are(List::names(choices().map(|names| names.first())))).suggest(near));
    }
}

/// What a project with Substrate on makes of the setting `Substrate = Bridge`.
pub fn turn_substrate_on(product: &mut Product) {
    let asks = product.settings.value_of("Substrate").is_some_and(|mode| mode.eq_ignore_ascii_case("Bridge"));
    product.settings.is_bridged = asks && product.settings.domain == "Surface";
}
