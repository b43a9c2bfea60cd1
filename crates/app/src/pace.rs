//! Turns the time between drawn frames into ticks, whatever the refresh rate.

use spacewar_rules::{RuleSet, Scene};

/// Seconds. Time beyond this in one frame is a stall, and is never made up.
const LONGEST_FRAME: f32 = 0.25;

/// How far the game has got through its latest tick.
#[derive(Debug)]
pub struct Pace {
    /// Seconds of game time since the tick began.
    spent: f32,
    /// Seconds of game time that it lasts.
    length: f32,
}

impl Pace {
    /// A clock whose first tick is due at once.
    pub fn new() -> Pace {
        Pace { spent: 1.0, length: 1.0 }
    }

    /// Lets `seconds` of real time pass.
    pub fn wait(&mut self, seconds: f32, speed: f32) {
        self.spent += seconds.clamp(0.0, LONGEST_FRAME) * speed;
    }

    pub fn is_due(&self) -> bool {
        self.spent >= self.length
    }

    /// Starts timing the tick that has just been played.
    pub fn begin_tick(&mut self, rules: RuleSet, scene: &Scene, uneven: bool) {
        self.spent -= self.length;
        self.length = match rules {
            RuleSet::Pdp1 if uneven => scene.workload.duration().as_secs_f32(),
            _ => 1.0 / rules.ticks_per_second() as f32,
        };
    }

    /// From 0 at the start of the tick to 1 at its end.
    pub fn phase(&self) -> f32 {
        (self.spent / self.length).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(frames: impl Iterator<Item = f32>, speed: f32) -> u32 {
        let (mut pace, mut ticks) = (Pace::new(), 0);
        for seconds in frames {
            pace.wait(seconds, speed);
            while pace.is_due() {
                pace.begin_tick(RuleSet::Pdp1, &Scene::default(), false);
                ticks += 1;
            }
        }
        ticks
    }

    #[test]
    fn the_refresh_rate_does_not_change_the_speed() {
        for hertz in [12, 30, 60, 144, 360] {
            for (speed, in_a_minute) in [(0.25, 300), (1.0, 1200), (4.0, 4800)] {
                let played = ticks((0..60 * hertz).map(|_| 1.0 / hertz as f32), speed);
                assert!(played.abs_diff(in_a_minute) <= 1, "{played} at {hertz} Hz");
            }
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        assert!(ticks([3600.0].into_iter(), 1.0) <= 6);
    }
}
