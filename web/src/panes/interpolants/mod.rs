//! The Interpolants pane: what each stage puts in which register, as a picture, with the GLSL under it.

mod grid;
mod hardware;
mod table;

use std::rc::Rc;

use dreamshader::{Compilation, EntryPoint, Location, MismatchKind, PassLink, Stage, Suggestion, TextEdit};
use yew::prelude::*;

use self::table::{Side, Table};
use crate::components::{Choice, Code, CodeBlock, CopyButton, Icon, button, element, icon, prose, use_choice};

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
    pub on_point: Callback<Location>,
    /// Absent where the source cannot be edited, or the layout is of an older text.
    pub on_apply: Option<Callback<Vec<TextEdit>>>,
}

#[function_component]
pub fn InterpolantsPane(props: &InterpolantsProps) -> Html {
    let compilation = &*props.layout.0;
    let option = |link: &PassLink| {
        let pass = title(compilation, link);
        if link.mismatches.is_empty() { pass } else { say!("interpolants-pass-mismatched", pass = pass) }
    };
    let first_mismatched = compilation.links.iter().position(|link| !link.mismatches.is_empty());
    let choice =
        use_choice(say!("interpolants-pass"), compilation.links.iter().map(option).collect(), first_mismatched);
    let Some(link) = compilation.links.get(choice.index) else {
        return element("p", "empty", &say!("interpolants-empty"));
    };
    let entry_point = |index: Option<u32>| compilation.entry_points.get(index? as usize);
    let vertex = entry_point(link.vertex);
    let pixel = entry_point(link.pixel);
    let table = |title, sides: &[Option<Side>], mismatches| {
        let sides = sides.iter().flatten().cloned().collect();
        Table { title, sides, mismatches, cursor: props.cursor.as_ref(), on_point: &props.on_point }.view()
    };
    let is_misplaced = link.mismatches.iter().any(|mismatch| mismatch.kind == MismatchKind::Misplaced);
    let glsl =
        |title: String, text: &String| (!text.is_empty()).then(|| html! { <CodeBlock {title} text={text.clone()} /> });
    html! {
        <div class="interpolants cards">
            {choice.list.clone()}
            {mismatch_elsewhere(compilation, &choice)}
            if is_misplaced { {hardware::view(link)} }
            {table(say!("interpolants-varyings"), &[vertex.map(writes), pixel.map(reads)], &link.mismatches)}
            { for link.suggestions.iter().map(|it| suggestion(it, props.on_apply.as_ref())) }
            if !is_misplaced { {hardware::view(link)} }
            {table(say!("interpolants-attributes"), &[vertex.map(reads)], &[])}
            {table(say!("interpolants-targets"), &[pixel.map(writes)], &[])}
            {glsl(say!("interpolants-packing"), &link.vertex_glsl)}
            {glsl(say!("interpolants-unpacking"), &link.pixel_glsl)}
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

/// Leads to the next pass whose stages do not match, other than the one in view.
fn mismatch_elsewhere(compilation: &Compilation, choice: &Choice) -> Html {
    let links = &compilation.links;
    let mut others = (choice.index + 1..links.len()).chain(0..choice.index);
    let Some(next) = others.find(|&index| !links[index].mismatches.is_empty()) else { return Html::default() };
    html! {
        <p class="hint mismatch-elsewhere">
            {icon(Icon::Warning)}{say!("interpolants-mismatch-elsewhere", pass = title(compilation, &links[next]))}
            {button("button small", None, &say!("interpolants-show-pass"), choice.choose.reform(move |_| next))}
        </p>
    }
}

fn reads(entry_point: &EntryPoint) -> Side<'_> {
    let is_vertex = entry_point.stage == Stage::Vertex;
    let heading = if is_vertex { say!("interpolants-vertex-reads") } else { say!("interpolants-pixel-reads") };
    Side { heading, leaves: &entry_point.inputs }
}

fn writes(entry_point: &EntryPoint) -> Side<'_> {
    let is_vertex = entry_point.stage == Stage::Vertex;
    let heading = if is_vertex { say!("interpolants-vertex-writes") } else { say!("interpolants-pixel-writes") };
    Side { heading, leaves: &entry_point.outputs }
}

fn suggestion(suggestion: &Suggestion, on_apply: Option<&Callback<Vec<TextEdit>>>) -> Html {
    let apply = on_apply.filter(|_| !suggestion.edits.is_empty()).map(|on_apply| {
        let edits = suggestion.edits.clone();
        button("button small", Some(Icon::Wrench), &say!("interpolants-apply"), on_apply.reform(move |_| edits.clone()))
    });
    html! {
        <div class="card suggestion">
            <div class="card-head">
                <p>{prose(&suggestion.title)}</p>{apply.unwrap_or_default()}<CopyButton text={suggestion.text.clone()} />
            </div>
            <Code label={say!("interpolants-declaration")} text={suggestion.text.clone()} />
        </div>
    }
}
