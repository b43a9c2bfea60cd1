//! All that it takes to play a match again.

use spacewar_rules::{Change, PerShip, Setup};

use crate::{Datetime, Inputs};

/// A match as data. [`parse`](Self::parse) reads its file, and `to_string` writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) setup: Setup,
    pub(crate) pilots: Option<PerShip<String>>,
    pub(crate) started: Option<Datetime>,
    pub(crate) inputs: Inputs,
    pub(crate) changes: Vec<Stamped>,
    pub(crate) checkpoints: Vec<Checkpoint>,
}

/// A change, and when it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamped {
    /// The change is made just before this tick, so 1 is before the first.
    pub tick: u64,
    /// What was done.
    pub change: Change,
}

/// The state that a match was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// How many ticks had been played.
    pub tick: u64,
    /// The game's fingerprint as that tick left it, before any further change.
    pub hash: u64,
}

impl Replay {
    pub(crate) fn new(setup: Setup) -> Replay {
        Replay {
            setup,
            pilots: None,
            started: None,
            inputs: Inputs::default(),
            changes: Vec::new(),
            checkpoints: Vec::new(),
        }
    }

    /// How the game starts.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who flew each ship, if known.
    pub fn pilots(&self) -> Option<&PerShip<String>> {
        self.pilots.as_ref()
    }

    /// When the match began, if known.
    pub fn started(&self) -> Option<Datetime> {
        self.started
    }

    /// The controls of every tick.
    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// How many ticks there are.
    pub fn ticks(&self) -> u64 {
        self.inputs.ticks()
    }

    /// In the order in which they are made. Some may come after the last tick.
    pub fn changes(&self) -> &[Stamped] {
        &self.changes
    }

    /// In the order of their ticks.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// How many changes have been made by the time that `tick` is played.
    pub(crate) fn changes_by(&self, tick: u64) -> usize {
        self.changes.partition_point(|stamped| stamped.tick <= tick)
    }
}
