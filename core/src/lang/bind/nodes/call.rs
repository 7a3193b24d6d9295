//! `UE.` and `Substrate.` calls: the class, and the arguments that are its pins.
//!
//! DreamShader reflects its classes from a running engine. A class, pin or property that our tables lack is therefore
//! accepted with an info, unless it differs from a known one in letter case alone.

use alloc::{format, vec::Vec};
use hashbrown::HashMap;

use crate::{
    builtins::{
        Found, NodeClass, PinType, engine_classes, find_class, find_substrate_class, short_class_name,
        substrate_classes,
    },
    diagnostic::{Code, Finding, List},
    lang::{
        bind::{
            Binder,
            calls::{is_labelled, label},
            causes,
            expressions::{Destination, Value},
            legacy::{Rule, Selector},
            names::pin_type,
            phrases,
        },
        bound::{NodeCall, NodeOutput, PropertyValue, Type},
        spellings::truth,
    },
    source::{Name, Span},
    syntax::{Argument, ArgumentLabel, ExprId, ExprKind, Ident},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodePrefix {
    Engine,
    Substrate,
}

impl NodePrefix {
    pub fn name(self) -> &'static str {
        match self {
            Self::Engine => "UE",
            Self::Substrate => "Substrate",
        }
    }
}

/// A node call while its arguments are being bound.
#[derive(Debug)]
pub struct Draft {
    pub call: NodeCall,
    /// The name of the class in the source, or what stands for it.
    pub at: Span,
    given: HashMap<Name, Span>,
    /// Where each property's value is written, for those that are.
    pub written: Vec<(&'static str, Span)>,
    /// Whether an argument was refused, so that what it leaves missing is not reported too.
    pub is_broken: bool,
}

impl Draft {
    pub fn new(class_name: &str, class: Option<&'static NodeClass>, at: Span) -> Self {
        let class_name = class.map_or(class_name, |class| class.name()).into();
        let class = class.filter(|class| !class.is_shaped);
        let call = NodeCall {
            class_name,
            class,
            pins: Vec::new(),
            properties: Vec::new(),
            output: NodeOutput::Index(0),
            parameter: None,
            custom: None,
        };
        Self::of(call, at)
    }

    pub fn named(class_name: &str, at: Span) -> Self {
        Self::new(class_name, find_class(class_name).map(|found| found.item), at)
    }

    pub fn of(call: NodeCall, at: Span) -> Self {
        Self { call, at, given: HashMap::new(), written: Vec::new(), is_broken: false }
    }

    pub fn set(&mut self, property: &str, value: PropertyValue) {
        self.call.properties.retain(|(name, _)| name != property);
        self.call.properties.push((property.into(), value));
    }

    pub fn has_pin(&self, name: &str) -> bool {
        self.call.pins.iter().any(|(pin, _)| pin == name)
    }

