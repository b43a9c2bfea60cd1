//! Gamepads, rebinding and settings.

use egui::{Event, Key, Modifiers};
use spacewar::host::Button;
use spacewar_rules::{Controls, PerShip, RuleSet, Rules};

use crate::player::{NOTICE, Player};

fn held(player: &Player) -> PerShip<Controls> {
    player.session().timeline().replay().inputs().at(player.game().tick()).unwrap()
}

#[test]
fn pads_work_the_menu_and_each_keeps_its_ship_through_being_pulled_out() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.push(7, &[Button::Down]);
    player.pad(7, Some(&[Button::South]));
    player.wait(NOTICE);
    assert_eq!(held(&player), PerShip::default());
    player.pad(7, Some(&[Button::East]));
    player.pad(3, Some(&[Button::Left]));
    assert_eq!(held(&player), PerShip::new(Controls::THRUST, Controls::LEFT));
    player.sees("(B)");

    player.pad(7, None);
    assert_eq!(held(&player), PerShip::new(Controls::NONE, Controls::LEFT));
    player.pad(3, None);
    player.pad(3, Some(&[Button::Right]));
    player.pad(9, Some(&[Button::RightTrigger]));
    assert_eq!(held(&player), PerShip::new(Controls::FIRE, Controls::RIGHT));
    player.push(3, &[Button::Start]);
    player.sees("PAUSED");
    player.push(9, &[Button::East]);
    assert!(!player.screen().contains("PAUSED"));
}

#[test]
fn a_rebound_control_shows_its_conflict_is_saved_and_flies_next_time() {
    let mut player = Player::new(RuleSet::Pdp1);
    ["Settings", "Controls", "Fire"].iter().for_each(|row| player.click(row));
    player.tap(&[Key::Enter]);
    player.sees("Conflict: this is also Wedge's fire");
    player.tap(&[Key::Enter, Key::P]);
    player.sees("Conflict: this is also pause");
    player.tap(&[Key::W, Key::W, Key::W, Key::W, Key::ArrowLeft]);
    player.click("Thrust");
    player.push(0, &[Button::West]);

    let mut player =
        Player::with(RuleSet::Pdp1, &player.host.borrow().documents["settings.toml"], false);
    player.click("Two players");
    player.wait(NOTICE);
    player.key(Key::P, true);
    player.pad(0, Some(&[Button::West]));
    assert_eq!(held(&player), PerShip::new(Controls::FIRE | Controls::THRUST, Controls::NONE));
}

#[test]
fn the_input_test_lights_all_ten_of_the_lisp_machines_keys() {
    let mut player = Player::new(RuleSet::System303);
    ["Settings", "Controls", "Lisp Machine layout", "Test the controls"]
        .iter()
        .for_each(|row| player.click(row));
    for key in "SuperLeft AltLeft Z ControlLeft ShiftLeft AltRight SuperRight Slash ControlRight ShiftRight".split(' ') {
        player.key(Key::from_name(key).unwrap(), true);
    }
    player.tap(&[Key::Enter]);
    assert_eq!(player.screen().matches('●').count(), 10);
    player.key(Key::Z, false);
    player.wait(0.1);
    assert_eq!(player.screen().matches('●').count(), 9);
}

#[test]
fn help_names_a_key_as_the_layout_has_it() {
    let mut player = Player::playing(RuleSet::Pdp1);
    let event = Event::Key {
        key: Key::Q,
        physical_key: Some(Key::A),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    player.harness.input_mut().events.push(event);
    player.tap(&[Key::F1]);
    player.sees("Turn left\nQ\n");
}

#[test]
fn the_pdp1_is_silent_unless_asked_and_no_volume_silences_it_again() {
    for (settings, heard) in
        [("", false), ("sound.pdp1 = true", true), ("sound = { pdp1 = true, volume = 0 }", false)]
    {
        let mut player = Player::with(RuleSet::Pdp1, settings, false);
        player.click("Two players");
        player.wait(NOTICE);
        player.tap(&[Key::Space]);
        assert_eq!(!player.host.borrow().tones.is_empty(), heard, "{settings}");
    }
}

#[test]
fn reduced_motion_takes_away_flicker_and_flash() {
    for calm in [false, true] {
        let player = Player::with(
            RuleSet::Pdp1,
            &format!("[display]\nflicker = true\nreduced-motion = {calm}"),
            false,
        );
        let look = player.harness.state().as_ref().unwrap().machine().picture.monitor.look();
        assert_eq!([look.flicker, look.flash], [!calm; 2]);
    }
}

#[test]
fn a_broken_settings_file_is_reported_and_kept() {
    let mut player = Player::with(RuleSet::Pdp1, "[play]\nspeed = 'fast'", false);
    player.sees("settings.toml: speed in [play]");
    player.tap(&[Key::Equals]);
    player.sees("not being kept");
    assert_eq!(player.host.borrow().documents["settings.toml"], "[play]\nspeed = 'fast'");
}

#[test]
fn a_flight_key_that_is_still_down_does_not_move_a_menu() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.key(Key::S, true);
    player.tap(&[Key::Escape]);
    player.key(Key::S, true);
    player.tap(&[Key::Enter]);
    assert_eq!(player.game().score().round(), 1);
}

#[test]
fn a_window_with_no_room_for_key_caps_shows_the_keys_at_first() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.harness.set_size(egui::vec2(500.0, 650.0));
    player.wait(0.2);
    player.sees("Needle: A D turn, W thrust, Space fire, S jump");
    player.wait(8.0);
    assert!(!player.screen().contains("thrust"));
}
