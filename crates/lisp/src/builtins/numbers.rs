//! Arithmetic. Whole numbers stay whole, and a result that does not fit is an error.

use std::cmp::Ordering;

use super::{Builtin, builtin};
use crate::{Error, Result, Value};

const ZERO: Value = Value::Integer(0);
const ONE: Value = Value::Integer(1);

#[rustfmt::skip]
pub(super) const ALL: &[Builtin] = &[
    builtin("+", "&rest numbers", "The sum.", |_, all| all.iter().try_fold(ZERO, add)),
    builtin("-", "number &rest others", "The difference, or with one number its negative.", |_, all| reduce(all, ZERO, subtract)),
    builtin("*", "&rest numbers", "The product.", |_, all| all.iter().try_fold(ONE, multiply)),
    builtin("//", "number &rest divisors", "The quotient. Of whole numbers it is whole, rounded toward zero.", |_, all| reduce(all, ONE, quotient)),
    builtin("/", "number &rest divisors", "The quotient, with its fraction if it has one.", |_, all| reduce(all, ONE, divide)),
    builtin("REMAINDER", "number divisor", "What // leaves over.", |_, all| remainder(&all[0], &all[1])),
    builtin("MOD", "number divisor", "The remainder with the divisor's sign.", |_, all| modulo(&all[0], &all[1])),
    builtin("1+", "number", "One more.", |_, all| add(all[0].clone(), &ONE)),
    builtin("1-", "number", "One less.", |_, all| subtract(all[0].clone(), &ONE)),
    builtin("ABS", "number", "The magnitude.", |_, all| if all[0].real()? < 0.0 { subtract(ZERO, &all[0]) } else { Ok(all[0].clone()) }),
    builtin("MIN", "number &rest others", "The least.", |_, all| extreme(all, Ordering::Less)),
    builtin("MAX", "number &rest others", "The greatest.", |_, all| extreme(all, Ordering::Greater)),
    builtin("EXPT", "number power", "A number raised to a power.", |_, all| power(&all[0], &all[1])),
    builtin("SQRT", "number", "The square root.", |_, all| real(all[0].real()?.sqrt())),
    builtin("SIN", "radians", "The sine.", |_, all| real(libm::sin(all[0].real()?))),
    builtin("COS", "radians", "The cosine.", |_, all| real(libm::cos(all[0].real()?))),
    builtin("ATAN", "y &optional x", "The angle of the point (x, y), from -pi to pi.", |_, all| real(libm::atan2(all[0].real()?, all.get(1).unwrap_or(&ONE).real()?))),
    builtin("FLOAT", "number", "The number as a real one.", |_, all| real(all[0].real()?)),
    builtin("FIX", "number", "The whole number at or below.", |_, all| whole(&all[0], f64::floor)),
    builtin("ROUND", "number", "The nearest whole number. A tie goes to the even one.", |_, all| whole(&all[0], f64::round_ties_even)),
    builtin("=", "number &rest others", "Whether all are equal.", |_, all| ordered(all, Ordering::is_eq)),
    builtin("<", "number &rest others", "Whether they rise.", |_, all| ordered(all, Ordering::is_lt)),
    builtin(">", "number &rest others", "Whether they fall.", |_, all| ordered(all, Ordering::is_gt)),
    builtin("<=", "number &rest others", "Whether they never fall.", |_, all| ordered(all, Ordering::is_le)),
    builtin(">=", "number &rest others", "Whether they never rise.", |_, all| ordered(all, Ordering::is_ge)),
    builtin("/=", "number other", "Whether they differ.", |_, all| ordered(all, Ordering::is_ne)),
    builtin("ZEROP", "number", "Whether it is zero.", |_, all| Ok((all[0].real()? == 0.0).into())),
    builtin("PLUSP", "number", "Whether it is above zero.", |_, all| Ok((all[0].real()? > 0.0).into())),
    builtin("MINUSP", "number", "Whether it is below zero.", |_, all| Ok((all[0].real()? < 0.0).into())),
    builtin("EVENP", "number", "Whether it is even.", |_, all| Ok((all[0].integer()? % 2 == 0).into())),
    builtin("ODDP", "number", "Whether it is odd.", |_, all| Ok((all[0].integer()? % 2 != 0).into())),
    builtin("LOGIOR", "&rest masks", "The bits that any has.", |_, all| bits(all, 0, |a, b| a | b)),
    builtin("LOGAND", "&rest masks", "The bits that all have.", |_, all| bits(all, -1, |a, b| a & b)),
];

