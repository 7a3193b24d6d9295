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

use super::protocol::{Part, Request, Task};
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
    /// The first stage of a compile that waits for a part of the compiler. The whole answer follows.
    Early(JsValue),
    /// A newer task of the same kind took its place.
    Superseded,
    Failed(Failure),
}

struct Job {
    task: Task,
    snapshot: Snapshot,
    reply: Callback<Answer>,
}

impl Job {
    fn needs(&self) -> Part {
        self.task.needs(&self.snapshot)
    }
}

/// A running worker. Dropping it ends it.
struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
    /// `None` until the worker has started.
    loaded: Option<Part>,
    /// The last part that is loaded or on its way.
    ordered: Part,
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

    /// Whether a compile waits for a download.
    pub fn is_loading(&self) -> bool {
        let queue = self.0.borrow();
        let loaded = queue.connection.as_ref().and_then(|connection| connection.loaded);
        queue.waiting.iter().any(|job| job.task == Task::Compile && Some(job.needs()) > loaded)
    }

    /// `listener` hears that the last compile lacked a download which has now arrived.
    pub fn on_outdated(&self, listener: Callback<()>) {
        self.0.borrow_mut().on_outdated = listener;
    }

    pub fn request(&self, task: Task, snapshot: Snapshot, reply: Callback<Answer>) {
        let queue = &mut *self.0.borrow_mut();
        if task == Task::Compile && task.needs(&snapshot) == Part::Shaders {
            queue.add(Job { task: Task::FirstStage, snapshot: snapshot.clone(), reply: reply.clone() });
        } else if task == Task::Compile {
            queue.waiting.retain(|job| job.task != Task::FirstStage);
        }
        queue.add(Job { task, snapshot, reply });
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

    fn add(&mut self, job: Job) {
        match self.waiting.iter_mut().find(|waiting| job.task.supersedes(&waiting.task)) {
            Some(waiting) => std::mem::replace(waiting, job).reply.emit(Answer::Superseded),
            None => self.waiting.push_back(job),
        }
    }

    fn connect(&mut self) {
        let worker = js::start_worker();
        let receive = self.handler(Self::receive);
        let fail = self.handler(Self::fail);
        let listeners = [
            EventListener::new(&worker, "message", move |event| receive(event.unchecked_ref::<MessageEvent>().data())),
            EventListener::new(&worker, "error", move |_| fail(Failure::Trapped)),
        ];
        self.connection = Some(Connection {
            worker,
            _listeners: listeners,
            loaded: None,
            ordered: Part::Shaders,
            has_answered: false,
            known: Rc::default(),
        });
    }

    fn send_next(&mut self) {
        let fail = self.handler(Self::fail);
        let Some(connection) = &mut self.connection else { return };
        let Some(loaded) = connection.loaded else { return };
        if loaded > Part::First {
            self.waiting.retain(|job| job.task != Task::FirstStage);
        }
        if let Some(needed) = self.waiting.iter().map(Job::needs).max().filter(|&needed| needed > connection.ordered) {
            connection.ordered = needed;
            let _ = connection.worker.post_message(&JsValue::from(needed as u8));
        }
        let next = self.waiting.iter().position(|job| job.needs() <= loaded).filter(|_| self.running.is_none());
        let Some(job) = next.and_then(|index| self.waiting.remove(index)) else { return };
        let request = Request::new(job.task.clone(), &job.snapshot, &connection.known);
        connection.known = job.snapshot.files.clone();
        // A request that cannot be posted is never answered, which the watchdog notices.
        let _ = connection.worker.post_message(&js::to_value(&request));
        self.running = Some((job, Timeout::new(STALL_MILLISECONDS, move || fail(Failure::Stalled))));
    }

    /// The messages are those of `web/js/compiler.ts`.
    fn receive(&mut self, value: JsValue) {
        let Some(connection) = &mut self.connection else { return };
        if value == "outdated" {
            self.on_outdated.emit(());
        } else if value == "unloadable" {
            let loaded = connection.loaded.unwrap_or(Part::First);
            connection.ordered = loaded;
            self.refuse_all_beyond(Some(loaded));
        } else if let Some(&part) = value.as_f64().and_then(|index| Part::ALL.get(index as usize)) {
            connection.loaded = connection.loaded.max(Some(part));
            connection.ordered = connection.ordered.max(part);
        } else if let Some((job, _)) = self.running.take() {
            connection.has_answered = true;
            job.reply.emit(if job.task == Task::FirstStage { Answer::Early(value) } else { Answer::Value(value) });
        }
        self.send_next();
    }

    /// The next request tries the download again; trying at once would spin while the network is down.
    fn refuse_all_beyond(&mut self, loaded: Option<Part>) {
        self.waiting.retain(|job| {
            let can_run = Some(job.needs()) <= loaded;
            if !can_run {
                job.reply.emit(Answer::Failed(Failure::Unavailable));
            }
            can_run
        });
    }

    fn fail(&mut self, reason: Failure) {
        let Some(connection) = self.connection.take() else { return };
        if connection.loaded.is_none() {
            return self.refuse_all_beyond(None);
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
