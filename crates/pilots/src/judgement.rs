//! How the ace values a plan. A certain kill is worth 1; the other weights were found by duels.

use spacewar_rules::{Cause, Rules, Vector};

use crate::gunnery::{self, Drift, Shot};
use crate::helm;
use crate::plan::{Plan, Step};
use crate::rehearsal::{Outcome, Rehearsal};
use crate::sight::{Sight, ticks_to_jump};

/// Seconds ahead that a plan is followed.
const FORESIGHT: f32 = 5.5;
/// Seconds without a shot after which a poorer one will do.
const PATIENCE: f32 = 8.0;

const DEATH: f32 = 4.0;
const DEATH_BY_OWN_TORPEDO: f32 = 6.0;
const TOUCHING_THE_SUN: f32 = 3.0;
const JUMP: f32 = 2.0;
/// For a burn as long as a dodge.
const FUEL: f32 = 0.05;
/// For a radian.
const TURNING: f32 = 0.03;
/// For coasting right up to the enemy with no jump to fall back on.
const EXPOSURE: f32 = 1.5;
/// For ending on a course straight into the sun.
const PLUNGE: f32 = 0.8;
/// For ending as fast as a torpedo. It grows with the square.
const SPEED: f32 = 0.05;
/// For ending a field's width from the enemy.
const DISTANCE: f32 = 1.5;

/// A plan that has been rehearsed.
pub struct Candidate {
    pub manoeuvre: Plan,
    pub shot: Option<Step>,
    pub worth: f32,
    pub safe: bool,
}

pub struct Judgement<'a, G> {
    sight: &'a Sight<'a, G>,
    pub horizon: u32,
    enemy: Vec<Vector>,
    /// About how many ticks the enemy needs to get out of a shot's way or turn to meet it.
    response: f32,
    shot_cost: f32,
    distance_cost: f32,
}

impl<'a, G: Rules> Judgement<'a, G> {
    pub fn new(sight: &'a Sight<'a, G>, ticks_since_shot: u64) -> Self {
        let quarter_turn = 1.5 / helm::turn_step(&sight.arena);
        let waited = ticks_since_shot as f32 / sight.ticks(PATIENCE) as f32;
        // One torpedo can stop one, so whoever runs out first is at the other's mercy.
        let (own, theirs) = (sight.ship.supplies.torpedoes as f32, sight.enemy_torpedoes as f32);
        let scarcity = (2.5 + 1.5 * (theirs - own).max(0.0)).min(0.2 * (theirs + 1.0) + 0.3 * own)
            / (own + 1.0);
        // In viscous space a burn soon dies away, so closing in pays little, and both could wait for ever.
        let horizon = sight.ticks(FORESIGHT);
        let restlessness = sight.arena.viscosity * horizon as f32 * waited.min(4.0);
        Judgement {
            sight,
            horizon,
            distance_cost: DISTANCE * (1.0 + restlessness),
            enemy: gunnery::enemy_track(sight),
            response: (sight.dodge_ticks() as f32).min(quarter_turn) + quarter_turn / 2.0,
            shot_cost: 0.1 / (1.0 + waited * waited) + scarcity,
        }
    }

    /// Flies a manoeuvre, then if it is to `attack` takes any shot that is worth its torpedo, then coasts.
    pub fn rehearse(&self, manoeuvre: Plan, attack: bool) -> Candidate {
        let mut rehearsal = Rehearsal::new(self.sight, self.horizon);
        rehearsal.follow(&manoeuvre);
        let (start, ship) = (rehearsal.outcome.elapsed, rehearsal.game().ship(self.sight.seat));
        let aimed = || {
            gunnery::aim(
                &self.sight.arena,
                &rehearsal.flight()?,
                ship.reloading,
                self.enemy.get(start as usize..)?,
            )
        };
        let shot = (attack && ship.supplies.torpedoes > 0).then(aimed).flatten();
        let shot = shot
            .filter(|shot| self.chance(shot) > self.shot_cost && start + shot.delay < self.horizon);
        let step = shot.map(|shot| Step::shoot(shot, rehearsal.game().tick()));
        rehearsal.follow(&Plan::of(step));
        let exposure = self.exposure(&rehearsal);
        rehearsal.coast();

        let (outcome, gain) = (rehearsal.outcome, shot.map_or(0.0, |shot| self.gain(&shot, start)));
        let worth = gain
            - exposure
            - self.losses(&outcome, shot.is_some().into())
            - self.drawbacks(&rehearsal);
        Candidate {
            manoeuvre,
            shot: step,
            worth,
            safe: outcome.trouble().is_none() && !outcome.jumped,
        }
    }

