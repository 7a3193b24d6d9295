//! The 1.x properties that are nodes: a parameter that becomes one at each use, and `UE.Node(…) name;`.

use alloc::{format, vec::Vec};
use smol_str::StrExt;

use super::shorthands::SWITCH;
use crate::{
    builtins::find_class,
    diagnostic::Finding,
    lang::{
        ast::{ExpandedProperty, NodeProperty, TagKind},
        bind::{
            Binder, causes,
            expressions::{Destination, Fit, Value},
            names::{Role, builtin_type},
            nodes::{Draft, NodePrefix},
            phrases,
        },
        bound::{NodeCall, PropertyValue, Stmt, StmtKind, Type},
    },
    source::Span,
    syntax::{Argument, ExprKind, Ident, Suffix, SuffixKind},
};

/// A property that becomes a node at each use.
#[derive(Debug)]
pub struct Expanded {
    /// The node without its pins.
    call: NodeCall,
    span: Span,
    /// Reported at its first use.
    deferred: Vec<Finding>,
}

impl<'a> Binder<'a> {
    pub fn is_expanded(&self, name: &str) -> bool {
        !self.frame.expanded.is_empty() && self.frame.expanded.contains_key(&name.to_ascii_lowercase_smolstr())
    }

    /// The name of a property that is a node wins over a variable's, in any letter case.
    pub fn lint_hidden_variable(&mut self, Ident { text, span }: &Ident) {
        let property = self.frame.expanded.get(&text.to_ascii_lowercase_smolstr());
        if let Some(property) = property.filter(|property| property.call.class_name != SWITCH) {
            self.report(
                causes::hidden_by_property(*span, text, self.line_of(property.span, *span))
                    .declared_here(property.span),
            );
        }
    }

    pub(super) fn use_expanded(&mut self, name: &Ident) -> Option<Draft> {
        let expanded = self.frame.expanded.get_mut(&name.text.to_ascii_lowercase_smolstr())?;
        let mut draft = Draft::of(expanded.call.clone(), name.span);
        let declared = expanded.span;
        self.findings.append(&mut expanded.deferred);
        if !self.spend_arguments(draft.call.properties.len(), name.span) {
            draft.call.properties = Vec::new();
            self.frame.expanded.get_mut(&name.text.to_ascii_lowercase_smolstr())?.call.properties.clear();
        }
        self.record_reference(
            name.span,
            Some(declared),
            draft.call.parameter.map_or(Type::Any, |id| self.program[id].ty),
        );
        Some(draft)
    }

    /// A switch has no value without its arms, so its name is left to a variable that has it.
    pub(super) fn read_expanded(&mut self, name: &Ident) -> Option<Value> {
        let draft = self.use_expanded(name)?;
        if draft.call.class_name != SWITCH {
            return Some(self.call_expanded(draft, name, &[], None, name.span));
        }
        self.lookup(&name.text).is_none().then(|| self.refuse(causes::switch_as_value(name.span, &name.text)))
    }

