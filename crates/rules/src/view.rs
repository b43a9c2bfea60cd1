//! A game as its players see it, in terms that every rule set shares.

use crate::{Cause, Seat, Vector};

/// Whether a ship is in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipState {
    /// It obeys its controls.
    Flying,
    /// It has jumped and not yet returned.
    Hyperspace,
    /// It is out until the next round.
    Dead(Cause),
}

impl ShipState {
    /// Whether the ship has died, of whatever cause.
    #[inline]
    pub fn is_dead(self) -> bool {
        matches!(self, ShipState::Dead(_))
    }

    /// `flying`, `hyperspace` or `dead`.
    pub fn name(self) -> &'static str {
        match self {
            ShipState::Flying => "flying",
            ShipState::Hyperspace => "hyperspace",
            ShipState::Dead(_) => "dead",
        }
    }
}

/// Where a ship is and where it is going.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flight {
    /// In screen dots.
    pub position: Vector,
    /// In screen dots a tick.
    pub velocity: Vector,
    /// The unit vector from tail to nose.
    pub heading: Vector,
    /// Radians a tick, clockwise, that it turns with no control held.
    pub spin: f32,
}

/// What a ship can use up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supplies {
    /// In the rule set's own unit.
    pub fuel: u32,
    /// Shots.
    pub torpedoes: u32,
    /// Hyperspace jumps, where they are limited.
    pub jumps: Option<u32>,
}

/// One ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipView {
    /// Whether it is in the fight.
    pub state: ShipState,
    /// Given while the ship, or its wreck, is on the screen.
    pub flight: Option<Flight>,
    /// What it has left.
    pub supplies: Supplies,
    /// Ticks that must pass before one in which it can fire.
    pub reloading: u32,
    /// The same for a jump.
    pub recharging: u32,
}

/// One torpedo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TorpedoView {
    /// In screen dots.
    pub position: Vector,
    /// In screen dots a tick.
    pub velocity: Vector,
    /// Until it is spent.
    pub ticks_left: u32,
    /// Who launched it.
    pub fired_by: Seat,
}
