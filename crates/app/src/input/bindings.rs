//! Which keys and buttons fly which ship, and what the player sees on them. A key is known by its
//! place on a US keyboard, whatever it types.

use std::collections::BTreeMap;

use egui::{Event, Key};
use spacewar_rules::{Controls, PerShip, RuleSet, Seat};

use super::{Button, Shortcut};

/// The five controls and their names, in the order in which they are bound and listed.
pub const CONTROLS: [(Controls, &str); 5] = [
    (Controls::LEFT, "Turn left"),
    (Controls::RIGHT, "Turn right"),
    (Controls::THRUST, "Thrust"),
    (Controls::FIRE, "Fire"),
    (Controls::HYPERSPACE, "Hyperspace"),
];

/// The words on a touch screen's buttons.
const TOUCHED: [&str; 5] = ["←", "→", "THRUST", "FIRE", "JUMP"];

/// What these buttons do when they have no control of their own.
const SPARE_BUTTONS: [(Button, Controls); 3] = [
    (Button::Up, Controls::THRUST),
    (Button::LeftTrigger, Controls::THRUST),
    (Button::RightTrigger, Controls::FIRE),
];

/// What works each of the [`CONTROLS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignments {
    pub keys: PerShip<[Key; 5]>,
    /// On either player's pad.
    pub buttons: [Button; 5],
}

impl Assignments {
    pub const STANDARD: Assignments = Assignments {
        keys: PerShip::new(
            [Key::A, Key::D, Key::W, Key::Space, Key::S],
            [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::Enter, Key::ArrowDown],
        ),
        buttons: [Button::Left, Button::Right, Button::East, Button::South, Button::North],
    };

    /// System 303 fired with Control and jumped with Shift. It turned with two more shift keys, for
    /// which a PC has Super and Alt, and thrust with Top, which was above them, about where Z and / are.
    pub const LISP_MACHINE_KEYS: PerShip<[Key; 5]> = PerShip::new(
        [Key::SuperLeft, Key::AltLeft, Key::Z, Key::ControlLeft, Key::ShiftLeft],
        [Key::AltRight, Key::SuperRight, Key::Slash, Key::ControlRight, Key::ShiftRight],
    );

    /// What a key does for a seat, which may be nothing.
    pub fn of_key(&self, seat: Seat, key: Key) -> Controls {
        bound(self.keys[seat], key)
    }

    pub fn of_button(&self, button: Button) -> Controls {
        let spare = SPARE_BUTTONS
            .iter()
            .filter(|spare| spare.0 == button && !self.buttons.contains(&button));
        bound(self.buttons, button) | spare.map(|spare| spare.1).collect()
    }

    pub fn flies_a_ship(&self, key: Key) -> bool {
        self.keys.iter().flatten().any(|&bound| bound == key)
    }

    /// What else the key for a seat's control does, or with no seat the button.
    pub fn conflict(&self, rules: RuleSet, seat: Option<Seat>, control: usize) -> Option<String> {
        let name = |other: usize| CONTROLS[other].1.to_lowercase();
        let Some(seat) = seat else {
            return (0..5)
                .find(|&other| other != control && self.buttons[other] == self.buttons[control])
                .map(name);
        };
        let (key, mut all) = (
            self.keys[seat][control],
            Seat::BOTH.into_iter().flat_map(|seat| (0..5).map(move |it| (seat, it))),
        );
        let ship = all.find(|&(whose, other)| {
            (whose, other) != (seat, control) && self.keys[whose][other] == key
        });
        let shortcut = Shortcut::ALL
            .iter()
            .find(|shortcut| shortcut.1 == key)
            .map(|shortcut| shortcut.2.to_lowercase());
        ship.map(|(whose, other)| format!("{}'s {}", rules.ship_name(whose), name(other)))
            .or(shortcut)
    }
}

fn bound<T: PartialEq>(switches: [T; 5], switch: T) -> Controls {
    switches
        .iter()
        .zip(CONTROLS)
        .filter(|(bound, _)| **bound == switch)
        .map(|(_, (control, _))| control)
        .collect()
}

/// The assignments in force, and how to name them to the players.
#[derive(Clone, Debug)]
pub struct Bindings {
    pub assigned: Assignments,
    /// Whether the players are using the buttons on the screen.
    pub touch: bool,
    /// Who has a pad.
    pub padded: PerShip<bool>,
    /// What keys type on the player's own layout, as far as is known.
    layout: BTreeMap<Key, char>,
}

impl Default for Bindings {
    fn default() -> Self {
        Bindings {
            assigned: Assignments::STANDARD,
            touch: false,
            padded: PerShip::default(),
            layout: BTreeMap::new(),
        }
    }
}

impl Bindings {
    /// Takes in what the platform says of the layout. The typeface has Latin, Greek and Cyrillic letters.
    pub fn learn(&mut self, layout: impl IntoIterator<Item = (Key, char)>) {
        let printable = |&(_, letter): &(Key, char)| matches!(letter, '!'..='~' | '¡'..='ž' | 'Α'..='ω' | 'Ё'..='џ');
        let capital = |letter: char| {
            letter.to_uppercase().next().filter(|_| !"ßµ".contains(letter)).unwrap_or(letter)
        };
        self.layout.extend(
            layout.into_iter().filter(printable).map(|(key, letter)| (key, capital(letter))),
        );
    }

    /// Where the platform says nothing, a letter that is typed still tells what its key has on it.
    pub fn learn_from(&mut self, event: &Event) {
        if let Event::Key { key, physical_key: Some(place), modifiers, .. } = *event
            && let (Ok(letter @ 'A'..='Z'), true) =
                (key.name().parse(), modifiers.is_none() && key != place)
        {
            self.learn([(place, letter)]);
        }
    }

    /// What the player sees on each of a seat's controls.
    pub fn labels(&self, seat: Seat) -> [String; 5] {
        match (self.touch, self.padded[seat]) {
            (true, _) => TOUCHED.map(str::to_owned),
            (_, true) => self.assigned.buttons.map(|button| button.label().to_owned()),
            _ => self.assigned.keys[seat].map(|key| self.name(key)),
        }
    }

    /// A key as the player's layout has it.
    pub fn name(&self, key: Key) -> String {
        let name = match key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::Escape => "Esc",
            _ => key.symbol_or_name(),
        };
        let sided = ["Left", "Right"].iter().find_map(|side| {
            Some(format!("{side:.1} {}", name.strip_suffix(side)?.replace("Control", "Ctrl")))
        });
        self.layout.get(&key).map(char::to_string).or(sided).unwrap_or(name.to_owned())
    }
}

/// A label without arrows, which the Lisp Machine's type lacks.
pub fn spelt_out(label: &str) -> &str {
    let arrows = [("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down")];
    arrows.iter().find(|arrow| arrow.0 == label).map_or(label, |arrow| arrow.1)
}
