//! The program's one random generator, which serves decoration and hyperspace alike.

use super::word::{MODULUS, Pair};

const CONSTANT: u32 = 121_784;

/// The cycles other than the long one hold 489 patterns between them.
const SHORT_CYCLES: u32 = 489;

/// An 18-bit pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(u32);

impl Random {
    pub const LARGEST_SEED: u32 = (1 << 18) - 1;

    pub fn new(seed: u64) -> Self {
        Random(seed as u32 & Self::LARGEST_SEED)
    }

    pub fn pattern(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn draw(&mut self) -> u32 {
        let rotated = self.0 >> 1 | (self.0 & 1) << 17;
        let sum = (rotated ^ CONSTANT) + CONSTANT;
        self.0 = sum.min(sum.wrapping_sub(MODULUS as u32));
        self.0
    }

    /// Makes the draws of a decoration. The picture is worked out from the generator as it was,
    /// which this returns, so the game is the same whether or not anyone looks.
    #[inline]
    pub fn spend(&mut self, draws: u32) -> Random {
        let before = *self;
        for _ in 0..draws {
            self.draw();
        }
        before
    }

    /// Whether this pattern is on a short cycle, or leads to one.
    pub fn repeats_soon(mut self) -> bool {
        self.spend(SHORT_CYCLES);
        let mark = self.0;
        (0..SHORT_CYCLES).any(|_| self.draw() == mark)
    }
}

/// Nine bits of a draw, read as a ones' complement number. Minus zero keeps its sign.
#[derive(Clone, Copy)]
pub struct Half {
    pub sign: i32,
    pub magnitude: i32,
}

impl Half {
    /// The upper half and the lower.
    pub fn both(draw: u32) -> [Half; 2] {
        [draw >> 9, draw & 511].map(|bits| match bits as i32 {
            bits @ ..256 => Half { sign: 1, magnitude: bits },
            bits => Half { sign: -1, magnitude: 511 - bits },
        })
    }

    /// Shifts up. The two halves share one long register, so the other's sign fills in.
    pub fn spread(self, other: Half, places: u32) -> i32 {
        let fill = if self.sign == other.sign { 0 } else { (1 << places) - 1 };
        self.sign * ((self.magnitude << places) + fill)
    }
}

/// Two numbers of up to 8 + `places` bits from one draw: the upper half as x, the lower as y.
pub fn scatter(draw: u32, places: u32) -> Pair {
    let [upper, lower] = Half::both(draw);
    Pair::new(upper.spread(lower, places), lower.spread(upper, places))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuleSet;

    #[test]
    fn seed_zero_gives_the_originals_draws() {
        let mut random = Random::new(0);
        assert_eq!([(); 4].map(|()| random.draw()), [243_568, 121_784, 201_244, 142_958]);
    }

    #[test]
    fn a_derived_seed_is_on_the_long_cycle() {
        let mut on_long_cycle = vec![false; 1 << 18];
        let mut random = Random::new(0);
        random.spend(10);
        while !std::mem::replace(&mut on_long_cycle[random.draw() as usize], true) {}
        assert_eq!(on_long_cycle.iter().filter(|&&on| on).count(), 261_652);

        let soon_on_long_cycle = |seed| {
            let mut random = Random::new(seed);
            random.spend(10);
            on_long_cycle[random.0 as usize]
        };
        assert!(!soon_on_long_cycle(76_449));
        // One raw seed in 536 is short, so some of these need a second try.
        assert!((0..5000).all(|entropy| soon_on_long_cycle(RuleSet::Pdp1.derive_seed(entropy))));
    }
}
