//! The pilot that searches: on every tick it rehearses its plan and some rivals, and keeps the best.

use spacewar_rules::{Controls, Rules, Vector};

use crate::dice::Dice;
use crate::gunnery;
use crate::helm;
use crate::judgement::{Candidate, Judgement};
use crate::plan::{Plan, Step};
use crate::rehearsal::Rehearsal;
use crate::sight::{Sight, ticks_to_jump};

/// Simulated ticks for each real one: ordinarily, and when every plan so far is fatal. Three times
/// as many did not win more rounds.
const BUDGET: (u64, u64) = (600, 4000);
/// The least that a plan counts against the budget, since aiming takes time too.
const LEAST_COST: u64 = 30;
/// By how much a rival must be better. Without this the ship would twitch between equals.
const LOYALTY: f32 = 0.02;

#[derive(Clone, Debug, Default)]
pub struct Ace {
    /// Up to the shot at the enemy, which is worked out afresh on every tick.
    manoeuvre: Plan,
    /// Whether a shot follows it.
    attacking: bool,
    /// The tick of its latest shot, or of the first look.
    last_shot: Option<u64>,
}

impl Ace {
    pub fn controls<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) -> Controls {
        let Sight { arena, ship, flight, tick, .. } = sight;
        let best = self.search(sight, dice);
        (self.manoeuvre, self.attacking) = (best.manoeuvre, best.shot.is_some());

        let mut controls = self.manoeuvre.follow(arena, ship, flight, *tick);
        if self.manoeuvre.is_done() && (controls - Controls::TURNS).is_empty() {
            controls = match sight.enemy {
                // With nothing to do it keeps its nose toward the enemy, ready for what comes from there.
                Some(enemy) if !self.attacking => {
                    helm::face(arena, flight, arena.offset(flight.position, enemy.position).unit())
                        .0
                }
                _ => Plan::of(best.shot).follow(arena, ship, flight, *tick),
            };
        }
        if controls.contains(Controls::FIRE) {
            self.last_shot = Some(*tick);
        }
        controls
    }

    fn search<G: Rules>(&mut self, sight: &Sight<G>, dice: &mut Dice) -> Candidate {
        let judgement =
            Judgement::new(sight, sight.tick - *self.last_shot.get_or_insert(sight.tick));
        let mut best = judgement.rehearse(self.manoeuvre.clone(), self.attacking);
        best.worth += LOYALTY;

        // A crowd of torpedoes makes each tick dearer.
        let mut torpedoes = 0;
        sight.each_torpedo(|_| torpedoes += 1);
        let mut obvious = obvious(sight, &self.manoeuvre).into_iter();
        for tried in 0.. {
            let spent = sight.simulated.get().max(tried * LEAST_COST) * (1 + torpedoes / 40);
            if spent >= if best.safe { BUDGET.0 } else { BUDGET.1 } {
                break;
            }
            let manoeuvre = obvious
                .next()
                .unwrap_or_else(|| invent(sight, judgement.horizon, &best.manoeuvre, dice));
            let rival = judgement.rehearse(manoeuvre, best.safe || dice.below(2) == 0);
            best = if rival.worth > best.worth { rival } else { best };
        }
        best
    }
}

/// Coasting, shooting down what threatens, and a jump if that is about to hit.
fn obvious<G: Rules>(sight: &Sight<G>, present: &Plan) -> Vec<Plan> {
    let Sight { arena, flight, ship, tick, .. } = sight;
    let mut plans =
        vec![if present.is_done() { Plan::of([Step::Wait(tick + 1)]) } else { Plan::default() }];
    let threat = gunnery::threat(sight);
    let shot = threat.as_ref().and_then(|track| gunnery::aim(arena, flight, ship.reloading, track));
    plans.extend(shot.map(|shot| Plan::of([Step::shoot(shot, *tick)])));
    if ticks_to_jump(ship) == 0 && Rehearsal::of(sight, present, 3).trouble().is_some() {
        plans.push(Plan::of([Step::Jump]));
    }
    plans
}

/// A burn at random, or toward the enemy, or a variation on the best so far.
fn invent<G: Rules>(sight: &Sight<G>, horizon: u32, best: &Plan, dice: &mut Dice) -> Plan {
    let Sight { arena, flight, enemy, tick, .. } = sight;
    let longest = (2 * sight.dodge_ticks()).min(horizon * 2 / 3);
    let jiggled = |way: Vector, dice: &mut Dice| (way + dice.direction() * 0.4).unit();
    let any_burn = |dice: &mut Dice| Step::Burn(dice.direction(), 1 + dice.below(longest));
    let step = match (
        dice.below(8),
        best.steps(),
        enemy,
        helm::orbit_burn(arena, flight, helm::clearance(arena)),
    ) {
        (0 | 1, &[Step::Burn(way, ticks), ..], ..) => {
            let way = if dice.below(2) == 0 { way } else { jiggled(way, dice) };
            Step::Burn(way, 1 + dice.below(2 * ticks + 1).min(longest))
        }
        (2 | 3, _, Some(enemy), _) => {
            let speed = dice.between(0.2, 2.0) * arena.torpedo_speed.abs();
            Step::Burn(
                jiggled(helm::pursuit(arena, flight, enemy, speed).unit(), dice),
                1 + dice.below(longest),
            )
        }
        (4, _, _, Some(way)) => Step::Burn(jiggled(way, dice), 1 + dice.below(longest)),
        (4, ..) => Step::Burn(flight.heading * arena.thrust.signum(), 1 + dice.below(longest)),
        (5, ..) => return Plan::of([any_burn(dice), any_burn(dice)]),
        _ => any_burn(dice),
    };
    let lull = (dice.below(3) == 0).then(|| Step::Wait(tick + u64::from(dice.below(horizon / 2))));
    Plan::of([step].into_iter().chain(lull))
}
