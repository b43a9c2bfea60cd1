//! The keys, and enough of the rules to enjoy a first round.

use egui::{Align2, Rect, Sense, Ui, vec2};
use spacewar_rules::{RuleSet, Seat};

use super::heading;
use crate::input::{Bindings, CONTROLS, Shortcut};
use crate::window::Window;
use crate::window::menu::Menu;
use crate::window::theme::{self, BODY, DIM, SMALL, TEXT};

pub const WIDTH: f32 = 640.0;

fn advice(rules: RuleSet) -> [&'static str; 3] {
    let flying = "Shoot the other ship and stay alive until the round ends. Nothing slows you down: \
        to stop, turn round and thrust. Turn side-on to the sun and burn to get into orbit.";
    match rules {
        RuleSet::Pdp1 => [
            flying,
            "Torpedoes fly straight and can hit each other, or you. The sun throws a ship that it \
             catches to the corner. Opposite edges are joined.",
            "Hyperspace takes you somewhere at random. Each jump is likelier than the last to kill you.",
        ],
        RuleSet::System46 | RuleSet::System303 => [
            flying,
            "Torpedoes fall toward the sun too, and you can overtake your own. The sun throws what \
             it catches to the corner. A blinking wreck is still deadly.",
            "Hyperspace takes you somewhere at random, and kills you about one time in eight.",
        ],
    }
}

impl Window {
    pub(super) fn help_page(&mut self, menu: &mut Menu) {
        heading(menu, "Help");
        let rules = self.machine.session.rules();
        menu.indented(|ui| {
            for paragraph in advice(rules) {
                ui.label(theme::text(paragraph, BODY, TEXT));
                ui.add_space(10.0);
            }
            ui.add_space(8.0);
            self.ship_keys(ui, rules);
            ui.add_space(18.0);
            shortcut_keys(ui, &self.machine.bindings);
        });
        self.back_row(menu);
    }

    pub(super) fn ship_keys(&self, ui: &mut Ui, rules: RuleSet) {
        let column = |row: Rect, seat| {
            row.left_center() + vec2(row.width().min(380.0) / 3.0 * (seat as u8 + 1) as f32, 0.0)
        };
        let row = line(ui);
        for seat in Seat::BOTH {
            let (name, colour) = (rules.ship_name(seat), theme::ship_colour(seat));
            ui.painter().text(
                column(row, seat),
                Align2::LEFT_CENTER,
                name,
                theme::font(BODY),
                colour,
            );
        }
        for (place, (_, name)) in CONTROLS.into_iter().enumerate() {
            let row = line(ui);
            ui.painter().text(
                row.left_center(),
                Align2::LEFT_CENTER,
                name,
                theme::font(SMALL),
                DIM,
            );
            for seat in Seat::BOTH {
                theme::key_cap(
                    ui.painter(),
                    column(row, seat),
                    &self.machine.bindings.labels(seat)[place],
                );
            }
        }
    }
}

fn shortcut_keys(ui: &mut Ui, bindings: &Bindings) {
    const COLUMN: f32 = 200.0;
    for shortcuts in Shortcut::ALL.chunks(((ui.available_width() / COLUMN) as usize).max(1)) {
        let mut at = line(ui).left_center();
        for &(_, key, name) in shortcuts {
            theme::key_cap(ui.painter(), at, &bindings.name(key));
            ui.painter().text(
                at + vec2(44.0, 0.0),
                Align2::LEFT_CENTER,
                name,
                theme::font(SMALL),
                DIM,
            );
            at.x += COLUMN;
        }
    }
}

fn line(ui: &mut Ui) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover()).0
}
