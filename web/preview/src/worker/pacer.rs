//! Chooses the size of each frame from the time that the last ones took.
//!
//! The page shares the GPU with the renderer, and a draw cannot be interrupted. So a shader that may be heavy is first
//! timed on a few pixels, its frames grow from there, and a long frame is drawn in bands. The page's own drawing and a
//! busy machine only ever add time, so a frame counts by its middling band, and only the quickest of the last frames.

use crate::protocol::Pace;

pub type Size = (i32, i32);

/// The most that a shader of unknown cost is tried on.
const FIRST_PIXELS: f64 = 256.0;
const MAX_GROWTH: f64 = 16.0;
/// A frame grows only into this share of the patience, so that its size does not flicker.
const HEADROOM: f64 = 0.7;
const REMEMBERED_FRAMES: usize = 3;
/// A light shader's first band, and the least share of the canvas's pixels that it is ever drawn with.
const LIGHT_BAND_PIXELS: f64 = 250_000.0;
const LIGHT_LEAST_SHARE: f64 = 0.07;
/// A second for 200 by 200 pixels. All times are in milliseconds.
const HOPELESS_PIXEL_TIME: f64 = 0.025;
/// How long, and for how many pictures in a row, a shader has to be hopeless to be paused.
const TIME_BEFORE_PAUSE: f64 = 2000.0;
const PICTURES_BEFORE_PAUSE: u32 = 2;

pub struct Pacer {
    /// The longest that a moving picture may take for a frame.
    patience: f64,
    band_time: f64,
    /// Whether its code shows that the shader cannot be heavy.
    is_light: bool,
    /// A driver compiles during the first draw, which therefore says nothing.
    is_warm: bool,
    /// For one pixel of each of the last frames.
    pixel_times: Vec<f64>,
    last_pixels: f64,
    hopeless_pictures: u32,
    hopeless_time: f64,
    may_pause: bool,
    is_paused: bool,
}

impl Pacer {
    /// Without a GPU, ordinary materials take most of a second, and drawing the page a third of one.
    pub fn new(is_software: bool, is_light: bool) -> Self {
        let (patience, band_time) = if is_software { (2500.0, 300.0) } else { (150.0, 50.0) };
        Self {
            patience,
            band_time,
            is_light,
            is_warm: false,
            pixel_times: Vec::new(),
            last_pixels: 0.0,
            hopeless_pictures: 0,
            hopeless_time: 0.0,
            may_pause: !is_light,
            is_paused: false,
        }
    }

    /// Starts from a few pixels again, as the cost may have changed.
    pub fn forget(&mut self) {
        if !self.is_light {
            self.pixel_times.clear();
        }
    }

