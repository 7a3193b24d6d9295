//! Keeps a canvas up to date, and draws only when something changed and someone can see it.

mod clock;
mod events;
mod stage;

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use dreamshader::{Preview, View};
use gloo::render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGlContextAttributes, WebglLoseContext};
use yew::Callback;

pub use clock::prefers_stillness;
pub use stage::{Reports, Status};

use crate::{gl::Gl, image::Images};
use events::Events;
use stage::Stage;

/// Gives its context back to the browser when it is dropped.
pub struct Viewport {
    driver: Rc<Driver>,
    _events: Events,
}

struct Driver {
    stage: RefCell<Stage>,
    next_frame: RefCell<Option<AnimationFrame>>,
}

/// What the pane wants on the canvas.
#[derive(Clone, Default)]
pub struct Request {
    pub preview: Option<Rc<Preview>>,
    pub view: View,
    pub images: Images,
    /// Stops the clock without pinning it.
    pub is_held: bool,
}

impl Viewport {
    /// `None` without WebGL2.
    pub fn new(canvas: &HtmlCanvasElement, reports: Reports) -> Option<Self> {
        let attributes = WebGlContextAttributes::new();
        attributes.set_alpha(false);
        attributes.set_depth(false);
        attributes.set_antialias(false);
        // A still picture is drawn once, and "Save image as" has to find it.
        attributes.set_preserve_drawing_buffer(true);
        let gl: Gl = canvas.get_context_with_context_options("webgl2", &attributes).ok()??.unchecked_into();
        let stage = RefCell::new(Stage::new(canvas.clone(), gl, reports));
        let driver = Rc::new(Driver { stage, next_frame: RefCell::default() });
        Some(Self { _events: Events::listen(canvas, &driver)?, driver })
    }

    pub fn show(&self, request: Request) {
        self.driver.change(|stage| stage.request(request));
    }

    pub fn reset_camera(&self) {
        self.driver.change(Stage::reset_camera);
    }

    pub fn seconds(&self) -> f64 {
        self.driver.stage.borrow().seconds()
    }
}

impl Drop for Viewport {
    fn drop(&mut self) {
        let mut stage = self.driver.stage.borrow_mut();
        stage.release();
        // Browsers allow a page about 16 contexts, and collect unused ones late.
        if let Ok(Some(extension)) = stage.gl.get_extension("WEBGL_lose_context") {
            extension.unchecked_into::<WebglLoseContext>().lose_context();
        }
    }
}

impl Driver {
    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Stage)) {
        change(&mut self.stage.borrow_mut());
        if self.stage.borrow().has_work() && self.next_frame.borrow().is_none() {
            let driver = Rc::downgrade(self);
            self.next_frame.replace(Some(request_animation_frame(move |now| Self::on_frame(&driver, now))));
        }
    }

    fn on_frame(driver: &Weak<Self>, now: f64) {
        if let Some(driver) = driver.upgrade() {
            driver.next_frame.take();
            driver.change(|stage| stage.advance(now));
        }
    }

    /// A callback that changes the stage for as long as there is one.
    fn callback<T: 'static>(self: &Rc<Self>, change: impl Fn(&mut Stage, T) + 'static) -> Callback<T> {
        let driver = Rc::downgrade(self);
        Callback::from(move |input| {
            if let Some(driver) = driver.upgrade() {
                driver.change(|stage| change(stage, input));
            }
        })
    }
}
