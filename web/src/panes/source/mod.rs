//! The Source pane: file tabs, the tree and the editor.

mod dialect;
mod editor;
mod tabs;
mod target;
mod tree;

use dreamshader::Language;
use yew::prelude::*;

use crate::{
    components::{Icon, Menu, Same, Split, button, element, icon, icon_button, menu_item},
    message::{Dispatch, Message},
    state::{Action, Dialog, Effort, File, State, paths},
};

/// The tree's share of the pane at first.
const TREE_PERCENT: i32 = 30;

fn has_tree(state: &State) -> bool {
    state.workspace.files.len() + state.workspace.assets.len() > 1
}

pub fn shows_tree(state: &State) -> bool {
    state.shows_tree && has_tree(state)
}

/// The tabs, and what can be done to the file in view.
pub fn head(state: &State, dispatch: &Dispatch) -> Html {
    let workspace = &state.workspace;
    let active = workspace.active;
    let has_others = workspace.files.len() > 1;
    let item =
        |label: String, is_enabled: bool, action: Action| menu_item(&label, is_enabled.then(|| dispatch.on(action)));
    let language = Language::of(&workspace.file(active).path);
    let is_dreamshader = language.is_some_and(|language| !matches!(language, Language::Hlsl | Language::Passes));
    let may_be_legacy = matches!(language, Some(Language::Material | Language::Functions | Language::Header));
    let rewrite = |label: String, is_enabled: bool, command: &str| {
        menu_item(&label, is_enabled.then(|| dispatch.on(Message::Rewrite(command.into()))))
    };
    let open_files: Vec<_> = workspace.tabs.iter().map(|&id| (id, workspace.file(id).path.clone())).collect();
    let tree_label = if state.shows_tree { say!("tree-hide") } else { say!("tree-show") };
    html! {
        <>
            {element("h2", "unseen", &say!("pane-source"))}
            if has_tree(state) {
                {icon_button(Icon::Sidebar, &tree_label, dispatch.on(Action::ToggleTree))}
            }
            <tabs::Tabs files={open_files} {active} entry={has_others.then_some(workspace.entry)}
                is_fixed={state.embedding.is_some()} dispatch={dispatch.clone()} />
            if state.embedding.is_none() {
                {icon_button(Icon::Plus, &say!("source-new-file"), dispatch.on(Dialog::NewFile))}
                <Menu id="file-menu" label={say!("source-actions")} symbol={Icon::More} is_compact=true>
                    {item(say!("source-rename"), true, Dialog::Rename(active).into())}
                    {item(say!("source-make-entry"), active != workspace.entry, Action::SetEntry(active))}
                    {item(say!("source-delete"), has_others, Action::Delete(active))}
                    {item(say!("source-undo-delete"), !workspace.deleted.is_empty(), Action::UndoDelete)}
                    <hr />
                    {rewrite(say!("rewrite-format"), is_dreamshader, "format")}
                    {rewrite(say!("rewrite-rename"), language.is_some(), "rename")}
                    {rewrite(say!("rewrite-references"), language.is_some(), "references")}
                    {rewrite(say!("rewrite-migrate-file"), may_be_legacy, "migrateFile")}
                </Menu>
            }
        </>
    }
}

fn file_label(name: &str, is_entry: bool) -> Html {
    // A long name wraps between its words, and not within its extension.
    let (stem, extension) = paths::split_extension(name);
    let words = stem.split_inclusive('_').map(|word| html! { <>{word}<wbr /></> });
    html! {
        <>
            <span class="label">{for words}{extension}</span>
            if is_entry {
                <span class="entry" title={say!("source-entry-title")}>
                    {icon(Icon::Entry)}{element("span", "unseen", &format!(" {}", say!("source-entry")))}
                </span>
            }
        </>
    }
}

