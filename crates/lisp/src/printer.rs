//! From a value to text that reads back as it.

use std::fmt;

use crate::{Error, Result, Value, limits};

/// Bytes of a value that an error message quotes.
const QUOTED: usize = 60;

struct Printer {
    text: String,
    base: u32,
    room: usize,
}

impl Value {
    /// The text of a value, with whole numbers in `base`, which is from 2 to 10.
    pub fn print(&self, base: u32) -> Result<String> {
        let mut printer = Printer { text: String::new(), base, room: limits::TEXT };
        printer.value(self, 0).map(|()| printer.text)
    }
}

/// The start of a value in decimal, for a message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut printer = Printer { text: String::new(), base: 10, room: QUOTED };
        let cut = printer.value(self, 0).is_err();
        write!(f, "{}{}", printer.text, if cut { "..." } else { "" })
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Printer {
    fn write(&mut self, piece: &str) -> Result<()> {
        let fits = piece.floor_char_boundary(self.room - self.text.len());
        self.text.push_str(&piece[..fits]);
        if fits < piece.len() {
            return Err(Error::new(format!(
                "the value is too large to print: over {} bytes",
                self.room
            )));
        }
        Ok(())
    }

    fn value(&mut self, value: &Value, depth: usize) -> Result<()> {
        limits::check_nesting(depth)?;
        match value {
            Value::Nil => self.write("NIL"),
            Value::Integer(number) => self.write(&in_base(*number, self.base)),
            Value::Real(number) => self.write(&format!("{number:?}")),
            Value::Symbol(name) => self.write(name),
            Value::String(text) => {
                self.write(&format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
            }
            Value::Closure(closure) => self.write(&format!(
                "#<FUNCTION {}>",
                closure.car().items().next().unwrap_or_default()
            )),
            Value::Cons(_) => {
                let (mut rest, mut before) = (value, "(");
                while let Some((item, after)) = rest.split() {
                    self.write(before)?;
                    self.value(&item, depth + 1)?;
                    (rest, before) = (after, " ");
                }
                if !rest.is_nil() {
                    self.write(" . ")?;
                    self.value(rest, depth + 1)?;
                }
                self.write(")")
            }
        }
    }
}

fn in_base(number: i64, base: u32) -> String {
    let base = u64::from(base);
    let quotients = std::iter::successors(Some(number.unsigned_abs()), |rest| {
        Some(rest / base).filter(|&rest| rest > 0)
    });
    let mut digits: Vec<_> = quotients.map(|rest| char::from(b'0' + (rest % base) as u8)).collect();
    digits.extend((number < 0).then_some('-'));
    digits.into_iter().rev().collect()
}
