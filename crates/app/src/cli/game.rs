//! The options that choose a game, for every command that starts one.

use anyhow::{Context, Result};
use spacewar_rules::{RuleSet, Setup};

use crate::files::Folder;
use crate::presets;

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// The rule set: pdp1, system46 or system303
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// Start from a preset's values; `spacewar parameters` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Give a parameter a value, after the preset; can be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The random generator's first state [default: a new one for each match]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
}

impl GameOptions {
    /// The game asked for. Its seed is 0 unless one [was given](Self::seed_given).
    pub fn setup(&self) -> Result<Setup> {
        let rules = self.rules;
        let mut setup = Setup::new(rules);
        if let Some(name) = &self.preset {
            setup.extend(presets::find(&Folder::of_settings(), rules, name)?.settings());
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

    pub fn seed_given(&self) -> bool {
        self.seed.is_some()
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::cli::Arguments;

    #[test]
    fn settings_follow_the_preset_in_order_and_names_ignore_case() {
        let line = "spacewar --set MAXHPOS=700000 --rules System46 --preset Large-Field --seed 7 \
                    --set mass-of-sun=1 --set mass_of_sun=-2e11";
        let game = Arguments::parse_from(line.split_whitespace()).play.game;
        let setup = game.setup().unwrap();
        assert_eq!(
            format!("{:?}", setup.settings()),
            "[mass-of-sun=-200000000000, maxhpos=700000, maxvpos=1530000]"
        );
        assert_eq!((setup.seed(), game.seed_given()), (7, true));
    }
}
