//! Parameters: each is declared once, and every interface works from that declaration.

mod declare;
mod value;

use std::fmt;

pub(crate) use declare::{Stored, parameters};
pub use value::{Domain, Value};

use crate::{Error, RuleSet};

/// The declaration of a number or switch that changes the game.
#[derive(Debug)]
pub struct Parameter {
    /// The rule set that it belongs to.
    pub rules: RuleSet,
    /// In lower case, with hyphens.
    pub name: String,
    /// A sentence or two.
    pub meaning: &'static str,
    /// Empty for a switch or a pure number.
    pub unit: &'static str,
    /// The original's value.
    pub default: Value,
    /// The values that it can have.
    pub domain: Domain,
    /// When a change has an effect.
    pub applies: Applies,
    /// Which field of the rule set's struct holds it.
    pub(crate) index: usize,
}

impl Parameter {
    /// Checks a value. A whole number does for a real one, and a real one with no fraction for a
    /// whole one.
    pub fn accept(&'static self, value: Value) -> Result<Setting, Error> {
        let admitted = self.domain.admit(value).ok_or_else(|| self.refusal(value))?;
        Ok(Setting { parameter: self, value: admitted })
    }

    /// Reads and checks a value as people type it, and as [`Value`] prints it.
    pub fn parse(&'static self, text: &str) -> Result<Setting, Error> {
        let value = Value::read(text).and_then(|value| self.domain.admit(value));
        let typed = || self.refusal(if text.trim().is_empty() { "nothing" } else { text.trim() });
        Ok(Setting { parameter: self, value: value.ok_or_else(typed)? })
    }

    /// The setting that puts the original's value back.
    pub fn reset(&'static self) -> Setting {
        Setting { parameter: self, value: self.default }
    }

    /// The error for a value that this parameter cannot have.
    pub fn refusal(&'static self, given: impl fmt::Display) -> Error {
        let given = given.to_string().chars().take(60).collect();
        Error::OutOfRange { name: &self.name, domain: self.domain, given }
    }

    pub(crate) fn foreign_to(&'static self, rules: RuleSet) -> Error {
        Error::ForeignParameter { name: &self.name, owner: self.rules, rules }
    }
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.index) == (other.rules, other.index)
    }
}

/// The moment from which a changed parameter has an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applies {
    /// The next tick.
    AtOnce,
    /// The next torpedo launched.
    NextShot,
    /// The next entry into hyperspace.
    NextJump,
    /// The next time that a PDP-1 ship begins to break out of hyperspace.
    NextBreakout,
    /// The next return from hyperspace.
    NextReturn,
    /// The next death.
    NextDeath,
    /// The next countdown to a new round.
    NextCountdown,
    /// The next round.
    NextRound,
    /// It has no effect.
    Never,
}

impl fmt::Display for Applies {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Applies::AtOnce => "at once",
            Applies::NextShot => "next shot",
            Applies::NextJump => "next jump",
            Applies::NextBreakout => "next breakout",
            Applies::NextReturn => "next return",
            Applies::NextDeath => "next death",
            Applies::NextCountdown => "next countdown",
            Applies::NextRound => "next round",
            Applies::Never => "never",
        })
    }
}

/// A parameter with a value that it can have.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    parameter: &'static Parameter,
    value: Value,
}

impl Setting {
    /// The parameter.
    pub fn parameter(&self) -> &'static Parameter {
        self.parameter
    }

    /// The value.
    pub fn value(&self) -> Value {
        self.value
    }

    /// Refuses a setting meant for another rule set.
    pub(crate) fn for_rules(self, rules: RuleSet) -> Result<Setting, Error> {
        if self.parameter.rules == rules { Ok(self) } else { Err(self.parameter.foreign_to(rules)) }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.parameter.name, self.value)
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
