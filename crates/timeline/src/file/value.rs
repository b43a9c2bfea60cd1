//! Parameter values in TOML, for replays and any other file that holds them.

use spacewar_rules::{Error, Parameter, PerShip, RuleSet, Seat, Setting, Value};
use toml::Value as Toml;

/// The word for a ship that has no half wave of its own.
const BELL: &str = "bell";

/// A value as files hold it.
pub fn value_to_toml(value: Value) -> Toml {
    match value {
        Value::Integer(number) => number.into(),
        Value::Real(number) => number.into(),
        Value::Boolean(on) => on.into(),
        Value::Corner => value.to_string().into(),
        Value::HalfWaves(half_waves) => {
            Toml::Array(half_waves.0.map(|own| own.map_or(BELL.into(), Toml::from)).into())
        }
    }
}

/// Reads and checks a value. A string may hold anything that `--set` takes.
pub fn setting_from_toml(parameter: &'static Parameter, given: &Toml) -> Result<Setting, Error> {
    let value = match given {
        Toml::String(text) => return parameter.parse(text),
        Toml::Integer(number) => Some(Value::Integer(*number)),
        Toml::Float(number) => Some(Value::Real(*number)),
        Toml::Boolean(on) => Some(Value::Boolean(*on)),
        Toml::Array(pair) => half_waves_in_order(pair).map(Value::HalfWaves),
        Toml::Table(alist) => half_waves_by_name(parameter.rules, alist).map(Value::HalfWaves),
        Toml::Datetime(_) => None,
    };
    value.and_then(|value| parameter.accept(value).ok()).ok_or_else(|| parameter.refusal(given))
}

type HalfWaves = PerShip<Option<i64>>;

fn half_waves_in_order(pair: &[Toml]) -> Option<HalfWaves> {
    let [first, second] = pair else { return None };
    Some(PerShip::new(half_wave(first)?, half_wave(second)?))
}

/// As in the original's alist, a ship that is left out has the bell.
fn half_waves_by_name(rules: RuleSet, alist: &toml::Table) -> Option<HalfWaves> {
    let mut named = PerShip::default();
    for (name, given) in alist {
        let is_named = |&seat: &Seat| rules.ship_name(seat).eq_ignore_ascii_case(name);
        let place: &mut Option<_> = &mut named[Seat::BOTH.into_iter().find(is_named)?];
        if place.replace(half_wave(given)?).is_some() {
            return None;
        }
    }
    Some(named.map(Option::flatten))
}

fn half_wave(given: &Toml) -> Option<Option<i64>> {
    match given {
        Toml::Integer(microseconds) => Some(Some(*microseconds)),
        Toml::String(word) if word.eq_ignore_ascii_case(BELL) => Some(None),
        _ => None,
    }
}
