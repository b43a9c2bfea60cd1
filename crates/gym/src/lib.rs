//! Spacewar for machine learning: many games stepped at once, seen as numbers or as pixels. The
//! Python package is a thin layer over this.

#![warn(missing_docs)]

mod batch;
mod camera;
mod episode;
mod observation;

use spacewar_pilots::Kind;
use spacewar_rules::{Seat, Setup};

pub use self::batch::{Batch, Buffers, Final, Reset};
pub use self::episode::{History, Lane, Saved};
pub use self::observation::{FEATURES, Observation, Optics, feature_names};

/// What a learner is to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// Its seed is not used.
    pub setup: Setup,
    /// A built-in pilot and its seat. Without one, the learner flies both ships.
    pub opponent: Option<(Kind, Seat)>,
    /// The ticks for which an action is held.
    pub frame_skip: u32,
    /// The ticks after which an episode is cut short.
    pub max_ticks: u64,
    /// The most ticks of random, harmless flight before an episode begins.
    pub random_start: u32,
}

impl Task {
    /// The seats that the learner has.
    #[inline]
    pub fn seats(&self) -> &'static [Seat] {
        match self.opponent {
            None => &Seat::BOTH,
            Some((_, Seat::First)) => &[Seat::Second],
            Some((_, Seat::Second)) => &[Seat::First],
        }
    }
}
