//! The canvas, and the renderer that owns it. A canvas can be given away only once, so the two end together.

use std::{cell::RefCell, rc::Rc};

use dreamshader::{Camera, Light, View};
use dreamshader_preview::{
    image::Images,
    protocol::{Drawing, Report, Setting, Status},
    world::{
        Shape,
        camera::Orbit,
        light::{Sun, exposure_of},
    },
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::Array;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{HtmlCanvasElement, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};
use yew::prelude::*;

use super::{
    gestures::{EVENTS, Gesture, Gestures},
    renderer::Renderer,
    values::Values,
};
use crate::{components::Same, js};

/// How long the camera or the light has to rest before the workspace hears of it, which redraws the page.
const REST_MILLISECONDS: u32 = 150;

#[derive(Properties, PartialEq)]
pub struct CanvasProps {
    /// `None` while there is nothing to draw, or not yet all that it needs.
    pub drawing: Option<Same<Drawing>>,
    pub view: Same<View>,
    pub shape: Shape,
    pub values: Values,
    pub images: Images,
    pub is_held: bool,
    /// Whether the picture has a light to move.
    pub has_light: bool,
    /// Whether dragging and the arrow keys move it, in place of the camera.
    pub moves_light: bool,
    /// Counts the user's wishes to go on with a shader that paused itself.
    pub resumes: u32,
    /// `None` if the renderer could not be loaded, or has crashed.
    pub on_status: Callback<Option<Status>>,
    pub on_tick: Callback<f64>,
    pub on_camera: Callback<Option<Camera>>,
    pub on_light: Callback<Option<Light>>,
}

pub struct Canvas {
    /// Not Yew's own, since a first visit's picture comes with its canvas.
    element: HtmlCanvasElement,
    watch: Option<Watch>,
    renderer: Option<Renderer>,
    /// The last one that there was: it stays on the canvas.
    drawing: Option<Rc<Drawing>>,
    /// Where the camera is while it moves.
    moving: Option<(Orbit, Timeout)>,
    /// The same for the light.
    moving_sun: Option<(Sun, Timeout)>,
    is_in_view: bool,
    /// In device pixels.
    size: Option<(i32, i32)>,
}

pub enum Message {
    Report(Option<Report>),
    Gesture(Gesture),
    Rests,
    Resized,
    InView(bool),
}

impl Component for Canvas {
    type Message = Message;
    type Properties = CanvasProps;

    fn create(context: &Context<Self>) -> Self {
        let early = context.props().drawing.as_ref().and_then(|_| js::take_early_picture());
        let adopt =
            |early: &js::EarlyPicture| Renderer::adopt(early.worker(), context.link().callback(Message::Report));
        let new_element = || gloo::utils::document().create_element("canvas").unwrap_throw().unchecked_into();
        Self {
            element: early.as_ref().map_or_else(new_element, js::EarlyPicture::canvas),
            watch: None,
            renderer: early.as_ref().map(adopt),
            drawing: None,
            moving: None,
            moving_sun: None,
            is_in_view: false,
            size: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &CanvasProps) -> bool {
        let props = context.props();
        self.show(context, props.resumes != old.resumes);
        props.shape != old.shape || props.moves_light != old.moves_light
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Report(Some(Report::Tick(seconds))) => {
                context.props().on_tick.emit(seconds);
                return false;
            }
            Message::Report(report) => self.hear(context.props(), report),
            Message::Gesture(gesture) => self.follow(context, gesture),
            // The new place comes back as a property, and is shown then.
            Message::Rests => {
                self.store_moves(context.props());
                return false;
            }
            Message::Resized => self.size = js::device_size(&self.element),
            Message::InView(is_in_view) => self.is_in_view = is_in_view,
        }
        self.show(context, false);
        false
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.watch = Watch::new(&self.element, context);
        }
    }

    fn destroy(&mut self, context: &Context<Self>) {
        self.store_moves(context.props());
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let shape = context.props().shape;
        let label =
            if context.props().moves_light { say!("look-canvas") } else { say!("preview-canvas", mesh = shape.name()) };
        let _ = self.element.set_attribute("role", "img");
        let _ = self.element.set_attribute("aria-label", &label);
        let _ = match shape {
            Shape::Quad => self.element.remove_attribute("tabindex"),
            _ => self.element.set_attribute("tabindex", "0"),
        };
        Html::VRef(self.element.clone().into())
    }
}

impl Canvas {
    fn hear(&mut self, props: &CanvasProps, report: Option<Report>) {
        let Some(renderer) = &mut self.renderer else { return };
        match report {
            Some(Report::Ready) if !renderer.give(&self.element) => props.on_status.emit(Some(Status::Unsupported)),
            Some(Report::Status(number, status)) if number == renderer.number || status == Status::Unsupported => {
                props.on_status.emit(Some(status));
            }
            Some(_) => {}
            None => props.on_status.emit(None),
        }
    }

