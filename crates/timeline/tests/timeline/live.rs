//! Files that the program writes.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use spacewar_rules::{Change, Controls, Domain, PerShip, RuleSet, Rules, Setting, Setup, Value};
use spacewar_timeline::{Appender, Fault, MAX_BYTES, ReadError, Replay, Timeline};

use crate::{play, read};

#[derive(Clone, Debug)]
enum Deed {
    Hold(PerShip<Controls>, u32),
    Change(Change),
    Save,
}

/// Plays a match, and gives the pieces of its file.
fn record(setup: Setup, pilots: [String; 2], deeds: &[Deed]) -> (Timeline, Vec<String>) {
    let mut bare_game = setup.start();
    let mut timeline = Timeline::new(setup, PerShip(pilots));
    let (mut appender, head) = Appender::begin(&timeline, "1962-09-24T12:00:00Z".parse().ok());
    let mut pieces = vec![head];
    for deed in deeds {
        match *deed {
            Deed::Hold(controls, ticks) => (0..ticks).for_each(|_| {
                timeline.step(controls, &mut ());
                bare_game.step(controls, &mut ());
            }),
            Deed::Change(change) => assert_eq!(timeline.apply(change), bare_game.apply(change)),
            Deed::Save => pieces.extend(appender.more(&timeline)),
        }
    }
    pieces.extend(appender.finish(&timeline));
    assert_eq!(timeline.game(), &bare_game);
    (timeline, pieces)
}

fn setting(rules: RuleSet) -> impl Strategy<Value = Setting> {
    (0..rules.parameters().len(), any::<Index>()).prop_map(move |(which, choice)| {
        let parameter = &rules.parameters()[which];
        let between = |least, most| least + choice.index((most - least + 1) as usize) as i64;
        let value = match parameter.domain {
            Domain::Integer(least, most) => Value::Integer(between(least, most)),
            Domain::Real(_, most) => Value::Real(most / 7.0_f64.powi(choice.index(30) as i32)),
            Domain::SunPolicy if choice.index(3) == 0 => Value::Corner,
            Domain::Boolean | Domain::SunPolicy => Value::Boolean(choice.index(2) == 0),
            Domain::HalfWaves(least, most) => {
                Value::HalfWaves(PerShip::new(Some(between(least, most)), None))
            }
        };
        parameter.accept(value).unwrap()
    })
}

