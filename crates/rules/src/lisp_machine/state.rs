//! The game's state as numbers: for printing and for hashing.

use rand_xoshiro::rand_core::Rng;
use serde::Serialize;

use super::Game;
use super::body::{self, Kind};
use super::ship::Condition;
use crate::fingerprint::Fingerprint;
use crate::{PerShip, Seat};

/// The state after a cycle, in the program's units, with y downward.
#[derive(Debug, Serialize)]
pub struct State {
    /// From 1, running on through new rounds.
    pub tick: u64,
    /// From 1.
    pub round: u64,
    /// Rounds that each ship won.
    pub wins: PerShip<u64>,
    /// Rounds that neither won.
    pub draws: u64,
    /// FOO and BAR.
    pub ships: PerShip<Ship>,
    /// In the order of the row.
    pub torpedoes: Vec<Body>,
}

/// One ship.
#[derive(Debug, Serialize)]
pub struct Ship {
    /// `flying`, `hyperspace` or `dead`.
    pub state: &'static str,
    /// Given unless it is in hyperspace.
    #[serde(flatten)]
    pub present: Option<Present>,
}

/// What a flying ship and a wreck have.
#[derive(Debug, Serialize)]
pub struct Present {
    /// Its position and velocity.
    #[serde(flatten)]
    pub body: Body,
    /// Radians, clockwise from rightward.
    pub angle: f64,
    /// What remains.
    pub fuel: u32,
    /// What remains.
    pub torpedoes: u32,
}

/// A true position, not the drawn one, in thousandths of a dot, and a velocity in those a cycle.
#[derive(Debug, Serialize)]
#[expect(missing_docs, reason = "the fields are coordinates")]
pub struct Body {
    pub x: i64,
    pub y: i64,
    pub vx: i64,
    pub vy: i64,
}

impl From<&body::Body> for Body {
    fn from(body::Body { position, velocity, .. }: &body::Body) -> Self {
        Body { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y }
    }
}

impl Game {
    /// The state, for printing.
    pub fn state(&self) -> State {
        let ship = |seat| {
            let ship @ &super::Ship { angle, fuel, torpedoes, .. } = &self.ships[seat];
            let present = |body: &body::Body| Present { body: body.into(), angle, fuel, torpedoes };
            Ship { state: ship.state().name(), present: self.row.ship(seat).map(present) }
        };
        State {
            tick: self.tick,
            round: self.score.round(),
            wins: self.score.wins,
            draws: self.score.draws,
            ships: PerShip::from_fn(ship),
            torpedoes: self.row.torpedoes().map(Body::from).collect(),
        }
    }

    pub(super) fn hash_state(&self) -> u64 {
        let mut hash = Fingerprint::new();
        // The generator's next output stands for its state: the two are one-to-one.
        hash.add([self.tick, self.score.draws, self.random.clone().next_u64()].map(|n| n as i64));
        hash.add([self.cycle, self.countdown.unwrap_or(-1), self.field.x.max, self.field.y.max]);
        for seat in Seat::BOTH {
            let ship = &self.ships[seat];
            hash.add(match ship.condition {
                Condition::Flying => [0, 0, 0],
                Condition::Away { entered, returns } => [1, entered, returns],
                Condition::Wreck(_) => [2, 0, 0],
            });
            hash.add(
                [self.score.wins[seat], ship.angle.to_bits(), ship.spin.to_bits()]
                    .map(|n| n as i64),
            );
            hash.add([
                ship.engine,
                ship.fuel.into(),
                ship.torpedoes.into(),
                ship.last_shot,
                ship.last_return,
            ]);
        }
        for body in self.row.iter() {
            let kind = match body.kind {
                Kind::Ship(seat) => seat as i64,
                Kind::Sun => 2,
                Kind::Torpedo { .. } => 3,
            };
            let Body { x, y, vx, vy } = body.into();
            hash.add([kind, body.deadline, x, y, vx, vy]);
        }
        hash.finish()
    }
}
