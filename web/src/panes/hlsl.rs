//! The HLSL pane: each Custom node as DreamShader writes it, and the whole shader on its way to GLSL.

use std::{ops::Range, rc::Rc};

use dreamshader::{CodePiece, CodeRule, Compilation, CustomNode, Location, Pin, convert::ExportChoice};
use yew::prelude::*;

use crate::{
    components::{Code, CodeBlock, CopyButton, Mark, Same, element, listed, prose, rule_sentence, use_paging},
    js,
    message::Dispatch,
    state::{Action, CodeTab, Pane, State},
};

const NODES_A_PAGE: usize = 12;
const PINS_A_PAGE: usize = 40;
const PROGRAMS_A_PAGE: usize = 2;

/// The title, and a tab for each kind of code that the source has.
pub fn head(state: &State, dispatch: &Dispatch) -> Html {
    let offered = state.output.shown_in(Pane::Hlsl).map(|it| CodeTab::offered_by(it.compilation, state.code_tab));
    let (tabs, shown) = offered.unwrap_or((Vec::new(), CodeTab::Nodes));
    let tab = |&tab: &CodeTab| {
        html! {
            <button type="button" role="tab" aria-selected={(tab == shown).to_string()}
                onclick={dispatch.on(Action::ShowCode(tab))}>{tab.title().text()}</button>
        }
    };
    html! {
        <>
            {super::title(Pane::Hlsl)}
            if !tabs.is_empty() {
                <div class="code-tabs" role="tablist" aria-label={say!("hlsl-kinds")}>{for tabs.iter().map(tab)}</div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct HlslProps {
    pub compilation: Same<Compilation>,
    pub tab: Option<CodeTab>,
    pub cursor: Option<Location>,
    pub on_point: Callback<Location>,
    pub on_copy: Callback<ExportChoice>,
}

#[function_component]
pub fn HlslPane(props: &HlslProps) -> Html {
    let compilation = &*props.compilation;
    let (program_count, more_programs) = use_paging(compilation.programs.len(), PROGRAMS_A_PAGE, |count, hidden| {
        say!("more-passes", count = count, hidden = hidden)
    });
    let block = |title: String, text: &String| html! { <CodeBlock {title} text={text.clone()} /> };
    let blocks: Html = match CodeTab::offered_by(compilation, props.tab).1 {
        CodeTab::Nodes if compilation.nodes.is_empty() => {
            let absence = if compilation.has_errors() { say!("hlsl-broken") } else { say!("hlsl-no-nodes") };
            return html! { <p class="empty"><span>{prose(&absence)}</span></p> };
        }
        CodeTab::Nodes => {
            let HlslProps { compilation, cursor, on_point, on_copy, .. } = props;
            return html! { <Nodes compilation={compilation.clone()} cursor={cursor.clone()} {on_point} {on_copy} /> };
        }
        CodeTab::Preprocessed => {
            compilation.preprocessed_hlsl.iter().map(|it| block(say!("hlsl-preprocessed"), it)).collect()
        }
        CodeTab::Standalone => {
            let note = element("p", "help", &say!("hlsl-standalone-note"));
            let code = compilation.standalone_hlsl.iter().map(|it| block(say!("hlsl-standalone"), it));
            [note].into_iter().chain(code).collect()
        }
        CodeTab::Glsl => {
            let stages = compilation.programs[..program_count].iter().flat_map(|program| {
                let vertex = say!("hlsl-vertex", technique = &program.technique, pass = &program.pass);
                let fragment = say!("hlsl-fragment", technique = &program.technique, pass = &program.pass);
                [block(vertex, &program.vertex), block(fragment, &program.fragment)]
            });
            stages.chain([more_programs]).collect()
        }
    };
    html! { <div class="hlsl"><div class="cards">{blocks}</div></div> }
}

#[derive(PartialEq, Properties)]
struct NodesProps {
    compilation: Same<Compilation>,
    cursor: Option<Location>,
    on_point: Callback<Location>,
    on_copy: Callback<ExportChoice>,
}

/// The nodes that a graph calls, their helpers, then the unused ones, over the rule of the code under the pointer.
#[function_component]
fn Nodes(props: &NodesProps) -> Html {
    let compilation = &*props.compilation;
    let (node_count, more_nodes) = use_paging(compilation.nodes.len(), NODES_A_PAGE, |count, hidden| {
        say!("more-nodes", count = count, hidden = hidden)
    });
    let reasons = use_state_eq(Vec::new);
    let on_reasons = use_callback(reasons.setter(), |found: Vec<CodeRule>, reasons| reasons.set(found));
    let list = use_node_ref();
    let node = list.clone();
    use_effect_with(props.cursor.clone(), move |_| {
        node.cast().iter().for_each(|list| js::scroll_to_match(list, ".lit"))
    });

    let rank = |node: &CustomNode| match (node.used, node.helper_of.is_empty()) {
        (true, _) => 0,
        (false, false) => 1,
        (false, true) => 2,
    };
    let those = |wanted| compilation.nodes.iter().enumerate().filter(move |(_, node)| rank(node) == wanted);
    let nodes = (0..=2).flat_map(those).map(|(index, node)| (index, lit(node, props.cursor.as_ref())));
    // The node that the cursor is in is shown even from beyond the page.
    let beyond = nodes.clone().skip(node_count).find(|(_, lit)| !lit.is_empty());
    let cards = nodes.take(node_count).chain(beyond).map(|(index, lit)| {
        html! { <Node compilation={props.compilation.clone()} {index} {lit} on_point={&props.on_point} on_reasons={&on_reasons}
            on_copy={&props.on_copy} /> }
    });
    html! {
        <div ref={list} class="hlsl">
            <div class="cards">{cards.collect::<Html>()}{more_nodes}</div>
            <p class="rule" aria-live="polite">
                if reasons.is_empty() {
                    {legend()}
                } else {
                    {prose(&reasons.iter().map(|&rule| rule_sentence(rule)).collect::<Vec<_>>().join(" "))}
                }
            </p>
        </div>
    }
}

/// The words between the sentence's asterisks look like the code that they speak of.
fn legend() -> Html {
    let part = |(index, text)| element("span", if index == 1 { "added" } else { "" }, text);
    say!("hlsl-legend").split('*').enumerate().map(part).collect()
}

fn role(node: &CustomNode) -> String {
    if node.used {
        return say!("hlsl-used");
    }
    match listed(node.helper_of.iter().cloned()) {
        Some(nodes) => say!("hlsl-helper", nodes = nodes),
        None => say!("hlsl-unused"),
    }
}

/// Each piece with its range in the node's code.
fn pieces(node: &CustomNode) -> impl Iterator<Item = (Range<u32>, &CodePiece)> {
    node.pieces.iter().scan(0, |end, piece| {
        *end += piece.length;
        Some((*end - piece.length..*end, piece))
    })
}

/// The code that comes from the lines that the cursor is on.
fn lit(node: &CustomNode, cursor: Option<&Location>) -> Vec<Range<u32>> {
    let Some(cursor) = cursor else { return Vec::new() };
    let comes_from = |from: &Location| (cursor.line..=cursor.end_line).contains(&from.line) && from.file == cursor.file;
    pieces(node).filter(|(_, piece)| comes_from(&piece.location)).map(|(range, _)| range).collect()
}

#[derive(PartialEq, Properties)]
struct NodeProps {
    compilation: Same<Compilation>,
    index: usize,
    lit: Vec<Range<u32>>,
    on_point: Callback<Location>,
    on_reasons: Callback<Vec<CodeRule>>,
    on_copy: Callback<ExportChoice>,
}

#[function_component]
fn Node(props: &NodeProps) -> Html {
    let node = &props.compilation.nodes[props.index];
    let text = AttrValue::from(node.code.clone());
    let marks = pieces(node).filter_map(|(range, piece)| Some(Mark { range, reason: piece.rule? }));
    // The handler outlasts a compile, so that code which an edit left alone is not drawn again.
    let latest = use_mut_ref(|| None);
    latest.replace(Some((props.compilation.clone(), props.index)));
    let on_pick = use_callback(props.on_point.clone(), move |offset: u32, on_point| {
        let Some((compilation, index)) = &*latest.borrow() else { return };
        if let Some((_, piece)) = pieces(&compilation.nodes[*index]).find(|(range, _)| range.contains(&offset)) {
            on_point.emit(piece.location.clone());
        }
    });
    let location = node.location.clone();
    let alone = ExportChoice { graph: None, node: Some(node.function.clone()), location: Some(location.clone()) };
    let pins = |pins: &[Pin]| pins.iter().map(|pin| format!("{} {}", pin.ty, pin.name)).collect::<Vec<_>>();
    html! {
        <div class="card">
            <div class="card-head">
                <h3 class="card-title">
                    <button type="button" onclick={props.on_point.reform(move |_| location.clone())}>
                        {node.description.clone()}
                    </button>
                </h3>
                {element("span", "chip", &role(node))}
                <button type="button" class="button small" title={say!("unreal-copy-node")}
                    onclick={props.on_copy.reform(move |_| alone.clone())}>{say!("unreal-copy")}</button>
                <CopyButton text={&text} />
            </div>
            <dl class="pins">
                <Pins title={say!("hlsl-inputs")} names={pins(&node.inputs)} />
                <Pins title={say!("hlsl-outputs")} names={pins(&node.outputs)} />
                <Pins title={say!("hlsl-includes")} names={node.includes.clone()} />
            </dl>
            <Code label={say!("hlsl-code", node = &node.description)} {text} marks={Rc::new(marks.collect::<Vec<_>>())}
                lit={props.lit.clone()} {on_pick} on_reasons={&props.on_reasons} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PinsProps {
    title: AttrValue,
    names: Vec<String>,
}

#[function_component]
fn Pins(props: &PinsProps) -> Html {
    let (count, more) =
        use_paging(props.names.len(), PINS_A_PAGE, |count, hidden| say!("more-pins", count = count, hidden = hidden));
    html! {
        if count > 0 {
            {element("dt", "", &props.title)}
            <dd>{for props.names[..count].iter().map(|name| element("code", "pin", name))}{more}</dd>
        }
    }
}
