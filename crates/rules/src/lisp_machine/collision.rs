//! The collision sweep along the sorted row.

use super::body::{Body, Kind, Point};
use super::field::{Axis, Edges, Field};
use super::{Game, SunPolicy};
use crate::{Cause, Event, Observer, PerShip, TestedPair};

impl Game {
    #[inline]
    pub(super) fn collide(&mut self, observer: &mut impl Observer) {
        self.row.sort();
        let mut touched = false;
        let (mut a, mut b) = (0, 1);
        while let Some(pair) = self.next_touch(a, b, observer) {
            (a, b) = pair;
            touched = true;
            self.meet(a, b, observer);
            // As in the original, B stays for the rest of the sweep behind a destroyed torpedo.
            if self.row[b].destroyed && !self.row[b - 1].destroyed {
                // It goes behind the sweep, which moves a few bodies where closing the gap would move hundreds.
                self.row[a..=b].rotate_right(1);
                a += 1;
            }
            b += 1;
        }
        if touched {
            self.row.keep(|body| !body.destroyed);
        }
    }

    /// Sweeps on from the bodies at `a` and `b`, to the next pair that touches.
    #[inline(never)]
    fn next_touch<O: Observer>(
        &self,
        mut a: usize,
        mut b: usize,
        observer: &mut O,
    ) -> Option<(usize, usize)> {
        let (row, parameters) = (&*self.row, &self.parameters);
        let at_least = |distance: i64| distance.max(parameters.torp_torp_collision_distance);
        // This allows for a ship, so a body larger than a ship can be missed.
        let reaches = parameters.radii().map(|radius| at_least(radius + parameters.ship_radius));
        // Bodies this far apart on either axis cannot touch, straight or across the seam.
        let widest = at_least(2 * parameters.radii().into_iter().fold(0, i64::max));
        let apart = |axis: Axis, a: i64, b: i64| {
            (widest..axis.span() - widest).contains(&b.wrapping_sub(a).wrapping_abs())
        };
        let Field { x: across, y: down } = self.field;
        // Most bodies are clear of the left edge and far from the next, and so scan nothing.
        let may_reach = |pair: &[Body]| {
            let (x, next) = (pair[0].position.x, pair[1].position.x);
            x <= across.min + widest || next.wrapping_sub(x) <= widest
        };

        loop {
            let body = row.get(a)?;
            let (Point { x, y }, reach) = (body.position, body.kind.pick(reaches));
            // A body near the left edge scans on to the far right.
            let near_edge = x <= across.min + reach;
            let farthest = if near_edge { i64::MAX } else { x.saturating_add(reach) };
            while let Some(other) = row.get(b).filter(|other| other.position.x <= farthest) {
                let at = other.position;
                let touched =
                    !apart(down, y, at.y) && !apart(across, x, at.x) && self.touch(body, other);
                if O::SEES_PICTURE {
                    observer.tested(TestedPair {
                        places: [body.position.in_dots(), at.in_dots()],
                        touched,
                    });
                }
                if touched {
                    return Some((a, b));
                }
                b += 1;
            }
            a += 1 + row[a + 1..].windows(2).position(may_reach)?;
            b = a + 1;
        }
    }

    #[inline(never)]
    fn touch(&self, a: &Body, b: &Body) -> bool {
        let (parameters, edges) = (&self.parameters, Edges::of(&self.parameters));
        let radii = a.kind.pick(parameters.radii()) + b.kind.pick(parameters.radii());
        let limit = radii.max(parameters.torp_torp_collision_distance) as u64;
        let dy = self.field.y.distance(a.position.y, b.position.y, edges);
        dy < limit && {
            let dx = self.field.x.distance(a.position.x, b.position.x, edges);
            dx < limit && dx * dx + dy * dy < limit * limit
        }
    }

    #[cold]
    fn meet(&mut self, a: usize, b: usize, observer: &mut impl Observer) {
        let kinds = (self.row[a].kind, self.row[b].kind);
        // Taken first, so that two ships that collide do not blame each other's wrecks.
        let wrecked = self.ships.map(|ship| ship.is_wreck());
        self.suffer(a, cause(kinds.1, wrecked), observer);
        self.suffer(b, cause(kinds.0, wrecked), observer);
        if let (Kind::Torpedo { fired_by: one }, Kind::Torpedo { fired_by: other }) = kinds {
            observer.event(Event::Intercepted([one, other]));
        }
    }

