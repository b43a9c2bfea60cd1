//! Spacewar on the MIT Lisp Machine. System 46 and System 303 share this one simulation, and what
//! differs between them is in [`System`].
//!
//! Time is in cycles, and length in units of a thousandth of a screen dot. y grows downward.

mod body;
mod collision;
mod field;
mod hyperspace;
mod motion;
mod parameters;
mod picture;
mod round;
mod row;
mod ship;
pub mod state;
mod sun;
mod system;
mod view;

use arrayvec::ArrayVec;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub use parameters::{Parameters, SunPolicy};
pub use round::BELL;
pub use state::State;
pub use system::System;

use self::body::{Body, Kind, Point};
use self::field::Field;
use self::row::Row;
use self::ship::Ship;
use crate::{
    Arena, Change, Controls, Error, Observer, Parameter, PerShip, RuleSet, Rules, Score, Seat,
    ShipView, Supplies, TorpedoView, Value,
};

/// The program's `cps`.
pub const CYCLES_PER_SECOND: u32 = 10;

/// The program's `upd`.
pub const UNITS_PER_DOT: i64 = 1000;

/// The program's full turn, which is a little short of 2π.
#[expect(clippy::approx_constant, reason = "the original's π has five decimals")]
const TAU: f64 = 2.0 * 3.14159;

/// A cycle's number within its round, from 0.
type Cycle = i64;

/// A game on System 46 or System 303.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    system: System,
    parameters: Parameters,
    field: Field,
    row: Row,
    ships: PerShip<Ship>,
    /// The places of the row's suns, which pull on everything in every cycle.
    suns: ArrayVec<Point, { sun::MOST }>,
    /// Cycles until the next round, once a ship has died or both are exhausted.
    countdown: Option<i64>,
    cycle: Cycle,
    random: SplitMix64,
    score: Score,
    tick: u64,
}

impl Game {
    pub(crate) fn new(system: System, parameters: Parameters, seed: u64) -> Self {
        let field = system.field(&parameters);
        let (ships, sun) = system.starting_places(field);
        let suns: ArrayVec<_, _> = parameters.sun_flag.then_some(sun).into_iter().collect();
        let mut row = Row::default();
        suns.iter().for_each(|&sun| row.join(Body::at_rest(Kind::Sun, sun)));
        Seat::BOTH
            .into_iter()
            .for_each(|seat| row.join(Body::at_rest(Kind::Ship(seat), ships[seat])));
        Game {
            system,
            parameters,
            field,
            row,
            ships: PerShip::from_fn(|seat| Ship::at_start(seat, &parameters)),
            suns,
            countdown: None,
            cycle: 0,
            random: SplitMix64::seed_from_u64(seed),
            score: Score::default(),
            tick: 0,
        }
    }

    /// The program's variables.
    pub fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    /// Cycles until the next round, once this one is ending.
    pub fn countdown(&self) -> Option<i64> {
        self.countdown
    }

    /// A random number in a range, from the low 18 bits of one draw.
    fn uniform(&mut self, low: f64, high: f64) -> f64 {
        const STEPS: u64 = 1 << 18;
        low + ((self.random.next_u64() % STEPS) as f64 / STEPS as f64) * (high - low)
    }
}

impl Rules for Game {
    fn rule_set(&self) -> RuleSet {
        self.system.pick(RuleSet::System46, RuleSet::System303)
    }

    /// Runs one cycle, in the order of the original's loop.
    fn step<O: Observer>(&mut self, controls: PerShip<Controls>, observer: &mut O) {
        self.count_down();
        self.tick += 1;
        observer.begin_picture(self.system.screen(self.field), self.tick);
        self.obey(Seat::First, controls[Seat::First], observer);
        self.obey(Seat::Second, controls[Seat::Second], observer);
        self.return_from_hyperspace(observer);
        self.row.expire_torpedoes(self.cycle);
        self.check_for_exhaustion(observer);
        self.collide(observer);
        self.move_bodies(observer);
        // Last, as in the original: this pull bends the next cycle's path.
        self.apply_gravity(observer);
        self.cycle += 1;
    }

    fn apply(&mut self, change: Change) -> Result<(), Error> {
        match change {
            Change::Set(setting) => self.parameters.set(setting.for_rules(self.rule_set())?),
            Change::Restart => self.next_round(),
            Change::MakeSun { x, y } => self.make_sun(Point { x, y })?,
        }
        Ok(())
    }

    fn value(&self, parameter: &Parameter) -> Value {
        self.parameters.get(self.rule_set(), parameter)
    }

    #[inline]
    fn tick(&self) -> u64 {
        self.tick
    }

    #[inline]
    fn round_ticks(&self) -> u64 {
        self.cycle as u64
    }

    #[inline]
    fn score(&self) -> Score {
        self.score
    }

    #[inline]
    fn ship(&self, seat: Seat) -> ShipView {
        self.view_ship(seat)
    }

    #[inline]
    fn each_torpedo(&self, mut visit: impl FnMut(TorpedoView)) {
        for body in self.row.iter() {
            if let Kind::Torpedo { fired_by } = body.kind {
                let (position, velocity) = (body.position.in_dots(), body.velocity.in_dots());
                let ticks_left = (body.deadline + 1 - self.cycle) as u32;
                visit(TorpedoView { position, velocity, ticks_left, fired_by });
            }
        }
    }

    #[inline]
    fn round_is_over(&self) -> bool {
        self.countdown.is_some_and(|cycles| cycles <= 1)
    }

    fn arena(&self) -> Arena {
        self.view_arena()
    }

    fn reseed(&mut self, seed: u64) {
        self.random = SplitMix64::seed_from_u64(seed);
    }

    fn full_supplies(&self) -> Supplies {
        Ship::at_start(Seat::First, &self.parameters).supplies()
    }

    fn fingerprint(&self) -> u64 {
        self.hash_state()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scene;

    /// A round can be endless, so its cycle can be as large as the tick.
    #[test]
    fn counters_that_pass_a_power_of_two_change_nothing() {
        for (system, limit) in [System::S46, System::S303]
            .into_iter()
            .flat_map(|it| [1_i64 << 24, 1 << 31, 1 << 32, 1 << 62].map(|limit| (it, limit)))
        {
            let mut young =
                Game { cycle: 1000, ..Game::new(system, Parameters::new(system, &[]), 1979) };
            let mut old = Game { cycle: limit - 20, tick: limit as u64 - 20, ..young.clone() };
            for tick in 0..600 {
                let [ours, theirs] = [&mut young, &mut old].map(|game| {
                    let (mut scene, jump) = (
                        Scene::default(),
                        if tick == 15 { Controls::HYPERSPACE } else { Controls::LEFT },
                    );
                    game.step(PerShip::new(Controls::FIRE, Controls::FIRE | jump), &mut scene);
                    (scene.sprites, game.ship(Seat::Second))
                });
                assert_eq!(ours, theirs);
            }
        }
    }
}
