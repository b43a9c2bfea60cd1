//! The two answers to a torpedo that cannot be dodged: shoot it, or jump.

use spacewar_rules::{Controls, Event, Game, Rules, Vector};

use super::face;
use crate::coach::{Advice, CLOSELY, INSTRUCTOR, STUDENT, Sight, Verdict};

/// From the wedge's starting place to the needle's.
const LINE_OF_FIRE: Vector = Vector::new(512.0, -512.0);
/// The tick of the wedge's one shot, by when it has taken aim.
const SHOT: u64 = 60;
/// A torpedo this near justifies a jump.
const DANGER: f32 = 160.0;

const WRONG_TARGET: &str = "You shot the wedge, but the danger is its torpedo. Watch that instead.";

/// Takes aim, and fires once.
pub fn instructor(game: &Game) -> Controls {
    face(game, LINE_OF_FIRE, if game.tick() == SHOT { Controls::FIRE } else { Controls::NONE })
}

/// Where the wedge's torpedo is.
fn threat(game: &Game) -> Option<Vector> {
    let mut place = None;
    game.each_torpedo(|torpedo| {
        place = place.or((torpedo.fired_by == INSTRUCTOR).then_some(torpedo.position));
    });
    place
}

/// The share of its run that the torpedo has made.
fn run(game: &Game) -> f32 {
    game.tick().saturating_sub(SHOT) as f32 / game.arena().torpedo_life as f32
}

fn shot_down(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Intercepted([one, other]) if one != other))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intercept;

impl Intercept {
    pub fn judge(self, sight: &Sight, game: &Game, events: &[Event]) -> Result<Advice, Verdict> {
        let student = game.ship(STUDENT);
        if student.state.is_dead() {
            return Err(Verdict::Failed(if student.supplies == game.full_supplies() {
                "You never fired. Point at the torpedo and press {fire}."
            } else {
                "Your shots missed it. Point along the arrow first, and only then press {fire}."
            }));
        } else if shot_down(events) {
            return Err(Verdict::Passed("Shot down! A torpedo is a shield as well as a sword."));
        } else if game.ship(INSTRUCTOR).state.is_dead() {
            return Err(Verdict::Failed(WRONG_TARGET));
        }
        let Some(place) = threat(game) else {
            return Ok(sight.point(-LINE_OF_FIRE, CLOSELY, "Wait for the wedge to shoot"));
        };
        let task = match student.supplies.torpedoes {
            0 => "That was your last torpedo: watch it run",
            _ => "Press {fire} to meet the torpedo head on",
        };
        let advice = sight.point(place - sight.ship.position, CLOSELY, task);
        Ok(advice.done(run(game)).ring(place, sight.arena.hit_radius))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Escape {
    jumped: bool,
}

impl Escape {
    pub const START: Escape = Escape { jumped: false };

    pub fn judge(
        &mut self,
        sight: &Sight,
        game: &Game,
        events: &[Event],
    ) -> Result<Advice, Verdict> {
        let near = threat(game).is_some_and(|place| sight.to(place).length() < DANGER);
        let jumping = events.contains(&Event::Jumped(STUDENT));
        self.jumped |= jumping;

        let advice = if game.ship(STUDENT).state.is_dead() {
            return Err(Verdict::Failed(
                "Too late. Press {hyperspace} as soon as the torpedo is inside the ring.",
            ));
        } else if jumping && !near {
            return Err(Verdict::Failed(
                "Too soon. Jumps are risky, so wait until the torpedo is inside the ring.",
            ));
        } else if events.contains(&Event::Returned(STUDENT)) {
            return Err(Verdict::Passed("Escaped! Keep hyperspace for when nothing else will do."));
        } else if self.jumped {
            Advice::say("Look for a dot: that is where you will come back")
        } else if shot_down(events) {
            return Err(Verdict::Failed(
                "A good shot, but this time hold your fire and press {hyperspace}.",
            ));
        } else if game.ship(INSTRUCTOR).state.is_dead() {
            return Err(Verdict::Failed(WRONG_TARGET));
        } else if near {
            Advice::say("Now! Press {hyperspace}").ring(sight.ship.position, DANGER)
        } else {
            Advice::say("Wait until the torpedo is inside the ring")
                .ring(sight.ship.position, DANGER)
        };
        Ok(advice.done(0.8 * run(game)))
    }
}
