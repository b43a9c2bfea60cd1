//! The game's window, which is the same on every platform.

mod captions;
mod menu;
mod pages;
mod play;
mod stage;
mod status;
mod theme;

use std::collections::VecDeque;

use eframe::egui::{self, Ui, ViewportCommand};
use spacewar_rules::{PerShip, Setup};

use self::captions::Captions;
use self::pages::{Page, Pages};
use self::stage::Stage;
use crate::host::Host;
use crate::input::{Bindings, Intent, Keyboard, Shortcut};
use crate::preferences::Preferences;
use crate::session::Session;

/// What the window opens on.
pub struct Opening {
    /// The game that the menu offers first.
    pub setup: Setup,
    /// Whether every match keeps that seed, and does not take a new one.
    pub seed_given: bool,
    /// If given, the menu is skipped.
    pub pilots: Option<PerShip<String>>,
}

pub struct Window {
    host: Box<dyn Host>,
    preferences: Preferences,
    bindings: Bindings,
    keyboard: Keyboard,
    /// Moves in a menu. One is made in each frame, so that quick keys act on the page that they meant.
    intents: VecDeque<Intent>,
    /// The next match.
    setup: Setup,
    seed_given: bool,
    /// The match, or what plays behind the title page.
    session: Session,
    stage: Stage,
    captions: Captions,
    pages: Pages,
    /// The toolkit's time at the last frame, in seconds, unless the game has been waiting since.
    last_frame: Option<f64>,
}

impl Window {
    pub fn new(context: &egui::Context, host: Box<dyn Host>, opening: Opening) -> Window {
        theme::install(context);
        let preferences = Preferences::default();
        let mut window = Window {
            host,
            bindings: Bindings::default(),
            keyboard: Keyboard::default(),
            intents: VecDeque::new(),
            session: Session::new(opening.setup.clone(), PerShip::default()),
            setup: opening.setup,
            seed_given: opening.seed_given,
            stage: Stage::new(preferences.look),
            captions: Captions::default(),
            pages: Pages::at(Page::Title),
            last_frame: None,
            preferences,
        };
        match opening.pilots {
            Some(pilots) => window.start_match(pilots),
            None => window.show_title(),
        }
        window
    }

    /// The match, or what plays behind the title page.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Reads input, plays the ticks that are due and paints one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.read_input(ui.ctx());
        let now = ui.input(|input| input.time);
        let elapsed = self.last_frame.map_or(0.0, |last| (now - last) as f32);
        self.captions.age(elapsed);
        if self.is_running() {
            self.play(elapsed);
        }
        self.keep_match(false);

        let room = self.room_beside_pages(ui.max_rect());
        self.paint_game(ui, room);
        let (depth, intent) = (self.pages.depth(), self.intents.pop_front());
        self.show_page(ui, intent);

        let moving = self.is_running() || !self.captions.is_empty();
        self.last_frame = moving.then_some(now);
        if moving || intent.is_some() || depth != self.pages.depth() {
            ui.ctx().request_repaint();
        }
    }

    fn read_input(&mut self, context: &egui::Context) {
        for event in context.input(|input| input.events.clone()) {
            self.keyboard.read(&event, self.pages.is_empty());
            match (Shortcut::of(&event), Intent::of(&event)) {
                (Some(shortcut), _) => self.take_shortcut(shortcut, context),
                (_, Some(Intent::Back)) if self.pages.is_empty() => self.pages.open(Page::Pause),
                (_, Some(intent)) if !self.pages.is_empty() => self.intents.push_back(intent),
                _ => {}
            }
        }
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &egui::Context) {
        match shortcut {
            Shortcut::Pause if self.pages.is_empty() || self.pages.top() == Some(Page::Pause) => {
                self.pages.toggle(Page::Pause);
            }
            Shortcut::NextRound if self.pages.is_empty() => self.next_round(),
            Shortcut::Pause | Shortcut::NextRound => {}
            Shortcut::Slower | Shortcut::Faster => {
                self.preferences.change_speed(if shortcut == Shortcut::Faster { 1 } else { -1 });
                self.captions.announce(format!("Speed ×{}", self.preferences.speed));
            }
            Shortcut::Status => self.preferences.status ^= true,
            Shortcut::Help => self.pages.toggle(Page::Help),
            Shortcut::FullScreen => set_full_screen(context, !is_full_screen(context)),
        }
    }
}

impl eframe::App for Window {
    /// This alone runs while the window is hidden. It asks for no frame, so the game waits.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.keyboard.release_all();
            self.last_frame = None;
            self.keep_match(false);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.keep_match(true);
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
