//! Steering: turning to a heading, and staying clear of the sun.

use spacewar_rules::{Arena, Controls, Flight, Vector};

/// Radians a tick: the fastest that a pilot lets itself spin where turning has momentum.
const TOP_SPIN: f32 = 0.07;

/// The radians that a tick of turning is worth.
pub fn turn_step(arena: &Arena) -> f32 {
    if arena.turning_has_momentum { TOP_SPIN / 2.0 } else { arena.turn.abs().max(1e-3) }
}

/// The control that turns toward a direction, and whether the ship already points as near it as it can.
#[inline]
pub fn face(arena: &Arena, flight: &Flight, direction: Vector) -> (Controls, bool) {
    let (across, ahead) = (flight.heading.cross(direction), flight.heading.dot(direction));
    let error = if ahead > 0.0 { across } else { 1.5_f32.copysign(across) };
    let aligned = ahead > 0.0 && across.abs() <= 0.51 * turn_step(arena) || arena.turn == 0.0;
    let control = if arena.turning_has_momentum {
        spin_at(
            arena,
            flight,
            (arena.turn.abs() * error.abs()).sqrt().min(TOP_SPIN).copysign(error),
        )
    } else if aligned {
        Controls::NONE
    } else {
        clockwise(arena, error > 0.0)
    };
    (control, aligned)
}

/// The control that brings the spin nearer to a rate.
#[inline]
pub fn spin_at(arena: &Arena, flight: &Flight, rate: f32) -> Controls {
    let lacking = rate - flight.spin;
    if 2.0 * lacking.abs() <= arena.turn.abs() {
        Controls::NONE
    } else {
        clockwise(arena, lacking > 0.0)
    }
}

#[inline]
fn clockwise(arena: &Arena, wanted: bool) -> Controls {
    if wanted == (arena.turn > 0.0) { Controls::RIGHT } else { Controls::LEFT }
}

/// From the nearest sun that pulls.
fn from_sun(arena: &Arena, place: Vector) -> Option<Vector> {
    let offsets = arena.suns.iter().filter(|_| arena.gravity > 0.0).map(|&sun| place - sun);
    offsets.min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))
}

/// How near the sun a ship will come if it coasts, by Kepler. Infinite if it is getting away.
pub fn closest_approach(arena: &Arena, flight: &Flight) -> f32 {
    let Some(out) = from_sun(arena, flight.position) else { return f32::INFINITY };
    let (distance, gravity) = (out.length().max(1.0), arena.gravity);
    if arena.viscosity > 0.0 {
        // Drag soon takes all speed, and then a ship only sinks.
        return (out + flight.velocity * (1.0 / arena.viscosity).min(60.0)).length().min(distance);
    }
    let energy = flight.velocity.dot(flight.velocity) / 2.0 - gravity / distance;
    let leaves_field = energy > -gravity / arena.size.x.min(arena.size.y);
    if leaves_field && out.dot(flight.velocity) > 0.0 {
        return f32::INFINITY;
    }
    let momentum = out.cross(flight.velocity);
    let eccentricity =
        (1.0 + 2.0 * energy * momentum * momentum / (gravity * gravity)).max(0.0).sqrt();
    momentum * momentum / (gravity * (1.0 + eccentricity))
}

/// The way to burn if coasting would come within `clearance` of the sun: side-on to it, in the
/// sense that the ship is already going round, or else the nearer to turn to.
pub fn orbit_burn(arena: &Arena, flight: &Flight, clearance: f32) -> Option<Vector> {
    let out = from_sun(arena, flight.position)?;
    if closest_approach(arena, flight) >= clearance.min(0.85 * out.length())
        && !(arena.viscosity > 0.0 && out.length() < clearance)
    {
        return None;
    }
    let sideways = Vector::new(-out.y, out.x).unit();
    let going = flight.velocity.dot(sideways);
    let sense = if going.abs() > arena.thrust.abs() { going } else { flight.heading.dot(sideways) };
    let away = if arena.viscosity > 0.0 { out.unit() } else { Vector::ZERO };
    Some((sideways * sense.signum() + away).unit())
}

/// A safe distance from the sun.
pub fn clearance(arena: &Arena) -> f32 {
    arena.sun_reach + if arena.viscosity > 0.0 { 130.0 } else { 50.0 }
}

/// The change of velocity that would carry a ship toward another at a steady speed.
pub fn pursuit(arena: &Arena, flight: &Flight, enemy: &Flight, speed: f32) -> Vector {
    arena.offset(flight.position, enemy.position).unit() * speed + enemy.velocity - flight.velocity
}
