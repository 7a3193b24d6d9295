//! Keeps the canvas up to date, and draws only when something changed and someone can see it.

mod clock;
mod inbox;
mod pacer;
mod painter;
mod stage;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget, MessageEvent, WebGlContextAttributes};

use crate::{
    gl::Gl,
    host::{self, OffscreenCanvas},
    protocol::{Report, Status},
};
use inbox::Inbox;
use stage::Stage;

/// A trap surfaces as the worker's `error` event, upon which the page offers to start another.
pub fn start_renderer() {
    EventListener::once(&scope(), "message", |event| take_canvas(data(event).unchecked_into())).forget();
    host::post(&Report::Ready.to_message());
}

fn scope() -> EventTarget {
    js_sys::global().unchecked_into()
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

fn take_canvas(canvas: OffscreenCanvas) {
    let Some(gl) = context(&canvas) else {
        return host::post(&Report::Status(0, Status::Unsupported).to_message());
    };
    let inbox = Rc::new(Inbox::default());
    let listen = |target: &EventTarget, name: &'static str, handle: fn(&Inbox, &Event)| {
        let inbox = inbox.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| handle(&inbox, event)).forget();
    };
    listen(&scope(), "message", |inbox, event| inbox.receive(data(event).unchecked_ref()));
    listen(&canvas, "webglcontextrestored", |inbox, _| inbox.change_context());
    listen(&canvas, "webglcontextlost", |inbox, event| {
        // This asks the browser to restore it.
        event.prevent_default();
        inbox.change_context();
    });
    wasm_bindgen_futures::spawn_local(Stage::new(canvas, gl, inbox).run());
}

fn context(canvas: &OffscreenCanvas) -> Option<Gl> {
    let attributes = WebGlContextAttributes::new();
    attributes.set_alpha(false);
    attributes.set_depth(false);
    attributes.set_antialias(false);
    // A still picture is drawn once, and "Save image as" has to find it.
    attributes.set_preserve_drawing_buffer(true);
    Some(canvas.get_context("webgl2", &attributes).ok()??.unchecked_into())
}
