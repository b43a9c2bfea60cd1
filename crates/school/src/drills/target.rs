//! Lead a moving target.

use spacewar_rules::{Controls, Event, Game, Rules, Vector};

use super::face;
use crate::coach::{Advice, CLOSELY, INSTRUCTOR, STUDENT, Sight, Verdict, WIDE};

/// The wedge's velocity, which takes it across the needle's view at a safe distance.
const COURSE: Vector = Vector::new(0.35, -0.85);

/// Gets under way, and drifts.
pub fn instructor(game: &Game) -> Controls {
    match game.ship(INSTRUCTOR).flight {
        Some(ship) if ship.velocity.length() < COURSE.length() => {
            face(game, COURSE, Controls::THRUST)
        }
        _ => Controls::NONE,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The sum of the shots' errors in radians, positive ahead of the target.
    lead: f32,
    shots: u32,
}

impl Target {
    pub const START: Target = Target { lead: 0.0, shots: 0 };

    pub fn judge(
        &mut self,
        sight: &Sight,
        game: &Game,
        events: &[Event],
    ) -> Result<Advice, Verdict> {
        let Some(wedge) = game.ship(INSTRUCTOR).flight else {
            return Err(Verdict::Passed("A hit! You aimed at where it was going to be."));
        };
        let arena = &sight.arena;
        let (offset, drift) = (sight.to(wedge.position), wedge.velocity - sight.ship.velocity);
        // Each pass refines the torpedo's time of flight.
        let way = (0..4).fold(offset, |way, _| {
            offset + drift * ((way.length() - arena.muzzle) / arena.torpedo_speed)
        });
        let error = way.angle_to(sight.ship.heading);
        if events.contains(&Event::Fired(STUDENT)) {
            self.shots += 1;
            self.lead += error * offset.cross(drift).signum();
        }
        let mut running = false;
        game.each_torpedo(|_| running = true);

        let advice = match (game.ship(STUDENT).supplies.torpedoes, running) {
            (0, false) => return Err(Verdict::Failed(self.hint())),
            (0, true) => Advice::say("That was your last torpedo: watch it run"),
            _ => sight.point(way, CLOSELY, "Press {fire}, and keep your nose on the ring"),
        };
        let ring = arena.centre() + arena.offset(arena.centre(), sight.ship.position + way);
        Ok(advice.done(0.8 * (1.0 - error.abs())).ring(ring, arena.hit_radius))
    }

    pub fn hint(&self) -> &'static str {
        match self.lead / self.shots.max(1) as f32 {
            _ if self.shots == 0 => "You never fired. Point at the ring and press {fire}.",
            lead if lead.abs() > 0.5 => WIDE,
            ..0.0 => "Your shots passed behind it. Aim at the ring, not at the wedge.",
            _ => "Your shots passed ahead of it. Aim at the ring, and no farther.",
        }
    }
}
