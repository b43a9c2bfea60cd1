//! The pace of beats, nudged so that two visitors stay in step.

use std::time::Duration;

/// Seconds. Time beyond this between two looks is a stall, and is not made up.
const LONGEST_GAP: f64 = 0.25;
/// The most that the pace is changed, as a share of it.
const NUDGE: f64 = 0.15;
/// Seconds over which the measure of being early is averaged, and in which it is made good.
const SMOOTHING: f64 = 0.4;
const CORRECTION: f64 = 1.5;

#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// Beats that are due, and the fraction of the next.
    credit: f64,
    last_look: Option<Duration>,
    /// Seconds.
    early: f64,
}

impl Clock {
    /// Lets time pass, at `rate` beats a second. While `held` it saves up no more than the next beat.
    pub fn run(&mut self, now: Duration, rate: f64, held: bool) {
        let gap =
            self.last_look.replace(now).map_or(0.0, |last| now.saturating_sub(last).as_secs_f64());
        let nudge = (self.early / CORRECTION).clamp(-NUDGE, NUDGE);
        let most = if held { 1.0 } else { 1.0 + rate * LONGEST_GAP };
        self.credit = (self.credit + gap * rate * (1.0 - nudge)).min(most);
    }

    pub fn is_due(&self) -> bool {
        self.credit >= 1.0
    }

    /// Counts a beat, which seems to have come this many beats `early`.
    pub fn beat(&mut self, early: f64, rate: f64) {
        self.credit -= 1.0;
        self.early +=
            ((early / rate).clamp(-1.0, 1.0) - self.early) * (1.0 / (rate * SMOOTHING)).min(1.0);
    }

    pub fn phase(&self) -> f32 {
        self.credit.min(1.0) as f32
    }
}
