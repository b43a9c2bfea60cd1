//! `spacewar` with no command: the window.

use super::record::RecordOptions;
use crate::choice::Choice;
use crate::desktop::files::Folder;
use crate::desktop::{self, Desktop};
use crate::machine::Machine;
use crate::players::Players;

#[derive(clap::Args)]
pub struct Play {
    /// Skip the menu and play with these two: human, idle, random, cadet, cbs, veteran or ace
    #[arg(long, value_name = "A,B", value_parser = crate::players::pair)]
    pilots: Option<Players>,
    /// Run full screen for visitors, who can save nothing and cannot quit; hold Esc and F10 for five seconds to leave
    #[arg(long, conflicts_with = "record")]
    kiosk: bool,
    /// Draw the Lisp Machine's sprites from a BDF font
    #[arg(long, value_name = "FILE")]
    font: Option<String>,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    pub game: Choice,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let (setup, host) = (
            self.game.setup(&Folder::of_settings())?,
            Box::new(Desktop::new(self.record.recorder()?)),
        );
        let mut machine =
            Machine::asked_for(host, setup, self.game.seed.is_some(), self.pilots, self.kiosk);
        self.font.map_or(Ok(()), |file| machine.load_font(&file))?;
        desktop::open(machine.sealed())
    }
}
