//! The player's record against each pilot, and the lessons passed.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use spacewar_pilots::Kind;
use spacewar_rules::RuleSet;

use crate::document;
use crate::host::Store;

const RECORDS: &str = "records.toml";

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub lessons: BTreeSet<String>,
    /// By rule set, then by pilot.
    against: BTreeMap<String, BTreeMap<String, Record>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Record {
    pub matches_won: u64,
    pub matches_lost: u64,
    pub rounds_won: u64,
    pub rounds_lost: u64,
    pub rounds_drawn: u64,
}

impl Records {
    pub fn read(store: &dyn Store) -> Result<Records> {
        document::parse(&store.read(RECORDS)?).with_context(|| store.locate(RECORDS))
    }

    /// Changes what is stored now, which another copy of the game may have added to, and gives the result.
    pub fn update(store: &dyn Store, change: impl Fn(&mut Records)) -> Result<Records> {
        store.update(RECORDS, &|text| {
            let mut records = document::parse(text).with_context(|| store.locate(RECORDS))?;
            change(&mut records);
            Ok(toml::to_string(&records)?)
        })?;
        Records::read(store)
    }

    pub fn against(&self, rules: RuleSet, pilot: Kind) -> Record {
        self.against
            .get(rules.name())
            .and_then(|pilots| pilots.get(pilot.name()))
            .copied()
            .unwrap_or_default()
    }

    pub fn against_mut(&mut self, rules: RuleSet, pilot: Kind) -> &mut Record {
        self.against.entry(rules.to_string()).or_default().entry(pilot.to_string()).or_default()
    }
}
