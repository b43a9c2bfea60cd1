//! The options that save a match, for every command that plays one.

use std::io;
use std::path::PathBuf;

use crate::desktop::recorder::Recorder;

#[derive(clap::Args)]
pub struct RecordOptions {
    /// Save the match as a replay while it is played; later matches go to FILE-2 and so on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace a file that exists
    #[arg(long, requires = "record")]
    force: bool,
}

impl RecordOptions {
    pub fn recorder(self) -> io::Result<Option<Recorder>> {
        self.record.map(|path| Recorder::new(path, self.force)).transpose()
    }
}
