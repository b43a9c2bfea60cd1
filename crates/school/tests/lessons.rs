//! Every lesson, flown well and badly.

use std::collections::VecDeque;

use spacewar_rules::{Controls, Event, Game, PerShip, Rules, Seat};
use spacewar_school::{LESSONS, Lesson, Progress};

const KEYS: [(&str, Controls); 5] = [
    ("{left}", Controls::LEFT),
    ("{right}", Controls::RIGHT),
    ("{thrust}", Controls::THRUST),
    ("{fire}", Controls::FIRE),
    ("{hyperspace}", Controls::HYPERSPACE),
];

fn lesson(name: &str) -> &'static Lesson {
    LESSONS.iter().find(|lesson| lesson.name == name).unwrap()
}

/// Plays to the end with a student who is shown each task, and checks what must always hold.
fn fly(lesson: &Lesson, mut student: impl FnMut(&str) -> Controls) -> (Progress, Game) {
    let (mut game, mut attempt) = (lesson.setup().start(), lesson.attempt());
    while let Progress::Flying { task, done } = attempt.progress() {
        assert!(task.len() < 70 && (0.0..=1.0).contains(&done), "{task}: {done}");
        assert!(game.tick() < 1200 && game.tick() == game.round_ticks(), "{}", lesson.name);
        let mut events = Vec::new();
        game.step(PerShip::new(student(&task), attempt.instructor(&game)), &mut events);
        attempt.watch(&game, &events);
    }
    let end = attempt.progress();
    attempt.watch(&game, &[Event::Cornered(Seat::First)]);
    assert_eq!((attempt.progress(), attempt.markers(&game)), (end.clone(), Vec::new()));
    (end, game)
}

/// Holds each set of controls for its number of ticks, and then nothing.
fn scripted(name: &str, script: &[(&str, usize)]) -> Progress {
    let mut ticks = script.iter().flat_map(|&(keys, ticks)| vec![keys.parse().unwrap(); ticks]);
    fly(lesson(name), |_| ticks.next().unwrap_or_default()).0
}

/// Presses whichever key the task names, `delay` ticks late, having first stared for a while.
fn coached(lesson: &Lesson, delay: usize, mut stare: usize) -> (Progress, Game) {
    let mut nerves = VecDeque::from(vec![Controls::NONE; delay]);
    fly(lesson, |task| {
        stare = stare.saturating_sub(1);
        let named = KEYS.iter().filter(|(key, _)| stare == 0 && task.contains(key));
        nerves.push_back(named.map(|&(_, control)| control).collect());
        nerves.pop_front().unwrap()
    })
}

#[test]
fn doing_as_told_passes_in_six_to_forty_seconds() {
    for lesson in &LESSONS {
        for (delay, stare) in (3..=7).flat_map(|delay| [0, 20, 40, 60].map(|s| (delay, s))) {
            let (end, game) = coached(lesson, delay, stare);
            let case = format!("{} {delay} {stare}: {end:?} at {}", lesson.name, game.tick());
            assert!(matches!(end, Progress::Passed { .. }), "{case}");
            assert!((120..=800).contains(&game.tick()), "{case}");
        }
    }
}

#[test]
fn a_script_passes_each_lesson() {
    let scripts: [&[_]; 6] = [
        &[("R", 40), ("T", 90), ("R", 80), ("", 70), ("T", 90)],
        &[("L", 20), ("T", 125)],
        &[("T", 65)],
        &[("R", 45), ("", 200), ("F", 280)],
        &[("R", 33), ("", 60), ("F", 1)],
        &[("", 360), ("H", 1)],
    ];
    for (lesson, script) in LESSONS.iter().zip(scripts) {
        let end = scripted(lesson.name, script);
        assert!(matches!(end, Progress::Passed { .. }), "{}: {end:?}", lesson.name);
    }
}

#[test]
fn each_mistake_gets_its_own_hint() {
    let mistakes: &[(_, &[_], _)] = &[
        ("stop", &[], "hardly moved"),
        ("stop", &[("T", 60)], "missed the ring"),
        ("stop", &[("R", 40), ("T", 90)], "did not stop"),
        ("orbit", &[], "sun caught you"),
        ("orbit", &[("L", 20), ("T", 400)], "Too fast"),
        ("orbit", &[("R", 20), ("T", 400)], "not sideways"),
        ("swing", &[], "sun caught you"),
        ("swing", &[("T", 200)], "Too wide"),
        ("target", &[], "never fired"),
        ("target", &[("F", 400)], "went wide"),
        ("target", &[("R", 22), ("F", 400)], "behind"),
        ("target", &[("R", 55), ("F", 400)], "ahead"),
        ("intercept", &[], "never fired"),
        ("intercept", &[("F", 400)], "missed"),
        ("hyperspace", &[], "Too late"),
        ("hyperspace", &[("", 100), ("H", 1)], "Too soon"),
        ("hyperspace", &[("R", 33), ("", 60), ("F", 1)], "hold your fire"),
    ];
    for (name, script, words) in mistakes {
        let end = scripted(name, script);
        let fits = matches!(end, Progress::Failed { hint } if hint.contains(words));
        assert!(fits, "{name} {script:?}: {end:?}");
    }
}

#[test]
fn leaning_on_keys_passes_nothing() {
    for lesson in &LESSONS {
        for keys in (0..32).map(Controls::from_bits_truncate) {
            let (end, _) = fly(lesson, |_| keys);
            assert!(matches!(end, Progress::Failed { .. }), "{} {keys}", lesson.name);
        }
    }
}

#[test]
fn an_orbit_that_passes_lasts() {
    for delay in 0..10 {
        let (end, mut game) = coached(lesson("orbit"), delay, 0);
        assert!(matches!(end, Progress::Passed { .. }));
        let mut events = Vec::new();
        (0..3600).for_each(|_| game.step(PerShip::default(), &mut events));
        assert_eq!(events, [], "{delay}");
    }
}

#[test]
fn every_jump_inside_the_ring_escapes() {
    for wait in 330..394 {
        let end = scripted("hyperspace", &[("", wait), ("H", 1)]);
        assert!(matches!(end, Progress::Passed { .. }), "{wait}: {end:?}");
    }
}
