//! The game's window, which is the same on every platform.

#[cfg(feature = "window")]
mod app;
mod captions;
mod coach;
mod input;
mod inspector;
mod kiosk;
mod listener;
mod menu;
mod pages;
mod path;
mod platform;
mod play;
mod preferring;
mod room;
mod scoring;
mod shortcuts;
mod slider;
mod stage;
mod status;
mod studio;
mod theme;
mod touch;
mod viewer;

use std::collections::VecDeque;
use std::time::Duration;

use egui::{self, Event, Id, LayerId, Order, Ui};
use spacewar_rules::{Preset, Rules, Setup};

use self::captions::Captions;
use self::kiosk::Kiosk;
use self::listener::ListenerPane;
use self::pages::{Pages, Rebinding, Shelf};
use self::room::RoomNotes;
use self::stage::Stage;
use self::studio::Studio;
use self::touch::TouchScreen;
use crate::input::{Pads, Switches};
use crate::machine::Machine;
use crate::preferences::Preferences;
use crate::records::Records;

/// A waiting game still gets a frame this often, in which the last of its recording is written.
const RESTING_FRAME: Duration = Duration::from_secs(1);

/// A pad cannot wake the window, so while one is plugged in it is read this often.
const PAD_FRAME: Duration = Duration::from_millis(50);

pub struct Window {
    machine: Machine,
    preferences: Preferences,
    /// As the settings file has them.
    saved_preferences: Preferences,
    kiosk: Option<Kiosk>,
    switches: Switches,
    pads: Pads,
    rebinding: Rebinding,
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
            saved_preferences: Preferences::default(),
            kiosk: machine.kiosk.map(|_| {
                Kiosk::new(machine.session.setup(), machine.picture.monitor.font().clone())
            }),
            switches: Switches::default(),
            pads: Pads::default(),
            rebinding: Rebinding::default(),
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
        window.load_preferences();
        window.heed_preferences(context);
        window.settle_in();
        window.show_placard();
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

    /// Takes the place of a frame while the window is hidden. The game waits, and only a room needs attention.
    pub fn wait_unseen(&mut self, context: &egui::Context) {
        self.switches.release_all();
        self.last_frame = None;
        if self.machine.session.online.is_some() {
            self.attend(true);
            context.request_repaint_after(RESTING_FRAME / 4);
        }
        self.machine.keep(false);
    }

    /// Reads input, plays the ticks that are due and paints one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let now = ui.input(|input| input.time);
        let scouting = self.scout();
        self.read_pads(now);
        let had_input = !self.events.is_empty() || ui.input(|input| !input.events.is_empty());
        let intent = self.read_input(ui.ctx(), now);
        self.mind_kiosk(ui.ctx(), now);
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
        let busy = scouting | self.work_in_studio() | self.machine.session.online.is_some();
        self.notice_results();
        self.machine.keep(false);
        self.machine.warnings.drain(..).for_each(|warning| self.captions.warn(warning));

        let mut window = ui.max_rect();
        if self.machine.session.viewing.is_some() {
            let bar;
            (window, bar) = window.split_top_bottom_at_y(window.bottom() - viewer::BAR_HEIGHT);
            self.show_replay_bar(ui, bar);
        }
        let room = self.room_beside_pages(window);
        let room = self.lay_out_buttons(room);
        let placement = self.paint_game(ui, room);
        self.show_buttons(ui, room, placement.rect);
        if self.shows_inspector() && inspector::show_panel(ui, pages::dock(window).1, &self.machine)
        {
            self.inspecting = false;
        }
        self.show_page(ui, window, intent);
        self.heed_preferences(ui.ctx());
        // Above the pages, whose doings it reports.
        let top = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("captions")));
        self.captions.paint(
            &top,
            &placement,
            if self.pages.is_empty() { placement.rect } else { window },
        );

        let moving = busy
            || self.is_running() && self.machine.session.is_moving()
            || !self.captions.is_empty();
        self.last_frame = moving.then_some(now);
        // A page acts on input after it has been painted, so that needs one more frame.
        ui.ctx().request_repaint_after(if moving || had_input {
            Duration::ZERO
        } else if !self.pads.is_empty() {
            PAD_FRAME
        } else {
            RESTING_FRAME
        });
    }
}
