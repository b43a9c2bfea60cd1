//! The parameters as Lisp variables.

use spacewar_lisp::{Console, Error, Result, Topic, Value};
use spacewar_rules::{self as rules, Change, Domain, Parameter, PerShip, RuleSet, Rules, Seat};

use super::{CHANGE_COST, World};

const RUN_WHILE_TYPING: &str = "RUN-WHILE-TYPING";
const CORNER: &str = ":CORNER";

const OTHERS: [(&str, &str); 3] = [
    ("CPS", "Ticks a second. It cannot be set."),
    ("UPD", "Units of length to a screen dot. It cannot be set."),
    (RUN_WHILE_TYPING, "If true, the game goes on while the Listener is open over it."),
];

/// Every global variable is looked up here first, so this must be quick.
fn parameter(rules: RuleSet, name: &str) -> Option<&'static Parameter> {
    rules.parameters().iter().find(|parameter| parameter.name.eq_ignore_ascii_case(name))
}

pub fn get(world: &World, name: &str) -> Option<Value> {
    let game = world.machine.session.game();
    match name {
        "CPS" => Some(Value::Integer(game.rule_set().ticks_per_second().into())),
        "UPD" => Some(Value::Integer(game.rule_set().units_per_dot())),
        RUN_WHILE_TYPING => Some(world.wishes.run_while_typing.into()),
        _ => {
            parameter(game.rule_set(), name).map(|it| to_lisp(it, world.machine.session.value(it)))
        }
    }
}

pub fn set(world: &mut World, name: &str, value: &Value, console: &mut Console) -> Result<()> {
    if name == RUN_WHILE_TYPING {
        world.wishes.run_while_typing = !value.is_nil();
        return Ok(());
    }
    let parameter = parameter(world.machine.session.rules(), name)
        .ok_or_else(|| Error::new(format!("{name} cannot be set")))?;
    let setting = from_lisp(parameter, value).and_then(|value| parameter.accept(value).ok());
    let setting = setting
        .ok_or_else(|| Error::new(format!("{name} must be {}, not {value}", range(parameter))))?;
    console.spend(CHANGE_COST)?;
    world.machine.apply(Change::Set(setting)).map_err(Error::new)
}

/// Setting another machine's parameter would make a plain variable, and seem to have worked.
pub fn objection(rules: RuleSet, name: &str) -> Option<String> {
    let owner = RuleSet::ALL.into_iter().find(|&owner| parameter(owner, name).is_some())?;
    Some(format!(
        "{name} is a parameter of {}, and this is {}; (rules '{owner}) changes over",
        owner.title(),
        rules.title()
    ))
}

pub fn topics(rules: RuleSet) -> impl Iterator<Item = Topic> {
    let parameters = rules.parameters().iter().map(|parameter| {
        let Parameter { meaning, unit, applies, .. } = parameter;
        let unit = if unit.is_empty() { String::new() } else { format!(" Unit: {unit}.") };
        let (range, default) = (range(parameter), to_lisp(parameter, parameter.default));
        let meaning = format!(
            "{meaning}\nIt is {range}.{unit} Default: {default}. A change applies: {applies}."
        );
        (parameter.name.to_ascii_uppercase(), meaning)
    });
    let others = OTHERS.map(|(name, meaning)| (name.to_owned(), meaning.to_owned()));
    parameters.chain(others).map(|(name, meaning)| Topic { name, parameters: None, meaning })
}

fn range(parameter: &Parameter) -> String {
    match parameter.domain {
        Domain::Boolean => "T or NIL".to_owned(),
        Domain::SunPolicy => format!("T, NIL or {CORNER}"),
        Domain::HalfWaves(least, most) => {
            format!(
                "an alist such as ((FOO . 512) (BAR . 1024)), with numbers from {least} to {most}"
            )
        }
        numbers => numbers.to_string(),
    }
}

pub fn to_lisp(parameter: &Parameter, value: rules::Value) -> Value {
    match value {
        rules::Value::Integer(number) => Value::Integer(number),
        rules::Value::Real(number) => Value::Real(number),
        rules::Value::Boolean(on) => on.into(),
        rules::Value::Corner => Value::symbol(CORNER),
        rules::Value::HalfWaves(half_waves) => {
            let pair = |seat| {
                Value::cons(
                    Value::symbol(parameter.rules.ship_name(seat)),
                    Value::Integer(half_waves[seat]?),
                )
                .ok()
            };
            Value::list(Seat::BOTH.into_iter().filter_map(pair)).unwrap_or_default()
        }
    }
}

fn from_lisp(parameter: &Parameter, value: &Value) -> Option<rules::Value> {
    match value {
        _ if matches!(parameter.domain, Domain::HalfWaves(..)) => {
            half_waves(parameter.rules, value)
        }
        &Value::Integer(number) => Some(rules::Value::Integer(number)),
        &Value::Real(number) => Some(rules::Value::Real(number)),
        Value::Nil => Some(rules::Value::Boolean(false)),
        Value::Symbol(name) if &**name == "T" => Some(rules::Value::Boolean(true)),
        Value::Symbol(name) if &**name == CORNER || **name == CORNER[1..] => {
            Some(rules::Value::Corner)
        }
        _ => None,
    }
}

/// As with any alist, the first pair for a ship is the one that counts.
fn half_waves(rules: RuleSet, alist: &Value) -> Option<rules::Value> {
    let mut half_waves = PerShip::<Option<i64>>::default();
    for pair in alist.to_vec().ok()? {
        let (name, rest) = pair.split()?;
        let number = rest.split().map_or(rest.clone(), |(first, _)| first);
        half_waves[seat_named(rules, &name)?].get_or_insert(number.integer().ok()?);
    }
    Some(rules::Value::HalfWaves(half_waves))
}

/// A ship by its name, or as 1 or 2.
pub fn seat_named(rules: RuleSet, name: &Value) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| match name {
        &Value::Integer(number) => number == seat as i64 + 1,
        _ => name.text().is_ok_and(|name| {
            name.trim_start_matches(':').eq_ignore_ascii_case(rules.ship_name(seat))
        }),
    })
}
