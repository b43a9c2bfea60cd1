//! `spacewar` with no command: the window.

use std::path::PathBuf;

use spacewar_rules::PerShip;

use super::game::GameOptions;
use super::pilots;
use crate::desktop::{self, Launch};
use crate::recorder::Recorder;

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = "A,B", value_parser = pilots::pair, help = pilots::help())]
    pilots: Option<PerShip<String>>,
    /// Save the match as a replay while it is played; later matches go to FILE-2 and so on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace a file that exists
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        desktop::open(Launch {
            setup: self.game.setup()?,
            seed_given: self.game.seed_given(),
            pilots: self.pilots,
            record: self.record.map(|path| Recorder::new(path, self.force)).transpose()?,
        })
    }
}
