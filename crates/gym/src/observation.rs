//! A game as one seat sees it, in numbers from −1 to 1.

use glam::{Vec2, Vec4, Vec4Swizzles, vec4};
use spacewar_rules::{Flight, PerShip, Rules, Seat, ShipState, ShipView, Vector};

const CONDITION: [&str; 8] =
    ["flying", "in_hyperspace", "dead", "fuel", "torpedoes", "jumps", "reloading", "recharging"];
const OWN: [&str; 10] = [
    "x",
    "y",
    "heading_x",
    "heading_y",
    "velocity_ahead",
    "velocity_right",
    "sun_ahead",
    "sun_right",
    "spin",
    "time",
];
const ENEMY: [&str; 10] = [
    "ahead",
    "right",
    "velocity_ahead",
    "velocity_right",
    "heading_ahead",
    "heading_right",
    "bearing_ahead",
    "bearing_right",
    "distance",
    "visible",
];
const TORPEDO: [&str; 6] = ["ahead", "right", "velocity_ahead", "velocity_right", "life", "owner"];

/// How many torpedoes are seen.
const NEAREST: usize = 4;
const SHIPS: usize = 2 * CONDITION.len() + OWN.len() + ENEMY.len();

/// The length of an observation.
pub const FEATURES: usize = SHIPS + NEAREST * TORPEDO.len();

/// What one seat sees.
pub type Observation = [f32; FEATURES];

/// The name of each number of an observation.
pub fn feature_names() -> Vec<String> {
    let ships = [("own", &CONDITION[..]), ("own", &OWN), ("enemy", &CONDITION), ("enemy", &ENEMY)];
    let torpedoes = (0..NEAREST).map(|rank| (format!("torpedo{rank}"), &TORPEDO[..]));
    let groups = ships.map(|(name, group)| (name.to_owned(), group)).into_iter().chain(torpedoes);
    groups
        .flat_map(|(prefix, names)| names.iter().map(move |name| format!("{prefix}_{name}")))
        .collect()
}

/// The low bits of a squared distance give way to a torpedo's number, so that one float sorts both.
const NUMBER: u32 = 0x7ff;

/// The scales of one game's observations.
///
/// A body is four floats, its place and then its velocity, which the processor works on at once.
/// Seeing costs more than playing, and nearly all of that would be mispredicted branches, so there are few.
#[derive(Clone, Debug)]
pub struct Optics {
    centre: Vec2,
    sun: Vec4,
    /// The field's sides, or none if they reflect, and one over them.
    span: Vec4,
    per_span: Vec4,
    /// What to multiply a body by, to have half the field's longer side be 1, or that in a second.
    scale: Vec4,
    /// The same for fuel, then for torpedoes, jumps, reloading and recharging.
    fuel: f32,
    supplies: Vec4,
    spin: f32,
    life: f32,
    time: f32,
    /// Each torpedo's body, life and side. The first stands for no torpedo.
    torpedoes: Vec<(Vec4, Vec2)>,
}

/// Where a seat looks from.
struct Cockpit {
    body: Vec4,
    heading: Vec2,
    spin: f32,
    /// The second seat has the field turned half round, so that both start alike.
    side: f32,
}

impl Cockpit {
    /// Two vectors, each as so much ahead and so much to the right.
    #[inline]
    fn sees(&self, pair: Vec4) -> Vec4 {
        let Vec2 { x, y } = self.heading;
        pair.xxzz() * vec4(x, -y, x, -y) + pair.yyww() * vec4(y, x, y, x)
    }
}

#[inline]
fn body(position: Vector, velocity: Vector) -> Vec4 {
    vec4(position.x, position.y, velocity.x, velocity.y)
}

#[inline]
fn side(seat: Seat) -> f32 {
    1.0 - 2.0 * f32::from(seat as u8)
}

#[inline]
fn put(out: &mut [f32], four: Vec4) {
    four.clamp(Vec4::NEG_ONE, Vec4::ONE).write_to_slice(out);
}

impl Optics {
    /// For a game whose rounds are called after `max_ticks`.
    pub fn new(game: &impl Rules, max_ticks: u64) -> Optics {
        let (arena, full, second) =
            (game.arena(), game.full_supplies(), game.rule_set().ticks_per_second());
        let (length, per) =
            (2.0 / arena.size.x.max(arena.size.y), |most: u32| 1.0 / most.max(1) as f32);
        Optics {
            centre: Vec2::new(arena.centre().x, arena.centre().y),
            sun: body(arena.suns.first().copied().unwrap_or(arena.centre()), Vector::ZERO),
            span: body(arena.size, Vector::ZERO) * f32::from(!arena.bounces),
            per_span: vec4(1.0 / arena.size.x, 1.0 / arena.size.y, 0.0, 0.0),
            scale: vec4(1.0, 1.0, second as f32, second as f32) * length,
            fuel: per(full.fuel),
            supplies: [full.torpedoes, full.jumps.unwrap_or(1), arena.reload, 10 * second]
                .map(per)
                .into(),
            spin: second as f32 / std::f32::consts::TAU,
            life: per(arena.torpedo_life),
            time: 1.0 / max_ticks as f32,
            torpedoes: vec![Default::default(); NUMBER as usize + 1],
        }
    }

