//! Spacewar! 3.1 for the PDP-1, 24 September 1962.
//!
//! The program is one loop over a table of objects. Each is tested against those in higher
//! slots and then updated by the calculation of its kind.

mod angle;
mod collision;
mod explosion;
mod hyperspace;
mod outline;
mod parameters;
mod random;
mod rivals;
mod round;
mod ship;
mod sky;
mod star;
pub mod state;
mod table;
mod torpedo;
mod view;
mod word;
mod workings;
mod workload;

pub use parameters::Parameters;
pub(crate) use random::Random;
pub use sky::Sky;
pub use state::State;
pub(crate) use word::{POINT, place};
pub use workings::{Draughting, Entry};
pub use workload::Workload;

use self::outline::Outline;
use self::ship::Ship;
use self::table::{Kind, Slot, Table};
use self::word::Countdown;
use crate::{
    Arena, Change, Controls, Error, Observer, Parameter, PerShip, RuleSet, Rules, Score, Screen,
    Seat, ShipView, Supplies, TorpedoView, Value,
};

/// The steady pace. The original had no clock: see [`Workload`].
pub const TICKS_PER_SECOND: u32 = 20;

/// A game of Spacewar! 3.1.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    parameters: Parameters,
    table: Table,
    ships: PerShip<Ship>,
    outlines: PerShip<Outline>,
    random: Random,
    /// Held at its full value while the fight is on.
    round_countdown: Countdown,
    /// The program's own score: a point for each round that a ship ends flying.
    points: PerShip<u64>,
    score: Score,
    tick: u64,
    /// The tick before this round's first.
    round_began: u64,
}

impl Game {
    pub(crate) fn new(parameters: Parameters, seed: u64) -> Self {
        Game {
            parameters,
            table: Table::at_start(),
            ships: PerShip::from_fn(|seat| Ship::at_start(seat, &parameters)),
            outlines: Outline::of_ships(&parameters),
            random: Random::new(seed),
            round_countdown: round::delay(&parameters),
            points: PerShip::default(),
            score: Score::default(),
            tick: 0,
            round_began: 0,
        }
    }

    /// The constants of the listing's first page, and the sense switches.
    pub fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    #[inline]
    fn update_other(
        &mut self,
        slot: Slot,
        controls: PerShip<Controls>,
        observer: &mut impl Observer,
    ) {
        match self.table[slot].kind {
            Kind::Flying => self.fly(slot.seat(), controls[slot.seat()], observer),
            Kind::Hidden => self.stay_hidden(slot.seat()),
            Kind::BreakingOut => self.break_out(slot.seat(), observer),
            _ => self.update_explosion(slot, observer),
        }
    }
}

impl Rules for Game {
    fn rule_set(&self) -> RuleSet {
        RuleSet::Pdp1
    }

    fn step<O: Observer>(&mut self, controls: PerShip<Controls>, observer: &mut O) {
        observer.begin_picture(Screen::Type30, self.tick + 1);
        self.check_round();
        let mut workload = Workload::new(self.round_ticks() == 0);
        self.tick += 1;

        let mut waiting = self.table.occupied();
        while let Some(slot) = waiting.next() {
            self.collide(slot, waiting, observer);
            if let Kind::Torpedo { .. } = self.table[slot].kind {
                self.update_torpedo(slot, observer);
            } else {
                self.update_other(slot, controls, observer);
                // A torpedo launched into a higher slot gets its turn in this tick.
                waiting = self.table.occupied().above(slot);
            }
            if O::SEES_PICTURE {
                workload.count(&self.table[slot]);
            }
        }

        if !self.parameters.no_background {
            let sky = Sky::at(self.tick);
            workload.sky = sky.is_plotted();
            observer.sky(sky);
        }
        self.shine(observer);
        observer.workload(workload);
    }

    fn apply(&mut self, change: Change) -> Result<(), Error> {
        match change {
            Change::Set(setting) => {
                self.parameters.set(setting.for_rules(RuleSet::Pdp1)?);
                self.suspect_everyone();
            }
            Change::Restart => self.next_round(),
            Change::MakeSun { .. } => {
                return Err(Error::Sun("the PDP-1 has one star, at the centre".to_owned()));
            }
        }
        Ok(())
    }

    fn value(&self, parameter: &Parameter) -> Value {
        self.parameters.get(RuleSet::Pdp1, parameter)
    }

    #[inline]
    fn tick(&self) -> u64 {
        self.tick
    }

    #[inline]
    fn round_ticks(&self) -> u64 {
        self.tick - self.round_began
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
        for object in self.table.colliding().map(|slot| &self.table[slot]) {
            if let Kind::Torpedo { fired_by } = object.kind {
                let (position, velocity) = (object.position.place(), object.stride().in_dots());
                visit(TorpedoView { position, velocity, ticks_left: object.countdown.0, fired_by });
            }
        }
    }

    #[inline]
    fn round_is_over(&self) -> bool {
        self.round_countdown.0 <= 1 && !self.fight_is_on()
    }

    fn arena(&self) -> Arena {
        self.view_arena()
    }

    fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
        for seat in Seat::BOTH {
            if self.table[Slot::of(seat)].kind == Kind::BreakingOut {
                self.draw_course(seat);
            }
        }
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

    #[test]
    fn counters_that_pass_a_power_of_two_change_nothing() {
        // The sky comes round every 2^18 ticks. At 20 a second, 2^63 would take longer than the sun will last.
        for limit in [1_u64 << 24, 1 << 31, 1 << 32, 1 << 63] {
            let mut young = Game::new(Parameters::new((), &[]), 1962);
            (young.tick, young.round_began) = ((1 << 18) - 500, (1 << 18) - 500);
            let (age, score) = (
                limit - 500,
                Score { wins: PerShip([limit / 4 - 1; 2]), draws: limit / 2, latest: None },
            );
            let mut old = Game {
                tick: age,
                round_began: age,
                score,
                points: PerShip([limit - 1; 2]),
                ..young.clone()
            };
            for _ in 0..3000 {
                let [ours, theirs] = [&mut young, &mut old].map(|game| {
                    let mut scene = Scene::default();
                    game.step(
                        PerShip::new(Controls::FIRE, Controls::FIRE | Controls::LEFT),
                        &mut scene,
                    );
                    Vec::from_iter(scene.plotted())
                });
                assert_eq!(ours, theirs);
            }
            assert!(old.score.round() > limit);
        }
    }
}
