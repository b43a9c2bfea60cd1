//! `spacewar join`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use spacewar_net::{Address, Ending, Goal, Presence, Status};
use spacewar_pilots::Kind;
use spacewar_rules::{Rules, Seat};

use super::record::RecordOptions;
use super::report;
use crate::choice::Choice;
use crate::desktop::files::Folder;
use crate::desktop::{self, Desktop};
use crate::machine::Machine;
use crate::online::Entry;
use crate::players::Player;
use crate::preferences::SPEEDS;
use crate::{settings, words};

const BETWEEN_POLLS: Duration = Duration::from_millis(2);

/// Play or watch in an online room, making it if it is new
#[derive(clap::Args)]
pub struct Join {
    /// The room's link, such as http://127.0.0.1:1962/?room=NAME
    url: Address,
    /// Who flies this end's ship [default: human, or cadet if headless]
    #[arg(long, value_name = "P")]
    pilot: Option<Player>,
    /// Open no window
    #[arg(long)]
    headless: bool,
    /// The rounds in a new room's match. If headless, leave after this many
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// A new room's pace: 0.25 to 4 times the original's, or to 100 if headless
    #[arg(long, value_name = "X", default_value_t = 1.0, allow_negative_numbers = true)]
    speed: f32,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    game: Choice,
}

impl Join {
    pub fn run(self) -> Result<()> {
        let Join { url, pilot, headless, rounds, speed, record, game } = self;
        let player =
            pilot.unwrap_or(if headless { Player::Computer(Kind::Cadet) } else { Player::Human });
        ensure!(
            !headless || player != Player::Human,
            "a human needs a window; name a pilot, such as --pilot cadet"
        );
        let fastest = SPEEDS[SPEEDS.len() - 1];
        ensure!(headless || speed <= fastest, "--speed can be over {fastest} only with --headless");

        let (setup, host) = (game.setup(&Folder::of_settings())?, Desktop::new(record.recorder()?));
        let host = Box::new(if headless { host.without_autosave() } else { host });
        let mut machine = Machine::asked_for(host, setup.clone(), game.seed.is_some(), None, false);
        let wins = settings::load(machine.host.store())
            .unwrap_or_default()
            .preferences
            .wins_needed
            .filter(|_| !headless);
        let goal = rounds.map(Goal::Rounds).or(wins.map(Goal::Wins)).unwrap_or(Goal::Endless);
        machine.join(url, Entry { player, setup, speed, goal })?;
        if !headless {
            return desktop::open(machine);
        }
        let outcome = attend(&mut machine, rounds);
        machine.keep(true);
        outcome?;
        if let Some(failure) = machine.warnings.pop() {
            bail!(failure);
        }
        let score = machine.session.certain().score();
        Ok(writeln!(
            io::stdout(),
            "{}",
            serde_json::json!({ "wins": score.wins, "draws": score.draws })
        )?)
    }
}

/// Plays until the rounds are done or the room has ended, saying why whenever play stops.
fn attend(machine: &mut Machine, rounds: Option<u64>) -> Result<()> {
    // A pilot that vanished would have its seat kept, and spoil the room for the next.
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let mut told = None;
    loop {
        let played = machine.session.table().map_or(0, |table| table.settled().rounds);
        let done = rounds.is_some_and(|rounds| played >= rounds);
        let Some(online) = &mut machine.session.online else { break };
        let interrupted = INTERRUPTED.load(Ordering::Relaxed);
        match online.peer.status() {
            Status::Ended(_) if interrupted => bail!("interrupted after {played} rounds"),
            Status::Ended(Ending::Departed | Ending::Deserted(_)) if done || rounds.is_none() => {
                break;
            }
            Status::Ended(Ending::Deserted(_)) => {
                bail!("a player left the room after {played} rounds")
            }
            Status::Ended(ending) => bail!(ending),
            _ if done || interrupted => online.peer.leave(),
            _ => online.peer.give_up_if_lost(),
        }
        let news = news(machine);
        if news.is_some() && news != told {
            news.iter().for_each(report::say);
            told = news;
        }
        sleep(BETWEEN_POLLS);
        machine.attend(false, None);
        machine.keep(false);
    }
    Ok(())
}

fn news(machine: &Machine) -> Option<String> {
    let (online, rules) = (machine.session.online.as_ref()?, machine.session.rules());
    let flying = |seat: Seat| format!("Flying {} on the {}.", rules.ship_name(seat), rules.title());
    match online.peer.status() {
        Status::Playing => {
            Some(online.seat().map_or("Watching: both seats are taken.".to_owned(), flying))
        }
        Status::Connecting
        | Status::Ended(_)
        | Status::Leaving
        | Status::CatchingUp
        | Status::Awaiting(_, Presence::Here | Presence::Left) => None,
        _ => words::room(&machine.session),
    }
}
