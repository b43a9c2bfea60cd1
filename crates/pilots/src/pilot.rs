//! The pilots, by name.

use std::fmt;
use std::str::FromStr;

use spacewar_rules::{Controls, Error, Rules, Seat, names};

use crate::ace::Ace;
use crate::cadet::Cadet;
use crate::cbs::Cbs;
use crate::dice::Dice;
use crate::random::Random;
use crate::sight::Sight;
use crate::veteran::Veteran;

/// A computer player's way of flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "`summary` describes each")]
pub enum Kind {
    Idle,
    Random,
    Cadet,
    Cbs,
    Veteran,
    Ace,
}

impl Kind {
    /// From the weakest to the strongest.
    pub const ALL: [Kind; 6] =
        [Kind::Idle, Kind::Random, Kind::Cadet, Kind::Cbs, Kind::Veteran, Kind::Ace];

    /// As typed.
    pub fn name(self) -> &'static str {
        ["idle", "random", "cadet", "cbs", "veteran", "ace"][self as usize]
    }

    /// What it is like to play against.
    pub fn summary(self) -> &'static str {
        match self {
            Kind::Idle => "Never touches a control. For target practice.",
            Kind::Random => "Holds controls at random, for up to 30 ticks at a time.",
            Kind::Cadet => "Reacts late, aims loosely and never jumps. A first opponent.",
            Kind::Cbs => {
                "The lazy expert: burns into orbit, then puts torpedoes where you will be."
            }
            Kind::Veteran => {
                "Leads its shots, dodges, shoots torpedoes down and jumps as a last resort."
            }
            Kind::Ace => "Searches ahead with the real rules. Expect to lose.",
        }
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Kind, Error> {
        names::find("pilot", name, &Kind::ALL, |kind| kind.name()).copied()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computer player in a seat.
#[derive(Clone, Debug)]
pub struct Pilot {
    kind: Kind,
    seat: Seat,
    dice: Dice,
    mind: Mind,
    /// The round that the mind's plans are for, and how far into it the pilot last looked.
    last_seen: (u64, u64),
    simulated: u64,
}

#[derive(Clone, Debug)]
enum Mind {
    Idle,
    Random(Random),
    Cadet(Box<Cadet>),
    Cbs(Box<Cbs>),
    Veteran(Box<Veteran>),
    Ace(Box<Ace>),
}

impl Mind {
    fn new(kind: Kind) -> Mind {
        match kind {
            Kind::Idle => Mind::Idle,
            Kind::Random => Mind::Random(Random::default()),
            Kind::Cadet => Mind::Cadet(Box::default()),
            Kind::Cbs => Mind::Cbs(Box::default()),
            Kind::Veteran => Mind::Veteran(Box::default()),
            Kind::Ace => Mind::Ace(Box::default()),
        }
    }
}

impl Pilot {
    /// Two pilots may share a seed, and will still fly differently.
    pub fn new(kind: Kind, seat: Seat, seed: u64) -> Pilot {
        Pilot {
            kind,
            seat,
            dice: Dice::new(seed, seat as u64),
            mind: Mind::new(kind),
            last_seen: (0, 0),
            simulated: 0,
        }
    }

    /// Its way of flying.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many ticks it has played on copies of the game.
    pub fn simulated_ticks(&self) -> u64 {
        self.simulated
    }

    /// What it holds in the game's next tick. Ask once for each tick.
    #[inline]
    pub fn controls(&mut self, game: &impl Rules) -> Controls {
        match &mut self.mind {
            Mind::Idle => Controls::NONE,
            Mind::Random(random) => random.controls(&mut self.dice),
            _ => self.think(game),
        }
    }

    #[inline(never)]
    fn think(&mut self, game: &impl Rules) -> Controls {
        let (now, before) = ((game.score().round(), game.round_ticks()), self.last_seen);
        if now != (before.0, before.1 + 1) {
            self.mind = Mind::new(self.kind);
        }
        self.last_seen = now;
        let Some(sight) = Sight::of(game, self.seat, &mut self.dice) else {
            // Plans made before a jump are of no use after it.
            self.last_seen = (0, 0);
            return Controls::NONE;
        };
        let controls = match &mut self.mind {
            Mind::Cadet(cadet) => cadet.controls(&sight, &mut self.dice),
            Mind::Cbs(cbs) => cbs.controls(&sight, &mut self.dice),
            Mind::Veteran(veteran) => veteran.controls(&sight, &mut self.dice),
            Mind::Ace(ace) => ace.controls(&sight, &mut self.dice),
            Mind::Idle | Mind::Random(_) => Controls::NONE,
        };
        self.simulated += sight.simulated.get();
        controls
    }
}
