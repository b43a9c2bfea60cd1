//! The buttons on a touch screen, and the fingers on them.

use egui::{
    Align2, Event, Painter, Pos2, Rect, Stroke, StrokeKind, TouchId, TouchPhase, epaint::TextShape,
    pos2, vec2,
};
use spacewar_rules::{Controls, PerShip, Seat};

use super::theme::{self, BRIGHT, NIGHT, PANEL};
use crate::input::{Bindings, CONTROLS};

/// The gap between buttons, and by how much a finger may miss one.
const GAP: f32 = 8.0;
const REACH: f32 = 22.0;

#[derive(Default)]
pub struct TouchScreen {
    fingers: Vec<(TouchId, Pos2)>,
    buttons: Vec<Button>,
}

struct Button {
    rect: Rect,
    seat: Seat,
    /// In [`CONTROLS`].
    control: usize,
    /// For a player across the table.
    inverted: bool,
}

impl TouchScreen {
    /// Follows the fingers, and tells whether the event was one of theirs.
    pub fn read(&mut self, event: &Event) -> bool {
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                let known = self.fingers.extract_if(.., |finger| finger.0 == id).count() > 0;
                // A finger that came down on a menu steers nothing.
                if phase == TouchPhase::Start && !self.buttons.is_empty()
                    || phase == TouchPhase::Move && known
                {
                    self.fingers.push((id, pos));
                }
            }
            Event::WindowFocused(false) => self.fingers.clear(),
            _ => return false,
        }
        true
    }

    /// A finger holds the nearest button, so it can slide from one to the next.
    pub fn held(&self) -> PerShip<Controls> {
        let mut held = PerShip::<Controls>::default();
        for &(_, finger) in &self.fingers {
            let distance = |button: &&Button| button.rect.distance_to_pos(finger);
            let nearest = self
                .buttons
                .iter()
                .filter(|it| distance(it) <= REACH)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            nearest.into_iter().for_each(|button| held[button.seat] |= CONTROLS[button.control].0);
        }
        held
    }

    /// Places buttons for these seats' players, and gives the room that is left for the game.
    pub fn lay_out(&mut self, room: Rect, seats: &[Seat]) -> Rect {
        self.buttons.clear();
        let (unit, upright) =
            ((room.size().min_elem() / 5.0).clamp(48.0, 96.0), room.height() > room.width());
        let inner = room.shrink(GAP);
        // In units, from the bottom left corner or, if negative, to the bottom right one.
        let place = |[x, y, width, height]: [f32; 4]| {
            let left = if x < 0.0 { inner.right() } else { inner.left() } + x * unit;
            Rect::from_min_size(
                pos2(left, inner.bottom() - (y + height) * unit),
                vec2(width, height) * unit,
            )
            .shrink(GAP / 2.0)
        };
        let two_hands = [
            [0.0, 0.0, 1.1, 1.3],
            [1.1, 0.0, 1.1, 1.3],
            [-2.2, 0.0, 1.1, 1.3],
            [-1.1, 0.0, 1.1, 1.3],
            [-1.1, 1.4, 1.1, 0.7],
        ];
        let one_corner = [
            [0.0, 0.0, 1.0, 1.0],
            [1.0, 0.0, 1.0, 1.0],
            [0.0, 1.0, 1.0, 1.0],
            [1.0, 1.0, 1.0, 1.0],
            [0.5, 2.0, 1.0, 0.6],
        ];
        for (number, &seat) in seats.iter().enumerate() {
            let (cornered, inverted) = (seats.len() == 2 && !upright, number == 1 && upright);
            for (control, mut spot) in
                if cornered { one_corner } else { two_hands }.into_iter().enumerate()
            {
                spot[0] -= if cornered { 2.0 * number as f32 } else { 0.0 };
                let turned = |corner: Pos2| {
                    if inverted { room.center() - (corner - room.center()) } else { corner }
                };
                let rect = Rect::from_two_pos(turned(place(spot).min), turned(place(spot).max));
                self.buttons.push(Button { rect, seat, control, inverted });
            }
        }
        let strip = |wanted: bool| if wanted && upright { 2.1 * unit + GAP } else { 0.0 };
        room.with_max_y(room.bottom() - strip(!seats.is_empty()))
            .with_min_y(room.top() + strip(seats.len() == 2))
    }

    /// Takes the buttons away while a page is over them.
    pub fn put_away(&mut self) {
        *self = TouchScreen::default();
    }

    pub fn paint(&self, painter: &Painter, bindings: &Bindings) {
        let held = self.held();
        for &Button { rect, seat, control, inverted } in &self.buttons {
            let (colour, down) =
                (theme::ship_colour(seat), held[seat].contains(CONTROLS[control].0));
            let (fill, ink) =
                if down { (colour, NIGHT) } else { (PANEL.gamma_multiply(0.8), BRIGHT) };
            painter.rect(
                rect,
                14.0,
                fill,
                Stroke::new(1.5, colour.gamma_multiply(0.6)),
                StrokeKind::Inside,
            );
            let label = &bindings.labels(seat)[control];
            let size = if label.chars().count() == 1 { 30.0 } else { theme::BODY };
            let galley = painter.layout_no_wrap(label.to_owned(), theme::font(size), ink);
            let text = TextShape::new(rect.center() - galley.size() / 2.0, galley, ink);
            painter.add(text.with_angle_and_anchor(
                if inverted { std::f32::consts::PI } else { 0.0 },
                Align2::CENTER_CENTER,
            ));
        }
    }
}
