//! Sparing the octagon test for torpedoes that can never meet.
//!
//! Most pairs in the table are two torpedoes. Both fly straight, so it is known at the later launch
//! whether their paths come near. This changes no result.

use super::table::{Kind, Object, Slot, Slots};
use super::word::MODULUS;
use super::{Game, torpedo};

impl Game {
    /// Settles whom a new torpedo has to be tested against, and who against it.
    pub(super) fn find_rivals(&mut self, launched: Slot, ship: Slot) {
        // Only the objects above the ship are sure to be in step, none having moved this tick.
        let in_step = self.table.colliding().above(ship);
        let predictable = in_step.contains(launched) && !torpedo::is_warped(&self.parameters);
        for other in in_step.filter(|&other| other != launched) {
            let (a, b) = (&self.table[launched], &self.table[other]);
            let straight = predictable && matches!(b.kind, Kind::Torpedo { .. });
            let rivals = !straight || may_meet(a, b, self.parameters.collision_radius);
            self.table[launched.min(other)].rivals.set(launched.max(other), rivals);
        }
    }

    /// For when a changed parameter may have spoilt the predictions.
    pub(super) fn suspect_everyone(&mut self) {
        self.table.colliding().for_each(|slot| self.table[slot].rivals = Slots::ALL);
    }
}

/// Whether the gap between two torpedoes closes to the radius on both axes while both last.
fn may_meet(a: &Object, b: &Object, radius: i32) -> bool {
    let ticks = a.countdown.0.min(b.countdown.0) as i32;
    let closes = |gap: i32, rate: i32| {
        let (least, sweep) =
            (gap.min(gap + rate * ticks) - radius, (rate * ticks).abs() + 2 * radius);
        (-least).rem_euclid(MODULUS) <= sweep
    };
    closes(a.position.x - b.position.x, a.stride().x - b.stride().x)
        && closes(a.position.y - b.position.y, a.stride().y - b.stride().y)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::Parameters;
    use super::*;
    use crate::{Controls, PerShip, Rules};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn the_game_is_the_one_that_testing_every_pair_gives(
            (collision_radius, torpedo_speed_shift, warpage_shift) in (0..7900, 0..7u32, 5..=9u32),
            (reload_ticks, torpedo_life) in (1..20u32, 1..400u32),
            spells in prop::collection::vec((prop::array::uniform2(0..7u8), 1..40), 40),
        ) {
            let parameters = Parameters {
                collision_radius, torpedo_speed_shift, warpage_shift, reload_ticks, torpedo_life,
                torpedoes: 500,
                ..Parameters::new((), &[])
            };
            let (mut game, mut thorough) = (Game::new(parameters, 0), Game::new(parameters, 0));
            for (held, ticks) in spells {
                let controls = PerShip(held).map(|bits| Controls::from_bits_truncate(bits) | Controls::FIRE);
                for _ in 0..ticks {
                    game.step(controls, &mut ());
                    thorough.suspect_everyone();
                    thorough.step(controls, &mut ());
                    prop_assert_eq!(game.fingerprint(), thorough.fingerprint());
                }
            }
        }
    }
}
