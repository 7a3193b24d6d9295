//! One linked shader, and the frames that bring its picture up to date.

use std::rc::Rc;

use super::{
    clock::Clock,
    inbox::{Inbox, Scene},
    pacer::{Pacer, Size, halved_to},
};
use crate::{
    gl::{self, Frame, Moment, Pass, Renderer, Shader},
    host,
    protocol::{Drawing, Pace, Report, Status},
};

/// How much code a light shader may run for a pixel, if all of it lay inside its loops.
const MAX_LIGHT_KIB: u32 = 256;
/// A busy machine may have caused a pause, so the shader is timed again, ever less often. In milliseconds.
const FIRST_RETRIAL_DELAY: f64 = 4000.0;
const LAST_RETRIAL_DELAY: f64 = 64_000.0;
/// How often a moving picture is searched for loops that were cut, and on how many pixels at most.
const SEARCH_INTERVAL: f64 = 2000.0;
const SEARCHED_PIXELS: f64 = 65_536.0;
/// The most of the time that those searches may take.
const SEARCH_SHARE: f64 = 0.05;

/// What a frame is drawn with.
pub struct Tools<'a> {
    pub renderer: &'a mut Renderer,
    pub clock: &'a mut Clock,
    pub inbox: &'a Inbox,
}

/// What is on the canvas.
struct Picture {
    scene: Scene,
    pace: Pace,
    is_running: bool,
}

pub struct Painter {
    /// The newest that has this shader's code.
    pub drawing: Rc<Drawing>,
    shader: Shader,
    pacer: Pacer,
    picture: Option<Picture>,
    /// Whether the last frame was too small to show.
    is_on_trial: bool,
    retrial_delay: f64,
    last_frame_at: f64,
    is_cut: bool,
    next_search_at: f64,
}

impl Painter {
    pub fn new(drawing: Rc<Drawing>, shader: Shader, is_software: bool) -> Self {
        let guard = drawing.loop_guard.as_ref();
        let trips = guard.map_or(1, |guard| if guard.in_vertex { u32::MAX } else { guard.most_trips.max(1) });
        let is_light = trips.saturating_mul(drawing.program.inlined_kib.max(1)) <= MAX_LIGHT_KIB;
        Self {
            drawing,
            shader,
            pacer: Pacer::new(is_software, is_light),
            picture: None,
            is_on_trial: true,
            retrial_delay: FIRST_RETRIAL_DELAY,
            last_frame_at: 0.0,
            is_cut: false,
            next_search_at: 0.0,
        }
    }

    pub fn resume(&mut self) {
        self.pacer.resume();
        self.is_on_trial = true;
    }

    /// A still picture counts as drawn once it is as sharp as it will get.
    pub fn status(&self) -> Status {
        match &self.picture {
            Some(picture) if !Rc::ptr_eq(&picture.scene.drawing, &self.drawing) => Status::Waiting,
            Some(picture) if picture.is_running || picture.pace != Pace::Lowered => {
                Status::Drawn { pace: picture.pace, is_cut: self.is_cut }
            }
            Some(_) => Status::Coarse,
            None => Status::Waiting,
        }
    }

    /// When the next frame is due, if the scene stays as it is.
    pub fn due(&self, scene: &Scene) -> Option<f64> {
        let picture = self.picture.as_ref().filter(|picture| picture.scene == *scene && !self.is_on_trial);
        match picture.map(|picture| (picture.pace, picture.is_running)) {
            Some((Pace::Full, false)) => None,
            Some((Pace::Paused, _)) => Some(self.last_frame_at + self.retrial_delay),
            _ => Some(0.0),
        }
    }

