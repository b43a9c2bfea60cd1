//! The first page: choose a game and start it.

use eframe::egui::ViewportCommand;
use spacewar_rules::{Preset, RuleSet, Setup};

use crate::session::Purpose;
use crate::window::Window;
use crate::window::menu::{Menu, cycle};
use crate::window::theme::{self, DIM};
use crate::words;

impl Window {
    pub(super) fn title_page(&mut self, menu: &mut Menu) {
        menu.indented(|ui| {
            ui.label(theme::heading("Spacewar!", (ui.available_width() / 7.4).min(46.0)));
            ui.label(theme::text("Two ships, one sun, since 1962", theme::BODY, DIM));
        });
        menu.ui.add_space(30.0);

        if menu.action(
            "Two players",
            "Share the keyboard: W A S D and Space against the arrows and Enter.",
        ) {
            self.begin(Purpose::Match, self.machine.session.game().setup());
        }
        menu.gap();
        self.machine_row(menu);
        self.preset_row(menu);
        menu.gap();
        self.common_rows(menu);
        if cfg!(not(target_arch = "wasm32")) && menu.action("Quit", "") {
            menu.ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn machine_row(&mut self, menu: &mut Menu) {
        let rules = self.machine.session.rules();
        if let Some(steps) = menu.choice("Machine", rules.title(), words::introduce(rules)) {
            // The preset of the same name comes along, if the other machine has one.
            let next = *cycle(&RuleSet::ALL, &rules, steps);
            let name = self.current_preset().map(|preset| &preset.name);
            let namesake = next.presets().iter().find(|preset| Some(&preset.name) == name);
            self.begin(
                Purpose::Demonstration,
                namesake.map_or(Setup::new(next), |preset| preset.setup.clone()),
            );
        }
    }

    /// The first with the game's values, unless the one last chosen has them too.
    fn current_preset(&self) -> Option<&Preset> {
        let setup = self.machine.session.game().setup();
        let fitting = self.presets.iter().filter(|preset| preset.setup == setup);
        fitting.rev().max_by_key(|preset| preset.name == self.chosen_preset)
    }

    pub(super) fn preset_row(&mut self, menu: &mut Menu) {
        let current = self.current_preset();
        let (name, summary) =
            current.map_or(("custom", "The values that you set."), |is| (&is.name, is.summary));
        if let Some(steps) = menu.choice("Preset", name, summary) {
            let next = current
                .map_or(&self.presets[0], |current| cycle(&self.presets, current, steps))
                .clone();
            self.chosen_preset = next.name;
            if self.in_match() {
                self.adopt(&next.setup)
            } else {
                self.begin(Purpose::Demonstration, next.setup)
            }
        }
    }
}
