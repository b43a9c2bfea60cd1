//! Each lesson's goal, coaching and instructor.

mod gravity;
mod stop;
mod target;
mod under_fire;

use spacewar_rules::{Controls, Event, Game, Rules, Vector};

use crate::coach::{Advice, INSTRUCTOR, Sight, Verdict};

pub use gravity::{Orbit, Swing};
pub use stop::Stop;
pub use target::Target;
pub use under_fire::{Escape, Intercept};

/// A lesson's goal, with what it remembers of the flight so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drill {
    Stop(Stop),
    Orbit(Orbit),
    Swing(Swing),
    Target(Target),
    Intercept(Intercept),
    Escape(Escape),
}

impl Drill {
    pub fn judge(
        &mut self,
        sight: &Sight,
        game: &Game,
        events: &[Event],
    ) -> Result<Advice, Verdict> {
        match self {
            Drill::Stop(drill) => drill.judge(sight),
            Drill::Orbit(drill) => drill.judge(sight),
            Drill::Swing(drill) => drill.judge(sight),
            Drill::Target(drill) => drill.judge(sight, game, events),
            Drill::Intercept(drill) => drill.judge(sight, game, events),
            Drill::Escape(drill) => drill.judge(sight, game, events),
        }
    }

    pub fn instructor(&self, game: &Game) -> Controls {
        match self {
            Drill::Stop(_) => Controls::NONE,
            Drill::Orbit(_) | Drill::Swing(_) => gravity::instructor(game),
            Drill::Target(_) => target::instructor(game),
            Drill::Intercept(_) | Drill::Escape(_) => under_fire::instructor(game),
        }
    }

    pub fn teaches_aim(&self) -> bool {
        matches!(self, Drill::Target(_) | Drill::Intercept(_))
    }

    /// The hint for a student who is still flying at the time limit.
    pub fn out_of_time(&self) -> &'static str {
        match self {
            Drill::Stop(drill) => drill.out_of_time(),
            Drill::Target(drill) => drill.hint(),
            _ => "Time ran out. Burn along the arrow when told to, then let go of every key.",
        }
    }
}

/// Turns the instructor's ship to face `way`, and holds `then` once it does.
fn face(game: &Game, way: Vector, then: Controls) -> Controls {
    let Some(ship) = game.ship(INSTRUCTOR).flight else { return Controls::NONE };
    match ship.heading.angle_to(way) / game.arena().turn {
        ticks if ticks > 0.6 => Controls::RIGHT,
        ticks if ticks < -0.6 => Controls::LEFT,
        _ => then,
    }
}