    /// Draws one frame. `None` if it was given up, for newer wishes or with the context.
    pub async fn advance(&mut self, tools: &mut Tools<'_>, scene: &Scene) -> Option<()> {
        let setting = &scene.setting;
        let full = setting.size?;
        let is_moving = setting.time.is_none() && !setting.is_held && gl::is_animated(&self.shader, &scene.drawing);
        let is_running = is_moving && !self.pacer.is_paused();
        let moment = if is_running {
            tools.clock.run(host::now())
        } else {
            tools.clock.stop_at(setting.time.unwrap_or(tools.clock.seconds()))
        };
        let old = self.picture.as_ref().filter(|_| !self.is_on_trial);
        let kept_pace = old.filter(|old| old.scene == *scene).map(|old| old.pace);
        // A control may be the number of a loop's trips.
        if scene.drawing.loop_guard.is_some() && old.is_some_and(|old| old.scene.setting.values != setting.values) {
            self.pacer.forget();
        }
        if kept_pace == Some(Pace::Paused) {
            self.retrial_delay = (self.retrial_delay * 2.0).min(LAST_RETRIAL_DELAY);
        }

        let (size, pace) = if kept_pace == Some(Pace::Lowered) && !is_running && self.pacer.can_sharpen() {
            self.draw(tools, &frame(scene, full, moment), Pass::Picture, |wanted| wanted == scene).await?;
            (full, Pace::Full)
        } else {
            let size = self.pacer.size(full);
            let pace = self.draw_timed(tools, &frame(scene, size, moment), full).await?;
            self.is_on_trial = pace.is_none();
            (size, pace?)
        };
        host::animation_frame().await;
        tools.renderer.present(frame(scene, size, moment).exposure())?;
        host::post(&Report::Tick(moment.seconds).to_message());

        let is_new = self.picture.as_ref().is_none_or(|old| old.scene != *scene || old.pace != pace);
        if is_new || (is_running && !self.is_cut && host::now() > self.next_search_at) {
            let start = host::now();
            self.is_cut = self.find_cut(tools, &frame(scene, halved_to(size, SEARCHED_PIXELS), moment)).await?;
            self.next_search_at = start + SEARCH_INTERVAL.max((host::now() - start) / SEARCH_SHARE);
        }
        self.picture = Some(Picture { scene: scene.clone(), pace, is_running });
        self.last_frame_at = host::now();
        Some(())
    }

    /// Gives the pacer's verdict on the frame.
    async fn draw_timed(&mut self, tools: &mut Tools<'_>, frame: &Frame<'_>, full: Size) -> Option<Option<Pace>> {
        let times = self.draw(tools, frame, Pass::Picture, |wanted| self.serves(wanted)).await?;
        let is_in_doubt = self.pacer.is_in_doubt(frame.size, full, &times);
        let idle_time = if is_in_doubt { tools.renderer.finish().await? } else { 0.0 };
        Some(self.pacer.record(frame.size, full, &times, idle_time))
    }

    async fn find_cut(&self, tools: &mut Tools<'_>, frame: &Frame<'_>) -> Option<bool> {
        let Some(guard) = &frame.drawing.loop_guard else { return Some(false) };
        for (has_loops, pass) in [(guard.in_pixel, Pass::CutPixels), (guard.in_vertex, Pass::CutVertices)] {
            if has_loops {
                self.draw(tools, frame, pass, |wanted| self.serves(wanted)).await?;
                if tools.renderer.shows_a_cut()? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    /// Whether this shader's frames are of any use for what is `wanted`.
    fn serves(&self, wanted: &Scene) -> bool {
        wanted.setting.size.is_some() && wanted.drawing.code() == self.drawing.code()
    }

    /// Draws band by band, for as long as the frame `is_useful`. Gives the time that each band took.
    async fn draw(
        &self,
        tools: &mut Tools<'_>,
        frame: &Frame<'_>,
        pass: Pass,
        is_useful: impl Fn(&Scene) -> bool,
    ) -> Option<Vec<f64>> {
        let bands = self.pacer.bands(frame.size);
        let height = frame.size.1;
        let mut times = Vec::new();
        tools.renderer.prepare(frame, pass)?;
        for band in 0..bands {
            if band > 0 && !tools.inbox.wants(&is_useful) {
                return None;
            }
            let rows = height * band / bands..height * (band + 1) / bands;
            tools.renderer.draw(&self.shader, frame, pass, rows)?;
            times.push(tools.renderer.finish().await?);
        }
        Some(times)
    }
}

fn frame(scene: &Scene, size: Size, moment: Moment) -> Frame<'_> {
    Frame { drawing: &scene.drawing, setting: &scene.setting, images: &scene.images, size, moment }
}
