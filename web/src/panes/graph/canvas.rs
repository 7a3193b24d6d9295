//! The surface that a laid-out graph is panned, zoomed and walked on, by mouse, touch and keyboard.

use std::collections::BTreeMap;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, SvgElement};
use yew::prelude::*;

use super::{
    camera::Camera,
    drawing::Drawing,
    layout::{Layout, Point},
    scene::Scene,
};
use crate::components::Same;

/// A press that moves further than this, in pixels, is a drag and no click.
const CLICK_SLOP: f64 = 4.0;
const ZOOM_STEP: f64 = 1.3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Same<Scene>,
    pub layout: Same<Layout>,
    pub selected: Option<usize>,
    pub linked: Option<usize>,
    pub prefers_whole: bool,
    pub on_select: Callback<Option<usize>>,
}

pub enum Message {
    Press(PointerEvent),
    Move(PointerEvent),
    Release(PointerEvent),
    /// By a factor, around a point of the window or else the middle.
    Zoom(f64, Option<Point>),
    Fit,
    Resize,
    Click(usize),
    /// The keyboard brought the focus to this node.
    Focus(usize),
    Key(KeyboardEvent),
}

/// Until the camera is moved, it follows the size of the pane and of the graph.
#[derive(Clone, Copy, Default)]
enum Framing {
    #[default]
    Readable,
    Whole,
    Moved(Camera),
}

#[derive(Default)]
pub struct Canvas {
    surface: NodeRef,
    framing: Framing,
    prefers_whole: bool,
    size: Point,
    pointers: BTreeMap<i32, Point>,
    dragged: f64,
    tab_stop: usize,
    /// Kept, so that the drawing's properties stay equal while the camera moves.
    on_click: Callback<usize>,
    wheel: Option<EventListener>,
    resize: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

impl Component for Canvas {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            prefers_whole: context.props().prefers_whole,
            on_click: context.link().callback(Message::Click),
            ..Self::default()
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { linked, layout, .. } = context.props();
        self.prefers_whole = context.props().prefers_whole;
        self.measure();
        self.tab_stop = self.tab_stop.min(layout.nodes.len().saturating_sub(1));
        if let Some(node) = linked.filter(|_| *linked != old.linked && self.size.0 > 0.0) {
            self.bring_into_view(layout, node);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let origin = self.measure();
        let local = |(x, y): Point| (x - origin.0, y - origin.1);
        let position = |event: &PointerEvent| local((event.client_x().into(), event.client_y().into()));
        let camera = self.camera(&props.layout);
        match message {
            Message::Press(event) => {
                self.dragged = 0.0;
                self.pointers.insert(event.pointer_id(), position(&event));
            }
            Message::Move(event) if self.pointers.contains_key(&event.pointer_id()) => {
                self.drag(&event, position(&event), camera)
            }
            Message::Move(_) => return false,
            Message::Release(event) => drop(self.pointers.remove(&event.pointer_id())),
            Message::Zoom(factor, anchor) => {
                let anchor = anchor.map_or((self.size.0 / 2.0, self.size.1 / 2.0), local);
                self.framing = Framing::Moved(camera.zoomed(factor, anchor));
            }
            Message::Fit => self.framing = Framing::Whole,
            Message::Click(node) if self.dragged <= CLICK_SLOP => self.toggle(props, node),
            Message::Click(_) | Message::Resize => {}
            Message::Focus(node) => {
                self.tab_stop = node;
                self.bring_into_view(&props.layout, node);
            }
            Message::Key(event) => self.key(context, &event),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let zoom = |factor| link.callback(move |_| Message::Zoom(factor, None));
        html! {
            <div class="graph-canvas">
                <svg ref={&self.surface} role="group" aria-label={say!("graph-nodes")}
                    onfocusin={link.batch_callback(|event| focused_by_keyboard(&event).map(Message::Focus))}
                    onpointerdown={link.callback(Message::Press)} onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(Message::Release)} onpointercancel={link.callback(Message::Release)}
                    onkeydown={link.callback(|event: KeyboardEvent| {
                        if event.key().starts_with("Arrow") || matches!(event.key().as_str(), " " | "Enter") {
                            event.prevent_default();
                        }
                        Message::Key(event)
                    })}>
                    <g transform={self.camera(&props.layout).transform()}>
                        <Drawing scene={props.scene.clone()} layout={props.layout.clone()} selected={props.selected} linked={props.linked}
                            tab_stop={self.tab_stop} on_click={&self.on_click} />
                    </g>
                </svg>
                <div class="graph-zoom">
                    <button type="button" class="button small" aria-label={say!("graph-zoom-out")} onclick={zoom(1.0 / ZOOM_STEP)}>{"−"}</button>
                    <button type="button" class="button small" aria-label={say!("graph-zoom-in")} onclick={zoom(ZOOM_STEP)}>{"+"}</button>
                    <button type="button" class="button small" onclick={link.callback(|_| Message::Fit)}>{say!("graph-fit")}</button>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(surface) = self.surface.cast::<Element>().filter(|_| is_first) else { return };
        let link = context.link().clone();
        // Yew's own wheel listener is passive, and so cannot keep the page from scrolling.
        let options = EventListenerOptions::enable_prevent_default();
        self.wheel = Some(EventListener::new_with_options(&surface, "wheel", options, move |event| {
            let event = event.unchecked_ref::<WheelEvent>();
            event.prevent_default();
            let anchor = (event.client_x().into(), event.client_y().into());
            link.send_message(Message::Zoom((-event.delta_y().clamp(-100.0, 100.0) / 400.0).exp(), Some(anchor)));
        }));
        let link = context.link().clone();
        let on_resize = Closure::<dyn Fn()>::new(move || link.send_message(Message::Resize));
        let observer =
            ResizeObserver::new(on_resize.as_ref().unchecked_ref()).inspect(|observer| observer.observe(&surface));
        self.resize = observer.ok().map(|observer| (observer, on_resize));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.resize.iter().for_each(|(observer, _)| observer.disconnect());
    }
}

fn focused_by_keyboard(event: &FocusEvent) -> Option<usize> {
    let node = event.target_dyn_into::<Element>().filter(|node| node.matches(":focus-visible") == Ok(true))?;
    node.get_attribute("data-index")?.parse().ok()
}

impl Canvas {
    fn camera(&self, layout: &Layout) -> Camera {
        match self.framing {
            // A node comes after all that feed it, so the last is a result.
            Framing::Readable => {
                Camera::overview(layout.bounds, self.size).filter(|_| self.prefers_whole).unwrap_or_else(|| {
                    Camera::readable(layout.bounds, *layout.nodes.last().unwrap_or(&layout.bounds), self.size)
                })
            }
            Framing::Whole => Camera::fitting(layout.bounds, self.size),
            Framing::Moved(camera) => camera,
        }
    }

