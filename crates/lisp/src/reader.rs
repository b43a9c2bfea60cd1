//! From a form's text to its value.

use crate::splitter::{is_delimiter, is_space};
use crate::{Error, Form, Result, Value, limits};

/// There is really one package. These prefixes are read and dropped.
const PACKAGES: [&str; 7] = ["SPACEWAR", "FS", "FONTS", "USER", "GLOBAL", "SI", "CL"];

/// Reads a form. Whole numbers with no point are in `base`, which is from 2 to 10.
pub fn read(form: &Form, base: u32) -> Result<Value> {
    if form.text.len() > limits::TEXT {
        return Err(Error::new(format!("a form may be at most {} bytes long", limits::TEXT)));
    }
    Reader { rest: &form.text, base }.datum(0)
}

struct Reader<'a> {
    rest: &'a str,
    base: u32,
}

impl Reader<'_> {
    /// Passes over spaces, and then over `mark` if it comes next.
    fn passes(&mut self, mark: &str) -> bool {
        self.rest = self.rest.trim_start_matches(is_space);
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn datum(&mut self, depth: usize) -> Result<Value> {
        limits::check_nesting(depth)?;
        for (mark, name) in [("'", "QUOTE"), ("#'", "FUNCTION")] {
            if self.passes(mark) {
                return Value::list([Value::symbol(name), self.datum(depth + 1)?]);
            }
        }
        if self.passes("(") {
            self.list(depth + 1)
        } else if self.passes("\"") {
            self.string()
        } else if self.passes(")") {
            Err(Error::new("there is a ) that closes nothing"))
        } else if self.passes("#|") {
            Err(Error::new("a #| comment is never closed"))
        } else if self.rest.is_empty() {
            Err(Error::new("the form is unfinished: a ) or what a ' quotes is missing"))
        } else {
            let end = self.rest.find(is_delimiter).unwrap_or(self.rest.len());
            let (token, rest) = self.rest.split_at(end);
            self.rest = rest;
            atom(&token.to_ascii_uppercase(), self.base)
        }
    }

    fn list(&mut self, depth: usize) -> Result<Value> {
        let mut items = Vec::new();
        while !self.passes(")") {
            if let Some(rest) =
                self.rest.strip_prefix('.').filter(|rest| rest.starts_with(is_delimiter))
            {
                self.rest = rest;
                let tail = self.datum(depth)?;
                if items.is_empty() || !self.passes(")") {
                    return Err(misplaced_dot());
                }
                return Value::list_onto(items, tail);
            }
            items.push(self.datum(depth)?);
        }
        Value::list(items)
    }

    /// Zetalisp's escape was the slash, which file names need. Ours is a backslash, and only before
    /// a quote or another backslash.
    fn string(&mut self) -> Result<Value> {
        let (mut text, mut letters) = (String::new(), self.rest.chars());
        while let Some(letter) = letters.next() {
            match letter {
                '"' => {
                    self.rest = letters.as_str();
                    return Ok(Value::String(text.into()));
                }
                '\\' if letters.as_str().starts_with(['"', '\\']) => text.extend(letters.next()),
                '\r' if letters.as_str().starts_with('\n') => {}
                _ => text.push(letter),
            }
        }
        Err(Error::new("a string is never closed"))
    }
}

fn misplaced_dot() -> Error {
    Error::new("a dot belongs just before the last item of a list, as in (FOO . 512)")
}

fn atom(token: &str, base: u32) -> Result<Value> {
    if token.chars().count() > limits::TOKEN {
        return Err(Error::new(format!(
            "a symbol or number may have at most {} letters",
            limits::TOKEN
        )));
    }
    if let Some(number) = number(token, base) {
        return number;
    }
    if let Some(letter) =
        token.chars().find(|&letter| "#`,|".contains(letter) || letter.is_control())
    {
        return Err(Error::new(format!(
            "this Lisp cannot read the {letter:?} in {}",
            token.escape_debug()
        )));
    }
    let name = match token.rsplit_once(':') {
        None | Some(("", _)) => token,
        Some((package, name)) if PACKAGES.contains(&package.trim_end_matches(':')) => name,
        Some((package, _)) => return Err(Error::new(format!("there is no package {package}"))),
    };
    match name {
        "." => Err(misplaced_dot()),
        _ if name.is_empty() || name == ":" || number(name, base).is_some() => {
            Err(Error::new(format!("{token} lacks a name")))
        }
        _ => Ok(Value::symbol(name)),
    }
}

/// Gives `None` for a token that does not look like a number.
fn number(token: &str, base: u32) -> Option<Result<Value>> {
    let whole = |digits: &str, base: u32| {
        let reason = |error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow | std::num::IntErrorKind::NegOverflow => {
                Error::new(format!("overflow: {token} does not fit in 64 bits"))
            }
            _ => Error::new(format!(
                "{token} is not a number in base {base}; a final point means decimal"
            )),
        };
        Some(i64::from_str_radix(digits, base).map(Value::Integer).map_err(reason))
    };
    for (prefix, base) in [("#B", 2), ("#O", 8), ("#X", 16)] {
        if let Some(digits) = token.strip_prefix(prefix) {
            return whole(digits, base);
        }
    }
    let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
    let all_digits =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if all_digits(unsigned) {
        return whole(token, base);
    }
    if unsigned.strip_suffix('.').is_some_and(all_digits) {
        return whole(&token[..token.len() - 1], 10);
    }
    // Rust would also read INF and NAN, which are symbols here.
    let real: f64 = token.parse().ok().filter(|_| !unsigned.starts_with(char::is_alphabetic))?;
    let overflow = || Error::new(format!("overflow: {token} is too large"));
    Some(real.is_finite().then_some(Value::Real(real)).ok_or_else(overflow))
}
