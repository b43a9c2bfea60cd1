//! The game's window, which is the same on every platform.

mod captions;
mod coach;
mod input;
mod inspector;
mod listener;
mod menu;
mod pages;
mod path;
mod play;
mod scoring;
mod slider;
mod stage;
mod status;
mod studio;
mod theme;
mod viewer;

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{self, Event, Id, LayerId, Order, Ui, ViewportCommand};
use spacewar_rules::{Preset, Rules, Setup};

use self::captions::Captions;
use self::listener::ListenerPane;
use self::pages::{Pages, Shelf};
use self::stage::Stage;
use self::studio::Studio;
use crate::input::Keyboard;
use crate::machine::Machine;
use crate::preferences::Preferences;
use crate::records::Records;

/// A waiting game still gets a frame this often, in which the last of its recording is written.
const RESTING_FRAME: Duration = Duration::from_secs(1);

pub struct Window {
    machine: Machine,
    preferences: Preferences,
    keyboard: Keyboard,
    /// Input that has yet to be dealt with.
    events: VecDeque<Event>,
    after_system_key: bool,
    inspecting: bool,
    studio: Studio,
    shelf: Shelf,
    stage: Stage,
    captions: Captions,
    /// The round whose start was last noticed.
    round: u64,
    records: Records,
    /// Whether the player has been told that records cannot be written.
    told_of_records: bool,
    /// The game that the title page had, for coming back from a lesson or a replay.
    chosen_game: Setup,
    pages: Pages,
    listener: ListenerPane,
    runs_under_panel: bool,
    /// This rule set's, the user's own among them.
    presets: Vec<Preset>,
    chosen_preset: String,
    /// As typed so far, for saving one.
    preset_name: String,
    /// The toolkit's time at the last frame, in seconds, unless the game has been waiting since.
    last_frame: Option<f64>,
}

impl Window {
    /// Opens on the machine's match, or on the title page if it has a demonstration.
    pub fn new(context: &egui::Context, machine: Machine) -> Window {
        theme::install(context);
        let mut window = Window {
            preferences: Preferences::default(),
            keyboard: Keyboard::default(),
            events: VecDeque::new(),
            after_system_key: false,
            inspecting: false,
            studio: Studio::default(),
            shelf: Shelf::default(),
            stage: Stage::default(),
            captions: Captions::default(),
            round: machine.session.game().score().round(),
            records: Records::read(machine.host.store()).unwrap_or_default(),
            told_of_records: false,
            chosen_game: machine.session.game().setup(),
            pages: Pages::at_start(machine.session.purpose),
            listener: ListenerPane::default(),
            runs_under_panel: true,
            presets: Vec::new(),
            chosen_preset: String::new(),
            preset_name: String::new(),
            last_frame: None,
            machine,
        };
        window.settle_in();
        window
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Reads input, plays the ticks that are due and paints one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let had_input = !self.events.is_empty() || ui.input(|input| !input.events.is_empty());
        let intent = self.read_input(ui.ctx());
        let now = ui.input(|input| input.time);
        let elapsed = self.last_frame.map_or(0.0, |last| (now - last) as f32);
        self.captions.age(elapsed);
        if self.is_running() {
            self.play(elapsed);
        }
        if let Some(file) = ui.input(|input| {
            input.raw.dropped_files.last().map(|file| file.path().display().to_string())
        }) {
            self.watch(&file);
        }
        let busy = self.scout() | self.work_in_studio();
        self.notice_results();
        self.machine.keep(false);
        self.machine.warnings.drain(..).for_each(|warning| self.captions.warn(warning));

        let window = ui.max_rect();
        let mut room = self.room_beside_pages(window);
        if self.machine.session.viewing.is_some() {
            let bar;
            (room, bar) = room.split_top_bottom_at_y(room.bottom() - viewer::BAR_HEIGHT);
            self.show_replay_bar(ui, bar);
        }
        let placement = self.paint_game(ui, room);
        if self.shows_inspector() && inspector::show_panel(ui, pages::dock(window).1, &self.machine)
        {
            self.inspecting = false;
        }
        self.show_page(ui, window, intent);
        // Above the pages, whose doings it reports.
        let top = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("captions")));
        self.captions.paint(&top, &placement);

        let moving = busy
            || self.is_running() && self.machine.session.is_moving()
            || !self.captions.is_empty();
        self.last_frame = moving.then_some(now);
        // A page acts on input after it has been painted, so that needs one more frame.
        ui.ctx().request_repaint_after(if moving || had_input {
            Duration::ZERO
        } else {
            RESTING_FRAME
        });
    }
}

impl eframe::App for Window {
    /// This alone runs while the window is hidden. It asks for no frame, so the game waits.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.keyboard.release_all();
            self.last_frame = None;
            self.machine.keep(false);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.machine.keep(true);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}

fn is_full_screen(context: &egui::Context) -> bool {
    context.input(|input| input.viewport().fullscreen) == Some(true)
}

fn set_full_screen(context: &egui::Context, on: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(on));
}
