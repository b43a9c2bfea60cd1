//! The lazy expert, named for the eye that two of them draw on the PDP-1's screen.

use spacewar_rules::{Controls, Rules};

use crate::dice::Dice;
use crate::plan::{Plan, Step};
use crate::rehearsal::Rehearsal;
use crate::sight::Sight;
use crate::{gunnery, helm};

/// Seconds that it rests after a shot, at least and at most.
const REST: (f32, f32) = (0.1, 1.0);

/// In hit radii. An enemy who moves at all may as well move into a near miss.
const NEAR_ENOUGH: f32 = 2.0;

/// It burns only to stay in orbit, and never dodges.
#[derive(Clone, Debug, Default)]
pub struct Cbs {
    plan: Plan,
    burning: bool,
    /// The tick before which it will not look for another shot.
    resting_until: u64,
}

impl Cbs {
    pub fn controls<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) -> Controls {
        let Sight { arena, flight, ship, .. } = sight;
        if self.plan.is_done() {
            // One good burn, and then none until the orbit has really decayed.
            let clearance = helm::clearance(arena) * if self.burning { 1.1 } else { 0.6 };
            let burn =
                helm::orbit_burn(arena, flight, clearance).filter(|_| ship.supplies.fuel > 0);
            self.burning = burn.is_some();
            self.plan = Plan::of(burn.map(|way| Step::Burn(way, sight.dodge_ticks().div_ceil(8))));
        }
        if self.plan.is_done() && sight.tick >= self.resting_until && ship.supplies.torpedoes > 0 {
            let shot = gunnery::aim(arena, flight, ship.reloading, &gunnery::enemy_track(sight));
            self.resting_until = sight.tick + 1 + u64::from(dice.below(sight.ticks(0.3)));
            if let Some(shot) = shot.filter(|shot| shot.miss < NEAR_ENOUGH) {
                let plan = Plan::of([Step::shoot(shot, sight.tick)]);
                let horizon = (shot.delay + arena.torpedo_life).min(gunnery::FARTHEST);
                let dies = |plan| Rehearsal::of(sight, plan, horizon).death.is_some();
                if !dies(&plan) || dies(&self.plan) {
                    self.resting_until +=
                        u64::from(shot.delay + sight.ticks(dice.between(REST.0, REST.1)));
                    self.plan = plan;
                }
            }
        }
        self.plan.follow(arena, ship, flight, sight.tick)
    }
}
