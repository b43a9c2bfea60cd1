//! Whole visits, over the simulated network.

use spacewar_net::{Ending, FromServer, Goal, Order, Presence, Status, Terms};
use spacewar_rules::{Change, Event, RuleSet, Rules, Seat, Setup};
use spacewar_timeline::{Playback, Replay};

use crate::network::{Network, Weather};

fn terms(rules: RuleSet, speed: f32, goal: Goal) -> Terms {
    Terms::new(rules.presets()[2].setup.clone().with_derived_seed(7), speed, goal).unwrap()
}

fn calm(round_trip: u64) -> Network {
    Network::new(
        terms(RuleSet::Pdp1, 1.0, Goal::Endless),
        Weather { round_trip, ..Weather::default() },
        1,
    )
}

fn order(network: &mut Network, guest: usize, order: Order) -> bool {
    network.guests[guest].peer.table_mut().unwrap().order(order).is_ok()
}

fn replay(network: &Network, guest: usize) -> &Replay {
    network.guests[guest].table().timeline().replay()
}

fn events_of(replay: &Replay) -> Vec<Event> {
    let (mut playback, mut events) = (Playback::new(replay), Vec::new());
    while playback.step(replay, &mut events) {}
    assert_eq!(playback.fault(), None);
    events
}

/// Now and then a player pauses, resumes, restarts or changes a rule. Both always want a rematch.
fn meddle(network: &mut Network) {
    for guest in 0..2 {
        let (referee, rules) = (
            *network.guests[guest].table().shown(),
            network.guests[guest].table().game().rule_set(),
        );
        let viscosity = rules
            .parameter("viscosity")
            .unwrap()
            .parse(&format!("0.00{}", network.below(9)))
            .unwrap();
        let wish = match network.below(3000) {
            0 => Order::Pause,
            1 => Order::NextRound,
            2..6 if guest == 0 => Change::Set(viscosity).into(),
            ..100 if referee.paused_by.is_some() => Order::Resume,
            ..100 if referee.over => Order::Rematch,
            _ => continue,
        };
        order(network, guest, wish);
    }
}

#[test]
fn a_thousand_matches_in_bad_weather_end_with_the_same_replays_and_each_event_told_once() {
    let (mut matches, mut cuts, mut changes) = (0, 0, 0);
    for seed in 0..250 {
        let weather =
            Weather { round_trip: seed * 6 % 301, jitter: seed % 80, stalls: 60, breaks: 40 };
        let speed = [1.0, 4.0, 2.0, 20.0][seed as usize % 4];
        let mut network = Network::new(
            terms(RuleSet::ALL[seed as usize % 3], speed, Goal::Rounds(2)),
            weather,
            seed,
        );
        network.guests[1].drift = 0.99 + seed as f64 % 5.0 / 200.0;
        network.run_until(|network| {
            meddle(network);
            network.guests.iter().all(|guest| guest.finished.len() >= 4)
        });
        let [first, second] = &network.guests[..] else { unreachable!() };
        assert_eq!(first.finished[..4], second.finished[..4], "seed {seed}");
        for guest in [first, second] {
            let replays = guest.finished.iter().chain([guest.table().timeline().replay()]);
            assert!(guest.events == Vec::from_iter(replays.flat_map(events_of)), "seed {seed}");
        }
        assert_ne!(first.finished[0].setup().seed(), first.finished[1].setup().seed());
        (matches, cuts) = (matches + 4, cuts + network.cuts);
        changes += first.finished[0]
            .changes()
            .iter()
            .filter(|it| matches!(it.change, Change::Set(_)))
            .count();
    }
    assert!(matches == 1000 && cuts > 250 && changes > 100, "{cuts} cuts, {changes} changes");
}

#[test]
fn a_steady_round_trip_never_stalls_play_and_the_clocks_stay_in_step() {
    for (rules, speed, round_trip) in RuleSet::ALL
        .into_iter()
        .flat_map(|rules| [(rules, 1.0, 150), (rules, 100.0, 150), (rules, 1.0, 300)])
    {
        let terms = terms(rules, speed, Goal::Endless);
        let (rate, mut network) =
            (terms.rate(), Network::new(terms, Weather { round_trip, ..Weather::default() }, 2));
        network.guests[1].drift = 1.01;
        network.run(1.0);
        let end = network.now.as_secs() + 120;
        network.run_until(|network| {
            assert!(
                network.guests.iter().all(|guest| guest.peer.status() == Status::Playing),
                "{rules} {speed} {round_trip}"
            );
            network.now.as_secs() >= end
        });
        let [first, second] =
            [0, 1].map(|guest| f64::from(network.guests[guest].table().shown().beats));
        assert!(
            (first - second).abs() <= 1.0 + 0.05 * rate && (first / rate - 121.0).abs() < 3.0,
            "{first} {second}"
        );
    }
}

#[test]
fn a_player_sees_its_own_beats_before_the_other_has_answered() {
    let mut network = calm(300);
    network.run(10.0);
    let table = network.guests[0].table();
    assert!(table.game().tick() >= table.timeline().game().tick() + 5);
}

