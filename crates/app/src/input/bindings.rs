//! Which keys fly which ship. A key is named by its place on a US keyboard, whatever it types.

use eframe::egui::Key;
use spacewar_rules::{Controls, PerShip, Seat};

/// The five controls and their names, in the order in which they are bound and listed.
pub const CONTROLS: [(Controls, &str); 5] = [
    (Controls::LEFT, "Turn left"),
    (Controls::RIGHT, "Turn right"),
    (Controls::THRUST, "Thrust"),
    (Controls::FIRE, "Fire"),
    (Controls::HYPERSPACE, "Hyperspace"),
];

/// The words on a touch screen's buttons.
const BUTTONS: [&str; 5] = ["←", "→", "THRUST", "FIRE", "JUMP"];

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    keys: PerShip<[Key; 5]>,
    /// Whether the player is using the buttons on the screen.
    pub touch: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = PerShip::new(
            [Key::A, Key::D, Key::W, Key::Space, Key::S],
            [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::Enter, Key::ArrowDown],
        );
        Bindings { keys, touch: false }
    }
}

impl Bindings {
    /// A seat's keys, in the order of [`CONTROLS`].
    pub fn keys(&self, seat: Seat) -> [Key; 5] {
        self.keys[seat]
    }

    /// What the player sees on each of those controls.
    pub fn labels(&self, seat: Seat) -> [&'static str; 5] {
        if self.touch { BUTTONS } else { self.keys(seat).map(key_name) }
    }

    /// The key for one control.
    pub fn key(&self, seat: Seat, control: Controls) -> Key {
        self.keys[seat][CONTROLS.iter().position(|known| known.0 == control).unwrap_or(0)]
    }

    /// What a key does for a seat, which may be nothing.
    pub fn control(&self, seat: Seat, key: Key) -> Controls {
        let bound = self.keys[seat].iter().zip(CONTROLS).filter(|&(&bound, _)| bound == key);
        bound.map(|(_, (control, _))| control).collect()
    }
}

pub fn key_name(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        _ => key.symbol_or_name(),
    }
}

/// A key's name in ASCII, for the Lisp Machine's type.
pub fn key_words(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "Left arrow",
        Key::ArrowRight => "Right arrow",
        Key::ArrowUp => "Up arrow",
        Key::ArrowDown => "Down arrow",
        _ => key.name(),
    }
}
