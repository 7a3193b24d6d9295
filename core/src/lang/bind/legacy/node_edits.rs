//! How 2.0 writes a 1.x node: by its class and all its arguments, with the output that is meant after it.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Edit, Rule, Selector, leading_swizzle};
use crate::{
    body::is_word_byte,
    builtins::NodeClass,
    lang::{
        bind::{
            Binder, causes,
            expressions::{Note, Value},
            names::pin_type,
            nodes::{Draft, outputs},
        },
        bound::{Access, ExprKind, NodeCall, NodeOutput, PropertyValue, StepKind, Type},
    },
    source::Span,
    syntax::{Argument, string_literal},
};

/// What selects the output that `call` stands for.
pub fn output_suffix(call: &NodeCall) -> String {
    match &call.output {
        NodeOutput::Channels => ".rgba".into(),
        NodeOutput::Named(name) => format!(".{}", name.replace(' ', "_")),
        NodeOutput::Index(index) => match outputs(call).get(*index as usize) {
            Some((name, _)) if !name.is_empty() && name != "return" && name.bytes().all(is_word_byte) => {
                format!(".{name}")
            }
            _ => format!("[{index}]"),
        },
    }
}

pub fn literal(value: &PropertyValue) -> String {
    match value {
        PropertyValue::Bool(truth) => format!("{truth}"),
        PropertyValue::Text(text) => string_literal(text),
        PropertyValue::Number(constant) => {
            let spell = |number: &f64| if number.abs() < 1e9 { format!("{number}") } else { format!("{number:?}") };
            let numbers: Vec<_> = constant.components().iter().map(spell).collect();
            match &numbers[..] {
                [only] => only.clone(),
                _ => format!("float{}({})", numbers.len(), numbers.join(", ")),
            }
        }
    }
}

impl Binder<'_> {
    /// The argument list `all` with only those that are `kept`.
    pub(super) fn keeping(&self, all: &[Argument], kept: &[&Argument]) -> Option<Edit> {
        let list = self.argument_span(all.first()?).to(self.argument_span(all.last()?));
        let kept = kept.iter().map(|argument| self.argument_span(argument)).enumerate();
        let kept =
            kept.map(|(at, span)| if at == 0 { Edit::at(list) } else { Edit::at(list).gap_before(span) }.source(span));
        Some(Edit::at(list).joined(kept, ", "))
    }

    /// Records `SampleTexture2D(T, uv)` as `T.Sample(uv)`, and says whether it has: that form converts its coordinates, and
    /// takes over the texture's sampler type.
    pub(super) fn allow_sample(&mut self, draft: &Draft, span: Span) -> bool {
        let (Some(_), &[(_, texture), (_, uv)]) = (&self.record, &draft.call.pins[..]) else { return false };
        let texture = &self.program[texture];
        let uv = &self.program[uv];
        let is_plain = matches!(texture.kind, ExprKind::Parameter(id) if self.program[id].sampler_type.is_none())
            || self.program.parameters.iter().all(|parameter| parameter.sampler_type.is_none());
        if !is_plain || !matches!(texture.ty, Type::Texture(kind) if uv.ty.width() == Some(kind.coordinate_width())) {
            return false;
        }
        let edit = self.suffixed(texture.span, ".Sample(").source(uv.span).text(")");
        self.allow(Rule::Shorthand, span, |_| Some(vec![Edit::at(span).then(&edit)]));
        true
    }

    /// Records that the text at `span` is short for the node `draft`.
    pub(super) fn allow_shorthand(&mut self, draft: &Draft, span: Span) {
        self.allow(Rule::Shorthand, span, |binder| {
            let NodeCall { class_name, pins, properties, .. } = &draft.call;
            let labelled = |name: &str| Edit::at(span).text(name).text(" = ");
            let properties = properties.iter().map(|(name, value)| labelled(name).text(&literal(value)));
            let pins = pins.iter().map(|(name, value)| labelled(name).source(binder.program[*value].span));
            Some(vec![Edit::at(span).text(&format!("UE.{class_name}(")).joined(properties.chain(pins), ", ").text(")")])
        });
    }

    /// Records that a node with several outputs is read as one that 2.0 would not choose.
    pub fn allow_unnamed_output(&mut self, value: &Value) {
        if let ExprKind::Node(call) = &value.kind {
            self.allow(Rule::UnnamedOutput, value.span, |_| {
                Some(vec![match call.output {
                    // No single output has all four channels.
                    NodeOutput::Channels => {
                        Edit::around(value.span, "float4(", ".RGB, ").source(value.span).text(".A)")
                    }
                    _ => Edit::around(value.span, "", &output_suffix(call)),
                }])
            });
        }
    }

    /// The same, with the notice that DreamShader gives.
    pub fn allow_first_output(&mut self, class: &NodeClass, value: &Value) {
        let first = class.outputs.first().map_or("", |output| output.name);
        self.report(causes::read_as_first_output(value.span, class.name(), first));
        self.allow_unnamed_output(value);
    }

    /// Gives a node the output that its 1.x spelling stands for, whatever it is used as.
    pub fn settle_shorthand(&mut self, value: Value, wanted: Option<Type>) -> Value {
        let has_outputs = matches!(value.note, Note::Unselected { .. });
        let value = self.settle(value, wanted);
        if has_outputs {
            self.allow_unnamed_output(&value);
        }
        value
    }

    /// Records the suffix that selects what `selector` has. `has_outputs` says whether the call had several.
    pub(super) fn allow_selector(&mut self, selector: &Selector, selected: &Value, has_outputs: bool, span: Span) {
        self.allow(Rule::Selector, span, |_| {
            let suffix = match (&selected.kind, selector) {
                (ExprKind::Node(call), _) if has_outputs => output_suffix(call),
                (ExprKind::Node(_), _) => String::new(),
                (_, Selector::Name(name)) => format!(".{}", name.text),
                (_, Selector::Index(index, _)) if has_outputs => format!("[{index}]"),
                (ExprKind::Chain { steps, .. }, _) => {
                    let StepKind::Access(Access::Swizzle(swizzle)) = steps.last()?.kind else { return None };
                    let letters = swizzle.components().iter().map(|&at| char::from(b"xyzw"[usize::from(at)]));
                    ['.'].into_iter().chain(letters).collect()
                }
                _ => return None,
            };
            Some(vec![Edit::around(span, "", &suffix)])
        });
    }

    /// Records what the `OutputType` among `all` did to the node `value`. `others` are the arguments that stay.
    pub fn allow_output_type(&mut self, all: &[Argument], others: &[&Argument], value: &Value) {
        let ExprKind::Node(call) = &value.kind else { return };
        self.allow(Rule::OutputType, value.span, |binder| {
            let list = binder.keeping(all, others)?;
            if let Some((_, ty)) = call.properties.iter().find(|(name, _)| name == "OutputType") {
                let written = all.iter().find(|argument| others.iter().all(|other| other.value != argument.value))?;
                let list =
                    list.text(if others.is_empty() { "" } else { ", " }).gap_before(binder.argument_span(written));
                return Some(vec![list.text("OutputType = ").text(&literal(ty))]);
            }
            if let Note::Uncut(width) = value.note {
                return Some(vec![list, Edit::around(value.span, "", leading_swizzle(width))]);
            }
            let is_scalar =
                matches!(call.class.map(|class| class.outputs), Some([only]) if pin_type(only.ty) == Type::FLOAT);
            if is_scalar && value.ty != Type::FLOAT {
                return Some(vec![list, Edit::around(value.span, &format!("{}(", binder.declarable(value.ty)?), ")")]);
            }
            Some(vec![list])
        });
    }
}
