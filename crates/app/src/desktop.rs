//! The desktop's window.

use spacewar_rules::{PerShip, Setup};

use crate::recorder::Recorder;

/// What the command line asks of the window.
pub struct Launch {
    pub setup: Setup,
    /// If not, each match gets a seed from the clock.
    pub seed_given: bool,
    /// With pilots, play starts at once.
    pub pilots: Option<PerShip<String>>,
    pub record: Option<Recorder>,
}

pub fn open(_launch: Launch) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window")
}
