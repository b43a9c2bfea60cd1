//! Hyperspace: a ship leaves the row, and comes back anywhere, at speed and perhaps dead.

use super::body::{Body, Kind, Point};
use super::field::Axis;
use super::ship::Condition;
use super::{Game, TAU};
use crate::{Cause, Event, Observer, Seat};

impl Game {
    #[cold]
    pub(super) fn jump(&mut self, seat: Seat, observer: &mut impl Observer) {
        let returns = self.cycle + self.parameters.hyperspace_delay + 1;
        self.ships[seat].condition = Condition::Away { entered: self.cycle, returns };
        self.row.keep(|body| body.kind != Kind::Ship(seat));
        observer.event(Event::Jumped(seat));
    }

    /// The later to have entered returns first, and BAR enters after FOO within a cycle.
    #[inline]
    pub(super) fn return_from_hyperspace(&mut self, observer: &mut impl Observer) {
        let due = |game: &Game, seat| match game.ships[seat].condition {
            Condition::Away { entered, returns } if game.cycle >= returns => Some((entered, seat)),
            _ => None,
        };
        while let Some((_, seat)) = due(self, Seat::First).max(due(self, Seat::Second)) {
            self.reappear(seat, observer);
        }
    }

    #[cold]
    fn reappear(&mut self, seat: Seat, observer: &mut impl Observer) {
        self.ships[seat].angle = self.uniform(0.0, TAU);
        let (sin, cos) = libm::sincos(self.uniform(0.0, TAU));
        let speed = self.parameters.hyperspace_velocity as f64;
        let velocity = Point { x: (speed * cos).floor() as i64, y: (speed * sin).floor() as i64 };
        let position = Point { x: self.anywhere(self.field.x), y: self.anywhere(self.field.y) };

        self.row.join(Body { velocity, ..Body::at_rest(Kind::Ship(seat), position) });
        self.ships[seat].condition = Condition::Flying;
        self.ships[seat].last_return = self.cycle;
        observer.event(Event::Returned(seat));
        if self.uniform(0.0, 1.0) < self.parameters.hyperspace_death_probability {
            self.kill(seat, Cause::Hyperspace, position, observer);
        }
    }

    fn anywhere(&mut self, axis: Axis) -> i64 {
        self.uniform(axis.min as f64, axis.max as f64).floor() as i64
    }
}
