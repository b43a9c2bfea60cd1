//! Seeking and taking over, against plain playing.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use spacewar_rules::{Change, Controls, Event, PerShip, RuleSet, Rules, Setup};
use spacewar_timeline::{Reel, Replay, Timeline};

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5), cases: 60, failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn seeking_to_any_tick_equals_playing_up_to_it(
        rules in select(RuleSet::ALL.to_vec()),
        spells in prop::collection::vec((prop::array::uniform2(0..17u8), 1..64u64, 0..8, any::<Index>()), 20..90),
        scouted in 0..4000u64,
        wanted in prop::collection::vec(any::<Index>(), 10),
    ) {
        let mut timeline = Timeline::new(Setup::new(rules), PerShip::default());
        let (mut played, mut events) = (vec![timeline.game().clone()], Vec::new());
        for (held, ticks, change, which) in spells {
            let values: Vec<_> = rules.presets().iter().flat_map(|preset| preset.settings()).collect();
            let changes = [Change::Set(*which.get(&values)), Change::Restart, Change::MakeSun { x: 200_000, y: 400_000 }];
            changes.get(change as usize).map(|&change| timeline.apply(change));
            for _ in 0..ticks {
                timeline.step(PerShip(held).map(Controls::from_bits_truncate), &mut events);
                played.push(timeline.game().clone());
            }
        }

        let mut reel = Reel::new(timeline.replay().clone());
        reel.scout(scouted);
        for tick in wanted.iter().map(|tick| tick.index(played.len())).chain([0, 511, 512, 513, played.len() - 1]) {
            let place = reel.seek(tick as u64);
            prop_assert_eq!(place.game(), &played[tick.min(played.len() - 1)]);

            let mut taken = Timeline::taken_over(reel.replay(), &place, PerShip::default());
            taken.step(PerShip::new(Controls::FIRE, Controls::LEFT), &mut ());
            let mut again = Reel::new(Replay::parse(&taken.replay().to_string()).unwrap().0);
            again.scout(u64::MAX);
            prop_assert_eq!((again.frontier().game(), again.fault()), (taken.game(), None));
        }
        prop_assert!(reel.scout(u64::MAX) && reel.scouted() == timeline.game().tick());
        prop_assert_eq!(reel.deaths().len(), events.iter().filter(|event| matches!(event, Event::Died { .. })).count());
    }
}
