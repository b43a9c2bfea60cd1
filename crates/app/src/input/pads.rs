//! Gamepads: whose each is, and what its buttons mean.

use std::collections::BTreeMap;

use egui::Key;
use spacewar_rules::{Controls, PerShip, Seat};

use super::Assignments;

/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT: (f64, f64) = (0.4, 0.08);

/// The face buttons are known by their places. The left stick counts as the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
}

impl Button {
    /// Each with its name in the settings, and its label on an Xbox pad.
    pub const ALL: [(Button, &str, &str); 13] = [
        (Button::Left, "left", "←"),
        (Button::Right, "right", "→"),
        (Button::Up, "up", "↑"),
        (Button::Down, "down", "↓"),
        (Button::South, "south", "(A)"),
        (Button::East, "east", "(B)"),
        (Button::West, "west", "(X)"),
        (Button::North, "north", "(Y)"),
        (Button::LeftShoulder, "left-shoulder", "LB"),
        (Button::RightShoulder, "right-shoulder", "RB"),
        (Button::LeftTrigger, "left-trigger", "LT"),
        (Button::RightTrigger, "right-trigger", "RT"),
        (Button::Start, "start", "Start"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    /// The key that it stands for in a menu.
    pub fn key(self) -> Option<Key> {
        match self {
            Button::Left => Some(Key::ArrowLeft),
            Button::Right => Some(Key::ArrowRight),
            Button::Up => Some(Key::ArrowUp),
            Button::Down => Some(Key::ArrowDown),
            Button::South => Some(Key::Enter),
            Button::East | Button::Start => Some(Key::Escape),
            Button::LeftShoulder => Some(Key::PageUp),
            Button::RightShoulder => Some(Key::PageDown),
            _ => None,
        }
    }

    fn is_direction(self) -> bool {
        matches!(self, Button::Left | Button::Right | Button::Up | Button::Down)
    }
}

/// A change in one pad.
#[derive(Clone, Debug)]
pub struct PadReading {
    pub pad: usize,
    /// All that it now holds, or nothing if it has been pulled out.
    pub held: Option<Vec<Button>>,
}

#[derive(Debug, Default)]
pub struct Pads {
    /// Each pad's buttons that are down, and whether each went down in the cockpit.
    plugged: BTreeMap<usize, Vec<(Button, bool)>>,
    /// A pad's claim outlasts its being pulled out, until another needs the seat.
    seats: PerShip<Option<usize>>,
    /// The direction that is held, and when it next repeats.
    repeating: Option<(Button, f64)>,
}

impl Pads {
    pub fn is_empty(&self) -> bool {
        self.plugged.is_empty()
    }

    pub fn padded(&self) -> PerShip<bool> {
        self.seats.map(|pad| pad.is_some_and(|pad| self.plugged.contains_key(&pad)))
    }

    /// Takes in a reading, and gives the buttons that have just gone down. A pad gets a ship with its
    /// first press. A button that goes down while not `steering` steers nothing until it is pressed again.
    pub fn read(
        &mut self,
        PadReading { pad, held }: PadReading,
        steering: bool,
        now: f64,
    ) -> Vec<Button> {
        let mut down = self.plugged.remove(&pad).unwrap_or_default();
        let Some(held) = held else { return Vec::new() };
        down.retain(|(button, _)| held.contains(button));
        let fresh =
            Vec::from_iter(held.into_iter().filter(|&button| down.iter().all(|it| it.0 != button)));
        down.extend(fresh.iter().map(|&button| (button, steering)));
        self.plugged.insert(pad, down);
        if !fresh.is_empty() && !self.seats.0.contains(&Some(pad)) {
            let (padded, seats) = (self.padded(), &mut self.seats);
            Seat::BOTH
                .into_iter()
                .find(|&seat| !padded[seat])
                .into_iter()
                .for_each(|seat| seats[seat] = Some(pad));
        }
        let direction = fresh.iter().find(|button| button.is_direction() && !steering);
        self.repeating = direction.map(|&button| (button, now + REPEAT.0)).or(self.repeating);
        fresh
    }

    /// A direction that has been held long enough to count again.
    pub fn repeat(&mut self, now: f64) -> Option<Button> {
        self.repeating
            .take_if(|(button, _)| self.plugged.values().flatten().all(|it| it.0 != *button));
        let (button, due) = self.repeating.as_mut().filter(|it| now >= it.1)?;
        *due = now + REPEAT.1;
        Some(*button)
    }

    pub fn held(&self, assigned: &Assignments) -> PerShip<Controls> {
        self.seats.map(|pad| {
            let down = pad.and_then(|pad| self.plugged.get(&pad)).into_iter().flatten();
            down.filter(|(_, steers)| *steers)
                .map(|&(button, _)| assigned.of_button(button))
                .collect()
        })
    }
}
