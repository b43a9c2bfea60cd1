//! What we do where the originals halt or fail, which no recording can show.

use spacewar_rules::{
    Cause, Change, Controls, Error, Event, Game, PerShip, RoundResult, RuleSet, Rules, Scene, Seat,
    Setup, ShipState, State,
};

fn start(rules: RuleSet, settings: &[(&str, &str)]) -> Game {
    let mut setup = Setup::new(rules);
    setup.extend(
        settings.iter().map(|(name, value)| rules.parameter(name).unwrap().parse(value).unwrap()),
    );
    setup.start()
}

fn hold(game: &mut Game, ticks: u32, first: &str, second: &str) -> Vec<Event> {
    let mut events = Vec::new();
    let controls = PerShip::new(first, second).map(|letters| letters.parse::<Controls>().unwrap());
    (0..ticks).for_each(|_| game.step(controls, &mut events));
    events
}

fn in_flight(game: &Game) -> usize {
    match game.state() {
        State::Pdp1(state) => state.torpedoes.len(),
        State::LispMachine(state) => state.torpedoes.len(),
    }
}

fn torpedoes_left(game: &Game) -> u32 {
    Seat::BOTH.map(|seat| game.ship(seat).supplies.torpedoes).iter().sum()
}

#[test]
fn a_full_table_holds_fire_and_spends_nothing() {
    let settings = [("reload-ticks", "5"), ("torpedo-life", "200"), ("no-star", "true")];
    let mut game = start(RuleSet::Pdp1, &settings);
    hold(&mut game, 62, "FL", "FL");
    assert_eq!((in_flight(&game), torpedoes_left(&game)), (22, 64 - 22));
}

#[test]
fn no_more_than_1024_torpedoes_fly() {
    let mut game = start(
        RuleSet::System46,
        &[
            ("torp-reload-time", "0"),
            ("ship-torp-supply", "1000"),
            ("torp-lifetime", "1000"),
            ("ship-radius", "0"),
            ("torp-radius", "0"),
            ("torp-torp-collision-distance", "0"),
            ("sun-flag", "false"),
        ],
    );
    hold(&mut game, 600, "FR", "FR");
    assert_eq!((in_flight(&game), torpedoes_left(&game)), (1024, 2000 - 1024));
}

#[test]
fn a_sun_does_not_pull_what_is_exactly_on_it() {
    let mut game =
        start(RuleSet::System46, &[("sun-flag", "false"), ("sun-collision-flag", "false")]);
    game.apply(Change::MakeSun { x: 100_000, y: 100_000 }).unwrap();
    hold(&mut game, 3, "", "");
    let speeds = Seat::BOTH.map(|seat| game.ship(seat).flight.unwrap().velocity.length());
    assert!(speeds[0] == 0.0 && speeds[1] > 0.0, "{speeds:?}");
}

#[test]
fn suns_are_limited_in_number_and_place_and_last_one_round() {
    let mut game = start(RuleSet::System303, &[]);
    let sun = |x| Change::MakeSun { x, y: 700_000 };
    assert!(
        matches!(game.apply(sun(4999)), Err(Error::Sun(why)) if why.contains("5000 to 746000"))
    );
    (0..15).for_each(|_| game.apply(sun(20_000)).unwrap());
    assert!(matches!(game.apply(sun(20_000)), Err(Error::Sun(why)) if why.contains("16")));
    hold(&mut game, 1, "", "");
    assert_eq!(game.preview().sprites.iter().filter(|sun| sun.corner == [10, 690]).count(), 15);
    game.apply(Change::Restart).unwrap();
    assert_eq!(game.preview().sprites.len(), 3);
}

#[test]
fn a_death_has_a_cause_and_the_round_a_result() {
    let mut game = start(RuleSet::System303, &[]);
    hold(&mut game, 7, "TF", "");
    assert_eq!(game.ship(Seat::First).state, ShipState::Flying);
    hold(&mut game, 1, "TF", "");
    assert_eq!(
        game.ship(Seat::First).state,
        ShipState::Dead(Cause::Torpedo { fired_by: Seat::First })
    );
    game.apply(Change::Restart).unwrap();
    game.apply(Change::Restart).unwrap();
    let score = game.score();
    assert_eq!((score.latest, score.round()), (Some(RoundResult::Win(Seat::Second)), 2));
}

#[test]
fn the_uneven_pace_is_near_the_counted_cycles() {
    let mut game = start(RuleSet::Pdp1, &[]);
    let mut scene = Scene::default();
    for counted in [100.0, 40.8, 47.9] {
        game.step(PerShip::default(), &mut scene);
        let milliseconds = scene.workload.duration().as_secs_f64() * 1000.0;
        assert!((milliseconds - counted).abs() < 2.0, "{milliseconds} ms for {counted}");
    }
}

#[test]
fn every_preset_starts_and_only_classic_has_the_defaults() {
    for rules in RuleSet::ALL {
        for preset in rules.presets() {
            let mut setup = Setup::new(rules);
            setup.extend(preset.settings());
            assert_eq!(setup.start() == Setup::new(rules).start(), preset.name == "classic");
        }
    }
}
