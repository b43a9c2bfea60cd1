//! The desktop shell: a native window, the speaker and the recorder.

use std::cell::LazyCell;
use std::hash::{BuildHasher, RandomState};

use anyhow::anyhow;
use eframe::egui::ViewportBuilder;
use spacewar_rules::{PerShip, Setup, Tone};
use spacewar_timeline::Timeline;

use crate::host::Host;
use crate::recorder::Recorder;
use crate::sound::Speaker;
use crate::window::{Opening, Window};

struct Desktop {
    /// Opened for the first tone, so that a silent game never wakes the sound system.
    speaker: LazyCell<Option<Speaker>>,
    recorder: Option<Recorder>,
}

impl Host for Desktop {
    fn sound(&mut self, tone: Tone) {
        if let Some(speaker) = &*self.speaker {
            speaker.play(tone);
        }
    }

    fn keep(&mut self, timeline: &Timeline, over: bool) -> anyhow::Result<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let kept = if over { recorder.finish(timeline) } else { recorder.keep_up(timeline) };
        Ok(kept.inspect_err(|failure| eprintln!("spacewar: {failure}"))?)
    }

    fn entropy(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }
}

/// What the command line asks of the window.
pub struct Launch {
    pub setup: Setup,
    /// If not, each match gets a new seed.
    pub seed_given: bool,
    /// With pilots, play starts at once.
    pub pilots: Option<PerShip<String>>,
    pub record: Option<Recorder>,
}

/// Runs the window until it is closed.
pub fn open(Launch { setup, seed_given, pilots, record: recorder }: Launch) -> anyhow::Result<()> {
    let opening = Opening { setup, seed_given, pilots };
    let viewport = ViewportBuilder::default()
        .with_title("Spacewar")
        .with_app_id("spacewar")
        .with_inner_size([1240.0, 820.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let host = Box::new(Desktop { speaker: LazyCell::new(Speaker::open), recorder });
    let window = |made: &eframe::CreationContext| {
        Ok(Box::new(Window::new(&made.egui_ctx, host, opening)) as _)
    };
    eframe::run_native("Spacewar", options, Box::new(window)).map_err(|failure| {
        let reason = match failure {
            eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
            other => other.to_string().replace('\n', " "),
        };
        anyhow!(
            "cannot open a window: {reason}; these commands need none: {}",
            crate::cli::headless_commands().join(", ")
        )
    })
}
