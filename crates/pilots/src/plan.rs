//! A few things to do, one after another, and the controls that do them.

use arrayvec::ArrayVec;
use spacewar_rules::{Arena, Controls, Flight, ShipView, Vector};

use crate::gunnery::Shot;
use crate::helm;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Turn so that thrust goes this way, then hold it for some ticks.
    Burn(Vector, u32),
    /// Turn this way, and fire once the game's tick has reached this.
    Shoot(Vector, u64),
    /// Do nothing until the game's tick has reached this.
    Wait(u64),
    Jump,
}

impl Step {
    /// A shot that was worked out at `tick`.
    pub fn shoot(shot: Shot, tick: u64) -> Step {
        Step::Shoot(shot.heading, tick + u64::from(shot.delay))
    }

    /// The burn that changes the velocity by about this much, if it lasts no longer than `most`.
    pub fn change_velocity(arena: &Arena, change: Vector, most: u32) -> Step {
        let ticks = change.length() / arena.thrust.abs().max(1e-6);
        Step::Burn(change.unit(), (ticks.round() as u32).min(most))
    }
}

/// When its steps are done, the ship coasts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan(ArrayVec<Step, 4>);

impl Plan {
    pub fn of(steps: impl IntoIterator<Item = Step>) -> Plan {
        Plan(steps.into_iter().take(4).collect())
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// The controls for the tick after `tick`, which move the plan on.
    #[inline]
    pub fn follow(
        &mut self,
        arena: &Arena,
        ship: &ShipView,
        flight: &Flight,
        tick: u64,
    ) -> Controls {
        while let Some(step) = self.0.first_mut() {
            let (controls, done) = match step {
                Step::Burn(direction, ticks @ 1..) if ship.supplies.fuel > 0 => {
                    let (turn, aligned) =
                        helm::face(arena, flight, *direction * arena.thrust.signum());
                    *ticks -= u32::from(aligned);
                    (Some(if aligned { turn | Controls::THRUST } else { turn }), *ticks == 0)
                }
                Step::Shoot(heading, due) if ship.supplies.torpedoes > 0 => {
                    let (turn, aligned) = helm::face(arena, flight, *heading);
                    let fires = aligned && tick >= *due && ship.reloading == 0;
                    (Some(if fires { turn | Controls::FIRE } else { turn }), fires)
                }
                Step::Wait(until) if tick < *until => {
                    (Some(helm::spin_at(arena, flight, 0.0)), false)
                }
                Step::Jump => (Some(Controls::HYPERSPACE), true),
                _ => (None, true),
            };
            if done {
                self.0.remove(0);
            }
            if let Some(controls) = controls {
                return controls;
            }
        }
        helm::spin_at(arena, flight, 0.0)
    }
}
