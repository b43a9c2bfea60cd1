//! The end of one round and the start of the next.

use super::word::Countdown;
use super::{Game, Parameters};
use crate::{RoundResult, Rules, Seat, ShipState};

/// Long enough for every torpedo in flight to have its say, twice over.
pub fn delay(parameters: &Parameters) -> Countdown {
    Countdown(2 * parameters.torpedo_life)
}

impl Game {
    /// A ship in hyperspace is not flying, so overlapping jumps can end a round.
    #[inline]
    pub(super) fn fight_is_on(&self) -> bool {
        let flying = |seat| self.ship_state(seat) == ShipState::Flying;
        let armed = self.ships.iter().any(|ship| ship.torpedoes > 0);
        flying(Seat::First) && flying(Seat::Second) && armed
    }

    #[inline]
    pub(super) fn check_round(&mut self) {
        if self.fight_is_on() {
            self.round_countdown = delay(&self.parameters);
        } else if self.round_countdown.runs_out() {
            self.next_round();
        }
    }

    #[cold]
    pub(super) fn next_round(&mut self) {
        if self.round_ticks() > 0 {
            for seat in Seat::BOTH {
                self.points[seat] += u64::from(self.ship_state(seat) == ShipState::Flying);
            }
            self.score.count(RoundResult::of(self.ships.map(|ship| ship.death.is_some())));
        }
        let Game { random, points, score, tick, .. } = *self;
        *self = Game {
            random,
            points,
            score,
            tick,
            round_began: tick,
            ..Game::new(self.parameters, 0)
        };
    }
}
