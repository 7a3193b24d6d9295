//! The project's files as folders that fold.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use super::file_label;
use crate::{
    components::{Icon, element, icon, icon_button, use_current_in_view},
    message::Dispatch,
    state::{Action, FileId, Workspace, paths},
};

/// Folders below this depth stay in their files' labels, since a path can have more segments than the stack has room.
const MAX_DEPTH: usize = 12;

#[derive(PartialEq)]
pub struct Row {
    id: FileId,
    path: Rc<str>,
    /// The size of a file that is not text, and so cannot be opened.
    asset_bytes: Option<usize>,
}

pub fn rows(workspace: &Workspace) -> Vec<Row> {
    let row = |id, path: &Rc<str>, asset_bytes| Row { id, path: path.clone(), asset_bytes };
    let texts = workspace.files.iter().map(|file| row(file.id, &file.path, None));
    let assets = workspace.assets.iter().map(|asset| row(asset.id, &asset.path, Some(asset.bytes.len())));
    texts.chain(assets).collect()
}

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub rows: Vec<Row>,
    pub active: FileId,
    pub entry: FileId,
    /// It lies over the editor, and so closes once a file is chosen.
    pub covers_editor: bool,
    pub offers_delete: bool,
    pub dispatch: Dispatch,
}

#[function_component]
pub fn Tree(props: &TreeProps) -> Html {
    let active_path = props.rows.iter().find(|row| row.id == props.active).map(|row| row.path.clone());
    let scroller = use_current_in_view(active_path);
    let content = folder(props.rows.iter().collect(), 0, 0, props);
    html! { <nav ref={scroller} class="tree" aria-label={say!("tree-name")}>{content}</nav> }
}

/// The paths of `rows` agree up to `start`. Folders come first, and each kind is in the order of its names.
fn folder(rows: Vec<&Row>, start: usize, depth: usize, props: &TreeProps) -> Html {
    let mut children = BTreeMap::<(bool, &str), Vec<&Row>>::new();
    for row in rows {
        let rest = &row.path[start..];
        let folder = rest.split_once('/').filter(|_| depth < MAX_DEPTH).map(|(folder, _)| folder);
        children.entry((folder.is_none(), folder.unwrap_or(rest))).or_default().push(row);
    }
    let child = |((is_file, name), rows): ((bool, &str), Vec<&Row>)| {
        if is_file {
            return file(rows[0], name, props);
        }
        // A folder that holds only another shares its row, which leaves more width to the names below.
        let folders = shared_folders(&rows, start);
        html! {
            <li key={folders}>
                <details open=true>
                    <summary>{icon(Icon::Chevron)}{element("span", "label", folders.trim_end_matches('/'))}</summary>
                    {folder(rows, start + folders.len(), depth + 1, props)}
                </details>
            </li>
        }
    };
    html! { <ul>{for children.into_iter().map(child)}</ul> }
}

/// The folders after `start` that all the rows lie in, with the last `/`.
fn shared_folders<'a>(rows: &[&'a Row], start: usize) -> &'a str {
    let first = &rows[0].path;
    let mut end = start;
    for folder in paths::split(&first[start..]).0.split_inclusive('/') {
        if !rows.iter().all(|row| row.path[end..].starts_with(folder)) {
            break;
        }
        end += folder.len();
    }
    &first[start..end]
}

fn file(row: &Row, name: &str, props: &TreeProps) -> Html {
    if let Some(bytes) = row.asset_bytes {
        return asset(row, name, bytes, props);
    }
    let id = row.id;
    let dispatch = props.dispatch.clone();
    let covers_editor = props.covers_editor;
    let onclick = move |_| {
        dispatch.send(Action::Activate(id));
        if covers_editor {
            dispatch.send(Action::ToggleTree);
        }
    };
    html! {
        <li key={name}>
            <button type="button" title={row.path.clone()} aria-current={(id == props.active).then_some("true")} {onclick}>
                {file_label(name, id == props.entry)}
            </button>
        </li>
    }
}

fn asset(row: &Row, name: &str, bytes: usize, props: &TreeProps) -> Html {
    html! {
        <li key={name} class="asset" title={say!("tree-asset", path = row.path.clone(), size = bytes.div_ceil(1024))}>
            {icon(if paths::is_image(name) { Icon::Image } else { Icon::File })}{element("span", "label", name)}
            if props.offers_delete {
                {icon_button(Icon::Trash, &say!("tree-delete", name = name), props.dispatch.on(Action::Delete(row.id)))}
            }
        </li>
    }
}
