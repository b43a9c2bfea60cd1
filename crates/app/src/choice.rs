//! A game as someone asks for it, on the command line or in a link.

use anyhow::{Context, Result};
use spacewar_rules::{RuleSet, Setup};

use crate::host::Store;
use crate::presets;

#[derive(Debug, Default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(next_help_heading = "Game"))]
pub struct Choice {
    /// The rule set: pdp1, system46 or system303
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, default_value_t))]
    pub rules: RuleSet,
    /// Start from a preset's values; `spacewar parameters` lists them
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    pub preset: Option<String>,
    /// Give a parameter a value, after the preset; can be repeated
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME=VALUE"))]
    pub set: Vec<String>,
    /// The random generator's first state [default: a new one for each match]
    #[cfg_attr(
        not(target_arch = "wasm32"),
        arg(long, value_name = "N", allow_negative_numbers = true)
    )]
    pub seed: Option<String>,
}

impl Choice {
    /// The game asked for. Its seed is 0 unless one was given.
    pub fn setup(&self, store: &dyn Store) -> Result<Setup> {
        let rules = self.rules;
        let mut setup = Setup::new(rules);
        if let Some(name) = &self.preset {
            setup.extend(presets::find(store, rules, name)?.settings());
        }
        for assignment in &self.set {
            let malformed = || format!("--set takes NAME=VALUE, not {assignment:?}");
            let (name, value) = assignment.split_once('=').with_context(malformed)?;
            setup.set(rules.parameter(name)?.parse(value)?);
        }
        let Some(seed) = &self.seed else { return Ok(setup) };
        let seeded = seed.trim().parse::<u64>().ok().and_then(|seed| setup.with_seed(seed).ok());
        let most = rules.largest_seed();
        seeded.with_context(|| {
            format!("a {rules} seed must be a whole number from 0 to {most}, not {seed:?}")
        })
    }
}
