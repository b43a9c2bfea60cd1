//! The end of one round and the start of the next.

use std::time::Duration;

use super::Game;
use crate::{Event, Observer, RoundResult, Tone};

/// The system's bell. System 303 inverts its screen for as long as it sounds.
pub const BELL: Tone =
    Tone { half_wave: Duration::from_micros(744), length: Duration::from_micros(131_072) };

impl Game {
    #[inline]
    pub(super) fn count_down(&mut self) {
        if let Some(countdown) = &mut self.countdown {
            *countdown -= 1;
            if *countdown <= 0 {
                self.next_round();
            }
        }
    }

    #[inline]
    pub(super) fn check_for_exhaustion(&mut self, observer: &mut impl Observer) {
        let spent = self.ships.iter().all(|ship| ship.fuel == 0 && ship.torpedoes == 0);
        if spent && self.countdown.is_none() && self.row.torpedoes().next().is_none() {
            self.countdown = Some(self.parameters.death_delay);
            observer.event(Event::Exhausted);
            observer.event(Event::Tone(BELL));
        }
    }

    #[cold]
    pub(super) fn next_round(&mut self) {
        if self.cycle > 0 {
            self.score.count(RoundResult::of(self.ships.map(|ship| ship.is_wreck())));
        }
        let fresh = Game::new(self.system, self.parameters, 0);
        *self = Game { random: self.random.clone(), score: self.score, tick: self.tick, ..fresh };
    }
}
