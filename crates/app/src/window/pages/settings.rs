//! The player's preferences.

use super::heading;
use crate::preferences::Path;
use crate::window::Window;
use crate::window::menu::{Menu, cycle};

impl Window {
    pub(super) fn settings_page(&mut self, menu: &mut Menu) {
        heading(menu, "Settings");
        let preferences = &mut self.preferences;
        let speed = format!("×{}", preferences.speed);
        if let Some(steps) =
            menu.choice("Game speed", &speed, "From a quarter of the original's to four times.")
        {
            preferences.change_speed(steps);
        }
        let mut full_screen = self.is_full_screen(menu.ui.ctx());
        if menu.switch("Full screen", &mut full_screen, "") {
            self.set_full_screen(menu.ui.ctx(), full_screen);
        }
        let preferences = &mut self.preferences;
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
                "Smooth motion",
                &mut look.smooth,
                "Glide between ticks. Off shows only what the machine drew.",
            ),
            (
                "Sound",
                &mut preferences.sound,
                "The Lisp Machine's death tones and bell. The PDP-1 was silent.",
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
