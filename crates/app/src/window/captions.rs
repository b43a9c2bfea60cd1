//! Words over the picture that come and go: whose ship is whose, why one died, and passing news.

use egui::{Align2, Painter, Rect, Stroke, vec2};
use spacewar_display::Look;
use spacewar_rules::{Event, Game, Rules, Seat, Vector};

use super::path;
use super::stage::Placement;
use super::theme::{self, ALARM, BRIGHT, Words};
use crate::players::Player;
use crate::session::Session;
use crate::words;

/// Seconds of a round for which the ships wear their names.
const NAME_TAGS: f32 = 1.5;
/// The same in the first round, until a person has used some fuel or a torpedo.
const FIRST_NAME_TAGS: f32 = 12.0;
/// Seconds for which news stays, and more for each letter.
const READING_TIME: (f32, f32) = (1.6, 0.045);
/// Seconds.
const FADE: f32 = 0.4;

#[derive(Debug, Default)]
pub struct Captions {
    /// With the place of the event, or at the top of the picture.
    showing: Vec<Caption>,
}

#[derive(Debug)]
struct Caption {
    text: String,
    alarming: bool,
    at: Option<Vector>,
    seconds_left: f32,
}

impl Captions {
    pub fn clear(&mut self) {
        self.showing.clear();
    }

    /// Drops what is said of places in the picture, which has jumped.
    pub fn forget_places(&mut self) {
        self.showing.retain(|caption| caption.at.is_none());
    }

    pub fn is_empty(&self) -> bool {
        self.showing.is_empty()
    }

    /// Replaces the last news, unless that was a warning.
    pub fn announce(&mut self, text: String) {
        self.showing.retain(|caption| caption.alarming || caption.at.is_some());
        self.add(text, false, None);
    }

    pub fn warn(&mut self, text: String) {
        self.showing.retain(|caption| caption.text != text);
        self.add(text, true, None);
    }

    /// Explains what a player might not understand.
    pub fn explain(&mut self, session: &Session, event: &Event) {
        let (rules, players) = (session.rules(), session.players);
        match *event {
            Event::Died { seat, cause, at } => {
                self.add(words::death(rules, players, seat, cause), true, Some(at))
            }
            Event::Cornered(seat) => {
                self.announce(format!("The sun threw {} to the corner", rules.ship_name(seat)));
            }
            Event::Exhausted => {
                self.announce("Both ships are out of fuel and torpedoes".to_owned())
            }
            _ => {}
        }
    }

    fn add(&mut self, text: String, alarming: bool, at: Option<Vector>) {
        const MOST: usize = 6;
        self.showing.drain(..self.showing.len().saturating_sub(MOST - 1));
        let seconds_left = READING_TIME.0 + READING_TIME.1 * text.len() as f32;
        self.showing.push(Caption { text, alarming, at, seconds_left });
    }

    pub fn age(&mut self, seconds: f32) {
        self.showing.retain_mut(|caption| {
            caption.seconds_left -= seconds;
            caption.seconds_left > 0.0
        });
    }

    pub fn paint(&self, painter: &Painter, placement: &Placement, within: Rect) {
        let within = within.shrink(8.0);
        let mut top = within.center_top() + vec2(0.0, 10.0);
        for caption in &self.showing {
            let painter = faded(painter, caption.seconds_left);
            let colour = if caption.alarming { ALARM } else { BRIGHT };
            let words = |size| Words { text: &caption.text, size, colour };
            match caption.at {
                Some(at) => tag(&painter, within, placement, at, words(theme::SMALL)),
                None => {
                    let plate =
                        theme::plate(&painter, within, top, Align2::CENTER_TOP, words(theme::BODY));
                    top.y = plate.bottom() + 6.0;
                }
            }
        }
    }
}

/// Says whose ship is whose at the start of a round, and rings those that people fly.
pub fn paint_name_tags(
    painter: &Painter,
    placement: &Placement,
    game: &Game,
    session: &Session,
    look: Look,
) {
    let rules = game.rule_set();
    let unflown = |&seat: &Seat| {
        session.players[seat] == Player::Human && game.ship(seat).supplies == game.full_supplies()
    };
    let lost = session.viewing.is_none()
        && session.lesson.is_none()
        && game.score().round() == 1
        && Seat::BOTH.iter().any(unflown);
    let seconds_left = if lost { FIRST_NAME_TAGS } else { NAME_TAGS }
        - game.round_ticks() as f32 / rules.ticks_per_second() as f32;
    let painter =
        faded(painter, if session.is_giving_notice() { FADE } else { seconds_left.max(0.0) });
    for seat in
        Seat::BOTH.into_iter().filter(|&seat| session.lesson.is_none() || seat == Seat::First)
    {
        let Some(flight) = game.ship(seat).flight.filter(|_| painter.opacity() > 0.0) else {
            continue;
        };
        if session.players[seat] == Player::Human {
            let ring = Stroke::new(1.5, path::ink(rules, seat, look));
            painter.circle_stroke(placement.locate(flight.position), 28.0, ring);
        }
        let text = &words::owner(rules, session.players, seat);
        tag(
            &painter,
            placement.rect,
            placement,
            flight.position,
            Words { text, size: theme::BODY, colour: theme::ship_colour(seat) },
        );
    }
}

/// A line that stays at the foot of the picture.
pub fn paint_footer(painter: &Painter, placement: &Placement, text: &str) {
    let within = placement.rect.shrink2(vec2(8.0, 28.0));
    let words = Words { text, size: theme::BODY, colour: BRIGHT };
    theme::plate(painter, within, within.center_bottom(), Align2::CENTER_BOTTOM, words);
}

fn tag(painter: &Painter, within: Rect, placement: &Placement, place: Vector, words: Words) {
    theme::plate(
        painter,
        within,
        placement.locate(place) + vec2(0.0, 34.0),
        Align2::CENTER_TOP,
        words,
    );
}

fn faded(painter: &Painter, seconds_left: f32) -> Painter {
    let mut painter = painter.clone();
    painter.multiply_opacity((seconds_left / FADE).min(1.0));
    painter
}
