//! The end of Write to source: the compiler's edits are applied, and a notice accounts for every value.

use dreamshader::ide::Written;

use super::{Notice, Snapshot, State, paths};

impl State {
    /// `source` is the text that the edits were made for.
    pub(super) fn apply_written(&mut self, source: &Snapshot, written: Option<&Written>) {
        self.writing.take_if(|entry| *entry == source.entry);
        let Some(written) = written else { return self.notice = Some(Notice::problem(say!("write-failed"))) };
        if !source.has_sources_of(&self.snapshot()) {
            self.notice = Some(Notice::problem(say!("write-outdated")));
            return;
        }
        let mut sentences = Vec::new();
        if !written.edits.is_empty() {
            self.workspace.apply_edits(&written.edits);
            let mut files: Vec<_> = written.edits.iter().map(|edit| paths::split(&edit.location.file).1).collect();
            files.dedup();
            sentences.push(say!("write-done", count = written.written.len(), files = files.join(", ")));
        }
        if !written.without_default.is_empty() {
            sentences.push(say!("write-without-default", names = written.without_default.join(", ")));
        }
        if !written.refused.is_empty() {
            sentences.push(say!("write-refused", names = written.refused.join(", ")));
        }
        if sentences.is_empty() {
            sentences.push(say!("write-nothing"));
        }
        if !self.workspace.view.images.is_empty() {
            sentences.push(say!("write-images"));
        }
        let text = sentences.join(" ");
        let is_whole = written.without_default.is_empty() && written.refused.is_empty();
        self.notice = Some(if is_whole { Notice::info(text) } else { Notice::problem(text) });
    }
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, ide::write_values};

    use super::*;
    use crate::state::Action;

    const MATERIAL: &str = "\u{feff}uniform float Gain = 1;\nexport void M(inout material m) { m.Roughness = Gain; }";

    /// A state, and the compiler's answer to a request to write these parameters as 2.
    fn asked(identifiers: &[&str]) -> (State, Action) {
        let project = Project::single("M.dss", MATERIAL);
        let values: Vec<_> = identifiers.iter().map(|&identifier| (identifier.into(), vec![2.0])).collect();
        let written = write_values(&project, &values);
        let mut state = State::default();
        state.apply(Action::Open(project.into()));
        let answer = Action::ValuesWritten(state.snapshot(), Some(written.into()));
        (state, answer)
    }

    #[test]
    fn a_value_that_is_left_out_is_named() {
        let (mut state, answer) = asked(&["Gain", "Gone"]);
        state.apply(answer);
        assert!(state.workspace.files[0].text.contains("uniform float Gain = 2.0;\n"));
        let sentences = [say!("write-done", count = 1, files = "M.dss"), say!("write-refused", names = "Gone")];
        assert_eq!(state.notice, Some(Notice::problem(sentences.join(" "))));
    }

    #[test]
    fn a_failure_ends_the_wait() {
        let (mut state, _) = asked(&["Gain"]);
        state.apply(Action::AwaitValues);
        assert_eq!(state.writing, Some(state.workspace.entry));
        state.apply(Action::ValuesWritten(state.snapshot(), None));
        assert_eq!((state.writing, state.notice), (None, Some(Notice::problem(say!("write-failed")))));
    }

    #[test]
    fn edits_for_an_older_text_are_not_applied() {
        let (mut state, answer) = asked(&["Gain"]);
        let typed = format!("// Typed meanwhile.\n{MATERIAL}");
        state.apply(Action::Type(state.workspace.entry, typed.as_str().into()));
        state.apply(answer);
        assert_eq!(*state.workspace.files[0].text, typed);
        assert_eq!(state.notice, Some(Notice::problem(say!("write-outdated"))));
    }
}
