//! Which pin or property of a node each argument is.

use alloc::format;

use super::Draft;
use crate::{
    builtins::{NodeClass, PinType},
    diagnostic::{Finding, List},
    lang::{
        bind::{Binder, causes, expressions::Destination, legacy::Rule, names::pin_type, phrases},
        bound::{PropertyValue, Type},
        spellings::truth,
    },
    source::{Name, Span},
    syntax::{Argument, ArgumentLabel, ExprId, ExprKind, Ident},
};

/// The pin or property whose display name is `written` with `_` for each space, as in `Diffuse_Albedo`.
fn unspaced(class: &NodeClass, written: &str) -> Option<Name> {
    let name = written.replace('_', "");
    let is_exact =
        class.pin(&name).is_some_and(|it| it.is_exact) || class.property(&name).is_some_and(|it| it.is_exact);
    is_exact.then(|| name.into())
}

/// Whether Unreal may show the pin `written` with a space or a bracket for each `_`. It is known not to on these classes.
fn has_spaced_name(class: &NodeClass, written: &str) -> bool {
    const UNSPACED: &str = "BumpOffset DepthFade DeriveNormalZ Fresnel If MakeMaterialAttributes Noise Normalize \
        ReflectionVectorWS RotateAboutAxis TextureSample TextureSampleParameter2D VectorNoise";
    let parts_words = written.split('_').all(|word| word.starts_with(|first: char| !first.is_ascii_lowercase()));
    let is_known = matches!(written, "World_Position" | "DDX_UVs_" | "DDY_UVs_");
    is_known || (parts_words && !UNSPACED.split(' ').any(|name| name == class.name()))
}

