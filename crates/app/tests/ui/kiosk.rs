//! The museum's window.

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use spacewar::host::Button;
use spacewar::session::Purpose;
use spacewar_rules::{RuleSet, Setup};

use crate::player::Player;

pub fn has_asked(player: &Player, command: ViewportCommand) -> bool {
    player
        .harness
        .output()
        .viewport_output
        .values()
        .any(|viewport| viewport.commands.contains(&command))
}

#[test]
fn any_button_starts_and_a_minute_later_the_visitor_is_forgotten() {
    let mut player = Player::with(RuleSet::System46, "play.opponent = 'cbs'", true);
    player.sees("Press any button to play");
    player.push(0, &[Button::West]);
    player.sees("CBS");
    player.tap(&[Key::H, Key::Backtick]);
    player.type_line("(setq mass-of-sun 0 secret 'mine) (load \"0\")");
    player.sees("a kiosk cannot do that");
    player.wait(50.0);
    player.push(0, &[Button::West]);
    player.wait(50.0);
    assert_eq!(player.session().purpose, Purpose::Match);
    player.wait(11.0);
    player.sees("Press any button to play");
    assert_eq!(player.session().setup(), Setup::new(RuleSet::System46));
    player.tap(&[Key::Q, Key::Backtick]);
    player.type_line("secret");
    player.sees("fuel");
    player.sees("Error");
}

#[test]
fn only_the_operators_keys_close_it() {
    let mut player = Player::with(RuleSet::Pdp1, "", true);
    player
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    player.harness.step();
    assert!(has_asked(&player, ViewportCommand::CancelClose));
    [Key::Escape, Key::F10].iter().for_each(|&key| player.key(key, true));
    player.wait(4.5);
    assert!(!has_asked(&player, ViewportCommand::Close));
    player.wait(1.0);
    assert!(has_asked(&player, ViewportCommand::Close));
}
