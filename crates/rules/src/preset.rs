//! Named sets of parameter values.

use std::sync::LazyLock;

use crate::{RuleSet, Setting, Setup};

/// A named departure from a rule set's defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    /// As typed after `--preset`.
    pub name: String,
    /// What it is like to play.
    pub summary: &'static str,
    /// The game that it gives, with seed 0.
    pub setup: Setup,
}

impl Preset {
    /// The values that differ from the defaults.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.setup.settings().iter().copied()
    }
}

const CLASSIC: &str = "The game as it was written.";
const TRAINING: &str =
    "Thick space slows your ship, gravity is light, and a line shows where you are drifting.";
const ARCADE: &str = "Quick ships, fast torpedoes and plenty of them.";
const ANTIGRAVITY: &str = "The sun pushes everything away, and the corners become the place to be.";

/// Both systems' presets share their values, so that only the screen and the rounding differ.
/// In each, a torpedo is spent before its ship's thrust can overtake it.
const LISP_MACHINE_TRAINING: &str = "viscosity=0.05 ship-acceleration=450 ship-turning-rate=0.15 \
    mass-of-sun=1e10 torp-velocity=12000 torp-lifetime=40 ship-torp-supply=80 ship-fuel-supply=2000 \
    hyperspace-death-probability=0.05";
const LISP_MACHINE_ARCADE: &str = "ship-acceleration=1200 ship-turning-rate=0.25 mass-of-sun=1.5e10 \
    sun-collision-flag=true torp-velocity=20000 torp-lifetime=24 torp-reload-time=3 \
    ship-torp-supply=150 ship-fuel-supply=1000 hyperspace-delay=12 hyperspace-reload-time=30 \
    death-delay=20";

/// Names, summaries, and values as `--set` takes them.
fn listed(rules: RuleSet) -> &'static [(&'static str, &'static str, &'static str)] {
    match rules {
        RuleSet::Pdp1 => &[
            ("classic", CLASSIC, ""),
            (
                "training",
                TRAINING,
                "viscosity=0.015 thrust-shift=2 light-star=true torpedoes=64 fuel=32768 hyperspace-risk=4096",
            ),
            (
                "arcade",
                ARCADE,
                "thrust-shift=2 turn-rate=12 torpedo-speed-shift=3 reload-ticks=8 torpedo-life=56 \
                 torpedoes=150 fuel=24576 hyperspace-ticks=12 breakout-ticks=20 recharge-ticks=64",
            ),
            ("antigravity", ANTIGRAVITY, "repulsive-star=true"),
        ],
        RuleSet::System46 => &[
            ("classic", CLASSIC, ""),
            ("training", TRAINING, LISP_MACHINE_TRAINING),
            ("arcade", ARCADE, LISP_MACHINE_ARCADE),
            ("antigravity", ANTIGRAVITY, "mass-of-sun=-3e10"),
            (
                "large-field",
                "A field of 1,377 by 1,530 dots: the program's octal limits read as decimal.",
                "maxhpos=1377000 maxvpos=1530000",
            ),
        ],
        RuleSet::System303 => &[
            ("classic", CLASSIC, ""),
            ("training", TRAINING, LISP_MACHINE_TRAINING),
            ("arcade", ARCADE, LISP_MACHINE_ARCADE),
            ("antigravity", ANTIGRAVITY, "mass-of-sun=-2e11"),
        ],
    }
}

pub(crate) fn of(rules: RuleSet) -> &'static [Preset] {
    static PRESETS: LazyLock<[Vec<Preset>; 3]> = LazyLock::new(|| {
        RuleSet::ALL.map(|rules| {
            let setting = |assignment: &str| {
                let (name, value) = assignment.split_once('=')?;
                rules.parameter(name).ok()?.parse(value).ok()
            };
            let preset = |&(name, summary, values): &(&str, _, &str)| {
                let mut setup = Setup::new(rules);
                let settings = values.split_whitespace().map(setting);
                setup.extend(settings.map(|setting| setting.expect("a test starts every preset")));
                Preset { name: name.to_owned(), summary, setup }
            };
            listed(rules).iter().map(preset).collect()
        })
    });
    &PRESETS[rules as usize]
}
