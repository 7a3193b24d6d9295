//! The Graph pane: the nodes that Unreal would get, from left to right.

mod camera;
mod canvas;
mod drawing;
mod layout;
mod scene;

use dreamshader::{Compilation, Location, convert::ExportChoice};
use yew::prelude::*;

use self::{
    canvas::Canvas,
    layout::{LaidOut, use_layout},
    scene::{MAX_NODES, Scene},
};
use crate::components::{Icon, Same, button, element, use_choice};

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub compilation: Same<Compilation>,
    pub cursor: Option<Location>,
    pub on_point: Callback<Location>,
    /// The id of the node whose value the preview shows.
    pub selected: Option<u32>,
    /// A lesson speaks of the graph as a whole.
    pub prefers_whole: bool,
    pub on_select: Callback<Option<u32>>,
    pub on_copy: Callback<ExportChoice>,
}

#[function_component]
pub fn GraphPane(props: &GraphProps) -> Html {
    let graphs = &props.compilation.graphs;
    let choice = use_choice(say!("graph-asset"), graphs.iter().map(|graph| graph.name.clone()).collect(), None);
    let chosen = choice.index;
    let newest =
        use_memo((props.compilation.clone(), chosen), |_| graphs.get(chosen).map(Scene::of).unwrap_or_default());
    let laid_out = use_layout(newest.clone());
    let Some(graph) = graphs.get(chosen).filter(|graph| !graph.nodes.is_empty()) else {
        return element("p", "empty", &say!("graph-empty"));
    };
    let (scene, layout) = match laid_out {
        LaidOut::Waiting => return element("p", "empty", &say!("graph-placing")),
        LaidOut::Failed => return element("p", "empty", &say!("graph-unplaced")),
        LaidOut::Ready(scene, layout) => (scene, layout),
    };

    // While a new graph is being placed, the ids and positions in the old one mean nothing to the compiler.
    let is_outdated = scene != Same(newest);
    let selected = scene.nodes.iter().position(|node| Some(node.source.id) == props.selected);
    let linked = props.cursor.as_ref().and_then(|cursor| scene.node_at(cursor));
    let nodes = scene.clone();
    let on_select = props.on_select.clone();
    let on_point = props.on_point.clone();
    let on_select = Callback::from(move |index: Option<usize>| {
        let node = index.filter(|_| !is_outdated).map(|index| &nodes.nodes[index].source);
        // The material's own node is what the preview shows anyway.
        on_select.emit(node.filter(|node| node.class != "Material").map(|node| node.id));
        node.and_then(|node| node.locations.first()).into_iter().for_each(|location| on_point.emit(location.clone()));
    });
    let whole = ExportChoice { graph: Some(graph.name.clone()), ..ExportChoice::default() };
    html! {
        <div class="graph">
            <div class="graph-bar">
                {choice.list}
                {button("button small", Some(Icon::Copy), &say!("unreal-copy"), props.on_copy.reform(move |_| whole.clone()))}
                if let Some(index) = selected {
                    {button("button small", None, &say!("graph-stop-previewing", node = &scene.nodes[index].heading), on_select.reform(|_| None))}
                }
                if graph.nodes.len() > MAX_NODES {
                    {element("span", "chip warning", &say!("graph-cut", limit = MAX_NODES, total = graph.nodes.len()))}
                }
            </div>
            <Canvas key={graph.name.as_str()} {scene} {layout} {selected} {linked} prefers_whole={props.prefers_whole} {on_select} />
        </div>
    }
}
