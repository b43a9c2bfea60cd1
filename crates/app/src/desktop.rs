//! The desktop shell: a native window, the speaker and the recorder.

use std::cell::LazyCell;
use std::hash::{BuildHasher, RandomState};

use anyhow::anyhow;
use eframe::egui::ViewportBuilder;
use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

use crate::files::{self, Folder};
use crate::host::{Host, Store};
use crate::machine::Machine;
use crate::recorder::Recorder;
use crate::sound::Speaker;
use crate::window::Window;

pub struct Desktop {
    settings: Folder,
    /// Opened for the first tone, so that a silent game never wakes the sound system.
    speaker: LazyCell<Option<Speaker>>,
    recorder: Option<Recorder>,
}

impl Desktop {
    pub fn new(recorder: Option<Recorder>) -> Desktop {
        Desktop { settings: Folder::of_settings(), speaker: LazyCell::new(Speaker::open), recorder }
    }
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
        Ok(kept?)
    }

    fn entropy(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn open(&self, name: &str, limit: usize) -> anyhow::Result<String> {
        files::read_text(name.as_ref(), limit)
    }

    fn store(&self) -> &dyn Store {
        &self.settings
    }
}

/// Runs the window until it is closed.
pub fn open(machine: Machine) -> anyhow::Result<()> {
    let viewport = ViewportBuilder::default()
        .with_title("Spacewar")
        .with_app_id("spacewar")
        .with_inner_size([1240.0, 820.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let window =
        |made: &eframe::CreationContext| Ok(Box::new(Window::new(&made.egui_ctx, machine)) as _);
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
