//! How long a tick took on a machine that had no clock.

use std::time::Duration;

use super::explosion::sparks;
use super::table::{Kind, Object};

/// The work done in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    /// The sizes of the objects, each after its update.
    pub sizes: u32,
    /// Ships flying.
    pub ships: u32,
    /// Torpedoes running.
    pub torpedoes: u32,
    /// Sparks thrown.
    pub sparks: u32,
    /// Whether the sky was plotted.
    pub sky: bool,
    /// Whether the outlines were compiled, as they are before each round.
    pub compiled: bool,
}

impl Workload {
    /// The program idles away whatever the sizes leave of this. Two ships use it all.
    pub const ALLOWANCE: u32 = 2048;

    #[inline]
    pub(super) fn new(compiled: bool) -> Self {
        Workload { compiled, ..Workload::default() }
    }

    #[inline]
    pub(super) fn count(&mut self, object: &Object) {
        self.sizes += u32::from(object.size);
        match object.kind {
            Kind::Flying => self.ships += 1,
            Kind::Torpedo { .. } => self.torpedoes += 1,
            Kind::Explosion => self.sparks += sparks(object),
            Kind::Hidden | Kind::BreakingOut => {}
        }
    }

    /// The time that the PDP-1 took, by a linear fit to counts of its machine cycles.
    pub fn duration(&self) -> Duration {
        if self.compiled {
            return Duration::from_millis(100);
        }
        let idle = Self::ALLOWANCE.saturating_sub(self.sizes);
        let microseconds = 13_500
            + 7100 * u32::from(self.sky)
            + 14_400 * self.ships
            + 2130 * self.torpedoes
            + 183 * self.sparks
            + 123 * idle / 10;
        Duration::from_micros(microseconds.into())
    }
}
