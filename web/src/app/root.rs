//! The root component, which only draws the app.
//!
//! Messages do not wait in Yew's queue. After a slow redraw that queue goes on from a timer, which keystrokes and a
//! reload can both overtake, and what was typed would then never reach the draft.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use yew::{html::Scope, platform::spawn_local, prelude::*};

use super::{App, layout};
use crate::{
    compiler::Compiler,
    components::Same,
    message::{Dispatch, Message},
    session::{self, Found, embed},
    state::Action,
};

pub fn start_page() {
    let compiler = Rc::new(Compiler::new());
    compiler.start();
    spawn_local(async move {
        let found = match embed::options() {
            Some(_) => embed::arrive(true).await.into(),
            None => session::arrive(true).await,
        };
        let element = document().get_element_by_id("app").unwrap_throw();
        let start = Same(Rc::new(Start { compiler, found: found.into() }));
        yew::Renderer::<Root>::with_root_and_props(element, RootProps { start }).render();
    });
}

struct Start {
    compiler: Rc<Compiler>,
    /// Taken by the app, so that the first project's memory is freed when it is left.
    found: RefCell<Found>,
}

#[derive(PartialEq, Properties)]
struct RootProps {
    start: Same<Start>,
}

struct Root(Rc<RefCell<App>>);

impl Component for Root {
    type Message = ();
    type Properties = RootProps;

    fn create(context: &Context<Self>) -> Self {
        let Start { compiler, found } = &*context.props().start;
        Self(Rc::new_cyclic(|app| {
            let dispatch = dispatch_to(app.clone(), context.link().clone());
            App::new(dispatch, compiler.clone(), found.take()).into()
        }))
    }

    fn view(&self, _: &Context<Self>) -> Html {
        layout::page(&self.0.borrow())
    }
}

/// Each message is a microtask: it runs before the next event, and never inside another message or a redraw.
/// Only typed text is taken at once where it overtakes nothing, so that the compiler starts before the editor draws.
fn dispatch_to(app: Weak<RefCell<App>>, root: Scope<Root>) -> Dispatch {
    let waiting = Rc::new(Cell::new(0));
    Dispatch(Callback::from(move |message| {
        let is_idle = waiting.get() == 0 && app.upgrade().is_some_and(|app| app.try_borrow_mut().is_ok());
        if is_idle && matches!(message, Message::Act(Action::Type(..))) {
            return deliver(message, &app, &root);
        }
        waiting.set(waiting.get() + 1);
        let app = app.clone();
        let root = root.clone();
        let waiting = waiting.clone();
        spawn_local(async move {
            waiting.set(waiting.get() - 1);
            deliver(message, &app, &root);
        });
    }))
}

fn deliver(message: Message, app: &Weak<RefCell<App>>, root: &Scope<Root>) {
    if app.upgrade().is_some_and(|app| app.borrow_mut().update(message)) {
        root.send_message(());
    }
}
