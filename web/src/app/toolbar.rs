//! The bar above the panes.

use dreamshader::{Location, Project};
use yew::prelude::*;

use super::{App, pane_switches};
use crate::{
    components::{Icon, Menu, button, element, icon, icon_button, menu_item},
    dialogs, js,
    message::{Dispatch, Message},
    panes,
    session::{browser, lesson_drafts},
    sharing::severity_name,
    state::{Action, Dialog, Pane},
    words,
};

/// What each "New" starts from: its label, and the path and text of its file.
fn templates() -> [(String, &'static str, &'static str); 3] {
    [
        (say!("menu-new-material"), "M_New.dss", include_str!("templates/M_New.dss")),
        (say!("menu-new-legacy-material"), "M_New.dsm", include_str!("templates/M_New.dsm")),
        (say!("menu-new-effect"), "New.fx", include_str!("templates/New.fx")),
    ]
}

pub(super) fn toolbar(app: &App) -> Html {
    let App { state, dispatch, .. } = app;
    let is_embedded = state.embedding.is_some();
    html! {
        <header class="toolbar">
            <h1 class="brand">
                <img src={js::asset_url("icons/logo.svg")} alt="" width="24" height="24" />
                <span class="brand-name">{"DreamShader "}{element("span", "", &say!("toolbar-brand"))}</span>
            </h1>
            if !is_embedded {
                {button("button quiet", Some(Icon::Gallery), &say!("toolbar-examples"), dispatch.on(Dialog::Examples))}
                <a class="button quiet" href={lesson_drafts::latest_address()}>{icon(Icon::Book)}{element("span", "label", &say!("toolbar-learn"))}</a>
                {project_menu(dispatch)}
            }
            if state.is_narrow {
                {pane_switches::narrow_tabs(state, dispatch)}
            } else if !is_embedded {
                {pane_switches::toggles(state, dispatch)}
            }
            {status(app)}
            if is_embedded {
                {embed_actions(app)}
            } else {
                {icon_button(Icon::Theme, &say!("toolbar-theme"), Callback::from(|_| js::toggle_theme()))}
                {super::language::language_switch(dispatch)}
                {button("button primary", Some(Icon::Link), &say!("toolbar-share"), dispatch.on(Message::Share))}
                if let Some(shared) = &app.shared {
                    {dialogs::share::panel(shared, dispatch)}
                }
            }
            if app.session.is_failing {
                <p class="not-saving" role="alert">
                    {icon(Icon::Warning)}
                    {say!("toolbar-not-saving")}
                </p>
            }
        </header>
    }
}

fn project_menu(dispatch: &Dispatch) -> Html {
    let item = |label: String, message: Message| menu_item(&label, Some(dispatch.on(message)));
    let template = |(label, path, text): (String, &'static str, &'static str)| {
        let dispatch = dispatch.clone();
        let start_typing = move |_| {
            dispatch.send(Message::Start(Project::single(path, text).into()));
            dispatch.send(Action::Reveal(Location::new(path, (1, 1), (1, 1))));
        };
        menu_item(&label, Some(Callback::from(start_typing)))
    };
    let picker = |label: String, folder| menu_item(&label, Some(Callback::from(move |_| js::pick_files(folder))));
    let rule = || html! { <hr /> };
    let others = [
        rule(),
        picker(say!("menu-open-files"), false),
        picker(say!("menu-open-folder"), true),
        item(say!("menu-paste-from-unreal"), Dialog::PasteFromUnreal.into()),
        item(say!("menu-drafts"), Dialog::Drafts.into()),
        rule(),
        item(say!("menu-defines"), Dialog::Defines.into()),
        item(say!("rewrite-migrate-project"), Message::Rewrite("migrateProject".into())),
        item(say!("menu-download-zip"), Message::DownloadZip),
        item(say!("menu-use-in-unreal"), Dialog::UseInUnreal.into()),
        item(say!("menu-copy-markdown"), Message::CopyMarkdown),
    ];
    let items: Html = templates().map(template).into_iter().chain(others).collect();
    html! { <Menu id="project-menu" label={say!("menu-project")} symbol={Icon::Folder}>{items}</Menu> }
}

fn status(App { state, dispatch, compiler, .. }: &App) -> Html {
    let (class, symbol, text) = match state.output.latest.as_deref().map(panes::tally) {
        _ if state.is_held => ("warning", Some(Icon::Warning), say!("toolbar-not-compiled")),
        // The opening example can be edited before the compiler has arrived.
        Some(_) if !state.is_compiled() && compiler.is_loading() => ("", None, say!("pane-compiling")),
        None => ("", None, say!("pane-compiling")),
        Some((None, text)) => ("ok", Some(Icon::Check), text),
        Some((Some(worst), text)) => (severity_name(worst), Some(panes::severity_icon(worst)), text),
    };
    let is_busy = !state.is_held && (!state.is_compiled() || Pane::ALL.iter().any(|&pane| state.awaits_detail(pane)));
    html! {
        <div class={classes!("compile-status", class)} role="status" aria-busy={is_busy.to_string()}>
            {button("button quiet", symbol, &text, dispatch.on(Action::ShowPane(Pane::Diagnostics)))}
        </div>
    }
}

fn embed_actions(app: &App) -> Html {
    let fragment = app.shared.as_ref().map_or("", |shared| &shared.fragment);
    let address = format!("{}?lang={}{fragment}", browser::base_address(), words::language());
    html! {
        <>
            if !app.state.is_read_only() {
                {button("button quiet", Some(Icon::Reset), &say!("toolbar-reset"), app.dispatch.on(Message::Reset))}
            }
            <a class="button quiet" href={address} target="_blank" rel="noopener">
                {icon(Icon::External)}{element("span", "label", &say!("toolbar-open-in-playground"))}
            </a>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_template_compiles_cleanly() {
        for (_, path, text) in templates() {
            assert_eq!(dreamshader::compile(&Project::single(path, text)).diagnostics, [], "{path}");
        }
    }
}
