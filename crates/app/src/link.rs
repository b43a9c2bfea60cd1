//! The query of a web address, which can carry a game. It holds values only, and nothing in it is run.

use anyhow::{Result, ensure};
use spacewar_net::Address;
use spacewar_rules::{Setup, names};

use crate::choice::Choice;
use crate::host::Host;
use crate::machine::Machine;
use crate::players::{self, Player, Players};

const LONGEST_QUERY: usize = 8192;

/// What sites that pass a link on add to it.
const TRACKERS: [&str; 5] = ["utm-", "fbclid", "gclid", "igshid", "mc-"];

#[derive(Debug, Default)]
struct Link {
    game: Choice,
    pilots: Option<Players>,
    room: Option<Address>,
}

/// The query for a game. With pilots it starts the match, from that seed.
pub fn query(setup: &Setup, pilots: Option<Players>) -> String {
    let mut query = form_urlencoded::Serializer::for_suffix("?".to_owned(), 1);
    query.append_pair("rules", setup.rules().name());
    query.extend_pairs(
        setup.settings().iter().map(|it| (&it.parameter().name, it.value().to_string())),
    );
    if let Some(pilots) = pilots {
        query.append_pair("seed", &setup.seed().to_string());
        query.append_pair("pilots", &pilots.map(Player::name).0.join(","));
    }
    query.finish().replace("%2C", ",")
}

/// The keys and values of an address's query. The plus of `2e+11` arrives as a space.
fn pairs(address: &str) -> impl Iterator<Item = (String, String)> {
    let query =
        address.split('#').next().and_then(|address| address.split_once('?')).unwrap_or_default().1;
    form_urlencoded::parse(query.as_bytes())
        .map(|(key, value)| (names::canonical(&key), value.trim().replace(' ', "+")))
}

/// This is read by itself, since a kiosk with a mistake in its link must still be a kiosk.
fn is_kiosk(address: &str) -> bool {
    pairs(address).any(|(key, value)| {
        key == "kiosk" && !["0", "false", "no", "off"].contains(&value.to_lowercase().as_str())
    })
}

fn parse(address: &str) -> Result<Link> {
    ensure!(address.len() <= LONGEST_QUERY, "it is over the limit of {LONGEST_QUERY} letters");
    let mut link = Link::default();
    for (key, value) in pairs(address) {
        match key.as_str() {
            "rules" => link.game.rules = value.parse()?,
            "preset" => link.game.preset = Some(value),
            "seed" => link.game.seed = Some(value),
            "set" => link.game.set.push(value),
            "pilots" => link.pilots = Some(players::pair(&value)?),
            "kiosk" => {}
            "room" => link.room = Some(address.parse()?),
            _ if TRACKERS.iter().any(|tracker| key.starts_with(tracker)) => {}
            _ => link.game.set.push(format!("{key}={value}")),
        }
    }
    Ok(link)
}

/// The machine that an address asks for. If it cannot be had, the player gets the title page and the reason.
pub fn open(host: Box<dyn Host>, address: &str) -> Machine {
    let asked = parse(address).and_then(|link| Ok((link.game.setup(host.store())?, link)));
    let warning =
        asked.as_ref().err().map(|failure| format!("This link cannot be followed: {failure:#}"));
    let (setup, link) = asked.unwrap_or_else(|_| (Setup::new(Default::default()), Link::default()));
    let pilots = link.pilots.filter(|_| link.room.is_none());
    let mut machine =
        Machine::asked_for(host, setup, link.game.seed.is_some(), pilots, is_kiosk(address))
            .sealed();
    machine.warnings.extend(warning);
    machine.invitation = link.room;
    machine
}

#[cfg(test)]
mod tests {
    use spacewar_rules::RuleSet;

    use super::*;
    use crate::desktop::files::Folder;
    use crate::players::DEMONSTRATORS;

    fn setup(address: &str) -> Result<Setup> {
        parse(address)?.game.setup(&Folder(None))
    }

    #[test]
    fn every_preset_survives_its_link() {
        for preset in RuleSet::ALL.into_iter().flat_map(RuleSet::presets) {
            let (game, pilots) = (preset.setup.clone().with_seed(7).unwrap(), Some(DEMONSTRATORS));
            let address = format!("http://localhost/{}", query(&game, pilots));
            assert_eq!((setup(&address).unwrap(), parse(&address).unwrap().pilots), (game, pilots));
        }
    }

    #[test]
    fn a_link_may_be_typed_loosely_but_never_holds_lisp() {
        let typed = setup("x/?Mass_of_Sun=-2e+11&utm_source=mail&&RULES=System303#top").unwrap();
        assert_eq!(typed, RuleSet::System303.presets()[3].setup);
        for (query, complaint) in [
            ("?fuel=(1%2B 2)", "fuel must be"),
            ("?torpedos=3", "torpedoes"),
            ("?pilots=ace", "two pilots"),
        ] {
            assert!(setup(query).unwrap_err().to_string().contains(complaint), "{query}");
        }
    }
}
