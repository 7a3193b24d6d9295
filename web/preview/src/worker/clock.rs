//! The preview's time, which runs only while it is drawn.

use crate::gl::Moment;

/// What `DeltaTime` reads in a still picture.
const STILL_DELTA: f64 = 1.0 / 60.0;
/// A longer gap between frames was a hidden tab or a very slow frame, and counts only as this.
const MAX_DELTA: f64 = 1.0;

#[derive(Default)]
pub struct Clock {
    moment: Moment,
    /// In milliseconds.
    last_tick: Option<f64>,
}

impl Clock {
    pub fn seconds(&self) -> f64 {
        self.moment.seconds
    }

    pub fn run(&mut self, now: f64) -> Moment {
        let gap = self.last_tick.replace(now).map(|last| ((now - last) / 1000.0).min(MAX_DELTA));
        let seconds = self.moment.seconds + gap.unwrap_or(0.0);
        let number = self.moment.number.wrapping_add(1);
        self.moment = Moment { seconds, delta: gap.unwrap_or(STILL_DELTA), number };
        self.moment
    }

    /// The same time always gives the same moment, so that a link shows the same picture to all.
    pub fn stop_at(&mut self, seconds: f64) -> Moment {
        self.last_tick = None;
        self.moment = Moment { seconds, delta: STILL_DELTA, number: (seconds / STILL_DELTA).round() as u32 };
        self.moment
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_goes_on_from_a_pin_and_skips_a_gap() {
        let mut clock = Clock::default();
        clock.stop_at(2.0);
        let seconds = [1000.0, 1250.0, 60_000.0, 60_250.0].map(|now| clock.run(now).seconds);
        assert_eq!(seconds, [2.0, 2.25, 3.25, 3.5]);
    }
}
