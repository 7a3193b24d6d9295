//! The app. It owns the state, and after each message brings the compiler and the drafts up to date.

mod compiling;
mod explain;
mod export;
mod import;
mod language;
mod layout;
mod navigation;
mod opening;
mod pane_switches;
mod rewrite;
mod root;
mod share;
mod toolbar;
mod unreal;
mod write_values;

use std::rc::Rc;

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
pub use root::start_page;
use wasm_bindgen::JsValue;

use crate::{
    compiler::{Answer, Compiler},
    dialogs::share::Shared,
    js,
    message::{Dispatch, Message},
    panes::Handlers,
    session::{Found, Session, drafts, embed},
    state::{Action, Notice, Snapshot, State},
};

/// Below these widths the panes become tabs.
const NARROW_PAGE: &str = "(max-width: 860px)";
const NARROW_EMBED: &str = "(max-width: 520px)";

/// How long a notice that only informs stays.
const NOTICE_MILLISECONDS: u32 = 5000;

struct App {
    state: State,
    dispatch: Dispatch,
    handlers: Handlers,
    compiler: Rc<Compiler>,
    /// What the compiler was last asked to compile.
    asked: Option<Snapshot>,
    /// The older text that it was last asked for more detail of.
    asked_again: Option<Snapshot>,
    session: Session,
    /// `state.changes` at the last save.
    saved_changes: u32,
    save_timer: Option<Timeout>,
    /// The share panel's link, or in an embed the one behind "Open in playground".
    shared: Option<Shared>,
    notice_timer: Option<(Notice, Timeout)>,
}

impl App {
    fn new(dispatch: Dispatch, compiler: Rc<Compiler>, found: Found) -> Self {
        let mut app = Self {
            state: State { embedding: embed::options(), ..State::default() },
            handlers: Handlers::new(&dispatch),
            dispatch,
            compiler,
            asked: None,
            asked_again: None,
            session: Session::default(),
            saved_changes: 0,
            save_timer: None,
            shared: None,
            notice_timer: None,
        };
        app.listen();
        app.arrive(found);
        app.show_compiled_opening();
        app.catch_up();
        app
    }

    /// Returns whether the page has to be drawn again.
    fn update(&mut self, message: Message) -> bool {
        let redraws = !matches!(message, Message::Ask(..) | Message::Answered(.., Answer::Superseded));
        match message {
            Message::Act(action) => self.state.apply(action),
            Message::Navigate => self.navigate(true),
            Message::Reset => self.navigate(false),
            Message::Arrive(number, arrival) if number == self.state.navigation.number => {
                self.arrive(Rc::unwrap_or_clone(arrival))
            }
            Message::Arrive(..) => {}
            Message::Start(project) => self.start(project),
            Message::OpenDraft(id) => self.open_draft(&id),
            Message::RestartLesson => self.restart_lesson(),
            Message::SavingFails(is_failing) => self.session.is_failing = is_failing,
            Message::Import(picked) => self.import(picked),
            Message::Save => self.save(),
            Message::Leave => {
                self.save();
                self.session.set_compiling(self.state.is_held);
            }
            Message::Answered(task, source, answer) => self.receive(&task, source, answer),
            Message::Outdated => self.asked = None,
            Message::Explain(code) => self.explain(code),
            Message::Ask(task, reply) => {
                let reply =
                    reply.reform(|answer| if let Answer::Value(value) = answer { value } else { JsValue::NULL });
                self.compiler.request(task, self.state.snapshot(), reply);
            }
            Message::WriteValues(values) => self.write_values(values),
            Message::Rewrite(command) => self.rewrite(&command),
            Message::Share => self.share(true),
            Message::ShareWithoutComments => self.share(false),
            Message::CloseShare => self.shared = self.shared.take().filter(|_| self.state.embedding.is_some()),
            Message::Copied(is_copied) => self.shared.iter_mut().for_each(|shared| shared.is_copied = Some(is_copied)),
            Message::CopyMarkdown => self.copy_markdown(),
            Message::DownloadZip => self.download_zip(),
            Message::SendToUnreal { choice, is_saved } => self.send_to_unreal(&choice, is_saved),
        }
        self.catch_up();
        redraws
    }

    /// The app lasts as long as the page, and so do these listeners.
    fn listen(&mut self) {
        let on = |target: &web_sys::EventTarget, name: &'static str, message: Message| {
            let dispatch = self.dispatch.clone();
            EventListener::new(target, name, move |_| dispatch.send(message.clone())).forget();
        };
        on(&window(), "popstate", Message::Navigate);
        on(&window(), "pagehide", Message::Leave);
        on(&document(), "visibilitychange", Message::Save);
        self.compiler.on_outdated(self.dispatch.0.reform(|()| Message::Outdated));

        let is_embedded = self.state.embedding.is_some();
        if let Ok(Some(narrow)) = window().match_media(if is_embedded { NARROW_EMBED } else { NARROW_PAGE }) {
            self.state.apply(Action::SetNarrow(narrow.matches()));
            let query = narrow.clone();
            let dispatch = self.dispatch.clone();
            EventListener::new(&narrow, "change", move |_| dispatch.send(Action::SetNarrow(query.matches()))).forget();
        }
        if !is_embedded {
            let dispatch = self.dispatch.clone();
            js::watch_files(move |picked| dispatch.send(Message::Import(picked)));
            let dispatch = self.dispatch.clone();
            js::watch_pastes(move |pasted| dispatch.send(Action::Pasted(pasted.into())));
            let dispatch = self.dispatch.clone();
            drafts::watch(move |is_failing| dispatch.send(Message::SavingFails(is_failing)));
        }
    }

    fn catch_up(&mut self) {
        self.ask_compiler();
        self.save_soon();

        let passing = self.state.notice.as_ref().filter(|notice| !notice.is_problem && notice.offer.is_none());
        if passing != self.notice_timer.as_ref().map(|(notice, _)| notice) {
            let dismiss = self.dispatch.on(Action::SetNotice(None));
            self.notice_timer =
                passing.map(|it| (it.clone(), Timeout::new(NOTICE_MILLISECONDS, move || dismiss.emit(()))));
        }
    }
}
