//! The ways in which a project leaves the page: a link, a bug report and the snippets that embed it.

use dreamshader::{Compilation, Language, Project, Severity, ide, share};

use crate::state::State;

/// Chat programs cut longer messages.
pub const MAX_CHAT_LENGTH: usize = 2000;

/// A report lists no more diagnostics than this.
const MAX_REPORTED: usize = 50;

/// The entry and the files that it needs. While that is not known, all of them.
pub fn needed_project(state: &State) -> Project {
    let Some(latest) = state.output.latest.as_ref().filter(|_| state.is_compiled()) else {
        return state.workspace.project();
    };
    // An error can stop a compile before it has read every import.
    let compilations = [Some(latest), state.output.good.as_ref()];
    let is_needed = |path: &str| compilations.iter().flatten().any(|it| it.files.iter().any(|needed| needed == path));
    state.workspace.project_with(|file| file.id == state.workspace.entry || is_needed(&file.path))
}

/// `#v1/…`, or why there is none.
pub fn fragment(project: &Project) -> Result<String, String> {
    share::encode(project).map(|link| format!("#{link}")).map_err(|error| error.to_string())
}

pub fn without_comments(project: &Project) -> Project {
    let mut project = project.clone();
    for file in &mut project.files {
        if let Some(language) = Language::of(&file.path) {
            file.text = ide::strip_comments(language, &file.text);
        }
    }
    project
}

pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "info",
    }
}

/// A bug report. All that the user wrote stands in code spans and fences, so none of it becomes markup.
pub fn markdown(project: &Project, compilation: Option<&Compilation>, address: Option<&str>) -> String {
    let mut report = String::from("### Sources\n");
    for file in &project.files {
        let ticks = backticks(&file.path, 1);
        let role = if project.entry_path() == Some(&file.path) { " (entry)" } else { "" };
        report += &format!("\n{ticks} {} {ticks}{role}\n\n{}", file.path, fenced("hlsl", &file.text));
    }
    if !project.defines.is_empty() {
        let lines: Vec<_> = project.defines.iter().map(|(name, value)| format!("{name}={value}")).collect();
        report += &format!("\n### Defines\n\n{}", fenced("text", &lines.join("\n")));
    }
    report += "\n### Diagnostics\n\n";
    report += &match compilation.map(|compilation| &compilation.diagnostics) {
        None => "The compiler had not answered.\n".into(),
        Some(all) if all.is_empty() => "None.\n".into(),
        Some(all) => {
            let mut lines = String::new();
            for it in all.iter().take(MAX_REPORTED) {
                let severity = severity_name(it.severity);
                lines += &format!("{}:{}:{}: {severity} {}: {}\n", it.file, it.line, it.column, it.code, it.message);
            }
            if all.len() > MAX_REPORTED {
                lines += &format!("and {} more", all.len() - MAX_REPORTED);
            }
            fenced("text", &lines)
        }
    };
    if let Some(address) = address {
        report += &format!("\n[Open in the DreamShader Playground](<{address}>)\n");
    }
    report
}

fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end_matches(['\r', '\n']))
}

/// A run of backticks that nothing in `text` can close.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// The custom element, with the entry in a `<pre>` for readers without scripts.
pub fn element_snippet(project: &Project, base: &str, fragment: &str) -> String {
    let folder = escape(&base[..base.rfind('/').map_or(0, |slash| slash + 1)]);
    let entry = project.files.iter().find(|file| Some(&*file.path) == project.entry_path());
    format!(
        "<script type=\"module\" src=\"{folder}embed.js\"></script>\n\
         <dreamshader-playground link=\"{}\"><pre>{}</pre></dreamshader-playground>",
        fragment.trim_start_matches('#'),
        escape(entry.map_or("", |file| &file.text))
    )
}

pub fn iframe_snippet(base: &str, fragment: &str) -> String {
    format!(
        "<iframe src=\"{}?embed{fragment}\" title=\"DreamShader Playground\" width=\"100%\" height=\"420\" \
         loading=\"lazy\" allow=\"clipboard-write\"></iframe>",
        escape(base)
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use dreamshader::ProjectFile;

    use super::*;
    use crate::state::Action;

    #[test]
    fn a_link_holds_what_the_entry_needs_once_that_is_known() {
        let files = ["A.dss", "Used.dsh", "Other.dsh"].map(|path| ProjectFile::new(path, ""));
        let mut state = State::default();
        state.apply(Action::Open(Project::new(files.into()).into()));
        assert_eq!(needed_project(&state).files.len(), 3);
        let mut compilation = Compilation::default();
        compilation.files = vec!["A.dss".into(), "Used.dsh".into()];
        state.apply(Action::Compiled(state.snapshot(), compilation.into()));
        assert_eq!(needed_project(&state).files.len(), 2);
    }

    #[test]
    fn no_source_can_close_its_fence() {
        let report = markdown(&Project::single("a`b.dss", "// ```\n# Heading"), None, Some("http://x/#v1/A"));
        assert!(report.contains("`` a`b.dss `` (entry)\n\n````hlsl\n// ```\n# Heading\n````\n"), "{report}");
        assert!(report.ends_with("(<http://x/#v1/A>)\n"));
    }

    #[test]
    fn no_source_can_close_its_element() {
        let snippet = element_snippet(&Project::single("A.dss", "</pre><b>&"), "http://x/p/index.html", "#v1/A");
        assert!(snippet.contains(r#"src="http://x/p/embed.js""#));
        assert!(snippet.contains(r#"link="v1/A"><pre>&lt;/pre&gt;&lt;b&gt;&amp;</pre>"#), "{snippet}");
    }
}
