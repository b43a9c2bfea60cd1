//! The view inside the machine. All that it shows is read from the game, or was told to the scene
//! by the tick itself.

mod flight;
mod lisp_machine;
mod pdp1;

use egui::{
    Align, Button, Layout, Painter, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    vec2,
};
use spacewar_display::Look;
use spacewar_rules::Game;

use super::menu::scroll_by_keys;
use super::stage::Placement;
use super::theme::{self, DIM, FLASH, PANEL, RULE, SMALL};
use crate::machine::Machine;

/// Draws over the picture.
pub fn paint_overlay(painter: &Painter, placement: &Placement, machine: &Machine, look: Look) {
    let (painter, scene) = (painter.with_clip_rect(placement.rect), &machine.picture.scene);
    match machine.session.game() {
        Game::Pdp1(game) => pdp1::overlay(&painter, placement, game),
        Game::LispMachine(game) => lisp_machine::overlay(&painter, placement, game, scene),
    }
    flight::overlay(&painter, placement, machine.session.game(), scene, look);
}

/// Shows the panel, and tells whether it was closed.
pub fn show_panel(ui: &mut Ui, rect: Rect, machine: &Machine) -> bool {
    ui.painter().rect(rect, 0.0, PANEL, Stroke::new(1.0, RULE), StrokeKind::Outside);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("inspector").max_rect(rect.shrink(14.0)));
    let closed = ui.horizontal(|ui| {
        ui.label(theme::heading("Inside the machine", theme::ROW));
        let close = Button::new(theme::text("Close (I)", SMALL, theme::TEXT)).sense(Sense::CLICK);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(close).clicked()).inner
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        scroll_by_keys(ui);
        match machine.session.game() {
            Game::Pdp1(game) => pdp1::panel(ui, game, &machine.picture.scene),
            Game::LispMachine(game) => lisp_machine::panel(ui, game, &machine.picture),
        }
        flight::panel(ui, &machine.picture.chart, machine.session.rules());
    });
    closed.inner
}

/// Begins a part with its title and its sentence, and gives the room for its figure.
fn part(ui: &mut Ui, title: &str, sentence: &str, height: f32) -> Rect {
    ui.add_space(10.0);
    ui.label(theme::text(title.to_uppercase(), SMALL, FLASH));
    ui.label(theme::text(sentence, SMALL, DIM));
    ui.allocate_exact_size(vec2(ui.available_width() - 8.0, height), Sense::hover()).0
}
