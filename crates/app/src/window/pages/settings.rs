//! The player's preferences.

use super::{Page, heading};
use crate::preferences::{Path, TEXT_SIZES, along};
use crate::window::Window;
use crate::window::menu::{Menu, cycle};

impl Window {
    pub(super) fn settings_page(&mut self, menu: &mut Menu) {
        heading(menu, "Settings");
        if menu.action("Controls", "Rebind keys and gamepads, and test them.") {
            self.pages.open(Page::Controls);
        }
        let mut full_screen = self.is_full_screen(menu.ui.ctx());
        if self.kiosk.is_none() && menu.switch("Full screen", &mut full_screen, "") {
            self.set_full_screen(menu.ui.ctx(), full_screen);
        }
        let preferences = &mut self.preferences;
        if let Some(steps) = menu.choice(
            "Game speed",
            &format!("×{}", preferences.speed),
            "From a quarter of the original's to four times.",
        ) {
            preferences.change_speed(steps);
        }
        if let Some(steps) = menu.choice(
            "Text size",
            &format!("{}%", preferences.text_size),
            "Of the menus and the score.",
        ) {
            preferences.text_size = along(&TEXT_SIZES, preferences.text_size, steps);
        }
        let volume = preferences.volume;
        if let Some(steps) = menu.choice(
            "Volume",
            &format!("{volume}%"),
            "Of the Lisp Machine's death tones and bell, and any other sounds.",
        ) {
            preferences.volume = volume.saturating_add_signed(10 * steps as i32).min(100);
            self.machine
                .host
                .sound(spacewar_rules::lisp_machine::BELL, preferences.volume as f32 / 100.0);
        }
        let hint = "A dotted line where each ship will drift. Training is any game with viscosity.";
        if let Some(steps) = menu.choice("Predicted path", preferences.path.name(), hint) {
            preferences.path = *cycle(&Path::ALL, &preferences.path, steps);
        }
        let look = &mut preferences.look;
        for (label, on, hint) in [
            (
                "Score and supplies",
                &mut preferences.status,
                "Wins, fuel, torpedoes, keys and the cause of each death.",
            ),
            (
                "Reduced motion",
                &mut preferences.reduced_motion,
                "No flicker, and no flash with the bell. A browser can ask for this too.",
            ),
            (
                "Smooth motion",
                &mut look.smooth,
                "Glide between ticks. Off shows only what the machine drew.",
            ),
            (
                "PDP-1 sounds",
                &mut preferences.pdp1_sounds,
                "A few quiet ones of ours. The original was silent.",
            ),
            (
                "PDP-1 flicker",
                &mut look.flicker,
                "Flash each dot once a tick, as the tube did. This strobes.",
            ),
            (
                "PDP-1 uneven pace",
                &mut preferences.uneven_pace,
                "Slow down with each torpedo and explosion, as the machine did.",
            ),
            ("Lisp Machine dark", &mut look.dark, "White on black."),
        ] {
            menu.switch(label, on, hint);
        }
        self.back_row(menu);
    }
}
