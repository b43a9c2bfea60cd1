//! Named sets of parameter values.

use crate::{RuleSet, Setting, Value};

/// A named departure from a rule set's defaults.
#[derive(Debug, PartialEq)]
pub struct Preset {
    /// As typed after `--preset`.
    pub name: &'static str,
    /// What it is like to play.
    pub summary: &'static str,
    rules: RuleSet,
    values: &'static [(&'static str, Value)],
}

impl Preset {
    /// The values that differ from the defaults.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.values.iter().map(|&(name, value)| {
            let setting = self.rules.parameter(name).and_then(|parameter| parameter.accept(value));
            setting.expect("a test starts every preset")
        })
    }

    const fn classic(rules: RuleSet) -> Preset {
        Preset { name: "classic", summary: "The game as it was written.", rules, values: &[] }
    }
}

static PDP1: [Preset; 1] = [Preset::classic(RuleSet::Pdp1)];

static SYSTEM46: [Preset; 2] = [
    Preset::classic(RuleSet::System46),
    Preset {
        name: "large-field",
        summary: "A field of 1,377 by 1,530 dots: the program's octal limits read as decimal.",
        rules: RuleSet::System46,
        values: &[("maxhpos", Value::Integer(1_377_000)), ("maxvpos", Value::Integer(1_530_000))],
    },
];

static SYSTEM303: [Preset; 1] = [Preset::classic(RuleSet::System303)];

pub(crate) fn of(rules: RuleSet) -> &'static [Preset] {
    match rules {
        RuleSet::Pdp1 => &PDP1,
        RuleSet::System46 => &SYSTEM46,
        RuleSet::System303 => &SYSTEM303,
    }
}
