//! Playing a replay again.

use spacewar_rules::{Error, Game, Observer, Rules};

use crate::Replay;

/// A place in a replay, and the game as it stands there. A copy is a place to come back to.
///
/// It borrows nothing, so that a viewer can own both. Give it the same replay at every step.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    pub(crate) changes_made: usize,
    checkpoints_passed: usize,
    fault: Option<Fault>,
}

/// A sign that a replay does not give the match that it was made from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// A stored hash does not hold.
    #[error("by tick {tick} the game differs from the one recorded: its hash does not match")]
    Diverged {
        /// The tick of that hash.
        tick: u64,
    },
    /// The rules refused a change.
    #[error("the change at tick {tick} was left out: {reason}")]
    Refused {
        /// The change's stamp.
        tick: u64,
        /// What the rules said.
        reason: Error,
    },
}

impl Playback {
    /// The place before the first tick.
    pub fn new(replay: &Replay) -> Playback {
        let game = replay.setup.start();
        let mut playback = Playback { game, changes_made: 0, checkpoints_passed: 0, fault: None };
        playback.check_hashes(replay);
        playback
    }

    /// The game after the latest tick.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The first thing that has gone wrong so far. Playing goes on regardless.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Makes the changes that are due, plays the next tick and says whether there was one.
    ///
    /// The call that finds no tick still makes the changes that followed the last.
    pub fn step(&mut self, replay: &Replay, observer: &mut impl Observer) -> bool {
        let tick = self.game.tick() + 1;
        while let Some(due) = replay.changes.get(self.changes_made).filter(|c| c.tick <= tick) {
            self.changes_made += 1;
            if let Err(reason) = self.game.apply(due.change) {
                self.fault.get_or_insert(Fault::Refused { tick, reason });
            }
        }
        let Some(controls) = replay.inputs.at(tick) else { return false };
        self.game.step(controls, observer);
        self.check_hashes(replay);
        true
    }

    fn check_hashes(&mut self, replay: &Replay) {
        let tick = self.game.tick();
        let ahead = &replay.checkpoints[self.checkpoints_passed..];
        for checkpoint in ahead.iter().take_while(|checkpoint| checkpoint.tick == tick) {
            self.checkpoints_passed += 1;
            if checkpoint.hash != self.game.fingerprint() {
                self.fault.get_or_insert(Fault::Diverged { tick });
            }
        }
    }
}
