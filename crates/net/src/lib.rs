//! Online play: the messages, and one visitor's side of a room. Time and bytes are passed in.
//!
//! A room runs in *beats*, which come at the pace of ticks but go on through pauses and between
//! matches. Each player adds their controls for each beat to their own [`Track`], now and then with
//! an [`Order`]. All that happens in the room is a pure function of its [`Terms`] and the two tracks,
//! so the server only stores and relays them, and anyone can join or rejoin by reading them.
//!
//! A [`Peer`] plays up to a window of beats beyond what it has of the other track, guessing the
//! rest, and rewinds when the truth arrives. An order takes effect a whole window after its beat,
//! so none ever has to be guessed.

#![warn(missing_docs)]

mod address;
mod clock;
mod connection;
pub mod limits;
mod message;
mod peer;
mod referee;
mod status;
mod table;
mod terms;
mod track;

pub use address::Address;
pub use connection::{Dial, Wire};
pub use message::{
    FromServer, Hello, Key, Occupant, PROTOCOL, Presence, Refusal, Roster, ToServer,
};
pub use peer::{Peer, Visitor};
pub use referee::Referee;
pub use status::{Ending, Status};
pub use table::{News, Table};
pub use terms::{Goal, Order, Terms};
pub use track::{Remarks, Stretch, Track};
