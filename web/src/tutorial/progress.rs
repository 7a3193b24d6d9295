//! Which lessons are done, kept in the browser.

use crate::session::local_store;

/// One key a lesson, so that two tabs cannot undo each other's progress. The version is part of the key.
fn key(lesson: &str) -> String {
    format!("dreamshader.lesson.v1.{lesson}")
}

pub fn is_done(lesson: &str) -> bool {
    local_store::get(&key(lesson)).is_some()
}

/// Where storage is blocked, the page already says that it is not saving.
pub fn mark_done(lesson: &str) {
    local_store::set(&key(lesson), "done");
}
