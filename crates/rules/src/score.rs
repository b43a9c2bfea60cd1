//! The results of rounds, which mean the same under every rule set.

use crate::{PerShip, Seat};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundResult {
    /// This ship was not dead, and the other was.
    Win(Seat),
    /// Both were dead, or neither.
    Draw,
}

impl RoundResult {
    /// The result of a round that ends with these ships dead.
    pub fn of(dead: PerShip<bool>) -> Self {
        match dead.0 {
            [false, true] => RoundResult::Win(Seat::First),
            [true, false] => RoundResult::Win(Seat::Second),
            _ => RoundResult::Draw,
        }
    }
}

/// The results of the rounds so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Rounds won.
    pub wins: PerShip<u64>,
    /// Rounds drawn.
    pub draws: u64,
    /// The result of the round before this one.
    pub latest: Option<RoundResult>,
}

impl Score {
    /// The number of the round in play, from 1.
    #[inline]
    pub fn round(&self) -> u64 {
        1 + self.draws + self.wins.iter().sum::<u64>()
    }

    pub(crate) fn count(&mut self, result: RoundResult) {
        match result {
            RoundResult::Win(seat) => self.wins[seat] += 1,
            RoundResult::Draw => self.draws += 1,
        }
        self.latest = Some(result);
    }
}