    /// Fills one observation for each of some seats.
    #[inline]
    pub fn observe(&mut self, game: &impl Rules, seats: &[Seat], out: &mut [Observation]) {
        let ships = PerShip::new(game.ship(Seat::First), game.ship(Seat::Second));
        let cockpits = PerShip::from_fn(|seat| self.cockpit(seat, ships[seat].flight));
        let (mut nearest, mut count) =
            (PerShip([Vec4::splat(f32::from_bits(f32::MAX.to_bits() & !NUMBER)); 2]), 0);
        game.each_torpedo(|torpedo| {
            let (body, life) = (
                body(torpedo.position, torpedo.velocity),
                torpedo.ticks_left as i32 as f32 * self.life,
            );
            count = NUMBER.min(count + 1);
            self.torpedoes[count as usize] =
                (body, Vec2::new(life.min(1.0), side(torpedo.fired_by)));
            for seat in Seat::BOTH {
                let square = self.relative(&cockpits[seat], body).xy().length_squared() + 1.0;
                let (key, kept) = (
                    Vec4::splat(f32::from_bits(square.to_bits() & !NUMBER | count)),
                    nearest[seat],
                );
                // Inserts it among four that are in order, dropping the last.
                nearest[seat] = kept.min(key.max(kept.xxyz() * vec4(0.0, 1.0, 1.0, 1.0)));
            }
        });

        let conditions = PerShip::from_fn(|seat| self.condition(&ships[seat]));
        let time = game.round_ticks() as i32 as f32 * self.time;
        for (&seat, out) in seats.iter().zip(out) {
            let (cockpit, (halves, torpedoes)) = (&cockpits[seat], out.split_at_mut(SHIPS));
            for (half, whose) in halves.chunks_exact_mut(SHIPS / 2).zip([seat, seat.other()]) {
                put(half, conditions[whose][0]);
                put(&mut half[4..], conditions[whose][1]);
            }
            self.own(cockpit, time, &mut halves[CONDITION.len()..]);
            self.enemy(cockpit, ships[seat.other()].flight, &mut halves[SHIPS - ENEMY.len()..]);
            for (key, out) in
                nearest[seat].to_array().into_iter().zip(torpedoes.chunks_exact_mut(TORPEDO.len()))
            {
                let (body, Vec2 { x: life, y: side }) =
                    self.torpedoes[(key.to_bits() & NUMBER) as usize];
                put(out, cockpit.sees(self.relative(cockpit, body)) * self.scale * side.abs());
                (out[4], out[5]) = (life, side * cockpit.side);
            }
        }
    }

    /// A ship that is away looks on from the sun.
    #[inline]
    fn cockpit(&self, seat: Seat, flight: Option<Flight>) -> Cockpit {
        let side = side(seat);
        match flight.filter(|flight| flight.heading != Vector::ZERO) {
            Some(Flight { position, velocity, heading, spin }) => Cockpit {
                body: body(position, velocity),
                heading: Vec2::new(heading.x, heading.y),
                spin,
                side,
            },
            None => Cockpit { body: self.sun, heading: Vec2::new(0.0, -side), spin: 0.0, side },
        }
    }

    /// Another body, by the short way round.
    #[inline]
    fn relative(&self, cockpit: &Cockpit, body: Vec4) -> Vec4 {
        let straight = body - cockpit.body;
        straight - self.span * (straight * self.per_span + Vector::ROUNDING - Vector::ROUNDING)
    }

    #[inline]
    fn condition(&self, ship: &ShipView) -> [Vec4; 2] {
        let counts = [
            ship.supplies.torpedoes,
            ship.supplies.jumps.unwrap_or(1),
            ship.reloading,
            ship.recharging,
        ];
        let (is, fuel) =
            (|state| f32::from(ship.state == state), ship.supplies.fuel as i32 as f32 * self.fuel);
        [
            vec4(
                is(ShipState::Flying),
                is(ShipState::Hyperspace),
                f32::from(ship.state.is_dead()),
                fuel,
            ),
            Vec4::from(counts.map(|count| count as i32 as f32)) * self.supplies,
        ]
    }

    #[inline]
    fn own(&self, cockpit: &Cockpit, time: f32, out: &mut [f32]) {
        let place = (cockpit.body.xy() - self.centre) * self.scale.x;
        put(out, Vec4::from((place, cockpit.heading)) * cockpit.side);
        let velocity_and_sun = Vec4::from((cockpit.body.zw(), (self.sun - cockpit.body).xy()));
        put(&mut out[4..], cockpit.sees(velocity_and_sun) * self.scale.zwxy());
        (out[8], out[9]) = ((cockpit.spin * self.spin).clamp(-1.0, 1.0), time.min(1.0));
    }

    #[inline]
    fn enemy(&self, cockpit: &Cockpit, enemy: Option<Flight>, out: &mut [f32]) {
        let Some(Flight { position, velocity, heading, .. }) = enemy else {
            return out[..ENEMY.len()].fill(0.0);
        };
        let relative = self.relative(cockpit, body(position, velocity));
        let distance = relative.xy().length();
        let bearing = relative.xy() * (1.0 / distance.max(1e-6));
        put(out, cockpit.sees(relative) * self.scale);
        put(&mut out[4..], cockpit.sees(vec4(heading.x, heading.y, bearing.x, bearing.y)));
        (out[8], out[9]) =
            ((distance * self.scale.x * std::f32::consts::FRAC_1_SQRT_2).min(1.0), 1.0);
    }
}
