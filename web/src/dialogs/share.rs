//! What Share shows beside the link that it has copied. It does not take the focus, so typing can go on.

use dreamshader::Project;
use yew::prelude::*;

use crate::{
    components::{CopyButton, Icon, button, element, icon, icon_button},
    imports::count_of,
    message::{Dispatch, Message},
    session::browser,
    sharing::{self, MAX_CHAT_LENGTH},
};

/// A link that has been handed out.
#[derive(Clone, Debug)]
pub struct Shared {
    pub project: Project,
    pub fragment: String,
    pub has_comments: bool,
    /// `None` until the clipboard has answered.
    pub is_copied: Option<bool>,
}

pub fn panel(shared: &Shared, dispatch: &Dispatch) -> Html {
    let base = browser::base_address();
    let address = format!("{base}{}", shared.fragment);
    let (symbol, outcome) = match shared.is_copied {
        Some(true) if shared.has_comments => (Icon::Check, "Link copied"),
        Some(true) => (Icon::Check, "Link copied, without comments"),
        Some(false) => (Icon::Warning, "The browser would not copy the link: select it here"),
        None => (Icon::Link, "Link ready"),
    };
    let files = count_of(shared.project.files.len(), "file");
    let contents = format!("It holds {files}, the view and the parameter values. Nothing is uploaded.");
    let excess = format!("This link is {} characters long. Chat programs cut links longer than 2,000.", address.len());
    let command = |label, message: Message| button("button small", None, label, dispatch.on(message));
    html! {
        <div class="share" role="dialog" aria-label="Link to this project">
            <div class="share-head">
                <p role="status">{icon(symbol)}{outcome}</p>
                {icon_button(Icon::Close, "Close", dispatch.on(Message::CloseShare))}
            </div>
            <input class="field" readonly=true aria-label="Link" value={address.clone()} />
            {element("p", "help", &contents)}
            if address.len() > MAX_CHAT_LENGTH {
                <div class="excess">
                    <p role="alert">{excess}</p>
                    if shared.has_comments {
                        {command("Copy a link without comments", Message::ShareWithoutComments)}
                    }
                    {command("Download zip", Message::DownloadZip)}
                </div>
            }
            {element("h2", "category", "Embed or report")}
            <div class="share-actions">
                <CopyButton label="Copy embed element" text={sharing::element_snippet(&shared.project, &base, &shared.fragment)} />
                <CopyButton label="Copy iframe" text={sharing::iframe_snippet(&base, &shared.fragment)} />
                {button("button small", Some(Icon::Copy), "Copy as Markdown", dispatch.on(Message::CopyMarkdown))}
            </div>
        </div>
    }
}
