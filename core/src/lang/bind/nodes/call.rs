//! `UE.` and `Substrate.` calls, and the class that each names.
//!
//! DreamShader reflects its classes from a running engine. A class, pin or property that our tables lack is therefore
//! accepted with an info, unless it differs from a known one in letter case alone.

use alloc::format;

use super::Draft;
use crate::{
    builtins::{Found, engine_classes, find_class, find_substrate_class, short_class_name, substrate_classes},
    diagnostic::{Code, Finding},
    lang::{
        bind::{
            Binder,
            calls::{is_labelled, label},
            causes,
            expressions::Value,
            legacy::{Rule, Selector},
            phrases,
        },
        bound::PropertyValue,
    },
    source::Span,
    syntax::{Argument, Ident},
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
    pub(super) fn accepts<T>(
        &mut self,
        written: &Ident,
        found: &Found<T>,
        refusal: impl FnOnce(Span, &str) -> Finding,
    ) -> bool {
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
}
