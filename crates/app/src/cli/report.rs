//! Telling the user what went wrong, in one line.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};

/// The customary status for arguments that make no sense.
const BAD_USAGE: u8 = 2;

/// Reports how a command ended. A reader that has seen enough and closed the pipe is no failure.
pub fn outcome(result: anyhow::Result<()>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            say(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Prints the help or version that was asked for, or else clap's complaint and tips.
pub fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return outcome(error.print().map_err(Into::into));
    }
    let rendered = error.to_string();
    let is_advice = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more");
    let parts = rendered.trim_start_matches("error: ").split("\n\n").filter(is_advice);
    let parts: Vec<_> =
        parts.map(|part| Vec::from_iter(part.split_whitespace()).join(" ")).collect();
    say(format_args!("{} (see --help)", parts.join("; ")));
    ExitCode::from(BAD_USAGE)
}

/// Prints a line on standard error. Nothing quoted in it can break the line or steer the terminal.
pub fn say(message: impl Display) {
    let line = message.to_string().replace(char::is_control, " ");
    // If standard error is gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "spacewar: {line}");
}

/// A progress bar on standard error, which shows only on a terminal.
pub fn progress(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(total)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_message(things)
}
