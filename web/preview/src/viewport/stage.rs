//! What is on the canvas, what should be, and the steps from one to the other.

use std::rc::Rc;

use dreamshader::{Preview, Program};
use web_sys::HtmlCanvasElement;
use yew::Callback;

use super::{Request, clock::Clock};
use crate::{
    gl::{self, Frame, Gl, Renderer, Shader},
    world::{Shape, camera::Orbit},
};

/// How long new GLSL has to stay unchanged before it replaces a picture, in milliseconds.
const TYPING_PAUSE: f64 = 200.0;
/// More pixels than this cost frames and show nothing new.
const MAX_PIXELS: f64 = 2e6;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The canvas does not show the newest request yet.
    Waiting,
    Drawn,
    /// With the driver's words.
    Refused(String),
    Lost,
    Unsupported,
}

pub struct Reports {
    pub on_status: Callback<Status>,
    /// The time of each frame of a running clock.
    pub on_tick: Callback<f64>,
}

/// A preview with the shader for its program.
struct Linked {
    preview: Rc<Preview>,
    shader: Shader,
}

/// The way of the requested program to the canvas.
enum Progress {
    /// With the time at which it was first seen.
    Queued(Option<f64>),
    Linking(Shader),
    Settled,
}

pub struct Stage {
    canvas: HtmlCanvasElement,
    pub gl: Gl,
    reports: Reports,
    status: Status,
    renderer: Option<Renderer>,
    request: Request,
    progress: Progress,
    shown: Option<Linked>,
    shape: Shape,
    orbit: Orbit,
    clock: Clock,
    /// In CSS pixels.
    size: (f64, f64),
    is_in_view: bool,
    is_dirty: bool,
}

impl Stage {
    pub fn new(canvas: HtmlCanvasElement, gl: Gl, reports: Reports) -> Self {
        Self {
            canvas,
            renderer: Renderer::new(&gl),
            gl,
            reports,
            status: Status::Waiting,
            request: Request::default(),
            progress: Progress::Settled,
            shown: None,
            shape: Shape::Sphere,
            orbit: Orbit::facing(Shape::Sphere),
            clock: Clock::default(),
            size: (0.0, 0.0),
            is_in_view: false,
            is_dirty: false,
        }
    }

    pub fn request(&mut self, request: Request) {
        let is_new_code = code(self.request.preview.as_deref()) != code(request.preview.as_deref());
        // A keystroke changes none of these, and drawing the old picture again would hold up the editor.
        let old = std::mem::replace(&mut self.request, request);
        let Request { view, images, is_held, .. } = &self.request;
        self.is_dirty |= (view, images, is_held) != (&old.view, &old.images, &old.is_held);
        match (&self.request.preview, &mut self.shown) {
            (Some(preview), Some(shown)) if code(Some(preview)) == code(Some(&shown.preview)) => {
                self.is_dirty |= shown.preview != *preview;
                shown.preview = preview.clone();
                self.progress = Progress::Settled;
                if !self.is_dirty {
                    self.report(Status::Drawn);
                }
            }
            (Some(preview), _) if preview.program.is_some() => match is_new_code {
                true => self.progress = Progress::Queued(None),
                false if matches!(self.status, Status::Refused(_)) => return,
                false => {}
            },
            _ => (self.shown, self.progress) = (None, Progress::Settled),
        }
        if self.renderer.is_some() && !matches!(self.progress, Progress::Settled) {
            self.report(Status::Waiting);
        }
    }

    pub fn seconds(&self) -> f64 {
        self.clock.seconds()
    }

    pub fn has_camera(&self) -> bool {
        self.shown.is_some() && self.shape != Shape::Quad
    }

    pub fn move_camera(&mut self, change: impl FnOnce(&mut Orbit)) {
        change(&mut self.orbit);
        self.is_dirty = true;
    }

    pub fn reset_camera(&mut self) {
        let start = Orbit::facing(self.shape);
        self.move_camera(|orbit| *orbit = start);
    }

    pub fn measure(&mut self) {
        self.size = (self.canvas.client_width().into(), self.canvas.client_height().into());
        self.is_dirty = true;
    }

