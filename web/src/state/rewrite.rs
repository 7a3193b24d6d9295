//! The end of a command that rewrites sources: all its files change together, and go back together.

use std::{mem, rc::Rc};

use dreamshader::Location;
use serde::Deserialize;

use super::{File, FileId, Notice, Offer, Snapshot, State, file::has_same_lines};

/// `Outcome` of `web/js/rewrite/context.ts`.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rewrite {
    files: Vec<Rewritten>,
    renamed: Option<(String, String)>,
    notice: Option<String>,
    problem: Option<String>,
    reveal: Option<Location>,
}

#[derive(Debug, Deserialize)]
struct Rewritten {
    from: String,
    path: String,
    text: String,
}

/// The files of a rewrite in both their versions. One that the rewrite added has only one.
#[derive(Clone, Debug)]
pub struct Step {
    present: Vec<File>,
    other: Vec<File>,
    is_undone: bool,
}

impl State {
    /// `source` is the text that the rewrite was made from.
    pub(super) fn apply_rewrite(&mut self, source: &Snapshot, rewrite: &Rewrite) {
        let mut notice = rewrite.notice.clone().map(Notice::info).or(rewrite.problem.clone().map(Notice::problem));
        if !rewrite.files.is_empty() {
            if !source.has_sources_of(&self.snapshot()) {
                self.notice = Some(Notice::problem(say!("rewrite-outdated")));
                return;
            }
            self.rewrite_step = Some(self.rewrite_files(&rewrite.files));
            rewrite.renamed.iter().for_each(|(old, new)| self.carry_control(old, new));
            self.notice = None;
            notice = notice.map(|notice| notice.offering(Offer::UndoRewrite));
        }
        self.notice = notice.or(self.notice.take());
        rewrite.reveal.iter().for_each(|location| self.reveal(location.clone()));
    }

    fn rewrite_files(&mut self, files: &[Rewritten]) -> Step {
        let mut step = Step { present: Vec::new(), other: Vec::new(), is_undone: false };
        for Rewritten { from, path, text } in files {
            let id = match self.workspace.find(from).cloned() {
                Some(old) => {
                    let id = old.id;
                    step.other.push(old);
                    self.workspace.replace(id, text, None);
                    self.workspace.rename(id, path);
                    id
                }
                None => self.workspace.add(path, text, None),
            };
            step.present.push(self.workspace.file(id).clone());
        }
        step
    }

    /// The old name keeps its value and its image too, for an undo.
    fn carry_control(&mut self, old: &str, new: &str) {
        if let Some(value) = self.workspace.view.parameters.get(old).cloned() {
            self.workspace.set_value(new.into(), Some(value));
        }
        if let Some(image) = self.workspace.image(old).map(|image| image.id) {
            self.workspace.bind_image(new.into(), Some(image));
        }
    }

    pub(super) fn undo_rewrite(&mut self) {
        match self.possible_step().filter(|step| !step.is_undone).cloned() {
            Some(step) => self.take_step(step),
            None => self.notice = Some(Notice::problem(say!("rewrite-cannot-undo"))),
        }
    }

    /// If the editor's history has just crossed a rewrite in one file, the other files and the paths follow.
    pub(super) fn retrace(&mut self, id: FileId, text: Rc<str>) {
        let is_crossed =
            |step: &&Step| step.other.iter().any(|file| file.id == id && has_same_lines(&file.text, &text));
        match self.possible_step().filter(is_crossed).cloned() {
            Some(step) => self.take_step(step),
            None => self.workspace.change(id, |file| file.set_typed_text(text)),
        }
    }

    /// The step, unless taking it would lose an edit or give two files one path.
    fn possible_step(&self) -> Option<&Step> {
        let step = self.rewrite_step.as_ref()?;
        let is_untouched = |present: &File| {
            self.workspace
                .find(&present.path)
                .is_some_and(|now| now.id == present.id && has_same_lines(&now.text, &present.text))
        };
        let is_free = |other: &File| self.workspace.find(&other.path).is_none_or(|holder| holder.id == other.id);
        (step.present.iter().all(is_untouched) && step.other.iter().all(is_free)).then_some(step)
    }

    fn take_step(&mut self, mut step: Step) {
        for other in &step.other {
            if step.present.iter().all(|present| present.id != other.id) {
                Rc::make_mut(&mut self.workspace.files).push(other.clone());
            }
            self.workspace.change(other.id, |file| file.rewrite(other.clone()));
        }
        for added in step.present.iter().filter(|present| step.other.iter().all(|other| other.id != present.id)) {
            self.workspace.delete(added.id);
            self.workspace.deleted.pop();
        }
        mem::swap(&mut step.present, &mut step.other);
        step.is_undone = !step.is_undone;
        self.rewrite_step = Some(step);
        self.notice = None;
    }
}

#[cfg(test)]
mod tests {
    use dreamshader::{Project, ProjectFile};

    use super::*;
    use crate::state::Action;

    const OLD: [(&str, &str); 2] = [("M.dsm", "old\r\nmaterial\r\n"), ("H.dsh", "old header")];
    const NEW: [(&str, &str); 3] = [("M.dss", "new material"), ("H.dsh", "new header"), ("M_Functions.dss", "added")];

    fn opened() -> (State, Action) {
        let mut state = State::default();
        state.apply(Action::Open(Project::new(OLD.map(|(path, text)| ProjectFile::new(path, text)).into()).into()));
        let file = |(old, new): (&(&str, &str), (&str, &str))| Rewritten {
            from: old.0.into(),
            path: new.0.into(),
            text: new.1.into(),
        };
        let rewrite = Rewrite { files: OLD.iter().cycle().zip(NEW).map(file).collect(), ..Rewrite::default() };
        let answer = Action::Rewritten(state.snapshot(), rewrite.into());
        (state, answer)
    }

    fn files(state: &State) -> Vec<(&str, &str)> {
        state.workspace.files.iter().map(|file| (&*file.path, &*file.text)).collect()
    }

    #[test]
    fn the_editors_undo_and_redo_move_all_the_files() {
        let (mut state, answer) = opened();
        let id = state.workspace.entry;
        state.apply(answer);
        assert_eq!(files(&state), NEW);
        state.apply(Action::Retrace(id, "old\nmaterial\n".into()));
        assert_eq!(files(&state), OLD);
        state.apply(Action::Retrace(id, "new material".into()));
        assert_eq!(files(&state), NEW);
        state.apply(Action::UndoRewrite);
        assert_eq!(files(&state), OLD);
    }

    #[test]
    fn no_edit_is_lost_to_a_rewrite_or_to_its_undoing() {
        let (mut state, answer) = opened();
        state.apply(Action::Type(state.workspace.entry, "typed".into()));
        state.apply(answer);
        assert_eq!(files(&state), [("M.dsm", "typed"), OLD[1]]);
        assert_eq!(state.notice, Some(Notice::problem(say!("rewrite-outdated"))));

        let (mut state, answer) = opened();
        state.apply(answer);
        state.apply(Action::Type(state.workspace.entry, "typed".into()));
        state.apply(Action::UndoRewrite);
        assert_eq!(files(&state), [("M.dss", "typed"), NEW[1], NEW[2]]);
        assert_eq!(state.notice, Some(Notice::problem(say!("rewrite-cannot-undo"))));
    }
}
