//! Who sits in each seat.

use std::fmt;
use std::str::FromStr;

use anyhow::bail;
use spacewar_pilots::Kind;
use spacewar_rules::{Error, PerShip, Seat, names};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    /// A person at the other end of a connection.
    Remote,
    Computer(Kind),
}

pub type Players = PerShip<Player>;

pub const TWO_HUMANS: Players = PerShip::new(Player::Human, Player::Human);

/// Who plays behind the title page. The ace would keep a phone or a kiosk needlessly warm.
pub const DEMONSTRATORS: Players =
    PerShip::new(Player::Computer(Kind::Veteran), Player::Computer(Kind::Veteran));

impl Player {
    pub fn all() -> Vec<Player> {
        [Player::Human].into_iter().chain(Kind::ALL.map(Player::Computer)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Player::Human | Player::Remote => "human",
            Player::Computer(kind) => kind.name(),
        }
    }
}

/// The seat of a person who is playing the computer, and the computer's pilot.
pub fn lone_human(players: Players) -> Option<(Seat, Kind)> {
    match players.0 {
        [Player::Human, Player::Computer(kind)] => Some((Seat::First, kind)),
        [Player::Computer(kind), Player::Human] => Some((Seat::Second, kind)),
        _ => None,
    }
}

/// Reads `A,B`.
pub fn pair(text: &str) -> anyhow::Result<Players> {
    let [first, second] = Vec::from_iter(text.split(','))[..] else {
        bail!("name two pilots, such as human,cadet");
    };
    Ok(PerShip::new(first.parse()?, second.parse()?))
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(name: &str) -> Result<Player, Error> {
        names::find("pilot", name, &Player::all(), |player| player.name()).copied()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
