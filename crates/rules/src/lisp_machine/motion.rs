//! Motion: move, thrust, turn, gravity.

use super::body::{Kind, Point};
use super::field::Edges;
use super::{Game, System, sun};
use crate::Observer;

impl Game {
    /// Thrust uses the heading from before the turn, and neither it nor gravity shifts a body
    /// until the next cycle.
    #[inline(never)]
    pub(super) fn move_bodies<O: Observer>(&mut self, observer: &mut O) {
        if O::SEES_PICTURE {
            self.row.iter().for_each(|body| observer.sprite(self.sprite(body)));
        }
        let (field, edges) = (self.field, Edges::of(&self.parameters));
        for body in self.row.iter_mut() {
            body.position += body.velocity;
            field.confine(body, edges);
            if let Kind::Ship(seat) = body.kind {
                let ship = &mut self.ships[seat];
                if ship.engine != 0 {
                    let thrust = self.system.along(ship.heading(), ship.engine as f64);
                    body.velocity += thrust;
                    observer.thrust(seat, thrust.in_dots());
                }
                ship.turn();
                if self.parameters.viscosity > 0.0 {
                    body.velocity = slowed(body.velocity, self.parameters.viscosity);
                }
            }
        }
    }

    #[inline(never)]
    pub(super) fn apply_gravity(&mut self, observer: &mut impl Observer) {
        // Naming the system here takes the choice of rounding out of the loop.
        match self.system {
            System::S46 => self.pull_bodies(System::S46, observer),
            System::S303 => self.pull_bodies(System::S303, observer),
        }
    }

    #[inline(always)]
    fn pull_bodies(&mut self, system: System, observer: &mut impl Observer) {
        let mass = self.parameters.mass_of_sun as f64;
        for &sun in &self.suns {
            for body in self.row.iter_mut().filter(|body| body.kind != Kind::Sun) {
                let pull = sun::pull(system, sun, mass, body.position);
                body.velocity += pull;
                if let Kind::Ship(seat) = body.kind {
                    observer.gravity(seat, pull.in_dots());
                }
            }
        }
    }
}

#[inline(never)]
fn slowed(velocity: Point, viscosity: f64) -> Point {
    let slow = |speed: i64| speed - (speed as f64 * viscosity).round() as i64;
    Point { x: slow(velocity.x), y: slow(velocity.y) }
}
