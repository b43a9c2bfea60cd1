//! The field and its edges.

use super::Parameters;
use super::body::{Body, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub x: Axis,
    pub y: Axis,
}

/// The extent of the field in one direction, in units. Both ends are inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub min: i64,
    pub max: i64,
}

/// What becomes of a body that crosses an edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// The original's wrap. A body faster than a span a cycle is lost, and none collides across.
    WrapOnce,
    /// Opposite edges are truly joined.
    Seamless,
    Bounce,
}

impl Edges {
    #[inline]
    pub fn of(parameters: &Parameters) -> Edges {
        match (parameters.wall_bounce, parameters.seamless_edges) {
            (true, _) => Edges::Bounce,
            (false, true) => Edges::Seamless,
            (false, false) => Edges::WrapOnce,
        }
    }
}

impl Field {
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.x.contains(point.x) && self.y.contains(point.y)
    }

    pub fn top_left(self) -> Point {
        Point { x: self.x.min, y: self.y.min }
    }

    #[inline]
    pub fn confine(self, Body { position, velocity, .. }: &mut Body, edges: Edges) {
        if !self.contains(*position) {
            self.x.confine(&mut position.x, &mut velocity.x, edges);
            self.y.confine(&mut position.y, &mut velocity.y, edges);
        }
    }
}

impl Axis {
    #[inline]
    fn contains(self, place: i64) -> bool {
        // One comparison: a place below the field wraps round to a huge number.
        place.wrapping_sub(self.min) as u64 <= (self.max - self.min) as u64
    }

    #[inline]
    pub fn span(self) -> i64 {
        self.max - self.min + 1
    }

    /// How far apart two places are. Only seamless edges allow the way round.
    #[inline]
    pub fn distance(self, a: i64, b: i64, edges: Edges) -> u64 {
        let (straight, span) = (a.abs_diff(b), self.span() as u64);
        if edges != Edges::Seamless {
            return straight;
        }
        let within = if straight < span { straight } else { straight % span };
        within.min(span - within)
    }

    #[cold]
    fn confine(self, place: &mut i64, speed: &mut i64, edges: Edges) {
        match edges {
            _ if self.contains(*place) => {}
            Edges::WrapOnce if *place > self.max => *place -= self.span(),
            Edges::WrapOnce => *place += self.span(),
            Edges::Seamless => *place = self.min + self.offset_modulo(*place, self.span()),
            Edges::Bounce => {
                // There may be millions of reflections. Laid end to end they repeat every two widths.
                let width = self.max - self.min;
                let unfolded = self.offset_modulo(*place, 2 * width);
                // A body that ends exactly on a wall has not yet been turned by it.
                let turned = match unfolded {
                    0 => *place > self.max,
                    _ if unfolded == width => *place < self.min,
                    _ => unfolded > width,
                };
                *place = self.min + unfolded.min(2 * width - unfolded);
                *speed = if turned { speed.saturating_neg() } else { *speed };
            }
        }
    }

    fn offset_modulo(self, place: i64, period: i64) -> i64 {
        (place % period - self.min).rem_euclid(period)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closed_form_bounces_as_repeated_reflection_does() {
        let axis = Axis { min: 5, max: 12 };
        for start in -100..=100 {
            let (mut place, mut speed) = (start, 3);
            while !axis.contains(place) {
                place = 2 * if place > axis.max { axis.max } else { axis.min } - place;
                speed = -speed;
            }
            let mut bounced = (start, 3);
            axis.confine(&mut bounced.0, &mut bounced.1, Edges::Bounce);
            assert_eq!(bounced, (place, speed), "from {start}");
        }
    }

    #[test]
    fn the_farthest_places_come_back_without_overflow() {
        let axis = Axis { min: 5000, max: 746_000 };
        for edges in [Edges::Seamless, Edges::Bounce] {
            for far in [i64::MIN, i64::MAX] {
                let (mut place, mut speed) = (far, far);
                axis.confine(&mut place, &mut speed, edges);
                assert!(axis.contains(place));
            }
        }
    }
}
