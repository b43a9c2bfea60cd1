//! The arrows on the ships, and the plots of their flight.

use egui::{Align2, Color32, Painter, Rect, Stroke, Ui, pos2, vec2};
use spacewar_display::Look;
use spacewar_rules::{Game, Glyph, RuleSet, Rules, Scene, Seat, Vector};

use super::part;
use crate::chart::{Chart, Reading};
use crate::window::path;
use crate::window::stage::Placement;
use crate::window::theme::{self, DIM, NIGHT, SMALL};

/// Inks that read on white and on black.
const THRUST: Color32 = Color32::from_rgb(228, 132, 30);
const GRAVITY: Color32 = Color32::from_rgb(208, 84, 190);

/// The window's points to which the engine's full thrust is drawn, and the longest arrow.
const FULL_THRUST: f32 = 60.0;
const LONGEST: f32 = 220.0;

pub fn overlay(painter: &Painter, placement: &Placement, game: &Game, scene: &Scene, look: Look) {
    let (rules, force) = (game.rule_set(), FULL_THRUST / game.arena().thrust.abs().max(1e-3));
    let second = rules.ticks_per_second() as f32 * placement.scale;
    for seat in Seat::BOTH {
        let Some(flight) = game.ship(seat).flight else { continue };
        // The Lisp Machine's picture is a cycle behind.
        let drawn = scene
            .sprites
            .iter()
            .find(|sprite| matches!(sprite.glyph, Glyph::Ship(whose, _) if whose == seat));
        let from = placement.locate(drawn.map_or(flight.position, |sprite| sprite.motion.centre));
        let arrows = [
            (flight.velocity * second, "v", path::ink(rules, seat, look)),
            (scene.thrust[seat] * force, "t", THRUST),
            (scene.gravity[seat] * force, "g", GRAVITY),
        ];
        for (Vector { x, y }, letter, colour) in
            arrows.into_iter().filter(|arrow| arrow.0.length() > 2.0)
        {
            let (way, length) = (vec2(x, y).normalized(), vec2(x, y).length().min(LONGEST));
            theme::arrow(painter, from, from + way * length, Stroke::new(1.6, colour));
            painter.text(
                from + way * (length + 9.0),
                Align2::CENTER_CENTER,
                letter,
                theme::font(SMALL),
                colour,
            );
        }
    }
}

pub fn panel(ui: &mut Ui, chart: &Chart, rules: RuleSet) {
    let seconds = Chart::TICKS as u32 / rules.ticks_per_second();
    let sentence = format!(
        "Arrow v is one second's travel; thrust t and gravity g, on one scale, are what change it. The dots show where \
         a ship will coast. Below are the last {seconds} seconds: nearer the sun is faster."
    );
    let (upper, lower) = part(ui, "Flight", &sentence, 150.0).split_top_bottom_at_fraction(0.5);
    plot(ui.painter(), upper, chart, rules, "distance from the sun, dots", |reading| {
        reading.distance
    });
    plot(ui.painter(), lower, chart, rules, "speed, dots a second", |reading| reading.speed);
}

fn plot(
    painter: &Painter,
    rect: Rect,
    chart: &Chart,
    rules: RuleSet,
    title: &str,
    measure: fn(Reading) -> f32,
) {
    let rect = rect.shrink2(vec2(0.0, 2.0));
    painter.rect_filled(rect, 4.0, NIGHT);
    let most =
        chart.readings.iter().flat_map(|both| both.0).flatten().map(measure).fold(1.0, f32::max);
    let first = Chart::TICKS - chart.readings.len();
    for seat in Seat::BOTH {
        let point = |(place, both): (usize, &spacewar_rules::PerShip<Option<Reading>>)| {
            let x =
                rect.left() + (rect.width() - 54.0) * (first + place) as f32 / Chart::TICKS as f32;
            Some(pos2(
                x,
                rect.bottom() - 3.0 - (rect.height() - 22.0) * measure(both[seat]?) / most,
            ))
        };
        let (points, colour): (Vec<_>, _) =
            (chart.readings.iter().enumerate().map(point).collect(), theme::ship_colour(seat));
        for run in points.split(Option::is_none) {
            painter.line(run.iter().flatten().copied().collect(), Stroke::new(1.3, colour));
        }
        if let Some(Some(now)) = points.last() {
            let align = [Align2::LEFT_BOTTOM, Align2::LEFT_TOP][seat as usize];
            painter.text(
                pos2(now.x + 4.0, now.y.min(rect.bottom() - 13.0)),
                align,
                rules.ship_name(seat),
                theme::font(SMALL - 2.0),
                colour,
            );
        }
    }
    painter.text(
        rect.min + vec2(6.0, 2.0),
        Align2::LEFT_TOP,
        format!("{title}: 0 to {most:.0}"),
        theme::font(SMALL - 1.0),
        DIM,
    );
}