pub fn body(state: &State, dispatch: &Dispatch) -> Html {
    let workspace = &state.workspace;
    let file = workspace.file(workspace.active);
    let highlighted = state.embedding.as_ref().filter(|_| file.id == workspace.entry && state.effort < Effort::Edited);
    let tree = html! {
        if shows_tree(state) {
            <tree::Tree rows={tree::rows(workspace)} active={file.id} entry={workspace.entry}
                covers_editor={state.is_narrow} offers_delete={state.embedding.is_none()} dispatch={dispatch.clone()} />
        }
    };
    // A tab gives only the name, which files in different folders can share.
    let has_folders = workspace.files.len() > 1 && workspace.files.iter().any(|file| file.path.contains('/'));
    let main = html! {
        <div class="source-main">
            if has_folders {
                {element("p", "source-path", &file.path)}
            }
            <editor::Editor files={Same(workspace.files.clone())} active={file.id} dispatch={dispatch.clone()}
                compilation={state.output.latest.clone().filter(|_| state.is_compiled()).map(Same)}
                revealed={state.revealed.clone().map(Same)} is_read_only={state.is_read_only()}
                pointed={state.pointed.as_ref().map(|(_, location)| Same(location.clone()))}
                highlighted_lines={highlighted.map(|embedding| embedding.highlighted_lines.clone())} />
            if state.embedding.is_none() {
                {hint(file, state, dispatch).unwrap_or_default()}
                {status_bar(file, state, dispatch)}
            }
        </div>
    };
    html! {
        <div class="source">
            <Split label={say!("tree-resize")} storage_key={state.embedding.is_none().then_some("tree")} is_stacked=false
                percent={TREE_PERCENT} first={(tree, shows_tree(state))} second={(main, true)} />
        </div>
    }
}

/// Says so when what is typed here cannot have the effect that the user expects.
fn hint(file: &File, state: &State, dispatch: &Dispatch) -> Option<Html> {
    let workspace = &state.workspace;
    let latest = state.output.latest.as_ref()?;
    let (text, label, action) = if file.id != workspace.entry {
        if latest.files.iter().any(|needed| **needed == *file.path) {
            return None;
        }
        let entry = paths::split(&workspace.file(workspace.entry).path).1;
        (say!("source-unused", entry = entry), say!("source-compile-this"), Action::SetEntry(file.id))
    } else if latest.whole_source.is_some() {
        let show = dispatch.on(Message::Start(state.whole_project().into()));
        let show = button("button small", None, &say!("source-show-whole"), show);
        return Some(html! { <p class="hint">{icon(Icon::Info)}{say!("source-in-wrapper")}{show}</p> });
    } else if latest.has_errors()
        && workspace.view.fragment.is_none()
        && dreamshader::is_fragment(&file.path, &file.text)
    {
        (say!("source-reads-like-fragment"), say!("source-run-fragment"), Action::RunAsFragment)
    } else {
        let extension = latest.has_errors().then(|| dialect::other_than(&file.path, &file.text))??;
        let path = format!("{}.{extension}", paths::split_extension(&file.path).0);
        let path = paths::unused(&path, |path| workspace.find(path).is_some());
        (
            say!("editor-reads-like", extension = extension),
            say!("source-rename-to", name = paths::split(&path).1),
            Action::Rename(file.id, path),
        )
    };
    Some(
        html! { <p class="hint">{icon(Icon::Info)}{text}{button("button small", None, &label, dispatch.on(action))}</p> },
    )
}

fn status_bar(file: &File, state: &State, dispatch: &Dispatch) -> Html {
    let language = match Language::of_text(&file.path) {
        Some(Language::Shader) => say!("kind-shader"),
        Some(Language::Material) => say!("kind-material"),
        Some(Language::Functions) => say!("kind-functions"),
        Some(Language::Header) => say!("kind-header"),
        Some(Language::Instance) => say!("kind-instance"),
        Some(Language::Passes) => say!("kind-passes"),
        Some(Language::Hlsl) => say!("kind-hlsl"),
        _ => say!("kind-unknown"),
    };
    let defines = say!("source-defines", count = state.workspace.defines.len());
    let position =
        state.cursor.as_ref().map(|cursor| say!("source-position", line = cursor.line, column = cursor.column));
    html! {
        <div class="status-bar">
            {button("", None, &language, dispatch.on(Dialog::Rename(file.id)))}
            {button("", None, &defines, dispatch.on(Dialog::Defines))}
            if Language::of(&state.workspace.file(state.workspace.entry).path) == Some(Language::Hlsl) {
                <target::TargetChoice target={state.workspace.effect_target()} dispatch={dispatch.clone()} />
            }
            {element("span", "keys", &say!("source-keys"))}
            {element("span", "position", &position.unwrap_or_default())}
        </div>
    }
}
