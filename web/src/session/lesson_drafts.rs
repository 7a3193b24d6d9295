//! Which draft holds the reader's work on each lesson, and which lesson they came to last.

use super::local_store;

const LATEST_KEY: &str = "dreamshader.latest-lesson";
const FIRST_LESSON: &str = "first-colour";

fn key(lesson: &str) -> String {
    format!("dreamshader.lesson-draft.{lesson}")
}

pub(super) fn find(lesson: &str) -> Option<String> {
    local_store::get(&key(lesson))
}

pub(super) fn remember(lesson: &str, draft: &str) {
    local_store::set(&key(lesson), draft);
}

/// The draft itself stays in the list of drafts.
pub fn forget(lesson: &str) {
    local_store::remove(&key(lesson));
}

/// Where Learn leads.
pub fn latest_address() -> String {
    format!("#lesson/{}", local_store::get(LATEST_KEY).as_deref().unwrap_or(FIRST_LESSON))
}

pub(super) fn set_latest(lesson: &str) {
    local_store::set(LATEST_KEY, lesson);
}

/// For a name that no lesson has, or has any longer.
pub(super) fn forget_as_latest(lesson: &str) {
    if local_store::get(LATEST_KEY).as_deref() == Some(lesson) {
        local_store::remove(LATEST_KEY);
    }
}
