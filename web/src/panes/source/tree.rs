//! The project's files as folders that fold.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use super::file_label;
use crate::{
    components::{Icon, element, icon},
    message::Dispatch,
    state::{Action, FileId},
};

/// Folders below this depth stay in their files' labels, since a path can have more segments than the stack has room.
const MAX_DEPTH: usize = 12;

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub files: Vec<(FileId, Rc<str>)>,
    pub active: FileId,
    pub entry: FileId,
    pub dispatch: Dispatch,
}

#[function_component]
pub fn Tree(props: &TreeProps) -> Html {
    let files = props.files.iter().map(|(id, path)| (*id, &**path)).collect();
    html! { <nav class="tree" aria-label="Files">{folder(files, 0, props)}</nav> }
}

/// `files` have their paths from this folder on. Folders come first, and each kind is in the order of its names.
fn folder(files: Vec<(FileId, &str)>, depth: usize, props: &TreeProps) -> Html {
    let mut children = BTreeMap::<(bool, &str), Vec<(FileId, &str)>>::new();
    for (id, path) in files {
        let (name, rest) = path.split_once('/').filter(|_| depth < MAX_DEPTH).unwrap_or((path, ""));
        children.entry((rest.is_empty(), name)).or_default().push((id, rest));
    }
    let child = |((is_file, name), files): ((bool, &str), Vec<(FileId, &str)>)| {
        let id = files[0].0;
        html! {
            <li>
                if is_file {
                    <button type="button" title={name.to_owned()} aria-current={(id == props.active).then_some("true")}
                        onclick={props.dispatch.on(Action::Activate(id))}>{file_label(name, id == props.entry)}</button>
                } else {
                    <details open=true>
                        <summary>{icon(Icon::Chevron)}{element("span", "label", name)}</summary>
                        {folder(files, depth + 1, props)}
                    </details>
                }
            </li>
        }
    };
    html! { <ul>{for children.into_iter().map(child)}</ul> }
}
