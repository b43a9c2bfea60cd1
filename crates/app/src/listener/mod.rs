//! The Lisp Listener: the Lisp, with the machine as its host. The window and the terminal share it.

mod functions;
mod help;
mod loading;
mod switches;
mod variables;

use spacewar_lisp::{Answer, Console, Form, Host, Interpreter, Loaded, Result, Topic, Value};

use crate::machine::Machine;

/// Lisp steps charged for an entry in the replay, so that a loop cannot swell it.
const CHANGE_COST: u64 = 500;

#[derive(Default)]
pub struct Listener {
    lisp: Interpreter,
    pub wishes: Wishes,
}

/// What forms have asked of the Listener itself.
#[derive(Debug, Default)]
pub struct Wishes {
    pub run_while_typing: bool,
    pub clear_screen: bool,
}

impl Listener {
    pub fn run(&mut self, form: &Form, machine: &mut Machine) -> Answer {
        self.lisp.run(form, &mut World { machine, wishes: &mut self.wishes })
    }

    /// Where the last word of a text starts, and the names that could finish it.
    pub fn complete(&self, text: &str, machine: &Machine) -> (usize, Vec<String>) {
        self.lisp.complete(text, topics(machine))
    }
}

/// All that a form can reach.
struct World<'a> {
    machine: &'a mut Machine,
    wishes: &'a mut Wishes,
}

fn topics(machine: &Machine) -> Vec<Topic> {
    variables::topics(machine.session.rules()).chain(functions::topics()).collect()
}

impl Host for World<'_> {
    fn variable(&self, name: &str) -> Option<Value> {
        variables::get(self, name)
    }

    fn set_variable(&mut self, name: &str, value: &Value, console: &mut Console) -> Result<()> {
        variables::set(self, name, value, console)
    }

    fn objection(&self, name: &str) -> Option<String> {
        variables::objection(self.machine.session.rules(), name)
    }

    fn call(
        &mut self,
        name: &str,
        arguments: &[Value],
        console: &mut Console,
    ) -> Option<Result<Value>> {
        functions::call(self, name, arguments, console)
    }

    fn load(&mut self, name: &str, console: &mut Console) -> Result<Loaded> {
        loading::load(self.machine, name, console)
    }

    fn topics(&self) -> Vec<Topic> {
        topics(self.machine)
    }
}

fn lisp_error(failure: anyhow::Error) -> spacewar_lisp::Error {
    spacewar_lisp::Error::new(format!("{failure:#}"))
}
