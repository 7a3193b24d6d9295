use alloc::string::String;
use core::fmt;

use crate::source::limits;

/// Why a link does not open, or cannot be made. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The text does not start with a version.
    NotALink,
    LaterVersion(u32),
    /// The link ends early.
    Cut,
    /// Characters were changed, added or lost.
    Damaged,
    TooLarge,
    /// The link is whole, and the text says what is wrong with its content.
    NotAProject(String),
    /// This path names no file inside the project.
    PathOutside(String),
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotALink => formatter.write_str("This is not a playground link: those end in `#v1/` and a code."),
            Self::LaterVersion(version) => write!(
                formatter,
                "This link is in format v{version}, from a later release. Open it in a newer playground."
            ),
            Self::Cut => formatter.write_str("This link is cut short. Ask for the whole link, or for the files."),
            Self::Damaged => formatter.write_str("This link is damaged. Ask for it again, or for the files."),
            Self::TooLarge => write!(
                formatter,
                "This is too large for a link: a project may hold at most {} MiB of text in {} files.",
                limits::MAX_PROJECT_BYTES >> 20,
                limits::MAX_PROJECT_FILES
            ),
            Self::NotAProject(cause) => write!(formatter, "This link holds no valid project: {cause}."),
            Self::PathOutside(path) => write!(formatter, "The path `{path}` names no file inside the project."),
        }
    }
}

impl core::error::Error for LinkError {}
