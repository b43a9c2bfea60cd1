//! The program's variables, then those that we add: viscosity, the seam and the size of the field.

use super::System;
use crate::parameter::{Stored, parameters};
use crate::{Domain, PerShip, Value};

const MILLION: i64 = 1_000_000;

parameters! {
    for system: System;

    /// The engine's thrust.
    ship_acceleration: i64 = system.pick(200, 4000), -MILLION..=MILLION, "units/cycle²", AtOnce;
    /// How fast a ship turns.
    ship_turning_rate: f64 = system.pick(0.3, 0.5), -6.0..=6.0, "radians/cycle", AtOnce;
    /// Torpedoes that each ship starts a round with.
    ship_torp_supply: u32 = 40, 0..=MILLION, "torpedoes", NextRound;
    /// The cycles between two shots in which a ship cannot fire.
    torp_reload_time: i64 = 6, 0..=MILLION, "cycles", AtOnce;
    /// A torpedo's speed away from its ship.
    torp_velocity: i64 = 10_000, -10 * MILLION..=10 * MILLION, "units/cycle", NextShot;
    /// The size of a torpedo in a collision.
    torp_radius: i64 = 3000, 0..=100_000, "units", AtOnce;
    /// The size of a ship in a collision.
    ship_radius: i64 = 9000, 0..=100_000, "units", AtOnce;
    /// How long a torpedo runs after the cycle of its launch.
    torp_lifetime: i64 = 60, 0..=MILLION, "cycles", NextShot;
    /// Any two bodies this close collide, however small. Above the two radii of a ship and a
    /// torpedo, every shot kills the ship that fires it.
    torp_torp_collision_distance: i64 = 10_000, 0..=100_000, "units", AtOnce;
    /// The tone of FOO's death and of BAR's. The longer the half wave, the lower the pitch.
    ship_freq_alist: PerShip<Option<i64>> = PerShip::new(Some(512), Some(1024)),
        Domain::HalfWaves(25, 25_000), "µs a half wave", NextDeath;
    /// Whether bodies bounce off the edges instead of wrapping round.
    wall_bounce: bool = false, Domain::Boolean, "", AtOnce;
    /// The wait from a death, or from both ships' exhaustion, until the next round.
    death_delay: i64 = 30, 0..=MILLION, "cycles", NextCountdown;
    /// Fuel that each ship starts a round with.
    ship_fuel_supply: u32 = 500, 0..=MILLION, "cycles of thrust", NextRound;
    /// Whether a round starts with a sun.
    sun_flag: bool = true, Domain::Boolean, "", NextRound;
    /// What a sun does to a body that touches it: true destroys it, false lets it through, and
    /// corner stops it in the top left corner.
    sun_collision_flag: SunPolicy = SunPolicy::Corner, Domain::SunPolicy, "", AtOnce;
    /// The strength of each sun's gravity. A negative mass repels.
    mass_of_sun: i64 = system.pick(10_000, 200_000) * MILLION,
        -10 * MILLION * MILLION..=10 * MILLION * MILLION, "units/cycle² at 10 units", AtOnce;
    /// The size of a sun in a collision.
    sun_radius: i64 = 8000, 0..=100_000, "units", AtOnce;
    /// The cycles after a return in which a ship cannot jump.
    hyperspace_reload_time: i64 = 50, 0..=MILLION, "cycles", AtOnce;
    /// How long a ship stays away after the cycle of its jump.
    hyperspace_delay: i64 = 30, 0..=MILLION, "cycles", NextJump;
    /// The chance that a ship dies as it returns.
    hyperspace_death_probability: f64 = 0.12, 0.0..=1.0, "", NextReturn;
    /// A ship's speed as it returns.
    hyperspace_velocity: i64 = 15_000, -10 * MILLION..=10 * MILLION, "units/cycle", NextReturn;

    /// Ours: the share of its speed that a ship loses in each cycle. A little, such as 0.05, makes
    /// flying much easier to follow.
    viscosity: f64 = 0.0, 0.0..=1.0, "a cycle", AtOnce;
    /// Ours: bodies collide across the edges, and none is too fast to wrap. False is the original.
    seamless_edges: bool = true, Domain::Boolean, "", AtOnce;
    /// The right edge of the field.
    maxhpos: i64 = 767_000, 600_000..=2 * MILLION, "units", NextRound, if system == System::S46;
    /// The bottom edge of the field.
    maxvpos: i64 = 856_000, 600_000..=2 * MILLION, "units", NextRound, if system == System::S46;
    /// The shorter side of the screen, to which the window and the field are fitted.
    screen_size: i64 = 768, 256..=2048, "dots", NextRound, if system == System::S303;
}

impl Parameters {
    /// Of a sun, a ship and a torpedo.
    #[inline]
    pub(super) fn radii(&self) -> [i64; 3] {
        [self.sun_radius, self.ship_radius, self.torp_radius]
    }
}

/// What a sun does to a body that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SunPolicy {
    /// Nothing.
    Harmless,
    /// The same as any other body does.
    Fatal,
    /// Stops it, in the top left corner of the field.
    Corner,
}

impl Stored for SunPolicy {
    fn to_value(self) -> Value {
        match self {
            SunPolicy::Harmless => Value::Boolean(false),
            SunPolicy::Fatal => Value::Boolean(true),
            SunPolicy::Corner => Value::Corner,
        }
    }

    fn from_value(value: Value) -> Option<Self> {
        let policies = [SunPolicy::Harmless, SunPolicy::Fatal, SunPolicy::Corner];
        policies.into_iter().find(|policy| policy.to_value() == value)
    }
}
