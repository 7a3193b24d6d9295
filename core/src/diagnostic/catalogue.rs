//! Each code's cause, fix and example, kept as Markdown in `catalogue/`. An entry reads:
//!
//! ````text
//! ## DSH4200 error: Unknown name
//! Cause: One line.
//! Fix: One line.
//! ```Example.dss
//! The entry file. Further fences are further files.
//! ```
//! ````
//!
//! Only a code that no small source raises goes without an example.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

use super::Severity;

const PAGES: &[&str] = &[
    include_str!("catalogue/syntax.md"),
    include_str!("catalogue/files.md"),
    include_str!("catalogue/binding.md"),
    include_str!("catalogue/lowering.md"),
    include_str!("catalogue/custom.md"),
    include_str!("catalogue/hlsl.md"),
    include_str!("catalogue/interpolants.md"),
    include_str!("catalogue/glsl.md"),
    include_str!("catalogue/preview.md"),
    include_str!("catalogue/project.md"),
];

/// What a diagnostic code means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    pub code: String,
    pub severity: Severity,
    pub title: String,
    pub cause: String,
    pub fix: String,
    /// The (path, text) of each file of a project that raises the code, entry first. Empty if no small one does.
    pub example: Vec<(String, String)>,
}

/// The explanation of a code such as `DSH4200`.
pub fn explain(code: &str) -> Option<Explanation> {
    let heading = alloc::format!("\n## {code} ");
    PAGES.iter().find_map(|page| parse(page[page.find(&heading)?..].split("\n## ").nth(1)?))
}

/// The explanation of every code, in the order of the codes.
pub fn explanations() -> Vec<Explanation> {
    let mut all: Vec<_> = entries().filter_map(parse).collect();
    all.sort_by(|a, b| a.code.cmp(&b.code));
    all
}

fn entries() -> impl Iterator<Item = &'static str> {
    PAGES.iter().flat_map(|page| page.split("\n## ").skip(1))
}

fn parse(entry: &str) -> Option<Explanation> {
    let mut parts = entry.split("```");
    let mut lines = parts.next()?.lines();
    let (code, heading) = lines.next()?.split_once(' ')?;
    let (severity, title) = heading.split_once(": ")?;
    let severity = match severity {
        "error" => Severity::Error,
        "warning" => Severity::Warning,
        "info" => Severity::Info,
        _ => return None,
    };
    let cause = lines.next()?.strip_prefix("Cause: ")?.into();
    let fix = lines.next()?.strip_prefix("Fix: ")?.into();
    let files = parts.step_by(2).filter_map(|fence| fence.split_once('\n'));
    let example = files.map(|(path, text)| (path.into(), text.into())).collect();
    Some(Explanation { code: code.into(), severity, title: title.into(), cause, fix, example })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_well_formed_and_stands_once() {
        for entry in entries() {
            let parsed = parse(entry).unwrap_or_else(|| panic!("malformed entry:\n{entry}"));
            assert_eq!(explain(&parsed.code).as_ref(), Some(&parsed), "{} stands twice", parsed.code);
        }
    }
}
