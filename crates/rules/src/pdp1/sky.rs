//! The real night sky, which drifts past behind the game: Peter Samson's Expensive Planetarium.

mod stars;

use super::word::{POINT, Pair};
use crate::Dot;

/// Screen points to the whole circle of the sky.
const CIRCLE: i32 = 8192;

/// The sky as it stands at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sky {
    tick: u64,
}

impl Sky {
    pub(super) fn at(tick: u64) -> Sky {
        Sky { tick }
    }

    /// The program plots it on odd ticks only.
    pub fn is_plotted(self) -> bool {
        self.tick % 2 == 1
    }

    /// The stars in view, brightest first. They slide right by a point every 32 ticks.
    pub fn dots(self) -> impl Iterator<Item = Dot> {
        let slid = ((self.tick + 29) / 32 % CIRCLE as u64) as i32;
        stars::STARS.iter().filter_map(move |&(x, y, intensity)| {
            let from_right = (i32::from(x) + CIRCLE / 2 - slid).rem_euclid(CIRCLE);
            let point = Pair::new(512 - from_right, y.into());
            (1..=1023).contains(&from_right).then(|| point.times(POINT).dot(intensity))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spica_is_near_the_middle_of_the_first_view_and_slides_right() {
        // In 1900 it stood at 13 h 19.9 min, −10° 38′: X = 4551 and Y = −242.
        let spica =
            |tick| Sky::at(tick).dots().find(|dot| dot.intensity == 3 && dot.y < 0).unwrap();
        assert_eq!(spica(1).point(), [57, -242]);
        assert_eq!(spica(3).point(), [58, -242]);
        assert_eq!(spica(1 + 32 * 8192), spica(1));
    }
}
