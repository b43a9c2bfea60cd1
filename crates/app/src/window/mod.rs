//! The game's window, which is the same on every platform.

mod captions;
mod coach;
mod input;
mod inspector;
mod listener;
mod menu;
mod pages;
mod path;
mod platform;
mod play;
mod room;
mod scoring;
mod slider;
mod stage;
mod status;
mod studio;
mod theme;
mod touch;
mod viewer;

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{self, Event, Id, LayerId, Order, Ui};
use spacewar_rules::{Preset, Rules, Setup};

use self::captions::Captions;
use self::listener::ListenerPane;
use self::pages::{Pages, Shelf};
use self::room::RoomNotes;
use self::stage::Stage;
use self::studio::Studio;
use self::touch::TouchScreen;
use crate::input::Switches;
use crate::machine::Machine;
use crate::preferences::Preferences;
use crate::records::Records;

/// A waiting game still gets a frame this often, in which the last of its recording is written.
const RESTING_FRAME: Duration = Duration::from_secs(1);

pub struct Window {
    machine: Machine,
    preferences: Preferences,
    switches: Switches,
    touch: TouchScreen,
    room: RoomNotes,
    room_in_address: bool,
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
            switches: Switches::default(),
            touch: TouchScreen::default(),
            room: RoomNotes::default(),
            room_in_address: false,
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
            chosen_game: machine.session.setup(),
            pages: Pages::at_start(machine.session.purpose),
            listener: ListenerPane::default(),
            runs_under_panel: true,
            presets: Vec::new(),
            chosen_preset: String::new(),
            preset_name: String::new(),
            last_frame: None,
            machine,
        };
        window.machine.bindings.touch =
            window.machine.host.browser().is_some_and(|browser| browser.is_touched());
        window.settle_in();
        if let Some(address) = window.machine.invitation.take() {
            window.go_online(Some(address));
        }
        window
    }

    /// Writes the rest of the match, as when the program is about to end.
    pub fn close(&mut self) {
        self.machine.keep(true);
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
        if self.machine.session.online.is_some() {
            self.attend(false);
        } else if self.is_running() {
            self.play(elapsed);
        }
        if let Some(file) =
            self.take_file(ui.ctx()).filter(|_| self.machine.session.online.is_none())
        {
            self.watch(&file);
        }
        let busy = self.scout() | self.work_in_studio() | self.machine.session.online.is_some();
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
        let room = self.lay_out_buttons(room);
        let placement = self.paint_game(ui, room);
        self.show_buttons(ui, room);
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
    /// This alone runs while the window is hidden. The game waits, and only a room needs attention.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.switches.release_all();
            self.last_frame = None;
            if self.machine.session.online.is_some() {
                self.attend(true);
                context.request_repaint_after(RESTING_FRAME / 4);
            }
            self.machine.keep(false);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}
