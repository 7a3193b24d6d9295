//! A node call while its arguments are being bound.

use alloc::vec::Vec;
use hashbrown::HashMap;

use crate::{
    builtins::{NodeClass, find_class},
    lang::{
        bind::{Binder, causes, phrases},
        bound::{NodeCall, NodeOutput, PropertyValue},
    },
    source::{Name, Span},
};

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

impl Binder<'_> {
    /// Whether this is the first argument for `name`.
    pub(super) fn claim(&mut self, draft: &mut Draft, name: &str, at: Span) -> bool {
        let Some(first) = draft.given.insert(name.into(), at) else { return true };
        self.report(
            causes::argument_given_twice(at, name, &draft.call.class_name).label(first, phrases::also_written_here()),
        );
        false
    }
}
