//! `spacewar render`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use spacewar_display::{Look, SpriteFont};
use spacewar_film::{Film, Format, SIZES, Script};
use spacewar_timeline::Playback;

use super::replay_file::ReplayFile;
use super::report;
use crate::desktop::exports::FileExport;
use crate::desktop::files;
use crate::host::Export;

/// Make a picture or a film of a replay
#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    replay: ReplayFile,
    /// By its ending: a .png of one tick, a .gif, or an .mp4, which needs ffmpeg
    #[arg(long, short, value_name = "OUT")]
    out: PathBuf,
    /// The first tick of a film or an exposure
    #[arg(long, value_name = "T", default_value_t = 1)]
    from: u64,
    /// The last, or the one tick of a picture [default: the replay's last]
    #[arg(long, value_name = "T")]
    to: Option<u64>,
    /// The longer side in pixels [default: 512 for a GIF, otherwise 1024]
    #[arg(long, value_name = "PX", value_parser = clap::value_parser!(u32).range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: Option<u32>,
    /// Make the PNG a long exposure of all those ticks
    #[arg(long)]
    exposure: bool,
    /// Draw the Lisp Machine white on black
    #[arg(long)]
    dark: bool,
    /// Draw its sprites from a BDF font
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Render {
    pub fn run(self) -> Result<()> {
        let (format, replay) = (self.format()?, self.replay.load()?);
        let to = self.to.unwrap_or(replay.ticks());
        ensure!(
            to <= replay.ticks(),
            "--to must be from 0 to {}, the replay's last tick, not {to}",
            replay.ticks()
        );
        ensure!(self.from <= to.max(1), "--from must be from 1 to {to}, not {}", self.from);
        let font = match &self.font {
            Some(file) => SpriteFont::from_bdf(&files::read_text(file, SpriteFont::MAX_BYTES)?)?,
            None => SpriteFont::default(),
        };
        let (size, look) =
            (self.size.unwrap_or(format.usual_size()), Look { dark: self.dark, ..Look::default() });
        let script = Script { format, ticks: self.from.min(to)..=to, size, look, font };

        let mut film = Film::new(
            script,
            Playback::new(&replay),
            FileExport::create(&self.out, format, self.force)?,
        );
        let bar = report::progress(film.progress().1, "ticks");
        while film.work(&replay)? {
            if film.progress().0 > 0 {
                bar.set_position(film.progress().0);
            }
        }
        bar.finish_and_clear();
        if let Some(fault) = film.playback().fault() {
            report::say(format_args!("warning: {}: {fault}", self.replay));
        }
        Box::new(film.finish()?).keep().map(drop)
    }

    fn format(&self) -> Result<Format> {
        let ending = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match (ending.to_str(), self.exposure) {
            (Some("png"), false) => Format::Picture,
            (Some("png"), true) => Format::Exposure,
            (Some("gif" | "mp4"), true) => bail!("--exposure makes a .png, not a film"),
            (Some("gif"), _) => Format::Gif,
            (Some("mp4"), _) => Format::Frames,
            _ => bail!("--out must end in .png, .gif or .mp4, not {}", self.out.display()),
        })
    }
}
