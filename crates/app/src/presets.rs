//! The built-in presets, and the user's own in the settings file.

use anyhow::{Context, Result, bail, ensure};
use spacewar_rules::{Preset, RuleSet, Setup, names};
use spacewar_timeline::{setting_from_toml, value_to_toml};
use toml_edit::{Item, Table};

use crate::host::Store;
use crate::settings::{self, entry};

const LONGEST_NAME: usize = 24;

/// The built-in presets of a rule set, then the user's.
pub fn all(store: &dyn Store, rules: RuleSet) -> Result<Vec<Preset>> {
    let own = settings::load(store)?.presets;
    let own = own.into_iter().filter(|preset| preset.setup.rules() == rules);
    Ok(rules.presets().iter().cloned().chain(own).collect())
}

/// A built-in preset is found even when the settings file is broken.
pub fn find(store: &dyn Store, rules: RuleSet, name: &str) -> Result<Preset> {
    let among = |presets: &[Preset]| {
        names::find(&format!("{rules} preset"), name, presets, |preset| &preset.name).cloned()
    };
    among(rules.presets()).or_else(|_| Ok(among(&all(store, rules)?)?))
}

/// Saves a game's parameters, and gives the name as it is stored. The rest of the file is kept as written.
pub fn save(store: &dyn Store, name: &str, setup: &Setup, replace: bool) -> Result<String> {
    let (rules, name) = (setup.rules(), checked_name(setup.rules(), name)?);
    let mut values = Table::new();
    for setting in setup.settings() {
        values[&setting.parameter().name] =
            Item::Value(value_to_toml(setting.value()).to_string().parse()?);
    }
    settings::edit_presets(store, |known, section| {
        let taken =
            known.presets.iter().any(|preset| preset.name == name && preset.setup.rules() == rules);
        ensure!(replace || !taken, "there is a preset named {name} already");
        *entry(entry(section, rules.name()), &name) = Item::Table(values.clone());
        Ok(())
    })?;
    Ok(name)
}

/// A name as it is stored.
pub fn spelling(typed: &str) -> String {
    names::canonical(typed).replace(' ', "-")
}

fn checked_name(rules: RuleSet, typed: &str) -> Result<String> {
    let name = spelling(typed);
    let plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
    ensure!(
        plain && (1..=LONGEST_NAME).contains(&name.chars().count()),
        "a preset's name is 1 to {LONGEST_NAME} letters, digits and hyphens, not {typed:.40?}"
    );
    ensure!(
        rules.presets().iter().all(|preset| preset.name != name),
        "{name} is a built-in preset"
    );
    Ok(name)
}

/// Adds those of the settings file's section.
pub fn read(section: &toml::Table, presets: &mut Vec<Preset>) -> Result<()> {
    for (rules, named) in section {
        for (name, values) in table(rules, named)? {
            let preset = read_preset(rules.parse()?, name, values)
                .with_context(|| format!("[presets.{rules}.{name}]"))?;
            if presets.iter().any(|other| {
                (&other.name, other.setup.rules()) == (&preset.name, preset.setup.rules())
            }) {
                bail!("there are two {rules} presets named {name}");
            }
            presets.push(preset);
        }
    }
    Ok(())
}

fn read_preset(rules: RuleSet, name: &str, values: &toml::Value) -> Result<Preset> {
    let mut setup = Setup::new(rules);
    for (parameter, value) in table(name, values)? {
        setup.set(setting_from_toml(rules.parameter(parameter)?, value)?);
    }
    Ok(Preset { name: checked_name(rules, name)?, summary: "A preset of your own.", setup })
}

fn table<'a>(key: &str, value: &'a toml::Value) -> Result<&'a toml::Table> {
    value.as_table().with_context(|| format!("{key} must be a table, as in [presets.pdp1.my-game]"))
}
