//! What keeps a compile from starting, or its result from being given.

use crate::diagnostic::{List, Phrase, causes};

causes! { "compile":
    unknown_target(name: &str, known: List) = warning pg(46);
    no_files() = error pg(3);
    no_entry(path: &str) = error pg(3);
    unreadable_entry(path: &str, reason: Phrase) = error pg(3);
    fragment_too_long(kib: usize) = error pg(1);
    unknown_extension(path: &str) = error pg(4);
    result_too_large(mib: usize) = error pg(33);
    too_large_to_preview() = warning pg(250);
}
