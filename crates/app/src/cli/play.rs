//! `spacewar` with no command: the window.

use super::game::GameOptions;
use super::pilots;
use super::record::RecordOptions;
use crate::desktop::{self, Desktop};
use crate::machine::Machine;
use crate::players::{DEMONSTRATORS, Players};
use crate::session::Purpose;

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = "A,B", value_parser = pilots::pair, help = pilots::help())]
    pilots: Option<Players>,
    /// Draw the Lisp Machine's sprites from a BDF font
    #[arg(long, value_name = "FILE")]
    font: Option<String>,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let (setup, host) = (self.game.setup()?, Box::new(Desktop::new(self.record.recorder()?)));
        let purpose = if self.pilots.is_some() { Purpose::Match } else { Purpose::Demonstration };
        let mut machine = Machine::new(
            host,
            purpose,
            setup,
            self.pilots.unwrap_or(DEMONSTRATORS),
            self.game.seed_given(),
        );
        self.font.map_or(Ok(()), |file| machine.load_font(&file))?;
        desktop::open(machine)
    }
}
