//! `spacewar watch`.

use super::replay_file::ReplayFile;
use crate::desktop::{self, Desktop};
use crate::machine::Machine;

/// Open a replay in the window
#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    replay: ReplayFile,
}

impl Watch {
    pub fn run(self) -> anyhow::Result<()> {
        let (replay, torn) = self.replay.read()?;
        let host = Box::new(Desktop::new(None));
        let mut machine = Machine::asked_for(host, replay.setup().clone(), false, None, false);
        machine.watch(replay);
        machine.warnings.extend(torn.map(|torn| torn.to_string()));
        desktop::open(machine)
    }
}
