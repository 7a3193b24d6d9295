//! What happens to the canvas: pointers, keys, the wheel, its size, its visibility and its context.

use std::{cell::RefCell, rc::Rc};

use glam::Vec2;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Event, HtmlCanvasElement, IntersectionObserver, IntersectionObserverEntry, KeyboardEvent, PointerEvent,
    ResizeObserver, WheelEvent,
};
use yew::Callback;

use super::{Driver, stage::Stage};

const RADIANS_PER_PIXEL: f32 = 0.008;
const RADIANS_PER_KEY: f32 = 0.12;
const ZOOM_PER_KEY: f32 = 1.12;

pub struct Events {
    _listeners: Vec<EventListener>,
    _observer_callbacks: [Closure<dyn Fn(Array)>; 2],
    resizes: ResizeObserver,
    intersections: IntersectionObserver,
}

/// The pointers that are down, by id.
type Pointers = Rc<RefCell<Vec<(i32, Vec2)>>>;

impl Events {
    pub fn listen(canvas: &HtmlCanvasElement, driver: &Rc<Driver>) -> Option<Self> {
        let on = |name: &'static str, callback: Callback<Event>| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(canvas, name, options, move |event| callback.emit(event.clone()))
        };
        let mut listeners = vec![
            on("wheel", driver.callback(|stage, event: Event| wheel(stage, event.unchecked_ref()))),
            on("keydown", driver.callback(|stage, event: Event| key(stage, event.unchecked_ref()))),
            on("dblclick", driver.callback(|stage, _| stage.reset_camera())),
            on("webglcontextrestored", driver.callback(|stage, _| stage.restore_context())),
            on(
                "webglcontextlost",
                driver.callback(|stage, event: Event| {
                    // This asks the browser to restore it.
                    event.prevent_default();
                    stage.lose_context();
                }),
            ),
        ];
        let pointers = Pointers::default();
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            let (canvas, pointers) = (canvas.clone(), pointers.clone());
            let track =
                move |stage: &mut Stage, event: Event| pointer(stage, &canvas, &pointers, event.unchecked_ref());
            listeners.push(on(name, driver.callback(track)));
        }

        let observed = |callback: Callback<Array>| Closure::<dyn Fn(Array)>::new(move |entries| callback.emit(entries));
        let on_resize = observed(driver.callback(|stage, _| stage.measure()));
        let on_intersection = observed(driver.callback(|stage, entries: Array| {
            stage.set_in_view(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        }));
        let resizes = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        let intersections = IntersectionObserver::new(on_intersection.as_ref().unchecked_ref()).ok()?;
        resizes.observe(canvas);
        intersections.observe(canvas);
        Some(Self { _listeners: listeners, _observer_callbacks: [on_resize, on_intersection], resizes, intersections })
    }
}

impl Drop for Events {
    fn drop(&mut self) {
        self.resizes.disconnect();
        self.intersections.disconnect();
    }
}

/// One pointer turns the mesh, and two pinch.
fn pointer(stage: &mut Stage, canvas: &HtmlCanvasElement, pointers: &Pointers, event: &PointerEvent) {
    let (id, now) = (event.pointer_id(), Vec2::new(event.client_x() as f32, event.client_y() as f32));
    let mut pointers = pointers.borrow_mut();
    let before = pointers.iter().position(|&(down, _)| down == id).map(|index| pointers.swap_remove(index).1);
    match (event.type_().as_str(), before) {
        ("pointerdown", _) if stage.has_camera() && event.button() == 0 => {
            // Without the capture a drag merely ends at the canvas's edge.
            canvas.set_pointer_capture(id).ok();
        }
        ("pointermove", Some(before)) => stage.move_camera(|orbit| match pointers.first() {
            Some(&(_, other)) => orbit.zoom(before.distance(other).max(1.0) / now.distance(other).max(1.0)),
            None => orbit.turn((now.x - before.x) * RADIANS_PER_PIXEL, (now.y - before.y) * RADIANS_PER_PIXEL),
        }),
        _ => return,
    }
    pointers.push((id, now));
}

fn wheel(stage: &mut Stage, event: &WheelEvent) {
    // In an embed the wheel belongs to the article until the reader has clicked the picture.
    let window = gloo::utils::window();
    let is_embedded = window.parent().ok().flatten().is_some_and(|parent| parent != window);
    let has_focus = gloo::utils::document().has_focus().unwrap_or(false);
    if stage.has_camera() && (has_focus || !is_embedded) {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        stage.move_camera(|orbit| orbit.zoom((pixels as f32 * 0.0012).exp()));
    }
}

fn key(stage: &mut Stage, event: &KeyboardEvent) {
    if !stage.has_camera() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => stage.move_camera(|orbit| orbit.turn(-RADIANS_PER_KEY, 0.0)),
        "ArrowRight" => stage.move_camera(|orbit| orbit.turn(RADIANS_PER_KEY, 0.0)),
        "ArrowUp" => stage.move_camera(|orbit| orbit.turn(0.0, -RADIANS_PER_KEY)),
        "ArrowDown" => stage.move_camera(|orbit| orbit.turn(0.0, RADIANS_PER_KEY)),
        "+" | "=" => stage.move_camera(|orbit| orbit.zoom(ZOOM_PER_KEY.recip())),
        "-" => stage.move_camera(|orbit| orbit.zoom(ZOOM_PER_KEY)),
        "Home" => stage.reset_camera(),
        _ => return,
    }
    event.prevent_default();
}