    pub fn property(&self, name: &str) -> Option<&PropertyValue> {
        self.call.properties.iter().find(|(it, _)| it == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&Name> {
        if let Some(PropertyValue::Text(text)) = self.property(name) { Some(text) } else { None }
    }

    pub fn span_of(&self, property: &str) -> Option<Span> {
        self.written.iter().find(|(name, _)| *name == property).map(|(_, span)| *span)
    }
}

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
    pub fn node_prefix(&self, name: &Ident) -> Option<NodePrefix> {
        let is_lifted = self.frame.is_legacy && self.frame.lifted_unknown.is_some();
        let prefix = match name.text.as_str() {
            "Substrate" => NodePrefix::Substrate,
            text if self.frame.is_legacy && text.eq_ignore_ascii_case("Substrate") => NodePrefix::Substrate,
            text if text == "UE" || (is_lifted && text.eq_ignore_ascii_case("UE")) => NodePrefix::Engine,
            _ => return None,
        };
        self.lookup(&name.text).is_none().then_some(prefix)
    }

    pub fn uncalled_node(&mut self, prefix: &Ident, name: &Ident, span: Span) -> Value {
        if name.text.is_empty() {
            return Value::error(span);
        }
        let finding = causes::uncalled_node(span, &prefix.text, &name.text);
        self.refuse(finding.fix(phrases::add_text("()"), span.at_end(), "()"))
    }

    /// `is_property` is set for a call that stands in a 1.x `Properties` section, where no name is a shorthand.
    pub fn node_call(
        &mut self,
        prefix: NodePrefix,
        name: &Ident,
        arguments: &'a [Argument],
        span: Span,
        is_property: bool,
    ) -> Value {
        let (mut given, selector) = self.split_selector(arguments);
        let declared = self.take_output_type(&mut given);
        let others = declared.is_some().then(|| given.clone());
        let is_shorthand = self.frame.is_legacy && prefix == NodePrefix::Engine && !is_property;
        if is_shorthand {
            self.lint_shorthand(name, arguments);
        }
        let draft = match is_shorthand.then(|| self.shorthand(name, &given, span)).flatten() {
            Some(shorthand) => shorthand,
            None => self.node_class(prefix, name, &given).map(|mut draft| {
                given.retain(|argument| label(argument).is_none_or(|label| label.text != "Class"));
                self.node_arguments(&mut draft, &given);
                draft
            }),
        };
        let Some(draft) = draft else {
            self.discard_arguments(given, false);
            return Value::error(span);
        };
        // Beside the name of an output it is that output's type, which only a Custom node needs to be told.
        let declared =
            declared.filter(|_| draft.call.class_name == "Custom" || !matches!(selector, Some((Selector::Name(_), _))));
        let mut value = self.finish_node(draft, declared.as_ref(), span);
        if let Some(others) = others {
            self.allow_output_type(arguments, &others, &value);
        }
        if is_shorthand && selector.is_none() && given.iter().any(|argument| is_labelled(argument, &["Id"])) {
            value = self.settle_shorthand(value, None);
        }
        self.record_reference(name.span, None, value.ty);
        self.select(value, selector, span)
    }

    #[inline(never)]
    fn node_class(&mut self, prefix: NodePrefix, name: &Ident, given: &[&Argument]) -> Option<Draft> {
        let class = given.iter().find(|argument| label(argument).is_some_and(|label| label.text == "Class"));
        let is_generic =
            name.text == "Expression" || (self.frame.is_legacy && name.text.eq_ignore_ascii_case("Expression"));
        if is_generic {
            self.allow_spelling(Rule::LetterCase, name, "Expression");
        }
        let finding = match (prefix, class) {
            (NodePrefix::Substrate, Some(class)) => causes::class_beside_substrate(self.argument_span(class)),
            (NodePrefix::Engine, Some(class)) => match self.word(class.value) {
                Some(text) => {
                    let name =
                        Ident { text: text.trim().into(), span: self.inside_quotes(self.tree[class.value].span) };
                    return self.class_named(prefix, &name, causes::UNKNOWN_CLASS);
                }
                None => causes::class_not_name(self.tree[class.value].span),
            },
            (NodePrefix::Engine, None) if is_generic => causes::class_missing(name.span),
            (_, None) => return self.class_named(prefix, name, causes::UNKNOWN_NODE),
        };
        self.report(finding);
        None
    }

    /// `code` is that of a name in the wrong letter case, outside 1.x.
    pub fn class_named(&mut self, prefix: NodePrefix, name: &Ident, code: Code) -> Option<Draft> {
        let is_engine = prefix == NodePrefix::Engine;
        match if is_engine { find_class(&name.text) } else { find_substrate_class(&name.text) } {
            Some(found) => self
                .accepts(name, &found, |span, name| causes::node_letter_case(code, span, name))
                .then(|| Draft::new("", Some(found.item), name.span)),
            None => {
                let short = short_class_name(&name.text);
                let classes = engine_classes().filter(|_| is_engine).chain(substrate_classes().filter(|_| !is_engine));
                let near = self.suggestions.nearest(short, classes.flat_map(|class| class.names.all()));
                self.report(causes::unknown_node(name.span, short).suggest(near));
                let class = if is_engine { short.into() } else { format!("Substrate{short}") };
                let mut draft = Draft::new(&class, None, name.span);
                // Unreal finds a plugin's class by its whole path.
                if name.text.starts_with("/Script/") && !name.text.starts_with("/Script/Engine.") {
                    draft.set("Class", PropertyValue::Text(name.text.clone()));
                }
                Some(draft)
            }
        }
    }

    /// Whether an engine name may be written as it was. Only 1.x takes one in another letter case.
    fn accepts<T>(&mut self, written: &Ident, found: &Found<T>, refusal: impl FnOnce(Span, &str) -> Finding) -> bool {
        if found.is_exact {
            return true;
        }
        if self.frame.is_legacy {
            self.allow_case(causes::CASE_OF_ENGINE_NAME, written, found.spelling);
        } else {
            self.report(refusal(written.span, &written.text).suggest(Some(found.spelling)));
        }
        self.frame.is_legacy
    }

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
        let (span, node) = (self.argument_span(argument), &draft.call.class_name);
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
        let (pin, property) = (class.pin(&label.text), class.property(&label.text));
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

    /// Whether this is the first argument for `name`.
    pub(super) fn claim(&mut self, draft: &mut Draft, name: &str, at: Span) -> bool {
        let Some(first) = draft.given.insert(name.into(), at) else { return true };
        self.report(
            causes::argument_given_twice(at, name, &draft.call.class_name).label(first, phrases::also_written_here()),
        );
        false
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
