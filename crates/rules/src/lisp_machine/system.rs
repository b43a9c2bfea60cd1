//! All that differs between System 46 and System 303, but for three defaults.

use super::body::Point;
use super::field::{Axis, Field};
use super::{Parameters, UNITS_PER_DOT};
use crate::{PerShip, Screen};

/// A release of the Lisp Machine's software.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// 1979–80: the game has the whole screen.
    S46,
    /// Its maintained descendant: the game has a window.
    S303,
}

/// Dots of System 303's screen that the window's border and label take.
const WINDOW_TRIM: i64 = 16;
/// Dots between the inside of that window and the field.
const WINDOW_MARGIN: i64 = 5;
/// Dots of System 46's screen below the field.
const BELOW_FIELD: i64 = 39;

impl System {
    #[inline]
    pub(super) fn pick<T>(self, on_46: T, on_303: T) -> T {
        match self {
            System::S46 => on_46,
            System::S303 => on_303,
        }
    }

    /// To the nearest whole number. System 46 sends a tie upward, System 303 to the even neighbour.
    #[inline]
    pub(super) fn round(self, real: f64) -> i64 {
        match self {
            System::S46 => {
                let nearest = round_ties_even(real + 0.5);
                nearest - i64::from(nearest as f64 > real + 0.5)
            }
            System::S303 => round_ties_even(real),
        }
    }

    /// A vector of some length along a unit vector, each component rounded.
    #[inline]
    pub(super) fn along(self, (x, y): (f64, f64), length: f64) -> Point {
        Point { x: self.round(length * x), y: self.round(length * y) }
    }

    pub(super) fn field(self, parameters: &Parameters) -> Field {
        match self {
            System::S46 => Field {
                x: Axis { min: 0, max: parameters.maxhpos },
                y: Axis { min: 0, max: parameters.maxvpos },
            },
            System::S303 => {
                let last_dot = parameters.screen_size - WINDOW_TRIM - 1;
                let (min, max) = (WINDOW_MARGIN, last_dot - WINDOW_MARGIN);
                let axis = Axis { min: min * UNITS_PER_DOT, max: max * UNITS_PER_DOT };
                Field { x: axis, y: axis }
            }
        }
    }

    /// The ships' places and the sun's, all on the diagonal.
    pub(super) fn starting_places(self, field: Field) -> (PerShip<Point>, Point) {
        // System 303 counts from 0 and not from the field's edge, so its sun is off centre.
        let width = field.x.max - field.x.min;
        let [first, second, sun] = self
            .pick([100_000, 500_000, 300_000], [width / 6, width - width / 6, width / 2])
            .map(|offset| Point { x: offset, y: offset });
        (PerShip::new(first, second), sun)
    }

    #[inline]
    pub(super) fn screen(self, field: Field) -> Screen {
        let (right, below) = self.pick((0, BELOW_FIELD), (WINDOW_MARGIN, WINDOW_MARGIN));
        let dots = |axis: Axis, beyond: i64| (axis.max / UNITS_PER_DOT + 1 + beyond) as u32;
        Screen::Raster { system: self, width: dots(field.x, right), height: dots(field.y, below) }
    }
}

/// For magnitudes below 2⁵¹, which the parameters' ranges ensure. Adding 1.5 · 2⁵² makes the
/// processor round, where `f64::round_ties_even` is a library call on plain x86-64.
#[inline]
fn round_ties_even(real: f64) -> i64 {
    const SHIFT: f64 = (3u64 << 51) as f64;
    (real + SHIFT).to_bits() as i64 - SHIFT.to_bits() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_rounds_ties_its_own_way() {
        let quarters = (-40..=40).map(|quarters| f64::from(quarters) / 4.0);
        for real in quarters.flat_map(|real| [real, real + 1e15, real - 1e15, real.next_down()]) {
            assert_eq!(System::S46.round(real), (real + 0.5).floor() as i64, "{real}");
            assert_eq!(System::S303.round(real), real.round_ties_even() as i64, "{real}");
        }
    }

    #[test]
    fn the_screens_are_the_originals() {
        let screen = |system: System| system.screen(system.field(&Parameters::new(system, &[])));
        assert!(matches!(screen(System::S46), Screen::Raster { width: 768, height: 896, .. }));
        assert!(matches!(screen(System::S303), Screen::Raster { width: 752, height: 752, .. }));
    }
}
