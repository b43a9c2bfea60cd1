//! The Lisp Machine's row, sweep, cycle and font.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use spacewar_display::Bitmap;
use spacewar_rules::lisp_machine::{Game, UNITS_PER_DOT};
use spacewar_rules::{Event, Glyph, Rules, Scene};

use super::part;
use crate::picture::Picture;
use crate::window::stage::Placement;
use crate::window::theme::{self, ALARM, BRIGHT, DIM, GLOW, RAISED, RULE, SMALL, TEXT};

/// The most pairs that are drawn. A crowd can make thousands.
const PAIRS: usize = 200;
/// Inks that read on white and on black.
const CIRCLE: Color32 = Color32::from_rgb(214, 84, 56);
const PAIR: Color32 = Color32::from_rgb(150, 104, 224);

pub fn overlay(painter: &Painter, placement: &Placement, game: &Game, scene: &Scene) {
    let parameters = game.parameters();
    for sprite in &scene.sprites {
        let radius = match sprite.glyph {
            Glyph::Torpedo => parameters.torp_radius,
            Glyph::Sun => parameters.sun_radius,
            Glyph::Ship(..) => parameters.ship_radius,
        };
        let radius = radius as f32 / UNITS_PER_DOT as f32 * placement.scale;
        painter.circle_stroke(
            placement.locate(sprite.motion.centre),
            radius,
            Stroke::new(1.0, CIRCLE),
        );
    }
    for pair in scene.tested.iter().take(PAIRS) {
        let stroke = Stroke::new(if pair.touched { 3.0 } else { 1.0 }, PAIR);
        painter.line_segment(pair.places.map(|place| placement.locate(place)), stroke);
    }
}

pub fn panel(ui: &mut Ui, game: &Game, picture: &Picture) {
    row(ui, game, &picture.scene);
    cycle(ui, game, &picture.scene);
    font(ui, picture);
}

fn row(ui: &mut Ui, game: &Game, scene: &Scene) {
    let sentence = "The bodies are sorted by x, and each is compared only with those just to its right, or with \
        all if it is near the left edge. A pair touches when its circles do, or nearly.";
    let rect = part(ui, "The row and the sweep", sentence, 74.0);
    let (painter, arena, level) =
        (ui.painter_at(rect.expand(6.0)), game.arena(), rect.top() + 34.0);
    let x = |dots: f32| rect.left() + rect.width() * (dots - arena.corner.x) / arena.size.x;
    painter.hline(rect.x_range(), level, Stroke::new(1.0, RULE));
    for pair in scene.tested.iter().take(PAIRS) {
        let [from, to] = pair.places.map(|place| x(place.x));
        let top = level - 14.0 - (to - from).abs().min(180.0) / 10.0;
        let bracket =
            vec![pos2(from, level - 5.0), pos2(from, top), pos2(to, top), pos2(to, level - 5.0)];
        painter.line(bracket, Stroke::new(1.2, if pair.touched { ALARM } else { PAIR }));
    }
    for sprite in &scene.sprites {
        let at = pos2(x(sprite.motion.centre.x), level);
        let (name, colour) = match sprite.glyph {
            Glyph::Torpedo => ("", TEXT),
            Glyph::Sun => ("sun", BRIGHT),
            Glyph::Ship(seat, _) => (game.rule_set().ship_name(seat), theme::ship_colour(seat)),
        };
        painter.circle_filled(at, if name.is_empty() { 2.0 } else { 4.0 }, colour);
        painter.text(
            at + vec2(0.0, 6.0),
            Align2::CENTER_TOP,
            name,
            theme::font(SMALL - 2.0),
            colour,
        );
    }
    let bodies = scene.sprites.len();
    let text = format!(
        "{bodies} bodies: {} of {} pairs tested",
        scene.tested.len(),
        bodies * bodies.saturating_sub(1) / 2
    );
    painter.text(rect.left_bottom(), Align2::LEFT_BOTTOM, text, theme::font(SMALL), TEXT);
}

