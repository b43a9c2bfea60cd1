//! A pilot's own random numbers, which have nothing to do with the game's.

use std::f32::consts::TAU;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use spacewar_rules::Vector;

#[derive(Clone, Debug)]
pub struct Dice(SplitMix64);

impl Dice {
    /// Each `stream` of one seed is unrelated to the others.
    pub fn new(seed: u64, stream: u64) -> Dice {
        let mixed = |number| SplitMix64::seed_from_u64(number).next_u64();
        Dice(SplitMix64::seed_from_u64(mixed(mixed(seed) ^ stream)))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including `count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(count)) >> 32) as u32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn direction(&mut self) -> Vector {
        Vector::from_angle(self.between(0.0, TAU))
    }
}
