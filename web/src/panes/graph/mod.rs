//! The Graph pane: the nodes that Unreal would get, from left to right.

mod camera;
mod canvas;
mod drawing;
mod layout;
mod scene;

use dreamshader::{Compilation, Location};
use yew::prelude::*;

use self::{
    canvas::Canvas,
    layout::{LaidOut, use_layout},
    scene::{MAX_NODES, Scene},
};
use crate::components::{Same, button, element, use_choice};

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub compilation: Same<Compilation>,
    pub cursor: Option<Location>,
    pub on_reveal: Callback<Location>,
    /// The id of the node whose value the preview shows.
    pub selected: Option<u32>,
    pub on_select: Callback<Option<u32>>,
}

#[function_component]
pub fn GraphPane(props: &GraphProps) -> Html {
    let graphs = &props.compilation.graphs;
    let (chosen, chooser) = use_choice("Asset", graphs.iter().map(|graph| graph.name.clone()));
    let scene =
        use_memo((props.compilation.clone(), chosen), |_| graphs.get(chosen).map(Scene::of).unwrap_or_default());
    let laid_out = use_layout(scene);
    let Some(graph) = graphs.get(chosen).filter(|graph| !graph.nodes.is_empty()) else {
        return element("p", "empty", "A material or a material function shows its nodes here.");
    };
    let (scene, layout) = match laid_out {
        LaidOut::Waiting => return element("p", "empty", "Placing the nodes…"),
        LaidOut::Failed => return element("p", "empty", "The nodes could not be placed."),
        LaidOut::Ready(scene, layout) => (scene, layout),
    };

    let selected = scene.nodes.iter().position(|node| Some(node.source.id) == props.selected);
    let linked = props.cursor.as_ref().and_then(|cursor| scene.node_at(cursor));
    let (nodes, on_select, on_reveal) = (scene.clone(), props.on_select.clone(), props.on_reveal.clone());
    let on_select = Callback::from(move |index: Option<usize>| {
        let node = index.map(|index| &nodes.nodes[index].source);
        // A node without outputs is the result, which the preview shows anyway.
        on_select.emit(node.filter(|node| !node.outputs.is_empty()).map(|node| node.id));
        node.and_then(|node| node.locations.first()).into_iter().for_each(|location| on_reveal.emit(location.clone()));
    });
    html! {
        <div class="graph">
            <div class="graph-bar">
                {chooser}
                if let Some(index) = selected {
                    {button("button small", None, &format!("Stop previewing {}", scene.nodes[index].heading), on_select.reform(|_| None))}
                }
                if graph.nodes.len() > MAX_NODES {
                    {element("span", "chip warning", &format!("The {MAX_NODES} nodes nearest the result, of {}", graph.nodes.len()))}
                }
            </div>
            <Canvas key={graph.name.as_str()} {scene} {layout} {selected} {linked} {on_select} />
        </div>
    }
}
