//! The drafts in this browser, newest first.

use yew::prelude::*;

use crate::{
    components::{Icon, element, icon_button},
    imports::count_of,
    js,
    message::{Dispatch, Message, relay},
    session::{Draft, Session},
};

const EXCERPT_LENGTH: usize = 90;

pub fn list(session: &Session, dispatch: &Dispatch) -> Html {
    let drafts = session.drafts.borrow().list();
    if drafts.is_empty() {
        return element("p", "empty", "There are no drafts yet. Whatever you change is saved here, in this browser.");
    }
    let row = |(id, draft): (String, Draft)| {
        let project = &draft.project;
        let name = project.entry_path().unwrap_or_default();
        let text = project.files.iter().find(|file| file.path == name).map_or("", |file| &file.text);
        let excerpt: String = text.trim_start().chars().take(EXCERPT_LENGTH).collect();
        let facts = format!("{} · {}", count_of(project.files.len(), "file"), js::format_time(draft.saved));
        let question = format!("Delete the draft of {name}? This cannot be undone.");
        let delete = dispatch.on(Message::DeleteDraft(id.clone()));
        let delete = relay(&delete, move |_| gloo::dialogs::confirm(&question).then_some(()));
        html! {
            <li>
                <button type="button" class="draft" onclick={dispatch.on(Message::OpenDraft(id.clone()))}>
                    {element("strong", "", name)}{" "}{element("span", "facts", &facts)}{" "}
                    {element("span", "excerpt", &excerpt)}
                </button>
                if session.draft() == Some(&id) {
                    {element("span", "chip", "Open")}
                } else {
                    {icon_button(Icon::Trash, &format!("Delete the draft of {name}"), delete)}
                }
            </li>
        }
    };
    html! { <ul class="drafts">{for drafts.into_iter().map(row)}</ul> }
}
