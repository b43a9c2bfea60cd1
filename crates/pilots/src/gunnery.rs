//! Working out, in round numbers, how to put a torpedo where something will be.

use spacewar_rules::{Arena, Flight, Rules, Vector};

use crate::helm::turn_step;
use crate::sight::Sight;

/// Ticks ahead past which nobody aims, however long torpedoes live.
pub const FARTHEST: u32 = 170;

/// A place and a velocity, as a pilot imagines them moving on.
#[derive(Clone, Copy)]
pub struct Drift {
    pub position: Vector,
    pub velocity: Vector,
}

impl Drift {
    pub fn of(flight: &Flight) -> Drift {
        Drift { position: flight.position, velocity: flight.velocity }
    }

    /// Where it is now and after each tick, as a torpedo.
    #[inline]
    fn as_torpedo(self, arena: &Arena) -> impl Iterator<Item = Drift> {
        self.on(arena, arena.torpedoes_fall, 1.0)
    }

    /// The same as a ship with its engine off.
    #[inline]
    pub fn as_ship(self, arena: &Arena) -> impl Iterator<Item = Drift> {
        self.on(arena, true, 1.0 - arena.viscosity)
    }

    #[inline]
    fn on(self, arena: &Arena, falls: bool, kept: f32) -> impl Iterator<Item = Drift> {
        std::iter::successors(Some(self), move |&Drift { position, mut velocity }| {
            let mut from_centre = arena.offset(arena.centre(), position + velocity);
            if arena.bounces {
                reflect(&mut from_centre.x, &mut velocity.x, arena.size.x / 2.0);
                reflect(&mut from_centre.y, &mut velocity.y, arena.size.y / 2.0);
            }
            let position = arena.centre() + from_centre;
            Some(Drift {
                position,
                velocity: velocity * kept + if falls { arena.pull(position) } else { Vector::ZERO },
            })
        })
    }
}

fn reflect(place: &mut f32, speed: &mut f32, wall: f32) {
    if place.abs() > wall {
        (*place, *speed) = (2.0 * wall.copysign(*place) - *place, -*speed);
    }
}

/// Where a ship will be now and after each tick if it coasts.
pub fn coasting(arena: &Arena, flight: &Flight) -> Vec<Vector> {
    Drift::of(flight).as_ship(arena).take(FARTHEST as usize).map(|drift| drift.position).collect()
}

/// The track of the enemy, who stands still while breaking out of hyperspace.
pub fn enemy_track<G: Rules>(sight: &Sight<G>) -> Vec<Vector> {
    match sight.enemy {
        Some(enemy) if enemy.heading == Vector::ZERO => vec![enemy.position; FARTHEST as usize],
        Some(enemy) => coasting(&sight.arena, &enemy),
        None => Vec::new(),
    }
}

/// The track of the torpedo that will be first to hit the ship if it coasts, up to that moment.
pub fn threat<G: Rules>(sight: &Sight<G>) -> Option<Vec<Vector>> {
    let (arena, own) = (&sight.arena, coasting(&sight.arena, &sight.flight));
    let mut first: Option<(usize, Drift)> = None;
    sight.each_torpedo(|torpedo| {
        let drift = Drift { position: torpedo.position, velocity: torpedo.velocity };
        let sooner = first
            .map_or(torpedo.ticks_left as usize, |first| first.0.min(torpedo.ticks_left as usize));
        let mut gaps = drift
            .as_torpedo(arena)
            .zip(&own)
            .take(sooner)
            .map(|(at, &ship)| arena.offset(at.position, ship));
        first = gaps
            .position(|gap| gap.length() < 1.15 * arena.hit_radius)
            .map(|tick| (tick, drift))
            .or(first);
    });
    first.map(|(ticks, drift)| {
        drift.as_torpedo(arena).take(ticks).map(|drift| drift.position).collect()
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub heading: Vector,
    /// Ticks before the one in which to fire.
    pub delay: u32,
    /// Ticks from then until it is nearest the target.
    pub flight: u32,
    /// How near that is, in hit radii.
    pub miss: f32,
}

impl Shot {
    pub fn hits(&self) -> bool {
        self.miss < 0.9
    }
}

/// The best shot that a coasting ship has at something that follows `track`, given a wait to reload.
pub fn aim(arena: &Arena, ship: &Flight, reloading: u32, track: &[Vector]) -> Option<Shot> {
    let step = turn_step(arena);
    // Where a turn is coarse, waiting for the target to cross the line of fire is the finer adjustment.
    let patience = if step > 0.1 { 5 } else { 0 };
    let longest = (std::f32::consts::PI / step) as u32 + 3 + patience;
    let own: Vec<_> = Drift::of(ship)
        .as_ship(arena)
        .take(longest.max(reloading + patience).min(FARTHEST) as usize + 1)
        .collect();

    let mut turns = 0_i32;
    for _ in 0..3 {
        let delay = turns.unsigned_abs().max(reloading) as usize;
        let direction = lead(arena, *own.get(delay)?, track.get(delay..)?)?;
        turns = (ship.heading.angle_to(direction) / step).round() as i32;
    }
    let choices =
        (turns - 1..=turns + 1).flat_map(|turns| (0..=patience).map(move |wait| (turns, wait)));
    let shots = choices.filter_map(|(turns, wait)| {
        let (heading, delay) = (
            ship.heading.turned(Vector::from_angle(turns as f32 * step)),
            turns.unsigned_abs().max(reloading) + wait,
        );
        let (flight, miss) =
            nearest_pass(arena, *own.get(delay as usize)?, heading, track.get(delay as usize..)?)?;
        Some(Shot { heading, delay, flight, miss })
    });
    let badness = |shot: &Shot| shot.miss.max(0.5) + 0.01 * (shot.delay + shot.flight) as f32;
    shots.min_by(|a, b| badness(a).total_cmp(&badness(b)))
}

/// Torpedoes fired in every direction would make a growing ring. This is the direction in which it
/// first reaches the target.
fn lead(arena: &Arena, from: Drift, track: &[Vector]) -> Option<Vector> {
    let centres =
        from.as_torpedo(arena).zip(track).take(arena.torpedo_life as usize).enumerate().skip(1);
    let mut offsets =
        centres.map(|(tick, (centre, &target))| (tick, arena.offset(centre.position, target)));
    let radius = |tick| arena.muzzle + arena.torpedo_speed.abs() * tick as f32;
    let (_, offset) =
        offsets.find(|&(tick, offset)| offset.dot(offset) <= radius(tick) * radius(tick))?;
    Some(offset.unit() * arena.torpedo_speed.signum())
}

fn nearest_pass(
    arena: &Arena,
    from: Drift,
    heading: Vector,
    track: &[Vector],
) -> Option<(u32, f32)> {
    let launched = Drift {
        position: from.position + heading * arena.muzzle,
        velocity: from.velocity + heading * arena.torpedo_speed,
    };
    let passes = launched.as_torpedo(arena).zip(track).take(arena.torpedo_life as usize);
    let mut nearest: Option<(u32, f32)> = None;
    for (tick, (torpedo, &target)) in (0..).zip(passes).skip(1) {
        let gap = arena.offset(torpedo.position, target);
        let square = gap.dot(gap) / (arena.hit_radius * arena.hit_radius).max(1e-3);
        match nearest {
            Some((_, least)) if square >= least && least < 25.0 => break,
            Some((_, least)) if square >= least => {}
            _ => nearest = Some((tick, square)),
        }
    }
    nearest.map(|(tick, square)| (tick, square.sqrt()))
}