    pub(super) fn call_expanded(
        &mut self,
        mut draft: Draft,
        name: &Ident,
        given: &[&'a Argument],
        selector: Option<Span>,
        span: Span,
    ) -> Value {
        if let Some(at) = selector {
            return self.refuse(causes::selector_on_property(at, &name.text));
        }
        if draft.call.class_name == SWITCH {
            let draft = self.switch_arms(draft, &name.text, given, span);
            self.allow_shorthand(&draft, span);
            return self.finish_node(draft, None, span);
        }
        if let Some(unnamed) = given.iter().find(|argument| argument.label.is_none()) {
            let at = self.argument_span(unnamed);
            let pin = draft.call.class.and_then(|class| class.pins.first()).map_or("Coordinates", |pin| pin.name());
            let finding = causes::unnamed_property_pin(at, &name.text);
            return self.refuse(finding.fix(phrases::name_it(pin), at.at_start(), format!("{pin} = ")));
        }
        self.node_arguments(&mut draft, given);
        self.allow_shorthand(&draft, span);
        let class = draft.call.class;
        let value = self.finish_node(draft, None, span);
        match class {
            Some(class) if class.name() == "ChannelMaskParameter" => Value { ty: Type::FLOAT, ..value },
            Some(_) => self.settle_shorthand(value, Some(Type::float(4))),
            None => value,
        }
    }

    pub fn declare_expanded(&mut self, ExpandedProperty { class, variable }: &ExpandedProperty) {
        let name = &variable.name;
        let mut draft = Draft::named(class, name.span);
        draft.set("ParameterName", PropertyValue::Text(name.text.clone()));
        let ((), deferred) = self.deferring(|binder| {
            for tag in &variable.tags.tags {
                if let Some(finding) = binder.misspelt_key(tag, causes::misspelt_node_metadata) {
                    binder.report(finding);
                }
                let key = match tag.kind {
                    TagKind::Group => "Group",
                    TagKind::Desc => "Desc",
                    TagKind::Sort => "SortPriority",
                    TagKind::Name => "ParameterName",
                    TagKind::Default => "Texture",
                    TagKind::Sampler => "SamplerType",
                    TagKind::Other => tag.key.text.as_str(),
                    _ => continue,
                };
                let text = || PropertyValue::Text(tag.value.text.as_str().into());
                match draft.call.class.and_then(|class| class.property(key)) {
                    Some(found) => {
                        if let Some(value) = binder.property_from_text(found.item, &tag.value.text, tag.value.span) {
                            draft.set(found.item.name(), value);
                        }
                    }
                    // There may be thousands, and the parser has seen to it that each stands once.
                    None if tag.kind == TagKind::Other => draft.call.properties.push((key.into(), text())),
                    None => draft.set(key, text()),
                }
            }
        });
        match variable.value.map(|id| (id, &self.tree[id].kind)) {
            Some((_, ExprKind::Bool(truth))) => draft.set("DefaultValue", PropertyValue::Bool(*truth)),
            Some((id, ExprKind::List(_))) => {
                let default =
                    self.initializer(id, Type::float(4), Fit::Store, Destination::Named(&name.text)).constant();
                if let Some(default) = default {
                    draft.set("DefaultValue", PropertyValue::Number(default));
                }
            }
            _ => {}
        }
        let slot = variable.value.map_or((name.span.at_end(), " = "), |id| (self.tree[id].span, ""));
        draft.call.parameter = self.expose(&draft, name.text.clone(), name.span, slot);
        self.record_reference(
            name.span,
            Some(name.span),
            draft.call.parameter.map_or(Type::Any, |id| self.program[id].ty),
        );
        self.frame
            .expanded
            .insert(name.text.to_ascii_lowercase_smolstr(), Expanded { call: draft.call, span: name.span, deferred });
    }

    /// `UE.Node(…) name;` is a local of the bodies that read it, so its faults wait for a read.
    pub fn declare_node_property(&mut self, NodeProperty { name, value }: &'a NodeProperty, out: &mut Vec<Stmt>) {
        let ExprKind::Postfix { suffixes, .. } = &self.tree[*value].kind else { return };
        let [Suffix { kind: SuffixKind::Member(node), .. }, Suffix { kind: SuffixKind::Call(arguments), .. }] =
            &suffixes[..]
        else {
            return;
        };
        let span = self.tree[*value].span;
        let declared = self.take_output_type(&mut arguments.iter().collect());
        let declared = declared.and_then(|word| builtin_type(&word.text, true));
        let is_colour = find_class(&node.text).is_some_and(|found| found.item.has_colour_channels());
        let (value, deferred) = self.deferring(|binder| {
            let value = binder.node_call(NodePrefix::Engine, node, arguments, span, true);
            match declared {
                Some(ty) => binder.convert(value, ty, Fit::Store, Destination::Named(&name.text)),
                None => binder.settle(value, is_colour.then_some(Type::float(4))),
            }
        });
        // Without an `OutputType` DreamShader spreads most scalars to four components, which a swizzle may then read.
        let ty =
            if declared.is_none() && value.ty == Type::FLOAT && node.text != "Time" { Type::Any } else { value.ty };
        let variable = self.declare_local(name, ty, Role::Local);
        if !deferred.iter().any(Finding::is_error) {
            let kind = StmtKind::Declare(variable, Some(self.add(value)));
            self.emit(kind, span, out);
        }
        self.frame.local(variable).deferred = deferred;
    }
}
