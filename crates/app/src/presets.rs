//! The built-in presets, and the user's own in the settings file.

use anyhow::{Context, Result, bail, ensure};
use spacewar_rules::{Preset, RuleSet, Setup, names};
use spacewar_timeline::{setting_from_toml, value_to_toml};
use toml_edit::{DocumentMut, Item, Table};

use crate::document;
use crate::host::Store;

const SETTINGS: &str = "settings.toml";
const PRESETS: &str = "presets";
const LONGEST_NAME: usize = 24;

/// The built-in presets of a rule set, then the user's.
pub fn all(store: &dyn Store, rules: RuleSet) -> Result<Vec<Preset>> {
    let own = parse(&store.read(SETTINGS)?).with_context(|| store.locate(SETTINGS))?;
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
    store.update(SETTINGS, &|text| {
        let own = parse(text).with_context(|| store.locate(SETTINGS))?;
        let taken = own.iter().any(|preset| preset.name == name && preset.setup.rules() == rules);
        ensure!(replace || !taken, "there is a preset named {name} already");
        let mut document: DocumentMut = text.parse()?;
        *entry(entry(entry(document.as_item_mut(), PRESETS), rules.name()), &name) =
            Item::Table(values.clone());
        Ok(document.to_string())
    })?;
    Ok(name)
}

/// The entry of a table whose key is `name` in any case, made if need be.
fn entry<'a>(table: &'a mut Item, name: &str) -> &'a mut Item {
    if let Some(inline) = table.as_inline_table() {
        *table = Item::Table(inline.clone().into_table());
    }
    let keys = table.as_table().into_iter().flat_map(Table::iter).map(|(key, _)| key);
    let key = keys.into_iter().find(|key| spelling(key) == name).unwrap_or(name).to_owned();
    let mut unwritten = Table::new();
    unwritten.set_implicit(true);
    table[&key].or_insert(Item::Table(unwritten))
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

fn parse(text: &str) -> Result<Vec<Preset>> {
    let document: toml::Table = document::parse(text)?;
    let mut presets: Vec<Preset> = Vec::new();
    for (key, machines) in &document {
        names::find("section", key, &[PRESETS], |name| name)?;
        for (rules, named) in table(key, machines)? {
            for (name, values) in table(rules, named)? {
                let preset = read_preset(rules.parse()?, name, values)
                    .with_context(|| format!("[{key}.{rules}.{name}]"))?;
                if presets.iter().any(|other| {
                    (&other.name, other.setup.rules()) == (&preset.name, preset.setup.rules())
                }) {
                    bail!("there are two {rules} presets named {name}");
                }
                presets.push(preset);
            }
        }
    }
    Ok(presets)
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
