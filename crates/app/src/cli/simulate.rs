//! `spacewar simulate`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use spacewar_rules::{Dot, RuleSet, Rules, Scene, State};
use spacewar_timeline::{Playback, Replay};

use super::replay_file::ReplayFile;
use super::spreadsheet::Spreadsheet;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 << 10;

/// Print a replay's state after each tick, as JSON Lines
#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    file: ReplayFile,
    /// Add every dot that the PDP-1 plots, as "dots": [[x, y, intensity], ...]
    #[arg(long)]
    dots: bool,
    /// Print a table for a spreadsheet instead: a header, then a row for each tick
    #[arg(long)]
    csv: bool,
    /// Print only each state's hash, as a replay stores it
    #[arg(long, conflicts_with_all = ["dots", "csv"])]
    hashes: bool,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        ensure!(
            !(self.dots && self.csv),
            "--dots adds to the JSON output only: a tick's dots do not fit a row of --csv"
        );
        let replay = self.file.load()?;
        let rules = replay.setup().rules();
        ensure!(
            !self.dots || rules == RuleSet::Pdp1,
            "--dots is for pdp1 replays: {rules} draws sprites, and their places are printed \
             without it"
        );

        let mut playback = Playback::new(&replay);
        self.print(&replay, &mut playback).context("cannot write the output")?;
        if let Some(fault) = playback.fault() {
            bail!("{}: {fault}", self.file);
        }
        Ok(())
    }

    fn print(&self, replay: &Replay, playback: &mut Playback) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
        if self.csv {
            let mut sheet = Spreadsheet::new(&mut out)?;
            while playback.step(replay, &mut ()) {
                sheet.add(&playback.game().state())?;
            }
            sheet.flush()?;
        } else if self.hashes {
            while playback.step(replay, &mut ()) {
                writeln!(out, "{:016x}", playback.game().fingerprint())?;
            }
        } else if self.dots {
            let mut scene = Scene::default();
            while playback.step(replay, &mut scene) {
                let dots = scene.plotted().map(address_and_intensity).collect();
                print_line(&mut out, &WithDots { state: playback.game().state(), dots })?;
            }
        } else {
            while playback.step(replay, &mut ()) {
                print_line(&mut out, &playback.game().state())?;
            }
        }
        out.flush()
    }
}

#[derive(Serialize)]
struct WithDots {
    #[serde(flatten)]
    state: State,
    dots: Vec<[i32; 3]>,
}

fn address_and_intensity(dot: Dot) -> [i32; 3] {
    let [x, y] = dot.point();
    [x, y, dot.intensity.into()]
}

fn print_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}
