//! A seasoned player, who flies by a few good habits and checks each before acting on it.

use std::f32::consts::TAU;

use spacewar_rules::{Controls, Rules, Vector};

use crate::dice::Dice;
use crate::plan::{Plan, Step};
use crate::rehearsal::Rehearsal;
use crate::sight::{Sight, ticks_to_jump};
use crate::{gunnery, helm};

/// Seconds between two looks round, which is a quick human's reaction.
const GLANCE: f32 = 0.3;
/// Seconds ahead that it sees trouble coming.
const FORESIGHT: f32 = 4.0;

#[derive(Clone, Debug, Default)]
pub struct Veteran {
    plan: Plan,
    next_glance: u64,
}

impl Veteran {
    pub fn controls<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) -> Controls {
        if sight.tick >= self.next_glance {
            self.next_glance = sight.tick + u64::from(sight.ticks(GLANCE));
            self.look_round(sight, dice);
        }
        self.plan.follow(&sight.arena, &sight.ship, &sight.flight, sight.tick)
    }

    fn look_round<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) {
        let horizon = sight.ticks(FORESIGHT);
        let outcome = Rehearsal::of(sight, &self.plan, horizon);
        if outcome.trouble().is_some() {
            self.plan = escape(sight, &self.plan, horizon);
        } else if self.plan.is_done() {
            // A torpedo that is already on its way to hit needs no second.
            let wishes = [
                keep_orbit(sight),
                attack(sight).filter(|_| outcome.kill.is_none()),
                close_in(sight, dice),
            ];
            let mut plans = wishes.into_iter().flatten().map(|step| Plan::of([step]));
            self.plan = plans
                .find(|plan| Rehearsal::of(sight, plan, horizon).trouble().is_none())
                .unwrap_or_default();
        }
    }
}

/// The first safe way out: holding still, shooting the torpedo down or burning aside. Failing those it
/// puts the trouble off, and jumps at the last glance before it.
fn escape<G: Rules>(sight: &Sight<G>, present: &Plan, horizon: u32) -> Plan {
    let Sight { arena, flight, ship, .. } = sight;
    let shot = gunnery::threat(sight)
        .and_then(|track| gunnery::aim(arena, flight, ship.reloading, &track));
    let eighths = [0, 1, -1, 2, -2, 3, -3, 4]
        .map(|eighths| flight.heading.turned(Vector::from_angle(eighths as f32 * TAU / 8.0)));
    let burns = eighths.map(|way| Step::Burn(way, sight.dodge_ticks()));
    let falling = Rehearsal::of(sight, &Plan::default(), horizon).sun.is_some();
    // The sun is not got away from by a dodge.
    let flat_out = eighths.map(|way| Step::Burn(way, horizon)).into_iter().filter(|_| falling);
    let steps =
        shot.map(|shot| Step::shoot(shot, sight.tick)).into_iter().chain(burns).chain(flat_out);

    let (mut best, mut latest) = (Plan::default(), None);
    for plan in
        [Plan::default(), present.clone()].into_iter().chain(steps.map(|step| Plan::of([step])))
    {
        let Some(trouble) = Rehearsal::of(sight, &plan, horizon).trouble() else { return plan };
        if Some(trouble) > latest {
            (best, latest) = (plan, Some(trouble));
        }
    }
    let can_jump = ticks_to_jump(ship) == 0;
    if can_jump && latest <= Some(sight.ticks(GLANCE) + 1) { Plan::of([Step::Jump]) } else { best }
}

fn keep_orbit<G: Rules>(sight: &Sight<G>) -> Option<Step> {
    let way = helm::orbit_burn(&sight.arena, &sight.flight, helm::clearance(&sight.arena))?;
    (sight.ship.supplies.fuel > 0).then(|| Step::Burn(way, sight.dodge_ticks().div_ceil(3)))
}

fn attack<G: Rules>(sight: &Sight<G>) -> Option<Step> {
    let shot = gunnery::aim(
        &sight.arena,
        &sight.flight,
        sight.ship.reloading,
        &gunnery::enemy_track(sight),
    )?;
    (shot.hits() && sight.ship.supplies.torpedoes > 0).then(|| Step::shoot(shot, sight.tick))
}

fn close_in<G: Rules>(sight: &Sight<G>, dice: &mut Dice) -> Option<Step> {
    let speed = dice.between(0.2, 0.6) * sight.arena.torpedo_speed.abs();
    let change = helm::pursuit(&sight.arena, &sight.flight, &sight.enemy?, speed);
    // It will not chase an enemy up to a speed at which nobody can aim.
    let sane = (sight.flight.velocity + change).length() < 2.0 * sight.arena.torpedo_speed.abs();
    let change = if sane { change } else { -sight.flight.velocity };
    sight
        .has_fuel_to_spare()
        .then(|| Step::change_velocity(&sight.arena, change, sight.dodge_ticks() / 2))
}
