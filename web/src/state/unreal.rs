//! What a paste from Unreal does to the project, and what the user is told of either way.

use dreamshader::{
    Location,
    convert::{Exported, Imported},
    limits,
};

use super::{Notice, Offer, State};

/// The source's first comment has them all.
const MAX_SHOWN_NOTICES: usize = 2;

/// A notice is plain text.
fn joined(first: String, more: &[String]) -> String {
    more.iter().fold(first, |first, second| say!("open-sentences", first = first, second = second.replace('`', "")))
}

impl State {
    /// Adds the source as a new file, which becomes the entry.
    pub(super) fn paste(&mut self, pasted: &Result<Imported, String>) {
        // A dialog would hide the result.
        self.dialog = None;
        let Imported { path, text, nodes, notices, .. } = match pasted {
            Ok(imported) => imported,
            Err(reason) => return self.notice = Some(Notice::problem(reason.replace('`', ""))),
        };
        let workspace = &mut self.workspace;
        if workspace.bytes() + text.len() > limits::MAX_PROJECT_BYTES
            || workspace.files.len() >= limits::MAX_PROJECT_FILES
        {
            let size = limits::MAX_PROJECT_BYTES >> 20;
            let count = limits::MAX_PROJECT_FILES;
            return self.notice = Some(Notice::problem(say!("open-too-large", size = size, count = count)));
        }
        // The function names the asset, so it is numbered with its file.
        let name = path.trim_end_matches(".dss");
        let mut free = name.to_owned();
        let mut number = 1;
        while workspace.find(&format!("{free}.dss")).is_some() {
            number += 1;
            free = format!("{name}_{number}");
        }
        let mut text = text.clone();
        if let Some(start) = text.rfind(&format!(" {name}(")) {
            text.replace_range(start + 1..=start + name.len(), &free);
        }
        let path = format!("{free}.dss");
        let id = workspace.add(&path, &text, None);
        workspace.set_entry(id);
        self.reveal(Location::new(&path, (1, 1), (1, 1)));

        let mut said = notices[..notices.len().min(MAX_SHOWN_NOTICES)].to_vec();
        said.extend((notices.len() > said.len()).then(|| say!("unreal-pasted-more")));
        let text = joined(say!("unreal-pasted", count = *nodes as usize, path = path), &said);
        self.notice = Some(Notice { is_problem: !notices.is_empty(), ..Notice::info(text) });
    }
}

pub fn notice_of_copy(outcome: Result<Exported, String>, is_saved: bool) -> Notice {
    let notice = match outcome {
        Ok(Exported { nodes, notices, .. }) => {
            let count = nodes as usize;
            let done =
                if is_saved { say!("unreal-saved", count = count) } else { say!("unreal-copied", count = count) };
            Notice::info(joined(done, &notices))
        }
        Err(reason) => Notice::problem(reason.replace('`', "")),
    };
    notice.offering(Offer::UseInUnreal)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use dreamshader::{Project, Words, compile, convert::import};

    use super::*;
    use crate::state::Action;

    const TIME: &str = "Begin Object Class=MaterialGraphNode Name=\"N\"
        Begin Object Class=MaterialExpressionTime Name=\"E\"
        End Object
        End Object";

    fn after_pasting(texts: &[&str]) -> State {
        let mut state = State::default();
        state.apply(Action::Open(Project::single("Mine.dss", "// mine").into()));
        for text in texts {
            state.apply(Action::Pasted(Rc::new(import(text, None, &Words::english()))));
        }
        state
    }

    #[test]
    fn each_paste_is_a_new_file_with_an_asset_of_its_own() {
        let state = after_pasting(&[TIME, TIME]);
        let project = state.workspace.project();
        let paths: Vec<_> = project.files.iter().map(|file| file.path.as_str()).collect();
        assert_eq!(paths, ["Mine.dss", "MF_Pasted.dss", "MF_Pasted_2.dss"]);
        assert_eq!(project.files[0].text, "// mine");
        assert_eq!(compile(&project).graphs[0].name, "MF_Pasted_2");
        assert!(state.has_work());
    }

    #[test]
    fn a_refused_paste_changes_nothing_and_says_why() {
        let state = after_pasting(&[&TIME[..60]]);
        assert_eq!((state.workspace.files.len(), state.has_work()), (1, false));
        assert!(state.notice.is_some_and(|notice| notice.is_problem && notice.text.contains("cut off")));
    }
}
