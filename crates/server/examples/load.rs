//! Plays waves of matches through a server process on this machine, and reports stalls and memory.
//! Its arguments are the matches in a wave, the waves, and the seconds of each.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use spacewar_net::{Address, Ending, Goal, Peer, Status, Table, Terms, Visitor};
use spacewar_pilots::{Kind, Pilot};
use spacewar_rules::{RuleSet, Seat, Setup};

const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<()> {
    let number =
        |place, usual| std::env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let (matches, waves, seconds) = (number(1, 500)?, number(2, 6)?, number(3, 20)?);
    rlimit::increase_nofile_limit(8 * matches + 100)?;
    let program = std::env::current_exe()?.with_file_name("../spacewar-server");
    let mut server =
        Command::new(program).args(["--listen", "0"]).stderr(Stdio::piped()).spawn()?;
    let greeting = BufReader::new(server.stderr.take().context("no output")?)
        .lines()
        .next()
        .context("no greeting")??;
    let page = greeting.rsplit(' ').next().unwrap_or_default();
    println!(
        "| Wave | Matches | Stalled | Dropped | Unequal replays | Slowest pace | Server CPU | Server memory |\n| --- | --- | --- | --- | --- | --- | --- | --- |"
    );
    let outcome = (1..=waves).try_for_each(|number| {
        wave(page, server.id(), number, matches, Duration::from_secs(seconds))
    });
    server.kill().and_then(|()| server.wait())?;
    outcome
}

fn wave(page: &str, server: u32, number: u64, matches: u64, length: Duration) -> Result<()> {
    let (clock, mut players) = (Instant::now(), Vec::new());
    while players.len() < 2 * matches as usize {
        for key in players.len() as u64..(2 * matches).min(players.len() as u64 + 20) {
            let address: Address = format!("{page}?room={number}-{}", key / 2).parse()?;
            let terms =
                Terms::new(Setup::new(RuleSet::Pdp1).with_derived_seed(key), 1.0, Goal::Endless)?;
            let visitor = Visitor {
                name: "random".to_owned(),
                key: key.into(),
                former_keys: Vec::new(),
                terms,
            };
            let dial = spacewar_socket::dial(&address);
            players.push((
                Peer::new(address, visitor, dial),
                Pilot::new(Kind::Random, Seat::First, key),
            ));
        }
        frame(&mut players, clock);
    }
    while players.iter().any(|(peer, _)| peer.status() != Status::Playing) {
        ensure!(clock.elapsed() < Duration::from_secs(60), "the matches did not all start");
        frame(&mut players, clock);
    }

    let beats = |peer: &Peer| peer.table().map_or(0, |table| table.shown().beats);
    let (began, before, ticks) =
        (Instant::now(), Vec::from_iter(players.iter().map(|it| beats(&it.0))), usage(server)?.0);
    let mut stalled = vec![false; matches as usize];
    while began.elapsed() < length {
        frame(&mut players, clock);
        players
            .iter()
            .enumerate()
            .for_each(|(place, (peer, _))| stalled[place / 2] |= peer.status() != Status::Playing);
    }
    let (seconds, (ticks_after, memory)) = (began.elapsed().as_secs_f64(), usage(server)?);
    let least = players
        .iter()
        .zip(before)
        .map(|((peer, _), before)| beats(peer) - before)
        .min()
        .unwrap_or(0);

    players.iter_mut().step_by(2).for_each(|(peer, _)| peer.leave());
    while !players.iter().all(|(peer, _)| matches!(peer.status(), Status::Ended(_))) {
        frame(&mut players, clock);
    }
    let parted = |peer: &Peer| {
        matches!(peer.status(), Status::Ended(Ending::Departed | Ending::Deserted(_)))
    };
    let replay = |peer: &Peer| peer.table().map(|table| table.timeline().replay().clone());
    println!(
        "| {number} | {matches} | {} | {} | {} | {:.0}% | {:.0}% | {:.1} MB |",
        stalled.iter().filter(|&&stalled| stalled).count(),
        players.iter().filter(|(peer, _)| !parted(peer)).count(),
        players.chunks(2).filter(|pair| replay(&pair[0].0) != replay(&pair[1].0)).count(),
        100.0 * f64::from(least) / 20.0 / seconds,
        (ticks_after - ticks) / seconds,
        memory,
    );
    Ok(())
}

fn frame(players: &mut [(Peer, Pilot)], clock: Instant) {
    let began = Instant::now();
    for (peer, pilot) in players {
        peer.poll(clock.elapsed(), false);
        while peer.beat(|game, _| pilot.controls(game), &mut ()).is_some() {}
        peer.table_mut().map(Table::take_news);
    }
    std::thread::sleep(FRAME.saturating_sub(began.elapsed()));
}

/// A Linux process's hundredths of a second of CPU, and resident megabytes.
fn usage(process: u32) -> Result<(f64, f64)> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let field = |place: usize| {
        anyhow::Ok(stat.split(' ').nth(place - 1).context("too few fields")?.parse::<f64>()?)
    };
    Ok((field(14)? + field(15)?, field(24)? * 4096.0 / 1e6))
}
