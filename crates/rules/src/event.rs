//! What happens during a tick.

use std::time::Duration;

use crate::{Seat, Vector};

/// Something that an [`Observer`](crate::Observer) is told as it happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ship launched a torpedo.
    Fired(Seat),
    /// A ship entered hyperspace.
    Jumped(Seat),
    /// A ship left hyperspace. If that killed it, [`Event::Died`] follows.
    Returned(Seat),
    /// A flying ship touched the sun and was thrown to the corner.
    Cornered(Seat),
    /// Two torpedoes, fired by these ships, destroyed each other.
    Intercepted([Seat; 2]),
    /// A ship died.
    Died {
        /// Whose.
        seat: Seat,
        /// Of what.
        cause: Cause,
        /// Where.
        at: Vector,
    },
    /// Both Lisp Machine ships have run out of everything.
    Exhausted,
    /// The Lisp Machine sounded a tone. Tones play one after another.
    Tone(Tone),
}

/// What killed a ship. This is bookkeeping: no rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// A torpedo, perhaps its own.
    Torpedo {
        /// Who launched it.
        fired_by: Seat,
    },
    /// The other ship.
    Collision,
    /// The other ship's wreck.
    Wreck,
    /// The sun.
    Sun,
    /// A failed return from hyperspace.
    Hyperspace,
}

/// A square wave, as the Lisp Machine's speaker is given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// Half a period.
    pub half_wave: Duration,
    /// How long it sounds.
    pub length: Duration,
}
