//! How a program lends the Lisp its variables and functions.

use crate::{Console, Error, Result, Value};

/// A name that `describe`, `apropos` and completion know.
#[derive(Clone, Debug)]
pub struct Topic {
    /// In capitals.
    pub name: String,
    /// A function's parameters. A variable has `None`.
    pub parameters: Option<&'static str>,
    /// What it is. `apropos` shows the first line.
    pub meaning: String,
}

impl Topic {
    /// How it is written: a variable's name, or a function's call.
    pub fn usage(&self) -> String {
        match self.parameters {
            None => self.name.clone(),
            Some("") => format!("({})", self.name),
            Some(parameters) => format!("({} {parameters})", self.name),
        }
    }

    /// Checks a count of arguments against parameters such as `a b &optional c &rest d`.
    pub fn check_arguments(name: &str, parameters: &str, given: usize) -> Result<()> {
        let words = || parameters.split(' ').filter(|word| !word.is_empty());
        let least = words().take_while(|word| !word.starts_with('&')).count();
        let fits = given == least
            || given > least && (parameters.contains("&rest") || given < words().count());
        if fits {
            return Ok(());
        }
        let usage = format!("{name} {parameters}");
        Err(Error::new(format!(
            "{name} was given {given} arguments, but is written ({})",
            usage.trim()
        )))
    }
}

/// What `load` found.
pub enum Loaded {
    /// Lisp, to be evaluated.
    Source(String),
    /// Something that the host has dealt with.
    Done,
}

/// The program that a Listener belongs to. Names are in capitals. The Lisp itself reaches no file.
pub trait Host {
    /// The value of a variable, if it is the host's.
    fn variable(&self, _name: &str) -> Option<Value> {
        None
    }

    /// Sets one of the host's variables, or refuses and changes nothing.
    fn set_variable(&mut self, name: &str, _value: &Value, _console: &mut Console) -> Result<()> {
        Err(Error::new(format!("{name} cannot be set")))
    }

    /// Why a name that is not a variable here must not become one, such as being another game's.
    fn objection(&self, _name: &str) -> Option<String> {
        None
    }

    /// Calls a function, if it is the host's.
    fn call(
        &mut self,
        _name: &str,
        _arguments: &[Value],
        _console: &mut Console,
    ) -> Option<Result<Value>> {
        None
    }

    /// Finds what `load` was asked for.
    fn load(&mut self, name: &str, _console: &mut Console) -> Result<Loaded> {
        Err(Error::new(format!("cannot load {name}: there are no files here")))
    }

    /// The host's variables and functions.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }
}

/// Plain Lisp.
impl Host for () {}
