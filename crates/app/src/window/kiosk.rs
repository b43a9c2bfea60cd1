//! A window in a museum: it starts at any button, and forgets each visitor.

use egui::{Context, Event, Key, ViewportCommand};
use spacewar_display::SpriteFont;
use spacewar_rules::Setup;

use super::Window;
use super::pages::{Page, Pages};
use crate::input::pressed_key;
use crate::players::DEMONSTRATORS;
use crate::records::Records;
use crate::session::Purpose;

/// Seconds with no input after which a visitor is taken to have gone.
const IDLE: f64 = 60.0;
/// The operator's way out: these keys, held together for so many seconds.
const EXIT: ([Key; 2], f64) = ([Key::Escape, Key::F10], 5.0);

pub struct Kiosk {
    /// The operator's game and font.
    setup: Setup,
    font: SpriteFont,
    /// The toolkit's time at the last input, if there has been any since the placard went up.
    pub last_input: Option<f64>,
    /// Since when each of the operator's keys has been down.
    exit_keys: [Option<f64>; 2],
}

impl Kiosk {
    pub fn new(setup: Setup, font: SpriteFont) -> Kiosk {
        Kiosk { setup, font, last_input: None, exit_keys: [None; 2] }
    }

    /// Notes an event, and tells whether it is a press. A key that has stuck down counts only once.
    pub fn hear(&mut self, event: &Event, now: f64) -> bool {
        for (wanted, since) in EXIT.0.into_iter().zip(&mut self.exit_keys) {
            match *event {
                Event::Key { physical_key: Some(key), pressed, .. } if key == wanted => {
                    *since = pressed.then(|| since.unwrap_or(now))
                }
                Event::WindowFocused(false) => *since = None,
                _ => {}
            }
        }
        let pressed = pressed_key(event).is_some()
            || matches!(event, Event::PointerButton { pressed: true, .. });
        if pressed || matches!(event, Event::Touch { .. } | Event::MouseWheel { .. }) {
            self.last_input = Some(now);
        }
        pressed
    }
}

impl Window {
    pub(super) fn mind_kiosk(&mut self, context: &Context, now: f64) {
        let Some(kiosk) = &self.kiosk else { return };
        if kiosk.exit_keys.iter().all(|since| since.is_some_and(|since| now > since + EXIT.1)) {
            return context.send_viewport_cmd(ViewportCommand::Close);
        }
        if context.input(|input| input.viewport().close_requested()) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        if kiosk.last_input.is_some_and(|last| now > last + IDLE) {
            self.show_placard();
        }
    }

    /// Goes back to the operator's settings, game and font.
    pub(super) fn show_placard(&mut self) {
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.last_input = None;
        self.machine.picture.monitor.set_font(kiosk.font.clone());
        self.machine.begin(Purpose::Demonstration, kiosk.setup.clone(), DEMONSTRATORS);
        self.preferences = self.saved_preferences.clone();
        (self.records, self.listener, self.inspecting) =
            (Records::default(), Default::default(), false);
        (self.preset_name, self.runs_under_panel, self.rebinding) =
            (String::new(), true, Default::default());
        self.pages = Pages::default();
        self.pages.open(Page::Placard);
        self.settle_in();
    }

    /// Starts a visitor's first game. A browser goes full screen only at such a moment.
    pub(super) fn welcome_visitor(&mut self, context: &Context) {
        self.set_full_screen(context, true);
        match self.machine.kiosk.flatten() {
            Some(players) => self.begin(Purpose::Match, self.chosen_game(), players),
            None => self.play_the_computer(),
        }
    }
}