    pub fn set_in_view(&mut self, is_in_view: bool) {
        self.is_in_view = is_in_view;
    }

    pub fn release(&mut self) {
        (self.renderer, self.shown, self.progress) = (None, None, Progress::Settled);
    }

    pub fn lose_context(&mut self) {
        self.release();
        self.report(Status::Lost);
    }

    pub fn restore_context(&mut self) {
        self.renderer = Renderer::new(&self.gl);
        let request = std::mem::take(&mut self.request);
        self.report(Status::Waiting);
        self.request(request);
    }

    /// Whether another animation frame is needed.
    pub fn has_work(&self) -> bool {
        let can_be_seen = self.is_in_view && self.size.0 > 0.0 && self.size.1 > 0.0;
        let is_behind = !matches!(self.progress, Progress::Settled) || (self.is_dirty && self.shown.is_some());
        can_be_seen && self.renderer.is_some() && is_behind
    }

    pub fn advance(&mut self, now: f64) {
        if !self.has_work() || self.renderer.as_mut().is_none_or(Renderer::is_busy) {
            return;
        }
        if !self.advance_link(now) && self.is_dirty {
            self.draw(now);
        }
    }

    /// Says whether it gave the GPU a program, which is enough for one frame.
    fn advance_link(&mut self, now: f64) -> bool {
        let (Some(renderer), Some(preview)) = (&mut self.renderer, self.request.preview.clone()) else { return false };
        match std::mem::replace(&mut self.progress, Progress::Settled) {
            Progress::Queued(since) if self.shown.is_some() && now - since.unwrap_or(now) < TYPING_PAUSE => {
                self.progress = Progress::Queued(since.or(Some(now)));
            }
            Progress::Queued(_) => {
                let shader = preview.program.as_ref().and_then(|program| renderer.link(program));
                self.progress = shader.map_or(Progress::Settled, Progress::Linking);
                return true;
            }
            Progress::Linking(shader) if !renderer.has_linked(&shader) => self.progress = Progress::Linking(shader),
            Progress::Linking(shader) => match shader.refusal() {
                None => (self.shown, self.is_dirty) = (Some(Linked { preview, shader }), true),
                Some(_) if self.gl.is_context_lost() => {}
                Some(words) => {
                    self.shown = None;
                    self.report(Status::Refused(words));
                }
            },
            Progress::Settled => {}
        }
        false
    }

    fn draw(&mut self, now: f64) -> Option<()> {
        let size = self.fit_canvas();
        let (Linked { preview, shader }, Request { view, images, is_held, .. }) = (self.shown.as_ref()?, &self.request);
        let shape = Shape::shown(view, Some(preview));
        if shape != self.shape {
            (self.shape, self.orbit) = (shape, Orbit::facing(shape));
        }
        let is_running = view.time.is_none() && !is_held && gl::is_animated(shader, preview);
        let moment = match is_running {
            true => self.clock.run(now),
            false => self.clock.stop_at(view.time.unwrap_or(self.clock.seconds())),
        };
        let frame = Frame { preview, view, images, shape, orbit: self.orbit, size, moment };
        self.renderer.as_mut()?.draw(shader, preview.program.as_ref()?, &frame)?;
        self.is_dirty = is_running;
        self.reports.on_tick.emit(moment.seconds);
        if matches!(self.progress, Progress::Settled) {
            self.report(Status::Drawn);
        }
        Some(())
    }

    fn fit_canvas(&self) -> (i32, i32) {
        let (width, height) = self.size;
        let scale = gloo::utils::window().device_pixel_ratio().min((MAX_PIXELS / (width * height)).sqrt());
        let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0) as u32);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        (width as i32, height as i32)
    }

    fn report(&mut self, status: Status) {
        if self.status != status {
            self.status = status.clone();
            self.reports.on_status.emit(status);
        }
    }
}

/// What a link depends on. A changed default or render state leaves it as it is.
fn code(preview: Option<&Preview>) -> Option<(&str, &str)> {
    let Program { vertex, fragment, .. } = preview?.program.as_ref()?;
    Some((vertex, fragment))
}
