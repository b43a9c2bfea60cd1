//! How much light a dot gives, and for how long.
//!
//! Light is linear. An endless line of dots a point apart, each giving 1, is 1 along its middle.

use std::ops::Mul;

use spacewar_rules::Subject;
use spacewar_rules::pdp1::TICKS_PER_SECOND;

use crate::Look;

/// How many ticks the afterglow lasts.
pub const MEMORY_TICKS: usize = 80;

/// The afterglow falls as (1 + t ÷ `KNEE`) to this power, which leaves a tenth at 0.4 s.
const DECAY_POWER: f32 = -1.1;
/// In seconds.
const KNEE: f32 = 0.0563;

/// The flash of a dot of intensity 0, as the eye averages it over a tick.
const FLASH: f32 = 1.5;
/// The afterglow of that dot at its start.
const AFTERGLOW: f32 = 0.15;
/// The part of a flash that the glass scatters into a halo.
const HALO: f32 = 0.2;

/// The part of a spark's flash that is left after each tick. A spark is never in the same place
/// twice, so without this an explosion would be a slide show.
const LINGERING: [f32; 4] = [0.75, 0.3, 0.1, 0.03];

/// With flicker, a flash starts this much brighter than its average...
const FLICKER_PEAK: f32 = 2.4;
/// ...and halves this many times in a tick.
const FLICKER_HALVINGS: f32 = 3.0;

/// The stars of the sky by intensity. They have their own scale, to stay behind the game.
const STARS: [f32; 4] = [0.2, 0.38, 0.65, 1.0];

/// The strength of the beam at an intensity.
pub fn beam(intensity: u8) -> f32 {
    [1.0, 4.0, 4.6, 5.2][usize::from(intensity.min(3))]
}

/// The light of one dot.
#[derive(Clone, Copy)]
pub struct Light {
    /// Blue, in the spot.
    pub flash: f32,
    /// Yellow-green, in the spot.
    pub afterglow: f32,
    /// Blue, spread widely.
    pub halo: f32,
}

impl Light {
    fn new(flash: f32, afterglow: f32) -> Self {
        Light { flash: FLASH * flash, afterglow: AFTERGLOW * afterglow, halo: HALO * FLASH * flash }
    }
}

impl Mul<f32> for Light {
    type Output = Light;

    fn mul(self, by: f32) -> Light {
        Light { flash: self.flash * by, afterglow: self.afterglow * by, halo: self.halo * by }
    }
}

/// The part of the afterglow that is left after some ticks.
fn afterglow(age: usize) -> f32 {
    let power_law = (1.0 + age as f32 / TICKS_PER_SECOND as f32 / KNEE).powf(DECAY_POWER);
    // The last of it is eased out, so that a trail has no visible end.
    power_law * (1.0 - (age as f32 / MEMORY_TICKS as f32).powi(3))
}

/// The phosphor at one moment.
pub struct Exposure {
    flicker: bool,
    phase: f32,
    /// By age in ticks.
    afterglow: [f32; MEMORY_TICKS],
}

impl Exposure {
    pub fn new(look: Look, phase: f32) -> Self {
        let phase = if look.smooth || look.flicker { phase } else { 1.0 };
        Exposure {
            flicker: look.flicker,
            phase,
            afterglow: std::array::from_fn(|age| {
                // A real flash comes at the start of its tick, and a steady one builds up to its end.
                fade(afterglow, age + usize::from(look.flicker), phase)
            }),
        }
    }

    /// The light of a dot of intensity 0 that was plotted `age` ticks before the latest.
    pub fn of_figure(&self, subject: Subject, age: usize) -> Light {
        let lingering = |age| LINGERING.get(age).copied().unwrap_or(0.0);
        let flash = match (subject, age) {
            (_, 0 | 1) if self.flicker => self.flickering(age),
            (Subject::Explosion | Subject::Star, _) if !self.flicker => {
                fade(lingering, age, self.phase)
            }
            (_, 0) => 1.0,
            _ => 0.0,
        };
        Light::new(flash, self.afterglow[age])
    }

    /// The light of a star of the sky, which hardly moves and so sits on its own afterglow.
    pub fn of_star(&self, intensity: u8, is_plotted: bool) -> Light {
        let flash =
            if self.flicker { 2.0 * self.flickering(usize::from(!is_plotted)) } else { 1.0 };
        Light::new(flash, 2.5) * STARS[usize::from(intensity.min(3))]
    }

    fn flickering(&self, age: usize) -> f32 {
        FLICKER_PEAK * (-FLICKER_HALVINGS * (age as f32 + self.phase)).exp2()
    }
}

/// Goes from a curve's value at the age before to its value at `age`, starting from nothing. What
/// the older dots lose the newest gains, so that a thing at rest does not pulse.
fn fade(curve: impl Fn(usize) -> f32, age: usize, phase: f32) -> f32 {
    age.checked_sub(1).map_or(0.0, &curve) * (1.0 - phase) + curve(age) * phase
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_afterglow_is_a_tenth_at_400_ms_and_ends_with_the_memory() {
        assert!((afterglow(8) - 0.1).abs() < 0.001);
        assert!(afterglow(MEMORY_TICKS - 1) > 0.0);
        assert_eq!(afterglow(MEMORY_TICKS), 0.0);
    }
}
