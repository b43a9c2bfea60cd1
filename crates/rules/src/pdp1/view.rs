//! The game in the terms that every rule set shares.

use super::Game;
use super::angle::Angle;
use super::table::{Kind, Slot};
use super::word::{MODULUS, POINT, Pair};
use crate::{Arena, Flight, Seat, ShipState, ShipView, Vector};

/// Velocity units to a screen point a tick.
const SPEED: f32 = 8.0 * POINT as f32;
/// The length of a heading.
const UNIT: f32 = 131_072.0;

impl Game {
    #[inline]
    pub(super) fn view_ship(&self, seat: Seat) -> ShipView {
        let (ship, object) = (&self.ships[seat], &self.table[Slot::of(seat)]);
        let (state, position) = (self.ship_state(seat), object.position.place());
        let flight = match (state, object.kind) {
            (ShipState::Flying, _) => Some(Flight {
                position,
                velocity: object.velocity.in_dots_a_tick(),
                heading: ship.angle.heading().in_dots() * (POINT as f32 / UNIT),
                spin: if self.parameters.angular_momentum {
                    -ship.spin as f32 / Angle::RADIAN
                } else {
                    0.0
                },
            }),
            // Its dot tells nobody which way it will face or fly.
            (ShipState::Hyperspace, Kind::BreakingOut) => {
                Some(Flight { position, ..Flight::default() })
            }
            _ => None,
        };
        let [reloading, recharging] =
            [ship.reload, ship.recharge].map(|countdown| countdown.0.saturating_sub(1));
        ShipView { state, flight, supplies: ship.supplies(), reloading, recharging }
    }

    pub(super) fn view_arena(&self) -> Arena {
        let parameters = &self.parameters;
        let side = MODULUS as f32 / POINT as f32;
        let halved = |times: u32| UNIT / SPEED / (1 << times) as f32;
        let strength = if parameters.light_star { 128.0 } else { 512.0 };
        let turn =
            if parameters.angular_momentum { 1.0 } else { 128.0 } * parameters.turn_rate as f32;
        Arena {
            corner: Vector::ZERO,
            size: Vector::new(side, side),
            bounces: false,
            suns: (!parameters.no_star).then(|| Pair::ZERO.place()).into_iter().collect(),
            sun_reach: 8.0 * ((parameters.capture_radius_squared as f32).sqrt() + 1.0),
            gravity: if parameters.repulsive_star { -strength } else { strength },
            torpedoes_fall: false,
            thrust: halved(9 + parameters.thrust_shift),
            turn: turn / Angle::RADIAN,
            turning_has_momentum: parameters.angular_momentum,
            viscosity: parameters.viscosity as f32,
            muzzle: 32.0,
            torpedo_speed: halved(parameters.torpedo_speed_shift),
            torpedo_life: parameters.torpedo_life,
            reload: parameters.reload_ticks,
            hit_radius: parameters.collision_radius as f32 / POINT as f32,
        }
    }
}
