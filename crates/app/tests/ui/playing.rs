//! Menus, pausing, speed and the status display.

use egui::Key;
use spacewar_rules::{RuleSet, Rules, Seat};

use crate::player::Player;

#[test]
fn the_menu_chooses_the_machine() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.click("Machine");
    player.tap(&[Key::ArrowDown, Key::ArrowLeft]);
    player.click("Two players");
    assert_eq!(player.game().rule_set(), RuleSet::System46);
    let width = RuleSet::System46.parameter("maxhpos").unwrap();
    assert_ne!(player.game().value(width), width.default);
}

#[test]
fn a_paused_game_waits_and_the_key_that_resumes_it_fires_nothing() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.tap(&[Key::Escape]);
    let paused = player.game().tick();
    player.wait(1.0);
    assert_eq!(player.game().tick(), paused);
    player.key(Key::Enter, true);
    player.wait(1.0);
    assert!(player.game().tick() > paused);
    assert_eq!(player.game().ship(Seat::Second).supplies.torpedoes, 32);
}

#[test]
fn fire_that_is_held_into_a_menu_confirms_nothing() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.key(Key::Space, true);
    player.tap(&[Key::P]);
    player.key(Key::Space, true);
    player.wait(0.5);
    player.sees("PAUSED");
}

#[test]
fn speed_runs_from_a_quarter_to_four_times() {
    let mut player = Player::playing(RuleSet::System46);
    for (key, ticks) in [(Key::Minus, 10), (Key::Equals, 160)] {
        player.tap(&[key; 10]);
        let before = player.game().tick();
        player.wait(4.0);
        assert!((player.game().tick() - before).abs_diff(ticks) <= 1);
    }
}

#[test]
fn a_death_is_heard_explained_and_scored() {
    let mut player = Player::playing(RuleSet::System303);
    player.key(Key::W, true);
    player.key(Key::Space, true);
    player.wait(3.0);
    player.sees("Hit by its own torpedo");
    assert_eq!(player.host.borrow().tones[0].half_wave.as_micros(), 512);
    player.tap(&[Key::N]);
    player.sees("BAR wins the round");

    player.tap(&[Key::H]);
    assert!(!player.screen().contains("fuel"));
}

#[test]
fn leaving_a_match_finishes_its_recording_and_the_title_page_makes_none() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.wait(1.0);
    player.tap(&[Key::Escape]);
    let played = player.game().clone();
    player.click("Leave the match");
    player.click("Machine");
    assert_eq!(player.host.borrow().finished_matches, [played]);
}

#[test]
fn every_page_opens_and_closes_in_the_smallest_window() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.harness.set_size([320.0, 320.0].into());
    player.tap(&[Key::F1]);
    player.sees("HELP");
    player.tap(&[Key::Escape, Key::Escape]);
    player.sees("SPACEWAR!");
}
