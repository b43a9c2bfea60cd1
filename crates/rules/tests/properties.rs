//! What must hold for every legal game.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use spacewar_rules::{
    Change, Controls, Domain, Game, Parameter, PerShip, RuleSet, Rules, Scene, Screen, Setting,
    Setup, State, Value,
};

/// A parameter's default, an end of its range, a value near the default, or any value.
fn setting(parameter: &'static Parameter) -> BoxedStrategy<Setting> {
    let value = match (parameter.domain, parameter.default) {
        (Domain::Integer(least, most), Value::Integer(default)) => {
            let near = least..=most.min(2 * default + 2);
            prop_oneof![select(vec![least, most]), near, least..=most]
                .prop_map(Value::Integer)
                .boxed()
        }
        (Domain::Real(least, most), _) => {
            prop_oneof![select(vec![least, most]), least..=most].prop_map(Value::Real).boxed()
        }
        (Domain::HalfWaves(least, most), _) => {
            prop::array::uniform2(prop::option::of(least..=most))
                .prop_map(|half_waves| Value::HalfWaves(PerShip(half_waves)))
                .boxed()
        }
        _ => any::<bool>().prop_map(Value::Boolean).boxed(),
    };
    prop_oneof![Just(parameter.default), value]
        .prop_map(|value| parameter.accept(value).unwrap())
        .boxed()
}

/// Controls held for a while, after perhaps a change.
#[derive(Clone, Debug)]
struct Spell {
    change: Option<Change>,
    controls: PerShip<Controls>,
    ticks: usize,
}

fn spells(rules: RuleSet) -> impl Strategy<Value = Vec<Spell>> {
    let parameter = select(rules.parameters().iter().collect::<Vec<_>>());
    let change = prop_oneof![
        4 => parameter.prop_flat_map(setting).prop_map(Change::Set),
        1 => Just(Change::Restart),
        2 => (-1000..900_000i64, -1000..900_000i64).prop_map(|(x, y)| Change::MakeSun { x, y }),
    ];
    let controls = prop_oneof![6 => 0..16u8, 1 => 16..32u8].prop_map(Controls::from_bits_truncate);
    let spell = (prop::option::weighted(0.2, change), prop::array::uniform2(controls), 1..60usize)
        .prop_map(|(change, controls, ticks)| Spell { change, controls: PerShip(controls), ticks });
    prop::collection::vec(spell, 1..30)
}

fn games(rule_sets: &[RuleSet]) -> impl Strategy<Value = (Setup, Vec<Spell>)> + use<> {
    select(rule_sets.to_vec()).prop_flat_map(|rules| {
        let settings: Vec<_> = rules.parameters().iter().map(setting).collect();
        let setup = (0..=rules.largest_seed(), settings).prop_map(move |(seed, settings)| {
            let mut setup = Setup::new(rules).with_seed(seed).unwrap();
            setup.extend(settings);
            setup
        });
        (setup, spells(rules))
    })
}

fn play(game: &mut Game, spells: &[Spell], mut tick: impl FnMut(&mut Game, PerShip<Controls>)) {
    for spell in spells {
        let before = game.clone();
        if spell.change.is_some_and(|change| game.apply(change).is_err()) {
            assert_eq!(*game, before, "a refused change must change nothing");
        }
        (0..spell.ticks).for_each(|_| tick(game, spell.controls));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1962), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Tests are built with overflow checks, so this also shows that nothing overflows.
    #[test]
    fn any_legal_game_plays_the_same_seen_or_unseen((setup, spells) in games(&RuleSet::ALL)) {
        let mut scene = Scene::default();
        play(&mut setup.start(), &spells, |game, controls| {
            let (mut unseen, round) = (game.clone(), game.score().round() + u64::from(game.round_is_over()));
            unseen.step(controls, &mut ());
            game.step(controls, &mut scene);
            assert_eq!((&*game, game.score().round()), (&unseen, round));
            let on_screen = |dot: spacewar_rules::Dot| dot.point().iter().all(|at| at.abs() <= 511);
            assert!(scene.plotted().all(on_screen));
        });
    }

    #[test]
    fn a_copy_continues_identically((setup, spells) in games(&RuleSet::ALL)) {
        let (before, after) = spells.split_at(spells.len() / 2);
        let mut game = setup.start();
        play(&mut game, before, |game, controls| game.step(controls, &mut ()));
        let [original, copy] = [game.clone(), game].map(|mut game| {
            let mut hashes = Vec::new();
            play(&mut game, after, |game, controls| {
                game.step(controls, &mut ());
                hashes.push(game.fingerprint());
            });
            (game, hashes)
        });
        prop_assert!(original.1.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert_eq!(original, copy);
    }

    #[test]
    fn with_seamless_edges_nothing_leaves_the_field(
        (mut setup, mut spells) in games(&[RuleSet::System46, RuleSet::System303]),
    ) {
        let seamless = setup.rules().parameter("seamless-edges").unwrap();
        setup.set(seamless.reset());
        spells.retain(|spell| !matches!(spell.change, Some(Change::Set(to)) if to.parameter() == seamless));
        let (margin, below) = if setup.rules() == RuleSet::System46 { (0, 39) } else { (5, 5) };
        let mut scene = Scene::default();
        play(&mut setup.start(), &spells, |game, controls| {
            game.step(controls, &mut scene);
            let (State::LispMachine(state), Screen::Raster { width, height, .. }) = (game.state(), scene.screen)
            else { unreachable!() };
            let ships = state.ships.iter().filter_map(|ship| ship.present.as_ref().map(|ship| &ship.body));
            for body in ships.chain(&state.torpedoes) {
                assert!((margin..i64::from(width) - margin).contains(&body.x.div_euclid(1000)), "{body:?}");
                assert!((margin..i64::from(height) - below).contains(&body.y.div_euclid(1000)), "{body:?}");
            }
        });
    }

    #[test]
    fn a_value_reads_back_as_set_and_as_printed((setup, _) in games(&RuleSet::ALL)) {
        let game = setup.start();
        for parameter in setup.rules().parameters() {
            let value = game.value(parameter);
            prop_assert_eq!(value, setup.value(parameter));
            prop_assert_eq!(parameter.parse(&value.to_string()).unwrap().value(), value);
        }
    }

    #[test]
    fn at_the_defaults_neither_a_tick_nor_a_copy_allocates(
        (setup, mut spells) in games(&RuleSet::ALL),
        always_firing: bool,
    ) {
        for spell in &mut spells {
            spell.change = None;
            spell.controls = spell.controls.map(|held| if always_firing { held | Controls::FIRE } else { held });
        }
        let mut game = Setup::new(setup.rules()).start();
        let counted = allocation_counter::measure(|| {
            play(&mut game, &spells, |game, controls| game.step(controls, &mut ()));
        });
        prop_assert_eq!(counted.count_total, 0);
    }
}
