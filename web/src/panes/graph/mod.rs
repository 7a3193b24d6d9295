//! The Graph pane.

use std::rc::Rc;

use dreamshader::{Compilation, Location};
use yew::prelude::*;

use crate::components::element;

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub compilation: Rc<Compilation>,
    pub cursor: Option<Location>,
    pub on_reveal: Callback<Location>,
    pub selected: Option<u32>,
    pub on_select: Callback<Option<u32>>,
}

#[function_component]
pub fn GraphPane(props: &GraphProps) -> Html {
    props.compilation.graphs.iter().map(|graph| element("p", "empty", &graph.name)).collect()
}
