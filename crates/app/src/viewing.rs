//! A replay that is being watched.

use spacewar_rules::{Game, Rules};
use spacewar_timeline::{Playback, Reel, Replay};

/// Multiples of the original's pace.
const SPEEDS: [f32; 8] = [0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

/// Bodies moved in a frame's worth of scouting, which takes a few milliseconds.
const SCOUTING: u64 = 150_000;

pub struct Viewing {
    pub reel: Reel,
    pub place: Playback,
    pub speed: f32,
    scouted: bool,
}

impl Viewing {
    pub fn new(replay: Replay) -> Viewing {
        let reel = Reel::new(replay);
        Viewing { place: reel.seek(0), reel, speed: 1.0, scouted: false }
    }

    pub fn game(&self) -> &Game {
        self.place.game()
    }

    pub fn ticks(&self) -> u64 {
        self.reel.replay().ticks()
    }

    pub fn is_at_end(&self) -> bool {
        self.game().tick() == self.ticks()
    }

    pub fn is_scouted(&self) -> bool {
        self.scouted
    }

    /// Reads ahead for about as long as a frame can spare. An hour's play takes a few frames.
    pub fn scout(&mut self) {
        const STRIDE: u64 = 64;
        let mut moved = 0;
        while !self.scouted && moved < SCOUTING {
            self.scouted = self.reel.scout(STRIDE);
            moved += 3 * STRIDE;
            self.reel.frontier().game().each_torpedo(|_| moved += STRIDE);
        }
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = crate::preferences::along(&SPEEDS, self.speed, steps);
    }
}
