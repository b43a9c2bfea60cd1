//! `spacewar duel`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::value_parser;
use rayon::prelude::*;
use serde_json::json;
use spacewar_pilots::Kind;
use spacewar_pilots::duel::{self, CAUSES, ROUND_SECONDS, Tally, interval};
use spacewar_rules::Setup;

use super::report;
use crate::choice::Choice;
use crate::desktop::files::Folder;

/// Play two computer pilots against each other, changing seats each round
#[derive(clap::Args)]
pub struct Duel {
    /// idle, random, cadet, cbs, veteran or ace
    a: Kind,
    /// The other pilot
    b: Kind,
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000_000))]
    rounds: u32,
    /// The result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: Choice,
}

impl Duel {
    pub fn run(self) -> Result<()> {
        let setup = self.game.setup(&Folder::of_settings())?;
        let setup = if self.game.seed.is_some() {
            setup
        } else {
            setup.with_derived_seed(getrandom::u64()?)
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let (duel, bar) = (
            duel::Duel::new(&setup, [self.a, self.b]),
            report::progress(self.rounds.into(), "rounds"),
        );
        // The bar reads the clock when it is told anything, which would show beside a round of random play.
        let batch = self.rounds.div_ceil(4096);
        let play = |first: u32| {
            let rounds = first * batch..((first + 1) * batch).min(self.rounds);
            let tally = rounds
                .clone()
                .map(|number| duel.round(number.into()))
                .fold(Tally::default(), |a, b| a + b);
            bar.inc(rounds.len() as u64);
            tally
        };
        let batches = (0..self.rounds.div_ceil(batch)).into_par_iter();
        let tally = pool.install(|| batches.map(play).reduce(Tally::default, |a, b| a + b));
        bar.finish_and_clear();

        let out = &mut io::stdout().lock();
        if self.json {
            writeln!(out, "{}", self.as_json(&setup, &tally))
        } else {
            self.print(out, &setup, &tally)
        }
        .context("cannot write the result")
    }

    fn as_json(&self, setup: &Setup, tally: &Tally) -> serde_json::Value {
        let (wins, decided) =
            (tally.records.map(|record| record.wins), u64::from(self.rounds) - tally.draws);
        let deaths = tally.records.map(|record| {
            serde_json::Map::from_iter(
                CAUSES
                    .into_iter()
                    .zip(record.deaths)
                    .map(|(cause, count)| (cause.to_owned(), count.into())),
            )
        });
        json!({
            "pilots": [self.a.name(), self.b.name()],
            "rules": setup.rules().name(),
            "seed": setup.seed(),
            "rounds": self.rounds,
            "wins": wins,
            "draws": tally.draws,
            "called": tally.called,
            "ticks": tally.ticks,
            "win_intervals": wins.map(|wins| interval(wins, self.rounds.into())),
            "decided_intervals": wins.map(|wins| interval(wins, decided)),
            "deaths": deaths,
            "blunders": tally.records.map(|record| record.blunders),
        })
    }

    fn print(&self, out: &mut impl Write, setup: &Setup, tally: &Tally) -> io::Result<()> {
        let (rounds, records) = (u64::from(self.rounds), tally.records);
        let share = |part: u64, whole: u64| match interval(part, whole) {
            Some([low, high]) => format!(
                "{:.0}% ({:.0} to {:.0})",
                100.0 * part as f64 / whole as f64,
                100.0 * low,
                100.0 * high
            ),
            None => "-".to_owned(),
        };
        let (title, seed, Tally { ticks, draws, called, .. }) =
            (setup.rules().title(), setup.seed(), tally);
        writeln!(out, "{title}, seed {seed}: {rounds} rounds, {ticks} ticks")?;
        writeln!(
            out,
            "{draws} drawn; {called} called after {ROUND_SECONDS} s. Intervals are 95%.\n"
        )?;
        let mut row = |name: &str, [a, b]: [String; 2]| writeln!(out, "{name:<28}{a:>20}{b:>20}");
        row("", [self.a, self.b].map(|kind| kind.to_string()))?;
        row("Wins", records.map(|record| record.wins.to_string()))?;
        row("  of all rounds", records.map(|record| share(record.wins, rounds)))?;
        row("  of those decided", records.map(|record| share(record.wins, rounds - draws)))?;
        row("Deaths", records.map(|record| record.deaths.iter().sum::<u64>().to_string()))?;
        for (place, cause) in CAUSES.into_iter().enumerate() {
            row(
                &format!("  {}", cause.replace('_', " ")),
                records.map(|record| record.deaths[place].to_string()),
            )?;
        }
        row("Rounds with sun or own shot", records.map(|record| share(record.blunders, rounds)))
    }
}
