//! The pages that open over the game or beside it.

mod controls;
mod help;
mod online;
mod parameters;
mod pause;
mod placard;
mod replays;
mod result;
mod school;
mod settings;
mod stack;
mod title;

pub use controls::Rebinding;
use egui::{
    Align, Align2, Area, Button, Color32, Frame, Id, Layout, Margin, Rect, Stroke, Ui, UiBuilder,
    vec2,
};
pub use replays::Shelf;
pub use stack::{Page, Pages};

use super::Window;
use super::menu::{Cursor, Menu};
use super::theme::{self, DIM, PANEL, RULE, SMALL};
use crate::input::Intent;

/// The width of a page's rows.
const WIDTH: f32 = 380.0;
const PADDING: i8 = 24;
/// The width of a page that is docked at the side.
const DOCK: f32 = 470.0;

/// Divides the window between the game and a docked page.
pub fn dock(window: Rect) -> (Rect, Rect) {
    if window.width() > window.height() {
        window.split_left_right_at_x(window.right() - DOCK.min(window.width() * 0.6))
    } else {
        window.split_top_bottom_at_fraction(0.45)
    }
}

impl Window {
    /// Where the game goes. The title page stands beside it in a window that is wide enough.
    pub(super) fn room_beside_pages(&self, window: Rect) -> Rect {
        let column = WIDTH + 4.0 * f32::from(PADDING);
        if self.pages.iter().any(Page::is_docked) || self.shows_inspector() {
            return dock(window).0;
        }
        if self.in_match() || window.width() < 2.0 * column {
            return window;
        }
        let side = window.height().min(window.width() - column);
        let spare = (window.width() - column - side) / 2.0;
        let left = window.left_center() + vec2(spare + column, 0.0);
        Align2::LEFT_CENTER.anchor_size(left, vec2(side, side)).shrink(16.0)
    }

    pub(super) fn show_page(&mut self, ui: &mut Ui, window: Rect, intent: Option<Intent>) {
        let Some((place, page, mut cursor)) = self.pages.top_with_cursor() else { return };
        if page.is_docked() {
            self.show_docked(ui, dock(window).1, page, &mut cursor, intent);
        } else {
            self.show_floating(ui, window, page, &mut cursor, intent);
        }
        self.pages.remember(place, page, cursor);
        match intent {
            Some(Intent::Back) if page == Page::Pause => self.resume(),
            Some(Intent::Back) => self.pages.back(),
            _ => {}
        }
    }

    fn rows(&mut self, ui: &mut Ui, page: Page, cursor: &mut Cursor, intent: Option<Intent>) {
        Menu::show(ui, page, cursor, intent, |menu| match page {
            Page::Title => self.title_page(menu),
            Page::Pause => self.pause_page(menu),
            Page::Settings => self.settings_page(menu),
            Page::Help => self.help_page(menu),
            Page::Parameters => self.parameters_page(menu),
            Page::SavePreset => self.save_preset_page(menu),
            Page::School => self.school_page(menu),
            Page::Briefing => self.briefing_page(menu),
            Page::Result => self.result_page(menu),
            Page::Replays => self.replays_page(menu),
            Page::TakeOver => self.take_over_page(menu),
            Page::Film => self.film_page(menu),
            Page::Online => self.online_page(menu),
            Page::Room => self.room_page(menu),
            Page::Controls => self.controls_page(menu),
            Page::InputTest => self.input_test_page(menu),
            Page::Placard => self.placard_page(menu),
            Page::Listener => {}
        });
    }

    fn show_floating(
        &mut self,
        ui: &Ui,
        window: Rect,
        page: Page,
        cursor: &mut Cursor,
        intent: Option<Intent>,
    ) {
        let game = self.room_beside_pages(window);
        let (frame, centre) = if game.left() > window.left() && page != Page::Help {
            (Frame::NONE, game.left_center() - vec2(WIDTH / 2.0 + 56.0, 0.0))
        } else {
            ui.painter().rect_filled(window, 0.0, Color32::from_black_alpha(120));
            let frame = Frame::new().fill(PANEL).stroke(Stroke::new(1.0, RULE)).corner_radius(10);
            (frame, window.center())
        };
        let most = window.size() - vec2(2.0, 2.0) * (f32::from(PADDING) + 8.0);
        let width = if page == Page::Help { help::WIDTH } else { WIDTH }.min(most.x).max(1.0);
        let area = Area::new(Id::unique(page)).pivot(Align2::CENTER_CENTER).fixed_pos(centre);
        area.default_size(window.size()).fade_in(false).show(ui.ctx(), |ui| {
            frame.inner_margin(Margin::same(PADDING)).show(ui, |ui| {
                ui.set_width(width);
                ui.set_max_height(most.y.max(1.0));
                self.rows(ui, page, cursor, intent);
            });
        });
    }

