//! The star at the centre: its pull, its capture of ships and its flickering picture.

use super::ship::LONE_EXPLOSION;
use super::table::Slot;
use super::word::{LARGEST, MODULUS, Pair, signed};
use super::{Game, Parameters};
use crate::{Cause, Event, Motion, Observer, Seat, Subject};

/// The squared distance of a corner, in steps of eight screen points.
const FARTHEST: usize = 2 * 63 * 63;

/// The cube of the distance as the program works it out, by its square.
static CUBES: [u32; FARTHEST + 1] = {
    let mut cubes = [0; FARTHEST + 1];
    let mut square = 0;
    while square < cubes.len() {
        cubes[square] = (square * square.isqrt()) as u32;
        square += 1;
    }
    cubes
};

/// What the star adds to the velocity of a ship here, or `None` if it captures the ship.
#[inline]
pub fn pull(position: Pair, parameters: &Parameters) -> Option<Pair> {
    if parameters.no_star {
        return Some(Pair::ZERO);
    }
    let square =
        (position.x.unsigned_abs() / 2048).pow(2) + (position.y.unsigned_abs() / 2048).pow(2);
    if square <= parameters.capture_radius_squared {
        return None;
    }
    let cube = CUBES[square as usize];
    let divisor = match parameters.light_star {
        false => (cube / 8) as i32,
        // This divisor overflows into the sign, so a light star repels near the corners.
        true if cube / 2 <= MODULUS as u32 => signed(cube / 2),
        true => 0,
    };
    let divisor = if parameters.repulsive_star { -divisor } else { divisor };
    // A divisor of 0 leaves dead spots just outside the capture radius.
    Some(if divisor == 0 {
        Pair::ZERO
    } else {
        Pair::new(-position.x / divisor, -position.y / divisor)
    })
}

impl Game {
    #[cold]
    pub(super) fn capture(&mut self, seat: Seat, observer: &mut impl Observer) {
        let object = &mut self.table[Slot::of(seat)];
        object.velocity = Pair::ZERO;
        if self.parameters.star_kills {
            self.kill(seat, Cause::Sun, LONE_EXPLOSION, observer);
        } else {
            object.position = Pair::new(LARGEST, LARGEST);
            observer.event(Event::Cornered(seat));
        }
    }

    /// Draws a line of random slope and length through the centre.
    #[inline]
    pub(super) fn shine<O: Observer>(&mut self, observer: &mut O) {
        if self.parameters.no_star {
            return;
        }
        let (slope, length) = (self.random.draw(), self.random.draw());
        if O::SEES_PICTURE {
            let component = |lowest_bit: u32, sign_bit: u32| {
                let sign = if slope >> sign_bit & 1 == 1 { -1 } else { 1 };
                sign * 32 * (slope >> lowest_bit & 7) as i32
            };
            let step = Pair::new(component(14, 8), component(1, 13));
            let steps = 16 - signed(length).abs() / 16_384;
            let dots = (0..=steps).chain(1 - steps..=0).map(|count| step.times(count).dot(0));
            observer.figure(Subject::Star, Motion::default(), dots);
        }
    }
}
