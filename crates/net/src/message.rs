//! What a visitor and the server say to each other. Each message is one binary frame, in postcard.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use spacewar_rules::{PerShip, Seat};

use crate::{Stretch, Terms, limits};

/// The version of these messages and of what they mean. In every version a greeting starts with a
/// zero and this number, and a refusal is a zero and a string, so that a mismatch can be told.
pub const PROTOCOL: u32 = 1;

/// A visitor's secret, which proves its claim to a seat. Only the server ever sees it.
pub type Key = u128;

/// Why something will not do, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    /// Refuses unless something holds.
    pub fn unless(holds: bool, reason: &str) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(Refusal(reason.to_owned())) }
    }
}

impl From<spacewar_rules::Error> for Refusal {
    fn from(error: spacewar_rules::Error) -> Refusal {
        Refusal(error.to_string())
    }
}

/// From a visitor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message of a connection.
    Hello(Hello),
    /// More of the player's own track.
    Beats(Stretch),
    /// The visitor is still there.
    Alive {
        /// Whether its window or tab is out of sight.
        hidden: bool,
    },
    /// The player will add no more beats.
    Leave,
}

/// A request to enter a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// [`PROTOCOL`].
    pub protocol: u32,
    /// The room's name.
    pub room: String,
    /// The pilot's name, for the replay.
    pub name: String,
    /// Claims the seat that was taken with it, even from a connection that seems to be alive.
    pub key: Key,
    /// Claim a seat that was taken with one of them, if it is standing empty.
    pub former_keys: Vec<Key>,
    /// What the room is to be if it is new, or what it was if the visitor is coming back.
    pub terms: Terms,
    /// From a visitor who is coming back, how many beats of each track it has.
    pub resuming: Option<PerShip<u32>>,
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromServer {
    /// The last message of a connection that should not be tried again.
    Refused(Refusal),
    /// The answer to a greeting.
    Welcome {
        /// The room's.
        terms: Terms,
        /// A watcher has none.
        seat: Option<Seat>,
        /// How many beats of each track the server has.
        beats: PerShip<u32>,
    },
    /// Who is there. It follows all the beats that came before it.
    Roster(Roster),
    /// More of a track.
    Beats(Seat, Stretch),
}

/// Who is in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// The first seat is the room's maker's.
    pub seats: PerShip<Option<Occupant>>,
    /// How many are watching.
    pub watchers: u16,
}

/// The player whose seat it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// `human`, or a pilot's name.
    pub name: String,
    /// Whether they can play now.
    pub presence: Presence,
}

/// Whether a player can play now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// They can.
    Here,
    /// Their window or tab is out of sight.
    Hidden,
    /// They have no connection, and their seat is being kept.
    Disconnected,
    /// They have gone for good.
    Left,
}

impl Roster {
    /// An empty seat has none.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.seats[seat].as_ref().map(|occupant| occupant.presence)
    }
}

impl ToServer {
    /// As it is sent.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a message, which takes no more memory than a small multiple of its own size.
    pub fn decode(bytes: &[u8]) -> Result<ToServer, Refusal> {
        if let Ok(((0, theirs), _)) = postcard::take_from_bytes::<(u32, u32)>(bytes)
            && theirs != PROTOCOL
        {
            return Err(Refusal(format!(
                "your Spacewar and the server's are different versions (protocols {theirs} and {PROTOCOL}); \
                 open the link in a browser, or update the older one"
            )));
        }
        let message = decode(bytes)?;
        if let ToServer::Hello(hello) = &message {
            check_name("room", &hello.room)?;
            check_name("pilot", &hello.name)?;
        }
        Ok(message)
    }
}

impl FromServer {
    /// As it is sent.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a message, which takes no more memory than a small multiple of its own size.
    pub fn decode(bytes: &[u8]) -> Result<FromServer, Refusal> {
        let message = decode(bytes)?;
        if let FromServer::Roster(roster) = &message {
            roster.seats.iter().flatten().try_for_each(|it| check_name("pilot", &it.name))?;
        }
        Ok(message)
    }
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every part of a message has a known length")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    Refusal::unless(bytes.len() <= limits::MESSAGE_BYTES, "a message was too long")?;
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal("a message could not be read".to_owned())),
    }
}

pub(crate) fn check_name(kind: &str, name: &str) -> Result<(), Refusal> {
    let (most, plain) =
        (limits::NAME_LETTERS, |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    let reason = format!(
        "a {kind}'s name is 1 to {most} of A-Z, 0-9, hyphens, dots and underscores, not {name:.70?}"
    );
    Refusal::unless((1..=most).contains(&name.len()) && name.bytes().all(plain), &reason)
}
