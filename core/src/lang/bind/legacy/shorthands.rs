//! The calls that only 1.x has, each of which is short for a node with fixed arguments.

use alloc::{format, vec, vec::Vec};
use smol_str::StrExt;

use super::{Edit, Rule, Selector};
use crate::{
    builtins::Shorthand,
    diagnostic::{List, Repair, families::dsh},
    lang::{
        bind::{
            Binder,
            calls::{is_labelled, label},
            causes,
            expressions::{Note, Value, parse_swizzle},
            nodes::{Draft, NodePrefix},
            phrases,
        },
        bound::{PropertyValue, Type},
        lints,
        spellings::truth,
    },
    source::Span,
    syntax::{Argument, Ident},
};

pub(super) const SWITCH: &str = "StaticSwitchParameter";

fn ident(text: &str, span: Span) -> Ident {
    Ident { text: text.into(), span }
}

impl<'a> Binder<'a> {
    /// Takes `OutputType` out of the arguments of a 1.x node call.
    pub fn take_output_type(&self, given: &mut Vec<&Argument>) -> Option<Ident> {
        let is_it = |argument: &&Argument| self.frame.is_legacy && is_labelled(argument, &["OutputType", "ResultType"]);
        let value = given.iter().copied().find(is_it)?.value;
        given.retain(|argument| !is_it(argument));
        Some(ident(&self.word(value).unwrap_or_default(), self.tree[value].span))
    }

