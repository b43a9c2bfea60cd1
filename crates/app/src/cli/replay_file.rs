//! A replay named on the command line.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use spacewar_timeline::{MAX_BYTES, Replay, Torn};

use super::report;

#[derive(clap::Args)]
pub struct ReplayFile {
    /// The replay, or - for standard input
    file: PathBuf,
}

impl ReplayFile {
    /// Reads the replay, and warns if its end is torn.
    pub fn load(&self) -> Result<Replay> {
        let (replay, torn) = self.read()?;
        if let Some(torn) = torn {
            report::say(format_args!("warning: {self}: {torn}"));
        }
        Ok(replay)
    }

    pub fn read(&self) -> Result<(Replay, Option<Torn>)> {
        let bytes = self.bytes().with_context(|| format!("cannot read {self}"))?;
        Replay::parse(&String::from_utf8_lossy(&bytes)).with_context(|| self.to_string())
    }

    /// Reads just enough of an oversized file for the parser to refuse it.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if self.is_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }
}

impl fmt::Display for ReplayFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_stdin() { f.pad("standard input") } else { self.file.display().fmt(f) }
    }
}
