//! What the rules refuse.

use crate::{Domain, RuleSet};

/// A name, value or change that the rules refuse. Nothing has changed when one is returned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// A name that is not on its list.
    #[error("there is no {kind} named {name:?}; the nearest is {nearest:?}")]
    UnknownName {
        /// What the list is of, such as `preset`.
        kind: String,
        /// The name as given.
        name: String,
        /// The most similar name on the list.
        nearest: String,
    },
    /// A parameter of some other rule set.
    #[error("{name} is a parameter of {owner}, not of {rules}; choose the rule set first")]
    ForeignParameter {
        /// The parameter's name.
        name: &'static str,
        /// A rule set that has it.
        owner: RuleSet,
        /// The rule set in play.
        rules: RuleSet,
    },
    /// A value that a parameter cannot have.
    #[error("{name} must be {domain}, not {given}")]
    OutOfRange {
        /// The parameter's name.
        name: &'static str,
        /// What it can have.
        domain: Domain,
        /// The value as given.
        given: String,
    },
    /// A seed that the rule set's generator cannot hold.
    #[error("a {rules} seed must be from 0 to {}, not {given}", rules.largest_seed())]
    Seed {
        /// The rule set in play.
        rules: RuleSet,
        /// The seed as given.
        given: i128,
    },
    /// A letter that stands for no control.
    #[error("{0:?} is not a control: the letters are L, R, T, F and H")]
    ControlLetter(char),
    /// A sun that cannot be made.
    #[error("cannot make that sun: {0}")]
    Sun(String),
}
