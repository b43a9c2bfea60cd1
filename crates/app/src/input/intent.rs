//! What a key press means outside the cockpit.

use eframe::egui::{Event, Key};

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
    pub fn of(event: &Event) -> Option<Intent> {
        let &Event::Key { physical_key: Some(key), pressed: true, repeat, .. } = event else {
            return None;
        };
        match key {
            Key::ArrowUp | Key::W => Some(Intent::Up),
            Key::ArrowDown | Key::S => Some(Intent::Down),
            Key::ArrowLeft | Key::A => Some(Intent::Left),
            Key::ArrowRight | Key::D => Some(Intent::Right),
            Key::Enter | Key::Space if !repeat => Some(Intent::Confirm),
            Key::Escape if !repeat => Some(Intent::Back),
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
    Help,
    FullScreen,
}

impl Shortcut {
    /// Each with its key and what help says of it.
    pub const ALL: [(Shortcut, Key, &str); 7] = [
        (Shortcut::Pause, Key::P, "Pause (or Esc)"),
        (Shortcut::NextRound, Key::N, "Next round"),
        (Shortcut::Slower, Key::Minus, "Slower"),
        (Shortcut::Faster, Key::Equals, "Faster"),
        (Shortcut::Status, Key::H, "Hide the score"),
        (Shortcut::Help, Key::F1, "Help"),
        (Shortcut::FullScreen, Key::F11, "Full screen"),
    ];

    pub fn of(event: &Event) -> Option<Shortcut> {
        let &Event::Key { physical_key: Some(key), pressed: true, repeat: false, .. } = event
        else {
            return None;
        };
        Self::ALL.iter().find(|entry| entry.1 == key).map(|entry| entry.0)
    }
}
