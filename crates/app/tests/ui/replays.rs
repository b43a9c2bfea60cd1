//! The list of replays, the viewer, films and the inspector.

use egui::Key;
use spacewar_display::Look;
use spacewar_rules::{RuleSet, Rules, Seat};

use crate::player::{NOTICE, Player};

/// The needle shoots the wedge on tick 45.
const KILL: &str = "rules = 'pdp1'\npilots = ['human', 'cadet']\nstarted = 2027-01-15T12:00:00Z
inputs = [[1, 'R', ''], [1, 'F', ''], [900, 'T', '']]
[parameters]\nno-star = true\nturn-rate = 100\ntorpedo-speed-shift = 2\n";

fn watching(replay: &str, title: &str) -> Player {
    let mut player = Player::new(RuleSet::System46);
    player.host.borrow_mut().replays.push(replay.to_owned());
    player.click("Replays");
    player.wait(0.5);
    player.click(title);
    player
}

/// The pixels and the chart, paused.
fn picture(player: &Player) -> (Vec<[u8; 4]>, String) {
    let picture = &player.harness.state().as_ref().unwrap().machine().picture;
    let mut monitor = picture.monitor.clone();
    monitor.set_look(Look::default());
    (monitor.draw(1.0, [300, 300]).pixels.clone(), format!("{:?}", picture.chart))
}

#[test]
fn the_list_gives_date_rules_players_and_result_and_owns_up_to_a_broken_file() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.host.borrow_mut().replays.extend([KILL.to_owned(), "format = 7".to_owned()]);
    player.click("Replays");
    player.wait(0.5);
    ["You 1 – 0 Cadet", "2027-01-1", "PDP-1 · 0:45", "Cannot be opened"]
        .iter()
        .for_each(|text| player.sees(text));
    player.click("Cannot be opened");
    player.sees("format 7");
}

#[test]
fn stepping_back_and_forth_leaves_the_trails_that_playing_left() {
    let mut player = watching(KILL, "You 1 – 0 Cadet");
    player.tap(&[Key::Equals, Key::Equals]);
    player.wait(7.0);
    player.tap(&[Key::Space]);
    let (game, played) = (player.game().clone(), picture(&player));
    player.tap(&[Key::ArrowLeft]);
    assert!(
        game.tick() > 500 && player.game().tick() == game.tick() - 1 && picture(&player) != played
    );
    player.tap(&[Key::ArrowRight]);
    assert!(*player.game() == game && picture(&player) == played);

    player.tap(&[Key::ArrowUp]);
    assert_eq!(player.game().tick(), 5);
    player.click("Position");
    assert_eq!(player.game().tick(), 451);
}

#[test]
fn taking_over_goes_on_from_that_tick_as_a_new_match() {
    let mut player = watching(KILL, "You 1 – 0 Cadet");
    player.click("Position");
    let game = player.game().clone();
    player.click("Take over");
    player.click("Fly Wedge");
    assert_eq!(*player.game(), game);
    player.wait(NOTICE);
    player.tap(&[Key::Space]);
    assert_eq!(player.game().ship(Seat::Second).supplies.torpedoes, 31);
    assert_eq!(player.session().timeline().replay().ticks(), player.game().tick());
}

#[test]
fn a_torn_end_and_a_wrong_hash_are_both_told() {
    let player = watching(
        &format!("{KILL}[[more]]\ninputs = []\nhash = '0000000000000000'\n[[more]]\ninputs = [[1,"),
        "You 1 – 0 Cadet",
    );
    player.sees("by tick 902");
    player.sees("cut short");
}

#[test]
fn the_viewer_makes_a_picture_and_a_film() {
    let mut player = watching(KILL, "You 1 – 0 Cadet");
    player.click("Film");
    for (count, label) in [(1, "Picture of this tick"), (2, "GIF")] {
        player.click(label);
        while player.host.borrow().exports.len() < count {
            player.harness.step();
        }
    }
    let exports = &player.host.borrow().exports;
    assert!(exports[0].starts_with(b"\x89PNG") && exports[1].starts_with(b"GIF89a"));
}

#[test]
fn the_inspector_shows_the_real_state_and_changes_nothing() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.tap(&[Key::Space, Key::Escape]);
    let paused = player.game().clone();
    player.tap(&[Key::I]);
    player.wait(0.5);
    [" 2 torpedo", "sizes 2064 of 2048", "step aft    (0, 255)"]
        .iter()
        .for_each(|text| player.sees(text));
    assert_eq!(*player.game(), paused);
    player.tap(&[Key::P]);
    assert!(player.game().tick() > paused.tick());

    let mut player = Player::playing(RuleSet::System46);
    player.tap(&[Key::I, Key::Backtick]);
    player.type_line("(make-sun 110000 600000) (step)");
    player.tap(&[Key::Escape]);
    player.sees("4 bodies: 1 of 6 pairs tested");
}
