//! Trying a plan on a copy of the game, by the real rules.

use spacewar_rules::{Cause, Controls, Event, Flight, Observer, PerShip, Rules, Seat, ShipState};

use crate::plan::Plan;
use crate::sight::Sight;

/// What has come of a rehearsal so far. Times are ticks from its start.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    seat: Seat,
    pub elapsed: u32,
    pub death: Option<(u32, Cause)>,
    pub sun: Option<u32>,
    pub kill: Option<u32>,
    pub jumped: bool,
    pub shots: u32,
    /// Ticks of thrust, and of turning.
    pub burnt: u32,
    pub turned: u32,
}

impl Outcome {
    /// When the ship dies or touches the sun.
    pub fn trouble(&self) -> Option<u32> {
        self.sun.or(self.death.map(|(tick, _)| tick))
    }
}

impl Observer for Outcome {
    #[inline]
    fn event(&mut self, event: Event) {
        match event {
            Event::Died { seat, cause, .. } if seat == self.seat => {
                self.death = Some((self.elapsed, cause))
            }
            Event::Died { .. } => self.kill = Some(self.elapsed),
            Event::Cornered(seat) if seat == self.seat => {
                self.sun = self.sun.or(Some(self.elapsed))
            }
            Event::Jumped(seat) if seat == self.seat => self.jumped = true,
            Event::Fired(seat) if seat == self.seat => self.shots += 1,
            _ => {}
        }
    }
}

/// The enemy is imagined to coast, since its controls cannot be known.
#[derive(Clone)]
pub struct Rehearsal<'a, G> {
    sight: &'a Sight<'a, G>,
    game: G,
    horizon: u32,
    pub outcome: Outcome,
}

impl<'a, G: Rules> Rehearsal<'a, G> {
    pub fn new(sight: &'a Sight<'a, G>, horizon: u32) -> Self {
        let outcome = Outcome {
            seat: sight.seat,
            elapsed: 0,
            death: None,
            sun: None,
            kill: None,
            jumped: false,
            shots: 0,
            burnt: 0,
            turned: 0,
        };
        Rehearsal { sight, game: sight.imagine(), horizon, outcome }
    }

    /// A plan's outcome by the horizon.
    pub fn of(sight: &'a Sight<'a, G>, plan: &Plan, horizon: u32) -> Outcome {
        let mut rehearsal = Rehearsal::new(sight, horizon);
        rehearsal.follow(plan);
        rehearsal.coast();
        rehearsal.outcome
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn flight(&self) -> Option<Flight> {
        let ship = self.game.ship(self.sight.seat);
        ship.flight.filter(|_| ship.state == ShipState::Flying)
    }

    /// What follows a jump is luck, and what follows the round is another matter.
    #[inline]
    fn is_over(&self) -> bool {
        let Outcome { elapsed, death, jumped, .. } = self.outcome;
        elapsed >= self.horizon || death.is_some() || jumped || self.game.round_is_over()
    }

    /// Plays until the plan is done.
    pub fn follow(&mut self, plan: &Plan) {
        let mut plan = plan.clone();
        while !plan.is_done() && !self.is_over() {
            let ship = self.game.ship(self.sight.seat);
            let Some(flight) = ship.flight else { return };
            self.step(plan.follow(&self.sight.arena, &ship, &flight, self.game.tick()));
        }
    }

    /// Plays on to the horizon.
    pub fn coast(&mut self) {
        while !self.is_over() {
            self.step(Controls::NONE);
        }
    }

    #[inline]
    fn step(&mut self, held: Controls) {
        let mut controls = PerShip::default();
        controls[self.sight.seat] = held;
        self.outcome.elapsed += 1;
        self.outcome.burnt += u32::from(held.contains(Controls::THRUST));
        self.outcome.turned += u32::from(held.intersects(Controls::TURNS));
        self.sight.simulated.update(|ticks| ticks + 1);
        self.game.step(controls, &mut self.outcome);
    }
}
