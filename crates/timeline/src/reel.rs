//! A replay that can be entered at any tick.

use spacewar_rules::{Event, Observer, Rules, Seat};

use crate::{Fault, Playback, Replay};

/// A seek plays fewer ticks than this, however long the replay is.
const TICKS_BETWEEN_KEYFRAMES: u64 = 512;

/// A replay with keyframes, which are made by playing it through once, a piece at a time.
#[derive(Clone, Debug)]
pub struct Reel {
    replay: Replay,
    keyframes: Vec<Playback>,
    /// As far as it has been played through.
    scout: Playback,
    deaths: Deaths,
}

#[derive(Clone, Debug, Default)]
struct Deaths {
    tick: u64,
    found: Vec<(u64, Seat)>,
}

impl Observer for Deaths {
    fn event(&mut self, event: Event) {
        if let Event::Died { seat, .. } = event {
            self.found.push((self.tick, seat));
        }
    }
}

impl Reel {
    /// A reel of which nothing has been scouted yet.
    pub fn new(replay: Replay) -> Reel {
        let scout = Playback::new(&replay);
        Reel { replay, keyframes: vec![scout.clone()], scout, deaths: Deaths::default() }
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Plays through up to this many more ticks, and tells whether the end has been reached.
    pub fn scout(&mut self, ticks: u64) -> bool {
        for _ in 0..ticks {
            self.deaths.tick = self.scouted() + 1;
            if !self.scout.step(&self.replay, &mut self.deaths) {
                return true;
            }
            if self.scouted().is_multiple_of(TICKS_BETWEEN_KEYFRAMES) {
                self.keyframes.push(self.scout.clone());
            }
        }
        false
    }

    /// The last tick that a seek can reach quickly.
    pub fn scouted(&self) -> u64 {
        self.scout.game().tick()
    }

    /// The farthest place scouted.
    pub fn frontier(&self) -> &Playback {
        &self.scout
    }

    /// The tick of each death scouted, and whose it was.
    pub fn deaths(&self) -> &[(u64, Seat)] {
        &self.deaths.found
    }

    /// The first sign scouted that the replay does not give the match that it was made from.
    pub fn fault(&self) -> Option<&Fault> {
        self.scout.fault()
    }

    /// The place after a tick, or after the last if there is no such tick.
    pub fn seek(&self, tick: u64) -> Playback {
        let tick = tick.min(self.replay.ticks());
        let keyframe = ((tick / TICKS_BETWEEN_KEYFRAMES) as usize).min(self.keyframes.len() - 1);
        let mut place = self.keyframes[keyframe].clone();
        while place.game().tick() < tick && place.step(&self.replay, &mut ()) {}
        place
    }
}
