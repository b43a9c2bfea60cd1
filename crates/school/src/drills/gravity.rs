//! The two lessons with a sun: an orbit and a close pass.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use spacewar_rules::{Arena, Controls, Flight, Game, Rules, Vector};

use super::face;
use crate::coach::{Advice, INSTRUCTOR, ROUGHLY, Sight, Verdict};

/// A path that keeps this far from the sun is safe from it, lap after lap.
const CLEAR: f32 = 110.0;
/// A path that goes this far out may cross the edge of the field.
const EDGE: f32 = 490.0;
/// How long an orbit must be left alone.
const COAST_TICKS: u32 = 100;
/// The lane for a close pass: its inner and outer radius.
const LANE: [f32; 2] = [40.0, 150.0];

/// The conic on which a ship would coast.
struct Path {
    to_sun: Vector,
    /// Angular momentum: positive for a clockwise path.
    swirl: f32,
    nearest: f32,
    /// Infinite if the ship would escape.
    farthest: f32,
}

impl Path {
    fn of(ship: Flight, arena: &Arena) -> Path {
        let to_sun = arena.centre() - ship.position;
        let swirl = ship.velocity.cross(to_sun);
        let energy = ship.velocity.dot(ship.velocity) / 2.0 - arena.gravity / to_sun.length();
        let width = swirl * swirl / arena.gravity;
        let eccentricity = (1.0 + 2.0 * energy * width / arena.gravity).max(0.0).sqrt();
        let nearest = width / (1.0 + eccentricity);
        let farthest = if energy < 0.0 { -arena.gravity / energy - nearest } else { f32::INFINITY };
        Path { to_sun, swirl, nearest, farthest }
    }

    /// The direction `angle` away from the sun's, on the side to which the ship is already going.
    /// Until that is plain it is clockwise, the shorter turn from the start.
    fn aside(&self, angle: f32) -> Vector {
        self.to_sun.turned(Vector::from_angle(if self.swirl < -30.0 { angle } else { -angle }))
    }
}

/// Flies the CBS opening.
pub fn instructor(game: &Game) -> Controls {
    match game.ship(INSTRUCTOR).flight.map(|ship| Path::of(ship, &game.arena())) {
        Some(path) if path.nearest < CLEAR => face(game, path.aside(FRAC_PI_2), Controls::THRUST),
        _ => Controls::NONE,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    coasted: u32,
}

impl Orbit {
    pub const START: Orbit = Orbit { coasted: 0 };

    pub fn judge(&mut self, sight: &Sight) -> Result<Advice, Verdict> {
        let path = Path::of(sight.ship, &sight.arena);
        // Close in, the sun's pull is too coarse for the conic to tell where the ship will go.
        if path.farthest > EDGE && path.to_sun.length() > 1.3 * CLEAR {
            return Err(Verdict::Failed(if path.nearest < CLEAR {
                "You gained speed, but not sideways. Turn to the arrow before you hold {thrust}."
            } else {
                "Too fast to stay in orbit. Let go of {thrust} once your path clears the ring."
            }));
        }
        // Once coasting, the student is not called back for the small wobbles of a real orbit.
        let clear = path.nearest > if self.coasted > 0 { 0.9 * CLEAR } else { CLEAR };
        let coasting = clear && path.farthest <= EDGE && !sight.burning;
        self.coasted = if coasting { self.coasted + 1 } else { 0 };

        let advice = if self.coasted >= COAST_TICKS {
            return Err(Verdict::Passed("You are in orbit, with both hands free to aim."));
        } else if clear {
            Advice::say("Let go and coast: you are falling round the sun")
        } else {
            let task = "Hold {thrust} until your dotted path clears the ring";
            // Steering for a circular orbit's velocity also undoes the fall of a late start.
            let speed = (sight.arena.gravity / path.to_sun.length()).sqrt();
            sight.point(path.aside(FRAC_PI_2).unit() * speed - sight.ship.velocity, ROUGHLY, task)
        };
        let done = 0.6 * (path.nearest / CLEAR).min(1.0).sqrt()
            + 0.4 * self.coasted as f32 / COAST_TICKS as f32;
        Ok(advice.done(done).ring(sight.arena.centre(), CLEAR))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// Radians travelled round the sun inside the outer ring.
    swept: f32,
}

impl Swing {
    pub const START: Swing = Swing { swept: 0.0 };

    pub fn judge(&mut self, sight: &Sight) -> Result<Advice, Verdict> {
        let [inner, outer] = LANE;
        let path = Path::of(sight.ship, &sight.arena);
        let distance = path.to_sun.length();
        let advice = if distance < outer {
            self.swept += path.swirl.abs() / (distance * distance);
            Advice::say("Hands off: let the sun whip you round")
        } else if self.swept > FRAC_PI_2 {
            return Err(Verdict::Passed("A slingshot! The sun turned you round for nothing."));
        } else if self.swept > 0.0 || distance > EDGE {
            return Err(Verdict::Failed(
                "Too wide for the sun to turn you. Let go of {thrust} as soon as your dotted path \
                 runs between the rings.",
            ));
        } else if path.nearest < 1.3 * inner {
            let task = "Hold {thrust} until your path runs between the rings";
            sight.point(path.aside(FRAC_PI_4), ROUGHLY, task)
        } else if path.nearest > 0.8 * outer {
            sight.point(-path.aside(FRAC_PI_2), ROUGHLY, "Too wide: hold {thrust} to come closer")
        } else {
            Advice::say("Let go, and fall toward the sun")
        };
        let done = 0.5 * (outer / distance).min(1.0).powi(2) + self.swept / 8.0;
        let sun = sight.arena.centre();
        Ok(advice.done(done).ring(sun, inner).ring(sun, outer))
    }
}
