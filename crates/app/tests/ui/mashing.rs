//! A toddler at the window: random keys, buttons, clicks, touches and resizes.

use egui::{
    Event, Key, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase, ViewportCommand,
    pos2, vec2,
};
use egui_kittest::kittest::Queryable;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use spacewar::host::{Button, PadReading};
use spacewar_rules::RuleSet;

use crate::kiosk::has_asked;
use crate::player::Player;

/// The way to each screen from the first page, by rows and keys.
const SCREENS: [&[&str]; 17] = [
    &[],
    &["Play the computer"],
    &["Two players", "Escape"],
    &["Two players", "I"],
    &["Two players", "Tab", "Save as a preset"],
    &["Change the rules"],
    &["Lisp Listener"],
    &["Help"],
    &["Play online"],
    &["Settings"],
    &["Settings", "Controls", "Fire"],
    &["Settings", "Controls", "Test the controls"],
    &["Flight school", "· Turn, thrust and stop"],
    &["Replays"],
    &["Replays", "Needle 0 – 0 Wedge"],
    &["Replays", "Needle 0 – 0 Wedge", "Film"],
    &["Replays", "Needle 0 – 0 Wedge", "Take over"],
];

const OFTEN: [Key; 8] = [
    Key::Enter,
    Key::Escape,
    Key::ArrowDown,
    Key::ArrowDown,
    Key::ArrowUp,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Space,
];

fn mash(player: &mut Player, seed: u64, frames: usize, mut check: impl FnMut(&Player)) {
    let mut dice = SplitMix64::seed_from_u64(seed);
    let mut below = |limit: usize| dice.next_u64() as usize % limit;
    for _ in 0..frames {
        let (size, mut events) = (player.harness.ctx.content_rect().size(), Vec::new());
        let pos = pos2(size.x * below(100) as f32 / 100.0, size.y * below(100) as f32 / 100.0);
        match below(20) {
            0 => drop(player.harness.set_size(vec2(
                [1, 90, 320, 900][below(4)] as f32,
                [1, 70, 320, 700][below(4)] as f32,
            ))),
            1..4 => events.extend([true, false].map(|pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            })),
            4 => {
                let phase = [TouchPhase::Start, TouchPhase::Move, TouchPhase::End][below(3)];
                events.push(Event::Touch {
                    device_id: TouchDeviceId(0),
                    id: TouchId(below(3) as u64),
                    phase,
                    pos,
                    force: None,
                });
            }
            5..8 => {
                let held = (below(6) > 0).then(|| {
                    Vec::from_iter(Button::ALL.iter().map(|it| it.0).filter(|_| below(9) == 0))
                });
                player.host.borrow_mut().pads.push(PadReading { pad: below(3), held });
            }
            8 => events.push(Event::Text(
                ["(", ")", "é", "(step 9)", "(save-preset 'x)", "(rules 'system46)", "(init)"]
                    [below(7)]
                .to_owned(),
            )),
            9..14 => player.key(Key::ALL[below(Key::ALL.len())], below(3) > 0),
            _ => {
                let key = OFTEN[below(OFTEN.len())];
                [true, false].into_iter().for_each(|pressed| player.key(key, pressed));
            }
        }
        player.harness.input_mut().events.extend(events);
        player.harness.step();
        check(player);
    }
}

/// Finds the first page again as a lost player would: by any row that sounds like a way out, or else by Esc.
fn find_the_way_back(player: &mut Player) {
    (0..3).for_each(|pad| player.pad(pad, None));
    player.key(Key::Escape, false);
    player.harness.set_size(vec2(1700.0, 1700.0));
    for _ in 0..12 {
        player.wait(0.2);
        if player.harness.query_by_label("Flight school").is_some()
            && player.harness.query_by_label("Two players").is_some()
        {
            return;
        }
        let exits = ["Leave the match", "Leave", "Other lessons", "Other replays", "Cancel"];
        match exits.into_iter().find(|exit| player.harness.query_by_label(exit).is_some()) {
            Some(exit) => player.click(exit),
            None => player.tap(&[Key::Escape]),
        }
    }
    panic!("there is no way back from:\n{}", player.screen());
}

#[test]
fn no_screen_panics_or_is_a_dead_end() {
    for (seed, way) in SCREENS.iter().cycle().take(2 * SCREENS.len()).enumerate() {
        let mut player = Player::new(RuleSet::ALL[seed % 3]);
        player.harness.set_size(vec2(1000.0, 900.0));
        player
            .host
            .borrow_mut()
            .replays
            .push("rules = 'pdp1'\ninputs = [[90, 'TF', 'L']]".to_owned());
        for step in *way {
            player.wait(0.2);
            match Key::from_name(step) {
                Some(key) => player.tap(&[key]),
                None => player.click(step),
            }
        }
        mash(&mut player, seed as u64, 250, |_| {});
        find_the_way_back(&mut player);
    }
}

#[test]
fn a_kiosk_never_exits_or_saves_and_always_comes_back() {
    for seed in 0..6 {
        let mut player = Player::with(RuleSet::ALL[seed % 3], "", true);
        mash(&mut player, seed as u64, 800, |player| {
            assert!(
                !has_asked(player, ViewportCommand::Close)
                    && !has_asked(player, ViewportCommand::Fullscreen(false))
            );
        });
        player.harness.set_size(vec2(330.0, 700.0));
        player.wait(61.0);
        player.sees("to play");
        let host = player.host.borrow();
        assert!(
            host.replays.is_empty()
                && host.exports.is_empty()
                && host.documents.values().all(String::is_empty)
        );
    }
}
