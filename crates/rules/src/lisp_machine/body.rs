//! Bodies: suns, torpedoes, and ships that are not in hyperspace.

use std::ops::{Add, AddAssign};

use super::{Cycle, UNITS_PER_DOT};
use crate::{Seat, Vector};

/// A position in units, or a velocity in units a cycle. The original's integers had no limit; our
/// sums saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    #[inline]
    pub fn in_dots(self) -> Vector {
        Vector::new(self.x as f32, self.y as f32) * (1.0 / UNITS_PER_DOT as f32)
    }
}

impl Add for Point {
    type Output = Point;

    #[inline]
    fn add(mut self, other: Point) -> Point {
        self += other;
        self
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Point) {
        add_to(&mut self.x, other.x);
        add_to(&mut self.y, other.y);
    }
}

/// A branch that is never taken costs a third of `saturating_add`.
#[inline]
fn add_to(sum: &mut i64, addend: i64) {
    let overflowed;
    (*sum, overflowed) = sum.overflowing_add(addend);
    if overflowed {
        std::hint::cold_path();
        *sum = if *sum < 0 { i64::MAX } else { i64::MIN };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sun,
    /// Flying, or a wreck.
    Ship(Seat),
    Torpedo {
        fired_by: Seat,
    },
}

impl Kind {
    /// This kind's entry among a sun's, a ship's and a torpedo's.
    #[inline]
    pub fn pick(self, entries: [i64; 3]) -> i64 {
        entries[match self {
            Kind::Sun => 0,
            Kind::Ship(_) => 1,
            Kind::Torpedo { .. } => 2,
        }]
    }

    #[inline]
    pub fn is_torpedo(self) -> bool {
        matches!(self, Kind::Torpedo { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Point,
    pub velocity: Point,
    /// The last cycle in which it exists. Only a torpedo reaches it.
    pub deadline: Cycle,
    pub kind: Kind,
    /// A torpedo that has been hit in the sweep now under way.
    pub destroyed: bool,
}

impl Body {
    pub fn at_rest(kind: Kind, position: Point) -> Body {
        Body { position, velocity: Point::default(), deadline: Cycle::MAX, kind, destroyed: false }
    }
}
