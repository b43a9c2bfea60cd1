//! Each ship's distance and speed over the last while, for the inspector to plot.

use std::collections::VecDeque;

use spacewar_rules::{Game, PerShip, Rules};

/// In screen dots, and in those a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// From the first sun, or with none from the middle of the field.
    pub distance: f32,
    pub speed: f32,
}

#[derive(Debug, Default, PartialEq)]
pub struct Chart {
    /// Oldest first. A ship that is off the screen has no reading.
    pub readings: VecDeque<PerShip<Option<Reading>>>,
}

impl Chart {
    /// How many ticks it keeps.
    pub const TICKS: usize = 400;

    pub fn add(&mut self, game: &Game) {
        let (arena, rate) = (game.arena(), game.rule_set().ticks_per_second() as f32);
        let sun = arena.suns.first().copied().unwrap_or(arena.centre());
        self.readings.drain(..self.readings.len().saturating_sub(Self::TICKS - 1));
        self.readings.push_back(PerShip::from_fn(|seat| {
            let flight = game.ship(seat).flight?;
            Some(Reading {
                distance: (flight.position - sun).length(),
                speed: flight.velocity.length() * rate,
            })
        }));
    }
}
