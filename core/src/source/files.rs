use alloc::{string::String, vec::Vec};

use super::{FileIndex, path, shader_files::is_shader_file};

/// Where a compile reads its files from. Only the files that it needs are read.
///
/// Paths are relative to the project directory, use `/` and hold no `.` or `..` segment.
pub trait Files {
    /// The file's path as it is really spelled, and its text. Most sources are written on Windows, so a path that
    /// differs only in letter case should be found when no exact one exists.
    fn read(&self, path: &str) -> Result<(String, String), ReadError>;

    /// The path of every source file, and of every `.ush` and `.usf`. Asked for only when a file is sought by what it
    /// declares, or in a plugin.
    fn list(&self) -> Vec<String>;

    /// To compile many entries of one project, give the same index each time, and a new one after any file changes.
    /// The project is then listed and searched once, and not by each compile.
    fn index(&self) -> Option<&FileIndex> {
        None
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    NotFound,
    /// The file exists; the text says what is wrong with it.
    Unreadable(String),
    /// Reading it would pass [`MAX_PROJECT_BYTES`](super::limits::MAX_PROJECT_BYTES) or
    /// [`MAX_PROJECT_FILES`](super::limits::MAX_PROJECT_FILES).
    OverLimit,
    /// Its path has more than 1,024 bytes.
    PathTooLong,
}

/// What a file holds, by its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `.dsm`: a 1.x material.
    Material,
    /// `.dsf`: 1.x material functions.
    Functions,
    /// `.dsh`: a header, in either dialect.
    Header,
    /// `.dss`: a 2.0 source.
    Shader,
    /// `.dsi`: a material instance.
    Instance,
    /// `.dsp`: render passes, which are recognised and not compiled.
    Passes,
    /// `.fx`, `.fxh` and `.hlsl`.
    Hlsl,
}

impl Language {
    /// Each extension, in lower case, with its language.
    pub const EXTENSIONS: &[(&str, Language)] = &[
        ("dss", Self::Shader),
        ("dsm", Self::Material),
        ("dsf", Self::Functions),
        ("dsh", Self::Header),
        ("dsi", Self::Instance),
        ("dsp", Self::Passes),
        ("fx", Self::Hlsl),
        ("fxh", Self::Hlsl),
        ("hlsl", Self::Hlsl),
    ];

    /// Of the files that HLSL includes, beside those that can be compiled by themselves.
    pub const HEADER_EXTENSIONS: [&str; 5] = ["h", "hlsli", "inc", "ush", "usf"];

    /// The language of a path, whatever the letter case of its extension.
    pub fn of(path: &str) -> Option<Self> {
        let extension = path::extension(path)?;
        Self::EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension)).map(|&(_, language)| language)
    }

    /// The same, where Unreal's shader files, which cannot be compiled by themselves, count as HLSL.
    pub fn of_text(path: &str) -> Option<Self> {
        Self::of(path).or(is_shader_file(path).then_some(Self::Hlsl))
    }

    pub fn is_source_or_header(path: &str) -> bool {
        let is_header = |extension: &str| Self::HEADER_EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(extension));
        Self::of(path).is_some() || path::extension(path).is_some_and(is_header)
    }
}
