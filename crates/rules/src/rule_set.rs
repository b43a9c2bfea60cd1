//! The three rule sets, by name.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::lisp_machine::{self, System};
use crate::{Error, Parameter, PerShip, Preset, Seat, names, pdp1, preset};

/// One of the historical games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    /// Spacewar! 3.1 on the PDP-1, 1962.
    #[default]
    Pdp1,
    /// The MIT Lisp Machine's game on System 46, 1979–80.
    System46,
    /// Its descendant on System 303.
    System303,
}

impl RuleSet {
    /// All of them, oldest first.
    pub const ALL: [RuleSet; 3] = [RuleSet::Pdp1, RuleSet::System46, RuleSet::System303];

    /// The name used in files and commands.
    pub fn name(self) -> &'static str {
        match self {
            RuleSet::Pdp1 => "pdp1",
            RuleSet::System46 => "system46",
            RuleSet::System303 => "system303",
        }
    }

    /// The name used in prose.
    pub fn title(self) -> &'static str {
        match self {
            RuleSet::Pdp1 => "PDP-1",
            RuleSet::System46 => "System 46",
            RuleSet::System303 => "System 303",
        }
    }

    /// What the original called a ship.
    pub fn ship_name(self, seat: Seat) -> &'static str {
        match self {
            RuleSet::Pdp1 => PerShip::new("Needle", "Wedge")[seat],
            RuleSet::System46 | RuleSet::System303 => PerShip::new("FOO", "BAR")[seat],
        }
    }

    /// The steady pace of play.
    pub fn ticks_per_second(self) -> u32 {
        match self {
            RuleSet::Pdp1 => pdp1::TICKS_PER_SECOND,
            RuleSet::System46 | RuleSet::System303 => lisp_machine::CYCLES_PER_SECOND,
        }
    }

    /// The game's units of length in a screen dot.
    pub fn units_per_dot(self) -> i64 {
        match self {
            RuleSet::Pdp1 => pdp1::POINT.into(),
            RuleSet::System46 | RuleSet::System303 => lisp_machine::UNITS_PER_DOT,
        }
    }

    /// Every parameter, in the order of the original's listing.
    pub fn parameters(self) -> &'static [Parameter] {
        static DECLARED: LazyLock<[Vec<Parameter>; 3]> = LazyLock::new(|| {
            [
                pdp1::Parameters::declare(RuleSet::Pdp1, ()),
                lisp_machine::Parameters::declare(RuleSet::System46, System::S46),
                lisp_machine::Parameters::declare(RuleSet::System303, System::S303),
            ]
        });
        &DECLARED[self as usize]
    }

    /// The parameter of this name, in any case.
    pub fn parameter(self, name: &str) -> Result<&'static Parameter, Error> {
        let find = |rules: RuleSet| {
            names::find(&format!("{rules} parameter"), name, rules.parameters(), |known| {
                &known.name
            })
        };
        find(self).map_err(|unknown| {
            let elsewhere = RuleSet::ALL.into_iter().find_map(|rules| find(rules).ok());
            elsewhere.map_or(unknown, |parameter| parameter.foreign_to(self))
        })
    }

    /// The built-in presets, `classic` first.
    pub fn presets(self) -> &'static [Preset] {
        preset::of(self)
    }

    /// Seeds run from 0 to this.
    pub fn largest_seed(self) -> u64 {
        match self {
            RuleSet::Pdp1 => pdp1::Random::LARGEST_SEED.into(),
            RuleSet::System46 | RuleSet::System303 => i64::MAX as u64,
        }
    }

    /// A well-mixed seed from any number. It is never on one of the PDP-1 generator's short cycles.
    pub fn derive_seed(self, entropy: u64) -> u64 {
        let mut mixer = SplitMix64::seed_from_u64(entropy);
        loop {
            let seed = mixer.next_u64() & self.largest_seed();
            if self != RuleSet::Pdp1 || !pdp1::Random::new(seed).repeats_soon() {
                return seed;
            }
        }
    }
}

impl FromStr for RuleSet {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        names::find("rule set", name, &RuleSet::ALL, |rules| rules.name()).copied()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
