//! A flying ship.

use super::angle::Angle;
use super::outline::flame;
use super::table::{Kind, Slot};
use super::word::{Countdown, Pair, signed, wrap};
use super::{Game, Parameters, star};
use crate::{Cause, Controls, Event, Motion, Observer, Seat, ShipState, Subject, Supplies};

/// The countdown of a ship destroyed by the star or by hyperspace.
pub const LONE_EXPLOSION: u32 = 8;

/// What a ship has beyond its entry in the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub angle: Angle,
    /// Angle units a tick. Only `angular-momentum` uses it.
    pub spin: i32,
    pub fuel: u32,
    pub torpedoes: u32,
    pub jumps: u32,
    /// The chance, out of 131072, that the last return from hyperspace had of killing it.
    pub risk: i32,
    pub reload: Countdown,
    pub recharge: Countdown,
    /// Once this is set, the ship's slot may hold something else.
    pub death: Option<Cause>,
}

impl Ship {
    pub fn at_start(seat: Seat, parameters: &Parameters) -> Ship {
        Ship {
            angle: if seat == Seat::First { Angle::DOWN } else { Angle::UP },
            spin: 0,
            fuel: parameters.fuel,
            torpedoes: parameters.torpedoes,
            jumps: parameters.hyperspace_jumps,
            risk: 0,
            reload: Countdown(0),
            recharge: Countdown(0),
            death: None,
        }
    }

    #[inline]
    pub fn supplies(&self) -> Supplies {
        Supplies { fuel: self.fuel, torpedoes: self.torpedoes, jumps: Some(self.jumps) }
    }

    /// Returns the angle turned through.
    #[inline]
    fn turn(&mut self, controls: Controls, parameters: &Parameters) -> i32 {
        let held = |control| i32::from(controls.contains(control));
        let push = (held(Controls::LEFT) - held(Controls::RIGHT)) * parameters.turn_rate;
        let step = if parameters.angular_momentum {
            self.spin = wrap(self.spin + push);
            self.spin
        } else {
            128 * push
        };
        self.angle = self.angle.turned(step);
        step
    }

    /// Fuel goes a unit to each dot of a flame of random length. Returns the dots.
    #[inline]
    fn burn(&mut self, draw: u32) -> u32 {
        let length = (signed(draw).unsigned_abs() / 8192).max(1);
        // The unit that empties the tank is not drawn.
        let dots = length.min(self.fuel - 1);
        self.fuel = self.fuel.saturating_sub(length);
        dots
    }
}

impl Game {
    #[inline]
    pub(super) fn fly<O: Observer>(
        &mut self,
        seat: Seat,
        mut controls: Controls,
        observer: &mut O,
    ) {
        // The program reads four switches a ship, and takes both turns together for hyperspace.
        if controls.contains(Controls::HYPERSPACE) {
            controls |= Controls::TURNS;
        }
        let (ship, object) = (&mut self.ships[seat], &mut self.table[Slot::of(seat)]);
        let turned = ship.turn(controls, &self.parameters);

        let Some(pull) = star::pull(object.position, &self.parameters) else {
            return self.capture(seat, observer);
        };
        let draw = self.random.draw();
        let mut flame_dots = 0;
        if controls.contains(Controls::THRUST) && ship.fuel > 0 {
            let thrust = ship.angle.heading().shifted_down(9 + self.parameters.thrust_shift);
            object.velocity += thrust;
            observer.thrust(seat, thrust.in_dots_a_tick());
            flame_dots = ship.burn(draw);
        }
        object.velocity += pull;
        observer.gravity(seat, pull.in_dots_a_tick());
        if self.parameters.viscosity > 0.0 {
            object.velocity = slowed(object.velocity, self.parameters.viscosity);
        }
        object.drift();
        if O::SEES_PICTURE {
            let motion = Motion { turned: -turned as f32 / Angle::RADIAN, ..object.motion() };
            self.draw_ship(seat, flame_dots, motion, observer);
        }

        let ship = &mut self.ships[seat];
        let loaded = ship.reload.runs_out() && ship.torpedoes > 0;
        let charged = ship.recharge.runs_out() && ship.jumps > 0;
        if loaded && controls.contains(Controls::FIRE) {
            self.launch(seat, observer);
        }
        if charged && controls.contains(Controls::TURNS) {
            self.jump(seat, observer);
        }
    }

    fn draw_ship(&self, seat: Seat, flame_dots: u32, motion: Motion, observer: &mut impl Observer) {
        let heading = self.ships[seat].angle.heading();
        // The program plots this before every outline. The star usually hides it.
        observer.figure(Subject::Stray, Motion::default(), [Pair::ZERO.dot(0)].into_iter());
        let outline = self.outlines[seat].trace(self.table[Slot::of(seat)].position, heading);
        observer.figure(Subject::Outline(seat), motion, outline.clone().map(|pen| pen.dot(0)));
        if let Some(tail) = outline.last().filter(|_| flame_dots > 0) {
            let dots = flame(tail, heading, flame_dots).map(|pen| pen.dot(0));
            observer.figure(Subject::Flame(seat), motion, dots);
        }
    }

    #[cold]
    pub(super) fn kill(
        &mut self,
        seat: Seat,
        cause: Cause,
        countdown: u32,
        observer: &mut impl Observer,
    ) {
        self.ships[seat].death = Some(cause);
        self.table.make(Slot::of(seat), Kind::Explosion, countdown);
        observer.event(Event::Died {
            seat,
            cause,
            at: self.table[Slot::of(seat)].position.place(),
        });
    }

    #[inline]
    pub(super) fn ship_state(&self, seat: Seat) -> ShipState {
        match (self.ships[seat].death, self.table[Slot::of(seat)].kind) {
            (Some(cause), _) => ShipState::Dead(cause),
            (None, Kind::Flying) => ShipState::Flying,
            (None, _) => ShipState::Hyperspace,
        }
    }
}

#[inline(never)]
fn slowed(velocity: Pair, viscosity: f64) -> Pair {
    let slow = |speed: i32| speed - (f64::from(speed) * viscosity).round() as i32;
    Pair::new(slow(velocity.x), slow(velocity.y))
}
