//! The game's state as numbers: for printing and for hashing.

use serde::Serialize;

use super::Game;
use super::table::{Kind, Object, Slot};
use crate::fingerprint::Fingerprint;
use crate::{PerShip, Seat, ShipState};

/// The state after a tick, in the program's units, with y upward from the star.
#[derive(Debug, Serialize)]
pub struct State {
    /// From 1, running on through new rounds.
    pub tick: u64,
    /// From 1.
    pub round: u64,
    /// The program's own score: rounds that each ship ended flying.
    pub score: PerShip<u64>,
    /// Rounds that each ship won.
    pub wins: PerShip<u64>,
    /// Rounds that neither won.
    pub draws: u64,
    /// The generator's pattern.
    pub random: u32,
    /// The needle and the wedge.
    pub ships: PerShip<Ship>,
    /// In the order of their slots.
    pub torpedoes: Vec<Body>,
    /// In the order of their slots.
    pub explosions: Vec<Body>,
}

/// One ship.
#[derive(Debug, Serialize)]
pub struct Ship {
    /// `flying`, `hyperspace` or `dead`.
    pub state: &'static str,
    /// Given only while it flies.
    #[serde(flatten)]
    pub flying: Option<Flying>,
}

/// What only a flying ship has.
#[derive(Debug, Serialize)]
pub struct Flying {
    /// Its position and velocity.
    #[serde(flatten)]
    pub body: Body,
    /// Counter-clockwise from straight up, in 1/16384 of a radian.
    pub angle: i32,
    /// What remains.
    pub fuel: u32,
    /// What remains.
    pub torpedoes: u32,
}

/// A position in 1/256 of a screen point, and a velocity in eighths of that a tick.
#[derive(Debug, Serialize)]
#[expect(missing_docs, reason = "the fields are coordinates")]
pub struct Body {
    pub x: i32,
    pub y: i32,
    pub vx: i32,
    pub vy: i32,
}

impl From<&Object> for Body {
    fn from(Object { position, velocity, .. }: &Object) -> Self {
        Body { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y }
    }
}

impl Game {
    /// The state, for printing.
    pub fn state(&self) -> State {
        let ship = |seat| {
            let (state, ship) = (self.ship_state(seat), &self.ships[seat]);
            let flying = (state == ShipState::Flying).then(|| Flying {
                body: Body::from(&self.table[Slot::of(seat)]),
                angle: ship.angle.0,
                fuel: ship.fuel,
                torpedoes: ship.torpedoes,
            });
            Ship { state: state.name(), flying }
        };
        let all = |wanted: fn(Kind) -> bool| {
            let objects = self.table.occupied().map(|slot| &self.table[slot]);
            objects.filter(|object| wanted(object.kind)).map(Body::from).collect()
        };
        State {
            tick: self.tick,
            round: self.score.round(),
            score: self.points,
            wins: self.score.wins,
            draws: self.score.draws,
            random: self.random.pattern(),
            ships: PerShip::from_fn(ship),
            torpedoes: all(|kind| matches!(kind, Kind::Torpedo { .. })),
            explosions: all(|kind| kind == Kind::Explosion),
        }
    }

    pub(super) fn hash_state(&self) -> u64 {
        let mut hash = Fingerprint::new();
        hash.add([self.tick, self.round_began, self.score.draws].map(|count| count as i64));
        hash.add([self.random.pattern(), self.round_countdown.0].map(i64::from));
        for seat in Seat::BOTH {
            let ship = &self.ships[seat];
            hash.add([self.points[seat], self.score.wins[seat]].map(|count| count as i64));
            hash.add([ship.angle.0, ship.spin, ship.risk].map(i64::from));
            hash.add(
                [ship.fuel, ship.torpedoes, ship.jumps, ship.reload.0, ship.recharge.0]
                    .map(i64::from),
            );
        }
        for slot in self.table.occupied() {
            let object = &self.table[slot];
            let kind = match object.kind {
                Kind::Flying => 0,
                Kind::Hidden => 1,
                Kind::BreakingOut => 2,
                Kind::Torpedo { .. } => 3,
                Kind::Explosion => 4,
            };
            let Body { x, y, vx, vy } = object.into();
            hash.add([slot.number(), kind, object.size.into(), object.countdown.0].map(i64::from));
            hash.add([x, y, vx, vy].map(i64::from));
        }
        hash.finish()
    }
}
