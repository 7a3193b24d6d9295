//! Opening one project after another, and saving each before it is left.

use std::rc::Rc;

use dreamshader::Project;
use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;

use super::App;
use crate::{
    imports::Picked,
    message::Message,
    session::{self, Arrival, browser, embed},
    state::{Action, Notice},
};

/// A project up to this size is saved at each change. A larger one waits, so that typing in it stays quick.
const INSTANT_SAVE_BYTES: usize = 32 << 10;
const SAVE_DELAY_MILLISECONDS: u32 = 400;

const HELD_BACK: &str = "This draft's last compile never finished, so it is not compiled until you edit it or ask.";

impl App {
    /// Looks for the project that the address asks for. Only an embed has edits in its address to want or not.
    pub(super) fn navigate(&mut self, wants_edits: bool) {
        self.navigation = (self.navigation.0 + 1, true);
        self.save();
        let (number, is_embedded) = (self.navigation.0, self.state.embedding.is_some());
        let (drafts, dispatch) = (self.session.drafts.clone(), self.dispatch.clone());
        spawn_local(async move {
            let arrival =
                if is_embedded { embed::arrive(wants_edits).await } else { session::arrive(&drafts, false).await };
            dispatch.send(Message::Arrive(number, arrival.into()));
        });
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.save();
        let is_return = std::mem::take(&mut self.navigation.1);
        self.state.lesson = arrival.lesson;
        if let Some(project) = arrival.project {
            self.open(project.into());
            if self.state.embedding.is_none() {
                self.session.begin(arrival.draft, arrival.is_owned);
            } else if is_return {
                embed::report(&self.state.workspace.project());
            }
        }
        if arrival.is_suspect {
            self.session.set_compiling(true);
            self.state.apply(Action::CompilerFailed(HELD_BACK));
        }
        if let Some(problem) = arrival.problem {
            self.state.apply(Notice::problem(problem).into());
        }
    }

    fn open(&mut self, project: Rc<Project>) {
        self.state.apply(Action::Open(project));
        self.saved_changes = 0;
        self.renew_link();
    }

    /// Opens a project that no address leads to, and so saves it at once.
    pub(super) fn start(&mut self, project: Rc<Project>) {
        self.save();
        browser::push_entry();
        self.navigation = (self.navigation.0 + 1, false);
        self.state.lesson = None;
        self.open(project);
        self.session.begin(None, false);
        self.state.changes += 1;
    }

    pub(super) fn open_draft(&mut self, id: &str) {
        self.save();
        browser::push_entry();
        browser::replace_entry(Some(id), "");
        self.navigate(true);
    }

    /// The room that this makes may be what the open project was waiting for.
    pub(super) fn delete_draft(&mut self, id: &str) {
        self.session.drafts.borrow_mut().delete(id);
        if self.session.is_failing && self.session.draft().is_some() {
            self.state.changes += 1;
        }
    }

    /// Loose files join a project that the user has worked on. Anything else is a project of its own.
    pub(super) fn import(&mut self, picked: Picked) {
        let joins = !picked.is_project && (self.state.changes > 0 || self.session.draft().is_some());
        let notice = match picked.into_project(joins.then_some(&self.state.workspace)) {
            Ok((project, summary)) => {
                match joins {
                    true => self.state.apply(Action::AddFiles(project.files)),
                    false => self.start(project.into()),
                }
                summary
            }
            Err(problem) => Notice::problem(problem),
        };
        self.state.apply(notice.into());
    }

    pub(super) fn save_soon(&mut self) {
        if self.state.changes == self.saved_changes || self.save_timer.is_some() {
            return;
        }
        if self.state.workspace.bytes() <= INSTANT_SAVE_BYTES {
            return self.save();
        }
        let save = self.dispatch.on(Message::Save);
        self.save_timer = Some(Timeout::new(SAVE_DELAY_MILLISECONDS, move || save.emit(())));
    }

    pub(super) fn save(&mut self) {
        self.save_timer = None;
        if std::mem::replace(&mut self.saved_changes, self.state.changes) == self.state.changes {
            return;
        }
        self.renew_link();
        let project = self.state.workspace.project();
        if self.state.embedding.is_some() {
            return embed::report(&project);
        }
        self.session.save(project);
        self.session.set_compiling(!self.state.is_compiled());
        // During a navigation the address is already the next project's.
        if !self.navigation.1 {
            self.session.note_change_in_address();
        }
    }
}
