//! The page's state and the one function that changes it. Nothing here knows of a browser.

mod action;
mod bundle;
mod defaults;
mod detail;
mod edits;
mod effort;
mod entries;
mod file;
mod fixes;
mod fragment;
mod names;
mod navigation;
mod output;
mod pane;
pub mod paths;
mod pointing;
mod rewrite;
#[cfg(test)]
mod tests;
pub mod unreal;
mod workspace;
#[cfg(test)]
mod workspace_tests;
mod written;

use std::rc::Rc;

pub use action::{Action, Dialog, Notice, Offer};
pub use bundle::{Bundle, Clash};
use defaults::Defaults;
pub use detail::Detail;
use dreamshader::{Location, TextEdit};
pub use effort::Effort;
pub use entries::MAX_ASSET_BYTES;
pub use file::File;
pub use fixes::FixRequest;
pub use navigation::{Arrival, Navigation};
pub use output::{Output, Shown, Snapshot};
pub use pane::{CodeTab, Pane};
pub use rewrite::Rewrite;
pub use workspace::{Asset, Bytes, Defines, FileId, Workspace};

/// How the page behaves inside someone else's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embedding {
    pub is_read_only: bool,
    /// Ranges of the entry's lines to draw attention to, both ends included.
    pub highlighted_lines: Vec<(u32, u32)>,
    /// Replaces the project's choice of panes.
    pub panes: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub workspace: Workspace,
    /// Counts the changes to the project since it was opened.
    pub changes: u32,
    pub effort: Effort,
    pub navigation: Navigation,
    pub output: Output,
    pub defaults: Defaults,
    /// The compiler waits for an edit or a retry, because this very text has defeated it.
    pub is_held: bool,
    /// Waits for the compile of the present text, and lapses with the next edit.
    pub awaited_fix: Option<FixRequest>,
    /// The entry whose Write to source has had no answer yet.
    pub writing: Option<FileId>,
    /// The latest rewrite, to undo or to redo.
    pub rewrite_step: Option<rewrite::Step>,

    pub cursor: Option<Location>,
    /// The span that the editor was last asked to select. Each request is a new `Rc`.
    pub revealed: Option<Rc<Location>>,
    /// The span that was last selected from a pane, which leaves the focus alone. Each request is a new `Rc`.
    pub pointed: Option<(Pane, Rc<Location>)>,
    pub selected_node: Option<u32>,

    pub is_narrow: bool,
    /// The one pane in view: the chosen tab of a narrow page, or a maximised pane.
    pub solo: Option<Pane>,
    /// The user wants the output panes stacked as tabs.
    pub is_tabbed: bool,
    pub front_tab: Option<Pane>,
    pub shows_tree: bool,
    pub code_tab: Option<CodeTab>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub lesson: Option<String>,
    pub embedding: Option<Embedding>,
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Navigate => self.navigate(),
            Action::Arrive(arrival) => self.arrive(*arrival),
            Action::Start(bundle) => self.start(bundle),
            _ => self.change(action),
        }
    }

    /// Reduces an action, and draws the consequences of what it has changed.
    fn change(&mut self, action: Action) {
        let before = self.snapshot();
        let kept = (!matches!(action, Action::Open(_))).then(|| self.workspace.clone());
        self.reduce(action);
        if let Some(kept) = kept {
            self.note_change(Effort::between(&kept, &self.workspace));
        }
        let after = self.snapshot();
        if !after.has_sources_of(&before) {
            self.selected_node = None;
            self.pointed = None;
            self.is_held = false;
            self.awaited_fix = None;
        }
        if after.entry != before.entry {
            self.output = Output::default();
            self.defaults = Defaults::default();
        }
    }

    fn note_change(&mut self, effort: Effort) {
        if effort > Effort::Untouched {
            self.changes += 1;
            self.effort = self.effort.max(effort);
        }
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Navigate | Action::Arrive(_) | Action::Start(_) => {}
            Action::Open(bundle) => self.open(*bundle),
            Action::Type(id, text) => self.type_text(id, text),
            Action::RunAsFragment => self.run_as_fragment(),
            Action::Retrace(id, text) => self.retrace(id, text),
            Action::MoveCursor(location) => self.cursor = Some(location),
            Action::Reveal(location) => self.reveal(location),
            Action::Point(pane, location) => self.point(pane, &location),
            Action::Follow(pane, location) => self.follow(pane, &location),
            Action::ApplyFix(fix) => self.request_fix(FixRequest::Chosen(fix)),
            Action::FixLine(cursor) => self.request_fix(FixRequest::OnLine(cursor)),
            Action::ApplyEdits(edits) => self.apply_suggestion(&edits),
            Action::ValuesWritten(source, written) => self.apply_written(&source, written.as_deref()),
            Action::AwaitValues => self.writing = Some(self.workspace.entry),
            Action::Rewritten(source, rewrite) => self.apply_rewrite(&source, &rewrite),
            Action::UndoRewrite => self.undo_rewrite(),

            Action::Activate(id) => self.workspace.activate(id),
            Action::CloseTab(id) => self.workspace.close_tab(id),
            Action::CreateFile(path) => self.create_file(&path),
            Action::AddFiles(bundle, clash) => self.workspace.add_all(&bundle, clash),
            Action::Pasted(pasted) => self.paste(&pasted),
            Action::Rename(id, path) => self.workspace.rename(id, &path),
            Action::Delete(id) => {
                let deleted = self.workspace.delete(id);
                self.notice = deleted
                    .map(|path| Notice::info(say!("workspace-deleted", path = path)).offering(Offer::UndoDelete));
            }
            Action::UndoDelete => {
                self.workspace.undo_delete();
                self.notice = None;
            }
            Action::SetEntry(id) => self.workspace.set_entry(id),
            Action::SetTarget(target) => self.workspace.set_target(target),
            Action::SetDefines(defines) => self.workspace.defines = defines.into(),
            Action::SetView(view) => self.workspace.view = view,
            Action::SetValue(identifier, value) => self.workspace.set_value(identifier, value),
            Action::SetCamera(camera) => Rc::make_mut(&mut self.workspace.view).camera = camera,
            Action::SetLight(light) => Rc::make_mut(&mut self.workspace.view).light = light,
            Action::AddImage { identifier, name, bytes } => self.add_image(identifier, &name, bytes),
            Action::BindImage(identifier, image) => self.workspace.bind_image(identifier, image),
            Action::SelectNode(node) => self.selected_node = node,

            // An answer about an entry that has since been left is of no use to any pane.
            Action::Compiled(source, _) | Action::CompiledEarly(source, _) if source.entry != self.workspace.entry => {}
            Action::CompiledEarly(source, compilation) => self.output.receive_early(source, compilation),
            Action::CompiledAgain(source, compilation) => self.output.receive_good_again(source, compilation),
            Action::Compiled(source, compilation) => {
                self.defaults.update(&compilation, &mut self.workspace);
                self.output.receive(source, compilation);
                self.notice.take_if(|notice| notice.offer == Some(Offer::Retry) && !self.is_held);
                if let Some(request) = self.awaited_fix.take() {
                    self.request_fix(request);
                }
            }
            Action::CompilerFailed(reason) => {
                self.is_held = true;
                self.output.abandon(&self.snapshot());
                self.notice = Some(Notice::problem(reason.text()).offering(Offer::Retry));
            }
            Action::Retry => {
                self.is_held = false;
                self.notice = None;
            }

            Action::TogglePane(pane) => self.toggle_pane(pane),
            Action::ShowPane(pane) => self.show_pane(pane),
            Action::ToggleMaximised(pane) => self.solo = self.solo.is_none().then_some(pane),
            Action::SetTabbed(is_tabbed) => {
                self.is_tabbed = is_tabbed;
                self.solo = None;
            }
            Action::ToggleTree => self.shows_tree = !self.shows_tree,
            Action::ShowCode(tab) => self.code_tab = Some(tab),
            Action::SetNarrow(is_narrow) => {
                self.is_narrow = is_narrow;
                self.solo = None;
            }
            Action::SetDialog(dialog) => self.dialog = dialog,
            Action::SetNotice(notice) => self.notice = notice,
        }
    }

    fn reveal(&mut self, location: Location) {
        let Some(id) = self.workspace.find(&location.file).map(|file| file.id) else { return };
        self.workspace.activate(id);
        self.show_pane(Pane::Source);
        // On a narrow page the tree lies over the editor.
        self.shows_tree &= !self.is_narrow;
        self.revealed = Some(location.into());
    }

    fn request_fix(&mut self, request: FixRequest) {
        if !self.is_compiled() {
            return self.awaited_fix = Some(request);
        }
        let Some(fix) = self.output.latest.as_ref().and_then(|latest| request.find_in(latest)) else { return };
        if let Some(target) = fix.target.as_deref().and_then(dreamshader::Target::named) {
            return self.workspace.set_target(target);
        }
        self.apply_edits(&fix.edits);
        if let Some(cursor) = request.cursor_after(&fix) {
            self.reveal(cursor);
        }
        if let Some(path) = fix.create_file.filter(|path| self.workspace.find(path).is_none()) {
            self.create_file(&path);
        }
    }

    /// The button that asked is gone afterwards, so the focus goes to the editor if that is in view.
    fn apply_suggestion(&mut self, edits: &[TextEdit]) {
        let cursor = fixes::behind(edits).filter(|_| self.is_compiled() && self.is_visible(Pane::Source));
        self.apply_edits(edits);
        if let Some(cursor) = cursor {
            self.reveal(cursor);
        }
    }

    /// The positions of edits hold only for the text that was compiled.
    fn apply_edits(&mut self, edits: &[TextEdit]) {
        if self.is_compiled() {
            self.workspace.apply_edits(edits);
        }
    }

    fn create_file(&mut self, path: &str) {
        let id = self.workspace.add(path, "", None);
        self.workspace.activate(id);
        self.reveal(Location::new(&*self.workspace.file(id).path, (1, 1), (1, 1)));
    }

    fn add_image(&mut self, identifier: String, name: &str, bytes: Bytes) {
        if !self.workspace.add_image(identifier, name, bytes) {
            let limit = MAX_ASSET_BYTES >> 20;
            self.notice = Some(Notice::problem(say!("workspace-no-room-for-image", name = name, limit = limit)));
        }
    }

    /// Whether the project is more to the user than something to look at.
    pub fn has_work(&self) -> bool {
        self.effort > Effort::Looked
    }

    pub fn is_read_only(&self) -> bool {
        self.embedding.as_ref().is_some_and(|embedding| embedding.is_read_only)
    }

    /// Whether the latest compilation is of the present text.
    pub fn is_compiled(&self) -> bool {
        self.output.latest.is_some() && self.output.source.has_sources_of(&self.snapshot())
    }

    /// Whether a compile would now give something else than one of `asked`. Most of a view is the preview's alone.
    pub fn has_outgrown(&self, asked: &Snapshot) -> bool {
        let now = self.snapshot();
        let changes_shader = || match self.output.shown_in(Pane::Preview) {
            Some(shown) => dreamshader_preview::needs_compile(shown.compilation, &asked.view, &now.view),
            None => true,
        };
        !now.has_sources_of(asked)
            || now.selected_node != asked.selected_node
            || !asked.detail.covers(now.detail)
            || (!Rc::ptr_eq(&now.view, &asked.view) && changes_shader())
    }

    pub fn snapshot(&self) -> Snapshot {
        let Workspace { files, entry, defines, view, .. } = &self.workspace;
        let files = files.clone();
        let defines = defines.clone();
        let view = view.clone();
        Snapshot {
            files,
            entry: *entry,
            defines,
            target: self.workspace.target.clone(),
            view,
            selected_node: self.selected_node,
            detail: self.wanted_detail(),
        }
    }
}
