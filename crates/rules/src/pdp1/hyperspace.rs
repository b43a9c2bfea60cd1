//! Hyperspace: a ship hides, breaks out somewhere as a dot, and may not survive the return.

use super::Game;
use super::angle::Angle;
use super::random::scatter;
use super::ship::LONE_EXPLOSION;
use super::table::{Kind, Slot};
use super::word::{Countdown, LARGEST, Pair, wrap};
use crate::{Cause, Event, Motion, Observer, Seat, Subject};

impl Game {
    #[cold]
    pub(super) fn jump(&mut self, seat: Seat, observer: &mut impl Observer) {
        self.table.make(Slot::of(seat), Kind::Hidden, self.parameters.hyperspace_ticks);
        observer.event(Event::Jumped(seat));
    }

    pub(super) fn stay_hidden(&mut self, seat: Seat) {
        let object = &mut self.table[Slot::of(seat)];
        if !object.countdown.runs_out() {
            return;
        }
        object.position += scatter(self.random.draw(), self.parameters.hyperspace_distance_shift);
        self.draw_course(seat);
        self.table.make(Slot::of(seat), Kind::BreakingOut, self.parameters.breakout_ticks);
    }

    /// One draw gives both the velocity, y first, and the heading.
    pub(super) fn draw_course(&mut self, seat: Seat) {
        let draw = self.random.draw();
        let speed = scatter(draw, self.parameters.hyperspace_speed_shift);
        self.table[Slot::of(seat)].velocity = Pair::new(speed.y, speed.x);
        self.ships[seat].angle = Angle::from_draw(draw);
    }

    pub(super) fn break_out<O: Observer>(&mut self, seat: Seat, observer: &mut O) {
        let slot = Slot::of(seat);
        if self.table[slot].countdown.runs_out() {
            self.return_from_hyperspace(seat, observer);
        }
        if O::SEES_PICTURE && self.table[slot].kind != Kind::Flying {
            let dot = self.table[slot].position.dot(2);
            observer.figure(Subject::Breakout(seat), Motion::default(), [dot].into_iter());
        }
    }

    fn return_from_hyperspace(&mut self, seat: Seat, observer: &mut impl Observer) {
        self.table.make(Slot::of(seat), Kind::Flying, 0);
        observer.event(Event::Returned(seat));

        let ship = &mut self.ships[seat];
        ship.jumps -= 1;
        ship.reload = Countdown(0);
        ship.recharge = Countdown(self.parameters.recharge_ticks);
        ship.risk = wrap(ship.risk + self.parameters.hyperspace_risk);
        let luck = LARGEST - (self.random.draw() as i32 & LARGEST);
        if wrap(ship.risk - luck) >= 0 {
            self.kill(seat, Cause::Hyperspace, LONE_EXPLOSION, observer);
        }
    }
}
