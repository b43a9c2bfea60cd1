//! Angles, the program's sine routine, and the unit vector from which a ship derives everything.

use super::word::{Pair, signed, wrap};

const QUARTER_TURN: i32 = 25_736;
const FULL_TURN: i32 = 4 * QUARTER_TURN;

/// Counter-clockwise from straight up, in 1/16384 of a radian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Angle(pub i32);

impl Angle {
    pub const UP: Angle = Angle(0);
    pub const DOWN: Angle = Angle(2 * QUARTER_TURN);
    /// Units to a radian.
    pub const RADIAN: f32 = 16_384.0;

    pub fn from_draw(pattern: u32) -> Angle {
        Angle(signed(pattern).rem_euclid(FULL_TURN))
    }

    /// Only one full turn is taken off or added, so an angle that overflows can stay negative.
    #[inline]
    pub fn turned(self, step: i32) -> Angle {
        let sum = self.0 + step;
        if (0..FULL_TURN).contains(&sum) {
            return Angle(sum);
        }
        std::hint::cold_path();
        Angle(match wrap(sum) {
            angle @ FULL_TURN.. => angle - FULL_TURN,
            angle @ ..0 => angle + FULL_TURN,
            angle => angle,
        })
    }

    /// The unit vector (−sin, cos), in which 131072 stands for 1.
    #[inline]
    pub fn heading(self) -> Pair {
        let angle = if (0..FULL_TURN).contains(&self.0) {
            self.0 as u32
        } else {
            std::hint::cold_path();
            self.0.rem_euclid(FULL_TURN) as u32
        };
        // Folded about the vertical and then the horizontal, which costs no branch.
        let (half, quarter) = (2 * QUARTER_TURN as u32, QUARTER_TURN as u32);
        let from_down = angle.abs_diff(half);
        let from_level = from_down.abs_diff(quarter).min(quarter) as usize;
        let (across, along) = (SINES[quarter as usize - from_level], SINES[from_level]);
        Pair::new(
            if angle < half { -across } else { across },
            if from_down < quarter { -along } else { along },
        )
    }
}

/// The program's polynomial, for an angle within a quarter turn of 0. It is exactly odd.
const fn polynomial_sine(angle: i64) -> i32 {
    const fn times(a: i64, b: i64) -> i64 {
        a * b / 131_072
    }
    let v = times(4 * angle, 83_443);
    let z = times(v, v);
    let p = times(times(times(z, -9148) + 41_674, z) - 84_662, z) + 51_471;
    (p * v / 16_384) as i32
}

static SINES: [i32; QUARTER_TURN as usize + 1] = {
    let mut sines = [0; QUARTER_TURN as usize + 1];
    let mut angle = 0;
    while angle < sines.len() {
        sines[angle] = polynomial_sine(angle as i64);
        angle += 1;
    }
    sines
};

#[cfg(test)]
mod tests {
    use super::*;

    /// The routine as the program has it, with no table.
    fn sine(angle: i32) -> i32 {
        polynomial_sine(i64::from(match angle.rem_euclid(FULL_TURN) {
            t if t < QUARTER_TURN => t,
            t if t <= 3 * QUARTER_TURN => 2 * QUARTER_TURN - t,
            t => t - FULL_TURN,
        }))
    }

    #[test]
    fn sines_are_the_originals() {
        assert_eq!([0, 1, 1024, 25_736, 60_000].map(sine), [0, 6, 8184, 131_068, -65_183]);
    }

    #[test]
    fn the_table_gives_the_routines_heading_for_every_word() {
        for angle in -131_071..=131_071 {
            assert_eq!(Angle(angle).heading(), Pair::new(-sine(angle), sine(angle + QUARTER_TURN)));
        }
    }
}
