//! What components tell the app: an action for the reducer, or a command that needs the world outside.

use std::rc::Rc;

use dreamshader::convert::ExportChoice;
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::{
    compiler::{Answer, Task},
    imports::Picked,
    session::Found,
    state::{Action, Bundle, Dialog, Notice, Snapshot},
};

#[derive(Clone, Debug)]
pub enum Message {
    Act(Action),

    /// The address changed.
    Navigate,
    /// The navigation with this number found its project.
    Arrive(u32, Rc<Found>),
    /// Leaves the open project, which stays among the drafts, for this one.
    Start(Box<Bundle>),
    OpenDraft(String),
    /// Opens the lesson as it starts. The work on it stays among the drafts.
    RestartLesson,
    /// The browser has started or stopped refusing to store work.
    SavingFails(bool),
    Import(Picked),
    /// Returns an embed to its author's project.
    Reset,
    Save,
    /// The page is being closed or left.
    Leave,

    Answered(Task, Snapshot, Answer),
    /// The same sources would now compile to something better.
    Outdated,
    Explain(String),
    /// A question of the editor's, whose answer is `null` when there is none.
    Ask(Task, Callback<JsValue>),
    /// Makes these values, by identifier, the defaults in the source.
    WriteValues(Vec<(String, Vec<f64>)>),
    /// Runs a command of `web/js/rewrite` at the cursor.
    Rewrite(String),

    Share,
    ShareWithoutComments,
    CloseShare,
    CopyMarkdown,
    DownloadZip,
    /// Puts nodes on the clipboard, or saves them as a file.
    SendToUnreal {
        choice: ExportChoice,
        is_saved: bool,
    },
    /// Whether the shared link reached the clipboard.
    Copied(bool),
}

impl From<Action> for Message {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Dialog> for Message {
    fn from(dialog: Dialog) -> Self {
        Self::Act(dialog.into())
    }
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Self {
        Self::Act(notice.into())
    }
}

/// The way to the app. It is the same for the whole visit, so it never makes a component redraw.
#[derive(Clone, Debug, PartialEq)]
pub struct Dispatch(pub Callback<Message>);

impl Dispatch {
    pub fn send(&self, message: impl Into<Message>) {
        self.0.emit(message.into());
    }

    /// A handler that sends `message`, whatever its event.
    pub fn on<Event: 'static>(&self, message: impl Into<Message>) -> Callback<Event> {
        self.on_message(message.into())
    }

    fn on_message<Event: 'static>(&self, message: Message) -> Callback<Event> {
        self.0.reform(move |_| message.clone())
    }

    /// A handler that sends the action made of its value.
    pub fn with<Value: 'static>(&self, action: fn(Value) -> Action) -> Callback<Value> {
        self.0.reform(move |value| action(value).into())
    }
}

/// A handler that calls `target` with what `pick` makes of its value, if that is anything.
pub fn relay<In, Out: 'static>(target: &Callback<Out>, pick: impl Fn(In) -> Option<Out> + 'static) -> Callback<In> {
    let target = target.clone();
    Callback::from(move |value| pick(value).into_iter().for_each(|picked| target.emit(picked)))
}
