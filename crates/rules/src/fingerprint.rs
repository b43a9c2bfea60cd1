//! A hash of a game's state that is the same on every platform.
//!
//! Replays store these, so what each rule set feeds in, and in what order, is part of the replay
//! format. That is why it is spelled out and not derived from the structs.

/// Mixes whole numbers, in order.
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn new() -> Self {
        Fingerprint(0)
    }

    pub fn add<const N: usize>(&mut self, numbers: [i64; N]) {
        // 2⁶⁴ over the golden ratio. Each step is one-to-one, so a single difference always shows.
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        for number in numbers {
            self.0 = (self.0 ^ number as u64).wrapping_add(1).wrapping_mul(SPREAD).rotate_left(29);
        }
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