    fn suffer(&mut self, place: usize, cause: Cause, observer: &mut impl Observer) {
        let body = &mut self.row[place];
        let policy =
            if cause == Cause::Sun { self.parameters.sun_collision_flag } else { SunPolicy::Fatal };
        match (body.kind, policy) {
            (Kind::Sun, _) | (_, SunPolicy::Harmless) => {}
            (kind, SunPolicy::Corner) => {
                body.position = self.field.top_left();
                body.velocity = Point::default();
                if let Kind::Ship(seat) = kind
                    && !self.ships[seat].is_wreck()
                {
                    observer.event(Event::Cornered(seat));
                }
            }
            (Kind::Torpedo { .. }, SunPolicy::Fatal) => body.destroyed = true,
            (Kind::Ship(seat), SunPolicy::Fatal) => {
                let at = body.position;
                self.kill(seat, cause, at, observer);
            }
        }
    }
}

fn cause(touched: Kind, wrecked: PerShip<bool>) -> Cause {
    match touched {
        Kind::Sun => Cause::Sun,
        Kind::Torpedo { fired_by } => Cause::Torpedo { fired_by },
        Kind::Ship(seat) if wrecked[seat] => Cause::Wreck,
        Kind::Ship(_) => Cause::Collision,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Parameters, System};
    use super::*;
    use crate::Seat;

    /// Coordinates from 0 to 1, crowded toward the edges where the seam is.
    fn coordinate() -> impl Strategy<Value = f64> {
        prop_oneof![0.0..0.03, 0.97..=1.0, 0.0..=1.0, Just(0.5)]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(303), failure_persistence: None, ..ProptestConfig::default()
        })]

        /// No body is larger than a ship and no effect is applied, which leaves out the two known
        /// ways in which the sweep differs.
        #[test]
        fn with_seamless_edges_the_sweep_finds_what_testing_all_pairs_finds(
            on_46: bool,
            (ship_radius, torp_radius, sun_radius) in
                (0..60_000i64).prop_flat_map(|ship| (Just(ship), 0..=ship, 0..=ship)),
            torp_torp_collision_distance in 0..100_000i64,
            bodies in prop::collection::vec((0..3usize, coordinate(), coordinate()), 0..40),
        ) {
            let system = if on_46 { System::S46 } else { System::S303 };
            let parameters = Parameters {
                ship_radius, torp_radius, sun_radius, torp_torp_collision_distance,
                ..Parameters::new(system, &[])
            };
            let mut game = Game::new(system, parameters, 0);
            let (x, y) = (game.field.x, game.field.y);
            let kinds = [Kind::Sun, Kind::Ship(Seat::First), Kind::Torpedo { fired_by: Seat::First }];
            for (kind, across, down) in bodies {
                game.row.join(Body::at_rest(kinds[kind], Point {
                    x: x.min + (across * (x.max - x.min) as f64) as i64,
                    y: y.min + (down * (y.max - y.min) as f64) as i64,
                }));
            }
            game.row.sort();

            let swept: Vec<_> =
                std::iter::successors(game.next_touch(0, 1, &mut ()), |&(a, b)| game.next_touch(a, b + 1, &mut ())).collect();

            let pairs = (0..game.row.len()).flat_map(|a| (a + 1..game.row.len()).map(move |b| (a, b)));
            let touching: Vec<_> = pairs.filter(|&(a, b)| {
                let (a, b) = (&game.row[a], &game.row[b]);
                let nearest = |d: i64, span: i64| [d - span, d, d + span].map(|d| d * d).into_iter().min().unwrap();
                let limit = (a.kind.pick(parameters.radii()) + b.kind.pick(parameters.radii())).max(torp_torp_collision_distance);
                nearest(a.position.x - b.position.x, x.span()) + nearest(a.position.y - b.position.y, y.span()) < limit * limit
            }).collect();
            prop_assert_eq!(swept, touching);
        }
    }
}
