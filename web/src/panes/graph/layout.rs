//! Asks a worker where the nodes go, so that a large graph never holds up typing.

use std::{cell::Cell, rc::Rc};

use gloo::events::EventListener;
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use super::scene::{Scene, Shape};
use crate::{components::Same, js};

pub type Point = (f64, f64);

/// A layer's left and right edge, and the height at which a wire runs through it.
pub type Crossing = (f64, f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Rectangle {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// In the order of the [`Shape`]'s lists.
#[derive(Debug, Default, PartialEq, Deserialize)]
pub struct Layout {
    pub bounds: Rectangle,
    pub nodes: Vec<Rectangle>,
    /// The layers that each wire crosses, those of its two ends included.
    pub wires: Vec<Vec<Crossing>>,
    pub regions: Vec<Rectangle>,
}

#[derive(Clone, Default)]
pub enum LaidOut {
    #[default]
    Waiting,
    Failed,
    Ready(Same<Scene>, Same<Layout>),
}

/// The newest scene that has a layout. An edit that keeps the graph's shape keeps its layout, and asks for nothing.
#[hook]
pub fn use_layout(scene: Rc<Scene>) -> LaidOut {
    let answer = use_state(|| None::<(Shape, Option<Same<Layout>>)>);
    let worker = use_mut_ref(|| None::<LayoutWorker>);
    let shown = use_mut_ref(LaidOut::default);
    let shape = scene.shape();
    match &*answer {
        Some((answered, layout)) if *answered == shape => {
            *shown.borrow_mut() =
                layout.clone().map_or(LaidOut::Failed, |layout| LaidOut::Ready(Same(scene.clone()), layout));
        }
        _ => {}
    }
    use_effect_with(shape, move |shape| {
        let mut worker = worker.borrow_mut();
        // One that is still busy would give an outdated answer, perhaps seconds from now.
        if worker.as_ref().is_none_or(|worker| worker.is_busy.get()) {
            *worker = if scene.nodes.is_empty() { None } else { LayoutWorker::start() };
        }
        if let Some(worker) = worker.as_mut().filter(|_| !scene.nodes.is_empty()) {
            let asked = shape.clone();
            worker.ask(
                shape,
                Callback::from(move |layout: Option<Layout>| {
                    answer.set(Some((asked.clone(), layout.map(|layout| Same(layout.into())))))
                }),
            );
        }
    });
    shown.borrow().clone()
}

struct LayoutWorker {
    worker: Worker,
    is_busy: Rc<Cell<bool>>,
    listeners: Vec<EventListener>,
}

impl LayoutWorker {
    fn start() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&js::asset_url("graph-layout.js"), &options).ok()?;
        Some(Self { worker, is_busy: Rc::default(), listeners: Vec::new() })
    }

    /// `on_answer` gets `None` if the worker fails, which leaves it busy for good.
    fn ask(&mut self, shape: &Shape, on_answer: Callback<Option<Layout>>) {
        let listen = |name| {
            let on_answer = on_answer.clone();
            let is_busy = self.is_busy.clone();
            EventListener::new(&self.worker, name, move |event| {
                let json = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
                is_busy.set(json.is_none());
                on_answer.emit(json.and_then(|json| serde_json::from_str(&json).ok()));
            })
        };
        self.listeners = ["message", "error"].map(listen).into();
        self.is_busy.set(self.worker.post_message(&js::to_value(shape)).is_ok());
    }
}

impl Drop for LayoutWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
