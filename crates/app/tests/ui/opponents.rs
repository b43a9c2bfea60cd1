//! Playing the computer, and flight school.

use egui::Key;
use spacewar_rules::{RuleSet, Rules, Seat};

use crate::player::{NOTICE, Player};

#[test]
fn the_title_page_has_a_live_fight_behind_it() {
    let mut player = Player::new(RuleSet::System46);
    player.wait(5.0);
    assert!(
        Seat::BOTH
            .iter()
            .all(|&seat| player.game().ship(seat).supplies != player.game().full_supplies())
    );
}

#[test]
fn one_key_starts_a_match_against_the_cadet_and_either_set_of_keys_flies() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.tap(&[Key::Enter]);
    assert_eq!(player.game().tick(), 0);
    player.sees("You\n");
    player.sees("Cadet\n");
    player.wait(NOTICE);
    for key in [Key::Space, Key::Enter] {
        player.tap(&[key]);
        player.wait(1.0);
    }
    assert_eq!(player.game().ship(Seat::First).supplies.torpedoes, 30);
}

#[test]
fn a_match_ends_with_a_result_a_record_and_a_rematch() {
    let mut player = Player::new(RuleSet::System46);
    player.tap(&[Key::Equals; 4]);
    player.click("Play the computer");
    while !player.session().is_finished() && player.game().tick() < 5000 {
        player.wait(1.0);
    }
    player.wait(1.0);
    player.sees("CADET WINS");
    player.sees("0–1 in matches, 0–3 in rounds");
    assert!(player.host.borrow().documents["records.toml"].contains("[against.system46.cadet]"));
    assert_eq!(player.game().score().wins.0, [0, 3]);

    player.click("Rematch");
    assert_eq!(
        (player.game().score().round(), player.host.borrow().finished_matches.len()),
        (1, 1)
    );
}

#[test]
fn a_lesson_briefs_coaches_and_gives_a_hint_and_leaves_the_chosen_game_alone() {
    let mut player = Player::new(RuleSet::System303);
    player.click("Flight school");
    player.click("· Turn, thrust and stop");
    player.wait(1.0);
    assert!(player.game().tick() == 0 && !player.screen().contains('{'));
    player.click("Start");
    player.tap(&[Key::Equals; 4]);
    while !player.session().is_finished() && player.game().tick() < 5000 {
        player.wait(1.0);
    }
    player.wait(0.2);
    player.sees("NOT YET");
    player.click("Other lessons");
    assert_eq!(player.game().rule_set(), RuleSet::System303);
    assert!(player.host.borrow().finished_matches.is_empty());
}
