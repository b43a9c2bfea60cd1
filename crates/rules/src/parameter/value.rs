//! The values of parameters, their ranges, and both as text.

use std::fmt;
use std::ops::RangeInclusive;

use crate::PerShip;

/// The value of a parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// A whole number.
    Integer(i64),
    /// A real number.
    Real(f64),
    /// On or off.
    Boolean(bool),
    /// The third policy of a Lisp Machine sun: send what touches it to the corner.
    Corner,
    /// The half wave of each ship's death tone, in microseconds. Without one it has the bell's.
    HalfWaves(PerShip<Option<i64>>),
}

/// The word for a ship that has no half wave of its own.
const BELL: &str = "bell";

impl Value {
    /// Reads any value's text, before it is known whether a parameter can have it.
    pub(super) fn read(text: &str) -> Option<Value> {
        let text = text.trim().trim_matches(['"', '\'']).to_ascii_lowercase().replace('_', "");
        if let Some((first, second)) = text.trim_matches(['[', ']']).split_once(',') {
            let half_wave = |text: &str| match text.trim() {
                BELL => Some(None),
                number => number.parse().ok().map(Some),
            };
            return Some(Value::HalfWaves(PerShip::new(half_wave(first)?, half_wave(second)?)));
        }
        match text.as_str() {
            "true" | "t" | "on" | "yes" => Some(Value::Boolean(true)),
            "false" | "nil" | "off" | "no" => Some(Value::Boolean(false)),
            "corner" | ":corner" => Some(Value::Corner),
            number => number.parse().map(Value::Integer).or(number.parse().map(Value::Real)).ok(),
        }
    }

    /// The value as a real number, if it is a number.
    pub fn number(self) -> Option<f64> {
        match self {
            Value::Integer(number) => Some(number as f64),
            Value::Real(number) => Some(number),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Integer(number) => number.fmt(f),
            Value::Real(number) => f.pad(&format!("{number:?}")),
            Value::Boolean(on) => on.fmt(f),
            Value::Corner => f.pad("corner"),
            Value::HalfWaves(half_waves) => {
                let texts = half_waves.map(|own| own.map_or(BELL.to_owned(), |us| us.to_string()));
                f.pad(&texts.0.join(","))
            }
        }
    }
}

/// The values that a parameter can have. Bounds are inclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Domain {
    /// Whole numbers from the first to the second.
    Integer(i64, i64),
    /// Real numbers from the first to the second.
    Real(f64, f64),
    /// On or off.
    Boolean,
    /// On, off or [`Value::Corner`].
    SunPolicy,
    /// [`Value::HalfWaves`], each from the first to the second.
    HalfWaves(i64, i64),
}

impl Domain {
    /// The value in this domain's own kind, if it belongs here.
    pub(super) fn admit(self, value: Value) -> Option<Value> {
        match (self, value) {
            (Domain::Integer(least, most), _) => {
                let whole = value.number().filter(|number| number.fract() == 0.0)? as i64;
                (least..=most).contains(&whole).then_some(Value::Integer(whole))
            }
            (Domain::Real(least, most), _) => {
                // Adding zero turns −0 into 0, so that equal values have equal bits.
                let real = value.number()? + 0.0;
                (least..=most).contains(&real).then_some(Value::Real(real))
            }
            (Domain::Boolean | Domain::SunPolicy, Value::Boolean(_)) => Some(value),
            (Domain::SunPolicy, Value::Corner) => Some(value),
            (Domain::HalfWaves(least, most), Value::HalfWaves(half_waves)) => {
                half_waves.iter().flatten().all(|us| (least..=most).contains(us)).then_some(value)
            }
            _ => None,
        }
    }

    /// The range alone, for a table.
    pub fn brief(self) -> String {
        match self {
            Domain::Integer(least, most) => format!("{least} to {most}"),
            Domain::Real(least, most) => format!("{least:?} to {most:?}"),
            Domain::Boolean => "true or false".to_owned(),
            Domain::SunPolicy => "true, false or corner".to_owned(),
            Domain::HalfWaves(least, most) => format!("{least} to {most} each"),
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let range = self.brief();
        match self {
            Domain::Integer(..) => write!(f, "a whole number from {range}"),
            Domain::Real(..) => write!(f, "a number from {range}"),
            Domain::Boolean | Domain::SunPolicy => f.write_str(&range),
            Domain::HalfWaves(..) => write!(f, "two half waves such as 512,1024, from {range}"),
        }
    }
}

impl From<RangeInclusive<i64>> for Domain {
    fn from(range: RangeInclusive<i64>) -> Self {
        Domain::Integer(*range.start(), *range.end())
    }
}

impl From<RangeInclusive<f64>> for Domain {
    fn from(range: RangeInclusive<f64>) -> Self {
        Domain::Real(*range.start(), *range.end())
    }
}