fn cycle(ui: &mut Ui, game: &Game, scene: &Scene) {
    let count = |wanted: fn(&Event) -> bool, what: &str| {
        Some(scene.events.iter().filter(|event| wanted(event)).count())
            .filter(|&count| count > 0)
            .map(|count| format!("{count} {what}"))
    };
    let mut soonest = None::<u32>;
    game.each_torpedo(|torpedo| {
        soonest = Some(soonest.map_or(torpedo.ticks_left, |least| least.min(torpedo.ticks_left)))
    });
    let touched = scene.tested.iter().filter(|pair| pair.touched).count();
    let phases = [
        ("Countdown", game.countdown().map(|cycles| format!("new round in {cycles}"))),
        (
            "Controls",
            count(|event| matches!(event, Event::Fired(_)), "fired")
                .or(count(|event| matches!(event, Event::Jumped(_)), "jumped")),
        ),
        ("Hyperspace returns", count(|event| matches!(event, Event::Returned(_)), "returned")),
        ("Expiry", soonest.map(|cycles| format!("next in {}", cycles + 1))),
        ("Exhaustion", count(|event| matches!(event, Event::Exhausted), "bell")),
        ("Collisions", (touched > 0).then(|| format!("{touched} touched"))),
        (
            "Move, thrust, turn, gravity",
            Some(format!(
                "{} moved",
                scene.sprites.iter().filter(|sprite| sprite.glyph != Glyph::Sun).count()
            )),
        ),
    ];
    let title = format!("Cycle {}", game.round_ticks().saturating_sub(1));
    let sentence = "Ten times a second these happen in this order. Gravity comes last, so it bends the next cycle's path.";
    let rect = part(ui, &title, sentence, 16.0 * phases.len() as f32);
    for (place, (name, doing)) in phases.into_iter().enumerate() {
        let (text, colour) = (
            format!("{} {name:<29}{}", place + 1, doing.as_deref().unwrap_or("")),
            if doing.is_some() { TEXT } else { DIM },
        );
        ui.painter().text(
            rect.min + vec2(0.0, 16.0 * place as f32),
            Align2::LEFT_TOP,
            text,
            theme::font(SMALL),
            colour,
        );
    }
}

fn font(ui: &mut Ui, picture: &Picture) {
    const ACROSS: usize = 16;
    let side = ((ui.available_width() - 8.0) / ACROSS as f32).floor();
    let sentence = "All the artwork is one font. A ship turns by changing character, and each is drawn by XOR, so \
        drawing it again erases it. Those on the screen are boxed.";
    let rect = part(ui, "The sprite font", sentence, 5.0 * side);
    let (dot, mut ink) =
        ((side - 2.0).min(Bitmap::SIDE as f32) / Bitmap::SIDE as f32, Mesh::default());
    // The ships' 64 fill four rows, and the torpedo and the sun come after.
    for (place, glyph) in Glyph::all().skip(2).chain(Glyph::all().take(2)).enumerate() {
        let cell = Rect::from_min_size(
            rect.min + vec2((place % ACROSS) as f32, (place / ACROSS) as f32) * side,
            vec2(side, side),
        );
        let used = picture.scene.sprites.iter().any(|sprite| sprite.glyph == glyph);
        if used {
            ui.painter().rect(cell, 3.0, RAISED, Stroke::new(1.0, GLOW), StrokeKind::Inside);
        }
        let corner: Pos2 = (cell.center() - vec2(dot, dot) * Bitmap::SIDE as f32 / 2.0).round();
        for [x, y] in picture.monitor.font().bitmap(glyph).dots() {
            ink.add_colored_rect(
                Rect::from_min_size(corner + vec2(x as f32, y as f32) * dot, vec2(dot, dot)),
                if used { BRIGHT } else { DIM },
            );
        }
    }
    ui.painter().add(ink);
}
