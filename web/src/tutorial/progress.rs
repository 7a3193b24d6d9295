//! Which lessons are done, kept in the browser.

use crate::session::Store;

/// One key a lesson, so that two tabs cannot undo each other's progress. The version is part of the key.
fn key(lesson: &str) -> String {
    format!("dreamshader.lesson.v1.{lesson}")
}

pub fn is_done(store: &impl Store, lesson: &str) -> bool {
    store.get(&key(lesson)).is_some()
}

/// Where storage is blocked, the page already says that it is not saving.
pub fn mark_done(store: &mut impl Store, lesson: &str) {
    store.set(&key(lesson), "done");
}
