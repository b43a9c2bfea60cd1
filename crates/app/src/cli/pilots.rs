//! The option that names both pilots.

use anyhow::{Result, bail};
use spacewar_rules::PerShip;

use crate::players::{Player, Players};

/// The help for an option that takes a [`pair`].
pub fn help() -> String {
    let names: Vec<_> = Player::all().into_iter().map(Player::name).collect();
    format!("Skip the menu and play with these two pilots, from: {}", names.join(", "))
}

/// Reads `A,B`.
pub fn pair(text: &str) -> Result<Players> {
    let [first, second] = Vec::from_iter(text.split(','))[..] else {
        bail!("name two pilots, such as human,cadet");
    };
    Ok(PerShip::new(first.parse()?, second.parse()?))
}
