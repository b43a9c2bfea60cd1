//! The first page: choose a game and start it.

use eframe::egui::ViewportCommand;
use spacewar_rules::{PerShip, Preset, RuleSet, Setup};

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
            self.start_match(PerShip::from_fn(|_| "human".to_owned()));
        }
        menu.gap();
        self.machine_row(menu);
        self.preset_row(menu);
        menu.gap();
        self.settings_and_help_rows(menu);
        if cfg!(not(target_arch = "wasm32")) && menu.action("Quit", "") {
            menu.ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn machine_row(&mut self, menu: &mut Menu) {
        let rules = self.setup.rules();
        if let Some(steps) = menu.choice("Machine", rules.title(), words::introduce(rules)) {
            // A seed means something else to each machine.
            self.seed_given = false;
            self.setup = Setup::new(*cycle(&RuleSet::ALL, &rules, steps));
            self.show_title();
        }
    }

    fn preset_row(&mut self, menu: &mut Menu) {
        let presets = self.setup.rules().presets();
        let current = presets.iter().find(|preset| self.with_preset(preset) == self.setup);
        let (name, summary) =
            current.map_or(("custom", "The values that you set."), |is| (is.name, is.summary));
        if let Some(steps) = menu.choice("Preset", name, summary) {
            self.setup = self
                .with_preset(current.map_or(&presets[0], |current| cycle(presets, current, steps)));
            self.show_title();
        }
    }

    fn with_preset(&self, preset: &Preset) -> Setup {
        let mut setup = self.setup.clone();
        setup.extend(self.setup.settings().iter().map(|setting| setting.parameter().reset()));
        setup.extend(preset.settings());
        setup
    }
}
