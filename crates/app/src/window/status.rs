//! The quiet display of each ship's score, supplies, fate and keys.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};
use spacewar_rules::{Game, PerShip, Rules, Seat, ShipState};

use super::theme::{self, ALARM, BRIGHT, DIM, RULE, SMALL};
use crate::input::{Bindings, CONTROLS};
use crate::players::Player;
use crate::session::Session;
use crate::words;

/// The width of a card beside the picture.
const BESIDE: f32 = 196.0;
/// The height of the cards above it.
const ABOVE: f32 = 92.0;
const MARGIN: f32 = 14.0;
const LINE: f32 = 19.0;

/// Where the picture and the two cards go.
pub struct Layout {
    pub picture: Rect,
    cards: PerShip<Rect>,
    /// Whether the cards are tall ones, beside the picture.
    pub beside: bool,
}

impl Layout {
    /// Puts the cards wherever they leave the picture larger. `aspect` is its width over its height.
    pub fn new(room: Rect, aspect: f32) -> Layout {
        let height = |within: Rect| within.height().min(within.width() / aspect);
        let between = room.shrink2(vec2(BESIDE, 0.0));
        let (strip, below) = room.split_top_bottom_at_y(room.top() + ABOVE);
        if height(between) >= height(below) {
            let picture =
                Rect::from_center_size(room.center(), vec2(aspect, 1.0) * height(between));
            let card = |left| {
                Rect::from_min_size(pos2(left, picture.top()), vec2(BESIDE, picture.height()))
            };
            let cards = PerShip::new(picture.left() - BESIDE, picture.right()).map(card);
            Layout { picture: between, cards, beside: true }
        } else {
            let (left, right) = strip.split_left_right_at_fraction(0.5);
            Layout { picture: below, cards: PerShip::new(left, right), beside: false }
        }
    }
}

pub fn paint(
    painter: &Painter,
    layout: &Layout,
    game: &Game,
    session: &Session,
    bindings: &Bindings,
) {
    for seat in
        Seat::BOTH.into_iter().filter(|&seat| session.lesson.is_none() || seat == Seat::First)
    {
        let rect = layout.cards[seat];
        let mut card = Card {
            painter: &painter.with_clip_rect(rect),
            at: rect.min + vec2(MARGIN, if layout.beside { 34.0 } else { 16.0 }),
            width: (rect.width() - 2.0 * MARGIN).min(260.0),
            colour: theme::ship_colour(seat),
            session,
        };
        if layout.beside {
            card.tall(game, seat);
            if session.players[seat] == Player::Human
                && session.viewing.is_none()
                && !bindings.touch
            {
                card.keys(bindings, seat, rect.bottom());
            }
        } else {
            card.at.x +=
                if seat == Seat::Second { rect.width() - 2.0 * MARGIN - card.width } else { 0.0 };
            card.short(game, seat);
        }
    }
}

/// A pen that works down a card, line by line.
struct Card<'a> {
    painter: &'a Painter,
    /// The left centre of the next line.
    at: Pos2,
    width: f32,
    colour: Color32,
    session: &'a Session,
}

impl Card<'_> {
    fn tall(&mut self, game: &Game, seat: Seat) {
        self.name_and_wins(game, seat, 34.0);
        self.at.y += 10.0;
        let ship = game.rule_set().ship_name(seat);
        if words::owner(game.rule_set(), self.session.players, seat) != ship {
            self.left(ship, SMALL, DIM);
        }
        if let Some(needed) = self.session.wins_to_end() {
            self.right(&format!("of {needed}"), SMALL, DIM);
        }
        self.at.y += 32.0;
        self.gauges(game, seat, 1.25 * LINE);
        self.at.y += 6.0;
        self.fate(game, seat);
    }

    fn short(&mut self, game: &Game, seat: Seat) {
        self.name_and_wins(game, seat, theme::HEADING);
        self.at.y += 4.0;
        match game.ship(seat).state {
            ShipState::Flying => self.gauges(game, seat, LINE),
            _ => self.fate(game, seat),
        }
    }

    fn left(&self, text: &str, size: f32, colour: Color32) {
        self.painter.text(self.at, Align2::LEFT_CENTER, text, theme::font(size), colour);
    }

    fn right(&self, text: &str, size: f32, colour: Color32) {
        self.painter.text(
            self.at + vec2(self.width, 0.0),
            Align2::RIGHT_CENTER,
            text,
            theme::font(size),
            colour,
        );
    }

    fn name_and_wins(&mut self, game: &Game, seat: Seat, size: f32) {
        self.left(
            &words::owner(game.rule_set(), self.session.players, seat).to_uppercase(),
            theme::ROW,
            self.colour,
        );
        if self.session.lesson.is_none() {
            self.right(&game.score().wins[seat].to_string(), size, BRIGHT);
        }
        self.at.y += LINE;
    }

    fn gauges(&mut self, game: &Game, seat: Seat, spacing: f32) {
        let (left, full) = (game.ship(seat).supplies, self.session.full_supplies());
        let share = |left: u32, full: u32| left as f32 / full.max(left).max(1) as f32;
        let fuel = share(left.fuel, full.fuel);
        let jumps = left.jumps.zip(full.jumps);
        let gauges = [
            Some(("fuel", fuel, format!("{}%", (100.0 * fuel).ceil()))),
            Some(("shots", share(left.torpedoes, full.torpedoes), left.torpedoes.to_string())),
            jumps.map(|(left, full)| ("jumps", share(left, full), left.to_string())),
        ];
        for (name, share, amount) in gauges.into_iter().flatten() {
            self.left(name, SMALL, DIM);
            self.right(&amount, SMALL, if share == 0.0 { ALARM } else { DIM });
            let track =
                Rect::from_min_size(self.at + vec2(48.0, -1.5), vec2(self.width - 88.0, 3.0));
            self.painter.rect_filled(track, 1.5, RULE);
            let level = Rect::from_min_size(track.min, track.size() * Vec2::new(share, 1.0));
            self.painter.rect_filled(level, 1.5, self.colour.gamma_multiply(0.8));
            self.at.y += spacing;
        }
    }

    fn fate(&mut self, game: &Game, seat: Seat) {
        match game.ship(seat).state {
            ShipState::Flying => {}
            ShipState::Hyperspace => self.left("In hyperspace", SMALL, self.colour),
            ShipState::Dead(cause) => self.left(
                &words::death(game.rule_set(), self.session.players, seat, cause),
                SMALL,
                ALARM,
            ),
        }
    }

    /// At the foot of the card, if there is room.
    fn keys(&mut self, bindings: &Bindings, seat: Seat, foot: f32) {
        const SPACING: f32 = 26.0;
        let top = foot - SPACING * (CONTROLS.len() as f32 + 0.3);
        if top < self.at.y + SPACING {
            return;
        }
        self.at.y = top;
        for (label, (_, name)) in bindings.labels(seat).into_iter().zip(CONTROLS) {
            theme::key_cap(self.painter, self.at, &label);
            self.right(&name.to_lowercase(), SMALL, DIM);
            self.at.y += SPACING;
        }
    }
}
