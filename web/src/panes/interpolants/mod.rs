//! The Interpolants pane: what each stage puts in which register, as a picture, with the GLSL under it.

mod grid;
mod table;

use std::rc::Rc;

use dreamshader::{Compilation, EntryPoint, Location, PassLink, Stage, Suggestion};
use yew::prelude::*;

use self::table::{Side, Table};
use crate::components::{Code, CodeBlock, CopyButton, element, prose, use_choice};

/// A compilation, compared by what this pane draws of it. Most edits leave that alone.
pub struct Layout(pub Rc<Compilation>);

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || (self.0.links == other.0.links && self.0.entry_points == other.0.entry_points)
    }
}

#[derive(PartialEq, Properties)]
pub struct InterpolantsProps {
    pub layout: Layout,
    pub cursor: Option<Location>,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub fn InterpolantsPane(props: &InterpolantsProps) -> Html {
    let compilation = &*props.layout.0;
    let (chosen, chooser) = use_choice("Pass", compilation.links.iter().map(|link| title(compilation, link)));
    let Some(link) = compilation.links.get(chosen) else {
        return element("p", "empty", "A material, or an effect with an entry point, shows its registers here.");
    };
    let entry_point = |index: Option<u32>| compilation.entry_points.get(index? as usize);
    let (vertex, pixel) = (entry_point(link.vertex), entry_point(link.pixel));
    let table = |title, sides: &[Option<Side>], mismatches| {
        let sides = sides.iter().flatten().cloned().collect();
        Table { title, sides, mismatches, cursor: props.cursor.as_ref(), on_reveal: &props.on_reveal }.view()
    };
    let glsl = |title, text: &String| (!text.is_empty()).then(|| html! { <CodeBlock {title} text={text.clone()} /> });
    html! {
        <div class="interpolants cards">
            {chooser}
            {table("Varyings", &[vertex.map(writes), pixel.map(reads)], &link.mismatches)}
            { for link.suggestions.iter().map(suggestion) }
            {table("Attributes", &[vertex.map(reads)], &[])}
            {table("Targets", &[pixel.map(writes)], &[])}
            {glsl("Vertex stage packing, in GLSL", &link.vertex_glsl)}
            {glsl("Pixel stage unpacking, in GLSL", &link.pixel_glsl)}
        </div>
    }
}

fn title(compilation: &Compilation, link: &PassLink) -> String {
    let stages =
        [link.vertex, link.pixel].into_iter().flatten().map(|index| &*compilation.entry_points[index as usize].name);
    let stages = stages.collect::<Vec<_>>().join(" → ");
    match format!("{} {}", link.technique, link.pass).trim() {
        "" => stages,
        pass => format!("{pass}: {stages}"),
    }
}

fn reads(entry_point: &EntryPoint) -> Side<'_> {
    Side { heading: format!("{} reads", stage_name(entry_point)), leaves: &entry_point.inputs }
}

fn writes(entry_point: &EntryPoint) -> Side<'_> {
    Side { heading: format!("{} writes", stage_name(entry_point)), leaves: &entry_point.outputs }
}

fn stage_name(entry_point: &EntryPoint) -> &'static str {
    if entry_point.stage == Stage::Vertex { "Vertex stage" } else { "Pixel stage" }
}

fn suggestion(suggestion: &Suggestion) -> Html {
    html! {
        <div class="card suggestion">
            <div class="card-head"><p>{prose(&suggestion.title)}</p><CopyButton text={suggestion.text.clone()} /></div>
            <Code label="The declaration that matches" text={suggestion.text.clone()} />
        </div>
    }
}
