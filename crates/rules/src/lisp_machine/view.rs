//! The game in the terms that every rule set shares.

use super::body::Point;
use super::{Cycle, Game, UNITS_PER_DOT};
use crate::{Arena, Flight, Seat, ShipView, Vector};

impl Game {
    #[inline]
    pub(super) fn view_ship(&self, seat: Seat) -> ShipView {
        let (ship, parameters) = (&self.ships[seat], &self.parameters);
        let flight = self.row.ship(seat).map(|body| Flight {
            position: body.position.in_dots(),
            velocity: body.velocity.in_dots(),
            heading: Vector::from_angle(ship.angle as f32),
            spin: 0.0,
        });
        let wait = |last: Cycle, pause: i64| (last + pause + 1 - self.cycle).max(0) as u32;
        ShipView {
            state: ship.state(),
            flight,
            supplies: ship.supplies(),
            reloading: wait(ship.last_shot, parameters.torp_reload_time),
            recharging: wait(ship.last_return, parameters.hyperspace_reload_time),
        }
    }

    pub(super) fn view_arena(&self) -> Arena {
        let parameters = &self.parameters;
        let dots = |units: i64| units as f32 / UNITS_PER_DOT as f32;
        let reach = |radius: i64| {
            dots((parameters.ship_radius + radius).max(parameters.torp_torp_collision_distance))
        };
        Arena {
            corner: self.field.top_left().in_dots(),
            size: Point { x: self.field.x.span(), y: self.field.y.span() }.in_dots(),
            bounces: parameters.wall_bounce,
            suns: self.suns.iter().map(|sun| sun.in_dots()).collect(),
            sun_reach: reach(parameters.sun_radius),
            gravity: 100.0 * parameters.mass_of_sun as f32 / UNITS_PER_DOT.pow(3) as f32,
            torpedoes_fall: true,
            thrust: dots(parameters.ship_acceleration),
            turn: parameters.ship_turning_rate as f32,
            turning_has_momentum: false,
            viscosity: parameters.viscosity as f32,
            muzzle: dots(parameters.ship_radius + parameters.torp_radius),
            torpedo_speed: dots(parameters.torp_velocity),
            torpedo_life: parameters.torp_lifetime as u32 + 1,
            reload: parameters.torp_reload_time as u32 + 1,
            hit_radius: reach(parameters.torp_radius),
        }
    }
}
