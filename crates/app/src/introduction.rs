//! The page that System 303 shows before each round, in our words.

use egui::Key;
use spacewar_rules::{Controls, RuleSet, Seat};

use crate::input::{Bindings, CONTROLS, Shortcut, spelt_out};
use crate::players::{Players, lone_human};

/// Control, Meta and Super on either side, as a PC keyboard has them. A browser acts on these itself.
pub const SHIFT_KEYS: &[Key] = if cfg!(target_arch = "wasm32") {
    &[]
} else {
    &[
        Key::ControlLeft,
        Key::ControlRight,
        Key::AltLeft,
        Key::AltRight,
        Key::SuperLeft,
        Key::SuperRight,
    ]
};

/// Wrapped to a number of columns.
pub fn lines(bindings: &Bindings, players: Players, columns: usize) -> Vec<String> {
    let labels = Seat::BOTH.map(|seat| bindings.labels(seat));
    let [left, right] =
        labels.each_ref().map(|labels| labels.each_ref().map(|label| spelt_out(label)));
    let row = |name: &str, left: &str, right: &str| format!("    {name:<14}{left:<12}{right}\n");
    let [first, second] = Seat::BOTH.map(|seat| RuleSet::System303.ship_name(seat));
    let table: String =
        (0..CONTROLS.len()).map(|at| row(CONTROLS[at].1, left[at], right[at])).collect();
    let heading =
        if lone_human(players).is_some() { String::new() } else { row("", first, second) };
    let [listener, panel] =
        [Shortcut::Listener, Shortcut::Parameters].map(|shortcut| bindings.name(shortcut.key()));
    let fire = CONTROLS.iter().position(|control| control.0 == Controls::FIRE).unwrap_or(0);
    let (fire, other_fire) = (left[fire], right[fire]);
    let or_shift = if SHIFT_KEYS.is_empty() { "" } else { ", or any Control, Alt or Super key," };
    let start = if bindings.touch {
        "Touch FIRE".to_owned()
    } else {
        format!("Press {fire} or {other_fire}{or_shift}")
    };
    let who = match lone_human(players) {
        Some((seat, _)) => {
            format!("You fly {}, with either set of controls.", RuleSet::System303.ship_name(seat))
        }
        None => format!(
            "Each of you flies one ship: {first} with the keys on the left, {second} with those on the right."
        ),
    };
    let text = format!(
        "Welcome to SPACEWAR, the pioneering video game of the early 1960s.\n\n\
         {who}\n\n\
         {heading}{table}\n\
         After a shot your tube needs a moment to reload. Hold fire down and it shoots as often as it can.\n\n\
         Hyperspace drops you at a random place with a random velocity, and sometimes it kills you. \
         Keep it for a last resort.\n\n\
         Fuel and torpedoes are limited. When both ships have run out of both, the game is over.\n\n\
         It is the custom to change the rules before you start. Press {panel} for sliders, or the \
         {listener} key for the Lisp Listener, and try negative gravity:\n\n    \
         (setq mass-of-sun (- mass-of-sun))\n\n\
         {start} to start."
    );
    textwrap::wrap(&text, columns.max(1)).into_iter().map(Into::into).collect()
}