    pub fn resume(&mut self) {
        self.may_pause = false;
        self.is_paused = false;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn pixel_time(&self) -> Option<f64> {
        self.pixel_times.iter().copied().reduce(f64::min)
    }

    /// The size of the next frame on a canvas of size `full`.
    pub fn size(&self, full: Size) -> Size {
        if self.is_light && self.pixel_times.len() < REMEMBERED_FRAMES {
            return full;
        }
        let Some(pixel_time) = self.pixel_time() else { return halved_to(full, FIRST_PIXELS) };
        let affordable = self.patience / pixel_time;
        // Halving rounds, so a frame sixteen times as large may have a few pixels more.
        let grown = (affordable * HEADROOM).min(self.last_pixels * MAX_GROWTH * 1.25);
        let least = if self.is_light { pixels(full) * LIGHT_LEAST_SHARE } else { 0.0 };
        halved_to(full, grown.max(affordable.min(self.last_pixels)).max(least))
    }

    pub fn bands(&self, size: Size) -> i32 {
        let band_pixels = self.pixel_time().map_or(LIGHT_BAND_PIXELS, |pixel_time| self.band_time / pixel_time);
        ((pixels(size) / band_pixels).ceil() as i32).clamp(1, size.1)
    }

    /// Notes the times of a frame's bands, and how long the GPU then took to do nothing. Gives `None` for a frame that
    /// was only a trial, and is not worth showing.
    pub fn record(&mut self, size: Size, full: Size, band_times: &[f64], idle_time: f64) -> Option<Pace> {
        if !std::mem::replace(&mut self.is_warm, true) {
            return self.is_light.then_some(Pace::Full);
        }
        let middling = median(band_times)?;
        // The idle time is a single sample, and may be far too long.
        let time = (middling - idle_time).max(middling / 4.0).max(0.1) * band_times.len() as f64;
        if self.pixel_times.len() == REMEMBERED_FRAMES {
            self.pixel_times.remove(0);
        }
        self.pixel_times.push(time / pixels(size));
        self.last_pixels = pixels(size);

        let is_hopeless = size != full && self.pixel_time() > Some(HOPELESS_PIXEL_TIME);
        if !is_hopeless {
            self.hopeless_pictures = 0;
            self.hopeless_time = 0.0;
            self.is_paused = false;
        }
        if size == full {
            return Some(Pace::Full);
        }
        if pixels(self.size(full)) > pixels(size) || self.pixel_times.len() < REMEMBERED_FRAMES {
            return None;
        }
        if is_hopeless {
            self.hopeless_pictures += 1;
            self.hopeless_time += time;
        }
        let has_had_its_chance =
            self.hopeless_pictures >= PICTURES_BEFORE_PAUSE && self.hopeless_time >= TIME_BEFORE_PAUSE;
        self.is_paused |= self.may_pause && has_had_its_chance;
        Some(if self.is_paused { Pace::Paused } else { Pace::Lowered })
    }

    /// Whether it is worth finding out how much of a frame's time was spent waiting for others.
    pub fn is_in_doubt(&self, size: Size, full: Size, band_times: &[f64]) -> bool {
        self.is_warm && (size != full || band_times.iter().sum::<f64>() > self.patience / 2.0)
    }

    /// Whether a picture that stands still is worth drawing at full size, however long that takes.
    pub fn can_sharpen(&self) -> bool {
        !self.may_pause || self.hopeless_pictures == 0
    }
}

fn median(times: &[f64]) -> Option<f64> {
    let rank = |time: f64| times.iter().filter(|&&other| other <= time).count();
    times.iter().copied().filter(|&time| rank(time) * 2 >= times.len()).reduce(f64::min)
}

fn pixels((width, height): Size) -> f64 {
    f64::from(width) * f64::from(height)
}

/// Halves the sides until there are at most `most` pixels, or one.
pub fn halved_to(mut size: Size, most: f64) -> Size {
    while pixels(size) > most.max(1.0) {
        size = ((size.0 + 1) / 2, (size.1 + 1) / 2);
    }
    size
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL: Size = (420, 380);
    const HEAVY: f64 = 0.11;
    const ORDINARY: f64 = 0.0007;

    /// Plays frames whose first band waits for `delay`. Gives what each showed, and the longest band.
    fn play(pacer: &mut Pacer, frames: usize, pixel_time: f64, delay: f64) -> (Vec<Option<Pace>>, f64) {
        let mut longest = 0.0_f64;
        let frame = |_| {
            let size = pacer.size(FULL);
            let (work, bands) = (pixels(size) * pixel_time, pacer.bands(size) as usize);
            longest = longest.max(work / bands as f64);
            let mut times = vec![work / bands as f64 + 30.0; bands];
            times[0] += delay;
            pacer.record(size, FULL, &times, 25.0)
        };
        ((0..frames).map(frame).collect(), longest)
    }

    fn shown(paces: Vec<Option<Pace>>) -> Vec<Pace> {
        let mut shown: Vec<_> = paces.into_iter().flatten().collect();
        shown.dedup();
        shown
    }

    #[test]
    fn a_heavy_shader_is_lowered_and_then_paused_and_never_holds_the_gpu() {
        let (paces, longest) = play(&mut Pacer::new(true, false), 14, HEAVY, 5.0);
        assert_eq!(shown(paces), [Pace::Lowered, Pace::Paused]);
        assert!(longest <= 310.0, "{longest}");
    }

    #[test]
    fn an_ordinary_material_is_only_ever_shown_sharp() {
        for (is_software, pixel_time, delay) in
            [(true, ORDINARY, 5.0), (true, ORDINARY * 5.0, 300.0), (false, 1e-6, 10.0)]
        {
            let (paces, _) = play(&mut Pacer::new(is_software, false), 20, pixel_time, delay);
            assert_eq!(shown(paces), [Pace::Full], "{pixel_time} {delay}");
        }
    }

    #[test]
    fn a_light_shader_starts_sharp_and_is_never_paused() {
        let mut pacer = Pacer::new(true, true);
        assert_eq!(shown(play(&mut pacer, 30, HEAVY, 9000.0).0), [Pace::Full, Pace::Lowered]);
        assert_eq!(pacer.size(FULL), (105, 95));
        assert!(pacer.can_sharpen());
    }

    #[test]
    fn two_slow_frames_change_nothing() {
        let mut pacer = Pacer::new(true, false);
        play(&mut pacer, 8, ORDINARY, 5.0);
        play(&mut pacer, 2, HEAVY, 5.0);
        assert_eq!(pacer.size(FULL), FULL);
    }

    #[test]
    fn a_pause_that_a_busy_machine_caused_ends_with_the_load() {
        let mut pacer = Pacer::new(true, false);
        play(&mut pacer, 14, HEAVY, 5.0);
        assert!(pacer.is_paused());
        let (paces, _) = play(&mut pacer, 12, ORDINARY, 5.0);
        assert_eq!(shown(paces), [Pace::Full]);
    }

    #[test]
    fn a_resumed_shader_stays_lowered_and_may_be_sharpened() {
        let mut pacer = Pacer::new(true, false);
        play(&mut pacer, 14, HEAVY, 5.0);
        assert!(!pacer.can_sharpen());
        pacer.resume();
        assert_eq!(shown(play(&mut pacer, 30, HEAVY, 5.0).0), [Pace::Lowered]);
        assert!(pacer.can_sharpen());
    }
}
