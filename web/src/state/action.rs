//! All that can happen to the state, and the passing things that it holds.

use std::rc::Rc;

use dreamshader::{
    Camera, Compilation, Explanation, Fix, Light, Location, ParameterValue, Target, TextEdit, View, ide::Written,
};

use super::{Arrival, Bundle, Bytes, Clash, CodeTab, Defines, FileId, Pane, Rewrite, Snapshot};

#[derive(Clone, Debug)]
pub enum Action {
    /// The address changed, and its project is being looked for.
    Navigate,
    Arrive(Box<Arrival>),
    /// Opens a project that no address leads to.
    Start(Box<Bundle>),
    Open(Box<Bundle>),

    /// The editor's text, after the user changed it.
    Type(FileId, Rc<str>),
    /// The same after an undo or a redo, which may be that of a rewrite of several files.
    Retrace(FileId, Rc<str>),
    /// Lets the entry be only a part of a source.
    RunAsFragment,
    MoveCursor(Location),
    /// Takes the user to a span of the present text: the editor is shown, and gets the focus.
    Reveal(Location),
    /// Selects in the editor a span that the pane's output gave, and leaves the focus and the panes alone.
    Point(Pane, Location),
    /// Takes the user to a span that the pane's output gave.
    Follow(Pane, Location),
    ApplyFix(Fix),
    /// Applies the first fix on the cursor's line.
    FixLine(Location),
    ApplyEdits(Vec<TextEdit>),
    /// The compiler's answer to Write to source, and what it was asked about.
    ValuesWritten(Snapshot, Option<Rc<Written>>),
    /// Write to source has asked the compiler, which may have to download a part first.
    AwaitValues,
    /// The outcome of a command that rewrites sources, and the text that it started from.
    Rewritten(Snapshot, Rc<Rewrite>),
    UndoRewrite,

    Activate(FileId),
    CloseTab(FileId),
    CreateFile(String),
    AddFiles(Box<Bundle>, Clash),
    /// Nodes from Unreal as source, or why a text gave none.
    Pasted(Rc<Result<dreamshader::convert::Imported, String>>),
    Rename(FileId, String),
    Delete(FileId),
    UndoDelete,
    SetEntry(FileId),
    SetDefines(Defines),
    SetTarget(Target),
    SetView(Rc<View>),
    /// Gives one of the entry's parameters a value, or its default.
    SetValue(String, Option<ParameterValue>),
    SetCamera(Option<Camera>),
    SetLight(Option<Light>),
    /// Keeps an image from the disk, and puts it on one of the entry's textures.
    AddImage {
        identifier: String,
        name: String,
        bytes: Bytes,
    },
    /// Puts one of the project's images on a texture, or its stand-in.
    BindImage(String, Option<FileId>),
    SelectNode(Option<u32>),

    Compiled(Snapshot, Rc<Compilation>),
    /// The first stage, which found no error.
    CompiledEarly(Snapshot, Rc<Compilation>),
    /// The last good text, in more detail.
    CompiledAgain(Snapshot, Rc<Compilation>),
    /// The compiler gave no answer, for this reason.
    CompilerFailed(crate::words::Phrase),
    /// Compiles again what failed or was held back.
    Retry,

    TogglePane(Pane),
    ShowPane(Pane),
    ToggleMaximised(Pane),
    SetTabbed(bool),
    ToggleTree,
    ShowCode(CodeTab),
    SetNarrow(bool),
    SetDialog(Option<Dialog>),
    SetNotice(Option<Notice>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Examples,
    Drafts,
    Defines,
    NewFile,
    PasteFromUnreal,
    UseInUnreal,
    Rename(FileId),
    /// Opened files that would replace others, and what to say once they are in.
    Replace(Rc<Bundle>, Notice),
    Explanation(Rc<Explanation>),
}

/// A message that floats over the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub offer: Option<Offer>,
}

/// A button on a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    UndoDelete,
    UndoRewrite,
    Retry,
    UseInUnreal,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_problem: false, offer: None }
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self { is_problem: true, ..Self::info(text) }
    }

    pub fn offering(self, offer: Offer) -> Self {
        Self { offer: Some(offer), ..self }
    }
}

impl From<Notice> for Action {
    fn from(notice: Notice) -> Self {
        Self::SetNotice(Some(notice))
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::SetDialog(Some(dialog))
    }
}
