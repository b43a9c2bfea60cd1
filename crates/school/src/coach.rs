//! What the coach sees, and how it puts its advice.

use spacewar_rules::{Arena, Flight, Game, Rules, Seat, Vector};

use crate::Marker;

pub const STUDENT: Seat = Seat::First;
pub const INSTRUCTOR: Seat = Seat::Second;

/// A beginner's quarter of a second, in ticks. The end of a turn is called this early.
const REACTION: f32 = 5.0;
/// Radians off the arrow that are good enough for a burn.
pub const ROUGHLY: f32 = 0.2;
/// The same for a shot.
pub const CLOSELY: f32 = 0.045;

pub const WIDE: &str = "Your shots went wide. Turn to the arrow before you press {fire}.";

/// The end of an attempt, with its praise or hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed(&'static str),
    Failed(&'static str),
}

/// What the student is told and shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub task: &'static str,
    pub done: f32,
    /// The way to point.
    pub point: Option<Vector>,
    pub rings: Vec<Marker>,
}

impl Advice {
    pub fn say(task: &'static str) -> Self {
        Advice { task, done: 0.0, point: None, rings: Vec::new() }
    }

    pub fn done(self, done: f32) -> Self {
        Advice { done, ..self }
    }

    pub fn ring(mut self, centre: Vector, radius: f32) -> Self {
        self.rings.push(Marker::Ring { centre, radius });
        self
    }
}

/// The student's ship, and what it was seen to do in the last tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub arena: Arena,
    /// As last seen, if it has left the screen.
    pub ship: Flight,
    pub burning: bool,
    fuel: u32,
    /// Radians, clockwise.
    turned: f32,
}

impl Sight {
    pub fn first(game: &Game) -> Self {
        let view = game.ship(STUDENT);
        let (ship, fuel) = (view.flight.unwrap_or_default(), view.supplies.fuel);
        Sight { arena: game.arena(), ship, burning: false, fuel, turned: 0.0 }
    }

    pub fn next(&self, game: &Game) -> Self {
        let now = Sight::first(game);
        let ship = game.ship(STUDENT).flight.unwrap_or(self.ship);
        let turned = self.ship.heading.angle_to(ship.heading);
        Sight { ship, burning: now.fuel < self.fuel, turned, ..now }
    }

    /// The short way from the student to a place.
    pub fn to(&self, place: Vector) -> Vector {
        self.arena.offset(self.ship.position, place)
    }

    /// Talks the student round to face `way`, within `slack` radians, and then gives `task`.
    pub fn point(&self, way: Vector, slack: f32, task: &'static str) -> Advice {
        let error = self.ship.heading.angle_to(way);
        let late_error = error - REACTION * self.turned;
        // A turn under way is carried on to the middle of the slack, not dropped at its edge.
        let closing = late_error * self.turned > 0.0 && late_error.abs() > self.arena.turn;
        let task = match (closing || late_error.abs() > slack, late_error > 0.0) {
            (false, _) => task,
            (true, true) if self.burning => "Engine off, and turn with {right} to the arrow first",
            (true, false) if self.burning => "Engine off, and turn with {left} to the arrow first",
            (true, true) => "Turn with {right} until you point along the arrow",
            (true, false) => "Turn with {left} until you point along the arrow",
        };
        Advice { point: Some(way), ..Advice::say(task) }
    }
}
