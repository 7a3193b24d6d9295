//! The renderer's loop: it links what the page wants, has it painted, and reports how far it has come.

use std::rc::Rc;

use super::{
    clock::Clock,
    inbox::{Inbox, Scene, Wanted},
    painter::{Painter, Tools},
};
use crate::{
    gl::{Gl, Renderer},
    host::{self, OffscreenCanvas},
    protocol::{Drawing, Report, Status},
};

/// How long new GLSL has to stay unchanged before it replaces a picture, in milliseconds.
const TYPING_PAUSE: f64 = 200.0;

pub struct Stage {
    canvas: OffscreenCanvas,
    gl: Gl,
    inbox: Rc<Inbox>,
    /// `None` while the context is lost.
    renderer: Option<Renderer>,
    painter: Option<Painter>,
    /// The last drawing that the driver refused, with its words.
    refused: Option<(Rc<Drawing>, String)>,
    clock: Clock,
    reported: (u32, Status),
}

impl Stage {
    pub fn new(canvas: OffscreenCanvas, gl: Gl, inbox: Rc<Inbox>) -> Self {
        let renderer = Renderer::new(&canvas, &gl);
        Self {
            canvas,
            gl,
            inbox,
            renderer,
            painter: None,
            refused: None,
            clock: Clock::default(),
            reported: Default::default(),
        }
    }

    pub async fn run(mut self) {
        loop {
            if self.inbox.take_context_change() {
                self.painter = None;
                self.refused = None;
                self.renderer = Renderer::new(&self.canvas, &self.gl);
            }
            let due = match self.inbox.read() {
                Some(wanted) => self.step(&wanted).await,
                None => None,
            };
            if due.is_none_or(|due| due > host::now()) {
                self.inbox.wait(due).await;
            }
        }
    }

    /// Does the next piece of work, and says when there will be more without news from the page.
    async fn step(&mut self, wanted: &Wanted) -> Option<f64> {
        let drawing = &wanted.scene.drawing;
        if self.renderer.is_none() || self.gl.is_context_lost() {
            self.report(wanted, Status::Lost).await;
            return None;
        }
        if let Some((_, words)) = self.refused.as_ref().filter(|(refused, _)| refused.code() == drawing.code()) {
            self.report(wanted, Status::Refused(words.clone())).await;
            return None;
        }
        wanted.scene.setting.size?;
        if let Some(painter) = self.painter.as_mut().filter(|painter| painter.drawing.code() == drawing.code()) {
            if !Rc::ptr_eq(&painter.drawing, drawing) {
                // An app that takes over a first visit's picture numbers its drawings afresh.
                self.reported = Default::default();
            }
            painter.drawing = drawing.clone();
            let due = self.paint(&wanted.scene).await;
            let status = self.painter.as_ref()?.status();
            self.report(wanted, status).await;
            return due;
        }
        self.report(wanted, Status::Waiting).await;
        let link_at = wanted.code_since + TYPING_PAUSE;
        if let Some(painter) = self.painter.as_ref().filter(|_| host::now() < link_at) {
            // Until then the old shader goes on moving.
            let scene = Scene { drawing: painter.drawing.clone(), ..wanted.scene.clone() };
            return Some(self.paint(&scene).await.map_or(link_at, |due| due.min(link_at)));
        }
        self.link(drawing).await;
        Some(0.0)
    }

    async fn link(&mut self, drawing: &Rc<Drawing>) -> Option<()> {
        self.painter = None;
        let renderer = self.renderer.as_ref()?;
        let shader = renderer.link(&drawing.program).await?;
        match shader.refusal() {
            None => self.painter = Some(Painter::new(drawing.clone(), shader, renderer.is_software)),
            Some(words) => self.refused = Some((drawing.clone(), words)),
        }
        Some(())
    }

    /// Draws a frame if one is due, and says when the next is.
    async fn paint(&mut self, scene: &Scene) -> Option<f64> {
        let painter = self.painter.as_mut()?;
        let renderer = self.renderer.as_mut()?;
        if self.inbox.take_resume() {
            painter.resume();
        }
        if painter.due(scene)? <= host::now() {
            painter.advance(&mut Tools { renderer, clock: &mut self.clock, inbox: &self.inbox }, scene).await;
        }
        painter.due(scene)
    }

    async fn report(&mut self, wanted: &Wanted, status: Status) {
        let report = (wanted.number, status);
        if report == self.reported {
            return;
        }
        if let (Status::Drawn { .. }, Some(renderer)) = (&report.1, &self.renderer) {
            // The picture takes another way to the page than this message, and has to be there first.
            renderer.finish().await;
            host::animation_frame().await;
        }
        host::post(&Report::Status(report.0, report.1.clone()).to_message());
        self.reported = report;
    }
}
