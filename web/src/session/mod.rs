//! Where the open project comes from and where its changes go: the address, the tab's history and the drafts.
//!
//! A link or an example is not saved until it is changed, and then as a new draft, so opening one overwrites nothing.
//! A tab writes only to a draft whose lock it holds; one that opens a draft in use elsewhere saves to a copy. Each
//! history entry remembers its draft, so Reload and Back return to the work and not to the link that it began as.

mod arrival;
pub mod browser;
pub mod drafts;
pub mod embed;
pub mod lesson_drafts;
pub mod local_store;
mod route;

pub use arrival::{Found, arrive};
use browser::Visit;
use drafts::{Access, Contents};
use route::Route;

use crate::state::{Action, Effort, Notice, State, Workspace};

/// The open project's tie to its draft.
#[derive(Debug, Default)]
pub struct Session {
    draft: Option<String>,
    /// The project as it was read from a draft that this tab may not write to.
    borrowed: Option<Workspace>,
    held: Contents,
    revision: f64,
    /// What this entry of the tab's history remembers.
    visit: Visit,
    /// The draft bears the mark of an unfinished compile.
    is_marked: bool,
    /// The browser refuses to store some work.
    pub is_failing: bool,
}

impl Session {
    pub fn draft(&self) -> Option<&str> {
        self.draft.as_deref()
    }

    /// Hands what a navigation found to the reducer, and follows it to its draft.
    pub fn arrive(&mut self, found: Found, state: &mut State) {
        let opens = found.arrival.bundle.is_some();
        state.apply(Action::Arrive(found.arrival.into()));
        if !opens {
            self.visit = Visit::default();
            return drafts::leave_all_but(self.draft());
        }
        self.reset();
        if let Some(origin) = found.origin {
            self.held = Contents::of(&state.workspace, |path| origin.paths.iter().any(|held| held == path));
            self.borrowed = (origin.access != Access::Owned).then(|| state.workspace.clone());
            self.revision = origin.revision;
            self.draft = Some(origin.id);
        }
        drafts::leave_all_but(self.draft());
        self.set_compiling(state.is_held);

        let visit = browser::visit();
        if visit.draft == self.draft {
            self.visit = visit;
        } else {
            self.remember(&browser::fragment());
        }
        if self.revision > self.visit.revision {
            self.note_change_in_address(state.effort);
        }
    }

    /// Starts on a project that no draft and no address holds.
    pub fn begin(&mut self) {
        self.reset();
        drafts::leave_all_but(None);
    }

    fn reset(&mut self) {
        self.set_compiling(false);
        *self = Self { is_failing: self.is_failing, ..Self::default() };
    }

    /// Returns what the user has to be told.
    pub fn save(&mut self, state: &State) -> Option<Notice> {
        let mut notice = None;
        if let Some(borrowed) = &self.borrowed {
            // Looking around in another tab's draft is worth no copy.
            if Effort::between(borrowed, &state.workspace) <= Effort::Looked {
                return None;
            }
            notice = Some(Notice::info(say!("draft-copied")));
            self.begin();
        }
        let id = self.draft.get_or_insert_with(drafts::create);
        self.revision = drafts::save(id, &state.workspace, state.effort.max(Effort::Looked), &mut self.held);
        if let Some(lesson) = state.lesson.as_ref().filter(|_| state.has_work()) {
            lesson_drafts::remember(lesson, id);
        }
        self.set_compiling(!state.is_compiled());
        // During a navigation the address is already the next project's.
        if !state.navigation.is_pending {
            self.note_change_in_address(state.effort);
        }
        notice
    }

    /// Ties this history entry to the draft, and drops a link that no longer tells the truth.
    fn note_change_in_address(&mut self, effort: Effort) {
        let fragment = browser::fragment();
        if self.visit.draft != self.draft {
            self.visit = Visit::default();
            self.remember(&fragment);
        }
        if effort > Effort::Looked && matches!(Route::of(&fragment), Route::Link(_) | Route::Example(_)) {
            self.visit.fragment.clone_from(&fragment);
            self.remember("");
        }
    }

    /// Puts a link in the address. It may hold less than the project, so a reload still needs a draft.
    pub fn show_link(&mut self, fragment: &str, state: &State) {
        if self.draft.is_none() {
            self.save(state);
        }
        self.visit = Visit { revision: self.revision, ..Visit::default() };
        self.remember(fragment);
    }

    fn remember(&mut self, fragment: &str) {
        self.visit.draft.clone_from(&self.draft);
        browser::replace_entry(&self.visit, fragment);
    }

    pub fn set_compiling(&mut self, is_compiling: bool) {
        if let Some(id) = self.draft.as_deref().filter(|_| self.borrowed.is_none() && self.is_marked != is_compiling) {
            drafts::set_unfinished(id, is_compiling);
            self.is_marked = is_compiling;
        }
    }
}
