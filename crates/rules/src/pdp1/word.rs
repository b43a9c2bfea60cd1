//! The machine's arithmetic: 18-bit ones' complement words, pairs of them, and countdowns.

use std::ops::{Add, AddAssign, Sub};

use crate::{Dot, Vector};

/// The largest word. Its negative is the smallest.
pub const LARGEST: i32 = 131_071;

/// Ones' complement sums wrap modulo 2¹⁸ − 1, not 2¹⁸.
pub const MODULUS: i32 = 2 * LARGEST + 1;

/// Position units to a screen point.
pub const POINT: i32 = 256;

/// Brings a sum of up to three words back into one, as the machine's adder does.
#[inline]
pub fn wrap(sum: i32) -> i32 {
    if (sum + LARGEST) as u32 >= MODULUS as u32 {
        std::hint::cold_path();
        return sum - sum.signum() * MODULUS;
    }
    sum
}

/// Reads an 18-bit pattern as a number.
#[inline]
pub const fn signed(pattern: u32) -> i32 {
    if pattern <= LARGEST as u32 { pattern as i32 } else { pattern as i32 - MODULUS }
}

/// Divides by 2^`places`. A ones' complement shift truncates toward zero, unlike ours.
#[inline]
pub fn shift_down(number: i32, places: u32) -> i32 {
    let toward_zero = if number < 0 { (1 << places) - 1 } else { 0 };
    (number + toward_zero) >> places
}

/// Where a position is on the screen.
#[inline]
pub fn place(x: i32, y: i32) -> Vector {
    Pair::new(x, y).in_dots() + Vector::new(512.0, 512.0)
}

/// Two words, x rightward and y upward. Sums wrap, which joins the screen's opposite edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub x: i32,
    pub y: i32,
}

impl Pair {
    pub const ZERO: Pair = Pair::new(0, 0);

    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Pair { x, y }
    }

    #[inline]
    pub fn shifted_down(self, places: u32) -> Pair {
        Pair::new(shift_down(self.x, places), shift_down(self.y, places))
    }

    /// Only for short steps, whose multiples stay within a word.
    #[inline]
    pub fn times(self, count: i32) -> Pair {
        Pair::new(self.x * count, self.y * count)
    }

    /// A displacement in position units, as the players see it.
    #[inline]
    pub fn in_dots(self) -> Vector {
        Vector::new(self.x as f32, -self.y as f32) * (1.0 / POINT as f32)
    }

    /// A velocity, as the players see it.
    #[inline]
    pub fn in_dots_a_tick(self) -> Vector {
        self.in_dots() * (1.0 / 8.0)
    }

    #[inline]
    pub fn place(self) -> Vector {
        place(self.x, self.y)
    }

    pub fn dot(self, intensity: u8) -> Dot {
        Dot { x: self.x, y: self.y, intensity }
    }
}

impl Add for Pair {
    type Output = Pair;

    #[inline]
    fn add(self, other: Pair) -> Pair {
        let (x, y) = (self.x + other.x, self.y + other.y);
        // One test clears both words of nearly every sum.
        if ((x + LARGEST) | (y + LARGEST)) as u32 >= MODULUS as u32 {
            std::hint::cold_path();
            return Pair::new(wrap(x), wrap(y));
        }
        Pair::new(x, y)
    }
}

impl AddAssign for Pair {
    #[inline]
    fn add_assign(&mut self, other: Pair) {
        *self = *self + other;
    }
}

impl Sub for Pair {
    type Output = Pair;

    #[inline]
    fn sub(self, other: Pair) -> Pair {
        self + other.times(-1)
    }
}

/// Ticks left until something happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Countdown(pub u32);

impl Countdown {
    /// Counts one tick, and tells whether the countdown has run out.
    #[inline]
    pub fn runs_out(&mut self) -> bool {
        let out = self.0 <= 1;
        self.0 = if out { 0 } else { self.0 - 1 };
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_wrap_in_ones_complement() {
        assert_eq!(wrap(LARGEST), LARGEST);
        assert_eq!(wrap(LARGEST + 1), -LARGEST);
        assert_eq!(wrap(-LARGEST - 5), LARGEST - 4);
    }

    #[test]
    fn shifts_truncate_toward_zero() {
        for places in 0..=18 {
            for number in (-LARGEST..=LARGEST).step_by(997) {
                assert_eq!(shift_down(number, places), number / (1 << places));
            }
        }
    }
}
