//! The parameters, grouped and sorted as Unreal's details panel does.

use std::collections::BTreeMap;

use dreamshader::{Compilation, Control, Location, ParameterKind, Preview, StandIn, View};
use web_sys::File;
use yew::prelude::*;

use super::{
    control::ControlRow,
    suggestions,
    texture::{Chosen, TextureRow},
    values::{self, Encoding},
};
use crate::{
    components::{Same, use_paging},
    message::{Dispatch, Message},
    state::Asset,
};

/// How many rows appear at a time, so that a generated source cannot freeze the page.
const PAGE: usize = 100;

#[derive(Properties, PartialEq)]
pub(super) struct ControlsProps {
    pub compilation: Same<Compilation>,
    pub view: Same<View>,
    /// By the identifier of their texture.
    pub images: BTreeMap<String, Chosen>,
    pub assets: Same<Vec<Asset>>,
    pub can_write: bool,
    pub is_writing: bool,
    pub is_read_only: bool,
    pub on_files: Callback<(Option<String>, Vec<File>)>,
    pub dispatch: Dispatch,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub(super) fn Controls(props: &ControlsProps) -> Html {
    let preview = props.compilation.preview.as_ref();
    let controls = preview.map_or(&[][..], |preview| &preview.controls);
    let (mut room, more) =
        use_paging(controls.len(), PAGE, |count, hidden| say!("more-parameters", count = count, hidden = hidden));
    let Some(preview) = preview else { return Html::default() };
    let groups = grouped(controls).into_iter().filter_map(|(title, members)| {
        let count = members.len().min(room);
        room -= count;
        let rows = html! { <>{for members[..count].iter().map(|control| row(props, preview, control))}</> };
        (count > 0).then(|| match title {
            Some(title) => html! { <details open=true><summary>{title.replace('|', " › ")}</summary>{rows}</details> },
            None => rows,
        })
    });
    let groups: Html = groups.collect();
    let changed = values::changed(controls, &props.view);
    let write_button = (!props.is_read_only).then(|| {
        let label = if props.is_writing { say!("preview-writing") } else { say!("preview-write") };
        html! {
            <button type="button" class="button small" disabled={!props.can_write || props.is_writing}
                title={say!("preview-write-hint")}
                onclick={props.dispatch.on(Message::WriteValues(changed.clone()))}>{label}</button>
        }
    });
    html! {
        <div class="preview-controls" role="group" aria-label={say!("preview-parameters")}>
            <div class="preview-controls-head"><span>{say!("preview-parameters")}</span>{for write_button}</div>
            {groups}
            {more}
        </div>
    }
}

/// Parameters without a group come first, then each group where it first appears.
fn grouped(controls: &[Control]) -> Vec<(Option<&str>, Vec<&Control>)> {
    let mut groups = vec![(None, Vec::<&Control>::new())];
    for control in controls {
        let title = control.parameter.group.as_deref().filter(|title| !title.is_empty());
        match groups.iter_mut().rfind(|(known, _)| *known == title) {
            Some((_, members)) => {
                let priority = control.parameter.sort_priority;
                members.insert(members.partition_point(|it| it.parameter.sort_priority <= priority), control);
            }
            None => groups.push((title, vec![control])),
        }
    }
    groups
}

fn row(props: &ControlsProps, preview: &Preview, control: &Control) -> Html {
    let dispatch = props.dispatch.clone();
    let on_reveal = &props.on_reveal;
    if control.parameter.kind == ParameterKind::Texture {
        let chosen = props.images.get(&control.parameter.identifier).cloned();
        return html! {
            <TextureRow control={control.clone()} stand_in={stand_in(preview, control)} {chosen}
                assets={props.assets.clone()} on_files={&props.on_files} {dispatch} {on_reveal} />
        };
    }
    let encoding = if preview.material.is_some() { Encoding::Linear } else { Encoding::AsWritten };
    let control = suggestions::applied(control, preview, &props.view);
    let value = values::current(&control, &props.view);
    html! { <ControlRow {control} {value} {encoding} {dispatch} {on_reveal} /> }
}

fn stand_in(preview: &Preview, control: &Control) -> StandIn {
    let mut samplers = preview.program.iter().flat_map(|program| &program.samplers).zip(&preview.stand_ins);
    let bound = samplers.find(|(sampler, _)| control.binding.as_ref() == Some(&sampler.name));
    bound.map_or(StandIn::Black, |(_, &stand_in)| stand_in)
}
