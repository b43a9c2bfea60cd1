//! A match that is being played.

use spacewar_rules::{Change, Controls, Error, Game, Observer, PerShip, Rules, Setting, Setup};

use crate::{Checkpoint, MAX_TICKS, Playback, Replay, Stamped};

const TICKS_BETWEEN_CHECKPOINTS: u64 = 200;

/// A game, and the replay that leads to it. Nothing can be done to one without the other.
#[derive(Clone, Debug)]
pub struct Timeline {
    game: Game,
    replay: Replay,
    /// The latest tick's hash, once a change may have disturbed the state that it left.
    hash_before_changes: Option<u64>,
}

impl Timeline {
    /// A match before its first tick.
    pub fn new(setup: Setup, pilots: PerShip<String>) -> Timeline {
        let game = setup.start();
        let replay = Replay { pilots: Some(pilots), ..Replay::new(setup) };
        Timeline { game, replay, hash_before_changes: None }
    }

    /// A match that has a replay's past up to a place in it, and goes on from there with other pilots.
    pub fn taken_over(replay: &Replay, place: &Playback, pilots: PerShip<String>) -> Timeline {
        let game = place.game().clone();
        let mut replay = Replay { pilots: Some(pilots), started: None, ..replay.clone() };
        replay.inputs.truncate(game.tick());
        replay.changes.truncate(place.changes_made);
        // Hashes that did not hold there would not hold here.
        let sound = if place.fault().is_some() { 0 } else { game.tick() };
        replay.checkpoints.retain(|checkpoint| checkpoint.tick < sound);
        Timeline { game, replay, hash_before_changes: None }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The match so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether the match has reached [`MAX_TICKS`].
    pub fn is_full(&self) -> bool {
        self.replay.ticks() == MAX_TICKS
    }

    /// Plays one tick, unless the match [is full](Self::is_full).
    pub fn step(&mut self, controls: PerShip<Controls>, observer: &mut impl Observer) {
        if !self.replay.inputs.hold(controls, 1) {
            return;
        }
        self.game.step(controls, observer);
        self.hash_before_changes = None;
        if self.game.tick().is_multiple_of(TICKS_BETWEEN_CHECKPOINTS) {
            self.replay.checkpoints.push(self.checkpoint());
        }
    }

    /// Makes a change and enters it before the next tick. A refused one is not entered.
    pub fn apply(&mut self, change: Change) -> Result<(), Error> {
        self.hash_before_changes = Some(self.checkpoint().hash);
        self.game.apply(change)?;
        if let Change::Set(setting) = change
            && let Some(unused) = self.unused_setting_like(setting)
        {
            *unused = setting;
        } else {
            self.replay.changes.push(Stamped { tick: self.game.tick() + 1, change });
        }
        Ok(())
    }

    /// The state that the latest tick left.
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let hash = self.hash_before_changes.unwrap_or_else(|| self.game.fingerprint());
        Checkpoint { tick: self.game.tick(), hash }
    }

    /// An entry for the same parameter that no tick, restart or new sun has had a chance to read.
    /// Reusing it keeps a dragged slider or a Listener's loop from swelling the replay.
    fn unused_setting_like(&mut self, new: Setting) -> Option<&mut Setting> {
        let played = self.game.tick();
        let latest_first = self.replay.changes.iter_mut().rev();
        let mut unused = latest_first.map_while(|stamped| match &mut stamped.change {
            Change::Set(setting) if stamped.tick > played => Some(setting),
            _ => None,
        });
        unused.find(|setting| setting.parameter() == new.parameter())
    }
}

#[cfg(test)]
mod tests {
    use spacewar_rules::RuleSet;

    use super::*;

    #[test]
    fn a_full_match_plays_no_further() {
        let mut timeline = Timeline::new(Setup::new(RuleSet::Pdp1), PerShip::default());
        timeline.replay.inputs.hold(PerShip::default(), MAX_TICKS - 1);
        assert!(!timeline.is_full());
        (0..2).for_each(|_| timeline.step(PerShip::default(), &mut ()));
        assert!(timeline.is_full());
        assert_eq!(timeline.game().tick(), 1);
    }
}
