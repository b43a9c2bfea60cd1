//! What holds on every screen, shown real games.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spacewar_display::{Frame, Look, Monitor};
use spacewar_rules::{Controls, PerShip, RuleSet, Rules, Scene, Setup};

const RULE_SETS: [RuleSet; 3] = [RuleSet::Pdp1, RuleSet::System46, RuleSet::System303];

fn fight(rules: RuleSet, ticks: usize) -> Vec<Scene> {
    let (mut game, mut scene) = (Setup::new(rules).start(), Scene::default());
    let busy = Controls::THRUST | Controls::FIRE;
    let tick = |_| {
        game.step(PerShip::new(busy, busy | Controls::LEFT), &mut scene);
        scene.clone()
    };
    (0..ticks).map(tick).collect()
}

fn shown(look: Look, scenes: &[Scene]) -> Monitor {
    let mut monitor = Monitor::new(look);
    scenes.iter().for_each(|scene| monitor.show(scene));
    monitor
}

/// Keeps a copy up to date from the changed rectangles alone, as a window does its texture.
fn upload(frame: &Frame, texture: &mut Vec<[u8; 4]>) {
    texture.resize(frame.pixels.len(), [0; 4]);
    for &rect in &frame.changed {
        for (y, row) in (rect.y..).zip(frame.rows(rect)) {
            texture[(y * frame.width + rect.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
}

fn looks() -> impl Strategy<Value = Look> {
    any::<[bool; 4]>().prop_map(|[flicker, smooth, dark, flash]| Look {
        flicker,
        smooth,
        dark,
        flash,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1962),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_seek_and_the_changed_rectangles_both_give_the_picture_that_play_gave(
        games in prop::collection::vec((0..3_usize, 1..120_usize), 1..3),
        draws in prop::collection::vec((looks(), 0.0..=1.0_f32, any::<bool>()), 1..6),
        rooms in any::<[[u8; 2]; 2]>(),
    ) {
        let scenes: Vec<_> =
            games.into_iter().flat_map(|(rules, ticks)| fight(RULE_SETS[rules], ticks)).collect();
        let (mut played, mut texture, mut ticks) = (Monitor::default(), Vec::new(), 0);
        for (run, &(look, phase, resize)) in
            scenes.chunks(scenes.len().div_ceil(draws.len())).zip(&draws)
        {
            run.iter().for_each(|scene| played.show(scene));
            ticks += run.len();
            let room = rooms[usize::from(resize)].map(u32::from);
            played.set_look(look);
            let frame = played.draw(phase, room);
            upload(frame, &mut texture);
            prop_assert!(texture == frame.pixels);

            let mut sought = shown(look, &scenes);
            sought.clear();
            let remembered = &scenes[ticks.saturating_sub(Monitor::MEMORY_TICKS)..ticks];
            remembered.iter().for_each(|scene| sought.show(scene));
            prop_assert!(sought.draw(phase, room).pixels == frame.pixels);
        }
    }
}

#[test]
fn any_room_and_phase_give_an_opaque_frame_within_the_cap() {
    for (rules, cap) in RULE_SETS.into_iter().zip([1600, 2400, 2400]) {
        let mut monitor = shown(Look::default(), &fight(rules, 3));
        let rooms = [[0, 0], [1, 1], [0, 900], [u32::MAX, 2], [10_000, 10_000]];
        for (room, phase) in rooms.into_iter().zip([-1.0, f32::NAN, f32::INFINITY, 0.5, 0.5]) {
            let frame = monitor.draw(phase, room);
            let size = [frame.width, frame.height];
            assert!((0..2).all(|axis| (1..=room[axis].clamp(1, cap)).contains(&size[axis])));
            assert_eq!(frame.pixels.len(), (frame.width * frame.height) as usize);
            assert!(frame.pixels.iter().all(|pixel| pixel[3] == 255));
            assert_eq!(frame.shown_size[1], room[0].min(room[1]).max(1));
        }
    }
}

#[test]
fn a_paused_picture_changes_nowhere_and_a_moving_one_in_few_places() {
    for rules in RULE_SETS {
        let mut monitor = shown(Look::default(), &fight(rules, 10));
        monitor.draw(0.2, [1000; 2]);
        assert_eq!(monitor.draw(0.2, [1000; 2]).changed, []);
        let moved = monitor.draw(0.8, [1000; 2]);
        let area: u32 = moved.changed.iter().map(|rect| rect.width * rect.height).sum();
        assert!((1..200_000).contains(&area), "{rules:?} changed {area} pixels");
    }
}
