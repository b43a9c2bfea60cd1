//! Rebinding the controls, and the screen on which to try them.

use egui::{Align2, Key, Rect, Sense, Stroke, StrokeKind, vec2};
use spacewar_rules::Seat;

use super::{Page, heading, paragraph};
use crate::input::{Assignments, Button, CONTROLS};
use crate::window::Window;
use crate::window::menu::{Menu, cycle};
use crate::window::theme::{self, ALARM, BODY, NIGHT, RAISED, RULE, SMALL, TEXT};

/// A seat's keys, or with no seat the pads' buttons.
const BANKS: [Option<Seat>; 3] = [Some(Seat::First), Some(Seat::Second), None];

#[derive(Clone, Copy)]
pub struct Rebinding {
    bank: Option<Seat>,
    /// The control that is waiting for a key or a button.
    waiting: Option<usize>,
}

impl Default for Rebinding {
    fn default() -> Rebinding {
        Rebinding { bank: BANKS[0], waiting: None }
    }
}

impl Window {
    /// Gives a press to the control that is waiting for one, and tells whether any was. One of the
    /// wrong kind, Esc or Start leaves the control as it is.
    pub(in crate::window) fn rebind(&mut self, key: Option<Key>, button: Option<Button>) -> bool {
        let Some(control) =
            self.rebinding.waiting.take().filter(|_| self.pages.top() == Some(Page::Controls))
        else {
            return false;
        };
        let assigned = &mut self.preferences.controls;
        match (self.rebinding.bank, key, button) {
            (Some(seat), Some(key), _) if key != Key::Escape => assigned.keys[seat][control] = key,
            (None, _, Some(button)) if button != Button::Start => {
                assigned.buttons[control] = button
            }
            _ => {}
        }
        true
    }

    pub(super) fn controls_page(&mut self, menu: &mut Menu) {
        heading(menu, "Controls");
        let (rules, Rebinding { bank, waiting }, assigned) =
            (self.machine.session.rules(), self.rebinding, self.preferences.controls);
        let name = |bank: Option<Seat>| {
            bank.map_or("Gamepads".to_owned(), |seat| format!("{}'s keys", rules.ship_name(seat)))
        };
        if let Some(steps) = menu.choice(
            "Show",
            &name(bank),
            "A player who is alone can use either ship's keys, or any pad.",
        ) {
            self.rebinding = Rebinding { bank: *cycle(&BANKS, &bank, steps), waiting: None };
        }
        for (control, (_, label)) in CONTROLS.into_iter().enumerate() {
            let value = match bank {
                _ if waiting == Some(control) => "press it now".to_owned(),
                Some(seat) => self.machine.bindings.name(assigned.keys[seat][control]),
                None => assigned.buttons[control].label().to_owned(),
            };
            if menu.field(label, &value, "Choose it, then press what you want for it.") {
                self.rebinding.waiting = Some(control);
            }
            if let Some(other) = assigned.conflict(rules, bank, control) {
                menu.indented(|ui| {
                    ui.label(theme::text(format!("Conflict: this is also {other}"), SMALL, ALARM))
                });
            }
        }
        menu.gap();
        if menu.action(
            "Standard layout",
            "Two hands' worth of letters and arrows, and the pads' usual buttons.",
        ) {
            self.preferences.controls = Assignments::STANDARD;
        }
        if menu.action(
            "Lisp Machine layout",
            "A bank of shift keys at each end. Your desktop or browser may keep some for itself.",
        ) {
            self.preferences.controls.keys = Assignments::LISP_MACHINE_KEYS;
        }
        if menu.action(
            "Test the controls",
            "Find keys that your keyboard drops when they are held together.",
        ) {
            self.pages.open(Page::InputTest);
        }
        self.back_row(menu);
    }

    pub(super) fn input_test_page(&mut self, menu: &mut Menu) {
        heading(menu, "Input test");
        paragraph(
            menu,
            "Hold controls together, as you would in a fight. If one goes dark, your keyboard cannot send that mixture: choose another key for it.",
        );
        let (bindings, rules) = (&self.machine.bindings, self.machine.session.rules());
        let held = self.switches.held(bindings);
        menu.indented(|ui| {
            let all =
                ui.allocate_exact_size(vec2(ui.available_width(), 6.0 * 36.0), Sense::hover()).0;
            for seat in Seat::BOTH {
                let (width, colour) = (all.width() / 2.0, theme::ship_colour(seat));
                let cell = |row: usize| {
                    Rect::from_min_size(
                        all.min + vec2(width * f32::from(seat as u8), 36.0 * row as f32),
                        vec2(width, 36.0),
                    )
                    .shrink(3.0)
                };
                ui.painter().text(
                    cell(0).left_center(),
                    Align2::LEFT_CENTER,
                    rules.ship_name(seat),
                    theme::font(BODY),
                    colour,
                );
                for (row, ((control, name), label)) in
                    CONTROLS.into_iter().zip(bindings.labels(seat)).enumerate()
                {
                    let (mark, fill, ink) = if held[seat].contains(control) {
                        ("●", colour, NIGHT)
                    } else {
                        ("·", RAISED, TEXT)
                    };
                    let (rect, font) = (cell(row + 1), theme::font(SMALL));
                    ui.painter().rect(rect, 4.0, fill, Stroke::new(1.0, RULE), StrokeKind::Inside);
                    ui.painter().text(
                        rect.left_center() + vec2(8.0, 0.0),
                        Align2::LEFT_CENTER,
                        format!("{mark} {name}"),
                        font.clone(),
                        ink,
                    );
                    ui.painter().text(
                        rect.right_center() - vec2(8.0, 0.0),
                        Align2::RIGHT_CENTER,
                        label,
                        font,
                        ink,
                    );
                }
            }
        });
        menu.gap();
        if menu.action("Back (Esc or Start)", "") {
            self.pages.back();
        }
    }
}
