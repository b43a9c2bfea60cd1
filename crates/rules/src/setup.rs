//! All that decides how a game starts.

use crate::lisp_machine::{self, System};
use crate::{Error, Game, Parameter, RuleSet, Setting, Value, pdp1};

/// A rule set, a seed and parameter values, all checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    rules: RuleSet,
    seed: u64,
    /// Those that differ from the defaults, in the order of their declaration.
    settings: Vec<Setting>,
}

impl Setup {
    /// The original game, with seed 0.
    pub fn new(rules: RuleSet) -> Self {
        Setup { rules, seed: 0, settings: Vec::new() }
    }

    /// The same with another seed, which must fit the rule set's generator.
    pub fn with_seed(self, seed: impl Into<i128>) -> Result<Self, Error> {
        let (rules, given) = (self.rules, seed.into());
        let seed = u64::try_from(given).ok().filter(|&seed| seed <= rules.largest_seed());
        Ok(Setup { seed: seed.ok_or(Error::Seed { rules, given })?, ..self })
    }

    /// The same with a seed from [`RuleSet::derive_seed`].
    pub fn with_derived_seed(self, entropy: u64) -> Self {
        Setup { seed: self.rules.derive_seed(entropy), ..self }
    }

    /// Gives a parameter a value.
    ///
    /// # Panics
    /// If the parameter is not one of this rule set's.
    pub fn set(&mut self, setting: Setting) {
        let parameter = setting.parameter();
        assert_eq!(parameter.rules, self.rules, "{} is another game's parameter", parameter.name);
        self.settings.retain(|earlier| earlier.parameter() != parameter);
        if setting.value() != parameter.default {
            let place = self.settings.partition_point(|s| s.parameter().index < parameter.index);
            self.settings.insert(place, setting);
        }
    }

    /// The rule set.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The generator's first state.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The values that differ from the defaults.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// A parameter's value, whether set or default.
    pub fn value(&self, parameter: &Parameter) -> Value {
        let setting = self.settings.iter().find(|setting| setting.parameter() == parameter);
        setting.map_or(parameter.default, |setting| setting.value())
    }

    /// The game before its first tick.
    pub fn start(&self) -> Game {
        let on = |system| {
            let parameters = lisp_machine::Parameters::new(system, &self.settings);
            Game::LispMachine(lisp_machine::Game::new(system, parameters, self.seed))
        };
        match self.rules {
            RuleSet::Pdp1 => {
                Game::Pdp1(pdp1::Game::new(pdp1::Parameters::new((), &self.settings), self.seed))
            }
            RuleSet::System46 => on(System::S46),
            RuleSet::System303 => on(System::S303),
        }
    }
}

impl Extend<Setting> for Setup {
    fn extend<I: IntoIterator<Item = Setting>>(&mut self, settings: I) {
        settings.into_iter().for_each(|setting| self.set(setting));
    }
}