impl<'a> Binder<'a> {
    pub fn node_arguments(&mut self, draft: &mut Draft, given: &[&'a Argument]) {
        for (position, argument) in given.iter().enumerate() {
            match argument.label.as_deref() {
                Some(ArgumentLabel::Name(label)) => self.node_argument(draft, label, argument.value),
                _ => match self.unnamed_argument(draft, argument, position) {
                    Some(label) => self.node_argument(draft, &label, argument.value),
                    None => draft.is_broken = true,
                },
            }
        }
    }

    /// The name that a position or a pin's number stands for.
    #[inline(never)]
    fn unnamed_argument(&mut self, draft: &Draft, argument: &Argument, position: usize) -> Option<Ident> {
        let span = self.argument_span(argument);
        let node = &draft.call.class_name;
        let named = |text: &str| Some(Ident { text: text.into(), span });
        let finding = match (draft.call.class, argument.label.as_deref()) {
            (class, Some(ArgumentLabel::Pin { index, .. })) => match class.map(|it| (it, it.pins.get(*index as usize)))
            {
                Some((_, Some(pin))) => return named(pin.name()),
                Some((class, None)) if class.has_all_pins => causes::pin_out_of_range(span, node, class.pins.len()),
                _ => return named(&format!("Pin[{index}]")),
            },
            (None, _) => return named(&format!("Pin[{position}]")),
            (Some(class), _) => {
                match (class.positional.get(position), class.pins.get(position)) {
                    (Some(name), _) => return named(name),
                    _ if draft.is_broken => return None,
                    _ if !class.positional.is_empty() => {
                        causes::too_many_positional(span, node, List::names(class.positional.iter().copied()))
                    }
                    (_, Some(pin)) => {
                        causes::unnamed_node_argument(span, node, List::names(class.pins.iter().map(|pin| pin.name())))
                            .fix(phrases::name_it(pin.name()), span.at_start(), format!("{} = ", pin.name()))
                    }
                    (_, None) => causes::no_positional(span, node),
                }
            }
        };
        self.report(finding);
        None
    }

    pub fn node_argument(&mut self, draft: &mut Draft, label: &Ident, value: ExprId) {
        let Some(class) = draft.call.class else { return self.unlisted_argument(draft, label, value) };
        let pin = class.pin(&label.text);
        let property = class.property(&label.text);
        let is_exact_property = property.as_ref().is_some_and(|found| found.is_exact);
        if class.name() == "Custom" && !is_exact_property && (property.is_none() || !self.frame.is_legacy) {
            return self.custom_input(draft, label, value);
        }
        let mut converted = class.conversions().flat_map(|conversion| conversion.arguments).map(|(name, _)| *name);
        let is_legacy = self.frame.is_legacy;
        let is_meant = |name: &&str| label.text == *name || (is_legacy && label.text.eq_ignore_ascii_case(name));
        match (pin.filter(|found| found.is_exact || !is_exact_property), property) {
            (Some(found), _) if self.accepts(label, &found, causes::pin_letter_case) => {
                self.pin_argument(draft, found.item.name(), found.item.ty, label.span, value);
            }
            (None, Some(found)) if self.accepts(label, &found, causes::property_letter_case) => {
                if self.claim(draft, found.item.name(), label.span) {
                    self.property_argument(draft, found.item, value);
                }
            }
            (None, None) => match converted.find(is_meant) {
                Some(name) => {
                    self.allow_spelling(Rule::LetterCase, label, name);
                    self.pin_argument(draft, name, PinType::Any, label.span, value);
                }
                None => match unspaced(class, &label.text) {
                    Some(text) => {
                        if class.pin(&text).is_some() && !has_spaced_name(class, &label.text) {
                            self.report(
                                causes::underscore_in_pin(label.span, class.name(), &label.text).suggest(Some(&text)),
                            );
                        }
                        self.node_argument(draft, &Ident { text, span: label.span }, value);
                    }
                    None => self.unlisted_argument(draft, label, value),
                },
            },
            _ => draft.is_broken = true,
        }
    }

    fn pin_argument(&mut self, draft: &mut Draft, name: &str, ty: PinType, at: Span, value: ExprId) {
        let value = self.operand(value);
        let value = self.output_for_pin(value, pin_type(ty));
        let value = self.connect(value, ty, Destination::Pin(name));
        if self.claim(draft, name, at) {
            draft.call.pins.push((name.into(), self.add(value)));
        }
    }

    /// An argument that we have no pin or property for: what can be a value is taken for a pin.
    fn unlisted_argument(&mut self, draft: &mut Draft, label: &Ident, value: ExprId) {
        if !self.claim(draft, &label.text, label.span) {
            return;
        }
        let property = match (&self.tree[value].kind, self.plain_text(value)) {
            (ExprKind::Bool(truth), _) => Some(PropertyValue::Bool(*truth)),
            (_, text) => {
                text.map(|text| truth(&text).map_or_else(|| PropertyValue::Text(text.into()), PropertyValue::Bool))
            }
        };
        let mut is_computed = false;
        if let Some(property) = property {
            draft.call.properties.push((label.text.clone(), property));
        } else {
            let value = self.operand(value);
            let value = self.output_for_pin(value, Type::Any);
            let value = self.settle(value, None);
            is_computed = value.constant().is_none() && value.ty != Type::Error;
            draft.call.pins.push((label.text.clone(), self.add(value)));
        }
        if let Some(class) = draft.call.class.filter(|class| !class.has_more_pins && !label.text.starts_with("Pin[")) {
            let finding = self.unlisted_finding(class, label, is_computed);
            if causes::is::pin_connected_late(&finding) {
                self.allow_without_edit(Rule::UnlistedPin, label.span);
            }
            // A slip for a required pin is not also reported as that pin left open.
            draft.is_broken |= !finding.fixes.is_empty();
            self.report(finding);
        }
    }

    #[inline(never)]
    fn unlisted_finding(&self, class: &NodeClass, Ident { text, span }: &Ident, is_computed: bool) -> Finding {
        let node = class.name();
        let finding = match (class.has_all_pins && is_computed, self.frame.is_legacy) {
            (true, true) => causes::pin_connected_late(*span, node, text),
            (true, false) => causes::unknown_pin(*span, node, text),
            _ => causes::unchecked_argument(*span, node, text),
        };
        let known =
            || class.pins.iter().map(|pin| pin.names).chain(class.all_properties().map(|property| property.names));
        finding
            .help(phrases::known_arguments(List::names(known().map(|names| names.first()))))
            .suggest(self.suggestions.nearest(text, known().flat_map(|names| names.all())))
    }

    pub(super) fn check_required_pins(&mut self, draft: &Draft) {
        let pins = draft.call.class.filter(|_| !draft.is_broken).map_or(&[][..], |class| class.pins);
        let mut open = pins.iter().filter(|pin| pin.is_required && !draft.has_pin(pin.name())).peekable();
        if open.peek().is_some() {
            let code = if self.frame.is_legacy { causes::OPEN_PIN_IN_LEGACY } else { causes::OPEN_PIN };
            let pins = List::names(open.map(|pin| pin.name()));
            self.report(causes::required_pins_open(code, draft.at, &draft.call.class_name, pins));
        }
    }
}