#[test]
fn a_pause_halts_both_on_one_tick_and_only_the_maker_sets_rules() {
    let mut network = calm(200);
    network.run(3.0);
    assert!(!order(&mut network, 1, Order::Set("fuel=9".to_owned())));
    assert!(
        order(&mut network, 0, Order::Set("fuel=9".to_owned()))
            && order(&mut network, 1, Order::Pause)
    );
    assert!(
        network.guests[0].table().intended().settings().iter().any(|it| it.to_string() == "fuel=9")
    );
    network.run(3.0);
    let game = network.guests[0].table().game().clone();
    network.run(3.0);
    assert!(network.guests.iter().all(|guest| *guest.table().game() == game));
    assert_eq!(game.setup(), network.guests[0].table().intended());
    order(&mut network, 0, Order::Resume);
    network.run(3.0);
    assert!(network.guests[1].table().game().tick() > game.tick());
}

#[test]
fn a_reload_gets_the_seat_back_a_stranger_watches_and_leaving_evens_the_replays() {
    let mut network = calm(100);
    network.run(60.0);
    network.guests[1].hidden = true;
    network.run(2.0);
    assert_eq!(network.guests[0].peer.status(), Status::Awaiting(Seat::Second, Presence::Hidden));
    network.guests.pop();
    network.run(7.0);
    assert_eq!(
        network.guests[0].peer.status(),
        Status::Awaiting(Seat::Second, Presence::Disconnected)
    );

    network.arrive(99);
    network.run(1.0);
    network.arrive(1);
    network.run(1.0);
    assert!(network.guests[2].events.len() < 10 && network.guests[0].events.len() > 50);
    network.run(10.0);
    assert_eq!(
        Vec::from_iter(network.guests.iter().map(|it| it.table().seat())),
        [Some(Seat::First), None, Some(Seat::Second)]
    );
    network.guests[2].peer.leave();
    network.run(2.0);
    let deserted = Status::Ended(Ending::Deserted(Seat::Second));
    assert_eq!(
        Vec::from_iter(network.guests.iter().map(|it| it.peer.status())),
        [deserted.clone(), deserted, Status::Ended(Ending::Departed)]
    );
    assert!(
        replay(&network, 0).ticks() > 1000
            && replay(&network, 0) == replay(&network, 1)
            && replay(&network, 0) == replay(&network, 2)
    );
    assert!(network.room.unwrap().is_over(network.now));
}

#[test]
fn both_are_told_when_their_games_differ() {
    let mut network = calm(100);
    network.tamper = |message| {
        if let FromServer::Beats(Seat::First, stretch) = message {
            stretch.controls.iter_mut().for_each(|bits| *bits ^= 4);
        }
    };
    network.run(8.0);
    for guest in &network.guests {
        assert!(
            matches!(guest.peer.status(), Status::Ended(Ending::Mismatch(1..100))),
            "{:?}",
            guest.peer.status()
        );
    }
}

#[test]
fn an_endless_round_is_called_and_an_idle_room_closes() {
    let mut setup = Setup::new(RuleSet::System46);
    for (name, value) in [
        ("sun-flag", "false"),
        ("ship-acceleration", "0"),
        ("ship-torp-supply", "0"),
        ("ship-radius", "0"),
        ("torp-radius", "0"),
        ("hyperspace-death-probability", "0"),
        ("ship-fuel-supply", "100000"),
    ] {
        setup.set(RuleSet::System46.parameter(name).unwrap().parse(value).unwrap());
    }
    let mut network =
        Network::new(Terms::new(setup, 4.0, Goal::Rounds(1)).unwrap(), Weather::default(), 3);
    network.run_until(|network| network.guests[0].table().settled().over);
    assert_eq!(replay(&network, 0).ticks(), 1800);
    network.run(1805.0);
    let Status::Ended(ending) = network.guests[1].peer.status() else { panic!() };
    assert!(ending.to_string().contains("no control touched"));
}

#[test]
fn leaving_a_player_who_is_away_still_evens_the_replays() {
    let mut network = calm(100);
    network.run(5.0);
    network.guests[1].hidden = true;
    network.run(2.0);
    network.guests[0].peer.leave();
    network.run(3.0);
    network.guests[1].hidden = false;
    network.run(3.0);
    assert_eq!(network.guests[1].peer.status(), Status::Ended(Ending::Deserted(Seat::First)));
    assert_eq!(replay(&network, 0), replay(&network, 1));
}

#[test]
fn an_unattended_player_waits_a_minute_for_one_who_has_vanished() {
    let mut network = calm(100);
    network.run(5.0);
    network.guests.pop();
    network.run_until(|network| {
        network.guests[0].peer.give_up_if_lost();
        network.guests[0].peer.status() == Status::Ended(Ending::Deserted(Seat::Second))
    });
    assert!((65..80).contains(&network.now.as_secs()));
}
