//! `spacewar listener`.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Editor, completion, highlight, hint};
use spacewar_lisp::{Form, Splitter, limits};

use super::record::RecordOptions;
use super::report;
use crate::choice::Choice;
use crate::desktop::Desktop;
use crate::desktop::files::Folder;
use crate::listener;
use crate::machine::Machine;
use crate::players::Players;
use crate::session::Purpose;

/// Talk to a game in Lisp, by hand or from a pipe; it moves only when stepped
#[derive(clap::Args)]
pub struct Listener {
    /// Who flies each ship; a human's holds what STEP is given
    #[arg(long, value_name = "A,B", value_parser = crate::players::pair, default_value = "human,human")]
    pilots: Players,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    game: Choice,
}

impl Listener {
    pub fn run(self) -> Result<ExitCode> {
        let host = Box::new(Desktop::new(self.record.recorder()?).without_autosave());
        let machine = Machine::new(
            host,
            Purpose::Experiment,
            self.game.setup(&Folder::of_settings())?,
            self.pilots,
            self.game.seed.is_some(),
        );
        let mut terminal =
            Terminal { listener: listener::Listener::default(), machine, failed: false };
        if io::stdin().is_terminal() {
            converse(terminal).map(|()| ExitCode::SUCCESS)
        } else {
            let piped = terminal.read_pipe();
            terminal.keep(true);
            piped.map(|()| if terminal.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
        }
    }
}

struct Terminal {
    listener: listener::Listener,
    machine: Machine,
    failed: bool,
}

impl Terminal {
    /// Answers each form as soon as its line has come, so that another program can hold a dialogue.
    fn read_pipe(&mut self) -> Result<()> {
        let (mut splitter, mut line, mut input) =
            (Splitter::default(), Vec::new(), io::stdin().lock());
        while input.by_ref().take(limits::TEXT as u64).read_until(b'\n', &mut line)? > 0 {
            self.answer(splitter.push(&String::from_utf8_lossy(&line)), true)?;
            line.clear();
        }
        self.answer(splitter.finish(), true)
    }

    fn answer(&mut self, forms: impl IntoIterator<Item = Form>, piped: bool) -> Result<()> {
        for form in forms {
            let answer = self.listener.run(&form, &mut self.machine);
            let mut out = io::stdout().lock();
            out.write_all(answer.output.as_bytes())?;
            self.failed |= answer.value.is_err();
            match answer.value {
                Ok(value) => writeln!(out, "{value}")?,
                Err(error) if piped => report::say(format_args!("line {}: {error}", form.line)),
                Err(error) => writeln!(io::stderr(), "Error: {error}")?,
            }
            self.keep(false);
        }
        Ok(())
    }

    fn keep(&mut self, over: bool) {
        self.machine.keep(over);
        self.failed |= !self.machine.warnings.is_empty();
        self.machine.warnings.drain(..).for_each(report::say);
    }
}

fn converse(terminal: Terminal) -> Result<()> {
    let title = terminal.machine.session.rules().title();
    writeln!(
        io::stderr(),
        "Spacewar's Lisp Listener, on {title}. Type (help), or Control-D to leave."
    )?;
    let config =
        Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
    let mut editor = Editor::<Terminal, FileHistory>::with_config(config)?;
    editor.set_helper(Some(terminal));
    // Without a history file the Listener is just as usable, so failures here pass in silence.
    let history = Folder::of_settings().create().map(|folder| folder.join("listener-history")).ok();
    history.iter().for_each(|file| drop(editor.load_history(file)));
    let ended = loop {
        match (editor.readline("> "), editor.helper_mut()) {
            (Ok(text), Some(terminal)) => terminal.answer(Splitter::all(&text), false)?,
            (Err(ReadlineError::Interrupted), _) => {}
            (Err(ReadlineError::Eof) | Ok(_), _) => break Ok(()),
            (Err(failure), _) => break Err(failure.into()),
        }
    };
    history.iter().for_each(|file| drop(editor.append_history(file)));
    editor.helper_mut().into_iter().for_each(|terminal| terminal.keep(true));
    ended
}

impl completion::Completer for Terminal {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.listener.complete(&line[..cursor], &self.machine))
    }
}

impl Validator for Terminal {
    fn validate(&self, typed: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let whole = Splitter::is_complete(typed.input());
        Ok(if whole { ValidationResult::Valid(None) } else { ValidationResult::Incomplete })
    }
}

impl hint::Hinter for Terminal {
    type Hint = String;
}

impl highlight::Highlighter for Terminal {}

impl rustyline::Helper for Terminal {}
