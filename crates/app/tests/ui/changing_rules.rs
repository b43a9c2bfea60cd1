//! The Listener, the panel and the Lisp Machine's lifecycle.

use egui::Key;
use spacewar::session::Process;
use spacewar_rules::{Change, RuleSet, Rules, Seat, Value};
use spacewar_timeline::{Playback, Replay};

use crate::player::{NOTICE, Player};

impl Player {
    fn value(&self, name: &str) -> Value {
        self.game().value(self.game().rule_set().parameter(name).unwrap())
    }

    fn evaluate(&mut self, text: &str) {
        self.tap(&[Key::Backtick]);
        self.type_line(text);
        self.tap(&[Key::Escape]);
    }

    fn ticks_in_a_second(&mut self) -> u64 {
        self.wait(NOTICE);
        let before = self.game().tick();
        self.wait(1.0);
        self.game().tick() - before
    }
}

#[test]
fn the_game_waits_for_a_typist_unless_told_and_typing_steers_nothing() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.tap(&[Key::Backtick]);
    assert_eq!(player.ticks_in_a_second(), 0);
    player.type_line("(setq run-while-typing t)");
    player.type_line("'(w a s d p n h - =)");
    player.sees("(W A S D P N H - =)");
    assert!(player.ticks_in_a_second() > 15);
    assert!(
        Seat::BOTH
            .iter()
            .all(|&seat| player.game().ship(seat).supplies == player.game().full_supplies())
    );
}

#[test]
fn a_form_can_span_lines_be_completed_and_be_recalled() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.tap(&[Key::Backtick]);
    player.type_line("(setq");
    player.harness.input_mut().events.push(egui::Event::Paste("turn-r".to_owned()));
    player.tap(&[Key::Tab]);
    player.type_line(" (* 2 turn-rate))");
    player.tap(&[Key::ArrowUp, Key::Enter]);
    assert_eq!(player.value("turn-rate"), Value::Integer(32));
}

#[test]
fn all_that_the_listener_and_the_panel_do_is_in_the_replay() {
    let mut player = Player::playing(RuleSet::System46);
    player.evaluate("(make-sun 2e5 1e5) (step 5 'tf) (setq wall-bounce t) (db 2) (loop)");
    player.tap(&[Key::Tab, Key::ArrowDown, Key::ArrowRight, Key::ArrowRight]);
    player.click("seamless-edges");
    player.evaluate("(spacewar)");
    player.wait(NOTICE);

    let (replay, _) = Replay::parse(&player.session().timeline().replay().to_string()).unwrap();
    assert!(
        replay.changes().len() > 8 && replay.changes().last().unwrap().change == Change::Restart
    );
    let mut playback = Playback::new(&replay);
    while playback.step(&replay, &mut ()) {}
    assert_eq!(playback.game(), player.game());
}

#[test]
fn the_panel_marks_changes_and_resets_one_or_all() {
    let mut player = Player::playing(RuleSet::Pdp1);
    player.tap(&[Key::Tab]);
    player.tap(&[Key::ArrowDown; 4]);
    player.tap(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft]);
    assert_eq!(player.value("torpedo-speed-shift"), Value::Integer(3));
    assert!(player.screen().lines().any(|line| line == "next round"));
    player.tap(&[Key::Enter, Key::N]);
    assert_eq!(player.game().setup().settings().len(), 1);
    assert!(player.screen().lines().all(|line| line != "next round"));

    player.click("Save as a preset");
    player.type_line("More Shots");
    assert!(
        player.host.borrow().documents["settings.toml"]
            .starts_with("[presets.pdp1.more-shots]\ntorpedoes = ")
    );
    player.sees("more-shots");
    player.click("Reset all");
    assert_eq!(player.game().setup().settings(), []);
}

#[test]
fn system_303_waits_for_a_start_key_before_every_round() {
    let mut player = Player::playing(RuleSet::System303);
    player.tap(&[Key::W, Key::ShiftLeft]);
    player.evaluate("(setq ship-torp-supply 3 death-delay 2)");
    assert_eq!(player.ticks_in_a_second(), 0);
    player.tap(&[Key::Enter]);
    assert!(player.ticks_in_a_second() > 8);
    assert_eq!(player.game().ship(Seat::Second).supplies.torpedoes, 3);

    player.evaluate("(setq torp-torp-collision-distance 50000) (step 1 'f)");
    player.wait(1.0);
    assert!(player.session().is_introducing());
    // A key that is still held from the last round ends the next introduction at once.
    player.key(Key::ControlRight, true);
    player.key(Key::Space, true);
    player.wait(3.0 * NOTICE);
    assert!(player.game().score().round() > 3);
}

#[test]
fn a_changed_tone_sounds_at_the_next_death_and_a_missing_one_is_the_bells() {
    let mut player = Player::playing(RuleSet::System46);
    player.evaluate("(setq ship-freq-alist '((bar . 99)) torp-torp-collision-distance 50000)");
    player.tap(&[Key::Enter, Key::Space]);
    player.wait(0.5);
    assert_eq!(
        Vec::from_iter(player.host.borrow().tones.iter().map(|tone| tone.half_wave.as_micros())),
        [99, 744]
    );
}

#[test]
fn the_process_halts_and_goes_on_as_told() {
    let mut player = Player::playing(RuleSet::Pdp1);
    for (form, moves) in [
        ("(freeze)", false),
        ("(resume)", true),
        ("(stop-spacewar)", false),
        ("(init)", false),
        ("(spacewar)", true),
    ] {
        player.evaluate(form);
        assert_eq!(player.ticks_in_a_second() > 0, moves, "{form}");
    }
}

#[test]
fn system_w_creates_the_window_or_selects_it() {
    let mut player = Player::new(RuleSet::Pdp1);
    player.tap(&[Key::Backtick]);
    player.type_line("(load \"sys:io1;swar\")");
    assert_eq!(player.session().process, Process::Loaded);
    player.tap(&[Key::F2, Key::W]);
    assert!(player.session().is_introducing() && !player.screen().contains("LISTENER"));

    let mut player = Player::new(RuleSet::Pdp1);
    player.tap(&[Key::F2, Key::W]);
    assert!(player.session().is_introducing());
}
