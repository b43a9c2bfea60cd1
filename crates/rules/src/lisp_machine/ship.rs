//! Ships: their controls, their shots and their deaths.

use std::time::Duration;

use super::body::{Body, Kind, Point};
use super::field::Edges;
use super::{BELL, Cycle, Game, Parameters, TAU};
use crate::{Cause, Controls, Event, Observer, Seat, ShipState, Supplies, Tone};

/// When a ship counts as having last fired and last returned, at the start of a round.
const LONG_AGO: Cycle = -512;

/// With this many in flight no shot is fired. The original had no limit but its memory.
const MOST_TORPEDOES: usize = 1024;

const DEATH_TONE: Duration = Duration::from_micros(32_768);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Flying,
    /// Out of the row from the cycle `entered` until the cycle `returns`.
    Away {
        entered: Cycle,
        returns: Cycle,
    },
    Wreck(Cause),
}

/// What a ship has beyond its body in the row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub condition: Condition,
    /// Radians, clockwise from rightward.
    pub angle: f64,
    /// The thrust last asked for. It stays set through hyperspace, and so does the spin.
    pub engine: i64,
    pub spin: f64,
    pub fuel: u32,
    pub torpedoes: u32,
    pub last_shot: Cycle,
    pub last_return: Cycle,
}

impl Ship {
    pub fn at_start(seat: Seat, parameters: &Parameters) -> Ship {
        Ship {
            condition: Condition::Flying,
            angle: if seat == Seat::First { 0.0 } else { TAU / 2.0 },
            engine: 0,
            spin: 0.0,
            fuel: parameters.ship_fuel_supply,
            torpedoes: parameters.ship_torp_supply,
            last_shot: LONG_AGO,
            last_return: LONG_AGO,
        }
    }

    #[inline]
    pub fn is_wreck(&self) -> bool {
        matches!(self.condition, Condition::Wreck(_))
    }

    #[inline]
    pub fn state(&self) -> ShipState {
        match self.condition {
            Condition::Flying => ShipState::Flying,
            Condition::Away { .. } => ShipState::Hyperspace,
            Condition::Wreck(cause) => ShipState::Dead(cause),
        }
    }

    #[inline]
    pub fn supplies(&self) -> Supplies {
        Supplies { fuel: self.fuel, torpedoes: self.torpedoes, jumps: None }
    }

    #[inline]
    pub fn heading(&self) -> (f64, f64) {
        let (sin, cos) = libm::sincos(self.angle);
        (cos, sin)
    }

    #[inline]
    pub fn turn(&mut self) {
        self.angle += self.spin;
        if self.angle >= TAU && self.spin != 0.0 {
            std::hint::cold_path();
            self.angle -= TAU;
        }
        if self.angle < 0.0 {
            std::hint::cold_path();
            self.angle += TAU;
        }
    }
}

impl Game {
    #[inline]
    pub(super) fn obey(&mut self, seat: Seat, controls: Controls, observer: &mut impl Observer) {
        let (ship, parameters) = (&mut self.ships[seat], &self.parameters);
        if ship.condition != Condition::Flying {
            return;
        }
        let thrusting = controls.contains(Controls::THRUST) && ship.fuel > 0;
        ship.fuel -= u32::from(thrusting);
        ship.engine = if thrusting { parameters.ship_acceleration } else { 0 };
        ship.spin = if controls.contains(Controls::RIGHT) {
            parameters.ship_turning_rate
        } else if controls.contains(Controls::LEFT) {
            -parameters.ship_turning_rate
        } else {
            0.0
        };

        let loaded =
            ship.torpedoes > 0 && self.cycle > ship.last_shot + parameters.torp_reload_time;
        let charged = self.cycle > ship.last_return + parameters.hyperspace_reload_time;
        if loaded && controls.contains(Controls::FIRE) {
            self.fire(seat, observer);
        }
        if charged && controls.contains(Controls::HYPERSPACE) {
            self.jump(seat, observer);
        }
    }

    #[inline(never)]
    fn fire(&mut self, seat: Seat, observer: &mut impl Observer) {
        let crowded =
            self.row.len() >= MOST_TORPEDOES && self.row.torpedoes().count() >= MOST_TORPEDOES;
        let Some(&body) = self.row.ship(seat).filter(|_| !crowded) else { return };
        let (ship, parameters) = (&mut self.ships[seat], &self.parameters);
        ship.torpedoes -= 1;
        ship.last_shot = self.cycle;

        let heading = ship.heading();
        let clearance = parameters.ship_radius + parameters.torp_radius + 2;
        let mut torpedo = Body {
            position: body.position + self.system.along(heading, clearance as f64),
            velocity: body.velocity + self.system.along(heading, parameters.torp_velocity as f64),
            deadline: self.cycle + parameters.torp_lifetime,
            kind: Kind::Torpedo { fired_by: seat },
            destroyed: false,
        };
        if Edges::of(parameters) == Edges::Seamless {
            self.field.confine(&mut torpedo, Edges::Seamless);
        }
        self.row.join(torpedo);
        observer.event(Event::Fired(seat));
    }

    /// Makes a flying ship a wreck. A wreck cannot die again.
    pub(super) fn kill(
        &mut self,
        seat: Seat,
        cause: Cause,
        at: Point,
        observer: &mut impl Observer,
    ) {
        let ship = &mut self.ships[seat];
        if ship.is_wreck() {
            return;
        }
        *ship = Ship { condition: Condition::Wreck(cause), engine: 0, spin: 0.0, ..*ship };
        self.countdown = Some(self.parameters.death_delay);

        let own = self.parameters.ship_freq_alist[seat];
        let half_wave = own.map_or(BELL.half_wave, |us| Duration::from_micros(us as u64));
        observer.event(Event::Died { seat, cause, at: at.in_dots() });
        observer.event(Event::Tone(Tone { half_wave, length: DEATH_TONE }));
    }
}
