//! How a player likes to see and hear the game. None of this is game state.

use spacewar_display::Look;

/// The game speeds on offer, as multiples of the original's.
pub const SPEEDS: [f32; 9] = [0.25, 0.35, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub look: Look,
    /// One of [`SPEEDS`].
    pub speed: f32,
    /// Whether the PDP-1 slows down with its load, as the original did.
    pub uneven_pace: bool,
    /// Whether score, supplies and causes of death are shown.
    pub status: bool,
    pub sound: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Preferences {
            look: Look::default(),
            speed: 1.0,
            uneven_pace: false,
            status: true,
            sound: true,
        }
    }
}

impl Preferences {
    /// Moves some steps along [`SPEEDS`], stopping at the ends.
    pub fn change_speed(&mut self, steps: isize) {
        let now = SPEEDS.partition_point(|&speed| speed < self.speed);
        self.speed = SPEEDS[now.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
    }
}
