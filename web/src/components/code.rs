//! Highlighted code that cannot be edited, with marks that explain themselves and lines that lead back to a source.

use std::{ops::Range, rc::Rc};

use dreamshader::CodeRule;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{
    CopyButton, Mark,
    code_lines::{self, Run},
    element, rule_sentence, use_paging,
};
use crate::{js, message::relay};

const LINES_A_PAGE: usize = 400;

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    /// Its accessible name.
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub marks: Rc<Vec<Mark>>,
    /// The lines that these ranges touch are lit. In order, and in UTF-16 units like the marks.
    #[prop_or_default]
    pub lit: Vec<Range<u32>>,
    /// The user chose the code at this offset, with a click or with the arrow keys and Enter.
    #[prop_or_default]
    pub on_pick: Option<Callback<u32>>,
    /// The reasons of the marks that the pointer or the keys are on.
    #[prop_or_default]
    pub on_reasons: Callback<Vec<CodeRule>>,
}

type Lines = Vec<(Range<u32>, Rc<Vec<Run>>)>;

#[function_component]
pub fn Code(props: &CodeProps) -> Html {
    let (count, more) = use_paging(props.text.lines().count(), LINES_A_PAGE, |count, hidden| {
        say!("more-lines", count = count, hidden = hidden)
    });
    let lines = use_memo((props.text.clone(), props.marks.clone(), count), |(text, marks, count)| -> Lines {
        code_lines::lines(text, marks, *count).into_iter().map(|(range, runs)| (range, runs.into())).collect()
    });
    let current = use_state_eq(|| None::<usize>);
    let block = use_node_ref();
    let node = block.clone();
    use_effect_with(*current, move |_| node.cast().iter().for_each(|block| js::scroll_to_match(block, ".current")));

    let is_lit = |line: &Range<u32>| {
        let next = props.lit.partition_point(|lit| lit.end <= line.start);
        props.lit.get(next).is_some_and(|lit| lit.start < line.end)
    };
    let line = |(index, (range, runs)): (usize, &(Range<u32>, Rc<Vec<Run>>))| {
        html! { <Line runs={runs.clone()} is_lit={is_lit(range)} is_current={*current == Some(index)} /> }
    };
    let content: Html = lines.iter().enumerate().map(line).collect();

    let pointed = lines.clone();
    let clicked = lines.clone();
    let onmouseover = props.on_reasons.reform(move |event| {
        run_at(&event).and_then(|(line, run)| pointed.get(line)?.1.get(run)?.reason).into_iter().collect()
    });
    let onclick = props.on_pick.as_ref().map(|on_pick| {
        relay(on_pick, move |event| {
            // A drag selects text to copy, and picks nothing.
            let selection = gloo::utils::window().get_selection().ok()??;
            let (line, run) = run_at(&event).filter(|_| selection.is_collapsed())?;
            let (range, runs) = clicked.get(line)?;
            Some(range.start + runs.iter().take(run).map(|run| run.text.encode_utf16().count() as u32).sum::<u32>())
        })
    });
    let onkeydown = props.on_pick.clone().map(|on_pick| {
        let current = current.clone();
        let on_reasons = props.on_reasons.clone();
        Callback::from(move |event: KeyboardEvent| {
            let index = match (event.key().as_str(), *current) {
                ("ArrowDown", at) => at.map_or(0, |index| index + 1),
                ("ArrowUp", at) => at.unwrap_or(0).saturating_sub(1),
                ("Enter", Some(index)) => index,
                _ => return,
            };
            event.prevent_default();
            let Some((range, runs)) = lines.get(index) else { return };
            let mut reasons: Vec<_> = runs.iter().filter_map(|run| run.reason).collect();
            reasons.dedup();
            on_reasons.emit(reasons);
            current.set(Some(index));
            if event.key() == "Enter" {
                let indent = runs.iter().flat_map(|run| run.text.chars()).take_while(|c| matches!(c, ' ' | '\t'));
                on_pick.emit(range.start + indent.count() as u32);
            }
        })
    });
    html! {
        <>
            <pre ref={block} class={classes!("code", onclick.is_some().then_some("linked"))} tabindex="0" role="group"
                aria-label={&props.label} {onclick} {onkeydown} {onmouseover}
                onmouseleave={props.on_reasons.reform(|_| Vec::new())}><code>{content}</code></pre>
            {more}
        </>
    }
}

/// The numbers of the line and of the run under the pointer. Beside the text it is the line's last run.
fn run_at(event: &MouseEvent) -> Option<(usize, usize)> {
    let position = |element: &Element| {
        std::iter::successors(element.previous_element_sibling(), Element::previous_element_sibling).count()
    };
    let target: Element = event.target()?.unchecked_into();
    let line = target.closest(".line").ok()??;
    let run = if line == target { line.last_element_child()? } else { target };
    Some((position(&line), position(&run)))
}

#[derive(PartialEq, Properties)]
struct LineProps {
    runs: Rc<Vec<Run>>,
    is_lit: bool,
    is_current: bool,
}

#[function_component]
fn Line(props: &LineProps) -> Html {
    let run = |run: &Run| {
        let class = classes!(run.token.map(|name| format!("token-{name}")), run.reason.map(|_| "added"));
        html! { <span {class} title={run.reason.map(rule_sentence)}>{run.text.clone()}</span> }
    };
    let class = classes!("line", props.is_lit.then_some("lit"), props.is_current.then_some("current"));
    html! { <span {class}>{for props.runs.iter().map(run)}</span> }
}

#[derive(PartialEq, Properties)]
pub struct CodeBlockProps {
    pub title: AttrValue,
    /// HLSL or GLSL.
    pub text: AttrValue,
}

/// Code under a title that folds it, with a Copy button.
#[function_component]
pub fn CodeBlock(props: &CodeBlockProps) -> Html {
    let is_open = use_state(|| true);
    let toggled = is_open.clone();
    html! {
        <div class="card">
            <div class="card-head">
                <button type="button" class="fold" aria-expanded={is_open.to_string()}
                    onclick={move |_| toggled.set(!*toggled)}>
                    {super::icon(super::Icon::Chevron)}{element("span", "card-title", &props.title)}
                </button>
                <CopyButton text={&props.text} />
            </div>
            if *is_open {
                <Code label={&props.title} text={&props.text} />
            }
        </div>
    }
}