fn any_match() -> impl Strategy<Value = (Timeline, Vec<String>)> {
    select(&RuleSet::ALL).prop_flat_map(|rules| {
        let controls = any::<[u8; 2]>().prop_map(|b| PerShip(b.map(Controls::from_bits_truncate)));
        let sun = (-1000..700_000_i64, 0..700_000_i64).prop_map(|(x, y)| Change::MakeSun { x, y });
        let deed = prop_oneof![
            3 => (controls, 1..60_u32).prop_map(|(controls, ticks)| Deed::Hold(controls, ticks)),
            4 => setting(rules).prop_map(|setting| Deed::Change(Change::Set(setting))),
            1 => Just(Deed::Change(Change::Restart)),
            1 => sun.prop_map(Deed::Change),
            2 => Just(Deed::Save),
        ];
        let pilot = || r#"(human|\n\[\[more\]\]\n|["'\\é\x00]){0,3}"#;
        let settings = prop::collection::vec(setting(rules), 0..5);
        (any::<u64>(), settings, [pilot(), pilot()], prop::collection::vec(deed, 0..60)).prop_map(
            move |(entropy, settings, pilots, deeds)| {
                let mut setup = Setup::new(rules).with_derived_seed(entropy);
                setup.extend(settings);
                record(setup, pilots, &deeds)
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1962),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_live_file_plays_back_to_the_same_game((timeline, pieces) in any_match()) {
        let replay = read(&pieces.concat());
        prop_assert_eq!(play(&replay), (timeline.game().clone(), None));
        prop_assert_eq!(replay.pilots(), timeline.replay().pilots());
        prop_assert_eq!(replay.checkpoints().len(), pieces.len() - 1);
    }

    #[test]
    fn a_replay_survives_being_written((timeline, pieces) in any_match()) {
        for replay in [timeline.replay(), &read(&pieces.concat())] {
            prop_assert_eq!(&read(&replay.to_string()), replay);
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_at_one_of_its_lines(
        (_, pieces) in any_match(),
        damage in prop::collection::vec((any::<Index>(), r#"[\[\]{}"=,.#\n0-9é-]{0,3}"#), 1..4),
    ) {
        let mut file = pieces.concat();
        for (place, junk) in damage {
            let start = file.floor_char_boundary(place.index(file.len()));
            file.replace_range(start..file.ceil_char_boundary(start + 1), &junk);
        }
        match Replay::parse(&file) {
            Ok((replay, _)) => prop_assert_eq!(play(&replay).0.tick(), replay.ticks()),
            Err(ReadError::Mistake { line, .. }) => prop_assert!(line <= file.lines().count() + 1),
            Err(error) => prop_assert!(matches!(error, ReadError::NewerFormat(_))),
        }
    }
}

fn set(name: &str, value: &str) -> Deed {
    Deed::Change(Change::Set(RuleSet::System303.parameter(name).unwrap().parse(value).unwrap()))
}

fn hold(letters: &str, ticks: u32) -> Deed {
    Deed::Hold(PerShip::new(letters.parse().unwrap(), Controls::NONE), ticks)
}

fn on_system303(deeds: &[Deed]) -> (Timeline, Vec<String>) {
    record(Setup::new(RuleSet::System303), ["human", "human"].map(str::to_owned), deeds)
}

/// Its second and third tables have every kind of entry.
fn eventful_match() -> Vec<String> {
    let everything = [
        set("ship-freq-alist", "600,bell"),
        set("sun-collision-flag", "corner"),
        hold("LT", 12),
        set("hyperspace-death-probability", "0.25"),
        set("mass-of-sun", "-2e11"),
        Deed::Change(Change::Restart),
        Deed::Change(Change::MakeSun { x: 1000, y: 2000 }),
        hold("F", 150),
        Deed::Save,
    ];
    on_system303(&[&[hold("R", 5), Deed::Save][..], &everything, &everything].concat()).1
}

#[test]
fn a_last_table_cut_at_any_byte_is_dropped_with_a_warning() {
    for line_end in ["\n", "\r\n"] {
        let pieces: Vec<_> = eventful_match().iter().map(|p| p.replace('\n', line_end)).collect();
        for (count, last) in pieces.iter().enumerate().skip(1) {
            let before = pieces[..count].concat();
            let (without, with) = (read(&before), read(&format!("{before}{last}")));
            for kept in (0..last.len()).map(|cut| &last[..cut]) {
                let parsed = Replay::parse(&format!("{before}{kept}"));
                let (replay, torn) = parsed.unwrap_or_else(|error| panic!("{kept:?}: {error}"));
                let is_whole = kept.trim() == last.trim();
                assert_eq!(&replay, if is_whole { &with } else { &without }, "{kept:?}");
                let expected = (before.lines().count() + 2, without.ticks());
                let expected = (!is_whole && !kept.trim().is_empty()).then_some(expected);
                assert_eq!(torn.map(|torn| (torn.line, torn.ticks)), expected, "{kept:?}");
            }
        }
    }
}

#[test]
fn a_typo_in_any_table_is_an_error_and_not_a_tear() {
    let typos = [
        ("inputs = [", "inputs = "),
        ("inputs", "inptus"),
        ("hash", "hsah"),
        ("hash =", "hash"),
        ("]\nhash", "hash"),
        ("\"LT\"", "\"LX\""),
        ("\"LT\"", "\"LT"),
    ];
    for table in [2, 3] {
        for (right, wrong) in typos {
            let mut pieces = eventful_match();
            pieces[table] = pieces[table].replace(right, wrong);
            let lines = |count| pieces[..count].concat().lines().count();
            let parsed = Replay::parse(&pieces.concat());
            let Err(ReadError::Mistake { line, .. }) = parsed else {
                panic!("{wrong}: {parsed:?}")
            };
            assert!((lines(table) + 1..=lines(table + 1)).contains(&line), "{wrong}: line {line}");
        }
    }
}

#[test]
fn an_edited_match_says_by_which_tick_it_differs_and_plays_on() {
    let (game, fault) = play(&read(&eventful_match().concat().replace("[5, \"R", "[5, \"L")));
    assert_eq!((game.tick(), fault), (329, Some(Fault::Diverged { tick: 5 })));
}

#[test]
fn settings_merge_only_where_nothing_could_have_read_them() {
    let fuel = |amount| set("ship-fuel-supply", amount);
    let (timeline, _) = on_system303(&[
        fuel("1"),
        set("wall-bounce", "true"),
        Deed::Save,
        fuel("2"),
        Deed::Change(Change::Restart),
        fuel("3"),
        hold("", 1),
        fuel("4"),
    ]);
    let changes = timeline.replay().changes().iter();
    assert_eq!(
        changes.map(|entry| format!("{} {:?}", entry.tick, entry.change)).collect::<Vec<_>>(),
        [
            "1 Set(ship-fuel-supply=2)",
            "1 Set(wall-bounce=true)",
            "1 Restart",
            "1 Set(ship-fuel-supply=3)",
            "2 Set(ship-fuel-supply=4)"
        ]
    );
}

#[test]
fn the_size_limit_holds_a_day_of_new_controls_on_every_tick() {
    let both = |letters: &str| Deed::Hold(PerShip::from_fn(|_| letters.parse().unwrap()), 1);
    let ticks =
        (0..RuleSet::Pdp1.ticks_per_second()).map(|tick| both(["LTFH", "RTFH"][tick as usize % 2]));
    let (_, pieces) = on_system303(&ticks.collect::<Vec<_>>());
    assert!(pieces[1].len() * 24 * 60 * 60 < MAX_BYTES);
}

#[test]
fn a_refused_change_is_not_entered() {
    let mut timeline = Timeline::new(Setup::new(RuleSet::Pdp1), PerShip::default());
    assert!(timeline.apply(Change::MakeSun { x: 0, y: 0 }).is_err());
    assert_eq!(timeline.replay().changes(), []);
}