    /// That a shot kills an enemy who tries to avoid it.
    fn chance(&self, shot: &Shot) -> f32 {
        let accuracy = (1.6 - shot.miss).clamp(0.0, 1.0);
        let breaking_out = self.sight.enemy.is_some_and(|enemy| enemy.heading == Vector::ZERO);
        accuracy
            * if breaking_out { 0.9 } else { self.response / (self.response + shot.flight as f32) }
    }

    /// Twice as much if the enemy will be unable to jump.
    fn gain(&self, shot: &Shot, start: u32) -> f32 {
        let pinned = self.sight.enemy_recharging > start + shot.delay + shot.flight;
        (self.chance(shot) - self.shot_cost)
            * self.discount(start + shot.delay)
            * if pinned { 2.0 } else { 1.0 }
    }

    /// What is far off is less sure, and leaves time to think again.
    fn discount(&self, ticks: u32) -> f32 {
        1.0 / (1.0 + ticks as f32 / (1.5 * self.response))
    }

    /// The danger of coasting on from here within point-blank range, where no dodge is quick enough.
    fn exposure(&self, rehearsal: &Rehearsal<G>) -> f32 {
        let (arena, now) = (&self.sight.arena, rehearsal.outcome.elapsed);
        let vulnerable = self.sight.enemy_torpedoes > 0 && ticks_to_jump(&self.sight.ship) > now;
        let (true, Some(flight), Some(enemy)) =
            (vulnerable, rehearsal.flight(), self.enemy.get(now as usize..))
        else {
            return 0.0;
        };
        let point_blank = arena.muzzle + 0.6 * arena.torpedo_speed.abs() * self.response + 1.0;
        let moments = Drift::of(&flight).as_ship(arena).zip(enemy).take(self.response as usize);
        let gaps = moments.map(|(ship, &enemy)| arena.offset(ship.position, enemy).length());
        EXPOSURE * (1.0 - gaps.fold(point_blank, f32::min) / point_blank)
    }

    /// `aimed` is how many of the shots were at the enemy, and are paid for already.
    fn losses(&self, outcome: &Outcome, aimed: u32) -> f32 {
        let death = outcome.death.map_or(0.0, |(tick, cause)| {
            let own_fault = cause == Cause::Torpedo { fired_by: self.sight.seat };
            self.discount(tick) * if own_fault { DEATH_BY_OWN_TORPEDO } else { DEATH }
        });
        death
            + outcome.sun.map_or(0.0, |tick| TOUCHING_THE_SUN * self.discount(tick))
            + JUMP * f32::from(outcome.jumped)
            + FUEL * outcome.burnt as f32 / self.sight.dodge_ticks() as f32
            + TURNING * outcome.turned as f32 * helm::turn_step(&self.sight.arena)
            + self.shot_cost / 2.0 * outcome.shots.saturating_sub(aimed) as f32
    }

    /// What is wrong with where a plan leaves the ship. Its place matters less the nimbler it is.
    fn drawbacks(&self, rehearsal: &Rehearsal<G>) -> f32 {
        let (arena, Some(flight)) = (&self.sight.arena, rehearsal.flight()) else { return 0.5 };
        let sluggish = self.sight.dodge_ticks() as f32 / self.sight.ticks(3.0) as f32;
        let plunge =
            (1.0 - helm::closest_approach(arena, &flight) / helm::clearance(arena)).max(0.0);
        let speed = (flight.velocity.length() / arena.torpedo_speed.abs().max(1.0)).min(6.0);
        let enemy = self.enemy.get(rehearsal.outcome.elapsed as usize);
        let distance = enemy
            .map_or(0.0, |&enemy| arena.offset(flight.position, enemy).length() / arena.size.x);
        sluggish * (PLUNGE * plunge + self.distance_cost * distance) + SPEED * speed * speed
    }
}
