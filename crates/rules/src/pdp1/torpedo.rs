//! Torpedoes, which feel no gravity and pass through the star.

use super::table::{Kind, Object, Slot};
use super::word::{shift_down, wrap};
use super::{Game, Parameters};
use crate::{Event, Observer, Seat, Subject};

/// The countdown of the puff in which a spent torpedo ends.
const FIZZLE: u32 = 2;

/// From a `warpage-shift` of 8 on, the warp terms are 0 everywhere on the screen.
#[inline]
pub fn is_warped(parameters: &Parameters) -> bool {
    parameters.warpage_shift < 8
}

impl Game {
    /// Launches from just beyond the nose. With no slot empty the original halts; we hold fire.
    #[inline(never)]
    pub(super) fn launch(&mut self, seat: Seat, observer: &mut impl Observer) {
        let Some(slot) = self.table.lowest_empty() else { return };
        self.ships[seat].torpedoes -= 1;
        self.ships[seat].reload.0 = self.parameters.reload_ticks;

        let (ship, heading) = (self.table[Slot::of(seat)], self.ships[seat].angle.heading());
        let torpedo = &mut self.table[slot];
        torpedo.position = ship.position + heading.shifted_down(5).times(2);
        torpedo.velocity =
            ship.velocity + heading.shifted_down(self.parameters.torpedo_speed_shift);
        self.table.make(slot, Kind::Torpedo { fired_by: seat }, self.parameters.torpedo_life);
        self.find_rivals(slot, Slot::of(seat));
        observer.event(Event::Fired(seat));
    }

    #[inline]
    pub(super) fn update_torpedo<O: Observer>(&mut self, slot: Slot, observer: &mut O) {
        let torpedo = &mut self.table[slot];
        if torpedo.countdown.runs_out() {
            return self.table.make(slot, Kind::Explosion, FIZZLE);
        }
        if is_warped(&self.parameters) {
            warp(torpedo, 9 + self.parameters.warpage_shift);
        } else {
            torpedo.drift();
        }
        if O::SEES_PICTURE {
            observer.figure(
                Subject::Torpedo,
                torpedo.motion(),
                [torpedo.position.dot(1)].into_iter(),
            );
        }
    }
}

/// Drifts with each coordinate accelerating the other, y first.
#[cold]
fn warp(Object { position, velocity, .. }: &mut Object, places: u32) {
    velocity.y = wrap(velocity.y + shift_down(position.x, places));
    position.y = wrap(position.y + velocity.y / 8);
    velocity.x = wrap(velocity.x + shift_down(position.y, places));
    position.x = wrap(position.x + velocity.x / 8);
}
