//! What a lesson draws over the picture.

use egui::{Align2, Painter, Rect, Stroke, vec2};
use spacewar_rules::{Flight, Game, Rules, Seat};
use spacewar_school::{Attempt, Marker, Progress};

use super::stage::Placement;
use super::theme::{self, BRIGHT, GLOW, RULE, Words};
use crate::input::Bindings;
use crate::words;

pub fn paint(
    painter: &Painter,
    placement: &Placement,
    attempt: &Attempt,
    game: &Game,
    bindings: &Bindings,
) {
    let (painter, stroke) =
        (painter.with_clip_rect(placement.rect), Stroke::new(1.5, GLOW.gamma_multiply(0.7)));
    for marker in attempt.markers(game) {
        match marker {
            Marker::Ring { centre, radius } => drop(painter.circle_stroke(
                placement.locate(centre),
                radius * placement.scale,
                stroke,
            )),
            Marker::Arrow { from, to } => {
                theme::arrow(&painter, placement.locate(from), placement.locate(to), stroke)
            }
        }
    }
    if let Progress::Flying { task, done } = attempt.progress() {
        let (within, text) = (placement.rect.shrink(24.0), &words::with_keys(&task, bindings));
        // It moves out of the ship's way.
        let is_low = |flight: Flight| placement.locate(flight.position).y > within.bottom() - 110.0;
        let align = if game.ship(Seat::First).flight.is_some_and(is_low) {
            Align2::CENTER_TOP
        } else {
            Align2::CENTER_BOTTOM
        };
        let plate = theme::plate(
            &painter,
            within,
            align.pos_in_rect(&within),
            align,
            Words { text, size: theme::ROW, colour: BRIGHT },
        );
        let bar = |share: f32| {
            Rect::from_min_size(plate.center_bottom() + vec2(-90.0, 8.0), vec2(180.0 * share, 3.0))
        };
        painter.rect_filled(bar(1.0), 1.5, RULE);
        painter.rect_filled(bar(done), 1.5, GLOW);
    }
}
