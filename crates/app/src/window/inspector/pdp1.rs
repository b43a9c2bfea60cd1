//! The PDP-1's table, octagons, outlines and time allowance.

use egui::{Align2, Painter, Rect, Shape, Stroke, Ui, pos2, vec2};
use spacewar_rules::pdp1::{Game, Workload};
use spacewar_rules::{Rules, Scene, Seat, Subject, Vector};

use super::part;
use crate::window::stage::Placement;
use crate::window::theme::{self, ALARM, BRIGHT, DIM, FLASH, GLOW, NIGHT, RULE, SMALL, TEXT};

const LINE: f32 = 15.0;

pub fn overlay(painter: &Painter, placement: &Placement, game: &Game) {
    let (radius, corner) = (game.parameters().collision_radius, game.parameters().collision_corner);
    let [far, near] =
        [radius, corner.min(radius)].map(|units| units as f32 / 256.0 * placement.scale);
    let corners = [
        (far, near),
        (near, far),
        (-near, far),
        (-far, near),
        (-far, -near),
        (-near, -far),
        (near, -far),
        (far, -near),
    ];
    for (slot, entry) in
        game.entries().into_iter().enumerate().filter_map(|(slot, entry)| Some((slot, entry?)))
    {
        let centre = placement.locate(entry.place);
        if entry.collides {
            painter.add(Shape::closed_line(
                corners.map(|(x, y)| centre + vec2(x, y)).to_vec(),
                Stroke::new(1.0, ALARM.gamma_multiply(0.7)),
            ));
        }
        painter.text(
            centre + vec2(far + 3.0, -far),
            Align2::LEFT_CENTER,
            slot.to_string(),
            theme::font(SMALL),
            DIM,
        );
    }
}

pub fn panel(ui: &mut Ui, game: &Game, scene: &Scene) {
    table(ui, game);
    allowance(ui, scene.workload);
    outlines(ui, game, scene);
}

fn table(ui: &mut Ui, game: &Game) {
    let sentence = "Each tick runs once down these slots. An object collides with any higher one whose centre is \
        inside its octagon, and then its own calculation moves it.";
    let rect = part(ui, "The table of objects", sentence, 13.0 * LINE);
    let write = |column: usize, row: usize, text: String, colour| {
        let at = rect.min + vec2(column as f32 * rect.width() / 2.0, row as f32 * LINE);
        ui.painter().text(at, Align2::LEFT_TOP, text, theme::font(SMALL - 1.0), colour);
    };
    (0..2).for_each(|column| write(column, 0, "   calculation size timer".to_owned(), DIM));
    for (slot, entry) in game.entries().into_iter().enumerate() {
        let (text, colour) = match entry {
            Some(it) => (
                format!("{slot:>2} {:<11}{:>5}{:>6}", it.calculation, it.size, it.countdown),
                if it.collides { TEXT } else { GLOW },
            ),
            None => (format!("{slot:>2} ·"), RULE.lerp_to_gamma(DIM, 0.4)),
        };
        write(slot / 12, 1 + slot % 12, text, colour);
    }
}

fn allowance(ui: &mut Ui, workload: Workload) {
    let sentence = "There is no clock. The program idles away whatever the sizes leave of 2048, so two ships \
        use it all and each torpedo slows the game.";
    let rect = part(ui, "The time allowance", sentence, 30.0);
    let x = |sizes: u32| rect.left() + rect.width() * (sizes as f32 / 2400.0).min(1.0);
    let bar =
        |from, to| Rect::from_x_y_ranges(x(from)..=x(to), rect.top() + 2.0..=rect.top() + 10.0);
    let (sizes, allowed) = (workload.sizes, Workload::ALLOWANCE);
    ui.painter().rect_filled(bar(0, allowed), 0.0, RULE);
    ui.painter().rect_filled(bar(0, sizes.min(allowed)), 0.0, FLASH);
    ui.painter().rect_filled(bar(allowed, sizes.max(allowed)), 0.0, ALARM);
    let text = format!(
        "sizes {sizes} of {allowed}: about {} ms on the PDP-1",
        workload.duration().as_millis()
    );
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, text, theme::font(SMALL), TEXT);
}

fn outlines(ui: &mut Ui, game: &Game, scene: &Scene) {
    /// The window's points to a screen point.
    const ZOOM: f32 = 2.8;
    let sentence = "One unit vector gives the thrust, the torpedo's course and the pen's two steps. Each digit \
        moves the pen aft (1), out (2), both (3), in (4) or aft and in (5); then it is all mirrored.";
    let rect = part(ui, "From unit vector to outline", sentence, 208.0);
    for seat in Seat::BOTH {
        let square = Rect::from_min_size(
            rect.min + vec2(0.0, 104.0 * seat as usize as f32),
            vec2(100.0, 100.0),
        );
        let (painter, made) = (ui.painter(), game.draughting(seat));
        painter.rect_filled(square, 4.0, NIGHT);
        let Some(figure) =
            scene.figures.iter().find(|figure| figure.subject == Subject::Outline(seat))
        else {
            continue;
        };
        let (arena, zoomed) =
            (game.arena(), |offset: Vector| square.center() + vec2(offset.x, offset.y) * ZOOM);
        let dots = &scene.dots[figure.dots.clone()];
        for (count, dot) in dots.iter().enumerate() {
            let colour = if count < dots.len() / 2 { BRIGHT } else { DIM };
            painter.circle_filled(
                zoomed(arena.offset(figure.motion.centre, dot.place())),
                1.1,
                colour,
            );
        }
        let origin = square.right_top() + vec2(34.0, 42.0);
        for (step, length, colour) in [
            (made.heading, 26.0, theme::ship_colour(seat)),
            (made.aft, 16.0, TEXT),
            (made.out, 16.0, ALARM),
        ] {
            theme::arrow(
                painter,
                origin,
                origin + vec2(step[0] as f32, -step[1] as f32).normalized() * length,
                Stroke::new(1.3, colour),
            );
        }
        let unit = made.heading.map(|component| component as f32 / 131_072.0);
        for (row, (text, colour)) in [
            (format!("unit vector ({:+.3}, {:+.3})", unit[0], unit[1]), theme::ship_colour(seat)),
            (format!("step aft    ({}, {})", made.aft[0], made.aft[1]), TEXT),
            (format!("step out    ({}, {})", made.out[0], made.out[1]), ALARM),
        ]
        .into_iter()
        .enumerate()
        {
            painter.text(
                pos2(origin.x + 38.0, square.top() + 18.0 + row as f32 * 17.0),
                Align2::LEFT_TOP,
                text,
                theme::font(SMALL),
                colour,
            );
        }
        painter.text(
            square.right_bottom() + vec2(10.0, -4.0),
            Align2::LEFT_BOTTOM,
            made.digits,
            theme::font(10.0),
            DIM,
        );
    }
}
