//! The Interpolants pane.

use std::rc::Rc;

use dreamshader::{Compilation, Location};
use yew::prelude::*;

use crate::components::CodeBlock;

#[derive(PartialEq, Properties)]
pub struct InterpolantsProps {
    pub compilation: Rc<Compilation>,
    pub cursor: Option<Location>,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub fn InterpolantsPane(props: &InterpolantsProps) -> Html {
    let blocks = props.compilation.links.iter().map(|link| {
        html! { <CodeBlock title="Vertex stage" text={link.vertex_glsl.clone()} /> }
    });
    blocks.collect()
}