    fn show_docked(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        page: Page,
        cursor: &mut Cursor,
        intent: Option<Intent>,
    ) {
        ui.painter().rect(rect, 0.0, PANEL, Stroke::new(1.0, RULE), egui::StrokeKind::Outside);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(page).max_rect(rect.shrink(14.0)));
        let (title, hint) = match page {
            Page::Listener if self.machine.session.online.is_some() => {
                ("Listener", "An online game does not wait. Pause it first.")
            }
            Page::Listener if self.is_running() => ("Listener", "The game is running."),
            Page::Listener => ("Listener", "The game waits while you type."),
            _ => ("Parameters", "↑ ↓ choose, ← → change, Enter resets. Other keys still fly."),
        };
        ui.horizontal(|ui| {
            ui.label(theme::heading(title, theme::ROW));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut button = |words| {
                    ui.add(
                        Button::new(theme::text(words, SMALL, theme::TEXT))
                            .sense(egui::Sense::CLICK),
                    )
                    .clicked()
                };
                if button("Close (Esc)") {
                    self.pages.back();
                }
                let runs = &mut self.listener.listener.wishes.run_while_typing;
                *runs ^= page == Page::Listener && button(if *runs { "Wait" } else { "Run on" });
            });
        });
        ui.label(theme::text(hint, SMALL, DIM));
        ui.add_space(8.0);
        if page != Page::Listener {
            return self.rows(ui, page, cursor, intent);
        }
        let before = (self.in_match(), self.machine.session.rules());
        self.listener.show(ui, &mut self.machine);
        // A form can start a match, or another machine, or save a preset.
        if before != (self.in_match(), self.machine.session.rules()) {
            self.pages.close_all();
            self.pages.open(Page::Listener);
            self.settle_in();
        }
        if intent.is_some_and(|intent| matches!(intent, Intent::Confirm | Intent::Back)) {
            self.read_presets();
        }
    }

    /// The rows that the title page and the pause page share.
    fn common_rows(&mut self, menu: &mut Menu) {
        for (page, label, hint) in [
            (
                Page::Parameters,
                "Change the rules",
                "Sliders for gravity, thrust, torpedoes and everything else. Tab opens them in play.",
            ),
            (
                Page::Listener,
                "Lisp Listener",
                "Change the rules as the Lisp Machine's hackers did. The key below Esc opens it in play.",
            ),
            (Page::Settings, "Settings", "Controls, speed, picture and sound."),
            (Page::Help, "Help", "The keys, and how to stay alive."),
        ] {
            if (page != Page::Parameters || self.sets_the_rules()) && menu.action(label, hint) {
                self.pages.open(page);
            }
        }
        let hint = if self.machine.session.online.is_some() {
            "Whoever opens it can watch."
        } else {
            "It opens this game, with its rules and values."
        };
        if let Some(link) = self.link()
            && menu.action("Copy link", hint)
        {
            self.copy_link(menu.ui.ctx(), link);
        }
    }

    fn back_row(&mut self, menu: &mut Menu) {
        menu.gap();
        if menu.action("Back", "") {
            self.pages.back();
        }
    }
}

/// The game's own name, over the first page.
fn name_plate(menu: &mut Menu) {
    menu.indented(|ui| {
        ui.label(theme::heading("Spacewar!", (ui.available_width() / 7.4).clamp(8.0, 46.0)));
        ui.label(theme::text("Two ships, one sun, since 1962", theme::BODY, DIM));
    });
    menu.ui.add_space(24.0);
}

/// A page's name, in line with its rows.
fn heading(menu: &mut Menu, title: &str) {
    menu.indented(|ui| ui.label(theme::heading(title, theme::HEADING)));
    menu.ui.add_space(18.0);
}

/// Text above a page's rows.
fn paragraph(menu: &mut Menu, text: &str) {
    menu.indented(|ui| ui.label(theme::text(text, theme::BODY, theme::TEXT)));
    menu.ui.add_space(18.0);
}
