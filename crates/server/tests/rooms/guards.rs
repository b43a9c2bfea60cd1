//! Messages that no honest program sends.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spacewar_net::{FromServer, Goal, Hello, Order, PROTOCOL, Stretch, Terms, ToServer};
use spacewar_rules::{RuleSet, Seat, Setup};
use spacewar_server::{Room, Visit};

const NOW: Duration = Duration::ZERO;

pub fn hello(key: u128) -> Hello {
    let terms = Terms::new(Setup::new(RuleSet::Pdp1), 1.0, Goal::Endless).unwrap();
    Hello {
        protocol: PROTOCOL,
        room: "test".to_owned(),
        name: "human".to_owned(),
        key,
        former_keys: Vec::new(),
        terms,
        resuming: None,
    }
}

/// Two players and a watcher.
fn full_room() -> (Room, [Visit; 3]) {
    let mut room = Room::new(&hello(0), NOW).unwrap();
    let visits = [0, 1, 2].map(|key| room.admit(hello(key), NOW).unwrap());
    (room, visits)
}

fn seat_of(room: &mut Room, hello: Hello) -> Option<Seat> {
    let mut visit = room.admit(hello, NOW).unwrap();
    let Ok(Some(FromServer::Welcome { seat, .. })) = room.tell(&mut visit, NOW) else { panic!() };
    seat
}

#[test]
fn each_wrong_message_is_refused_by_name() {
    let beats = |from, controls: &[u8], orders: &[Order]| {
        ToServer::Beats(Stretch {
            from,
            controls: controls.to_vec(),
            orders: orders.to_vec(),
            ..Stretch::default()
        })
        .encode()
    };
    for (visitor, bytes, complaint) in [
        (2, beats(0, &[1], &[]), "cannot steer"),
        (0, beats(1, &[1], &[]), "out of order"),
        (0, beats(0, &[32], &[]), "five controls"),
        (0, beats(0, &[1; 15], &[]), "too far ahead"),
        (1, beats(0, &[1], &[Order::Set("fuel=1".to_owned())]), "maker"),
        (0, beats(0, &[1], &[Order::Set("fuel=-1".to_owned())]), "fuel must be"),
        (0, beats(0, &[1], &vec![Order::Pause; 49]), "too many orders"),
        (0, beats(0, &[], &[Order::Pause]), "too many orders"),
        (0, beats(0, &[0; 9000], &[]), "too long"),
        (0, ToServer::Hello(hello(0)).encode(), "twice"),
        (0, vec![0, 77, 1, 2, 3], "different versions (protocols 77 and"),
        (0, vec![1, 0, 255, 255, 255, 255, 15], "could not be read"),
    ] {
        let (mut room, mut visits) = full_room();
        let refusal = room.hear(&mut visits[visitor], &bytes, NOW).unwrap_err().0;
        assert!(refusal.contains(complaint), "{refusal}");
    }
}

#[test]
fn two_players_together_cannot_outrun_the_clock() {
    let (mut room, mut visits) = full_room();
    let mut beat = |turn: u32| {
        let stretch = Stretch { from: turn / 2, controls: vec![0], ..Stretch::default() };
        room.hear(&mut visits[turn as usize % 2], &ToServer::Beats(stretch).encode(), NOW).err()
    };
    assert!((0..100).find_map(&mut beat).unwrap().0.contains("ahead of the clock"));
}

#[test]
fn messages_and_watchers_are_limited() {
    let (mut room, [mut player, ..]) = full_room();
    let alive = ToServer::Alive { hidden: false }.encode();
    assert!(
        (250..350).contains(
            &(0..9999).take_while(|_| room.hear(&mut player, &alive, NOW).is_ok()).count()
        )
    );
    assert_eq!((3..999).take_while(|&key| room.admit(hello(key), NOW).is_ok()).count(), 99);
}

#[test]
fn a_seat_goes_to_its_key_or_when_empty_to_a_former_one() {
    let (mut room, [mut first, second, _]) = full_room();
    let returning = Hello { former_keys: vec![1], ..hello(5) };
    assert_eq!(seat_of(&mut room, returning.clone()), None);
    room.part(second, NOW);
    assert_eq!(seat_of(&mut room, hello(6)), None);
    assert_eq!(seat_of(&mut room, returning), Some(Seat::Second));
    assert_eq!(seat_of(&mut room, hello(0)), Some(Seat::First));
    assert!(room.tell(&mut first, NOW).unwrap_err().0.contains("another window"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1962), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_greeting_is_refused_or_reads_back_as_itself(place in 0..40_usize, byte: u8) {
        let mut bytes = ToServer::Hello(hello(9)).encode();
        let place = place % bytes.len();
        bytes[place] = byte;
        if let Ok(message) = ToServer::decode(&bytes) {
            prop_assert_eq!(ToServer::decode(&message.encode()), Ok(message));
        }
    }
}
