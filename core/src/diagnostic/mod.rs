//! What a stage says about a source, and the catalogue that explains each code. Knows nothing of who raises them.

mod catalogue;
mod code;
mod suggest;

use alloc::{string::String, vec, vec::Vec};
use serde::{Deserialize, Serialize};

pub use catalogue::{Explanation, explain, explanations};
pub use code::{Code, dsh, hl, ip, pg};
pub use suggest::nearest;

use crate::source::{Span, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
    Info,
}

/// One finding. Messages start in lower case, end without a full stop, and put source text in backticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub code: Code,
    /// The code that `code` wraps, where DreamShader reports one inside another.
    pub inner_code: Option<Code>,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    /// What to write instead, as a sentence. Without it the catalogue's fix is shown.
    pub help: Option<String>,
    pub fixes: Vec<Repair>,
}

/// A change that an editor can make with one click.
#[derive(Clone, Debug, PartialEq)]
pub enum Repair {
    Replace { title: String, edits: Vec<(Span, String)> },
    CreateFile { path: String },
}

impl Finding {
    pub fn new(severity: Severity, code: Code, span: Span, message: impl Into<String>) -> Self {
        Self { code, inner_code: None, severity, span, message: message.into(), help: None, fixes: Vec::new() }
    }

    pub fn error(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, span, message)
    }

    pub fn warning(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, span, message)
    }

    pub fn info(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Info, code, span, message)
    }

    pub fn project_too_large(span: Span) -> Self {
        Self::error(pg(1), span, limits::project_limit_message())
    }

    /// `what` is plural: "brackets and blocks", "includes".
    pub fn nested_too_deep(span: Span, what: &str) -> Self {
        Self::error(pg(2), span, alloc::format!("{what} nest more than {} levels deep here", limits::MAX_NESTING))
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Offers to replace `span` with `text`.
    pub fn fix(self, title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.repair(Repair::Replace { title: title.into(), edits: vec![(span, text.into())] })
    }

    pub fn repair(mut self, repair: Repair) -> Self {
        self.fixes.push(repair);
        self
    }

    /// Offers `name`, if there is one, in place of the text that the finding points at.
    pub fn suggest(self, name: Option<&str>) -> Self {
        let Some(name) = name else { return self };
        let span = self.span;
        self.help(alloc::format!("Did you mean `{name}`?")).fix(alloc::format!("Change to `{name}`"), span, name)
    }

    /// Reports this finding under `wrapper`, keeping its own code as the inner one.
    pub fn wrapped_in(mut self, wrapper: Code) -> Self {
        self.inner_code = Some(self.inner_code.unwrap_or(self.code));
        self.code = wrapper;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

pub fn has_errors(findings: &[Finding]) -> bool {
    findings.iter().any(Finding::is_error)
}
