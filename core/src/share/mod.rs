//! The link codec: `v1/` and the unpadded base64url of the zlib stream of a project's JSON.
//!
//! A link comes from a stranger, so [`decode`] bounds what it inflates and keeps every path inside the project.
//! A link that once opened has to open for ever: a new format gets a new prefix, and this one stays.
//!
//! ```
//! use dreamshader::{Project, share};
//!
//! let project = Project::single("Glow.dss", "// Nothing yet");
//! let link = format!("https://example.org/playground/#{}", share::encode(&project)?);
//! assert_eq!(share::decode(&link)?, project);
//! # Ok::<(), share::LinkError>(())
//! ```

mod error;
#[cfg(test)]
mod tests;

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};
use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

pub use error::LinkError;

use crate::{
    project::Project,
    source::{limits, path},
};

/// Room for a project at the limit whose every character is escaped, with its paths and its view.
const MAX_JSON_BYTES: usize = 2 * limits::MAX_PROJECT_BYTES + (1 << 20);

/// Two bytes of JSON make a value that takes tens of bytes once parsed, so values are bounded too.
const MAX_JSON_VALUES: usize = 200_000;

const COMPRESSION_LEVEL: u8 = 9;

/// A cut link ends in stray bits; zlib is left to notice, since it can tell a cut from other damage.
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What follows the `#` of the project's link. Refuses a project whose link would not open.
pub fn encode(project: &Project) -> Result<String, LinkError> {
    let json = serde_json::to_vec(project).map_err(not_a_project)?;
    parse(&json)?;
    Ok(format!("v1/{}", BASE64.encode(compress_to_vec_zlib(&json, COMPRESSION_LEVEL))))
}

/// The project in a link, given as a whole address or as its fragment, with or without the `#`.
pub fn decode(link: &str) -> Result<Project, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    let (version, payload) = fragment.split_once('/').unwrap_or((fragment, ""));
    match version.strip_prefix('v').and_then(|number| number.parse().ok()) {
        Some(1) => parse(&inflate(payload)?),
        Some(version @ 2..) => Err(LinkError::LaterVersion(version)),
        _ => Err(LinkError::NotALink),
    }
}

fn inflate(payload: &str) -> Result<Vec<u8>, LinkError> {
    let mut digits = digits_of(payload);
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let stream = BASE64.decode(digits).map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&stream, MAX_JSON_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::Cut,
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })
}

/// Chat programs take what follows a link for a part of it, mail wraps it, and browsers then escape the additions.
/// Words that stay behind do no harm: the stream ends itself, and its checksum vouches for the rest.
fn digits_of(payload: &str) -> Vec<u8> {
    let mut digits = Vec::with_capacity(payload.len());
    let mut bytes = payload.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'%' => _ = bytes.nth(1),
            b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => digits.push(byte),
            _ => {}
        }
    }
    digits
}

fn parse(json: &[u8]) -> Result<Project, LinkError> {
    if json.len() > MAX_JSON_BYTES || count_separators(json) > MAX_JSON_VALUES {
        return Err(LinkError::TooLarge);
    }
    let mut project: Project = serde_json::from_slice(json).map_err(not_a_project)?;
    if !project.is_within_limits() {
        return Err(LinkError::TooLarge);
    }
    if project.files.is_empty() {
        return Err(not_a_project("it has no files"));
    }
    for path in project.files.iter_mut().map(|file| &mut file.path).chain(&mut project.entry) {
        *path = confine(path).ok_or_else(|| LinkError::PathOutside(path.clone()))?;
    }
    let mut paths = BTreeSet::new();
    if let Some(file) = project.files.iter().find(|file| !paths.insert(&file.path)) {
        return Err(not_a_project(format!("it has two files named `{}`", file.path)));
    }
    Ok(project)
}

/// The tidy form of a path that names a file inside the project. A drive letter would lead out of it on Windows.
fn confine(path: &str) -> Option<String> {
    path::join("", path).filter(|tidy| !matches!(tidy.as_bytes(), [] | [b'a'..=b'z' | b'A'..=b'Z', b':', ..]))
}

/// The commas and opening brackets outside strings: about one for each value.
fn count_separators(json: &[u8]) -> usize {
    let mut count = 0;
    let mut in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

fn not_a_project(cause: impl ToString) -> LinkError {
    LinkError::NotAProject(cause.to_string())
}
