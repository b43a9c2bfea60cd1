//! The first page: choose a game and start it.

use egui::ViewportCommand;
use spacewar_pilots::Kind;
use spacewar_rules::{Preset, RuleSet, Seat, Setup};

use super::{Page, name_plate};
use crate::players::{DEMONSTRATORS, TWO_HUMANS};
use crate::preferences::MATCH_LENGTHS;
use crate::records::Record;
use crate::session::Purpose;
use crate::window::Window;
use crate::window::menu::{Menu, cycle};
use crate::words;

impl Window {
    pub(super) fn title_page(&mut self, menu: &mut Menu) {
        name_plate(menu);
        let opponent = self.preferences.opponent;
        let keys = |seat| words::keys(&self.machine.bindings, seat);
        let hints = if self.machine.bindings.touch {
            [
                "Turn with your left thumb; thrust and fire with your right.",
                "Share a tablet, with buttons at each end.",
            ]
            .map(str::to_owned)
        } else {
            let (first, second) = (keys(Seat::First), keys(Seat::Second));
            [format!("{first};\nor {second}."), format!("{first};\n{second}.")]
        };
        if menu.action("Play the computer", &hints[0]) {
            self.play_the_computer();
        }
        if menu.action("Two players", &hints[1]) {
            self.begin(Purpose::Match, self.chosen_game(), TWO_HUMANS);
        }
        if self.kiosk.is_none()
            && menu.action("Play online", "Send a friend a link. They need only a browser.")
        {
            if self.machine.host.browser().is_some() {
                self.go_online(None)
            } else {
                self.pages.open(Page::Online)
            }
        }
        if menu.action("Flight school", "Six short lessons, from turning to hyperspace.") {
            self.pages.open(Page::School);
        }
        if self.kiosk.is_none()
            && menu.action("Replays", "Watch, film or take over any match that you have played.")
        {
            self.open_shelf();
        }
        menu.gap();
        let record = self.records.against(self.machine.session.rules(), opponent);
        let record = if record == Record::default() {
            String::new()
        } else {
            words::record(record, opponent)
        };
        if let Some(steps) =
            menu.choice("Opponent", opponent.name(), &format!("{} {record}", opponent.summary()))
        {
            self.preferences.opponent = *cycle(&Kind::ALL, &opponent, steps);
        }
        self.machine_row(menu);
        self.preset_row(menu);
        let needed = self.preferences.wins_needed;
        let length = needed.map_or("endless".to_owned(), |wins| format!("first to {wins}"));
        if let Some(steps) = menu.choice("Match", &length, "The rounds that it takes to win.") {
            self.preferences.wins_needed = *cycle(&MATCH_LENGTHS, &needed, steps);
        }
        menu.gap();
        self.common_rows(menu);
        if self.kiosk.is_none() && self.machine.host.browser().is_none() && menu.action("Quit", "")
        {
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
                DEMONSTRATORS,
            );
        }
    }

    /// The first with the game's values, unless the one last chosen has them too.
    fn current_preset(&self) -> Option<&Preset> {
        let setup = self.machine.session.setup();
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
                self.begin(Purpose::Demonstration, next.setup, DEMONSTRATORS)
            }
        }
    }
}
