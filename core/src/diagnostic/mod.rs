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

/// A few megabytes of source can hold millions of mistakes, and each takes hundreds of bytes to describe.
pub const MAX_FINDINGS: usize = 50_000;

/// A longer message quotes a long stretch of source, and loses its middle.
const MAX_MESSAGE_BYTES: usize = 2000;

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
        Self {
            code,
            inner_code: None,
            severity,
            span,
            message: shortened(message.into()),
            help: None,
            fixes: Vec::new(),
        }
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

    pub fn too_many_tokens(span: Span) -> Self {
        Self::error(pg(40), span, alloc::format!("the text grows past {} tokens here", limits::MAX_TOKENS))
    }

    pub fn too_many_findings(span: Span) -> Self {
        Self::error(
            pg(6),
            span,
            alloc::format!("there are more than {MAX_FINDINGS} diagnostics; the rest are left out"),
        )
    }

    /// Adds this to a stage's findings. One error stands for all that a full list leaves out, so the stage still fails.
    pub fn add_to(self, findings: &mut Vec<Self>) {
        if findings.len() < MAX_FINDINGS {
            findings.push(self);
        } else if findings.last().is_some_and(|last| last.code != pg(6)) {
            findings.push(Self::too_many_findings(self.span));
        }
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

fn shortened(message: String) -> String {
    if message.len() <= MAX_MESSAGE_BYTES {
        return message;
    }
    let boundary = |from: usize| (from..).find(|&at| message.is_char_boundary(at)).unwrap_or(from);
    let kept = MAX_MESSAGE_BYTES / 10;
    [&message[..boundary(kept)], "…", &message[boundary(message.len() - kept)..]].concat()
}

pub fn has_errors(findings: &[Finding]) -> bool {
    findings.iter().any(Finding::is_error)
}
