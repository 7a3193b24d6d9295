//! The page's end of the renderer's worker.

use std::rc::Rc;

use dreamshader_preview::{
    image::Images,
    protocol::{Drawing, Order, Report, Setting},
};
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, MessageEvent, Worker};
use yew::Callback;

use crate::js;

/// What the worker has been told.
struct Sent {
    drawing: Rc<Drawing>,
    setting: Setting,
    images: Images,
}

/// Dropping it ends the worker, whatever that is doing, and so gives its context back to the browser.
pub struct Renderer {
    worker: Worker,
    _listeners: [EventListener; 2],
    has_canvas: bool,
    sent: Option<Sent>,
    /// Of the drawing that was sent last.
    pub number: u32,
}

impl Renderer {
    /// `on_report` gets `None` if the worker could not be loaded, or has crashed.
    pub fn start(on_report: Callback<Option<Report>>) -> Self {
        Self::listen(js::start_renderer(), false, on_report)
    }

    /// For a worker that draws already.
    pub fn adopt(worker: Worker, on_report: Callback<Option<Report>>) -> Self {
        Self::listen(worker, true, on_report)
    }

    fn listen(worker: Worker, has_canvas: bool, on_report: Callback<Option<Report>>) -> Self {
        let on_error = on_report.clone();
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_report.emit(Report::from_message(event.unchecked_ref::<MessageEvent>().data().unchecked_ref()));
            }),
            EventListener::new(&worker, "error", move |_| {
                on_error.emit(None);
            }),
        ];
        Self { worker, _listeners: listeners, has_canvas, sent: None, number: 0 }
    }

    /// Says whether the browser can hand a canvas to a worker.
    pub fn give(&mut self, canvas: &HtmlCanvasElement) -> bool {
        self.has_canvas = js::give_canvas(&self.worker, canvas);
        self.has_canvas
    }

    /// Sends what has changed, if anything has.
    pub fn show(&mut self, drawing: &Rc<Drawing>, setting: Setting, images: &Images, resumes: bool) {
        let sent = self.sent.as_ref();
        let is_new = sent.is_none_or(|sent| !Rc::ptr_eq(&sent.drawing, drawing));
        let has_new_images = sent.is_none_or(|sent| sent.images != *images);
        let has_new_setting = sent.is_none_or(|sent| sent.setting != setting);
        if !self.has_canvas || !(is_new || has_new_images || has_new_setting || resumes) {
            return;
        }
        if is_new {
            self.number += 1;
        }
        let order = Order {
            drawing: is_new.then(|| (self.number, (**drawing).clone())),
            images: has_new_images.then(|| images.keys().cloned().collect()),
            setting: setting.clone(),
            resumes,
        };
        let message = order.to_message();
        for image in images.values().filter(|_| has_new_images) {
            message.push(&image.to_pair());
        }
        if self.worker.post_message(&message).is_ok() {
            self.sent = Some(Sent { drawing: drawing.clone(), setting, images: images.clone() });
        }
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