    fn orbit(&self, props: &CanvasProps) -> Orbit {
        self.moving.as_ref().map_or_else(|| Orbit::of(props.view.camera, props.shape), |&(orbit, _)| orbit)
    }

    fn sun(&self, props: &CanvasProps) -> Sun {
        self.moving_sun.as_ref().map_or_else(|| Sun::of(props.view.light), |&(sun, _)| sun)
    }

    fn follow(&mut self, context: &Context<Self>, gesture: Gesture) {
        let props = context.props();
        let link = context.link().clone();
        let rest = Timeout::new(REST_MILLISECONDS, move || link.send_message(Message::Rests));
        let is_for_light = props.moves_light || (props.has_light && matches!(gesture, Gesture::Shift(..)));
        let mut orbit = self.orbit(props);
        let mut sun = self.sun(props);
        match gesture {
            Gesture::Turn(right, down) | Gesture::Shift(right, down) if is_for_light => {
                sun.shift(right, down);
                self.moving_sun = Some((sun, rest));
            }
            Gesture::Turn(right, down) | Gesture::Shift(right, down) => {
                orbit.turn(right, down);
                self.moving = Some((orbit, rest));
            }
            Gesture::Zoom(factor) => {
                orbit.zoom(factor);
                self.moving = Some((orbit, rest));
            }
            Gesture::Reset if is_for_light => {
                self.moving_sun = None;
                props.on_light.emit(None);
            }
            Gesture::Reset => {
                self.moving = None;
                props.on_camera.emit(None);
            }
            Gesture::End => context.link().send_message(Message::Rests),
        }
    }

    fn store_moves(&mut self, props: &CanvasProps) {
        if let Some((orbit, _)) = self.moving.take() {
            props.on_camera.emit(Some(orbit.stored()));
        }
        if let Some((sun, _)) = self.moving_sun.take() {
            props.on_light.emit(Some(sun.stored()));
        }
    }

    /// Starts the renderer once there is something to draw and someone to see it.
    fn show(&mut self, context: &Context<Self>, resumes: bool) {
        let props = context.props();
        let size = self.size.filter(|_| self.is_in_view && props.drawing.is_some());
        if let Some(drawing) = &props.drawing {
            self.drawing = Some(drawing.0.clone());
        }
        if self.renderer.is_none() && size.is_some() {
            self.renderer = Some(Renderer::start(context.link().callback(Message::Report)));
        }
        let View { target, time, .. } = *props.view;
        let values = props.values.clone();
        let orbit = self.orbit(props);
        let sun = self.sun(props);
        let exposure = exposure_of(&props.view);
        let setting =
            Setting { values, shape: props.shape, orbit, sun, exposure, target, time, is_held: props.is_held, size };
        if let (Some(renderer), Some(drawing)) = (&mut self.renderer, &self.drawing) {
            renderer.show(drawing, setting, &props.images, resumes);
        }
    }
}

/// Tells the component of the canvas's input, size and visibility.
struct Watch {
    _listeners: [EventListener; EVENTS.len()],
    _callbacks: [Closure<dyn Fn(Array)>; 2],
    resizes: ResizeObserver,
    intersections: IntersectionObserver,
}

impl Watch {
    fn new(canvas: &HtmlCanvasElement, context: &Context<Canvas>) -> Option<Self> {
        let gestures = Rc::new(RefCell::new(Gestures::default()));
        let listeners = EVENTS.map(|name| {
            let target = canvas.clone();
            let gestures = gestures.clone();
            let link = context.link().clone();
            EventListener::new_with_options(
                canvas,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // The quad has no camera, takes no focus, and leaves all input to the page.
                    let gesture = (target.tab_index() == 0).then(|| gestures.borrow_mut().read(event));
                    if let Some(gesture) = gesture.flatten() {
                        link.send_message(Message::Gesture(gesture));
                    }
                },
            )
        });
        let observed = |message: fn(Array) -> Message| {
            let callback = context.link().callback(message);
            Closure::<dyn Fn(Array)>::new(move |entries| callback.emit(entries))
        };
        let on_resize = observed(|_| Message::Resized);
        let on_intersection = observed(|entries| {
            Message::InView(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting())
        });
        let resizes = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        let intersections = IntersectionObserver::new(on_intersection.as_ref().unchecked_ref()).ok()?;
        resizes.observe(canvas);
        intersections.observe(canvas);
        Some(Self { _listeners: listeners, _callbacks: [on_resize, on_intersection], resizes, intersections })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.resizes.disconnect();
        self.intersections.disconnect();
    }
}
