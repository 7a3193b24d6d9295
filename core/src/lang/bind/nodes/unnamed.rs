//! The places where a node with several outputs has to name one.

use alloc::{format, vec::Vec};

use super::outputs;
use crate::{
    builtins::{NodeClass, Width},
    diagnostic::{Code, Finding, List},
    lang::{
        bind::{
            Binder, causes,
            expressions::{Note, Value, may_copy, wrapping},
            phrases,
        },
        bound::{ExprKind, Swizzle, Type},
        lints,
    },
    source::Span,
};

/// Offers to name the first output of the node that `finding` is about.
fn naming_output(finding: Finding, first: &str) -> Finding {
    let suffix = match first {
        "" | "return" => "[0]".into(),
        name => format!(".{}", name.replace(' ', "_")),
    };
    let span = finding.span;
    wrapping(finding, span, "", &suffix)
}

impl Binder<'_> {
    /// Whether `value` cannot stand in a constructor or a cast. 1.x reads a first output that has no fixed width.
    pub fn must_name_output(&self, value: &Value) -> bool {
        value.has_known_outputs() && !(self.frame.is_legacy && value.ty == Type::Any)
    }

    pub fn refuse_unnamed_output(&mut self, value: &Value, code: Code) -> Value {
        let ExprKind::Node(call) = &value.kind else { return Value::error(value.span) };
        let outputs = outputs(call);
        let names = outputs.iter().map(|(name, _)| name.as_str());
        let finding = causes::output_unnamed(code, value.span, &call.class_name, List::names(names));
        self.refuse(naming_output(finding, &outputs[0].0))
    }

    /// The coordinates or the level of a sample, for which a first output has to be of just that width.
    pub fn output_for_sample(&mut self, value: Value, width: u8) -> Value {
        let ExprKind::Node(call) = &value.kind else { return value };
        match value.ty {
            _ if !value.has_known_outputs() || self.frame.is_legacy => {}
            Type::Any => {
                let finding = lints::output_unnamed(value.span, &call.class_name, causes::UNNAMED_OUTPUT);
                self.report(naming_output(finding, &outputs(call)[0].0));
            }
            ty if ty.width() != Some(width) => return self.output_needed(&value, Type::float(width)),
            _ => {}
        }
        value
    }

    /// The argument for a pin. 1.x takes the first output of a node, and 2.0 none.
    pub(super) fn output_for_pin(&mut self, value: Value, pin: Type) -> Value {
        match &value.kind {
            ExprKind::Node(call) if value.has_known_outputs() => match call.class.filter(|_| self.frame.is_legacy) {
                Some(class) => {
                    self.allow_first_output(class, &value);
                    value.noted(Note::None)
                }
                None => self.refuse_unnamed_output(&value, causes::UNNAMED_OUTPUT),
            },
            _ if value.note == (Note::Unselected { is_colour: true }) => self.settle_shorthand(value, Some(pin)),
            _ => value,
        }
    }

    /// Refuses a swizzle whose channels no single output of the colour node `value` has.
    pub(super) fn refuse_channels(&mut self, value: &Value, class: &NodeClass, swizzle: Swizzle, span: Span) -> Value {
        let letter = |&channel: &u8| &"rgba"[channel.into()..=channel.into()];
        let letters: Vec<_> = swizzle.components().iter().map(letter).collect();
        let known = List::names(class.outputs.iter().map(|output| output.name));
        let finding = causes::channels_of_several_outputs(span, class.name(), &letters.concat(), known);
        if !may_copy(span) {
            return self.refuse(finding);
        }
        let node = self.sources.text(value.span);
        let parts: Vec<_> = letters.iter().map(|letter| format!("{node}.{letter}")).collect();
        let constructor = format!("float{}", parts.len());
        let title = phrases::write_text(&format!("{constructor}(…)"));
        self.refuse(finding.fix(title, span, format!("{constructor}({})", parts.join(", "))))
    }

    /// Whether `value` is a node that the engine does not type, and that surely gives a scalar.
    pub fn is_scalar_node(&self, value: &Value) -> bool {
        let (ExprKind::Node(call), Type::Any, Note::None) = (&value.kind, value.ty, value.note) else { return false };
        let Some([output]) = call.class.map(|class| class.outputs) else { return false };
        let is_scalar = call.pins.iter().all(|(_, value)| self.program[*value].ty.width() == Some(1));
        is_scalar && (output.width == Width::Fixed(1) || (output.width == Width::Widest && !call.pins.is_empty()))
    }
}
