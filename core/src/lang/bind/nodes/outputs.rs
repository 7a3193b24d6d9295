//! The value of a node call, and the choice among its outputs.

use alloc::{boxed::Box, format, vec::Vec};

use super::Draft;
use crate::{
    builtins::{Attribute, NodeClass, PinType, Width},
    diagnostic::List,
    lang::{
        bind::{
            Binder, causes,
            expressions::{Note, Value, parse_swizzle, wrapping},
            names::{builtin_type, pin_type},
        },
        bound::{ExprKind, NodeCall, NodeOutput, Swizzle, Type},
    },
    source::{Name, Span},
    syntax::Ident,
};

/// The name and type of each output. Empty for an opaque node.
pub fn outputs(call: &NodeCall) -> Vec<(Name, Type)> {
    if let Some(custom) = &call.custom {
        return [("return".into(), custom.result)]
            .into_iter()
            .chain(custom.additional_outputs.iter().cloned())
            .collect();
    }
    let outputs = call.class.into_iter().flat_map(|class| class.outputs);
    outputs.map(|output| (Name::new_static(output.name), pin_type(output.ty))).collect()
}

fn with_output(mut value: Value, output: NodeOutput, ty: Type) -> Value {
    if let ExprKind::Node(call) = &mut value.kind {
        call.output = output;
    }
    Value::new(value.kind, ty, value.span)
}

/// The output of a colour that has exactly these channels, in this order.
fn view_of(class: &NodeClass, swizzle: Swizzle) -> Option<NodeOutput> {
    let components = swizzle.components();
    let mask = components.is_sorted_by(|a, b| a < b).then(|| components.iter().fold(0, |mask, at| mask | 1 << at))?;
    let output = class.outputs.iter().position(|output| output.channels == mask);
    output.map(|index| NodeOutput::Index(index as u32)).or((mask == 0b1111).then_some(NodeOutput::Channels))
}

/// The width of a class's only output, whose type is `ty`.
fn real_width(class: &NodeClass, ty: Type) -> Option<u8> {
    match class.outputs.first()?.width {
        Width::Fixed(width) => Some(width),
        _ => ty.width(),
    }
}

fn whole_colour(value: Value, class: &NodeClass) -> Value {
    with_output(value, view_of(class, (0..4).collect()).unwrap_or(NodeOutput::Channels), Type::float(4))
}

