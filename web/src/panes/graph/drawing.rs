//! The nodes, wires and region boxes as SVG. It is not drawn again while the camera moves.

use std::fmt::Write;

use yew::prelude::*;

use super::{
    layout::{Crossing, Layout, Rectangle},
    scene::{Node, Scene, Wire},
};
use crate::components::Same;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Same<Scene>,
    pub layout: Same<Layout>,
    /// These three are indices into the scene's nodes.
    pub selected: Option<usize>,
    pub linked: Option<usize>,
    pub tab_stop: usize,
    pub on_click: Callback<usize>,
}

#[function_component]
pub fn Drawing(props: &Props) -> Html {
    let Props { scene, layout, .. } = props;
    let regions = scene.regions.iter().zip(&layout.regions).map(|(region, place)| {
        html! {
            <g class="graph-region" transform={moved_to(place)}>
                <rect width={place.width.to_string()} height={place.height.to_string()} rx="8" />
                <text x="8" y="13">{&region.title}</text>
            </g>
        }
    });
    let wires = scene.wires.iter().zip(&layout.wires).map(|(wire, crossings)| {
        let is_lit = [props.selected, props.linked].into_iter().flatten().any(|node| node == wire.from.0 || node == wire.to.0);
        html! { <path class={classes!("graph-wire", is_lit.then_some("lit"))} d={wire_path(scene, layout, wire, crossings)} /> }
    });
    let nodes = scene
        .nodes
        .iter()
        .zip(&layout.nodes)
        .enumerate()
        .map(|(index, (node, place))| draw_node(props, index, node, place));
    html! { <>{ for regions }{ for wires }{ for nodes }</> }
}

fn draw_node(props: &Props, index: usize, node: &Node, place: &Rectangle) -> Html {
    let is_selected = props.selected == Some(index);
    let pins = |labels: &[String], side: &'static str, x: f64, label_x: f64| -> Html {
        let pin = |(pin, label): (usize, &String)| {
            html! {
                <g class={side} transform={format!("translate({x} {})", node.pin_y(pin))}>
                    <circle r="3.5" /><text x={label_x.to_string()} y="3.5">{label}</text>
                </g>
            }
        };
        labels.iter().enumerate().map(pin).collect()
    };
    let width = node.width;
    let header = node.header_height();
    html! {
        <g class={classes!("graph-node", family(node), (props.linked == Some(index)).then_some("lit"))}
            transform={moved_to(place)} role="button" aria-pressed={is_selected.to_string()}
            tabindex={if props.tab_stop == index { "0" } else { "-1" }} data-index={index.to_string()}
            onclick={props.on_click.reform(move |_| index)}>
            <title>{summary(node)}</title>
            <rect class="body" width={width.to_string()} height={node.height.to_string()} rx="6" />
            <path class="header" d={format!("M0 {header}V6a6 6 0 0 1 6-6H{}a6 6 0 0 1 6 6V{header}z", width - 6.0)} />
            <text class="heading" x="9" y="17">{&node.heading}</text>
            if let Some(subheading) = &node.subheading {
                <text class="subheading" x="9" y="30">{subheading}</text>
            }
            {pins(&node.inputs, "input", 0.0, 9.0)}
            {pins(&node.outputs, "output", width, -9.0)}
        </g>
    }
}

/// The tooltip and accessible name.
fn summary(node: &Node) -> String {
    let source = &node.source;
    let outputs = source.outputs.iter().map(|pin| format!("\n→ {} {}", pin.ty, pin.name));
    let properties = source
        .properties
        .iter()
        .map(|property| format!("\n{} = {}", property.name, property.value.chars().take(80).collect::<String>()));
    format!("{} {}", source.class, source.title).trim_end().to_owned() + &properties.chain(outputs).collect::<String>()
}

/// Picks the header's colour, much as Unreal's editor does.
fn family(node: &Node) -> &'static str {
    match node.source.class.as_str() {
        _ if node.outputs.is_empty() => "result",
        "Custom" | "MaterialFunctionCall" => "code",
        class if class.contains("Parameter") => "parameter",
        class if class.starts_with("Constant") && node.inputs.is_empty() => "constant",
        _ if node.inputs.is_empty() => "source",
        _ => "math",
    }
}

fn moved_to(place: &Rectangle) -> String {
    format!("translate({:.1} {:.1})", place.x, place.y)
}

/// Level within each layer, and curved only in the gaps, where no node stands.
fn wire_path(scene: &Scene, layout: &Layout, wire: &Wire, crossings: &[Crossing]) -> String {
    let [(_, first_edge, _), between @ .., (last_edge, ..)] = crossings else { return String::new() };
    let source = layout.nodes[wire.from.0];
    let target = layout.nodes[wire.to.0];
    let (mut x, mut y) = (*first_edge, source.y + scene.nodes[wire.from.0].pin_y(wire.from.1));
    let mut path = format!("M{:.0} {y:.0}H{x:.0}", source.x + source.width);
    let arrival = (*last_edge, target.x, target.y + scene.nodes[wire.to.0].pin_y(wire.to.1));
    for &(left, right, next_y) in between.iter().chain([&arrival]) {
        let middle = (x + left) / 2.0;
        let _ = write!(path, "C{middle:.0} {y:.0} {middle:.0} {next_y:.0} {left:.0} {next_y:.0}H{right:.0}");
        (x, y) = (right, next_y);
    }
    path
}
