//! How things stand for a visitor.

use spacewar_rules::Seat;

use crate::{Presence, Refusal};

/// Whether play is going on, and if not, why.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The server has yet to let the visitor in.
    Connecting,
    /// The second seat is empty.
    WaitingForOpponent,
    /// The room's past is being read and played through.
    CatchingUp,
    /// Beats are being played, though the game may be paused or over.
    Playing,
    /// This seat's beats are overdue. If its player is [here](Presence::Here), the link is slow.
    Awaiting(Seat, Presence),
    /// The connection has broken, and is being tried again.
    Reconnecting,
    /// The visitor has left, and the last beats are being agreed.
    Leaving,
    /// Nothing more will happen.
    Ended(Ending),
}

/// Why a visit ended.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Ending {
    /// The visitor chose to.
    #[error("you have left the room")]
    Departed,
    /// The player in this seat did.
    #[error("a player has left the room")]
    Deserted(Seat),
    /// The server could not be reached at all.
    #[error("cannot reach the server: {0}")]
    Unreachable(String),
    /// It was reached, and then could not be.
    #[error("the server is gone")]
    Lost,
    /// One end would not have what the other said.
    #[error("{0}")]
    Refused(Refusal),
    /// The players' hashes differ.
    #[error(
        "by tick {0} the two games were no longer the same; one program may be faulty or altered"
    )]
    Mismatch(u64),
    /// There are [`limits::BEATS`](crate::limits::BEATS).
    #[error("the room has run as long as one can; make another")]
    Full,
}
