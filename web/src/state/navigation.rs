//! Going from one project to another.

use std::rc::Rc;

use super::{Action, Bundle, Effort, Notice, Offer, State};

/// The search for the project that the address asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Navigation {
    /// Only the latest may arrive.
    pub number: u32,
    pub is_pending: bool,
}

/// What a navigation found.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// `None` leaves the open project in place.
    pub bundle: Option<Bundle>,
    /// That of the draft that it was read from.
    pub effort: Effort,
    /// The draft's last compile never ended.
    pub is_suspect: bool,
    pub lesson: Option<String>,
    pub notice: Option<Notice>,
}

impl State {
    pub(super) fn navigate(&mut self) {
        self.navigation = Navigation { number: self.navigation.number + 1, is_pending: true };
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.navigation.is_pending = false;
        self.lesson = arrival.lesson;
        if let Some(bundle) = arrival.bundle {
            self.apply(Action::Open(bundle.into()));
            self.effort = arrival.effort;
        }
        if arrival.is_suspect {
            self.is_held = true;
            self.notice = Some(Notice::problem(say!("draft-held-back")).offering(Offer::Retry));
        } else if let Some(notice) = arrival.notice {
            self.notice = Some(notice);
        }
    }

    /// Opens a project that no address leads to, which makes it the user's own from the start.
    pub(super) fn start(&mut self, bundle: Box<Bundle>) {
        self.navigation = Navigation { number: self.navigation.number + 1, is_pending: false };
        self.lesson = None;
        self.apply(Action::Open(bundle));
        self.note_change(Effort::Edited);
    }

    pub(super) fn open(&mut self, bundle: Bundle) {
        self.workspace.open(bundle);
        if let Some(panes) = self.embedding.as_ref().and_then(|embedding| embedding.panes.clone()) {
            Rc::make_mut(&mut self.workspace.view).panes = Some(panes);
        }
        self.shows_tree = self.workspace.tabs.len() < self.workspace.files.len() && !self.is_narrow;
        self.changes = 0;
        self.effort = Effort::Untouched;
        self.cursor = None;
        self.revealed = None;
        self.solo = None;
        self.dialog = None;
        self.notice = None;
        self.code_tab = None;
    }
}
