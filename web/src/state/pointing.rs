//! From a place in a pane's output back to the source, which may have been edited since that output was made.

use dreamshader::Location;

use super::{Notice, Pane, State};

impl State {
    /// Selects the span in the editor. The focus and the panes stay as they are.
    pub(super) fn point(&mut self, pane: Pane, location: &Location) {
        let location = self.trace(pane, location);
        if let Some(id) = location.as_ref().and_then(|it| self.workspace.find(&it.file)).map(|file| file.id) {
            self.workspace.activate(id);
        }
        self.pointed = location.map(|location| (pane, location.into()));
    }

    /// Takes the user to the span.
    pub(super) fn follow(&mut self, pane: Pane, location: &Location) {
        if let Some(location) = self.trace(pane, location) {
            self.reveal(location);
        }
    }

    /// Where the span is in the present text. If it has been edited away, a notice says so.
    fn trace(&mut self, pane: Pane, location: &Location) -> Option<Location> {
        let then = self.output.shown_in(pane)?.source.files.iter().find(|file| *file.path == *location.file)?;
        let now = self.workspace.files.iter().find(|file| file.id == then.id);
        let traced = now.and_then(|now| {
            let (line, end_line) = moved_lines(&then.text, &now.text, (location.line, location.end_line))?;
            Some(Location::new(&*now.path, (line, location.column), (end_line, location.end_column)))
        });
        if traced.is_none() {
            self.notice = Some(Notice::info(say!("pane-source-changed")));
        }
        traced
    }
}

/// The numbers in `new` of these lines of `old`, if they lie before or after all that has changed.
fn moved_lines(old: &str, new: &str, (first, last): (u32, u32)) -> Option<(u32, u32)> {
    let (old, new) = (lines(old), lines(new));
    let same_at_start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    if last as usize <= same_at_start || old == new {
        return Some((first, last));
    }
    let ends = old[same_at_start..].iter().rev().zip(new[same_at_start..].iter().rev());
    let same_at_end = ends.take_while(|(old, new)| old == new).count();
    let moved = |line: u32| line + new.len() as u32 - old.len() as u32;
    (first as usize > old.len() - same_at_end).then(|| (moved(first), moved(last)))
}

/// A line ends as it does for the compiler: at CRLF, CR or LF.
fn lines(text: &str) -> Vec<&str> {
    text.split("\r\n").flat_map(|part| part.split(['\r', '\n'])).collect()
}

#[cfg(test)]
mod tests {
    use dreamshader::{Compilation, Project, compile};

    use super::*;
    use crate::state::Action;

    fn on_line(line: u32) -> Location {
        Location::new("A.dss", (line, 1), (line, 2))
    }

    /// Output of `a b c`, one a line, that a broken edit has made stale.
    fn stale(edited: &str) -> State {
        let mut state = State::default();
        state.apply(Action::Open(Project::single("A.dss", "a\r\nb\r\nc").into()));
        state.apply(Action::Compiled(state.snapshot(), Compilation::default().into()));
        state.apply(Action::Type(state.workspace.entry, edited.into()));
        state.apply(Action::Compiled(state.snapshot(), compile(&Project::default()).into()));
        state
    }

    fn pointed_line(state: &mut State, line: u32) -> Option<u32> {
        state.apply(Action::Point(Pane::Hlsl, on_line(line)));
        state.pointed.as_ref().map(|(_, location)| location.line)
    }

    #[test]
    fn a_place_in_stale_output_moves_with_its_line_or_is_refused() {
        let mut longer = stale("a\nx\ny\nc");
        assert_eq!([1, 3].map(|line| pointed_line(&mut longer, line)), [Some(1), Some(4)]);
        assert_eq!(longer.notice, None);
        assert_eq!(pointed_line(&mut longer, 2), None);
        assert!(longer.notice.is_some());

        let mut shorter = stale("b\nc");
        assert_eq!([1, 2, 3].map(|line| pointed_line(&mut shorter, line)), [None, Some(1), Some(2)]);
    }

    #[test]
    fn a_diagnostic_is_followed_through_what_was_typed_since_its_compile() {
        let mut state = stale("a\nx");
        state.apply(Action::Type(state.workspace.entry, "\n\na\nx".into()));
        state.apply(Action::Follow(Pane::Diagnostics, on_line(2)));
        assert_eq!(state.revealed.as_deref(), Some(&on_line(4)));
    }

    #[test]
    fn pointing_leaves_the_panes_as_they_are() {
        let mut state = stale("a\nb\nc\nd");
        state.apply(Action::SetNarrow(true));
        state.apply(Action::ShowPane(Pane::Hlsl));
        assert_eq!(pointed_line(&mut state, 2), Some(2));
        assert!(state.is_visible(Pane::Hlsl) && state.revealed.is_none());
    }
}
