//! The page's end of the worker: a queue, and a watchdog that replaces a worker that traps or stalls.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::protocol::{Request, Task};
use crate::{
    js,
    state::{File, Snapshot},
    words::Phrase,
};

/// Several times what the largest project within the limits takes.
const STALL_MILLISECONDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Unavailable,
    Trapped,
    Stalled,
}

impl Failure {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Unavailable => phrase!("compiler-unavailable"),
            Self::Trapped => phrase!("compiler-trapped"),
            Self::Stalled => phrase!("compiler-stalled", seconds = STALL_MILLISECONDS / 1000),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Answer {
    Value(JsValue),
    /// A newer task of the same kind took its place.
    Superseded,
    Failed(Failure),
}

struct Job {
    task: Task,
    snapshot: Snapshot,
    reply: Callback<Answer>,
}

/// A running worker. Dropping it ends it.
struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
    is_ready: bool,
    has_answered: bool,
    known: Rc<Vec<File>>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Queue {
    this: Weak<RefCell<Queue>>,
    connection: Option<Connection>,
    waiting: VecDeque<Job>,
    running: Option<(Job, Timeout)>,
    on_outdated: Callback<()>,
}

/// Replies are Yew callbacks, which only schedule their work, so none of them re-enters the queue.
pub struct Compiler(Rc<RefCell<Queue>>);

impl Compiler {
    pub fn new() -> Self {
        Self(Rc::new_cyclic(|this| RefCell::new(Queue { this: this.clone(), ..Queue::default() })))
    }

    /// Starts the worker ahead of the first request.
    pub fn start(&self) {
        self.0.borrow_mut().connect();
    }

    pub fn is_loading(&self) -> bool {
        self.0.borrow().connection.as_ref().is_some_and(|connection| !connection.is_ready)
    }

    /// `listener` hears that the last compile lacked a download which has now arrived.
    pub fn on_outdated(&self, listener: Callback<()>) {
        self.0.borrow_mut().on_outdated = listener;
    }

    pub fn request(&self, task: Task, snapshot: Snapshot, reply: Callback<Answer>) {
        let queue = &mut *self.0.borrow_mut();
        let job = Job { task, snapshot, reply };
        match queue.waiting.iter_mut().find(|waiting| job.task.supersedes(&waiting.task)) {
            Some(waiting) => std::mem::replace(waiting, job).reply.emit(Answer::Superseded),
            None => queue.waiting.push_back(job),
        }
        if queue.connection.is_none() {
            queue.connect();
        }
        queue.send_next();
    }
}

impl Queue {
    /// A function that runs `handle` on the queue, if the page still has one.
    fn handler<T>(&self, handle: fn(&mut Self, T)) -> impl Fn(T) + use<T> {
        let this = self.this.clone();
        move |value| {
            if let Some(queue) = this.upgrade() {
                handle(&mut queue.borrow_mut(), value);
            }
        }
    }

    fn connect(&mut self) {
        let worker = js::start_worker();
        let (receive, fail) = (self.handler(Self::receive), self.handler(Self::fail));
        let listeners = [
            EventListener::new(&worker, "message", move |event| receive(event.unchecked_ref::<MessageEvent>().data())),
            EventListener::new(&worker, "error", move |_| fail(Failure::Trapped)),
        ];
        self.connection = Some(Connection {
            worker,
            _listeners: listeners,
            is_ready: false,
            has_answered: false,
            known: Rc::default(),
        });
    }

    fn send_next(&mut self) {
        let fail = self.handler(Self::fail);
        let is_idle = self.running.is_none();
        let Some(connection) = self.connection.as_mut().filter(|connection| connection.is_ready && is_idle) else {
            return;
        };
        let Some(job) = self.waiting.pop_front() else { return };
        let request = Request::new(job.task.clone(), &job.snapshot, &connection.known);
        connection.known = job.snapshot.files.clone();
        // A request that cannot be posted is never answered, which the watchdog notices.
        let _ = connection.worker.post_message(&js::to_value(&request));
        self.running = Some((job, Timeout::new(STALL_MILLISECONDS, move || fail(Failure::Stalled))));
    }

    /// A worker's first message says that it is ready; each later one but `outdated` answers the running job.
    fn receive(&mut self, value: JsValue) {
        if value == "outdated" {
            return self.on_outdated.emit(());
        }
        let Some(connection) = &mut self.connection else { return };
        connection.is_ready = true;
        if let Some((job, _)) = self.running.take() {
            connection.has_answered = true;
            job.reply.emit(Answer::Value(value));
        }
        self.send_next();
    }

    fn fail(&mut self, reason: Failure) {
        let Some(connection) = self.connection.take() else { return };
        if !connection.is_ready {
            // The next request tries again; trying at once would spin while the network is down.
            return self.waiting.drain(..).for_each(|job| job.reply.emit(Answer::Failed(Failure::Unavailable)));
        }
        if let Some((job, _)) = self.running.take() {
            if self.waiting.iter().any(|waiting| waiting.task.supersedes(&job.task)) {
                job.reply.emit(Answer::Superseded);
            } else if connection.has_answered && reason == Failure::Trapped {
                // An old worker may just have run out of memory: only a fresh one shows that the source is to blame.
                self.waiting.push_front(job);
            } else {
                job.reply.emit(Answer::Failed(reason));
            }
        }
        self.connect();
    }
}
