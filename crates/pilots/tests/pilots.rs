//! What the pilots promise.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use spacewar_pilots::duel::{Duel, Tally, interval};
use spacewar_pilots::{Kind, Pilot};
use spacewar_rules::{
    Controls, Domain, Event, Game, PerShip, RuleSet, Rules, Seat, Setup, Value, Vector,
};

fn pilots(kinds: [Kind; 2], seed: u64) -> PerShip<Pilot> {
    PerShip::from_fn(|seat| Pilot::new(kinds[seat as usize], seat, seed))
}

fn step(
    game: &mut Game,
    pilots: &mut PerShip<Pilot>,
    events: &mut Vec<Event>,
) -> PerShip<Controls> {
    let controls = PerShip::from_fn(|seat| pilots[seat].controls(game));
    game.step(controls, events);
    controls
}

fn duel(setup: &Setup, kinds: [Kind; 2], rounds: u64) -> Tally {
    let duel = Duel::new(setup, kinds);
    (0..rounds).map(|number| duel.round(number)).fold(Tally::default(), |a, b| a + b)
}

#[test]
fn decisions_ignore_the_true_seed() {
    for rules in RuleSet::ALL {
        for kind in Kind::ALL {
            let (mut game, mut twin) =
                (Setup::new(rules).start(), Pilot::new(kind, Seat::First, 9));
            let (mut pilot, mut events) = (twin.clone(), Vec::new());
            // The other ship keeps jumping, so that the generator matters to what is ahead.
            while game.tick() < 250 {
                let mut other_luck = game.clone();
                other_luck.reseed(rules.derive_seed(game.tick()));
                let held = pilot.controls(&game);
                assert_eq!(
                    held,
                    twin.controls(&other_luck),
                    "{kind} on {rules} at {}",
                    game.tick()
                );
                game.step(PerShip::new(held, Controls::HYPERSPACE), &mut events);
            }
            assert!(events.contains(&Event::Returned(Seat::Second)));
        }
    }
}

#[test]
fn each_pilot_beats_the_one_below() {
    for rules in RuleSet::ALL {
        for (kinds, rounds) in [
            ([Kind::Cadet, Kind::Random], 60),
            ([Kind::Veteran, Kind::Cadet], 20),
            ([Kind::Veteran, Kind::Cbs], 20),
            ([Kind::Ace, Kind::Cbs], 6),
        ] {
            let [stronger, weaker] =
                duel(&Setup::new(rules), kinds, rounds).records.map(|record| record.wins);
            assert!(
                stronger > 2 * weaker && 2 * stronger > rounds,
                "{kinds:?} on {rules}: {stronger} to {weaker}"
            );
        }
    }
}

#[test]
fn the_cadet_never_jumps_and_keeps_out_of_the_sun() {
    for rules in RuleSet::ALL {
        let (mut game, mut pilots, mut events) =
            (Setup::new(rules).start(), pilots([Kind::Cadet; 2], 1), Vec::new());
        while game.score().round() <= 10 && game.tick() < 20_000 {
            step(&mut game, &mut pilots, &mut events);
        }
        assert!(
            !events.iter().any(|event| matches!(event, Event::Jumped(_) | Event::Cornered(_))),
            "{rules}"
        );
    }
}

#[test]
fn two_cbs_pilots_draw_the_eye() {
    let mut setup = Setup::new(RuleSet::Pdp1);
    setup.set(RuleSet::Pdp1.parameter("collision-radius").unwrap().parse("0").unwrap());
    let (mut game, mut pilots) = (setup.start(), pilots([Kind::Cbs; 2], 1));
    let (mut nearest, mut farthest) = (f32::MAX, 0.0_f32);
    while game.tick() < 1200 {
        let held = step(&mut game, &mut pilots, &mut Vec::new());
        assert!(
            game.tick() < 200 || !held.iter().any(|held| held.contains(Controls::THRUST)),
            "{}",
            game.tick()
        );
        let [first, second] = Seat::BOTH
            .map(|seat| game.ship(seat).flight.unwrap().position - Vector::new(512.0, 512.0));
        assert!((first + second).length() < 5.0, "the ships are not opposite each other");
        (nearest, farthest) = (nearest.min(first.length()), farthest.max(first.length()));
    }
    assert!((50.0..100.0).contains(&nearest) && farthest < 400.0, "{nearest} to {farthest}");
}

#[test]
fn intervals_are_wilsons() {
    assert_eq!(interval(81, 263).unwrap().map(|bound| (bound * 1e4).round()), [2553.0, 3662.0]);
    assert_eq!(interval(0, 0), None);
}

/// Up to six parameters at an end of their ranges, or switched.
fn strange_game() -> impl Strategy<Value = Setup> {
    (
        select(RuleSet::ALL.to_vec()),
        prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 0..7),
    )
        .prop_map(|(rules, picks)| {
            let mut setup = Setup::new(rules);
            for (index, high) in picks {
                let parameter = index.get(rules.parameters());
                let value = match parameter.domain {
                    Domain::Integer(least, most) => Value::Integer(if high { most } else { least }),
                    Domain::Real(least, most) => Value::Real(if high { most } else { least }),
                    _ => Value::Boolean(high),
                };
                setup.extend(parameter.accept(value));
            }
            setup
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4), cases: 150, failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn under_any_parameters_pilots_repeat_themselves_and_keep_to_their_budget(
        setup in strange_game(),
        kinds in prop::array::uniform2(select(Kind::ALL[2..].to_vec())),
    ) {
        let [first, second] = [(); 2].map(|()| {
            let (mut game, mut pilots) = (setup.start(), pilots(kinds, 2));
            for _ in 0..30 {
                let before = pilots.0.each_ref().map(Pilot::simulated_ticks);
                step(&mut game, &mut pilots, &mut Vec::new());
                assert!(pilots.iter().zip(before).all(|(pilot, before)| pilot.simulated_ticks() - before <= 20_000));
            }
            game
        });
        prop_assert_eq!(first, second);
    }
}
