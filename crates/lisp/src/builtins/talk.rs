//! Printing, asking about names, and loading.

use super::{Builtin, builtin};
use crate::eval::Evaluator;
use crate::{Error, Loaded, Result, Splitter, Value, limits, read};

/// What a `load` counts as in nested calls, so that a file which loads itself is soon stopped.
const LOAD_DEPTH: usize = 100;

/// Steps charged for each name that `describe` or `apropos` looks through.
const LOOK_UP: u64 = 10;

#[rustfmt::skip]
pub(super) const ALL: &[Builtin] = &[
    builtin("PRINT", "value", "Prints a value on a line.", |lisp, all| print(lisp, &all[0], "~S~%")),
    builtin("PRIN1", "value", "Prints a value.", |lisp, all| print(lisp, &all[0], "~S")),
    builtin("PRINC", "value", "Prints a value, or a string's text.", |lisp, all| print(lisp, &all[0], "~A")),
    builtin("TERPRI", "", "Ends the line.", |lisp, _| print(lisp, &Value::Nil, "~%")),
    builtin("FORMAT", "stream text &rest values", "Fills in ~A, ~S, ~D, ~O and ~%. Prints for T, and gives a string for NIL.", format),
    builtin("DESCRIBE", "name", "Tells of a variable or function: (describe 'setq).", describe),
    builtin("APROPOS", "text", "Lists the names that contain some text: (apropos \"torp\").", apropos),
    builtin("LOAD", "name", "Loads a file.", load),
];

fn print(lisp: &mut Evaluator, value: &Value, template: &str) -> Result<Value> {
    let text = fill(lisp, template, std::slice::from_ref(value))?;
    lisp.console.write(&text).map(|()| value.clone())
}

fn format(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let text = fill(lisp, arguments[1].text()?, &arguments[2..])?;
    if arguments[0].is_nil() {
        return Ok(Value::String(text.into()));
    }
    lisp.console.write(&text).map(|()| Value::Nil)
}

fn fill(lisp: &mut Evaluator, template: &str, values: &[Value]) -> Result<String> {
    let (mut text, mut letters, mut values) = (String::new(), template.chars(), values.iter());
    while let Some(letter) = letters.next() {
        let mut value = || values.next().ok_or_else(|| Error::new("FORMAT has too few values"));
        match (letter == '~').then(|| letters.next().unwrap_or(' ').to_ascii_uppercase()) {
            None | Some('~') => text.push(letter),
            Some('%' | '&') => text.push('\n'),
            Some('A') => match value()? {
                Value::String(plain) => text.push_str(plain),
                other => text += &other.print(lisp.lisp.base("BASE"))?,
            },
            Some('S') => text += &value()?.print(lisp.lisp.base("BASE"))?,
            Some('D' | 'F') => text += &value()?.print(10)?,
            Some('O') => text += &value()?.print(8)?,
            Some(other) => {
                return Err(Error::new(format!(
                    "FORMAT knows ~A, ~S, ~D, ~O and ~%, not ~{other}"
                )));
            }
        }
        if text.len() > limits::TEXT {
            return Err(Error::new(format!("a text may be at most {} bytes long", limits::TEXT)));
        }
    }
    lisp.console.spend(text.len().max(template.len()) as u64).map(|()| text)
}

fn describe(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let subject = &arguments[0];
    let topics = lisp.lisp.topics(lisp.host.topics());
    lisp.console.spend(LOOK_UP * topics.len() as u64)?;
    let mut known = false;
    for topic in
        topics.iter().filter(|topic| matches!(subject, Value::Symbol(name) if **name == topic.name))
    {
        known = true;
        lisp.console.line(
            &match lisp.global(&topic.name).filter(|_| topic.parameters.is_none()) {
                Some(value) => format!("{} is {value}", topic.name),
                None => topic.usage(),
            },
        )?;
        topic.meaning.lines().try_for_each(|line| lisp.console.line(&format!("  {line}")))?;
    }
    if !known {
        let kind = match subject {
            Value::Nil => "the empty list, and false",
            Value::Integer(_) | Value::Real(_) => {
                "a number. To ask about a variable, put ' before its name"
            }
            Value::Symbol(_) => "a symbol that names no variable or function",
            Value::String(_) => "a string",
            Value::Cons(_) => "a list",
            Value::Closure(_) => "a function",
        };
        lisp.console.line(&format!("{subject} is {kind}."))?;
    }
    Ok(subject.clone())
}

fn apropos(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let (part, topics) =
        (arguments[0].text()?.to_ascii_uppercase(), lisp.lisp.topics(lisp.host.topics()));
    lisp.console.spend(LOOK_UP * topics.len() as u64 + part.len() as u64)?;
    let mut names = Vec::new();
    for topic in topics.iter().filter(|topic| topic.name.contains(&part)) {
        lisp.console.line(&format!(
            "{}: {}",
            topic.usage(),
            topic.meaning.lines().next().unwrap_or("")
        ))?;
        names.push(Value::symbol(&topic.name));
    }
    Value::list(names)
}

fn load(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let Value::String(name) = &arguments[0] else {
        return Err(Error::expected("a file's name in double quotes", &arguments[0]));
    };
    let Loaded::Source(source) = lisp.host.load(name, lisp.console)? else {
        return Ok(true.into());
    };
    lisp.console.spend(1000 + source.len() as u64)?;
    lisp.deeper(LOAD_DEPTH, |lisp| {
        for form in Splitter::all(&source) {
            let value =
                read(&form, lisp.lisp.base("IBASE")).and_then(|form| lisp.eval(&form, &Value::Nil));
            value.map_err(|error| Error::new(format!("{name}:{}: {error}", form.line)))?;
        }
        Ok(true.into())
    })
}
