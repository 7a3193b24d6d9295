//! Opening one project after another, and saving each as it changes.

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;

use super::App;
use crate::{
    message::Message,
    session::{self, Found, browser, browser::Visit, embed},
    state::{Action, Bundle},
};

/// An embed up to this size makes its link at each change. A larger one waits, so that typing in it stays quick.
const INSTANT_LINK_BYTES: usize = 32 << 10;
const LINK_DELAY_MILLISECONDS: u32 = 400;

impl App {
    /// Looks for the project that the address asks for. Only an embed has edits in its address to want or not.
    pub(super) fn navigate(&mut self, wants_edits: bool) {
        self.state.apply(Action::Navigate);
        let number = self.state.navigation.number;
        let is_embedded = self.state.embedding.is_some();
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            let found =
                if is_embedded { embed::arrive(wants_edits).await.into() } else { session::arrive(false).await };
            dispatch.send(Message::Arrive(number, found.into()));
        });
    }

    pub(super) fn arrive(&mut self, found: Found) {
        let is_return = self.state.navigation.is_pending;
        if self.state.embedding.is_none() {
            self.session.arrive(found, &mut self.state);
        } else {
            self.state.apply(Action::Arrive(found.arrival.into()));
            if is_return {
                embed::report(&self.state.workspace.project());
            }
        }
        self.saved_changes = self.state.changes;
        self.renew_link();
    }

    /// Opens a project that no address leads to, and so saves it at once.
    pub(super) fn start(&mut self, bundle: Box<Bundle>) {
        self.state.apply(Action::Start(bundle));
        self.saved_changes = 0;
        if self.state.embedding.is_none() {
            browser::push_entry();
            self.session.begin();
        }
    }

    pub(super) fn open_draft(&mut self, id: &str) {
        browser::push_entry();
        browser::replace_entry(&Visit::of_draft(id), "");
        self.navigate(true);
    }

    pub(super) fn restart_lesson(&mut self) {
        let Some(lesson) = &self.state.lesson else { return };
        session::lesson_drafts::forget(lesson);
        browser::push_entry();
        browser::replace_entry(&Visit::default(), &format!("#lesson/{lesson}"));
        self.navigate(true);
    }

    pub(super) fn save_soon(&mut self) {
        if self.state.changes == self.saved_changes || self.save_timer.is_some() {
            return;
        }
        if self.state.embedding.is_none() || self.state.workspace.bytes() <= INSTANT_LINK_BYTES {
            return self.save();
        }
        let save = self.dispatch.on(Message::Save);
        self.save_timer = Some(Timeout::new(LINK_DELAY_MILLISECONDS, move || save.emit(())));
    }

    /// An embed's changes go to the page around it, and all others to a draft.
    pub(super) fn save(&mut self) {
        self.save_timer = None;
        if std::mem::replace(&mut self.saved_changes, self.state.changes) == self.state.changes {
            return;
        }
        self.renew_link();
        if self.state.embedding.is_some() {
            embed::report(&self.state.workspace.project());
        } else if let Some(notice) = self.session.save(&self.state) {
            self.state.apply(notice.into());
        }
    }
}