    /// `None` for a name that is no shorthand; inside, `None` for a call that was refused.
    pub fn shorthand(&mut self, name: &Ident, given: &[&'a Argument], span: Span) -> Option<Option<Draft>> {
        if name.text.eq_ignore_ascii_case(SWITCH) {
            let draft = self.inline_switch(name, given, span);
            self.allow_shorthand(&draft, span);
            return Some(Some(draft));
        }
        let id = given.iter().position(|argument| is_labelled(argument, &["Id"]));
        if let Some(id) = id.filter(|_| name.text.eq_ignore_ascii_case("SceneTexture")) {
            return Some(Some(self.scene_texture(name, given, id, span)));
        }
        let found = Shorthand::find(&name.text)?;
        let mut draft = match found.spelling {
            "TranslatedWorldPosition" => Draft::named("WorldPosition", name.span),
            _ => self.class_named(NodePrefix::Engine, name, causes::UNKNOWN_NODE)?,
        };
        let known = found.item.arguments;
        let mut has_dropped = false;
        for (position, argument) in given.iter().enumerate() {
            if is_labelled(argument, known)
                || (argument.label.is_none() && position == 0 && known.first() == Some(&"Input"))
            {
                self.node_arguments(&mut draft, &[argument]);
            } else {
                self.drop_argument(argument, &format!("UE.{}", found.spelling), known);
                has_dropped = true;
            }
        }
        let text = |text: &str| PropertyValue::Text(text.into());
        match found.spelling {
            "TranslatedWorldPosition" => draft.set("WorldPositionShaderOffset", text("CameraRelative")),
            "Time" if draft.property("Period").is_some() => draft.set("bOverride_Period", PropertyValue::Bool(true)),
            "TransformPosition" if draft.property("TransformType").is_none() => {
                draft.set("TransformType", text("World"))
            }
            _ if has_dropped => {}
            // 2.0 reads it in the same way.
            _ => return Some(Some(draft)),
        }
        self.allow_shorthand(&draft, span);
        Some(Some(draft))
    }

    /// `id` is the position of the argument `Id`.
    fn scene_texture(&mut self, name: &Ident, given: &[&'a Argument], id: usize, span: Span) -> Draft {
        let mut others = given.to_vec();
        let id = others.remove(id);
        let mut draft = Draft::named("SceneTexture", name.span);
        self.node_argument(&mut draft, &ident("SceneTextureId", name.span), id.value);
        if let Some(label) = label(id).filter(|_| !others.is_empty()) {
            let class = "Class = \"SceneTexture\", SceneTextureId";
            let edits = vec![(name.span, "Expression".into()), (label.span, class.into())];
            let repair = Repair::Replace { title: phrases::write_text("UE.Expression(…)"), edits };
            self.report(lints::scene_texture_without_id(name.span, dsh(5255)).repair(repair));
            self.node_arguments(&mut draft, &others);
        }
        self.allow_shorthand(&draft, span);
        draft
    }

    /// What an older DreamShader is known to say of a shorthand's arguments.
    #[inline(never)]
    pub fn lint_shorthand(&mut self, name: &Ident, arguments: &[Argument]) {
        if name.text.eq_ignore_ascii_case("SceneTexture") && !arguments.iter().any(|it| is_labelled(it, &["Id"])) {
            let finding = lints::scene_texture_without_id(name.span, dsh(5255));
            let mut edits = vec![(name.span, "Expression".into())];
            edits.extend(
                arguments
                    .first()
                    .map(|first| (self.argument_span(first).at_start(), "Class = \"SceneTexture\", ".into())),
            );
            let repair = Repair::Replace { title: phrases::write_text("UE.Expression(…)"), edits };
            return self.report(if arguments.is_empty() { finding } else { finding.repair(repair) });
        }
        let typed = arguments.iter().position(|argument| is_labelled(argument, &["OutputType", "ResultType"]));
        let (Some(index), Some(shorthand)) = (typed, Shorthand::find(&name.text)) else { return };
        let span = self.argument_span(&arguments[index]);
        let with_comma = match (arguments[..index].last(), arguments.get(index + 1)) {
            (Some(before), _) => self.argument_span(before).at_end().to(span),
            (None, Some(after)) => span.to(self.argument_span(after).at_start()),
            (None, None) => span,
        };
        let finding = lints::output_type_dropped(span, shorthand.spelling, dsh(5254));
        self.report(finding.fix(lints::remove_text(self.sources.text(span)), with_comma, ""));
    }

    #[inline(never)]
    fn drop_argument(&mut self, argument: &Argument, callee: &str, known: &[&str]) {
        let span = label(argument).map_or(self.argument_span(argument), |label| label.span);
        let help = match known {
            [] => phrases::takes_no_arguments(),
            _ => phrases::reads_by_name(List::names(known.iter().copied())),
        };
        let near = label(argument).and_then(|label| self.suggestions.nearest(&label.text, known.iter().copied()));
        self.report(causes::argument_dropped(span, callee).help(help).suggest(near));
    }

    fn inline_switch(&mut self, name: &Ident, given: &[&'a Argument], span: Span) -> Draft {
        const PROPERTIES: [(&[&str], &str); 5] = [
            (&["Name", "ParameterName"], "ParameterName"),
            (&["Default", "DefaultValue"], "DefaultValue"),
            (&["Group"], "Group"),
            (&["Description", "Desc"], "Desc"),
            (&["SortPriority"], "SortPriority"),
        ];
        let mut draft = Draft::named(SWITCH, name.span);
        let mut arms = Vec::new();
        for &argument in given {
            let Some(&(_, property)) = PROPERTIES.iter().find(|(labels, _)| is_labelled(argument, labels)) else {
                arms.push(argument);
                continue;
            };
            let at = self.tree[argument.value].span;
            let text = self.sources.text(self.inside_quotes(at));
            match property {
                "DefaultValue" if truth(text).is_none() => self.report(causes::switch_default(at)),
                "SortPriority" if text.parse::<i32>().is_err() => self.report(causes::switch_sort_priority(at)),
                _ => self.node_argument(&mut draft, &ident(property, at), argument.value),
            }
        }
        if !draft.is_broken && draft.text("ParameterName").is_none_or(|name| name.trim().is_empty()) {
            self.report(causes::switch_without_name(span));
        }
        self.switch_arms(draft, "UE.StaticSwitchParameter", &arms, span)
    }

    pub(super) fn switch_arms(&mut self, mut draft: Draft, callee: &str, given: &[&'a Argument], span: Span) -> Draft {
        for (position, argument) in given.iter().enumerate() {
            let is = |index, labels| is_labelled(argument, labels) || (argument.label.is_none() && position == index);
            match [("A", is(0, &["True", "A"])), ("B", is(1, &["False", "B"]))].into_iter().find(|&(_, is_it)| is_it) {
                Some((pin, _)) => {
                    self.node_argument(&mut draft, &ident(pin, self.argument_span(argument)), argument.value)
                }
                None => self.drop_argument(argument, callee, &["True", "False"]),
            }
        }
        if draft.call.pins.len() < 2 {
            self.report(causes::switch_without_arms(span, callee));
            draft.is_broken = true;
        }
        draft
    }

    /// A call of an expanded property, of `SampleTexture2D` or of a `BreakOut…`; `None` for any other.
    pub fn legacy_call(
        &mut self,
        name: &Ident,
        given: &[&'a Argument],
        selector: Option<&(Selector, Span)>,
        span: Span,
    ) -> Option<Value> {
        if name.text.eq_ignore_ascii_case("Path") {
            return Some(self.refuse(causes::path_as_value(span)));
        }
        if let Some(draft) = self.use_expanded(name) {
            return Some(self.call_expanded(draft, name, given, selector.map(|(_, at)| *at), span));
        }
        if name.text == "SampleTexture2D" {
            let (&[Argument { label: None, value: texture }, Argument { label: None, value: uv }], None) =
                (given, selector)
            else {
                return Some(self.refuse(causes::sample_texture_arguments(span)));
            };
            let mut draft = Draft::named("TextureSample", name.span);
            self.node_argument(&mut draft, &ident("TextureObject", name.span), *texture);
            self.node_argument(&mut draft, &ident("Coordinates", name.span), *uv);
            if self.allow_sample(&draft, span) {
                let node = self.finish_node(draft, None, span);
                return Some(self.settle(node, Some(Type::float(4))));
            }
            self.allow_shorthand(&draft, span);
            return Some(self.finish_node(draft, None, span).noted(Note::Unselected { is_colour: true }));
        }
        let lower = name.text.to_ascii_lowercase_smolstr();
        let width: u8 = lower.strip_prefix("breakoutfloat")?.strip_suffix("components")?.parse().ok()?;
        let channel = match &selector?.0 {
            Selector::Index(index, _) => *index as u8,
            Selector::Name(Ident { text, .. }) => {
                text.parse().ok().or(parse_swizzle(text).filter(|it| it.width() == 1).map(|it| it.components()[0]))?
            }
            Selector::Broken => return Some(Value::error(span)),
        };
        let vector =
            given.first().filter(|first| first.label.is_none() && channel < width && (2..=4).contains(&width))?;
        let vector = self.operand(vector.value);
        let vector = self.settle_shorthand(vector, Some(Type::float(width)));
        let letter = &"xyzw"[channel.into()..=channel.into()];
        self.allow(Rule::Shorthand, span, |binder| {
            Some(vec![Edit::at(span).then(&binder.suffixed(vector.span, ".")).text(letter)])
        });
        Some(self.member(vector, &ident(letter, selector?.1), span))
    }
}