fn overflow() -> Error {
    Error::new("overflow: the result does not fit in 64 bits")
}

fn real(number: f64) -> Result<Value> {
    match number {
        _ if number.is_nan() => Err(Error::new("the result is not a real number")),
        _ if number.is_infinite() => Err(overflow()),
        _ => Ok(Value::Real(number)),
    }
}

fn whole(number: &Value, round: fn(f64) -> f64) -> Result<Value> {
    match *number {
        Value::Integer(_) => Ok(number.clone()),
        _ => {
            i64::try_from(round(number.real()?) as i128).map(Value::Integer).map_err(|_| overflow())
        }
    }
}

fn combine(
    a: &Value,
    b: &Value,
    wholes: fn(i64, i64) -> Option<i64>,
    reals: fn(f64, f64) -> f64,
) -> Result<Value> {
    match (a, b) {
        (&Value::Integer(a), &Value::Integer(b)) => {
            wholes(a, b).map(Value::Integer).ok_or_else(overflow)
        }
        _ => real(reals(a.real()?, b.real()?)),
    }
}

fn add(a: Value, b: &Value) -> Result<Value> {
    combine(&a, b, i64::checked_add, |a, b| a + b)
}

fn subtract(a: Value, b: &Value) -> Result<Value> {
    combine(&a, b, i64::checked_sub, |a, b| a - b)
}

fn multiply(a: Value, b: &Value) -> Result<Value> {
    combine(&a, b, i64::checked_mul, |a, b| a * b)
}

fn divisor(number: &Value) -> Result<&Value> {
    if number.real()? == 0.0 { Err(Error::new("division by zero")) } else { Ok(number) }
}

fn quotient(a: Value, b: &Value) -> Result<Value> {
    combine(&a, divisor(b)?, i64::checked_div, |a, b| a / b)
}

fn divide(a: Value, b: &Value) -> Result<Value> {
    if remainder(&a, b)?.is(&ZERO) { quotient(a, b) } else { real(a.real()? / b.real()?) }
}

fn remainder(a: &Value, b: &Value) -> Result<Value> {
    combine(a, divisor(b)?, |a, b| Some(a.wrapping_rem(b)), |a, b| a % b)
}

fn modulo(a: &Value, b: &Value) -> Result<Value> {
    let left = remainder(a, b)?;
    if left.real()? * b.real()?.signum() < 0.0 { add(left, b) } else { Ok(left) }
}

fn power(number: &Value, power: &Value) -> Result<Value> {
    if power.real()? < 0.0 {
        return real(libm::pow(divisor(number)?.real()?, power.real()?));
    }
    combine(number, power, |a, b| a.checked_pow(b.try_into().ok()?), libm::pow)
}

/// Works from the first number, or with only one from the operation's `identity`.
fn reduce(
    numbers: &[Value],
    identity: Value,
    operate: fn(Value, &Value) -> Result<Value>,
) -> Result<Value> {
    match numbers {
        [only] => operate(identity, only),
        _ => numbers[1..].iter().try_fold(numbers[0].clone(), operate),
    }
}

fn compare(a: &Value, b: &Value) -> Result<Ordering> {
    match (a, b) {
        (Value::Integer(a), Value::Integer(b)) => Ok(a.cmp(b)),
        // Adding zero makes −0 equal to 0.
        _ => Ok((a.real()? + 0.0).total_cmp(&(b.real()? + 0.0))),
    }
}

fn ordered(numbers: &[Value], wanted: fn(Ordering) -> bool) -> Result<Value> {
    numbers[0].real()?;
    let holds = numbers
        .windows(2)
        .try_fold(true, |so_far, pair| Ok(wanted(compare(&pair[0], &pair[1])?) && so_far));
    holds.map(Value::from)
}

fn extreme(numbers: &[Value], better: Ordering) -> Result<Value> {
    let best = numbers.iter().try_fold(&numbers[0], |best, next| {
        Ok(if compare(next, best)? == better { next } else { best })
    });
    best.cloned()
}

fn bits(masks: &[Value], start: i64, operate: fn(i64, i64) -> i64) -> Result<Value> {
    masks
        .iter()
        .try_fold(start, |bits, mask| Ok(operate(bits, mask.integer()?)))
        .map(Value::Integer)
}
