//! The desktop shell: a native window, the speaker and the recorder.

pub mod exports;
pub mod files;
mod hosting;
pub mod recorder;
#[cfg(feature = "window")]
mod screen;

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use spacewar_film::Format;
use spacewar_net::{Address, Dial};
use spacewar_timeline::Timeline;

use self::exports::FileExport;
use self::files::Folder;
use self::recorder::Recorder;
use crate::host::{Export, Host, Server, Store};
use crate::library;
use crate::machine::Machine;

const REPLAYS: &str = "replays";

pub struct Desktop {
    settings: Folder,
    #[cfg(feature = "window")]
    devices: screen::Devices,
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
            #[cfg(feature = "window")]
            devices: Default::default(),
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
    #[cfg(feature = "window")]
    fn sound(&mut self, tone: spacewar_rules::Tone, volume: f32) {
        self.devices.speaker.iter().for_each(|speaker| speaker.play(tone, volume));
    }

    #[cfg(feature = "window")]
    fn pads(&mut self) -> Vec<crate::host::PadReading> {
        self.devices.gamepads.read()
    }

    #[cfg(feature = "window")]
    fn layout(&self) -> Vec<(egui::Key, char)> {
        self.devices.layout.clone()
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

    fn dial(&self, address: &Address) -> anyhow::Result<Dial> {
        Ok(spacewar_socket::dial(address))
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
#[cfg_attr(not(feature = "window"), expect(unused_variables))]
pub fn open(machine: Machine) -> anyhow::Result<()> {
    #[cfg(feature = "window")]
    let outcome = screen::run(machine);
    #[cfg(not(feature = "window"))]
    let outcome = Err("this program was built without one");
    let others = crate::cli::headless_commands().join(", ");
    outcome.map_err(|reason| {
        anyhow!("cannot open a window: {reason}; these commands need none: {others}")
    })
}
