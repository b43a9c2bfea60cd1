//! Fly to a ring and park in it.

use spacewar_rules::Vector;

use crate::coach::{Advice, ROUGHLY, Sight, Verdict};

const BAY: Vector = Vector::new(420.0, 256.0);
const BAY_RADIUS: f32 = 110.0;
/// From the needle's starting place to the bay.
const TRIP: f32 = 348.0;
/// Dots a tick that count as standing still.
const STILL: f32 = 0.3;
/// How long the ship must stand there.
const PARKED_TICKS: u32 = 20;
/// Setting out at the speed that would arrive in this many ticks leaves time to turn and brake.
const APPROACH_TICKS: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    moved: bool,
    arrived: bool,
    braking: bool,
    parked: u32,
}

impl Stop {
    pub const START: Stop = Stop { moved: false, arrived: false, braking: false, parked: 0 };

    pub fn judge(&mut self, sight: &Sight) -> Result<Advice, Verdict> {
        let (way, velocity) = (sight.to(BAY), sight.ship.velocity);
        let (distance, speed) = (way.length(), velocity.length());
        let (inside, still) = (distance < BAY_RADIUS, speed < STILL);
        self.moved |= !still;
        self.arrived |= inside;
        self.braking = !still && (self.braking || inside || speed * APPROACH_TICKS > distance);
        self.parked = if inside && still && !sight.burning { self.parked + 1 } else { 0 };

        let advice = if self.parked >= PARKED_TICKS {
            return Err(Verdict::Passed("Parked. Every burn needs another to undo it."));
        } else if inside && still {
            Advice::say("Let go of everything, and rest there")
        } else if !self.braking {
            sight.point(way, ROUGHLY, "Hold {thrust} to set off for the ring")
        } else if way.dot(velocity.unit()) > speed * speed / (2.0 * sight.arena.thrust) + 20.0 {
            sight.point(-velocity, ROUGHLY, "Coast tail first, and be ready to brake")
        } else {
            sight.point(-velocity, ROUGHLY, "Hold {thrust} to brake")
        };
        let done = 0.9 * (TRIP - distance.max(BAY_RADIUS)) / (TRIP - BAY_RADIUS)
            + 0.1 * self.parked as f32 / PARKED_TICKS as f32;
        Ok(advice.done(done).ring(BAY, BAY_RADIUS))
    }

    pub fn out_of_time(&self) -> &'static str {
        if self.arrived {
            "You reached the ring but did not stop. Turn tail first early, then hold {thrust}."
        } else if self.moved {
            "You missed the ring. Finish turning to the arrow before you hold {thrust}."
        } else {
            "You hardly moved. Turn to the ring with {right}, then hold {thrust} for a few seconds."
        }
    }
}
