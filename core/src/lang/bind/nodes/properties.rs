//! The arguments of a node that are written into it: constants, words and asset paths.

use alloc::string::String;

use super::Draft;
use crate::{
    builtins::{Enum, Property, PropertyKind},
    diagnostic::{Code, Finding, List},
    lang::{
        asset::object_path,
        bind::{Binder, causes, expressions::parse_swizzle, legacy::Rule, phrases},
        bound::{Constant, PropertyValue},
        spellings::truth,
    },
    source::Span,
    syntax::{ExprId, ExprKind, Ident},
};

/// Names of spaces that only 1.x had, each with the engine's.
const OLD_SPACES: [(&str, &str); 5] = [
    ("AbsoluteWorld", "World"),
    ("CameraRelativeWorld", "TranslatedWorld"),
    ("FirstPerson", "FirstPersonTranslatedWorld"),
    ("Particle", "Instance"),
    ("InstanceParticle", "Instance"),
];

pub fn parse_number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches(['f', 'F']).parse().ok().filter(|number: &f64| number.is_finite())
}

/// Unreal reads a setting's number up to the first character that it cannot use.
pub fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let digits = text.split(|it: char| !it.is_ascii_digit() && !"+-.".contains(it)).next()?;
    parse_number(text).or_else(|| parse_number(digits))
}

/// Unreal's `(R=1,B=0.5)`, whose keys come in any order, or a plain list of numbers.
fn parse_vector(text: &str) -> Option<Constant> {
    let list = text.split_once('(').map_or(text, |(_, list)| list).trim().trim_end_matches(')');
    let mut vector = Constant { lanes: [0.0; 4], width: 0 };
    for (position, part) in list.split(',').enumerate() {
        let (lane, number) = match part.split_once('=') {
            Some((key, number)) => (parse_swizzle(key.trim())?.components()[0].into(), number),
            None => (position, part),
        };
        *vector.lanes.get_mut(lane)? = parse_number(number)?;
        vector.width = if number == part { lane as u8 + 1 } else { 4 };
    }
    Some(vector)
}

impl Binder<'_> {
    pub(super) fn property_argument(&mut self, draft: &mut Draft, property: &'static Property, id: ExprId) {
        let span = self.tree[id].span;
        let name = property.name();
        let is_number =
            matches!(property.kind, PropertyKind::Number(_) | PropertyKind::Vector(_) | PropertyKind::Bool(_));
        let value = match self.word(id).or_else(|| self.path_call(id)) {
            Some(text) if name == "Texture" && self.is_declared(id) => {
                self.report(causes::value_as_texture_path(span, &text));
                None
            }
            Some(text) if !is_number || matches!(self.tree[id].kind, ExprKind::String(_)) => {
                self.property_from_text(property, &text, span)
            }
            _ if is_number => self.property_from_constant(draft, property, id),
            _ if matches!(self.tree[id].kind, ExprKind::Error) => None,
            _ => {
                self.report(causes::takes_word(span, name).help(match property.kind {
                    PropertyKind::Enum(values, _) => phrases::write_one_of(List::names(values.values.iter().copied())),
                    _ => phrases::quote_the_text(),
                }));
                None
            }
        };
        draft.is_broken |= value.is_none();
        draft.written.push((name, span));
        draft.call.properties.extend(value.map(|value| (name.into(), value)));
    }

    fn is_declared(&self, id: ExprId) -> bool {
        matches!(&self.tree[id].kind, ExprKind::Name(name) if self.lookup(&name.text).is_some())
    }

    fn property_from_constant(&mut self, draft: &Draft, property: &Property, id: ExprId) -> Option<PropertyValue> {
        let value = self.value(id);
        match (value.constant(), property.kind) {
            (Some(constant), PropertyKind::Bool(_)) => return Some(PropertyValue::Bool(constant.lanes[0] != 0.0)),
            (Some(constant), PropertyKind::Number(_)) => {
                return Some(PropertyValue::Number(Constant::scalar(constant.lanes[0])));
            }
            (Some(constant), _) => return Some(PropertyValue::Number(constant)),
            (None, _) if value.is_error() => return None,
            (None, _) => {}
        }
        let name = property.name();
        let finding = causes::property_not_constant(value.span, name);
        self.report(match draft.call.class.and_then(|class| class.pins.iter().find(|pin| pin.twin == Some(name))) {
            Some(pin) => finding.help(phrases::use_twin_pin(pin.name())),
            None => finding,
        });
        None
    }

    pub fn property_from_text(&mut self, property: &Property, text: &str, span: Span) -> Option<PropertyValue> {
        let (value, refusal): (_, fn(Code, Span, &str) -> Finding) = match property.kind {
            PropertyKind::Text => return Some(PropertyValue::Text(text.into())),
            PropertyKind::Enum(values, _) => return self.enum_value(property.name(), values, text.trim(), span),
            PropertyKind::Asset => {
                return Some(PropertyValue::Text(
                    self.asset(text, span, causes::PROPERTY_ASSET).unwrap_or_default().into(),
                ));
            }
            PropertyKind::Bool(_) => (truth(text).map(PropertyValue::Bool), causes::takes_truth),
            PropertyKind::Number(_) => {
                (parse_number(text).map(Constant::scalar).map(PropertyValue::Number), causes::takes_number)
            }
            PropertyKind::Vector(_) => (parse_vector(text).map(PropertyValue::Number), causes::takes_vector),
        };
        if value.is_none() {
            self.report(refusal(causes::PROPERTY_VALUE, span, property.name()));
        }
        value
    }

    /// The object path of a reference, whose faults DreamShader reports under `wrapper`. `None` names no asset.
    pub fn asset(&mut self, reference: &str, span: Span, wrapper: Code) -> Option<String> {
        if reference.trim().eq_ignore_ascii_case("None") {
            return None;
        }
        object_path(reference, span).map_err(|finding| self.report(finding.wrapped_in(wrapper))).ok()
    }

    fn enum_value(&mut self, property: &str, values: &'static Enum, word: &str, span: Span) -> Option<PropertyValue> {
        let span = self.inside_quotes(span);
        let found = values.find(word);
        if let Some(found) = found.as_ref().filter(|found| found.is_exact) {
            return Some(PropertyValue::Text(found.spelling.into()));
        }
        let old_space = OLD_SPACES.iter().find(|(old, _)| old.eq_ignore_ascii_case(word));
        let loose = found
            .or_else(|| values.find(word.split_once('_')?.1))
            .or_else(|| values.find(old_space?.1))
            .map(|found| found.spelling);
        let finding = match loose {
            Some(meant) if self.frame.is_legacy => causes::loose_enum_value(span, word, meant),
            _ if loose.is_some() || values.is_complete => {
                causes::not_a_value(causes::UNKNOWN_ENUM_VALUE, span, word, property)
            }
            _ => causes::unchecked_enum_value(span, word),
        };
        let value = (!finding.is_error()).then(|| PropertyValue::Text(loose.unwrap_or(word).into()));
        if let Some(meant) = loose.filter(|_| self.frame.is_legacy) {
            self.allow_spelling(Rule::EnumValue, &Ident { text: word.into(), span }, meant);
        }
        let known = || values.values.iter().copied();
        self.report(
            finding
                .help(phrases::values_are(List::names(known())))
                .suggest(loose.or_else(|| self.suggestions.nearest(word, known()))),
        );
        value
    }
}
