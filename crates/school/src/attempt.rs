//! One try at a lesson.

use spacewar_rules::{Cause, Controls, Event, Game, Rules, ShipState, Vector};

use crate::coach::{Advice, STUDENT, Sight, Verdict, WIDE};
use crate::drills::Drill;

/// A minute, in ticks.
const TIME_LIMIT: u64 = 1200;
/// A shot this many radians off the arrow is wild.
const WILD: f32 = 1.0;
/// So many wild shots end a lesson in aiming, which spinning and spraying might otherwise pass.
const WILD_SHOTS: u32 = 3;
/// How far from the ship's centre an arrow starts and ends.
const ARROW: [f32; 2] = [28.0, 100.0];

/// How an attempt stands. `Passed` and `Failed` are final.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It goes on.
    Flying {
        /// The one thing to do now.
        task: String,
        /// From 0 to 1.
        done: f32,
    },
    /// The goal was reached.
    Passed {
        /// What was learnt.
        praise: &'static str,
    },
    /// It was not.
    Failed {
        /// What to do differently.
        hint: &'static str,
    },
}

/// Something to draw over the picture, in screen dots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    /// A place that the lesson speaks of.
    Ring {
        /// Its middle.
        centre: Vector,
        /// Its size.
        radius: f32,
    },
    /// The way to point.
    Arrow {
        /// Its tail.
        from: Vector,
        /// Its head.
        to: Vector,
    },
}

/// One try at a lesson: it flies the other ship, coaches and judges.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    drill: Drill,
    last: Sight,
    wild_shots: u32,
    standing: Result<Advice, Verdict>,
}

impl Attempt {
    pub(crate) fn new(mut drill: Drill, game: &Game) -> Self {
        let last = Sight::first(game);
        let standing = drill.judge(&last, game, &[]);
        Attempt { drill, last, wild_shots: 0, standing }
    }

    /// The other ship's controls. Call it before each tick.
    pub fn instructor(&mut self, game: &Game) -> Controls {
        self.drill.instructor(game)
    }

    /// Call it after each tick, with that tick's events.
    pub fn watch(&mut self, game: &Game, events: &[Event]) {
        let Ok(advice) = &self.standing else { return };
        self.last = self.last.next(game);
        let wild =
            advice.point.is_some_and(|way| way.angle_to(self.last.ship.heading).abs() > WILD);
        self.wild_shots += u32::from(wild && events.contains(&Event::Fired(STUDENT)));
        self.standing = match self.mishap(game, events) {
            Some(hint) => Err(Verdict::Failed(hint)),
            None => self.drill.judge(&self.last, game, events),
        };
    }

    /// The ways to fail that all lessons share.
    fn mishap(&self, game: &Game, events: &[Event]) -> Option<&'static str> {
        match game.ship(STUDENT).state {
            ShipState::Dead(Cause::Torpedo { fired_by: STUDENT }) => {
                Some("That torpedo was your own. They are no friendlier than anyone else's.")
            }
            ShipState::Dead(Cause::Collision) => {
                Some("You rammed the wedge. Stay where you are and let a torpedo make the trip.")
            }
            _ if events.contains(&Event::Cornered(STUDENT)) => Some(
                "The sun caught you. Follow the arrow early, and hold {thrust} until your dotted \
                 path clears the sun.",
            ),
            _ if self.drill.teaches_aim() && self.wild_shots >= WILD_SHOTS => Some(WIDE),
            _ => (game.tick() >= TIME_LIMIT).then(|| self.drill.out_of_time()),
        }
    }

    /// How it stands.
    pub fn progress(&self) -> Progress {
        match self.standing {
            Ok(Advice { task, done, .. }) => {
                Progress::Flying { task: task.to_owned(), done: done.clamp(0.0, 1.0) }
            }
            Err(Verdict::Passed(praise)) => Progress::Passed { praise },
            Err(Verdict::Failed(hint)) => Progress::Failed { hint },
        }
    }

    /// What to draw over the picture now: nothing, once the attempt is over.
    pub fn markers(&self, game: &Game) -> Vec<Marker> {
        let Ok(advice) = &self.standing else { return Vec::new() };
        let arrow = advice.point.zip(game.ship(STUDENT).flight).map(|(way, ship)| {
            let [from, to] = ARROW.map(|distance| ship.position + way.unit() * distance);
            Marker::Arrow { from, to }
        });
        advice.rings.iter().copied().chain(arrow).collect()
    }
}
