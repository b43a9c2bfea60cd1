//! What a key press means outside the cockpit.

use egui::{Event, Key};

/// A move in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Intent {
    /// Moves repeat while a key is held. Confirming needs a fresh press, so held fire confirms nothing.
    /// The first ship's keys count too, unless those `letters` have another use.
    pub fn of(event: &Event, letters: bool) -> Option<Intent> {
        let &Event::Key { physical_key: Some(key), pressed: true, repeat, .. } = event else {
            return None;
        };
        match key {
            Key::W | Key::A | Key::S | Key::D | Key::Space if !letters => None,
            Key::ArrowUp | Key::W => Some(Intent::Up),
            Key::ArrowDown | Key::S => Some(Intent::Down),
            Key::ArrowLeft | Key::A => Some(Intent::Left),
            Key::ArrowRight | Key::D => Some(Intent::Right),
            Key::Enter | Key::Space if !repeat => Some(Intent::Confirm),
            Key::Escape if !repeat => Some(Intent::Back),
            _ => None,
        }
    }

    /// −1 for left and 1 for right.
    pub fn direction(self) -> Option<isize> {
        match self {
            Intent::Left => Some(-1),
            Intent::Right => Some(1),
            _ => None,
        }
    }
}

/// A key that works anywhere in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Pause,
    NextRound,
    Slower,
    Faster,
    Status,
    Parameters,
    Listener,
    System,
    Inspector,
    Screenshot,
    Help,
    FullScreen,
}

impl Shortcut {
    /// In order, each with its key and what help says of it.
    pub const ALL: [(Shortcut, Key, &str); 12] = [
        (Shortcut::Pause, Key::P, "Pause (or Esc)"),
        (Shortcut::NextRound, Key::N, "Next round"),
        (Shortcut::Slower, Key::Minus, "Slower"),
        (Shortcut::Faster, Key::Equals, "Faster"),
        (Shortcut::Status, Key::H, "Hide the score"),
        (Shortcut::Parameters, Key::Tab, "Change the rules"),
        (Shortcut::Listener, Key::Backtick, "Lisp Listener"),
        (Shortcut::System, Key::F2, "System key"),
        (Shortcut::Inspector, Key::I, "Inspector"),
        (Shortcut::Screenshot, Key::F12, "Screenshot"),
        (Shortcut::Help, Key::F1, "Help"),
        (Shortcut::FullScreen, Key::F11, "Full screen"),
    ];

    pub fn of(event: &Event) -> Option<Shortcut> {
        let key = pressed_key(event)?;
        Self::ALL.iter().find(|entry| entry.1 == key).map(|entry| entry.0)
    }

    pub fn key(self) -> Key {
        Self::ALL[self as usize].1
    }

    pub fn works_while_typing(self) -> bool {
        matches!(
            self,
            Shortcut::Listener
                | Shortcut::System
                | Shortcut::Screenshot
                | Shortcut::Help
                | Shortcut::FullScreen
        )
    }
}

/// The key that has just gone down, by its place.
pub fn pressed_key(event: &Event) -> Option<Key> {
    match *event {
        Event::Key { physical_key, pressed: true, repeat: false, .. } => physical_key,
        _ => None,
    }
}
