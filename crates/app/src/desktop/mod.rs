//! The desktop shell: a native window, the speaker and the recorder.

pub mod exports;
pub mod files;
mod hosting;
pub mod recorder;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use eframe::egui::ViewportBuilder;
use spacewar_film::Format;
use spacewar_net::{Address, Dial};
use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

use self::exports::FileExport;
use self::files::Folder;
use self::recorder::Recorder;
use crate::host::{Export, Host, Server, Store};
use crate::library;
use crate::machine::Machine;
use crate::sound::Speaker;
use crate::window::Window;

const REPLAYS: &str = "replays";

pub struct Desktop {
    settings: Folder,
    /// Opened for the first tone, so that a silent game never wakes the sound system.
    speaker: LazyCell<Option<Speaker>>,
    /// The one that `--record` asked for.
    recorder: Option<Recorder>,
    autosave: Autosave,
    started: Instant,
}

/// The saving of a match to the folder of replays.
enum Autosave {
    /// Until a match with a person in it has had a tick.
    Waiting,
    Saving(Box<Recorder>),
    /// For the rest of the run. The player has been told once.
    Off,
}

impl Desktop {
    pub fn new(recorder: Option<Recorder>) -> Desktop {
        Desktop {
            settings: Folder::of_settings(),
            speaker: LazyCell::new(Speaker::open),
            recorder,
            autosave: Autosave::Waiting,
            started: Instant::now(),
        }
    }

    /// For a terminal, where nobody plays.
    pub fn without_autosave(self) -> Desktop {
        Desktop { autosave: Autosave::Off, ..self }
    }

    fn autosave(&mut self, timeline: &Timeline, over: bool) -> anyhow::Result<()> {
        let replay = timeline.replay();
        let mut recorder = match std::mem::replace(&mut self.autosave, Autosave::Off) {
            Autosave::Waiting if library::is_worth_saving(replay) => {
                Box::new(Recorder::starting_at(
                    Folder::of_data(REPLAYS).dated(replay.setup().rules().name(), "toml")?,
                ))
            }
            Autosave::Saving(recorder) => recorder,
            idle => {
                self.autosave = idle;
                return Ok(());
            }
        };
        recorder.keep(timeline, over)?;
        self.autosave = if over { Autosave::Waiting } else { Autosave::Saving(recorder) };
        Ok(())
    }
}

impl Host for Desktop {
    fn sound(&mut self, tone: Tone) {
        if let Some(speaker) = &*self.speaker {
            speaker.play(tone);
        }
    }

    fn keep(&mut self, timeline: &Timeline, over: bool) -> anyhow::Result<()> {
        let saved = self.autosave(timeline, over).context("Replays are not being saved");
        self.recorder.iter_mut().try_for_each(|recorder| recorder.keep(timeline, over))?;
        saved
    }

    fn replays(&self) -> anyhow::Result<Vec<String>> {
        Folder::of_data(REPLAYS).list("toml")
    }

    fn export(&self, format: Format) -> anyhow::Result<Box<dyn Export>> {
        let path = Folder::of_data("films").dated("spacewar", format.ending())?;
        Ok(Box::new(FileExport::create(&path, format, false)?))
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn dial(&self, address: &Address) -> Dial {
        spacewar_socket::dial(address)
    }

    fn server(&mut self) -> anyhow::Result<Server> {
        hosting::start().context("Cannot host a game")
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
