//! The first opponent.

use std::collections::VecDeque;

use spacewar_rules::{Controls, Flight, Rules, Vector};

use crate::dice::Dice;
use crate::plan::{Plan, Step};
use crate::sight::Sight;
use crate::{gunnery, helm};

/// Seconds by which it is behind in knowing where the enemy is.
const REACTION: f32 = 0.5;
/// The most radians by which its hand shakes.
const SHAKE: f32 = 0.16;
/// Seconds that it dithers between one thing and the next, at least and at most.
const DITHER: (f32, f32) = (0.4, 1.4);

/// It never looks ahead, and takes no notice of torpedoes.
#[derive(Clone, Debug, Default)]
pub struct Cadet {
    /// Oldest first.
    glimpses: VecDeque<Option<Flight>>,
    plan: Plan,
}

impl Cadet {
    pub fn controls<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) -> Controls {
        self.glimpses.push_back(sight.enemy);
        self.glimpses
            .drain(..self.glimpses.len().saturating_sub(sight.ticks(REACTION) as usize + 1));
        if self.plan.is_done() {
            self.plan = self.decide(sight, dice);
        }
        self.plan.follow(&sight.arena, &sight.ship, &sight.flight, sight.tick)
    }

    fn decide<G: Rules>(&self, sight: &Sight<G>, dice: &mut Dice) -> Plan {
        let Sight { arena, flight, .. } = sight;
        let has_fuel = sight.ship.supplies.fuel > 0;
        if let Some(way) =
            helm::orbit_burn(arena, flight, helm::clearance(arena)).filter(|_| has_fuel)
        {
            return Plan::of([Step::Burn(way, sight.dodge_ticks().div_ceil(4))]);
        }
        let dither = u64::from(sight.ticks(dice.between(DITHER.0, DITHER.1)));
        let Some(Some(enemy)) = self.glimpses.front() else {
            return Plan::of([Step::Wait(sight.tick + dither)]);
        };

        let track = gunnery::coasting(arena, enemy);
        let shot = gunnery::aim(
            arena,
            flight,
            sight.ship.reloading + dither as u32,
            &track[self.glimpses.len() - 1..],
        );
        match shot.filter(|shot| {
            shot.miss < 3.0
                && shot.flight < arena.torpedo_life * 3 / 4
                && sight.ship.supplies.torpedoes > 0
        }) {
            Some(mut shot) => {
                shot.heading = shot.heading.turned(Vector::from_angle(dice.between(-SHAKE, SHAKE)));
                Plan::of([Step::shoot(shot, sight.tick)])
            }
            None => {
                let nearer = helm::pursuit(arena, flight, enemy, 0.3 * arena.torpedo_speed.abs());
                Plan::of([
                    Step::change_velocity(arena, nearer, sight.dodge_ticks() / 2),
                    Step::Wait(sight.tick + dither),
                ])
            }
        }
    }
}