    /// Notes the surface's size, and returns its corner in the window.
    fn measure(&mut self) -> Point {
        let Some(area) = self.surface.cast::<Element>().map(|surface| surface.get_bounding_client_rect()) else {
            return (0.0, 0.0);
        };
        self.size = (area.width(), area.height());
        (area.left(), area.top())
    }

    fn bring_into_view(&mut self, layout: &Layout, node: usize) {
        let camera = self.camera(layout);
        let moved = camera.showing(layout.nodes[node], self.size);
        if moved != camera {
            self.framing = Framing::Moved(moved);
        }
    }

    /// One pointer pans; two pinch.
    fn drag(&mut self, event: &PointerEvent, to: Point, camera: Camera) {
        let id = event.pointer_id();
        if event.buttons() == 0 {
            self.pointers.remove(&id);
            return;
        }
        let from = self.pointers.insert(id, to).unwrap_or(to);
        let distance = |a: Point, b: Point| (a.0 - b.0).hypot(a.1 - b.1);
        self.dragged += distance(from, to);
        if let Some(surface) = self.surface.cast::<Element>().filter(|_| self.dragged > CLICK_SLOP) {
            // Capturing at the press would take the click away from the node under it.
            let _ = surface.set_pointer_capture(id);
            self.framing = Framing::Moved(match self.pointers.iter().find(|&(&other, _)| other != id) {
                Some((_, &other)) => camera.zoomed(distance(to, other) / distance(from, other).max(1.0), other),
                None => camera.panned((to.0 - from.0, to.1 - from.1)),
            });
        }
    }

    fn toggle(&mut self, props: &Props, node: usize) {
        self.tab_stop = node;
        props.on_select.emit((props.selected != Some(node)).then_some(node));
    }

    /// Left and right follow a wire; up and down go through all the nodes.
    fn key(&mut self, context: &Context<Self>, event: &KeyboardEvent) {
        let props = context.props();
        let at = self.tab_stop;
        let wires = &props.scene.wires;
        let count = props.scene.nodes.len();
        let next = match event.key().as_str() {
            "ArrowLeft" => wires.iter().find(|wire| wire.to.0 == at).map(|wire| wire.from.0),
            "ArrowRight" => wires.iter().find(|wire| wire.from.0 == at).map(|wire| wire.to.0),
            "ArrowUp" => Some((at + count - 1) % count),
            "ArrowDown" => Some((at + 1) % count),
            "Enter" | " " => return self.toggle(props, at),
            "Escape" => return props.on_select.emit(None),
            _ => None,
        };
        let Some(next) = next else { return };
        self.tab_stop = next;
        self.bring_into_view(&props.layout, next);
        let selector = format!("[data-index='{next}']");
        if let Some(node) = self.surface.cast::<Element>().and_then(|surface| surface.query_selector(&selector).ok()?) {
            let _ = node.unchecked_into::<SvgElement>().focus();
        }
    }
}
