//! The pilots that can be named.

use anyhow::{Result, bail};
use spacewar_rules::{PerShip, names};

const PILOTS: [&str; 1] = ["human"];

/// The help for an option that takes a [`pair`].
pub fn help() -> String {
    format!("Skip the menu and play with these two pilots, from: {}", PILOTS.join(", "))
}

/// Reads `A,B`.
pub fn pair(text: &str) -> Result<PerShip<String>> {
    let [first, second] = Vec::from_iter(text.split(','))[..] else {
        bail!("name two pilots, such as human,human");
    };
    let pilot = |name| names::find("pilot", name, &PILOTS, |pilot| pilot).map(|&p| p.to_owned());
    Ok(PerShip::new(pilot(first)?, pilot(second)?))
}
