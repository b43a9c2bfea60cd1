//! Explosions, which drift on and throw sparks in proportion to their size.

use super::Game;
use super::random::{Half, Random};
use super::table::{Object, Slot};
use super::word::{LARGEST, Pair};
use crate::{Observer, Subject};

impl Game {
    #[inline(never)]
    pub(super) fn update_explosion<O: Observer>(&mut self, slot: Slot, observer: &mut O) {
        let explosion = &mut self.table[slot];
        explosion.drift();
        let mut random = self.random.spend(2 * sparks(explosion));
        if O::SEES_PICTURE {
            let dots =
                (0..sparks(explosion)).map(|_| (explosion.position + spark(&mut random)).dot(3));
            observer.figure(Subject::Explosion, explosion.motion(), dots);
        }
        if explosion.countdown.runs_out() {
            self.table.empty(slot);
        }
    }
}

pub fn sparks(explosion: &Object) -> u32 {
    u32::from(explosion.size / 8).max(1)
}

/// A spark's offset. The ones in nine bits of the first draw are its scale.
fn spark(random: &mut Random) -> Pair {
    let places = (random.draw() & 511).count_ones();
    let [upper, lower] = Half::both(random.draw());
    let halved = Half { magnitude: lower.magnitude / 2, ..lower };
    // Unshifted, the upper half's last bit lands in the sign of x: a spark half a screen away.
    let upper_is_odd = (upper.magnitude % 2 == 1) != (upper.sign < 0);
    let x = if places == 0 && upper_is_odd != (lower.sign < 0) {
        -lower.sign * (LARGEST - halved.magnitude)
    } else {
        halved.spread(upper, places)
    };
    Pair::new(x, upper.spread(lower, places) / 2)
}
