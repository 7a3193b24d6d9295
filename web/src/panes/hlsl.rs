//! The HLSL pane: each Custom node as DreamShader writes it, and the whole shader on its way to GLSL.

use std::{ops::Range, rc::Rc};

use dreamshader::{CodePiece, Compilation, CustomNode, Location, Pin};
use yew::prelude::*;

use crate::{
    components::{Code, CodeBlock, CopyButton, Mark, Same, element, prose, use_paging},
    js,
    message::Dispatch,
    state::{Action, CodeTab, Pane, State},
};

const NODES_A_PAGE: usize = 12;
const PINS_A_PAGE: usize = 40;
const PROGRAMS_A_PAGE: usize = 2;

/// The title, and a tab for each kind of code that the source has.
pub fn head(state: &State, dispatch: &Dispatch) -> Html {
    let offered = state.output.shown_in(Pane::Hlsl).map(|(it, _)| CodeTab::offered_by(it, state.code_tab));
    let (tabs, shown) = offered.unwrap_or((Vec::new(), CodeTab::Nodes));
    let tab = |&tab: &CodeTab| {
        html! {
            <button type="button" role="tab" aria-selected={(tab == shown).to_string()}
                onclick={dispatch.on(Action::ShowCode(tab))}>{tab.title()}</button>
        }
    };
    html! {
        <>
            {super::title(Pane::Hlsl)}
            if !tabs.is_empty() {
                <div class="code-tabs" role="tablist" aria-label="Kinds of code">{for tabs.iter().map(tab)}</div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct HlslProps {
    pub compilation: Same<Compilation>,
    pub tab: Option<CodeTab>,
    pub cursor: Option<Location>,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub fn HlslPane(props: &HlslProps) -> Html {
    let compilation = &*props.compilation;
    let (program_count, more_programs) = use_paging(compilation.programs.len(), PROGRAMS_A_PAGE, "passes");
    let block = |title: &str, text: &String| html! { <CodeBlock title={title.to_owned()} text={text.clone()} /> };
    let blocks: Html = match CodeTab::offered_by(compilation, props.tab).1 {
        CodeTab::Nodes if compilation.nodes.is_empty() => {
            let absence = match compilation.has_errors() {
                true => "There is no HLSL until the errors are fixed.",
                false => {
                    "This source makes no Custom node. A `/// @custom` function, or a 1.x `Function`, becomes one."
                }
            };
            return html! { <p class="empty"><span>{prose(absence)}</span></p> };
        }
        CodeTab::Nodes => {
            let HlslProps { compilation, cursor, on_reveal, .. } = props;
            return html! { <Nodes compilation={compilation.clone()} cursor={cursor.clone()} {on_reveal} /> };
        }
        CodeTab::Preprocessed => {
            compilation.preprocessed_hlsl.iter().map(|it| block("Preprocessed source", it)).collect()
        }
        CodeTab::Standalone => {
            compilation.standalone_hlsl.iter().map(|it| block("The material as one effect", it)).collect()
        }
        CodeTab::Glsl => {
            let stages = compilation.programs[..program_count].iter().flat_map(|program| {
                let title = |stage| format!("{stage} shader of {} {}", program.technique, program.pass);
                [block(&title("Vertex"), &program.vertex), block(&title("Fragment"), &program.fragment)]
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
    on_reveal: Callback<Location>,
}

/// The nodes that a graph calls, then the others, over a line that gives the rule of the code under the pointer.
#[function_component]
fn Nodes(props: &NodesProps) -> Html {
    let compilation = &*props.compilation;
    let (node_count, more_nodes) = use_paging(compilation.nodes.len(), NODES_A_PAGE, "nodes");
    let reasons = use_state_eq(Vec::new);
    let on_reasons = use_callback(reasons.setter(), |found: Vec<&'static str>, reasons| reasons.set(found));
    let list = use_node_ref();
    let node = list.clone();
    use_effect_with(props.cursor.clone(), move |_| {
        node.cast().iter().for_each(|list| js::scroll_to_match(list, ".lit"))
    });

    let those = |used| compilation.nodes.iter().enumerate().filter(move |(_, node)| node.used == used);
    let nodes = those(true).chain(those(false)).map(|(index, node)| (index, lit(node, props.cursor.as_ref())));
    // The node that the cursor is in is shown even from beyond the page.
    let beyond = nodes.clone().skip(node_count).find(|(_, lit)| !lit.is_empty());
    let cards = nodes.take(node_count).chain(beyond).map(|(index, lit)| {
        html! { <Node compilation={props.compilation.clone()} {index} {lit} on_reveal={&props.on_reveal} on_reasons={&on_reasons} /> }
    });
    html! {
        <div ref={list} class="hlsl">
            <div class="cards">{cards.collect::<Html>()}{more_nodes}</div>
            <p class="rule" aria-live="polite">
                if reasons.is_empty() {
                    {element("span", "added", "Marked code")}
                    {" is added or rewritten by DreamShader. Point at it for the rule, "}
                    {"and click any code to see its source."}
                } else {
                    {prose(&reasons.join(" "))}
                }
            </p>
        </div>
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
    on_reveal: Callback<Location>,
    on_reasons: Callback<Vec<&'static str>>,
}

#[function_component]
fn Node(props: &NodeProps) -> Html {
    let node = &props.compilation.nodes[props.index];
    let text = AttrValue::from(node.code.clone());
    let marks = pieces(node).filter_map(|(range, piece)| Some(Mark { range, reason: piece.rule?.sentence() }));
    // The handler outlasts a compile, so that code which an edit left alone is not drawn again.
    let latest = use_mut_ref(|| None);
    latest.replace(Some((props.compilation.clone(), props.index)));
    let on_pick = use_callback(props.on_reveal.clone(), move |offset: u32, on_reveal| {
        let Some((compilation, index)) = &*latest.borrow() else { return };
        if let Some((_, piece)) = pieces(&compilation.nodes[*index]).find(|(range, _)| range.contains(&offset)) {
            on_reveal.emit(piece.location.clone());
        }
    });
    let location = node.location.clone();
    let pins = |pins: &[Pin]| pins.iter().map(|pin| format!("{} {}", pin.ty, pin.name)).collect::<Vec<_>>();
    html! {
        <div class="card">
            <div class="card-head">
                <h3 class="card-title">
                    <button type="button" onclick={props.on_reveal.reform(move |_| location.clone())}>
                        {node.description.clone()}
                    </button>
                </h3>
                {element("span", "chip", if node.used { "Custom node" } else { "Unused: no graph calls it" })}
                <CopyButton text={&text} />
            </div>
            <dl class="pins">
                <Pins title="In" names={pins(&node.inputs)} />
                <Pins title="Out" names={pins(&node.outputs)} />
                <Pins title="Includes" names={node.includes.clone()} />
            </dl>
            <Code label={format!("Code of {}", node.description)} {text} marks={Rc::new(marks.collect::<Vec<_>>())}
                lit={props.lit.clone()} {on_pick} on_reasons={&props.on_reasons} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PinsProps {
    title: &'static str,
    names: Vec<String>,
}

#[function_component]
fn Pins(props: &PinsProps) -> Html {
    let (count, more) = use_paging(props.names.len(), PINS_A_PAGE, "pins");
    html! {
        if count > 0 {
            {element("dt", "", props.title)}
            <dd>{for props.names[..count].iter().map(|name| element("code", "pin", name))}{more}</dd>
        }
    }
}
