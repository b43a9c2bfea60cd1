//! Pilots against each other, a round at a time.

use std::ops::Add;

use spacewar_rules::{
    Cause, Change, Event, Game, Observer, PerShip, RoundResult, RuleSet, Rules, Seat, Setup,
    with_rules,
};

use crate::dice::Dice;
use crate::{Kind, Pilot};

/// The original rules let a round go on for ever. One that nobody watches is called after this long.
pub const ROUND_SECONDS: u64 = 120;

/// That limit in ticks.
pub fn round_limit(rules: RuleSet) -> u64 {
    ROUND_SECONDS * u64::from(rules.ticks_per_second())
}

/// The causes of death that a [`Record`] counts, in its order.
pub const CAUSES: [&str; 6] = ["shot", "own_torpedo", "collision", "wreck", "sun", "hyperspace"];

/// How one pilot has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Rounds won.
    pub wins: u64,
    /// By cause, in the order of [`CAUSES`].
    pub deaths: [u64; 6],
    /// Rounds in which it touched the sun, fatally or not, or died by its own torpedo.
    pub blunders: u64,
}

/// The sum of some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// For the two pilots as they were named, whichever seats they had.
    pub records: [Record; 2],
    /// Rounds that neither won.
    pub draws: u64,
    /// Rounds that were called at the time limit.
    pub called: u64,
    /// Ticks played.
    pub ticks: u64,
}

/// Two pilots and a game. Each round depends on nothing but its number, so they can be played in
/// any order, on any thread.
#[derive(Clone, Debug)]
pub struct Duel {
    start: Game,
    seed: u64,
    pilots: [Kind; 2],
}

impl Duel {
    /// The seeds of the rounds and the pilots all come from the setup's.
    pub fn new(setup: &Setup, pilots: [Kind; 2]) -> Duel {
        Duel { start: setup.start(), seed: setup.seed(), pilots }
    }

    /// Plays a round. The pilots change seats from each to the next.
    pub fn round(&self, number: u64) -> Tally {
        let (mut dice, swapped) = (Dice::new(self.seed, number), number % 2 == 1);
        let (luck, seed) = (self.start.rule_set().derive_seed(dice.bits()), dice.bits());
        let pilots = PerShip::from_fn(|seat| {
            Pilot::new(self.pilots[seat as usize ^ usize::from(swapped)], seat, seed)
        });
        let mut tally = with_rules!(&self.start, start => play(start.clone(), luck, pilots));
        if swapped {
            tally.records.reverse();
        }
        tally
    }
}

fn play<G: Rules>(mut game: G, luck: u64, mut pilots: PerShip<Pilot>) -> Tally {
    game.reseed(luck);
    let (mut tally, limit) = (Tally::default(), round_limit(game.rule_set()));
    while !game.round_is_over() && game.tick() < limit {
        let controls =
            PerShip::new(pilots[Seat::First].controls(&game), pilots[Seat::Second].controls(&game));
        game.step(controls, &mut tally);
    }
    (tally.ticks, tally.called) = (game.tick(), (!game.round_is_over()).into());
    game.apply(Change::Restart).ok();
    match game.score().latest {
        Some(RoundResult::Win(seat)) => tally.records[seat as usize].wins = 1,
        _ => tally.draws = 1,
    }
    tally
}

impl Observer for Tally {
    #[inline]
    fn event(&mut self, event: Event) {
        match event {
            Event::Cornered(seat) => self.records[seat as usize].blunders = 1,
            Event::Died { seat, cause, .. } => {
                let (place, blunder) = match cause {
                    Cause::Torpedo { fired_by } if fired_by != seat => (0, false),
                    Cause::Torpedo { .. } => (1, true),
                    Cause::Collision => (2, false),
                    Cause::Wreck => (3, false),
                    Cause::Sun => (4, true),
                    Cause::Hyperspace => (5, false),
                };
                let record = &mut self.records[seat as usize];
                record.deaths[place] += 1;
                record.blunders |= u64::from(blunder);
            }
            _ => {}
        }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        let records = std::array::from_fn(|pilot| {
            let (a, b): (Record, Record) = (self.records[pilot], other.records[pilot]);
            let deaths = std::array::from_fn(|cause| a.deaths[cause] + b.deaths[cause]);
            Record { wins: a.wins + b.wins, deaths, blunders: a.blunders + b.blunders }
        });
        Tally {
            records,
            draws: self.draws + other.draws,
            called: self.called + other.called,
            ticks: self.ticks + other.ticks,
        }
    }
}

/// Wilson's 95% interval for a share, or `None` with no trials.
pub fn interval(successes: u64, trials: u64) -> Option<[f64; 2]> {
    const Z: f64 = 1.959_964;
    let (k, n) = (successes as f64, trials as f64);
    let (middle, spread) = (k + Z * Z / 2.0, Z * (k * (n - k) / n + Z * Z / 4.0).sqrt());
    (trials > 0).then(|| {
        [middle - spread, middle + spread].map(|bound| (bound / (n + Z * Z)).clamp(0.0, 1.0))
    })
}
