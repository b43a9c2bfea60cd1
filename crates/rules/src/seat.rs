//! The two seats, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two ships: the needle and the wedge on the PDP-1, FOO and BAR on the Lisp Machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The needle, or FOO.
    First,
    /// The wedge, or BAR.
    Second,
}

impl Seat {
    /// Both seats, in the order in which the rules serve them.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The opponent's seat.
    #[inline]
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// A value for each ship, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerShip<T>(pub [T; 2]);

impl<T> PerShip<T> {
    /// The first ship's value and the second's.
    #[inline]
    pub const fn new(first: T, second: T) -> Self {
        PerShip([first, second])
    }

    /// Asks for the first ship's value, then the second's.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        PerShip([value(Seat::First), value(Seat::Second)])
    }

    /// Converts both values.
    #[inline]
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> PerShip<U> {
        PerShip(self.0.map(convert))
    }

    /// The first ship's value, then the second's.
    #[inline]
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> Index<Seat> for PerShip<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerShip<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
