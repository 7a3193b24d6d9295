//! Share, and Copy as Markdown.

use yew::platform::spawn_local;

use super::App;
use crate::{
    dialogs::share::Shared,
    js,
    message::Message,
    session::browser,
    sharing::{self, LeftOut},
    state::Notice,
};

impl App {
    pub(super) fn share(&mut self, has_comments: bool) {
        let needed = sharing::linked_project(&self.state);
        let project = if has_comments { needed } else { sharing::without_comments(&needed) };
        let fragment = match sharing::fragment(&project) {
            Ok(fragment) => fragment,
            Err(problem) => return self.state.apply(Notice::problem(problem).into()),
        };
        self.session.show_link(&fragment, &self.state);
        let copying = js::copy_text(&(browser::base_address() + &fragment));
        let dispatch = self.dispatch.clone();
        spawn_local(async move { dispatch.send(Message::Copied(copying.await)) });
        let left_out = LeftOut::of(&self.state.workspace, &project);
        self.shared = Some(Shared { project, left_out, fragment, has_comments, is_copied: None });
    }

    /// After a change, the share panel's link is out of date, and an embed needs a new one to open in full.
    pub(super) fn renew_link(&mut self) {
        self.shared = self.state.embedding.as_ref().and_then(|_| {
            let mut project = self.state.whole_project();
            project.view.panes = None;
            let fragment = sharing::fragment(&project).ok()?;
            Some(Shared { project, left_out: LeftOut::default(), fragment, has_comments: true, is_copied: None })
        });
    }

    pub(super) fn copy_markdown(&self) {
        let project = sharing::linked_project(&self.state);
        let address = sharing::fragment(&project).ok().map(|fragment| browser::base_address() + &fragment);
        let compilation = self.state.output.latest.as_deref().filter(|_| self.state.is_compiled());
        let copying = js::copy_text(&sharing::markdown(&project, compilation, address.as_deref()));
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            let is_copied = copying.await;
            dispatch.send(if is_copied {
                Notice::info(say!("report-copied"))
            } else {
                Notice::problem(say!("report-not-copied"))
            });
        });
    }
}