impl Binder<'_> {
    /// `declared` is a 1.x `OutputType`.
    #[inline(never)]
    pub fn finish_node(&mut self, mut draft: Draft, declared: Option<&Ident>, span: Span) -> Value {
        self.check_required_pins(&draft);
        self.check_conversions(&draft.call, draft.at);
        self.finish_custom_node(&mut draft, declared);
        self.expose_in_place(&mut draft);
        let declared = declared.and_then(|word| builtin_type(word.text.trim(), true)?.width());
        let outputs = outputs(&draft.call);
        let (ty, note) = match (draft.call.class, &outputs[..]) {
            (None, _) => (Type::Any, Note::Unselected { is_colour: false }),
            (Some(_), []) => (Type::Void, Note::None),
            (Some(_), &[(_, ty)]) if draft.call.custom.is_some() => (ty, Note::None),
            (Some(class), &[(_, ty)]) => match (self.followed_type(class, &draft.call).unwrap_or(ty), declared) {
                (ty, Some(width)) if real_width(class, ty) > Some(width) => (Type::Any, Note::Uncut(width)),
                (Type::Numeric(..) | Type::Any, Some(width)) => (Type::float(width), Note::None),
                (ty, _) => (ty, Note::None),
            },
            (Some(_), &[(_, ty), ..]) => (ty, Note::Unselected { is_colour: declared == Some(4) }),
        };
        Value::new(ExprKind::Node(Box::new(draft.call)), ty, span).noted(note)
    }

    /// The type of an untyped output that follows the pins, where they decide it.
    fn followed_type(&self, class: &NodeClass, call: &NodeCall) -> Option<Type> {
        let output = class.outputs.first()?;
        let is_followed = |name: &Name| {
            output.width == Width::Widest
                && name != "Coordinates"
                && class.pin(name).is_some_and(|pin| matches!(pin.item.ty, PinType::Any | PinType::Anything))
        };
        let types = call.pins.iter().filter(|(name, _)| is_followed(name)).map(|(_, value)| self.program[*value].ty);
        let carried =
            types.clone().find(|ty| output.ty == PinType::Anything && matches!(ty, Type::Material | Type::Substrate));
        carried.or_else(|| types.filter_map(Type::width).max().filter(|&width| width > 1).map(Type::float))
    }

    /// A node with several outputs, where none was named.
    pub fn default_output(&mut self, value: Value, wanted: Option<Type>) -> Value {
        let ExprKind::Node(call) = &value.kind else { return value };
        let decided = wanted.and_then(Type::width).filter(|width| matches!(width, 3 | 4));
        let is_whole = decided.map_or(value.note == Note::Unselected { is_colour: true }, |width| width == 4);
        match call.class {
            Some(class) if class.has_colour_channels() && is_whole => {
                let whole = whole_colour(value, class);
                if decided.is_none() {
                    self.allow_unnamed_output(&whole);
                }
                return whole;
            }
            Some(class) if self.frame.is_legacy && value.ty == Type::Any => self.allow_first_output(class, &value),
            _ => {}
        }
        value.noted(Note::None)
    }

    /// Refuses a node whose first output is not what is wanted.
    pub fn output_needed(&mut self, value: &Value, to: Type) -> Value {
        let ExprKind::Node(call) = &value.kind else { return Value::error(value.span) };
        let outputs = outputs(call);
        let finding = causes::output_needed(
            value.span,
            &call.class_name,
            &self.spell(to),
            List::names(outputs.iter().map(|(name, _)| name.as_str())),
        );
        self.refuse(match outputs.iter().find(|(_, ty)| ty.width() == to.width()) {
            Some((name, _)) => wrapping(finding, value.span, "", &format!(".{name}")),
            None => finding,
        })
    }

    pub fn numbered_output(&mut self, value: Value, number: f64, at: Span) -> Value {
        let ExprKind::Node(call) = &value.kind else { return value };
        let parts = call.class.map_or(&[][..], |class| class.parts);
        if let Some(swizzle) = (number as usize).checked_sub(1).and_then(|index| parse_swizzle(parts.get(index)?)) {
            let span = value.span;
            return self.swizzled(with_output(value, NodeOutput::Index(0), Type::Any), swizzle, span);
        }
        let outputs = outputs(call);
        let ty = match outputs.get(number as usize) {
            _ if call.class.is_none() && number < 0.0 => return self.refuse(causes::output_number_negative(at)),
            _ if call.class.is_none() => Type::Any,
            Some(_) if number >= 0.0 && outputs.len() == 1 => value.ty,
            Some(&(_, ty)) if number >= 0.0 => ty,
            _ => {
                return self.refuse(causes::output_out_of_range(at, &call.class_name, outputs.len() + parts.len()));
            }
        };
        with_output(value, NodeOutput::Index(number as u32), ty)
    }

    pub fn named_output(&mut self, value: Value, name: &Ident, span: Span) -> Value {
        let ExprKind::Node(call) = &value.kind else { return value };
        let outputs = outputs(call);
        let swizzle = parse_swizzle(&name.text);
        let Some(class) = call.class else {
            return match swizzle {
                Some(swizzle) => self.swizzled(value, swizzle, span),
                None => with_output(value, NodeOutput::Named(name.text.clone()), Type::Any),
            };
        };
        let attribute =
            Attribute::find(&name.text).filter(|found| found.is_exact && class.name() == "BreakMaterialAttributes");
        let aliased = attribute.and_then(|found| found.item.names.all().find(|name| class.output(name).is_some()));
        let wanted = aliased.unwrap_or(name.text.as_str());
        let bare = |text: &str| text.replace([' ', '_'], "");
        let exact = outputs.iter().position(|(output, _)| bare(output) == bare(wanted));
        let caseless = outputs.iter().position(|(output, _)| output.eq_ignore_ascii_case(wanted));
        let selected = match (exact, swizzle, caseless) {
            (Some(index), ..) => self.numbered_output(value, index as f64, name.span),
            (_, Some(swizzle), _) if class.has_colour_channels() => self.colour_channels(value, class, swizzle, span),
            (.., Some(index)) if self.frame.is_legacy => {
                self.allow_case(causes::CASE_OF_ENGINE_NAME, name, &outputs[index].0);
                self.numbered_output(value, index as f64, name.span)
            }
            // Our tables give one output to some classes that the engine gives several.
            (_, None, _) if outputs.len() == 1 && value.ty == Type::Any => value,
            (_, Some(_), _) if outputs.len() == 1 || self.frame.is_legacy => {
                if outputs.len() > 1 {
                    self.allow_first_output(class, &value);
                }
                self.member(value.noted(Note::None), name, span)
            }
            _ => {
                let names = || outputs.iter().map(|(name, _)| name.as_str()).filter(|name| !name.is_empty());
                let swizzled = swizzle.and(names().next()).map(|first| format!("{first}.{}", name.text));
                let finding = causes::unknown_node_output(name.span, class.name(), &name.text, List::names(names()));

                self.refuse(finding.suggest(self.suggestions.nearest(&name.text, names()).or(swizzled.as_deref())))
            }
        };
        self.record_reference(name.span, None, selected.ty);
        selected
    }

    fn colour_channels(&mut self, value: Value, class: &NodeClass, swizzle: Swizzle, span: Span) -> Value {
        if let Some(output @ NodeOutput::Index(_)) = view_of(class, swizzle) {
            return with_output(value, output, Type::float(swizzle.width()));
        }
        let mask = swizzle.components().iter().fold(0, |mask, at| mask | 1 << at);
        let is_colour = value.note == Note::Unselected { is_colour: true };
        if !is_colour && class.outputs.iter().all(|output| output.channels & mask != mask) {
            return self.refuse_channels(&value, class, swizzle, span);
        }
        let is_within_first = swizzle.components().iter().all(|&component| Some(component) < value.ty.width());
        self.swizzled(if is_within_first { value } else { whole_colour(value, class) }, swizzle, span)
    }
}
