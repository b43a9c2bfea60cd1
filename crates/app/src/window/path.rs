//! The dotted line along which each ship will drift.

use egui::{Color32, Painter};
use spacewar_display::Look;
use spacewar_rules::{Game, PerShip, RuleSet, Rules, Seat, ShipState, Vector};

use super::stage::Placement;
use super::theme;

/// How far ahead it shows: in a fight, and in a lesson, where it must show most of an orbit.
pub const FIGHT_SECONDS: u32 = 6;
pub const LESSON_SECONDS: u32 = 30;
/// The least gap between two dots, in the window's points.
const SPACING: f32 = 7.0;

/// Where the ships will be after each tick if nobody touches a control, by the real rules. A path
/// ends with its ship or with the round.
pub fn predict(game: &Game, seconds: u32) -> PerShip<Vec<Vector>> {
    let (mut ahead, mut paths) = (game.clone(), PerShip::<Vec<Vector>>::default());
    for tick in 0..seconds * game.rule_set().ticks_per_second() {
        for seat in Seat::BOTH {
            let ship = ahead.ship(seat);
            let unbroken = ship.state == ShipState::Flying && paths[seat].len() == tick as usize;
            paths[seat].extend(ship.flight.filter(|_| unbroken).map(|flight| flight.position));
        }
        if ahead.round_is_over() {
            break;
        }
        ahead.step(PerShip::default(), &mut ());
    }
    paths
}

/// A ship's colour, dark enough for white paper where that is what it is drawn on.
pub fn ink(rules: RuleSet, seat: Seat, look: Look) -> Color32 {
    let on_paper = rules != RuleSet::Pdp1 && !look.dark;
    theme::ship_colour(seat).lerp_to_gamma(Color32::BLACK, if on_paper { 0.45 } else { 0.1 })
}

pub fn paint(
    painter: &Painter,
    placement: &Placement,
    game: &Game,
    seats: impl Iterator<Item = Seat>,
    seconds: u32,
    look: Look,
) {
    let (painter, paths) = (painter.with_clip_rect(placement.rect), predict(game, seconds));
    for seat in seats {
        let places = paths[seat].iter().map(|&place| placement.locate(place));
        let Some(mut last) = places.clone().next() else { continue };
        let ship = last;
        for (tick, place) in places.enumerate() {
            if place.distance(last) >= SPACING && place.distance(ship) > 14.0 * placement.scale {
                let strength = 0.9 - 0.6 * tick as f32 / paths[seat].len() as f32;
                painter.circle_filled(
                    place,
                    1.4,
                    ink(game.rule_set(), seat, look).gamma_multiply(strength),
                );
                last = place;
            }
        }
    }
}
