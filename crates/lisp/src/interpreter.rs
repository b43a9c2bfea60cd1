//! What lasts from one form to the next.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::eval::Evaluator;
use crate::memory::{self, Altered};
use crate::{Console, Form, Host, Topic, Value, builtins, read, special_forms};

/// A Lisp world: the variables and functions that its user has made.
pub struct Interpreter {
    pub(crate) globals: FxHashMap<Rc<str>, Global>,
    pub(crate) functions: FxHashMap<Rc<str>, Value>,
    pub(crate) altered: Altered,
}

#[derive(Default)]
pub(crate) struct Global {
    pub value: Option<Value>,
    /// Whether `let` rebinds it for every function, as it does after `defvar`.
    pub special: bool,
}

/// The variables that hold the bases in which numbers are read and printed.
pub(crate) const BASES: [(&str, &str); 2] = [
    ("IBASE", "The base in which whole numbers are read, from 2 to 10. System 46's was 8."),
    ("BASE", "The base in which whole numbers are printed, from 2 to 10."),
];

/// How a form turned out.
#[derive(Debug, PartialEq)]
pub struct Answer {
    /// What it printed, in whole lines.
    pub output: String,
    /// Its printed value, or the error.
    pub value: Result<String, String>,
}

impl Default for Interpreter {
    fn default() -> Self {
        let decimal = |(name, _): (&str, _)| {
            (name.into(), Global { value: Some(Value::Integer(10)), special: true })
        };
        Interpreter {
            globals: BASES.into_iter().map(decimal).collect(),
            functions: FxHashMap::default(),
            altered: Altered::default(),
        }
    }
}

impl Interpreter {
    /// Reads, evaluates and prints one form.
    pub fn run(&mut self, form: &Form, host: &mut dyn Host) -> Answer {
        memory::begin_form();
        let mut console = Console::default();
        let value = read(form, self.base("IBASE"))
            .and_then(|form| Evaluator::new(self, host, &mut console).eval(&form, &Value::Nil))
            .and_then(|value| value.print(self.base("BASE")))
            .map_err(|error| error.to_string());
        let globals = self.globals.values().flat_map(|global| &global.value);
        self.altered.collect(globals.chain(self.functions.values()));
        let mut output = console.output;
        if !output.is_empty() && !output.ends_with('\n') {
            output.push('\n');
        }
        Answer { output, value }
    }

    pub(crate) fn base(&self, name: &str) -> u32 {
        match self.globals.get(name) {
            Some(&Global { value: Some(Value::Integer(base)), .. }) => base as u32,
            _ => 10,
        }
    }

    /// Every name that means something, in order, given the host's.
    pub fn topics(&self, mut topics: Vec<Topic>) -> Vec<Topic> {
        let topic = |name: &str, parameters, meaning: &str| Topic {
            name: name.to_owned(),
            parameters,
            meaning: meaning.to_owned(),
        };
        topics.extend(
            special_forms::ALL
                .iter()
                .map(|form| topic(form.name, Some(form.parameters), form.meaning)),
        );
        topics.extend(
            builtins::all().map(|known| topic(known.name, Some(known.parameters), known.meaning)),
        );
        topics.extend(
            self.functions.keys().map(|name| topic(name, Some("..."), "A function of yours.")),
        );
        topics.extend(self.globals.keys().map(|name| {
            let base = BASES.iter().find(|base| base.0 == &**name);
            topic(name, None, base.map_or("A variable of yours.", |base| base.1))
        }));
        topics.sort_by(|a, b| (&a.name, a.parameters).cmp(&(&b.name, b.parameters)));
        topics
    }

    /// The names, in lower case, that could finish the word at the end of `text`, and where that word starts.
    pub fn complete(&self, text: &str, hosts: Vec<Topic>) -> (usize, Vec<String>) {
        let start = text
            .trim_end_matches(|letter| !crate::splitter::is_delimiter(letter) && letter != ':')
            .len();
        let word = text[start..].to_ascii_uppercase();
        let fitting = self.topics(hosts).into_iter().filter(|topic| topic.name.starts_with(&word));
        let mut names: Vec<_> = fitting.map(|topic| topic.name.to_ascii_lowercase()).collect();
        names.dedup();
        (start, names)
    }
}
