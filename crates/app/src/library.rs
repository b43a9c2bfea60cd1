//! Replay files: opening one, and saying in a line what it holds.

use std::time::Duration;

use anyhow::{Context, Result};
use chrono::{DateTime, Local, SecondsFormat, Utc};
use spacewar_rules::{Change, PerShip, Rules};
use spacewar_timeline::{Datetime, MAX_BYTES, Replay};

use crate::host::Host;
use crate::players::{Player, Players};
use crate::viewing::Viewing;
use crate::words;

/// How often a match that is being saved is added to, and so about how much a crash can lose.
pub const TIME_BETWEEN_TABLES: Duration = Duration::from_secs(1);

/// A replay, and a warning if its end is torn.
pub fn open(host: &dyn Host, name: &str) -> Result<(Replay, Option<String>)> {
    let (replay, torn) =
        Replay::parse(&host.open(name, MAX_BYTES)?).with_context(|| name.to_owned())?;
    Ok((replay, torn.map(|torn| torn.to_string())))
}

/// Whether a match is one that is saved unasked: a person is in it, and it has had a tick.
pub fn is_worth_saving(replay: &Replay) -> bool {
    replay.ticks() > 0 && players(replay).0.contains(&Player::Human)
}

/// The time for a replay's head, and the start of its name, by which names sort in order of age.
pub fn now() -> (Option<Datetime>, String) {
    let started = Utc::now().to_rfc3339_opts(SecondsFormat::Secs, true).parse().ok();
    (started, Local::now().format("%Y-%m-%d-%H%M%S").to_string())
}

/// A name that is not one of our pilots' is taken for a person's.
pub fn players(replay: &Replay) -> Players {
    PerShip::from_fn(|seat| {
        replay.pilots().and_then(|names| names[seat].parse().ok()).unwrap_or(Player::Human)
    })
}

/// A replay in the list. Its result is known once it has been played through.
pub enum Listing {
    Unread,
    Reading(Box<Viewing>),
    Read { title: String, detail: String },
}

impl Listing {
    /// Does a frame's worth of finding out, and tells whether there was any to do.
    pub fn read_on(&mut self, host: &dyn Host, name: &str) -> bool {
        match self {
            Listing::Unread => {
                *self = match open(host, name) {
                    Ok((replay, _)) => Listing::Reading(Box::new(Viewing::new(replay))),
                    Err(failure) => Listing::Read {
                        title: "Cannot be opened".to_owned(),
                        detail: format!("{:.44}", failure.root_cause().to_string()),
                    },
                };
            }
            Listing::Reading(viewing) if viewing.is_scouted() => *self = describe(viewing),
            Listing::Reading(viewing) => viewing.scout(),
            Listing::Read { .. } => return false,
        }
        true
    }
}

fn describe(viewing: &Viewing) -> Listing {
    let (replay, mut game) = (viewing.reel.replay(), viewing.reel.frontier().game().clone());
    // A match that was left after a kill counts that round as it stood.
    game.apply(Change::Restart).ok();
    let (rules, wins) = (game.rule_set(), game.score().wins);
    let started = replay
        .started()
        .and_then(|started| DateTime::parse_from_rfc3339(&started.to_string()).ok());
    let date = started.map_or(String::new(), |time| {
        time.with_timezone(&Local).format("%Y-%m-%d %H:%M · ").to_string()
    });
    Listing::Read {
        title: words::score(rules, players(replay), wins),
        detail: format!("{date}{} · {}", rules.title(), words::clock(rules, replay.ticks())),
    }
}
